//! All that moves, and all that smokes, around the eye.

mod craft;
mod trails;
mod vehicle;

use duskwing_math::{DVec2, Pose, Vec2, Vec3, length, smoothstep, vec3};
use duskwing_palette::Period;
use duskwing_sim::{Actor, Effect, Element, standing};
use duskwing_world::Area;
use duskwing_world::model::{Model, ModelId};

use crate::effects::{self, Canvas, Site};
use crate::models::{Figure, GroundPlane, State};
use crate::stage::Stage;

/// A body is drawn out to this many times its radius, and none past `FARTHEST` metres.
const RANGE_PER_METRE: f32 = 1_200.0;
const FARTHEST: f32 = 16_000.0;
/// By day, nothing on a road shows from farther.
const ROADS_BY_DAY: f32 = 5_000.0;
/// What is this many metres out of view may still trail into it.
const TRAILING: f32 = 500.0;

/// Records the actors under orders, and the life of the land if it has any.
pub(crate) fn draw(canvas: &mut Canvas) {
    let stage = canvas.stage;
    let is_day = stage.studio.lighting.period == Period::Day;
    let on_roads = if is_day { ROADS_BY_DAY * stage.closeness } else { vehicle::LAMPS_WITHIN };
    let (in_range, roads) = (in_view(stage, FARTHEST), in_view(stage, on_roads.min(FARTHEST)));
    stage
        .population
        .whole(in_range, roads, stage.seconds)
        .for_each(|actor| draw_actor(canvas, &actor));
    if let Some(life) = &stage.population.life {
        life.effects(in_view(stage, effects::RANGE)).for_each(|effect| canvas.draw_effect(effect));
    }
}

fn draw_actor(canvas: &mut Canvas, actor: &Actor) {
    // Until it is stood on the ground, a vehicle's height is rough.
    let (position, element) = (canvas.stage.relative(actor.motion.position), actor.route.element());
    let reach = if element == Element::Land { 150.0 } else { TRAILING };
    if canvas.stage.camera.sees(position, Vec3::splat(reach)) {
        match element {
            Element::Land => vehicle::draw(canvas, actor, length(position)),
            Element::Water => craft::draw_ship(canvas, actor),
            Element::Air => craft::draw_aircraft(canvas, actor),
        }
    }
}

/// The ground under all that the camera sees within some distance.
fn in_view(stage: &Stage, range: f32) -> Area {
    let (camera, eye) = (&stage.camera, stage.eye.truncate());
    let [across, up] = [camera.size().width(), camera.size().height()]
        .map(|pixels| pixels as f32 / 2.0 / camera.focal_length());
    let corners = [(-1.0, -1.0), (-1.0, 1.0), (1.0, -1.0), (1.0, 1.0)]
        .map(|(x, z)| (camera.axes() * vec3(x * across, 1.0, z * up)).truncate());
    let reached = corners.map(|corner| corner.clamp(Vec2::NEG_ONE, Vec2::ONE) * range);
    Area::spanning(reached.into_iter().chain([Vec2::ZERO]).map(|offset| eye + offset.as_dvec2()))
        .grown(TRAILING.into())
}

/// The metres within which a model's body is drawn.
fn range(stage: &Stage, model: &Model) -> f32 {
    (model.bounds().radius * RANGE_PER_METRE * stage.closeness).min(FARTHEST)
}

/// A running model, which shrinks to nothing at the end of its range.
fn figure<'a>(
    stage: &Stage<'a>,
    model: ModelId,
    variant: u32,
    pose: Pose,
    sunlight: f32,
) -> Figure<'a> {
    let (model, position) = (&stage.terrain.catalogue()[model], stage.relative(pose.position));
    Figure {
        scale: smoothstep(range(stage, model), range(stage, model) * 0.8, length(position)),
        variant,
        sunlight,
        haze: stage.air.haze(position),
        state: State::Running,
        ..Figure::new(model, position, pose.rotation.as_quat())
    }
}

impl Canvas<'_> {
    fn draw_body(&mut self, figure: &Figure) {
        let extent = Vec3::splat(figure.model.bounds().radius);
        if figure.scale > 0.01 && self.stage.camera.sees(figure.position, extent) {
            figure.draw_body(&self.stage.studio, self.lists.bodies);
        }
    }

    fn draw_shadow(&mut self, figure: &Figure, ground: &GroundPlane) {
        let list = if ground.is_water { &mut *self.lists.on_sea } else { &mut *self.lists.shadows };
        figure.draw_shadow(&self.stage.studio, ground, list);
    }

    pub(crate) fn draw_wreck(
        &mut self,
        model: ModelId,
        facing: Vec2,
        effect: &Effect,
        site: &Site,
    ) {
        let rise = |toward: DVec2| {
            let [ahead, behind] =
                [toward, -toward].map(|step| self.footing.under(site.place + step * 2.0));
            (ahead.position.z - behind.position.z) / 4.0
        };
        let normal = vec3(-rise(DVec2::X), -rise(DVec2::Y), 1.0).normalize();
        let lift = effect.height - self.stage.terrain.catalogue()[model].wreck().bounds.min.z;
        let pose = Pose {
            position: self.stage.eye + (site.foot + Vec3::Z * lift).as_dvec3(),
            rotation: standing(normal, facing).as_dquat(),
        };
        let running = figure(self.stage, model, effect.seed, pose, site.sunlight);
        let wreck = Figure { state: State::Wrecked, ..running };
        self.draw_body(&wreck);
        self.draw_shadow(&wreck, &GroundPlane { point: site.foot, normal, is_water: site.is_sea });
    }
}
