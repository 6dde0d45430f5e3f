//! Heights between the samples.

use duskwing_math::{DVec2, Vec2, ivec2, lerp};
use glam::Vec4;

use super::{Layout, Survey};

impl Survey {
    /// The height at any cell, out to half a cell past the last samples. It is NaN beyond those, and
    /// where the nearest sample is void.
    #[inline]
    pub(super) fn sample(&self, cell: DVec2) -> f32 {
        /// A hair over half a cell, so that rounding leaves no gap between tiles.
        const REACH: f64 = 0.52;

        let Layout { width, height, .. } = self.layout;
        let last = ivec2(width as i32, height as i32) - 1;
        if !(cell.cmpge(DVec2::splat(-REACH)).all() && cell.cmple(last.as_dvec2() + REACH).all()) {
            return f32::NAN;
        }
        // Narrow integers convert from floats in half the time.
        let first = cell.as_ivec2().min(last - 1);
        let (column, row) = (first.x as usize, first.y as usize);
        let place = (cell - first.as_dvec2()).as_vec2();
        let index = row * width + column;
        let corners = [0, 1, width, width + 1].map(|offset| self.values[index + offset]);
        if place == Vec2::ZERO {
            return corners[0];
        }

        if (1..width - 2).contains(&column) && (1..height - 2).contains(&row) {
            let line = |row: usize| Vec4::from_slice(&self.values[row * width + column - 1..]);
            let down = catmull_rom(place.y);
            let blend = line(row - 1) * down.x
                + line(row) * down.y
                + line(row + 1) * down.z
                + line(row + 2) * down.w;
            let curved = blend.dot(catmull_rom(place.x));
            if !curved.is_nan() {
                // Overshoot would raise reefs in the sea and ripples on lakes.
                let corners = Vec4::from(corners);
                return curved.clamp(corners.min_element(), corners.max_element());
            }
        }
        self.near_an_edge(cell)
    }

    /// Continues the slope of any whole square of samples that has the nearest as a corner.
    #[cold]
    fn near_an_edge(&self, cell: DVec2) -> f32 {
        let Layout { width, height, .. } = self.layout;
        let around = |cell: f64, count: usize| {
            let (own, nearest) = (cell as usize, ((cell + 0.5) as usize).min(count - 1));
            let other = if nearest > own { nearest } else { own.saturating_sub(1) };
            ([own, other].map(|first| first.min(count - 2)), nearest)
        };
        let ((columns, nearest_column), (rows, nearest_row)) =
            (around(cell.x, width), around(cell.y, height));
        let nearest = self.values[nearest_row * width + nearest_column];
        if nearest.is_nan() {
            return nearest;
        }
        let slope = |column: usize, row: usize| {
            let place = (cell - DVec2::new(column as f64, row as f64)).as_vec2();
            let [north, south] = [row, row + 1].map(|row| &self.values[row * width + column..]);
            lerp(lerp(north[0], north[1], place.x), lerp(south[0], south[1], place.x), place.y)
        };
        let mut slopes = rows.into_iter().flat_map(|row| columns.map(|column| slope(column, row)));
        slopes.find(|height| !height.is_nan()).unwrap_or(nearest)
    }
}

/// The weights of four samples at a place between the middle two.
#[inline]
fn catmull_rom(t: f32) -> Vec4 {
    let cubic = Vec4::new(-0.5, 1.5, -1.5, 0.5) * t + Vec4::new(1.0, -2.5, 2.0, -0.5);
    (cubic * t + Vec4::new(-0.5, 0.0, 0.5, 0.0)) * t + Vec4::Y
}
