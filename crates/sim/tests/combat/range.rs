//! A salt flat with a ridge across its north, and a helicopter hovering over its middle.

use std::sync::{Arc, LazyLock};

use duskwing_avionics::{Command as Switch, Weapon};
use duskwing_math::{Angle, DVec2, DVec3, LatLon, Pose, Rules, Vec2, dvec2};
use duskwing_sim::{
    Actors, Command, Element, Happening, Orders, Plan, Role, Route, Scenario, Simulation, Start,
    Thing, ViewKind,
};
use duskwing_world::{ElevationGrid, Recipe, Terrain};

/// Too high for trees.
pub(crate) const FLAT: f64 = 4_000.0;
/// The ridge is so many metres north of the middle, and so many high.
pub(crate) const RIDGE: [f64; 2] = [5_000.0, 300.0];

pub(crate) static LAND: LazyLock<Arc<Terrain>> = LazyLock::new(|| {
    let height = |at: u32| {
        let north = (100.0 - f64::from(at / 201)) * 90.0;
        (FLAT + (RIDGE[1] - 0.6 * (north - RIDGE[0]).abs()).max(0.0)) as f32
    };
    let (heights, place) = ((0..201 * 201).map(height).collect(), LatLon::from_degrees(60.0, 8.0));
    let grid = ElevationGrid::new(heights, 201, DVec2::splat(90.0), place).unwrap();
    Arc::new(Terrain::bare(grid, Recipe::new(1)))
});

/// One that stands so many metres east and north, or hovers if it has a height.
pub(crate) fn unit(model: &str, [east, north, height]: [f64; 3]) -> Orders {
    let element = if height > 0.0 { Element::Air } else { Element::Land };
    let route = Route::standing(&LAND, element, dvec2(east, north), height, Vec2::X);
    Orders::new(LAND.catalogue().find(model).unwrap(), Arc::new(route))
}

/// Facing north from the pilot's seat, 100 m up.
pub(crate) fn scenario(units: impl IntoIterator<Item = Orders>) -> Scenario {
    Scenario {
        start: Start { height: 100.0, view: ViewKind::PILOT, ..Start::default() },
        actors: Actors::new(LAND.catalogue(), units.into_iter().collect()).unwrap(),
        ..Scenario::default()
    }
}

pub(crate) fn begin(scenario: Scenario) -> Simulation {
    Simulation::new(Arc::clone(&LAND), scenario)
}

pub(crate) fn among(units: impl IntoIterator<Item = Orders>) -> Simulation {
    begin(scenario(units))
}

pub(crate) fn under(rules: Rules, units: impl IntoIterator<Item = Orders>) -> Simulation {
    begin(Scenario { rules, ..scenario(units) })
}

/// Shorthand for what the crew do.
pub(crate) trait Crew {
    fn switch(&mut self, switch: Switch);
    fn select(&mut self, weapon: Weapon);
    fn fire(&mut self, seconds: f64);
    /// Changes the view, and returns its eye.
    fn view_from(&mut self, view: ViewKind) -> Pose;
    fn target(&self) -> Option<Thing>;
    /// All that has happened, but for what the crewmate has said.
    fn told(&self) -> Vec<String>;
}

impl Crew for Simulation {
    fn switch(&mut self, switch: Switch) {
        self.command(Command::Switch(switch));
        self.step();
    }

    fn select(&mut self, weapon: Weapon) {
        (0..=weapon as usize).for_each(|_| self.switch(Switch::Arm));
        self.run(1.0);
    }

    fn fire(&mut self, seconds: f64) {
        self.command(Command::Trigger(true));
        self.run(seconds);
        self.command(Command::Trigger(false));
        self.step();
    }

    fn view_from(&mut self, view: ViewKind) -> Pose {
        self.command(Command::View(view));
        self.snapshot().eye
    }

    fn target(&self) -> Option<Thing> {
        self.avionics().targeting().target().map(|contact| contact.object.id.into())
    }

    fn told(&self) -> Vec<String> {
        let deeds =
            self.log().iter().filter(|entry| !matches!(entry.happening, Happening::Called(_)));
        deeds.map(|entry| entry.happening.to_string()).collect()
    }
}

/// The degrees between where an eye looks and a point.
pub(crate) fn off_axis(eye: Pose, point: DVec3) -> f64 {
    let seen = eye.to_body(point);
    Angle::atan2(dvec2(seen.x, seen.z).length(), seen.y).degrees()
}

/// One that uses its arms.
pub(crate) fn fighter(model: &str, place: [f64; 3]) -> Orders {
    let orders = unit(model, place);
    Orders { role: Role { fights: true, ..orders.role }, ..orders }
}

/// One that goes from one place to another, at so many metres a second.
pub(crate) fn driver(model: &str, ends: [[f64; 2]; 2], speed: f32) -> Orders {
    let plan =
        Plan { repeats: false, ..Plan::circuit(Element::Land, speed, 0.0, ends.map(DVec2::from)) };
    Orders { route: Arc::new(plan.route(&LAND).unwrap()), ..unit(model, [0.0; 3]) }
}

/// The second at which something whose telling starts so first happened.
pub(crate) fn first(flight: &Simulation, words: &str) -> Option<f64> {
    flight
        .log()
        .iter()
        .find(|entry| entry.happening.to_string().starts_with(words))
        .map(|entry| entry.seconds)
}
