//! The units that fight. Expected times are those of `data/weapons.toml`.

use duskwing_avionics::Stage;
use duskwing_math::{DVec3, dvec2};
use duskwing_sim::{
    Command, Controls, Difficulty, Orders, Role, Scenario, Simulation, Start, Thing, WingOrder,
};

use crate::range::{Crew, RIDGE, among, begin, driver, fighter, first, scenario, unit};

fn stage(flight: &Simulation) -> Option<Stage> {
    flight.snapshot().combat.threats.first().map(|threat| threat.stage)
}

fn position(flight: &Simulation, number: usize) -> DVec3 {
    flight.population().actors.iter().nth(number).unwrap().motion.position
}

#[test]
fn guns_watch_from_afar_and_fire_only_after_their_time_to_react() {
    let mut far = among([fighter("shilka", [0.0, 3_500.0, 0.0])]);
    far.run(20.0);
    assert_eq!((stage(&far), first(&far, "fired")), (Some(Stage::Watching), None));

    for (difficulty, reaction) in
        [(Difficulty::Easy, 7.2), (Difficulty::Normal, 4.0), (Difficulty::Hard, 2.4)]
    {
        let mut near =
            begin(Scenario { difficulty, ..scenario([fighter("shilka", [0.0, 1_500.0, 0.0])]) });
        near.run(2.0);
        assert_eq!(stage(&near), Some(Stage::Aiming));
        near.run(8.0);
        let fired = first(&near, "fired cannon at player").unwrap();
        assert!((reaction..reaction + 1.1).contains(&fired), "{difficulty:?} fired at {fired}");
    }
}

#[test]
fn a_helicopter_that_stays_in_their_sights_is_shot_down_and_later_on_easy() {
    let ends = [Difficulty::Normal, Difficulty::Easy].map(|difficulty| {
        let mut flight =
            begin(Scenario { difficulty, ..scenario([fighter("shilka", [0.0, 1_200.0, 0.0])]) });
        flight.run(90.0);
        first(&flight, "crashed: shot down").unwrap_or(f64::MAX)
    });
    assert!(ends[0] < 60.0 && ends[1] > 2.0 * ends[0], "{ends:?}");
}

#[test]
fn a_ridge_hides_it_and_ducking_in_time_spoils_their_aim() {
    // From 1 km before the ridge, the launcher 2 km beyond it comes into sight at 450 m.
    let behind = |height| {
        let start = Start { position: dvec2(0.0, RIDGE[0] - 1_000.0), height, ..Start::default() };
        begin(Scenario { start, ..scenario([fighter("sam", [0.0, RIDGE[0] + 2_000.0, 0.0])]) })
    };
    let [mut hidden, mut seen, mut ducking] = [380.0, 465.0, 465.0].map(behind);
    ducking.command(Command::Fly(Controls { collective: -1.0, ..Controls::default() }));
    ducking.run(1.0);
    assert_eq!(stage(&ducking), Some(Stage::Aiming));
    for flight in [&mut hidden, &mut seen, &mut ducking] {
        flight.run(20.0);
    }
    let is_fired_on = |flight| first(flight, "fired radar-missile").is_some();
    assert_eq!([&hidden, &seen, &ducking].map(is_fired_on), [false, true, false]);
    assert_eq!([stage(&hidden), stage(&ducking)], [None; 2]);
}

#[test]
fn a_passive_unit_never_fires() {
    let mut flight = among([unit("shilka", [0.0, 800.0, 0.0])]);
    flight.run(30.0);
    assert_eq!((stage(&flight), first(&flight, "fired")), (None, None));
}

#[test]
fn tanks_fight_one_another_on_the_move_and_the_crew_get_no_credit() {
    let attacker = driver("t72", [[-3_000.0, -4_000.0], [0.0, -4_000.0]], 10.0);
    let attacker = Orders { role: Role { fights: true, ..Role::default() }, ..attacker };
    let mut flight = among([
        attacker,
        fighter("abrams", [0.0, -4_050.0, 0.0]),
        fighter("abrams", [0.0, -3_950.0, 0.0]),
    ]);
    flight.run(240.0);
    assert!(first(&flight, "destroyed t72 with shell").is_some(), "{:?}", flight.told());
    assert!(position(&flight, 0).x > -1_900.0 && flight.score() == 0);
}

#[test]
fn a_gunship_closes_in_and_uses_both_its_weapons() {
    let mut flight = begin(Scenario {
        difficulty: Difficulty::Easy,
        ..scenario([fighter("hind", [4_500.0, 0.0, 120.0])])
    });
    flight.run(120.0);
    assert!(position(&flight, 0).truncate().length() < 1_500.0);
    assert!(
        first(&flight, "fired heat-missile").unwrap() < first(&flight, "fired cannon").unwrap()
    );
}

#[test]
fn the_wingman_keeps_station_stays_and_attacks_as_he_is_told() {
    let wingman = fighter("ah64", [70.0, -50.0, 100.0]);
    let role = Role { is_wingman: true, name: Some("Two".into()), ..wingman.role.clone() };
    let mut flight = among([Orders { role, ..wingman }, unit("t72", [0.0, 4_400.0, 0.0])]);
    let gap = |flight: &Simulation| position(flight, 0).distance(flight.instruments().position);
    let forward = Command::Fly(Controls { cyclic: dvec2(0.0, 0.25), ..Controls::default() });
    flight.command(forward);
    flight.run(40.0);
    assert!(gap(&flight) < 120.0 && first(&flight, "destroyed").is_none());

    flight.command(Command::Wingman(WingOrder::Stay));
    flight.run(30.0);
    assert!(gap(&flight) > 500.0);

    flight.command(Command::Fly(Controls::default()));
    assert_eq!(flight.target(), Some(Thing::Unit(1)));
    flight.command(Command::Wingman(WingOrder::Attack));
    flight.run(100.0);
    assert!(
        first(&flight, "called Two: attacking").is_some()
            && first(&flight, "destroyed t72 with hellfire").is_some()
    );
    assert!(gap(&flight) < 120.0, "he is {} m away", gap(&flight));
}
