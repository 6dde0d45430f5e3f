//! A mountain land that glaciers have left, falling to foothills in the north.

use duskwing_math::{Random, Vec2, lerp, smoothstep};

use super::course::{self, Course};
use super::drainage::Drainage;
use super::erosion::{Eroded, Rock, Site};
use super::glaciers;
use super::grid::{FULL_SIDE, Grid};
use super::pattern::{bent, patches, seams};
use super::sediment::{self, Fan};

const SEED: u64 = 1;
const ICE_AGE_SNOW_LINE: f32 = 1750.0;
const FAN: Fan = Fan { radius: 520.0, height: 32.0 };

/// The great valleys, from head to mouth, with the heights of their floors.
#[rustfmt::skip]
const VALLEYS: [&[[f32; 3]]; 4] = [
    &[[16.0, -3.0, 860.0], [11.0, -6.5, 740.0], [4.0, -6.0, 660.0], [-3.0, -4.5, 590.0],
      [-9.0, -1.0, 530.0], [-10.0, 5.0, 492.0], [-6.5, 10.0, 486.0], [-7.5, 15.0, 482.0],
      [-11.0, 19.0, 462.0], [-10.0, 24.0, 445.0]],
    &[[-16.0, -13.0, 840.0], [-15.5, -7.5, 680.0], [-11.5, -4.5, 575.0], [-8.3, -1.0, 532.0]],
    &[[3.5, 4.0, 820.0], [8.0, 5.5, 640.0], [11.5, 9.0, 566.0], [11.0, 13.5, 560.0],
      [7.5, 17.0, 520.0], [9.0, 24.0, 470.0]],
    &[[3.0, -17.0, 800.0], [8.0, -18.0, 640.0], [12.5, -16.0, 604.0], [17.0, -16.0, 600.0],
      [24.0, -19.0, 540.0]],
];

/// Where the ice dug below its outlet, and how deep.
#[rustfmt::skip]
const BASINS: [&[[f32; 3]]; 3] = [
    &[[-9.6, 4.5, 25.0], [-9.0, 6.4, 70.0], [-6.5, 10.0, 90.0], [-7.4, 14.0, 40.0]],
    &[[10.5, 8.0, 25.0], [11.4, 9.6, 70.0], [11.0, 13.0, 40.0]],
    &[[11.5, -16.5, 25.0], [13.0, -16.0, 60.0], [17.0, -16.2, 40.0]],
];

pub(super) fn generate() -> Grid<f32> {
    let random = &mut Random::new(SEED);
    let valleys = VALLEYS.map(Course::along);
    let mut eroded =
        Eroded::new(FULL_SIDE, |place, narrowest| site(&valleys, place, narrowest), random);
    glaciate(&mut eroded, random);
    let mut land = silt_up(eroded, random);
    dig_basins(&mut land, random);
    land
}

fn site(valleys: &[Course], place: Vec2, narrowest: f32) -> Site {
    let valley = course::nearest(valleys, winding(place));
    let half_width =
        0.9 * smoothstep(950.0, 520.0, valley.level) * (1.0 + 0.35 * patches(2, place, 1.8));
    if valley.kilometres < half_width.max(narrowest) {
        return Site::Outlet(valley.level + 6.0 * valley.kilometres * valley.kilometres);
    }
    let alpine = smoothstep(21.0, 5.0, place.y + 3.0 * patches(3, place, 9.0));
    let core = smoothstep(21.0, 11.0, place.abs().max_element());
    // Faults crush the rock, and valleys and passes follow them.
    let soundness = 1.0 - 0.6 * seams(7, place, 9.0);
    let hardness = soundness * (1.0 + 0.3 * patches(4, place, 5.0) + 0.35 * patches(5, place, 0.9));
    // Far from the great valleys, granite stands in horns and needles.
    let granite = core * smoothstep(1.8, 4.0, valley.kilometres + patches(9, place, 3.0));
    Site::Rock(Rock {
        steepness: lerp(110.0, lerp(420.0, 650.0, core), alpine) * hardness,
        talus: lerp(0.45, lerp(0.95, 1.5, granite), alpine) * (1.0 + 0.35 * patches(6, place, 0.7)),
        creep: lerp(2500.0, 0.0, alpine) + 900.0 * smoothstep(0.0, 0.8, patches(8, place, 3.0)),
        ceiling: f32::INFINITY,
    })
}

/// Where a place is on the plan of the valleys.
fn winding(place: Vec2) -> Vec2 {
    bent(1, place, 4.0, 0.7)
}

/// Rounds the side valleys. The plan has already shaped the great ones, so their floors are kept.
fn glaciate(eroded: &mut Eroded, random: &mut Random) {
    let drainage = eroded.drain(random);
    glaciers::carve(&mut eroded.land, &drainage, ICE_AGE_SNOW_LINE);
    eroded.level_outlets();
    eroded.slump();
}

/// Gives the side valleys floors and fans, and rounds the feet of the great valleys' walls.
fn silt_up(mut eroded: Eroded, random: &mut Random) -> Grid<f32> {
    let drainage = eroded.drain(random);
    let Eroded { mut land, sites } = eroded;
    let is_floor = |cell: usize| sites[cell].is_outlet();
    sediment::fill_valleys(&mut land, &drainage, |catchment| 5.0 * catchment.sqrt() - 3.0);
    FAN.spread(&mut land, &drainage, is_floor);
    let touches_floor = |cell| sites.neighbours(cell).any(|(next, _)| is_floor(next));
    land.soften(|cell| if touches_floor(cell) { 0.9 } else { 0.0 });
    land
}

/// Digs the lakes' basins, and leaves them the only hollows.
fn dig_basins(land: &mut Grid<f32>, random: &mut Random) {
    let basins = BASINS.map(Course::along);
    let nearest = Grid::survey(land.side(), |place| course::nearest(&basins, winding(place)));
    for cell in land.cells() {
        land[cell] -= nearest[cell].level * smoothstep(1.1, 0.1, nearest[cell].kilometres);
    }
    let is_outlet = |cell| nearest.is_edge(cell) || nearest[cell].kilometres < 0.1;
    Drainage::establish(land, is_outlet, random);
}
