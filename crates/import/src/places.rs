//! Places worth flying, by name.
//!
//! ```
//! let place = duskwing_import::places::find("mt. FUJI")?;
//! assert_eq!((place.name(), place.region()), ("Mount Fuji", "Japan"));
//! # Ok::<(), duskwing_import::places::UnknownPlace>(())
//! ```

use std::sync::LazyLock;

use duskwing_math::{Angle, GroundFrame, LatLon};
use serde::Deserialize;

/// Words that people add or leave out as they please.
const FILLERS: [&str; 8] = ["the", "mount", "mt", "mont", "monte", "lake", "national", "park"];
const MOST_SUGGESTIONS: usize = 4;
/// How alike two spellings must be, from 0 to 1, for one to be offered for the other.
const LIKENESS: f64 = 0.6;

/// Somewhere to start, with something to look at.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Place {
    name: String,
    region: String,
    #[serde(default)]
    also: Vec<String>,
    at: [f64; 2],
    toward: [f64; 2],
}

/// A name that is not one place's.
#[derive(Debug, thiserror::Error)]
#[error("no one place has that name{}", offer(.suggestions))]
pub struct UnknownPlace {
    /// Places that may have been meant, the likeliest first.
    pub suggestions: Vec<&'static str>,
}

/// Every place, grouped by continent.
pub fn all() -> &'static [Place] {
    #[derive(Deserialize)]
    struct List {
        places: Vec<Place>,
    }

    static LIST: LazyLock<List> = LazyLock::new(|| {
        duskwing_assets::data::from_toml(include_str!("../data/places.toml")).expect("it is valid")
    });
    &LIST.places
}

/// The place with a name, whatever its letter case, accents and punctuation. Its region may follow,
/// and whole words from its name or region are enough if no other place has them.
///
/// # Errors
///
/// If no place fits, or several do.
pub fn find(name: &str) -> Result<&'static Place, UnknownPlace> {
    let wanted = words(name);
    let spelling = wanted.concat();
    if let Some(place) = all().iter().find(|place| place.spellings().any(|own| own == spelling)) {
        return Ok(place);
    }
    let has_every_word = |place: &&Place| {
        let own: Vec<_> =
            place.names().chain([&place.region]).flat_map(|name| words(name)).collect();
        !wanted.is_empty() && wanted.iter().all(|word| own.contains(word))
    };
    let mut candidates: Vec<_> = all().iter().filter(has_every_word).collect();
    if let [only] = candidates[..] {
        return Ok(only);
    }
    if candidates.is_empty() {
        candidates = all().iter().filter(|place| place.likeness(&spelling) >= LIKENESS).collect();
        candidates.sort_by(|a, b| b.likeness(&spelling).total_cmp(&a.likeness(&spelling)));
    }
    Err(UnknownPlace {
        suggestions: candidates.into_iter().take(MOST_SUGGESTIONS).map(Place::name).collect(),
    })
}

impl Place {
    /// What it is usually called in English.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its country or part of the world.
    pub fn region(&self) -> &str {
        &self.region
    }

    /// Where a flight starts.
    pub fn start(&self) -> LatLon {
        LatLon::from_degrees(self.at[0], self.at[1])
    }

    /// The bearing from the start to what there is to see.
    pub fn heading(&self) -> Angle {
        let sight = GroundFrame::new(self.start())
            .to_ground(LatLon::from_degrees(self.toward[0], self.toward[1]));
        Angle::atan2(sight.x, sight.y).unsigned()
    }

    fn names(&self) -> impl Iterator<Item = &String> {
        std::iter::once(&self.name).chain(&self.also)
    }

    fn spellings(&self) -> impl Iterator<Item = String> {
        self.names().map(|name| words(name).concat())
    }

    fn likeness(&self, spelling: &str) -> f64 {
        let likeness = |own: String| {
            let is_begun = spelling.len() >= 3 && own.starts_with(spelling);
            if is_begun { 1.0 } else { strsim::normalized_damerau_levenshtein(&own, spelling) }
        };
        self.spellings().map(likeness).fold(0.0, f64::max)
    }
}

fn words(name: &str) -> Vec<String> {
    let plain = deunicode::deunicode(name).to_ascii_lowercase().replace('\'', "");
    let words = plain.split(|letter: char| !letter.is_ascii_alphanumeric());
    let words = words.filter(|word| !word.is_empty() && !FILLERS.contains(word));
    words.map(|word| if word == "saint" { "st" } else { word }.to_owned()).collect()
}

fn offer(suggestions: &[&str]) -> String {
    match suggestions {
        [] => String::new(),
        names => format!("; did you mean \"{}\"?", names.join("\" or \"")),
    }
}
