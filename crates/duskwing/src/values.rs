//! The values of options, from text. Each error says what would be accepted.

use std::ops::RangeInclusive;
use std::time::{SystemTime, UNIX_EPOCH};

use anyhow::{Context, Result, bail, ensure};
use duskwing_assets::names::{self, UnknownName};
use duskwing_import::places;
use duskwing_math::{Angle, Attitude, DVec2, LatLon, Moment, dvec2};
use duskwing_sim::{Difficulty, Handling};
use duskwing_sky::TimeOfDay;

/// What `--at` asks for.
#[derive(Clone, Copy)]
pub(crate) struct Spot {
    pub place: LatLon,
    /// Toward what a named place is known for.
    pub heading: Option<Angle>,
}

pub(crate) fn spot(text: &str) -> Result<Spot> {
    const HINT: &str = "give a latitude and a longitude in degrees, such as 36.3,-84.2, or a place, such as matterhorn";

    let parts: Vec<_> = text.split(',').collect();
    let is_name = text.trim_start().starts_with(char::is_alphabetic)
        && parts[0].trim().parse::<f64>().is_err();
    if is_name {
        return match places::find(text) {
            Ok(named) => Ok(Spot { place: named.start(), heading: Some(named.heading()) }),
            Err(unknown) if unknown.suggestions.is_empty() => bail!("{unknown}; {HINT}"),
            Err(unknown) => Err(unknown.into()),
        };
    }
    let [latitude, longitude] = parts[..] else { bail!(HINT) };
    let place = LatLon {
        latitude: degrees("the latitude", latitude, -90.0..=90.0)?,
        longitude: degrees("the longitude", longitude, -180.0..=180.0)?,
    };
    Ok(Spot { place, heading: None })
}

/// Metres between columns and between rows.
pub(crate) fn cell_size(text: &str) -> Result<DVec2> {
    // Not a comma, which would make 2,5 two sizes for a player who means two and a half.
    let (across, down) = text.split_once(['x', 'X']).unwrap_or((text, text));
    let [across, down] =
        [across, down].map(|side| number("the cell size in metres", side, 0.01..=100_000.0));
    Ok(dvec2(across?, down?))
}

pub(crate) fn height_range(text: &str) -> Result<[f32; 2]> {
    let [low, high] = text.split(',').collect::<Vec<_>>()[..] else {
        bail!("give the lowest and the highest in metres, such as 0,2500");
    };
    let (low, high) = (altitude(low)?, altitude(high)?);
    ensure!(low < high, "the second height must be above the first, as in 0,2500");
    Ok([low, high])
}

pub(crate) fn altitude(text: &str) -> Result<f32> {
    Ok(number("a height in metres", text, -12_000.0..=25_000.0)? as f32)
}

pub(crate) fn attitude(text: &str) -> Result<Attitude> {
    let (heading, pitch, roll) = match text.split(',').collect::<Vec<_>>()[..] {
        [heading, pitch] => (heading, pitch, "0"),
        [heading, pitch, roll] => (heading, pitch, roll),
        _ => bail!("give a heading, a pitch and perhaps a roll in degrees, such as 270,-10"),
    };
    Ok(Attitude {
        heading: degrees("the heading", heading, -360.0..=360.0)?,
        pitch: degrees("the pitch", pitch, -90.0..=90.0)?,
        roll: degrees("the roll", roll, -360.0..=360.0)?,
    })
}

pub(crate) fn height(text: &str) -> Result<f64> {
    number("the height in metres", text, 0.0..=30_000.0)
}

pub(crate) fn cloud_base(text: &str) -> Result<f64> {
    number("the cloud base in metres", text, 100.0..=20_000.0)
}

/// Metres a second east and north.
pub(crate) fn wind(text: &str) -> Result<DVec2> {
    let [source, speed] = text.split(',').collect::<Vec<_>>()[..] else {
        bail!("give the bearing that it blows from and its metres a second, such as 270,8");
    };
    let source = degrees("the bearing", source, -360.0..=360.0)?;
    Ok(-dvec2(source.sin(), source.cos()) * number("the speed", speed, 0.0..=100.0)?)
}

pub(crate) fn field_of_view(text: &str) -> Result<Angle> {
    degrees("the field of view", text, 1.0..=150.0)
}

pub(crate) fn seconds(text: &str) -> Result<f64> {
    number("the time in seconds", text, 0.0..=86_400.0)
}

pub(crate) fn fraction(text: &str) -> Result<f64> {
    number("the fraction", text, 0.0..=1.0)
}

pub(crate) fn game_time(text: &str) -> Result<f64> {
    number("the game's time in seconds", text, 0.0..=1e10)
}

pub(crate) fn film_length(text: &str) -> Result<f64> {
    number("the length in seconds", text, 0.01..=3600.0)
}

pub(crate) fn clock_speed(text: &str) -> Result<f64> {
    number("the speed", text, 0.0..=1_000_000.0)
}

pub(crate) fn time(text: &str) -> Result<TimeOfDay> {
    if text.eq_ignore_ascii_case("now") {
        let seconds = SystemTime::now().duration_since(UNIX_EPOCH)?.as_secs_f64();
        return Ok(TimeOfDay::Exact(Moment::from_unix_seconds(seconds)));
    }
    Ok(text.parse()?)
}

fn degrees(what: &str, text: &str, range: RangeInclusive<f64>) -> Result<Angle> {
    number(what, text, range).map(Angle::from_degrees)
}

/// NaN and the infinities parse as numbers, but lie in no range.
fn number(what: &str, text: &str, range: RangeInclusive<f64>) -> Result<f64> {
    let number = text.trim().parse().ok().filter(|number| range.contains(number));
    number.with_context(|| {
        format!("{what} must be a number from {} to {}", range.start(), range.end())
    })
}

pub(crate) fn difficulty(name: &str) -> Result<Difficulty, UnknownName> {
    names::find("difficulty", name, Difficulty::ALL.map(|one| (one, one.name())))
}

pub(crate) fn handling(name: &str) -> Result<Handling, UnknownName> {
    names::find("handling", name, Handling::ALL.map(|one| (one, one.name())))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wind_blows_away_from_its_bearing() {
        assert!(wind("270,8").unwrap().abs_diff_eq(dvec2(8.0, 0.0), 1e-9));
        assert!(wind("0,3").unwrap().abs_diff_eq(dvec2(0.0, -3.0), 1e-9));
    }
}
