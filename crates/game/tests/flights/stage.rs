//! Missions, set up as the program would.

use std::sync::{Arc, LazyLock, OnceLock};

use duskwing_assets::data::DataError;
use duskwing_game::{Game, Mission};
use duskwing_import::theatres;
use duskwing_raster::VectorLevel;
use duskwing_sim::{Scenario, Simulation};
use duskwing_view::View;
use duskwing_world::Terrain;

static THEATRES: [OnceLock<Arc<Terrain>>; theatres::ALL.len()] = [const { OnceLock::new() }; _];
pub(crate) static DESERT: LazyLock<Arc<Terrain>> = LazyLock::new(|| theatre("desert"));

pub(crate) fn theatre(name: &str) -> Arc<Terrain> {
    let number = theatres::ALL.iter().position(|theatre| theatre.name() == name).unwrap();
    Arc::clone(THEATRES[number].get_or_init(|| Arc::new(theatres::ALL[number].terrain(1))))
}

pub(crate) fn begin(mission: &Mission, terrain: Arc<Terrain>) -> Simulation {
    let scenario = mission.scenario(&terrain, mission.anchor(&terrain).unwrap()).unwrap();
    Simulation::new(terrain, scenario)
}

pub(crate) fn lay_out(mission: &Mission) -> Result<Scenario, DataError> {
    mission.scenario(&DESERT, mission.anchor(&DESERT)?)
}

pub(crate) fn game(scenario: Scenario) -> Game {
    let view = View::new(Arc::clone(&DESERT), VectorLevel::default());
    Game::new(Simulation::new(Arc::clone(&DESERT), scenario), view)
}
