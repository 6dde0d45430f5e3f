use duskwing_avionics::{Command as Switch, Domain, Mode, SightLine};
use duskwing_math::{DVec3, Random, Rules, dvec2};
use duskwing_sim::{Command, Controls, Orders, Role, Thing, ViewKind};
use duskwing_world::Sight;
use duskwing_world::model::Side;

use crate::range::{Crew, LAND, RIDGE, among, off_axis, under, unit};

#[test]
fn a_ridge_hides_a_tank_until_the_line_over_its_crest_is_clear() {
    const BEYOND: f64 = 3_000.0;

    let mut flight = among([unit("t72", [0.0, RIDGE[0] + BEYOND, 0.0])]);
    flight.command(Command::Fly(Controls { collective: 1.0, ..Controls::default() }));
    while flight.target().is_none() {
        flight.step();
    }
    // By similar triangles, give or take the gullies in the crest and two seconds of climb.
    let height = RIDGE[1] * (RIDGE[0] + BEYOND) / BEYOND;
    assert!(
        (flight.instruments().height / height - 1.0).abs() < 0.15,
        "{:?}",
        flight.instruments()
    );
}

#[test]
fn the_quick_test_hides_nothing_that_can_be_seen_and_little_else_gets_past_it() {
    let (mut sight, mut random) = (Sight::new(LAND.clone()), Random::new(1));
    let mut any = |north: f32, height: f32| {
        let place =
            dvec2(random.between(-4e3, 4e3).into(), random.between(north, north + 4e3).into());
        place.extend(LAND.surface(place).height + f64::from(random.between(2.0, height)))
    };
    let verdicts: Vec<_> = (0..400)
        .map(|_| (any(0.0, 900.0), any(4_500.0, 3.0)))
        .map(|(eye, point)| (LAND.surely_hides(eye, point), sight.first_hit(eye, point).is_some()))
        .collect();
    let count = |verdict| verdicts.iter().filter(|&&one| one == verdict).count();
    assert_eq!(count((true, false)), 0);
    assert!(count((true, true)) > 100 && count((false, true)) < verdicts.len() / 10);
}

#[test]
fn cars_and_installations_with_no_side_are_on_no_list() {
    let neutral = Orders {
        role: Role { side: Some(Side::Civil), ..Role::default() },
        ..unit("hangar", [0.0, 900.0, 0.0])
    };
    let flight =
        among([unit("car", [0.0, 500.0, 0.0]), neutral, unit("hangar", [90.0, 900.0, 0.0])]);
    let found =
        flight.avionics().contacts().targetable().map(|contact| Thing::from(contact.object.id));
    assert_eq!(found.collect::<Vec<_>>(), [Thing::Unit(2)]);
}

#[test]
fn the_radar_offers_an_enemy_before_a_nearer_friend_and_a_special_target_before_both() {
    let mut units = vec![unit("abrams", [0.0, 500.0, 0.0]), unit("truck", [0.0, 2_000.0, 0.0])];
    assert_eq!(among(units.clone()).target(), Some(Thing::Unit(1)));
    let role = Role { is_special: true, ..Role::default() };
    units.push(Orders { role, ..unit("tent", [400.0, 3_000.0, 0.0]) });
    assert_eq!(among(units).target(), Some(Thing::Unit(2)));
}

#[test]
fn a_helicopter_just_over_high_ground_is_in_the_air_only_by_the_classic_rules() {
    let domain = |rules| {
        under(rules, [unit("hind", [0.0, 900.0, 3.0])]).avionics().contacts().mobile()[0].domain
    };
    assert_eq!([Rules::Modern, Rules::Classic].map(domain), [Domain::Ground, Domain::Air]);
}

#[test]
fn the_sight_picks_only_in_first_person_and_target_lock_views() {
    for (view, name) in ViewKind::ALL {
        let mut flight = among([unit("t72", [0.0, 1_500.0, 0.0])]);
        flight.switch(Switch::RadarMode(Domain::Air));
        flight.view_from(view);
        flight.switch(Switch::Targeting(Mode::BORESIGHT));
        let picks = ["pilot", "gunner", "helmet", "optics", "target-lock"]
            .iter()
            .any(|kind| name.starts_with(kind));
        assert_eq!(flight.target().is_some(), picks, "{name}");
    }
}

#[test]
fn keys_and_the_mouse_slew_the_sight_and_magnification_makes_both_finer() {
    let turned = |zooms: usize, command: Command| {
        let mut flight = among([]);
        flight.view_from(ViewKind::Optics);
        (0..zooms).for_each(|_| flight.switch(Switch::Zoom(duskwing_avionics::Direction::Forward)));
        flight.command(command);
        flight.run(1.0);
        flight.avionics().targeting().sight_line().azimuth.degrees()
    };
    for command in [Command::Look(DVec3::X), Command::Nudge(SightLine::from_degrees(60.0, 0.0))] {
        assert!((50.0..70.0).contains(&turned(0, command)));
        assert!((turned(0, command) / turned(1, command) - 4.0).abs() < 0.05);
    }
}

#[test]
fn the_optics_open_on_the_target_and_stay_there_while_the_aircraft_turns() {
    let mut flight = among([unit("t72", [700.0, 2_000.0, 0.0])]);
    let tank = flight.snapshot().combat.target.unwrap().1;
    assert!(off_axis(flight.view_from(ViewKind::Optics), tank) < 0.01);
    flight.command(Command::Fly(Controls { pedals: 1.0, ..Controls::default() }));
    flight.run(2.0);
    assert!(flight.instruments().heading.degrees() > 30.0);
    assert!(off_axis(flight.snapshot().eye, tank) < 0.1);
}

#[test]
fn a_lock_holds_to_135_degrees_from_the_heading() {
    let mut flight = among([unit("t72", [0.0, 2_000.0, 0.0])]);
    flight.view_from(ViewKind::Helmet);
    flight.step();
    flight.switch(Switch::Lock);
    flight.command(Command::Fly(Controls { pedals: 0.3, ..Controls::default() }));
    while flight.avionics().targeting().is_locked() {
        flight.step();
    }
    assert!((135.0..140.0).contains(&flight.instruments().heading.degrees()));
    assert_eq!(flight.told(), ["locked t72", "lost lock"]);
}
