//! Lone samples far above or below all their neighbours, which are faults of the survey.

use rayon::prelude::*;

use super::heightmap::Heightmap;

/// Makes a void of every spike, to be filled like any other.
pub(super) fn remove(map: &mut Heightmap) {
    // No real pinnacle stands so far clear of all the samples around it.
    let tolerance = 20.0 + 0.6 * map.cell.max_element();
    let spikes: Vec<usize> = (0..map.rows)
        .into_par_iter()
        .flat_map_iter(|row| {
            let (map, line) = (&*map, map.row(row as i32));
            let stands_out = move |&column: &usize| {
                let beside = line[column.abs_diff(1)];
                (line[column] - beside).abs() > tolerance && is_spike(map, column, row, tolerance)
            };
            (0..map.width).filter(stands_out).map(move |column| row * map.width + column)
        })
        .collect();
    for spike in spikes {
        map.heights[spike] = f32::NAN;
    }
}

fn is_spike(map: &Heightmap, column: usize, row: usize, tolerance: f32) -> bool {
    let at = |(east, north): (i32, i32)| map.sample(column as i32 + east, row as i32 + north);
    let around = [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)].map(at);
    let lowest = around.into_iter().fold(f32::MAX, f32::min);
    let highest = around.into_iter().fold(f32::MIN, f32::max);
    let allowance = tolerance + 0.5 * (highest - lowest);
    !(lowest - allowance..=highest + allowance).contains(&at((0, 0)))
}
