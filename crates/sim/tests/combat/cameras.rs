use duskwing_avionics::{Command as Switch, Direction, Mode, Seat, SightLine, Weapon};
use duskwing_math::{Attitude, DVec2, DVec3, Pose, Rules, dvec2, dvec3};
use duskwing_sim::{
    Command, Controls, Glance, Incident, Munition, Scenario, Simulation, Start, Trigger, ViewKind,
};

use crate::range::{Crew, LAND, RIDGE, among, begin, off_axis, scenario, under, unit};

const FORWARD: Command = Command::Fly(Controls { cyclic: DVec2::Y, collective: 0.0, pedals: 0.0 });

fn attitude(eye: Pose) -> [f64; 2] {
    let Attitude { heading, pitch, .. } = Attitude::from_rotation(eye.rotation);
    [heading.signed().degrees(), pitch.degrees()]
}

fn aircraft(flight: &Simulation) -> DVec3 {
    flight.snapshot().aircraft.position
}

fn clearance(point: DVec3) -> f64 {
    point.z - LAND.surface(point.truncate()).height
}

#[test]
fn there_are_twenty_views_and_each_is_found_by_name() {
    let found =
        ViewKind::ALL.map(|(_, name)| name.to_uppercase().parse::<ViewKind>().unwrap().name());
    assert_eq!(found, ViewKind::ALL.map(|(_, name)| name));
    assert_eq!(found.len(), 20);
    assert!(
        "helmit".parse::<ViewKind>().unwrap_err().to_string().ends_with("did you mean `helmet`?")
    );
}

#[test]
fn each_seat_looks_ahead_to_both_quarters_and_to_both_sides() {
    let mut flight = among([]);
    for (seat, place) in
        [(Seat::Pilot, dvec3(0.0, 1.9, 1.05)), (Seat::Gunner, dvec3(0.0, 3.3, 0.65))]
    {
        for (glance, bearing) in Glance::ALL.into_iter().zip([-90.0, -45.0, 0.0, 45.0, 90.0]) {
            let eye = flight.view_from(ViewKind::Cockpit(seat, glance));
            assert!((attitude(eye)[0] - bearing).abs() < 0.5);
            assert_eq!(
                (eye.position, flight.seat()),
                (flight.snapshot().aircraft.to_world(place), seat)
            );
        }
    }
}

#[test]
fn the_tracking_camera_turns_at_half_the_sights_rate_and_pitches_a_quarter_turn_each_way() {
    let mut flight = among([]);
    let [heading, _] = attitude(flight.view_from(ViewKind::Chase));
    flight.command(Command::Look(DVec3::X));
    flight.run(1.0);
    assert!((attitude(flight.snapshot().eye)[0] - heading - 45.0).abs() < 0.5);

    for (control, looking) in [(DVec3::NEG_Y, DVec3::NEG_Z), (DVec3::Y, DVec3::Z)] {
        flight.command(Command::Look(control));
        flight.run(10.0);
        let eye = flight.snapshot().eye;
        assert!(
            (eye.rotation * DVec3::Y).abs_diff_eq(looking, 1e-6)
                && off_axis(eye, aircraft(&flight)) < 0.001
        );
    }
}

#[test]
fn the_tracking_camera_keeps_a_distance_that_suits_its_subject_and_the_control_changes() {
    let distance = |model: &str| {
        let mut flight = among([unit(model, [0.0, 900.0, 0.0])]);
        let (body, _) = flight.snapshot().combat.target.unwrap();
        let centre = body.pose.to_world(LAND.catalogue()[body.model].bounds().centre().as_dvec3());
        let radius = LAND.catalogue()[LAND.catalogue().find(model).unwrap()].bounds().radius;
        flight.view_from(ViewKind::Actor).position.distance(centre) / f64::from(radius)
    };
    let radii = ["t72", "hangar"].map(distance);
    assert!(radii.iter().all(|radii| (radii - 4.5).abs() < 0.1), "{radii:?}");

    let mut flight = among([]);
    let own = flight.view_from(ViewKind::Chase).position.distance(aircraft(&flight));
    assert!(
        own < 4.0 * f64::from(LAND.catalogue().flown().bounds().radius),
        "its own is fixed, and smaller"
    );
    for (control, times) in [(DVec3::Z, 0.4), (DVec3::NEG_Z, 12.0)] {
        flight.command(Command::Look(control));
        flight.run(6.0);
        assert!(
            (flight.snapshot().eye.position.distance(aircraft(&flight)) / own - times).abs() < 0.01
        );
    }
}

#[test]
fn the_actor_camera_goes_through_the_actors_by_distance_both_ways() {
    let mut flight = among([3e3, 1e3, 2e3].map(|south| unit("t72", [0.0, -south, 0.0])));
    let mut followed = vec![flight.view_from(ViewKind::Actor)];
    for direction in
        [Direction::Forward, Direction::Forward, Direction::Forward, Direction::Backward]
    {
        flight.command(Command::Follow(direction));
        followed.push(flight.snapshot().eye);
    }
    let kilometres: Vec<_> = followed.iter().map(|eye| (-eye.position.y / 1e3).round()).collect();
    assert_eq!(kilometres, [1.0, 2.0, 3.0, 1.0, 3.0]);
}

#[test]
fn the_spectator_takes_the_last_pose_of_every_other_view_and_keeps_it() {
    for (view, _) in ViewKind::ALL {
        let mut flight = among([unit("t72", [0.0, 900.0, 0.0])]);
        let last = flight.view_from(view);
        flight.view_from(ViewKind::Spectator);
        flight.command(FORWARD);
        flight.run(0.5);
        assert_eq!((flight.snapshot().eye, flight.snapshot().has_aircraft), (last, true), "{view}");
    }
}

#[test]
fn the_remote_camera_stays_where_the_helicopter_was_and_watches_it_go() {
    let mut flight = among([]);
    flight.command(FORWARD);
    flight.run(8.0);
    let (chosen_at, first) = (aircraft(&flight), flight.view_from(ViewKind::Remote));
    flight.run(10.0);
    let eye = flight.snapshot().eye;
    assert!(eye.position == first.position && eye.position.distance(chosen_at) < 30.0);
    assert!(
        off_axis(eye, aircraft(&flight)) < 1e-6 && eye.position.distance(aircraft(&flight)) > 300.0
    );
}

#[test]
fn the_target_lock_camera_has_the_target_in_the_middle_and_the_helicopter_in_front() {
    let mut flight = among([unit("t72", [900.0, 900.0, 0.0])]);
    let (eye, tank) =
        (flight.view_from(ViewKind::TargetLock), flight.snapshot().combat.target.unwrap().1);
    assert!(off_axis(eye, tank) < 0.05 && off_axis(eye, aircraft(&flight)) < 20.0);
}

#[test]
fn the_missile_cameras_ride_with_it_wait_beyond_its_target_and_go_home_when_it_is_gone() {
    let mut flight = among([unit("t72", [0.0, 2_500.0, 0.0])]);
    let tank = flight.snapshot().combat.target.unwrap().1;
    let home = flight.view_from(ViewKind::Missile);
    flight.switch(Switch::Lock);
    flight.select(Weapon::Hellfire);
    flight.fire(4.0);
    let missile = flight.snapshot().projectiles[0].position;
    let riding = flight.snapshot().eye;
    assert!(riding.position.distance(missile) < 8.0 && off_axis(riding, missile) < 25.0);

    let beyond = flight.view_from(ViewKind::MissileTarget);
    let radius = LAND.catalogue()[LAND.catalogue().find("t72").unwrap()].bounds().radius;
    let explosion = 2.0 * f64::from(radius * 0.35 + 5.2);
    assert!(
        beyond.position.y > tank.y
            && (beyond.position.distance(tank) / explosion - 3.0).abs() < 0.05
    );
    assert!(off_axis(beyond, tank) < 10.0 && off_axis(beyond, missile) < 15.0);

    flight.run(5.0);
    assert!(off_axis(flight.view_from(ViewKind::Missile), tank) < 3.0, "it stays on the burst");
    flight.run(5.0);
    assert!(flight.snapshot().eye.position.distance(home.position) < 1.0);
}

#[test]
fn a_crash_takes_the_camera_outside_and_fades_it_out() {
    let triggers =
        vec![Trigger::after(0.0, Incident::Launch { unit: 0, munition: Munition::RadarMissile })];
    let mut flight = begin(Scenario { triggers, ..scenario([unit("sam", [0.0, 1_500.0, 0.0])]) });
    flight.run(8.0);
    assert_eq!(
        (flight.told().last().unwrap().as_str(), flight.view()),
        ("crashed: shot down", ViewKind::Crash)
    );
    assert!(flight.snapshot().fade == 0.0 && !flight.snapshot().has_aircraft);
    flight.run(10.0);
    flight.view_from(ViewKind::Helmet);
    assert_eq!((flight.view(), flight.snapshot().fade), (ViewKind::Crash, 1.0));
    flight.view_from(ViewKind::Chase);
    assert_eq!(flight.snapshot().fade, 0.0);
}

#[test]
fn magnification_narrows_the_view_or_by_the_classic_rules_moves_it_forward_over_the_ground() {
    let zoomed = |rules, pitch| {
        let mut flight = under(rules, []);
        flight.view_from(ViewKind::Optics);
        flight.command(Command::Nudge(SightLine::from_degrees(0.0, pitch)));
        flight.switch(Switch::Zoom(Direction::Forward));
        let snapshot = flight.snapshot();
        (
            snapshot.narrowing,
            snapshot.eye.position.distance(snapshot.aircraft.position).round(),
            clearance(snapshot.eye.position),
        )
    };
    let (modern, classic) = (zoomed(Rules::Modern, 0.0), zoomed(Rules::Classic, 0.0));
    assert_eq!([(modern.0, modern.1), (classic.0, classic.1)], [(4.0, 0.0), (1.0, 1_852.0 * 0.75)]);
    assert!((zoomed(Rules::Classic, -30.0).2 - 0.5).abs() < 1e-9);
}

#[test]
fn leaving_the_optics_restores_their_own_settings_or_by_the_classic_rules_the_helmets() {
    let restored = |rules| {
        let mut flight = under(rules, []);
        for (mode, view) in
            [(Mode::default(), ViewKind::Helmet), (Mode::BORESIGHT, ViewKind::Optics)]
        {
            flight.switch(Switch::Targeting(mode));
            flight.view_from(view);
            assert_eq!(flight.avionics().targeting().mode(), Mode::SLEWED);
            flight.view_from(ViewKind::PILOT);
        }
        flight.avionics().targeting().mode()
    };
    assert_eq!([Rules::Modern, Rules::Classic].map(restored), [Mode::BORESIGHT, Mode::default()]);
}

#[test]
fn no_camera_goes_into_a_hillside() {
    let start = Start { position: dvec2(0.0, RIDGE[0] + 250.0), height: 8.0, ..Start::default() };
    let mut flight = begin(Scenario {
        start,
        rules: Rules::Classic,
        ..scenario([unit("t72", [0.0, RIDGE[0] + 400.0, 0.0])])
    });
    flight.switch(Switch::Zoom(Direction::Forward));
    flight.select(Weapon::Hydra255);
    for (view, _) in ViewKind::ALL {
        flight.view_from(view);
        flight.command(Command::Look(DVec3::ONE));
        flight.fire(0.0);
        for _ in 0..20 {
            flight.run(0.2);
            assert!(clearance(flight.snapshot().eye.position) > 0.49, "{view}");
        }
    }
}
