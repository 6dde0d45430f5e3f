//! A computer crew's flight, with its own terrain: behind the title, or to be watched.

use std::time::Duration;

use duskwing_avionics::SightLine;
use duskwing_math::{DVec2, dvec2};
use duskwing_sim::{Command, STEPS_PER_SECOND, Simulation, ViewKind};
use duskwing_sky::TimeOfDay;
use duskwing_view::View;
use duskwing_world::Weather;

use super::loader::{Loaded, Loader};
use crate::spectacle::{Reel, Spectacle};
use crate::{Bindings, Crew};

/// What is flown behind the title, and the step at which it is joined.
const MISSION: &str = "beachhead";
const OPENING: u64 = 22 * STEPS_PER_SECOND as u64;
/// It begins this many seconds before dusk.
const EVENING: f64 = 600.0;
/// The camera cuts once in this many steps, to the next of these degrees round and up.
const SHOT_STEPS: u64 = 9 * STEPS_PER_SECOND as u64;
const SHOTS: [DVec2; 5] =
    [dvec2(135.0, 11.0), dvec2(70.0, 8.0), dvec2(-140.0, 2.0), dvec2(10.0, 6.0), dvec2(165.0, 9.0)];

pub(super) struct Show {
    pub spectacle: Spectacle,
    pub view: View,
    /// The number of the shot that is on, and how far the camera has been turned for it.
    shot: Option<u64>,
    angles: DVec2,
}

impl Show {
    pub(super) fn new(flight: Simulation, view: View, bindings: &Bindings) -> Self {
        let camera = flight.view();
        Self {
            spectacle: Spectacle::new(Reel::Demo(Crew::default(), flight), camera, bindings),
            view,
            shot: None,
            angles: DVec2::ZERO,
        }
    }

    pub(super) fn behind_the_title(loader: &mut Loader) -> Result<Self, String> {
        let Loaded { terrain, mut scenario, mut view, .. } = loader.built_in(MISSION)?;
        view.setting_mut().conditions.weather = Weather::Clear;
        let place = terrain.frame().to_lat_lon(scenario.start.position);
        scenario.start.moment = TimeOfDay::Dusk.moment(place).after(-EVENING);
        scenario.start.view = ViewKind::Chase;
        let mut show = Self::new(Simulation::new(terrain, scenario), view, &Bindings::default());
        show.spectacle.seek(OPENING);
        Ok(show)
    }

    /// Plays on, cuts from shot to shot, and begins again at the end.
    pub(super) fn direct(&mut self, now: Duration) {
        self.spectacle.advance_to(now);
        if self.spectacle.is_over() {
            self.spectacle.seek(OPENING);
            self.angles = DVec2::ZERO;
        }
        let shot = (self.spectacle.flight().tick() - OPENING) / SHOT_STEPS;
        if self.shot.replace(shot) != Some(shot) {
            let angles = SHOTS[shot as usize % SHOTS.len()];
            let turn = angles - std::mem::replace(&mut self.angles, angles);
            self.spectacle.command(Command::Nudge(SightLine::from_degrees(turn.x, turn.y)));
        }
    }
}
