//! The figures that describe a helicopter. `data/ah64.toml` explains each one.

use std::ops::RangeInclusive;

use duskwing_math::{DVec2, DVec3};
use serde::Deserialize;

use duskwing_assets::data::{self, DataError};

const BUILT_IN: &str = include_str!("../data/ah64.toml");

/// The figures of one type of helicopter.
#[derive(Clone, Debug, PartialEq)]
pub struct Aircraft(pub(crate) Figures);

/// The attack helicopter that comes with the game.
impl Default for Aircraft {
    fn default() -> Self {
        Self::from_toml(BUILT_IN).expect("the built-in aircraft is valid")
    }
}

impl Aircraft {
    /// Reads an aircraft file.
    ///
    /// # Errors
    ///
    /// If a key is unknown or missing, or a value is outside what the flight model can use.
    pub fn from_toml(text: &str) -> Result<Self, DataError> {
        let figures: Figures = data::from_toml(text)?;
        figures.check()?;
        Ok(Self(figures))
    }
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Figures {
    pub mass: f64,
    pub fuel: f64,
    pub inertia: DVec3,
    #[serde(rename = "power")]
    pub kilowatts: f64,
    pub engines: Turbine,
    pub pilot_eye: DVec3,
    pub gunner_eye: DVec3,
    pub stations: Stations,
    pub main_rotor: Rotor,
    pub rotor_head: RotorHead,
    pub tail_rotor: Rotor,
    pub fuselage: Fuselage,
    pub tailplane: Aerofoil,
    pub fin: Aerofoil,
    pub gear: Gear,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Turbine {
    #[serde(rename = "power")]
    pub kilowatts: f64,
    pub idle_flow: f64,
    pub flow: f64,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Rotor {
    pub hub: DVec3,
    pub radius: f64,
    pub blades: u8,
    pub chord: f64,
    pub rpm: f64,
    pub lift_slope: f64,
    pub drag: f64,
    pub twist: Degrees,
    pub min_pitch: Degrees,
    pub max_pitch: Degrees,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct RotorHead {
    pub blade_inertia: f64,
    pub hinge_offset: f64,
    pub lean: [Degrees; 2],
    pub cyclic: [Degrees; 2],
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Fuselage {
    pub drag_area: DVec3,
    pub outline: Vec<DVec3>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Aerofoil {
    pub position: DVec3,
    pub area: f64,
    pub lift_slope: f64,
    pub incidence: Degrees,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Gear {
    pub grip: f64,
    pub max_impact: f64,
    pub wheels: [Wheel; 3],
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Wheel {
    pub position: DVec3,
    pub stiffness: f64,
    pub damping: f64,
}

/// Where rounds leave from.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Stations {
    pub gun: DVec3,
    pub pylons: [DVec3; 4],
    pub wingtips: [DVec3; 2],
}

impl Stations {
    /// In the order of the avionics' pods.
    pub(crate) fn all(&self) -> [DVec3; 7] {
        let Self { gun, pylons: [first, second, third, fourth], wingtips: [left, right] } = *self;
        [gun, first, second, third, fourth, left, right]
    }
}

/// An angle as the file gives it.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(transparent)]
pub(crate) struct Degrees(f64);

impl Degrees {
    pub(crate) fn radians(self) -> f64 {
        self.0.to_radians()
    }
}

impl RotorHead {
    /// The mast's lean to the right and forward, in radians.
    pub(crate) fn mast_tilt(&self) -> DVec2 {
        self.lean.map(Degrees::radians).into()
    }

    /// The tilt that full cyclic asks for, in radians.
    pub(crate) fn cyclic_tilt(&self) -> DVec2 {
        self.cyclic.map(Degrees::radians).into()
    }
}

impl Figures {
    fn check(&self) -> Result<(), DataError> {
        let top = Table("");
        top.number("mass", self.mass, 100.0..=100_000.0)?;
        top.number("fuel", self.fuel, 1.0..=self.mass)?;
        top.numbers("inertia", self.inertia.to_array(), 10.0..=1e7)?;
        top.number("power", self.kilowatts, 10.0..=50_000.0)?;
        top.position("pilot_eye", self.pilot_eye)?;
        top.position("gunner_eye", self.gunner_eye)?;
        self.stations.all().into_iter().try_for_each(|place| top.position("stations", place))?;

        let (table, engine) = (Table("engines."), &self.engines);
        table.number("power", engine.kilowatts, 5.0..=50_000.0)?;
        table.number("idle_flow", engine.idle_flow, 0.0..=10_000.0)?;
        table.number("flow", engine.flow, 0.0..=10.0)?;

        for (table, rotor) in
            [(Table("main_rotor."), &self.main_rotor), (Table("tail_rotor."), &self.tail_rotor)]
        {
            table.position("hub", rotor.hub)?;
            table.number("radius", rotor.radius, 0.2..=25.0)?;
            table.number("blades", rotor.blades.into(), 2.0..=16.0)?;
            table.number("chord", rotor.chord, 0.02..=2.0)?;
            table.number("rpm", rotor.rpm, 50.0..=10_000.0)?;
            table.number("lift_slope", rotor.lift_slope, 1.0..=7.0)?;
            table.number("drag", rotor.drag, 0.001..=0.1)?;
            table.number("twist", rotor.twist.0, -30.0..=30.0)?;
            table.number("min_pitch", rotor.min_pitch.0, -45.0..=30.0)?;
            table.number("max_pitch", rotor.max_pitch.0, rotor.min_pitch.0 + 1.0..=45.0)?;
        }
        Table("main_rotor.").number("hub[2]", self.main_rotor.hub.z, 0.1..=10.0)?;
        Table("tail_rotor.").number("hub[1]", self.tail_rotor.hub.y, -50.0..=-1.0)?;

        let (table, head) = (Table("rotor_head."), &self.rotor_head);
        table.number("blade_inertia", head.blade_inertia, 1.0..=100_000.0)?;
        table.number("hinge_offset", head.hinge_offset, 0.0..=self.main_rotor.radius / 2.0)?;
        table.numbers("lean", head.lean.map(|angle| angle.0), -15.0..=15.0)?;
        table.numbers("cyclic", head.cyclic.map(|angle| angle.0), 1.0..=30.0)?;

        let table = Table("fuselage.");
        table.numbers("drag_area", self.fuselage.drag_area.to_array(), 0.1..=200.0)?;
        self.fuselage.outline.iter().try_for_each(|&point| table.position("outline", point))?;

        for (table, foil) in [(Table("tailplane."), &self.tailplane), (Table("fin."), &self.fin)] {
            table.position("position", foil.position)?;
            table.number("area", foil.area, 0.01..=50.0)?;
            table.number("lift_slope", foil.lift_slope, 0.1..=7.0)?;
            table.number("incidence", foil.incidence.0, -20.0..=20.0)?;
        }

        Table("gear.").number("grip", self.gear.grip, 0.05..=2.0)?;
        Table("gear.").number("max_impact", self.gear.max_impact, 1.0..=50.0)?;
        let table = Table("gear.wheels.");
        for wheel in &self.gear.wheels {
            table.position("position", wheel.position)?;
            // A fixed step cannot follow a spring that is much stiffer than this for its load.
            table.number("stiffness", wheel.stiffness, self.mass..=self.mass * 200.0)?;
            table.number("damping", wheel.damping, 0.0..=self.mass * 12.0)?;
        }
        Ok(())
    }
}

/// Checks the values of the table whose keys start with this prefix.
struct Table(&'static str);

impl Table {
    fn number(&self, key: &str, value: f64, range: RangeInclusive<f64>) -> Result<(), DataError> {
        DataError::check(format_args!("{}{key}", self.0), value, range)
    }

    fn numbers<const N: usize>(
        &self,
        key: &str,
        values: [f64; N],
        range: RangeInclusive<f64>,
    ) -> Result<(), DataError> {
        values.into_iter().try_for_each(move |value| self.number(key, value, range.clone()))
    }

    fn position(&self, key: &str, point: DVec3) -> Result<(), DataError> {
        self.numbers(key, point.to_array(), -50.0..=50.0)
    }
}

#[cfg(test)]
impl Figures {
    /// The built-in figures with one piece of their text replaced.
    pub(crate) fn edited(from: &str, to: &str) -> Result<Self, DataError> {
        assert!(BUILT_IN.contains(from));
        Aircraft::from_toml(&BUILT_IN.replacen(from, to, 1)).map(|aircraft| aircraft.0)
    }
}

#[cfg(test)]
mod tests {
    use duskwing_world::model::{Catalogue, Joint};

    use super::*;

    #[test]
    fn what_flies_is_what_is_drawn() {
        let Aircraft(figures) = Aircraft::default();
        let catalogue = Catalogue::built_in();
        for (part, faces) in catalogue.flown().shape().meshes(0.0) {
            let points = || faces.iter().flat_map(|face| face.corners).map(DVec3::from);
            let (rotor, hub) = match part.joint {
                Joint::MainRotor { .. } => (&figures.main_rotor, part.pivot.as_dvec3()),
                Joint::TailRotor { .. } => (&figures.tail_rotor, part.pivot.as_dvec3()),
                Joint::Fixed => {
                    for wheel in &figures.gear.wheels {
                        assert!(points().any(|point| point.distance(wheel.position) < 0.2));
                    }
                    continue;
                }
                _ => continue,
            };
            let tip = points().map(|point| point.distance(hub)).fold(0.0, f64::max);
            assert!(hub.distance(rotor.hub) < 0.01 && (tip - rotor.radius).abs() < 0.02);
        }
    }

    #[test]
    fn the_format_may_be_left_out() {
        assert_eq!(Figures::edited("format = 1", "").unwrap(), Aircraft::default().0);
    }

    #[test]
    fn a_mistake_is_named() {
        for (from, to, complaint) in [
            ("format = 1", "format = 2\nafterburner = true", "`format` is 2"),
            ("mass = 5165", "mass = nan", "`mass` must be from 100 to 100000, not NaN"),
            ("mass = 5165", "", "missing field `mass`"),
            ("radius = 1.4", "radius = 0", "`tail_rotor.radius` must be from 0.2"),
            ("max_pitch = 19", "max_pitch = 1", "`main_rotor.max_pitch` must be from 2"),
            ("area = 2.8", "area = 0", "`tailplane.area`"),
            ("grip =", "girp =", "unknown field `girp`"),
            ("rpm = 289", "rpm = \"fast\"", "rpm = \"fast\""),
        ] {
            let message = Figures::edited(from, to).unwrap_err().to_string();
            assert!(message.contains(complaint), "{message}");
        }
    }
}
