//! What actors leave behind them. It lies where their routes have been, so it bends as they do.

use std::array;

use duskwing_math::{Vec3, length, lerp, smoothstep};
use duskwing_sim::Actor;

use crate::effects::{Canvas, Emission, Puff, Site, Stuff, scatter};
use crate::models::Figure;

const DUST_WITHIN: f32 = 3_500.0;
/// Seconds between puffs of dust, and for each to settle.
const DUST: [f32; 2] = [0.26, 3.6];
/// Where a wake has its rows of corners, as shares of its length.
const ROWS: [f32; 9] = [0.0, 0.02, 0.06, 0.13, 0.22, 0.36, 0.54, 0.76, 1.0];

pub(super) fn draw_dust(canvas: &mut Canvas, actor: &Actor, figure: &Figure) {
    let (bounds, speed) = (figure.model.bounds(), actor.motion.velocity.length());
    let strength = smoothstep(DUST_WITHIN, DUST_WITHIN * 0.6, length(figure.position))
        * smoothstep(1.0, 10.0, speed)
        * smoothstep(1.5, 3.4, bounds.footprint().x);
    if strength == 0.0 {
        return;
    }
    let [interval, life] = DUST;
    for Emission { age, mut random, .. } in
        Emission::all(actor.variant, actor.progress, interval, life)
    {
        let (then, spent) = (actor.route.at(actor.progress - f64::from(age)), age / life);
        let radius = bounds.footprint().x * lerp(0.4, 1.9, spent.sqrt()) * random.between(0.8, 1.2);
        let drift = canvas.wind() * age * 0.5 + scatter(&mut random) * radius * 0.3;
        let offset = then.facing * bounds.min.y + drift.truncate();
        let ground = canvas.footing.roadway(then.position.truncate() + offset.as_dvec2()).position;
        let density = strength * 0.72 * smoothstep(0.0, 0.06, spent) * (1.0 - spent);
        let puff = Puff::new(
            Stuff::Dust,
            ground + Vec3::Z * radius * 0.45,
            radius,
            density,
            figure.sunlight,
        );
        Puff { stretch: 0.75, churn: age * 0.3, ..puff }.draw(canvas, &mut random);
    }
}

/// Two waves that spread from the bow, and the churned water between them.
pub(super) fn draw_wake(canvas: &mut Canvas, actor: &Actor, figure: &Figure, site: &Site) {
    let (bounds, speed) = (figure.model.bounds(), actor.motion.velocity.length());
    let (beam, hull) = (bounds.footprint().x, bounds.footprint().y);
    let (wake, strength) = (hull * 3.0 + 70.0, smoothstep(0.5, 5.0, speed) * figure.scale);
    if strength == 0.0 {
        return;
    }
    let rows = ROWS.map(|share| {
        let behind = share * wake;
        let then = actor.earlier(behind / speed);
        let middle = canvas.stage.relative(then.position).truncate() + then.facing * bounds.max.y;
        let crest = beam * 0.6 * smoothstep(-0.1, 0.25, behind / hull) + behind * 0.13;
        let (trail, width) = (beam * (0.4 + 0.5 * share), beam * 0.25 + behind * 0.035);
        let (waves, churned) = ((1.0 - share) * (1.0 - share), (1.0 - share) * 0.95);
        let half = [
            (trail.min(crest - width).max(0.0) * 0.6, churned),
            ((trail * 1.5).min(crest - width).max(0.0), 0.15 * waves),
            ((crest - width).max(0.0), 0.25 * waves),
            (crest, waves),
            (crest + width, 0.0),
        ];
        array::from_fn::<_, 10, _>(|at| {
            let ((aside, density), hand) =
                if at < 5 { (half[4 - at], 1.0) } else { (half[at - 5], -1.0) };
            let position = (middle + then.facing.perp() * aside * hand).extend(site.foot.z + 0.05);
            canvas.foam(site, position, density * strength, 8.0)
        })
    });
    canvas.draw_foam(site, &rows, false);
}
