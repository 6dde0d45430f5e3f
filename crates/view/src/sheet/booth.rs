//! The ground, the light and the camera of one portrait.

use duskwing_cockpit::{Captions, Cockpit};
use duskwing_math::{Angle, Attitude, Quat, Vec3, lerp, vec2, vec3};
use duskwing_palette::{Lighting, Palette, Period, Tint, Vision, ramps, thermal};
use duskwing_raster::{Camera, DrawList, Material, MaterialId, Materials, Renderer, Scene, Vertex};
use duskwing_world::model::{Class, Joint};

use super::{Portrait, Sheet};
use crate::models::{self, Articulation, Figure, GroundPlane, Livery, Studio};

const FIELD_OF_VIEW: Angle = Angle::from_degrees(24.0);
/// The share of the picture's width or height that the model spans.
const FILL: f32 = 0.92;
/// Toward the sun, which is over the camera's left shoulder.
const SUN: Vec3 = vec3(-0.62, -0.36, 0.7);
const GROUND_SIDES: u8 = 24;

/// Draws one portrait after another.
pub(super) struct Booth<'a> {
    sheet: &'a Sheet,
    materials: Materials,
    livery: Livery,
    cockpit: Cockpit,
    floors: [Floor; 3],
    renderer: Renderer,
}

/// What a model stands on, and its shades in the middle and far away.
#[derive(Clone, Copy)]
struct Floor(MaterialId, [f32; 2]);

impl<'a> Booth<'a> {
    pub(super) fn new(sheet: &'a Sheet) -> Self {
        let mut materials = Materials::default();
        materials.set_plain(sheet.vision == Vision::Thermal);
        let mut floor = |ramp: &[u8], shades: [f32; 2]| {
            let dimming = if sheet.is_night { 0.6 } else { 1.0 };
            let shades = if sheet.vision == Vision::Thermal {
                [shades[1]; 2]
            } else {
                shades.map(|shade| shade * dimming)
            };
            Floor(materials.add(&Material::new(ramp)), shades)
        };
        let floors = [
            floor(&ramps::TERRAIN, [25.0, 12.0]),
            floor(&ramps::CLOUD, [6.0, 0.0]),
            floor(&ramps::WATER, [6.0, 1.5]),
        ];
        let (livery, cockpit) = (Livery::new(&mut materials), Cockpit::new(&mut materials));
        Self { sheet, materials, livery, cockpit, floors, renderer: Renderer::default() }
    }

    pub(super) fn palette(&self) -> Palette {
        match self.sheet.vision {
            Vision::Thermal => thermal::palette(&Palette::new(&Tint::NOON)),
            _ => Palette::new(if self.sheet.is_night { &Tint::NIGHT } else { &Tint::NOON }),
        }
    }

    pub(super) fn draw(&mut self, portrait: &Portrait) -> Vec<u8> {
        let Sheet { cell, is_night, vision, .. } = *self.sheet;
        let Portrait { model, state, variant, aim, stores, .. } = *portrait;
        let tilt =
            Attitude { pitch: -portrait.elevation, ..Attitude::default() }.rotation().as_quat();
        let camera = Camera::new(cell, FIELD_OF_VIEW).placed(Vec3::ZERO, tilt);
        let rotation =
            Attitude::level(Angle::from_degrees(180.0) - portrait.bearing).rotation().as_quat();
        let position = framed(portrait, rotation, &camera);

        let period = if is_night { Period::Night } else { Period::Day };
        let lighting = Lighting { sun: SUN.normalize(), sunshine: 1.0, cloud_cover: 0.0, period };
        let studio = Studio {
            livery: &self.livery,
            camera,
            lighting,
            vision,
            seconds: 0.1 - models::lead(variant),
        };
        let articulation = Articulation { aim, rotors: None, stores };
        let figure =
            Figure { variant, state, articulation, ..Figure::new(model, position, rotation) };
        let point = position + rotation * model.bounds().centre().with_z(model.bounds().min.z);

        let mut list = DrawList::default();
        let [grass, concrete, water] = self.floors;
        let floor = match model.properties.class {
            Class::Structure => grass,
            Class::Ship => water,
            _ => concrete,
        };
        floor.draw(point, point.length() / portrait.remoteness * 0.36, &mut list);
        figure.draw_shadow(
            &studio,
            &GroundPlane { point, normal: Vec3::Z, is_water: false },
            &mut list,
        );
        figure.draw_body(&studio, &mut list);
        figure.draw_lamps(&studio, &mut list);
        if !portrait.caption.is_empty() {
            let captions =
                Captions { key_card: vec![portrait.caption.clone()], ..Captions::default() };
            self.cockpit.draw_captions(&mut list, &camera, &captions);
        }

        let background = ramps::SKY[ramps::SKY_HORIZON / 2];
        let mut entries = vec![0; cell.area()];
        self.renderer.draw_indexed(
            &Scene { camera, materials: &self.materials, lists: &[list], background },
            &mut entries,
        );
        entries
    }
}

impl Floor {
    /// A pool of light of some radius, on ground that runs on to the horizon.
    fn draw(self, centre: Vec3, radius: f32, list: &mut DrawList) {
        let Self(material, [middle, far]) = self;
        let corner = |side: u8, (out, dark): (f32, f32)| {
            let turn = Angle::from_degrees(360.0 * f64::from(side) / f64::from(GROUND_SIDES));
            let spoke = vec3(turn.cos() as f32, turn.sin() as f32 * 1.4, 0.0);
            Vertex::new(centre + spoke * out * radius, lerp(middle, far, dark))
        };
        for ring in [(0.0, 0.0), (0.35, 0.15), (1.0, 0.8), (2.0, 1.0), (300.0, 1.0)].windows(2) {
            for side in 0..GROUND_SIDES {
                list.quad(
                    material,
                    [(side, 0), (side, 1), (side + 1, 1), (side + 1, 0)]
                        .map(|(side, at)| corner(side, ring[at])),
                );
            }
        }
    }
}

/// Where a model's origin must be, for it to fill the middle of the picture.
fn framed(portrait: &Portrait, rotation: Quat, camera: &Camera) -> Vec3 {
    let (shape, axes) = (portrait.model.shape(), camera.axes());
    let points = shape.meshes(0.0).flat_map(|(part, faces)| {
        // A rotor's tips may leave the picture.
        let kept = if matches!(part.joint, Joint::MainRotor { .. }) { 0.6 } else { 1.0 };
        faces.iter().flat_map(|face| face.corners).map(move |corner| part.pivot.lerp(corner, kept))
    });
    let grounded = points.map(|point| point.with_z(point.z.max(shape.bounds.min.z)));
    let seen: Vec<Vec3> = grounded.map(|point| axes.transpose() * (rotation * point)).collect();
    let [min, max] =
        [Vec3::min, Vec3::max].map(|pick| seen.iter().copied().reduce(pick).unwrap_or_default());
    let middle = min.midpoint(max);
    let reach = vec2(camera.size().width() as f32, camera.size().height() as f32) * FILL
        / 2.0
        / camera.focal_length();
    let needed = |offset: Vec3| (vec2(offset.x, offset.z).abs() / reach).max_element() - offset.y;
    let distance =
        seen.iter().map(|point| needed(point - middle)).fold(2.0 * Camera::NEAR, f32::max);
    axes * (Vec3::Y * distance * portrait.remoteness - middle)
}
