//! Missions, set up on the desert as the program would.

use std::sync::{Arc, LazyLock};

use duskwing_assets::data::DataError;
use duskwing_game::{Game, Mission};
use duskwing_import::theatres;
use duskwing_raster::VectorLevel;
use duskwing_sim::{Scenario, Simulation};
use duskwing_view::View;
use duskwing_world::{Climate, Recipe, Terrain};

pub(crate) static DESERT: LazyLock<Arc<Terrain>> = LazyLock::new(|| {
    let recipe = Recipe { climate: Climate::named("desert").unwrap(), ..Recipe::new(1) };
    Arc::new(Terrain::from_recipe(theatres::find("desert").unwrap().elevation(), recipe))
});

pub(crate) fn lay_out(mission: &Mission) -> Result<Scenario, DataError> {
    mission.scenario(&DESERT, mission.anchor(&DESERT)?)
}

pub(crate) fn game(scenario: Scenario) -> Game {
    let view = View::new(Arc::clone(&DESERT), VectorLevel::default());
    Game::new(Simulation::new(Arc::clone(&DESERT), scenario), view)
}
