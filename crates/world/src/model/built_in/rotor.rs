//! Helicopters' rotors.

use duskwing_math::Vec3;

use super::paints::{BLACK, DARK_GREY};
use super::sections::across;
use super::solid::Solid;

#[derive(Clone, Copy)]
pub(super) struct Blades {
    pub count: u8,
    pub radius: f32,
    pub chord: f32,
}

/// Level blades with swept tips.
pub(super) fn main(hub: Vec3, Blades { count, radius, chord }: Blades) -> Solid {
    // Distance from the hub, offset of the leading edge, and width.
    let stations = [
        (0.3, 0.08, 0.16),
        (1.3, 0.2, chord),
        (radius - 0.5, 0.2, chord),
        (radius, 0.0, chord * 0.67),
    ];
    let sections = stations
        .map(|(y, lead, width)| across(y, &[(-lead, 0.03), (-lead, -0.03), (width - lead, 0.0)]));
    let head = Solid::rod(Vec3::Z * -0.1, Vec3::Z * 0.1, 0.55, count.into(), DARK_GREY);
    (Solid::loft(&sections, BLACK).sized(3.0).around(Vec3::Z, count) + head).at(hub)
}

/// Blades that turn about the x axis.
pub(super) fn tail(hub: Vec3, Blades { count, radius, chord }: Blades) -> Solid {
    let outline = [(0.02, chord * 0.4), (-0.02, chord * 0.4), (0.0, chord * -0.6)];
    let blade = Solid::loft(&[across(0.0, &outline), across(radius, &outline)], BLACK);
    let head = Solid::rod(Vec3::X * 0.1, Vec3::X * -0.12, 0.13, 4, DARK_GREY);
    (blade.sized(0.8).around(Vec3::X, count) + head).at(hub)
}
