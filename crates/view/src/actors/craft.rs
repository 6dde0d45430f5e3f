//! Ships and aircraft.

use duskwing_math::{Vec3, length, smoothstep};
use duskwing_palette::Circumstances;
use duskwing_sim::{Actor, Effect};
use duskwing_world::model::Class;

use super::{figure, trails};
use crate::aircraft::shadow_centre;
use crate::effects::Canvas;
use crate::models::lamps::Glow;
use crate::models::{Figure, GroundPlane};

/// An aircraft's shadow and wash are looked for within this many metres of the eye.
const GROUND_EFFECTS_WITHIN: f32 = 1_500.0;

pub(super) fn draw_ship(canvas: &mut Canvas, actor: &Actor) {
    let site = canvas.site(actor.place());
    let mut pose = actor.pose(canvas.stage.terrain);
    pose.position.z = canvas.stage.eye.z + f64::from(site.foot.z);
    let figure = figure(canvas.stage, actor.model, actor.variant, pose, site.sunlight);
    trails::draw_wake(canvas, actor, &figure, &site);
    canvas.draw_shadow(
        &figure,
        &GroundPlane { point: site.foot, normal: Vec3::Z, is_water: site.is_sea },
    );
    draw_lit(canvas, &figure);
}

pub(super) fn draw_aircraft(canvas: &mut Canvas, actor: &Actor) {
    let (stage, pose) = (canvas.stage, actor.pose(canvas.stage.terrain));
    let figure = figure(stage, actor.model, actor.variant, pose, stage.sunlight_at(pose.position));
    draw_lit(canvas, &figure);
    if length(figure.position) > GROUND_EFFECTS_WITHIN {
        return;
    }

    if let Some((point, surface, throw)) = shadow_centre(stage, pose.position) {
        let site = canvas.site(point.truncate());
        let fading = smoothstep(250.0, 80.0, throw as f32)
            * smoothstep(
                GROUND_EFFECTS_WITHIN,
                GROUND_EFFECTS_WITHIN * 0.7,
                length(figure.position),
            );
        let ground = GroundPlane {
            point: site.foot,
            normal: surface.normal.as_vec3(),
            is_water: site.is_sea,
        };
        canvas.draw_shadow(&Figure { sunlight: figure.sunlight * fading, ..figure }, &ground);
    }
    if figure.model.properties.class == Class::Helicopter {
        let height = (pose.position.z - stage.terrain.surface(actor.place()).height) as f32;
        let (radius, speed) =
            (figure.model.bounds().footprint().y * 0.42, actor.motion.velocity.length());
        if let Some(wash) = Effect::wash(actor.place(), radius, height, speed, 1.0) {
            canvas.draw_effect(&wash);
        }
    }
}

/// After dark its lamps are seen from farther than its body, and glare makes them look larger.
fn draw_lit(canvas: &mut Canvas, figure: &Figure) {
    const GLARE: f32 = 5.0;

    canvas.draw_body(figure);
    let (studio, pixel) = (&canvas.stage.studio, canvas.pixel_at(figure.position));
    if canvas.darkness() == 0.0 {
        if figure.scale > 0.5 {
            figure.draw_lamps(studio, canvas.lists.lamps);
        }
        return;
    }
    let eye = figure.rotation.inverse() * -figure.position;
    let seconds = studio.seconds + f64::from(figure.variant % 100) / 10.0;
    let now = Circumstances { period: studio.lighting.period, seconds, eye };
    for lamp in &figure.model.shape().lamps {
        if let Some(colour) = lamp.signal.colour(&now) {
            let position = figure.position + figure.rotation * lamp.position;
            let width = lamp.signal.width().max(GLARE.min(pixel * 2.0));
            Glow { colour, position, width, halo: lamp.signal.width() * 5.0, haze: figure.haze }
                .draw(studio, canvas.lists.lamps);
        }
    }
}
