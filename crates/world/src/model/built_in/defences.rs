//! Guns, missiles and radar that watch the sky.

use duskwing_math::{Vec3, vec3};

use super::draft::Draft;
use super::fittings::{Tracks, barrel, finned_missile, hatch};
use super::masonry::{standing, tower};
use super::paints::{BLACK, DARK_GREY, DRAB, GREY, LIGHT_GREY, OLIVE, RED, WHITE};
use super::sections::{level, turned};
use super::solid::{Solid, amidships};
use super::traffic::lorry;
use crate::model::{Joint, Paint};

/// Four cannon in a broad turret, under a dish.
pub(super) fn shilka() -> Draft {
    let plates = [
        level(1.55, &[(1.1, -1.7), (1.45, -1.0), (1.45, 0.9), (0.9, 1.4)]),
        level(2.45, &[(1.0, -1.65), (1.35, -1.0), (1.35, 0.6), (0.8, 1.0)]),
    ];
    let dish = turned(
        amidships(-1.6, 3.25),
        amidships(-1.1, 3.35),
        8,
        &[(0.0, 0.25), (0.6, 0.65), (1.0, 0.65)],
    );
    let turret = Solid::loft(&plates, OLIVE).bottomless()
        + standing(amidships(-1.45, 2.45), vec3(0.4, 0.35, 0.6), DRAB)
        + Solid::capped_loft(&dish, OLIVE, GREY).sized(1.2)
        + hatch(vec3(0.8, -0.1, 2.45), [0.6, 0.7], DRAB).on_both_sides();
    let pair = (barrel(vec3(0.2, 0.5, 0.0), 2.1, 0.08, BLACK)
        + barrel(vec3(0.2, 2.4, 0.0), 0.25, 0.13, DARK_GREY).sized(0.3))
    .on_both_sides();
    let guns = Solid::block(Vec3::Y * 0.35, vec3(0.85, 0.9, 0.62), DRAB)
        + pair.repeated(Vec3::Z, &[-0.16, 0.16]);
    let trunnion = amidships(0.85, 2.05);
    tracked_carrier().turret(Vec3::ZERO, turret, trunnion, guns.swung(Vec3::X, 22.0).at(trunnion))
}

/// Three missiles on a rail.
pub(super) fn sam() -> Draft {
    let (ring, trunnion) = (amidships(-0.6, 0.0), amidships(-1.3, 2.3));
    let table = tower(8, &[(1.55, 1.25, OLIVE), (1.85, 1.15, OLIVE)]).at(ring)
        + standing(amidships(-1.1, 1.85), vec3(1.3, 1.2, 0.5), DRAB);
    let missile = finned_missile(5.8, 0.19, WHITE, RED).at(amidships(-1.5, 0.42))
        + Solid::block(amidships(0.8, 0.12), vec3(0.2, 3.0, 0.24), DRAB);
    let rack = missile.repeated(Vec3::X, &[-0.95, 0.0, 0.95])
        + Solid::block(Vec3::ZERO, vec3(2.1, 0.5, 0.25), OLIVE);
    tracked_carrier().turret(ring, table, trunnion, rack.swung(Vec3::X, 20.0).at(trunnion))
}

/// A lorry with a curved reflector that turns.
pub(super) fn radar() -> Draft {
    const MAST: Vec3 = amidships(-1.4, 0.0);

    let cabin = Solid::slab(
        2.45,
        &[(-3.7, 1.3), (0.6, 1.3), (0.6, 2.9), (0.3, 3.2), (-3.4, 3.2), (-3.7, 2.9)],
        OLIVE,
    );
    let pedestal = tower(6, &[(3.2, 0.6, DRAB), (4.2, 0.3, DRAB)]).at(MAST);
    let rib = |x: f32, half: f32| {
        let y = x * x * 0.09;
        vec![
            vec3(x, y + 0.35, -half),
            vec3(x, y - 0.1, -half * 0.3),
            vec3(x, y - 0.35, half * 0.3),
            vec3(x, y - 0.25, half),
        ]
    };
    let ribs = [rib(0.0, 1.15), rib(1.3, 1.15), rib(2.4, 0.95), rib(3.1, 0.5)];
    let panel = |pair: &[Vec<Vec3>], at: usize| {
        Solid::sheet(&[pair[0][at], pair[0][at + 1], pair[1][at + 1], pair[1][at]], LIGHT_GREY)
    };
    let reflector: Solid =
        ribs.windows(2).flat_map(|pair| (0..3).map(move |at| panel(pair, at))).sum();
    let horn = amidships(2.1, -0.2);
    let feed = Solid::strut(amidships(0.2, -1.15), horn, 0.12, DRAB)
        + Solid::strut(amidships(-0.1, -1.2), amidships(-0.62, 0.4), 0.3, DRAB)
        + Solid::block(horn, vec3(0.5, 0.3, 0.35), DRAB);
    let scanner = (reflector.two_sided().on_both_sides().sized(3.0) + feed).at(MAST.with_z(5.25));
    lorry(cabin + pedestal).part(Joint::Spinner { axis: -Vec3::Z, seconds: 5.0 }, MAST, scanner)
}

fn tracked_carrier() -> Draft {
    let side = [(-3.2, 0.92), (3.1, 0.92), (3.3, 1.1), (2.3, 1.55), (-3.25, 1.55)];
    let hull = Solid::slab(3.1, &side, OLIVE)
        + Solid::slab(1.9, &[(-3.0, 0.4), (2.6, 0.4), (3.1, 0.92), (-3.2, 0.92)], DRAB)
        + Tracks { x: 1.52, length: 6.3, height: 0.92, wheels: 6 }.build(OLIVE)
        + hatch(amidships(-2.6, 1.55), [2.2, 0.9], Paint::Exhaust);
    Draft::new(hull).road_lights(vec3(1.2, 3.0, 1.35), vec3(1.3, -3.3, 1.35))
}
