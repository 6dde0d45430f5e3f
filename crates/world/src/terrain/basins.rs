//! The Earth's great basins below sea level, which are too long to be enclosed by any one tile.

use duskwing_math::LatLon;

/// The south, north, west and east edge of each, in degrees.
const BASINS: [[f64; 4]; 8] = [
    [30.4, 33.1, 35.15, 35.8],    // the Jordan Rift
    [35.7, 36.9, -117.4, -116.4], // Death Valley
    [32.2, 33.9, -116.4, -115.1], // the Salton Sink
    [28.4, 30.6, 24.3, 29.3],     // Qattara and Siwa
    [29.0, 29.7, 30.1, 31.1],     // Faiyum
    [42.2, 43.1, 88.3, 90.3],     // Turpan
    [12.9, 14.5, 39.9, 40.6],     // Danakil
    [-29.7, -27.4, 136.4, 138.2], // Lake Eyre
];

/// Whether a place is in one. Low ground there is no sea, however far it reaches.
pub(super) fn hold(place: LatLon) -> bool {
    let (latitude, longitude) = (place.latitude.degrees(), place.longitude.degrees());
    BASINS.iter().any(|&[south, north, west, east]| {
        (south..north).contains(&latitude) && (west..east).contains(&longitude)
    })
}
