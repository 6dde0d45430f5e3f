//! Where people live.

use duskwing_math::{Vec3, vec3};

use super::draft::Draft;
use super::masonry::{Block, chimney, standing, tower};
use super::paints::{
    ADOBE, BLACK, BROWN, DARK_GREY, GREY, LIGHT_GREY, ROOF, STONE, TAN, TRIM, WALL, WHITE, WINDOW,
};
use super::sections::upright;
use super::solid::Solid;

const DOOR: [f32; 2] = [1.1, 2.2];
const PANE: [f32; 2] = [1.1, 1.3];
/// Thick walls and small windows keep the heat out.
const SLIT: [f32; 2] = [0.9, 1.2];

pub(super) fn house() -> Draft {
    let block = Block::new(9.4, 7.2, 5.6, WALL);
    let [front, back, right, left] = block.sides();
    let openings = front.door(0.0, DOOR, TRIM)
        + front.shuttered(&[(-3.0, 0.9), (3.0, 0.9), (-3.0, 3.5), (0.0, 3.5), (3.0, 3.5)])
        + back.windows(3, &[0.9, 3.5], PANE)
        + right.windows(2, &[0.9, 3.5], PANE)
        + left.windows(1, &[0.9, 3.5], PANE);
    Draft::new(block.gabled(2.7, ROOF) + openings + chimney(vec3(2.8, -0.9, 9.1)))
}

pub(super) fn cottage() -> Draft {
    let block = Block::new(8.4, 6.2, 3.0, WALL);
    let [front, back, right, left] = block.sides();
    let openings = front.door(0.0, DOOR, TRIM)
        + front.shuttered(&[(-2.5, 0.9), (2.5, 0.9)])
        + back.windows(2, &[0.9], PANE)
        + right.windows(1, &[0.9, 3.3], PANE)
        + left.windows(1, &[0.9, 3.3], PANE);
    Draft::new(block.gabled(3.1, ROOF) + openings + chimney(vec3(-3.2, 0.0, 7.1)))
}

/// Two storeys, with a low wing to one side.
pub(super) fn villa() -> Draft {
    let (main, wing) = (Block::new(9.2, 9.0, 6.0, WALL), Block::new(6.4, 6.0, 3.1, WALL));
    let [front, back, right, left] = main.sides();
    let main = main.hipped(2.3, ROOF)
        + front.door(0.0, [1.5, 2.3], TRIM)
        + front.shuttered(&[(-2.9, 0.9), (2.9, 0.9), (-2.9, 3.8), (0.0, 3.8), (2.9, 3.8)])
        + Solid::block(vec3(0.0, 4.9, 3.1), vec3(3.0, 0.8, 0.9), WHITE)
        + back.windows(3, &[0.9, 3.8], PANE)
        + left.windows(2, &[0.9, 3.8], PANE)
        + right.panel(3.3, 3.8, PANE, WINDOW)
        + chimney(vec3(-1.6, -1.4, 9.0));
    let [front, _, right, _] = wing.sides();
    let wing = wing.hipped(1.6, ROOF)
        + front.door(-0.8, [2.8, 2.2], TRIM)
        + right.windows(2, &[0.9], PANE);
    Draft::new(main.at(vec3(-2.0, 0.0, 0.0)) + wing.at(vec3(3.6, -1.2, 0.0)))
}

pub(super) fn terrace() -> Draft {
    let block = Block::new(19.2, 8.2, 8.8, WALL);
    let [front, back, right, left] = block.sides();
    let home = front.door(-1.6, DOOR, TRIM)
        + front.panel(1.2, 0.9, [1.9, 1.4], WINDOW)
        + chimney(vec3(-2.4, 0.0, 12.6));
    let openings = front.windows(6, &[3.7, 6.4], [1.1, 1.5])
        + back.windows(6, &[0.9, 3.7, 6.4], [1.1, 1.5])
        + right.windows(1, &[3.7, 6.4], PANE)
        + left.windows(1, &[3.7, 6.4], PANE);
    Draft::new(block.gabled(2.8, ROOF) + openings + home.repeated(Vec3::X, &[-6.4, 0.0, 6.4]))
}

pub(super) fn flats() -> Draft {
    const SILLS: [f32; 6] = [1.0, 4.0, 7.0, 10.0, 13.0, 16.0];

    let block = Block::new(24.0, 11.6, 18.8, WALL);
    let [front, back, right, left] = block.sides();
    let balcony = Solid::block(vec3(6.0, 6.3, -0.4), vec3(7.0, 1.0, 1.0), TRIM).on_both_sides();
    let openings = front.windows(6, &SILLS[1..], [2.0, 1.5])
        + front.door(0.0, [3.0, 2.6], WINDOW)
        + back.windows(6, &SILLS, [1.7, 1.5])
        + right.windows(2, &SILLS, [1.4, 1.5])
        + left.windows(2, &SILLS, [1.4, 1.5]);
    let stairhead = standing(vec3(0.0, -1.0, 18.8), vec3(4.5, 4.0, 2.4), WALL);
    Draft::new(block.flat(GREY) + openings + balcony.repeated(Vec3::Z, &SILLS[1..]) + stairhead)
}

/// One storey, with a room on its roof.
pub(super) fn desert_house() -> Draft {
    let (lower, upper) = (Block::new(10.0, 8.0, 3.6, ADOBE), Block::new(4.6, 4.4, 6.3, ADOBE));
    let [front, back, right, left] = lower.sides();
    let openings = front.door(0.0, DOOR, TRIM)
        + front.windows(2, &[1.3], SLIT)
        + back.windows(3, &[1.3], SLIT)
        + right.windows(2, &[1.3], SLIT)
        + left.windows(1, &[1.3], SLIT);
    let room = upper.flat(STONE) + upper.windows(4.0, &[4.4], SLIT);
    let cistern = tower(6, &[(3.6, 0.7, LIGHT_GREY), (4.9, 0.7, DARK_GREY)]);
    Draft::new(
        lower.flat(TAN)
            + openings
            + room.at(vec3(-2.4, -1.5, 0.0))
            + cistern.at(vec3(3.4, -2.4, 0.0)),
    )
}

/// Rooms on two sides of a walled yard.
pub(super) fn desert_court() -> Draft {
    let (rear, side) = (Block::new(16.0, 5.5, 4.2, ADOBE), Block::new(5.0, 8.5, 3.3, ADOBE));
    let dome =
        tower(8, &[(4.2, 2.1, WHITE), (5.3, 1.8, WHITE), (6.1, 1.0, WHITE), (6.4, 0.0, WHITE)]);
    let rear = rear.flat(TAN) + rear.windows(3.6, &[1.5], SLIT) + dome.rounded().at(Vec3::X * 4.5);
    let side = side.flat(TAN) + side.windows(3.6, &[1.3], SLIT);
    let yard_wall = |x, y, width, depth| standing(vec3(x, y, -3.0), vec3(width, depth, 5.2), ADOBE);
    let gate = Block::new(3.0, 0.9, 3.2, ADOBE);
    let gate = gate.flat(ADOBE) + gate.sides()[0].door(0.0, [1.8, 2.5], TRIM);
    let yard = yard_wall(2.5, 6.7, 11.0, 0.5)
        + yard_wall(7.75, 2.5, 0.5, 8.0)
        + gate.at(vec3(2.5, 6.7, 0.0));
    Draft::new(rear.at(vec3(0.0, -4.25, 0.0)) + side.at(vec3(-5.5, 2.75, 0.0)) + yard)
}

/// Four storeys of mud brick, with whitened bands and horned corners.
pub(super) fn desert_tower() -> Draft {
    let block = Block::new(7.5, 7.5, 13.5, ADOBE);
    let horn = standing(vec3(3.3, 3.3, 13.5), vec3(0.9, 0.9, 1.1), WHITE).around(Vec3::Z, 4);
    let walls = block.flat(TAN)
        + block.windows(3.0, &[4.0, 7.2, 10.4], SLIT)
        + block.band(12.7, 0.8, WHITE);
    let hatch =
        Solid::capped_loft(&upright(4, &[(13.5, 1.6), (15.0, 1.6)]), BROWN, BLACK).bottomless();
    Draft::new(walls + block.sides()[0].door(0.0, [1.4, 2.4], TRIM) + horn + hatch)
}
