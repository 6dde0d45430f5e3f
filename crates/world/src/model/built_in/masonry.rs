//! Walls, roofs, doors and windows.

use duskwing_math::{Vec3, vec3};

use super::paints::{BRICK, DARK_GREY, TRIM, WINDOW};
use super::sections::{deck, upright};
use super::solid::{Panel, Solid};
use crate::model::{FOUNDATION, Face, Paint};

/// How far a roof juts out.
const OVERHANG: f32 = 0.45;

/// How far a roof clears the tops of its walls, which would otherwise show through it in specks.
const CLEARANCE: f32 = 0.1;

/// Four walls around the origin.
#[derive(Clone, Copy)]
pub(super) struct Block {
    /// Half the frontage.
    x: f32,
    /// Half the depth.
    y: f32,
    eaves: f32,
    paint: Paint,
}

/// One side of a block, as seen from outside.
#[derive(Clone, Copy)]
pub(super) struct Wall {
    /// Its middle, at ground level.
    foot: Vec3,
    right: Vec3,
    width: f32,
}

impl Block {
    pub(super) fn new(frontage: f32, depth: f32, eaves: f32, paint: Paint) -> Self {
        Self { x: frontage / 2.0, y: depth / 2.0, eaves, paint }
    }

    /// The front, back, right and left.
    pub(super) fn sides(self) -> [Wall; 4] {
        let Self { x, y, .. } = self;
        let wall = |outward: Vec3, reach, half: f32| Wall {
            foot: outward * reach,
            right: Vec3::Z.cross(outward),
            width: half * 2.0,
        };
        [wall(Vec3::Y, y, x), wall(-Vec3::Y, y, x), wall(Vec3::X, x, y), wall(-Vec3::X, x, y)]
    }

    /// Windows of one size all round, about `pitch` metres apart, with sills at these heights.
    pub(super) fn windows(self, pitch: f32, sills: &[f32], size: [f32; 2]) -> Solid {
        self.sides()
            .into_iter()
            .map(|wall| wall.windows((wall.width / pitch) as u8, sills, size))
            .sum()
    }

    /// A stripe all round.
    pub(super) fn band(self, bottom: f32, height: f32, paint: Paint) -> Solid {
        let stripe = |wall: Wall| wall.panel(0.0, bottom, [wall.width, height], paint);
        self.sides().into_iter().map(stripe).sum::<Solid>().sized(height * 2.0)
    }

    /// The walls, under a roof whose ridge runs along the front.
    pub(super) fn gabled(self, rise: f32, paint: Paint) -> Solid {
        let Self { x, y, eaves, .. } = self;
        let gable = Solid::sheet(
            &[vec3(x, -y, eaves), vec3(x, y, eaves), vec3(x, 0.0, eaves + rise)],
            self.paint,
        );
        self.roofed(gable.on_both_sides(), rise, x + OVERHANG, paint)
    }

    /// The walls, under a roof that slopes on all four sides.
    pub(super) fn hipped(self, rise: f32, paint: Paint) -> Solid {
        let (corner, ridge) =
            (self.roof_corner(rise), vec3(self.x - self.y, 0.0, self.eaves + rise));
        let hip = Solid::sheet(&[corner.with_y(-corner.y), corner, ridge], paint);
        self.roofed(hip.on_both_sides(), rise, ridge.x, paint)
    }

    /// The walls, under a flat roof with a rim of their own colour.
    pub(super) fn flat(self, paint: Paint) -> Solid {
        const RIM: f32 = 0.45;

        let Self { x, y, eaves, .. } = self;
        let rim = |wall: Wall| {
            let inward = Vec3::Z.cross(wall.right) * RIM;
            let [left, right] =
                [-0.5, 0.5].map(|end| wall.foot + wall.right * wall.width * end + Vec3::Z * eaves);
            Solid::inlay(&[left, right, right + inward, left + inward], self.paint).sized(RIM * 2.0)
        };
        let shell = self.walls() + Solid::sheet(&deck(eaves, x, [-y, y]), paint);
        shell.sized(self.size()) + self.sides().into_iter().map(rim).sum()
    }

    fn roofed(self, ends: Solid, rise: f32, half_ridge: f32, paint: Paint) -> Solid {
        let (corner, ridge) = (self.roof_corner(rise), vec3(half_ridge, 0.0, self.eaves + rise));
        let slope =
            Solid::sheet(&[corner, corner.with_x(-corner.x), ridge.with_x(-ridge.x), ridge], paint);
        let slopes = slope.around(Vec3::Z, 2);
        let soffit =
            Solid(slopes.0.iter().map(|face| Face { paint: DARK_GREY, ..face.back() }).collect());
        (self.walls() + ends + slopes).sized(self.size()) + soffit.sized(OVERHANG)
    }

    fn roof_corner(self, rise: f32) -> Vec3 {
        vec3(
            self.x + OVERHANG,
            self.y + OVERHANG,
            self.eaves + CLEARANCE - OVERHANG * rise / self.y,
        )
    }

    fn walls(self) -> Solid {
        let plain = |wall: Wall| {
            Solid::sheet(
                &wall.corners(0.0, FOUNDATION, [wall.width, self.eaves - FOUNDATION]),
                self.paint,
            )
        };
        self.sides().into_iter().map(plain).sum()
    }

    fn size(self) -> f32 {
        ((self.x + self.y) * self.eaves).sqrt()
    }
}

impl Wall {
    /// A rectangle of some width and height, with the middle of its foot so far right and up.
    pub(super) fn panel(self, right: f32, up: f32, size: [f32; 2], paint: Paint) -> Solid {
        Solid::inlay(&self.corners(right, up, size), paint)
    }

    /// A door, with steps below it in case the ground falls away.
    pub(super) fn door(self, right: f32, size: [f32; 2], paint: Paint) -> Solid {
        self.panel(right, 0.0, size, paint)
            + self.panel(right, FOUNDATION, [size[0], -FOUNDATION], DARK_GREY).sized(0.6)
    }

    /// Evenly spaced windows, with sills at these heights.
    pub(super) fn windows(self, columns: u8, sills: &[f32], size: [f32; 2]) -> Solid {
        let column = |column| ((f32::from(column) + 0.5) / f32::from(columns) - 0.5) * self.width;
        let places = sills.iter().flat_map(|&sill| (0..columns).map(move |at| (column(at), sill)));
        places.map(|(right, sill)| self.panel(right, sill, size, WINDOW)).sum()
    }

    /// Windows between shutters, each so far right and up.
    pub(super) fn shuttered(self, places: &[(f32, f32)]) -> Solid {
        let window = |&(right, sill): &(f32, f32)| {
            let shutter =
                |side: f32| self.panel(right + side * 0.75, sill, [0.4, 1.3], TRIM).sized(0.4);
            self.panel(right, sill, [1.1, 1.3], WINDOW) + shutter(-1.0) + shutter(1.0)
        };
        places.iter().map(window).sum()
    }

    fn corners(self, right: f32, up: f32, [width, height]: [f32; 2]) -> [Vec3; 4] {
        [(-0.5, 0.0), (0.5, 0.0), (0.5, 1.0), (-0.5, 1.0)].map(|(x, z)| {
            self.foot + self.right * (right + x * width) + Vec3::Z * (up + z * height)
        })
    }
}

/// A box that stands on a point.
pub(super) fn standing(foot: Vec3, size: Vec3, paint: Paint) -> Solid {
    Solid::block(foot + Vec3::Z * size.z / 2.0, size, paint).bottomless()
}

/// A house's chimney, with its top at a point.
pub(super) fn chimney(top: Vec3) -> Solid {
    let sections = [-2.2, 0.0].map(|z| deck(z, 0.4, [-0.35, 0.35]));
    Solid::capped_loft(&sections, BRICK, DARK_GREY).bottomless().at(top)
}

/// A round tower. Each ring is a height, a radius, and the paint from there up.
pub(super) fn tower(sides: usize, rings: &[(f32, f32, Paint)]) -> Solid {
    let profile: Vec<_> = rings.iter().map(|&(height, radius, _)| (height, radius)).collect();
    let paint = |panel| match panel {
        Panel::Start => rings[0].2,
        Panel::Side { bay, .. } => rings[bay].2,
        Panel::End => rings[rings.len() - 1].2,
    };
    Solid::painted_loft(&upright(sides, &profile), paint).bottomless()
}
