//! Cutting a flat shape along the edges of a patch's triangles, so that it lies on them.

use duskwing_math::DVec2;
use duskwing_world::Area;

use super::channel::Values;
use super::lattice::Pin;
use super::level::Square;
use super::patch::Patch;

/// A square cut by four lines has no more corners than this.
const MOST_CORNERS: usize = 8;

/// The part of a convex, four-sided figure that is on one patch.
#[derive(Default)]
pub(super) struct Plot {
    pub(super) corners: Vec<DVec2>,
    pub(super) triangles: Vec<[u16; 3]>,
}

impl Plot {
    /// `outline` runs counter-clockwise. It is left whole if it then strays from the mesh by no
    /// more than `tolerance` metres, which saves most of the triangles of distant farmland.
    pub(super) fn new(patch: &Patch, outline: [DVec2; 4], tolerance: f32) -> Self {
        let (square, mut whole, mut cut) = (patch.square, Self::default(), Self::default());
        let on_patch = Piece::from_iter(square.area().corners()).inside(outline);
        whole.add(on_patch.corners());
        if whole.triangles.is_empty() {
            return Self::default();
        }

        let Area { min, max } =
            Area::spanning(whole.corners.iter().map(|corner| corner - square.area().min));
        let cells = Area { min, max }.grown(-1.0e-6).cells(square.cell());
        for cell in cells {
            let [a, b, c, d] =
                [(0, 0), (1, 0), (1, 1), (0, 1)].map(|(x, y)| square.point(cell.x + x, cell.y + y));
            for triangle in [[a, b, c], [a, c, d]] {
                cut.add(Piece::from_iter(triangle).inside(outline).corners());
            }
        }
        let stays_close = |heights| {
            cut.corners.iter().all(|&corner| whole.gap(square, heights, corner) <= tolerance)
        };
        if stays_close(&patch.height.own) && stays_close(&patch.height.coarser) {
            whole
        } else {
            cut
        }
    }

    /// Metres between it and a mesh of these heights, at a point on it.
    fn gap(&self, square: Square, heights: &Values, point: DVec2) -> f32 {
        let height = |point| Pin::new(square, point).sample(heights);
        let on_triangle = |corners: &[u16; 3]| {
            let [a, b, c] = corners.map(|corner| self.corners[usize::from(corner)]);
            let share = |from: DVec2, to: DVec2| {
                ((to - from).perp_dot(point - from) / (b - a).perp_dot(c - a)) as f32
            };
            let shares = [share(b, c), share(c, a), share(a, b)];
            let holds = shares.iter().all(|&share| share > -1.0e-3);
            holds.then(|| height(a) * shares[0] + height(b) * shares[1] + height(c) * shares[2])
        };
        self.triangles
            .iter()
            .find_map(on_triangle)
            .map_or(f32::MAX, |own| (own - height(point)).abs())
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

    fn inside(self, outline: [DVec2; 4]) -> Self {
        (0..4).fold(self, |piece, side| piece.left_of(outline[side], outline[(side + 1) % 4]))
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
