//! The day groups, played as a sky.

mod loader;
mod material;
mod particles;
mod timeline;

use std::collections::BTreeMap;
use std::sync::Arc;

use duskwing_math::{DVec2, Mat4, Vec2, Vec3};
use duskwing_sky::authored::{AuthoredSky, Fog, Glimpse, Layer, Light, Pass, Stack};

use self::loader::{Loader, MAX_TRIANGLES, Model};
use self::particles::{MOST_PARTICLES, Particle};
use crate::records::{DayGroup, Region, SkyObject};
use crate::{Appearance, Date, Error, Id, Library};

/// How far below the eye the rain's foot is.
const WEATHER_DEPTH: f32 = 120.0;
const QUAD: [[u32; 3]; 2] = [[0, 1, 2], [0, 2, 3]];

/// How a region's sky is to be played.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Choices {
    /// The day group to keep to. Without one, each day has the one that the game gives it.
    pub group: Option<usize>,
    /// The game's clock when the view's is at zero.
    pub game_seconds: f64,
    /// Whether the keyframes' fog covers the sky too, as it does when a server overrides the fog.
    pub is_fogged: bool,
    /// Decides the particles.
    pub seed: u64,
}

/// A region's sky, with everything that it needs in memory.
pub struct DaySky {
    region: Region,
    choices: Choices,
    /// One for each of the region's groups that can come up.
    casts: BTreeMap<usize, Cast>,
}

/// What a group's objects are made of.
struct Cast {
    /// For each object, every model that it can have.
    models: Vec<BTreeMap<Id, Arc<Model>>>,
    names: Vec<String>,
}

/// An object that is there.
struct Actor<'a> {
    part: usize,
    object: &'a SkyObject,
    model: &'a Model,
    appearance: Appearance,
}

impl DaySky {
    /// Reads the chosen group, or all of them.
    ///
    /// # Errors
    ///
    /// If there is no such group, or a record that it needs is missing or damaged.
    pub fn new(library: &mut Library, choices: Choices) -> Result<Self, Error> {
        let region = library.region()?;
        if let Some(group) = choices.group.filter(|&group| group >= region.groups.len()) {
            return Err(Error::record(Region::ID, format!("has no day group {group}")));
        }
        let (mut loader, mut casts) = (Loader::new(library, choices.seed), BTreeMap::new());
        for (number, group) in region.groups.iter().enumerate() {
            if choices.group.is_none_or(|chosen| chosen == number) {
                casts.insert(
                    number,
                    Cast::new(&mut loader, number, group, region.calendar.day_length.into())?,
                );
            }
        }
        Ok(Self { region, choices, casts })
    }

    /// The record that it plays.
    pub fn region(&self) -> &Region {
        &self.region
    }

    /// The game's date at a glimpse.
    pub fn date(&self, glimpse: &Glimpse) -> Date {
        let date = self.region.calendar.date(self.choices.game_seconds + glimpse.seconds);
        Date {
            fraction: glimpse.day_fraction.map_or(date.fraction, |fraction| fraction as f32),
            ..date
        }
    }

    fn group_number(&self, date: Date) -> usize {
        self.choices
            .group
            .unwrap_or_else(|| self.region.calendar.group(date, self.region.groups.len()))
    }

    /// The seconds since an object appeared. While the day is held, its particles still move.
    fn age(&self, object: &SkyObject, glimpse: &Glimpse) -> f64 {
        let since_midnight = match glimpse.day_fraction {
            Some(fraction) => fraction * self.day_length() + glimpse.seconds,
            None => {
                self.choices.game_seconds + glimpse.seconds + self.region.calendar.zero_time_of_year
            }
        };
        (since_midnight - f64::from(object.appears()) * self.day_length())
            .rem_euclid(self.day_length())
    }

    /// All of one pass's, from the farthest to the nearest.
    fn particles<'a>(
        &self,
        actors: &'a [Actor],
        glimpse: &Glimpse,
    ) -> Vec<(&'a Actor<'a>, Particle<'a>)> {
        let all = actors.iter().flat_map(|actor| {
            let running =
                actor.model.timeline.running(self.age(actor.object, glimpse)).take(MOST_PARTICLES);
            running
                .flat_map(|(emission, now)| emission.particles(now, actor.placement()))
                .map(move |particle| (actor, particle))
        });
        let mut all: Vec<_> = all
            .take(MOST_PARTICLES)
            .filter(|(_, particle)| particle.position.is_finite())
            .collect();
        all.sort_by(|(_, a), (_, b)| {
            b.position.length_squared().total_cmp(&a.position.length_squared())
        });
        all
    }
}

impl AuthoredSky for DaySky {
    fn parts(&self, glimpse: &Glimpse) -> &[String] {
        &self.casts[&self.group_number(self.date(glimpse))].names
    }

    fn day_length(&self) -> f64 {
        self.region.calendar.day_length.into()
    }

    fn day_fraction(&self, glimpse: &Glimpse) -> f64 {
        self.date(glimpse).fraction.into()
    }

    fn group(&self, glimpse: &Glimpse) -> Option<(usize, &str)> {
        let number = self.group_number(self.date(glimpse));
        Some((number, &self.region.groups[number].name))
    }

    fn at(&self, glimpse: &Glimpse) -> Stack {
        let date = self.date(glimpse);
        let (group, cast) =
            (&self.region.groups[self.group_number(date)], &self.casts[&self.group_number(date)]);
        let light = group.light(date.fraction);
        let fog = light.fog.filter(|_| self.choices.is_fogged);

        let mut layers = Vec::new();
        for pass in [Pass::BeforeWorld, Pass::AfterWorld] {
            let actor = |(part, object)| {
                let appearance = group.appearance(part, date.fraction)?;
                Some(Actor {
                    part,
                    object,
                    model: &cast.models[part][&appearance.model],
                    appearance,
                })
            };
            let actors: Vec<_> = group
                .objects
                .iter()
                .enumerate()
                .filter_map(actor)
                .filter(|actor| actor.pass() == pass)
                .collect();
            layers
                .extend(actors.iter().flat_map(|actor| actor.layers(&light, fog, glimpse.seconds)));
            layers.extend(
                self.particles(&actors, glimpse)
                    .iter()
                    .filter_map(|(actor, particle)| actor.layer_of(particle, &light, fog)),
            );
        }
        Stack { layers, light: Some(light) }
    }
}

impl Cast {
    fn new(
        loader: &mut Loader,
        number: usize,
        group: &DayGroup,
        day_length: f64,
    ) -> Result<Self, Error> {
        let (mut cast, mut triangles) = (Self { models: Vec::new(), names: Vec::new() }, 0);
        for (index, object) in group.objects.iter().enumerate() {
            let changes = group
                .keyframes
                .iter()
                .flat_map(|keyframe| &keyframe.replacements)
                .filter(|change| change.object as usize == index);
            let mut models = BTreeMap::new();
            for id in changes.map(|change| change.model).chain([object.model]).filter_map(Id::some)
            {
                let user = || format!("model {id}, in day group {number} ({})", group.name);
                let model = loader.model(id, object.scrolls(), day_length);
                models.insert(
                    id,
                    model.map_err(|cause| Error::Needed { user: user(), cause: cause.into() })?,
                );
            }
            triangles += models
                .values()
                .flat_map(|model| &model.batches)
                .map(|batch| batch.triangles.len())
                .sum::<usize>();
            cast.names
                .push(name(object, models.values().any(|model| model.timeline.has_particles())));
            cast.models.push(models);
        }
        if triangles > MAX_TRIANGLES {
            return Err(Error::record(
                Region::ID,
                format!("has a day group, {number}, over the limit of 4 million triangles"),
            ));
        }
        Ok(cast)
    }
}

/// Its model, and what it does.
fn name(object: &SkyObject, has_particles: bool) -> String {
    let traits = [
        (object.angles[0] != object.angles[1], "rises"),
        (object.scrolls(), "scrolls"),
        (object.has(SkyObject::WEATHER), "weather"),
        (has_particles, "particles"),
    ];
    let traits: Vec<_> =
        traits.into_iter().filter_map(|(is_so, word)| is_so.then_some(word)).collect();
    if traits.is_empty() {
        object.model.to_string()
    } else {
        format!("{} ({})", object.model, traits.join(", "))
    }
}

impl SkyObject {
    fn has(&self, property: u32) -> bool {
        self.properties & property != 0
    }

    fn scrolls(&self) -> bool {
        self.texture_velocity != [0.0; 2]
    }
}

impl Actor<'_> {
    fn pass(&self) -> Pass {
        if self.object.has(SkyObject::AFTER_LAND) { Pass::AfterWorld } else { Pass::BeforeWorld }
    }

    fn placement(&self) -> Mat4 {
        let is_lowered =
            self.object.has(SkyObject::WEATHER) && !self.object.has(SkyObject::AT_EYE_HEIGHT);
        Mat4::from_rotation_translation(
            self.appearance.rotation,
            if is_lowered { Vec3::NEG_Z * WEATHER_DEPTH } else { Vec3::ZERO },
        )
    }

    fn layers(&self, light: &Light, fog: Option<Fog>, seconds: f64) -> impl Iterator<Item = Layer> {
        let placement = self.placement();
        let scroll = (Vec2::from(self.object.texture_velocity).as_dvec2() * seconds)
            .rem_euclid(DVec2::ONE)
            .as_vec2();
        self.model.batches.iter().filter_map(move |batch| {
            let paint = batch.material.paint(light, fog, &self.appearance)?;
            let vertices = batch.corners.iter().map(|corner| {
                paint.vertex(
                    placement.transform_point3(corner.position),
                    self.appearance.rotation * corner.normal,
                    corner.uv + scroll,
                )
            });
            let mesh =
                paint.mesh(vertices.collect(), Arc::clone(&batch.triangles), batch.two_sided);
            Some(Layer {
                part: self.part,
                pass: self.pass(),
                takes_fog: batch.material.takes_fog(),
                mesh,
            })
        })
    }

    /// A particle is lit by its own surface alone, but fades with its object.
    fn layer_of(&self, particle: &Particle, light: &Light, fog: Option<Fog>) -> Option<Layer> {
        let transparency =
            1.0 - (1.0 - particle.translucency) * (1.0 - self.appearance.transparency);
        let (material, (corners, normal)) = (&particle.sprite.material, particle.quad());
        let paint = material.paint(
            light,
            fog,
            &Appearance { transparency, luminosity: None, diffuse: None, ..self.appearance },
        )?;
        let mesh = paint.mesh(
            corners.map(|(position, uv)| paint.vertex(position, normal, uv)).into(),
            QUAD.into(),
            true,
        );
        Some(Layer { part: self.part, pass: self.pass(), takes_fog: material.takes_fog(), mesh })
    }
}
