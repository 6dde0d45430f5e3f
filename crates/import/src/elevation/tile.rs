//! Tile names such as `N46E007`.

use std::fmt;

use duskwing_math::{DVec2, dvec2};

/// A square of one degree, known by its south-west corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile {
    south: i16,
    west: i16,
}

impl Tile {
    /// The first tile named anywhere in a file's name, in any letter case.
    pub(super) fn from_name(name: &str) -> Option<Self> {
        let name = name.to_ascii_uppercase();
        name.match_indices(['N', 'S']).find_map(|(start, _)| Self::from_prefix(&name[start..]))
    }

    fn from_prefix(text: &str) -> Option<Self> {
        let (south, rest) = signed_degrees(text, ['N', 'S'], 2)?;
        let (west, _) = signed_degrees(rest, ['E', 'W'], 3)?;
        ((-90..90).contains(&south) && (-180..180).contains(&west)).then_some(Self { south, west })
    }

    /// The tile with this corner, whose longitude may have gone round the Earth.
    pub(super) fn at(south: i32, west: i32) -> Self {
        Self { south: south as i16, west: ((west + 180).rem_euclid(360) - 180) as i16 }
    }

    /// The longitude and latitude of the north-west corner.
    pub(super) fn north_west(self) -> DVec2 {
        dvec2(self.west.into(), (self.south + 1).into())
    }

    /// The first half of the name, such as `N46`.
    pub fn band(self) -> String {
        format!("{}{:02}", if self.south < 0 { 'S' } else { 'N' }, self.south.abs())
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}{:03}", self.band(), if self.west < 0 { 'W' } else { 'E' }, self.west.abs())
    }
}

/// Splits a hemisphere's letter and exactly `digits` digits from the front of `text`.
fn signed_degrees(text: &str, [plus, minus]: [char; 2], digits: usize) -> Option<(i16, &str)> {
    let number = text.strip_prefix([plus, minus])?;
    if number.bytes().take_while(u8::is_ascii_digit).count() != digits {
        return None;
    }
    let (number, rest) = number.split_at(digits);
    let degrees: i16 = number.parse().ok()?;
    Some((if text.starts_with(minus) { -degrees } else { degrees }, rest))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_read_as_providers_write_them() {
        for (name, south, west) in [
            ("N22W160v2.3a.hgt", 22, -160),
            ("S29W072.SRTMGL1.hgt.zip", -29, -72),
            ("NASADEM_HGT_n00e006.zip", 0, 6),
            ("Höhen s90w180 (1).HGT", -90, -180),
        ] {
            assert_eq!(Tile::from_name(name), Some(Tile { south, west }), "{name}");
        }
    }

    #[test]
    fn near_misses_are_no_place() {
        for name in ["", "hills.hgt", "N46E07.hgt", "N46E0071.hgt", "N90E007.hgt", "N46E180.hgt"] {
            assert_eq!(Tile::from_name(name), None, "{name}");
        }
    }
}
