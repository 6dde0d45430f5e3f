//! Text models. Every tool writes its own dialect, so counts are ignored, fields may come in any
//! order, and those that a sky does not need are passed over.

mod syntax;
mod values;

use std::convert::identity;

use duskwing_math::Vec3;

use self::syntax::{Block, Field, Parsed, Slip};
use self::values::Colour;
use crate::Error;
use crate::mdx::HD_SHADER;
use crate::model::{
    Bitmap, FilterMode, Geoset, GeosetAnimation, Layer, Material, Model, Motion, NONE, Node,
    NodeKind, Sequence, optional,
};

const NODE_KINDS: [(NodeKind, &str); 11] = [
    (NodeKind::Bone, "Bone"),
    (NodeKind::Helper, "Helper"),
    (NodeKind::Light, "Light"),
    (NodeKind::Emitter, "ParticleEmitter2"),
    (NodeKind::OtherEmitter, "ParticleEmitter"),
    (NodeKind::OtherEmitter, "ParticleEmitterPopcorn"),
    (NodeKind::OtherEmitter, "PopcornFxEmitter"),
    (NodeKind::Ribbon, "RibbonEmitter"),
    (NodeKind::Other, "Attachment"),
    (NodeKind::Other, "EventObject"),
    (NodeKind::Other, "CollisionShape"),
];
const INHERITANCE: [(u32, &str); 3] = [
    (Node::OWN_TRANSLATION, "Translation"),
    (Node::OWN_ROTATION, "Rotation"),
    (Node::OWN_SCALING, "Scaling"),
];
const NODE_FLAGS: [(u32, &str); 7] = [
    (Node::OWN_TRANSLATION, "DontInheritTranslation"),
    (Node::OWN_ROTATION, "DontInheritRotation"),
    (Node::OWN_SCALING, "DontInheritScaling"),
    (Node::BILLBOARDED, "Billboarded"),
    (Node::LOCKED[0], "BillboardedLockX"),
    (Node::LOCKED[1], "BillboardedLockY"),
    (Node::LOCKED[2], "BillboardedLockZ"),
];
/// A file that begins with none of these is something else.
const FIRST_WORDS: [&str; 6] = ["Version", "Model", "Sequences", "Textures", "Materials", "Geoset"];

pub(crate) fn read(bytes: &[u8]) -> Result<Model, Error> {
    if bytes.len() > Model::MAX_TEXT {
        return Err(Error::Limit("64 MiB of text"));
    }
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    if !Block::begins_with(&text, &FIRST_WORDS) {
        return Err(Error::NotAModel);
    }
    Block::of_file(&text).and_then(model).map_err(|Slip { place, problem }| {
        let before = &text[..place.as_ptr().addr() - text.as_ptr().addr()];
        Error::Text { line: before.matches('\n').count() + 1, problem }
    })
}

fn model(file: Block<'_>) -> Parsed<'_, Model> {
    let mut model = Model { version: 800, ..Model::default() };
    for field in file.fields() {
        let block = field.block();
        match field.name.to_ascii_lowercase().as_str() {
            "version" => model.version = block.value("FormatVersion")?.unwrap_or(model.version),
            "sequences" => extend(&mut model.sequences, block.all("Anim"), sequence)?,
            "globalsequences" => {
                extend(&mut model.global_sequences, block.all("Duration"), Field::value)?;
            }
            "textures" => extend(&mut model.textures, block.all("Bitmap"), bitmap)?,
            "materials" => extend(&mut model.materials, block.all("Material"), material)?,
            "textureanims" => {
                extend(&mut model.texture_animations, block.all("TVertexAnim"), motion)?;
            }
            "geoset" => model.geosets.push(geoset(block)?),
            "geosetanim" => model.geoset_animations.push(geoset_animation(block)?),
            "pivotpoints" => model.pivots.extend(block.list::<Vec3>()?),
            _ => {
                if let Some(&(kind, _)) = NODE_KINDS.iter().find(|(_, name)| field.is(name)) {
                    model.nodes.push(node(field, kind, model.nodes.len())?);
                }
            }
        }
    }
    Ok(model)
}

fn extend<'a, T>(
    list: &mut Vec<T>,
    mut fields: impl Iterator<Item = Field<'a>>,
    read: fn(Field<'a>) -> Parsed<'a, T>,
) -> Parsed<'a, ()> {
    fields.try_for_each(|field| read(field).map(|one| list.push(one)))
}

fn sequence(field: Field<'_>) -> Parsed<'_, Sequence> {
    Ok(Sequence {
        name: field.text().into(),
        interval: field.block().value("Interval")?.unwrap_or_default(),
    })
}

fn bitmap(field: Field<'_>) -> Parsed<'_, Bitmap> {
    let block = field.block();
    Ok(Bitmap {
        path: block.field("Image").map_or_default(Field::text).into(),
        replaceable_id: block.value("ReplaceableId")?.unwrap_or(0),
        repeats: [block.has("WrapWidth"), block.has("WrapHeight")],
    })
}

fn material(field: Field<'_>) -> Parsed<'_, Material> {
    let block = field.block();
    Ok(Material {
        priority_plane: block.value("PriorityPlane")?.map_or(0, u32::cast_signed),
        two_sided: block.has("TwoSided"),
        is_one_pass: block.field("Shader").is_some_and(|shader| shader.text() == HD_SHADER),
        layers: block.all("Layer").map(|field| layer(field.block())).collect::<Result<_, _>>()?,
    })
}

fn layer(block: Block<'_>) -> Parsed<'_, Layer> {
    // The mode is a word, and so is read as a field of its own.
    let filter_mode = match block.fields().skip_while(|field| !field.is("FilterMode")).nth(1) {
        Some(word) => {
            let known = FilterMode::ALL.into_iter().find(|(_, name)| word.is(name));
            let names = FilterMode::ALL.map(|(_, name)| name).join(", ");
            known.ok_or_else(|| Slip::at(word.name, format!("expected a filter mode: {names}")))?.0
        }
        None => FilterMode::None,
    };
    Ok(Layer {
        filter_mode,
        flags: flags(block, &Layer::FLAGS),
        texture: block.animated("TextureID", NONE, identity)?,
        texture_animation: block.id("TVertexAnimId")?,
        uv_set: block.value("CoordId")?.unwrap_or(0),
        alpha: block.animated("Alpha", 1.0, identity)?,
    })
}

fn motion(field: Field<'_>) -> Parsed<'_, Motion> {
    let block = field.block();
    Ok(Motion {
        translation: block.track("Translation", identity)?,
        rotation: block.track("Rotation", identity)?,
        scaling: block.track("Scaling", identity)?,
    })
}

fn geoset(block: Block<'_>) -> Parsed<'_, Geoset> {
    let mut triangles = Vec::new();
    for field in block.inside("Faces").all("Triangles") {
        let corners = field.block().flattened()?;
        let (whole, []) = corners.as_chunks() else {
            return Err(Slip::at(field.name, "the number of corners is not a multiple of three"));
        };
        triangles.extend(whole);
    }
    let groups = block.inside("Groups").all("Matrices").map(|group| group.block().flattened());
    let mut geoset = Geoset {
        vertices: block.inside("Vertices").list()?,
        uv_sets: block.all("TVertices").map(|set| set.block().list()).collect::<Result<_, _>>()?,
        triangles,
        vertex_groups: block.inside("VertexGroup").flattened()?,
        groups: groups.map(|nodes| Ok(Geoset::even_group(&nodes?))).collect::<Result<_, _>>()?,
        material: block.value("MaterialID")?.unwrap_or(0),
        is_coarse: block.value("LevelOfDetail")?.and_then(optional).is_some_and(|level| level > 0),
    };
    if let (skin @ [_, ..], _) = block.inside("SkinWeights").flattened()?.as_chunks().0.as_chunks()
    {
        geoset.set_skin(skin.iter().map(|&[nodes, weights]| (nodes, weights)));
    }
    Ok(geoset)
}

fn geoset_animation(block: Block<'_>) -> Parsed<'_, GeosetAnimation> {
    Ok(GeosetAnimation {
        geoset: block.id("GeosetId")?,
        alpha: block.animated("Alpha", 1.0, identity)?,
        colour: block.animated("Color", Vec3::ONE, |Colour(colour)| colour)?,
    })
}

/// One with no id takes its place in the file.
fn node(field: Field<'_>, kind: NodeKind, place: usize) -> Parsed<'_, Node> {
    let block = field.block();
    let own =
        block.all("DontInherit").fold(0, |all, field| all | flags(field.block(), &INHERITANCE));
    Ok(Node {
        kind,
        name: field.text().into(),
        id: block.id("ObjectId")?.unwrap_or(place as u32),
        parent: block.id("Parent")?,
        flags: own | flags(block, &NODE_FLAGS),
        motion: motion(field)?,
    })
}

fn flags(block: Block<'_>, known: &[(u32, &str)]) -> u32 {
    let flag = |field: Field<'_>| {
        known.iter().find(|(_, name)| field.is(name)).map_or(0, |&(flag, _)| flag)
    };
    block.fields().fold(0, |all, field| all | flag(field))
}
