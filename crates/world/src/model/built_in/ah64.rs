//! A twin-engined, two-seat attack helicopter after the AH-64D.

use duskwing_math::{Vec3, vec3};

use super::draft::Draft;
use super::paints::{BLACK, DARK_GREY, DRAB, GREY, YELLOW};
use super::rotor::{self, Blades};
use super::sections::{across, aerofoil, symmetric, turned};
use super::solid::{Panel, Solid};
use crate::model::{Joint, Paint, Signal, Store};

const MAIN_HUB: Vec3 = vec3(0.0, 0.0, 1.95);
const MAIN_RADIUS: f32 = 7.315;
const TAIL_HUB: Vec3 = vec3(-0.5, -9.0, 1.75);
const TAIL_RADIUS: f32 = 1.4;
/// The bottom of each tyre.
const MAIN_WHEEL: Vec3 = vec3(1.15, 1.9, -1.7);
const TAIL_WHEEL: Vec3 = vec3(0.0, -8.9, -1.7);
const GUN_MOUNT: Vec3 = vec3(0.0, 2.95, -1.16);
/// How far to the right each pylon is.
const PYLONS: [f32; 4] = [-2.2, -1.45, 1.45, 2.2];

/// Its origin is its centre of mass.
pub(super) fn ah64() -> Draft {
    let right_side = cheek() + engine() + wing() + main_gear();
    let body = fuselage() + canopy() + sensors() + mast() + tail() + right_side.on_both_sides();
    let (cradle, gun) = gun();
    let main_rotor = Blades { count: 4, radius: MAIN_RADIUS, chord: 0.533 };
    let tail_rotor = Blades { count: 4, radius: TAIL_RADIUS, chord: 0.25 };
    let draft = Draft::new(body)
        .standing_at(MAIN_WHEEL.z)
        .turret(GUN_MOUNT, cradle, GUN_MOUNT, gun)
        .part(Joint::MainRotor { blades: 4 }, MAIN_HUB, rotor::main(MAIN_HUB, main_rotor))
        .part(Joint::TailRotor { blades: 4 }, TAIL_HUB, rotor::tail(TAIL_HUB, tail_rotor))
        .navigation_lights(vec3(2.64, 0.3, 0.1), vec3(0.0, -9.72, 2.1))
        .lamp(Signal::Beacon, vec3(0.0, -1.4, 1.3))
        .lamp(Signal::Beacon, vec3(0.0, -2.4, -0.94));
    stores().fold(draft, |draft, (store, solid)| draft.part(Joint::Store(store), Vec3::ZERO, solid))
}

fn fuselage() -> Solid {
    let hull = [
        symmetric(5.15, &[(0.20, -0.62), (0.33, -0.42), (0.20, -0.06)]),
        symmetric(4.25, &[(0.34, -0.80), (0.50, -0.35), (0.42, 0.14)]),
        symmetric(1.30, &[(0.46, -0.95), (0.60, -0.20), (0.52, 0.52)]),
        symmetric(-1.70, &[(0.44, -0.92), (0.62, -0.20), (0.52, 0.60)]),
        symmetric(-3.70, &[(0.26, -0.76), (0.44, -0.26), (0.22, 0.34)]),
        symmetric(-8.20, &[(0.12, -0.60), (0.22, -0.32), (0.10, 0.02)]),
        symmetric(-9.15, &[(0.06, -0.52), (0.12, -0.34), (0.06, -0.12)]),
    ];
    let gearbox_cover = [
        symmetric(1.30, &[(0.53, 0.44), (0.36, 1.28)]),
        symmetric(0.55, &[(0.55, 0.48), (0.40, 1.36)]),
        symmetric(-1.30, &[(0.55, 0.48), (0.34, 1.22)]),
        symmetric(-3.90, &[(0.20, 0.20), (0.10, 0.42)]),
    ];
    Solid::loft(&hull, DRAB).rounded() + Solid::loft(&gearbox_cover, DRAB)
}

/// Flat panes in two steps: the pilot sits behind the gunner, and higher.
fn canopy() -> Solid {
    let hoop =
        |sill: Vec3, roof: Vec3| vec![sill, roof, roof.with_x(-roof.x), sill.with_x(-sill.x)];
    let hoops = [
        hoop(vec3(0.41, 4.30, 0.08), vec3(0.33, 4.26, 0.20)),
        hoop(vec3(0.46, 3.85, 0.08), vec3(0.33, 3.62, 0.80)),
        hoop(vec3(0.51, 2.85, 0.20), vec3(0.36, 2.80, 0.93)),
        hoop(vec3(0.50, 2.60, 0.30), vec3(0.35, 2.28, 1.30)),
        hoop(vec3(0.53, 1.30, 0.44), vec3(0.36, 1.30, 1.28)),
    ];
    Solid::glazed_loft(&hoops, DRAB, |panel| matches!(panel, Panel::Side { edge: 0..=2, .. }))
}

/// The gunner's sight, a drum with a window in each half, under the pilot's night sensor.
fn sensors() -> Solid {
    let half_drum = [(0.0, 0.34), (0.75, 0.34), (1.0, 0.22)];
    let drum = turned(vec3(0.0, 5.36, -0.46), vec3(0.52, 5.36, -0.46), 6, &half_drum);
    let window = [(0.08, -0.58), (0.34, -0.58), (0.34, -0.34), (0.08, -0.34)];
    let window = [5.72, 5.5].map(|y| across(y, &window));
    let window = Solid::painted_loft(&window, |panel| match panel {
        Panel::Start => Paint::Glass,
        _ => BLACK,
    });
    let sight = Solid::loft(&drum, DRAB).rounded() + window;
    let night_sensor = Solid::rod(vec3(0.0, 5.22, -0.16), vec3(0.0, 5.22, 0.1), 0.2, 5, BLACK);
    sight.on_both_sides() + night_sensor
}

/// The cradle that turns, and the gun that rises in it.
fn gun() -> (Solid, Solid) {
    let ring = Solid::rod(GUN_MOUNT.with_z(-0.8), GUN_MOUNT.with_z(-1.0), 0.3, 6, DRAB);
    let fork = Solid::block(GUN_MOUNT + vec3(0.18, 0.0, 0.06), vec3(0.06, 0.3, 0.34), DRAB);
    let ahead = |metres: f32| GUN_MOUNT + Vec3::Y * metres;
    let gun = Solid::block(ahead(0.05), vec3(0.28, 0.85, 0.24), BLACK)
        + Solid::rod(ahead(0.4), ahead(1.6), 0.055, 4, BLACK)
        + Solid::rod(ahead(1.55), ahead(1.78), 0.085, 4, DARK_GREY);
    (ring + fork.on_both_sides(), gun)
}

/// The mast, with the radar on top of it.
fn mast() -> Solid {
    let shaft = turned(Vec3::Z * 1.3, Vec3::Z * 2.4, 5, &[(0.0, 0.24), (1.0, 0.11)]);
    let dome = [(0.0, 0.36), (0.3, 0.66), (0.7, 0.62), (1.0, 0.3)];
    let radome = turned(Vec3::Z * 2.36, Vec3::Z * 2.88, 8, &dome);
    Solid::loft(&shaft, DARK_GREY) + Solid::loft(&radome, DRAB).rounded()
}

fn tail() -> Solid {
    let fin = [
        aerofoil(vec3(0.0, -7.55, -0.15), 1.55, Vec3::X * 0.28),
        aerofoil(vec3(0.0, -8.75, 2.10), 0.95, Vec3::X * 0.18),
    ];
    let stabilator = [(-1.7, -8.95, 0.7), (0.0, -8.75, 1.05), (1.7, -8.95, 0.7)]
        .map(|(x, y, chord)| aerofoil(vec3(x, y, -0.2), chord, Vec3::Z * 0.11));
    let axle = TAIL_WHEEL + Vec3::Z * 0.2;
    Solid::loft(&fin, DRAB)
        + Solid::loft(&stabilator, DRAB)
        + Solid::rod(TAIL_HUB.with_x(0.1), TAIL_HUB.with_x(-0.42), 0.15, 4, DRAB)
        + Solid::rod(vec3(0.0, -8.1, -0.5), axle, 0.08, 3, DRAB)
        + Solid::rod(vec3(0.0, -8.85, -0.45), axle, 0.06, 3, DARK_GREY)
        + tyre(TAIL_WHEEL, 0.2, 6)
}

/// The long avionics bay beside the cockpits.
fn cheek() -> Solid {
    let bay = [
        across(4.65, &[(0.30, -0.62), (0.50, -0.58), (0.50, -0.42), (0.30, -0.36)]),
        across(3.70, &[(0.30, -0.84), (0.94, -0.72), (0.96, -0.22), (0.40, -0.06)]),
        across(0.20, &[(0.40, -0.93), (1.02, -0.80), (1.04, -0.22), (0.50, -0.04)]),
        across(-1.60, &[(0.40, -0.86), (0.58, -0.76), (0.62, -0.40), (0.50, -0.30)]),
    ];
    Solid::loft(&bay, DRAB)
}

fn engine() -> Solid {
    let (intake, back) = (vec3(0.98, 0.1, 0.72), vec3(0.98, -2.5, 0.68));
    let cowling = turned(intake, back, 8, &[(0.0, 0.35), (0.12, 0.48), (0.8, 0.48), (1.0, 0.4)]);
    let cowling = Solid::painted_loft(&cowling, |panel| match panel {
        Panel::Start => BLACK,
        _ => DRAB,
    });
    let gearbox = turned(intake, intake + Vec3::Y * 0.45, 5, &[(0.0, 0.19), (1.0, 0.0)]);
    // The exhausts turn outward, away from the boom.
    let exhaust = [
        across(-2.3, &[(0.68, 0.42), (1.26, 0.42), (1.26, 0.94), (0.68, 0.94)]),
        vec![
            vec3(0.86, -3.45, 0.46),
            vec3(1.40, -3.1, 0.46),
            vec3(1.40, -3.1, 0.88),
            vec3(0.86, -3.45, 0.88),
        ],
    ];
    let exhaust = Solid::painted_loft(&exhaust, |panel| match panel {
        Panel::End => BLACK,
        _ => Paint::Exhaust,
    });
    cowling.rounded() + Solid::loft(&gearbox, DRAB) + exhaust
}

/// A stub wing, with two pylons.
fn wing() -> Solid {
    let wing = [
        aerofoil(vec3(0.5, 0.95, 0.16), 1.35, Vec3::Z * 0.26),
        aerofoil(vec3(2.6, 0.75, 0.06), 0.9, Vec3::Z * 0.14),
    ];
    let pylon = |x| Solid::block(vec3(x, 0.35, -0.1), vec3(0.14, 0.85, 0.36), DRAB);
    Solid::loft(&wing, DRAB) + pylon(PYLONS[2]) + pylon(PYLONS[3])
}

/// All that the wings can carry.
fn stores() -> impl Iterator<Item = (Store, Solid)> {
    let (hellfire, stinger) = (missile(1.65, 0.11, BLACK), missile(1.5, 0.06, GREY));
    let (rack, pod) = (Solid::block(vec3(0.0, -0.95, 0.0), vec3(0.2, 1.0, 0.6), DRAB), pod());
    let mut stores = Vec::new();
    for (pylon, x) in (0..).zip(PYLONS) {
        let front = vec3(x, 1.25, -0.54);
        stores.extend([
            (Store::Rack { pylon }, rack.at(front)),
            (Store::Pod { pylon }, pod.at(front)),
        ]);
        let rails = [(-0.19, 0.13), (0.19, 0.13), (-0.19, -0.2), (0.19, -0.2)];
        stores.extend((0..).zip(rails).map(|(rail, (x, z))| {
            (Store::Missile { pylon, rail }, hellfire.at(front + vec3(x, 0.1, z)))
        }));
        stores.extend((0..).zip(tubes()).map(|(tube, place)| {
            let nose = across(0.0, &[(0.035, 0.0), (0.0, -0.035), (-0.035, 0.0), (0.0, 0.035)]);
            (Store::Rocket { pylon, tube }, Solid::inlay(&nose, YELLOW).at(front + place))
        }));
    }
    for (wing, x) in [(0, -2.69), (1, 2.69)] {
        stores.extend(
            [(0, 0.14), (1, -0.02)]
                .map(|(rail, z)| (Store::Stinger { wing, rail }, stinger.at(vec3(x, 1.15, z)))),
        );
    }
    stores.into_iter()
}

/// With the middle of its mouth at the origin.
fn pod() -> Solid {
    let drum = turned(Vec3::ZERO, Vec3::Y * -1.7, 8, &[(0.0, 0.27), (1.0, 0.27)]);
    Solid::capped_loft(&drum, DRAB, BLACK).rounded()
}

/// A pod's nineteen tubes, packed as a honeycomb.
fn tubes() -> impl Iterator<Item = Vec3> {
    (-2..=2_i32).flat_map(|row| {
        let count = 5 - row.abs();
        let across = move |tube| (2 * tube + 1 - count) as f32 * 0.048;
        (0..count).map(move |tube| vec3(across(tube), 0.0, row as f32 * 0.083))
    })
}

/// With its nose at the origin.
fn missile(length: f32, radius: f32, paint: Paint) -> Solid {
    let shape = [(0.0, 0.0), (0.1, radius), (0.17, radius), (1.0, radius)];
    Solid::painted_loft(&turned(Vec3::ZERO, Vec3::Y * -length, 4, &shape), |panel| match panel {
        Panel::Side { bay: 1, .. } => YELLOW,
        _ => paint,
    })
}

/// A wheel on a trailing arm, and its damper.
fn main_gear() -> Solid {
    let axle = MAIN_WHEEL + vec3(-0.14, 0.0, 0.34);
    let arm = Solid::rod(vec3(0.78, 2.85, -0.7), axle, 0.1, 3, DRAB);
    let damper = Solid::rod(vec3(0.85, 1.85, -0.7), axle, 0.07, 3, DARK_GREY);
    arm + damper + tyre(MAIN_WHEEL, 0.34, 8)
}

fn tyre(bottom: Vec3, radius: f32, sides: usize) -> Solid {
    let (centre, half_width) = (bottom + Vec3::Z * radius, Vec3::X * radius * 0.4);
    Solid::rod(centre - half_width, centre + half_width, radius, sides, BLACK).rounded()
}
