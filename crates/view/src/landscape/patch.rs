//! One square of land at one level of detail: all that does not depend on the eye.

use std::array;
use std::ops::Range;
use std::sync::OnceLock;

use duskwing_math::{Angle, DVec2, Vec3, dvec2, lerp, vec3};
use duskwing_world::{Area, Cover, Ground, Terrain};

use super::channel::{Channel, Values};
use super::coverings::{self, Coverings};
use super::ground::SHORE_SHARPNESS;
use super::horizon::Floors;
use super::level::{SIDE, Square, VERTICES};
use super::lights::Lights;
use super::structures::{self, Structures};
use super::trees::{self, Wood};
use crate::stage::{Stage, Sun};

/// The skyline is measured toward bearings this many degrees apart, and blended for a sun between
/// them. So the hour can change for a long while at the cost of a multiplication.
const SKYLINE_STEP: f64 = 6.0;
/// Slopes are lit as if they were this much steeper. At true scale, hills look flatter on a screen
/// than they do from a cockpit.
const STEEPENING: f32 = 1.35;
/// How far trees and their shadows reach up and out from the ground that they stand on, in metres.
const TREE_HEIGHT: f32 = 24.0;
const TREE_REACH: f64 = 45.0;

/// What stands and grows on a patch.
pub(super) struct Scenery {
    pub(super) coverings: Coverings,
    pub(super) trees: Wood,
    pub(super) structures: Structures,
    pub(super) lights: Lights,
}

pub(super) struct Patch {
    pub(super) square: Square,
    pub(super) height: Channel,
    /// Steps of the ramp that growth gains from dryness and from an open sky.
    pub(super) tone: Channel,
    /// The coverage of forest, rock, snow and lake, and the range of each.
    pub(super) covers: [(Channel, Range<f32>); 4],
    /// How high it is for the purposes of the coast, and the range of that.
    pub(super) above_sea: Channel,
    pub(super) shores: Range<f32>,
    /// About 1 in full sun.
    pub(super) light: Channel,
    pub(super) heights: Range<f32>,
    pub(super) floors: Floors,
    pub(super) normals: [Vec3; VERTICES],

    /// How far what stands on it reaches above the ground.
    headroom: f32,
    /// The skyline's rise toward the bearings on either side of the sun, by their numbers.
    skylines: Option<(i32, Box<[Values; 2]>)>,
    lit_by: Option<Sun>,
    scenery: OnceLock<Scenery>,
}

impl Patch {
    pub(super) fn new(terrain: &Terrain, square: Square, parent: Option<&Self>) -> Self {
        const APRON: usize = SIDE + 2;

        let spacing = square.cell() as f32;
        let grounds: [Ground; APRON * APRON] = array::from_fn(|i| {
            let ground = terrain
                .ground(square.point((i % APRON) as i32 - 1, (i / APRON) as i32 - 1), spacing);
            if terrain.has_deep_hollow() { with_sea_as_lake(ground) } else { ground }
        });
        let inner = |vertex: usize| (vertex / SIDE + 1) * APRON + vertex % SIDE + 1;
        let normals: [Vec3; VERTICES] = array::from_fn(|vertex| {
            let rise = |step: usize| {
                grounds[inner(vertex) + step].height - grounds[inner(vertex) - step].height
            };
            vec3(-rise(1), -rise(APRON), 2.0 * spacing).normalize()
        });
        let covers: [Cover; VERTICES] = array::from_fn(|vertex| {
            let steepness = normals[vertex].truncate().length() / normals[vertex].z;
            terrain.cover(position(square, vertex), spacing, grounds[inner(vertex)], steepness)
        });
        let tones = array::from_fn(|vertex| {
            let prominence =
                prominence(terrain, position(square, vertex), grounds[inner(vertex)], spacing);
            1.5 * covers[vertex].dryness + 1.5 * normals[vertex].z + 2.2 * prominence
        });

        let heights = array::from_fn(|vertex| grounds[inner(vertex)].height);
        let height = Channel::new(&heights, square, parent.map(|parent| &parent.height));
        let above_sea = array::from_fn(|vertex| grounds[inner(vertex)].above_sea);
        let above_sea = Channel::new(&above_sea, square, parent.map(|parent| &parent.above_sea));
        let covers = array::from_fn(|kind| {
            let own = array::from_fn(|vertex| {
                let Cover { forest, rock, snow, .. } = covers[vertex];
                [forest, rock, snow, grounds[inner(vertex)].lake * SHORE_SHARPNESS][kind]
            });
            let channel = Channel::new(&own, square, parent.map(|parent| &parent.covers[kind].0));
            let range = channel.range();
            (channel, range)
        });
        Self {
            square,
            heights: height.range(),
            shores: above_sea.range(),
            floors: Floors::new(&height),
            above_sea,
            height,
            tone: Channel::new(&tones, square, parent.map(|parent| &parent.tone)),
            covers,
            light: Channel::new(&[0.0; VERTICES], square, None),
            normals,
            headroom: structures::tallest(terrain, square).max(TREE_HEIGHT),
            skylines: None,
            lit_by: None,
            scenery: OnceLock::new(),
        }
    }

    /// The ground that it and its scenery reach over, and the height of their top.
    pub(super) fn extent(&self) -> (Area, f32) {
        (
            self.square.area().grown(TREE_REACH),
            self.heights.end - self.shores.end.min(0.0) + self.headroom,
        )
    }

    /// Whether the camera sees some of this patch.
    pub(super) fn shows(&self, stage: &Stage) -> bool {
        self.sees(stage, self.square.area(), 0.0)
    }

    /// Whether the camera may see some part of this patch at any finer level.
    pub(super) fn may_show(&self, stage: &Stage, part: Area) -> bool {
        self.sees(stage, part, self.square.cell() as f32 * 0.75)
    }

    fn sees(&self, stage: &Stage, area: Area, margin: f32) -> bool {
        let Area { min, max } = area.grown(TREE_REACH);
        let (low, high) = (self.heights.start - margin, self.heights.end + margin + self.headroom);
        let (min, max) =
            (stage.relative(min.extend(low.into())), stage.relative(max.extend(high.into())));
        stage.camera.sees(min.midpoint(max), (max - min) / 2.0)
    }

    /// Brings the light up to date. The parent's must be already.
    pub(super) fn relight(&mut self, stage: &Stage, parent: Option<&Self>) {
        let sun = stage.sun;
        if self.lit_by.replace(sun) == Some(sun) {
            return;
        }
        let mut light = self.normals.map(|normal| sun.skylight_on(normal));
        if sun.strength > 0.0 && self.shores.end > 0.0 {
            let steps = sun.azimuth.degrees() / SKYLINE_STEP;
            let skylines = match self.skylines.take() {
                Some((bearing, skylines)) if bearing == steps as i32 => skylines,
                _ => Box::new(
                    [0.0, 1.0].map(|next| self.skyline(stage.terrain, steps.trunc() + next)),
                ),
            };
            for (vertex, light) in light.iter_mut().enumerate() {
                let skyline = lerp(skylines[0][vertex], skylines[1][vertex], steps.fract() as f32);
                let steepened =
                    (self.normals[vertex] * vec3(STEEPENING, STEEPENING, 1.0)).normalize();
                *light += sun.on(steepened) * sun.exposure(skyline);
            }
            self.skylines = Some((steps as i32, skylines));
        }
        self.light = Channel::new(&light, self.square, parent.map(|parent| &parent.light));
    }

    /// From each vertex, the steepest rise to the land toward a numbered bearing.
    fn skyline(&self, terrain: &Terrain, bearing: f64) -> Values {
        const FARTHEST: f32 = 14_000.0;

        let bearing = Angle::from_degrees(bearing * SKYLINE_STEP);
        let toward = dvec2(bearing.sin(), bearing.cos());
        let spacing = self.square.cell() as f32;
        let mut steepest = [0.0_f32; VERTICES];
        let mut distance = spacing.max(60.0) * 1.5;
        while distance < FARTHEST {
            // The lift keeps the floor of a gully out of the shadow of its own smooth hillside.
            let (offset, lift) = (toward * f64::from(distance), 8.0 + spacing * 0.05);
            for (vertex, steepest) in steepest.iter_mut().enumerate() {
                let land = terrain.rough_height(
                    position(self.square, vertex) + offset,
                    spacing.max(distance * 0.06),
                );
                *steepest = steepest.max((land - self.height.own[vertex] - lift) / distance);
            }
            distance *= 1.3;
        }
        steepest
    }

    /// What is on it, placed when they are first needed.
    pub(super) fn scenery(&self, terrain: &Terrain) -> &Scenery {
        self.scenery.get_or_init(|| {
            let has_fields =
                self.shores.end > 0.0 && self.square.splits_within() < coverings::FIELDS_WITHIN;
            let fields =
                if has_fields { terrain.fields_in(self.square.area()) } else { Vec::new() };
            Scenery {
                coverings: Coverings::new(terrain, self, &fields),
                structures: Structures::new(terrain, self.square, &self.normals),
                lights: Lights::new(terrain, self.square, &self.normals),
                trees: if has_fields {
                    trees::plant(terrain, self.square, &fields, &self.normals)
                } else {
                    Wood::default()
                },
            }
        })
    }
}

/// The sea is drawn through a hole in the land, and a hollow beyond would show through it too. A
/// lake is solid.
fn with_sea_as_lake(ground: Ground) -> Ground {
    let Ground { height, above_sea, lake, .. } = ground;
    Ground {
        height: height - above_sea.min(0.0),
        above_sea: above_sea.max(1.0),
        lake: lake.max(-above_sea),
        ..ground
    }
}

fn position(square: Square, vertex: usize) -> DVec2 {
    square.point((vertex % SIDE) as i32, (vertex / SIDE) as i32)
}

/// From -1 in a hollow, which sees little sky, to 1 on a ridge.
fn prominence(terrain: &Terrain, point: DVec2, ground: Ground, spacing: f32) -> f32 {
    let reach = spacing.max(220.0);
    let around = [DVec2::X, DVec2::NEG_X, DVec2::Y, DVec2::NEG_Y]
        .map(|side| terrain.rough_height(point + side * f64::from(reach), spacing));
    let above = ground.height + ground.relief - around.iter().sum::<f32>() / 4.0;
    (above / (reach * 0.32)).clamp(-1.0, 1.0)
}
