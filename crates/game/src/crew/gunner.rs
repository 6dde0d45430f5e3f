//! The computer crew's front seat: what to shoot, with what, and which switches that takes.

use std::collections::BTreeMap;

use duskwing_avionics::{Command as Switch, Contact, Direction, Domain, System};
use duskwing_math::DVec2;
use duskwing_sim::{Command, Goal, Simulation, Snapshot, Thing, Weapon};
use duskwing_world::model::{Class, Model, Side};

/// It takes on what can shoot back from this many metres, whether or not that is its task.
const DANGER: f64 = 6_500.0;
const ARMOUR_DANGER: f64 = 4_000.0;
/// No more than this many presses of one key in a thought.
const MOST_PRESSES: usize = 3;
/// The most protection that the gun and the rockets are worth using on.
const GUN_PIERCES: u16 = 25;
const ROCKETS_PIERCE: u16 = 60;
/// The rockets that are fired at a target before waiting to see.
const SALVO: u8 = 2;
/// A salvo is given a second for each this many metres, and so many more, to arrive.
const SALVO_SPEED: f64 = 300.0;
const SALVO_MARGIN: f64 = 3.0;

/// What the gunner needs of the pilot.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Plan {
    Nothing,
    /// Face a place, from no farther than so many metres.
    Attack {
        place: DVec2,
        from: f64,
    },
    /// Nothing that is left can harm the task's targets.
    Rearm,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Gunner {
    /// The second until which each unit is left to what has been fired at it.
    doomed: BTreeMap<usize, f64>,
    is_firing: bool,
    /// Fired so far in this salvo.
    rockets: u8,
}

/// A unit in sight, as its label and the briefing tell.
struct Mark<'a> {
    unit: usize,
    contact: &'a Contact,
    range: f64,
    is_dangerous: bool,
    weapon: (Weapon, f64),
}

impl Gunner {
    pub(super) fn think(
        &mut self,
        simulation: &Simulation,
        sight: &Snapshot,
        commands: &mut Vec<Command>,
    ) -> Plan {
        self.doomed.retain(|_, until| *until > sight.seconds);
        let wanted = match simulation.task().map(|task| &task.objective.goal) {
            Some(Goal::Destroy(units) | Goal::Stop(units)) => &units[..],
            _ => &[],
        };
        let marks = sight
            .avionics
            .contacts()
            .targetable()
            .filter_map(|contact| mark(simulation, sight, contact));
        let is_locked = |mark: &Mark| {
            sight.avionics.targeting().is_locked()
                && target(sight) == Some(mark.contact.object.id.into())
        };
        let urgency = |mark: &Mark| {
            (
                self.doomed.contains_key(&mark.unit),
                !mark.is_dangerous,
                !is_locked(mark),
                mark.range as u64,
            )
        };
        let chosen = marks
            .filter(|mark| mark.is_dangerous || wanted.contains(&mark.unit))
            .min_by_key(urgency);

        let was_firing = self.is_firing;
        self.is_firing = chosen.as_ref().is_some_and(|mark| {
            !self.doomed.contains_key(&mark.unit)
                && ready(sight, mark, commands)
                && (!was_firing || mark.weapon.0 == Weapon::Gun)
        });
        commands.push(Command::Trigger(self.is_firing));
        let is_beyond_harm = |&unit: &usize| {
            simulation.population().actors.is_active(unit)
                && weapon(sight, model(simulation, unit), Domain::Air, false).is_none()
        };
        match chosen {
            Some(mark) => {
                let is_rocket = matches!(mark.weapon.0, Weapon::Hydra255 | Weapon::Hydra261);
                self.rockets = (self.rockets + u8::from(self.is_firing && is_rocket)) % SALVO;
                if self.is_firing
                    && mark.weapon.0 != Weapon::Gun
                    && (self.rockets == 0 || !is_rocket)
                {
                    self.doomed
                        .insert(mark.unit, sight.seconds + SALVO_MARGIN + mark.range / SALVO_SPEED);
                }
                Plan::Attack {
                    place: mark.contact.object.position.truncate(),
                    from: mark.weapon.1 * 0.9,
                }
            }
            None if wanted.iter().any(is_beyond_harm)
                && sight.combat.cues.time_to_impact.is_none() =>
            {
                Plan::Rearm
            }
            None => Plan::Nothing,
        }
    }
}

fn model(simulation: &Simulation, unit: usize) -> &Model {
    &simulation.terrain().catalogue()[simulation.population().actors.orders(unit).model]
}

fn target(sight: &Snapshot) -> Option<Thing> {
    sight.avionics.targeting().target().map(|contact| contact.object.id.into())
}

fn mark<'a>(simulation: &Simulation, sight: &Snapshot, contact: &'a Contact) -> Option<Mark<'a>> {
    let Thing::Unit(unit) = contact.object.id.into() else { return None };
    let (model, role) =
        (model(simulation, unit), &simulation.population().actors.orders(unit).role);
    let range = contact.object.position.distance(sight.instruments.position);
    let (class, is_enemy) =
        (model.properties.class, role.side.unwrap_or(model.properties.side) == Side::Enemy);
    let is_guarding = simulation
        .scenario()
        .objectives
        .iter()
        .any(|one| matches!(one.goal, Goal::Escort(_) | Goal::Protect(_)));
    let is_menacing = class == Class::Armour && (is_guarding || range < ARMOUR_DANGER);
    let can_shoot = class == Class::AirDefence || contact.domain == Domain::Air || is_menacing;
    let is_dangerous = is_enemy && can_shoot && range < DANGER;
    let weapon = weapon(sight, model, contact.domain, can_shoot)?;
    (range < sight.avionics.radar().range()).then_some(Mark {
        unit,
        contact,
        range,
        is_dangerous,
        weapon,
    })
}

/// The best that is left for a target, and the metres from which to fire it. Missiles are kept for
/// what shoots back and for what nothing else can harm.
fn weapon(
    sight: &Snapshot,
    model: &Model,
    domain: Domain,
    can_shoot: bool,
) -> Option<(Weapon, f64)> {
    let (class, protection) = (model.properties.class, model.properties.protection);
    let is_soft = protection <= GUN_PIERCES && class != Class::Ship || protection < 5;
    let choices = [
        (Weapon::Stinger, 3_600.0, domain == Domain::Air && class.flies()),
        (Weapon::Hydra261, 3_600.0, class == Class::Armour && is_soft),
        (Weapon::Hellfire, 6_500.0, class != Class::Aeroplane && can_shoot || !is_soft),
        (
            Weapon::Hydra261,
            2_600.0,
            protection <= ROCKETS_PIERCE && !class.flies() && class != Class::Vehicle,
        ),
        (Weapon::Gun, 1_250.0, protection <= GUN_PIERCES),
        (Weapon::Hellfire, 6_500.0, true),
    ];
    let is_left = |weapon| {
        sight.avionics.armament().rounds(weapon) > 0
            && !sight.avionics.faults().has(System::Weapon(weapon))
    };
    choices
        .into_iter()
        .find_map(|(weapon, range, suits)| (suits && is_left(weapon)).then_some((weapon, range)))
}

/// Presses what is still to be pressed, and tells whether that was nothing.
fn ready(sight: &Snapshot, mark: &Mark, commands: &mut Vec<Command>) -> bool {
    let (avionics, before) = (&sight.avionics, commands.len());
    let mut press = |switch, times: usize| {
        commands.extend(std::iter::repeat_n(Command::Switch(switch), times.min(MOST_PRESSES)));
    };
    if !avionics.armament().is_armed() || avionics.armament().selected() != mark.weapon.0 {
        press(Switch::Arm, 1);
    }
    let returns = avionics.radar().returns();
    let place = |thing: Option<Thing>| {
        returns.iter().position(|one| Some(one.contact.object.id.into()) == thing)
    };
    match (place(Some(Thing::Unit(mark.unit))), place(target(sight)).unwrap_or(0)) {
        _ if avionics.radar().mode() != mark.contact.domain => {
            press(Switch::RadarMode(mark.contact.domain), 1);
        }
        (Some(wanted), present) if wanted > present => {
            press(Switch::Target(Direction::Forward), wanted - present);
        }
        (Some(wanted), present) if wanted < present => {
            press(Switch::Target(Direction::Backward), present - wanted);
        }
        (Some(_), _) if !avionics.targeting().is_locked() => press(Switch::Lock, 1),
        (Some(_), _) => {}
        (None, _) => return false,
    }
    commands.len() == before && sight.combat.cues.solution.is_ok_and(|range| range <= mark.weapon.1)
}
