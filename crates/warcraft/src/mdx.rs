//! Binary models, which the `wc3` crate parses.

use std::borrow::Cow;

use duskwing_math::{Quat, Vec2, Vec3};
use wc3::model::animation::{self, Animatable, TangentKeyframe, TrackValue, ValueKeyframe};
use wc3::model::materials::{self, LayerFilterMode};
use wc3::model::mdx::{ReadError, ReadErrorKind};
use wc3::model::{DynamicModel, ModelVersion, geometry, scene, visit_model};

use crate::Error;
use crate::model::{
    Animated, Bitmap, FilterMode, Geoset, GeosetAnimation, Interpolation, Key, Layer, Material,
    Model, Motion, NONE, Node, NodeKind, Sequence, Track, optional,
};

/// The shader whose layers are one pass.
pub(crate) const HD_SHADER: &str = "Shader_HD_DefaultUnit";
/// The primitive type of a list of triangles.
const TRIANGLES: u32 = 4;

pub(crate) fn read(bytes: &[u8]) -> Result<Model, Error> {
    let file = DynamicModel::decode_mdx(bytes, 800).map_err(|error| explain(&error))?;
    visit_model!(&file, |file| model(file))
}

fn explain(error: &ReadError) -> Error {
    match error.kind {
        ReadErrorKind::UnexpectedEnd { .. } | ReadErrorKind::SizeOverflow => {
            Error::CutOff(error.to_string())
        }
        ReadErrorKind::UnsupportedVersion { version } => Error::Version(version),
        _ => Error::Damaged(error.to_string()),
    }
}

fn model<V: ModelVersion>(file: &wc3::model::Model<V>) -> Result<Model, Error> {
    let sequence = |own: animation::Sequence| Sequence {
        name: own.name.text().into(),
        interval: own.interval,
    };
    let bitmap = |own: materials::Texture| Bitmap {
        path: own.path.text().into(),
        replaceable_id: own.replaceable_id,
        repeats: [own.flags.wrap_width(), own.flags.wrap_height()],
    };
    let texture_animation = |own: &animation::TextureAnimation| {
        motion(own.translation.as_ref(), own.rotation.as_ref(), own.scaling.as_ref())
    };
    Ok(Model {
        version: file.version(),
        sequences: file.sequences().into_iter().map(sequence).collect(),
        global_sequences: file.global_sequences(),
        textures: file.textures().into_iter().map(bitmap).collect(),
        materials: file.materials().iter().map(material).collect(),
        texture_animations: file.texture_animations().iter().map(texture_animation).collect(),
        geosets: file.geosets().iter().map(geoset).collect::<Result<_, _>>()?,
        geoset_animations: file.geoset_animations().iter().map(geoset_animation).collect(),
        nodes: nodes(file),
        pivots: file.pivot_points().into_iter().map(Vec3::from).collect(),
    })
}

fn material<V: ModelVersion>(own: &materials::Material<V>) -> Material {
    Material {
        priority_plane: own.priority_plane,
        two_sided: own.render_mode.two_sided(),
        is_one_pass: own.try_shader().is_ok_and(|shader| shader == HD_SHADER),
        layers: own.layers.iter().map(layer).collect(),
    }
}

fn layer<V: ModelVersion>(own: &materials::Layer<V>) -> Layer {
    let diffuse =
        own.try_texture_slots().unwrap_or_default().iter().min_by_key(|slot| slot.texture_type);
    Layer {
        filter_mode: match own.filter_mode {
            LayerFilterMode::None => FilterMode::None,
            LayerFilterMode::Transparent => FilterMode::Transparent,
            LayerFilterMode::Blend | LayerFilterMode::Unknown(_) => FilterMode::Blend,
            LayerFilterMode::Additive => FilterMode::Additive,
            LayerFilterMode::AddAlpha => FilterMode::AddAlpha,
            LayerFilterMode::Modulate => FilterMode::Modulate,
            LayerFilterMode::Modulate2x => FilterMode::Modulate2x,
        },
        flags: own.shading_flags.bits(),
        texture: animated(diffuse.map_or(&own.texture_id, |slot| &slot.texture_id), NONE, |id| id),
        texture_animation: optional(own.texture_animation_id),
        uv_set: own.coordinate_id,
        alpha: animated(&own.alpha, 1.0, |alpha| alpha),
    }
}

fn geoset<V: ModelVersion>(own: &geometry::Geoset<V>) -> Result<Geoset, Error> {
    if let Some(kind) = own.primitive_types().iter().find(|&&kind| kind != TRIANGLES) {
        return Err(Error::Damaged(format!(
            "a geoset has faces of type {kind}, which are not triangles"
        )));
    }
    let mut nodes = own.matrix_indices();
    let group = |&size: &u32| {
        let own = nodes.split_off(..size as usize);
        own.map(Geoset::even_group).ok_or_else(|| Error::CutOff(format!("a group of {size} bones")))
    };
    let mut geoset = Geoset {
        vertices: own.vertices().iter().copied().map(Vec3::from).collect(),
        uv_sets: own
            .uv_sets()
            .iter()
            .map(|set| set.iter().copied().map(Vec2::from).collect())
            .collect(),
        triangles: own
            .face_indices()
            .as_chunks()
            .0
            .iter()
            .map(|corners| corners.map(u32::from))
            .collect(),
        vertex_groups: own.vertex_groups().iter().copied().map(u32::from).collect(),
        groups: own.matrix_group_sizes().iter().map(group).collect::<Result<_, _>>()?,
        material: own.material_id,
        is_coarse: own.try_level_of_detail().is_ok_and(|level| ![0, NONE].contains(&level)),
    };
    if let Ok(Some(skin @ [_, ..])) = own.try_skin_weights() {
        geoset.set_skin(
            skin.iter().map(|one| (one.bone_indices.map(u32::from), one.weights.map(u32::from))),
        );
    }
    Ok(geoset)
}

fn geoset_animation(own: &animation::GeosetAnimation) -> GeosetAnimation {
    // A file's still colour is red first and its keys are blue first. The crate assumes the opposite
    // of each, so both come back reversed.
    let mut colour =
        animated(&own.color, Vec3::ONE, |[blue, green, red]| Vec3::new(red, green, blue));
    if !own.flags.color() {
        colour.still = Vec3::ONE;
    }
    GeosetAnimation {
        geoset: optional(own.geoset_id),
        alpha: animated(&own.alpha, 1.0, |alpha| alpha),
        colour,
    }
}

fn nodes<V: ModelVersion>(file: &wc3::model::Model<V>) -> Vec<Node> {
    let mut nodes = Vec::new();
    let mut add = |kind, own: scene::Node| {
        nodes.push(Node {
            kind,
            name: Cow::into_owned(own.name.text()),
            id: own.object_id,
            parent: optional(own.parent_id),
            flags: own.flags.bits(),
            motion: motion(own.translation.as_ref(), own.rotation.as_ref(), own.scaling.as_ref()),
        });
    };
    file.bones().into_iter().for_each(|own| add(NodeKind::Bone, own.node));
    file.lights().into_iter().for_each(|own| add(NodeKind::Light, own.node));
    file.helpers().into_iter().for_each(|own| add(NodeKind::Helper, own));
    file.attachments().into_iter().for_each(|own| add(NodeKind::Other, own.node));
    file.particle_emitters()
        .into_iter()
        .for_each(|own| add(NodeKind::OtherEmitter, own.node.cast_flags()));
    file.particle_emitters2()
        .into_iter()
        .for_each(|own| add(NodeKind::Emitter, own.node.cast_flags()));
    file.try_popcorn_emitters()
        .into_iter()
        .flatten()
        .for_each(|own| add(NodeKind::OtherEmitter, own.node.cast_flags()));
    file.ribbon_emitters().into_iter().for_each(|own| add(NodeKind::Ribbon, own.node));
    file.event_objects().into_iter().for_each(|own| add(NodeKind::Other, own.node));
    file.collision_shapes().into_iter().for_each(|own| add(NodeKind::Other, own.node));
    nodes
}

fn motion(
    translation: Option<&animation::Track<[f32; 3]>>,
    rotation: Option<&animation::Track<[f32; 4]>>,
    scaling: Option<&animation::Track<[f32; 3]>>,
) -> Motion {
    Motion {
        translation: translation.map(|own| track(own, Vec3::from)),
        rotation: rotation.map(|own| track(own, Quat::from_array)),
        scaling: scaling.map(|own| track(own, Vec3::from)),
    }
}

fn animated<A: TrackValue, B: Copy>(
    own: &Animatable<A>,
    default: B,
    convert: fn(A) -> B,
) -> Animated<B> {
    Animated {
        still: own.value().copied().map_or(default, convert),
        track: own.track().map(|own| track(own, convert)),
    }
}

fn track<A: TrackValue, B: Copy>(own: &animation::Track<A>, convert: fn(A) -> B) -> Track<B> {
    let plain = |key: &ValueKeyframe<A>| Key::plain(key.frame, convert(key.value));
    let curved = |key: &TangentKeyframe<A>| Key {
        time: key.frame,
        value: convert(key.value),
        tangents: [key.in_tangent, key.out_tangent].map(convert),
    };
    let plain = own.step_keys().or(own.linear_keys()).unwrap_or_default().iter().map(plain);
    let curved = own.hermite_keys().or(own.bezier_keys()).unwrap_or_default().iter().map(curved);
    Track {
        interpolation: match own.interpolation() {
            animation::Interpolation::Step => Interpolation::Step,
            animation::Interpolation::Linear => Interpolation::Linear,
            animation::Interpolation::Hermite => Interpolation::Hermite,
            animation::Interpolation::Bezier => Interpolation::Bezier,
        },
        global_sequence: own.global_sequence_id(),
        keys: plain.chain(curved).collect(),
    }
}
