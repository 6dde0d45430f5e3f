//! The flight symbols, in the knots and feet that pilots use.

use duskwing_math::units::{FOOT, KNOT};
use duskwing_math::{Angle, IVec2, ivec2};

use crate::canvas::{Align, Canvas, Ink, Pen};

/// Degrees that the heading tape shows on each side.
const TAPE_REACH: f64 = 75.0;
/// Feet a minute at the ends of the climb scale, and between its ticks.
const CLIMB_REACH: i32 = 3000;
const CLIMB_TICK: i32 = 500;
/// Feet at the top of the height bar. Any higher, and the bar is hidden.
const BAR_REACH: f64 = 200.0;
/// From this percentage on, torque is shown as a caution.
const HIGH_TORQUE: i32 = 99;

/// What the symbols show, in metres and seconds.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Readout {
    /// Horizontal speed.
    pub speed: f64,
    /// Vertical speed; up is positive.
    pub climb: f64,
    /// Height over the ground.
    pub height: f64,
    /// Height over sea level.
    pub altitude: f64,
    /// Clockwise from north.
    pub heading: Angle,
    /// The fraction of full power.
    pub torque: f64,
    /// The pixel that the sight points at, for a view from a seat.
    pub sight: Option<IVec2>,
    /// The pixel of the target, and whether that is locked.
    pub target: Option<(IVec2, bool)>,
    /// The pixel at which a shell or a rocket would land.
    pub impact: Option<IVec2>,
    /// Lines about the weapon and the target, for the foot of the frame.
    pub remarks: Vec<String>,
}

pub(crate) fn draw(canvas: &mut Canvas, readout: &Readout) {
    let (centre, dot) = (canvas.size / 2, canvas.dot);
    // The columns stay near the middle of a wide frame, and inside a narrow one.
    let reach = ivec2((canvas.size.y * 3 / 5).min(centre.x - 8 * dot), canvas.size.y / 5);
    let (left, right) = (centre.x - reach.x, centre.x + reach.x);
    let upper = centre.y - reach.y - 22 * dot;

    heading_tape(canvas, ivec2(centre.x, 12 * dot), reach.x * 3 / 5, readout.heading);

    let torque = whole(readout.torque * 100.0);
    let ink = if torque >= HIGH_TORQUE { Ink::Caution } else { Ink::Bright };
    let from_left = Pen::new(Align::Left);
    figure(canvas, ivec2(left, upper), &format!("{torque}%"), "TORQUE", Pen { ink, ..from_left });
    let knots = whole(readout.speed / KNOT).to_string();
    figure(canvas, ivec2(left, centre.y), &knots, "KT", Pen { zoom: 2, ..from_left });

    let from_right = Pen::new(Align::Right);
    let altitude = whole(readout.altitude / FOOT).to_string();
    figure(canvas, ivec2(right, upper), &altitude, "ALT", from_right);
    let height = whole(readout.height / FOOT).to_string();
    figure(canvas, ivec2(right - 24 * dot, centre.y), &height, "FT", Pen { zoom: 2, ..from_right });
    climb_scale(canvas, ivec2(right - 6 * dot, centre.y), reach.y, readout.climb);
    height_bar(canvas, ivec2(right, centre.y + reach.y), 2 * reach.y, readout.height);

    for arm in [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y].map(|arm| arm * dot) {
        if let Some(sight) = readout.sight {
            canvas.rule(sight + arm * 4, sight + arm * 13, Ink::Bright);
        }
        if let Some(impact) = readout.impact {
            canvas.rule(impact, impact + arm * 3, Ink::Caution);
        }
        if let Some((target, is_locked)) = readout.target {
            let (side, reach) = (target + arm * 8, arm.perp() * if is_locked { 8 } else { 3 });
            canvas.rule(side - reach, side + reach, Ink::Bright);
        }
    }
    for (row, remark) in (1..).zip(readout.remarks.iter().rev()) {
        canvas.text(
            ivec2(centre.x, canvas.size.y - row * 10 * dot),
            remark,
            Pen::new(Align::Centre),
        );
    }
}

/// The nearest whole number that fits in a column.
fn whole(value: f64) -> i32 {
    (value.round() as i32).clamp(-9_999, 99_999)
}

/// A number with a label under it.
fn figure(canvas: &mut Canvas, place: IVec2, number: &str, label: &str, pen: Pen) {
    canvas.text(place, number, pen);
    let below = canvas.measure(number, pen.zoom).y / 2 + 7 * canvas.dot;
    canvas.text(place + IVec2::Y * below, label, Pen::new(pen.align));
}

fn heading_tape(canvas: &mut Canvas, centre: IVec2, reach: i32, heading: Angle) {
    let (dot, pen) = (canvas.dot, Pen::new(Align::Centre));
    let base = centre.y + 12 * dot;
    for bearing in (0..360).step_by(10) {
        let offset = (Angle::from_degrees(bearing.into()) - heading).signed().degrees();
        if !(-TAPE_REACH..=TAPE_REACH).contains(&offset) {
            continue;
        }
        let x = centre.x + (offset / TAPE_REACH * f64::from(reach)).round() as i32;
        let labelled = bearing % 30 == 0;
        let length = if labelled { 5 } else { 2 };
        canvas.rule(ivec2(x, base - length * dot), ivec2(x, base), Ink::Bright);
        if labelled && (x - centre.x).abs() > 18 * dot {
            canvas.text(centre.with_x(x), &bearing_label(bearing), pen);
        }
    }
    canvas.text(centre, &compass_reading(heading), pen);
    pointer(canvas, ivec2(centre.x, base + 3 * dot), IVec2::NEG_Y);
}

/// North is 360, as a pilot says it.
fn compass_reading(heading: Angle) -> String {
    format!("{:03}", (whole(heading.unsigned().degrees()) + 359) % 360 + 1)
}

fn bearing_label(bearing: i32) -> String {
    match bearing {
        0 => "N".into(),
        90 => "E".into(),
        180 => "S".into(),
        270 => "W".into(),
        _ => (bearing / 10).to_string(),
    }
}

/// Ticks that end at `zero`'s column, and a pointer to their left.
fn climb_scale(canvas: &mut Canvas, zero: IVec2, reach: i32, climb: f64) {
    let dot = canvas.dot;
    let at = |feet_a_minute: i32| zero - IVec2::Y * (feet_a_minute * reach / CLIMB_REACH);
    for tick in (-CLIMB_REACH..=CLIMB_REACH).step_by(CLIMB_TICK as usize) {
        let length = match tick {
            0 => 7,
            _ if tick % (2 * CLIMB_TICK) == 0 => 5,
            _ => 2,
        };
        canvas.rule(at(tick) - IVec2::X * length * dot, at(tick), Ink::Bright);
    }
    let feet_a_minute = whole(climb / FOOT * 60.0).clamp(-CLIMB_REACH, CLIMB_REACH);
    pointer(canvas, at(feet_a_minute) - IVec2::X * 10 * dot, IVec2::X);
}

/// A column that shrinks to its foot as the ground comes up.
fn height_bar(canvas: &mut Canvas, foot: IVec2, length: i32, height: f64) {
    let fraction = height / FOOT / BAR_REACH;
    if (0.0..=1.0).contains(&fraction) {
        let top = foot - ivec2(canvas.dot, (fraction * f64::from(length)).round() as i32);
        canvas.rule(foot, top, Ink::Bright);
    }
}

/// A solid arrowhead with its tip at `tip`.
fn pointer(canvas: &mut Canvas, tip: IVec2, direction: IVec2) {
    for back in 0..3 * canvas.dot {
        let (middle, half) = (tip - direction * back, direction.perp() * (back * 2 / 3));
        canvas.rule(middle - half, middle + half, Ink::Bright);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_compass_reads_from_001_to_360() {
        let readings = [0.2, 0.6, 90.0, 359.7, -10.0].map(Angle::from_degrees).map(compass_reading);
        assert_eq!(readings, ["360", "001", "090", "360", "350"]);
    }
}
