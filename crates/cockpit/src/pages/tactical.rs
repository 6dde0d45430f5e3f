//! The battle all round, over a grid of nautical miles.

use duskwing_avionics::{System, Tactical};
use duskwing_math::Angle;

use super::{Chart, pixel_of};
use crate::Readout;
use crate::canvas::{Align, Canvas};
use crate::ink::Ink;
use crate::readout::compass;

/// No more threats than this have their reach shown.
const MOST_RINGS: usize = 4;

pub(super) fn draw(canvas: &mut Canvas, readout: &Readout) {
    let (tactical, area) = (readout.avionics.tactical(), canvas.aperture);
    let chart = Chart::new(readout, area.centre(), area.size().min_element() / 2, tactical.range());
    canvas.grid(area.centre(), Tactical::GRID_STEP * chart.pixels_a_metre);
    canvas.field(0, Align::Left, "TSD", Ink::BRIGHT);
    canvas.field(0, Align::Centre, &compass(readout.flight.attitude().heading), Ink::BRIGHT);
    canvas.field(0, Align::Right, &format!("{} NM", tactical.range_label()), Ink::BRIGHT);
    canvas.between_fields(false, |canvas| battle(canvas, readout, &chart));
}

fn battle(canvas: &mut Canvas, readout: &Readout, chart: &Chart) {
    if readout.avionics.faults().has(System::Radar) {
        canvas.field(1, Align::Centre, "FAILED", Ink::CAUTION);
    }
    canvas.route(readout, chart, Ink::FAINT);
    if let Some((number, waypoint)) = readout.waypoint() {
        canvas.waypoint(number, chart.pixel(waypoint.place), Ink::DIM);
    }
    for threat in readout.threats.iter().take(MOST_RINGS).rev() {
        let (centre, radius) =
            (chart.pixel(threat.position.truncate()), threat.reach * chart.pixels_a_metre);
        canvas.circle(centre, radius as i32, Ink::of_threat(threat.stage, readout.flash()));
    }
    canvas.ownship(chart.pixel);
    let blips = readout
        .avionics
        .tactical()
        .blips()
        .iter()
        .map(|blip| (blip.contact, pixel_of(chart.offset(blip.offset))));
    canvas.contacts(readout, blips, Angle::ZERO);
}
