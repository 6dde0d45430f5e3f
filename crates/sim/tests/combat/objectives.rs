//! Objectives, triggers, and flying a flight again.

use duskwing_avionics::{Command as Switch, Weapon};
use duskwing_math::dvec2;
use duskwing_sim::{
    Command, Condition, Controls, Goal, Incident, Objective, Orders, Outcome, Rerun, Role,
    Scenario, Simulation, Thing, Trigger, ViewKind, Watcher,
};

use crate::range::{Crew, among, begin, driver, first, scenario, unit};

fn with_goals<const N: usize>(
    goals: [Goal; N],
    units: impl IntoIterator<Item = Orders>,
) -> Scenario {
    let objective =
        |goal| Objective { text: format!("{goal:?}"), hint: String::new(), goal, deadline: None };
    Scenario { objectives: goals.map(objective).to_vec(), ..scenario(units) }
}

fn shoot(flight: &mut Simulation) {
    flight.select(Weapon::Gun);
    flight.switch(Switch::Lock);
    flight.fire(2.0);
    flight.run(3.0);
}

#[test]
fn objectives_are_met_in_order_and_what_was_done_early_counts() {
    let mut flight = begin(with_goals(
        [Goal::Climb(150.0), Goal::Destroy(vec![0]), Goal::Wait(5.0)],
        [unit("truck", [0.0, 600.0, 0.0])],
    ));
    shoot(&mut flight);
    assert!(first(&flight, "destroyed truck").is_some() && flight.objectives_met() == 0);
    flight.command(Command::Fly(Controls { collective: 1.0, ..Controls::default() }));
    flight.run(25.0);
    let waited =
        first(&flight, "completed Wait").unwrap() - first(&flight, "completed Destroy").unwrap();
    assert!((waited - 5.0).abs() < 0.3 && flight.outcome() == Outcome::Success);
}

#[test]
fn a_column_that_arrives_wins_an_escort_and_loses_a_stop_even_in_a_queue() {
    let column = [100.0, 0.0].map(|head_start| Orders {
        progress: head_start / 20.0,
        ..driver("truck", [[0.0, -900.0], [1_000.0, -900.0]], 20.0)
    });
    for (goal, outcome) in
        [(Goal::Escort(vec![1]), Outcome::Success), (Goal::Stop(vec![1]), Outcome::Failure)]
    {
        let mut flight = begin(with_goals([goal], column.clone()));
        flight.run(30.0);
        assert_eq!(flight.outcome(), Outcome::Unfinished);
        flight.run(40.0);
        assert_eq!(flight.outcome(), outcome);
    }
}

#[test]
fn losing_what_is_protected_or_missing_a_deadline_fails_for_good() {
    let mut careless = begin(with_goals(
        [Goal::Protect(vec![0]), Goal::Wait(20.0)],
        [unit("truck", [0.0, 600.0, 0.0])],
    ));
    shoot(&mut careless);
    let mut late = with_goals([Goal::Wait(20.0)], []);
    late.objectives[0].deadline = Some(10.0);
    for mut flight in [careless, begin(late)] {
        flight.run(30.0);
        assert!(flight.outcome() == Outcome::Failure && first(&flight, "missed").is_some());
    }
}

#[test]
fn a_reserve_is_nowhere_until_its_trigger() {
    let reserve = Orders {
        role: Role { is_in_reserve: true, ..Role::default() },
        ..unit("t72", [0.0, 2_000.0, 0.0])
    };
    let triggers = vec![
        Trigger { when: Condition::Destroyed(0..1), after: 10.0, incident: Incident::Deploy(1..2) },
        Trigger {
            when: Condition::Near(dvec2(3_000.0, 0.0), 500.0),
            after: 0.0,
            incident: Incident::Message("Near".into()),
        },
    ];
    let mut flight =
        begin(Scenario { triggers, ..scenario([unit("truck", [0.0, 600.0, 0.0]), reserve]) });
    shoot(&mut flight);
    assert_eq!((flight.target(), flight.units().count()), (None, 0));
    flight.run(10.0);
    assert_eq!((flight.target(), first(&flight, "heard")), (Some(Thing::Unit(1)), None));
}

#[test]
fn a_rerun_ends_as_the_flight_did_whatever_its_watcher_looks_at() {
    let mut flight = among([unit("truck", [0.0, 600.0, 0.0])]);
    flight.view_from(ViewKind::Helmet);
    shoot(&mut flight);
    flight.command(Command::Fly(Controls { pedals: 1.0, ..Controls::default() }));
    flight.run(3.0);

    let mut rerun = Rerun::of(&flight);
    let mut watcher = Watcher::new(rerun.simulation(), ViewKind::Chase);
    for (view, _) in ViewKind::ALL.into_iter().cycle().take(rerun.length() as usize) {
        watcher.command(rerun.simulation(), Command::View(view));
        rerun.step();
        watcher.follow(rerun.simulation());
        assert_eq!(watcher.snapshot_within_step(rerun.simulation(), 0.5).view, view);
    }
    assert!(rerun.is_over() && rerun.simulation().hash() == flight.hash() && flight.kills() == 1);
}
