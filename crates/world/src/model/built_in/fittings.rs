//! Wheels, tracks, barrels and glazing, which many machines share.

use duskwing_math::{Vec3, vec3};

use super::paints::{BLACK, DARK_GREY};
use super::sections::{deck, turned};
use super::solid::Solid;
use crate::model::{Face, Paint};

/// A round patch on a face that looks along `normal`.
pub(super) fn disc(centre: Vec3, normal: Vec3, radius: f32, paint: Paint) -> Solid {
    Solid::inlay(&turned(centre, centre + normal, 8, &[(0.0, radius)])[0], paint)
}

/// A rectangle on a level face, so many metres wide and long.
pub(super) fn hatch(centre: Vec3, [width, length]: [f32; 2], paint: Paint) -> Solid {
    Solid::inlay(&deck(0.0, width / 2.0, [-length / 2.0, length / 2.0]), paint).at(centre)
}

/// A wheel on the right, whose outer face is at `x`.
pub(super) fn wheel(x: f32, radius: f32, hub: Paint) -> Solid {
    let centre = vec3(x, 0.0, radius * 0.93);
    Solid::rod(centre, centre - Vec3::X * radius * 0.7, radius, 8, BLACK)
        + disc(centre, Vec3::X, radius * 0.52, hub)
}

/// A pair of wheels at each of these distances forward.
pub(super) fn axles(x: f32, radius: f32, hub: Paint, places: &[f32]) -> Solid {
    wheel(x, radius, hub).repeated(Vec3::Y, places).on_both_sides()
}

/// A pair of caterpillar tracks.
#[derive(Clone, Copy)]
pub(super) struct Tracks {
    /// How far to the side their outer faces are.
    pub x: f32,
    pub length: f32,
    pub height: f32,
    pub wheels: u8,
}

impl Tracks {
    pub(super) fn build(self, paint: Paint) -> Solid {
        const WIDTH: f32 = 0.55;

        let Self { x, length, height, wheels } = self;
        let (end, flat) = (length / 2.0, length / 2.0 - height * 0.8);
        let outline = [
            (-flat, 0.0),
            (flat, 0.0),
            (end, height * 0.6),
            (end - 0.15, height),
            (0.15 - end, height),
            (-end, height * 0.6),
        ];
        let pitch = 2.0 * flat / (f32::from(wheels) - 0.6);
        let radius = (pitch * 0.46).min(0.38);
        let road_wheel = |wheel| {
            let y = (f32::from(wheel) - f32::from(wheels - 1) / 2.0) * pitch;
            disc(vec3(x, y, radius + 0.05), Vec3::X, radius, paint)
        };
        let sprocket = |y: f32| disc(vec3(x, y, height * 0.66), Vec3::X, height * 0.24, DARK_GREY);
        let belt = Solid::slab(WIDTH, &outline, BLACK).bottomless().at(Vec3::X * (x - WIDTH / 2.0));
        (belt + (0..wheels).map(road_wheel).sum() + sprocket(end - 0.35) + sprocket(0.35 - end))
            .on_both_sides()
    }
}

/// A gun's barrel, which shows from as far as its silhouette matters.
pub(super) fn barrel(breech: Vec3, length: f32, width: f32, paint: Paint) -> Solid {
    Solid::strut(breech, breech + Vec3::Y * length, width, paint).sized(width * 10.0)
}

pub(super) fn aerial(foot: Vec3, height: f32) -> Solid {
    Solid::strut(foot, foot + vec3(0.0, -0.1, 1.0) * height, 0.03, BLACK)
}

/// The same solid, with a window in each four-sided face that is chosen by its normal.
pub(super) fn glazed(solid: Solid, is_window: impl Fn(Vec3) -> bool) -> Solid {
    const FRAME: f32 = 0.1;

    let pane = |face: &Face| {
        let inset = |at: usize| {
            let toward =
                |step: usize| (face.corners[(at + step) % 4] - face.corners[at]).normalize();
            face.corners[at] + (toward(1) + toward(3)) * FRAME
        };
        Solid::inlay(&[0, 1, 2, 3].map(inset), Paint::Glass)
    };
    let panes =
        solid.0.iter().filter(|face| !face.is_triangle() && is_window(face.normal)).map(pane).sum();
    solid + panes
}

/// Whether a face is more wall than roof.
pub(super) fn is_upright(normal: Vec3) -> bool {
    normal.z.abs() < 0.85
}

/// A missile along the y axis, with its tail at the origin and four fins there.
pub(super) fn finned_missile(length: f32, radius: f32, body: Paint, nose: Paint) -> Solid {
    let tube = Solid::rod(Vec3::ZERO, Vec3::Y * length * 0.8, radius, 6, body);
    let cone = turned(Vec3::Y * length * 0.8, Vec3::Y * length, 6, &[(0.0, radius), (1.0, 0.0)]);
    let fin = Solid::sheet(
        &[vec3(0.0, 0.0, 0.0), vec3(radius * 3.2, 0.0, 0.0), vec3(0.0, length * 0.2, 0.0)],
        body,
    )
    .two_sided();
    let fins = fin.swung(Vec3::Y, 45.0).around(Vec3::Y, 4).repeated(Vec3::Y, &[0.0, length * 0.38]);
    (tube + Solid::loft(&cone, nose)).sized(length / 4.0) + fins
}
