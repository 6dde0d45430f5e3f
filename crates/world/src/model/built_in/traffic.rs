//! Lorries, cars and buses.

use duskwing_math::{Vec3, vec3};

use super::draft::Draft;
use super::fittings::{aerial, axles, disc, glazed, hatch, is_upright};
use super::masonry::{Block, standing};
use super::paints::{
    BLACK, BODYWORK, DARK_GREY, DARK_RED, DRAB, GREY, LIGHT_GREY, OLIVE, RED, SAND, TAN, WHITE,
    WINDOW,
};
use super::sections::{deck, symmetric, turned};
use super::solid::{Panel, Solid, amidships};
use crate::model::Paint;

/// With a canvas tilt.
pub(super) fn truck() -> Draft {
    let hoop = |y| symmetric(y, &[(1.2, 1.95), (1.2, 2.75), (0.8, 3.15)]);
    let tilt = Solid::painted_loft(&[hoop(0.55), hoop(-3.65)], |panel| match panel {
        Panel::End => BLACK,
        _ => TAN,
    });
    lorry(tilt.bottomless() + Solid::block(amidships(-1.55, 1.62), vec3(2.48, 4.3, 0.66), OLIVE))
}

pub(super) fn fuel_truck() -> Draft {
    let profile = [(0.0, 0.6), (0.05, 1.0), (0.42, 1.0), (0.58, 1.0), (0.95, 1.0), (1.0, 0.6)];
    let tank = Solid::painted_loft(
        &turned(amidships(0.65, 2.15), amidships(-3.8, 2.15), 10, &profile),
        |panel| match panel {
            Panel::Side { bay: 2, .. } => RED,
            _ => LIGHT_GREY,
        },
    );
    let filler = Solid::rod(amidships(0.0, 3.0), amidships(0.0, 3.3), 0.32, 6, DARK_GREY);
    let lockers = Solid::block(amidships(-1.55, 1.38), vec3(2.4, 4.1, 0.3), OLIVE);
    lorry(tank.rounded() + filler.repeated(Vec3::Y, &[-0.4, -2.7]) + lockers)
}

/// A six-wheeled army lorry, with a load behind its cab.
pub(super) fn lorry(load: Solid) -> Draft {
    let cab = Solid::loft(&[deck(1.85, 1.1, [0.75, 2.25]), deck(2.65, 1.0, [0.8, 2.0])], OLIVE);
    let bonnet = Solid::loft(
        &[deck(1.05, 0.72, [2.2, 3.6]), deck(1.7, 0.7, [2.2, 3.6]), deck(1.88, 0.55, [2.2, 3.4])],
        OLIVE,
    );
    let wing = Solid::slab(0.5, &[(1.95, 1.15), (3.6, 1.15), (3.4, 1.42), (2.15, 1.42)], OLIVE)
        .at(Vec3::X * 0.97);
    let body = glazed(cab.bottomless(), is_upright).sized(1.6)
        + standing(amidships(1.5, 1.0), vec3(2.2, 1.5, 0.85), OLIVE).sized(1.6)
        + bonnet.bottomless()
        + Solid::block(amidships(3.6, 1.38), vec3(1.0, 0.06, 0.55), Paint::Exhaust)
        + Solid::block(amidships(3.72, 0.95), vec3(2.3, 0.18, 0.2), DRAB)
        + (wing + disc(vec3(0.98, 3.6, 1.3), Vec3::Y, 0.13, WHITE)).on_both_sides()
        + Solid::block(amidships(0.0, 1.0), vec3(1.1, 7.2, 0.55), BLACK)
        + axles(1.22, 0.6, OLIVE, &[-2.6, -1.25, 2.75]);
    Draft::new(body + load).road_lights(vec3(0.98, 3.65, 1.3), vec3(1.05, -3.8, 1.3))
}

/// Wide and low, with a sloping back.
pub(super) fn jeep() -> Draft {
    let side = [(-2.25, 0.5), (2.1, 0.5), (2.3, 0.75), (2.28, 1.05), (0.85, 1.2), (-2.3, 1.2)];
    let cabin = Solid::loft(&[deck(1.2, 1.05, [-1.0, 0.85]), deck(1.8, 0.97, [-1.0, 0.72])], SAND);
    let back = Solid::slab(1.96, &[(-2.25, 1.2), (-1.0, 1.2), (-1.0, 1.8), (-2.25, 1.3)], SAND);
    let body = Solid::slab(2.14, &side, SAND)
        + glazed(cabin.bottomless(), |normal| is_upright(normal) && normal.y > -0.5)
        + back.bottomless()
        + Solid::block(amidships(2.29, 0.9), vec3(1.0, 0.06, 0.26), Paint::Exhaust)
        + disc(vec3(0.72, 2.3, 0.9), Vec3::Y, 0.11, WHITE).on_both_sides()
        + disc(amidships(-0.15, 1.8), Vec3::Z, 0.5, DRAB)
        + axles(1.12, 0.48, SAND, &[-1.6, 1.6])
        + aerial(vec3(0.95, -2.15, 1.2), 1.9);
    Draft::new(body).road_lights(vec3(0.72, 2.35, 0.9), vec3(0.9, -2.35, 1.0))
}

pub(super) fn car() -> Draft {
    let side = [(-2.05, 0.28), (2.05, 0.28), (2.15, 0.68), (1.0, 0.9), (-2.0, 0.92), (-2.15, 0.6)];
    let cabin =
        Solid::loft(&[deck(0.9, 0.84, [-1.6, 1.0]), deck(1.44, 0.68, [-1.0, 0.3])], BODYWORK);
    let lamps = Solid::block(vec3(0.6, 2.1, 0.6), vec3(0.38, 0.12, 0.14), WHITE)
        + Solid::block(vec3(0.62, -2.08, 0.72), vec3(0.36, 0.12, 0.14), DARK_RED);
    let body = Solid::slab(1.74, &side, BODYWORK).bottomless()
        + glazed(cabin.bottomless(), is_upright)
        + lamps.on_both_sides()
        + Solid::block(amidships(0.0, 0.36), vec3(1.6, 4.36, 0.16), DARK_GREY).sized(0.4)
        + axles(0.9, 0.33, LIGHT_GREY, &[-1.3, 1.35]);
    Draft::new(body).road_lights(vec3(0.6, 2.2, 0.6), vec3(0.62, -2.2, 0.72))
}

pub(super) fn bus() -> Draft {
    let hoop = |y| symmetric(y, &[(1.25, 0.4), (1.25, 1.5), (1.25, 2.8), (0.95, 3.05)]);
    let shell = Solid::painted_loft(&[hoop(5.4), hoop(-5.4)], |panel| match panel {
        Panel::Side { edge: 1..=5, .. } => WHITE,
        _ => BODYWORK,
    });
    let [front, back, right, _] = Block::new(2.5, 10.8, 3.0, WHITE).sides();
    let ends = front.panel(0.0, 1.4, [2.2, 1.25], Paint::Glass)
        + back.panel(0.0, 1.8, [2.0, 0.85], WINDOW)
        + back.panel(0.0, 0.7, [1.3, 0.6], Paint::Exhaust)
        + (front.panel(0.85, 0.75, [0.4, 0.22], WHITE) + right.windows(7, &[1.65], [1.35, 0.95]))
            .on_both_sides();
    let body = shell.bottomless()
        + ends
        + hatch(amidships(0.0, 3.05), [0.9, 0.9], GREY).repeated(Vec3::Y, &[-2.5, 2.5]);
    Draft::new(body + axles(1.28, 0.52, LIGHT_GREY, &[-2.9, 3.4]))
        .road_lights(vec3(0.85, 5.45, 0.85), vec3(1.0, -5.45, 1.1))
}
