//! From records to models that are ready to be lit.

use std::collections::BTreeMap;
use std::sync::Arc;

use duskwing_math::{Mat4, Quat, Vec2, Vec3};
use duskwing_raster::Size;
use duskwing_raster::blended::{Image, Wrap};

use super::material::Material;
use super::particles::{Fountain, Sprite};
use super::timeline::Timeline;
use crate::records::{Degrade, Emitter, Face, Frame, GfxObj, Polygon, Setup, Surface};
use crate::{Error, Id, Library};

const MAX_TEXELS: usize = 1 << 27;
/// Of all the models together, and of those in one day's sky.
pub(super) const MAX_TRIANGLES: usize = 4_000_000;
const MAX_PARTS: usize = 256;

pub(super) struct Model {
    /// By part, and within that by surface.
    pub(super) batches: Vec<Batch>,
    pub(super) timeline: Timeline,
}

pub(super) struct Batch {
    pub(super) material: Material,
    pub(super) two_sided: bool,
    pub(super) corners: Vec<Corner>,
    pub(super) triangles: Arc<[[u32; 3]]>,
}

pub(super) struct Corner {
    pub(super) position: Vec3,
    pub(super) normal: Vec3,
    pub(super) uv: Vec2,
}

/// Reads each model and picture once.
pub(super) struct Loader<'a> {
    pub(super) library: &'a mut Library,
    seed: u64,
    /// By their ids, and whether they scroll.
    models: BTreeMap<(Id, bool), Arc<Model>>,
    /// By their ids, and whether they are clip maps and whether they repeat.
    images: BTreeMap<(Id, bool, bool), Arc<Image>>,
    texels: usize,
    triangles: usize,
}

impl<'a> Loader<'a> {
    pub(super) fn new(library: &'a mut Library, seed: u64) -> Self {
        Self {
            library,
            seed,
            models: BTreeMap::new(),
            images: BTreeMap::new(),
            texels: 0,
            triangles: 0,
        }
    }

    /// A mesh or a setup. If its textures scroll they all repeat, or they would soon be gone.
    pub(super) fn model(
        &mut self,
        id: Id,
        scrolls: bool,
        day_length: f64,
    ) -> Result<Arc<Model>, Error> {
        if let Some(known) = self.models.get(&(id, scrolls)) {
            return Ok(Arc::clone(known));
        }
        let setup = if id.is::<Setup>() {
            self.library.get(id)?
        } else {
            Setup { parts: vec![id], scales: Vec::new(), frames: Vec::new(), script: None }
        };
        if setup.parts.len() > MAX_PARTS {
            return Err(Error::record(id, format!("is over the limit of {MAX_PARTS} parts")));
        }
        let mut batches = Vec::new();
        for (part, &mesh) in setup.parts.iter().enumerate() {
            let scale =
                Mat4::from_scale(setup.scales.get(part).map_or(Vec3::ONE, |&scale| scale.into()));
            batches.extend(self.batches(
                mesh,
                setup.frames.get(part).map_or(Mat4::IDENTITY, Frame::matrix) * scale,
                scrolls,
            )?);
        }
        let timeline = Timeline::new(self, &setup, self.seed ^ u64::from(id.0) << 32, day_length)?;
        let model = Arc::new(Model { batches, timeline });
        self.models.insert((id, scrolls), Arc::clone(&model));
        Ok(model)
    }

    /// An emitter with what its particles look like, unless they look like nothing.
    pub(super) fn fountain(&mut self, id: Id) -> Result<Option<Fountain>, Error> {
        let emitter: Emitter = self.library.get(id)?;
        let Some(mesh) =
            emitter.mesh.some().map(|mesh| self.library.get::<GfxObj>(mesh)).transpose()?
        else {
            return Ok(None);
        };
        let Some(&surface) = mesh.surfaces.first() else { return Ok(None) };
        let degrade = mesh.degrade.map(|id| self.library.get::<Degrade>(id)).transpose()?;
        let mode = degrade.and_then(|degrade| Some(degrade.levels.first()?.mode));
        let sprite = Sprite::new(&mesh, mode, self.material(surface, false)?);
        Ok(Some(Fountain { emitter, sprite }))
    }

    fn batches(&mut self, id: Id, placement: Mat4, scrolls: bool) -> Result<Vec<Batch>, Error> {
        let mesh: GfxObj = self.library.get(id)?;
        let vertices: BTreeMap<_, _> =
            mesh.vertices.iter().map(|vertex| (vertex.key, vertex)).collect();
        let mut groups = BTreeMap::<_, (Vec<Corner>, Vec<[u32; 3]>)>::new();
        for (polygon, face, facing) in mesh.polygons.iter().flat_map(faces) {
            let (corners, triangles) =
                groups.entry((face.surface, polygon.sides == 1)).or_default();
            let first = corners.len() as u32;
            for (index, key) in polygon.vertices.iter().enumerate() {
                let vertex = vertices.get(key).ok_or_else(|| {
                    Error::record(id, format!("uses vertex {key}, which it does not have"))
                })?;
                let uv = vertex.uvs.get(face.uvs.get(index).map_or(0, |&choice| choice.into()));
                corners.push(Corner {
                    position: placement.transform_point3(vertex.position.into()),
                    normal: placement.transform_vector3(vertex.normal.into()).normalize_or_zero()
                        * facing,
                    uv: uv.map_or(Vec2::ZERO, |&uv| uv.into()),
                });
            }
            let fan = first + 2..corners.len() as u32;
            self.triangles += fan.len();
            triangles.extend(fan.map(|last| {
                if facing > 0.0 { [first, last - 1, last] } else { [first, last, last - 1] }
            }));
            if self.triangles > MAX_TRIANGLES {
                return Err(Error::record(
                    id,
                    "takes the sky over the limit of 4 million triangles",
                ));
            }
        }

        let mut batches = Vec::new();
        for ((surface, two_sided), (corners, triangles)) in groups {
            let missing =
                || Error::record(id, format!("uses surface {surface}, which it does not have"));
            let repeats = scrolls
                || mesh
                    .polygons
                    .iter()
                    .any(|polygon| polygon.front.surface == surface && polygon.stipple != 0);
            let material = self
                .material(*mesh.surfaces.get(usize::from(surface)).ok_or_else(missing)?, repeats)?;
            batches.push(Batch { material, two_sided, corners, triangles: triangles.into() });
        }
        Ok(batches)
    }

    fn material(&mut self, id: Id, repeats: bool) -> Result<Material, Error> {
        let surface: Surface = self.library.get(id)?;
        let Some(texture) = surface.texture else {
            let [red, green, blue] = surface.colour.unwrap_or_default().rgb();
            return Ok(Material {
                surface,
                image: Arc::new(Image::solid([red, green, blue, u8::MAX])),
            });
        };
        let key @ (_, is_clip_map, _) = (texture, surface.flags & Surface::CLIP_MAP != 0, repeats);
        if !self.images.contains_key(&key) {
            let decoded = self.library.texture(texture, is_clip_map)?;
            self.texels += decoded.texels.len();
            let size =
                Size::new(decoded.width, decoded.height).ok().filter(|_| self.texels <= MAX_TEXELS);
            let size = size.ok_or_else(|| {
                Error::record(texture, "takes the sky over the limit of 134 million texels")
            })?;
            let wrap = if repeats { Wrap::Repeat } else { Wrap::Clamp };
            self.images.insert(key, Arc::new(Image::new(size, &decoded.texels, [wrap; 2])));
        }
        Ok(Material { surface, image: Arc::clone(&self.images[&key]) })
    }
}

/// Each with 1 for the front and -1 for the back.
fn faces(polygon: &Polygon) -> impl Iterator<Item = (&Polygon, &Face, f32)> {
    [(polygon, &polygon.front, 1.0)]
        .into_iter()
        .chain(polygon.back.as_ref().map(|back| (polygon, back, -1.0)))
}

impl Frame {
    pub(super) fn matrix(&self) -> Mat4 {
        let [w, x, y, z] = self.orientation;
        let rotation =
            Some(Quat::from_xyzw(x, y, z, w).normalize()).filter(|rotation| rotation.is_finite());
        Mat4::from_rotation_translation(rotation.unwrap_or(Quat::IDENTITY), self.origin.into())
    }
}
