//! A flat world with an aircraft in it.

use duskwing_avionics::{
    Avionics, Command, Kind, Notice, Object, ObjectId, Ownship, Screen, Surroundings,
};
use duskwing_math::units::FOOT;
use duskwing_math::{Angle, Attitude, DVec2, DVec3, Rules, dvec2, dvec3};

/// The nautical mile of the radar's labels.
pub(crate) const SCALE_MILE: f64 = 6076.0 * FOOT;

#[derive(Default)]
pub(crate) struct World {
    pub objects: Vec<Object>,
    pub hidden: Vec<u64>,
    pub ground_height: f64,
    pub is_water: bool,
}

impl Surroundings for World {
    fn objects_between(&self, _: DVec2, _: DVec2) -> impl Iterator<Item = Object> {
        self.objects.iter().copied()
    }

    fn is_in_sight(&self, _: DVec3, object: &Object) -> bool {
        !self.hidden.contains(&object.id.0)
    }

    fn ground_height(&self, _: DVec2) -> f64 {
        self.ground_height
    }

    fn is_water(&self, _: DVec2) -> bool {
        self.is_water
    }
}

pub(crate) struct Range {
    pub avionics: Avionics,
    pub ownship: Ownship,
    pub world: World,
}

impl Range {
    /// At the origin heading north, looking through 90 degrees at 640x480, after one update.
    pub(crate) fn under(rules: Rules, objects: impl IntoIterator<Item = Object>) -> Self {
        let screen = Screen { size: dvec2(640.0, 480.0), field_of_view: Angle::from_degrees(90.0) };
        let mut range = Self {
            avionics: Avionics::new(rules),
            ownship: Ownship { screen: Some(screen), ..Ownship::default() },
            world: World { objects: objects.into_iter().collect(), ..World::default() },
        };
        range.update();
        range
    }

    pub(crate) fn with(objects: impl IntoIterator<Item = Object>) -> Self {
        Self::under(Rules::Modern, objects)
    }

    pub(crate) fn update(&mut self) -> Vec<Notice> {
        self.avionics.update(&self.ownship, &self.world)
    }

    pub(crate) fn press(&mut self, command: Command) -> &mut Self {
        self.avionics.apply(self.ownship.seat, command);
        self.update();
        self
    }

    pub(crate) fn head(&mut self, degrees: f64) -> Vec<Notice> {
        self.ownship.pose.rotation = Attitude::level(Angle::from_degrees(degrees)).rotation();
        self.update()
    }

    pub(crate) fn target(&self) -> Option<u64> {
        self.avionics.targeting().target().map(|target| target.object.id.0)
    }

    pub(crate) fn returns(&self) -> Vec<u64> {
        self.avionics.radar().returns().iter().map(|found| found.contact.object.id.0).collect()
    }
}

pub(crate) fn vehicle(id: u64, east: f64, north: f64) -> Object {
    Object::new(ObjectId(id), Kind::Vehicle, dvec3(east, north, 0.0))
}

pub(crate) fn on_bearing(id: u64, degrees: f64, distance: f64) -> Object {
    let bearing = Angle::from_degrees(degrees);
    vehicle(id, bearing.sin() * distance, bearing.cos() * distance)
}

pub(crate) fn flying(object: Object, altitude: f64) -> Object {
    Object { kind: Kind::Aircraft, position: object.position.with_z(altitude), ..object }
}
