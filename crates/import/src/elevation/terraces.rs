//! Slopes for a heightmap that has only 256 shades.

use rayon::prelude::*;

/// How far each pass reaches, in samples. Wide passes level wide terraces, and narrow ones tidy up.
const REACHES: [usize; 10] = [16, 16, 8, 8, 4, 4, 2, 2, 1, 1];

/// Pulls the surface taut, moving no sample so far that it would round to another shade. Black
/// stays as it is, since it is so often the sea.
pub(super) fn smooth(shades: &mut [f32], width: usize, white: f32) {
    // Editors save 8-bit pictures as 16-bit ones without adding any shades.
    let step = white / 255.0;
    if shades.par_iter().any(|shade| shade % step > 0.0) {
        return;
    }
    let stored = shades.to_vec();
    let mut across = vec![0.0; shades.len()];
    for reach in REACHES {
        blur(shades, &mut across, width, [reach, 0]);
        blur(&across, shades, width, [0, reach]);
        shades.par_iter_mut().zip(&stored).for_each(|(shade, &stored)| {
            let is_free = stored > 0.0 && !shade.is_nan();
            let (low, high) = (stored - step / 2.0, (stored + step / 2.0).min(white));
            *shade = if is_free { shade.clamp(low, high) } else { stored };
        });
    }
}

/// Averages each sample with those `across` columns and `down` rows to either side. The reach
/// shrinks toward an edge, so that slopes run straight off it.
fn blur(from: &[f32], to: &mut [f32], width: usize, [across, down]: [usize; 2]) {
    let rows = from.len() / width;
    to.par_chunks_mut(width).enumerate().for_each(|(row, line)| {
        let down = down.min(row).min(rows - 1 - row) * width;
        for (column, blurred) in line.iter_mut().enumerate() {
            let (index, reach) =
                (row * width + column, across.min(column).min(width - 1 - column) + down);
            let mean = (from[index - reach] + from[index + reach]) * 0.25 + from[index] * 0.5;
            *blurred = if mean.is_nan() { from[index] } else { mean };
        }
    });
}
