//! Finding the samples of a map that are of one kind and touch each other.

use std::ops::Range;

use duskwing_math::Vec2;
use rayon::prelude::*;

use super::heightmap::Heightmap;

/// Neighbouring samples in one row.
pub(super) struct Run {
    pub(super) row: usize,
    pub(super) columns: Range<usize>,
}

/// Runs that touch each other, if only at a corner.
#[derive(Default)]
pub(super) struct Expanse(pub(super) Vec<Run>);

impl Expanse {
    pub(super) fn reaches_edge(&self, map: &Heightmap) -> bool {
        self.0.iter().any(|Run { row, columns }| {
            [0, map.rows - 1].contains(row) || columns.start == 0 || columns.end == map.width
        })
    }

    /// One of its samples, from about the middle.
    pub(super) fn middle(&self, map: &Heightmap) -> Vec2 {
        let Run { row, columns } = &self.0[self.0.len() / 2];
        map.position(columns.start.midpoint(columns.end), *row)
    }

    pub(super) fn heights(&self, map: &Heightmap) -> impl Iterator<Item = f32> {
        self.0.iter().flat_map(|run| &map.row(run.row as i32)[run.columns.clone()]).copied()
    }

    /// The samples just past the ends of its runs.
    pub(super) fn shores(&self, map: &Heightmap) -> impl Iterator<Item = f32> {
        self.0.iter().flat_map(|Run { row, columns }| {
            let ends = [columns.start.wrapping_sub(1), columns.end];
            ends.into_iter().filter_map(|column| map.row(*row as i32).get(column).copied())
        })
    }
}

pub(super) fn find(map: &Heightmap, belongs: impl Fn(f32) -> bool + Sync) -> Vec<Expanse> {
    let rows = map.heights.par_chunks(map.width).enumerate();
    let runs: Vec<Run> = rows.flat_map_iter(|(row, line)| runs_of(row, line, &belongs)).collect();

    // Each run names an earlier one of its expanse, and the first names itself.
    let mut links: Vec<usize> = (0..runs.len()).collect();
    let mut below = 0;
    for (index, run) in runs.iter().enumerate() {
        while (runs[below].row + 1, runs[below].columns.end) < (run.row, run.columns.start) {
            below += 1;
        }
        let touches =
            |other: &Run| other.row + 1 == run.row && other.columns.start <= run.columns.end;
        for other in (below..index).take_while(|&other| touches(&runs[other])) {
            let [a, b] = [index, other].map(|run| first_of(&mut links, run));
            links[a.max(b)] = a.min(b);
        }
    }

    let mut expanses: Vec<Expanse> = runs.iter().map(|_| Expanse::default()).collect();
    for (index, run) in runs.into_iter().enumerate() {
        expanses[first_of(&mut links, index)].0.push(run);
    }
    expanses.retain(|expanse| !expanse.0.is_empty());
    expanses
}

fn runs_of(row: usize, line: &[f32], belongs: impl Fn(f32) -> bool) -> impl Iterator<Item = Run> {
    let mut end = 0;
    std::iter::from_fn(move || {
        let start = end + line[end..].iter().position(|&height| belongs(height))?;
        end = start + line[start..].iter().take_while(|&&height| belongs(height)).count();
        Some(Run { row, columns: start..end })
    })
}

fn first_of(links: &mut [usize], mut run: usize) -> usize {
    while links[run] != run {
        links[run] = links[links[run]];
        run = links[run];
    }
    run
}
