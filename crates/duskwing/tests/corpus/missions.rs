//! Made-up missions on real terrain, and recordings in an independent reader.

use std::process::Command;

use serde_json::{Value, json};

use crate::sandbox::Sandbox;
use crate::{corpus, quoted};

const READ_RECORDING: &str = "import sys, json, pyacmi; flight = pyacmi.Acmi(); flight.load_acmi(sys.argv[1]); \
    print(json.dumps([flight.title, [[one.pilot(), one.latitude(0), one.longitude(0)] for one in flight.objects.values()]]))";

/// Reading a mission refuses a vehicle in the water, and a start inside a hill would crash at once.
#[test]
#[ignore = "needs DUSKWING_CORPUS"]
fn every_terrain_gets_a_mission_with_its_tanks_ashore_and_its_start_in_the_air() {
    let sandbox = Sandbox::new();
    sandbox.write("idle.journey", "mission = random\n3 press F6");
    let files = corpus("terrain").read_dir().unwrap().map(|entry| entry.unwrap().path());
    let files: Vec<_> = files
        .filter(|path| !["tsv", "prj"].iter().any(|other| path.extension().unwrap() == *other))
        .collect();
    assert!(files.len() > 15);
    for (seed, file) in files.iter().enumerate() {
        let scale = if file.extension().unwrap() == "png" {
            "--cell-size 30 --height-range 500,3000"
        } else {
            ""
        };
        let [flown, _] = sandbox.run_with_remarks(&format!(
            "replay idle.journey --seed {seed} --terrain {} {scale} --json",
            quoted(file)
        ));
        let flown: Value = serde_json::from_str(&flown).unwrap();
        assert_eq!(flown["outcome"], "unfinished", "{}: {flown}", file.display());
    }
}

#[test]
#[ignore = "needs pyacmi"]
fn another_reader_opens_a_recording_whose_names_have_commas_quotes_and_line_breaks() {
    let (sandbox, name) = (Sandbox::new(), "Able, \"the first\"\nof='em,Color=Red");
    let mission = format!(
        "title = {name:?}\nterrain = 'desert'\nstart.at = [28.989, 35.997]
        units = [{{ name = {name:?}, model = 'truck', at = [28.995, 35.997], special = true }}, {{ name = 'C:\\', model = 'tent', at = [28.98, 36] }}]
        events = [{{ say = {name:?} }}]"
    );
    sandbox.write("odd.toml", mission);
    sandbox.run("demo odd.toml -o odd.acmi");
    let output = Command::new("python3")
        .args(["-c", READ_RECORDING])
        .arg(sandbox.path("odd.acmi"))
        .output()
        .unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    // This reader leaves in the backslash that goes before a comma.
    let text = String::from_utf8(output.stdout).unwrap().replace("\\\\,", ",");
    let read: Value = serde_json::from_str(text.lines().last().unwrap()).unwrap();
    assert_eq!(read[0], name);
    let expected =
        json!([[name, 28.995, 35.997], ["C:\u{29f5}", 28.98, 36.0], ["Duskwing", 28.989, 35.997]]);
    assert_eq!(read[1].as_array().unwrap()[..3], expected.as_array().unwrap()[..]);
}
