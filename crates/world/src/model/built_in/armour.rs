//! Tanks and carriers. The player's side paints them sand, and the other olive.

use duskwing_math::{Vec3, vec3};

use super::draft::Draft;
use super::fittings::{Tracks, aerial, axles, barrel, disc, hatch};
use super::masonry::{standing, tower};
use super::paints::{BLACK, BROWN, DARK_GREY, DRAB, OLIVE, SAND};
use super::sections::{deck, level, symmetric};
use super::solid::{Solid, amidships};
use crate::model::Paint;

/// Long and flat, with skirts and an angular turret.
pub(super) fn abrams() -> Draft {
    let side = [(-3.6, 0.72), (3.3, 0.72), (3.95, 1.15), (1.9, 1.5), (-3.95, 1.66), (-3.95, 1.0)];
    let hull = Solid::slab(3.66, &side, SAND)
        + Solid::block(amidships(0.0, 0.6), vec3(2.5, 6.6, 0.4), BROWN)
        + Tracks { x: 1.78, length: 7.6, height: 1.0, wheels: 7 }.build(SAND)
        + Solid::block(amidships(-3.94, 1.3), vec3(2.2, 0.1, 0.5), Paint::Exhaust)
        + Solid::block(amidships(-3.15, 1.64), vec3(2.2, 1.2, 0.08), Paint::Exhaust);
    let plates = [
        level(1.52, &[(1.35, -1.7), (1.7, -0.9), (1.7, 1.1), (0.45, 2.1)]),
        level(1.8, &[(1.45, -2.6), (1.7, -0.9), (1.7, 1.15), (0.45, 2.2)]),
        level(2.4, &[(1.25, -2.55), (1.42, -0.9), (1.42, 0.8), (0.45, 1.55)]),
    ];
    let turret = Solid::loft(&plates, SAND).bottomless()
        + standing(amidships(-2.85, 1.9), vec3(2.5, 0.55, 0.42), DRAB)
        + standing(vec3(0.75, 0.6, 2.4), vec3(0.5, 0.45, 0.28), DARK_GREY)
        + cupola(vec3(0.55, -0.5, 2.4), SAND)
        + disc(vec3(-0.65, -0.4, 2.4), Vec3::Z, 0.36, BROWN)
        + aerial(vec3(1.1, -2.3, 2.4), 1.6).on_both_sides();
    let trunnion = amidships(1.6, 1.98);
    Draft::new(hull)
        .turret(Vec3::ZERO, turret, trunnion, cannon(trunnion, 4.3, SAND))
        .road_lights(vec3(1.1, 3.7, 1.25), vec3(1.6, -4.0, 1.45))
}

/// Low, with a domed turret and fuel drums astern.
pub(super) fn t72() -> Draft {
    let side = [(-3.2, 0.45), (2.7, 0.45), (3.4, 0.95), (1.9, 1.42), (-3.3, 1.42)];
    let fender = [(-3.35, 1.0), (3.5, 1.0), (3.0, 1.24), (-3.3, 1.3)];
    let drum = Solid::rod(vec3(0.12, -3.6, 1.45), vec3(1.05, -3.6, 1.45), 0.32, 6, DRAB);
    let running_gear = Solid::slab(0.7, &fender, OLIVE).at(Vec3::X * 1.45) + drum;
    let hull = Solid::slab(2.3, &side, OLIVE)
        + running_gear.on_both_sides()
        + Tracks { x: 1.75, length: 6.7, height: 1.0, wheels: 6 }.build(OLIVE)
        + hatch(amidships(-2.5, 1.42), [1.9, 1.2], Paint::Exhaust);
    let dome = tower(
        10,
        &[(1.42, 1.35, OLIVE), (1.75, 1.32, OLIVE), (2.08, 0.98, OLIVE), (2.22, 0.45, OLIVE)],
    );
    let turret = dome.rounded()
        + cupola(vec3(0.5, -0.25, 2.1), OLIVE)
        + standing(amidships(-1.45, 1.62), vec3(1.3, 0.45, 0.42), DRAB)
        + Solid::rod(vec3(0.55, 1.05, 1.98), vec3(0.55, 1.4, 1.98), 0.18, 6, DARK_GREY)
        + aerial(vec3(-0.7, -0.7, 2.0), 1.9);
    let trunnion = amidships(1.05, 1.76);
    Draft::new(hull)
        .turret(Vec3::ZERO, turret, trunnion, cannon(trunnion, 5.0, OLIVE))
        .road_lights(vec3(0.85, 2.95, 1.2), vec3(1.5, -3.4, 1.2))
}

/// A box on tracks.
pub(super) fn m113() -> Draft {
    let side = [(-2.35, 0.85), (2.3, 0.85), (2.45, 1.1), (1.65, 1.9), (-2.45, 1.9)];
    let vane = [(2.4, 1.2), (2.46, 1.26), (1.96, 1.76), (1.9, 1.7)];
    let hull = Solid::slab(2.66, &side, SAND)
        + Solid::slab(1.6, &[(-2.3, 0.4), (1.9, 0.4), (2.3, 0.85), (-2.35, 0.85)], SAND)
        + Solid::slab(1.8, &vane, DRAB)
        + Tracks { x: 1.3, length: 4.7, height: 0.85, wheels: 5 }.build(SAND)
        + hatch(vec3(0.65, 1.0, 1.9), [0.9, 1.0], Paint::Exhaust)
        + hatch(amidships(-1.5, 1.9), [1.3, 1.1], BROWN)
        + disc(vec3(-0.7, 1.1, 1.9), Vec3::Z, 0.33, BROWN)
        + standing(vec3(1.0, -2.55, 1.05), vec3(0.5, 0.35, 0.8), DRAB).on_both_sides()
        + aerial(vec3(-1.15, 0.3, 1.9), 1.8);
    let turret = tower(8, &[(1.9, 0.6, SAND), (2.4, 0.55, BLACK)])
        + standing(amidships(0.62, 2.15), vec3(1.0, 0.08, 0.55), SAND);
    let trunnion = amidships(0.4, 2.5);
    Draft::new(hull)
        .turret(Vec3::ZERO, turret, trunnion, machine_gun(trunnion, 1.3))
        .road_lights(vec3(1.1, 2.1, 1.55), vec3(1.0, -2.75, 1.7))
}

/// A boat on eight wheels.
pub(super) fn btr() -> Draft {
    let frames = [
        symmetric(3.85, &[(0.7, 1.2), (0.95, 1.3), (0.7, 1.38)]),
        symmetric(2.7, &[(0.85, 0.5), (1.45, 1.3), (1.0, 1.62)]),
        symmetric(2.1, &[(0.85, 0.5), (1.45, 1.3), (0.95, 2.0)]),
        symmetric(-3.2, &[(0.85, 0.5), (1.45, 1.3), (0.95, 2.0)]),
        symmetric(-3.8, &[(0.8, 0.95), (1.3, 1.3), (0.9, 1.85)]),
    ];
    let screen = [
        vec3(0.8, 2.56, 1.71),
        vec3(0.12, 2.56, 1.71),
        vec3(0.12, 2.2, 1.938),
        vec3(0.8, 2.2, 1.938),
    ];
    let silencer =
        Solid::rod(vec3(1.15, -2.1, 1.85), vec3(1.12, -3.6, 1.78), 0.17, 5, Paint::Exhaust);
    let hull = Solid::loft(&frames, OLIVE)
        + axles(1.47, 0.58, OLIVE, &[-2.35, -0.95, 0.85, 2.25])
        + (Solid::inlay(&screen, Paint::Glass)
            + silencer
            + hatch(vec3(0.45, -0.9, 2.0), [0.6, 0.9], DRAB))
        .on_both_sides()
        + hatch(amidships(-2.5, 2.0), [1.4, 1.0], Paint::Exhaust)
        + aerial(vec3(0.85, 1.9, 2.0), 1.8);
    let (ring, trunnion) = (amidships(0.8, 0.0), amidships(1.3, 2.3));
    let turret = tower(8, &[(2.0, 0.8, OLIVE), (2.52, 0.48, OLIVE)]).at(ring);
    Draft::new(hull)
        .turret(ring, turret, trunnion, machine_gun(trunnion, 1.7))
        .road_lights(vec3(0.9, 3.5, 1.5), vec3(1.1, -3.85, 1.45))
}

/// A tank's gun, with its mantlet and fume extractor.
fn cannon(trunnion: Vec3, length: f32, paint: Paint) -> Solid {
    let tube = |from: f32, to: f32, radius, paint| {
        Solid::rod(Vec3::Y * from * length, Vec3::Y * to * length, radius, 6, paint)
    };
    let mantlet =
        Solid::loft(&[deck(-0.24, 0.36, [0.0, 0.75]), deck(0.24, 0.32, [0.0, 0.6])], paint);
    (mantlet
        + tube(0.1, 1.0, 0.1, paint).sized(0.6)
        + tube(0.5, 0.64, 0.15, paint)
        + tube(0.96, 1.01, 0.12, BLACK)
        + barrel(Vec3::ZERO, length, 0.1, paint).sized(1.6))
    .at(trunnion)
}

fn machine_gun(trunnion: Vec3, length: f32) -> Solid {
    Solid::block(trunnion, vec3(0.2, 0.6, 0.2), BLACK) + barrel(trunnion, length, 0.07, BLACK)
}

/// A commander's hatch, with a machine gun over it.
fn cupola(foot: Vec3, paint: Paint) -> Solid {
    (tower(6, &[(0.0, 0.42, paint), (0.26, 0.36, paint)]) + machine_gun(amidships(0.2, 0.38), 1.0))
        .at(foot)
}
