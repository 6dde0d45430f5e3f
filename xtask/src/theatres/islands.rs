//! An old shield volcano and its lesser neighbours. The trade wind's rain and surf have cut the
//! north-east side into cliffs, and a plain has grown in the lee.

use duskwing_math::{Random, Vec2, lerp, smoothstep, vec2};

use super::course::{self, Course};
use super::drainage::Drainage;
use super::erosion::{Eroded, Rock, Site};
use super::grid::{FULL_SIDE, Grid};
use super::pattern::{Oval, bent, patches};
use super::sediment::{self, Fan};

const SEED: u64 = 3;
/// How far the islands have sunk since their valleys were cut, drowning the mouths as bays.
const SUBSIDENCE: f32 = 70.0;
const FAN: Fan = Fan { radius: 900.0, height: 30.0 };
const WINDWARD: Vec2 = vec2(0.6, 0.8);

/// Each volcano's coast before the surf cut it back, and its height before the rain did.
const VOLCANOES: [(Oval, f32); 7] = [
    (Oval { centre: vec2(1.5, 4.0), axis: vec2(13.5, -5.0), breadth: 12.0 }, 1950.0),
    (Oval { centre: vec2(-10.0, 7.5), axis: vec2(6.0, -2.5), breadth: 4.6 }, 1150.0),
    (Oval { centre: vec2(10.0, -7.0), axis: vec2(2.8, -4.2), breadth: 3.2 }, 640.0),
    (Oval { centre: vec2(-13.5, -13.5), axis: vec2(4.2, -2.2), breadth: 2.4 }, 620.0),
    (Oval { centre: vec2(-5.8, -16.8), axis: vec2(1.6, 0.3), breadth: 1.0 }, 260.0),
    (Oval { centre: vec2(14.8, -15.2), axis: vec2(1.3, -1.5), breadth: 1.3 }, 380.0),
    (Oval { centre: vec2(14.0, 16.0), axis: vec2(2.0, -1.0), breadth: 1.2 }, 430.0),
];

/// The deepest valleys, from head to mouth, with the heights of their floors before the sinking.
#[rustfmt::skip]
const VALLEYS: [&[[f32; 3]]; 6] = [
    &[[3.0, 6.2, 190.0], [3.8, 8.0, 85.0], [5.0, 10.5, 30.0]],
    &[[-1.5, 7.5, 190.0], [-1.8, 10.0, 90.0], [-0.2, 13.0, 30.0]],
    &[[6.5, 3.0, 200.0], [9.0, 4.5, 95.0], [11.0, 8.0, 30.0]],
    &[[-4.5, 6.5, 220.0], [-6.5, 9.0, 90.0], [-8.5, 13.0, 10.0]],
    &[[0.0, 1.0, 330.0], [-2.0, -1.0, 170.0], [-2.5, -3.5, 110.0], [-5.0, -6.5, 70.0]],
    &[[6.5, -1.5, 220.0], [10.0, -2.0, 90.0], [14.5, -4.0, 10.0]],
];

const PLAIN: Oval = Oval { centre: vec2(-4.0, -4.5), axis: vec2(10.0, -4.2), breadth: 5.6 };
const HARBOUR: Oval = Oval { centre: vec2(-6.0, -9.0), axis: vec2(1.3, 2.0), breadth: 1.5 };

pub(super) fn generate() -> Grid<f32> {
    let random = &mut Random::new(SEED);
    let valleys = VALLEYS.map(Course::along);
    let mut eroded =
        Eroded::new(FULL_SIDE, |place, narrowest| site(&valleys, place, narrowest), random);
    let drainage = eroded.drain(random);
    let mut land = eroded.land;
    sediment::fill_valleys(&mut land, &drainage, |catchment| 6.0 * catchment.sqrt() - 2.0);

    let plain = Grid::survey(FULL_SIDE, plain);
    let on_plain = land.map(|cell| plain[cell] > (land[cell] - SUBSIDENCE).max(4.0));
    let mut land = land.map(|cell| {
        (land[cell] - SUBSIDENCE).max(plain[cell]).max(stack(land.place(cell))).max(0.0)
    });
    let sea = land.map(|cell| land[cell] <= 0.0);
    let drainage = Drainage::establish(&mut land, |cell| sea[cell], random);
    FAN.spread(&mut land, &drainage, |cell| on_plain[cell]);
    Drainage::establish(&mut land, |cell| sea[cell], random);
    land
}

fn site(valleys: &[Course], place: Vec2, narrowest: f32) -> Site {
    let lava = shield(place) * (1.0 + 0.02 * patches(7, place, 0.5));
    let ceiling = lava.min(2100.0 * (inland_of_cliffs(place) - fluting(place)));
    if ceiling <= 0.0 {
        return Site::Outlet(0.0);
    }
    let valley = course::nearest(valleys, bent(9, place, 1.6, 0.4));
    if valley.kilometres < (0.55 * smoothstep(200.0, 20.0, valley.level)).max(narrowest) {
        return Site::Outlet(ceiling.min(valley.level + 60.0 * valley.kilometres));
    }
    let wet = smoothstep(-2.0, 6.0, place.dot(WINDWARD));
    // Fresh flows cap the heights, and the low flanks have rotted.
    let freshness = lerp(lerp(190.0, 130.0, wet), 430.0, smoothstep(200.0, 1300.0, lava));
    let sea_cliff = 250.0 * smoothstep(2.0, 0.3, inland_of_cliffs(place));
    Site::Rock(Rock {
        steepness: (freshness + sea_cliff) * (1.0 + 0.35 * patches(3, place, 2.0)),
        talus: lerp(1.0, 2.4, wet) * (1.0 + 0.25 * patches(4, place, 0.5)),
        creep: lerp(250.0, 0.0, wet),
        ceiling,
    })
}

/// The height of the lava before any was worn away.
fn shield(place: Vec2) -> f32 {
    let place = bent(1, place, 3.5, 0.9);
    let flank = |(coast, summit): &(Oval, f32)| {
        let inland = (1.0 - coast.remoteness(place)).max(0.0);
        summit * inland * lerp(0.7, 1.0, inland) + 110.0 * smoothstep(0.0, 0.06, inland)
    };
    VOLCANOES.iter().map(flank).fold(0.0, f32::max)
}

/// Kilometres inland of the line to which the surf has cut, which is negative at sea.
fn inland_of_cliffs(place: Vec2) -> f32 {
    const BITE: Oval = Oval { centre: vec2(6.5, 12.6), axis: vec2(16.0, -7.0), breadth: 3.8 };
    (BITE.remoteness(bent(2, place, 2.5, 0.6)) - 1.0) * BITE.breadth
}

/// The kilometres by which waterfalls have grooved the cliffs, leaving sharp ribs between them.
fn fluting(place: Vec2) -> f32 {
    let drawn_downslope = vec2(place.perp_dot(WINDWARD), 0.2 * place.dot(WINDWARD));
    0.36 * patches(10, drawn_downslope, 0.3).abs()
}

/// The height of the coastal plain, which is negative beyond it.
fn plain(place: Vec2) -> f32 {
    let place = bent(5, place, 2.6, 1.1);
    let inland = (1.0 - PLAIN.remoteness(place)).min(0.3 * (HARBOUR.remoteness(place) - 1.0));
    45.0 * inland * (1.0 + 0.2 * patches(8, place, 1.5))
}

/// The height of the pillars that the surf has left off the cliffs.
fn stack(place: Vec2) -> f32 {
    let offshore = -inland_of_cliffs(place);
    let belt = smoothstep(0.1, 0.3, offshore) * smoothstep(1.5, 0.6, offshore);
    let survivor = smoothstep(0.85, 1.05, patches(6, place, 0.22) * belt);
    (0.2 * shield(place)).min(150.0) * survivor
}
