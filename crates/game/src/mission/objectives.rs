//! A mission's `[[objectives]]`.

use duskwing_assets::data::{DataError, Spanned};
use duskwing_sim::{Actors, Goal, Objective};
use serde::Deserialize;

use super::Mission;
use super::place::Place;
use super::site::Site;
use super::units::Names;
use super::values::Within;

/// How many metres from a place count as reaching it, and as landing on it, unless the file says.
const REACHING: f64 = 300.0;
const LANDING: f64 = 80.0;

type Units = Option<Vec<Spanned<String>>>;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Table {
    text: String,
    #[serde(default)]
    hint: String,
    by: Option<Within<1, 86_400>>,

    destroy: Units,
    stop: Units,
    escort: Units,
    protect: Units,
    reach: Option<Spanned<Place>>,
    land: Option<Spanned<Place>>,
    within: Option<Within<1, 100_000>>,
    climb: Option<Within<1, 10_000>>,
    wait: Option<Within<1, 86_400>>,
}

impl Table {
    /// The names of what it wants destroyed.
    pub(super) fn quarries(&self) -> impl Iterator<Item = &Spanned<String>> {
        self.destroy.iter().chain(&self.stop).flatten()
    }
}

impl Mission {
    /// With none in the file, the task is to destroy any `special` units.
    pub(super) fn objectives(
        &self,
        site: &Site,
        actors: &Actors,
        units: &Names,
    ) -> Result<Vec<Objective>, DataError> {
        let specials: Vec<_> =
            (0..actors.iter().len()).filter(|&unit| actors.orders(unit).role.is_special).collect();
        if self.file.objectives.is_empty() && !specials.is_empty() {
            let (text, goal) = ("Destroy the targets".into(), Goal::Destroy(specials));
            return Ok(vec![Objective { text, hint: String::new(), goal, deadline: None }]);
        }
        let objective = |table: &Spanned<Table>| {
            let Table { text, hint, by, .. } = table.get_ref();
            let (goal, deadline) = (self.goal(table, site, units)?, by.map(|seconds| seconds.0));
            Ok(Objective { text: text.clone(), hint: hint.clone(), goal, deadline })
        };
        let all: Vec<_> = self.file.objectives.iter().map(objective).collect::<Result<_, _>>()?;
        if let Some(last) = self.file.objectives.last()
            && all.iter().all(|one| matches!(one.goal, Goal::Protect(_)))
        {
            return Err(self.error(
                last.span(),
                "`protect` alone is won at once; add an objective such as `wait = 300`",
            ));
        }
        Ok(all)
    }

    fn goal(&self, table: &Spanned<Table>, site: &Site, units: &Names) -> Result<Goal, DataError> {
        let Table { destroy, stop, escort, protect, reach, land, within, climb, wait, .. } =
            table.get_ref();
        let goes_somewhere = |name: &&Spanned<String>| {
            self.file.units.iter().any(|unit| unit.get_ref().is_routed_as(name))
        };
        if let Some(name) = stop.iter().chain(escort).flatten().find(|name| !goes_somewhere(name)) {
            self.named(units, name)?;
            return Err(self.error(
                name.span(),
                "this unit has no `route`; give it one, or use `destroy` or `protect`",
            ));
        }
        let of_units = |names: &Units, goal: fn(Vec<usize>) -> Goal| {
            let groups = names
                .as_ref()
                .filter(|names| !names.is_empty())?
                .iter()
                .map(|name| self.named(units, name));
            Some(
                groups
                    .collect::<Result<Vec<_>, _>>()
                    .map(|groups| goal(groups.into_iter().flatten().collect())),
            )
        };
        let locate = |place| self.locate(place, site.terrain, site.anchor);
        let radius = |usual| within.map_or(usual, |metres| metres.0);
        let mut asked = [
            of_units(destroy, Goal::Destroy),
            of_units(stop, Goal::Stop),
            of_units(escort, Goal::Escort),
            of_units(protect, Goal::Protect),
            reach.as_ref().map(|place| Ok(Goal::Reach(locate(place)?, radius(REACHING)))),
            land.as_ref()
                .map(|place| Ok(Goal::Land(site.landing(locate(place)?), radius(LANDING)))),
            climb.map(|metres| Ok(Goal::Climb(metres.0))),
            wait.map(|seconds| Ok(Goal::Wait(seconds.0))),
        ]
        .into_iter()
        .flatten();
        match (asked.next(), asked.next()) {
            (Some(goal), None) => goal,
            _ => Err(self.error(
                table.span(),
                "an objective needs one of `destroy`, `stop`, `escort`, `protect`, `reach`, `land`, `climb` or `wait`",
            )),
        }
    }
}
