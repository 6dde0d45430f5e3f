//! What floats. The sea hides nothing, so a hull ends at the waterline.

use duskwing_math::{Vec3, vec3};

use super::draft::Draft;
use super::fittings::{barrel, disc, glazed, hatch, is_upright};
use super::masonry::{Block, standing, tower};
use super::paints::{
    BLACK, BLUE, BODYWORK, BRICK, DARK_GREY, DARK_RED, GREY, LIGHT_GREY, NAVY, ORANGE, RED, TAN,
    WHITE, YELLOW,
};
use super::sections::{deck, level, symmetric};
use super::solid::{Panel, Solid, amidships};
use crate::model::{Joint, Paint, Signal};

/// A frigate.
pub(super) fn ship() -> Draft {
    let stations = [
        (48.0, 7.0, 0.0, 7.0),
        (36.0, 2.0, 3.8, 5.9),
        (20.0, 0.5, 5.8, 5.0),
        (0.0, 0.0, 6.2, 5.0),
        (-30.0, 0.0, 6.0, 5.0),
        (-48.0, -1.0, 5.0, 5.0),
    ];
    let house = |z: [f32; 2], x: f32, [back, front]: [f32; 2], paint| {
        let lean = (z[1] - z[0]) * 0.14;
        Solid::loft(
            &[deck(z[0], x, [back, front]), deck(z[1], x - lean, [back + lean, front - lean])],
            paint,
        )
        .bottomless()
    };
    let bridge = Block::new(8.6, 7.0, 0.0, GREY);
    let bridge = standing(Vec3::ZERO, vec3(8.6, 7.0, 2.8), LIGHT_GREY)
        + bridge.windows(1.4, &[1.3], [1.0, 0.9]);
    let funnel = Solid::capped_loft(
        &[deck(8.5, 2.6, [-12.0, -4.0]), deck(14.5, 1.8, [-11.8, -6.5])],
        LIGHT_GREY,
        Paint::Exhaust,
    );
    let launcher = Solid::rod(vec3(3.4, -3.0, 9.2), vec3(3.4, 2.5, 10.8), 0.65, 6, DARK_GREY);
    let body = hull(&stations, [BLACK, GREY, DARK_GREY])
        + house([5.0, 8.5], 5.0, [-29.0, 19.0], LIGHT_GREY)
        + house([8.5, 11.0], 4.4, [4.0, 16.5], LIGHT_GREY)
        + house([8.5, 10.8], 4.2, [-28.5, -17.0], LIGHT_GREY)
        + house([11.0, 21.0], 2.1, [3.8, 8.2], GREY)
        + bridge.at(amidships(12.0, 11.0))
        + funnel.bottomless()
        + launcher.on_both_sides()
        + Solid::strut(amidships(5.4, 21.0), amidships(5.4, 28.0), 0.35, GREY)
        + Solid::strut(vec3(-4.0, 6.0, 19.0), vec3(4.0, 6.0, 19.0), 0.3, GREY)
        + tower(
            8,
            &[(10.8, 1.0, WHITE), (12.4, 1.8, WHITE), (13.8, 1.4, WHITE), (14.5, 0.0, WHITE)],
        )
        .rounded()
        .at(amidships(-21.0, 0.0))
        + disc(amidships(-38.5, 5.0), Vec3::Z, 4.2, GREY)
        + (hatch(vec3(1.2, -38.5, 5.03), [0.5, 4.0], WHITE).on_both_sides()
            + hatch(amidships(-38.5, 5.03), [1.9, 0.5], WHITE));
    let (ring, trunnion) = (amidships(27.0, 0.0), amidships(28.2, 7.0));
    let turret = Solid::loft(
        &[
            level(5.2, &[(1.9, -2.2), (2.1, 0.8), (1.0, 2.4)]),
            level(8.0, &[(1.3, -1.8), (1.4, 0.3), (0.7, 1.1)]),
        ],
        LIGHT_GREY,
    );
    let scanner =
        Solid::slab(5.0, &[(6.6, 21.4), (7.2, 21.4), (6.7, 23.2), (6.4, 23.2)], DARK_GREY);
    Draft::new(body)
        .turret(
            ring,
            turret.bottomless().at(ring),
            trunnion,
            barrel(trunnion, 6.0, 0.32, DARK_GREY),
        )
        .part(Joint::Spinner { axis: -Vec3::Z, seconds: 4.0 }, amidships(6.0, 0.0), scanner)
        .navigation_lights(vec3(4.5, 14.0, 13.0), amidships(-48.0, 6.0))
        .lamp(Signal::Flood, amidships(5.4, 28.0))
}

/// A container ship.
pub(super) fn freighter() -> Draft {
    const CARGO: [Paint; 7] = [RED, BLUE, ORANGE, WHITE, BRICK, YELLOW, NAVY];

    let stations = [
        (60.0, 6.0, 0.0, 9.5),
        (51.0, 2.0, 6.5, 8.2),
        (38.0, 0.0, 9.5, 7.0),
        (-48.0, 0.0, 9.5, 7.0),
        (-60.0, -4.0, 7.5, 7.0),
    ];
    let stack = |place: usize| {
        let (bay, row) = (place / 3, place % 3);
        let foot = vec3(5.3 * (row as f32 - 1.0), 30.0 - 12.8 * bay as f32, 7.0);
        let tiers = 1 + (place * place + bay) % 3;
        standing(foot, vec3(5.0, 12.0, 2.6 * tiers as f32), CARGO[place * 3 % CARGO.len()])
    };
    let (castle, bridge) = (Block::new(15.0, 10.0, 0.0, WHITE), Block::new(19.0, 6.0, 0.0, WHITE));
    let castle = standing(Vec3::ZERO, vec3(15.0, 10.0, 12.0), WHITE)
        + castle.windows(2.5, &[4.0, 6.8, 9.6], [1.0, 1.0])
        + (Solid::block(Vec3::Z * 1.4, vec3(19.0, 6.0, 2.8), WHITE)
            + bridge.windows(1.9, &[1.2], [1.5, 1.1]))
        .at(amidships(2.0, 12.0));
    let funnel =
        tower(8, &[(7.0, 2.5, RED), (21.0, 2.2, BLACK), (23.0, 2.1, Paint::Exhaust)]).rounded();
    let mast = |y, from, to| Solid::strut(amidships(y, from), amidships(y, to), 0.45, WHITE);
    let body = hull(&stations, [DARK_RED, NAVY, BRICK])
        + (0..18).map(stack).sum()
        + castle.at(amidships(-47.0, 7.0))
        + funnel.at(amidships(-55.0, 0.0))
        + mast(50.0, 8.0, 19.0)
        + mast(-45.0, 21.8, 28.0);
    Draft::new(body)
        .navigation_lights(vec3(9.6, -44.0, 21.0), amidships(-60.0, 8.0))
        .lamp(Signal::Flood, amidships(50.0, 19.0))
        .lamp(Signal::Flood, amidships(-45.0, 28.0))
}

/// A fishing boat.
pub(super) fn boat() -> Draft {
    let stations = [
        (7.0, 1.3, 0.0, 2.3),
        (4.5, 0.5, 1.6, 1.8),
        (1.0, 0.0, 2.2, 1.3),
        (-4.5, 0.0, 2.1, 1.2),
        (-7.0, -0.4, 1.6, 1.3),
    ];
    let wheelhouse =
        Solid::loft(&[deck(2.8, 1.2, [-0.4, 2.4]), deck(3.7, 1.15, [-0.4, 2.6])], WHITE);
    let (step, top) = (amidships(-1.2, 1.2), amidships(-1.2, 7.0));
    let body = hull(&stations, [WHITE, BODYWORK, TAN])
        + standing(amidships(1.0, 1.2), vec3(2.4, 2.8, 1.6), WHITE)
        + glazed(wheelhouse.bottomless(), is_upright)
        + Solid::block(amidships(1.1, 3.76), vec3(2.7, 3.4, 0.14), BODYWORK)
        + Solid::rod(vec3(0.7, -0.6, 1.2), vec3(0.7, -0.6, 4.4), 0.16, 5, Paint::Exhaust)
        + Solid::strut(step, top, 0.16, WHITE)
        + Solid::strut(step.with_z(2.4), amidships(-6.0, 4.8), 0.12, ORANGE)
        + Solid::strut(top, amidships(-6.0, 4.8), 0.04, BLACK)
        + Solid::strut(top, amidships(6.9, 2.3), 0.04, BLACK)
        + standing(amidships(-4.2, 1.2), vec3(1.8, 1.6, 0.55), ORANGE);
    Draft::new(body)
        .navigation_lights(vec3(1.4, 1.8, 3.9), amidships(-7.0, 1.7))
        .lamp(Signal::Street, top)
}

/// Each station is how far forward the deck is, how far behind that the waterline is, half the beam,
/// and the deck's height. The paints are of the waterline, the side and the deck.
fn hull(stations: &[(f32, f32, f32, f32)], [boot, side, deck]: [Paint; 3]) -> Solid {
    let frame = |&(y, rake, beam, height): &(f32, f32, f32, f32)| {
        let section =
            symmetric(y, &[(beam * 0.8, 0.0), (beam * 0.84, height * 0.2), (beam, height)]);
        section.into_iter().map(|point| point - Vec3::Y * rake * (1.0 - point.z / height)).collect()
    };
    let frames: Vec<_> = stations.iter().map(frame).collect();
    let skin = Solid::painted_loft(&frames, |panel| match panel {
        Panel::Side { edge: 0 | 4, .. } => boot,
        Panel::Side { edge: 2, .. } => deck,
        _ => side,
    });
    skin.bottomless()
}
