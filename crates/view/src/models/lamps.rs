//! Points of light.

use std::f32::consts::FRAC_1_SQRT_2;

use duskwing_math::{Vec3, vec3};
use duskwing_palette::{Circumstances, Period, SurfaceColour, Vision};
use duskwing_raster::{Camera, DrawList, Vertex};
use duskwing_world::model::{Level, Paint};

use super::finish::{Finisher, LAMPLIGHT};
use super::{Figure, State, Studio};

/// The radius of a model's lamp's halo, in widths of the lamp.
const HALO: f32 = 2.2;
/// A halo of fewer pixels' radius than this would be specks.
const SMALLEST_HALO: f32 = 2.5;
/// Haze never recolours a lamp, so past this row none is drawn.
pub(crate) const LOST_IN_HAZE: f32 = 13.5;
/// A quarter of a halo's rim, across the screen.
const SPOKES: [Vec3; 2] = [Vec3::X, vec3(FRAC_1_SQRT_2, 0.0, FRAC_1_SQRT_2)];

/// A lamp that is on.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Glow {
    pub(crate) colour: SurfaceColour,
    /// Relative to the eye.
    pub(crate) position: Vec3,
    /// In metres. It is never drawn smaller than a pixel.
    pub(crate) width: f32,
    /// The radius of the stipple around it after dark, in metres.
    pub(crate) halo: f32,
    /// The haze row.
    pub(crate) haze: f32,
}

impl Glow {
    /// Records it. Lamps of bank F0 all share one material, so a row of them is one batch.
    pub(crate) fn draw(&self, studio: &Studio, list: &mut DrawList) {
        let (camera, distance) = (&studio.camera, self.position.length().max(Camera::NEAR));
        if self.haze > LOST_IN_HAZE {
            return;
        }
        let pixel = distance / camera.focal_length();
        // Brought forward, so that what it sits on does not cut it.
        let nearer =
            self.position * (1.0 - (self.halo.max(self.width) + 2.0 * pixel) / distance).max(0.5);
        let (material, shade) = studio.livery.stippled(self.colour.entry(None, &studio.lighting));
        let centre = Vertex::new(nearer, shade);
        let core = (self.width / pixel).round().max(1.0);
        if core < 4.0 {
            list.dot(material, camera, centre, core);
        }
        let mut disc = |radius: f32, [inner, outer]: [f32; 2]| {
            let [a, b] = SPOKES;
            let quarter = |spoke: Vec3| vec3(-spoke.z, 0.0, spoke.x);
            let rim =
                [a, b, quarter(a), quarter(b), -a, -b, -quarter(a), -quarter(b)].map(|spoke| {
                    Vertex {
                        position: nearer + camera.axes() * spoke * radius,
                        coverage: outer,
                        ..centre
                    }
                });
            let hub = Vertex { coverage: inner, ..centre };
            for side in [0, 2, 4, 6] {
                list.triangle(material, [hub, rim[side], rim[side + 1]]);
                list.triangle(material, [hub, rim[side + 1], rim[(side + 2) % 8]]);
            }
        };
        if core >= 4.0 {
            disc(self.width * 0.55, [1.0; 2]);
        }
        if studio.lighting.period != Period::Day && self.halo >= SMALLEST_HALO * pixel {
            disc(self.halo, [0.5, 0.0]);
        }
    }
}

impl Figure<'_> {
    /// Records those of its lamps that show. They batch best in a list that holds only lamps.
    pub(crate) fn draw_lamps(&self, studio: &Studio, list: &mut DrawList) {
        let lamps = &self.shape().lamps;
        if lamps.is_empty() {
            return;
        }
        let (placement, period, seconds) =
            (self.body_placement(), studio.lighting.period, self.seconds(studio));
        for lamp in
            lamps.iter().filter(|lamp| self.state == State::Running || !lamp.signal.needs_engine())
        {
            let now = Circumstances { period, seconds, eye: placement.eye() - lamp.position };
            if let Some(colour) = lamp.signal.colour(&now) {
                let (position, width) =
                    (placement.place(lamp.position), lamp.signal.width() * self.scale);
                Glow { colour, position, width, halo: width * HALO, haze: self.haze }
                    .draw(studio, list);
            }
        }
    }

    /// Records a dot for a few of the lit windows, once a level of detail has left them out.
    #[inline]
    pub(super) fn draw_glimmers(
        &self,
        studio: &Studio,
        level: &Level,
        finisher: &Finisher,
        list: &mut DrawList,
    ) {
        /// A building has one dot for so many square pixels of wall.
        const WALL_PER_DOT: f32 = 28.0;

        let is_dark = studio.lighting.period != Period::Day && studio.vision != Vision::Thermal;
        if !is_dark || self.haze > LOST_IN_HAZE {
            return;
        }
        let (shape, grain, placement) = (self.shape(), self.grain(studio), self.body_placement());
        let wall = shape.bounds.footprint().max_element() * shape.bounds.height() / (grain * grain);
        let (eye, nearer) = (placement.eye(), 1.0 - 2.0 / studio.camera.focal_length());
        let missing = shape
            .glimmers
            .iter()
            .filter(|window| !level.keeps(window) && window.normal.dot(eye) > 0.0);
        let shining = missing.filter_map(|window| match window.paint {
            Paint::Window(number) => Some((window.centre(), finisher.lamplight(number)?)),
            _ => None,
        });
        for (centre, step) in shining.take(1 + (wall / WALL_PER_DOT).min(64.0) as usize) {
            let dimmed = step.saturating_sub((self.haze / 4.0) as usize);
            let (material, ink) = studio.livery.solid(LAMPLIGHT[dimmed]);
            list.dot(
                material,
                &studio.camera,
                Vertex::new(placement.place(centre) * nearer, ink),
                1.0,
            );
        }
    }
}
