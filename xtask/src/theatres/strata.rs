//! Level beds of hard and soft rock, which weather into cliffs and benches.

/// One layer of rock.
pub(super) struct Bed {
    pub(super) thickness: f32,
    /// How many times steeper it stands than uniform rock would.
    pub(super) hardness: f32,
}

/// The height that ground takes in these beds, listed from the lowest, where uniform rock would
/// stand at `height`. Higher ground stays higher, so rivers keep their way.
pub(super) fn weathered(beds: &[Bed], mut height: f32) -> f32 {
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
