//! The flight model: a rigid body under rotors, airframe and wheels.
//!
//! It follows the minimum-complexity helicopter model of Heffley and Mnich, with ground effect, a
//! rotor that slows when it needs more power than the engines have, and the two ways in which a
//! rotor loses its grip on the air.

mod air;
mod airframe;
mod body;
mod engines;
mod flapping;
mod rotor;
mod sounding;
mod tyre;
mod upsets;

use duskwing_math::{DVec3, Pose};

use self::air::Air;
use self::body::{Body, Load};
use self::engines::Engines;
use self::flapping::Flapping;
use self::rotor::{Conditions, Disc};
use self::sounding::Sounding;
use self::tyre::Tyre;
use self::upsets::Upsets;
use crate::aircraft::Figures;
use crate::difficulty::Allowances;
use crate::landscape::Landscape;
use crate::{Controls, GRAVITY, STEP};

/// Torn blades have this many times the drag, and a torn tail rotor this share of its thrust.
const TORN_DRAG: f64 = 1.6;
const TORN_LIFT: f64 = 0.5;
/// The fraction of the engines' power that reaches the rotors.
const DRIVE_EFFICIENCY: f64 = 0.97;

/// The rotor equations divide by its speed, and mean little for one slower than this.
const LEAST_ROTOR_SPEED: f64 = 0.2;

/// What is broken that flight depends on.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Damage {
    pub engines: [bool; 2],
    pub main_rotor: bool,
    pub tail_rotor: bool,
}

/// What an aircraft sets out with.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Loading {
    /// Kilograms of each.
    pub fuel: f64,
    pub stores: f64,
    pub allowances: Allowances,
}

/// Everything about an aircraft that moves.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Flight {
    pub body: Body,
    pub main_rotor: Disc,
    pub tail_rotor: Disc,
    pub tyres: [Tyre; 3],
    /// The fraction of their governed speed at which the rotors turn.
    pub rotor_speed: f64,
    /// The fraction of the engines' full power that the rotors ask for. It can exceed 1.
    pub power_demand: f64,
    /// The fraction of their full power that the engines give.
    pub torque: f64,
    pub engines: Engines,
    pub air: Air,
    pub upsets: Upsets,
    pub damage: Damage,
    /// Kilograms of weapons.
    pub stores: f64,
    allowances: Allowances,
    flapping: Flapping,
    under_hub: Sounding,
}

impl Flight {
    /// At rest, with the rotors at their governed speed.
    pub(crate) fn new(
        figures: &Figures,
        loading: Loading,
        pose: Pose,
        ground: &impl Landscape,
    ) -> Self {
        let mut flight = Self {
            body: Body::default(),
            main_rotor: Disc::default(),
            tail_rotor: Disc::default(),
            tyres: Default::default(),
            rotor_speed: 1.0,
            power_demand: 0.0,
            torque: 0.0,
            engines: Engines::idling(loading.fuel, loading.allowances.lone_engine),
            air: Air::at(0.0, 0.0, ground.wind()),
            upsets: Upsets::default(),
            damage: Damage::default(),
            stores: loading.stores,
            allowances: loading.allowances,
            flapping: Flapping::default(),
            under_hub: Sounding::default(),
        };
        flight.place(figures, pose, ground);
        flight
    }

    /// Puts the body at rest somewhere, and leaves the rotors working as they were.
    pub(crate) fn place(&mut self, figures: &Figures, pose: Pose, ground: &impl Landscape) {
        self.body = Body { pose, ..Body::default() };
        self.tyres =
            figures.gear.wheels.each_ref().map(|wheel| Tyre::hanging(wheel, &self.body, ground));
    }

    pub(crate) fn step(&mut self, figures: &Figures, controls: Controls, ground: &impl Landscape) {
        let altitude = self.body.pose.position.z.min(self.allowances.thinnest_air);
        self.air = Air::at(altitude, self.height(), ground.wind());
        let mut load = self.turn_main_rotor(figures, controls, ground);
        load += self.turn_tail_rotor(figures, controls);
        load += self.drive_rotors(figures);
        load += airframe::load(figures, &self.air, &self.body, self.main_rotor.inflow);
        for (tyre, wheel) in self.tyres.iter_mut().zip(&figures.gear.wheels) {
            load += tyre.step(wheel, figures.gear.grip, &self.body, ground);
        }
        self.body.step(load, self.mass(figures), figures.inertia);
    }

    pub(crate) fn mass(&self, figures: &Figures) -> f64 {
        figures.mass + self.engines.fuel + self.stores
    }

    /// Fills the tanks, and gives the engines a fresh start.
    pub(crate) fn refuel(&mut self, figures: &Figures) {
        self.engines = Engines::idling(figures.fuel, self.allowances.lone_engine);
    }

    /// Metres a second through the air, over the ground's plane.
    pub(crate) fn airspeed(&self) -> f64 {
        (self.body.velocity - self.air.wind).truncate().length()
    }

    /// The height of the lowest wheel over the ground.
    pub(crate) fn height(&self) -> f64 {
        self.tyres.iter().map(|tyre| tyre.clearance).fold(f64::INFINITY, f64::min).max(0.0)
    }

    pub(crate) fn wheels_down(&self) -> usize {
        self.tyres.iter().filter(|tyre| tyre.touches()).count()
    }

    /// The direction of the main rotor's thrust in body axes.
    pub(crate) fn disc_axis(&self, figures: &Figures) -> DVec3 {
        self.flapping.axis(figures)
    }

    fn turn_main_rotor(
        &mut self,
        figures: &Figures,
        controls: Controls,
        ground: &impl Landscape,
    ) -> Load {
        let rotor = &figures.main_rotor;
        let hub = self.body.pose.to_world(rotor.hub);
        let (axis, velocity) = (self.disc_axis(figures), self.air.passing(&self.body, rotor.hub));
        let forces = [self.main_rotor.thrust, self.mass(figures) * GRAVITY];
        self.upsets = Upsets::of(rotor, &self.air, axis, velocity, forces);
        let aim = controls.cyclic * figures.rotor_head.cyclic_tilt() + self.upsets.tilt()
            - velocity.truncate() * figures.blow_back(self.main_rotor.thrust / self.air.density);
        self.flapping.step(figures, &self.body, aim);
        let conditions = Conditions {
            axis: self.disc_axis(figures),
            velocity,
            density: self.air.density,
            control: controls.collective,
            speed: self.rotor_speed,
            height: hub.z - self.under_hub.at(hub.truncate(), ground).height,
            recirculation: self.upsets.recirculation(),
            drag: self.upsets.drag() * if self.damage.main_rotor { TORN_DRAG } else { 1.0 },
            lift: 1.0,
        };
        self.main_rotor.step(rotor, &conditions);
        let mut load = Load::at(rotor.hub, conditions.axis * self.main_rotor.thrust);
        load.moment += self.flapping.hub_moment(figures, self.rotor_speed);
        load
    }

    fn turn_tail_rotor(&mut self, figures: &Figures, controls: Controls) -> Load {
        let rotor = &figures.tail_rotor;
        let conditions = Conditions {
            // Pushing the tail right turns the nose left.
            axis: DVec3::X,
            velocity: self.air.passing(&self.body, rotor.hub),
            density: self.air.density,
            control: -controls.pedals,
            speed: self.rotor_speed,
            height: f64::INFINITY,
            recirculation: 1.0,
            drag: 1.0,
            lift: if self.damage.tail_rotor { TORN_LIFT } else { 1.0 },
        };
        self.tail_rotor.step(rotor, &conditions);
        Load::at(rotor.hub, conditions.axis * self.tail_rotor.thrust)
    }

    /// Runs the engines and their governor. The load is the main shaft's twist on the body.
    fn drive_rotors(&mut self, figures: &Figures) -> Load {
        let full_power = figures.kilowatts * 1000.0 * DRIVE_EFFICIENCY;
        self.power_demand = (self.main_rotor.power + self.tail_rotor.power) / full_power;
        self.torque = self.engines.step(
            figures,
            &self.air,
            self.damage.engines,
            self.power_demand,
            self.rotor_speed,
        );

        let governed = figures.main_rotor.governed_speed();
        let speed = governed * self.rotor_speed;
        let inertia = f64::from(figures.main_rotor.blades) * figures.rotor_head.blade_inertia;
        let acceleration = (self.torque - self.power_demand) * full_power / (speed * inertia);
        self.rotor_speed =
            (self.rotor_speed + acceleration / governed * STEP).max(LEAST_ROTOR_SPEED);

        let shaft_torque = (self.torque * full_power - self.tail_rotor.power) / speed;
        Load { force: DVec3::ZERO, moment: DVec3::NEG_Z * shaft_torque }
    }
}
