//! The buildings of airfields and camps.

use duskwing_math::{Vec3, vec3};

use super::draft::Draft;
use super::masonry::{Block, standing, tower};
use super::paints::{
    BLACK, BLUE, BROWN, DARK_GREY, GREY, LIGHT_GREY, OLIVE, ORANGE, RED, TAN, WHITE, WINDOW,
};
use super::sections::{symmetric, turned};
use super::solid::{Panel, Solid, amidships};
use crate::model::{FOUNDATION, Joint, Signal};

/// An arched roof, and sliding doors that stand ajar.
pub(super) fn hangar() -> Draft {
    let arch = [(20.0, FOUNDATION), (20.0, 7.0), (15.0, 10.6), (8.0, 13.0), (0.0, 13.8)];
    let shell =
        Solid::painted_loft(
            &[symmetric(17.0, &arch), symmetric(-17.0, &arch)],
            |panel| match panel {
                Panel::Side { edge: 1..=7, .. } => GREY,
                _ => LIGHT_GREY,
            },
        );
    let [front, back, right, left] = Block::new(40.0, 34.0, 7.0, LIGHT_GREY).sides();
    let leaf = |right| front.door(right, [5.2, 7.6], BLUE);
    let doors = (leaf(8.8) + leaf(14.2)).on_both_sides() + front.door(0.0, [12.0, 7.6], BLACK);
    let windows = front.windows(1, &[9.2], [14.0, 1.3])
        + [back, right, left].into_iter().map(|wall| wall.windows(6, &[3.8], [3.2, 1.6])).sum();
    Draft::new(shell.bottomless() + doors + windows)
        .lamp_pair(Signal::Flood, vec3(11.5, 17.3, 8.6))
        .lamp(Signal::Obstacle, amidships(16.5, 14.1))
}

pub(super) fn control_tower() -> Draft {
    let base = Block::new(13.0, 9.0, 4.2, WHITE);
    let shaft = [
        (FOUNDATION, 2.7, WHITE),
        (13.0, 2.4, RED),
        (15.5, 2.4, WHITE),
        (18.0, 2.4, WHITE),
        (19.6, 4.4, WHITE),
        (20.4, 4.4, GREY),
    ];
    let cab = [(20.4, 3.7, WINDOW), (23.0, 4.5, WHITE), (23.6, 4.8, GREY), (24.4, 0.0, GREY)];
    let mullion = Solid::strut(vec3(0.0, 3.72, 20.4), vec3(0.0, 4.52, 23.0), 0.16, WHITE)
        .swung(Vec3::Z, 22.5);
    let aerial = Solid::strut(vec3(2.0, 0.0, 24.0), vec3(2.0, 0.0, 28.0), 0.14, LIGHT_GREY);
    let body = base.flat(GREY)
        + base.windows(3.0, &[1.4], [1.8, 1.4])
        + tower(8, &shaft)
        + tower(8, &cab).sized(9.0);
    let scanner = standing(amidships(0.0, 24.2), vec3(0.3, 0.3, 0.8), GREY)
        + standing(amidships(0.0, 25.0), vec3(3.0, 0.3, 0.6), RED);
    Draft::new(body + mullion.around(Vec3::Z, 8) + aerial)
        .part(Joint::Spinner { axis: -Vec3::Z, seconds: 3.0 }, Vec3::ZERO, scanner)
        .lamp(Signal::Obstacle, vec3(2.0, 0.0, 28.0))
}

/// A glazed hall under a sweeping roof, between two low wings.
pub(super) fn terminal() -> Draft {
    let (hall, wing) = (Block::new(32.0, 18.0, 9.5, WHITE), Block::new(19.0, 15.0, 6.5, WHITE));
    let roof = Solid::slab(
        35.0,
        &[(-10.0, 9.3), (11.0, 9.3), (11.0, 11.8), (0.0, 11.4), (-10.0, 9.9)],
        LIGHT_GREY,
    );
    let hall = hall.flat(GREY) + hall.windows(4.0, &[0.5, 4.8], [3.5, 3.7]) + roof;
    let wing = wing.flat(GREY)
        + wing.windows(3.1, &[0.9, 3.7], [2.5, 1.6])
        + wing.band(5.7, 0.6, BLUE)
        + standing(vec3(2.0, -2.0, 6.5), vec3(5.0, 3.0, 1.4), LIGHT_GREY);
    Draft::new(hall + wing.at(Vec3::X * 25.5).on_both_sides())
        .lamp_pair(Signal::Flood, vec3(16.0, 11.2, 9.4))
        .lamp_pair(Signal::Street, vec3(33.0, 7.8, 6.6))
}

pub(super) fn barracks() -> Draft {
    let block = Block::new(24.0, 7.5, 3.2, TAN);
    let [front, back, right, left] = block.sides();
    let openings = front.windows(6, &[1.2], [1.3, 1.1])
        + back.windows(6, &[1.2], [1.3, 1.1])
        + [front, right, left].into_iter().map(|wall| wall.door(0.0, [1.3, 2.2], BROWN)).sum();
    let vents = standing(amidships(0.0, 4.8), vec3(0.7, 0.7, 0.8), DARK_GREY)
        .repeated(Vec3::X, &[-8.0, 0.0, 8.0]);
    Draft::new(block.gabled(1.8, OLIVE) + openings + vents)
        .lamp(Signal::Street, amidships(4.0, 2.6))
}

pub(super) fn tent() -> Draft {
    let hoop = |y, ridge| symmetric(y, &[(2.7, FOUNDATION), (2.5, 1.6), (0.0, ridge)]);
    let canvas = Solid::loft(&[hoop(4.0, 3.3), hoop(0.0, 3.1), hoop(-4.0, 3.3)], OLIVE);
    let flap = Solid::inlay(
        &[vec3(0.9, 4.0, -1.0), vec3(-0.9, 4.0, -1.0), vec3(-0.15, 4.0, 2.3), vec3(0.15, 4.0, 2.3)],
        BLACK,
    );
    let guy = Solid::strut(vec3(2.5, 0.0, 1.6), vec3(4.0, 0.0, -0.3), 0.03, TAN);
    Draft::new(
        canvas.bottomless() + flap + guy.repeated(Vec3::Y, &[-3.9, 0.0, 3.9]).on_both_sides(),
    )
}

/// It streams backward, so that it faces the wind.
pub(super) fn windsock() -> Draft {
    let taper = [0.0, 0.2, 0.4, 0.6, 0.8, 1.0].map(|along| (along, 0.5 - 0.3 * along));
    let sock = Solid::painted_loft(
        &turned(amidships(-0.2, 6.0), amidships(-3.8, 5.4), 6, &taper),
        |panel| match panel {
            Panel::Side { bay: 1 | 3, .. } => WHITE,
            Panel::Side { .. } => ORANGE,
            _ => BLACK,
        },
    );
    let pole = Solid::strut(amidships(0.0, FOUNDATION), amidships(0.0, 6.7), 0.16, WHITE);
    Draft::new(sock + pole).lamp(Signal::Street, amidships(0.0, 6.8))
}
