//! Missions and journeys, from the command line.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::sandbox::Sandbox;

const ATTACK: &str = "mission = range\n1 press Enter E\n2 hold Space 1\n5 expect destroyed trucks";

fn names(list: &Value) -> Vec<&str> {
    list.as_array().unwrap().iter().map(|item| item["name"].as_str().unwrap()).collect()
}

#[test]
fn a_journey_ends_the_same_with_or_without_pictures() {
    let sandbox = Sandbox::new();
    sandbox.write("attack.journey", ATTACK);
    let unseen = sandbox.json("replay attack.journey --trace unseen.trace");
    assert_eq!((&unseen["outcome"], &unseen["seconds"]), (&"unfinished".into(), &5.0.into()));
    assert!(unseen["score"].as_i64() >= Some(50));

    let options = "--size 96x54 --fps 3 -o attack.gif --against unseen.trace";
    assert_eq!(sandbox.json(&format!("replay attack.journey {options}")), unseen);
    assert!(sandbox.read("attack.gif").starts_with(b"GIF89a"));
}

#[test]
fn a_run_that_differs_names_its_first_tick_and_an_unmet_expectation_its_line() {
    let sandbox = Sandbox::new();
    sandbox.write("attack.journey", ATTACK);
    sandbox.run("replay attack.journey --trace first.trace");
    let complaint = |journey: String, options: &str| {
        sandbox.write("other.journey", journey);
        let output = sandbox.command(&format!("replay other.journey {options}")).output().unwrap();
        assert_eq!(output.status.code(), Some(1));
        String::from_utf8(output.stderr).unwrap()
    };
    // Two seconds are 240 ticks, and the first round leaves in the next.
    let later = complaint(ATTACK.replace("2 hold", "2.5 hold"), "--against first.trace");
    assert!(later.contains("first differs from the trace at tick 241"), "{later}");
    let unmet = complaint(ATTACK.replace("trucks", "tanks"), "--json");
    assert!(unmet.contains("line 4: it had not happened by then"), "{unmet}");
}

#[test]
fn mistakes_name_the_file_that_they_are_in() {
    let sandbox = Sandbox::new();
    sandbox.write("a.journey", "# a comment\nmission = rnage\n1 end");
    sandbox.refuses("replay a.journey --json", &["a.journey", "line 2", "did you mean `range`?"]);
    sandbox.write("b.journey", "mission = my mission.toml\n1 end");
    sandbox.write("my mission.toml", "\nterrain = 'dessert'");
    sandbox.refuses("replay b.journey --json", &["my mission.toml", "line 2", "`desert`?"]);
    sandbox.refuses("render rnage --json", &["did you mean `range`?"]);
    sandbox.write("weapons.toml", "gun.speed = 0");
    sandbox
        .refuses("render --weapons weapons.toml --json", &["weapons.toml", "`gun.speed` must be"]);
}

#[test]
fn options_overrule_a_mission() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "dusk.toml",
        "terrain = 'islands'\ntime = 'dusk'\nweather = 'mist'\nstart.view = 'remote'",
    );
    let hash = |scene: &str| sandbox.json(&format!("render --size 96x54 {scene}"))["hash"].clone();
    assert_eq!(hash("dusk.toml"), hash("dusk.toml --time dusk --weather mist --view remote"));
    assert_ne!(hash("dusk.toml"), hash("dusk.toml --time noon"));
}

#[test]
fn render_reaches_every_view_and_options_choose_the_pages() {
    let sandbox = Sandbox::new();
    // A small land of its own, since this starts the program many times.
    sandbox.write(
        "flat.asc",
        format!(
            "ncols 8\nnrows 8\nxllcorner 8\nyllcorner 46\ncellsize 0.002\n{}",
            "3000 ".repeat(64)
        ),
    );
    sandbox.write(
        "tank.toml",
        "terrain = 'flat.asc'\nunits = [{ model = 't72', at = { ahead = 500 } }]",
    );
    let hash = |options: &str| {
        sandbox.json(&format!("render tank.toml --size 160x120 {options}"))["hash"].to_string()
    };
    let views = sandbox.json("list views");
    let pictures: BTreeSet<_> =
        names(&views).iter().map(|view| hash(&format!("--view {view}"))).collect();
    assert_eq!(pictures.len(), 20);

    let pages = ["--left radar", "--left MAP", "--right damaged", "--enlarge right"];
    let pictures = pages.map(|pages| hash(&format!("--view pilot {pages}")));
    assert_eq!((&pictures[0], BTreeSet::from_iter(&pictures).len()), (&hash("--view pilot"), 4));
    sandbox.refuses("render --left raddar --json", &["did you mean `radar`?"]);
    sandbox.refuses("render tank.toml --left map --right map --json", &["only once"]);
    sandbox.refuses("render tank.toml --enlarge centre --json", &["only the gunner"]);
}

#[test]
fn missions_views_pages_and_keys_are_listed() {
    let sandbox = Sandbox::new();
    assert!(names(&sandbox.json("list missions")).contains(&"range"));
    assert_eq!(names(&sandbox.json("list views")).len(), 20);
    assert_eq!(names(&sandbox.json("list pages"))[8..], ["status", "map"]);
    assert!(names(&sandbox.json("list keys")).contains(&"fire"));
}
