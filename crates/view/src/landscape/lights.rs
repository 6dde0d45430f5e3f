//! The lamps of streets and airfields, the pools that they throw, and their trails on the sea.

use duskwing_math::{Random, Vec2, Vec3, length, lerp, smoothstep, vec2, vec3};
use duskwing_palette::Condition::{Blink, Dark, SeenFrom, Within};
use duskwing_palette::{Circumstances, ColourChoice, Period, SurfaceColour, Vision};
use duskwing_raster::{DrawList, Vertex};
use duskwing_world::model::ModelId;
use duskwing_world::{Light, Purpose, Terrain};

use super::lattice::{Lattice, Pin};
use super::level::{Square, VERTICES};
use super::structures::{self, sunlight, turned_to};
use crate::models::Figure;
use crate::models::lamps::Glow;
use crate::stage::Stage;
use crate::textures::{POOL_CENTRE, POOL_RADIUS};

/// Every lamp is drawn within the first distance, and none past the second.
const ALL_WITHIN: f32 = 7_000.0;
const NONE_BEYOND: f32 = 26_000.0;
const POLES_WITHIN: f32 = 450.0;
/// A pool is drawn out to this many times its radius.
const POOLS_WITHIN: f32 = 190.0;
/// Lamps that are no higher than this above the sea may be mirrored in it.
const WATERFRONT: f32 = 14.0;

struct Lit {
    pin: Pin,
    light: Light,
    /// The ground's rise for each metre east and north.
    slope: Vec2,
    range: f32,
    /// From 0 to 1. It decides a street lamp's brightness, and when in the dusk it comes on.
    luck: f32,
}

/// The lights of one patch, those that can be seen from farthest first.
#[derive(Default)]
pub(super) struct Lights {
    all: Vec<Lit>,
    pole: Option<ModelId>,
}

/// The lists that only lights are drawn into.
pub(super) struct Lists<'a, 'b> {
    pub(super) standing: &'a mut structures::Lists<'b>,
    pub(super) pools: &'a mut DrawList,
    pub(super) trails: &'a mut DrawList,
}

impl Lights {
    pub(super) fn new(terrain: &Terrain, square: Square, normals: &[Vec3; VERTICES]) -> Self {
        if square.splits_within() > NONE_BEYOND {
            return Self::default();
        }
        let place = |&light: &Light| {
            let point = light.position.truncate().as_dvec2();
            let mut random = Random::for_cell(1, point.as_ivec2());
            let range = (ALL_WITHIN / random.unit()).min(NONE_BEYOND * random.between(0.7, 1.0));
            (range > square.splits_within() && square.area().contains(point)).then(|| {
                let pin = Pin::new(square, point);
                let normal = normals[usize::from(pin.vertices[0])];
                Lit { pin, light, slope: -normal.truncate() / normal.z, range, luck: random.unit() }
            })
        };
        let mut all: Vec<Lit> =
            terrain.geography().lights.within(square.area()).filter_map(place).collect();
        all.sort_by(|a, b| b.range.total_cmp(&a.range));
        Self { all, pole: terrain.catalogue().find("street-lamp") }
    }

    /// None is nearer than `reach`.
    pub(super) fn draw(&self, stage: &Stage, reach: f32, lattice: &Lattice, lists: &mut Lists) {
        /// Nothing but an airfield's guiding lights shows by day, and they not from farther.
        const BY_DAY: f32 = 5_000.0;

        if stage.studio.lighting.period == Period::Day && reach > BY_DAY {
            return;
        }
        let sun = stage.sky.sun.elevation.degrees() as f32;
        for lit in self.all.iter().take_while(|lit| lit.range > reach) {
            let is_lamppost = lit.light.purpose == Purpose::Street;
            let is_on = sun < 1.5 - 4.0 * lit.luck && stage.studio.vision != Vision::Thermal;
            if is_lamppost && !is_on && reach > POLES_WITHIN {
                continue;
            }
            let foot = lattice.locate(&lit.pin);
            let sight = Sight {
                stage,
                lit,
                foot,
                distance: length(foot),
                haze: lit.pin.sample(&lattice.haze),
            };
            match lit.light.purpose {
                _ if sight.distance > lit.range => {}
                Purpose::Street | Purpose::Flood if is_on => {
                    sight.shine(smoothstep(-2.0, -8.0, sun), lists);
                }
                _ => sight.signal(lists.standing.lamps),
            }
            if let Some(pole) = self.pole.filter(|_| is_lamppost && sight.distance < POLES_WITHIN) {
                let figure = Figure {
                    scale: smoothstep(POLES_WITHIN, POLES_WITHIN * 0.7, sight.distance),
                    sunlight: sunlight(stage, lit.pin.sample(&lattice.light)),
                    ..Figure::new(
                        &stage.terrain.catalogue()[pole],
                        foot,
                        turned_to(lit.light.facing),
                    )
                };
                figure.draw_body(&stage.studio, lists.standing.bodies);
            }
        }
    }
}

/// A light as the eye sees it now.
struct Sight<'a> {
    stage: &'a Stage<'a>,
    lit: &'a Lit,
    /// Relative to the eye.
    foot: Vec3,
    distance: f32,
    haze: f32,
}

impl Sight<'_> {
    /// A light that is there to be seen.
    fn signal(&self, list: &mut DrawList) {
        let Light { position, facing, purpose } = self.lit.light;
        let position = self.foot + Vec3::Z * position.z;
        let eye = vec2(facing.perp_dot(position.truncate()), -facing.dot(position.truncate()))
            .extend(-position.z);
        let now = Circumstances {
            period: self.stage.studio.lighting.period,
            seconds: self.stage.seconds,
            eye,
        };
        let Some(colour) = colour(purpose, &now) else { return };
        // Glare makes a bright lamp look much the same size from any distance.

        let power = match purpose {
            Purpose::Taxiway | Purpose::Pad | Purpose::Centreline => 0.6,
            Purpose::Slope { .. } | Purpose::Chaser { .. } => 1.5,
            _ => 1.0,
        };
        let width = power * (0.3 + (self.distance * 0.002).min(1.7));
        Glow { colour, position, width, halo: power * power * 1.1, haze: self.haze }
            .draw(&self.stage.studio, list);
    }

    /// A light that is there to see by. `darkness` runs from 0 at sunset to 1.
    fn shine(&self, darkness: f32, lists: &mut Lists) {
        let (stage, Light { position, facing, purpose }) = (self.stage, self.lit.light);
        let (radius, throw, brightness) = if purpose == Purpose::Flood {
            (36.0, 30.0, 1.0)
        } else {
            (12.5, 3.0, 0.25 * self.lit.luck)
        };
        self.pool(facing * throw, radius, brightness, darkness, lists.pools);
        if purpose == Purpose::Flood {
            return;
        }

        // From afar it is lifted over the roofs, and stands for the glow of its whole street.
        let lift = 7.0 * smoothstep(POLES_WITHIN, 1_500.0, self.distance);
        let head = self.foot + (facing * 1.7).extend(position.z + lift);
        if self.distance < 160.0 {
            let glow = Glow {
                colour: SurfaceColour::LIT_YELLOW,
                position: head,
                width: 0.4,
                halo: 0.9,
                haze: self.haze,
            };
            return glow.draw(&stage.studio, lists.standing.lamps);
        }
        let dimming = self.haze * 0.14
            + smoothstep(self.lit.range * 0.7, self.lit.range, self.distance) * 2.5;
        let shade = (6.0 + 3.2 * self.lit.luck - dimming).max(4.5 - 3.0 * darkness);
        let pixels = (stage.camera.focal_length() * 0.8 / self.distance)
            .clamp(1.0, stage.camera.focal_length() / 700.0 + 1.0);
        if self.haze < 13.5 {
            lists.standing.lamps.dot(
                stage.paints.lamplight,
                &stage.camera,
                Vertex::new(head, shade),
                pixels.floor(),
            );
        }

        let altitude = self.foot.z + stage.eye.z as f32;
        if (0.0..WATERFRONT).contains(&altitude) && self.lit.luck > 0.5 && darkness > 0.0 {
            let ends = [(altitude, 1.0), (altitude * 2.0 + 16.0 + self.distance * 0.008, 0.15)]
                .map(|(depth, coverage)| Vertex {
                    coverage: coverage * darkness,
                    ..Vertex::new(
                        head.with_z(self.foot.z - depth),
                        shade.min(6.0) * lerp(0.5, 1.0, coverage),
                    )
                });
            lists.trails.line(stage.paints.lamplight_on_water, &stage.camera, ends, 1.0);
        }
    }

    fn pool(&self, offset: Vec2, radius: f32, brightness: f32, darkness: f32, list: &mut DrawList) {
        let range = radius * POOLS_WITHIN;
        let strength = darkness * smoothstep(range, range * 0.45, self.distance);
        if strength == 0.0 {
            return;
        }
        let corner = |place: Vec2| {
            let offset = offset + place * radius;
            Vertex {
                uv: POOL_CENTRE + place * POOL_RADIUS,
                coverage: lerp(-0.9, 0.0, strength),
                grain: 1.25 + 0.45 * brightness,
                ..Vertex::new(self.foot + offset.extend(offset.dot(self.lit.slope) + 0.3), 1.0)
            }
        };
        let square = [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(1.0, 1.0), vec2(-1.0, 1.0)];
        list.quad(self.stage.paints.pool, square.map(corner));
    }
}

/// The colour of an airfield's light, if it shows.
fn colour(purpose: Purpose, now: &Circumstances) -> Option<SurfaceColour> {
    const AHEAD: duskwing_palette::Condition = SeenFrom(Vec3::Y);

    let when = |conditions: &[_], colour| ColourChoice(&[(conditions, colour)]).choose(now);
    match purpose {
        Purpose::Street | Purpose::Flood => None,
        Purpose::Centreline => when(&[Dark], SurfaceColour::LIT_WHITE),
        Purpose::RunwayEdge => when(&[Dark], SurfaceColour::LIT_YELLOW),
        Purpose::Threshold => {
            when(&[Dark, AHEAD], SurfaceColour::LIT_GREEN).or(when(&[Dark], SurfaceColour::LIT_RED))
        }
        Purpose::Approach => when(&[Dark, AHEAD], SurfaceColour::LIT_ORANGE),
        Purpose::Chaser { turn } => {
            let flash = Blink { every: 1.0, lasting: 0.07, from: f64::from(turn) * 0.04 };
            when(&[Dark, AHEAD, flash], SurfaceColour::LIT_WHITE)
        }
        Purpose::Slope { rise } => {
            let (above, near) = (SeenFrom(vec3(0.0, -rise, 1.0)), Within(5_000.0));
            let colours = [
                (&[AHEAD, near, above][..], SurfaceColour::LIT_WHITE),
                (&[AHEAD, near], SurfaceColour::LIT_RED),
            ];
            ColourChoice(&colours).choose(now)
        }
        Purpose::Taxiway => when(&[Dark, Within(2_600.0)], SurfaceColour::LIT_BLUE),
        Purpose::Pad => when(&[Dark], SurfaceColour::LIT_GREEN),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_approach_at_three_degrees_shows_two_white_and_two_red() {
        let whites = |height: f32| {
            let now = Circumstances {
                period: Period::Day,
                seconds: 0.0,
                eye: vec3(20.0, 1_000.0, height),
            };
            let colours =
                Purpose::SLOPES.map(|rise| colour(Purpose::Slope { rise }, &now).unwrap());
            colours.iter().filter(|&&colour| colour == SurfaceColour::LIT_WHITE).count()
        };
        assert_eq!([35.0, 52.4, 70.0].map(whites), [0, 2, 4]);
    }

    #[test]
    fn a_threshold_is_green_to_those_who_land_over_it_and_dark_by_day() {
        let seen = |period, y| {
            colour(
                Purpose::Threshold,
                &Circumstances { period, seconds: 0.0, eye: vec3(0.0, y, 30.0) },
            )
        };
        assert_eq!(seen(Period::Night, 500.0), Some(SurfaceColour::LIT_GREEN));
        assert_eq!(seen(Period::Night, -500.0), Some(SurfaceColour::LIT_RED));
        assert_eq!(seen(Period::Day, 500.0), None);
    }
}
