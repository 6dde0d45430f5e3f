//! A two-seat helicopter's cockpit: its panel and canopy, ten display pages, and helmet symbols.
//!
//! ![The gunner's seat][picture]
//!
//! It draws from a [`Readout`] of plain data, into a list for the rasterizer. The art is polygons
//! and two dot fonts, placed on whole pixels by a [`Layout`], so it is sharp at any size. The
//! camera must be at the origin. For one page alone, as pixels, there is [`draw_page`], which the
//! example `radar_page` shows.
//!
//! ```
//! use duskwing_avionics::Avionics;
//! use duskwing_cockpit::{Cockpit, Readout, Seating};
//! use duskwing_math::Angle;
//! use duskwing_raster::{Camera, DrawList, Materials, Size};
//!
//! let cockpit = Cockpit::new(&mut Materials::default());
//! let camera = Camera::new(Size::new(640, 480)?, Angle::from_degrees(62.0));
//! let (avionics, mut list) = (Avionics::default(), DrawList::default());
//! let labels = cockpit.draw_interior(&mut list, &camera, &Seating::default(), &Readout::new(&avionics));
//! assert!(labels.iter().any(|label| label.text == "--:--"));
//! # Ok::<(), duskwing_raster::SizeError>(())
//! ```
#![doc = include_str!("../picture.md")]

mod canvas;
mod captions;
mod font;
mod helmet;
mod ink;
mod interior;
mod layout;
mod lone_display;
mod menu;
mod pages;
mod readout;
mod rectangle;

/// The vectors and angles that this crate is spoken to in.
pub use duskwing_math as math;
use duskwing_math::{DVec3, Mat3, Vec3};
pub use duskwing_raster::Size;
use duskwing_raster::{Camera, DrawList, Materials};

pub use crate::canvas::Label;
use crate::canvas::{Canvas, Plane};
pub use crate::captions::{Callout, Captions, Notice};
pub use crate::helmet::Visor;
use crate::ink::Paints;
pub use crate::layout::{Display, Layout, Slot};
pub use crate::lone_display::draw_page;
pub use crate::menu::{Menu, Row, Spot};
pub use crate::pages::{Briefing, Feature, Footprint, MapSheet, page_in};
pub use crate::readout::{CloseUp, Flight, Readout};
pub use crate::rectangle::Rectangle;

/// How the cockpit lies around the eye, and how it is lit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Seating {
    /// The axes that the camera has when the head faces the panel.
    pub axes: Mat3,
    /// Toward the sun, and from 0 to 1 long by how much of it arrives.
    pub sunshine: Vec3,
    /// Whether it is dark enough for the markings to be lit from behind.
    pub is_backlit: bool,
}

impl Default for Seating {
    fn default() -> Self {
        Self { axes: Mat3::IDENTITY, sunshine: Vec3::ZERO, is_backlit: false }
    }
}

/// Draws each part over whatever is in the list, and returns the text that it wrote.
#[derive(Clone, Debug)]
pub struct Cockpit {
    paints: Paints,
}

impl Cockpit {
    /// Adds its materials to those of the scenes that it will draw in.
    pub fn new(materials: &mut Materials) -> Self {
        Self { paints: Paints::new(materials) }
    }

    /// The canopy, the panel and its displays, from the readout's seat.
    pub fn draw_interior(
        &self,
        list: &mut DrawList,
        camera: &Camera,
        seating: &Seating,
        readout: &Readout,
    ) -> Vec<Label> {
        self.draw(list, camera, seating.axes, |canvas, layout| {
            interior::draw(canvas, layout, camera, seating, readout);
        })
    }

    /// The helmet's symbols, for a camera that is really at `eye`.
    pub fn draw_helmet(
        &self,
        list: &mut DrawList,
        camera: &Camera,
        (visor, eye): (Visor, DVec3),
        readout: &Readout,
    ) -> Vec<Label> {
        self.draw(list, camera, camera.axes(), |canvas, layout| {
            helmet::draw(canvas, layout, &helmet::Eye { camera, position: eye, visor }, readout);
        })
    }

    /// One display, enlarged.
    pub fn draw_enlarged(
        &self,
        list: &mut DrawList,
        camera: &Camera,
        slot: Slot,
        readout: &Readout,
    ) -> Vec<Label> {
        self.draw(list, camera, camera.axes(), |canvas, layout| {
            let seating = Seating { is_backlit: true, ..Seating::default() };
            let workshop = &mut interior::Workshop { canvas, layout, seating: &seating, readout };
            workshop.display(slot, layout.enlarged(slot));
        })
    }

    /// The menu, or else the key card, the task, the callouts and the notice.
    pub fn draw_captions(
        &self,
        list: &mut DrawList,
        camera: &Camera,
        captions: &Captions,
    ) -> Vec<Label> {
        self.draw(list, camera, camera.axes(), |canvas, layout| {
            captions::draw(canvas, layout.frame, captions);
        })
    }

    fn draw(
        &self,
        list: &mut DrawList,
        camera: &Camera,
        axes: Mat3,
        draw: impl FnOnce(&mut Canvas, &Layout),
    ) -> Vec<Label> {
        let mut canvas = Canvas::new(list, &self.paints, Plane::before(camera, axes));
        draw(&mut canvas, &Layout::new(camera.size()));
        canvas.labels
    }
}
