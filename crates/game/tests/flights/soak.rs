//! Someone leaning on the keyboard.

use std::time::Duration;

use duskwing_game::{Activity, Bindings, Event, Game, Key, Mission};
use duskwing_math::{DVec3, Random, Rules, ivec2};
use duskwing_raster::Size;
use duskwing_sim::{Incident, Munition, STEP, Scenario, Snapshot, Status, Trigger};

use crate::stage::{game, lay_out};

fn is_finite(snapshot: &Snapshot) -> bool {
    let (combat, readings) = (&snapshot.combat, snapshot.instruments);
    let poses = [snapshot.eye, snapshot.aircraft, combat.sight];
    let points = (snapshot.projectiles.iter().flat_map(|round| [round.position, round.velocity]))
        .chain(snapshot.effects.iter().map(|effect| effect.place.extend(effect.height.into())))
        .chain(poses.into_iter().flat_map(|pose| [pose.position, pose.rotation * DVec3::ONE]))
        .chain([combat.cues.impact, combat.cues.steering].into_iter().flatten());
    let numbers = [
        readings.speed,
        readings.climb,
        readings.height,
        readings.torque,
        snapshot.gun.bearing.radians(),
    ];
    points
        .flat_map(|point| point.to_array())
        .chain(numbers)
        .chain(combat.cues.time_to_impact)
        .all(f64::is_finite)
}

/// Returns how many things were destroyed, and how many flights crashed.
fn lean(game: &mut Game, seconds: f64, random: &mut Random) -> [usize; 2] {
    let bound = Bindings::built_in()
        .iter()
        .filter(|(action, _)| action != "pause" && action != "restart")
        .flat_map(|(_, keys)| keys)
        .collect::<Vec<_>>();
    let keys: Vec<Key> = bound
        .iter()
        .filter_map(|name| name.parse().ok())
        .chain(["ShiftLeft"; 2].map(|name| name.parse().unwrap()))
        .collect();
    let press =
        |game: &mut Game, now, name: &str| game.handle(now, Event::KeyDown(name.parse().unwrap()));
    let (size, mut now, mut flown, mut counts) =
        (Size::new(32, 24).unwrap(), Duration::ZERO, 0, [0; 2]);
    while (flown + game.simulation().tick()) as f64 * STEP < seconds {
        now += Duration::from_millis(random.below(240) as u64);
        let key = keys[random.below(keys.len())];
        let moved = ivec2(random.below(400) as i32, random.below(400) as i32) - 200;
        game.handle(
            now,
            [Event::KeyDown(key), Event::KeyUp(key), Event::KeyUp(key), Event::MouseMoved(moved)]
                [random.below(4)],
        );

        let (snapshot, simulation) = (game.simulation().snapshot(), game.simulation());
        assert!(is_finite(&snapshot), "at {now:?}: {snapshot:?}");
        let has_crashed = matches!(snapshot.instruments.status, Status::Crashed(_));
        if snapshot.seconds > 200.0 || has_crashed && random.below(100) == 0 {
            let told = simulation.log().iter().map(|entry| entry.happening.to_string());
            counts = [
                counts[0] + told.filter(|told| told.starts_with("destroyed")).count(),
                counts[1] + usize::from(has_crashed),
            ];
            flown += simulation.tick();
            game.handle(now, Event::FocusLost);
            _ = [
                press(game, now, "ControlLeft"),
                press(game, now, "R"),
                game.handle(now, Event::FocusLost),
                game.handle(now, Event::FocusGained),
            ];
        } else if random.below(500) == 0 {
            game.draw(size, &mut vec![0; size.area()]);
        }
    }
    counts
}

#[test]
fn an_hour_of_random_keys_brings_no_panic_and_no_number_that_is_not_finite() {
    let mut random = Random::new(1);
    let counts = [Rules::Modern, Rules::Classic].map(|rules| {
        let mut scenario = Scenario {
            rules,
            has_traffic: true,
            ..lay_out(&Mission::built_in("range").unwrap()).unwrap()
        };
        scenario.start.height = 250.0;
        let launches = [(60.0, Munition::HeatMissile), (150.0, Munition::RadarMissile)];
        scenario.triggers.extend(launches.map(|(after, munition)| {
            Trigger::after(after, Incident::Launch { unit: 10, munition })
        }));
        lean(&mut game(scenario), 1_800.0, &mut random)
    });
    assert!(
        counts.as_flattened().iter().all(|&count| count > 0),
        "it missed something: {counts:?}"
    );
}
