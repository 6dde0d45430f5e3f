//! glTF files, written here so that their geometry is known.

use std::io::Cursor;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use duskwing_import::models::{GltfError, read_catalogue, read_shape};
use duskwing_math::{Random, Vec3, vec3};
use duskwing_palette::{Coat, SurfaceColour};
use duskwing_world::model::{Axis, Class, FOUNDATION, Face, Joint, Level, Paint, Shape, Source};
use image::{DynamicImage, ImageFormat, Rgb, RgbImage, RgbaImage};

/// An upright square that faces +z, as two triangles, as a strip and as a fan.
const SQUARE: [[f32; 3]; 4] = [[0.0, 0.0, 0.0], [2.0, 0.0, 0.0], [2.0, 2.0, 0.0], [0.0, 2.0, 0.0]];
/// Its nose is at +z, its fin is at the tail, and only its left wing is there.
const DART: [[f32; 3]; 6] = [
    [0.0, 0.0, 4.0],
    [1.0, 0.0, 0.0],
    [0.0, 0.0, 0.0],
    [0.0, 0.0, 1.0],
    [0.0, 2.0, 0.0],
    [0.0, 0.0, 0.0],
];

/// A file's parts. Each string is the inside of a JSON array or object.
#[derive(Clone, Default)]
struct File {
    buffer: Vec<u8>,
    views: Vec<String>,
    accessors: Vec<String>,
    attributes: String,
    primitive: String,
    nodes: String,
    rest: String,
}

impl File {
    fn of(positions: &[[f32; 3]]) -> Self {
        let mut file = Self {
            nodes: r#"{"mesh":0}"#.into(),
            attributes: r#""POSITION":0"#.into(),
            ..Self::default()
        };
        file.add(
            positions.as_flattened(),
            positions.len(),
            r#""type":"VEC3","min":[0,0,0],"max":[9,9,9]"#,
        );
        file
    }

    fn square() -> Self {
        Self { primitive: r#","mode":6"#.into(), ..Self::of(&SQUARE) }
    }

    /// Adds an accessor of floats, and returns its index.
    fn add(&mut self, floats: &[f32], count: usize, kind: &str) -> usize {
        let bytes: Vec<u8> = floats.iter().flat_map(|float| float.to_le_bytes()).collect();
        self.add_bytes(&bytes, count, &format!(r#""componentType":5126,{kind}"#))
    }

    fn add_bytes(&mut self, bytes: &[u8], count: usize, kind: &str) -> usize {
        let index = self.views.len();
        self.views.push(format!(
            r#"{{"buffer":0,"byteOffset":{},"byteLength":{}}}"#,
            self.buffer.len(),
            bytes.len()
        ));
        self.accessors.push(format!(r#"{{"bufferView":{index},"count":{count},{kind}}}"#));
        self.buffer.extend(bytes);
        index
    }

    fn json(&self, uri: &str) -> String {
        let Self { buffer, views, accessors, attributes, primitive, nodes, rest } = self;
        let (length, views, accessors) = (buffer.len(), views.join(","), accessors.join(","));
        format!(
            r#"{{"asset":{{"version":"2.0"}},"scenes":[{{"nodes":[0]}}],"nodes":[{nodes}],
            "meshes":[{{"primitives":[{{"attributes":{{{attributes}}}{primitive}}}]}}],
            "buffers":[{{"byteLength":{length}{uri}}}],"bufferViews":[{views}],"accessors":[{accessors}]{rest}}}"#
        )
    }

    fn gltf(&self) -> String {
        self.json(&format!(r#","uri":"{}""#, data_uri(&self.buffer)))
    }

    fn glb(&self) -> Vec<u8> {
        let chunk = |kind: &[u8], mut bytes: Vec<u8>| {
            bytes.resize(bytes.len().next_multiple_of(4), b' ');
            [&(bytes.len() as u32).to_le_bytes(), kind, &bytes].concat()
        };
        let chunks =
            [chunk(b"JSON", self.json("").into_bytes()), chunk(b"BIN\0", self.buffer.clone())]
                .concat();
        [&b"glTF\x02\0\0\0"[..], &(chunks.len() as u32 + 12).to_le_bytes(), &chunks].concat()
    }

    fn shape(&self) -> Shape {
        read(self.gltf().as_bytes()).unwrap()
    }

    fn faces(&self) -> Vec<Face> {
        self.shape().levels[0].faces().copied().collect()
    }
}

fn data_uri(bytes: &[u8]) -> String {
    format!("data:application/octet-stream;base64,{}", STANDARD.encode(bytes))
}

fn source(file: &str) -> Source<'_> {
    Source { file, length: None, forward: Axis::PlusZ }
}

fn read(bytes: &[u8]) -> Result<Shape, GltfError> {
    read_shape(source("a"), Class::Vehicle, 0.0, &[("a", duskwing_golden::seed("gltf", bytes))])
}

fn colour(face: &Face) -> SurfaceColour {
    let Paint::Coat(Coat { colour, .. }) = face.paint else { panic!("{face:?} has no coat") };
    colour
}

fn has_corner(shape: &Shape, point: Vec3) -> bool {
    shape.levels[0]
        .faces()
        .flat_map(|face| face.corners)
        .any(|corner| corner.abs_diff_eq(point, 1e-4))
}

/// The square, with a texture that is red on its left and blue on its right.
fn textured(info: &str, material: &str, right: [u8; 4]) -> File {
    let image = RgbaImage::from_raw(2, 1, [[220, 40, 40, 255], right].concat()).unwrap();
    pictured(&image.into(), ImageFormat::Png, info, material)
}

fn pictured(image: &DynamicImage, format: ImageFormat, info: &str, material: &str) -> File {
    let mut encoded = Cursor::new(Vec::new());
    image.write_to(&mut encoded, format).unwrap();

    let mut file = File::square();
    file.add(&[0.0, 1.0, 1.0, 1.0, 1.0, 0.0, 0.0, 0.0], 4, r#""type":"VEC2""#);
    file.attributes += r#","TEXCOORD_0":1"#;
    file.primitive += r#","material":0"#;
    file.rest = format!(
        r#","materials":[{{"pbrMetallicRoughness":{{"baseColorTexture":{{"index":0{info}}}}}{material}}}],
        "textures":[{{"source":0}}],"images":[{{"uri":"{}"}}]"#,
        data_uri(encoded.get_ref())
    );
    file
}

#[test]
fn a_model_is_turned_scaled_and_stood_on_the_ground() {
    let dart = File::of(&DART).gltf();
    let fitted = |forward, length| {
        read_shape(
            Source { forward, length, ..source("a") },
            Class::Vehicle,
            0.0,
            &[("a", dart.as_bytes())],
        )
        .unwrap()
    };
    // In glTF, a model that faces +z has +x on its left.
    let shape = fitted(Axis::PlusZ, Some(8.0));
    assert!(
        [vec3(1.0, 4.0, 0.0), vec3(-1.0, -4.0, 0.0), vec3(1.0, -4.0, 4.0)]
            .iter()
            .all(|&at| has_corner(&shape, at))
    );
    for (forward, nose) in
        [(Axis::MinusZ, [-0.5, -2.0]), (Axis::PlusX, [2.0, -0.5]), (Axis::MinusX, [-2.0, 0.5])]
    {
        assert!(has_corner(&fitted(forward, None), vec3(nose[0], nose[1], 0.0)), "{forward:?}");
    }
}

#[test]
fn every_way_of_storing_a_file_reads_the_same() {
    let file = File::of(&DART);
    let beside = file.json(r#","uri":"my%20dart.bin""#);
    let files = [("in/a.gltf", beside.as_bytes()), ("in/my dart.bin", &file.buffer)];
    assert_eq!(read_shape(source("in/a.gltf"), Class::Vehicle, 0.0, &files).unwrap(), file.shape());
    assert_eq!(read(&file.glb()).unwrap(), file.shape());
    assert_eq!(
        read(format!("\u{feff}{}", file.gltf().replace('\n', "\r\n")).as_bytes()).unwrap(),
        file.shape()
    );
}

#[test]
fn strips_fans_indices_and_mirrors_all_face_forward() {
    let [a, b, c, d] = SQUARE;
    let strip = File { primitive: r#","mode":5"#.into(), ..File::of(&[a, b, d, c]) };
    let mut indexed = File { primitive: r#","indices":1"#.into(), ..File::of(&SQUARE) };
    indexed.add_bytes(&[0, 1, 2, 0, 2, 3], 6, r#""componentType":5121,"type":"SCALAR""#);
    let mirrored = File { nodes: r#"{"mesh":0,"scale":[-1,1,1]}"#.into(), ..File::square() };
    for file in [File::square(), strip, indexed, mirrored] {
        assert_eq!(file.faces().iter().map(Face::area).collect::<Vec<_>>(), [Vec3::Y * 2.0; 2]);
    }
}

#[test]
fn a_sparse_accessor_replaces_points_of_its_base_or_of_nothing() {
    let replacing = |base: &str, indices: [u8; 4]| {
        let mut file = File::of(&[[0.0; 3]; 6]);
        file.add_bytes(&indices, 4, r#""componentType":5121,"type":"SCALAR""#);
        file.add([0, 1, 3, 4].map(|point| DART[point]).as_flattened(), 4, r#""type":"VEC3""#);
        let sparse = r#""sparse":{"count":4,"values":{"bufferView":2},
            "indices":{"bufferView":1,"componentType":5121}},"#;
        read(file.gltf().replacen(r#""bufferView":0,"#, &format!("{base}{sparse}"), 1).as_bytes())
    };
    for base in [r#""bufferView":0,"#, ""] {
        assert_eq!(replacing(base, [0, 1, 3, 4]).unwrap(), File::of(&DART).shape(), "{base}");
    }
}

#[test]
fn a_skinned_mesh_follows_its_bones_and_not_its_node() {
    let mut file = File::of(&DART);
    file.add_bytes(
        &[[1, 0, 0, 0], [0; 4], [0; 4], [0; 4], [0; 4], [0; 4]].concat(),
        6,
        r#""componentType":5121,"type":"VEC4""#,
    );
    file.add(&[1.0, 0.0, 0.0, 0.0].repeat(6), 6, r#""type":"VEC4""#);
    file.attributes += r#","JOINTS_0":1,"WEIGHTS_0":2"#;
    file.nodes =
        r#"{"children":[1,2,3]},{"mesh":0,"skin":0,"scale":[9,9,9]},{},{"translation":[0,0,3]}"#
            .into();
    file.rest = r#","skins":[{"joints":[2,3]}]"#.into();
    assert_eq!(file.shape().bounds.footprint().to_array(), [1.0, 7.0]);
}

#[test]
fn named_nodes_become_parts() {
    let nodes = r#"{"name":"Gunship","mesh":0,"children":[1]},
        {"name":"Turret.001","mesh":0,"translation":[0,2,0],"children":[2]},
        {"name":"turret","children":[3]},{"name":"Barrel","mesh":0,"translation":[0,0,4]}"#;
    let parts = File { nodes: nodes.into(), ..File::of(&DART) }.shape().parts;
    let parts: Vec<_> =
        parts[1..].iter().map(|part| (part.joint, part.parent, part.pivot)).collect();
    assert_eq!(
        parts,
        [
            (Joint::Turret, Some(0), vec3(0.5, -4.0, 2.0)),
            (Joint::Gun, Some(1), vec3(0.5, 0.0, 2.0))
        ]
    );
}

#[test]
fn materials_and_vertex_colours_choose_the_paint() {
    let of = |material: &str| {
        let mut file = File { rest: format!(r#","materials":[{{{material}}}]"#), ..File::square() };
        file.primitive += r#","material":0"#;
        file.faces()
    };
    assert_eq!(
        colour(&of(r#""pbrMetallicRoughness":{"baseColorFactor":[0.03,0.3,0.04,1]}"#)[0]),
        SurfaceColour::GREEN
    );
    assert_eq!(
        of(r#""alphaMode":"BLEND","pbrMetallicRoughness":{"baseColorFactor":[1,1,1,0.3]}"#)[0]
            .paint,
        Paint::Glass
    );
    for window in [r#""name":"Front Windows""#, r#""emissiveFactor":[1,0.8,0.3]"#] {
        let pane = of(window);
        assert!(matches!(pane[0].paint, Paint::Window(_)) && pane[0].paint == pane[1].paint);
    }
    let both = of(r#""doubleSided":true"#);
    assert!(both.len() == 4 && both.iter().map(Face::area).sum::<Vec3>() == Vec3::ZERO);

    let mut file = File::square();
    file.add(&[0.9, 0.75, 0.08].repeat(4), 4, r#""type":"VEC3""#);
    file.attributes += r#","COLOR_0":1"#;
    assert_eq!(colour(&file.faces()[0]), SurfaceColour::YELLOW);
}

#[test]
fn a_texture_is_followed_within_a_triangle() {
    const BLUE: [u8; 4] = [50, 90, 170, 255];

    // Seen from ahead, the texture's left is the model's right.
    let red_area = |file: File, side: f32| -> f32 {
        let faces = file.faces().into_iter().filter(|face| colour(face) == SurfaceColour::RED);
        faces.map(|face| face.area().y * (face.centre().x * side).signum()).sum()
    };
    assert_eq!(red_area(textured("", "", BLUE), 1.0), 2.0);
    let shifted = r#","extensions":{"KHR_texture_transform":{"offset":[0.5,0]}}"#;
    assert_eq!(red_area(textured(shifted, "", BLUE), -1.0), 2.0);

    // A quarter turn anticlockwise makes u of v, so the top of the square is red.
    let turned = r#","extensions":{"KHR_texture_transform":{"rotation":1.5707964}}"#;
    assert!(
        textured(turned, "", BLUE)
            .faces()
            .iter()
            .all(|face| (colour(face) == SurfaceColour::RED) == (face.centre().z > 1.0))
    );

    let holed = textured("", r#","alphaMode":"MASK""#, [0; 4]).faces();
    assert_eq!(holed.iter().map(|face| face.area().y).sum::<f32>(), 2.0);
}

#[test]
fn a_texture_may_be_a_jpeg() {
    let red = RgbImage::from_pixel(16, 16, Rgb([220, 40, 40]));
    let faces = pictured(&red.into(), ImageFormat::Jpeg, "", "").faces();
    assert_eq!(faces.iter().map(colour).collect::<Vec<_>>(), [SurfaceColour::RED; 2]);
}

#[test]
fn a_heavy_model_is_cheap_from_afar_and_keeps_its_area() {
    const CELLS: u16 = 190;

    let corner = |x: u16, y: u16| [f32::from(x) / 19.0, f32::from(y) / 19.0, 0.0];
    let cell = |x, y| {
        [(0, 0), (1, 0), (1, 1), (0, 0), (1, 1), (0, 1)]
            .map(|(right, up)| corner(x + right, y + up))
    };
    let mut wall: Vec<_> =
        (0..CELLS).flat_map(|x| (0..CELLS).flat_map(move |y| cell(x, y))).collect();
    // Its halves meet at a seam, as closely as rounding lets them.
    let half = wall.len() / 2;
    for corner in &mut wall[half..] {
        corner[0] += 1e-5;
    }
    let shape = read(&File::of(&wall).glb()).unwrap();
    let area = |level: &Level| level.faces().map(|face| face.area().y).sum::<f32>();
    assert!(shape.levels[0].triangles() <= 60_000 && area(&shape.levels[0]) > 98.0);
    let bridges_seam = |face: &Face| {
        face.corners.iter().any(|at| at.x < 0.0) && face.corners.iter().any(|at| at.x > 0.0)
    };
    assert!(shape.levels.iter().all(|level| level.faces().any(bridges_seam)));
    // Ten metres span ten pixels.
    assert!(shape.level(1.0).triangles() < 150 && area(shape.level(1.0)) > 65.0);
}

#[test]
fn a_building_gets_foundations_and_the_flown_helicopter_keeps_its_wheels_height() {
    let (square, dart) = (File::square().gltf(), File::of(&DART).gltf());
    let manifest = "[models.wall]\nfile = 'a'\n[models.ah64]\nfile = 'b'";
    let catalogue =
        read_catalogue(manifest, &[("a", square.as_bytes()), ("b", dart.as_bytes())]).unwrap();
    assert!(has_corner(
        catalogue[catalogue.find("wall").unwrap()].shape(),
        vec3(1.0, 0.0, FOUNDATION)
    ));
    assert!(has_corner(catalogue.flown().shape(), vec3(0.5, 2.0, -1.7)));
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    let dart = File::of(&DART);
    let edited = |from: &str, to: &str| dart.gltf().replacen(from, to, 1);
    let with_nodes = |nodes: String| File { nodes, ..dart.clone() }.gltf();
    let chain =
        (1..=256).map(|child| format!(r#"{{"children":[{child}]}}"#)).chain([dart.nodes.clone()]);
    for (text, complaint) in [
        ("solid cube".to_owned(), "not valid glTF 2"),
        (dart.json(r#","uri":"gone.bin""#), "it needs gone.bin"),
        (edited(r#""count":6"#, r#""count":9"#), "accessor 0 is empty, or does not fit"),
        (edited(r#""count":6"#, r#""count":12000003"#), "limit of 4000000 triangles"),
        (edited(r#""byteLength":72"#, r#""byteLength":9000000000"#), "limit of 512 MiB"),
        (edited("5126", "5123"), "accessor 0 is of the wrong type"),
        (edited(r#""POSITION":0"#, r#""POSITION":7"#), "an accessor that is not there"),
        (edited(r#""POSITION":0}"#, r#""POSITION":0},"mode":1"#), "no visible triangles"),
        (
            edited(
                r#""nodes""#,
                r#""nodes":[0]}],"extensionsRequired":["KHR_draco_mesh_compression"],"x":[{"y""#,
            ),
            "KHR_draco",
        ),
        (with_nodes(r#"{"mesh":0,"children":[0]}"#.into()), "node 0 has two parents"),
        (with_nodes(chain.collect::<Vec<_>>().join(",")), "limit of 256"),
        (
            with_nodes(r#"{"mesh":0,"scale":[1000,1000,1000]}"#.into()),
            "4000 m across; give it a `length`",
        ),
        (File::of(&[[f32::NAN; 3]; 3]).gltf(), "no finite place"),
        (textured("", "", [0; 4]).gltf().replace("iVBOR", "AAAAA"), "save it as PNG or JPEG"),
    ] {
        let message = read(text.as_bytes()).unwrap_err().to_string();
        assert!(message.contains(complaint), "{message} does not say {complaint}");
    }
}

#[test]
fn damage_never_panics() {
    let (whole, mut random) = (textured("", "", [0; 4]).glb(), Random::new(1));
    let digits: Vec<usize> =
        (0..whole.len()).filter(|&at| at < 20 || whole[at].is_ascii_digit()).collect();
    let refusals = (0..1_500).filter(|_| {
        let mut bytes = whole.clone();
        bytes[digits[random.below(digits.len())]] = b"\0\x010123456789"[random.below(12)];
        if random.below(2) == 0 {
            bytes[random.below(whole.len())] = random.bits() as u8;
        }
        read(&bytes).is_err()
    });
    assert!((500..1_500).contains(&refusals.count()));
    assert!((0..whole.len()).all(|length| read(&whole[..length]).is_err()));
}
