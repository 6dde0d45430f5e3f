//! A structure, as something to fly into.

use duskwing_math::{DVec2, DVec3, Vec2};
use duskwing_world::Area;
use duskwing_world::model::Model;

/// Detail of less than this many metres is left out.
const GRAIN: f32 = 0.5;

/// At each height it is as solid as the rectangle around its walls, so a rotor can pass over a
/// shed and beside its chimney.
#[derive(Clone, Copy)]
pub(crate) struct Building<'a> {
    pub model: &'a Model,
    pub position: DVec2,
    pub facing: Vec2,
}

impl Building<'_> {
    /// Whether a level disc touches it. The centre's height is measured from the building's foot.
    pub(crate) fn touches(&self, centre: DVec3, radius: f64) -> bool {
        let (bounds, forward) = (self.model.bounds(), self.facing.as_dvec2());
        let offset = centre.truncate() - self.position;
        let local = DVec2::new(offset.perp_dot(forward), offset.dot(forward));
        let reaches = |Area { min, max }| local.distance(local.max(min).min(max)) <= radius;

        let height = (centre.z as f32).max(0.1) + bounds.min.z;
        let whole =
            Area::spanning([bounds.min, bounds.max].map(|limit| limit.truncate().as_dvec2()));
        height < bounds.max.z && reaches(whole) && reaches(self.section(height))
    }

    fn section(&self, height: f32) -> Area {
        let faces = self.model.shape().level(GRAIN).faces();
        let edges = faces
            .flat_map(|face| [0, 1, 2, 3].map(|at| (face.corners[at], face.corners[(at + 1) % 4])));
        let crossing = edges.filter(|(from, to)| (from.z < height) != (to.z < height));
        let cuts = crossing.map(|(from, to)| from.lerp(to, (height - from.z) / (to.z - from.z)));
        Area::spanning(cuts.map(|cut| cut.truncate().as_dvec2()))
    }
}

#[cfg(test)]
mod tests {
    use duskwing_math::dvec3;
    use duskwing_world::model::Catalogue;

    use super::*;

    #[test]
    fn a_factory_is_wide_at_its_walls_and_narrow_at_its_chimney() {
        let catalogue = Catalogue::built_in();
        let model = &catalogue[catalogue.find("factory").unwrap()];
        let factory = Building { model, position: DVec2::ZERO, facing: Vec2::X };
        let solid_at = |height: f64| {
            let square_metres = Area::around(DVec2::ZERO, 50.0).cells(1.0);
            square_metres.filter(|at| factory.touches(at.as_dvec2().extend(height), 0.0)).count()
        };
        assert!(solid_at(4.0) >= 36 * 26);
        assert!((3..20).contains(&solid_at(25.0)));
        assert_eq!(solid_at(40.0), 0);
        assert!(factory.touches(dvec3(0.0, 0.0, 25.0), 40.0));
    }
}
