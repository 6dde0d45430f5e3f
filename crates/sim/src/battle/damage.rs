//! What a burst does to what is near it. Everything is as solid as its box.

use duskwing_math::DVec3;
use duskwing_world::model::{Bounds, Class, Model};

use super::round::Burst;
use crate::field::{Body, Field, Sweep};
use crate::weapons::Design;

/// A ship or a structure of this radius in metres is no tougher for its size.
const USUAL_RADIUS: f64 = 4.0;
/// Less harm than this is a scratch, and does not add up.
const SCRATCH: f64 = 0.001;

/// The share of its life that each thing near a burst loses.
pub(super) fn harms(design: &Design, field: &Field, burst: &Burst) -> Vec<(Body, f64)> {
    let struck = burst.struck.and_then(|thing| field.whole(thing));
    let near = field.bodies_in(Sweep {
        ends: [burst.point; 2],
        margin: design.blast.radius,
        seconds: 0.0,
    });
    let blasted = near.filter(|body| Some(body.thing) != burst.struck).map(|body| {
        let gap = gap(field.model(&body).bounds(), body.pose.to_body(burst.point));
        (body, design.blast.power * (1.0 - gap / design.blast.radius).max(0.0))
    });
    let powers = struck.map(|body| (body, design.power)).into_iter().chain(blasted);
    let harms = powers.map(|(body, power)| (body, harm(field.model(&body), power)));
    harms.filter(|&(_, harm)| harm >= SCRATCH).collect()
}

/// Half the power that would destroy something does a quarter of the harm.
fn harm(model: &Model, power: f64) -> f64 {
    let bulk = match model.properties.class {
        Class::Ship | Class::Structure => {
            (f64::from(model.bounds().radius) / USUAL_RADIUS).max(1.0)
        }
        _ => 1.0,
    };
    let ratio = power / f64::from(model.properties.protection.max(1));
    ratio * ratio / bulk
}

/// The metres from a point to a box.
fn gap(bounds: &Bounds, point: DVec3) -> f64 {
    point.distance(point.max(bounds.min.as_dvec3()).min(bounds.max.as_dvec3()))
}

/// The share of its length at which a line enters a box with a margin.
pub(super) fn entry(bounds: &Bounds, margin: f64, [from, to]: [DVec3; 2]) -> Option<f64> {
    let (min, max) = (bounds.min.as_dvec3() - margin, bounds.max.as_dvec3() + margin);
    let (mut enters, mut leaves) = (0.0_f64, 1.0_f64);
    for axis in 0..3 {
        let along = to[axis] - from[axis];
        if along != 0.0 {
            let [one, other] = [min, max].map(|side| (side[axis] - from[axis]) / along);
            (enters, leaves) = (enters.max(one.min(other)), leaves.min(one.max(other)));
        } else if !(min[axis]..=max[axis]).contains(&from[axis]) {
            return None;
        }
    }
    (enters <= leaves).then_some(enters)
}

#[cfg(test)]
mod tests {
    use duskwing_math::{dvec3, vec3};
    use duskwing_world::model::Catalogue;

    use super::*;

    const BOX: Bounds =
        Bounds { min: vec3(-1.0, -2.0, 0.0), max: vec3(1.0, 2.0, 3.0), radius: 4.0 };

    #[test]
    fn a_line_enters_a_box_at_its_nearest_face() {
        let level = |x, margin| entry(&BOX, margin, [dvec3(x, -10.0, 1.0), dvec3(x, 10.0, 1.0)]);
        assert_eq!(
            [level(0.5, 0.0), level(1.5, 0.0), level(1.5, 1.0)],
            [Some(0.4), None, Some(0.35)]
        );
        assert_eq!(entry(&BOX, 0.0, [dvec3(0.0, -10.0, 1.0), dvec3(0.0, -3.0, 1.0)]), None);
        assert_eq!(gap(&BOX, dvec3(4.0, 6.0, 1.0)), 5.0);
    }

    #[test]
    fn harm_goes_with_the_square_of_power_over_protection() {
        let catalogue = Catalogue::built_in();
        let tank = &catalogue[catalogue.find("t72").unwrap()];
        assert_eq!([500.0, 250.0].map(|power| harm(tank, power)), [1.0, 0.25]);
    }
}
