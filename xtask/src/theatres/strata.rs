//! Level beds of hard and soft rock, which weather into cliffs and benches.

use duskwing_math::vec2;

use super::grid::Grid;

/// One layer of rock.
pub(super) struct Bed {
    pub(super) thickness: f32,
    /// How many times steeper it stands than uniform rock would.
    pub(super) hardness: f32,
}

/// The land as it would stand in these beds, listed from the lowest, instead of in uniform rock.
pub(super) fn expose(land: &Grid<f32>, beds: &[Bed]) -> Grid<f32> {
    // A cliff is narrower than a cell, and one sample in each would make its outline a staircase.
    let samples = [vec2(0.2, 0.55), vec2(0.55, -0.2), vec2(-0.2, -0.55), vec2(-0.55, 0.2)];
    let offsets = samples.map(|sample| sample * land.spacing() / 1000.0);
    Grid::survey(land.side(), |place| {
        offsets.iter().map(|&offset| weathered(beds, land.at(place + offset))).sum::<f32>() / 4.0
    })
}

/// Higher ground stays higher, so rivers keep their way.
fn weathered(beds: &[Bed], mut height: f32) -> f32 {
    let mut climbed = 0.0;
    for bed in beds {
        let rise = (height * bed.hardness).clamp(0.0, bed.thickness);
        climbed += rise;
        height -= rise / bed.hardness;
    }
    climbed
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hard_bed_is_a_cliff_and_a_soft_one_a_bench() {
        let beds =
            [Bed { thickness: 100.0, hardness: 4.0 }, Bed { thickness: 10.0, hardness: 0.125 }];
        let heights = [0.0, 10.0, 25.0, 65.0, 105.0].map(|height| weathered(&beds, height));
        assert_eq!(heights, [0.0, 40.0, 100.0, 105.0, 110.0]);
    }
}
