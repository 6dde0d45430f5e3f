//! Between a map's coordinates and longitude and latitude.

use std::fmt;
use std::sync::Arc;

use duskwing_math::{DVec2, dvec2};
use proj_core::{
    AreaOfInterest, Coord, CrsDef, Datum, DatumToWgs84, GeographicCrsDef, ProjectedCrsDef,
    SelectionOptions, Transform,
};

/// Steps in a degree, each about 10 cm. The projections use the platform's trigonometry, whose last
/// bits differ between machines, so nothing leaves here unrounded.
const STEPS: f64 = (1 << 20) as f64;

/// A projection, for use near one place.
#[derive(Clone)]
pub(super) struct Projection {
    to_map: Arc<Transform>,
    to_degrees: Arc<Transform>,
    /// Longitudes are kept within half a turn of this one, so that the date line is no edge.
    meridian: f64,
    /// From the map's datum to WGS 84. It changes by only metres across a terrain.
    shift: DVec2,
}

impl Projection {
    /// `centre` is the middle of the data, on the map.
    pub(super) fn new(map: &ProjectedCrsDef, centre: DVec2) -> proj_core::Result<Self> {
        let datum = Datum::new(map.datum().ellipsoid(), DatumToWgs84::Identity)?;
        let globe = CrsDef::Geographic(GeographicCrsDef::new(0, datum.clone(), ""));
        let flat = ProjectedCrsDef::new(0, datum, map.method(), map.linear_unit(), "");
        let to_map = Transform::from_crs_defs(&globe, &CrsDef::Projected(flat))?;
        let to_degrees = to_map.inverse()?;
        let place = rounded(convert(&to_degrees, centre));
        let shift = datum_shift(&CrsDef::Projected(map.clone()), centre, place);
        Ok(Self { to_map: to_map.into(), to_degrees: to_degrees.into(), meridian: place.x, shift })
    }

    /// NaN if the point is off the map.
    pub(super) fn to_degrees(&self, point: DVec2) -> DVec2 {
        near(rounded(convert(&self.to_degrees, point)), self.meridian) + self.shift
    }

    /// NaN if the place is off the map. The caller must round the result.
    pub(super) fn to_map(&self, place: DVec2) -> DVec2 {
        convert(&self.to_map, near(place - self.shift, 0.0))
    }

    /// Adds whole turns to the longitudes.
    pub(super) fn turn(&mut self, degrees: f64) {
        self.meridian += degrees;
    }
}

impl PartialEq for Projection {
    fn eq(&self, other: &Self) -> bool {
        self.to_map.target_crs().semantically_equivalent(other.to_map.target_crs())
    }
}

impl fmt::Debug for Projection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_map.target_crs().fmt(f)
    }
}

/// What to add to degrees on a system's own datum for WGS 84, at a `point` of that system that is
/// `place` on that datum. Where no formula is known only the prime meridian is moved, which
/// misplaces the terrain by some hundreds of metres.
pub(super) fn datum_shift(system: &CrsDef, point: DVec2, place: DVec2) -> DVec2 {
    if system.datum().is_wgs84_compatible() {
        return DVec2::ZERO;
    }
    let here = AreaOfInterest::geographic_point(Coord::new(near(place, 0.0).x, place.y));
    let options = SelectionOptions::new().with_area_of_interest(here);
    let transform = if system.datum().declares_shift() {
        // Only the text parser applies a shift that a definition brings with it.
        proj_wkt::to_wkt(system).ok().and_then(|text| {
            proj_wkt::transform_from_crs_strings_with_selection_options(&text, "EPSG:4326", options)
                .ok()
        })
    } else {
        let wgs84 = CrsDef::Geographic(GeographicCrsDef::new(4326, proj_core::datum::WGS84, ""));
        Transform::from_crs_defs_with_selection_options(system, &wgs84, options).ok()
    };
    let shift = transform.map(|transform| near(rounded(convert(&transform, point) - place), 0.0));
    shift.filter(|shift| shift.is_finite()).unwrap_or(dvec2(prime_meridian(system.datum()), 0.0))
}

/// Where an old national datum counts its longitudes from, which the library does not know.
fn prime_meridian(datum: &Datum) -> f64 {
    match datum.epsg() {
        6801 => 7.439_583,                                                  // Bern
        6802 => -74.080_917,                                                // Bogota
        6803 | 6904 => -9.131_906,                                          // Lisbon
        6804 | 6808 | 6813 | 6820 => 106.807_719,                           // Jakarta
        6805 | 6818 | 1055 | 1188 | 1189 => -17.666_667,                    // Ferro
        6806 => 12.452_333,                                                 // Rome
        6807 | 6810 | 6811 | 6816 | 6819 | 6821 | 6901 | 6902 => 2.337_229, // Paris
        6809 => 4.367_975,                                                  // Brussels
        6814 => 18.058_278,                                                 // Stockholm
        6815 => 23.716_338,                                                 // Athens
        6817 => 10.722_917,                                                 // Oslo
        6903 => -3.687_375,                                                 // Madrid
        _ => 0.0,
    }
}

fn convert(transform: &Transform, point: DVec2) -> DVec2 {
    transform.convert((point.x, point.y)).map_or(DVec2::NAN, DVec2::from)
}

fn rounded(degrees: DVec2) -> DVec2 {
    (degrees * STEPS).round() / STEPS
}

fn near(place: DVec2, meridian: f64) -> DVec2 {
    dvec2(place.x - 360.0 * ((place.x - meridian) / 360.0).round(), place.y)
}
