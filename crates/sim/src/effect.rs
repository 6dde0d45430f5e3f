//! Smoke, fire and the like, as records from which any moment can be drawn.

use duskwing_math::{DVec2, Vec2, smoothstep};
use duskwing_world::model::ModelId;

/// Something that is seen, and that touches nothing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Effect {
    /// What it is.
    pub kind: EffectKind,
    /// Metres east and north.
    pub place: DVec2,
    /// Metres over the ground or the water.
    pub height: f32,
    /// The radius of its source in metres: of the fireball, the flames, the chimney or the rotor.
    pub size: f32,
    /// The second of the flight at which it began.
    pub since: f64,
    /// Decides every puff and spark.
    pub seed: u32,
}

/// What an effect is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum EffectKind {
    /// A flash, a fireball and debris, with a ring of dust or a spout of water.
    Explosion,
    /// The flash of a shell, and a spurt of dust or water.
    Strike,
    /// A scorched hole, on land.
    Crater,
    /// Flames under a column of black smoke.
    Fire,
    /// The pale smoke of a chimney.
    Fumes,
    /// What is left of a model.
    Wreck {
        /// What it was.
        model: ModelId,
        /// The unit vector that its front faces.
        facing: Vec2,
    },
    /// The dust or spray under a rotor.
    Wash {
        /// From 0 to 1.
        strength: f32,
    },
}

impl Effect {
    /// One on the ground that began long before the flight.
    pub fn lasting(kind: EffectKind, place: DVec2, size: f32, seed: u32) -> Self {
        Self { kind, place, height: 0.0, size, since: -1_000.0, seed }
    }

    /// The wash of a rotor of some radius, if that is low and slow enough to raise any. `effort` is
    /// 1 in a hover.
    pub fn wash(place: DVec2, radius: f32, height: f32, speed: f32, effort: f32) -> Option<Self> {
        let strength = smoothstep(radius * 3.6, radius * 0.6, height)
            * smoothstep(32.0, 6.0, speed)
            * smoothstep(0.4, 0.9, effort);
        (strength > 0.0).then(|| Self::lasting(EffectKind::Wash { strength }, place, radius, 0))
    }
}
