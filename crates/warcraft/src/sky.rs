//! A model, played as a sky.

mod images;
mod pose;

use std::sync::Arc;

use duskwing_math::{Vec2, Vec3, Vec4};
use duskwing_raster::blended::{Blend, DepthUse, Mesh, Vertex};
use duskwing_sky::authored::{self, AuthoredSky, Glimpse, Pass, Stack};

use self::images::Images;
use self::pose::{Pose, uv_movement};
use crate::check::Hierarchy;
use crate::model::{FilterMode, Layer, Material, Model};
use crate::track::Clocks;
use crate::{Error, Search};

/// A geoset or a layer with no more alpha than this is not drawn.
const FAINTEST: f32 = 0.01;

/// A model with its textures. It stands unlit around the eye, and plays its first sequence.
pub struct ModelSky {
    model: Model,
    hierarchy: Hierarchy,
    images: Images,
    /// In the order of drawing.
    draws: Vec<Draw>,
    names: Vec<String>,
}

/// One layer of one geoset.
struct Draw {
    geoset: usize,
    layer: usize,
    triangles: Arc<[[u32; 3]]>,
}

impl ModelSky {
    /// Finds the textures that the model draws. A chequer stands in for any that is missing.
    ///
    /// # Errors
    ///
    /// If a texture is found but cannot be read, or if the model fails the checks of [`Model::read`].
    pub fn new(model: Model, search: &Search) -> Result<Self, Error> {
        model.check()?;
        let mut draws = Vec::new();
        for (geoset, own) in model.geosets.iter().enumerate().filter(|(_, own)| !own.is_coarse) {
            let triangles: Arc<[_]> = own.triangles.as_slice().into();
            let layers = 0..model.materials[own.material as usize].drawn_layers().len();
            draws.extend(layers.map(|layer| Draw {
                geoset,
                layer,
                triangles: Arc::clone(&triangles),
            }));
        }
        // Solid layers keep the file's order, and come first.
        draws.sort_by_key(|draw| {
            let (material, layer) = draw.material_and_layer(&model);
            (layer.filter_mode > FilterMode::Transparent)
                .then_some((material.priority_plane, layer.filter_mode))
        });

        let used =
            draws.iter().flat_map(|draw| draw.material_and_layer(&model).1.textures()).collect();
        Ok(Self {
            hierarchy: model.hierarchy()?,
            images: Images::load(&model, &used, search)?,
            names: draws.iter().map(|draw| draw.name(&model)).collect(),
            draws,
            model,
        })
    }

    /// The model, as it was read.
    pub fn model(&self) -> &Model {
        &self.model
    }

    /// The names of the textures that were not found, but that nothing is drawn with.
    pub fn unneeded_textures(&self) -> &[String] {
        &self.images.unneeded
    }

    /// The names of those that were not found, and are drawn as chequers.
    pub fn missing_textures(&self) -> &[String] {
        &self.images.missing
    }

    /// Each geoset's colour and alpha.
    fn tints(&self, clocks: &Clocks) -> Vec<Vec4> {
        let mut tints = vec![Vec4::ONE; self.model.geosets.len()];
        for animation in &self.model.geoset_animations {
            if let Some(geoset) = animation.geoset {
                let colour = clocks.value(&animation.colour, animation.colour.still);
                tints[geoset as usize] = colour.extend(clocks.value(&animation.alpha, 1.0));
            }
        }
        tints
    }

    /// `None` while it is too faint to draw.
    fn mesh(&self, draw: &Draw, clocks: &Clocks, positions: &[Vec3], tint: Vec4) -> Option<Mesh> {
        let (material, layer) = draw.material_and_layer(&self.model);
        let alpha = clocks.value(&layer.alpha, 1.0);
        if !(tint.w > FAINTEST && alpha > FAINTEST) {
            return None;
        }
        let tint = tint.with_w(tint.w * alpha);
        let motion = layer.texture_animation.map(|id| &self.model.texture_animations[id as usize]);
        let movement = motion.map(|motion| uv_movement(motion, clocks));
        let uvs = self.model.geosets[draw.geoset].uv_sets.get(layer.uv_set as usize);
        let vertex = |(index, &position): (usize, &Vec3)| {
            let uv = uvs.map_or(Vec2::ZERO, |uvs| uvs[index]);
            Vertex {
                tint,
                ..Vertex::new(position, movement.as_ref().map_or(uv, |movement| movement(uv)))
            }
        };

        let (blend, least_alpha) = blend_and_least_alpha(layer.filter_mode);
        let lacks = |flag| layer.flags & flag == 0;
        Some(Mesh {
            blend,
            least_alpha,
            two_sided: material.two_sided || !lacks(Layer::TWO_SIDED),
            depth: DepthUse {
                tests: lacks(Layer::NO_DEPTH_TEST),
                writes: lacks(Layer::NO_DEPTH_SET) && blend == Blend::REPLACE,
            },
            ..Mesh::new(
                positions.iter().enumerate().map(vertex).collect(),
                Arc::clone(&draw.triangles),
                self.images.get(clocks.value(&layer.texture, layer.texture.still)),
            )
        })
    }
}

impl AuthoredSky for ModelSky {
    fn parts(&self, _: &Glimpse) -> &[String] {
        &self.names
    }

    fn day_length(&self) -> f64 {
        let [start, end] = self.model.sequences.first().map_or([0; 2], |first| first.interval);
        f64::from(end.saturating_sub(start)) / 1000.0
    }

    fn at(&self, glimpse: &Glimpse) -> Stack {
        let clocks = Clocks::new(&self.model, glimpse.seconds, glimpse.day_fraction);
        let pose = Pose::new(&self.model, &self.hierarchy, &clocks, glimpse.axes);
        let positions: Vec<_> =
            self.model.geosets.iter().map(|geoset| pose.vertices(geoset)).collect();
        let tints = self.tints(&clocks);
        let layer = |(part, draw): (usize, &Draw)| {
            Some(authored::Layer {
                part,
                pass: Pass::BeforeWorld,
                takes_fog: draw.material_and_layer(&self.model).1.flags & Layer::UNFOGGED == 0,
                mesh: self.mesh(draw, &clocks, &positions[draw.geoset], tints[draw.geoset])?,
            })
        };
        Stack { layers: self.draws.iter().enumerate().filter_map(layer).collect(), light: None }
    }
}

impl Draw {
    fn material_and_layer<'a>(&self, model: &'a Model) -> (&'a Material, &'a Layer) {
        let material = &model.materials[model.geosets[self.geoset].material as usize];
        (material, &material.layers[self.layer])
    }

    /// Its texture's, without the folders, and how it is blended.
    fn name(&self, model: &Model) -> String {
        let (_, layer) = self.material_and_layer(model);
        let path = layer.textures().next().and_then(|id| model.textures[id as usize].name());
        let file =
            path.as_deref().and_then(|path| path.rsplit(['\\', '/']).next()).unwrap_or("white");
        format!("{file} ({}, geoset {})", layer.filter_mode.name(), self.geoset)
    }
}

fn blend_and_least_alpha(mode: FilterMode) -> (Blend, u8) {
    // The first bytes that are not under 0.75 and 0.02.
    const MOSTLY_THERE: u8 = 192;
    const BARELY_THERE: u8 = 6;
    match mode {
        FilterMode::None => (Blend::REPLACE, 0),
        FilterMode::Transparent => (Blend::REPLACE, MOSTLY_THERE),
        FilterMode::Blend => (Blend::ALPHA, 0),
        FilterMode::Additive | FilterMode::AddAlpha => (Blend::ADD, 0),
        FilterMode::Modulate => (Blend::MODULATE, BARELY_THERE),
        FilterMode::Modulate2x => (Blend::MODULATE_TWICE, BARELY_THERE),
    }
}
