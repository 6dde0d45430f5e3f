//! The 256 colours of a frame: the hour's tint, and then the faders.

use duskwing_math::{DVec3, Q31, Rules, lerp, smoothstep};
use duskwing_palette::{
    EntrySet, Fade, Fader, Palette, Scheme, SkyColours, Tint, Vision, ramps, thermal,
};
use duskwing_world::Weather;

use crate::authored::Fog;
use crate::{Layer, Sky, Stratum};

const BLACK: [u8; 3] = [0; 3];
const WHITE: [u8; 3] = [255; 3];
const CLOUD_GREY: [u8; 3] = [184; 3];
const GLARE: [u8; 3] = [255, 255, 215];
/// Night never takes more than 91.5% of a colour.
const DARKEST_NIGHT: Q31 = Q31::from_bits(1_964_947_537);
/// How far mist and fog take the sky toward their own colours.
const MIST: f32 = 0.55;
const FOG: f32 = 0.96;
/// What the canopy takes.
const GLASS: Q31 = Q31::from_f64(1.0 / 16.0);
/// Lamps are left out of the weather, so that they shine through it and warnings can be read.
const WEATHERED: EntrySet = EntrySet::OUTDOORS.without(&ramps::LIGHTS);

/// How the scene is being looked at.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Seeing {
    /// The unit vector that the eye looks along. Without one there is no glare.
    pub forward: Option<DVec3>,
    /// From 0 when the sun is behind a hill to 1.
    pub sun_in_sight: f32,
    /// What the eye looks through.
    pub vision: Vision,
    /// Whether the eye is in the cockpit.
    pub behind_glass: bool,
}

/// The faders, in the order in which they act.
#[derive(Clone, Copy)]
enum Priority {
    Flare,
    Weather,
    Glare,
    Night,
    Glass,
    Infrared,
}

impl Priority {
    fn fader(self, range: EntrySet, fade: Fade) -> Fader {
        Fader { range, priority: self as u8, fade }
    }
}

impl Sky {
    /// The colours of a frame under this sky.
    pub fn palette(&self, seeing: &Seeing, scheme: &Scheme) -> Palette {
        let has_hour = self.outlook.rules == Rules::Modern && seeing.vision == Vision::Normal;
        let hour = if has_hour { &self.daylight.tint } else { &Tint::NOON };
        let start = |tint: &Tint| Palette::with_terrain(tint, scheme.terrain.as_ref());
        if seeing.vision == Vision::Thermal {
            // Heat passes through haze, but not through cloud.
            return thermal::palette(&start(hour)).faded([self.weather_fader(hour, 0.0)]);
        }

        let tint = match self.outlook.rules {
            Rules::Modern if has_hour => {
                let day = smoothstep(4.0, 22.0, self.sun.elevation.degrees() as f32);
                self.keyed_tint(hour, day, scheme)
            }
            Rules::Modern => self.keyed_tint(hour, 1.0, scheme),
            Rules::Classic => hour.with_sky(self.sky_colours(scheme)),
        };
        let mut faders = vec![self.weather_fader(hour, self.lasting_haze())];
        faders.extend(self.glare_and_glass(seeing));
        if seeing.vision == Vision::Night {
            faders.extend(intensifier());
        } else {
            faders.push(Priority::Night.fader(EntrySet::DAYLIT, Fade::Toward(BLACK, self.night())));
        }
        start(&tint).faded(faders)
    }

    /// The colours of a frame whose sky is an authored one, which has these from the zenith to the
    /// horizon. The faders are those that the palette has had, for the sky to take as well.
    pub fn palette_under(
        &self,
        colours: [[u8; 3]; 4],
        seeing: &Seeing,
        scheme: &Scheme,
    ) -> (Palette, Vec<Fader>) {
        let [zenith, high, low, _] = colours;
        let colours = self.fog.map_or(colours, |Fog { colour, .. }| {
            [zenith, high, [0, 1, 2].map(|channel| low[channel].midpoint(colour[channel])), colour]
        });
        let hour = if seeing.vision == Vision::Normal { &self.daylight.tint } else { &Tint::NOON };
        let palette = Palette::with_terrain(
            &self.weathered(hour, hour.clone(), scheme).under(colours),
            scheme.terrain.as_ref(),
        );
        let mut faders = vision_faders(seeing.vision);
        if seeing.vision == Vision::Thermal {
            return (thermal::palette(&palette), faders);
        }
        faders.extend(self.glare_and_glass(seeing));
        (palette.faded(faders.iter().copied()), faders)
    }

    /// In mist or fog, its colour and the share of the sky that it hides.
    pub fn veil(&self) -> Option<([u8; 3], f32)> {
        let share = match self.outlook.conditions.weather {
            Weather::Clear | Weather::Overcast => return None,
            Weather::Mist => MIST,
            Weather::Fog => FOG,
        };
        Some((
            Palette::new(&Tint::FOG.lit_by(&self.daylight.tint))
                .colour(ramps::SKY[ramps::SKY_HORIZON]),
            share,
        ))
    }

    fn glare_and_glass(&self, seeing: &Seeing) -> impl Iterator<Item = Fader> {
        let glass = Priority::Glass.fader(EntrySet::OUTDOORS, Fade::Toward(BLACK, GLASS));
        let glare = Priority::Glare.fader(EntrySet::SCENE, Fade::Toward(GLARE, self.glare(seeing)));
        seeing.behind_glass.then_some(glass).into_iter().chain([glare])
    }

    /// A clear sky with its clouds switched off has no layer to fly into or over.
    fn has_layer(&self) -> bool {
        let conditions = &self.outlook.conditions;
        conditions.clouds || conditions.weather != Weather::Clear
    }

    /// From 0 at the layer's base to 1 at its top.
    fn climb_through_layer(&self) -> f32 {
        let Layer { base, top } = self.layer;
        let climb = ((self.outlook.eye.z - base) / (top - base)).clamp(0.0, 1.0);
        if self.has_layer() { climb as f32 } else { 0.0 }
    }

    /// From 0 a whole transition away from the layer to 1 inside it.
    fn immersion(&self) -> f64 {
        let altitude = self.outlook.eye.z;
        let gap = (self.layer.base - altitude).max(altitude - self.layer.top);
        if self.has_layer() { (1.0 - gap / Layer::TRANSITION).clamp(0.0, 1.0) } else { 0.0 }
    }

    fn sky_colours<'a>(&self, scheme: &'a Scheme) -> &'a SkyColours {
        if self.has_layer() && self.stratum() == Stratum::Above {
            scheme.above.as_ref().unwrap_or(&SkyColours::ABOVE)
        } else if self.outlook.conditions.weather == Weather::Clear {
            scheme.clear.as_ref().unwrap_or(&SkyColours::CLEAR)
        } else {
            scheme.overcast.as_ref().unwrap_or(&SkyColours::OVERCAST)
        }
    }

    /// A scheme's clear skies are a day's, so they give way to our dusk as `day` falls to 0.
    fn keyed_tint(&self, hour: &Tint, day: f32, scheme: &Scheme) -> Tint {
        let below = self.weathered(hour, replaced(hour, scheme.clear.as_ref(), day), scheme);
        let above = replaced(&hour.aloft(), scheme.above.as_ref(), day);
        below.blend(&above, self.climb_through_layer())
    }

    /// What the weather makes of an hour's clear sky.
    fn weathered(&self, hour: &Tint, clear: Tint, scheme: &Scheme) -> Tint {
        let dulled = |weather: &Tint, share| {
            clear.blend(&replaced(weather, scheme.overcast.as_ref(), 1.0).lit_by(hour), share)
        };
        match self.outlook.conditions.weather {
            Weather::Clear => clear,
            Weather::Overcast => dulled(&Tint::OVERCAST, 1.0),
            Weather::Mist => dulled(&Tint::FOG, MIST),
            Weather::Fog => dulled(&Tint::FOG, FOG),
        }
    }

    /// The keyed tints are hazy already, and need less.
    fn lasting_haze(&self) -> f64 {
        match (self.outlook.conditions.weather, self.outlook.rules) {
            (Weather::Clear | Weather::Overcast, _) => 0.0,
            (Weather::Mist, Rules::Modern) => 0.05,
            (Weather::Fog, Rules::Modern) => 0.125,
            (Weather::Mist, Rules::Classic) => 0.25,
            (Weather::Fog, Rules::Classic) => 0.5,
        }
    }

    fn weather_fader(&self, hour: &Tint, haze_below: f64) -> Fader {
        let haze = if self.stratum() == Stratum::Below { haze_below } else { 0.0 };
        let opacity = Q31::from_f64(haze + (1.0 - haze) * self.immersion());
        let under_top = (self.layer.top - self.outlook.eye.z) / Layer::TRANSITION;
        let whiteness = Q31::from_f64(1.0 - under_top);
        let colour = CLOUD_GREY.map(|grey| whiteness.blend(grey.into(), u8::MAX.into()) as u8);
        Priority::Weather.fader(WEATHERED, Fade::Toward(hour.diffuse(colour), opacity))
    }

    fn glare(&self, seeing: &Seeing) -> Q31 {
        let is_veiled =
            self.outlook.conditions.weather != Weather::Clear && self.stratum() != Stratum::Above;
        let Some(forward) = seeing.forward.filter(|_| !is_veiled) else { return Q31::ZERO };

        let elevation = self.sun.elevation.degrees() as f32;
        let brilliance = match self.outlook.rules {
            Rules::Modern => {
                smoothstep(-0.5, 2.0, elevation) * lerp(0.03, 0.2, smoothstep(4.0, 30.0, elevation))
            }
            Rules::Classic => f32::from(elevation >= 10.0),
        };
        let unhidden = f64::from(seeing.sun_in_sight.clamp(0.0, 1.0)) * (1.0 - self.immersion());
        glare_strength(Q31::from_f64(forward.dot(self.sun.direction())))
            * Q31::from_f64(unhidden * f64::from(brilliance))
    }

    fn night(&self) -> Q31 {
        /// The keyed night is a full moon's. Without one it loses this much more.
        const MOONLESS: f32 = 0.2;

        let level = match self.outlook.rules {
            Rules::Modern => {
                let risen = smoothstep(-2.0, 12.0, self.moon.bearing.elevation.degrees() as f32);
                let moonlight = risen * self.moon.lit as f32;
                MOONLESS * (1.0 - moonlight) * smoothstep(0.3, 1.0, self.night_level())
            }
            Rules::Classic => self.night_level(),
        };
        Q31::from_f64(level.into()).min(DARKEST_NIGHT)
    }
}

fn replaced(tint: &Tint, colours: Option<&SkyColours>, share: f32) -> Tint {
    colours.map_or_else(|| tint.clone(), |colours| tint.blend(&tint.with_sky(colours), share))
}

/// What a kind of vision does to the colours of a sky.
pub fn vision_faders(vision: Vision) -> Vec<Fader> {
    match vision {
        Vision::Normal => Vec::new(),
        Vision::Night => intensifier().into(),
        Vision::Thermal => [
            Fade::Monochrome([true; 3]),
            Fade::Toward(BLACK, Q31::from_f64(1.0 - f64::from(thermal::WHITE_SKY) / 255.0)),
        ]
        .map(|fade| Priority::Infrared.fader(EntrySet::SCENE, fade))
        .into(),
    }
}

/// From 0 where the cosine of the angle to the sun is 15/16 to nearly 1 straight at it.
fn glare_strength(cosine: Q31) -> Q31 {
    if cosine.bits() > 0x7800_0000 {
        Q31::from_bits(cosine.bits().wrapping_mul(16).wrapping_sub(i32::MIN))
    } else {
        Q31::ZERO
    }
}

/// Night vision. Lamps and stars flare first, or the brightened sky would outshine them.
fn intensifier() -> [Fader; 2] {
    [
        Priority::Flare.fader(EntrySet::LUMINOUS, Fade::Toward(WHITE, Q31::from_f64(0.5))),
        Priority::Infrared.fader(EntrySet::SCENE, Fade::Monochrome([false, true, true])),
    ]
}
