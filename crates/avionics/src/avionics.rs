//! All the systems together, and the order in which they run.

use duskwing_math::Rules;

use crate::ownship::HeadingUp;
use crate::{
    Armament, Command, Contacts, Displays, Faults, Map, Object, Optics, Ownship, Pod, Radar, Route,
    Seat, Sensor, Shot, Surroundings, System, Tactical, Targeting, Waypoint,
};

/// Something to tell the crew.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    /// The locked target can no longer be followed.
    LockLost,
    /// The route has moved on.
    Passed {
        /// The number of the waypoint left behind.
        waypoint: usize,
        /// Whether that one comes with a cue.
        has_cue: bool,
    },
    /// The route has ended over land.
    Land,
}

/// The avionics of one aircraft, shared by both seats.
#[derive(Clone, Debug, Default)]
pub struct Avionics {
    rules: Rules,
    contacts: Contacts,
    radar: Radar,
    tactical: Tactical,
    targeting: Targeting,
    optics: Optics,
    displays: Displays,
    map: Map,
    route: Route,
    armament: Armament,
    faults: Faults,
}

impl Avionics {
    /// Just switched on, with no route and no weapons.
    pub fn new(rules: Rules) -> Self {
        Self { rules, ..Self::default() }
    }

    /// Starts on a new route.
    pub fn set_route(&mut self, waypoints: Vec<Waypoint>) {
        self.route = Route::new(waypoints);
    }

    /// Replaces the stores, and makes them safe.
    pub fn load(&mut self, pods: Vec<Pod>) {
        self.armament = Armament::new(pods);
    }

    /// Mends everything, and has the displays that showed their damage show pages again.
    pub fn overhaul(&mut self) {
        if std::mem::take(&mut self.faults).iter().next().is_some() {
            self.displays = Displays::default();
        }
    }

    /// Looks at the world again: contacts, then the radar and the tactical display, the target, the
    /// waypoint, and last the sight's pick. No rule depends on how often this is done.
    pub fn update(&mut self, ownship: &Ownship, world: &impl Surroundings) -> Vec<Notice> {
        self.displays.show_damage(ownship.seat, &self.faults);
        self.optics.leave_failed_device(&self.faults);

        self.contacts = Contacts::search(self.rules, ownship, world);
        if self.faults.has(System::Radar) {
            self.radar.blank();
            self.tactical.blank();
        } else {
            let map = HeadingUp::of(ownship.pose);
            self.radar.scan(map, &self.contacts);
            self.tactical.scan(self.rules, map, &self.contacts);
        }

        let was_locked = self.targeting.is_locked();
        if !self.sight_works() {
            self.targeting.lose_sight();
        }
        self.targeting.follow(ownship, &self.contacts, &self.radar);
        let lost = (was_locked && !self.targeting.is_locked()).then_some(Notice::LockLost);

        let passed = self.route.follow(ownship.pose.position.truncate(), world);
        self.targeting.pick(self.rules, ownship, &self.contacts);
        lost.into_iter().chain(passed).collect()
    }

    /// Keeps the sight on its target between updates, at a small part of their cost. `target` is the
    /// present target as it is now.
    pub fn track(&mut self, ownship: &Ownship, target: Option<Object>) {
        self.targeting.refresh(ownship, target);
        self.targeting.pick(self.rules, ownship, &self.contacts);
    }

    /// Does what one of the crew asks. Pictures and picks follow at the next update.
    pub fn apply(&mut self, seat: Seat, command: Command) {
        let sight_works = self.sight_works();
        match command {
            Command::RadarMode(mode) => self.radar.set_mode(mode),
            Command::RadarRange(direction) => self.radar.cycle_range(direction),
            Command::RadarFilter(direction) => self.radar.cycle_filter(direction),
            Command::RadarFreeze => self.radar.toggle_freeze(),
            Command::TacticalRange => self.tactical.cycle_range(),
            Command::Targeting(mode) if mode.sensor == Sensor::Sight && !sight_works => {}
            Command::Targeting(mode) => self.targeting.set_mode(mode),
            Command::Target(direction) => {
                self.targeting.cycle(direction, &self.contacts, &self.radar);
            }
            Command::Lock => self.targeting.toggle_lock(),
            Command::Slew(by) => self.targeting.slew(by),
            Command::LookThrough(eyepiece) => {
                self.targeting.look_through(self.rules, eyepiece, sight_works);
            }
            Command::NextDevice => self.optics.next_device(&self.faults),
            Command::Zoom(direction) => self.optics.zoom(direction),
            Command::Page(panel, direction) => self.displays.cycle(seat, panel, direction),
            Command::Show(panel, page) => self.displays.show(seat, panel, page),
            Command::Declutter => self.displays.declutter(),
            Command::MapRange(direction) => self.map.cycle_range(direction),
            Command::MapOutlines => self.map.toggle_outlines(),
            Command::Power(panel) => self.displays.toggle_power(seat, panel, &self.faults),
            Command::Waypoint(direction) => self.route.cycle(direction),
            Command::Arm => self.armament.arm_or_select_next(),
            Command::Safe => self.armament.disarm(),
        }
    }

    /// Releases a round, at so many seconds into the flight, if the selected weapon is ready. It
    /// needs no target. If the weapons were safe this only arms them; on the ground it disarms them.
    pub fn pull_trigger(&mut self, seconds: f64, is_landed: bool) -> Option<Shot> {
        let works = !self.faults.has(System::Weapon(self.armament.selected()));
        self.armament.pull_trigger(seconds, is_landed, works)
    }

    /// What is near and in sight.
    pub fn contacts(&self) -> &Contacts {
        &self.contacts
    }

    /// The radar.
    pub fn radar(&self) -> &Radar {
        &self.radar
    }

    /// The tactical display.
    pub fn tactical(&self) -> &Tactical {
        &self.tactical
    }

    /// The target and the sight.
    pub fn targeting(&self) -> &Targeting {
        &self.targeting
    }

    /// The magnifying devices.
    pub fn optics(&self) -> &Optics {
        &self.optics
    }

    /// The displays' pages.
    pub fn displays(&self) -> &Displays {
        &self.displays
    }

    /// The moving map's settings.
    pub fn map(&self) -> &Map {
        &self.map
    }

    /// The route.
    pub fn route(&self) -> &Route {
        &self.route
    }

    /// The weapons.
    pub fn armament(&self) -> &Armament {
        &self.armament
    }

    /// What has failed.
    pub fn faults(&self) -> &Faults {
        &self.faults
    }

    /// The same, to break and mend.
    pub fn faults_mut(&mut self) -> &mut Faults {
        &mut self.faults
    }

    fn sight_works(&self) -> bool {
        !self.faults.has(System::Sight)
    }
}
