//! An attack helicopter's radar, optical sight, displays, route and weapon controls.
//!
//! ![Contacts on a radar page][picture]
//!
//! Everything is plain data. The caller says where the aircraft is ([`Ownship`]), what is around it
//! ([`Surroundings`]) and what the crew ask for ([`Command`]), and reads the result from
//! [`Avionics`]. Nothing here draws, keeps time or knows the terrain.
//!
//! ```
//! use duskwing_avionics::{Avionics, Kind, Object, ObjectId, Ownship, Surroundings};
//! use duskwing_math::{DVec2, DVec3, Rules, dvec3};
//!
//! struct Plain(Vec<Object>);
//!
//! impl Surroundings for Plain {
//!     fn objects_between(&self, _: DVec2, _: DVec2) -> impl Iterator<Item = Object> {
//!         self.0.iter().copied()
//!     }
//!     fn is_in_sight(&self, _eye: DVec3, _object: &Object) -> bool { true }
//!     fn ground_height(&self, _place: DVec2) -> f64 { 0.0 }
//!     fn is_water(&self, _place: DVec2) -> bool { false }
//! }
//!
//! let truck = Object::new(ObjectId(1), Kind::Vehicle, dvec3(0.0, 2000.0, 0.0));
//! let gun = Object::new(ObjectId(2), Kind::Vehicle, dvec3(500.0, 3000.0, 0.0));
//! let plain = Plain(vec![truck, Object { priority: 50_000, ..gun }]);
//!
//! let mut avionics = Avionics::new(Rules::Modern);
//! avionics.update(&Ownship::default(), &plain);
//! assert_eq!(avionics.radar().returns().len(), 2);
//! assert_eq!(avionics.targeting().target().map(|target| target.object.id), Some(gun.id));
//! ```
#![doc = include_str!("../picture.md")]

mod armament;
mod avionics;
mod command;
mod contacts;
mod cues;
mod displays;
mod engine;
mod envelope;
mod faults;
mod map;
mod object;
mod optics;
mod ownship;
mod radar;
mod ranking;
mod route;
mod sight;
mod tactical;
mod targeting;
mod threat;

pub use armament::{Armament, Pod, Shot, Weapon};
pub use avionics::{Avionics, Notice};
pub use command::{Command, Direction};
pub use contacts::{Contact, Contacts, Domain};
pub use cues::{Cues, Decoy, Decoys};
pub use displays::{Displays, Page, Panel, Seat};
pub use engine::Engine;
pub use envelope::{Envelope, NoSolution};
pub use faults::{Faults, System};
pub use map::Map;
pub use object::{Kind, Object, ObjectId, RadarSymbol, Surroundings};
pub use optics::{Device, Optics};
pub use ownship::Ownship;
pub use radar::{Filter, Radar, Return};
pub use route::{Route, Waypoint};
pub use sight::{Screen, SightLine};
pub use tactical::{Blip, Tactical};
pub use targeting::{Choice, Eyepiece, Mode, Sensor, Targeting};
pub use threat::{Stage, Threat};

/// The nautical mile of the radar's scales, which is a whole number of feet.
const SCALE_MILE: f64 = 6076.0 * duskwing_math::units::FOOT;
