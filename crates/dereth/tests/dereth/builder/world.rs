//! A sunny and a rainy day with the game's own shapes, flags and light, and pictures of ours.

use duskwing_math::{Random, Vec2, Vec3, noise, smoothstep, vec2, vec3};

use super::{
    Corner, Emitter, Keyframe, Object, REGION, Records, bytes, emit, list, mesh, region, script,
    setup, wall,
};

pub(crate) const DOME: u32 = 0x0100_0001;
const STARS: u32 = 0x0100_0002;
const SUN: u32 = 0x0100_0003;
const CLOUDS: u32 = 0x0100_0004;
const OVERCAST: u32 = 0x0100_0005;
const RAIN: u32 = 0x0100_0006;
const GLOW: u32 = 0x0100_0007;
const GLOWS: u32 = 0x0200_0001;

/// The share of the day, the sun, the ambient light, the fog, and the dome's and the stars' percentages.
type Hour = (f32, ([f32; 3], u32), (f32, u32), ([f32; 2], u32), [f32; 2]);

const HOURS: [Hour; 7] = [
    (0.0, ([0.25, 90.0, 0.9], 0xdc_dcdc), (0.4, 0xc8_64ff), ([0.0, 400.0], 0x17_1728), [11.0, 0.0]),
    (
        0.16,
        ([0.4, 90.0, 0.9], 0xdc_dcdc),
        (0.45, 0xc8_b4ff),
        ([0.0, 400.0], 0x17_1728),
        [11.0, 0.0],
    ),
    (
        0.27,
        ([0.7, 90.0, 20.0], 0xfa_d797),
        (0.35, 0xe6_e6ff),
        ([150.0, 2400.0], 0xc3_c8dc),
        [90.0, 100.0],
    ),
    (
        0.61,
        ([0.8, 90.0, 90.0], 0xfa_d797),
        (0.35, 0xe6_e6ff),
        ([150.0, 2400.0], 0xc3_c8dc),
        [100.0, 100.0],
    ),
    (
        0.611,
        ([0.8, 270.0, 90.0], 0xfa_d797),
        (0.35, 0xe6_e6ff),
        ([150.0, 2400.0], 0xc3_c8dc),
        [100.0, 100.0],
    ),
    (
        0.9,
        ([0.5, 270.0, 10.0], 0xff_ff96),
        (0.4, 0xc8_b4ff),
        ([90.0, 800.0], 0x5a_3c3c),
        [50.0, 30.0],
    ),
    (
        0.96,
        ([0.35, 270.0, 0.9], 0xdc_dcdc),
        (0.4, 0xc8_64ff),
        ([0.0, 400.0], 0x17_1728),
        [11.0, 0.0],
    ),
];

/// Its pictures are so many texels a side.
pub(crate) fn world(side: u32) -> Records {
    let mut records = Records::default();
    let mut add = |id: u32,
                   flags,
                   values,
                   polygons: &[Vec<Corner>],
                   stipple,
                   paint: &mut dyn FnMut(Vec2) -> (Vec3, f32)| {
        let texel = |index: u32| {
            let (colour, alpha) =
                paint((vec2((index % side) as f32, (index / side) as f32) + 0.5) / side as f32);
            u32::from_be_bytes([
                (alpha * 255.0) as u8,
                colour.x as u8,
                colour.y as u8,
                colour.z as u8,
            ])
        };
        let surface = records.surface(
            id & 0xff,
            flags,
            values,
            side,
            &(0..side * side).map(texel).collect::<Vec<_>>(),
        );
        records.add(
            id,
            mesh(id, surface, polygons, (stipple, 0), if id == GLOW { 0x1100_0001 } else { 0 }),
        );
    };
    let (mut random, white) = (Random::new(1), Vec3::splat(255.0));
    let billows = |uv: Vec2| noise::fractal(1, (uv - 0.5).abs() * 9.0, 4);
    let disc = |uv: Vec2| {
        let glow = smoothstep(0.5, 0.05, (uv - 0.5).length());
        glow * glow
    };

    add(DOME, 2, [0.0, 1.0, 1.0], &room(1_050.0, -500.0, 1.0), 0, &mut |uv| {
        (vec3(50.0, 100.0, 200.0).lerp(vec3(195.0, 200.0, 220.0), smoothstep(0.1, 0.68, uv.y)), 1.0)
    });
    add(STARS, 0x102, [0.0, 0.0, 1.0], &room(1_000.0, -480.0, 4.0), 1, &mut |_| {
        (white * f32::from(random.unit() < 0.002), 1.0)
    });
    let sun = wall(300.0).into_iter().map(|([x, _, z], uv)| ([1_050.0, -x, z], uv)).collect();
    add(SUN, 0x1_0102, [0.0, 1.0, 1.0], &[sun], 0, &mut |uv| {
        (vec3(255.0, 240.0, 190.0) * disc(uv), 1.0)
    });
    add(CLOUDS, 0x102, [0.0, 0.0, 1.0], &tent(), 1, &mut |uv| {
        (white, smoothstep(0.0, 0.6, billows(uv)))
    });
    add(OVERCAST, 0x1_0114, [0.25, 0.0, 1.0], &tent(), 1, &mut |uv| {
        (vec3(251.0, 233.0, 196.0), 0.75 + 0.4 * billows(uv))
    });
    let rain: Vec<_> = room(113.0, 0.0, 1.0)[..4]
        .iter()
        .map(|side| {
            side.iter().map(|&([x, y, z], [u, v])| ([x, y, z * 7.0], [u * 4.0, v * 2.0])).collect()
        })
        .collect();
    add(RAIN, 0x1_0112, [0.5, 0.148, 1.0], &rain, 1, &mut |uv| {
        (white, smoothstep(0.3, 0.8, noise::fractal(2, uv * vec2(90.0, 14.0), 1)))
    });
    let glow = wall(137.0).into_iter().map(|([x, _, z], uv)| ([x, 0.0, z], uv)).collect();
    add(GLOW, 0x1_0102, [0.0, 1.0, 1.0], &[glow], 0, &mut |uv| {
        (vec3(60.0, 255.0, 160.0), disc(uv))
    });

    let swarm = Emitter {
        motion: 5,
        counts: [3, 2, 0],
        seconds: [0.0, 900.0, 5.0],
        vectors: [
            [0.0, 0.0, 1.0, 450.0, 700.0],
            [0.0; 5],
            [0.02, 0.03, 0.01, 0.5, 1.0],
            [200.0, 200.0, 50.0, 1.0, 1.0],
        ],
        scale: [4.0, 4.0, 0.5],
        translucency: [0.8, 1.0, 0.0],
        ..Emitter::SINGLE
    };
    records
        .add(0x1100_0001, bytes![0x1100_0001, list(&[bytes![GLOW, 2, [0.0_f32; 3]]])])
        .add(0x3200_0001, swarm.record(0x3200_0001, GLOW));
    records
        .add(
            0x3300_0001,
            script(0x3300_0001, &[(0.0, 13, emit(0x3200_0001, [0.0, 0.0, 250.0], 1))]),
        )
        .add(GLOWS, setup(GLOWS, 0x3300_0001));
    records.add(
        REGION,
        region(&[
            (b"Sunny", objects(false), keyframes(1.0)),
            (b"Rainy", objects(true), keyframes(0.4)),
        ]),
    );
    records
}

fn objects(is_rainy: bool) -> Vec<Object> {
    let sun = Object { window: [0.16, 0.94], angles: [-23.0, 203.0], ..Object::of(SUN) };
    let clouds = Object {
        velocity: [0.013, -0.013],
        properties: 2,
        ..Object::of(if is_rainy { OVERCAST } else { CLOUDS })
    };
    let rain = Object { velocity: [0.02, -1.7], properties: 5, ..Object::of(RAIN) };
    [Object::of(DOME), Object::of(STARS), sun, clouds, Object::of(GLOWS)]
        .into_iter()
        .chain(is_rainy.then_some(rain))
        .collect()
}

fn keyframes(sunshine: f32) -> Vec<Keyframe> {
    let keyframe =
        |(begin, ([brightness, heading, pitch], colour), ambient, fog, [lit, stars]): Hour| {
            let lit = lit * sunshine;
            let changes = vec![
                (0, 0, [270.0, -1.0, lit, lit]),
                (1, 0, [0.0, stars, 0.0, 0.0]),
                (3, 0, [0.0, 0.0, lit / 2.0, lit / 2.0]),
            ];
            Keyframe {
                begin,
                sun: ([brightness * sunshine, heading, pitch], colour),
                ambient,
                fog: Some(fog),
                changes,
            }
        };
    HOURS.map(keyframe).into()
}

/// A polygon and the same turned to the east, the south and the west.
fn all_round(north: &[Corner], turns_uv: bool) -> Vec<Vec<Corner>> {
    let turn = |polygon: &Vec<Corner>| {
        Some(
            polygon
                .iter()
                .map(|&([x, y, z], [u, v])| ([y, -x, z], if turns_uv { [v, -u] } else { [u, v] }))
                .collect(),
        )
    };
    std::iter::successors(Some(north.to_vec()), turn).take(4).collect()
}

/// Four walls from a floor up, and a lid that has the texture's top edge unless that repeats.
fn room(reach: f32, floor: f32, repeats: f32) -> Vec<Vec<Corner>> {
    let north: Vec<_> = wall(reach)
        .into_iter()
        .map(|([x, y, z], uv)| ([x, y, z.max(floor)], uv.map(|along| along * repeats)))
        .collect();
    let lid = wall(reach)
        .into_iter()
        .map(|([x, _, z], uv)| ([x, -z, reach], uv.map(|along| along * (repeats - 1.0))));
    all_round(&north, false).into_iter().chain([lid.collect()]).collect()
}

fn tent() -> Vec<Vec<Corner>> {
    let corner = |[x, y, z]: [f32; 3]| ([x, y, z], [x / 2_048.0, y / 2_048.0]);
    let (left, right) = ([-5_045.0, 5_045.0, 487.5], [5_045.0, 5_045.0, 487.5]);
    let skirt =
        [[-10_088.0, 10_088.0, -400.0], [10_088.0, 10_088.0, -400.0], right, left].map(corner);
    [all_round(&skirt, true), all_round(&[left, right, [0.0, 0.0, 780.0]].map(corner), true)]
        .concat()
}
