//! Stability assistance: an autopilot that flies what the pilot asks for.
//!
//! It has no hold on the aircraft but the four controls. The stick asks for speed, or for a turn
//! once there is speed; the lever asks for climb; the pedals ask for a rate of turn. Each wish
//! becomes an acceleration, and each control is moved at a rate proportional to the part of its
//! acceleration that is missing. So the controls find their own trim at any speed, and nothing
//! winds up at a stop.
//!
//! Figures are in metres, seconds and radians. A gain is the fraction of an error that is corrected
//! in a second.

mod attitude;
mod course;
mod glide;
mod height;
mod motion;

use duskwing_math::{DVec2, DVec3, dvec2};

use self::course::Course;
use self::glide::Glide;
use self::height::Height;
use self::motion::Motion;
use crate::aircraft::Figures;
use crate::flight::Flight;
use crate::{Controls, STEP};

/// The lever down, and little thrust from the tail.
const PARKED: Controls = Controls { cyclic: DVec2::ZERO, collective: -1.0, pedals: 0.25 };
/// Roughly the left pedal that full torque needs, to have it ready at lift-off.
const PEDALS_PER_TORQUE: f64 = -0.65;
/// On a slope the first wheel is a pivot, and the others come down much faster than this.
const SETTLING_SINK: f64 = 0.25;
/// How fast the lever goes down once all the wheels are.
const LOWERING_RATE: f64 = 0.8;

/// What asks for a velocity: to the right, forward and up.
pub(crate) fn wish_for(velocity: DVec3) -> Controls {
    let forward = if velocity.y > 0.0 { course::FORWARD_SPEED } else { course::SIDESTEP_SPEED };
    Controls {
        cyclic: velocity.truncate() / dvec2(course::SIDESTEP_SPEED, forward),
        collective: velocity.z / if velocity.z > 0.0 { height::CLIMB } else { height::SINK },
        pedals: 0.0,
    }
    .within_travel()
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Assist {
    /// Where it holds the controls.
    controls: Controls,
    course: Course,
    height: Height,
}

impl Assist {
    /// With the controls as they are on the ground.
    pub(crate) fn parked() -> Self {
        Self { controls: PARKED, ..Self::default() }
    }

    /// Taking over with the controls where they are.
    pub(crate) fn holding(controls: Controls, flight: &Flight) -> Self {
        Self { controls, course: Course::of(flight), ..Self::default() }
    }

    pub(crate) fn controls(&self) -> Controls {
        self.controls
    }

    /// The positions of the controls for the next step, given what the pilot asks for.
    pub(crate) fn step(&mut self, figures: &Figures, flight: &Flight, wish: Controls) -> Controls {
        let motion = Motion::of(flight);
        let glide = Glide::of(flight, &motion);
        let wish = if glide.is_some() { Glide::wish(wish) } else { wish };
        let (wheels_down, lifting) = (flight.wheels_down(), wish.collective > 0.0);
        let all_down = wheels_down == flight.tyres.len();

        if wheels_down == 0 || (lifting && !all_down) {
            let aim = self.course.step(figures, flight, &motion, wish);
            let aim = glide.map_or(aim, |glide| glide.aim(aim));
            let (cyclic_rate, pedal_rate) = attitude::control_rates(figures, flight, &motion, aim);
            self.controls.cyclic += cyclic_rate * STEP;
            self.controls.pedals += pedal_rate * STEP;
        } else {
            self.yield_to_the_ground(figures, flight, &motion);
        }

        let lever_rate = if let Some(glide) = glide.filter(|_| wheels_down == 0) {
            glide.lever_rate(figures, flight)
        } else if wheels_down == 0 || lifting {
            height::lever_rate(figures, flight, self.height.wanted_climb(flight, wish.collective))
        } else if all_down {
            -LOWERING_RATE
        } else {
            height::lever_rate(figures, flight, -SETTLING_SINK)
        };
        self.controls.collective += lever_rate * STEP;

        self.controls = self.controls.within_travel();
        self.controls
    }

    /// Lets the wheels set the attitude, since fighting them would only store up a lurch. The disc
    /// is kept level, or on a slope it would drag the aircraft downhill.
    fn yield_to_the_ground(&mut self, figures: &Figures, flight: &Flight, motion: &Motion) {
        let controls = Controls {
            cyclic: -motion.lean / figures.rotor_head.cyclic_tilt(),
            pedals: PARKED.pedals + PEDALS_PER_TORQUE * flight.torque,
            ..self.controls
        };
        *self = Self { controls, ..Self::default() };
    }
}
