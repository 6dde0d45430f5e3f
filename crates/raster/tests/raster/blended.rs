//! The true-colour path against geometry, and against its rule worked out in floating point.

use std::sync::Arc;

use duskwing_math::{Angle, Attitude, Random, Vec2, Vec3, Vec4, vec2, vec3};
use duskwing_raster::blended::{
    Blend, DepthUse, Factor, Grade, Image, Mesh, Surround, Vertex, Wrap,
};
use duskwing_raster::{Camera, DrawList, Material, Materials, Renderer, Scene, Size, VectorLevel};

const QUAD: [[u32; 3]; 2] = [[0, 2, 3], [0, 3, 1]];

fn camera(width: u32, height: u32) -> Camera {
    Camera::new(Size::new(width, height).unwrap(), Angle::from_degrees(90.0))
}

fn turned(camera: Camera, degrees: [f64; 3]) -> Camera {
    let [heading, pitch, roll] = degrees.map(Angle::from_degrees);
    camera.placed(Vec3::ZERO, Attitude { heading, pitch, roll }.rotation().as_quat())
}

fn rgb(pixel: u32) -> [u8; 3] {
    let [_, colour @ ..] = pixel.to_be_bytes();
    colour
}

fn draw(camera: &Camera, meshes: &[Mesh]) -> Vec<[u8; 3]> {
    let mut pixels = vec![0; camera.size().area()];
    Renderer::default().draw_blended(camera, meshes, &mut pixels);
    pixels.into_iter().map(rgb).collect()
}

/// Fills the view of an unturned square camera, with the texture from `first` to `last`.
fn wall(distance: f32, image: Image, [first, last]: [Vec2; 2]) -> Mesh {
    let corner = |(x, y): (f32, f32)| {
        Vertex::new(
            vec3(2.0 * x - 1.0, 1.0, 1.0 - 2.0 * y) * distance,
            first + (last - first) * vec2(x, y),
        )
    };
    Mesh::new(
        [(0.0, 0.0), (1.0, 0.0), (0.0, 1.0), (1.0, 1.0)].map(corner).into(),
        QUAD.into(),
        Arc::new(image),
    )
}

fn plain(distance: f32, colour: [u8; 4]) -> Mesh {
    wall(distance, Image::solid(colour), [Vec2::ZERO; 2])
}

fn noise(width: u32, height: u32, wrap: [Wrap; 2]) -> Image {
    let (size, mut random) = (Size::new(width, height).unwrap(), Random::new(5));
    let texels: Vec<_> = (0..size.area()).map(|_| (random.bits() as u32).to_le_bytes()).collect();
    Image::new(size, &texels, wrap)
}

fn bilinear(image: &Image, level: usize, uv: Vec2) -> Vec4 {
    let ([width, height], [across, down]) = (image.sides(level), image.wrap());
    let place = uv * vec2(width as f32, height as f32) - 0.5;
    let (corner, share) = (place.floor(), place - place.floor());
    let texel = |x: isize, y: isize| {
        let row = image.row(level, down.resolve(corner.y as isize + y, height));
        Vec4::from(row[across.resolve(corner.x as isize + x, width)].map(f32::from))
    };
    texel(0, 0).lerp(texel(1, 0), share.x).lerp(texel(0, 1).lerp(texel(1, 1), share.x), share.y)
}

#[track_caller]
fn assert_close(found: [u8; 3], expected: Vec3, tolerance: f32) {
    assert!(
        Vec3::from(found.map(f32::from)).abs_diff_eq(expected, tolerance),
        "{found:?} is not {expected}"
    );
}

/// A closed surface around the eye with its fronts inward, and its corners moved by up to `jitter`.
fn shell(jitter: f32, colour: [u8; 4]) -> Mesh {
    const RINGS: u32 = 9;
    const AROUND: u32 = 8;
    let mut random = Random::new(9);
    let ring = (0..RINGS * AROUND).map(|index| {
        let (ring, azimuth) =
            (index / AROUND, Angle::from_degrees(f64::from(index % AROUND) * 45.0));
        let height = 1.0 - 2.0 * ring as f32 / (RINGS - 1) as f32;
        let is_pole = height.abs() == 1.0;
        let level =
            if is_pole { Vec2::ZERO } else { vec2(azimuth.sin() as f32, azimuth.cos() as f32) };
        let stretch = if is_pole { 1.0 } else { 1.0 + jitter * random.unit() };
        Vertex::new(level.extend(height) * stretch * 1e4, Vec2::ZERO)
    });
    let triangles = (0..(RINGS - 1) * AROUND).flat_map(|first| {
        let next = first / AROUND * AROUND + (first + 1) % AROUND;
        [[first, first + AROUND, next + AROUND], [first, next + AROUND, next]]
    });
    Mesh {
        blend: Blend::ADD,
        ..Mesh::new(ring.collect(), triangles.collect(), Arc::new(Image::solid(colour)))
    }
}

#[test]
fn from_inside_a_closed_mesh_every_pixel_is_drawn_once() {
    // The round angles put corners level with the eye, on pixel centres and on the plane of the frame.
    let looks =
        [[0.0; 3], [45.0, 0.0, 0.0], [0.0, 90.0, 0.0], [90.0, -45.0, 90.0], [13.0, 27.0, 71.0]];
    for (look, jitter) in looks.into_iter().flat_map(|look| [(look, 0.0), (look, 30.0)]) {
        for [width, height] in [[65, 65], [200, 120], [1, 1]] {
            let pixels =
                draw(&turned(camera(width, height), look), &[shell(jitter, [7, 7, 7, 255])]);
            assert!(
                pixels.iter().all(|&pixel| pixel == [7; 3]),
                "looking {look:?} at {width}x{height}"
            );
        }
    }
}

#[test]
fn a_back_is_drawn_only_if_it_is_asked_for() {
    let back = Mesh { triangles: QUAD.map(|[a, b, c]| [a, c, b]).into(), ..plain(1.0, [9; 4]) };
    let both = Mesh { two_sided: true, ..back.clone() };
    assert_eq!([back, both].map(|mesh| draw(&camera(1, 1), &[mesh])[0]), [[0; 3], [9; 3]]);
}

#[test]
fn every_pair_of_factors_mixes_as_its_formula_says() {
    use Factor::{Alpha, InverseAlpha, One, OtherColour, Zero};

    let (new, old, alpha) = (vec3(250.0, 100.0, 10.0), vec3(200.0, 30.0, 128.0), 77.0 / 255.0);
    let value = |factor, other: Vec3| match factor {
        Zero => Vec3::ZERO,
        One => Vec3::ONE,
        Alpha => Vec3::splat(alpha),
        InverseAlpha => Vec3::splat(1.0 - alpha),
        OtherColour => other / 255.0,
    };
    for source in [Zero, One, Alpha, InverseAlpha, OtherColour] {
        for destination in [Zero, One, Alpha, InverseAlpha, OtherColour] {
            let over =
                Mesh { blend: Blend::new(source, destination), ..plain(1.0, [250, 100, 10, 77]) };
            let expected =
                (new * value(source, old) + old * value(destination, new)).min(Vec3::splat(255.0));
            assert_close(
                draw(&camera(5, 5), &[plain(1.0, [200, 30, 128, 255]), over])[7],
                expected,
                1.0,
            );
        }
    }
}

#[test]
fn each_layer_is_clamped_before_the_next() {
    let sun = Mesh { blend: Blend::ADD, ..plain(1.0, [200, 200, 200, 255]) };
    let cloud = Mesh { blend: Blend::ALPHA, ..plain(1.0, [0, 0, 0, 128]) };
    assert_eq!(draw(&camera(1, 1), &[sun.clone(), sun, cloud]), [[127; 3]]);
}

#[test]
fn a_texture_is_filtered_from_its_nearest_level_however_it_wraps() {
    use Wrap::{Clamp, Repeat};

    // Texels to a pixel, and the level that they call for.
    let scales =
        [(0.05, 0), (0.6, 0), (1.0, 0), (1.35, 0), (1.5, 1), (2.7, 1), (9.0, 3), (900.0, 5)];
    for wrap in [[Repeat, Repeat], [Clamp, Repeat], [Clamp, Clamp]] {
        for (scale, level) in scales {
            let (image, first) = (noise(37, 20, wrap), vec2(-0.3, 0.4));
            let span = 64.0 * scale / vec2(37.0, -20.0);
            let pixels = draw(&camera(64, 64), &[wall(3.0, image.clone(), [first, first + span])]);
            for (index, pixel) in pixels.into_iter().enumerate() {
                let uv =
                    first + span * (vec2((index % 64) as f32, (index / 64) as f32) + 0.5) / 64.0;
                assert_close(pixel, bilinear(&image, level, uv).truncate(), 2.6);
            }
        }
    }
}

#[test]
fn a_level_is_the_mean_of_the_one_before() {
    let image = Image::new(
        Size::new(2, 1).unwrap(),
        &[[0, 10, 255, 0], [100, 11, 255, 255]],
        [Wrap::Clamp; 2],
    );
    assert_eq!((image.levels(), image.row(1, 0)), (2, &[[50, 11, 255, 128]][..]));
}

#[test]
fn a_ceiling_that_passes_behind_the_eye_keeps_its_perspective() {
    let ramps: Vec<_> =
        (0..256 * 256).map(|index| [index as u8, (index / 256) as u8, 0, 255]).collect();
    let image = Image::new(Size::new(256, 256).unwrap(), &ramps, [Wrap::Clamp; 2]);
    let corner = |uv: Vec2| Vertex::new((uv * 20.0 - 10.0).extend(1.0), uv);
    let corners = [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::ONE].map(corner);
    let camera = turned(camera(320, 200), [45.0, 20.0, 10.0]);
    let pixels = draw(
        &camera,
        &[Mesh { two_sided: true, ..Mesh::new(corners.into(), QUAD.into(), Arc::new(image)) }],
    );

    for (index, pixel) in pixels.into_iter().enumerate() {
        let ray = camera.axes()
            * vec3(
                (index % 320) as f32 - 159.5,
                camera.focal_length(),
                99.5 - (index / 320) as f32,
            );
        let place = ray.truncate() / ray.z;
        if ray.z < 0.0 || place.abs().max_element() > 10.01 {
            assert_eq!(pixel, [0; 3]);
        } else if place.abs().max_element() < 9.5 {
            let levels_to_a_pixel = 12.8 * (1.0 + place.length_squared()) / camera.focal_length();
            assert_close(
                pixel,
                ((place + 10.0) * 12.8 - 0.5).extend(0.0),
                1.0 + levels_to_a_pixel / 4.0,
            );
        }
    }
}

#[test]
fn tint_and_fog_are_interpolated_with_perspective() {
    // The right side is three times as far, so the middle of the frame is a quarter of the way to it.
    let mut mesh = Mesh { fog_colour: [0, 0, 200], ..plain(1.0, [200, 100, 0, 255]) };
    for vertex in mesh.vertices.iter_mut().filter(|vertex| vertex.position.x > 0.0) {
        *vertex = Vertex {
            position: vertex.position * 3.0,
            tint: Vec4::new(0.0, 1.0, 1.0, 1.0),
            fog: 1.0,
            ..*vertex
        };
    }
    assert_close(draw(&camera(9, 9), &[mesh])[40], vec3(200.0 * 0.75 * 0.75, 75.0, 50.0), 1.0);
}

#[test]
fn alpha_and_depth_discard_pixels_and_a_discarded_one_hides_nothing() {
    let (tests, writes) =
        (DepthUse { tests: true, writes: false }, DepthUse { tests: true, writes: true });
    let seen = |first: Mesh, distance, depth| {
        draw(&camera(3, 3), &[first, Mesh { depth, ..plain(distance, [2; 4]) }])[4][0]
    };
    let near = |depth, least_alpha| Mesh { depth, least_alpha, ..plain(5.0, [1, 1, 1, 191]) };
    assert_eq!([4.0, 5.0, 1e9].map(|distance| seen(near(writes, 191), distance, tests)), [2, 2, 1]);
    assert_eq!(seen(near(writes, 0), 9.0, DepthUse::default()), 2);
    assert_eq!(seen(near(tests, 0), 9.0, tests), 2);
    assert_eq!(seen(near(writes, 192), 9.0, tests), 2);
}

/// Large and small triangles in every state, some of them absurd.
fn jumble() -> Vec<Mesh> {
    let mut random = Random::new(3);
    let blends = [Blend::REPLACE, Blend::ALPHA, Blend::ADD, Blend::MODULATE_TWICE];
    let mesh = |number: usize| {
        let vertex = |index: usize| {
            let [x, y, z, across, down, share] = [(); 6].map(|()| random.between(-1.0, 1.0));
            let odd =
                [0.0, 1e-30, 1e30, f32::NAN, f32::INFINITY].get(index).copied().unwrap_or(1.0);
            let tint =
                if number.is_multiple_of(3) { Vec4::splat(share + 0.5) } else { Vec4::splat(0.8) };
            let (size, repeats) =
                if number.is_multiple_of(2) { (odd, 1.0) } else { (1.0, odd * 9.0) };
            Vertex { tint, ..Vertex::new(vec3(x, y, z) * size, vec2(across, down) * repeats) }
        };
        let vertices = (0..30).map(vertex).collect();
        let triangles = (0..40).map(|_| [(); 3].map(|()| random.bits() as u32 % 31)).collect();
        Mesh {
            blend: blends[number % 4],
            least_alpha: 20 * number as u8,
            depth: DepthUse { tests: !number.is_multiple_of(3), writes: number.is_multiple_of(5) },
            ..Mesh::new(vertices, triangles, Arc::new(noise(50, 64, [Wrap::Repeat, Wrap::Clamp])))
        }
    };
    (0..8).map(mesh).collect()
}

#[test]
fn every_vector_level_and_thread_count_draws_the_same() {
    let (camera, meshes) = (camera(203, 131), jumble());
    let expected = draw(&camera, &meshes);
    assert!(expected.iter().filter(|&&pixel| pixel != [0; 3]).count() > 10_000);
    for (level, threads) in VectorLevel::available().into_iter().zip([1, 2, 3, 8]) {
        let mut pixels = vec![0; expected.len()];
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| Renderer::new(level).draw_blended(&camera, &meshes, &mut pixels));
        assert!(pixels.into_iter().map(rgb).eq(expected.iter().copied()), "{level} differs");
    }
}

#[test]
fn a_scene_hides_what_is_behind_it_and_its_shelter_keeps_off_what_is_in_front() {
    let mut materials = Materials::default();
    let mut list = DrawList::default();
    for (left, sheltered) in [(0.0, false), (40.0, true)] {
        let material =
            materials.add(&Material { sheltered, two_sided: true, ..Material::flat(&[1]) });
        let corners = [[0.0, 0.0], [40.0, 0.0], [0.0, 37.0], [40.0, 37.0]];
        let corners =
            corners.map(|[x, y]| duskwing_raster::Vertex::new(vec3(left + x, y, 0.0), 0.0));
        list.screen_triangles(material, corners, &[[0, 2, 3], [0, 3, 1]]);
    }
    let scene =
        Scene { camera: camera(101, 37), materials: &materials, lists: &[list], background: 0 };
    let surround = Surround {
        behind: &[plain(1.0, [10, 20, 30, 255])],
        grade: Grade::like(|[red, green, blue]| [blue, green / 2 + 100, red]),
        in_front: &[Mesh { blend: Blend::ADD, ..plain(1.0, [1, 2, 3, 255]) }],
    };
    let mut pixels = vec![0; 101 * 37];
    Renderer::default().draw_surrounded(&scene, &[[50; 3]; 256], &surround, &mut pixels);

    let row = [[[51, 52, 53]; 40].as_slice(), &[[50; 3]; 40], &[[31, 112, 13]; 21]].concat();
    assert!(pixels.chunks(101).all(|own| own.iter().copied().map(rgb).eq(row.iter().copied())));
}
