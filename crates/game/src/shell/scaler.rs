//! Drawing a smaller picture than the window, and enlarging its pixels.

use std::time::Duration;

use duskwing_math::{IVec2, ivec2};
use duskwing_raster::Size;
use rayon::prelude::*;

use crate::stored::{Resolution, Settings};

/// A machine is too slow if most of so many frames in a row take longer than this.
const TRIAL_FRAMES: u32 = 40;
const SLOW_FRAME: Duration = Duration::from_millis(28);
/// It is not given fewer lines than the first unasked, nor than the second at all.
const FEWEST_LINES: [u32; 2] = [360, 120];

#[derive(Default)]
pub(super) struct Scaler {
    /// How many times the machine has been found too slow.
    concessions: u32,
    frames: u32,
    slow_frames: u32,
    /// The last frame's.
    fit: Option<Fit>,
    picture: Vec<u32>,
}

#[derive(Clone, Copy)]
struct Fit {
    picture: Size,
    /// The window's pixel at which the picture begins, and how many of them it spans.
    corner: IVec2,
    span: IVec2,
}

impl Fit {
    fn pixel(self, in_window: IVec2) -> IVec2 {
        ((in_window - self.corner) * pixels(self.picture)).div_euclid(self.span)
    }
}

fn pixels(size: Size) -> IVec2 {
    ivec2(size.width() as i32, size.height() as i32)
}

impl Scaler {
    pub(super) fn note_frame_cost(&mut self, cost: Duration) {
        self.frames += 1;
        self.slow_frames += u32::from(cost > SLOW_FRAME);
        if self.frames == TRIAL_FRAMES {
            self.concessions += u32::from(self.slow_frames > TRIAL_FRAMES * 3 / 4);
            (self.frames, self.slow_frames) = (0, 0);
        }
    }

    /// The size of the last picture.
    pub(super) fn size(&self) -> Option<Size> {
        self.fit.map(|fit| fit.picture)
    }

    /// The pixel of the last picture that is at one of the window's.
    pub(super) fn pixel(&self, in_window: IVec2) -> IVec2 {
        self.fit.map_or(in_window, |fit| {
            fit.pixel(in_window.clamp(IVec2::splat(-1 << 15), IVec2::splat(1 << 15)))
        })
    }

    /// Fills a window with what `draw` makes.
    pub(super) fn show(
        &mut self,
        settings: &Settings,
        window: Size,
        out: &mut [u32],
        draw: impl FnOnce(Size, &mut [u32]),
    ) {
        let fit = *self.fit.insert(self.fitted(settings, window));
        if fit.picture == window {
            return draw(window, out);
        }
        let size = pixels(fit.picture);
        self.picture.resize(fit.picture.area(), 0);
        draw(fit.picture, &mut self.picture);

        let columns: Vec<_> =
            (0..pixels(window).x).map(|x| fit.pixel(ivec2(x, 0)).x as usize).collect();
        out.par_chunks_mut(columns.len()).enumerate().for_each(|(y, row)| {
            let source = self
                .picture
                .chunks(size.x as usize)
                .nth(fit.pixel(ivec2(0, y as i32)).y as usize)
                .unwrap_or_default();
            row.iter_mut()
                .zip(&columns)
                .for_each(|(pixel, &x)| *pixel = source.get(x).copied().unwrap_or(0));
        });
    }

    fn fitted(&self, settings: &Settings, window: Size) -> Fit {
        let (width, height) = (window.width(), window.height());
        let lines = match settings.resolution {
            Resolution::Automatic => {
                height / (1 + self.concessions).min(height / FEWEST_LINES[0]).max(1)
            }
            Resolution::Native => height,
            Resolution::Lines(lines) => u32::from(lines).max(FEWEST_LINES[1]).min(height),
        };
        let factor = ((height + lines / 2) / lines).min(width);
        let picture = if settings.whole_number_scaling {
            Size::new(width / factor, height / factor)
        } else {
            Size::new(width * lines / height, lines)
        };
        let picture = picture.unwrap_or(window);
        let span = if settings.whole_number_scaling {
            pixels(picture) * factor as i32
        } else {
            pixels(window)
        };
        Fit { picture, corner: (pixels(window) - span) / 2, span }
    }
}
