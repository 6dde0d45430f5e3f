//! The computer crew, made-up missions, and the files that a flight makes.

use hound::WavReader;

use crate::sandbox::{Sandbox, coastal_tile};

#[test]
fn a_demo_is_won_and_ends_the_same_whatever_is_made_of_it() {
    let sandbox = Sandbox::new();
    let unseen = sandbox.json("demo guns");
    assert_eq!(unseen["outcome"], "success");
    for options in
        ["--size 64x36 -o end.png", "--after 2 --seconds 1.5 -o guns.wav", "-o guns.acmi"]
    {
        assert_eq!(sandbox.json(&format!("demo guns {options}")), unseen);
    }
    let wav = WavReader::open(sandbox.path("guns.wav")).unwrap();
    assert_eq!((wav.spec().channels, wav.spec().sample_rate, wav.duration()), (2, 48_000, 72_000));
    let recording = String::from_utf8(sandbox.read("guns.acmi")).unwrap();
    assert_eq!(recording.matches("Event=Destroyed").count(), 10);
    sandbox.refuses("demo guns --handling realistic --json", &["flies with assistance"]);
}

#[test]
fn a_journey_sounds_the_same_every_time_and_its_gun_is_heard() {
    let sandbox = Sandbox::new();
    sandbox.write("a.journey", "mission = range\n0.5 press Enter\n1 hold Space 1");
    for name in ["a", "b"] {
        sandbox.run(&format!("replay a.journey -o {name}.wav"));
    }
    assert_eq!(sandbox.read("a.wav"), sandbox.read("b.wav"));
    let samples: Vec<i16> =
        WavReader::open(sandbox.path("a.wav")).unwrap().samples().map(Result::unwrap).collect();
    let [hover, firing] = [48_000..96_000, 120_000..168_000].map(|span| {
        samples[span].iter().map(|&sample| u64::from(sample.unsigned_abs())).sum::<u64>()
    });
    assert!(firing > 2 * hover && hover > 0);
}

#[test]
fn a_generated_file_is_the_mission_that_random_flies() {
    let sandbox = Sandbox::new();
    sandbox.write("N10E010.hgt", coastal_tile());
    sandbox.run("generate --terrain N10E010.hgt --seed 5 -o raid.toml");
    let [file, direct] = ["raid.toml", "random --terrain N10E010.hgt --seed 5"]
        .map(|mission| sandbox.json(&format!("render {mission} --size 96x54")));
    assert_eq!(file["hash"], direct["hash"]);
}

#[test]
fn a_trace_tells_that_other_figures_are_why_a_run_differs() {
    let sandbox = Sandbox::new();
    sandbox.write("a.journey", "mission = range\n0.1 press Enter\n0.2 hold Space 0.1");
    sandbox.write("weapons.toml", "gun.speed = 700");
    sandbox.run("replay a.journey --trace a.trace");
    let output = sandbox
        .command("replay a.journey --against a.trace --weapons weapons.toml")
        .output()
        .unwrap();
    assert!(
        String::from_utf8(output.stderr).unwrap().contains("; it has other figures or settings")
    );
}
