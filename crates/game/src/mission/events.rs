//! A mission's `[[events]]`.

use duskwing_assets::data::{DataError, Spanned};
use duskwing_avionics::System;
use duskwing_sim::{Condition, Incident, Munition, Trigger};
use serde::Deserialize;

use super::Mission;
use super::place::Place;
use super::site::Site;
use super::units::Names;
use super::values::{Count, Within};

/// How many metres away is `near`, unless the file says.
const NEAR: f64 = 1_000.0;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Table {
    #[serde(default)]
    after: Within<0, 86_400>,
    destroyed: Option<Spanned<String>>,
    near: Option<Spanned<Place>>,
    within: Option<Within<1, 100_000>>,
    done: Option<Spanned<Count<1, 1_000>>>,

    fail: Option<Spanned<String>>,
    repair: Option<Spanned<String>>,
    say: Option<String>,
    pub(super) sky: Option<Spanned<String>>,
    pub(super) deploy: Option<Spanned<String>>,
    launch: Option<Spanned<String>>,
    from: Option<Spanned<String>>,
}

impl Mission {
    pub(super) fn trigger(
        &self,
        event: &Spanned<Table>,
        site: &Site,
        units: &Names,
    ) -> Result<Trigger, DataError> {
        let (when, incident) = (self.condition(event, site, units)?, self.incident(event, units)?);
        Ok(Trigger { when, after: event.get_ref().after.0, incident })
    }

    fn condition(
        &self,
        event: &Spanned<Table>,
        site: &Site,
        units: &Names,
    ) -> Result<Condition, DataError> {
        let Table { destroyed, near, within, done, .. } = event.get_ref();
        Ok(match (destroyed, near, within, done) {
            (None, None, None, None) => Condition::Start,
            (Some(name), None, None, None) => Condition::Destroyed(self.named(units, name)?),
            (None, Some(place), _, None) => Condition::Near(
                self.locate(place, site.terrain, site.anchor)?,
                within.map_or(NEAR, |metres| metres.0),
            ),
            (None, None, None, Some(count)) => match usize::from(count.get_ref().0) {
                count if count <= self.file.objectives.len() => Condition::Met(count),
                _ => return Err(self.error(count.span(), "there are not so many objectives")),
            },
            _ => {
                let problem = "an event can wait for only one of `destroyed`, `done`, or `near` with `within`";
                return Err(self.error(event.span(), problem));
            }
        })
    }

    fn incident(&self, event: &Spanned<Table>, units: &Names) -> Result<Incident, DataError> {
        let Table { fail, repair, say, sky, deploy, launch, from, .. } = event.get_ref();
        let system = |name| self.find("system", name, System::ALL);
        let launching = |(munition, unit)| {
            let munitions = Munition::HOSTILE.map(|munition| (munition, munition.name()));
            Ok(Incident::Launch {
                munition: self.find("missile", munition, munitions)?,
                unit: self.named(units, unit)?.start,
            })
        };
        let mut asked = [
            fail.as_ref().map(|name| system(name).map(Incident::Failure)),
            repair.as_ref().map(|name| system(name).map(Incident::Repair)),
            say.clone().map(|words| Ok(Incident::Message(words))),
            sky.as_ref().map(|name| Ok(Incident::Sky(name.get_ref().as_str().into()))),
            deploy.as_ref().map(|name| self.named(units, name).map(Incident::Deploy)),
            launch.as_ref().zip(from.as_ref()).map(launching),
        ]
        .into_iter()
        .flatten();
        match (asked.next(), asked.next()) {
            (Some(incident), None) if launch.is_some() == from.is_some() => incident,
            _ => Err(self.error(event.span(), "an event needs one of `fail`, `repair`, `say`, `sky`, `deploy`, or `launch` with `from`")),
        }
    }
}
