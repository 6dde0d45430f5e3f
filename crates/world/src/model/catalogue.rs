//! Every model that a world can hold.

use std::ops::Index;

use duskwing_assets::data::DataError;

use super::{Habitat, Manifest, Model, Properties, Shape, Source, Style, built_in};

const BUILT_IN: &str = include_str!("../../data/models.toml");

/// Names a model in the [`Catalogue`] that it came from. Adding models changes no id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ModelId(u16);

/// The built-in models, and any that a player has added or replaced.
#[derive(Clone, Debug)]
pub struct Catalogue {
    models: Vec<Model>,
}

impl Catalogue {
    /// The name of the helicopter that the player flies.
    pub const FLOWN: &str = built_in::SHAPES[0].0;
    /// The most models that there can be.
    pub const CAPACITY: usize = 4_096;

    /// Our own models.
    #[expect(clippy::missing_panics_doc, reason = "a test reads the same data")]
    pub fn built_in() -> Self {
        let unnamed = |(number, &(name, draft)): (usize, &built_in::Recipe)| {
            Model::new(name.to_owned(), Properties::unnamed(number), draft().finish())
        };
        let mut catalogue =
            Self { models: built_in::SHAPES.iter().enumerate().map(unnamed).collect() };
        Manifest::from_toml(BUILT_IN)
            .and_then(|manifest| {
                catalogue.amend(&manifest, |_, _, _| unreachable!("they name no files"))
            })
            .expect("the built-in models are valid");
        catalogue
    }

    /// Adds and changes models. `load` reads the file that a model names, and is told its class and
    /// the shape that it replaces.
    ///
    /// # Errors
    ///
    /// If a new model names no file, there are too many, or `load` fails.
    pub fn amend<E: From<DataError>>(
        &mut self,
        manifest: &Manifest,
        mut load: impl FnMut(Source, &Properties, Option<&Shape>) -> Result<Shape, E>,
    ) -> Result<(), E> {
        for (name, entry) in &manifest.models {
            let refusal = |problem| DataError::Value { field: format!("models.{name}"), problem };
            match (self.find(name), entry.source()) {
                (Some(id), source) => {
                    let model = &mut self.models[id.index()];
                    model.properties = entry.amend(model.properties.clone());
                    model.wreck.take();
                    if let Some(source) = source {
                        model.shape = load(source, &model.properties, Some(&model.shape))?.into();
                    }
                }
                (None, _) if self.models.len() == Self::CAPACITY => {
                    Err(refusal(format!("is past the limit of {} models", Self::CAPACITY)))?;
                }
                (None, Some(source)) => {
                    let properties = entry.amend(Properties::unnamed(self.models.len()));
                    let shape = load(source, &properties, None)?;
                    self.models.push(Model::new(name.clone(), properties, shape));
                }
                (None, None) => Err(refusal(
                    "is not a built-in model, so it needs a `file`; `duskwing list models` names them".to_owned(),
                ))?,
            }
        }
        Ok(())
    }

    /// The model of a name, in any letter case.
    pub fn find(&self, name: &str) -> Option<ModelId> {
        self.iter().find(|(_, model)| model.name.eq_ignore_ascii_case(name)).map(|(id, _)| id)
    }

    /// The helicopter that the player flies.
    pub fn flown(&self) -> &Model {
        &self[ModelId::FLOWN]
    }

    /// Every model: the built-in ones, and then those that were added.
    pub fn iter(&self) -> impl Iterator<Item = (ModelId, &Model)> + Clone {
        (0..).map(ModelId).zip(&self.models)
    }

    /// The models that are found somewhere, each with its weight.
    pub fn found(
        &self,
        habitat: Habitat,
        style: Style,
    ) -> impl Iterator<Item = (ModelId, f32)> + Clone {
        let weighed =
            self.iter().map(move |(id, model)| (id, model.properties.weight(habitat, style)));
        weighed.filter(|&(_, weight)| weight > 0.0)
    }

    /// One of those, by a roll from 0 to 1, each as often as its weight says.
    pub fn pick(&self, habitat: Habitat, style: Style, roll: f32) -> Option<ModelId> {
        let found = self.found(habitat, style);
        let mut left = roll * found.clone().map(|(_, weight)| weight).sum::<f32>();
        let mut picked = None;
        for (id, weight) in found {
            (picked, left) = (Some(id), left - weight);
            if left < 0.0 {
                break;
            }
        }
        picked
    }
}

impl ModelId {
    /// The helicopter that the player flies.
    pub const FLOWN: Self = Self(0);

    /// Its place in the catalogue, from 0.
    pub fn index(self) -> usize {
        self.0.into()
    }
}

impl Index<ModelId> for Catalogue {
    type Output = Model;

    #[inline]
    fn index(&self, id: ModelId) -> &Model {
        &self.models[id.index()]
    }
}
