//! What a file says of its coordinates.

use proj_core::{CrsDef, ProjectedCrsDef, VerticalCrsDef};

use super::survey::FOOT;

/// ESRI's names for things that the parser knows by EPSG's.
const ESRI_NAMES: [(&str, &str); 10] = [
    ("PROJECTION[\"Gauss_Kruger", "PROJECTION[\"Transverse_Mercator"),
    ("PROJECTION[\"Albers\"", "PROJECTION[\"Albers_Equal_Area\""),
    ("Albers_Conic_Equal_Area", "Albers_Equal_Area"),
    ("Stereographic_North_Pole", "Polar_Stereographic_Variant_B"),
    ("Stereographic_South_Pole", "Polar_Stereographic_Variant_B"),
    ("Hotine_Oblique_Mercator_Azimuth_Center", "Hotine_Oblique_Mercator_Variant_B"),
    ("Hotine_Oblique_Mercator_Azimuth_Natural_Origin", "Hotine_Oblique_Mercator_Variant_A"),
    ("Rectified_Skew_Orthomorphic_Center", "Hotine_Oblique_Mercator_Variant_B"),
    ("Rectified_Skew_Orthomorphic_Natural_Origin", "Hotine_Oblique_Mercator_Variant_A"),
    ("PROJECTION[\"Transverse_Mercator_Complex", "PROJECTION[\"Transverse_Mercator"),
];

/// A coordinate system.
pub(super) enum System {
    Unstated,
    /// Longitude and latitude on WGS 84, which needs no look-up.
    Wgs84,
    Known(Box<CrsDef>),
    /// It is stated but of no use, for this reason.
    Unknown(String),
}

impl System {
    /// An EPSG code, well-known text or a PROJ string.
    pub(super) fn parse(definition: &str) -> Self {
        let mut text = ESRI_NAMES
            .iter()
            .fold(definition.to_owned(), |text, (esri, epsg)| text.replace(esri, epsg));
        if text.contains("Polar_Stereographic_Variant_B") {
            text = text.replace("Standard_Parallel_1", "Standard_Parallel");
        }
        proj_wkt::parse_crs(&text).map_or_else(|error| Self::Unknown(error.to_string()), Self::from)
    }

    /// The length of the heights' unit. With none stated, a map in feet has its heights in feet.
    pub(super) fn vertical_unit(&self) -> Option<f64> {
        let Self::Known(system) = self else { return None };
        let of_map = system.as_projected().map(ProjectedCrsDef::linear_unit_to_meter);
        let stated = system.vertical_crs().map(VerticalCrsDef::linear_unit_to_meter);
        stated.or(of_map.filter(|unit| (unit - FOOT).abs() < 1e-3))
    }
}

impl From<CrsDef> for System {
    fn from(system: CrsDef) -> Self {
        Self::Known(Box::new(system))
    }
}
