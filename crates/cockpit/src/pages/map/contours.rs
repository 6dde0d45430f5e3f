//! Contours, walked along each triangle's edges in whole numbers as the original does.

use duskwing_math::DVec2;
use duskwing_math::units::FOOT;

use super::MapSheet;

/// In feet.
const INTERVAL: i64 = 1_000;
/// Places are in 256ths of a foot.
const UNIT: f64 = FOOT / 256.0;

/// Units east and north, and feet up.
type Corner = [i64; 3];

/// The pieces of contour in one triangle of a sheet.
pub(super) fn across(sheet: &MapSheet, samples: [usize; 3]) -> impl Iterator<Item = [DVec2; 2]> {
    let feet = samples.map(|sample| (f64::from(sheet.heights[sample]) / FOOT).round() as i64);
    let is_crossed =
        feet.iter().any(|height| height.div_euclid(INTERVAL) != feet[0].div_euclid(INTERVAL));
    let corner = |at: usize| {
        let units = (sheet.place(samples[at]) - sheet.origin) / UNIT;
        [units.x as i64, units.y as i64, feet[at]]
    };
    let pieces = if is_crossed { walk([0, 1, 2].map(corner)) } else { Vec::new() };
    pieces
        .into_iter()
        .map(|ends| ends.map(|[x, y]| sheet.origin + DVec2::new(x as f64, y as f64) * UNIT))
}

/// One end of each piece is on the long edge, from the lowest corner to the highest. The other is on
/// the short edge, which turns at the middle corner and keeps whatever rounding it has gathered.
fn walk(mut corners: [Corner; 3]) -> Vec<[[i64; 2]; 2]> {
    corners.sort_by_key(|corner| corner[2]);
    let [low, middle, high] = corners;
    let a_foot = |from: Corner, to: Corner| {
        [0, 1].map(|axis| (to[axis] - from[axis]).checked_div(to[2] - from[2]).unwrap_or(0))
    };
    let on = |start: [i64; 2], step: [i64; 2], feet: i64| {
        [0, 1].map(|axis| start[axis] + step[axis] * feet)
    };

    let (foot, long, lower, upper) =
        ([low[0], low[1]], a_foot(low, high), a_foot(low, middle), a_foot(middle, high));
    let turn = if middle[2] == low[2] {
        [middle[0], middle[1]]
    } else {
        on(foot, lower, middle[2] - low[2])
    };
    let levels = (low[2].div_euclid(INTERVAL) + 1..=high[2].div_euclid(INTERVAL))
        .filter(|&level| level != 0);
    let piece = |level: i64| {
        let height = level * INTERVAL;
        let short = if height <= middle[2] {
            on(foot, lower, height - low[2])
        } else {
            on(turn, upper, height - middle[2])
        };
        let long = on(foot, long, height - low[2]);
        if middle[2] == high[2] { [short, long] } else { [long, short] }
    };
    levels.map(piece).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_short_edge_keeps_its_rounding_past_the_middle_corner() {
        // 4,000 units in 1,500 ft are 2 a foot, so the turn is at 3,000 and not at the corner.
        let pieces = walk([[4_000, 0, 2_000], [0, 0, 500], [0, 9_000, 3_500]]);
        assert_eq!(
            pieces,
            [[[0, 1_500], [1_000, 0]], [[0, 4_500], [3_000, 0]], [[0, 7_500], [1_000, 6_000]]]
        );
    }

    #[test]
    fn a_flat_top_reverses_the_ends_and_sea_level_has_no_line() {
        let pieces = walk([[0, 0, -1_500], [6_000, 0, 1_500], [0, 6_000, 1_500]]);
        assert_eq!(pieces, [[[1_000, 0], [0, 1_000]], [[5_000, 0], [0, 5_000]]]);
    }
}
