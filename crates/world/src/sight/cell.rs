//! A ray against one cell of the finest mesh, exactly.

use std::ops::Range;

use duskwing_math::{DVec2, IVec2};

use super::ray::Ray;
use crate::{FINEST_CELL, Ground, Terrain, triangle_in_cell};

/// What matters of the [`Ground`] at a corner.
#[derive(Clone, Copy)]
pub(super) struct Corner {
    height: f32,
    above_sea: f32,
}

impl Corner {
    pub(super) const UNKNOWN: Self = Self { height: f32::NAN, above_sea: f32::NAN };

    /// Itself, once it is known.
    #[inline]
    pub(super) fn measured(&mut self, terrain: &Terrain, point: DVec2) -> Self {
        if self.height.is_nan() {
            let Ground { height, above_sea, .. } = terrain.ground(point, FINEST_CELL as f32);
            *self = Self { height, above_sea };
        }
        *self
    }
}

pub(super) struct Cell {
    pub(super) index: IVec2,
    /// In rows from the south-west.
    pub(super) corners: [[Corner; 2]; 2],
}

impl Cell {
    /// Where a span of a ray first meets the surface, which under it is straight but for a break at
    /// the diagonal and at the shore.
    #[inline]
    pub(super) fn trace(&self, ray: &Ray, span: Range<f64>) -> Option<f64> {
        let highest = self.corners.as_flattened().iter().map(|at| at.height).fold(0.0, f32::max);
        if !ray.dips_under(highest, &span) {
            return None;
        }
        let place = |share: f64| ray.at(share).truncate() / FINEST_CELL - self.index.as_dvec2();
        let blend = |share: f64, of: fn(Corner) -> f32| {
            let weighed = triangle_in_cell(place(share).as_vec2()).map(|(at, weight)| {
                f64::from(of(self.corners[at.y as usize][at.x as usize])) * f64::from(weight)
            });
            weighed.iter().sum::<f64>()
        };
        let above_sea = |share| blend(share, |corner| corner.above_sea);

        let triangles = split([span.start, span.end], |share| place(share).x - place(share).y);
        triangles.flat_map(|piece| split(piece, above_sea)).find_map(|piece| {
            let is_land = above_sea(piece[0].midpoint(piece[1])) > 0.0;
            let surface = |share| if is_land { blend(share, |corner| corner.height) } else { 0.0 };
            match piece.map(|share| ray.at(share).z - surface(share)) {
                [..0.0, _] => Some(piece[0]),
                clearances @ [_, ..0.0] => Some(zero(piece, clearances)),
                _ => None,
            }
        })
    }
}

/// A piece of a ray, in two if something that is linear along it changes sign.
fn split(piece: [f64; 2], linear: impl Fn(f64) -> f64) -> impl Iterator<Item = [f64; 2]> {
    let values = piece.map(linear);
    let cut = (values[0] * values[1] < 0.0).then(|| zero(piece, values));
    std::iter::once([piece[0], cut.unwrap_or(piece[1])]).chain(cut.map(|cut| [cut, piece[1]]))
}

fn zero([from, to]: [f64; 2], [first, last]: [f64; 2]) -> f64 {
    from + (to - from) * first / (first - last)
}
