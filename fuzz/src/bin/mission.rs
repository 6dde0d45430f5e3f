//! Missions, which are then flown, and journeys.
#![no_main]

use std::sync::{Arc, LazyLock};

use duskwing_game::{Crew, Journey, Mission};
use duskwing_math::{DVec2, LatLon};
use duskwing_sim::Simulation;
use duskwing_world::{ElevationGrid, Terrain};

/// Where the desert is, so that the missions set there can be laid out.
static PLAIN: LazyLock<Arc<Terrain>> = LazyLock::new(|| {
    let centre = LatLon::from_degrees(29.0, 36.0);
    let grid = ElevationGrid::new(vec![300.0; 64 * 64], 64, DVec2::splat(660.0), centre);
    Arc::new(Terrain::new(grid.unwrap(), 1))
});

// Planning the land must not count against the first input.
libfuzzer_sys::fuzz_target!(init: { LazyLock::force(&PLAIN); }, |bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    let _ = text.parse::<Journey>();
    let Ok(mission) = Mission::from_toml(&text) else { return };
    if let Ok(scenario) = mission.anchor(&PLAIN).and_then(|anchor| mission.scenario(&PLAIN, anchor))
    {
        Crew::default().fly(&mut Simulation::new(Arc::clone(&PLAIN), scenario), 40);
    }
});
