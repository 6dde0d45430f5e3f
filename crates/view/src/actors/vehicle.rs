//! A vehicle on the drawn ground, and its lamps.

use duskwing_math::{DVec2, Pose, Vec3, lerp, smoothstep, vec3};
use duskwing_palette::{Period, SurfaceColour, Vision};
use duskwing_sim::{Actor, standing};
use duskwing_world::model::{Class, Side, Signal};

use super::{figure, range, trails};
use crate::effects::Canvas;
use crate::models::lamps::Glow;
use crate::models::{Figure, GroundPlane, State};

/// No lamp is seen from farther than this many metres, and some only from half as far.
pub(super) const LAMPS_WITHIN: f32 = 10_000.0;
/// Beyond this many pixels to a metre, each wheel finds the ground, and there is a shadow.
const CLOSE: f32 = 1.2;
/// Where a pixel spans more metres than this, a pair of lamps is one.
const PAIRED: f32 = 0.45;
const BEAMS_WITHIN: f32 = 2_200.0;
/// The corners of the headlamps' beam, in metres from the nose.
const BEAM: [Vec3; 4] =
    [vec3(-2.8, 0.0, 0.2), vec3(2.8, 0.0, 0.2), vec3(6.0, 30.0, 0.2), vec3(-6.0, 30.0, 0.2)];

pub(super) fn draw(canvas: &mut Canvas, actor: &Actor, distance: f32) {
    let stage = canvas.stage;
    let model = &stage.terrain.catalogue()[actor.model];
    let luck = (actor.variant % 64) as f32 / 64.0;
    let is_lit = stage.studio.lighting.period != Period::Day
        && !actor.route.is_standing()
        && distance < LAMPS_WITHIN * lerp(0.5, 1.0, luck);
    if distance > range(stage, model) && !is_lit {
        return;
    }

    let is_structure = model.properties.class == Class::Structure;
    let under = canvas.footing.roadway(actor.place());
    let is_close = canvas.pixel_at(under.position) * CLOSE < 1.0;
    let pose = if is_close {
        let height =
            |point: DVec2| f64::from(canvas.footing.roadway(point).position.z) + stage.eye.z;
        actor.pose_on(stage.terrain, height)
    } else {
        let origin = under.position - Vec3::Z * model.bounds().min.z;
        let rotation =
            standing(if is_structure { Vec3::Z } else { under.normal }, actor.motion.facing)
                .as_dquat();
        Pose { position: stage.eye + origin.as_dvec3(), rotation }
    };
    let is_idle = is_structure || model.properties.class.flies();
    let running = figure(stage, actor.model, actor.variant, pose, under.sunlight);
    let figure = if is_idle { Figure { state: State::Idle, ..running } } else { running };
    canvas.draw_body(&figure);
    if is_close {
        let normal = figure.rotation * Vec3::Z;
        canvas
            .draw_shadow(&figure, &GroundPlane { point: under.position, normal, is_water: false });
    }
    if is_lit && stage.studio.vision != Vision::Thermal {
        draw_lamps(canvas, &figure);
        draw_beam(canvas, &figure, distance);
    }
    if model.properties.side != Side::Civil {
        trails::draw_dust(canvas, actor, &figure);
    }
}

/// Glare makes its lamps look larger than they are: white if it is coming, and red if it is going.
fn draw_lamps(canvas: &mut Canvas, figure: &Figure) {
    let (bounds, pixel) = (figure.model.bounds(), canvas.pixel_at(figure.position));
    let coming = (figure.rotation * Vec3::NEG_Y).dot(figure.position.normalize());
    let (signal, colour, end, glare) = if coming > -0.1 {
        (Signal::Head, SurfaceColour::LIT_WHITE, bounds.max.y, lerp(2.5, 6.0, coming))
    } else {
        (Signal::Rear, SurfaceColour::LIT_RED, bounds.min.y, 2.8)
    };
    let mut shine = |lamp: Vec3, width: f32, halo: f32| {
        let position = figure.position + figure.rotation * lamp + Vec3::Z * pixel;
        Glow { colour, position, width, halo, haze: figure.haze }
            .draw(&canvas.stage.studio, canvas.lists.lamps);
    };
    if pixel > PAIRED {
        shine(vec3(0.0, end, 0.8), glare.min(pixel * 2.0), 0.0);
    } else {
        for lamp in figure.model.shape().lamps.iter().filter(|lamp| lamp.signal == signal) {
            let width = signal.width().max(pixel * 2.0);
            shine(lamp.position, width, signal.width() * glare * 0.6);
        }
    }
}

fn draw_beam(canvas: &mut Canvas, figure: &Figure, distance: f32) {
    let strength = canvas.darkness() * smoothstep(BEAMS_WITHIN, BEAMS_WITHIN * 0.5, distance);
    if strength > 0.0 {
        let nose = Vec3::Y * figure.model.bounds().max.y;
        let corners = BEAM.map(|corner| figure.position + figure.rotation * (nose + corner));
        canvas.draw_beam(corners, strength);
    }
}
