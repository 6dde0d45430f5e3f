//! Projections that the geographic keys spell out, having no EPSG code for them.

use geotiff_core::geokeys::{PROJ_COORD_TRANS, PROJECTION};
use proj_core::{LinearUnit, ProjectionMethod};

use super::keys::Keys;

// Each kind of projection has its own key for the same thing, and writers mix them up.
const PARALLEL_1: &[u16] = &[3078];
const PARALLEL_2: &[u16] = &[3079];
const LONGITUDE: &[u16] = &[3080, 3084, 3088, 3095];
const LATITUDE: &[u16] = &[3081, 3085, 3089];
const EASTING: &[u16] = &[3082, 3086, 3090];
const NORTHING: &[u16] = &[3083, 3087, 3091];
const SCALE: &[u16] = &[3092, 3093];
const AZIMUTH: &[u16] = &[3094];
const GRID_ANGLE: &[u16] = &[3096];

pub(super) fn from_keys(keys: &Keys, unit: LinearUnit) -> Option<ProjectionMethod> {
    use ProjectionMethod as Method;

    let find = |names: &[u16]| names.iter().find_map(|&key| keys.number(key));
    let [lon0, lat0] = [LONGITUDE, LATITUDE].map(|names| find(names).unwrap_or(0.0));
    let [lat1, lat2] = [PARALLEL_1, PARALLEL_2].map(|names| find(names).unwrap_or(lat0));
    let [false_easting, false_northing] =
        [EASTING, NORTHING].map(|names| unit.to_meters(find(names).unwrap_or(0.0)));
    let k0 = find(SCALE).unwrap_or(1.0);
    let Some(kind) = keys.code(PROJ_COORD_TRANS) else { return utm(keys.code(PROJECTION)?) };
    Some(match kind {
        1 => Method::TransverseMercator { lon0, lat0, k0, false_easting, false_northing },
        3 | 9815 => {
            let azimuth = find(AZIMUTH)?;
            Method::HotineObliqueMercator {
                latc: lat0,
                lonc: lon0,
                azimuth,
                rectified_grid_angle: find(GRID_ANGLE).unwrap_or(azimuth),
                k0,
                false_easting,
                false_northing,
                variant_b: kind == 9815,
            }
        }
        7 => Method::Mercator { lon0, lat_ts: lat1, k0, false_easting, false_northing },
        8 | 9 => Method::LambertConformalConic {
            lon0,
            lat0,
            lat1,
            lat2,
            k0,
            false_easting,
            false_northing,
        },
        10 => Method::LambertAzimuthalEqualArea { lon0, lat0, false_easting, false_northing },
        11 => Method::AlbersEqualArea { lon0, lat0, lat1, lat2, false_easting, false_northing },
        12 => Method::AzimuthalEquidistant { lon0, lat0, false_easting, false_northing },
        15 => Method::PolarStereographic { lon0, lat_ts: lat0, k0, false_easting, false_northing },
        16 => Method::ObliqueStereographic { lon0, lat0, k0, false_easting, false_northing },
        17 => Method::EquidistantCylindrical { lon0, lat_ts: lat1, false_easting, false_northing },
        18 => Method::CassiniSoldner { lon0, lat0, false_easting, false_northing },
        22 => Method::AmericanPolyconic { lon0, lat0, false_easting, false_northing },
        _ => return None,
    })
}

fn utm(code: u16) -> Option<ProjectionMethod> {
    let false_northing = match code {
        16_001..=16_060 => 0.0,
        16_101..=16_160 => 10_000_000.0,
        _ => return None,
    };
    Some(ProjectionMethod::TransverseMercator {
        lon0: f64::from(code % 100) * 6.0 - 183.0,
        lat0: 0.0,
        k0: 0.9996,
        false_easting: 500_000.0,
        false_northing,
    })
}
