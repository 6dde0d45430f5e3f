//! Aiming and firing the flown helicopter's weapons.
//!
//! One rule serves them all: a weapon goes to the locked target, and with no lock it goes where the
//! sight points.

use duskwing_avionics::{Avionics, Contact, Cues, Domain, NoSolution, Ownship, SightLine, Weapon};
use duskwing_math::{Angle, DVec3, Pose, Rules};
use duskwing_world::model::Aim;

use crate::aircraft::Figures;
use crate::battle::Launch;
use crate::field::Field;
use crate::weapons::ballistics::{Flying, Laying, Muzzle};
use crate::weapons::{Design, Mount, Sense};
use crate::{GRAVITY, Happening, Munition, STEP, Thing, Weapons};

/// How far the gun can turn in a step.
const TURRET_STEP: Angle = Angle::from_degrees(150.0 * STEP);
/// While nothing is being fired, the aim is worked out once in this many steps.
const LAYING_STEPS: u64 = 8;
/// A missile leaves its rail with this much rise, in metres for each metre.
const RAIL_RISE: f64 = 0.07;
/// Pods that stop this far short of their aim would miss.
const POD_SLACK: Angle = Angle::from_degrees(0.5);

/// What aiming depends on.
pub(crate) struct Platform<'a> {
    pub figures: &'a Figures,
    pub weapons: &'a Weapons,
    pub field: &'a Field,
    pub avionics: &'a Avionics,
    pub ownship: Ownship,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Gunnery {
    pub turret: Aim,
    /// The aim of the selected weapon, if it is armed and has no seeker.
    laid: Option<(Weapon, Laying)>,
    is_held: bool,
    /// Whether the trigger asks for a round. Even the shortest pull does so once.
    is_asking: bool,
}

impl Gunnery {
    pub(crate) fn set_trigger(&mut self, is_pulled: bool) {
        self.is_asking |= is_pulled && !self.is_held;
        self.is_held = is_pulled;
    }

    pub(crate) fn is_stowed(&self) -> bool {
        self.laid.is_none() && self.turret == Aim::default()
    }

    pub(crate) fn is_asking(&self) -> bool {
        self.is_asking
    }

    /// Takes note of what came of asking. A pull that only armed the weapons fires nothing more.
    pub(crate) fn answered(&mut self, may_go_on: bool) {
        self.is_asking = self.is_held && may_go_on;
    }

    pub(crate) fn aim(&mut self, platform: &Platform, tick: u64) {
        let (weapon, design) = platform.selected();
        let is_fresh = self.laid.is_some_and(|(laid, _)| laid == weapon)
            && !self.is_asking
            && !tick.is_multiple_of(LAYING_STEPS);
        if !platform.avionics.armament().is_armed() || design.seeker.is_some() {
            self.laid = None;
        } else if !is_fresh {
            let (mark, velocity) = platform.mark(design);
            let above = DVec3::Z * design.airburst.unwrap_or(0.0);
            self.laid =
                Some((weapon, design.lay(platform.mean_muzzle(weapon), mark + above, velocity)));
        }

        let wanted = match self.laid {
            Some((Weapon::Gun, laying)) => within(design.mount, platform.pose(), laying.direction),
            _ => Aim::default(),
        };
        let most = TURRET_STEP.radians();
        let turned = |from: Angle, to: Angle| {
            from + Angle::from_radians((to - from).radians().clamp(-most, most))
        };
        self.turret = Aim {
            bearing: turned(self.turret.bearing, wanted.bearing),
            elevation: turned(self.turret.elevation, wanted.elevation),
        };
    }

    /// A round of the selected weapon from one of the aircraft's stations, and how to tell of it.
    pub(crate) fn launch(&self, platform: &Platform, station: usize) -> (Launch, Happening) {
        let (weapon, design) = platform.selected();
        let thing = |contact: &Contact| Thing::from(contact.object.id);
        let launch = Launch {
            munition: Munition::Carried(weapon),
            shooter: Thing::Own,
            muzzle: platform.muzzle(platform.figures.stations.all()[station]),
            direction: self.direction(platform),
            target: platform.seeker_target(design).map(thing),
            fuse: design.airburst.and(self.laid).and_then(|(_, laying)| laying.seconds),
        };
        let meant =
            if design.seeker.is_some() { launch.target } else { platform.locked().map(thing) };
        let flaw = platform.locked().and(self.solution(platform).err());
        (launch, Happening::Fired(launch.munition, meant.map(|at| platform.field.name(at)), flaw))
    }

    pub(crate) fn cues(&self, platform: &Platform, rules: Rules) -> Cues {
        let (weapon, design) = platform.selected();
        let laid = self.laid.filter(|&(laid, _)| laid == weapon);
        let impact = laid.and_then(|(_, laying)| {
            let round = design.fired(platform.mean_muzzle(weapon), self.direction(platform));
            let has_target = platform.avionics.targeting().target().is_some();
            match (rules, weapon) {
                (Rules::Classic, Weapon::Gun) if !has_target => {
                    Some(classic_impact(platform.field, round))
                }
                _ => platform.impact(design, round, laying.seconds),
            }
        });
        Cues {
            solution: self.solution(platform),
            impact,
            steering: laid.filter(|_| weapon != Weapon::Gun).map(|(_, laying)| laying.direction),
            seeker: platform.seeker_target(design).map(|contact| contact.object.position),
            time_to_impact: None,
        }
    }

    /// Rocket pods tilt far but turn little, which an envelope's cone cannot say.
    fn solution(&self, platform: &Platform) -> Result<f64, NoSolution> {
        let (range, weapon) = (platform.solution()?, platform.selected().0);
        let laid = self.laid.filter(|&(laid, _)| laid == weapon && weapon != Weapon::Gun);
        let is_short = |(_, laying): (_, Laying)| {
            self.direction(platform).distance(laying.direction) > POD_SLACK.radians()
        };
        if laid.is_some_and(is_short) { Err(NoSolution::OffAxis) } else { Ok(range) }
    }

    fn direction(&self, platform: &Platform) -> DVec3 {
        let ((weapon, design), aircraft) = (platform.selected(), platform.pose());
        match self.laid {
            _ if weapon == Weapon::Gun => pointing(aircraft, self.turret),
            Some((_, laying)) => {
                pointing(aircraft, within(design.mount, aircraft, laying.direction))
            }
            None => (platform.ownship.pose.rotation * DVec3::Y.with_z(RAIL_RISE)).normalize(),
        }
    }
}

impl Platform<'_> {
    pub(crate) fn selected(&self) -> (Weapon, &Design) {
        let weapon = self.avionics.armament().selected();
        (weapon, self.weapons.of(Munition::Carried(weapon)))
    }

    fn solution(&self) -> Result<f64, NoSolution> {
        self.selected().1.envelope().solve(self.ownship.pose, self.avionics.targeting().target())
    }

    fn locked(&self) -> Option<&Contact> {
        self.avionics.targeting().target().filter(|_| self.avionics.targeting().is_locked())
    }

    fn pose(&self) -> Pose {
        self.field.own.pose
    }

    fn muzzle(&self, station: DVec3) -> Muzzle {
        Muzzle { position: self.pose().to_world(station), velocity: self.field.own.velocity }
    }

    /// Pods on both wings share one aim.
    fn mean_muzzle(&self, weapon: Weapon) -> Muzzle {
        let stations = &self.figures.stations;
        self.muzzle(if weapon == Weapon::Gun {
            stations.gun
        } else {
            stations.pylons[0].with_x(0.0)
        })
    }

    /// The position and velocity of what is to be hit.
    fn mark(&self, design: &Design) -> (DVec3, DVec3) {
        if let Some(Contact { object, .. }) = self.locked() {
            return (object.position, object.velocity);
        }
        let eye = self.avionics.targeting().sight_line().eye(self.ownship.pose);
        let ahead = |metres: f64| eye.to_world(DVec3::Y * metres);
        let ground = self.field.first_hit(eye.position, ahead(design.range[1]));
        (ground.unwrap_or(ahead(design.range[1] / 2.0)), DVec3::ZERO)
    }

    /// A laser seeker takes only a locked target. Any other takes an aircraft: the selected one or,
    /// if nothing is locked, that nearest the nose.
    fn seeker_target(&self, design: &Design) -> Option<&Contact> {
        let (seeker, nose) = (design.seeker?, self.ownship.pose);
        let alignment =
            |contact: &Contact| nose.to_body(contact.object.position).normalize_or_zero().y;
        let cone = Angle::from_degrees(seeker.cone).cos();
        if seeker.kind == Sense::Laser {
            return self.locked().filter(|contact| alignment(contact) >= cone);
        }
        let suits =
            |contact: &&Contact| contact.domain == Domain::Air && alignment(contact) >= cone;
        let selected = self.avionics.targeting().target().filter(suits);
        if selected.is_some() || self.locked().is_some() {
            return selected;
        }
        let envelope = design.envelope();
        let aircraft = self.avionics.contacts().mobile().iter();
        let in_reach = aircraft.filter(|&contact| envelope.solve(nose, Some(contact)).is_ok());
        in_reach.max_by(|a, b| alignment(a).total_cmp(&alignment(b)))
    }

    /// Where a round meets the ground, unless it first bursts or passes a locked target, after
    /// `seconds`. The point is moved back by any lead, so that it lies on a target that it would hit.
    fn impact(&self, design: &Design, round: Flying, seconds: Option<f64>) -> Option<DVec3> {
        let end = seconds.filter(|_| self.locked().is_some() || design.airburst.is_some());
        let lead = self.locked().map_or(DVec3::ZERO, |contact| contact.object.velocity);
        design.path(round).find_map(|[from, to]| match end.filter(|&end| end <= to.age) {
            Some(end) => Some(
                from.at_age(&to, end).position
                    - lead * end
                    - DVec3::Z * design.airburst.unwrap_or(0.0),
            ),
            None => self.field.first_hit(from.position, to.position),
        })
    }
}

/// The original's estimate: it takes a shell fired upward as fired downward, and forgets to add the
/// barrel's own place to how far that goes.
fn classic_impact(field: &Field, round: Flying) -> DVec3 {
    let ground = field.terrain.surface(round.position.truncate()).height;
    let (height, sink) = ((round.position.z - ground).max(0.0), round.velocity.z.abs());
    let seconds = ((sink * sink + 2.0 * GRAVITY * height).sqrt() - sink) / GRAVITY;
    (round.velocity.truncate() * seconds).extend(ground)
}

/// As near to a direction as a mount can turn.
fn within(mount: Mount, aircraft: Pose, direction: DVec3) -> Aim {
    let seen = aircraft.rotation.inverse() * direction;
    let bearing = Angle::atan2(seen.x, seen.y).degrees();
    let elevation = Angle::atan2(seen.z, seen.truncate().length()).degrees();
    Aim {
        bearing: Angle::from_degrees(bearing.clamp(-mount.sideways, mount.sideways)),
        elevation: Angle::from_degrees(elevation.clamp(-mount.down, mount.up)),
    }
}

fn pointing(aircraft: Pose, aim: Aim) -> DVec3 {
    SightLine { azimuth: aim.bearing, elevation: aim.elevation }.eye(aircraft).rotation * DVec3::Y
}
