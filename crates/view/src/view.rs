//! One frame, from a snapshot to pixels.

use std::sync::Arc;

use duskwing_cockpit::{Captions, Cockpit, Readout};
use duskwing_math::{Angle, DVec3, Rules, Vec3};
use duskwing_palette::{Lighting, Palette, Period, Scheme, Vision, haze};
use duskwing_raster::{Camera, DrawList, Materials, Renderer, Size, VectorLevel};
use duskwing_sim::{Actors, Instruments, Life, Snapshot, Status, ViewKind};
use duskwing_sky::{Clouds, Cloudscape, Heavens, Outlook, Seeing, Sky, StarMap};

use duskwing_world::{Conditions, Terrain};

use crate::effects::{Canvas, EffectPaints};
use crate::landscape::Landscape;
use crate::models::Studio;
use crate::paints::Paints;
use crate::picture::{Layers, Picture};
use crate::stage::{Air, Stage, Sun};
use crate::{actors, aircraft, export, sea};

/// The shape of the picture.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Framing {
    /// In pixels.
    pub size: Size,
    /// Across the width.
    pub field_of_view: Angle,
}

/// What a frame depends on besides the flight.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Setting {
    /// The weather.
    pub conditions: Conditions,
    /// Whether to keep the original's oddities.
    pub rules: Rules,
    /// What the crew sees through.
    pub vision: Vision,
}

/// Draws one terrain, and what flies over it.
pub struct View {
    terrain: Arc<Terrain>,
    setting: Setting,
    scheme: Scheme,
    lens_effects: bool,
    sky: Sky,
    paints: Paints,
    effect_paints: EffectPaints,
    /// Made when a snapshot first has any.
    life: Option<Life>,
    heavens: Heavens,
    clouds: Clouds,
    cockpit: Cockpit,
    landscape: Landscape,
    level: VectorLevel,
    renderer: Renderer,
    picture: Picture,
}

impl View {
    /// A view of a terrain, drawn with these vector instructions.
    pub fn new(terrain: Arc<Terrain>, level: VectorLevel) -> Self {
        let mut materials = Materials::with_haze(&haze::remap());
        Self {
            setting: Setting::default(),
            scheme: Scheme { terrain: Some(terrain.climate().ground.clone()), ..Scheme::default() },
            lens_effects: true,
            sky: Sky::new(Outlook::default()),

            paints: Paints::new(&mut materials, terrain.climate()),
            effect_paints: EffectPaints::new(&mut materials),
            life: None,
            heavens: Heavens::new(&mut materials),
            clouds: Clouds::new(&mut materials),
            cockpit: Cockpit::new(&mut materials),
            landscape: Landscape::default(),
            level,
            renderer: Renderer::new(level),
            picture: Picture::new(materials),
            terrain,
        }
    }

    /// The weather, the rules and the vision of the frames to come.
    pub fn setting_mut(&mut self) -> &mut Setting {
        &mut self.setting
    }

    /// Turns on or off what depends on where the camera points: the sun's glare and flare, and the
    /// classic sun's circle on the screen. Pictures that are to be joined need them off.
    pub fn set_lens_effects(&mut self, on: bool) {
        self.lens_effects = on;
        self.heavens.set_seamless(!on);
    }

    /// Replaces some of the built-in colours.
    pub fn set_scheme(&mut self, scheme: Scheme) {
        self.scheme = Scheme { terrain: scheme.terrain.or(self.scheme.terrain.take()), ..scheme };
    }

    /// Replaces the stars.
    pub fn set_star_map(&mut self, stars: StarMap) {
        self.heavens = self.heavens.clone().with_star_map(stars);
    }

    /// The composed frame's sky.
    pub fn sky(&self) -> &Sky {
        &self.sky
    }

    /// Works out the triangles and the palette of a frame, ready to draw.
    pub fn compose(&mut self, snapshot: &Snapshot, framing: &Framing, captions: Option<&Captions>) {
        self.compose_among(&Actors::default(), snapshot, framing, captions);
    }

    /// The same, with the actors of the simulation that the snapshot is of.
    pub fn compose_among(
        &mut self,
        actors: &Actors,
        snapshot: &Snapshot,
        framing: &Framing,
        captions: Option<&Captions>,
    ) {
        let (terrain, eye) = (&*self.terrain, snapshot.eye.position);
        let Setting { conditions, rules, vision } = self.setting;
        if snapshot.has_life && self.life.as_ref().map(Life::seed) != Some(conditions.seed) {
            self.life = Some(Life::new(Arc::clone(&self.terrain), conditions.seed));
        }
        let place = terrain.frame().to_lat_lon(eye.truncate());
        self.sky = Sky::new(Outlook { place, moment: snapshot.moment, eye, conditions, rules });

        let camera = Camera::new(framing.size, framing.field_of_view)
            .placed(Vec3::ZERO, snapshot.eye.rotation.as_quat());
        let sun = Sun::new(&self.sky, vision);
        let lighting = Lighting {
            sun: sun.direction,
            sunshine: self.sky.key_light().1,
            cloud_cover: 0.0,
            period: Period::under(self.sky.sun.elevation),
        };
        let stage = Stage {
            terrain,
            paints: &self.paints,
            studio: Studio {
                livery: &self.paints.livery,
                camera,
                lighting,
                vision,
                seconds: snapshot.seconds,
            },
            sky: &self.sky,
            clouds: Cloudscape::new(&self.sky, terrain.lowland().into()),
            level: self.level,
            camera,
            eye,
            sun,
            air: Air::new(terrain, &self.sky),
            seconds: snapshot.seconds,
        };
        let Layers { land, sea, cloud_layer, clouds, heavens, mut aircraft, effects, cockpit } =
            self.picture.clear();

        let has_aircraft = snapshot.view != ViewKind::Spectator;
        let is_flying = has_aircraft && !matches!(snapshot.instruments.status, Status::Crashed(_));
        rayon::scope(|scope| {
            scope.spawn(|_| {
                let ground_light = |point| stage.ground_light(point);
                self.clouds.draw_layer(&stage.clouds, &camera, ground_light, cloud_layer);
                self.clouds.draw_scattered(&stage.clouds, &camera, clouds);
            });
            scope.spawn(|_| self.heavens.draw(&self.sky, &camera, heavens));
            if is_flying {
                scope.spawn(|_| aircraft::draw(&stage, snapshot, &mut aircraft));
            }
            let sea_in_view = self.landscape.draw(&stage, land);
            if sea_in_view {
                scope.spawn(|_| sea::draw(&stage, sea));
            }
            let (footing, paints) = (self.landscape.footing(&stage), &self.effect_paints);
            let mut canvas = Canvas { stage: &stage, footing, paints, lists: effects };
            actors::draw(&mut canvas, actors, self.life.as_ref().filter(|_| snapshot.has_life));
            for effect in snapshot.effects.iter().flatten().filter(|_| has_aircraft) {
                canvas.draw_effect(effect);
            }
        });

        let seeing = Seeing {
            forward: self.lens_effects.then(|| snapshot.eye.rotation * DVec3::Y),
            sun_in_sight: stage.sun_in_sight(),
            vision,
            behind_glass: snapshot.view == ViewKind::Pilot,
        };
        if self.lens_effects && vision == Vision::Normal {
            self.heavens.draw_flare(&self.sky, &camera, seeing.sun_in_sight, cockpit);
        }
        if is_flying {
            self.cockpit.draw_symbols(cockpit, framing.size, &readout(snapshot));
        }
        if let Some(captions) = captions {
            self.cockpit.draw_captions(cockpit, framing.size, captions);
        }

        self.picture.materials.set_plain(vision == Vision::Thermal);
        self.picture.palette = self.sky.palette(&seeing, &self.scheme);
        self.picture.camera = Some(camera);
    }

    /// Draws the composed frame as `0x00RRGGBB`, in rows from the top left.
    ///
    /// # Panics
    ///
    /// If no frame has been composed, or `pixels` is not its size.
    pub fn draw_rgb(&mut self, pixels: &mut [u32]) {
        self.renderer.draw_rgb(&self.picture.scene(), self.picture.palette.colours(), pixels);
    }

    /// Draws the composed frame as entries of its [palette](Self::palette).
    ///
    /// # Panics
    ///
    /// As [`draw_rgb`](Self::draw_rgb) does.
    pub fn draw_indexed(&mut self, pixels: &mut [u8]) {
        self.renderer.draw_indexed(&self.picture.scene(), pixels);
    }

    /// The composed frame's colours.
    pub fn palette(&self) -> &Palette {
        &self.picture.palette
    }

    /// How many triangles the composed frame hands to the rasterizer.
    pub fn triangle_count(&self) -> usize {
        self.picture.lists.iter().map(DrawList::triangle_count).sum()
    }

    /// The composed frame's triangles as a scene file, for comparing with another renderer.
    ///
    /// # Panics
    ///
    /// If no frame has been composed.
    pub fn export_scene(&self) -> Vec<u8> {
        export::scene_file(&self.picture.scene(), &self.picture.palette)
    }
}

fn readout(snapshot: &Snapshot) -> Readout {
    let Instruments { speed, climb, height, altitude, heading, torque, .. } = snapshot.instruments;
    Readout {
        speed,
        climb,
        height,
        altitude,
        heading,
        torque,
        sight: snapshot.view == ViewKind::Pilot,
    }
}

#[cfg(test)]
mod tests;
