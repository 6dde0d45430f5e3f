//! Cutting a flat shape along the edges of a patch's triangles, so that it lies on them.

use duskwing_math::{DVec2, IVec2};
use duskwing_world::Area;

use super::level::{CELLS, Square};

/// A triangle cut by four lines has no more corners than this.
const MOST_CORNERS: usize = 7;

/// The part of a convex, four-sided figure that is on one patch.
#[derive(Default)]
pub(super) struct Plot {
    pub(super) corners: Vec<DVec2>,
    pub(super) triangles: Vec<[u16; 3]>,
}

impl Plot {
    /// `outline` runs counter-clockwise.
    pub(super) fn new(square: Square, outline: [DVec2; 4]) -> Self {
        let mut plot = Self::default();
        let on_patch = |cell: &IVec2| cell.min_element() >= 0 && cell.max_element() < CELLS as i32;
        let Area { min, max } = Area::spanning(outline.map(|corner| corner - square.area().min));
        let side = DVec2::splat(square.cell() * CELLS as f64);
        for cell in (Area { min: min.max(DVec2::ZERO), max: max.min(side) })
            .cells(square.cell())
            .filter(on_patch)
        {
            let [a, b, c, d] =
                [(0, 0), (1, 0), (1, 1), (0, 1)].map(|(x, y)| square.point(cell.x + x, cell.y + y));
            for triangle in [[a, b, c], [a, c, d]] {
                let whole: Piece = triangle.into_iter().collect();
                let piece = (0..4).fold(whole, |piece, side| {
                    piece.left_of(outline[side], outline[(side + 1) % 4])
                });
                plot.add(piece.corners());
            }
        }
        plot
    }

    fn add(&mut self, piece: &[DVec2]) {
        let mut numbers = [0; MOST_CORNERS];
        for (number, &corner) in numbers.iter_mut().zip(piece) {
            let known = self.corners.iter().rposition(|known| known.abs_diff_eq(corner, 1.0e-3));
            *number = known.unwrap_or(self.corners.len()) as u16;
            self.corners.extend(known.is_none().then_some(corner));
        }
        self.triangles
            .extend((2..piece.len()).map(|last| [numbers[0], numbers[last - 1], numbers[last]]));
    }
}

/// A convex polygon.
#[derive(Default)]
struct Piece {
    corners: [DVec2; MOST_CORNERS],
    count: usize,
}

impl Piece {
    fn corners(&self) -> &[DVec2] {
        &self.corners[..self.count]
    }

    fn left_of(&self, from: DVec2, to: DVec2) -> Self {
        let margin = |point: DVec2| (to - from).perp_dot(point - from);
        let sides = self.corners().iter().zip(self.corners().iter().cycle().skip(1));
        let kept = sides.flat_map(|(&a, &b)| {
            let crosses = (margin(a) >= 0.0) != (margin(b) >= 0.0);
            let crossing = crosses.then(|| a.lerp(b, margin(a) / (margin(a) - margin(b))));
            (margin(a) >= 0.0).then_some(a).into_iter().chain(crossing)
        });
        kept.collect()
    }
}

impl FromIterator<DVec2> for Piece {
    fn from_iter<I: IntoIterator<Item = DVec2>>(corners: I) -> Self {
        let mut piece = Self::default();
        for corner in corners.into_iter().take(MOST_CORNERS) {
            piece.corners[piece.count] = corner;
            piece.count += 1;
        }
        piece
    }
}
