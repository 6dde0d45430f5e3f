//! Asheron's Call skies, from a game's folder.

use serde_json::json;

use crate::builder::world::world;
use crate::builder::{Keyframe, Layout, Object, REGION, Records, WHITE, bytes, list, region};
use crate::sandbox::Sandbox;

fn with_game(records: &Records) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("client_portal.dat", records.file());
    sandbox
}

#[test]
fn a_dat_lists_its_groups_and_gives_the_light_of_any() {
    let (records, game) = (world(4), with_game(&world(4)));
    let report = game.json("inspect client_portal.dat");
    assert_eq!(
        (&report["records"], &report["groups"][1]["name"]),
        (&json!(records.0.len()), &json!("Rainy"))
    );
    assert_eq!(game.json("inspect . --record 08000005")["fields"]["flags"], 0x1_0114);

    let light = json!({ "heading": 270.0, "pitch": 10.0, "brightness": 0.5, "colour": "FFFF96", "ambient_brightness": 0.4,
        "ambient_colour": "C8B4FF", "fog": { "near": 90.0, "far": 800.0, "colour": "5A3C3C" } });
    assert_eq!(game.json("sky client_portal.dat --group sunny --day-fraction 0.9")["light"], light);
    assert_eq!(
        ["", "--game-time 4020", "--group 0"]
            .map(|options| game.json(&format!("sky . {options}"))["group"].clone()),
        [1, 0, 0]
    );
    game.refuses("sky client_portal.dat --group 2 --json", &["no sky `2`", "1  Rainy"]);
    game.write("client_cell_1.dat", Layout { kind: [2, 1], ..Layout::default() }.write(&records));
    game.refuses("sky client_cell_1.dat --json", &["the cell file", "client_portal.dat"]);
}

#[test]
fn every_group_is_written_under_a_plain_name_and_a_day_as_frames_with_their_light() {
    let mut records = world(4);
    let game = with_game(&records);
    let day = game.json("sky client_portal.dat --group 0 --whole-day --seconds 1 --fps 4 --projection panorama --size 16x8 -o day.png");
    let frames = day["day"].as_array().unwrap();
    assert!(frames.iter().map(|frame| &frame["day_fraction"]).eq(&[0.0, 0.25, 0.5, 0.75]));
    assert_eq!(
        (&frames[0]["light"]["fog"]["far"], &frames[2]["light"]["colour"]),
        (&json!(400.0), &json!("FAD797"))
    );
    assert!(
        game.picture("day-0002.png").brightness() > 3.0 * game.picture("day-0000.png").brightness()
    );

    records.add(
        REGION,
        region(&[(b"Sunny", Vec::new(), Vec::new()), (b"../ Dark!", Vec::new(), Vec::new())]),
    );
    let game = with_game(&records);
    assert_eq!(
        game.json("sky client_portal.dat --group all --size 8x8 -o sky.png")
            .as_array()
            .unwrap()
            .len(),
        2
    );
    assert_eq!(
        (
            ["sky-00-sunny.png", "sky-01-dark.png"].map(|name| game.path(name).exists()),
            game.file_count()
        ),
        ([true; 2], 3)
    );
}

#[test]
fn the_high_resolution_file_beside_it_is_used_and_the_fog_can_cover_the_sky() {
    let (mut records, mut sharp) = (Records::default(), Records::default());
    let wall = records.wall(1, 2, [0.0; 3], 0xff00_0064);
    records.add(0x0500_0001, bytes![0, 0, 2_u8, list(&[0x0600_0002, 0x0600_0001])]);
    records.add(
        REGION,
        region(&[(
            b"Day",
            vec![Object::of(wall)],
            vec![Keyframe { fog: Some(([0.0, 9.0], 0xff_0000)), ..Keyframe::plain(0.0) }],
        )]),
    );
    let game = with_game(&records);
    let seen = |options| {
        game.run(&format!("sky client_portal.dat --size 1x1 -o out.png {options}"));
        game.picture("out.png").colour(0, 0)
    };
    assert_eq!([seen(""), seen("--sky-fog")], [[0, 0, 100], [255, 0, 0]]);
    sharp.surface(2, 2, [0.0; 3], 1, &[0xff00_c800]);
    game.write(
        "Client_HighRes.dat",
        Layout { kind: Layout::HIGH_RESOLUTION, ..Layout::default() }.write(&sharp),
    );
    assert_eq!(seen(""), [0, 200, 0]);
}

#[test]
fn rain_falls_before_the_hills_and_behind_the_cockpit_and_the_keyframe_lights_the_land() {
    let mut records = Records::default();
    let (dome, rain) = (
        records.wall(1, 2, [0.0, 1.0, 1.0], 0xff00_0032),
        records.wall(2, 0x1_0002, [0.0, 1.0, 1.0], 0xff00_0064),
    );
    let objects = vec![Object::of(dome), Object { properties: 13, ..Object::of(rain) }];
    let lit = |colour| {
        vec![Keyframe {
            sun: ([0.6, 90.0, 50.0], colour),
            ambient: (0.4, colour),
            fog: Some(([0.0, 900.0], colour)),
            ..Keyframe::plain(0.0)
        }]
    };
    records.add(
        REGION,
        region(&[(b"White", objects.clone(), lit(WHITE)), (b"Red", objects, lit(0xff_0000))]),
    );
    let game = with_game(&records);
    let [wet, dry, red] = ["0", "0 --hide 1", "1 --hide 1"].map(|group| {
        game.run(&format!("render --sky client_portal.dat --terrain desert --view pilot --look 0,0 --height 300 --size 320x180 -o out.png --group {group}"));
        let picture = game.picture("out.png");
        [(70, 10), (70, 95), (160, 122)].map(|(x, y)| picture.colour(x, y))
    });
    assert_eq!([0, 1, 2].map(|place| wet[place][2] - dry[place][2] > 90), [true, true, false]);
    assert!(dry[1][1] > 60 && red[1][1] == 0 && red[1][0] > 60, "{dry:?}, {red:?}");

    game.write("mission.toml", "sky = 'client_portal.dat#blue'");
    game.refuses("render mission.toml --json", &["line 1", "no sky `blue`"]);
}
