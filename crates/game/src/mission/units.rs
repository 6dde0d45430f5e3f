//! A mission's `[[units]]`.

use std::collections::BTreeMap;
use std::sync::Arc;

use duskwing_assets::data::{DataError, Spanned};
use duskwing_assets::names;
use duskwing_math::DVec2;
use duskwing_sim::{Actors, Element, Orders, Plan, Role, Route};
use duskwing_world::Terrain;
use duskwing_world::model::{Class, Model, Side};
use serde::Deserialize;

use super::place::Place;
use super::values::{Count, Within};
use super::{Anchor, Mission, toward};

/// All the routes of a mission together take no more seconds than this, which is about 100 MB.
const MOST_TRAVEL: f64 = 6.0e6;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Table {
    model: Spanned<String>,
    name: Option<Spanned<String>>,
    side: Option<Side>,
    #[serde(default)]
    special: bool,
    at: Spanned<Place>,
    heading: Option<Within<-360, 360>>,
    height: Option<Spanned<Within<0, 20_000>>>,
    count: Option<Count<1, { Actors::MOST as i32 }>>,
    spacing: Option<Within<1, 10_000>>,
    #[serde(default)]
    route: Vec<Spanned<Place>>,
    speed: Option<Within<1, 350>>,
    #[serde(default)]
    repeat: bool,
}

/// The number among the actors of each unit that has a name. A group's is its leader's.
pub(super) type Names = BTreeMap<String, usize>;

impl Mission {
    pub(super) fn muster(
        &self,
        terrain: &Terrain,
        anchor: Anchor,
    ) -> Result<(Actors, Names), DataError> {
        let (mut all, mut names, mut travel) = (Vec::new(), Names::new(), 0.0);
        for unit in &self.file.units {
            if let Some(name) = &unit.get_ref().name
                && names.insert(name.get_ref().to_lowercase(), all.len()).is_some()
            {
                return Err(self.error(name.span(), "another unit has this name"));
            }
            let group = self.group(unit, terrain, anchor)?;
            travel += group[0].route.duration();
            all.extend(group);
            if all.len() > Actors::MOST {
                return Err(self.error(
                    unit.span(),
                    format!("this unit is past the limit of {} actors", Actors::MOST),
                ));
            } else if travel > MOST_TRAVEL {
                let problem = format!(
                    "the routes take over the limit of {MOST_TRAVEL} seconds in all; shorten some"
                );
                return Err(self.error(unit.span(), problem));
            }
        }
        let actors =
            Actors::new(terrain.catalogue(), all).map_err(|error| self.error(0..0, error))?;
        Ok((actors, names))
    }

    /// One or more, leader first: abreast if they stand, and in file if they move.
    fn group(
        &self,
        unit: &Spanned<Table>,
        terrain: &Terrain,
        anchor: Anchor,
    ) -> Result<Vec<Orders>, DataError> {
        let (table, catalogue) = (unit.get_ref(), terrain.catalogue());
        let models = catalogue.iter().map(|(id, model)| (id, model.name.as_str()));
        let model = names::find("model", table.model.get_ref(), models)
            .map_err(|unknown| self.error(table.model.span(), unknown))?;
        let (element, speed, height) = self.motion(unit, &catalogue[model])?;
        let locate = |place: &Spanned<Place>, aside: DVec2| {
            let position = self.locate(place, terrain, anchor)? + aside;
            match (element, terrain.surface(position).water) {
                (Element::Land, true) => {
                    Err(self.error(place.span(), "this puts the unit in the water"))
                }
                (Element::Water, false) => {
                    Err(self.error(place.span(), "this puts a ship on land"))
                }
                _ => Ok(position),
            }
        };

        let count = table.count.map_or(1, |count| count.0);
        let spacing =
            table.spacing.map_or(f64::from(catalogue[model].bounds().radius) * 6.0, |gap| gap.0);
        let name = table.name.as_ref().map(|name| name.get_ref().clone());
        let role = Role { name, side: table.side, is_special: table.special };
        let orders = |route, progress| Orders { model, route, progress, role: role.clone() };
        if table.route.is_empty() {
            let facing = toward(table.heading.map_or(anchor.heading, Within::degrees));
            let standing = |member: u16| {
                let place = locate(&table.at, -facing.perp() * spacing * f64::from(member))?;
                Ok(orders(
                    Arc::new(Route::standing(terrain, element, place, height, facing.as_vec2())),
                    0.0,
                ))
            };
            return (0..count).map(standing).collect();
        }

        let places = [&table.at].into_iter().chain(&table.route);
        let points: Vec<_> =
            places.map(|place| locate(place, DVec2::ZERO)).collect::<Result<_, _>>()?;
        // An aeroplane cannot stop at the end.
        let repeats = table.repeat
            || element == Element::Air && catalogue[model].properties.class == Class::Aeroplane;
        let plan = Plan { repeats, ..Plan::circuit(element, speed as f32, height as f32, points) };
        let route = Arc::new(plan.route(terrain).ok_or_else(|| {
            self.error(
                table.route[0].span(),
                "a route must lead away from `at`, and take under a month",
            )
        })?);
        // The last starts at `at`, and the leader is already on the way.
        Ok((0..count)
            .rev()
            .map(|ahead| orders(Arc::clone(&route), f64::from(ahead) * spacing / speed))
            .collect())
    }

    /// What a unit moves on or through, its metres a second, and its metres over the ground.
    fn motion(
        &self,
        unit: &Spanned<Table>,
        model: &Model,
    ) -> Result<(Element, f64, f64), DataError> {
        let (table, class) = (unit.get_ref(), model.properties.class);
        let (speed, usual_height) = match class {
            Class::Helicopter => (45.0, 80.0),
            Class::Aeroplane => (160.0, 600.0),
            _ => (8.0, 0.0),
        };
        let moves = !table.route.is_empty();
        let height = table
            .height
            .as_ref()
            .map_or(if moves { usual_height } else { 0.0 }, |given| given.get_ref().0);
        let height_span = table.height.as_ref().map_or(unit.span(), Spanned::span);
        let element = match class {
            Class::Structure if moves => {
                return Err(
                    self.error(table.route[0].span(), format!("a {} cannot move", model.name))
                );
            }
            _ if height > 0.0 && !class.flies() => {
                return Err(self.error(height_span, format!("a {} cannot fly", model.name)));
            }
            Class::Aeroplane if height > 0.0 && !moves => {
                return Err(self.error(
                    height_span,
                    format!("a {} cannot hover; give it a `route`", model.name),
                ));
            }
            _ if height > 0.0 => Element::Air,
            Class::Ship => Element::Water,
            _ => Element::Land,
        };
        Ok((element, table.speed.map_or(speed, |speed| speed.0), height))
    }
}
