//! An authored sky with no world.

use duskwing_cockpit::{Captions, Cockpit};
use duskwing_math::{Attitude, Vec3};
use duskwing_palette::{Palette, Tint, Vision};
use duskwing_raster::blended::{Grade, Mesh, Surround};
use duskwing_raster::{Camera, DrawList, Materials, Renderer, Scene, VectorLevel};
use duskwing_sky::vision_faders;

use super::{Showing, grade};
use crate::{Framing, export};

/// Draws an authored sky alone, over black.
pub struct LayerView {
    /// What it draws.
    pub showing: Showing,
    /// What it is seen through.
    pub vision: Vision,
    /// Whether billboards face the eye instead of the frame, so that frames can be joined.
    pub is_seamless: bool,
    renderer: Renderer,
    materials: Materials,
    cockpit: Cockpit,
    palette: Palette,
    camera: Option<Camera>,
    meshes: Vec<Mesh>,
    captions: [DrawList; 1],
}

impl LayerView {
    /// A view that draws with these vector instructions.
    pub fn new(showing: Showing, level: VectorLevel) -> Self {
        let mut materials = Materials::default();
        Self {
            showing,
            vision: Vision::Normal,
            is_seamless: false,
            renderer: Renderer::new(level),
            cockpit: Cockpit::new(&mut materials),
            materials,
            palette: Palette::new(&Tint::NOON),
            camera: None,
            meshes: Vec::new(),
            captions: Default::default(),
        }
    }

    /// Poses the sky at a second of the view's clock, ready to draw.
    pub fn compose(
        &mut self,
        seconds: f64,
        attitude: Attitude,
        framing: &Framing,
        captions: Option<&Captions>,
    ) {
        let camera = Camera::new(framing.size, framing.field_of_view)
            .placed(Vec3::ZERO, attitude.rotation().as_quat());
        let stack = self.showing.stack(seconds, (!self.is_seamless).then(|| camera.axes()));
        self.meshes = stack.into_passes().into_iter().flatten().collect();
        self.captions[0].clear();
        if let Some(captions) = captions {
            self.cockpit.draw_captions(&mut self.captions[0], &camera, captions);
        }
        self.camera = Some(camera);
    }

    /// Draws the composed frame as `0x00RRGGBB`, in rows from the top left.
    ///
    /// # Panics
    ///
    /// If no frame has been composed, or `pixels` is not its size.
    pub fn draw_rgb(&mut self, pixels: &mut [u32]) {
        let (camera, grade) = (self.camera(), grade(&vision_faders(self.vision)));
        if grade == Grade::default() && self.captions[0].triangle_count() == 0 {
            return self.renderer.draw_blended(&camera, &self.meshes, pixels);
        }
        let scene =
            Scene { camera, materials: &self.materials, lists: &self.captions, background: 0 };
        let surround = Surround { behind: &self.meshes, grade, in_front: &[] };
        self.renderer.draw_surrounded(&scene, self.palette.colours(), &surround, pixels);
    }

    /// How many triangles the composed frame hands to the rasterizer.
    pub fn triangle_count(&self) -> usize {
        self.meshes.iter().map(|mesh| mesh.triangles.len()).sum()
    }

    /// The composed frame's triangles as a scene file, for comparing with another renderer.
    ///
    /// # Panics
    ///
    /// If no frame has been composed.
    pub fn export_scene(&self) -> Vec<u8> {
        export::layers_file(&self.camera(), &self.meshes)
    }

    fn camera(&self) -> Camera {
        self.camera.expect("a frame is composed before it is used")
    }
}
