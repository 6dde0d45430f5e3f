//! The helmet's symbols.
//!
//! They lie in a window that reaches 1 to each side and 0.75 up and down. Each view gives that its
//! own place and size in the frame.

mod attitude;
mod optics;
mod scales;
mod sights;
mod status;
mod warnings;

use duskwing_avionics::{Screen, System};
use duskwing_math::{Angle, DQuat, DVec3, IVec2, Pose, Quat, ivec2, vec2};
use duskwing_raster::Camera;

use crate::canvas::{Align, Canvas, wrapped};
use crate::font::Lettering;
use crate::ink::Ink;
use crate::{Layout, Readout};

/// The window has room for so many characters across and down.
const CELLS: IVec2 = ivec2(45, 22);
/// Half its width from a seat, in the design's pixels, and in other views.
const SEATED_REACH: f32 = 280.0;
const FULL_REACH: f32 = 395.0;

/// What the helmet's symbols are seen over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Visor {
    /// The cockpit, above whose panel they stay.
    Cockpit,
    /// The world alone, along the sight line.
    Sight,
    /// The picture of the optics.
    Optics,
    /// The helicopter, from outside. That leaves out its attitude.
    Outside,
}

pub(crate) struct Eye<'a> {
    pub camera: &'a Camera,
    pub position: DVec3,
    pub visor: Visor,
}

/// What each group of symbols is drawn with.
struct Helmet<'a> {
    eye: &'a Eye<'a>,
    readout: &'a Readout<'a>,
    centre: IVec2,
    /// The pixels to 1 of the window.
    reach: f32,
}

pub(crate) fn draw(canvas: &mut Canvas, layout: &Layout, eye: &Eye, readout: &Readout) {
    if readout.avionics.faults().has(System::Helmet) {
        return;
    }
    let (centre, reach) = match eye.visor {
        Visor::Cockpit => (layout.boresight(), SEATED_REACH),
        _ => (layout.frame.centre(), FULL_REACH),
    };
    let helmet = Helmet { eye, readout, centre, reach: reach * layout.scale };
    let room = (vec2(2.0, 1.5) * SEATED_REACH * layout.scale).as_ivec2();
    canvas.inside(layout.frame, Lettering::fitting(room, CELLS), |canvas| {
        canvas.outlined(|canvas| helmet.draw(canvas, layout));
    });
}

impl Helmet<'_> {
    /// Being armed chooses between two layouts for flying and two for fighting, and a switch
    /// between the full and the bare one of each.
    fn draw(&self, canvas: &mut Canvas, layout: &Layout) {
        let (avionics, visor) = (self.readout.avionics, self.eye.visor);
        let (is_fighting, is_full) =
            (avionics.armament().is_armed(), avionics.displays().is_helmet_full());
        self.heading_tape(canvas);
        self.speed_and_height(canvas);
        self.targeting_text(canvas);
        self.safety_text(canvas);
        self.warnings(canvas);
        if is_full || !is_fighting {
            self.power_and_climb(canvas);
        }
        if is_fighting {
            self.weapon_text(canvas);
        } else {
            self.waypoint_text(canvas);
        }
        if visor != Visor::Cockpit {
            self.remarks(canvas, layout);
        }

        match visor {
            Visor::Optics => self.optics(canvas),
            Visor::Cockpit | Visor::Sight if is_full => {
                self.pitch_ladder(canvas);
                if layout.is_detailed() {
                    self.bank_scale(canvas);
                }
            }
            Visor::Cockpit | Visor::Sight if !is_fighting => self.drift_line(canvas),
            _ => {}
        }
        if visor != Visor::Outside {
            self.travel_box(canvas);
            self.sight_cross(canvas);
        }
        self.target(canvas);
        if is_fighting {
            self.weapon_sight(canvas);
        }
    }

    /// What the panel would otherwise tell.
    fn remarks(&self, canvas: &mut Canvas, layout: &Layout) {
        let (frame, cell) = (layout.frame, canvas.lettering.cell());
        let foot = ivec2(frame.centre().x, frame.max.y - cell.y);
        for line in wrapped(self.readout.message, ivec2(frame.size().x / cell.x - 2, 1)) {
            canvas.text(foot, Align::Centre, &line, Ink::BRIGHT);
        }
        if self.readout.time_factor > 1 {
            let corner = ivec2(frame.max.x - cell.x, cell.y);
            canvas.text(
                corner,
                Align::Right,
                &format!("TIME X{}", self.readout.time_factor),
                Ink::CAUTION,
            );
        }
    }

    /// The pixel of a place in the window, with y up.
    fn at(&self, x: f32, y: f32) -> IVec2 {
        self.centre + (vec2(x, -y) * self.reach).round().as_ivec2()
    }

    fn length(&self, share: f32) -> i32 {
        (share * self.reach).round().max(1.0) as i32
    }

    /// The pixel of a point of the world, if a symbol may be shown there.
    fn project(&self, point: DVec3) -> Option<IVec2> {
        let (camera, size) = (self.eye.camera, self.eye.camera.size());
        let size = ivec2(size.width() as i32, size.height() as i32).as_dvec2();
        let screen = Screen {
            size,
            field_of_view: Angle::atan2(size.x / 2.0, camera.focal_length().into()) * 2.0,
        };
        screen.project(self.readout.rules, self.pose(), point).map(duskwing_math::DVec2::as_ivec2)
    }

    /// The same for a direction.
    fn project_direction(&self, direction: DVec3) -> Option<IVec2> {
        self.project(self.eye.position + direction)
    }

    fn pose(&self) -> Pose {
        let rotation: DQuat = Quat::from_mat3(&self.eye.camera.axes()).as_dquat();
        Pose { position: self.eye.position, rotation }
    }
}
