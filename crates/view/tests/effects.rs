//! Effects and traffic, as pixels that a frame has with them and lacks without.

use std::sync::{Arc, LazyLock};

use duskwing_math::{Angle, DQuat, DVec2, LatLon, Pose, dvec2, dvec3};
use duskwing_palette::{Vision, entries, ramps};
use duskwing_raster::{Size, VectorLevel};
use duskwing_sim::{Actors, Effect, EffectKind, Element, Orders, Plan, Population, Role, Snapshot};
use duskwing_sky::TimeOfDay;
use duskwing_view::{Framing, View};
use duskwing_world::{ElevationGrid, Recipe, Terrain};

const PLACE: LatLon = LatLon::from_degrees(48.0, 0.0);
const WIDTH: usize = 320;
/// The row of the horizon.
const MIDDLE: usize = 120;

static PLAIN: LazyLock<Arc<Terrain>> = LazyLock::new(|| level(200.0));

fn level(height: f32) -> Arc<Terrain> {
    let grid = ElevationGrid::new(vec![height; 64 * 64], 64, DVec2::splat(90.0), PLACE).unwrap();
    Arc::new(Terrain::bare(grid, Recipe::new(1)))
}

/// Looks north at the origin from 25 m up.
struct Watch {
    view: View,
    snapshot: Snapshot,
}

/// A pixel that has changed.
struct Change {
    column: usize,
    row: usize,
    entry: u8,
}

impl Watch {
    fn new(terrain: &Arc<Terrain>, distance: f64, time: &str) -> Self {
        let position = dvec3(0.0, -distance, terrain.surface(DVec2::ZERO).height + 25.0);
        let snapshot = Snapshot {
            moment: time.parse::<TimeOfDay>().unwrap().moment(PLACE),
            eye: Pose { position, rotation: DQuat::IDENTITY },

            ..Snapshot::default()
        };
        Self { view: View::new(Arc::clone(terrain), VectorLevel::default()), snapshot }
    }

    fn changes(&mut self, actors: &Actors, effect: Option<Effect>) -> Vec<Change> {
        let size = Size::new(WIDTH as u32, 2 * MIDDLE as u32).unwrap();
        let framing = Framing { size, field_of_view: Angle::from_degrees(60.0) };
        let [without, with] =
            [(&Actors::default(), None), (actors, effect)].map(|(actors, effect)| {
                let (effects, population) =
                    (Vec::from_iter(effect), Population::new(actors.clone(), None));
                self.view.compose(
                    &Snapshot { effects, population, ..self.snapshot.clone() },
                    &framing,
                    None,
                );
                let mut entries = vec![0; size.area()];
                self.view.draw_indexed(&mut entries);
                entries
            });
        let changed = (0..size.area()).filter(|&at| with[at] != without[at]);
        changed.map(|at| Change { column: at % WIDTH, row: at / WIDTH, entry: with[at] }).collect()
    }

    fn effect(&mut self, kind: EffectKind, size: f32, age: f64) -> Vec<Change> {
        let effect = Effect { since: -age, ..Effect::lasting(kind, DVec2::ZERO, size, 7) };
        self.changes(&Actors::default(), Some(effect))
    }
}

fn count(changes: &[Change], ramp: &[u8]) -> usize {
    changes.iter().filter(|change| ramp.contains(&change.entry)).count()
}

#[test]
fn smoke_rises_and_leans_with_the_wind() {
    let mut watch = Watch::new(&PLAIN, 400.0, "noon");
    let top = |changes: Vec<Change>| changes.first().unwrap().row;
    assert!(
        top(watch.effect(EffectKind::Fire, 3.0, 30.0)) + 20
            < top(watch.effect(EffectKind::Fire, 3.0, 3.0))
    );
    for east in [-8.0, 8.0] {
        watch.view.setting_mut().conditions.wind = dvec2(east, 0.0);
        let mut aloft = watch.effect(EffectKind::Fire, 3.0, 60.0);
        aloft.retain(|change| change.row < MIDDLE - 25);
        assert!(aloft.len() > 100);
        assert!(aloft.iter().all(|change| (change.column > WIDTH / 2) == (east > 0.0)));
    }
}

#[test]
fn a_fire_lights_the_ground_only_at_night_and_is_hot_in_thermal_vision() {
    let lit_ground = |time| {
        count(
            &Watch::new(&PLAIN, 90.0, time).effect(EffectKind::Fire, 3.0, 9.0),
            &ramps::AMBER_STARS,
        )
    };
    assert!(lit_ground("night") > 500);
    assert_eq!(lit_ground("noon"), 0);

    let mut watch = Watch::new(&PLAIN, 90.0, "night");
    watch.view.setting_mut().vision = Vision::Thermal;
    let changes = watch.effect(EffectKind::Fire, 3.0, 9.0);
    assert!(
        changes.iter().filter(|change| watch.view.palette().colour(change.entry)[0] > 240).count()
            > 100
    );
}

#[test]
fn an_explosion_burns_then_smokes_then_is_gone() {
    let mut watch = Watch::new(&PLAIN, 120.0, "noon");
    let [before, early, late, after] =
        [-0.1, 0.5, 4.0, 10.0].map(|age| watch.effect(EffectKind::Explosion, 9.0, age));
    assert!(before.is_empty() && after.is_empty());
    assert!(count(&early, &ramps::LIGHTS) > 800);
    assert!(count(&late, &ramps::LIGHTS) < 20 && count(&late, &ramps::GREY) > 800);
}

#[test]
fn a_rotor_raises_dust_from_land_snow_from_a_glacier_and_spray_from_the_sea() {
    let wash = EffectKind::Wash { strength: 1.0 };
    let [land, glacier, sea] = [&*PLAIN, &level(5_000.0), &level(-20.0)]
        .map(|terrain| Watch::new(terrain, 90.0, "noon").effect(wash, 7.0, 9.0));
    assert!(count(&land, &ramps::EARTH) > 300 && count(&land, &ramps::CLOUD) == 0);
    for white in [glacier, sea] {
        assert!(count(&white, &ramps::CLOUD) > 300 && count(&white, &ramps::EARTH) == 0);
    }
}

#[test]
fn at_night_a_distant_car_is_white_coming_and_red_going() {
    // It is too high for trees.
    let moor = level(3_000.0);
    let lamps = |time, north: f64| {
        let plan = Plan::circuit(Element::Land, 15.0, 0.0, [dvec2(0.0, -north), dvec2(0.0, north)]);
        let route = Arc::new(Plan { repeats: false, ..plan }.route(&moor).unwrap());
        let car = Orders {
            model: moor.catalogue().find("car").unwrap(),
            route,
            progress: 9.0,
            role: Role::default(),
        };
        let actors = Actors::new(moor.catalogue(), vec![car]).unwrap();
        let changes = Watch::new(&moor, 900.0, time).changes(&actors, None);
        [entries::WHITE_LIGHT, entries::RED_LIGHT].map(|lamp| count(&changes, &[lamp]) > 0)
    };
    assert_eq!([lamps("night", -100.0), lamps("night", 100.0)], [[true, false], [false, true]]);
    assert_eq!(lamps("noon", -100.0), [false; 2]);
}
