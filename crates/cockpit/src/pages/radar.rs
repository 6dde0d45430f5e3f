//! The radar's page: a fan of the ground ahead, or a circle of the air all round.

use duskwing_avionics::{Choice, Domain, Filter, Mode, Radar, Sensor, System};
use duskwing_math::{Angle, IVec2};

use super::{Chart, pixel_of};
use crate::canvas::{Align, Canvas, Stroke, spoke};
use crate::ink::{Ink, Paint};
use crate::readout::compass;
use crate::{Readout, Rectangle};

/// Degrees that the beam turns in a second, and that its glow trails behind it.
const SWEEP_RATE: f64 = 80.0;
const AFTERGLOW: f64 = 28.0;
/// Degrees in each wedge of a sector.
const WEDGE: f64 = 6.0;

pub(super) fn draw(canvas: &mut Canvas, readout: &Readout) {
    let (radar, heading) = (readout.avionics.radar(), readout.flight.attitude().heading);
    let (area, row) = (canvas.aperture, canvas.lettering.cell().y);
    let is_air = radar.mode() == Domain::Air;
    let (centre, radius, half_arc) = if is_air {
        (
            area.centre() + IVec2::Y * row / 2,
            (area.size().y - row) / 2 - 2 * canvas.lettering.dot,
            180.0,
        )
    } else {
        let widest =
            f64::from(area.size().x / 2 - 2 * canvas.lettering.dot) / Radar::HALF_FAN.sin();
        let radius = (widest as i32).min(area.size().y - row * 5 / 2);
        (area.centre() + IVec2::Y * (radius + row) / 2, radius, Radar::HALF_FAN.degrees())
    };

    let has_failed = readout.avionics.faults().has(System::Radar);
    if !has_failed {
        sector(canvas, centre, radius, [-half_arc, half_arc], [0.7; 2]);
        if !radar.is_frozen() {
            beam(canvas, centre, radius, half_arc, readout.seconds);
        }
    }
    scale(canvas, centre, radius, half_arc);
    let chart = Chart::new(readout, centre, radius, radar.range());
    let returns =
        radar.returns().iter().map(|found| (found.contact, pixel_of(chart.offset(found.offset))));
    canvas.contacts(readout, returns, if is_air { heading } else { Angle::ZERO });
    captions(canvas, readout, has_failed);
}

fn captions(canvas: &mut Canvas, readout: &Readout, has_failed: bool) {
    let (radar, targeting) = (readout.avionics.radar(), readout.avionics.targeting());
    let is_air = radar.mode() == Domain::Air;
    canvas.field(0, Align::Left, if is_air { "AIR" } else { "GND" }, Ink::BRIGHT);
    canvas.field(0, Align::Centre, &compass(readout.flight.attitude().heading), Ink::BRIGHT);
    canvas.field(0, Align::Right, &format!("{} NM", radar.range_label()), Ink::BRIGHT);
    let filter = match (targeting.mode(), radar.filter()) {
        (Mode::BORESIGHT, _) => "BORE",
        (Mode { sensor: Sensor::Sight, .. }, _) => "TADS",
        (_, filter) if is_air || filter == Filter::All => "ALL",
        (_, Filter::Low) => "LOW",
        (_, Filter::Medium) => "MED",
        _ => "HIGH",
    };
    canvas.field(-1, Align::Left, filter, Ink::BRIGHT);
    let choice = match targeting.mode().choice {
        _ if targeting.is_locked() => "LOCK",
        Choice::Automatic => "AUTO",
        Choice::Manual => "MAN",
    };
    canvas.field(-1, Align::Right, choice, Ink::BRIGHT);
    for (row, word, is_shown) in [(5, "FAILED", has_failed), (-3, "FROZEN", radar.is_frozen())] {
        if is_shown {
            canvas.field(row, Align::Centre, word, Ink::CAUTION);
        }
    }
}

/// Rings at each third of the range, and spokes.
fn scale(canvas: &mut Canvas, centre: IVec2, radius: i32, half_arc: f64) {
    let (area, lettering) = (canvas.aperture, canvas.lettering);
    for third in 1..=3 {
        let ring = radius * third / 3;
        let lowest =
            centre.y + (spoke(Angle::from_degrees(half_arc)).y * ring as f32).round() as i32;
        let above = Rectangle { max: area.max.with_y((lowest + 1).min(area.max.y)), ..area };
        let ink = if third == 3 { Ink::PLAIN } else { Ink::FAINT };
        canvas.inside(above, lettering, |canvas| canvas.circle(centre, ring, ink));
    }
    let spokes: &[(f64, Ink)] = if half_arc < 180.0 {
        &[(0.0, Ink::FAINT), (-half_arc, Ink::PLAIN), (half_arc, Ink::PLAIN)]
    } else {
        &[(0.0, Ink::FAINT), (90.0, Ink::FAINT), (180.0, Ink::FAINT), (270.0, Ink::FAINT)]
    };
    for &(bearing, ink) in spokes {
        canvas.line(centre, tip(centre, radius, bearing), Stroke::Fine(ink));
    }
}

/// It goes round in the air, and to and fro over the ground.
fn beam(canvas: &mut Canvas, centre: IVec2, radius: i32, half_arc: f64, seconds: f64) {
    let turned = seconds * SWEEP_RATE + half_arc * 1.3;
    let (bearing, behind) = match turned % (4.0 * half_arc) - half_arc {
        bearing if half_arc >= 180.0 => (bearing, bearing - AFTERGLOW),
        bearing if bearing <= half_arc => (bearing, (bearing - AFTERGLOW).max(-half_arc)),
        past => (2.0 * half_arc - past, (2.0 * half_arc - past + AFTERGLOW).min(half_arc)),
    };
    sector(canvas, centre, radius, [behind, bearing], [0.7, 2.8]);
    canvas.line(centre, tip(centre, radius, bearing), Stroke::Fine(Ink::DIM));
}

/// Its glow changes evenly from one bearing to the other.
fn sector(
    canvas: &mut Canvas,
    centre: IVec2,
    radius: i32,
    [from, to]: [f64; 2],
    [first, last]: [f32; 2],
) {
    let (wedges, hub) = (((to - from).abs() / WEDGE).ceil() as i32, centre.as_vec2() + 0.5);
    let rim = |edge: i32| {
        hub + spoke(Angle::from_degrees(from + (to - from) * f64::from(edge) / f64::from(wedges)))
            * radius as f32
    };
    for wedge in 0..wedges {
        let glow = first + (last - first) * (wedge as f32 + 0.5) / wedges as f32;
        canvas.polygon([hub, rim(wedge), rim(wedge + 1)], Paint::Glow(glow));
    }
}

fn tip(centre: IVec2, radius: i32, bearing: f64) -> IVec2 {
    centre + (spoke(Angle::from_degrees(bearing)) * radius as f32).round().as_ivec2()
}
