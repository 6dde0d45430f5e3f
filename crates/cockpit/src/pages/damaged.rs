//! A broken display: bright bands that jump about.

use duskwing_math::ivec2;

use crate::canvas::Canvas;
use crate::ink::Ink;
use crate::{Rectangle, Slot};

/// Each group of this many rows, counted in the dots of the page's lettering, has one band.
const GROUP: i32 = 32;
/// Slow, and with thin bands, so that it does not flash.
const CHANGES_A_SECOND: f64 = 6.0;
const THICKEST: u32 = 3;

/// The page's own generator, so that it disturbs no other. It is seeded by the moment, since drawing
/// may keep no state.
struct Congruential(u32);

impl Congruential {
    fn below(&mut self, count: u32) -> i32 {
        self.0 = self.0.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        ((self.0 >> 16) % count) as i32
    }
}

pub(super) fn draw(canvas: &mut Canvas, slot: Slot, seconds: f64) {
    let display = if let Slot::Main(panel) = slot { panel as u32 } else { 2 };
    let moment = (seconds * CHANGES_A_SECOND) as u32;
    let mut random =
        Congruential(moment.wrapping_mul(3).wrapping_add(display).wrapping_mul(0x9e37_79b1));
    let (area, dot) = (canvas.aperture, canvas.lettering.dot);
    for top in (area.min.y..area.max.y).step_by((GROUP * dot) as usize) {
        let first = random.below(GROUP as u32 - THICKEST);
        let last = first + 1 + random.below(THICKEST);
        let (min, max) =
            (ivec2(area.min.x, top + first * dot), ivec2(area.max.x, top + last * dot));
        canvas.fill(Rectangle { min, max }, Ink::BRIGHT);
    }
}
