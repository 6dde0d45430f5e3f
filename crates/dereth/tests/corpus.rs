//! Files that other programs wrote and read, and values that other projects published.
//!
//! These are opt-in. `DUSKWING_CORPUS` names a folder that holds `asherons-call/`; run them with
//! `cargo test -p duskwing-dereth --test corpus -- --ignored`.

use std::fs::{self, File};
use std::path::PathBuf;

use duskwing_dereth::records::{
    Colour, DayGroup, Degrade, Emitter, Frame, GfxObj, Hook, Keyframe, Palette, Polygon, Record,
    Region, RenderSurface, Replacement, Script, Setup, SkyObject, Surface, SurfaceTexture,
};
use duskwing_dereth::{Dat, Id, Library};
use duskwing_math::Vec3;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

const PORTALS: [&str; 3] = ["synth_portal", "synth_portal_deep", "synth_portal_peerwritten"];
/// The fields that no sky needs, and that are passed over.
const UNREAD: [&str; 14] = [
    "flags",
    "sort_center",
    "height",
    "radius",
    "parent_index",
    "orig_palette_id",
    "region_number",
    "version",
    "land_defs",
    "parts_mask",
    "region_misc",
    "sound_id",
    "volume",
    "hook_type",
];

fn path(name: &str) -> PathBuf {
    PathBuf::from(std::env::var_os("DUSKWING_CORPUS").expect("set DUSKWING_CORPUS to the corpus"))
        .join("asherons-call")
        .join(name)
}

fn read(name: &str) -> Value {
    serde_json::from_slice(&fs::read(path(&format!("{name}.json"))).unwrap()).unwrap()
}

fn open(name: &str) -> Dat {
    Dat::open(File::open(path(&format!("synthetic/{name}.dat"))).unwrap()).unwrap()
}

fn hex(bytes: &[u8]) -> String {
    bytes
        .iter()
        .flat_map(|byte| [byte >> 4, byte & 15])
        .filter_map(|digit| char::from_digit(digit.into(), 16))
        .collect()
}

fn each<T>(items: &[T], convert: impl Fn(&T) -> Value) -> Value {
    items.iter().map(convert).collect()
}

fn ids(ids: &[Id]) -> Value {
    each(ids, |id| id.0.into())
}

#[track_caller]
fn assert_agrees(ours: &Value, theirs: &Value, place: &str) {
    match (ours, theirs) {
        (_, Value::Object(fields)) => {
            for (key, theirs) in fields.iter().filter(|(key, _)| !UNREAD.contains(&key.as_str())) {
                assert_agrees(&ours[key], theirs, &format!("{place}.{key}"));
            }
        }
        (Value::Array(ours), Value::Array(theirs)) if ours.len() == theirs.len() => {
            ours.iter().zip(theirs).for_each(|(ours, theirs)| assert_agrees(ours, theirs, place));
        }
        (Value::Number(number), Value::Number(_)) if number.is_f64() => {
            assert_eq!(float(ours), float(theirs), "{place}");
        }
        _ => assert_eq!(ours, theirs, "{place}"),
    }
}

fn float(value: &Value) -> f32 {
    value.as_f64().unwrap() as f32
}

/// A record under the other readers' names.
fn fields(kind: &str, id: Id, bytes: &[u8]) -> Value {
    let frame = |own: &Frame| json!(own);
    match kind {
        "GfxObj" => mesh(&GfxObj::parse(id, bytes).unwrap()),
        "Region" => region(&Region::parse(id, bytes).unwrap()),
        "ParticleEmitter" => emitter(&Emitter::parse(id, bytes).unwrap()),
        "Palette" => {
            json!({ "colors": each(&Palette::parse(id, bytes).unwrap().colours, |colour| colour.0.into()) })
        }
        "SurfaceTexture" => {
            json!({ "textures": ids(&SurfaceTexture::parse(id, bytes).unwrap().images) })
        }
        "Setup" => {
            let own = Setup::parse(id, bytes).unwrap();
            json!({ "parts": ids(&own.parts), "placement_frames": [{ "frames": each(&own.frames, frame) }], "default_scale": own.scales, "default_script": own.script.map(|id| id.0) })
        }
        "Surface" => {
            let own = Surface::parse(id, bytes).unwrap();
            json!({ "type": own.flags, "translucency": own.translucency, "luminosity": own.luminosity, "diffuse": own.diffuse,
                "color_value": own.colour.map(|colour| colour.0), "orig_texture_id": own.texture.map(|id| id.0) })
        }
        "GfxObjDegradeInfo" => {
            json!({ "degrades": each(&Degrade::parse(id, bytes).unwrap().levels, |own| {
            json!({ "id": own.mesh.0, "degrade_mode": own.mode, "min_dist": own.distances[0], "ideal_dist": own.distances[1], "max_dist": own.distances[2] })
        }) })
        }
        "PhysicsScript" => {
            json!({ "script_data": each(&Script::parse(id, bytes).unwrap().cues, |cue| json!({ "start_time": cue.seconds, "hook": match &cue.hook {
            Hook::Emit { emitter, part, offset, handle, .. } => json!({ "emitter_info_id": emitter.0, "part_index": part, "offset": frame(offset), "emitter_id": handle }),
            Hook::Call { script, pause } => json!({ "pes": script.0, "pause": pause }),
            _ => json!({}),
        } })) })
        }
        _ => {
            let own = RenderSurface::parse(id, bytes).unwrap();
            json!({ "width": own.width, "height": own.height, "format": own.format, "source_data": hex(&Sha256::digest(&own.data)), "default_palette_id": own.palette.map(|id| id.0) })
        }
    }
}

fn mesh(own: &GfxObj) -> Value {
    let polygon = |own: &Polygon| {
        json!({ "stippling": own.stipple, "sides_type": own.sides, "vertex_ids": own.vertices, "pos_surface": own.front.surface, "pos_uv_indices": own.front.uvs,
            "neg_surface": own.back.as_ref().map(|back| back.surface), "neg_uv_indices": own.back.as_ref().map(|back| &back.uvs) })
    };
    json!({ "surfaces": ids(&own.surfaces), "polygons": each(&own.polygons, polygon), "physics_polygons": each(&own.physics_polygons, polygon),
        "vertex_array": { "vertices": each(&own.vertices, |own| json!({ "origin": own.position, "normal": own.normal, "uvs": own.uvs })) },
        "did_degrade": own.degrade.unwrap_or_default().0 })
}

fn emitter(own: &Emitter) -> Value {
    let mut fields = json!({ "emitter_type": own.kind, "particle_type": own.motion, "gfx_obj_id": own.software_mesh.0, "hw_gfx_obj_id": own.mesh.0,
        "birthrate": own.birthrate, "max_particles": own.max_particles, "initial_particles": own.initial_particles, "total_particles": own.total_particles,
        "total_seconds": own.total_seconds, "lifespan": own.lifespan, "lifespan_rand": own.lifespan_spread, "offset_dir": own.offset.vector, "is_parent_local": own.is_parent_local });
    for (name, scatter) in [("offset", &own.offset), ("a", &own.a), ("b", &own.b), ("c", &own.c)] {
        fields[name] = json!(scatter.vector);
        fields[format!("min_{name}")] = json!(scatter.range[0]);
        fields[format!("max_{name}")] = json!(scatter.range[1]);
    }
    for (name, [first, last, spread]) in [("scale", own.scale), ("trans", own.translucency)] {
        for (key, value) in [
            (format!("start_{name}"), first),
            (format!("final_{name}"), last),
            (format!("{name}_rand"), spread),
        ] {
            fields[key] = json!(value);
        }
    }
    fields
}

fn region(own: &Region) -> Value {
    let object = |own: &SkyObject| {
        json!({ "begin_time": own.window[0], "end_time": own.window[1], "begin_angle": own.angles[0], "end_angle": own.angles[1], "tex_velocity_x": own.texture_velocity[0],
            "tex_velocity_y": own.texture_velocity[1], "default_gfx_object_id": own.model.0, "default_pes_object_id": own.script.0, "properties": own.properties })
    };
    let change = |own: &Replacement| json!({ "object_index": own.object, "gfx_obj_id": own.model.0, "rotate": own.rotate, "transparent": own.transparent, "luminosity": own.luminosity, "max_bright": own.max_bright });
    let keyframe = |own: &Keyframe| {
        json!({ "begin": own.begin, "dir_bright": own.brightness, "dir_heading": own.heading, "dir_pitch": own.pitch, "dir_color": own.colour.0,
            "amb_bright": own.ambient_brightness, "amb_color": own.ambient_colour.0, "min_world_fog": own.fog_range[0], "max_world_fog": own.fog_range[1],
            "world_fog_color": own.fog_colour.0, "world_fog": own.has_fog, "sky_obj_replace": each(&own.replacements, change) })
    };
    let group = |own: &DayGroup| json!({ "chance_of_occur": own.chance, "day_name": own.name, "sky_objects": each(&own.objects, object), "sky_time": each(&own.keyframes, keyframe) });
    let time = &own.calendar;
    json!({ "region_name": own.name, "sky_info": { "tick_size": own.ticks[0], "light_tick_size": own.ticks[1], "day_groups": each(&own.groups, group) },
        "game_time": { "zero_time_of_year": time.zero_time_of_year, "zero_year": time.zero_year, "day_length": time.day_length, "days_per_year": time.days_per_year,
            "year_spec": time.year_suffix, "times_of_day": time.hours, "days_of_week": time.weekdays, "seasons": time.months } })
}

#[test]
#[ignore = "needs the corpus"]
fn every_record_of_every_file_is_what_two_other_readers_find() {
    let expected = read("synthetic/expected");
    for (name, file, count) in PORTALS.map(|name| (name, "portal", 164)).into_iter().chain([(
        "synth_highres",
        "highres",
        1,
    )]) {
        let mut dat = open(name);
        assert_eq!(dat.ids().unwrap().len(), count, "{name}");
        for (key, record) in
            expected.as_object().unwrap().iter().filter(|(_, record)| record["file"] == file)
        {
            let id = key.parse().unwrap();
            let bytes = dat.read(id).unwrap().unwrap();
            assert_eq!(record["size"], bytes.len());
            let has_junk_padding = name == PORTALS[2] && id == Region::ID;
            assert_eq!(
                record["sha256"] != hex(&Sha256::digest(&bytes)),
                has_junk_padding,
                "{key} of {name}"
            );
            assert_agrees(
                &fields(record["kind"].as_str().unwrap(), id, &bytes),
                &record["fields"],
                key,
            );
        }
    }
}

#[test]
#[ignore = "needs the corpus"]
fn pixels_are_within_one_of_another_decoders() {
    let mut library = Library::new(open(PORTALS[0]), None);
    for (key, theirs) in read("synthetic/peer_rgba")["images"].as_object().unwrap() {
        let (ours, theirs) = (
            library.texture(key.parse().unwrap(), false).unwrap().texels,
            theirs.as_str().unwrap(),
        );
        assert_eq!(ours.len() * 8, theirs.len());
        for (index, ours) in ours.as_flattened().iter().enumerate() {
            assert!(
                ours.abs_diff(u8::from_str_radix(&theirs[2 * index..][..2], 16).unwrap()) <= 1,
                "byte {index} of {key}"
            );
        }
    }
}

fn colour(value: &Value) -> Colour {
    Colour(u32::from_str_radix(value.as_str().unwrap(), 16).unwrap())
}

fn vector(value: &Value) -> Vec3 {
    Vec3::from([0, 1, 2].map(|axis| float(&value[axis])))
}

fn cases(list: &Value) -> &[Value] {
    list.as_array().filter(|cases| !cases.is_empty()).unwrap()
}

fn day(keyframes: impl IntoIterator<Item = Keyframe>) -> DayGroup {
    DayGroup { keyframes: keyframes.into_iter().collect(), ..DayGroup::default() }
}

#[test]
#[ignore = "needs the corpus"]
fn the_published_dates_and_light_of_dereth_come_out() {
    let (published, calendar) = (
        read("published/calendar"),
        Library::new(open(PORTALS[0]), None).region().unwrap().calendar,
    );
    assert_agrees(&json!(calendar), &published["game_time"], "calendar");
    for case in cases(&published["cases"]) {
        let seconds = case["game_seconds"].as_f64().unwrap();
        let date = calendar.date(seconds);
        assert_agrees(
            &json!({ "game_seconds": seconds, "year": date.year, "day_of_year": date.day_of_year, "hour_index": calendar.hour(date.fraction) }),
            case,
            "date",
        );
    }

    let day =
        day(cases(&read("published/dereth_group0_light_keyframes")).iter().map(|own| Keyframe {
            begin: float(&own["begin"]),
            brightness: float(&own["dir_bright"]),
            heading: float(&own["dir_heading"]),
            pitch: float(&own["dir_pitch"]),
            colour: colour(&own["dir_color"]),
            ambient_brightness: float(&own["amb_bright"]),
            ambient_colour: colour(&own["amb_color"]),
            ..Keyframe::default()
        }));
    for case in cases(&read("published/dereth_group0_light_samples")["cases"]) {
        let light = day.light(float(&case["t"]));
        assert_eq!(
            [light.colour, light.ambient_colour],
            ["dir_color", "amb_color"].map(|key| colour(&case[key]).rgb())
        );
        let [heading, pitch] =
            [light.sun.azimuth, light.sun.elevation].map(|angle| angle.degrees() as f32);
        for (ours, key, tolerance) in [
            (heading, "heading", 0.5),
            (pitch, "pitch", 0.5),
            (light.brightness, "dir_bright", 0.005),
            (light.ambient_brightness, "amb_bright", 0.005),
        ] {
            assert!((ours - float(&case[key])).abs() <= tolerance, "{key} is {ours}");
        }
    }
}

#[test]
#[ignore = "needs the corpus"]
fn another_clients_cases_of_evaluation_pass() {
    let all = read("published/evaluation");
    for case in cases(&all["span"]) {
        let span = day(cases(&case["begins"])
            .iter()
            .map(|begin| Keyframe { begin: float(begin), ..Keyframe::default() }))
        .span(float(&case["t"]))
        .unwrap();
        assert_agrees(
            &json!([span.before, span.after, span.ratio]),
            &json!([case["before"], case["after"], case["ratio"]]),
            "span",
        );
    }
    let between = |case: &Value, keyframe: &dyn Fn(usize) -> Keyframe| {
        day([0, 1].map(|end| Keyframe { begin: end as f32, ..keyframe(end) }))
            .light(float(&case["ratio"]))
    };
    for case in cases(&all["colour"]) {
        assert_eq!(
            between(case, &|end| Keyframe {
                colour: colour(&case[["a", "b"][end]]),
                ..Keyframe::default()
            })
            .colour,
            colour(&case["expect"]).rgb()
        );
    }
    for case in cases(&all["sun"]) {
        let [heading, pitch, brightness] =
            ["heading", "pitch", "bright"].map(|key| [0, 1].map(|end| float(&case[key][end])));
        let light = between(case, &|end| Keyframe {
            heading: heading[end],
            pitch: pitch[end],
            brightness: brightness[end],
            ..Keyframe::default()
        });
        assert!(
            (light.sun.direction().as_vec3() * light.brightness)
                .abs_diff_eq(vector(&case["expect"]), 1e-4)
        );
    }

    let pair =
        |case: &Value, keys: [&str; 2]| keys.map(|key| case[key].as_f64().unwrap_or(0.0) as f32);
    let object = |case| SkyObject {
        window: pair(case, ["begin", "end"]),
        angles: pair(case, ["begin_angle", "end_angle"]),
        ..SkyObject::default()
    };
    for case in cases(&all["visible"]) {
        assert_eq!(case["expect"], object(case).is_there(float(&case["t"])));
    }
    for case in cases(&all["angle"]) {
        assert!((object(case).angle(float(&case["t"])) - float(&case["expect"])).abs() < 1e-3);
    }
    for case in cases(&all["orient"]) {
        let replacements =
            vec![Replacement { rotate: float(&case["heading"]), ..Replacement::default() }];
        let objects = vec![SkyObject {
            angles: pair(case, ["angle"; 2]),
            model: Id(1),
            ..SkyObject::default()
        }];
        let rotation =
            DayGroup { objects, ..day([Keyframe { replacements, ..Keyframe::default() }]) }
                .appearance(0, 0.5)
                .unwrap()
                .rotation;
        assert!((rotation * vector(&case["v"])).abs_diff_eq(vector(&case["expect"]), 1e-5));
    }
}

#[test]
#[ignore = "needs the corpus"]
fn a_real_meshs_polygons_are_anticlockwise_from_their_fronts() {
    use duskwing_math::{Angle, Quat, Vec2};
    use duskwing_raster::blended::{Image, Mesh, Vertex};
    use duskwing_raster::{Camera, Renderer, Size};

    for polygon in cases(&read("published/gfxobj_01000ACA_physics_polygons")) {
        let (normal, corners) = (
            vector(&polygon["normal"]),
            [0, 1, 2].map(|corner| vector(&polygon["vertices"][corner])),
        );
        let mesh = Mesh::new(
            corners.map(|corner| Vertex::new(corner, Vec2::ZERO)).into(),
            [[0, 1, 2]].into(),
            Image::solid([1; 4]).into(),
        );
        let seen_from = |side: Vec3| {
            let (camera, mut pixel) = (Camera::new(Size::ONE, Angle::from_degrees(1.0)), [0]);
            let camera = camera.placed(
                corners.iter().sum::<Vec3>() / 3.0 + side,
                Quat::from_rotation_arc(Vec3::Y, -side),
            );
            Renderer::default().draw_blended(&camera, std::slice::from_ref(&mesh), &mut pixel);
            pixel != [0]
        };
        assert_eq!([seen_from(normal), seen_from(-normal)], [true, false]);
    }
}
