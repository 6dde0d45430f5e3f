//! Emitters and scripts.

use duskwing_dereth::{Choices, DaySky};
use duskwing_math::{Vec3, vec3};
use duskwing_raster::blended::{Blend, Mesh};

use crate::builder::{
    Corner, Emitter, Keyframe, Object, Records, WHITE, bytes, emit, list, mesh, script, setup, wall,
};
use crate::support::{assert_near, at, library, sky, with_day};

const SETUP: u32 = 0x0200_0001;
const SCRIPT: u32 = 0x3300_0001;
const EMITTER: u32 = 0x3200_0001;
const SPRITE: u32 = 0x0100_0001;

type Hooks<'a> = &'a [(f64, u32, Vec<u8>)];

fn start() -> (f64, u32, Vec<u8>) {
    (0.0, 13, emit(EMITTER, [0.0; 3], 1))
}

fn records(emitter: Emitter, hooks: Hooks) -> Records {
    let mut records = Records::default();
    records.wall(1, 0x1_0102, [0.0, 1.0, 1.0], WHITE);
    records.add(SPRITE, mesh(SPRITE, 0x0800_0001, &[flat([2.0, 3.0])], (0, 0), 0));
    records
        .add(EMITTER, emitter.record(EMITTER, SPRITE))
        .add(SCRIPT, script(SCRIPT, hooks))
        .add(SETUP, setup(SETUP, SCRIPT));
    records
}

fn flat([width, height]: [f32; 2]) -> Vec<Corner> {
    wall(0.5).into_iter().map(|([x, _, z], uv)| ([x * width, 0.0, z * height], uv)).collect()
}

/// On a model that is turned to face east.
fn playing(records: &Records) -> DaySky {
    sky(
        records,
        &[Object::of(SETUP)],
        &[Keyframe { changes: vec![(0, 0, [90.0, -1.0, 0.0, 0.0])], ..Keyframe::plain(0.0) }],
    )
}

fn sprites(sky: &DaySky, seconds: f64) -> Vec<Mesh> {
    at(sky, 0.0, seconds).layers.into_iter().map(|layer| layer.mesh).collect()
}

fn middle(mesh: &Mesh) -> Vec3 {
    mesh.vertices.iter().map(|vertex| vertex.position).sum::<Vec3>() / 4.0
}

fn counts<const N: usize>(emitter: Emitter, hooks: Hooks, seconds: [f64; N]) -> [usize; N] {
    let sky = playing(&records(emitter, hooks));
    seconds.map(|seconds| sprites(&sky, seconds).len())
}

#[test]
fn every_motion_follows_its_formula_and_turns_the_right_vectors_with_its_model() {
    // Turned to the east, A of (0, 1, 0) is (1, 0, 0), and B of (0, 0.5, 0) is (0.5, 0, 0).
    let vectors = [
        [0.0; 5],
        [0.0, 1.0, 0.0, 1.0, 1.0],
        [0.0, 0.25, 0.0, 2.0, 2.0],
        [3.0, 5.0, 7.0, 1.0, 1.0],
    ];
    let after_two_seconds = |motion, vectors| {
        sprites(&playing(&records(Emitter { motion, vectors, ..Emitter::SINGLE }, &[start()])), 2.0)
            .remove(0)
    };
    let (carried, own) = ([3.0, 0.0, 0.0], [0.0, 3.0, 0.0]);
    let places = [
        (1, [0.0; 3]),
        (2, [2.0, 0.0, 0.0]),
        (12, [0.0, 2.0, 0.0]),
        (3, [2.0, 1.0, 0.0]),
        (4, [2.0, 1.0, 0.0]),
        (8, carried),
        (9, carried),
        (10, own),
        (11, own),
        (5, [5.0, 4.207, 7.0]),
    ];
    for (motion, place) in places {
        let sprite = after_two_seconds(motion, vectors);
        assert_near(middle(&sprite), place);
        let is_upright = (sprite.vertices[0].position - sprite.vertices[1].position)
            .abs_diff_eq(Vec3::Z * 3.0, 1e-4);
        assert_eq!(is_upright, ![4, 9, 11].contains(&motion), "motion {motion}");
    }

    // With C along x alone, an explosion can go only east or west.
    let burst = middle(&after_two_seconds(
        6,
        [[0.0; 5], [4.0, 9.0, 1.0, 1.0, 1.0], vectors[2], [1.0, 0.0, 0.0, 1.0, 1.0]],
    ));
    assert_near(burst.abs(), [8.0, 2.0, 2.0]);
    let implosion = middle(&after_two_seconds(
        7,
        [
            [0.0, 0.0, 1.0, 10.0, 10.0],
            [0.5, 0.0, 0.0, 1.0, 1.0],
            [0.0; 5],
            [2.0, 2.0, 2.0, 1.0, 1.0],
        ],
    ));
    assert_near(vec3(implosion.truncate().length(), 0.0, implosion.z), [20.0 * 1.5403, 0.0, 0.0]);
}

#[test]
fn particles_come_at_their_rate_as_far_as_there_is_room_and_until_the_emitter_ends() {
    let with = |counts, seconds| Emitter { birthrate: 2.0, counts, seconds, ..Emitter::SINGLE };
    let times = [0.0, 2.5, 4.5, 9.5, 10.5, 14.5, 7_000.5];
    assert_eq!(counts(with([9, 2, 0], [0.0, 5.0, 0.0]), &[start()], times), [2, 3, 4, 2, 3, 3, 3]);
    assert_eq!(
        counts(with([3, 0, 0], [0.0, 9.0, 0.0]), &[start()], times)[..6],
        [0, 1, 2, 3, 3, 3]
    );
    assert_eq!(counts(with([9, 1, 3], [0.0, 9.0, 0.0]), &[start()], times), [1, 2, 3, 2, 2, 0, 0]);
    assert_eq!(counts(with([9, 1, 0], [3.0, 9.0, 0.0]), &[start()], times), [1, 2, 2, 1, 1, 0, 0]);
    assert_eq!(
        counts(Emitter { kind: 2, ..with([9, 2, 0], [0.0, 5.0, 0.0]) }, &[start()], times),
        [2, 2, 2, 0, 0, 0, 0]
    );
}

#[test]
fn hooks_stop_destroy_replace_and_give_way() {
    let (steady, times) = (
        Emitter { counts: [9, 1, 0], seconds: [0.0, 4.0, 0.0], ..Emitter::SINGLE },
        [2.25, 2.75, 5.25, 9.0],
    );
    let then = |kind, rest| counts(steady, &[start(), (2.5, kind, rest)], times);
    assert_eq!(then(15, bytes![1]), [3, 3, 1, 0]);
    assert_eq!(then(14, bytes![1]), [3, 0, 0, 0]);
    assert_eq!(then(13, emit(EMITTER, [0.0; 3], 1)), [3, 1, 3, 4]);
    assert_eq!(then(26, emit(EMITTER, [0.0; 3], 1)), [3, 3, 4, 4]);
}

#[test]
fn a_script_that_calls_itself_plays_all_day() {
    let flash = Emitter { counts: [1, 1, 1], seconds: [0.0, 1.0, 0.0], ..Emitter::SINGLE };
    let again = |after, pause: f32| (after, 19, bytes![SCRIPT, pause]);
    let sky = playing(&records(flash, &[start(), again(5.0, 30.0)]));
    // A flash of a second every 5 to 35 seconds.
    let lit = (0..7_600).filter(|&second| !sprites(&sky, second.into()).is_empty()).count();
    assert!((340..420).contains(&lit), "{lit}");
    assert_eq!(counts(flash, &[start(), again(0.0, 0.0), again(0.0, 0.0)], [0.0, 7_000.0]), [1, 1]);
}

#[test]
fn a_sprite_has_its_meshs_size_and_a_point_sprite_is_smaller_and_faces_the_eye() {
    let sides = |size, mode: u32| {
        let growing = Emitter {
            seconds: [0.0, 4.0, 0.0],
            scale: [1.0, 5.0, 0.0],
            translucency: [0.2, 1.0, 0.0],
            ..Emitter::SINGLE
        };
        let mut records = records(growing, &[(0.0, 13, emit(EMITTER, [-50.0, 0.0, 0.0], 0))]);
        records.add(SPRITE, mesh(SPRITE, 0x0800_0001, &[flat(size)], (0, 0), 0x1100_0001));
        records.add(0x1100_0001, bytes![0, list(&[bytes![SPRITE, mode, [0; 3]]])]);
        let sprite = sprites(&playing(&records), 1.0).remove(0);
        assert_eq!((sprite.blend, (sprite.vertices[0].tint.w * 100.0).round()), (Blend::ADD, 60.0));
        assert_near(middle(&sprite), [0.0, 50.0, 0.0]);
        sprite.vertices[2].position - sprite.vertices[0].position
    };
    assert_near(sides([2.0, 3.0], 1), [0.0, -4.0, -6.0]);
    assert_near(sides([2.0, 0.0], 1), [0.0, -4.0, -2.0]);
    assert_near(sides([2.0, 3.0], 2), [3.6, 0.0, -5.4]);
    assert_near(sides([2.0, 3.0], 5), [4.0, 0.0, -6.0]);
}

#[test]
fn particles_are_sorted_across_their_textures_and_depend_on_the_seed_alone() {
    let cloud = Emitter {
        counts: [20, 20, 0],
        vectors: [[0.0, 0.0, 1.0, 100.0, 900.0], [0.0; 5], [0.0; 5], [0.0; 5]],
        ..Emitter::SINGLE
    };
    let mut records = records(cloud, &[start(), (0.0, 13, emit(EMITTER + 1, [0.0; 3], 2))]);
    let other = records.surface(2, 0x102, [0.0; 3], 1, &[WHITE]);
    records
        .add(SPRITE + 1, mesh(SPRITE + 1, other, &[flat([1.0; 2])], (0, 0), 0))
        .add(EMITTER + 1, cloud.record(EMITTER + 1, SPRITE + 1));
    let day = with_day(&records, &[Object::of(SETUP)], &[]);
    let seeded = |seed| {
        sprites(
            &DaySky::new(&mut library(&day), Choices { seed, ..Choices::default() }).unwrap(),
            50.0,
        )
    };

    let all = seeded(1);
    assert!(all.len() == 40 && all.is_sorted_by_key(|sprite| -middle(sprite).length()));
    assert!(all.chunk_by(|a, b| a.blend == b.blend).count() > 8);
    assert_eq!([1, 2].map(|seed| seeded(seed)[0].vertices == all[0].vertices), [true, false]);
}
