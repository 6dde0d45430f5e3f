use std::sync::Arc;

use duskwing_avionics::{Command as Switch, NoSolution, SightLine, System, Weapon};
use duskwing_math::{Angle, Attitude, DVec2, DVec3, LatLon, Rules, dvec2};
use duskwing_sim::{
    Command, Controls, Decoy, EffectKind, Element, Incident, Munition, Orders, Plan, Scenario,
    Simulation, Start, Status, Thing, Trigger, ViewKind, Weapons,
};
use duskwing_world::model::Pylon;
use duskwing_world::{Area, ElevationGrid, Terrain};

use crate::range::{Crew, FLAT, LAND, among, begin, scenario, under, unit};

fn spent(flight: &Simulation, weapon: Weapon) -> u32 {
    among([]).avionics().armament().rounds(weapon) - flight.avionics().armament().rounds(weapon)
}

fn moving(model: &str, element: Element, speed: f32, height: f32, north: f64) -> Orders {
    let corners = [[-8e3, north], [8e3, north], [8e3, -8e3], [-8e3, -8e3]].map(DVec2::from);
    let route = Plan::circuit(element, speed, height, corners).route(&LAND).unwrap();
    let is_abeam = |&seconds: &f64| {
        route.at(seconds).position.distance(DVec3::new(-300.0, north, FLAT)) < 320.0
    };
    let progress = (0..10_000).map(|half| f64::from(half) / 2.0).find(is_abeam).unwrap();
    Orders { progress, ..Orders::new(LAND.catalogue().find(model).unwrap(), Arc::new(route)) }
}

#[test]
fn a_first_pull_only_arms_however_long_it_is_held() {
    let mut flight = among([]);
    flight.fire(1.0);
    assert!(flight.avionics().armament().is_armed() && spent(&flight, Weapon::Gun) == 0);
    flight.fire(0.0);
    assert_eq!(spent(&flight, Weapon::Gun), 1, "even the shortest pull fires");
}

#[test]
fn a_held_trigger_keeps_the_gun_firing_but_launches_one_missile() {
    let mut flight = among([]);
    flight.select(Weapon::Gun);
    flight.fire(5.95);
    assert_eq!(spent(&flight, Weapon::Gun), 60);
    (0..3).for_each(|_| flight.switch(Switch::Arm));
    flight.fire(3.0);
    assert_eq!(spent(&flight, Weapon::Hellfire), 1);
    let racks = [Pylon::Missiles(3), Pylon::Missiles(4)];
    assert_eq!(flight.snapshot().stores.pylons[1..3], racks);
}

#[test]
fn nothing_leaves_on_the_ground_or_from_a_failed_weapon() {
    let mut parked = begin(Scenario::default());
    parked.select(Weapon::Gun);
    parked.fire(0.5);
    assert_eq!(parked.instruments().status, Status::Landed);
    assert!(!parked.avionics().armament().is_armed() && spent(&parked, Weapon::Gun) == 0);

    let triggers = vec![Trigger::after(0.0, Incident::Failure(System::Weapon(Weapon::Gun)))];
    let mut jammed = begin(Scenario { triggers, ..scenario([]) });
    jammed.select(Weapon::Gun);
    jammed.fire(0.5);
    assert_eq!(spent(&jammed, Weapon::Gun), 0);
}

#[test]
fn shells_and_rockets_land_on_their_cross_which_is_where_the_head_looks() {
    let exact = Weapons::from_toml("gun.scatter = 0\nhydra255.scatter = 0").unwrap();
    for (weapon, right) in [(Weapon::Gun, 50.0), (Weapon::Hydra255, 2.0)] {
        let mut flight = begin(Scenario { weapons: exact.clone(), ..scenario([]) });
        flight.view_from(ViewKind::Helmet);
        flight.command(Command::Nudge(SightLine::from_degrees(right, -5.0)));
        flight.select(weapon);
        let snapshot = flight.snapshot();
        let cross = snapshot.combat.cues.impact.unwrap();
        assert!(crate::range::off_axis(snapshot.combat.sight, cross) < 0.02, "{weapon:?}");

        flight.fire(0.0);
        flight.run(4.0);
        let burst = flight.snapshot().effects[0];
        // A pod is 2.2 m to one side of the middle.
        assert!(
            burst.place.distance(cross.truncate()) < 4.0,
            "{weapon:?} at {burst:?}, not {cross}"
        );
    }
}

#[test]
fn the_classic_estimate_mirrors_an_upward_shot_and_forgets_where_the_gun_is() {
    let impact = |rules, pitch| {
        let start = Start { position: dvec2(-3e3, -6e3), ..scenario([]).start };
        let mut flight = begin(Scenario { rules, start, ..scenario([]) });
        flight.view_from(ViewKind::Helmet);
        flight.command(Command::Nudge(SightLine::from_degrees(0.0, pitch)));
        flight.select(Weapon::Gun);
        let snapshot = flight.snapshot();
        let rise = (snapshot.aircraft.rotation
            * Attitude { pitch: snapshot.gun.elevation, ..Attitude::default() }.rotation()
            * DVec3::Y)
            .z;
        (snapshot.combat.cues.impact.unwrap(), rise)
    };
    for pitch in [-8.0, 8.0] {
        let (estimate, rise) = impact(Rules::Classic, pitch);
        let sink = 805.0 * rise.abs();
        let seconds = ((sink * sink + 2.0 * 9.81 * 100.5).sqrt() - sink) / 9.81;
        assert!(
            estimate.truncate().distance(DVec2::Y * 805.0 * Angle::asin(rise).cos() * seconds)
                < 25.0,
            "{estimate}"
        );
    }
    let (truth, _) = impact(Rules::Modern, -8.0);
    assert!(
        truth.truncate().distance(dvec2(-3e3, -6e3 + 101.7 / Angle::from_degrees(8.0).tan()))
            < 40.0,
        "{truth}"
    );
}

#[test]
fn the_gun_leads_a_moving_truck_and_only_scratches_a_tank() {
    for (model, is_destroyed) in [("truck", true), ("t72", false)] {
        let mut flight = among([moving(model, Element::Land, 15.0, 0.0, 1_300.0)]);
        flight.switch(Switch::Lock);
        flight.select(Weapon::Gun);
        flight.fire(3.0);
        flight.run(4.0);
        assert_eq!(flight.population().is_ruined(Thing::Unit(0)), is_destroyed, "{model}");
    }
}

#[test]
fn a_hellfire_arrives_when_it_was_said_to_and_leaves_a_burning_wreck_and_a_score() {
    let mut flight = among([moving("t72", Element::Land, 12.0, 0.0, 4_000.0)]);
    flight.switch(Switch::Lock);
    flight.select(Weapon::Hellfire);
    flight.fire(0.5);
    let snapshot = flight.snapshot();
    let due = snapshot.seconds + snapshot.combat.cues.time_to_impact.unwrap();
    assert_eq!(flight.avionics().contacts().missiles().len(), 1);

    flight.run(20.0);
    assert_eq!(flight.told().last().unwrap(), "destroyed t72 with hellfire");
    assert!((flight.log().last().unwrap().seconds - due).abs() < 0.5);
    assert_eq!((flight.score(), flight.kills(), flight.target()), (250, 1, None));
    let kinds: Vec<_> = flight.snapshot().effects.iter().map(|effect| effect.kind).collect();
    assert!(
        kinds.contains(&EffectKind::Fire) && matches!(kinds.last(), Some(EffectKind::Wreck { .. }))
    );
}

#[test]
fn a_blast_reaches_its_radius_and_friends_count_against_the_score() {
    let row = [("t72", 0.0), ("jeep", 9.0), ("truck", -22.0)];
    let mut flight = among(row.map(|(model, east)| unit(model, [east, 2_000.0, 0.0])));
    flight.switch(Switch::Lock);
    flight.select(Weapon::Hellfire);
    flight.fire(0.0);
    flight.run(10.0);
    assert_eq!(
        [0, 1, 2].map(|number| flight.population().is_ruined(Thing::Unit(number))),
        [true, true, false]
    );
    assert_eq!(flight.score(), 250 - 100);
}

#[test]
fn a_stinger_with_no_lock_takes_a_crossing_jet_whose_wreck_falls_on_ahead() {
    let mut flight = among([moving("jet", Element::Air, 160.0, 300.0, 2_000.0)]);
    flight.select(Weapon::Stinger);
    assert!(flight.target().is_none() && flight.snapshot().combat.cues.seeker.is_some());
    flight.fire(0.0);
    flight.run(20.0);
    assert_eq!(flight.told(), ["fired stinger at jet", "destroyed jet with stinger"]);
    let effects = flight.snapshot().effects;
    let (burst, wreck) = (effects[0], effects[effects.len() - 1]);
    assert!(burst.height > 250.0 && wreck.height == 0.0 && wreck.place.x > burst.place.x + 300.0);
}

#[test]
fn by_either_rules_a_stinger_never_tracks_a_building_even_after_an_aircraft() {
    for rules in [Rules::Modern, Rules::Classic] {
        let mut flight =
            under(rules, [unit("hind", [0.0, 2e3, 150.0]), unit("hangar", [700.0, 2e3, 0.0])]);
        flight.view_from(ViewKind::Helmet);
        flight.select(Weapon::Stinger);
        assert!(
            flight.target() == Some(Thing::Unit(0))
                && flight.snapshot().combat.cues.solution.is_ok()
        );
        flight.command(Command::Nudge(SightLine::from_degrees(19.0, -3.0)));
        flight.step();
        flight.switch(Switch::Lock);
        assert_eq!(flight.snapshot().combat.cues.solution, Err(NoSolution::WrongTarget));
        flight.fire(0.0);
        flight.run(15.0);
        assert_eq!(flight.told(), ["locked hangar", "fired stinger at nothing: wrong target"]);
    }
}

#[test]
fn only_the_right_decoy_draws_a_missile_off_and_the_automatic_mode_knows_which() {
    for (munition, right, wrong) in [
        (Munition::HeatMissile, Decoy::Flare, Decoy::Chaff),
        (Munition::RadarMissile, Decoy::Chaff, Decoy::Flare),
    ] {
        let is_hit = |command: Command, times: usize| {
            let triggers = vec![Trigger::after(0.0, Incident::Launch { unit: 0, munition })];
            let mut flight =
                begin(Scenario { triggers, ..scenario([unit("sam", [0.0, 3e3, 0.0])]) });
            assert_eq!(flight.snapshot().combat.incoming, Some(right));
            flight.run(4.0);
            (0..times).for_each(|_| flight.command(command));
            flight.run(8.0);
            flight.told().iter().any(|told| told.starts_with("hit player"))
        };
        assert!(is_hit(Command::Release(wrong), 10), "{munition:?}");
        assert!(
            !is_hit(Command::Release(right), 10) && !is_hit(Command::AutomaticDecoys, 1),
            "{munition:?}"
        );
    }
}

#[test]
fn decoys_run_out() {
    let mut flight = among([]);
    (0..31).for_each(|_| flight.command(Command::Release(Decoy::Flare)));
    let snapshot = flight.snapshot();
    assert_eq!(
        (snapshot.combat.decoys.flares, snapshot.combat.decoys.chaff, snapshot.lures.len()),
        (0, 30, 30)
    );
}

fn settled() -> Arc<Terrain> {
    let heights = (0..201 * 201).map(|at| (FLAT / 20.0) as f32 + (at % 201) as f32 * 0.5).collect();
    let grid =
        ElevationGrid::new(heights, 201, DVec2::splat(90.0), LatLon::from_degrees(46.0, 8.0));
    Arc::new(Terrain::new(grid.unwrap(), 3))
}

#[test]
fn scenery_and_traffic_can_be_sensed_and_destroyed_and_a_ruin_can_be_flown_through() {
    let terrain = settled();
    let tower = terrain.catalogue().find("control-tower");
    let tower =
        terrain.geography().structures.all().iter().find(|one| Some(one.model) == tower).unwrap();
    let start = Start {
        position: tower.position.as_dvec2() - DVec2::Y * 600.0,
        height: 60.0,
        view: ViewKind::Optics,
        ..Start::default()
    };
    let mut flight = Simulation::new(
        Arc::clone(&terrain),
        Scenario { start, has_traffic: true, ..Scenario::default() },
    );
    let destroy = |flight: &mut Simulation, point: DVec3| {
        let (now, sight) =
            (flight.avionics().targeting().sight_line(), flight.snapshot().combat.sight);
        let nose = duskwing_math::Pose {
            rotation: sight.rotation * now.eye(duskwing_math::Pose::default()).rotation.inverse(),
            ..sight
        };
        flight.command(Command::Nudge(SightLine::towards(nose, point).turn_from(now)));
        flight.step();
        flight.switch(Switch::Lock);
        let thing = flight.target().unwrap();
        flight.fire(0.0);
        flight.run(25.0);
        assert!(flight.population().is_ruined(thing), "{:?}", flight.told());
        thing
    };
    flight.select(Weapon::Hellfire);
    let ground = terrain.surface(tower.position.as_dvec2()).height;
    assert!(matches!(
        destroy(&mut flight, tower.position.as_dvec2().extend(ground + 10.0)),
        Thing::Structure(_)
    ));

    let ahead = Area::around(start.position + DVec2::Y * 4_500.0, 2_000.0);
    let mut vehicles =
        flight.avionics().contacts().mobile().iter().map(|contact| contact.object.position);
    let is_in_the_open =
        |place| terrain.geography().structures.within(Area::around(place, 250.0)).next().is_none();
    let vehicle =
        vehicles.find(|at| ahead.contains(at.truncate()) && is_in_the_open(at.truncate())).unwrap();
    assert!(matches!(destroy(&mut flight, vehicle), Thing::Traffic { .. }));

    let fly = |flight: &mut Simulation, controls, until: &dyn Fn(&Simulation) -> bool| {
        flight.command(Command::Fly(controls));
        while !until(flight) && flight.instruments().status == Status::Flying {
            flight.step();
        }
    };
    let north =
        |flight: &Simulation| flight.snapshot().aircraft.position.y - f64::from(tower.position.y);
    fly(&mut flight, Controls { cyclic: DVec2::Y * 0.05, ..Controls::default() }, &|flight| {
        north(flight) > -5.0
    });
    flight.command(Command::Fly(Controls::default()));
    flight.run(10.0);
    fly(&mut flight, Controls { collective: -1.0, ..Controls::default() }, &|flight| {
        flight.instruments().height < 10.0
    });
    assert!(north(&flight).abs() < 8.0, "{}", north(&flight));
    assert_eq!(flight.instruments().status, Status::Flying);
}
