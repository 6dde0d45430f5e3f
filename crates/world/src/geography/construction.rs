//! Sharing out the building, and gathering what is built in a fixed order.

use std::sync::Arc;

use duskwing_math::Vec2;
use rayon::prelude::*;

use super::airfields::Site;
use super::builder::Builder;
use super::power;
use super::survey::Survey;
use super::towns::{Stature, Town};
use super::works::{Axes, Works};
use crate::way::{Way, WayKind, Ways};
use crate::{Area, Sectors, Structure};

const SECTOR: f64 = 200.0;

/// Public works come first, and houses keep clear of them.
pub(super) fn build(
    survey: &Survey,
    ways: &Ways,
    towns: &[Town],
    sites: &[Site],
    outposts: &[Axes],
) -> Works {
    let outskirts = |town: &Town| Area::around(town.centre, f64::from(town.radius) * 1.6);
    let built_up = Sectors::new(SECTOR, towns.to_vec(), outskirts);
    let large: Vec<Town> =
        towns.iter().copied().filter(|town| town.stature > Stature::Village).collect();
    let roads: Vec<&Way> = ways.all.iter().filter(|way| way.kind == WayKind::Road).collect();
    let centre = |town: &Town| town.centre.as_vec2();

    let mut yard = Yard { survey, ways, standing: Arc::default(), works: Works::default() };
    yard.each(sites, |site| site.axes.origin, |builder, site| builder.airfield(site.axes));
    yard.each(outposts, |pad| pad.origin, |builder, &pad| builder.outpost(pad));
    yard.each(&large, centre, Builder::landmarks);
    yard.each(
        &power::routes(&large),
        |ends| ends[0],
        |builder, &ends| builder.power_line(ends, &built_up),
    );
    yard.take_stock();
    yard.each(
        &roads,
        |road| road.points[1].position.truncate(),
        |builder, road| builder.farms(road, &built_up),
    );
    yard.take_stock();
    yard.each(&large, centre, |builder, town| builder.hillside_homes(town, &built_up));
    yard.take_stock();
    yard.each(towns, centre, Builder::town);
    yard.works
}

struct Yard<'a> {
    survey: &'a Survey<'a>,
    ways: &'a Ways,
    /// What builders know of the works.
    standing: Arc<Sectors<Structure>>,
    works: Works,
}

impl<'a> Yard<'a> {
    /// Gives each job to a builder of its own, who sees nothing of the others' work.
    fn each<T: Sync>(
        &mut self,
        jobs: &[T],
        place: impl Fn(&T) -> Vec2 + Sync,
        build: impl Fn(&mut Builder<'a>, &T) + Sync,
    ) {
        let done = jobs.par_iter().map(|job| {
            let mut builder =
                Builder::new(self.survey, self.ways, Arc::clone(&self.standing), place(job));
            build(&mut builder, job);
            builder.works
        });
        for works in done.collect::<Vec<_>>() {
            self.works.append(works);
        }
    }

    fn take_stock(&mut self) {
        let surroundings = |structure: &Structure| {
            Area::around(structure.position.as_dvec2(), Builder::PRIVACY.into())
        };
        self.standing = Sectors::new(SECTOR, self.works.structures.clone(), surroundings).into();
    }
}
