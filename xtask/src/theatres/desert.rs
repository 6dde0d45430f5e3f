//! A plateau cut by a canyon in the north-west, a bare range in the east, and plains between.

use duskwing_math::{Random, Vec2, lerp, smoothstep, vec2};

use super::course::{self, Course};
use super::drainage::Drainage;
use super::erosion::{Eroded, Rock, Site};
use super::grid::{FULL_SIDE, Grid};
use super::pattern::{Oval, bent, patches, seams};
use super::sediment::Fan;
use super::strata::{self, Bed};
use super::{dunes, wadis};

const SEED: u64 = 2;
const FAN: Fan = Fan { radius: 2300.0, height: 135.0 };
/// The level at which the river leaves, and from which the beds are measured.
const DATUM: f32 = 300.0;

/// The river, from where it enters to where it leaves, with its height over the datum.
#[rustfmt::skip]
const RIVER: &[[f32; 3]] = &[
    [-14.0, 23.0, 62.0], [-16.0, 18.5, 59.0], [-12.5, 16.5, 57.0], [-9.5, 18.0, 55.0],
    [-7.5, 15.0, 53.0], [-11.0, 12.5, 51.0], [-15.0, 12.5, 49.0], [-15.5, 8.5, 47.0],
    [-11.5, 7.5, 45.0], [-8.0, 9.5, 43.0], [-6.0, 6.5, 41.0], [-8.5, 3.5, 39.0],
    [-6.0, 0.5, 36.0], [-2.0, -1.0, 32.0], [-2.5, -6.0, 26.0], [1.5, -10.0, 19.0],
    [0.0, -15.0, 11.0], [3.5, -19.0, 5.0], [3.0, -23.0, 0.0],
];

const PLATEAU: Oval = Oval { centre: vec2(-13.0, 15.0), axis: vec2(15.0, 8.0), breadth: 12.0 };
const RANGE: Oval = Oval { centre: vec2(14.0, 1.0), axis: vec2(-3.5, 15.0), breadth: 4.2 };
const DUNE_FIELD: Oval = Oval { centre: vec2(-12.5, -14.5), axis: vec2(8.5, -1.7), breadth: 5.5 };
/// The depth of the mound that the dunes ride on.
const SAND_SHEET: f32 = 45.0;
const WIND: Vec2 = vec2(0.96, -0.28);

/// From the lowest: the plain, a scree slope, then three cliffs with benches between them.
const BEDS: [Bed; 10] = [
    Bed { thickness: 65.0, hardness: 0.6 },
    Bed { thickness: 90.0, hardness: 0.9 },
    Bed { thickness: 150.0, hardness: 8.0 },
    Bed { thickness: 10.0, hardness: 0.07 },
    Bed { thickness: 60.0, hardness: 1.0 },
    Bed { thickness: 160.0, hardness: 9.0 },
    Bed { thickness: 12.0, hardness: 0.09 },
    Bed { thickness: 50.0, hardness: 1.0 },
    Bed { thickness: 130.0, hardness: 9.0 },
    Bed { thickness: f32::INFINITY, hardness: 0.2 },
];

pub(super) fn generate() -> Grid<f32> {
    let random = &mut Random::new(SEED);
    let river = [Course::along(RIVER)];
    let mut eroded =
        Eroded::new(FULL_SIDE, |place, narrowest| site(&river, place, narrowest), random);

    let drainage = eroded.drain(random);
    // The range is older than the beds, and stands through them.
    let bedded = strata::expose(&eroded.land, &BEDS);
    let range = Grid::survey(FULL_SIDE, from_range);
    let mut land =
        range.map(|cell| lerp(eroded.land[cell], bedded[cell], smoothstep(1.3, 2.2, range[cell])));
    FAN.spread(&mut land, &drainage, |cell| range[cell] > 0.92);

    let mut land = land.map(|cell| DATUM + land[cell]);
    finish_plains(&mut land, random);
    land
}

/// Cuts the wadis and piles up the dunes, and leaves no hollow.
fn finish_plains(land: &mut Grid<f32>, random: &mut Random) {
    let from_dunes = Grid::survey(land.side(), from_dune_field);
    let is_outlet = |cell| from_dunes.is_edge(cell);
    // The mound comes first, so that the wadis go round it.
    for cell in land.cells() {
        land[cell] += SAND_SHEET * smoothstep(1.2, 0.0, from_dunes[cell]);
    }
    let drainage = Drainage::establish(land, is_outlet, random);
    wadis::scour(land, &drainage);
    for cell in land.cells() {
        let sand = dunes::sand(8, land.place(cell), WIND);
        land[cell] += sand * smoothstep(1.1, 0.7, from_dunes[cell]);
    }
    Drainage::establish(land, is_outlet, random);
}

fn site(river: &[Course], place: Vec2, narrowest: f32) -> Site {
    let river = course::nearest(river, bent(1, place, 1.8, 0.55));
    if river.kilometres < narrowest.max(0.09) {
        return Site::Outlet(river.level);
    }
    let from_plateau = PLATEAU.remoteness(bent(2, place, 5.0, 2.2));
    // Side canyons work back along joints in the rock.
    let plateau = smoothstep(1.02, 0.9, from_plateau) * (1.0 - 0.75 * seams(9, place, 6.0));
    // Buttes are what the retreating cliffs have left behind, so they thin out away from them.
    let rarity = lerp(0.25, 1.25, smoothstep(1.0, 2.2, from_plateau));
    let outlying = smoothstep(0.95, 1.1, from_plateau);
    let butte = smoothstep(rarity - 0.1, rarity + 0.1, patches(3, place, 1.7)) * outlying;
    let range = smoothstep(1.0, 0.55, from_range(place));
    let ridge = range * (520.0 + 330.0 * patches(12, place, 4.0));
    let upland = smoothstep(0.0, 0.15, plateau + butte + range);

    let hardness = 1.0 + 0.3 * patches(4, place, 1.2);
    let plateau_top = 830.0 + 130.0 * patches(10, place, 3.0);
    let butte_top = 500.0 + 170.0 * patches(11, place, 5.0);
    Site::Rock(Rock {
        steepness: (6.0 + 560.0 * plateau + 1500.0 * butte + ridge) * hardness,
        talus: (0.85 + 0.3 * butte) * (1.0 + 0.2 * patches(5, place, 0.6)),
        creep: lerp(2200.0, 400.0 * plateau, upland),
        ceiling: lerp(lerp(plateau_top, butte_top, outlying), 3000.0, range),
    })
}

fn from_range(place: Vec2) -> f32 {
    RANGE.remoteness(bent(6, place, 4.5, 1.3))
}

fn from_dune_field(place: Vec2) -> f32 {
    DUNE_FIELD.remoteness(bent(7, place, 3.0, 1.0))
}
