//! The inside of the cockpit.
//!
//! The head only turns, so nothing has parallax, and it is all painted from back to front around the
//! eye. The panel lies on the plane that fills the frame when the head faces it, which keeps its
//! pixels whole.

mod annunciators;
mod bezel;
mod canopy;
mod fittings;
mod gauges;
mod panel;

use duskwing_avionics::Seat;
use duskwing_math::{Vec3, vec3};
use duskwing_raster::Camera;

use crate::canvas::Canvas;
use crate::{Layout, Readout, Seating, Slot};

/// What each part is drawn with.
pub(crate) struct Workshop<'a, 'b> {
    pub canvas: &'a mut Canvas<'b>,
    pub layout: &'a Layout,
    pub seating: &'a Seating,
    pub readout: &'a Readout<'a>,
}

pub(crate) fn draw(
    canvas: &mut Canvas,
    layout: &Layout,
    camera: &Camera,
    seating: &Seating,
    readout: &Readout,
) {
    canvas.lettering = layout.lettering();
    let mut workshop = Workshop { canvas, layout, seating, readout };
    workshop.canopy(camera.focal_length());

    // No part of the panel is farther than this from its middle.
    let (middle, reach) =
        (workshop.canvas.plane.place(layout.point(0.0, 700.0)), 760.0 * layout.scale);
    if camera.sees(middle, Vec3::splat(reach)) {
        workshop.panel();
        workshop.annunciators();
        if readout.seat == Seat::Pilot {
            workshop.gauges();
        }
        Slot::of(readout.seat).for_each(|slot| workshop.display(slot, layout.display(slot)));
    }
}

impl Workshop<'_, '_> {
    /// The steps of shade that the sun adds to a face, whose normal is right, forward and up.
    fn sunlight_on(&self, normal: Vec3) -> f32 {
        2.6 * (self.seating.axes * normal).dot(self.seating.sunshine).max(0.0)
    }

    /// The same for the panel, which is mostly in the shade of its hood.
    fn sunlight_on_panel(&self) -> f32 {
        0.45 * self.sunlight_on(vec3(0.0, -0.95, 0.3))
    }
}
