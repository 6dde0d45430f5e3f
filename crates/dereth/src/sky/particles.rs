//! Particles, each worked out from its number alone.

use std::f32::consts::TAU;

use duskwing_math::{Mat3, Mat4, Quat, Random, Vec2, Vec3, ivec2, lerp, vec2, vec3};
use libm::{atan2f, cosf, sinf};

use super::material::Material;
use super::timeline::Emission;
use crate::records::{Emitter, GfxObj, Scatter};

/// The seconds of one of the game's updates, in each of which an emitter makes at most one particle.
pub(super) const UPDATE: f64 = 1.0 / 60.0;
/// The most in one sky at once.
pub(super) const MOST_PARTICLES: usize = 4_096;
const BY_TIME: u32 = 1;
/// The degrade modes that face the viewer, and that turn about x, y or z to do so.
const POINT_SPRITE: u32 = 2;
const ABOUT_AXES: [u32; 3] = [3, 4, 5];
const POINT_SPRITE_SCALE: f32 = 0.9;
/// A mesh that is thinner than this is taken to be a metre across.
const LEAST_EXTENT: f32 = 0.001;

pub(super) struct Fountain {
    pub(super) emitter: Emitter,
    pub(super) sprite: Sprite,
}

/// A rectangle in x and z, which faces -y.
pub(super) struct Sprite {
    pub(super) material: Material,
    centre: Vec3,
    size: Vec2,
    mode: Option<u32>,
}

pub(super) struct Particle<'a> {
    pub(super) sprite: &'a Sprite,
    pub(super) position: Vec3,
    rotation: Quat,
    scale: f32,
    pub(super) translucency: f32,
}

impl Sprite {
    pub(super) fn new(mesh: &GfxObj, mode: Option<u32>, material: Material) -> Self {
        let positions = mesh.vertices.iter().map(|vertex| Vec3::from(vertex.position));
        let [least, most] =
            [Vec3::min, Vec3::max].map(|pick| positions.clone().reduce(pick).unwrap_or_default());
        let size = vec2(most.x - least.x, most.z - least.z)
            .map(|extent| if extent < LEAST_EXTENT { 1.0 } else { extent });
        let scale = if mode == Some(POINT_SPRITE) { POINT_SPRITE_SCALE } else { 1.0 };
        Self { material, centre: least.midpoint(most) * scale, size: size * scale, mode }
    }
}

impl Particle<'_> {
    /// Its corners with their places in the texture, and its normal.
    pub(super) fn quad(&self) -> ([(Vec3, Vec2); 4], Vec3) {
        let (sprite, away) = (self.sprite, self.position.normalize_or(Vec3::Y));
        let rotation = if sprite.mode == Some(POINT_SPRITE) {
            let right = away.cross(Vec3::Z).normalize_or(Vec3::X);
            Quat::from_mat3(&Mat3::from_cols(right, away, right.cross(away)))
        } else if let Some(axis) = ABOUT_AXES.iter().position(|&mode| sprite.mode == Some(mode)) {
            let (axis, away) = (Vec3::AXES[axis], self.rotation.inverse() * away);
            self.rotation
                * Quat::from_axis_angle(axis, atan2f(Vec3::Y.cross(away).dot(axis), away.y))
        } else {
            self.rotation
        };
        let corner = |uv: Vec2| {
            let Vec2 { x, y } = (uv - 0.5) * sprite.size;
            (self.position + rotation * (sprite.centre + vec3(x, 0.0, -y)) * self.scale, uv)
        };
        ([Vec2::ZERO, Vec2::Y, Vec2::ONE, Vec2::X].map(corner), rotation * Vec3::NEG_Y)
    }
}

impl Fountain {
    pub(super) fn longest_life(&self) -> f64 {
        (self.emitter.lifespan + self.emitter.lifespan_spread.abs()).max(0.0)
    }

    /// The seconds until its last particle is gone, which may be for ever.
    pub(super) fn duration(&self) -> f64 {
        let by_count =
            self.total().map_or(f64::INFINITY, |total| self.birth(total.saturating_sub(1)));
        by_count.min(self.last_birth()) + self.longest_life()
    }

    fn places(&self) -> u64 {
        u64::from(self.emitter.max_particles).min(MOST_PARTICLES as u64)
    }

    fn initial(&self) -> u64 {
        u64::from(self.emitter.initial_particles).min(self.places())
    }

    /// A sky is never carried anywhere, so an emitter that goes by distance makes only its first.
    fn total(&self) -> Option<u64> {
        let emits = self.emitter.kind == BY_TIME && self.places() > 0;
        if emits {
            Some(self.emitter.total_particles.into()).filter(|&total| total > 0)
        } else {
            Some(self.initial())
        }
    }

    fn last_birth(&self) -> f64 {
        if self.emitter.total_seconds > 0.0 { self.emitter.total_seconds } else { f64::INFINITY }
    }

    /// When the particle of a number is born. Each waits its turn after the one before, and then for a
    /// place. A place is taken for the longest life, which lets this be a formula.
    fn birth(&self, number: u64) -> f64 {
        let (gap, places, life) =
            (self.emitter.birthrate.max(UPDATE), self.places().max(1), self.longest_life());
        let in_turn = (number + 1).saturating_sub(self.initial()) as f64 * gap;
        let Some(rounds) = (number / places).checked_sub(1) else { return in_turn };
        in_turn.max(
            life + rounds as f64 * life.max(places as f64 * gap) + (number % places) as f64 * gap,
        )
    }

    /// How many have been born after so many seconds.
    fn born(&self, seconds: f64) -> u64 {
        let (mut least, mut most) = (0, self.total().unwrap_or(u32::MAX.into()));
        while least < most {
            let middle = least.midpoint(most);
            (least, most) =
                if self.birth(middle) <= seconds { (middle + 1, most) } else { (least, middle) };
        }
        least
    }
}

impl Emission {
    /// Those that are alive at a time on its clock, in a model that is placed so.
    pub(super) fn particles(&self, now: f64, model: Mat4) -> impl Iterator<Item = Particle<'_>> {
        let (fountain, parent) = (&*self.fountain, model * self.placement);
        let born = fountain.born((now.min(self.stop) - self.start).min(fountain.last_birth()));
        (born.saturating_sub(fountain.places())..born).filter_map(move |number| {
            let mut random = Random::for_cell(self.seed, ivec2(number as i32, 0));
            particle(fountain, parent, now - self.start - fountain.birth(number), &mut random)
        })
    }
}

fn particle<'a>(
    fountain: &'a Fountain,
    parent: Mat4,
    age: f64,
    random: &mut Random,
) -> Option<Particle<'a>> {
    let emitter = &fountain.emitter;
    let life = emitter.lifespan + emitter.lifespan_spread * f64::from(random.between(-1.0, 1.0));
    let share = (age < life).then_some((age / life) as f32)?;
    let mut through_life = |[first, last, spread]: [f32; 3], least: f32, most: f32| {
        let [first, last] = [first, last]
            .map(|value| (value + spread * random.between(-1.0, 1.0)).clamp(least, most));
        lerp(first, last, share)
    };
    let (scale, translucency) =
        (through_life(emitter.scale, 0.1, 10.0), through_life(emitter.translucency, 0.0, 1.0));
    let turn = Quat::from_mat4(&parent);
    let (travel, spin) = travel_and_spin(emitter, turn, age as f32, random);
    let position = parent.w_axis.truncate() + travel;
    Some(Particle {
        sprite: &fountain.sprite,
        position,
        rotation: Quat::from_scaled_axis(spin) * turn,
        scale,
        translucency,
    })
}

/// From the emitter, after so many seconds. Each motion has some of its vectors turn with the model.
fn travel_and_spin(
    emitter: &Emitter,
    turn: Quat,
    seconds: f32,
    random: &mut Random,
) -> (Vec3, Vec3) {
    let sideways = direction(random);
    let sideways = (sideways
        - sideways.project_onto_normalized(Vec3::from(emitter.offset.vector).normalize_or_zero()))
    .normalize_or_zero();
    let mut share = |scatter: &Scatter| random.between(scatter.range[0], scatter.range[1]);
    let offset = turn * sideways * share(&emitter.offset);
    let [a, b, c] = [&emitter.a, &emitter.b, &emitter.c]
        .map(|scatter| Vec3::from(scatter.vector) * share(scatter));

    let thrown = |a: Vec3, b: Vec3| offset + a * seconds + b * (seconds * seconds / 2.0);
    let fall = b * seconds * seconds;
    let travel = match emitter.motion {
        2 => thrown(turn * a, Vec3::ZERO),
        12 => thrown(a, Vec3::ZERO),
        3 | 4 => thrown(turn * a, b),
        8 | 9 => thrown(turn * a, turn * b),
        10 | 11 => thrown(a, b),
        5 => {
            thrown(turn * a, Vec3::ZERO)
                + c * vec3(cosf(b.x * seconds), sinf(b.y * seconds), cosf(b.z * seconds))
        }
        6 => {
            offset
                + ((direction(random) * c).normalize_or_zero() * a.x + Vec3::Z * a.z) * seconds
                + fall
        }
        7 => offset * c * (1.0 + cosf(a.x * seconds)) + fall,
        _ => offset,
    };
    let spin = match emitter.motion {
        4 | 11 => c,
        9 => turn * c,
        _ => Vec3::ZERO,
    };
    (travel, spin * seconds)
}

/// Any direction is as likely as any other.
fn direction(random: &mut Random) -> Vec3 {
    let (height, around) = (random.between(-1.0, 1.0), random.unit() * TAU);
    (vec2(cosf(around), sinf(around)) * (1.0 - height * height).sqrt()).extend(height)
}
