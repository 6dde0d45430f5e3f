//! The target alone, with its name.

use duskwing_math::{IVec2, ivec2};

use crate::canvas::{Align, Canvas};
use crate::ink::{Ink, Paint};
use crate::{CloseUp, Readout, Rectangle};

pub(super) fn draw(canvas: &mut Canvas, readout: &Readout) {
    let (area, row) = (canvas.aperture, canvas.lettering.cell().y);
    let Some((name, point)) = readout.target else {
        canvas.brackets(area.centre(), area.size() * 3 / 8, row, Ink::FAINT);
        return canvas.text(area.centre(), Align::Centre, "No Target", Ink::PLAIN);
    };
    if let Some(picture) = readout.close_up {
        paste(canvas, picture);
    }
    let is_locked = readout.avionics.targeting().is_locked();
    canvas.brackets(
        area.centre(),
        area.size() / 2 - ivec2(row, row * 2),
        row,
        if is_locked { Ink::BRIGHT } else { Ink::FAINT },
    );
    canvas.field(0, Align::Left, if is_locked { "LOCK" } else { "FLIR" }, Ink::BRIGHT);
    let kilometres = point.distance(readout.flight.pose.position) / 1000.0;
    canvas.field(0, Align::Right, &format!("{kilometres:.1} KM"), Ink::BRIGHT);
    let name: String = deunicode::deunicode(name).chars().take(canvas.columns()).collect();
    canvas.field(-1, Align::Centre, &name, Ink::BRIGHT);
}

/// As runs of one colour, at the whole number of pixels to each of its own that best fills the page.
fn paste(canvas: &mut Canvas, picture: &CloseUp) {
    let size = ivec2(picture.width as i32, (picture.entries.len() / picture.width.max(1)) as i32);
    let zoom = (canvas.aperture.size().y as f32 / size.y.max(1) as f32).round().max(1.0) as i32;
    let corner = Rectangle::around(canvas.aperture.centre(), size * zoom).min;
    let mut runs = Vec::new();
    for (y, row) in (0..).zip(picture.entries.chunks(picture.width.max(1))) {
        let mut min = ivec2(0, y);
        for run in row.chunk_by(|a, b| a == b) {
            let max = min + ivec2(run.len() as i32, 1);
            if run[0] != duskwing_palette::entries::SYMBOL_OUTLINE {
                runs.push((run[0], Rectangle { min: min * zoom, max: max * zoom }));
            }
            min += IVec2::X * run.len() as i32;
        }
    }
    // Colours that are near each other share a material, and so a batch.
    runs.sort_by_key(|&(entry, _)| entry / 32);
    for (entry, run) in runs {
        canvas.fill(run.moved(corner), Paint::Entry(entry));
    }
}
