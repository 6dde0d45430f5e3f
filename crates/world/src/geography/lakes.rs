//! Lakes: those that the survey shows as level ground, and hollows that rain would fill.

use super::drainage::Drainage;
use super::grid::Cell;
use super::survey::{Land, Survey};

/// In square kilometres.
const SMALLEST: f32 = 0.14;
/// Heights that differ by less than this many metres are one sheet of water.
const LEVEL: f32 = 0.02;
/// How far such a sheet is flooded, so that small relief does not break it up.
const FLOODING: f32 = 1.5;
/// How far an outflow has cut into the rim of its hollow. It drains those that are only noise.
const OUTFLOW_CUT: f32 = 9.0;
/// A lake this far below its rim has no outflow.
const DEEPEST_CUT: f32 = 35.0;
/// The share of its catchment that a lake can cover before it dries as fast as it fills.
const LARGEST_SHARE: f32 = 0.06;

pub(super) struct Lake {
    pub(super) level: f32,
    pub(super) cells: Vec<Cell>,
}

/// Finds the lakes, claims their cells, and closes the basins that have no outflow.
pub(super) fn find(survey: &mut Survey, drainage: &mut Drainage) -> Vec<Lake> {
    let mut lakes = level_sheets(survey);
    claim(survey, &lakes);
    let filled = filled_hollows(survey, drainage);
    claim(survey, &filled);
    lakes.extend(filled);
    lakes
}

/// Takes the low cells of their shores too.
fn claim(survey: &mut Survey, lakes: &[Lake]) {
    for Lake { level, cells } in lakes {
        for (cell, _) in cells.iter().flat_map(|&cell| survey.grid.neighbours(cell)) {
            if survey.land[cell] == Land::Open && survey.heights[cell] < level + 0.5 {
                survey.land[cell] = Land::Lake;
            }
        }
    }
}

fn level_sheets(survey: &Survey) -> Vec<Lake> {
    let Survey { grid, heights, .. } = survey;
    let is_level = |a: Cell, b: Cell| (heights[a] - heights[b]).abs() < LEVEL;
    let sheets = regions(survey, |cell| is_level(cell, cell + 1), is_level);
    // A terrace of a plain, stored in whole metres, is as level but has no banks.
    let has_banks = |cells: &Vec<Cell>| {
        let steps =
            cells.iter().flat_map(|&cell| grid.neighbours(cell).map(|(out, _)| (cell, out)));
        let rises = steps.filter(|&(_, out)| !is_level(cells[0], out)).map(|(cell, out)| {
            survey.height_at(grid.centre(cell).lerp(grid.centre(out), 2.5)) - heights[cell]
        });
        rises.map(|rise| if rise > 2.5 { 1 } else { -1 }).sum::<i32>() > 0
    };
    // In a dry land, a small level floor is a pan of salt or clay.
    let smallest = SMALLEST / survey.terrain.climate().rain / grid.cell_area();
    (sheets
        .into_iter()
        .filter(|cells| cells.len() as f32 >= smallest)
        .filter(|cells| {
            heights[cells[0]] > 0.0 || survey.terrain.is_in_basin(grid.centre(cells[0]).as_dvec2())
        })
        .filter(has_banks))
    .map(|cells| Lake { level: heights[cells[0]] + FLOODING, cells })
    .collect()
}

fn filled_hollows(survey: &Survey, drainage: &mut Drainage) -> Vec<Lake> {
    let (heights, brim) = (&survey.heights, &drainage.brim);
    let is_deep = |cell: Cell| brim[cell] - heights[cell] > OUTFLOW_CUT;
    let hollows =
        regions(survey, is_deep, |first, cell| is_deep(cell) && brim[cell] == brim[first]);
    let catchments = drainage.catchments();

    let mut lakes = Vec::new();
    for mut cells in hollows {
        cells.sort_by(|&a, &b| heights[a].total_cmp(&heights[b]));
        let (floor, brim) = (cells[0], drainage.brim[cells[0]]);
        let catchment = cells.iter().map(|&cell| catchments[cell]).max().unwrap_or(0);
        // Reflection dams every valley that leaves the data, and that should not drown it.
        let is_measured =
            survey.terrain.bounds().grown(-1_000.0).contains(survey.grid.centre(floor).as_dvec2());
        let share = if is_measured { LARGEST_SHARE } else { LARGEST_SHARE / 8.0 };
        let sustained = (catchment as f32 * share * survey.terrain.climate().rain) as usize;
        let level = cells.get(sustained).map_or(brim - OUTFLOW_CUT, |&cell| heights[cell]);
        // Land below the sea is there because it is dry.
        let is_dry = heights[floor] <= 0.0;
        if is_dry || brim - level > DEEPEST_CUT {
            drainage.close(floor, heights);
        }
        cells.truncate(sustained);
        let mut around = cells.iter().flat_map(|&cell| survey.grid.neighbours(cell));
        let has_lake = around.any(|(cell, _)| survey.land[cell] == Land::Lake);
        if !is_dry && !has_lake && cells.len() as f32 * survey.grid.cell_area() >= SMALLEST {
            lakes.push(Lake { level, cells });
        }
    }
    lakes
}

/// The regions of open, unfrozen land that are large enough for a lake. Each starts from a cell that
/// `may_start`, and takes in every neighbour that `matches` that one.
fn regions(
    survey: &Survey,
    may_start: impl Fn(Cell) -> bool,
    matches: impl Fn(Cell, Cell) -> bool,
) -> Vec<Vec<Cell>> {
    let (grid, snow_line) = (survey.grid, survey.terrain.snow_line());
    let is_free = |cell| {
        survey.land[cell] == Land::Open && survey.heights[cell] < snow_line && !grid.is_border(cell)
    };
    let mut is_free: Vec<bool> = (0..grid.count()).map(is_free).collect();
    let fewest = (SMALLEST / grid.cell_area()).max(6.0) as usize;
    let region = |first: Cell| {
        let is_new = is_free[first] && may_start(first);
        let claim = |cell| matches(first, cell) && std::mem::take(&mut is_free[cell]);
        is_new.then(|| grid.spread(first, claim)).filter(|cells| cells.len() >= fewest)
    };
    (0..grid.count()).filter_map(region).collect()
}
