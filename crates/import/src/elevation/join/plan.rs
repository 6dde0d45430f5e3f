//! Whether grids can be joined, and onto what, going by their layouts alone.

use duskwing_math::{DVec2, dvec2};
use duskwing_world::{Area, MAX_GRID_SIDE};

use crate::elevation::Layout;
use crate::elevation::error::{ElevationError, Result};
use crate::elevation::layout::{Space, check_size, north_up};

/// How wide a gap may be, in tiles. One may be missing, as it is where there is only sea.
const WIDEST_GAP: f64 = 1.5;
/// How many times more samples a terrain may have than its files, so that one small, fine survey
/// does not multiply the memory of a large, coarse one.
const MOST_GROWTH: f64 = 3.0;
/// However they lie, it has no more than so many times their samples, unless it is small anyway.
const SLIVER_GROWTH: f64 = 50.0;
const SMALL_GRID: f64 = 4e6;
/// In cells. Rounding must not add a row.
const SLACK: f64 = 1e-3;

/// Refuses grids that make no terrain together, with the index of one to blame.
pub(crate) fn check(layouts: &[Layout]) -> Result<(), (usize, ElevationError)> {
    let [first, _, ..] = layouts else { return Ok(()) };
    let stranger =
        |layout: &Layout| layout.is_picture() || layout.is_located() != first.is_located();
    if layouts.iter().any(stranger) {
        let unplaced = layouts.iter().position(Layout::is_picture);
        let unplaced = unplaced.or_else(|| layouts.iter().position(|layout| !layout.is_located()));
        return Err((unplaced.unwrap_or(0), ElevationError::Unjoinable));
    }
    let mut layouts = layouts.to_vec();
    gather(&mut layouts);
    check_gaps(&layouts)?;

    let last = layouts.len() - 1;
    let coarsest = layouts.iter().map(spacing).fold(DVec2::ZERO, DVec2::max);
    check_size(size(bounds(&layouts), coarsest)).map_err(|cause| (last, cause))?;
    // Files that lie on top of one another take memory without adding to the size.
    let samples: u64 = layouts.iter().map(|layout| layout.samples() as u64).sum();
    if samples > 2 * (MAX_GRID_SIDE as u64).pow(2) {
        return Err((last, ElevationError::TooMuch));
    }
    Ok(())
}

/// Counts every longitude from the same turn of the Earth, so that the date line parts nothing.
pub(super) fn gather(layouts: &mut [Layout]) {
    if let [first, others @ ..] = layouts {
        let longitude = first.centre().x;
        for layout in others {
            layout.turn_toward(longitude);
        }
    }
}

/// The north-up grid that covers them all, as fine as the finest if that is affordable.
pub(super) fn target(layouts: &[Layout]) -> Result<Layout> {
    let finest = layouts.iter().min_by(|a, b| area(a).total_cmp(&area(b)));
    let finest = finest.ok_or(ElevationError::NothingInside)?;
    let bounds = bounds(layouts);
    let counts = (bounds.max - bounds.min) / spacing(finest);
    let samples: f64 = layouts.iter().map(|layout| layout.samples() as f64).sum();
    let coarsest = layouts.iter().map(area).fold(0.0, f64::max);
    let for_memory =
        (counts.element_product() / (samples * MOST_GROWTH)).min(coarsest / area(finest));
    // Turning a grid to true north widens it, and one at the limit must still fit.
    let for_limit = counts.max_element() / (MAX_GRID_SIDE - 3) as f64;
    // A sliver that lies aslant fills almost none of its box.
    let for_slivers = counts.element_product() / (samples * SLIVER_GROWTH).max(SMALL_GRID);
    let spacing = spacing(finest) * for_memory.max(for_slivers).sqrt().max(for_limit).max(1.0);

    // The finest grid's samples are kept where they are, so that they are copied and not blurred.
    let anchor = finest.to_plane(DVec2::ZERO);
    let anchor = if anchor.is_finite() { anchor } else { bounds.min };
    let min = anchor + ((bounds.min - anchor) / spacing + SLACK).floor() * spacing;
    let size = size(Area { min, ..bounds }, spacing);
    let first = min + dvec2(0.0, spacing.y * (size[1] as f64 - 1.0));
    let space = if finest.is_located() { Space::Degrees } else { Space::Local };
    Layout::new(size, north_up(first, spacing), space)
}

/// How much of the plane a cell covers.
pub(super) fn area(layout: &Layout) -> f64 {
    spacing(layout).element_product()
}

/// The spacing in the plane of a north-up grid that keeps all of this one's detail.
fn spacing(layout: &Layout) -> DVec2 {
    let [across, down] = layout.steps();
    if layout.is_north_up() {
        return dvec2(across.x, -down.y);
    }
    let metres = layout.metres_per_unit();
    let ground = dvec2((across * metres).length(), (down * metres).length());
    let is_upright = (across * metres).x.abs() > 0.9 * ground.x;
    (if is_upright { ground } else { DVec2::splat(ground.min_element()) }) / metres
}

fn bounds(layouts: &[Layout]) -> Area {
    Area::spanning(layouts.iter().flat_map(|layout| layout.bounds().corners()))
}

fn size(bounds: Area, spacing: DVec2) -> [usize; 2] {
    (((bounds.max - bounds.min) / spacing - SLACK).ceil() + 1.0).to_array().map(|n| n as usize)
}

/// Spreads from the first grid to its neighbours, and theirs, until all are reached.
fn check_gaps(layouts: &[Layout]) -> Result<(), (usize, ElevationError)> {
    let boxes: Vec<_> = layouts.iter().map(Layout::bounds).collect();
    let gap = |a: usize, b: usize| {
        (boxes[a].min - boxes[b].max).max(boxes[b].min - boxes[a].max).max(DVec2::ZERO)
    };
    let extent = |index: usize| boxes[index].max - boxes[index].min;
    let (mut reached, mut others): (_, Vec<_>) = (vec![0], (1..boxes.len()).collect());
    let mut next = 0;
    while let Some(&from) = reached.get(next) {
        let is_near =
            |to: &mut usize| gap(from, *to).cmple(extent(from).max(extent(*to)) * WIDEST_GAP).all();
        reached.extend(others.extract_if(.., is_near));
        next += 1;
    }
    others.first().map_or(Ok(()), |&stray| Err((stray, ElevationError::FarApart)))
}
