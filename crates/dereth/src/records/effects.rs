//! Particle emitters, and the scripts that start them.

use serde::Serialize;

use super::cursor::{Cursor, Parsed, Take, stored_in_order};
use super::{Frame, Id};

stored_in_order! {
    /// A source of particles.
    pub struct Emitter {
        /// Nothing reads this.
        pub unused: u32,
        /// 1 emits as time passes, and 2 as it is carried along.
        pub kind: u32,
        /// How its particles move, from 1 to 12.
        pub motion: u32,
        /// What a software renderer once drew.
        pub software_mesh: Id,
        /// The [`GfxObj`](super::GfxObj) that a particle looks like.
        pub mesh: Id,
        /// The seconds or metres from one particle to the next.
        pub birthrate: f64,
        /// How many can live at once.
        pub max_particles: u32,
        /// How many it starts with.
        pub initial_particles: u32,
        /// How many it makes before it stops, unless this is zero.
        pub total_particles: u32,
        /// How long it runs, unless this is zero.
        pub total_seconds: f64,
        /// A particle's seconds.
        pub lifespan: f64,
        /// How much more or less those can be.
        pub lifespan_spread: f64,
        /// How far from it a particle starts, at right angles to this vector.
        pub offset: Scatter,
        /// Mostly a velocity.
        pub a: Scatter,
        /// Mostly an acceleration.
        pub b: Scatter,
        /// Mostly a spin.
        pub c: Scatter,
        /// A particle's size at birth and at death, and how much more or less each can be.
        pub scale: [f32; 3],
        /// The same for its translucency.
        pub translucency: [f32; 3],
        /// Unless this is zero, its particles are carried along with it.
        pub is_parent_local: u32,
    }

    /// A vector, and what each particle may multiply it by.
    pub struct Scatter {
        /// The vector.
        pub vector: [f32; 3],
        /// The least and the most.
        pub range: [f32; 2],
    }

    /// Things that happen to a model.
    pub struct Script {
        /// In no special order.
        pub cues: Vec<Cue>,
    }

    /// One of those, and when.
    pub struct Cue {
        /// From the script's start.
        pub seconds: f64,
        /// What happens.
        pub hook: Hook,
    }
}

/// Something that a script does.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Hook {
    /// Starts an emitter.
    Emit {
        /// Which.
        emitter: Id,
        /// The part that it sits on; one that the model lacks means the model itself.
        part: u32,
        /// Where on that.
        offset: Frame,
        /// What other hooks know it by, unless this is zero.
        handle: u32,
        /// Whether it gives way to one that has the handle already, instead of replacing that.
        is_blocking: bool,
    },
    /// Removes an emitter and its particles, by its handle.
    Destroy(u32),
    /// Has an emitter make no more.
    Stop(u32),
    /// Starts another script, or the same again.
    Call {
        /// Which.
        script: Id,
        /// It waits for up to so many seconds.
        pause: f32,
    },
    /// A sound or anything else that no sky shows, by its number.
    Other(u32),
}

impl Default for Hook {
    fn default() -> Self {
        Self::Other(0)
    }
}

impl Take for Hook {
    fn take(cursor: &mut Cursor) -> Parsed<Self> {
        let (kind, _direction): (u32, u32) = (cursor.take()?, cursor.take()?);
        let bytes = match kind {
            13 | 26 => {
                let (emitter, part, offset, handle) =
                    (cursor.take()?, cursor.take()?, cursor.take()?, cursor.take()?);
                return Ok(Self::Emit { emitter, part, offset, handle, is_blocking: kind == 26 });
            }
            14 => return cursor.take().map(Self::Destroy),
            15 => return cursor.take().map(Self::Stop),
            19 => return Ok(Self::Call { script: cursor.take()?, pause: cursor.take()? }),
            // A part, and a mesh's number in one word or two.
            5 => cursor
                .skip(2)
                .and_then(|()| cursor.take())
                .map(|first: u16| 2 * usize::from(first >> 15))?,
            4 | 17 => 0,
            1 | 2 | 6 | 16 | 18 | 25 => 4,
            12 | 23 => 8,
            8 | 10 | 20 | 22 | 24 => 12,
            7 | 9 | 11 | 21 => 16,
            3 => 28,
            _ => return Err(format!("has a hook of the unknown type {kind}")),
        };
        cursor.skip(bytes).map(|()| Self::Other(kind))
    }
}
