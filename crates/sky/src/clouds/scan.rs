//! The mesh of the cloud layer: which patches are drawn, in what order, and at what height.

use duskwing_math::units::FOOT;
use duskwing_math::{Angle, DVec2, IVec2, Vec2, ivec2};
use duskwing_world::Weather;

/// The spacing of the layer's grid in metres, and the steps along the side of a sector.
pub(super) const STEP: f64 = 4_096.0 * FOOT;
pub(super) const SECTOR: i32 = 4;
/// How many sectors out the scan reaches: from below, from above, and when looking steeply up.
const WEDGE_REACH: i32 = 14;
const SQUARE_REACH: i32 = 18;
const OVERHEAD_REACH: i32 = 3;
const STEEPLY_UP: Angle = Angle::from_degrees(70.0);
/// Sectors this near are divided in four.
const CENTRAL_REACH: i32 = 4;
/// The layer is level for this many steps around the camera.
const LEVEL_WITHIN: f32 = 8.0;

/// Where the camera is and what it can see.
#[derive(Clone, Copy, Debug)]
pub(super) struct Lookout {
    /// In steps of the grid.
    pub(super) position: DVec2,
    pub(super) is_above: bool,
    /// The unit vector of its heading.
    pub(super) heading: Vec2,
    pub(super) pitch: Angle,
    /// From its axis to the corner of the frame.
    pub(super) half_angle: Angle,
}

/// Two triangles, or three where a coarse patch meets two fine ones.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Patch {
    /// Points of the grid, in the order that faces the camera.
    pub(super) triangles: Vec<[IVec2; 3]>,
    /// Patches are sorted by this.
    pub(super) depth: f32,
}

/// The longer side plus half the shorter: within an eighth of the true length.
pub(super) fn approximate_range(offset: Vec2) -> f32 {
    offset.abs().max_element() + offset.abs().min_element() / 2.0
}

/// How many metres the layer hangs below its height so many steps away, seen from below. That brings
/// it down toward the horizon.
pub(super) fn droop(offset: Vec2, weather: Weather) -> f32 {
    let feet_per_step = if weather == Weather::Overcast { 155.0 } else { 288.0 };
    (approximate_range(offset) - LEVEL_WITHIN).max(0.0) * feet_per_step * FOOT as f32
}

impl Lookout {
    pub(super) fn sector(&self) -> IVec2 {
        (self.position / f64::from(SECTOR)).floor().as_ivec2()
    }

    /// The steps from the camera to the last point of the grid that is always drawn.
    pub(super) fn reach(&self) -> f32 {
        (if self.is_above { SQUARE_REACH } else { WEDGE_REACH } * SECTOR) as f32
    }

    /// The patches to draw, nearest first.
    pub(super) fn patches(&self) -> Vec<Patch> {
        let mut patches: Vec<Patch> =
            self.sectors().flat_map(|offset| self.divide(offset)).collect();
        patches.sort_by(|a, b| a.depth.total_cmp(&b.depth));
        patches
    }

    /// As offsets from the camera's.
    fn sectors(&self) -> impl Iterator<Item = IVec2> {
        // The small square overhead serves only if the frame ends well above the horizon.
        let looks_up =
            self.pitch > STEEPLY_UP && self.pitch - self.half_angle > Angle::from_degrees(28.0);
        let reach = match (self.is_above, looks_up) {
            (true, _) => SQUARE_REACH,
            (false, true) => OVERHEAD_REACH,
            (false, false) => WEDGE_REACH,
        };
        // The more the camera is pitched, the more of the compass its frame spans.
        let spread = self.half_angle.sin() / self.pitch.cos();
        let wedge = (!self.is_above && !looks_up && spread < 1.0).then(|| Angle::asin(spread));

        let square = (-reach..=reach).flat_map(move |y| (-reach..=reach).map(move |x| ivec2(x, y)));
        square.filter(move |&offset| {
            let (ahead, aside) =
                (self.heading.dot(offset.as_vec2()), self.heading.perp_dot(offset.as_vec2()).abs());
            // A strip of a sector and a half is kept all round, for the sectors that the edges cross.
            wedge.is_none_or(|edge| aside * edge.cos() as f32 - ahead * (edge.sin() as f32) < 1.5)
        })
    }

    fn divide(&self, offset: IVec2) -> Vec<Patch> {
        let is_central = |offset: IVec2| offset.abs().max_element() <= CENTRAL_REACH;
        let first = (self.sector() + offset) * SECTOR;
        let from_camera = |point: IVec2| (point.as_dvec2() - self.position).as_vec2();
        let square = |first: IVec2, side: i32| {
            [ivec2(0, 0), ivec2(1, 0), ivec2(1, 1), ivec2(0, 1)].map(|corner| first + corner * side)
        };

        if is_central(offset) {
            let quarters = square(first, SECTOR / 2).map(|first| square(first, SECTOR / 2));
            let depth = |corners: &[IVec2; 4]| {
                corners.iter().map(|&at| self.heading.dot(from_camera(at))).fold(f32::MIN, f32::max)
            };
            return quarters.iter().map(|corners| self.fan(corners, depth(corners))).collect();
        }

        // Starting the fan from the middle of a side that meets fine patches leaves no crack there.
        let mut outline = square(first, SECTOR).to_vec();
        let neighbours = [IVec2::NEG_Y, IVec2::X, IVec2::Y, IVec2::NEG_X];
        if let Some(side) = neighbours.iter().position(|&step| is_central(offset + step)) {
            outline.rotate_left((side + 1) % 4);
            outline.insert(0, (outline[0] + outline[3]) / 2);
        }
        vec![self.fan(&outline, approximate_range(from_camera(first + SECTOR / 2)))]
    }

    /// The outline is counter-clockwise from above.
    fn fan(&self, outline: &[IVec2], depth: f32) -> Patch {
        let blade = |pair: &[IVec2]| {
            if self.is_above {
                [outline[0], pair[0], pair[1]]
            } else {
                [outline[0], pair[1], pair[0]]
            }
        };
        Patch { triangles: outline[1..].windows(2).map(blade).collect(), depth }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use duskwing_math::{dvec2, vec2};

    use super::*;

    const BELOW: Lookout = Lookout {
        position: dvec2(1.0, 2.0),
        is_above: false,
        heading: Vec2::Y,
        pitch: Angle::ZERO,
        half_angle: Angle::from_degrees(35.0),
    };
    const ABOVE: Lookout = Lookout { is_above: true, ..BELOW };

    #[test]
    fn the_layer_droops_from_eight_steps_out() {
        let feet = |offset, weather| (f64::from(droop(offset, weather)) / FOOT).round();
        assert_eq!(feet(vec2(8.0, 0.0), Weather::Clear), 0.0);
        assert_eq!(feet(vec2(0.0, -18.0), Weather::Clear), 2_880.0);
        assert_eq!(feet(vec2(0.0, -18.0), Weather::Overcast), 1_550.0);
        assert_eq!(feet(vec2(10.0, 4.0), Weather::Fog), 4.0 * 288.0);
    }

    #[test]
    fn from_below_the_scan_is_a_wedge_of_fourteen_sectors_with_a_strip_around_the_camera() {
        let sectors: Vec<IVec2> = BELOW.sectors().collect();
        for (offset, is_scanned) in [
            ([0, 14], true),
            ([0, 15], false),
            ([9, 14], true),
            ([14, 9], false),
            ([-1, -1], true),
            ([0, -4], false),
        ] {
            assert_eq!(sectors.contains(&offset.into()), is_scanned, "{offset:?}");
        }
        assert!(
            Lookout { heading: Vec2::NEG_X, ..BELOW }
                .sectors()
                .any(|offset| offset == ivec2(-14, 0))
        );
    }

    #[test]
    fn from_above_it_is_a_square_of_eighteen_and_looking_up_one_of_three() {
        assert_eq!(ABOVE.sectors().count(), 37 * 37);
        let looking =
            |degrees| Lookout { pitch: Angle::from_degrees(degrees), ..BELOW }.sectors().count();
        assert_eq!(looking(70.5), 7 * 7);
        assert!(looking(69.5) > 7 * 7);
    }

    #[test]
    fn patches_are_two_steps_in_the_middle_four_outside_and_join_without_cracks() {
        let patches = ABOVE.patches();
        let count =
            |triangles| patches.iter().filter(|patch| patch.triangles.len() == triangles).count();
        assert_eq!((count(2), count(3)), (9 * 9 * 4 + 37 * 37 - 9 * 9 - 4 * 9, 4 * 9));

        // Every edge is walked once each way, except around the outside.
        let mut walks = BTreeMap::new();
        for [a, b, c] in patches
            .iter()
            .flat_map(|patch| patch.triangles.iter().map(|corners| corners.map(|at| at.to_array())))
        {
            for (from, to) in [(a, b), (b, c), (c, a)] {
                *walks.entry((from.min(to), from.max(to))).or_insert(0) +=
                    if from < to { 1 } else { -1 };
            }
        }
        assert_eq!(walks.values().filter(|&&balance| balance != 0).count(), 4 * 37);
    }

    #[test]
    fn central_patches_sort_by_their_deepest_corner_and_outer_ones_by_range() {
        assert_eq!(
            BELOW.divide(ivec2(0, 1)).iter().map(|patch| patch.depth).collect::<Vec<_>>(),
            [4.0, 4.0, 6.0, 6.0]
        );
        // Its middle is 9 steps east and 40 north.
        assert_eq!(BELOW.divide(ivec2(2, 10))[0].depth, 44.5);
        assert!(BELOW.patches().is_sorted_by_key(|patch| patch.depth));
    }

    #[test]
    fn the_order_of_corners_reverses_above_the_layer() {
        for (lookout, sign) in [(ABOVE, 1), (BELOW, -1)] {
            let triangles = lookout.patches().into_iter().flat_map(|patch| patch.triangles);
            assert!(
                triangles.into_iter().all(|[a, b, c]| (b - a).perp_dot(c - a).signum() == sign)
            );
        }
    }
}
