//! A mission's `[[units]]`.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::sync::Arc;

use duskwing_assets::data::{DataError, Spanned};

use duskwing_math::DVec2;
use duskwing_sim::{Actors, Element, Orders, Plan, Role, Route};

use duskwing_world::model::{Class, Model, Side};
use serde::Deserialize;

use super::place::Place;
use super::site::Site;
use super::values::{Count, Within};
use super::{Mission, toward};

/// All the routes of a mission together take no more seconds than this, which is about 100 MB.
const MOST_TRAVEL: f64 = 6.0e6;

/// Metres from the middle of a road to that of its lane.
const LANE: f64 = 1.8;

#[expect(clippy::struct_excessive_bools, reason = "a file can give any mix of them")]
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Table {
    model: Spanned<String>,
    name: Option<Spanned<String>>,
    side: Option<Side>,
    #[serde(default)]
    special: bool,
    #[serde(default)]
    passive: bool,
    #[serde(default)]
    wingman: bool,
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
    #[serde(default)]
    road: bool,
}

/// The numbers among the actors of each unit or group that has a name, leader first.
pub(super) type Names = BTreeMap<String, Range<usize>>;

impl Table {
    /// Whether it has this name, and a route.
    pub(super) fn is_routed_as(&self, name: &Spanned<String>) -> bool {
        !self.route.is_empty()
            && self
                .name
                .as_ref()
                .is_some_and(|own| own.get_ref().to_lowercase() == name.get_ref().to_lowercase())
    }
}

impl Mission {
    /// The numbers of the actors that have a name.
    pub(super) fn named(
        &self,
        units: &Names,
        name: &Spanned<String>,
    ) -> Result<Range<usize>, DataError> {
        match units.get(&name.get_ref().to_lowercase()) {
            Some(numbers) => Ok(numbers.clone()),
            None => {
                self.find("unit", name, units.iter().map(|(name, at)| (at.clone(), name.as_str())))
            }
        }
    }

    pub(super) fn muster(&self, site: &mut Site) -> Result<(Actors, Names), DataError> {
        let (mut all, mut names, mut travel) = (Vec::new(), Names::new(), 0.0);
        let lowered = |name: &Spanned<String>| name.get_ref().to_lowercase();
        let quarries: BTreeSet<_> = self
            .file
            .objectives
            .iter()
            .flat_map(|one| one.get_ref().quarries())
            .map(lowered)
            .collect();
        let reserves: BTreeSet<_> = self
            .file
            .events
            .iter()
            .filter_map(|one| one.get_ref().deploy.as_ref())
            .map(lowered)
            .collect();
        for unit in &self.file.units {
            let table = unit.get_ref();
            let is_among = |names: &BTreeSet<String>| {
                table.name.as_ref().is_some_and(|name| names.contains(&lowered(name)))
            };
            let role = Role {
                name: table.name.as_ref().map(|name| name.get_ref().clone()),
                side: table.side,
                is_special: table.special || is_among(&quarries),
                fights: !table.passive,
                is_wingman: table.wingman,
                is_in_reserve: is_among(&reserves),
            };
            let group = self.group(unit, &role, site)?;
            if let Some(name) = &table.name
                && names.insert(lowered(name), all.len()..all.len() + group.len()).is_some()
            {
                return Err(self.error(name.span(), "another unit has this name"));
            }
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
            Actors::new(site.terrain.catalogue(), all).map_err(|error| self.error(0..0, error))?;
        Ok((actors, names))
    }

    /// One or more, leader first: abreast if they stand, and in file if they move.
    fn group(
        &self,
        unit: &Spanned<Table>,
        role: &Role,
        site: &mut Site,
    ) -> Result<Vec<Orders>, DataError> {
        let (table, terrain, anchor) = (unit.get_ref(), site.terrain, site.anchor);
        let catalogue = terrain.catalogue();
        let models = catalogue.iter().map(|(id, model)| (id, model.name.as_str()));
        let model = self.find("model", &table.model, models).map_err(|unknown| {
            // The displays and the manual call a model by its label.
            let word = table.model.get_ref().to_uppercase();
            let labelled = catalogue
                .iter()
                .filter(|(_, model)| model.properties.label.split(' ').any(|own| own == word));
            let names: Vec<_> = labelled.map(|(_, model)| format!("`{}`", model.name)).collect();
            let advice = format!(
                "that is a label, not a model's name; did you mean {}?",
                names.join(" or ")
            );
            if names.is_empty() { unknown } else { self.error(table.model.span(), advice) }
        })?;
        let (element, speed, height) = self.motion(unit, &catalogue[model])?;
        let checked = |place: &Spanned<Place>, position: DVec2| match (
            element,
            terrain.surface(position).water,
        ) {
            (Element::Land, true) => {
                Err(self.error(place.span(), "this puts the unit in the water"))
            }
            (Element::Water, false) => Err(self.error(place.span(), "this puts a ship on land")),
            _ => Ok(position),
        };

        let count = table.count.map_or(1, |count| count.0);
        let spacing =
            table.spacing.map_or(f64::from(catalogue[model].bounds().radius) * 6.0, |gap| gap.0);
        let orders = |route, progress| Orders { model, route, progress, role: role.clone() };
        if table.route.is_empty() {
            let facing = toward(table.heading.map_or(anchor.heading, Within::degrees));
            let standing = |member: u16| {
                let place = self.locate(&table.at, terrain, anchor)?
                    - facing.perp() * spacing * f64::from(member);
                let place = checked(
                    &table.at,
                    if element == Element::Land { site.parking(place) } else { place },
                )?;
                Ok(orders(
                    Arc::new(Route::standing(terrain, element, place, height, facing.as_vec2())),
                    0.0,
                ))
            };
            return (0..count).map(standing).collect();
        }

        let places = [&table.at].into_iter().chain(&table.route);
        let locate = |place| {
            self.locate(place, terrain, anchor)
                .and_then(|at| if table.road { Ok(at) } else { checked(place, at) })
        };
        let points: Vec<_> = places.map(locate).collect::<Result<_, _>>()?;
        // An aeroplane cannot stop at the end.
        let repeats = table.repeat
            || element == Element::Air && catalogue[model].properties.class == Class::Aeroplane;
        let plan = |points: Vec<DVec2>| Plan {
            repeats,
            ..Plan::circuit(element, speed as f32, height as f32, points)
        };
        let plan = if table.road {
            plan(self.by_road(table, site, &points)?).keeping_right(LANE)
        } else {
            plan(points)
        };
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

    /// The roads from each point to the next, and back to the first if the route repeats.
    fn by_road(
        &self,
        table: &Table,
        site: &Site,
        points: &[DVec2],
    ) -> Result<Vec<DVec2>, DataError> {
        let onward = points.iter().skip(1).chain(points.first().filter(|_| table.repeat));
        let ends = table.route.iter().chain([&table.at]);
        let legs = points.iter().zip(onward).zip(ends).map(|((&from, &to), place)| {
            site.roads()
                .between(from, to)
                .ok_or_else(|| self.error(place.span(), "no road leads here; leave out `road`"))
        });
        Ok(legs.collect::<Result<Vec<_>, _>>()?.concat())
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
            .map_or(if moves || table.wingman { usual_height } else { 0.0 }, |given| {
                given.get_ref().0
            });
        let height_span = table.height.as_ref().map_or(unit.span(), Spanned::span);
        let element = match class {
            Class::Structure if moves => {
                return Err(
                    self.error(table.route[0].span(), format!("a {} cannot move", model.name))
                );
            }
            _ if table.wingman && (class != Class::Helicopter || height == 0.0) => {
                return Err(
                    self.error(table.model.span(), "a wingman must be a helicopter in the air")
                );
            }
            _ if table.road && (height > 0.0 || class == Class::Ship) => {
                return Err(self.error(table.model.span(), "only what drives can take the `road`"));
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
