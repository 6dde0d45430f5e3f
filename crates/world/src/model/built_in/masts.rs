//! Tall, thin things.

use duskwing_math::{Vec3, lerp, vec3};

use super::draft::Draft;
use super::masonry::{Block, standing, tower};
use super::paints::{BLACK, DARK_GREY, GREY, LIGHT_GREY, RED, WHITE, WINDOW};
use super::sections::turned;
use super::solid::{Solid, amidships};
use crate::model::{FOUNDATION, Joint, Paint, Signal};

pub(super) fn floodlight() -> Draft {
    let pole = Solid::strut(amidships(0.0, FOUNDATION), amidships(0.0, 17.4), 0.4, GREY);
    let lens = Solid::block(amidships(0.3, 17.5), vec3(0.7, 0.2, 0.7), WHITE)
        .repeated(Vec3::X, &[-1.0, 0.0, 1.0]);
    Draft::new(pole + standing(amidships(0.0, 17.0), vec3(3.2, 0.5, 1.0), DARK_GREY) + lens)
        .lamp_pair(Signal::Flood, vec3(1.0, 0.5, 17.5))
}

/// Its arm reaches forward, over the street.
pub(super) fn street_lamp() -> Draft {
    let (top, head) = (amidships(0.0, 7.4), amidships(1.7, 7.9));
    let pole = Solid::strut(amidships(0.0, FOUNDATION), top, 0.16, GREY)
        + Solid::strut(top, head, 0.12, GREY);
    Draft::new(pole + Solid::block(head, vec3(0.35, 0.9, 0.2), LIGHT_GREY))
        .lamp(Signal::Street, head - Vec3::Z * 0.15)
}

/// Its wires run forward and back.
pub(super) fn pylon() -> Draft {
    const ARMS: [(f32, f32); 3] = [(4.6, 18.0), (6.0, 22.0), (4.0, 26.0)];
    const INSULATOR: Vec3 = vec3(0.0, 0.0, -1.2);

    let rings = [
        (FOUNDATION, 3.5),
        (6.0, 2.4),
        (12.5, 1.6),
        (18.0, 0.95),
        (22.0, 0.8),
        (26.0, 0.65),
        (30.0, 0.0),
    ];
    let arm = |(reach, height): (f32, f32)| {
        let tip = vec3(reach, 0.0, height);
        Solid::strut(amidships(0.0, height), tip, 0.2, GREY).sized(2.0)
            + Solid::strut(amidships(0.0, height + 1.6), tip, 0.12, GREY)
            + Solid::strut(tip, tip + INSULATOR, 0.2, DARK_GREY).sized(0.5)
    };
    let anchors = ARMS
        .iter()
        .flat_map(|&(reach, height)| [-reach, reach].map(|x| vec3(x, 0.0, height) + INSULATOR));
    Draft::new(lattice(&rings, |_| GREY) + ARMS.into_iter().map(arm).sum::<Solid>().on_both_sides())
        .with_wires_at(anchors.collect())
}

/// A radio mast, in bands of red and white.
pub(super) fn mast() -> Draft {
    let rings: [_; 8] = std::array::from_fn(|ring| {
        let up = ring as f32 / 7.0;
        (lerp(FOUNDATION, 68.0, up), lerp(0.4, 3.4, (1.0 - up) * (1.0 - up)))
    });
    let whip = Solid::strut(amidships(0.0, 68.0), amidships(0.0, 80.0), 0.4, WHITE).sized(4.0);
    let dish = |height| Solid::rod(amidships(1.0, height), amidships(1.7, height), 1.2, 8, WHITE);
    let hut = Block::new(4.0, 3.0, 2.6, LIGHT_GREY).flat(GREY).at(vec3(5.5, 0.0, 0.0));
    let frame = lattice(&rings, |bay| if bay % 2 == 0 { RED } else { WHITE });
    let draft = Draft::new(frame + whip + dish(44.0) + dish(52.0).swung(Vec3::Z, 120.0) + hut);
    [28.0, 56.0, 80.0]
        .into_iter()
        .fold(draft, |draft, height| draft.lamp(Signal::Obstacle, amidships(0.0, height)))
}

pub(super) fn lighthouse() -> Draft {
    let shaft = [
        (FOUNDATION, 3.5, WHITE),
        (5.0, 3.1, RED),
        (10.0, 2.8, WHITE),
        (15.0, 2.5, RED),
        (20.0, 2.2, WHITE),
        (21.0, 2.2, WHITE),
    ];
    let gallery = [(20.6, 2.2, DARK_GREY), (21.4, 3.3, DARK_GREY), (21.8, 3.3, DARK_GREY)];
    let lantern = [(21.8, 1.7, WINDOW), (24.4, 1.7, RED), (24.5, 2.2, RED), (26.4, 0.0, RED)];
    let house = Block::new(7.0, 4.6, 3.0, WHITE);
    let house = house.gabled(1.8, RED) + house.windows(3.0, &[1.0], [1.0, 1.2]);
    let door = standing(amidships(3.0, FOUNDATION), vec3(1.2, 0.6, 5.2), BLACK);
    Draft::new(
        tower(10, &shaft).rounded()
            + tower(10, &gallery)
            + tower(8, &lantern).sized(8.0)
            + house.at(Vec3::X * 5.5)
            + door,
    )
    .lamp(Signal::Seamark, amidships(0.0, 23.1))
}

/// It faces the wind.
pub(super) fn wind_turbine() -> Draft {
    const HUB: Vec3 = amidships(4.0, 60.0);

    let pole = tower(8, &[(FOUNDATION, 2.1, WHITE), (59.0, 1.1, WHITE)]).rounded();
    let nacelle = turned(
        HUB.with_y(-5.0),
        HUB.with_y(6.0),
        6,
        &[(0.0, 1.1), (0.2, 1.7), (0.8, 1.6), (1.0, 0.3)],
    );
    let section = |z, chord: f32| {
        vec![vec3(-0.4, 0.08 * chord, z), vec3(-0.4, -0.08 * chord, z), vec3(chord - 0.4, 0.0, z)]
    };
    let blade =
        Solid::loft(&[section(0.5, 1.1), section(6.0, 2.8), section(29.0, 0.6)], WHITE).sized(12.0);
    Draft::new(pole.sized(12.0) + Solid::loft(&nacelle, WHITE).rounded())
        .part(Joint::Spinner { axis: Vec3::Y, seconds: 4.5 }, HUB, blade.around(Vec3::Y, 3).at(HUB))
        .lamp(Signal::Obstacle, amidships(-2.0, 62.0))
}

/// A tower of four braced legs. Each ring is a height and half a width.
fn lattice(rings: &[(f32, f32)], paint: impl Fn(usize) -> Paint) -> Solid {
    let bay = |(bay, pair): (usize, &[(f32, f32)])| {
        let [foot, head] = [pair[0], pair[1]].map(|(z, half)| vec3(half, half, z));
        let brace = |from: Vec3, to: Vec3| Solid::strut(from, to.with_x(-to.x), 0.12, paint(bay));
        Solid::strut(foot, head, 0.24, paint(bay)).sized(3.0)
            + brace(foot, head)
            + brace(head, foot)
    };
    rings.windows(2).enumerate().map(bay).sum::<Solid>().around(Vec3::Z, 4)
}
