//! An authored sky around the world.

use std::array;

use duskwing_math::{Angle, Attitude, Quat, Vec3};
use duskwing_palette::{Fader, ramps};
use duskwing_raster::blended::{Grade, Mesh, Surround};
use duskwing_raster::{Camera, DrawList, Renderer, Size, Vertex};
use duskwing_sky::Sky;
use duskwing_sky::authored::Stack;

use super::{faded, grade};
use crate::stage::Stage;

/// The side of the small picture in which the sky's colours are found. It is a right angle wide.
const PROBE: usize = 48;
/// The rows of that picture that stand for the sky, from high up down to the horizon.
const PROBE_ROWS: [usize; 4] = [0, 12, 19, PROBE / 2 - 1];

/// One frame's meshes.
pub(crate) struct Backdrop {
    behind: Vec<Mesh>,
    in_front: Vec<Mesh>,
    grade: Grade,
}

impl Backdrop {
    pub(crate) fn new(mut stack: Stack, sky: &Sky) -> Self {
        if let Some((colour, share)) = sky.veil() {
            stack.fog(colour, share);
        }
        let [behind, in_front] = stack.into_passes();
        Self { behind, in_front, grade: Grade::default() }
    }

    /// Its mean colours ahead of a camera, from high up down to the horizon.
    pub(crate) fn gradient(
        &self,
        camera: &Camera,
        renderer: &mut Renderer,
    ) -> [[u8; 3]; PROBE_ROWS.len()] {
        let heading = Attitude::from_rotation(Quat::from_mat3(&camera.axes()).as_dquat()).heading;
        let size = Size::new(PROBE as u32, PROBE as u32).expect("it is within the limits");
        let probe = Camera::new(size, Angle::from_degrees(90.0))
            .placed(Vec3::ZERO, Attitude::level(heading).rotation().as_quat());
        let mut pixels = [[0; PROBE]; PROBE];
        renderer.draw_blended(&probe, &self.behind, pixels.as_flattened_mut());
        PROBE_ROWS.map(|row| {
            let sum = |channel: usize| {
                pixels[row]
                    .iter()
                    .map(|pixel| usize::from(pixel.to_be_bytes()[channel + 1]))
                    .sum::<usize>()
            };
            array::from_fn(|channel| (sum(channel) / PROBE) as u8)
        })
    }

    /// Gives it the faders of the world. What is in front is drawn after those, so its tints take them.
    pub(crate) fn fade(&mut self, faders: &[Fader]) {
        self.grade = grade(faders);
        let white = Vec3::from(faded([u8::MAX; 3], faders).map(f32::from)) / 255.0;
        for vertex in self.in_front.iter_mut().flat_map(|mesh| &mut mesh.vertices) {
            vertex.tint *= white.extend(1.0);
        }
    }

    pub(crate) fn surround(&self) -> Surround<'_> {
        Surround { behind: &self.behind, grade: self.grade, in_front: &self.in_front }
    }

    pub(crate) fn triangle_count(&self) -> usize {
        self.behind.iter().chain(&self.in_front).map(|mesh| mesh.triangles.len()).sum()
    }
}

/// Haze from the horizon down, beyond the last of the land. Many skies have nothing there.
pub(crate) fn draw_distance(stage: &Stage, list: &mut DrawList) {
    let corners = [Vec3::X, Vec3::Y, Vec3::NEG_X, Vec3::NEG_Y, Vec3::NEG_Z];
    let vertices = corners.map(|corner| Vertex::new(corner * 1_000.0, ramps::WATER_HORIZON as f32));
    list.triangles(stage.paints.distance, vertices, &[[0, 1, 4], [1, 2, 4], [2, 3, 4], [3, 0, 4]]);
}
