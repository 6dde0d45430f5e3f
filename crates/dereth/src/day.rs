//! What the time makes of a day group: the date, the light, and each object's state.

use duskwing_math::{Angle, Quat, lerp};
use duskwing_sky::Bearing;
use duskwing_sky::authored::{Fog, Light};

use crate::Id;
use crate::records::{Calendar, Colour, DayGroup, Replacement, SkyObject};

const LEAST_AMBIENT: f32 = 0.2;

/// A moment of the game's calendar.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Date {
    /// The year's number.
    pub year: i64,
    /// Counting from 0.
    pub day_of_year: u32,
    /// From 0 at midnight to just under 1.
    pub fraction: f32,
}

impl Calendar {
    /// The date after so many seconds of the game's clock.
    pub fn date(&self, seconds: f64) -> Date {
        let days = (seconds + self.zero_time_of_year) / f64::from(self.day_length);
        let (whole, year) = (days.floor() as i64, i64::from(self.days_per_year));
        Date {
            year: whole.div_euclid(year).saturating_add(self.zero_year.into()),
            day_of_year: whole.rem_euclid(year) as u32,
            fraction: ((days - days.floor()) as f32).min(1.0_f32.next_down()),
        }
    }

    /// Which of its hours a fraction of the day is in.
    pub fn hour(&self, fraction: f32) -> usize {
        self.hours.iter().rposition(|hour| hour.start <= fraction).unwrap_or(0)
    }

    /// Which of so many groups a date has. Every player works this out alike.
    pub fn group(&self, date: Date, count: usize) -> usize {
        let day =
            (date.year as u32).wrapping_mul(self.days_per_year).wrapping_add(date.day_of_year);
        let hash = day.wrapping_mul(1_782_775_218).wrapping_sub(1_967_253_934);
        ((u64::from(hash) * count as u64) >> 32) as usize
    }
}

/// The two keyframes around a time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Span {
    /// The place of the last that has begun.
    pub before: usize,
    /// That of the next, which after the last is the first.
    pub after: usize,
    /// How far it is from the one to the other.
    pub ratio: f32,
}

/// An object at one time of day.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Appearance {
    /// What it is.
    pub model: Id,
    /// How it is turned.
    pub rotation: Quat,
    /// From 0 to 1 for unseen.
    pub transparency: f32,
    /// The light that it gives off, in place of its surfaces' own.
    pub luminosity: Option<f32>,
    /// Likewise for the share of sunlight that it gives back.
    pub diffuse: Option<f32>,
}

impl DayGroup {
    /// The keyframes around a fraction of the day, if there are any.
    pub fn span(&self, time: f32) -> Option<Span> {
        let before =
            self.keyframes.iter().rposition(|keyframe| keyframe.begin <= time).unwrap_or(0);
        let (begin, next) = (self.keyframes.get(before)?.begin, self.keyframes.get(before + 1));
        let ratio = (time - begin) / (next.map_or(1.0, |next| next.begin) - begin);
        Some(Span {
            before,
            after: (before + 1) % self.keyframes.len(),
            ratio: if ratio > 0.0 { ratio.min(1.0) } else { 0.0 },
        })
    }

    /// The light at a fraction of the day.
    pub fn light(&self, time: f32) -> Light {
        let Some(Span { before, after, ratio }) = self.span(time) else { return unlisted_light() };
        let (from, to) = (&self.keyframes[before], &self.keyframes[after]);
        let number = |from: f32, to: f32| {
            Some(lerp(from, to, ratio)).filter(|number| number.is_finite()).unwrap_or(0.0)
        };
        let colour = |from: Colour, to: Colour| {
            [0, 1, 2]
                .map(|channel| number(from.rgb()[channel].into(), to.rgb()[channel].into()) as u8)
        };
        Light {
            sun: bearing(number(from.heading, to.heading), number(from.pitch, to.pitch)),
            brightness: number(from.brightness, to.brightness),
            colour: colour(from.colour, to.colour),
            ambient_brightness: number(from.ambient_brightness, to.ambient_brightness)
                .max(LEAST_AMBIENT),
            ambient_colour: colour(from.ambient_colour, to.ambient_colour),
            fog: (from.has_fog != 0 && to.has_fog != 0).then(|| Fog {
                near: number(from.fog_range[0], to.fog_range[0]),
                far: number(from.fog_range[1], to.fog_range[1]),
                colour: colour(from.fog_colour, to.fog_colour),
            }),
        }
    }

    /// How the object at a place in the list looks at a fraction of the day, if it is there.
    ///
    /// A value that the keyframes leave unset stays as they last had it since the object appeared.
    pub fn appearance(&self, index: usize, time: f32) -> Option<Appearance> {
        let (object, span) = (self.objects.get(index)?, self.span(time));
        let change = |keyframe: usize| {
            self.keyframes[keyframe]
                .replacements
                .iter()
                .find(|change| change.object as usize == index)
        };
        let swapped = span.and_then(|span| change(span.before)?.model.some());
        let model = swapped.or(object.model.some().filter(|_| object.is_there(time)))?;

        let first = self.span(object.appears().min(time)).map_or(0, |span| span.before);
        let past = span.into_iter().flat_map(|span| (first..span.before).rev());
        let spans = span.into_iter().chain(past.map(|before| Span {
            before,
            after: before + 1,
            ratio: 1.0,
        }));
        let latest = |percent: fn(&Replacement) -> Option<f32>| {
            spans.clone().find_map(|span| {
                Some(
                    lerp(percent(change(span.before)?)?, percent(change(span.after)?)?, span.ratio)
                        / 100.0,
                )
            })
        };
        let heading = spans
            .clone()
            .find_map(|span| Some(change(span.before)?.rotate).filter(|&heading| heading != 0.0));
        Some(Appearance {
            model,
            rotation: Quat::from_rotation_y(-object.angle(time).to_radians())
                * Quat::from_rotation_z(-heading.unwrap_or(0.0).to_radians()),
            transparency: latest(|change| {
                (change.transparent >= 0.0).then_some(change.transparent)
            })
            .unwrap_or(0.0),
            luminosity: latest(|change| (change.luminosity > 0.0).then_some(change.luminosity)),
            diffuse: latest(|change| (change.max_bright > 0.0).then_some(change.max_bright)),
        })
    }
}

impl SkyObject {
    /// Whether it is there at a fraction of the day.
    pub fn is_there(&self, time: f32) -> bool {
        let [begin, end] = self.window;
        begin == end || begin < time && time < end
    }

    /// The degrees that it has turned by then, from east over the top.
    pub fn angle(&self, time: f32) -> f32 {
        let ([begin, end], [first, last]) = (self.window, self.angles);
        if begin == end { first } else { lerp(first, last, (time - begin) / (end - begin)) }
    }

    /// The fraction of the day at which it is made.
    pub(crate) fn appears(&self) -> f32 {
        let [begin, end] = self.window;
        if begin == end { 0.0 } else { begin }
    }
}

/// What the game uses when it has no keyframes.
fn unlisted_light() -> Light {
    let (east, up) = (0.5_f32, 0.8_f32);
    Light {
        sun: bearing(90.0, libm::atan2f(up, east).to_degrees()),
        brightness: libm::hypotf(east, up),
        colour: [u8::MAX; 3],
        ambient_brightness: 0.3,
        ambient_colour: [u8::MAX; 3],
        fog: None,
    }
}

fn bearing(heading: f32, pitch: f32) -> Bearing {
    Bearing {
        azimuth: Angle::from_degrees(heading.into()),
        elevation: Angle::from_degrees(pitch.into()),
    }
}
