//! Putting things up, one place at a time.

use std::ops::Range;
use std::sync::Arc;

use duskwing_math::{Random, Vec2, vec2};

use super::survey::Survey;
use super::works::{Axes, Works};
use crate::chance::Chance;
use crate::model::{Bounds, Habitat, ModelId};
use crate::way::Ways;
use crate::{Pavement, Purpose, Sectors, Structure};

/// Builds one town, airfield or road's worth of things.
pub(super) struct Builder<'a> {
    pub(super) survey: &'a Survey<'a>,
    /// The rivers, roads and streets, which it keeps off.
    pub(super) ways: &'a Ways,
    standing: Arc<Sectors<Structure>>,
    pub(super) random: Random,
    pub(super) works: Works,
}

impl<'a> Builder<'a> {
    /// Metres that it keeps between the middle of a plot and anything that was standing before.
    pub(super) const PRIVACY: f32 = 42.0;

    /// Its luck depends on `place`.
    pub(super) fn new(
        survey: &'a Survey,
        ways: &'a Ways,
        standing: Arc<Sectors<Structure>>,
        place: Vec2,
    ) -> Self {
        let random =
            Random::for_cell(survey.terrain.noise_seed(Chance::Buildings).into(), place.as_ivec2());
        Self { survey, ways, standing, random, works: Works::default() }
    }

    pub(super) fn pave(&mut self, middle: Axes, kind: Pavement, length: f32, width: f32) {
        self.works.pavings.push(middle.paving(kind, length, width));
    }

    pub(super) fn light(&mut self, place: Axes, purpose: Purpose, height: f32) {
        self.works.lights.push(place.light(purpose, height));
    }

    /// Puts up the model of some name, if there is one, facing forward.
    pub(super) fn erect(&mut self, name: &str, place: Axes) {
        if let Some(model) = self.survey.terrain.catalogue().find(name) {
            self.put(model, place);
        }
    }

    pub(super) fn put(&mut self, model: ModelId, place: Axes) {
        self.works.structures.push(place.structure(model));
    }

    pub(super) fn choose(&mut self, habitat: Habitat) -> Option<ModelId> {
        self.survey.stock.pick(habitat, self.random.unit())
    }

    /// The same, among those whose size will do. It gives up after a few tries.
    pub(super) fn choose_sized(
        &mut self,
        habitat: Habitat,
        fits: impl Fn(&Bounds) -> bool,
    ) -> Option<ModelId> {
        let catalogue = self.survey.terrain.catalogue();
        (0..12).filter_map(|_| self.choose(habitat)).find(|&model| fits(catalogue[model].bounds()))
    }

    /// Puts up something from a habitat whose longer side is so many metres.
    pub(super) fn furnish(&mut self, habitat: Habitat, room: Range<f32>, place: Axes) {
        if let Some(model) =
            self.choose_sized(habitat, |bounds| room.contains(&bounds.footprint().max_element()))
        {
            self.put(model, place);
        }
    }

    /// A model's depth and frontage.
    pub(super) fn plot_size(&self, model: ModelId) -> Vec2 {
        let footprint = self.survey.terrain.catalogue()[model].bounds().footprint();
        vec2(footprint.y, footprint.x)
    }

    /// Whether a plot is on good ground, and off every way.
    pub(super) fn is_clear(&self, plot: Axes, size: Vec2) -> bool {
        /// Foundations reach a little deeper than this.
        const DEEPEST_FALL: f32 = 2.2;

        let room = self.ways.room(plot.origin);
        let corners = || {
            [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)]
                .map(|(x, y)| plot.point(x * size.x, y * size.y))
        };
        let (_, gradient) = self.survey.terrain.hillside(plot.origin.as_dvec2(), 0.0);
        let fall = gradient.dot(plot.forward).abs() * size.x
            + gradient.perp_dot(plot.forward).abs() * size.y;
        room > size.min_element() / 2.0
            && fall / 2.0 < DEEPEST_FALL
            && self.survey.is_dry(plot.origin)
            && self
                .standing
                .at(plot.origin.as_dvec2())
                .all(|other| other.position.distance(plot.origin) > Self::PRIVACY)
            && (room > size.length() / 2.0
                || corners().into_iter().all(|corner| self.ways.room(corner) > 1.0))
    }
}
