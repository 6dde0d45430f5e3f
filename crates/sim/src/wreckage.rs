//! What follows a crash.

use duskwing_math::{DVec3, Pose, Vec2};
use duskwing_world::Terrain;
use duskwing_world::model::Catalogue;

use crate::{Effect, EffectKind, GRAVITY, STEP};

/// The radii of the fireball, the crater and the flames, in metres.
const FIREBALL: f32 = 9.0;
const CRATER: f32 = 6.5;
const FLAMES: f32 = 2.4;
/// The centre of mass comes to rest this many metres over the ground.
const RESTING: f64 = 1.0;

/// The flown aircraft once it has crashed. What crashed in the air falls straight down.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Wreckage {
    tick: u64,
    pose: Pose,
    /// How many metres it has to fall.
    drop: f64,
    is_afloat: bool,
}

impl Wreckage {
    pub(crate) fn new(tick: u64, pose: Pose, terrain: &Terrain) -> Self {
        let ground = terrain.surface(pose.position.truncate());
        let drop = (pose.position.z - ground.height - RESTING).max(0.0);
        Self { tick, pose, drop, is_afloat: ground.water }
    }

    /// Where it is at some second of the flight.
    pub(crate) fn position(&self, seconds: f64) -> DVec3 {
        self.pose.position - DVec3::Z * self.fallen(seconds)
    }

    /// On water it leaves only burning fuel.
    pub(crate) fn effects(&self, seconds: f64, catalogue: &Catalogue) -> [Option<Effect>; 4] {
        let (place, since) = (self.pose.position.truncate(), self.since());
        let effect = |kind, size, height: f64, since| {
            Some(Effect { kind, place, height: height as f32, size, since, seed: self.tick as u32 })
        };
        let height = self.drop - self.fallen(seconds);
        let landing = since + (2.0 * self.drop / GRAVITY).sqrt();
        let facing = (self.pose.rotation * DVec3::Y).truncate().as_vec2().normalize_or(Vec2::Y);
        let model = catalogue.find(Catalogue::FLOWN).filter(|_| !self.is_afloat || height > 0.0);
        [
            effect(EffectKind::Explosion, FIREBALL, self.drop + RESTING, since),
            effect(EffectKind::Crater, CRATER, 0.0, landing).filter(|_| !self.is_afloat),
            effect(EffectKind::Fire, FLAMES, 0.0, landing),
            model.and_then(|model| effect(EffectKind::Wreck { model, facing }, 0.0, height, since)),
        ]
    }

    /// From the start of its step, so that every snapshot of a crash has the wreck in it.
    fn since(&self) -> f64 {
        (self.tick - 1) as f64 * STEP
    }

    fn fallen(&self, seconds: f64) -> f64 {
        let falling = (seconds - self.since()).max(0.0);
        (GRAVITY / 2.0 * falling * falling).min(self.drop)
    }
}
