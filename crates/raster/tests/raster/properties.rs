//! Seeded scenes of intersecting solids, cut-outs, decals and backdrops.

use std::array;

use duskwing_math::{Random, vec2};
use duskwing_raster::{
    Camera, Depth, DrawList, Material, MaterialId, Materials, Renderer, Scene, Texture,
    VectorLevel, Vertex,
};

use crate::reference;
use crate::support::{behind_pixel, camera};

fn materials(random: &mut Random) -> (Materials, Vec<MaterialId>) {
    let mut materials =
        Materials::with_haze(&array::from_fn(|_| array::from_fn(|_| random.bits() as u8)));
    let textures = [1, 4].map(|levels| {
        materials.add_texture(Texture::from_fn(levels, |_, _, _| random.between(-4.0, 4.0)))
    });
    let ids = (0..24).map(|_| {
        let ramp: Vec<u8> = (0..=random.below(32)).map(|_| random.bits() as u8).collect();
        materials.add(&Material {
            sheltered: false,
            ramp: &ramp,
            texture: textures.get(random.below(3)).copied(),
            fray: (random.unit() < 0.45).then(|| random.between(0.0, 0.6)),
            dither: array::from_fn(|_| random.between(0.0, 6.0)),
            depth: match random.below(16) {
                0..9 => Depth::Solid,
                9..11 => Depth::Coat,
                11..13 => Depth::Decal,
                13..15 => Depth::Backdrop,
                _ => Depth::Overlay,
            },
            two_sided: random.unit() < 0.7,
        })
    });
    let ids = ids.collect();
    (materials, ids)
}

/// Triangles up to `reach` pixels across, in and around the frame, at distances that make them cross.
fn soup(
    random: &mut Random,
    camera: &Camera,
    ids: &[MaterialId],
    count: usize,
    reach: f32,
) -> DrawList {
    let frame = vec2(camera.size().width() as f32, camera.size().height() as f32);
    let mut list = DrawList::default();
    let mut material = ids[0];
    for _ in 0..count {
        if random.unit() < 0.3 {
            material = ids[random.below(ids.len())];
        }
        let centre = frame * vec2(random.between(-0.1, 1.1), random.between(-0.1, 1.1));
        let (reach, texels) = (reach * random.unit(), 3_000.0 * random.unit() * random.unit());
        // Corners on pixel centres put the fill rule to work.
        let on_centres = random.unit() < 0.3;
        // Half are flat enough to be interpolated without perspective, if they are small.
        let (distance, lean) = (random.between(4.0, 6.0), [0.05, 3.0][random.below(2)]);
        let corners: [Vertex; 3] = array::from_fn(|_| {
            let pixel = centre + vec2(random.between(-reach, reach), random.between(-reach, reach));
            let pixel = if on_centres { pixel.floor() + 0.5 } else { pixel };
            Vertex {
                position: behind_pixel(camera, pixel, distance + random.between(-lean, lean)),
                uv: vec2(random.between(-texels, texels), random.between(-texels, texels)),
                shade: random.between(-6.0, 38.0),
                haze: random.between(-0.5, 15.5),
                coverage: random.between(-2.5, 3.5),
                grain: random.between(-3.0, 3.0),
            }
        });
        list.triangle(material, corners);
        // The very same triangle again is an exact tie.
        if random.unit() < 0.1 {
            list.triangle(ids[random.below(ids.len())], corners);
        }
    }
    list
}

fn assert_matches_reference(scene: &Scene, renderers: &mut [(VectorLevel, Renderer)], case: &str) {
    let expected = reference::draw(scene);
    for (level, renderer) in renderers {
        let mut pixels = vec![0; expected.len()];
        renderer.draw_indexed(scene, &mut pixels);
        let wrong = pixels.iter().zip(&expected).position(|(found, expected)| found != expected);
        assert_eq!(wrong, None, "{case} with {level}: the first wrong pixel");
    }
}

fn renderers() -> Vec<(VectorLevel, Renderer)> {
    VectorLevel::available().into_iter().map(|level| (level, Renderer::new(level))).collect()
}

#[test]
fn every_vector_level_matches_the_reference() {
    let mut random = Random::new(1);
    let (materials, ids) = materials(&mut random);
    let mut renderers = renderers();
    for seed in 0..40 {
        let mut random = Random::new(seed);
        let camera = camera(1 + random.below(330) as u32, 1 + random.below(75) as u32);
        let lists = [3.0, 20.0, 400.0, 12.0].map(|reach| {
            let count = random.below(if reach > 100.0 { 8 } else { 90 });
            soup(&mut random, &camera, &ids, count, reach)
        });
        let scene = Scene { camera, materials: &materials, lists: &lists, background: seed as u8 };
        assert_matches_reference(&scene, &mut renderers, &format!("seed {seed}"));
    }
}

#[test]
fn a_tile_holds_any_number_of_triangles() {
    let mut random = Random::new(2);
    let (materials, ids) = materials(&mut random);
    let camera = camera(61, 30);
    // Decals hide nothing, so every one of them leaves fragments.
    let decals: Vec<_> =
        ids.iter().copied().filter(|&id| materials.get(id, 0).depth == Depth::Decal).collect();
    for (count, reach) in [(9_000, 4.0), (1_500, 90.0)] {
        let lists = [
            soup(&mut random, &camera, &decals, count, reach),
            soup(&mut random, &camera, &ids, count, reach / 4.0),
        ];
        let scene = Scene { camera, materials: &materials, lists: &lists, background: 0 };
        assert_matches_reference(&scene, &mut renderers(), &format!("{count} triangles"));
    }
}

#[test]
fn threads_and_the_kind_of_pixel_change_nothing() {
    let mut random = Random::new(3);
    let (materials, ids) = materials(&mut random);
    let camera = camera(515, 259);
    let lists: [DrawList; 5] = array::from_fn(|_| soup(&mut random, &camera, &ids, 400, 60.0));
    let scene = Scene { camera, materials: &materials, lists: &lists, background: 7 };
    let palette = array::from_fn(|entry| [entry as u8, 1, 2]);

    let mut entries = vec![0; camera.size().area()];
    Renderer::default().draw_indexed(&scene, &mut entries);
    let expected: Vec<u32> = entries.iter().map(|&entry| u32::from(entry) << 16 | 0x0102).collect();
    for threads in [1, 2, 3, 16] {
        let mut colours = vec![0; entries.len()];
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| Renderer::default().draw_rgb(&scene, &palette, &mut colours));
        assert!(colours == expected, "{threads} threads");
    }
}

#[test]
fn wild_numbers_do_not_panic_and_draw_alike_at_every_level() {
    const WILD: [f32; 9] =
        [f32::NAN, f32::INFINITY, -1.0e30, 1.0e30, 1.0e9, 0.0, 1.0e-30, -3.0, 5.0];

    let mut random = Random::new(4);
    let (materials, ids) = materials(&mut random);
    let mut list = DrawList::default();
    for _ in 0..3_000 {
        let corners = array::from_fn(|_| {
            let position = array::from_fn(|_| WILD[random.below(WILD.len())] * random.unit());
            Vertex::new(position.into(), random.between(0.0, 31.0))
        });
        list.triangle(ids[random.below(ids.len())], corners);
    }
    list.triangles(ids[0], [Vertex::default()], &[[0, 500, u16::MAX]]);

    let scene =
        Scene { camera: camera(70, 50), materials: &materials, lists: &[list], background: 0 };
    let pictures: Vec<Vec<u8>> = (renderers().iter_mut())
        .map(|(_, renderer)| {
            let mut pixels = vec![0; 70 * 50];
            renderer.draw_indexed(&scene, &mut pixels);
            pixels
        })
        .collect();
    assert!(pictures.iter().all(|picture| *picture == pictures[0]));
}
