//! The route, turned with the heading over a grid that is not.

use duskwing_avionics::Tactical;
use duskwing_math::Angle;
use duskwing_math::units::{FOOT, KNOT};

use super::Chart;
use crate::Readout;
use crate::canvas::{Align, Canvas, Stroke};
use crate::ink::Ink;
use crate::readout::{bearing, compass, whole};

/// The displays' nautical mile, in metres.
const MILE: f64 = Tactical::GRID_STEP;
/// The original measures in 256ths of a foot, of which a knot covers 432 a second.
const UNIT: f64 = FOOT / 256.0;
const UNITS_A_KNOT: u64 = 432;
/// Up to each extent in miles, the miles between the grid's lines; and then beyond them all.
const GRID_STEPS: [(f64, f64); 6] =
    [(1.0, 0.25), (2.0, 0.5), (5.0, 1.0), (10.0, 2.0), (25.0, 5.0), (50.0, 10.0)];
const WIDEST_STEP: f64 = 50.0;
const LEAST_EXTENT: f64 = 0.5 * MILE;

/// From the aircraft to the waypoint that it is flying to.
pub(crate) struct Leg {
    pub number: usize,
    pub bearing: Angle,
    pub miles: f64,
    /// At the present speed, unless that is none.
    seconds: Option<u64>,
}

impl Leg {
    pub(crate) fn of(readout: &Readout) -> Option<Self> {
        let (number, waypoint) = readout.waypoint()?;
        let offset = waypoint.place - readout.flight.place();
        let [east, north] = (offset.abs() / UNIT).to_array().map(|units| u128::from(units as u64));
        let (units, knots) =
            ((east * east + north * north).isqrt() as u64, whole(readout.flight.speed() / KNOT));
        let seconds = units.checked_div(knots as u64 * UNITS_A_KNOT);
        Some(Self { number, bearing: bearing(offset), miles: units as f64 * UNIT / MILE, seconds })
    }

    /// Minutes and seconds, as many as fit.
    pub(crate) fn time(&self) -> String {
        let shown = self.seconds.map(|seconds| seconds.min(99 * 60 + 59));
        shown.map_or("--:--".into(), |seconds| format!("{:02}:{:02}", seconds / 60, seconds % 60))
    }
}

pub(super) fn draw(canvas: &mut Canvas, readout: &Readout) {
    let (area, extent) = (canvas.aperture, extent(readout));
    let chart = Chart::new(
        readout,
        area.centre(),
        area.size().min_element() / 2 - 2 * canvas.lettering.cell().y,
        extent,
    );
    let step = GRID_STEPS
        .iter()
        .find(|(most, _)| extent <= most * MILE)
        .map_or(WIDEST_STEP, |&(_, step)| step);
    canvas.grid(area.centre(), (step * MILE * chart.pixels_a_metre).max(2.0));

    let leg = Leg::of(readout);
    let to_go =
        leg.as_ref().map(|leg| [compass(leg.bearing), format!("{:.1}", leg.miles), leg.time()]);
    let [bearing, miles, time] = to_go.unwrap_or(["---", "--", "--:--"].map(String::from));
    canvas.field(
        0,
        Align::Left,
        &format!("HDG {}", compass(readout.flight.attitude().heading)),
        Ink::BRIGHT,
    );
    canvas.field(0, Align::Right, &format!("BRG {bearing}"), Ink::BRIGHT);
    canvas.field(-1, Align::Left, &format!("{miles} NM"), Ink::BRIGHT);
    canvas.field(-1, Align::Right, &time, Ink::BRIGHT);

    canvas.between_fields(true, |canvas| match readout.waypoint() {
        Some((number, waypoint)) => {
            let pixel = chart.pixel(waypoint.place);
            canvas.line(area.centre(), pixel, Stroke::Dashed(Ink::DIM));
            canvas.route(readout, &chart, Ink::PLAIN);
            canvas.waypoint(number, pixel, Ink::BRIGHT);
        }
        None => canvas.field(1, Align::Centre, "NO ROUTE", Ink::PLAIN),
    });
    canvas.cross(area.centre(), [0, 2 * canvas.symbol_reach()], Ink::WHITE);
}

/// Metres enough to show the active waypoint and the next, or at the end the one before.
fn extent(readout: &Readout) -> f64 {
    let route = readout.avionics.route();
    let (all, active) = (route.waypoints(), route.active().unwrap_or(0));
    let beside = all.get(active + 1).or(all.get(active.saturating_sub(1)));
    let distances = all
        .get(active)
        .into_iter()
        .chain(beside)
        .map(|one| one.place.distance(readout.flight.place()));
    distances.fold(LEAST_EXTENT, f64::max)
}
