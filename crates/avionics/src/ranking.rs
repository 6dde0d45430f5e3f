//! How much a radar contact matters. The arithmetic is in integers, so that ties are exact.

use duskwing_math::units::FOOT;
use duskwing_math::{DVec2, Q31};

use crate::Domain;

const UNITS_PER_METRE: f64 = 256.0 / FOOT;
/// A statute mile in those units.
const MILE: i64 = 0x14_a000;

/// The rank of a contact at an offset to the right and ahead.
///
/// With `share(n)` the distance over `n` miles, a ground contact first loses
/// `(aside / ahead) x share(50) / 16` of its priority, or all of it beyond 45 degrees. Any contact
/// then loses `share(20)` of what is left.
pub(crate) fn rank(priority: u16, domain: Domain, offset: DVec2) -> u16 {
    let units = |metres: f64| i64::from((metres.abs() * UNITS_PER_METRE).round() as i32);
    let (aside, ahead, distance) = (units(offset.x), units(offset.y), units(offset.length()));
    let priority = i32::from(priority);
    let aligned = match domain {
        Domain::Air => priority,
        Domain::Ground if aside > ahead => 0,
        Domain::Ground => {
            priority - ((ratio(aside, ahead) * share(distance, 50)).scale(priority) >> 4)
        }
    };
    (aligned - share(distance, 20).scale(aligned)) as u16
}

/// A distance as a fraction of so many miles. One that reaches them counts as a mile less.
fn share(distance: i64, miles: i64) -> Q31 {
    let limit = miles * MILE;
    ratio(if distance < limit { distance } else { limit - MILE }, limit)
}

/// A part that is no greater than its whole. Of nothing, it is nothing.
fn ratio(part: i64, whole: i64) -> Q31 {
    let bits = (part << 31).checked_div(whole).unwrap_or(0);
    i32::try_from(bits).map_or(Q31::ONE, Q31::from_bits)
}

#[cfg(test)]
mod tests {
    use duskwing_math::{dvec2, units};

    use super::*;

    fn at_miles(domain: Domain, aside: f64, ahead: f64) -> u16 {
        rank(32_000, domain, dvec2(aside, ahead) * units::MILE)
    }

    #[test]
    fn distance_costs_a_twentieth_for_each_mile() {
        for domain in [Domain::Ground, Domain::Air] {
            let ranks = [0.0, 5.0, 10.0].map(|miles| at_miles(domain, 0.0, miles));
            assert_eq!(ranks, [32_000, 24_000, 16_000]);
        }
    }

    #[test]
    fn twenty_miles_and_more_count_as_nineteen() {
        let ranks = [19.0, 19.5, 20.0, 45.0, 1e9].map(|miles| at_miles(Domain::Air, 0.0, miles));
        assert_eq!(ranks, [1600, 800, 1600, 1600, 1600]);
    }

    #[test]
    fn only_a_ground_contact_pays_for_lying_aside() {
        // 3/4 x 10/50 of 32,000 is 4,800, and a sixteenth of that is 300. Ten miles halve the rest.
        assert_eq!([6.0, -6.0].map(|aside| at_miles(Domain::Ground, aside, 8.0)), [15_850; 2]);
        assert_eq!(at_miles(Domain::Air, 6.0, 8.0), 16_000);
    }

    #[test]
    fn beyond_45_degrees_a_ground_contact_ranks_nothing() {
        // At 45 degrees and 1.414 miles: 32,000 - 905 / 16 = 31,944, less 7.07%.
        assert_eq!([1.0, 1.001].map(|aside| at_miles(Domain::Ground, aside, 1.0)), [29_685, 0]);
    }

    #[test]
    fn for_alignment_fifty_miles_and_more_count_as_forty_nine() {
        // 3/4 x 49/50 of 32,000 is 23,520, a sixteenth is 1,470, and 19/20 of 30,530 is 29,003.5.
        let ranks = [49.0, 50.0, 200.0].map(|far| at_miles(Domain::Ground, far * 0.6, far * 0.8));
        assert_eq!(ranks, [1527; 3]);
        assert_eq!(at_miles(Domain::Ground, 24.0, 32.0), 1540);
    }
}
