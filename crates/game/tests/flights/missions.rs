//! Mission files, right and wrong.

use duskwing_game::Mission;
use duskwing_math::{DVec2, dvec2};
use duskwing_sim::{Element, Incident, Load, Scenario, Trigger, ViewKind, Weapon};
use duskwing_sky::TimeOfDay;
use duskwing_world::Weather;

use crate::stage::{DESERT, lay_out};

const START: &str = "start = { at = [29, 36], heading = 90 }\n";

fn read(text: &str) -> Result<Scenario, String> {
    let mission = Mission::from_toml(text).map_err(|error| error.to_string())?;
    lay_out(&mission).map_err(|error| error.to_string())
}

#[test]
fn a_mission_sets_the_scene_and_the_load() {
    let text = "
        time = 18:30:00
        weather = 'Mist'
        wind = { from = 270, speed = 8 }
        seed = 7
        start = { at = [29, 36], height = 0, view = 'gunner' }
        load = { gun = 300, pylons = ['hellfire', 'none', 'none', 'HYDRA261'] }
        events = [{ after = 5, say = 'Hello' }]";
    let (mission, scenario) = (Mission::from_toml(text).unwrap(), read(text).unwrap());
    let conditions = mission.conditions();
    assert_eq!(
        (mission.time(), conditions.weather),
        (TimeOfDay::Solar(18.5 * 3600.0), Weather::Mist)
    );
    assert!(conditions.wind.abs_diff_eq(dvec2(8.0, 0.0), 1e-9));
    assert_eq!(
        (scenario.seed, scenario.start.height, scenario.start.view),
        (7, 0.0, ViewKind::GUNNER)
    );
    let pylons = [Some(Weapon::Hellfire), None, None, Some(Weapon::Hydra261)];
    assert_eq!(scenario.load, Load { gun: 300, pylons, ..Load::default() });
    assert_eq!(scenario.triggers, [Trigger::after(5.0, Incident::Message("Hello".into()))]);
}

#[test]
fn places_are_on_earth_or_measured_from_the_start_as_it_faces() {
    let scenario = read(&format!(
        "{START}waypoints = [{{ at = [29.01, 36] }}]
        [[units]]
        model = 'T72'
        at = {{ ahead = 1000, right = 200 }}
        count = 2
        spacing = 50
        [[units]]
        model = 'hind'
        at = {{}}
        route = [{{ ahead = 5000 }}]"
    ))
    .unwrap();
    assert!(
        scenario.waypoints[0]
            .place
            .distance(DVec2::Y * 0.01 * DESERT.frame().metres_per_degree().y)
            < 0.01
    );
    let actors: Vec<_> = scenario.actors.iter().collect();
    for (actor, place) in
        actors.iter().zip([dvec2(1000.0, -200.0), dvec2(1000.0, -250.0), DVec2::ZERO])
    {
        assert!(actor.place().distance(place) < 1.0, "{actor:?}");
    }
    assert_eq!(actors[2].route.element(), Element::Air);
}

#[test]
fn a_mistake_gets_its_line_its_cause_and_the_nearest_name() {
    let unit = |rest: &str| format!("units = [{{ name = 'a', at = {{}}, {rest} }}]");
    for (line, cause) in [
        ("wether = 'fog'".into(), "did you mean `weather`?"),
        ("weather = 'foggy'".into(), "there is no weather `foggy`; did you mean `fog`?"),
        ("time = 25".into(), "`25` is not a time"),
        ("load.gun = 5000".into(), "it must be from 0 to 1200"),
        ("load.flares = 2.5".into(), "must be a whole number"),
        ("load.pylons = ['hellfire']".into(), "there are four pylons"),
        ("load.pylons = ['helfire', 'none', 'none', 'none']".into(), "did you mean `hellfire`?"),
        ("waypoints = [{ at = [29] }]".into(), "a place has two numbers"),
        ("waypoints = [{ at = [36, 29] }]".into(), "off the terrain, which reaches from [28.8"),
        ("waypoints = [{ at = { ahaed = 5 } }]".into(), "did you mean `ahead`?"),
        ("waypoints = [{ at = { ahead = nan } }]".into(), "NaN is out of range"),
        ("events = [{ after = 1, fail = 'radr' }]".into(), "did you mean `radar`?"),
        ("events = [{ after = 1 }]".into(), "an event needs one of"),
        ("events = [{ after = 1, launch = 'heat-missile', from = 'sam' }]".into(), "no unit `sam`"),
        (unit("model = 't-72'"), "did you mean `t72`?"),
        (unit("model = 't72', side = 'enmy'"), "did you mean `enemy`?"),
        (unit("model = 't72', height = 5"), "a t72 cannot fly"),
        (unit("model = 'jet', height = 500"), "cannot hover"),
        (unit("model = 'ship'"), "puts a ship on land"),
        (unit("model = 'tent', route = [{ ahead = 5 }]"), "a tent cannot move"),
        (unit("model = 't72', route = [{}]"), "must lead away"),
        (
            unit("model = 't72' }, { name = 'A', at = {}, model = 't72'"),
            "another unit has this name",
        ),
        (unit("model = 't72', count = 10001"), "from 1 to 10000"),
    ] {
        let message = read(&format!("{START}\n{line}")).unwrap_err();
        assert!(message.starts_with("line 3: ") && message.contains(cause), "{message}");
    }
}

#[test]
fn a_slip_that_would_spoil_a_mission_is_told_with_its_cure() {
    let unit = "[[units]]\nname = 'a'\nmodel = 'truck'\nat = { ahead = 500 }\n";
    for (text, cure) in [
        (format!("{unit}[[objectives]]\ntext = ''\nprotect = ['a']"), "add an objective such as"),
        (format!("{unit}[[objectives]]\ntext = ''\nstop = ['a']"), "has no `route`"),
        (format!("{unit}[[objectives]]\ntext = ''\ndestroy = 'a'"), "put it in [ ]"),
        (format!("{unit}[[events]]\nsay = ''\ndestroyed = ['a']"), "with no [ ]"),
        (unit.replace("[[units]]", "[units]"), "double brackets"),
        (unit.replace("truck", "frigate"), "did you mean `ship`?"),
    ] {
        let complaint = read(&format!("{START}{text}")).unwrap_err();
        assert!(complaint.contains(cure), "{complaint}");
    }
}
