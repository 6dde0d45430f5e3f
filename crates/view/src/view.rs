//! One frame, from a snapshot to pixels.

use std::collections::BTreeMap;
use std::sync::Arc;

use duskwing_cockpit::{Captions, Label, MapSheet, Slot};
use duskwing_math::{Angle, DVec3, IVec2, Rules, Vec3};
use duskwing_palette::{Fader, Lighting, Palette, Period, Scheme, Vision, haze};
use duskwing_raster::{Camera, DrawList, Materials, Renderer, Size, VectorLevel};
use duskwing_sim::Snapshot;
use duskwing_sky::{Clouds, Cloudscape, Heavens, Outlook, Seeing, Sky, StarMap};
use duskwing_world::{Area, Conditions, Terrain};

use crate::authored::{self, Backdrop, Showing};
use crate::effects::{Canvas, EffectPaints};
use crate::landscape::Landscape;
use crate::lens::Lens;
use crate::models::Studio;
use crate::paints::Paints;
use crate::picture::{Layers, Picture};
use crate::stage::{self, Air, Stage, Sun};
use crate::station::{self, Control, Station};
use crate::{actors, aircraft, export, sea};

/// The shape of the picture.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Framing {
    /// In pixels.
    pub size: Size,
    /// Across the width.
    pub field_of_view: Angle,
}

impl Framing {
    /// That of a frame of 16 by 9, or of a narrower one.
    pub const USUAL_FIELD_OF_VIEW: Angle = Angle::from_degrees(62.0);

    /// With no field of view given, a wide frame sees more to the sides, and no less up and down.
    pub fn new(size: Size, field_of_view: Option<Angle>) -> Self {
        let narrowing = f64::from(size.height() * 16) / f64::from(size.width() * 9);
        // Sizes that are only nearly 16 by 9 keep the very same angle.
        let narrowing = if narrowing < 0.98 { narrowing.max(0.4) } else { 1.0 };
        Self {
            size,
            field_of_view: field_of_view.unwrap_or(Self::USUAL_FIELD_OF_VIEW.narrowed(narrowing)),
        }
    }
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
    /// The display that is shown large, over any view.
    pub enlarged: Option<Slot>,
    /// How many times the pace of time has been doubled, for the cockpit's badge.
    pub time_doublings: u8,
}

/// Draws one terrain, and what flies over it.
pub struct View {
    terrain: Arc<Terrain>,
    setting: Setting,
    scheme: Scheme,
    lens_effects: bool,
    sky: Sky,
    authored_skies: BTreeMap<Arc<str>, Showing>,
    /// The composed frame's, if it has an authored sky.
    backdrop: Option<Backdrop>,

    paints: Paints,
    thermal_paints: Paints,
    effect_paints: EffectPaints,

    heavens: Heavens,
    clouds: Clouds,
    station: Station,
    landscape: Landscape,
    level: VectorLevel,
    renderer: Renderer,
    picture: Picture,
}

impl View {
    /// A view of a terrain, drawn with these vector instructions.
    pub fn new(terrain: Arc<Terrain>, level: VectorLevel) -> Self {
        let mut materials = Materials::with_haze(&haze::remap());
        let [paints, thermal_paints] =
            Paints::by_light_and_by_heat(&mut materials, terrain.climate());
        Self {
            setting: Setting::default(),
            scheme: Scheme { terrain: Some(terrain.climate().ground.clone()), ..Scheme::default() },
            lens_effects: true,
            sky: Sky::new(Outlook::default()),
            authored_skies: BTreeMap::new(),
            backdrop: None,

            paints,
            thermal_paints,
            effect_paints: EffectPaints::new(&mut materials),

            heavens: Heavens::new(&mut materials),
            clouds: Clouds::new(&mut materials),
            station: Station::new(&mut materials, level),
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

    /// Keeps an authored sky, for the snapshots that name it.
    pub fn add_sky(&mut self, name: Arc<str>, showing: Showing) {
        self.authored_skies.insert(name, showing);
    }

    /// Whether the composed frame has an authored sky, and so more colours than its palette.
    pub fn is_true_colour(&self) -> bool {
        self.backdrop.is_some()
    }

    /// A square of its terrain, as a briefing shows it.
    pub fn map_sheet(&self, area: Area) -> MapSheet {
        station::overview(&self.terrain, area)
    }

    /// The composed frame's sky.
    pub fn sky(&self) -> &Sky {
        &self.sky
    }

    /// Works out the triangles and the palette of a frame, ready to draw.
    pub fn compose(&mut self, snapshot: &Snapshot, framing: &Framing, captions: Option<&Captions>) {
        let (terrain, eye) = (&*self.terrain, snapshot.eye.position);
        let lens = Lens::of(snapshot, self.setting.vision);
        let (vision, field_of_view) =
            (lens.vision, framing.field_of_view.narrowed(snapshot.narrowing));
        let camera = Camera::new(framing.size, field_of_view);
        let rotation = snapshot.eye.rotation * station::tilt(snapshot.view, &camera);
        let camera = camera.placed(Vec3::ZERO, rotation.as_quat());
        (self.sky, self.backdrop) = self.sky_and_backdrop(snapshot, &camera);

        let has_menu = captions.is_some_and(|captions| captions.menu.is_some());
        let has_real_sky = self.backdrop.is_none();
        let sun = Sun::new(&self.sky, vision);
        let lighting = Lighting {
            sun: sun.direction,
            sunshine: self.sky.key_light().1,
            cloud_cover: 0.0,
            period: Period::under(self.sky.sun.elevation),
        };
        let stage = Stage {
            terrain,
            paints: if vision == Vision::Thermal { &self.thermal_paints } else { &self.paints },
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
            population: &snapshot.population,
            closeness: stage::closeness(field_of_view),
        };
        let Layers {
            land,
            sea,
            cloud_layer,
            clouds,
            heavens,
            distance,
            mut aircraft,
            effects,
            station,
            captions: on_top,
        } = self.picture.clear();

        rayon::scope(|scope| {
            scope.spawn(|_| self.station.draw(&stage, snapshot, &self.setting, !has_menu, station));
            if has_real_sky {
                scope.spawn(|_| {
                    let ground_light = |point| stage.ground_light(point);
                    self.clouds.draw_layer(&stage.clouds, &camera, ground_light, cloud_layer);
                    self.clouds.draw_scattered(&stage.clouds, &camera, clouds);
                });
                scope.spawn(|_| self.heavens.draw(&self.sky, &camera, heavens));
            }
            if snapshot.has_aircraft {
                scope.spawn(|_| aircraft::draw(&stage, snapshot, &mut aircraft));
            }
            let sea_in_view = self.landscape.draw(&stage, land);
            if sea_in_view {
                scope.spawn(|_| sea::draw(&stage, sea));
            }
            if !has_real_sky {
                authored::draw_distance(&stage, distance);
            }
            let (footing, paints) = (self.landscape.footing(&stage), &self.effect_paints);
            let mut canvas = Canvas { stage: &stage, footing, paints, lists: effects };
            actors::draw(&mut canvas);
            snapshot.effects.iter().for_each(|effect| canvas.draw_effect(effect));
            snapshot.trails.iter().for_each(|trail| canvas.draw_trail(trail));
            snapshot.projectiles.iter().for_each(|round| canvas.draw_projectile(round));
            snapshot.lures.iter().for_each(|lure| canvas.draw_lure(lure));
        });

        let seeing = Seeing {
            forward: self.lens_effects.then(|| rotation * DVec3::Y),
            sun_in_sight: stage.sun_in_sight(),
            vision,
            behind_glass: lens.is_behind_glass,
        };
        if self.lens_effects && vision == Vision::Normal && has_real_sky {
            self.heavens.draw_flare(&self.sky, &camera, seeing.sun_in_sight, on_top);
        }

        if let Some(captions) = captions {
            self.station.draw_captions(&camera, captions, on_top);
        }

        self.picture.camera = Some(camera);
        let has_panel =
            snapshot.has_aircraft && (lens.is_behind_glass || self.setting.enlarged.is_some());
        self.colour(&camera, &seeing, &lens, has_panel);
    }

    fn sky_and_backdrop(&self, snapshot: &Snapshot, camera: &Camera) -> (Sky, Option<Backdrop>) {
        let (Setting { conditions, rules, .. }, eye) = (self.setting, snapshot.eye.position);
        let place = self.terrain.frame().to_lat_lon(eye.truncate());
        let outlook = Outlook { place, moment: snapshot.moment, eye, conditions, rules };
        let Some(showing) = snapshot.sky.as_ref().and_then(|name| self.authored_skies.get(name))
        else {
            return (Sky::new(outlook), None);
        };
        let stack = showing.stack(snapshot.seconds, self.lens_effects.then(|| camera.axes()));
        let sky =
            Sky::new(Outlook { conditions: Conditions { clouds: false, ..conditions }, ..outlook });
        let sky = stack.light.iter().fold(sky, Sky::lit_by);
        let backdrop = Backdrop::new(stack, &sky);
        (sky, Some(backdrop))
    }

    /// Works out the palette, and gives an authored sky the same faders.
    fn colour(&mut self, camera: &Camera, seeing: &Seeing, lens: &Lens, has_panel: bool) {
        let palette = match &mut self.backdrop {
            Some(backdrop) => {
                let gradient = backdrop.gradient(camera, &mut self.renderer);
                let (palette, mut faders) = self.sky.palette_under(gradient, seeing, &self.scheme);
                faders.extend(lens.faders().map(|fader| Fader { priority: u8::MAX, ..fader }));
                backdrop.fade(&faders);
                palette
            }
            None => self.sky.palette(seeing, &self.scheme),
        };
        let palette = palette.faded(lens.faders());
        self.picture.palette = if has_panel { palette.with_panel_light() } else { palette };
        self.picture.materials.set_plain(seeing.vision == Vision::Thermal);
    }

    /// Draws the composed frame as `0x00RRGGBB`, in rows from the top left.
    ///
    /// # Panics
    ///
    /// If no frame has been composed, or `pixels` is not its size.
    pub fn draw_rgb(&mut self, pixels: &mut [u32]) {
        let (scene, palette) = (self.picture.scene(), self.picture.palette.colours());
        match &self.backdrop {
            Some(backdrop) => {
                self.renderer.draw_surrounded(&scene, palette, &backdrop.surround(), pixels);
            }
            None => self.renderer.draw_rgb(&scene, palette, pixels),
        }
    }

    /// Draws the composed frame as entries of its [palette](Self::palette), without any authored sky.
    ///
    /// # Panics
    ///
    /// As [`draw_rgb`](Self::draw_rgb) does.
    pub fn draw_indexed(&mut self, pixels: &mut [u8]) {
        self.renderer.draw_indexed(&self.picture.scene(), pixels);
    }

    /// The text in the composed frame.
    pub fn labels(&self) -> &[Label] {
        &self.station.labels
    }

    /// What can be clicked at a pixel of the composed frame.
    pub fn control_at(&self, pixel: IVec2) -> Option<Control> {
        self.station.control_at(pixel)
    }

    /// The composed frame's colours.
    pub fn palette(&self) -> &Palette {
        &self.picture.palette
    }

    /// How many triangles the composed frame hands to the rasterizer.
    pub fn triangle_count(&self) -> usize {
        self.picture
            .lists
            .iter()
            .map(DrawList::triangle_count)
            .chain(self.backdrop.as_ref().map(Backdrop::triangle_count))
            .sum()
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

#[cfg(test)]
mod tests;
