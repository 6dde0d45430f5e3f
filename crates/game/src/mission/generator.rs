//! Making up a mission for any terrain. It is written as a file, and read like any other.

use duskwing_math::{Angle, DVec2, LatLon, Random};
use duskwing_world::{Area, Clearing, RoadMap, Terrain};
use toml::{Table, Value, toml};

use super::{Mission, toward};

/// The target is between these many metres from the start, if the terrain is large enough.
const DISTANCE: [f32; 2] = [5_500.0, 8_500.0];
/// So many places are tried for anything, before giving it up.
const TRIES: usize = 60;
/// A convoy has this many metres to go, at the least and at the most.
const JOURNEY: [f64; 2] = [4_500.0, 14_000.0];
/// A ship needs open water for this many metres all round.
const SEA_ROOM: f64 = 700.0;

/// Daylight is likelier than dark, and clear air than thick.
const TIMES: [&str; 8] = ["dawn", "08:30", "10:00", "noon", "14:30", "16:00", "dusk", "night"];
const WEATHERS: [&str; 6] = ["clear", "clear", "clear", "overcast", "overcast", "mist"];

/// What stands on a site: each model, and how many.
type Garrison = &'static [(&'static str, u8)];

/// The title, the task and the garrison of each kind of raid.
const RAIDS: [(&str, &str, Garrison); 4] = [
    ("Camp raid", "Destroy the camp", &[("tent", 3), ("truck", 2), ("btr", 1)]),
    ("Tank hunt", "Destroy the tanks", &[("t72", 4)]),
    ("Radar strike", "Destroy the missile site", &[("radar", 1), ("sam", 1), ("truck", 1)]),
    FUEL_DUMP,
];
const FUEL_DUMP: (&str, &str, Garrison) =
    ("Fuel dump", "Destroy the fuel dump", &[("fuel-tank", 2), ("fuel-truck", 2)]);
/// The metres from the start within which each of these could fire on it. A fuel dump takes their place.
const REACHES: [(&str, f64); 3] = [("sam", 6_500.0), ("btr", 3_200.0), ("t72", 1_300.0)];

struct Generator<'a> {
    terrain: &'a Terrain,
    random: Random,
    start: DVec2,
    units: Vec<Table>,
    events: Vec<Table>,
}

/// What a mission is about.
struct Plot {
    title: &'static str,
    task: &'static str,
    /// The key of its objective.
    goal: &'static str,
    place: DVec2,
}

impl Mission {
    /// One that suits a terrain which was made with this seed. `terrain_name` is for its file to find
    /// that by.
    #[expect(clippy::missing_panics_doc, reason = "tests read it for many terrains and seeds")]
    pub fn generate(terrain: &Terrain, seed: u64, terrain_name: Option<&str>) -> Self {
        let mut random = Random::new(seed);
        let pads = &terrain.geography().pads;
        let pad = pads
            .get(random.below(pads.len()))
            .map(|pad| pad.centre)
            .filter(|&pad| terrain.covers(pad));
        let start = pad.unwrap_or_else(|| terrain.scenic_start().0);
        let mut generator =
            Generator { terrain, random, start, units: Vec::new(), events: Vec::new() };
        let mut file = generator.file(pad.is_some());
        file.insert("seed".into(), Value::Integer((seed & i64::MAX as u64) as i64));
        file.extend(terrain_name.map(|name| ("terrain".into(), name.into())));
        Self::from_toml(&file.to_string()).expect("a generated mission is valid")
    }
}

impl Generator<'_> {
    fn file(&mut self, has_pad: bool) -> Table {
        let plot = match self.random.below(6) {
            0 => self.ships(),
            1 | 2 => self.convoy(),
            _ => None,
        };
        let plot =
            plot.or_else(|| self.raid()).or_else(|| self.ships()).unwrap_or_else(|| self.patrol());
        let Plot { title, task, goal, place } = plot;
        let targets: Vec<_> = self.units.iter().map(|unit| unit["name"].clone()).collect();
        self.defend(place);
        self.support(has_pad, place);

        let (offset, time, weather) = (place - self.start, self.pick(&TIMES), self.pick(&WEATHERS));
        let heading = Angle::atan2(offset.x, offset.y).unsigned().degrees().round();
        let briefing = format!(
            "{task}, {:.0} km away on a bearing of {heading:03}. Expect air defences around the target. Stay low, and shoot from \
             beyond their reach. You can rearm where you start.",
            offset.length() / 1_000.0
        );
        let mut objective = toml! { text = task };
        objective.insert(goal.into(), targets.into());
        let (start, waypoint) = (self.at(self.start), self.at(place));
        let (units, events) = (std::mem::take(&mut self.units), std::mem::take(&mut self.events));
        toml! {
            format = 1
            title = title
            briefing = briefing
            time = time
            weather = weather
            settle = true
            objectives = [objective]
            units = units
            events = events
            [start]
            at = (start.clone())
            heading = heading
            height = 60
            view = "pilot"
            [[waypoints]]
            at = waypoint
            [[waypoints]]
            at = start
        }
    }

    fn raid(&mut self) -> Option<Plot> {
        let raid = self.pick(&RAIDS);
        let place = self.find_clearing(self.start, self.distance())?;
        let is_too_near = |&(model, _): &(&str, u8)| {
            REACHES.iter().any(|&(own, metres)| own == model && place.distance(self.start) < metres)
        };
        let (title, task, garrison) = if raid.2.iter().any(is_too_near) { FUEL_DUMP } else { raid };
        for &(model, count) in garrison {
            self.add_target(toml! { model = model count = count spacing = 25 }, place);
        }
        Some(Plot { title, task, goal: "destroy", place })
    }

    fn convoy(&mut self) -> Option<Plot> {
        let (terrain, roads) = (self.terrain, RoadMap::of(self.terrain.geography()));
        let (start, distance) = (self.start, self.distance());
        let way = (0..TRIES).find_map(|_| {
            let from = self.around(start, distance);
            let way = roads.between(from, self.around(from, [4_000.0, 6_000.0]))?;
            let length: f64 = way.windows(2).map(|ends| ends[0].distance(ends[1])).sum();
            let is_fit = |point: &DVec2| {
                terrain.covers(*point) && (3_000.0..11_000.0).contains(&point.distance(start))
            };
            ((JOURNEY[0]..JOURNEY[1]).contains(&length) && way.iter().all(is_fit)).then_some(way)
        })?;
        let end = self.at(way[way.len() - 1]);
        for (model, count, place) in [("btr", 2, way[way.len() / 16]), ("truck", 4, way[0])] {
            self.add_target(toml! { model = model count = count spacing = 40 road = true route = [(end.clone())] }, place);
        }
        Some(Plot {
            title: "Ambush",
            task: "Stop the convoy",
            goal: "stop",
            place: way[way.len() / 4],
        })
    }

    fn ships(&mut self) -> Option<Plot> {
        let (terrain, start, distance) = (self.terrain, self.start, self.distance());
        let is_open = |&place: &DVec2| {
            let mut around =
                Area::around(place, SEA_ROOM).cells(100.0).map(|cell| cell.as_dvec2() * 100.0);
            terrain.covers(place) && around.all(|point| terrain.surface(point).water)
        };
        let place = (0..TRIES).map(|_| self.around(start, distance)).find(is_open)?;
        self.add_target(toml! { model = "boat" side = "enemy" count = 3 spacing = 150 }, place);
        self.add_target(toml! { model = "freighter" side = "enemy" }, place + DVec2::splat(300.0));
        Some(Plot { title: "Smugglers", task: "Sink the boats", goal: "destroy", place })
    }

    /// This needs nothing of the ground.
    fn patrol(&mut self) -> Plot {
        let place = self
            .around(self.start, self.distance())
            .clamp(self.terrain.bounds().min * 0.9, self.terrain.bounds().max * 0.9);
        self.add_target(toml! { model = "hind" count = 2 spacing = 200 height = 200 }, place);
        Plot { title: "Intruders", task: "Shoot down the helicopters", goal: "destroy", place }
    }

    fn defend(&mut self, place: DVec2) {
        for _ in 0..=self.random.below(2) {
            let post = self
                .find_clearing(place, [300.0, 1_200.0])
                .filter(|post| post.distance(self.start) > 3_500.0);
            if let Some(post) = post {
                self.add(toml! { model = "shilka" }, post);
            }
        }
        let (lair, near) = (self.around(place, [2_500.0, 3_500.0]), self.at(place));
        if self.random.below(3) == 0 && self.terrain.covers(lair) {
            self.add(toml! { name = "gunship" model = "hind" route = [(near.clone())] }, lair);
            self.events.push(toml! { near = (near.clone()) within = 4500 deploy = "gunship" });
            self.events.push(toml! { near = near within = 4500 say = "A helicopter is up. {radar_mode} turns the radar to the air" });
        }
    }

    fn support(&mut self, has_pad: bool, place: DVec2) {
        let back = (self.start - place).normalize_or(DVec2::Y);
        let wing = Some(self.start + back * 90.0).filter(|&wing| self.terrain.covers(wing));
        if let Some(wing) = wing.filter(|_| self.random.below(2) == 0) {
            self.add(toml! { name = "Two" model = "ah64" wingman = true }, wing);
        }
        let mut clearings = self.terrain.clearings_near(self.start, Clearing::PARKING);
        if let Some(beside) =
            clearings.find(|clearing| !has_pad && clearing.distance(self.start) > 35.0)
        {
            self.add(toml! { model = "fuel-truck" side = "friend" }, beside);
        }
    }

    fn add_target(&mut self, mut unit: Table, place: DVec2) {
        let model = unit["model"].as_str().unwrap_or_default().to_owned();
        unit.insert("name".into(), model.into());
        self.add(unit, place);
    }

    fn add(&mut self, mut unit: Table, place: DVec2) {
        unit.insert("at".into(), self.at(place));
        self.units.push(unit);
    }

    /// One with room around it for a whole garrison.
    fn find_clearing(&mut self, centre: DVec2, distance: [f32; 2]) -> Option<DVec2> {
        let terrain = self.terrain;
        (0..TRIES).find_map(|_| {
            let place =
                Some(self.around(centre, distance)).filter(|&place| terrain.covers(place))?;
            let clearings: Vec<_> =
                terrain.clearings_near(place, Clearing::PARKING).take(12).collect();
            clearings.get(11).map(|_| clearings[0])
        })
    }

    fn distance(&self) -> [f32; 2] {
        let Area { min, max } = self.terrain.bounds();
        DISTANCE
            .map(|metres| metres * ((max - min).max_element() as f32 / 2.0 / DISTANCE[1]).min(1.0))
    }

    fn around(&mut self, centre: DVec2, [least, most]: [f32; 2]) -> DVec2 {
        let bearing = Angle::from_degrees(self.random.between(0.0, 360.0).into());
        centre + toward(bearing) * f64::from(self.random.between(least, most))
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.random.below(choices.len())]
    }

    /// A place as a file gives it, to a tenth of a metre.
    fn at(&self, place: DVec2) -> Value {
        let LatLon { latitude, longitude } = self.terrain.frame().to_lat_lon(place);
        [latitude, longitude.signed()]
            .map(|angle| (angle.degrees() * 1e6).round() / 1e6)
            .to_vec()
            .into()
    }
}
