//! The calendar, keyframes and objects.

use duskwing_dereth::records::DayGroup;
use duskwing_dereth::{Choices, DaySky, Id};
use duskwing_math::Vec3;
use duskwing_sky::authored::{AuthoredSky, Glimpse, Pass};

use crate::builder::world::world;
use crate::builder::{Keyframe, Object, Records};
use crate::support::{assert_near, at, library, sky, with_day};

fn group(objects: &[Object], keyframes: &[Keyframe]) -> DayGroup {
    library(&with_day(&Records::default(), objects, keyframes)).region().unwrap().groups.remove(0)
}

fn changing(begin: f32, model: u32, values: [f32; 4]) -> Keyframe {
    Keyframe { changes: vec![(0, model, values)], ..Keyframe::plain(begin) }
}

#[test]
fn each_day_has_the_group_that_its_number_gives_and_it_changes_at_midnight() {
    let calendar = library(&world(1)).region().unwrap().calendar;
    let days = (0..8).map(|day| calendar.group(calendar.date(f64::from(day) * 7620.0), 20));
    assert!(days.eq([16, 5, 13, 1, 10, 18, 6, 15]));

    // Of two groups, 16 and 5 in 20 are the second and the first.
    let sky = DaySky::new(
        &mut library(&world(1)),
        Choices { game_seconds: 4_000.0, ..Choices::default() },
    )
    .unwrap();
    let groups = [19.9, 20.0]
        .map(|seconds| sky.group(&Glimpse { seconds, ..Glimpse::default() }).unwrap().1);
    assert_eq!(groups, ["Rainy", "Sunny"]);
}

#[test]
fn light_runs_between_keyframes_and_from_the_last_round_to_the_first() {
    let dawn = Keyframe {
        sun: ([0.2, 90.0, 0.0], 0x10_2030),
        ambient: (0.1, 0),
        fog: Some(([0.0, 400.0], 0)),
        ..Keyframe::plain(0.25)
    };
    let noon = Keyframe {
        sun: ([1.0, 270.0, 60.0], 0x31_5071),
        ambient: (0.5, 0),
        fog: Some(([100.0, 800.0], 3)),
        ..Keyframe::plain(0.5)
    };
    let day = group(&[], &[dawn.clone(), noon.clone()]);
    for light in [0.375, 0.75].map(|time| day.light(time)) {
        assert_eq!(
            (light.colour, light.fog.map(|fog| (fog.near, fog.far, fog.colour))),
            ([0x20, 0x38, 0x50], Some((50.0, 600.0, [0, 0, 1])))
        );
        assert_near(light.sun.direction().as_vec3() * light.brightness, [0.0, -0.52, 0.3]);
    }
    assert_eq!((day.light(0.1).brightness, day.light(0.1).ambient_brightness), (0.2, 0.2));
    assert_eq!(group(&[], &[dawn, Keyframe { fog: None, ..noon }]).light(0.3).fog, None);

    let unlisted = group(&[], &[]).light(0.5);
    assert_near(unlisted.sun.direction().as_vec3() * unlisted.brightness, [0.5, 0.0, 0.8]);
}

#[test]
fn an_object_crosses_from_east_to_west_within_its_window_in_degrees() {
    let day = group(&[Object { window: [0.25, 0.75], angles: [0.0, 180.0], ..Object::of(1) }], &[]);
    assert_eq!([0.25, 0.75].map(|time| day.appearance(0, time)), [None; 2]);
    assert_near(day.appearance(0, 0.5).unwrap().rotation * Vec3::X, [0.0, 0.0, 1.0]);

    let turned = group(
        &[Object { angles: [90.0, 5.0], ..Object::of(1) }],
        &[changing(0.0, 0, [90.0, -1.0, 0.0, 0.0])],
    );
    assert_near(turned.appearance(0, 0.9).unwrap().rotation * Vec3::Y, [0.0, 0.0, 1.0]);
}

#[test]
fn a_value_applies_when_both_keyframes_set_it_and_otherwise_stays_as_it_was() {
    let unset = [0.0, -1.0, 0.0, 0.0];
    let keyframes = [
        changing(0.0, 0, unset),
        changing(0.25, 0, [0.0, 0.0, 20.0, 40.0]),
        changing(0.5, 0, [0.0, 50.0, 60.0, 0.0]),
        changing(0.75, 7, unset),
    ];
    let day = group(&[Object { window: [0.0, 0.7], ..Object::of(1) }], &keyframes);
    let states = [0.125, 0.375, 0.625, 0.875].map(|time| {
        day.appearance(0, time)
            .map(|own| (own.model, own.transparency, own.luminosity, own.diffuse))
            .unwrap()
    });
    assert_eq!(
        states,
        [
            (Id(1), 0.0, None, None),
            (Id(1), 0.25, Some(0.4), None),
            (Id(1), 0.5, Some(0.6), None),
            (Id(7), 0.5, Some(0.6), None)
        ]
    );
}

#[test]
fn weather_follows_the_eye_and_textures_scroll_by_the_real_second() {
    let mut records = Records::default();
    let wall = records.wall(1, 2, [0.0; 3], 0);
    let objects = [5, 0, 4, 13].map(|properties| Object {
        velocity: [0.25, -2.0],
        properties,
        ..Object::of(wall)
    });
    let layers = at(&sky(&records, &objects, &[]), 0.5, 86_400.25).layers;
    let found: Vec<_> = layers
        .iter()
        .map(|layer| (layer.part, layer.pass, layer.mesh.vertices[0].position.z + 1_000.0))
        .collect();
    assert_eq!(
        found,
        [
            (1, Pass::BeforeWorld, 0.0),
            (2, Pass::BeforeWorld, -120.0),
            (0, Pass::AfterWorld, -120.0),
            (3, Pass::AfterWorld, 0.0)
        ]
    );
    assert_eq!(layers[0].mesh.vertices[0].uv.to_array(), [0.0625, 1.5]);
}
