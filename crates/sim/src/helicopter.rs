//! One aircraft in the world: its flight, its assistance and its fate.

use duskwing_math::units::FOOT;
use duskwing_math::{Attitude, DQuat, DVec2, DVec3, Pose};

use crate::aircraft::Figures;
use crate::assist::Assist;
use crate::crash::{self, Crash};
use crate::flight::{Flight, Loading};
use crate::landscape::Landscape;
use crate::manual::Manual;
use crate::{Controls, Handling, Instruments, STEPS_PER_SECOND, Start, Status};

/// How long a new aircraft is flown, unseen, for its controls and springs to find their places.
const SETTLING_STEPS: u32 = 9 * STEPS_PER_SECOND;
/// A hover starts at least this far above anything that it could hit.
const HEADROOM: f64 = 1.0;
/// A start that is blocked is raised by [`HEADROOM`] at most this many times.
const MOST_RAISES: u32 = 300;
/// An aircraft that still moves this fast after settling has not come to rest.
const AT_REST: f64 = 0.05;
/// One that has moved fewer metres than this since it was last checked has hit nothing.
const STILL: f64 = 0.005;
/// Above this height it is checked only once in so many metres, in which its rotor can pass nothing.
const NEAR_THE_GROUND: f64 = 4.0;
const HOP: f64 = 2.0;

/// The altimeter reads this much less than the aircraft's height over the sea.
const REFERENCE_HEIGHT: f64 = 9.0 * FOOT;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Helicopter {
    pub flight: Flight,
    assist: Assist,
    /// In place of the assistance, if the handling is realistic.
    pub manual: Option<Manual>,
    crash: Option<Crash>,
    /// Where it was when collisions were last looked for.
    checked: Option<Pose>,
}

impl Helicopter {
    /// Hovering with its wheels `height` over the ground, or parked if that is zero. Where trees,
    /// structures, water or a slope leave no room, it hovers just above them.
    pub(crate) fn new(
        figures: &Figures,
        loading: Loading,
        ground: &impl Landscape,
        start: &Start,
    ) -> Self {
        let Start { position, height, attitude, .. } = *start;
        if height <= 0.0
            && let Some(parked) = Self::parked(figures, loading, ground, start)
        {
            return parked;
        }
        let at = |height| pose_over(figures, ground, position, height, attitude.rotation());
        let is_clear = |&height: &f64| {
            let flight = Flight::new(figures, loading, at(height - HEADROOM), ground);
            flight.height() > 0.0 && crash::collision(figures, &flight, ground).is_none()
        };
        let mut heights = (0..MOST_RAISES).map(|raises| height + HEADROOM * f64::from(raises));
        Self::hovering(figures, loading, ground, at(heights.find(is_clear).unwrap_or(height)))
    }

    fn parked(
        figures: &Figures,
        loading: Loading,
        ground: &impl Landscape,
        start: &Start,
    ) -> Option<Self> {
        let Start { position, attitude, .. } = *start;
        let slope = DQuat::from_rotation_arc(DVec3::Z, ground.surface(position).normal);
        let rotation = slope * Attitude::level(attitude.heading).rotation();
        let pose = pose_over(figures, ground, position, 0.0, rotation);
        let mut parked = Self::of(&Flight::new(figures, loading, pose, ground), Assist::parked());
        for _ in 0..SETTLING_STEPS {
            parked.step(figures, Controls::default(), ground);
        }
        let at_rest = parked.flight.body.velocity.length() < AT_REST;
        (parked.status() == Status::Landed && at_rest).then_some(parked)
    }

    fn of(flight: &Flight, assist: Assist) -> Self {
        Self { flight: *flight, assist, manual: None, crash: None, checked: None }
    }

    fn hovering(figures: &Figures, loading: Loading, ground: &impl Landscape, pose: Pose) -> Self {
        let heading = Attitude::from_rotation(pose.rotation).heading;
        let level = Pose { rotation: Attitude::level(heading).rotation(), ..pose };
        let mut trimmed =
            Self::of(&Flight::new(figures, loading, level, ground), Assist::default());
        for _ in 0..SETTLING_STEPS {
            trimmed.fly(figures, Controls::default(), ground);
            trimmed.flight.body.pose.position = pose.position;
        }
        trimmed.crash = None;
        trimmed.flight.place(figures, pose, ground);
        trimmed
    }

    /// Flies one step as the pilot wishes. A wreck stays where it is.
    pub(crate) fn step(&mut self, figures: &Figures, wish: Controls, ground: &impl Landscape) {
        self.fly(figures, wish, ground);
        let pose = self.flight.body.pose;
        let least = if self.flight.height() < NEAR_THE_GROUND { STILL } else { HOP };
        let has_moved = self.checked.is_none_or(|checked| {
            let limbs = DVec3::AXES.map(|axis| axis * figures.main_rotor.radius);
            limbs
                .into_iter()
                .any(|limb| checked.to_world(limb).distance(pose.to_world(limb)) > least)
        });
        if has_moved && self.crash.is_none() {
            (self.crash, self.checked) =
                (crash::collision(figures, &self.flight, ground), Some(pose));
        }
        if self.crash.is_some() {
            self.flight.body.velocity = DVec3::ZERO;
            self.flight.torque = 0.0;
            self.flight.engines.readings = Default::default();
        }
    }

    fn fly(&mut self, figures: &Figures, wish: Controls, ground: &impl Landscape) {
        if self.crash.is_some() {
            return;
        }
        let mut next = *self;
        let controls = match &mut next.manual {
            Some(manual) => manual.step(&self.flight, wish.within_travel()),
            None => next.assist.step(figures, &self.flight, wish.within_travel()),
        };
        next.flight.step(figures, controls, ground);
        if crash::has_broken_up(&next.flight) {
            self.crash = Some(Crash::BrokeUp);
        } else {
            *self = next;
        }
    }

    /// Either takes over with the blades where the other left them.
    pub(crate) fn set_handling(&mut self, handling: Handling) {
        match (handling, self.manual) {
            (Handling::Realistic, None) => {
                self.manual = Some(Manual::trimmed_to(self.assist.controls()));
            }
            (Handling::Assisted, Some(manual)) => {
                (self.assist, self.manual) = (Assist::holding(manual.held(), &self.flight), None);
            }
            _ => {}
        }
    }

    /// Ends the flight, unless it has ended.
    pub(crate) fn bring_down(&mut self, crash: Crash) {
        self.crash.get_or_insert(crash);
    }

    pub(crate) fn status(&self) -> Status {
        match self.crash {
            Some(crash) => Status::Crashed(crash),
            None if self.flight.wheels_down() == self.flight.tyres.len() => Status::Landed,
            None => Status::Flying,
        }
    }

    pub(crate) fn instruments(&self) -> Instruments {
        let (body, upsets) = (&self.flight.body, self.flight.upsets);
        let held = self.manual.map_or(self.assist.controls(), |manual| manual.held());
        Instruments {
            position: body.pose.position,
            speed: body.velocity.truncate().length(),
            climb: body.velocity.z,
            height: self.flight.height().max(0.0),
            altitude: body.pose.position.z - REFERENCE_HEIGHT,
            heading: Attitude::from_rotation(body.pose.rotation).heading,
            torque: self.flight.torque,
            velocity: body.velocity,
            engines: self.flight.engines.readings,
            fuel: self.flight.engines.fuel,
            vortex_ring: upsets.vortex_ring,
            blade_stall: upsets.blade_stall,
            rotor_speed: self.flight.rotor_speed,
            collective: held.collective.midpoint(1.0),
            status: self.status(),
        }
    }
}

/// The pose in which the lowest wheel is `height` over the ground.
fn pose_over(
    figures: &Figures,
    ground: &impl Landscape,
    position: DVec2,
    height: f64,
    rotation: DQuat,
) -> Pose {
    let at_sea_level = Pose { position: position.extend(0.0), rotation };
    let wheels = figures.gear.wheels.iter();
    let clearances = wheels.map(|wheel| ground.clearance(at_sea_level.to_world(wheel.position)));
    Pose { position: position.extend(height - clearances.fold(f64::INFINITY, f64::min)), rotation }
}

#[cfg(test)]
mod tests;
