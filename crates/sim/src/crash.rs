//! The ways in which a flight ends badly.

use std::fmt;

use duskwing_math::{Angle, DVec3, Pose};

use crate::aircraft::Figures;
use crate::flight::Flight;
use crate::landscape::{Landscape, Obstacle};

/// Points around the rotor's rim that are tested against the ground.
const RIM_POINTS: u32 = 12;
/// No tree is taller than this, even counting the slope that it stands on.
const ABOVE_ALL_TREES: f64 = 60.0;
/// Nor any structure than this.
const ABOVE_ALL_STRUCTURES: f64 = 300.0;
/// The fraction of a crown that is branches. Brushing the leaves is forgiven.
const SOLID_CROWN: f64 = 0.6;
/// No airframe survives moving faster than this, in metres a second.
const BREAK_UP_SPEED: f64 = 300.0;
/// Nor turning faster than this, in radians a second.
const BREAK_UP_SPIN: f64 = 20.0;

/// What ended a flight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Crash {
    /// A wheel met the ground too fast.
    HardLanding,
    /// The main rotor struck the ground.
    RotorStrike,
    /// The airframe struck the ground.
    BodyStrike,
    /// The rotor or the airframe struck a tree.
    Tree,
    /// The rotor or the airframe struck a building, a mast or the like.
    Structure,
    /// The aircraft touched water.
    Ditched,
    /// The aircraft moved or spun faster than anything could survive.
    BrokeUp,
    /// A weapon destroyed it.
    ShotDown,
}

impl fmt::Display for Crash {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::HardLanding => "landed too hard",
            Self::RotorStrike => "the rotor struck the ground",
            Self::BodyStrike => "flew into the ground",
            Self::Tree => "flew into a tree",
            Self::Structure => "flew into a structure",
            Self::Ditched => "ditched in the water",
            Self::BrokeUp => "broke up in the air",
            Self::ShotDown => "shot down",
        })
    }
}

/// Whether the motion has run away, as it can for figures that describe no real aircraft.
pub(crate) fn has_broken_up(flight: &Flight) -> bool {
    // Phrased so that a value that is not a number counts too.
    let intact =
        flight.body.velocity.length() < BREAK_UP_SPEED && flight.body.spin.length() < BREAK_UP_SPIN;
    !intact
}

/// What the aircraft has hit, if anything.
pub(crate) fn collision(
    figures: &Figures,
    flight: &Flight,
    ground: &impl Landscape,
) -> Option<Crash> {
    let pose = flight.body.pose;
    if flight.height() < ABOVE_ALL_STRUCTURES
        && (is_in_a_building(figures, pose, ground) || is_in_a_bridge(pose, ground))
    {
        return Some(Crash::Structure);
    }
    if flight.height() > ABOVE_ALL_TREES {
        return None;
    }
    let strike = |point: DVec3, on_land: Option<Crash>| {
        let point = pose.to_world(point);
        let surface = ground.surface(point.truncate());
        let crash = if surface.water { Some(Crash::Ditched) } else { on_land };
        crash.filter(|_| point.z <= surface.height)
    };

    let mut wheels = figures.gear.wheels.iter().zip(&flight.tyres);
    let wheel_strike = wheels.find_map(|(wheel, tyre)| {
        let hard = tyre.impact > figures.gear.max_impact;
        strike(wheel.position, hard.then_some(Crash::HardLanding))
    });
    let mut outline = figures.fuselage.outline.iter();
    wheel_strike
        .or_else(|| outline.find_map(|&point| strike(point, Some(Crash::BodyStrike))))
        .or_else(|| rim(figures, flight).find_map(|point| strike(point, Some(Crash::RotorStrike))))
        .or_else(|| is_in_a_tree(figures, pose, ground).then_some(Crash::Tree))
}

/// Points on the path of the main rotor's tips, in body axes.
fn rim(figures: &Figures, flight: &Flight) -> impl Iterator<Item = DVec3> {
    let rotor = &figures.main_rotor;
    let (first, second) = flight.disc_axis(figures).any_orthonormal_pair();
    (0..RIM_POINTS).map(move |index| {
        let angle = Angle::from_degrees(360.0 * f64::from(index) / f64::from(RIM_POINTS));
        rotor.hub + (first * angle.cos() + second * angle.sin()) * rotor.radius
    })
}

/// Metres from the centre of mass to the farthest part.
fn reach(figures: &Figures) -> f64 {
    let outline = figures.fuselage.outline.iter();
    outline.map(|point| point.length()).fold(figures.main_rotor.radius, f64::max)
}

fn is_in_a_building(figures: &Figures, pose: Pose, ground: &impl Landscape) -> bool {
    let rotor = &figures.main_rotor;
    let wheels = figures.gear.wheels.iter().map(|wheel| wheel.position);
    let points = figures.fuselage.outline.iter().copied().chain(wheels);
    let discs = points.map(|point| (point, 0.0)).chain([(rotor.hub, rotor.radius)]);

    ground.buildings_near(pose.position.truncate(), reach(figures)).any(|building| {
        let foot = DVec3::Z * ground.surface(building.position).height;
        discs.clone().any(|(centre, radius)| building.touches(pose.to_world(centre) - foot, radius))
    })
}

/// There is no room to fly under one, and too little to land between its parapets.
fn is_in_a_bridge(pose: Pose, ground: &impl Landscape) -> bool {
    /// From the deck to the centre of mass of an aircraft that just clears the parapets.
    const CLEARANCE: f64 = 2.6;

    ground
        .deck_over(pose.position.truncate())
        .is_some_and(|deck| pose.position.z < deck + CLEARANCE)
}

fn is_in_a_tree(figures: &Figures, pose: Pose, ground: &impl Landscape) -> bool {
    let rotor = &figures.main_rotor;
    let outline = &figures.fuselage.outline;
    let hub = pose.to_world(rotor.hub);

    ground.obstacles_near(pose.position.truncate(), reach(figures)).any(|tree| {
        let foot = ground.surface(tree.position).height;
        let towards = pose.rotation.inverse() * (tree.position.extend(hub.z) - hub);
        let nearest_blade = rotor.hub + towards.with_z(0.0).clamp_length_max(rotor.radius);
        let mut points = outline.iter().copied().chain([nearest_blade]);
        points.any(|point| crown_holds(&tree, pose.to_world(point) - DVec3::Z * foot))
    })
}

/// Whether a point, its height measured from the tree's foot, is inside a column whose upper half
/// narrows to the top.
fn crown_holds(tree: &Obstacle, point: DVec3) -> bool {
    let width = (2.0 - 2.0 * point.z / tree.height).min(1.0);
    point.truncate().distance(tree.position) < SOLID_CROWN * tree.radius * width
}
