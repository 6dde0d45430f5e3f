//! Where people work, shop and worship.

use duskwing_math::{Vec3, vec3};

use super::draft::Draft;
use super::masonry::{Block, Wall, standing, tower};
use super::paints::{
    BLACK, BLUE, BRICK, BROWN, DARK_GREY, DARK_RED, GREY, LIGHT_GREY, RED, ROOF, TRIM, WALL, WHITE,
    WINDOW,
};
use super::sections::along;
use super::solid::{Panel, Solid, amidships};
use crate::model::{FOUNDATION, Signal};

pub(super) fn office() -> Draft {
    let (podium, shaft) = (Block::new(20.0, 20.0, 5.0, GREY), Block::new(17.0, 17.0, 38.0, WHITE));
    let sills: Vec<f32> = (0..9_u8).map(|floor| 6.2 + 3.5 * f32::from(floor)).collect();
    let shaft = shaft.flat(DARK_GREY) + shaft.windows(4.2, &sills, [3.5, 2.1]);
    let podium = podium.flat(LIGHT_GREY) + podium.windows(5.0, &[0.4], [4.0, 3.2]);
    let plant = standing(amidships(0.0, 38.0), vec3(8.0, 6.0, 3.0), LIGHT_GREY);
    let aerial = Solid::strut(amidships(0.0, 41.0), amidships(0.0, 46.0), 0.25, LIGHT_GREY);
    Draft::new(podium + shaft + plant + aerial).lamp(Signal::Obstacle, amidships(0.0, 46.0))
}

/// Shop windows under a striped awning, and a flat above.
pub(super) fn shop() -> Draft {
    let block = Block::new(15.2, 9.6, 7.0, WALL);
    let [front, back, right, left] = block.sides();
    let openings = front.windows(3, &[0.4], [4.2, 2.3])
        + front.windows(5, &[4.6], [1.2, 1.5])
        + back.windows(4, &[1.0, 4.6], [1.2, 1.5])
        + right.windows(2, &[4.6], [1.2, 1.5])
        + left.windows(2, &[4.6], [1.2, 1.5]);
    let canvas = Solid::slab(14.4, &[(4.8, 2.9), (6.4, 2.9), (4.8, 3.9)], TRIM);
    let stripe =
        [vec3(0.45, 6.4, 2.9), vec3(-0.45, 6.4, 2.9), vec3(-0.45, 4.8, 3.9), vec3(0.45, 4.8, 3.9)];
    let stripes = Solid::inlay(&stripe, WHITE)
        .repeated(Vec3::X * 1.8, &[-3.0, -2.0, -1.0, 0.0, 1.0, 2.0, 3.0]);
    Draft::new(block.hipped(2.4, ROOF) + openings + canvas + stripes)
}

pub(super) fn church() -> Draft {
    let (nave, belfry) = (Block::new(19.0, 10.0, 7.5, WHITE), Block::new(5.4, 5.4, 19.0, WHITE));
    let [north, south, ..] = nave.sides();
    let nave = nave.gabled(5.0, ROOF)
        + north.windows(4, &[2.4], [1.3, 3.6])
        + south.windows(4, &[2.4], [1.3, 3.6]);
    let apse = tower(8, &[(FOUNDATION, 3.6, WHITE), (6.0, 3.6, ROOF), (9.0, 0.0, ROOF)]);
    let bell = |wall: Wall| {
        wall.panel(0.0, 15.0, [1.5, 2.8], BLACK) + wall.panel(0.0, 12.6, [1.3, 1.3], TRIM)
    };
    let steeple = belfry.flat(WHITE)
        + belfry.sides().into_iter().map(bell).sum()
        + belfry.sides()[0].door(0.0, [2.0, 3.4], BROWN)
        + tower(4, &[(19.0, 4.3, DARK_GREY), (20.6, 2.7, DARK_GREY), (30.0, 0.0, DARK_GREY)])
            .sized(12.0)
        + Solid::strut(amidships(0.0, 29.6), amidships(0.0, 31.8), 0.16, DARK_GREY)
        + Solid::strut(vec3(-0.6, 0.0, 31.1), vec3(0.6, 0.0, 31.1), 0.16, DARK_GREY);
    Draft::new(
        nave.swung(Vec3::Z, 90.0)
            + apse.at(amidships(-9.5, 0.0))
            + steeple.at(amidships(10.0, 0.0)),
    )
    .lamp(Signal::Street, amidships(12.9, 4.2))
}

pub(super) fn barn() -> Draft {
    let outline = [
        (-5.3, FOUNDATION),
        (5.3, FOUNDATION),
        (5.3, 4.2),
        (3.3, 7.2),
        (0.0, 8.6),
        (-3.3, 7.2),
        (-5.3, 4.2),
    ];
    let shell =
        Solid::painted_loft(&[along(-9.0, &outline), along(9.0, &outline)], |panel| match panel {
            Panel::Side { edge: 2..=5, .. } => GREY,
            _ => DARK_RED,
        });
    let [front, back, right, left] = Block::new(18.0, 10.6, 4.2, DARK_RED).sides();
    let gable =
        |wall: Wall| wall.door(0.0, [4.0, 3.6], WHITE) + wall.panel(0.0, 5.2, [1.5, 1.6], BLACK);
    let openings = front.door(0.0, [3.6, 3.4], WHITE)
        + front.windows(2, &[1.8], [1.2, 0.9])
        + back.windows(3, &[1.8], [1.2, 0.9]);
    Draft::new(shell.bottomless() + openings + gable(right) + gable(left))
}

pub(super) fn silo() -> Draft {
    let rings =
        [(FOUNDATION, 3.3, LIGHT_GREY), (13.0, 3.3, WHITE), (14.8, 2.4, WHITE), (15.8, 0.0, WHITE)];
    let chute = standing(amidships(3.2, FOUNDATION), vec3(0.9, 0.7, 16.5), DARK_GREY);
    Draft::new(tower(10, &rings).rounded() + chute)
}

pub(super) fn warehouse() -> Draft {
    let block = Block::new(33.0, 19.0, 7.5, LIGHT_GREY);
    let [front, back, ..] = block.sides();
    let doors = front.door(0.0, [5.0, 4.6], TRIM).repeated(Vec3::X, &[-10.0, 0.0, 10.0]);
    let light = [
        vec3(0.9, 7.0, 8.266),
        vec3(-0.9, 7.0, 8.266),
        vec3(-0.9, 2.0, 9.576),
        vec3(0.9, 2.0, 9.576),
    ];
    let rooflights =
        Solid::inlay(&light, WHITE).repeated(Vec3::X, &[-12.0, -4.0, 4.0, 12.0]).around(Vec3::Z, 2);
    let walls = block.band(5.6, 0.9, BLUE) + back.windows(6, &[3.2], [2.6, 1.2]);
    Draft::new(block.gabled(2.6, GREY) + doors + rooflights + walls)
        .lamp_pair(Signal::Street, vec3(5.0, 9.7, 5.2))
}

/// A shed with a saw-tooth roof, and its chimney.
pub(super) fn factory() -> Draft {
    let shed = Block::new(36.0, 26.0, 8.0, BRICK);
    let tooth = [(-4.5, 8.0), (4.5, 8.0), (4.5, 11.6)];
    let tooth =
        Solid::painted_loft(&[along(-13.0, &tooth), along(13.0, &tooth)], |panel| match panel {
            Panel::Side { edge: 1, .. } => WINDOW,
            Panel::Side { .. } => GREY,
            _ => BRICK,
        });
    let roof = tooth
        .bottomless()
        .sized(12.0)
        .repeated(Vec3::Y, &[-13.5, -4.5, 4.5, 13.5])
        .swung(Vec3::Z, 90.0);
    let shed = shed.flat(GREY)
        + shed.windows(4.5, &[3.6], [2.6, 3.0])
        + shed.sides()[0].door(0.0, [6.0, 3.2], DARK_GREY);
    let boiler = Block::new(8.0, 12.0, 5.5, BRICK);
    let stack =
        [(FOUNDATION, 2.2, BRICK), (27.0, 1.45, WHITE), (30.0, 1.38, RED), (34.0, 1.3, BLACK)];
    let power = (boiler.flat(DARK_GREY) + boiler.windows(4.0, &[2.0], [1.6, 1.8]))
        .at(vec3(18.0, 5.0, 0.0))
        + tower(8, &stack).rounded().at(vec3(18.5, -7.0, 0.0));
    Draft::new((shed + roof).at(Vec3::X * -4.0) + power)
        .lamp(Signal::Obstacle, vec3(18.5, -7.0, 34.3))
        .lamp(Signal::Street, vec3(0.0, 13.2, 7.2))
}

pub(super) fn fuel_tank() -> Draft {
    let rings = [
        (FOUNDATION, 8.0, WHITE),
        (7.2, 8.0, RED),
        (8.2, 8.0, WHITE),
        (9.5, 8.0, LIGHT_GREY),
        (11.0, 0.0, LIGHT_GREY),
    ];
    let stairs = Solid::strut(vec3(-3.0, 8.1, 0.0), vec3(3.0, 7.9, 9.6), 0.35, DARK_GREY);
    Draft::new(tower(12, &rings).rounded() + stairs)
}

pub(super) fn water_tower() -> Draft {
    let rings = [
        (FOUNDATION, 2.0, WHITE),
        (17.0, 1.5, WHITE),
        (21.0, 5.5, BLUE),
        (23.2, 5.5, WHITE),
        (25.0, 3.0, WHITE),
        (25.6, 0.0, WHITE),
    ];
    Draft::new(tower(10, &rings).rounded()).lamp(Signal::Obstacle, amidships(0.0, 25.9))
}
