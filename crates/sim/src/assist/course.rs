//! Choosing the lean and the rate of turn that give the speed and course asked for.

use duskwing_math::{Angle, DVec2, DVec3, dvec2, smoothstep};

use super::attitude::Aim;
use super::height::CLIMB;
use super::motion::Motion;
use crate::aircraft::Figures;
use crate::flight::Flight;
use crate::{Controls, GRAVITY, STEP};

// What full travel asks for.
pub(super) const FORWARD_SPEED: f64 = 100.0;
pub(super) const SIDESTEP_SPEED: f64 = 14.0;
const ACCELERATION: f64 = 4.2;
const BANK: Angle = Angle::from_degrees(50.0);
const HOVER_TURN: f64 = 55_f64.to_radians();
const CRUISE_TURN: f64 = 5_f64.to_radians();
/// The pedals go in by no more than this in a second, so that a tap on a key can aim rockets.
const PEDAL_RATE: f64 = 2.0;
/// At speed the pedals bank too, by this share of what the stick would: they make a gentle turn.
const PEDAL_BANK: f64 = 0.5;

/// Hands off it slows no harder than this, which it can do without rising.
const GENTLE_ACCELERATION: f64 = 2.2;
const STEEPEST_PITCH: f64 = 24_f64.to_radians();
/// Near the ground it leans less, to keep the tail and the rotor clear.
const LEAN_AT_THE_GROUND: f64 = 5_f64.to_radians();
const LEAN_PER_METRE: f64 = 7_f64.to_radians();

/// Between these forward speeds, the stick's meaning changes from a sidestep to a turn.
const TURNING_SPEEDS: (f32, f32) = (6.0, 20.0);
/// Climbs and turns take power from speed, but not below this: flying slower would save none.
const THRIFTY_SPEED: f64 = 42.0;
/// Speed may take this much of the power. The rest is kept for holding height.
const POWER_FOR_SPEED: f64 = 0.97;
/// Roughly the share of added power that the drive and the tail rotor leave for the main one.
const USEFUL_POWER: f64 = 0.9;

const SPEED_GAIN: f64 = 0.55;
const SLIP_GAIN: f64 = 1.2;
const LEARNING_GAIN: f64 = 0.8;

/// What steady flight takes, learnt by leaving out what goes into acceleration and climb.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Course {
    /// The lean at which the aircraft would keep its velocity.
    balance: DVec2,
    /// The fraction of full power that level flight takes at the present speed and bank.
    cruise_power: f64,
    /// The pedals, eased in.
    pedals: f64,
}

impl Course {
    /// As if the flight were steady now.
    pub(super) fn of(flight: &Flight) -> Self {
        Self { balance: Motion::of(flight).lean, cruise_power: flight.power_demand, pedals: 0.0 }
    }

    pub(super) fn step(
        &mut self,
        figures: &Figures,
        flight: &Flight,
        motion: &Motion,
        wish: Controls,
    ) -> Aim {
        let reach = |side: f64| (self.pedals * side).max(0.0) + PEDAL_RATE * STEP;
        self.pedals = wish.pedals.clamp(-reach(-1.0), reach(1.0));
        let wish = Controls { pedals: self.pedals, ..wish };

        let watts_per_kilogram = USEFUL_POWER * figures.kilowatts * 1000.0 / flight.mass(figures);
        let energy_gain = (motion.acceleration + DVec3::Z * GRAVITY).dot(motion.velocity);
        let cruise_power = flight.power_demand - energy_gain / watts_per_kilogram;
        let balance = motion.lean - lean_for(motion.acceleration);
        self.cruise_power += (cruise_power - self.cruise_power) * LEARNING_GAIN * STEP;
        self.balance += (balance - self.balance) * LEARNING_GAIN * STEP;

        let spare =
            (POWER_FOR_SPEED * flight.engines.available - self.cruise_power) * watts_per_kilogram;
        let mut acceleration = wanted_acceleration(motion, wish);
        acceleration.y = acceleration.y.min(affordable_acceleration(spare, motion, wish));

        let room = LEAN_AT_THE_GROUND + LEAN_PER_METRE * flight.height();
        let most = dvec2(room, room.min(STEEPEST_PITCH));
        let lean = (self.balance + lean_for(acceleration.extend(0.0))).clamp(-most, most);
        Aim { lean, turn: wanted_turn(motion, wish) }
    }
}

/// The acceleration to the right and forward that the stick asks for.
fn wanted_acceleration(motion: &Motion, wish: Controls) -> DVec2 {
    let towards = |speed: f64, present: f64, stick: f64| {
        let limit = GENTLE_ACCELERATION + (ACCELERATION - GENTLE_ACCELERATION) * stick.abs();
        (SPEED_GAIN * (speed * stick - present)).clamp(-limit, limit)
    };
    let (stick, velocity) = (wish.cyclic, motion.velocity);
    let sidestep = towards(SIDESTEP_SPEED, velocity.x, stick.x);
    // A slow aircraft lacks the power for a steep bank, and needs none to turn as fast.
    let steepest = BANK * (velocity.y / THRIFTY_SPEED).clamp(0.0, 1.0);
    let bank = steepest * (stick.x + PEDAL_BANK * wish.pedals).clamp(-1.0, 1.0);
    let turn = GRAVITY * bank.tan() + towards(0.0, velocity.x, 0.0);
    let top_speed = if stick.y > 0.0 { FORWARD_SPEED } else { SIDESTEP_SPEED };
    dvec2(by_speed(motion, sidestep, turn), towards(top_speed, velocity.y, stick.y))
}

/// The forward acceleration that `spare` watts a kilogram can pay for, after the climb.
fn affordable_acceleration(spare: f64, motion: &Motion, wish: Controls) -> f64 {
    let for_climb = GRAVITY * CLIMB * wish.collective.max(0.0);
    let affordable = (spare - for_climb) / motion.velocity.y.max(1.0);
    let to_thrift = SPEED_GAIN * (THRIFTY_SPEED - motion.velocity.y);
    affordable.max(to_thrift.clamp(-GENTLE_ACCELERATION, GENTLE_ACCELERATION))
}

/// The rate of turn to the right: the pedals' own, plus what keeps the nose on the flight path.
fn wanted_turn(motion: &Motion, wish: Controls) -> f64 {
    let speed = motion.velocity.y.max(TURNING_SPEEDS.0.into());
    let along_path = (motion.acceleration.x + SLIP_GAIN * motion.velocity.x) / speed;
    by_speed(motion, wish.pedals * HOVER_TURN, wish.pedals * CRUISE_TURN + along_path)
}

/// A value that changes from `hovering` to `cruising` over the [`TURNING_SPEEDS`].
fn by_speed(motion: &Motion, hovering: f64, cruising: f64) -> f64 {
    let share = smoothstep(TURNING_SPEEDS.0, TURNING_SPEEDS.1, motion.velocity.y as f32);
    hovering + (cruising - hovering) * f64::from(share)
}

/// The lean at which thrust carries the weight and gives this acceleration as well.
fn lean_for(acceleration: DVec3) -> DVec2 {
    let thrust = acceleration.with_z((acceleration.z + GRAVITY).max(GRAVITY / 2.0)).normalize();
    dvec2(Angle::atan2(thrust.x, thrust.z).radians(), Angle::asin(thrust.y).radians())
}
