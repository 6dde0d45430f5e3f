//! Someone at the whole game, on a host that keeps its files in memory.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};
use std::task::Poll;
use std::time::Duration;

use duskwing_cockpit::Menu;
use duskwing_game::{Activity, Event, Host, Mission, Request, Shelf, Shell, StickEvent};
use duskwing_math::{DVec2, LatLon, Moment};
use duskwing_raster::{Size, VectorLevel};
use duskwing_sim::{Handling, Scenario, Simulation};
use duskwing_world::ElevationGrid;

use crate::stage::{game, lay_out};

#[derive(Clone, Default)]
pub(crate) struct Disk(Arc<Mutex<Drive>>);

#[derive(Default)]
struct Drive {
    files: BTreeMap<String, String>,
    /// How many more writes it takes before it fails, if it ever does.
    writes_left: Option<u32>,
}

impl Disk {
    pub(crate) fn with(files: &[(&str, &str)]) -> Self {
        let files = files.iter().map(|&(name, text)| (name.into(), text.into())).collect();
        Self(Arc::new(Mutex::new(Drive { files, writes_left: None })))
    }

    pub(crate) fn files(&self) -> BTreeMap<String, String> {
        self.0.lock().unwrap().files.clone()
    }

    pub(crate) fn fail_after(&self, writes: Option<u32>) {
        self.0.lock().unwrap().writes_left = writes;
    }
}

impl Host for Disk {
    fn read(&self, _: Shelf, name: &str) -> Result<Option<String>, String> {
        Ok(self.files().remove(name))
    }

    fn write(&mut self, _: Shelf, name: &str, text: &str) -> Result<String, String> {
        let mut drive = self.0.lock().unwrap();
        drive.writes_left = drive
            .writes_left
            .map(|left| left.checked_sub(1).ok_or("the disk is full"))
            .transpose()?;
        drive.files.insert(name.into(), text.into());
        Ok(name.into())
    }

    /// It has the Alps, as a plateau, and nothing else.
    fn earth(&mut self, place: LatLon) -> Poll<Result<ElevationGrid, String>> {
        let grid = ElevationGrid::new(vec![4_000.0; 64 * 64], 64, DVec2::splat(90.0), place).ok();
        Poll::Ready(
            grid.filter(|_| place.latitude.degrees() > 45.0 && place.longitude.degrees() > 0.0)
                .ok_or("there is no network".into()),
        )
    }

    fn earth_credit(&self) -> &'static str {
        "Surveyed by the test"
    }

    fn now(&self) -> Moment {
        // 2027-06-21T12:00:00Z.
        Moment::from_unix_seconds(1_813_579_200.0)
    }
}

pub(crate) struct Player {
    pub shell: Shell,
    now: Duration,
}

impl Player {
    pub(crate) fn at_the_title(disk: &Disk) -> Self {
        Self {
            shell: Shell::new(Box::new(disk.clone()), VectorLevel::default()),
            now: Duration::ZERO,
        }
    }

    /// Hovering over the firing range.
    pub(crate) fn flying(disk: &Disk, handling: Handling) -> Self {
        let (mut player, mission) = (Self::at_the_title(disk), Mission::built_in("range").unwrap());
        player.shell.fly(game(Scenario { handling, ..lay_out(&mission).unwrap() }), &mission);
        player
    }

    pub(crate) fn tell(&mut self, event: Event) -> Option<Request> {
        self.shell.handle(self.now, event)
    }

    pub(crate) fn feel(&mut self, event: &StickEvent) {
        self.shell.feel(self.now, event);
    }

    /// Presses keys in turn, and returns what the last asks of the host.
    pub(crate) fn tap(&mut self, keys: &str) -> Option<Request> {
        let chords = keys
            .split(' ')
            .map(|chord| chord.split('+').map(|key| key.parse().unwrap()).collect::<Vec<_>>());
        let tap = |keys: Vec<_>| {
            let request = keys
                .iter()
                .map(|&key| self.tell(Event::KeyDown(key)))
                .fold(None, |_, request| request);
            for key in keys {
                self.tell(Event::KeyUp(key));
            }
            request
        };
        chords.map(tap).fold(None, |_, request| request)
    }

    pub(crate) fn hold(&mut self, key: &str, seconds: f64) {
        self.tell(Event::KeyDown(key.parse().unwrap()));
        self.wait(seconds);
        self.tell(Event::KeyUp(key.parse().unwrap()));
    }

    pub(crate) fn wait(&mut self, seconds: f64) {
        for _ in 0..(seconds * 10.0).round() as u32 {
            self.now += Duration::from_millis(100);
            self.shell.advance_to(self.now);
        }
    }

    pub(crate) fn look(&mut self, [width, height]: [u32; 2]) -> Vec<u32> {
        let mut pixels = vec![0; (width * height) as usize];
        self.shell.advance_to(self.now);
        self.shell.draw(Size::new(width, height).unwrap(), &mut pixels);
        pixels
    }

    pub(crate) fn menu(&self) -> Menu {
        self.shell.menu().expect("no menu is up")
    }

    pub(crate) fn flight(&self) -> &Simulation {
        self.shell.flight().unwrap()
    }

    /// The value of the row whose label ends so.
    pub(crate) fn value(&self, label: &str) -> String {
        self.menu().rows[self.row(label)].value.clone()
    }

    pub(crate) fn mark(&mut self, label: &str) {
        while self.menu().selected != self.row(label) {
            self.tap("Down");
        }
    }

    /// Chooses rows in turn, and waits for any work that they start.
    pub(crate) fn choose(&mut self, labels: &[&str]) {
        for label in labels {
            self.mark(label);
            self.tap("Enter");
            while self.shell.menu().is_some_and(|menu| {
                ["Loading", "Downloading", "Saving"].contains(&menu.title.as_str())
            }) {
                self.look([32, 18]);
            }
        }
    }

    fn row(&self, label: &str) -> usize {
        let menu = self.menu();
        let row = menu
            .rows
            .iter()
            .position(|row| row.label == label)
            .or(menu.rows.iter().position(|row| row.label.ends_with(label)));
        row.unwrap_or_else(|| panic!("{} has no row {label}", menu.title))
    }
}
