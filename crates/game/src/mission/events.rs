//! A mission's `[[events]]`.

use duskwing_assets::data::{DataError, Spanned};
use duskwing_assets::names;
use duskwing_avionics::System;
use duskwing_sim::{Incident, Munition};
use serde::Deserialize;

use super::Mission;
use super::units::Names;
use super::values::Within;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Table {
    after: Within<0, 86_400>,
    fail: Option<Spanned<String>>,
    repair: Option<Spanned<String>>,
    say: Option<String>,
    pub(super) sky: Option<Spanned<String>>,
    launch: Option<Spanned<String>>,
    from: Option<Spanned<String>>,
}

impl Mission {
    pub(super) fn incident(
        &self,
        event: &Spanned<Table>,
        units: &Names,
    ) -> Result<(f64, Incident), DataError> {
        let Table { after, fail, repair, say, sky, launch, from } = event.get_ref();
        let incident = match (fail, repair, say, sky, launch, from) {
            (Some(system), None, None, None, None, None) => {
                Incident::Failure(self.find("system", system, System::ALL)?)
            }
            (None, Some(system), None, None, None, None) => {
                Incident::Repair(self.find("system", system, System::ALL)?)
            }
            (None, None, Some(words), None, None, None) => Incident::Message(words.clone()),
            (None, None, None, Some(name), None, None) => {
                Incident::Sky(name.get_ref().as_str().into())
            }
            (None, None, None, None, Some(munition), Some(unit)) => {
                let munitions = Munition::HOSTILE.map(|munition| (munition, munition.name()));
                let lowered = Spanned::new(unit.span(), unit.get_ref().to_lowercase());
                Incident::Launch {
                    munition: self.find("missile", munition, munitions)?,
                    unit: self.find(
                        "unit",
                        &lowered,
                        units.iter().map(|(name, &at)| (at, name.as_str())),
                    )?,
                }
            }
            _ => {
                let problem =
                    "an event needs one of `fail`, `repair`, `say`, `sky`, or `launch` with `from`";
                return Err(self.error(event.span(), problem));
            }
        };
        Ok((after.0, incident))
    }

    fn find<'a, T>(
        &self,
        kind: &'static str,
        name: &Spanned<String>,
        choices: impl IntoIterator<Item = (T, &'a str)>,
    ) -> Result<T, DataError> {
        names::find(kind, name.get_ref(), choices)
            .map_err(|unknown| self.error(name.span(), unknown))
    }
}
