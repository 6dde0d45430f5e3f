//! The coordinate system in a TIFF file's geographic keys.

use geotiff_core::{GeoKeyDirectory, geokeys, tags};
use proj_core::{
    CrsDef, Datum, DatumToWgs84, Ellipsoid, GeographicCrsDef, HelmertParams, LinearUnit,
    ProjectedCrsDef, ellipsoid, lookup_datum_epsg, lookup_epsg, lookup_vertical_epsg,
};
use tiff_reader::Ifd;

use super::{methods, numbers, text};
use crate::elevation::system::System;

const SEMI_MAJOR_AXIS: u16 = 2057;
const SEMI_MINOR_AXIS: u16 = 2058;
const INVERSE_FLATTENING: u16 = 2059;
const TO_WGS_84: u16 = 2062;
const LINEAR_UNIT_SIZE: u16 = 3077;
const USER_DEFINED: u16 = 32_767;
const GEOGRAPHIC_MODEL: u16 = 2;
const PIXEL_IS_POINT: u16 = 2;
const WGS_84: u16 = 4326;

pub(super) struct Keys(GeoKeyDirectory);

impl Keys {
    pub(super) fn of(image: &Ifd) -> Self {
        let directory =
            image.tag(tags::TAG_GEO_KEY_DIRECTORY).and_then(|tag| tag.value.as_u16_slice());
        let keys = GeoKeyDirectory::parse(
            directory.unwrap_or_default(),
            &numbers(image, tags::TAG_GEO_DOUBLE_PARAMS),
            text(image, tags::TAG_GEO_ASCII_PARAMS).unwrap_or_default(),
        );
        Self(keys.unwrap_or_default())
    }

    /// A key's code, unless other keys spell the thing out instead.
    pub(super) fn code(&self, key: u16) -> Option<u16> {
        self.0.get_short(key).filter(|code| (1..USER_DEFINED).contains(code))
    }

    pub(super) fn number(&self, key: u16) -> Option<f64> {
        self.0.get_double(key)?.first().copied()
    }

    /// Whether coordinates are those of a pixel's middle, and not of its corner.
    pub(super) fn pixel_is_point(&self) -> bool {
        self.code(geokeys::GT_RASTER_TYPE) == Some(PIXEL_IS_POINT)
    }

    pub(super) fn system(&self) -> System {
        let is_geographic = self.code(geokeys::GT_MODEL_TYPE) == Some(GEOGRAPHIC_MODEL);
        let is_projected =
            [geokeys::PROJECTED_CRS_TYPE, geokeys::PROJECTION, geokeys::PROJ_COORD_TRANS]
                .iter()
                .any(|&key| self.0.get(key).is_some());
        match self.code(geokeys::GEODETIC_CRS_TYPE) {
            _ if is_projected && !is_geographic => self.projected(),
            _ if !is_geographic && self.quoted_text().is_some() => self.projected(),
            Some(WGS_84) => System::Wgs84,
            None if !is_geographic => System::Unstated,
            code => {
                let defined = || CrsDef::Geographic(GeographicCrsDef::new(0, self.datum(), ""));
                code.and_then(|code| lookup_epsg(code.into())).unwrap_or_else(defined).into()
            }
        }
    }

    /// The length of the heights' unit.
    pub(super) fn vertical_unit(&self) -> Option<f64> {
        let of_system = || lookup_vertical_epsg(self.code(geokeys::VERTICAL_CS_TYPE)?.into());
        let stated = self.unit(geokeys::VERTICAL_UNITS).map(LinearUnit::meters_per_unit);
        stated
            .or_else(|| Some(of_system()?.linear_unit_to_meter()))
            .or_else(|| self.system().vertical_unit())
    }

    fn projected(&self) -> System {
        let code = self.code(geokeys::PROJECTED_CRS_TYPE);
        let listed = code.and_then(|code| lookup_epsg(code.into()));
        let sized = self
            .number(LINEAR_UNIT_SIZE)
            .and_then(|size| LinearUnit::from_meters_per_unit(size).ok());
        let unit = self.unit(geokeys::PROJ_LINEAR_UNITS).or(sized);
        let map = |datum, method, unit| {
            CrsDef::Projected(ProjectedCrsDef::new(0, datum, method, unit, ""))
        };
        if let Some(listed) = listed {
            // Lidar is often in a metric system's code with the unit changed to feet.
            return match (listed.as_projected(), unit) {
                (Some(own), Some(unit))
                    if (own.linear_unit_to_meter() - unit.meters_per_unit()).abs() > 1e-9 =>
                {
                    map(own.datum().clone(), own.method(), unit).into()
                }
                _ => listed.into(),
            };
        }
        let unit = unit.unwrap_or(LinearUnit::metre());
        match (self.quoted_text().map(System::parse), methods::from_keys(self, unit), code) {
            (Some(known @ System::Known(_)), ..) => known,
            (_, Some(method), _) => map(self.datum(), method, unit).into(),
            (.., Some(code)) => System::Unknown(format!("EPSG:{code} is not among those built in")),
            _ => System::Unknown("its kind of projection is not among those built in".into()),
        }
    }

    /// What ESRI's programs and GDAL write when the keys cannot describe a system.
    fn quoted_text(&self) -> Option<&str> {
        [geokeys::PROJ_CITATION, geokeys::GT_CITATION].into_iter().find_map(|key| {
            Some(self.0.get_ascii(key)?.split_once("ESRI PE String = ")?.1.trim_end_matches('|'))
        })
    }

    fn datum(&self) -> Datum {
        let of_system =
            || Some(lookup_epsg(self.code(geokeys::GEODETIC_CRS_TYPE)?.into())?.datum().clone());
        let listed = || lookup_datum_epsg(self.code(geokeys::GEODETIC_DATUM)?.into());
        let shift = self.helmert().map_or(DatumToWgs84::Identity, DatumToWgs84::Helmert);
        let defined = || Datum::new(self.ellipsoid().unwrap_or(ellipsoid::WGS84), shift).ok();
        of_system().or_else(listed).or_else(defined).unwrap_or(proj_core::datum::WGS84)
    }

    fn helmert(&self) -> Option<HelmertParams> {
        match *self.0.get_double(TO_WGS_84)? {
            [x, y, z] => HelmertParams::translation(x, y, z).ok(),
            [x, y, z, rx, ry, rz, scale] => HelmertParams::new(x, y, z, rx, ry, rz, scale).ok(),
            _ => None,
        }
    }

    fn ellipsoid(&self) -> Option<Ellipsoid> {
        let radius = self.number(SEMI_MAJOR_AXIS)?;
        let flattening = match self.number(INVERSE_FLATTENING) {
            Some(inverse) if inverse > 0.0 => 1.0 / inverse,
            _ => 1.0 - self.number(SEMI_MINOR_AXIS).unwrap_or(radius) / radius,
        };
        Ellipsoid::from_a_f(radius, flattening).ok()
    }

    fn unit(&self, key: u16) -> Option<LinearUnit> {
        Some(match self.code(key)? {
            9001 => LinearUnit::metre(),
            9002 => LinearUnit::foot(),
            9003 => LinearUnit::us_survey_foot(),
            9036 => LinearUnit::kilometre(),
            _ => return None,
        })
    }
}
