//! What is left of something that was destroyed.

use duskwing_math::{DVec3, Vec2, smoothstep};
use duskwing_world::Terrain;
use duskwing_world::model::{Class, ModelId};

use crate::field::Body;
use crate::{Effect, EffectKind, GRAVITY, STEP};

/// A falling wreck coasts for as far as it would have flown in this many seconds, at the most.
const COASTING: f64 = 6.0;
/// One that falls for more seconds than this explodes again.
const HARD_FALL: f64 = 2.5;
/// A vehicle that was moving veers out of its lane at this many metres a second, for so many seconds.
const VEERING: [f64; 2] = [6.0, 1.0];
/// It burns fully for the first of these seconds, and is out by the second.
const BURNING: [f32; 2] = [240.0, 300.0];

/// A wreck. One that was made in the air falls, and any moment of that follows from its first.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Wreckage {
    model: ModelId,
    facing: Vec2,
    /// Of its lowest point, as it was destroyed.
    origin: DVec3,
    velocity: DVec3,
    since: f64,
    /// How many seconds it falls for.
    fall: f64,
}

impl Wreckage {
    pub(crate) fn new(terrain: &Terrain, body: &Body, seconds: f64) -> Self {
        let model = &terrain.catalogue()[body.model];
        let mut wreckage = Self {
            model: body.model,
            facing: (body.pose.rotation * DVec3::Y).truncate().as_vec2().normalize_or(Vec2::Y),
            origin: body.pose.position + DVec3::Z * f64::from(model.bounds().min.z),
            velocity: body.velocity,
            // From the start of its step, so that every snapshot after the end has the wreck in it.
            since: seconds - STEP,
            fall: 0.0,
        };
        if !model.properties.class.flies()
            && model.properties.class != Class::Ship
            && body.velocity.length() > 0.5
        {
            let aside = -wreckage.facing.perp().as_dvec2().extend(0.0);
            (wreckage.velocity, wreckage.fall) = (body.velocity + aside * VEERING[0], VEERING[1]);
        }
        while model.properties.class.flies() && height(terrain, wreckage.after(wreckage.fall)) > 0.0
        {
            wreckage.fall += 2.0 * STEP;
        }
        wreckage
    }

    /// The second at which it was made.
    pub(crate) fn since(&self) -> f64 {
        self.since
    }

    /// Where it is at some second of the flight.
    pub(crate) fn position(&self, seconds: f64) -> DVec3 {
        self.after((seconds - self.since).clamp(0.0, self.fall))
    }

    /// On water, anything but a ship leaves only burning fuel.
    pub(crate) fn effects(
        &self,
        terrain: &Terrain,
        seconds: f64,
        may_burn: bool,
    ) -> impl Iterator<Item = Effect> + use<> {
        let Self { model, facing, since, .. } = *self;
        let (shape, landing) = (&terrain.catalogue()[model], since + self.fall);
        let fireball = fireball(shape.bounds().radius);
        let effect = |kind, at: DVec3, size, since| {
            let (height, seed) = (height(terrain, at) as f32, self.origin.element_sum().to_bits());
            Effect { kind, place: at.truncate(), height, size, since, seed: seed as u32 }
        };

        let rest = self.after(self.fall);
        let is_afloat = terrain.surface(rest.truncate()).water;
        let is_sunk = is_afloat && seconds >= landing && shape.properties.class != Class::Ship;
        let flames = fireball * 0.27 * smoothstep(BURNING[1], BURNING[0], (seconds - since) as f32);
        let wreck = EffectKind::Wreck { model, facing };
        let first = effect(EffectKind::Explosion, self.origin + DVec3::Z, fireball, since);
        [
            Some(first),
            (self.fall > HARD_FALL).then(|| effect(EffectKind::Explosion, rest, fireball, landing)),
            (!is_afloat).then(|| effect(EffectKind::Crater, rest, fireball * 0.72, landing)),
            (may_burn && flames > 0.0)
                .then(|| effect(EffectKind::Fire, self.position(seconds), flames, since)),
            (!is_sunk).then(|| effect(wreck, self.position(seconds), fireball, since)),
        ]
        .into_iter()
        .flatten()
    }

    fn after(&self, seconds: f64) -> DVec3 {
        let coasted = seconds * COASTING / (COASTING + seconds);
        self.origin + self.velocity * coasted - DVec3::Z * (GRAVITY / 2.0 * seconds * seconds)
    }
}

/// The radius of the fireball of something of this radius.
pub(crate) fn fireball(radius: f32) -> f32 {
    (radius * 0.35 + 5.2).min(22.0)
}

fn height(terrain: &Terrain, point: DVec3) -> f64 {
    (point.z - terrain.surface(point.truncate()).height).max(0.0)
}
