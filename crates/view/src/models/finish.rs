//! What colour each face of a figure is.

use duskwing_math::{Vec3, ivec2, noise, smoothstep};
use duskwing_palette::{Behaviour, Coat, Lighting, Period, SurfaceColour, Vision};
use duskwing_raster::MaterialId;
use duskwing_world::model::{Class, Face, Form, Paint};

use super::livery::{Ink, Livery};
use super::{Figure, State, Studio};

const EXHAUST: Coat = Coat::new(SurfaceColour::DARK_GREY, -1);
/// An unlit window, in shade and in sun.
const PANES: [u8; 2] = [1, 18];
/// Lit windows, from the dimmest.
pub(super) const LAMPLIGHT: [u8; 3] = [182, 58, 59];
/// Entries in the order that a thermal imager gives them, from as cold as a field to white-hot.
const HEAT: [u8; 10] = [3, 5, 6, 7, 8, 9, 31, 32, 33, 34];

/// Colours the faces of one figure.
pub(super) struct Finisher<'a> {
    figure: &'a Figure<'a>,
    livery: &'a Livery,
    lighting: Lighting,
    is_thermal: bool,
    /// Faces come sorted by paint, so the last one's is worth keeping.
    mixed: Option<(Paint, Mixed)>,
}

/// A coat, ready to be put on.
#[derive(Clone, Copy)]
struct Mixed {
    coat: Coat,
    ramp: &'static [u8],
    is_shaded: bool,
}

impl<'a> Finisher<'a> {
    #[inline]
    pub(super) fn new(figure: &'a Figure, studio: &'a Studio) -> Self {
        let (lighting, is_thermal) = (figure.lighting(studio), studio.vision == Vision::Thermal);
        Self { figure, livery: studio.livery, lighting, is_thermal, mixed: None }
    }

    /// The material of a face and the shade at each corner, if it shows. `turn` takes its normals
    /// to the world's axes, and `place` is where it is.
    #[inline(always)]
    pub(super) fn finish(
        &mut self,
        face: &Face,
        turn: impl Fn(Vec3) -> Vec3,
        place: Vec3,
    ) -> Option<(MaterialId, [f32; 4])> {
        let even = |(material, shade): Ink| Some((material, [shade; 4]));
        let normal = turn(face.normal);
        // There is more shade behind a window than under a canopy.
        let tint = if matches!(face.form, Form::Inlay) { 0.5 } else { 1.0 };
        let coat = match face.paint {
            // A thermal imager shows no glass.
            Paint::Glass if self.is_thermal => return None,
            _ if self.is_thermal => return even(self.livery.solid(self.heat(face.paint, normal))),
            Paint::Glass => {
                return even((self.livery.glass, self.reflection(place, normal) * tint));
            }
            Paint::Window(number) => {
                let unlit = || PANES[usize::from(self.lighting.on(normal) > 0.6)];
                return even(
                    self.livery
                        .solid(self.lamplight(number).map_or_else(unlit, |step| LAMPLIGHT[step])),
                );
            }
            paint => self.mix(paint),
        };
        if !coat.is_shaded {
            return even(self.livery.solid(coat.coat.colour.entry(None, &self.lighting)));
        }
        let last = (coat.ramp.len() - 1) as f32;
        let shade = |normal| coat.coat.brightness(self.lighting.on(normal)) * last;
        match face.form {
            Form::Curved(normals) => Some((
                self.livery.smooth(coat.coat.colour)?,
                normals.map(|normal| shade(turn(normal))),
            )),
            // A strut is round, so some of it is always in shade.
            Form::Strut(_) => {
                even(self.livery.solid(coat.coat.entry(0.4 + 0.3 * self.lighting.beam())))
            }
            Form::Flat | Form::Inlay => {
                even(self.livery.solid(coat.ramp[(shade(normal) + 0.5) as usize]))
            }
        }
    }

    /// Which [`LAMPLIGHT`] is in a window, if any is. More come on as the dusk deepens.
    #[inline]
    pub(super) fn lamplight(&self, window: u16) -> Option<usize> {
        let sixteenths = match self.lighting.period {
            Period::Day => return None,
            Period::Twilight => 5,
            Period::Night => 9,
        };
        let roll = noise::hash(self.figure.variant, ivec2(window.into(), 7));
        (roll >> 28 < sixteenths).then_some((roll >> 12) as usize % LAMPLIGHT.len())
    }

    #[inline(always)]
    fn mix(&mut self, paint: Paint) -> Mixed {
        match self.mixed {
            Some((last, mixed)) if last == paint => mixed,
            _ => {
                let coat = match paint {
                    Paint::Coat(coat) => coat,
                    Paint::Varied(assortment) => assortment.choose(self.figure.variant),
                    _ => EXHAUST,
                };
                let is_shaded = coat.colour.behaviour() == Behaviour::SunShaded;
                self.mixed.insert((paint, Mixed { coat, ramp: coat.colour.ramp(), is_shaded })).1
            }
        }
    }

    /// How far up the ramp of water and sky a pane of glass is.
    fn reflection(&self, place: Vec3, normal: Vec3) -> f32 {
        let mirrored = place.normalize().reflect(normal);
        let glint = smoothstep(0.75, 1.0, mirrored.dot(self.lighting.sun)) * self.lighting.beam();
        2.0 + 4.5 * smoothstep(-0.3, 0.5, mirrored.z) + 9.0 * glint
    }

    fn heat(&self, paint: Paint, normal: Vec3) -> u8 {
        let body = match (self.figure.model.properties.class, self.figure.state) {
            (_, State::Wrecked) | (Class::Structure, _) => 4.2,
            (_, State::Idle) => 7.0,
            (_, State::Running) => 8.2,
        };
        let own = match paint {
            Paint::Exhaust if self.figure.state == State::Running => 3.0,
            Paint::Window(_) if self.figure.model.properties.class == Class::Structure => 2.0,
            Paint::Coat(coat) if coat.colour == SurfaceColour::BLACK => -2.5,
            _ => 0.0,
        };
        // What faces up mirrors the cold sky, and the sides differ just enough to keep their edges.
        let step = body + own - normal.z + 0.6 * normal.x;
        HEAT[(step as usize).min(HEAT.len() - 1)]
    }
}
