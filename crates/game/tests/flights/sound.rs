//! What is heard. Pitches follow from the aircraft's figures, and delays from the speed of sound.

use std::f64::consts::TAU;

use duskwing_avionics::{Command as Switch, System};
use duskwing_game::{Listener, Mission, SAMPLE_RATE, Speaker};
use duskwing_sim::{Command, Incident, Munition, Scenario, Simulation, Trigger};

use crate::stage::{DESERT, lay_out};

const RATE: f64 = SAMPLE_RATE as f64;

/// Hovering in the pilot's seat, with a hangar 2 km ahead.
fn flight(incidents: &[Incident]) -> Simulation {
    let text = "start = { at = [28.989, 35.997], heading = 0, height = 400, view = 'pilot' }
        units = [{ model = 'hangar', at = { ahead = 2000 } }]";
    let triggers = incidents.iter().map(|incident| Trigger::after(0.0, incident.clone())).collect();
    Simulation::new(
        DESERT.clone(),
        Scenario { triggers, ..lay_out(&Mission::from_toml(text).unwrap()).unwrap() },
    )
}

/// The left ear, from -1 to 1.
fn listen(flight: &mut Simulation, seconds: u32) -> Vec<f64> {
    let (speaker, mut listener) = (Speaker::default(), Listener::default());
    let mut samples = vec![[0; 2]; (SAMPLE_RATE * seconds) as usize];
    for frame in samples.chunks_mut(SAMPLE_RATE as usize / 60) {
        listener.hear(flight, &flight.snapshot(), &speaker);
        speaker.fill(frame);
        flight.run(1.0 / 60.0);
    }
    samples.into_iter().map(|[left, _]| f64::from(left) / 32_768.0).collect()
}

/// How much there is of one pitch.
fn strength(samples: impl ExactSizeIterator<Item = f64>, hertz: f64) -> f64 {
    let count = samples.len() as f64;
    let (along, across) = samples.enumerate().fold((0.0, 0.0), |(along, across), (at, sample)| {
        let (sine, cosine) = libm::sincos(TAU * hertz * at as f64 / RATE);
        (along + sample * cosine, across + sample * sine)
    });
    2.0 * libm::hypot(along, across) / count
}

fn loudness(samples: &[f64]) -> f64 {
    (samples.iter().map(|sample| sample * sample).sum::<f64>() / samples.len() as f64).sqrt()
}

#[test]
fn the_rotor_beats_at_four_blades_a_turn() {
    let sound = listen(&mut flight(&[]), 2);
    let beat =
        |hertz: &u32| strength(sound.iter().map(|sample| sample.abs()), f64::from(*hertz) / 2.0);
    let strongest = (20..60).max_by(|a, b| beat(a).total_cmp(&beat(b))).unwrap();
    assert!((f64::from(strongest) / 2.0 - 4.0 * 289.0 / 60.0).abs() < 0.5);
    assert!((0.03..0.2).contains(&loudness(&sound)), "{}", loudness(&sound));
}

#[test]
fn the_turbines_fall_silent_with_the_engines() {
    let hiss = |incidents: &[Incident]| {
        let sound = listen(&mut flight(incidents), 10);
        let last = &sound[9 * SAMPLE_RATE as usize..];
        (2_400..3_100)
            .step_by(2)
            .map(|hertz| strength(last[..4_800].iter().copied(), hertz.into()))
            .fold(0.0, f64::max)
    };
    assert!(
        hiss(&[]) > 2.0 * hiss(&[System::LeftEngine, System::RightEngine].map(Incident::Failure))
    );
}

#[test]
fn a_far_explosion_comes_late_and_nothing_clips() {
    let (mut quiet, mut firing) = (flight(&[]), flight(&[]));
    for switch in [Switch::Arm, Switch::Arm, Switch::Arm, Switch::Arm, Switch::Lock] {
        firing.command(Command::Switch(switch));
    }
    firing.command(Command::Trigger(true));
    let [quiet, sound] = [&mut quiet, &mut firing].map(|flight| listen(flight, 16));
    let hit = firing
        .log()
        .iter()
        .find(|entry| entry.happening.to_string().starts_with("destroyed"))
        .unwrap()
        .seconds;
    let added: Vec<_> = sound.iter().zip(&quiet).map(|(with, without)| with - without).collect();
    let at = |seconds: f64| loudness(&added[(seconds * RATE) as usize..][..9_600]);
    let arrival = hit + libm::hypot(2_000.0, 400.0) / 340.0;
    assert!(
        at(0.2) > 0.1 && at(arrival + 0.1) > 4.0 * at(arrival - 0.4),
        "{} {}",
        at(arrival + 0.1),
        at(arrival - 0.4)
    );
    assert!(sound.iter().all(|sample| sample.abs() < 0.98));
}

#[test]
fn a_missile_sets_off_its_warning() {
    let warning = |incidents: &[Incident]| {
        strength(listen(&mut flight(incidents), 1)[..3_000].iter().copied(), 1_500.0)
    };
    assert!(
        warning(&[Incident::Launch { unit: 0, munition: Munition::HeatMissile }])
            > 10.0 * warning(&[])
    );
}
