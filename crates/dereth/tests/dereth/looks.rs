//! Pixels, against values worked out from the rules.

use duskwing_dereth::{Choices, DaySky};
use duskwing_math::Vec3;
use duskwing_raster::blended::{Blend, Factor, Wrap};

use crate::builder::world::world;
use crate::builder::{Keyframe, Object, Records, WHITE, bytes, list, mesh, wall};
use crate::support::{assert_colour, assert_near, at, library, north, picture, sky, with_day};

const PLAIN: [f32; 3] = [0.0, 0.0, 1.0];
const BLUE: u32 = 0xff28_50a0;

/// A blue dome under the overcast, whose texel is at an alpha of 0.8.
fn overcast() -> (Records, [Object; 2]) {
    let mut records = Records::default();
    let walls =
        [records.wall(1, 2, PLAIN, BLUE), records.wall(2, 0x1_0114, [0.25, 0.0, 1.0], 0xccfb_e9c4)];
    (records, walls.map(|wall| Object { properties: 2, ..Object::of(wall) }))
}

fn over(top: [f32; 3], alpha: f32, under: [f32; 3]) -> [f32; 3] {
    Vec3::from(under).lerp(top.into(), alpha).into()
}

fn sunny() -> DaySky {
    DaySky::new(&mut library(&world(32)), Choices { group: Some(0), ..Choices::default() }).unwrap()
}

#[test]
fn the_overcast_blends_by_alpha_though_it_is_marked_additive() {
    let (records, objects) = overcast();
    let seen = |transparent| {
        let keyframe = Keyframe {
            changes: vec![(1, 0, [0.0, transparent, 0.0, 0.0])],
            ..Keyframe::plain(0.0)
        };
        north(at(&sky(&records, &objects, &[keyframe]), 0.5, 0.0))
    };
    for (transparent, opacity) in [(-1.0, 0.75), (40.0, 0.75 * 0.6), (100.0, 0.0)] {
        assert_colour(
            seen(transparent),
            over([251.0, 233.0, 196.0], 0.8 * opacity, [40.0, 80.0, 160.0]),
        );
    }
}

#[test]
fn only_an_override_fogs_the_sky_and_then_not_the_overcast() {
    // The corners of the walls are 1,732 m away, which is half way through this fog.
    let (records, objects) = overcast();
    let day = with_day(
        &records,
        &objects,
        &[Keyframe { fog: Some(([732.0, 2_732.0], 0x00_ff00)), ..Keyframe::plain(0.0) }],
    );
    let layer = |is_fogged, part: usize| {
        let mut stack = at(
            &DaySky::new(&mut library(&day), Choices { is_fogged, ..Choices::default() }).unwrap(),
            0.5,
            0.0,
        );
        stack.layers.retain(|layer| layer.part == part);
        north(stack)
    };
    assert_eq!(layer(false, 0), [40, 80, 160]);
    assert_colour(layer(true, 0), [20.0, 167.5, 80.0]);
    assert_eq!(layer(true, 1), layer(false, 1));
    assert_colour(layer(true, 1), over([251.0, 233.0, 196.0], 0.6, [0.0; 3]));
}

#[test]
fn the_flags_choose_the_blend_in_the_games_order() {
    use Factor::{Alpha, InverseAlpha, One, Zero};

    // Flags, the surface's translucency, the keyframe's, and what comes of them.
    let table = [
        (0x2, 0.0, 0.0, (One, Zero, 0, true)),
        (0x4, 0.0, 0.0, (One, InverseAlpha, 200, true)),
        (0x14, 0.0, 0.0, (Alpha, InverseAlpha, 0, true)),
        (0x102, 0.0, 0.0, (Alpha, InverseAlpha, 0, true)),
        (0x202, 0.0, 0.0, (InverseAlpha, Alpha, 0, true)),
        (0x1_0202, 0.0, 0.0, (InverseAlpha, One, 0, false)),
        (0x1_0002, 0.0, 9.0, (One, One, 0, false)),
        (0x1_0102, 0.0, 0.0, (Alpha, One, 0, false)),
        (0x1_0112, 0.5, 0.0, (Alpha, One, 0, false)),
        (0x1_0104, 0.0, 0.0, (Alpha, One, 200, false)),
        (0x1_0114, 0.0, 0.0, (Alpha, InverseAlpha, 0, false)),
        (0x2, 0.1, 0.0, (Alpha, InverseAlpha, 0, true)),
        (0x2, 0.0, 9.0, (Alpha, InverseAlpha, 0, true)),
        (0x1_0104, 0.0, 9.0, (Alpha, InverseAlpha, 0, false)),
    ];
    for (flags, translucency, transparent, (source, destination, least_alpha, takes_fog)) in table {
        let mut records = Records::default();
        let object = Object::of(records.wall(1, flags, [translucency, 0.0, 1.0], WHITE));
        let keyframe = Keyframe {
            changes: vec![(0, 0, [0.0, transparent, 0.0, 0.0])],
            ..Keyframe::plain(0.0)
        };
        let layer = at(&sky(&records, &[object], &[keyframe]), 0.5, 0.0).layers.remove(0);
        let expected = (Blend::new(source, destination), least_alpha, takes_fog);
        assert_eq!(
            (layer.mesh.blend, layer.mesh.least_alpha, layer.takes_fog),
            expected,
            "{flags:#x}"
        );
    }
}

#[test]
fn luminosity_is_emitted_and_the_greatest_brightness_scales_the_sunlight() {
    // Due south of a wall, the sun meets its corners' normals at a cosine of 0.577.
    let mut records = Records::default();
    let object = Object::of(records.wall(1, 2, [0.0, 0.05, 0.5], WHITE));
    let seen = |luminosity, max_bright| {
        let changes = vec![(0, 0, [0.0, -1.0, luminosity, max_bright])];
        north(at(
            &sky(
                &records,
                &[object],
                &[Keyframe {
                    sun: ([0.5, 180.0, 0.0], 0xff_0000),
                    ambient: (0.3, 0x00_ff00),
                    changes,
                    ..Keyframe::plain(0.0)
                }],
            ),
            0.5,
            0.0,
        ))
    };
    let expected = |emissive: f32, diffuse: f32| {
        [emissive + 0.5 * diffuse * 0.577, emissive + 0.3 + 0.2 * 0.5, emissive]
            .map(|light| light.min(1.0) * 255.0)
    };
    assert_colour(seen(0.0, 0.0), expected(0.05, 0.5));
    assert_colour(seen(70.0, 20.0), expected(0.7, 0.2));
}

#[test]
fn a_surface_of_one_colour_has_only_its_translucency_for_alpha() {
    let mut records = Records::default();
    let object = Object::of(records.wall(1, 2, PLAIN, 0));
    records.add(0x0800_0001, bytes![1, 0x00c8_6400, [0.5_f32, 0.0, 1.0]]);
    assert_colour(
        north(at(&sky(&records, &[object], &[Keyframe::plain(0.0)]), 0.5, 0.0)),
        [100.0, 50.0, 0.0],
    );
}

#[test]
fn each_batch_has_its_own_wrap_and_cull() {
    let drawn = |style, velocity, heading| {
        let mut records = Records::default();
        let surface = records.surface(1, 2, PLAIN, 2, &[WHITE, BLUE]);
        // It is turned to show its back by being mirrored.
        let corners = wall(9.0)
            .into_iter()
            .map(|([x, y, z], [_, v])| ([x * heading, y, z], [0.75, v]))
            .collect();
        records.add(0x0100_0001, mesh(0x0100_0001, surface, &[corners], style, 0));
        let stack = at(
            &sky(
                &records,
                &[Object { velocity, ..Object::of(0x0100_0001) }],
                &[Keyframe::plain(0.0)],
            ),
            0.5,
            0.0,
        );
        (stack.layers[0].mesh.image.wrap()[0], north(stack)[0])
    };
    assert_eq!(
        [drawn((0, 0), [0.0; 2], 1.0), drawn((1, 0), [0.0; 2], 1.0), drawn((0, 0), [1.0; 2], 1.0)],
        [(Wrap::Clamp, 40), (Wrap::Repeat, 40), (Wrap::Repeat, 40)]
    );
    assert_eq!([0, 1, 2].map(|sides| drawn((0, sides), [0.0; 2], -1.0).1), [0, 40, 255]);
}

#[test]
fn a_setups_parts_are_scaled_and_placed_once() {
    let mut records = Records::default();
    let (part, quarter_turn) =
        (records.wall(1, 2, PLAIN, WHITE), [0.5_f32.sqrt(), 0.0, 0.0, 0.5_f32.sqrt()]);
    let pose = bytes![0, [1.0_f32, 2.0, 3.0], quarter_turn, 0];
    records.add(
        0x0200_0001,
        bytes![0, 2, list(&[part]), [0.001_f32, 0.002, 0.003], 0, 0, list(&[pose]), [0; 20]],
    );
    let stack = at(&sky(&records, &[Object::of(0x0200_0001)], &[]), 0.5, 0.0);
    assert_near(stack.layers[0].mesh.vertices[0].position, [-1.0, 1.0, 0.0]);
}

#[test]
fn the_sun_has_no_black_square() {
    // At this time it is 30 degrees up in the east.
    let [with, without] = [true, false].map(|has_sun| {
        let mut stack = at(&sunny(), 0.343, 0.0);
        stack.layers.retain(|layer| layer.part == 0 || has_sun && layer.part == 2);
        picture(stack, 65, [90.0, 30.0])
    });
    assert!(
        with.as_flattened()
            .iter()
            .zip(without.as_flattened())
            .all(|(with, without)| with >= without)
    );
    assert_eq!((with[32 * 65 + 32], with[24 * 65 + 24]), ([255; 3], without[24 * 65 + 24]));
}

#[test]
fn stars_show_at_night_in_the_ambient_light_and_not_by_day() {
    let mut records = Records::default();
    let objects =
        [records.wall(1, 2, PLAIN, BLUE), records.wall(2, 0x102, PLAIN, WHITE)].map(Object::of);
    let keyframe = |begin, transparent| Keyframe {
        sun: ([0.25, 0.0, 0.9], WHITE),
        ambient: (0.4, 0xc8_64ff),
        changes: vec![(1, 0, [0.0, transparent, 0.0, 0.0])],
        ..Keyframe::plain(begin)
    };
    let sky = sky(&records, &objects, &[keyframe(0.0, 0.0), keyframe(0.5, 100.0)]);
    assert_colour(north(at(&sky, 0.0, 0.0)), [90.0, 45.0, 115.0]);
    assert_colour(north(at(&sky, 0.5, 0.0)), [14.0, 14.0, 72.0]);
}

#[test]
fn at_a_heading_of_45_degrees_no_wall_is_flat_and_the_farthest_cloud_is_drawn() {
    let only = |part| {
        let mut stack = at(&sunny(), 0.61, 0.0);
        stack.layers.retain(|layer| layer.part == part);
        picture(stack, 64, [45.0, 0.0])
    };
    // Two corners of the dome are exactly beside the eye. Its walls run from 50 to 195 in red.
    let dome = only(0);
    for (row, column) in
        [4, 16, 24, 40].into_iter().flat_map(|row| [(row, 2), (row, 20), (row, 43), (row, 61)])
    {
        let (aside, up) = ((column as f32 - 31.5).abs() / 32.0, (31.5 - row as f32) / 32.0);
        let v = (1_050.0 - up * 1_050.0 * 2.0_f32.sqrt() / (1.0 + aside)) / 1_550.0;
        let expected = 50.0 + 145.0 * duskwing_math::smoothstep(0.1, 0.68, v);
        assert!(
            (f32::from(dome[row * 64 + column][0]) - expected).abs() < 3.0,
            "at {column}, {row}"
        );
    }
    assert!(only(3)[32 * 64..33 * 64].iter().any(|&pixel| pixel != [0; 3]));
}
