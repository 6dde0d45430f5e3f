//! The aircraft that the player does not fly.

use duskwing_math::{Vec3, vec3};

use super::draft::Draft;
use super::fittings::{barrel, disc, finned_missile, wheel};
use super::paints::{
    BLACK, BLUE, DARK_GREY, DRAB, GREY, LIGHT_GREY, OLIVE, RED, SAND, WHITE, WINDOW,
};
use super::rotor::{self, Blades};
use super::sections::{aerofoil, symmetric, turned};
use super::solid::{Panel, Solid, amidships};
use crate::model::{Joint, Paint, Signal};

/// A gunship with two bubble canopies, a cabin and drooping wings.
pub(super) fn hind() -> Draft {
    const MAIN_HUB: Vec3 = amidships(0.0, 4.3);
    const TAIL_HUB: Vec3 = vec3(-0.45, -10.4, 4.1);
    const GUN: Vec3 = amidships(5.9, 0.72);

    let frames = [
        symmetric(6.55, &[(0.1, 1.05), (0.2, 1.2), (0.1, 1.35)]),
        symmetric(5.7, &[(0.36, 0.75), (0.6, 1.2), (0.45, 1.65)]),
        symmetric(3.9, &[(0.5, 0.58), (0.78, 1.2), (0.55, 2.0)]),
        symmetric(2.2, &[(0.6, 0.5), (0.88, 1.3), (0.65, 2.6)]),
        symmetric(0.3, &[(0.6, 0.5), (0.88, 1.3), (0.68, 2.65)]),
        symmetric(-1.9, &[(0.55, 0.6), (0.86, 1.4), (0.65, 2.65)]),
        symmetric(-4.0, &[(0.28, 1.55), (0.5, 2.0), (0.3, 2.65)]),
        symmetric(-6.6, &[(0.2, 1.85), (0.36, 2.15), (0.2, 2.58)]),
        symmetric(-9.4, &[(0.1, 2.15), (0.2, 2.32), (0.1, 2.5)]),
    ];
    let fuselage = Solid::painted_loft(&frames, |panel| match panel {
        Panel::Side { edge: 5, .. } => LIGHT_GREY,
        Panel::Side { bay: 2 | 4 | 6, .. } => OLIVE,
        _ => SAND,
    });
    let bubble = |nose: Vec3| {
        let shape = [(0.0, 0.08), (0.25, 0.46), (0.65, 0.56), (1.0, 0.36)];
        Solid::loft(&turned(nose, nose + vec3(0.0, -1.8, 0.3), 8, &shape), Paint::Glass)
    };
    let cowling = [
        symmetric(2.2, &[(0.75, 2.55), (0.7, 3.2), (0.3, 3.4)]),
        symmetric(-1.2, &[(0.8, 2.55), (0.7, 3.35), (0.3, 3.65)]),
        symmetric(-3.9, &[(0.28, 2.55), (0.2, 2.7), (0.1, 2.8)]),
    ];
    let intake = turned(
        vec3(0.42, 3.1, 2.92),
        vec3(0.42, 2.0, 2.92),
        8,
        &[(0.0, 0.2), (0.25, 0.38), (1.0, 0.4)],
    );
    let pod = turned(Vec3::Y * 0.9, Vec3::Y * -0.9, 6, &[(0.0, 0.1), (0.25, 0.27), (1.0, 0.27)]);
    let pod = Solid::capped_loft(&pod, GREY, BLACK)
        + Solid::block(Vec3::Z * 0.35, vec3(0.1, 0.8, 0.35), DRAB);
    let side = Solid::capped_loft(&intake, SAND, BLACK).rounded()
        + Solid::rod(vec3(0.6, 0.5, 2.98), vec3(1.05, 0.1, 2.98), 0.3, 6, Paint::Exhaust)
        + wing([vec3(0.7, -0.3, 2.15), vec3(3.25, -0.7, 1.5)], [1.7, 1.1], OLIVE)
        + Solid::block(vec3(3.25, -1.2, 1.2), vec3(0.1, 1.0, 0.75), OLIVE)
        + pod.at(vec3(1.6, -0.9, 1.35))
        + pod.at(vec3(2.45, -1.0, 1.15))
        + wing([vec3(0.1, -7.9, 2.3), vec3(1.6, -8.1, 2.3)], [0.95, 0.6], SAND)
        + disc(vec3(0.83, 0.0, 1.68), vec3(0.99, 0.0, 0.16), 0.2, BLACK)
            .repeated(Vec3::Y, &[0.55, 1.15, 1.75]);
    let body = fuselage.rounded()
        + bubble(amidships(6.0, 1.55))
        + bubble(amidships(4.45, 2.05))
        + Solid::loft(&cowling, OLIVE).rounded()
        + side.on_both_sides()
        + fin([amidships(-8.4, 2.3), amidships(-10.0, 4.35)], [1.3, 0.85], OLIVE)
        + Solid::rod(amidships(0.0, 3.5), MAIN_HUB, 0.16, 5, DARK_GREY);
    let chin = Solid::rod(GUN + Vec3::Z * 0.25, GUN - Vec3::Z * 0.2, 0.3, 6, DRAB);
    Draft::new(body)
        .turret(GUN, chin, GUN, barrel(GUN, 1.2, 0.1, BLACK))
        .part(
            Joint::MainRotor { blades: 5 },
            MAIN_HUB,
            rotor::main(MAIN_HUB, Blades { count: 5, radius: 8.65, chord: 0.58 }),
        )
        .part(
            Joint::TailRotor { blades: 3 },
            TAIL_HUB,
            rotor::tail(TAIL_HUB, Blades { count: 3, radius: 1.95, chord: 0.28 }),
        )
        .undercarriage(tricycle(amidships(3.6, 0.7), vec3(1.1, -1.3, 1.2), 0.36))
        .navigation_lights(vec3(3.35, -1.0, 1.55), amidships(-10.9, 4.2))
        .lamp(Signal::Beacon, amidships(-4.6, 2.75))
}

/// A fighter with two engines and two fins.
pub(super) fn jet() -> Draft {
    let spine = [(0.0, 0.0), (0.06, 0.32), (0.14, 0.52), (0.3, 0.66), (0.55, 0.62), (1.0, 0.12)];
    let fuselage = Solid::painted_loft(
        &turned(amidships(9.0, 1.85), amidships(-6.8, 2.25), 8, &spine),
        |panel| match panel {
            Panel::Side { bay: 0 | 1, .. } => DARK_GREY,
            _ => LIGHT_GREY,
        },
    );
    let canopy = turned(
        amidships(6.3, 2.3),
        amidships(2.6, 2.55),
        6,
        &[(0.0, 0.05), (0.3, 0.46), (0.6, 0.5), (1.0, 0.12)],
    );
    let duct = [(0.0, 0.5), (0.4, 0.62), (0.88, 0.6), (1.0, 0.44)];
    let engine = Solid::painted_loft(
        &turned(vec3(0.85, 2.3, 1.3), vec3(0.9, -7.3, 1.8), 6, &duct),
        |panel| match panel {
            Panel::Start => BLACK,
            Panel::End | Panel::Side { bay: 2, .. } => Paint::Exhaust,
            Panel::Side { .. } => GREY,
        },
    );
    let missile = finned_missile(3.0, 0.1, WHITE, WHITE);
    let side = engine.rounded()
        + wing([vec3(0.3, 5.2, 2.0), vec3(1.8, 1.0, 2.0)], [11.0, 7.0], LIGHT_GREY)
        + wing([vec3(1.7, 0.9, 2.0), vec3(5.7, -2.8, 1.85)], [4.7, 1.3], GREY)
        + wing([vec3(1.6, -5.0, 1.9), vec3(3.9, -7.3, 1.8)], [2.4, 0.9], GREY)
        + fin([vec3(1.65, -3.2, 2.05), vec3(1.9, -5.6, 4.3)], [3.3, 1.25], GREY)
        + fin([vec3(1.9, -5.6, 4.3), vec3(1.95, -6.05, 4.72)], [1.25, 0.85], RED)
        + missile.at(vec3(2.9, -2.9, 1.6))
        + missile.at(vec3(4.0, -3.6, 1.58));
    Draft::new(fuselage.rounded() + Solid::loft(&canopy, Paint::Glass) + side.on_both_sides())
        .undercarriage(tricycle(amidships(3.4, 1.5), vec3(1.55, -1.2, 1.9), 0.4))
        .navigation_lights(vec3(5.75, -3.2, 1.85), amidships(-7.0, 2.3))
        .lamp(Signal::Beacon, amidships(0.0, 2.75))
}

/// A twin-engined airliner.
pub(super) fn airliner() -> Draft {
    const AXIS: f32 = 3.3;

    // How far forward, how far above the axis, and the radius.
    let rings = [
        (17.0, -0.5, 0.15),
        (16.2, -0.42, 0.85),
        (15.0, -0.3, 1.35),
        (14.0, -0.08, 1.72),
        (12.0, 0.0, 1.95),
        (-7.0, 0.0, 1.95),
        (-12.0, 0.4, 1.4),
        (-17.0, 1.0, 0.3),
    ];
    let rings = rings.map(|(y, rise, radius)| {
        let centre = amidships(y, AXIS + rise);
        turned(centre, centre + Vec3::Y, 10, &[(0.0, radius)]).remove(0)
    });
    let fuselage = Solid::painted_loft(&rings, |panel| match panel {
        Panel::Side { bay: 2, edge: 0 | 8 | 9 } => BLACK,
        Panel::Side { bay: 3.., edge: 2..=6 } => BLUE,
        _ => WHITE,
    });
    // On the flat that faces a little above level.
    let porthole = Solid::inlay(
        &[(1.92, -0.25, 0.1), (1.92, 0.25, 0.1), (1.76, 0.25, 0.6), (1.76, -0.25, 0.6)]
            .map(|(x, y, z)| vec3(x, y, AXIS + z)),
        WINDOW,
    );
    let seats: Vec<f32> = (0..17_u8).map(|row| 11.0 - 1.1 * f32::from(row)).collect();
    let cowl = turned(
        vec3(5.2, 5.4, 1.5),
        vec3(5.2, 1.2, 1.6),
        8,
        &[(0.0, 0.9), (0.25, 1.05), (0.7, 0.9), (1.0, 0.4)],
    );
    let engine = Solid::painted_loft(&cowl, |panel| match panel {
        Panel::Start => BLACK,
        Panel::End | Panel::Side { bay: 2, .. } => Paint::Exhaust,
        Panel::Side { .. } => WHITE,
    });
    let side = porthole.repeated(Vec3::Y, &seats)
        + engine.rounded()
        + wing([vec3(1.2, 4.2, 2.3), vec3(5.4, 2.0, 2.7)], [7.0, 4.4], LIGHT_GREY)
        + wing([vec3(5.4, 2.0, 2.7), vec3(15.5, -3.2, 3.7)], [4.4, 1.4], LIGHT_GREY)
        + fin([vec3(15.5, -3.2, 3.7), vec3(16.0, -4.6, 5.4)], [1.4, 0.6], BLUE)
        + wing([vec3(0.5, -12.6, 4.1), vec3(6.4, -16.2, 4.7)], [3.5, 1.2], LIGHT_GREY);
    let tail = fin([amidships(-9.6, 4.7), amidships(-15.3, 11.2)], [6.0, 1.9], BLUE);
    Draft::new(fuselage.rounded() + side.on_both_sides() + tail)
        .undercarriage(tricycle(amidships(12.5, 1.6), vec3(2.8, -1.0, 2.4), 0.58))
        .navigation_lights(vec3(15.7, -3.3, 3.7), amidships(-17.1, 4.3))
        .lamp(Signal::Beacon, amidships(2.0, 5.35))
}

/// From the leading edge and chord at its root, to those at its tip.
fn wing(edges: [Vec3; 2], chords: [f32; 2], paint: Paint) -> Solid {
    surface(edges, chords, Vec3::Z, paint)
}

fn fin(edges: [Vec3; 2], chords: [f32; 2], paint: Paint) -> Solid {
    surface(edges, chords, Vec3::X, paint)
}

fn surface(edges: [Vec3; 2], chords: [f32; 2], across: Vec3, paint: Paint) -> Solid {
    let section =
        |end: usize| aerofoil(edges[end], chords[end], across * (chords[end] * 0.1).min(0.45));
    Solid::loft(&[section(0), section(1)], paint)
}

/// Three legs, from the top of the nose's and of the right one.
fn tricycle(nose: Vec3, main: Vec3, radius: f32) -> Solid {
    let leg = |top: Vec3, radius: f32| {
        Solid::strut(top, top.with_z(radius), radius * 0.4, GREY)
            + wheel(radius * 0.5, radius, GREY).on_both_sides().at(top.with_z(0.0))
    };
    leg(nose, radius * 0.75) + leg(main, radius).on_both_sides()
}
