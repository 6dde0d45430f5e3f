//! What `--log` prints about each frame.

use duskwing_avionics::Panel;
use duskwing_cockpit::Menu;
use duskwing_game::{Game, LayerViewer, Playback, Shell, SkyViewer};
use duskwing_raster::Size;
use duskwing_sim::{Simulation, Status};
use serde::Serialize;

/// Something that can describe its frames, in metres, seconds and degrees.
pub(crate) trait Logged {
    fn entry(&self, size: Size) -> impl Serialize;
}

#[derive(Serialize)]
struct FlightEntry {
    seconds: f64,
    status: &'static str,
    latitude: f64,
    longitude: f64,
    height: f64,
    speed: f64,
    climb: f64,
    heading: f64,
    view: &'static str,
    pages: [&'static str; 2],
    weapon: &'static str,
    locked: bool,
    score: i64,
    objectives: usize,
    outcome: &'static str,
    paused: bool,
    size: [u32; 2],
}

impl FlightEntry {
    fn of(simulation: &Simulation, paused: bool, size: Size) -> Self {
        let (snapshot, frame) = (simulation.snapshot(), simulation.terrain().frame());
        let place = frame.to_lat_lon(snapshot.aircraft.position.truncate());
        let instruments = snapshot.instruments;
        Self {
            seconds: snapshot.seconds,
            status: match instruments.status {
                Status::Flying => "flying",
                Status::Landed => "landed",
                Status::Crashed(_) => "crashed",
            },
            latitude: place.latitude.degrees(),
            longitude: place.longitude.degrees(),
            height: instruments.height,
            speed: instruments.speed,
            climb: instruments.climb,
            heading: instruments.heading.degrees(),
            view: snapshot.view.name(),
            pages: [Panel::Left, Panel::Right]
                .map(|panel| snapshot.avionics.displays().page(snapshot.combat.seat, panel).name()),
            weapon: snapshot.avionics.armament().selected().name(),
            locked: snapshot.avionics.targeting().is_locked(),
            score: simulation.score(),
            objectives: simulation.objectives_met(),
            outcome: simulation.outcome().name(),
            paused,
            size: [size.width(), size.height()],
        }
    }
}

impl Logged for Playback {
    fn entry(&self, size: Size) -> impl Serialize {
        FlightEntry::of(self.game().simulation(), self.game().is_paused(), size)
    }
}

#[derive(Serialize)]
struct ShellEntry {
    #[serde(flatten)]
    flight: Option<FlightEntry>,
    menu: Option<MenuEntry>,
}

#[derive(Serialize)]
struct MenuEntry {
    title: String,
    /// Each one's label and value.
    rows: Vec<[String; 2]>,
    selected: usize,
    remark: String,
}

impl Logged for Shell {
    fn entry(&self, size: Size) -> impl Serialize {
        let menu = self.menu().map(|Menu { title, rows, selected, remark, .. }| MenuEntry {
            title,
            rows: rows.into_iter().map(|row| [row.label, row.value]).collect(),
            selected,
            remark,
        });
        let paused = menu.is_some() || self.game().is_some_and(Game::is_paused);
        ShellEntry {
            flight: self.flight().map(|flight| FlightEntry::of(flight, paused, size)),
            menu,
        }
    }
}

#[derive(Serialize)]
struct SkyEntry {
    unix_seconds: f64,
    height: f64,
    heading: f64,
    pitch: f64,
    weather: &'static str,
    vision: &'static str,
    size: [u32; 2],
}

impl Logged for SkyViewer {
    fn entry(&self, size: Size) -> impl Serialize {
        let (vantage, setting) = (self.vantage(), self.setting());
        SkyEntry {
            unix_seconds: vantage.moment.unix_seconds(),
            height: vantage.height,
            heading: vantage.attitude.heading.degrees(),
            pitch: vantage.attitude.pitch.degrees(),
            weather: setting.conditions.weather.name(),
            vision: setting.vision.name(),
            size: [size.width(), size.height()],
        }
    }
}

#[derive(Serialize)]
struct LayersEntry {
    seconds: f64,
    day_fraction: f64,
    heading: f64,
    pitch: f64,
    group: Option<usize>,
    layers: usize,
    hidden: Vec<usize>,
    paused: bool,
    size: [u32; 2],
}

impl Logged for LayerViewer {
    fn entry(&self, size: Size) -> impl Serialize {
        let (gaze, showing) = (self.gaze(), &self.view().showing);
        LayersEntry {
            seconds: gaze.seconds,
            day_fraction: showing.sky.day_fraction(&self.glimpse()),
            heading: gaze.attitude.heading.degrees(),
            pitch: gaze.attitude.pitch.degrees(),
            group: showing.sky.group(&self.glimpse()).map(|(number, _)| number),
            layers: self.parts().len(),
            hidden: showing.hidden.iter().copied().collect(),
            paused: self.is_paused(),
            size: [size.width(), size.height()],
        }
    }
}
