//! The world's calendar and its skies.

use serde::Serialize;

use super::cursor::{Cursor, Parsed, Take, stored_in_order};
use super::{Colour, Id};

const VERSION: u32 = 3;
/// The sizes of the land, and its table of heights.
const LAND_BYTES: usize = 1_056;
const HAS_SKY: u32 = 0x10;
const MAX_GROUPS: usize = 1_000;
/// Of a group's objects, of its keyframes, and of a keyframe's replacements.
const MAX_LISTED: usize = 256;

/// The world's one description, up to the end of its sky.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Region {
    /// The world's.
    pub name: String,
    /// How its time is counted.
    pub calendar: Calendar,
    /// The seconds between the game's updates of its fog and of its light.
    pub ticks: [f64; 2],
    /// Its kinds of day. Some are listed several times, which makes them more common.
    pub groups: Vec<DayGroup>,
}

impl Region {
    /// There is only the one.
    pub const ID: Id = Id(0x1300_0000);
}

impl Take for Region {
    fn take(cursor: &mut Cursor) -> Parsed<Self> {
        let (_number, version, name): (u32, u32, _) =
            (cursor.take()?, cursor.take()?, cursor.take()?);
        if version != VERSION {
            return Err(format!(
                "has version {version}, and only the last, {VERSION}, is supported"
            ));
        }
        cursor.skip(LAND_BYTES)?;
        let calendar: Calendar = cursor.take()?;
        if !(calendar.day_length >= 1.0
            && calendar.day_length.is_finite()
            && calendar.zero_time_of_year.is_finite())
            || calendar.days_per_year == 0
        {
            return Err("has a calendar with no days in it".into());
        }
        if cursor.take::<u32>()? & HAS_SKY == 0 {
            return Err("has no sky".into());
        }
        let ticks = [cursor.take()?, cursor.take()?];
        let groups: Vec<DayGroup> = cursor.take().map_err(|problem| {
            format!("{problem}; or it is from before July 2012, which is not supported")
        })?;
        let lengths = |group: &DayGroup| {
            let replacements = group.keyframes.iter().map(|keyframe| keyframe.replacements.len());
            replacements.chain([group.objects.len(), group.keyframes.len()]).max()
        };
        if !(1..=MAX_GROUPS).contains(&groups.len())
            || groups.iter().any(|group| lengths(group) > Some(MAX_LISTED))
        {
            return Err(format!(
                "is outside the limit of 1 to {MAX_GROUPS} day groups, of {MAX_LISTED} objects and keyframes"
            ));
        }
        Ok(Self { name, calendar, ticks, groups })
    }
}

stored_in_order! {
    /// How time is counted.
    pub struct Calendar {
        /// The seconds of the first year that had passed when the game's clock started.
        pub zero_time_of_year: f64,
        /// That year.
        pub zero_year: u32,
        /// In seconds.
        pub day_length: f32,
        /// In every year.
        pub days_per_year: u32,
        /// What follows a year's number.
        pub year_suffix: String,
        /// The parts of a day.
        pub hours: Vec<Hour>,
        /// Their names.
        pub weekdays: Vec<String>,
        /// The parts of a year.
        pub months: Vec<Month>,
    }

    /// A part of the day.
    pub struct Hour {
        /// As a fraction of the day.
        pub start: f32,
        /// Zero by day.
        pub is_night: u32,
        /// What it is called.
        pub name: String,
    }

    /// A part of the year.
    pub struct Month {
        /// Its first day.
        pub start: u32,
        /// What it is called.
        pub name: String,
    }

    /// One day's weather.
    pub struct DayGroup {
        /// The game never reads this.
        pub chance: f32,
        /// Such as Sunny or Rainy.
        pub name: String,
        /// In the order of drawing.
        pub objects: Vec<SkyObject>,
        /// In order of time.
        pub keyframes: Vec<Keyframe>,
    }

    /// Something in the sky.
    pub struct SkyObject {
        /// The fractions of the day between which it is there. If they are equal, it always is.
        pub window: [f32; 2],
        /// How far it has turned from east over the top at each of those.
        pub angles: [f32; 2],
        /// Widths of its textures a second.
        pub texture_velocity: [f32; 2],
        /// A [`GfxObj`](super::GfxObj) or a [`Setup`](super::Setup).
        pub model: Id,
        /// The game never reads this; a setup plays its own.
        pub script: Id,
        /// The bits that are this type's constants.
        pub properties: u32,
    }

    /// The light at one time of day.
    pub struct Keyframe {
        /// As a fraction of the day.
        pub begin: f32,
        /// The sun's.
        pub brightness: f32,
        /// Clockwise from north.
        pub heading: f32,
        /// Up from the horizon.
        pub pitch: f32,
        /// The sun's.
        pub colour: Colour,
        /// That of the light from everywhere.
        pub ambient_brightness: f32,
        /// Likewise.
        pub ambient_colour: Colour,
        /// The distances at which fog begins and is whole.
        pub fog_range: [f32; 2],
        /// The fog's.
        pub fog_colour: Colour,
        /// Zero for none.
        pub has_fog: u32,
        /// What it changes in the objects.
        pub replacements: Vec<Replacement>,
    }

    /// A change to an object. Its last three are percentages.
    pub struct Replacement {
        /// Which, by its place in the group.
        pub object: u32,
        /// Another model, unless this is zero.
        pub model: Id,
        /// Its heading, unless this is zero.
        pub rotate: f32,
        /// Unless this is negative.
        pub transparent: f32,
        /// The light that it gives off, if this is positive.
        pub luminosity: f32,
        /// The sunlight that it gives back, if this is positive.
        pub max_bright: f32,
    }
}

impl SkyObject {
    /// It is drawn after the land.
    pub const AFTER_LAND: u32 = 1;
    /// It is weather, which follows the viewer.
    pub const WEATHER: u32 = 4;
    /// Such weather stays level with the viewer, instead of reaching below.
    pub const AT_EYE_HEIGHT: u32 = 8;
}
