//! Something that travels, at one moment.

use std::sync::Arc;

use duskwing_math::{DVec2, Mat3, Pose, Quat, Vec2, Vec3, noise, vec2, vec3};
use duskwing_world::model::{Class, ModelId};
use duskwing_world::{Area, Bridge, Terrain};

use crate::{Element, GRAVITY, Motion, Route, Thing};

/// A helicopter's nose dips by this many radians for each metre a second.
const DIP: f32 = 0.0028;
/// No bridge reaches farther than this from its first end.
const LONGEST_BRIDGE: f64 = 400.0;

/// A vehicle, a ship or an aircraft, at one moment of its route.
#[derive(Clone, Copy, Debug)]
pub struct Actor<'a> {
    /// Which it is.
    pub id: Thing,
    /// What it is.
    pub model: ModelId,
    /// Random bits that tell it from others, and that it keeps for good.
    pub variant: u32,
    /// Where it goes.
    pub route: &'a Arc<Route>,
    /// How many of the route's seconds it has behind it.
    pub progress: f64,
    /// How many of them it now covers in a second: 1 unless it is held up.
    pub pace: f32,
    /// Where it is, and how it moves.
    pub motion: Motion,
}

impl<'a> Actor<'a> {
    pub(crate) fn new(
        id: Thing,
        model: ModelId,
        variant: u32,
        route: &'a Arc<Route>,
        progress: f64,
        pace: f32,
    ) -> Self {
        let motion = route.at(progress);
        let (velocity, acceleration) = (motion.velocity * pace, motion.acceleration * pace * pace);
        Self {
            id,
            model,
            variant,
            route,
            progress,
            pace,
            motion: Motion { velocity, acceleration, ..motion },
        }
    }

    /// Its place on the map.
    pub fn place(&self) -> DVec2 {
        self.motion.position.truncate()
    }

    /// Where it was so many seconds ago, if it has kept its pace.
    pub fn earlier(&self, seconds: f32) -> Motion {
        self.route.at(self.progress - f64::from(seconds * self.pace))
    }

    /// Where its origin is, and how it is turned. A vehicle stands on the true ground.
    pub fn pose(&self, terrain: &Terrain) -> Pose {
        let Motion { position, velocity, acceleration, facing } = self.motion;
        let model = &terrain.catalogue()[self.model];
        let lift = acceleration + Vec3::Z * GRAVITY as f32;
        let rotation = match self.route.element() {
            Element::Land => {
                return self.pose_on(terrain, |point| match Deck::at(terrain, point) {
                    Some(deck) => deck.height,
                    None => terrain.surface(point).height,
                });
            }
            Element::Water => {
                // Small craft are tossed more, and more quickly, than large ones.
                let length = model.bounds().footprint().y;
                let time = (self.progress / f64::from(length).sqrt() * 2.0) as f32;
                let swell = [0.0, 7.5].map(|row| noise::smooth(self.variant, vec2(time, row)));
                standing(Vec3::Z + (Vec2::from(swell) / (length + 6.0)).extend(0.0), facing)
            }
            Element::Air if model.properties.class == Class::Helicopter => {
                standing(lift + velocity.with_z(0.0) * DIP * GRAVITY as f32, facing)
            }
            Element::Air => {
                let forward = velocity.normalize_or(facing.extend(0.0));
                let right = forward.cross(lift).normalize_or(Vec3::X);
                Quat::from_mat3(&Mat3::from_cols(right, forward, right.cross(forward)))
            }
        };
        Pose { position, rotation: rotation.as_dquat() }
    }

    /// The pose of a vehicle whose wheels rest on ground of some height.
    pub fn pose_on(&self, terrain: &Terrain, height: impl Fn(DVec2) -> f64) -> Pose {
        let (bounds, forward) = (terrain.catalogue()[self.model].bounds(), self.motion.facing);
        if terrain.catalogue()[self.model].properties.class == Class::Structure {
            let position = self.place().extend(height(self.place()) - f64::from(bounds.min.z));
            return Pose { position, rotation: standing(Vec3::Z, forward).as_dquat() };
        }
        let half = (bounds.footprint() * vec2(0.45, 0.35)).max(Vec2::splat(0.1));
        let [front, left, right] =
            [vec2(half.y, 0.0), vec2(-half.y, half.x), -vec2(half.y, half.x)]
                .map(|wheel| height(self.place() + forward.rotate(wheel).as_dvec2()));
        let rear = left.midpoint(right);
        let slope = vec2((front - rear) as f32 / half.y, (left - right) as f32 / half.x) / 2.0;
        let rotation = standing((-forward.rotate(slope)).extend(1.0), forward);
        let origin = self.place().extend(front.midpoint(rear) - f64::from(bounds.min.z));
        Pose { position: origin, rotation: rotation.as_dquat() }
    }
}

/// The rotation that leans a body's z axis to `up`, and keeps its heading.
pub fn standing(up: Vec3, facing: Vec2) -> Quat {
    let up = up.normalize_or(Vec3::Z);
    let forward = up.cross(vec3(facing.y, -facing.x, 0.0)).normalize_or(Vec3::Y);
    Quat::from_mat3(&Mat3::from_cols(forward.cross(up), forward, up))
}

/// A place on a bridge.
#[derive(Clone, Copy, Debug)]
pub struct Deck<'a> {
    /// The bridge.
    pub bridge: &'a Bridge,
    /// From 0 at its first end to 1 at the other.
    pub share: f32,
    /// Metres above sea level.
    pub height: f64,
}

impl<'a> Deck<'a> {
    /// The deck over a point, if there is one.
    pub fn at(terrain: &'a Terrain, point: DVec2) -> Option<Self> {
        let near = Area::around(point, LONGEST_BRIDGE);
        let places = terrain.geography().bridges.within(near).flat_map(|bridge| {
            let spans = bridge.deck.len() - 1;
            bridge.deck.windows(2).enumerate().filter_map(move |(span, ends)| {
                let along = (ends[1] - ends[0]).truncate();
                let offset = point.as_vec2() - ends[0].truncate();
                let within = (offset.dot(along) / along.length_squared()).clamp(0.0, 1.0);
                let share = (span as f32 + within) / spans as f32;
                let (aside, height) =
                    (offset.distance(along * within), ends[0].lerp(ends[1], within).z);
                (aside < bridge.half_width * 1.2 && 0.0 < share && share < 1.0)
                    .then_some((aside, Self { bridge, share, height: height.into() }))
            })
        });
        places.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, deck)| deck)
    }
}
