//! The options that describe a scene, the same for every command that shows one.

mod conditions;
mod displays;
mod drawing;
mod sky;
mod start;
mod terrain;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use duskwing_assets::data::DataError;
use duskwing_game::{Anchor, Bindings, Game, Mission, Shell};
use duskwing_math::{Angle, Attitude};
use duskwing_sim::{
    Aircraft, Difficulty, Handling, Scenario, Simulation, Start, ViewKind, Weapons,
};
use duskwing_view::{LayerView, Showing, View};
use duskwing_world::{Conditions, Terrain};

use self::conditions::ConditionOptions;
use self::displays::DisplayOptions;
use self::drawing::DrawingOptions;
pub(crate) use self::sky::SkyOptions;
use self::start::Landmark;
pub(crate) use self::terrain::{ScaleOptions, TerrainOptions, is_theatre, read_theatre};
use crate::authored::{AuthoredOptions, Fate};
use crate::desk::DeskOptions;
use crate::files;
use crate::mission::Found;
use crate::values::{self, Spot};

/// What the simulation calls the sky of `--sky`. No file of a mission has this name.
const CHOSEN_SKY: &str = "\0";

#[derive(clap::Args)]
#[command(next_help_heading = "Scene")]
pub(crate) struct SceneOptions {
    /// Where to start: degrees north and east, or a place's name [default: somewhere with a view]
    #[arg(long, value_name = "LAT,LON|NAME")]
    #[arg(value_parser = values::spot, allow_hyphen_values = true)]
    at: Option<Spot>,
    /// Start at one of these, the nearest to --at
    #[arg(long, value_name = "WHAT")]
    start: Option<Landmark>,
    /// Metres over the ground; 0 starts landed [default: the mission's, or 45]
    #[arg(long, value_name = "M")]
    #[arg(value_parser = values::height, allow_negative_numbers = true)]
    height: Option<f64>,
    /// Degrees clockwise from north, nose up and right side down [default: at the view, or north]
    #[arg(long, value_name = "HEADING,PITCH[,ROLL]")]
    #[arg(value_parser = values::attitude, allow_hyphen_values = true)]
    look: Option<Attitude>,
    /// The camera, from `duskwing list views` [default: the mission's, or chase]
    #[arg(long, value_name = "NAME")]
    view: Option<ViewKind>,
    /// How good the enemy is: easy, normal or hard [default: your setting for `fly`, or else normal]
    #[arg(long, value_name = "NAME", value_parser = values::difficulty)]
    difficulty: Option<Difficulty>,
    /// How the controls reach the blades: assisted or realistic [default: your setting for `fly`, or else assisted]
    #[arg(long, value_name = "NAME", value_parser = values::handling)]
    handling: Option<Handling>,
    /// Another helicopter's figures, in TOML
    #[arg(long, value_name = "FILE")]
    aircraft: Option<PathBuf>,
    /// Other figures for the weapons, in TOML
    #[arg(long, value_name = "FILE")]
    weapons: Option<PathBuf>,
    /// Other keys to fly with, in TOML
    #[arg(long, value_name = "FILE")]
    pub keys: Option<PathBuf>,
    /// A Warcraft III model or map, or an Asheron's Call DAT, whose sky takes the place of the real one
    #[arg(long, value_name = "FILE")]
    sky: Option<PathBuf>,
    #[command(flatten)]
    authored: AuthoredOptions,
    #[command(flatten)]
    displays: DisplayOptions,
    #[command(flatten)]
    terrain: TerrainOptions,
    #[command(flatten)]
    conditions: ConditionOptions,
    #[command(flatten)]
    pub drawing: DrawingOptions,
}

/// A flight that is ready to be drawn or flown.
pub(crate) struct Scene {
    pub simulation: Simulation,
    pub view: View,
    pub mission: Mission,
    bindings: Bindings,
    /// What must be shown in a window over its terrain.
    credit: Option<&'static str>,
}

impl SceneOptions {
    /// Stages a mission, and runs the clock for as long as `--after` says.
    pub(crate) fn load(&self, mission: &Found, fate: Fate) -> Result<Scene> {
        let mut scene = self.stage(mission, fate)?;
        scene.simulation.run(self.conditions.after.unwrap_or(0.0));
        Ok(scene)
    }

    /// Starts the threads, reads the files and places the aircraft. The options overrule the mission.
    pub(crate) fn stage(&self, found: &Found, fate: Fate) -> Result<Scene> {
        self.drawing.start_threads()?;
        let aircraft = read_or_default(self.aircraft.as_deref(), Aircraft::from_toml)?;
        let weapons = read_or_default(self.weapons.as_deref(), Weapons::from_toml)?;
        let bindings = read_bindings(self.keys.as_deref())?;

        let skies = self.skies(found, fate)?;

        let has_own_terrain = !self.terrain.is_chosen();
        let ground = self.terrain.or(if has_own_terrain { found.terrain()? } else { None });
        let around =
            found.mission.place().filter(|_| has_own_terrain).or(self.at.map(|at| at.place));
        let seed = self.conditions.conditions(&found.mission).seed;
        let terrain = Arc::new(ground.load(around, seed)?);
        let mission = &found.generated(&terrain, seed).unwrap_or_else(|| found.mission.clone());
        let conditions = Conditions { seed, ..self.conditions.conditions(mission) };

        // A mission with no start of its own on this terrain is laid out from wherever the flight is.
        let is_at_home = mission.place().is_some_and(|place| {
            has_own_terrain || terrain.covers(terrain.frame().to_ground(place))
        });
        let asked = self.asked_start(&ground, &terrain)?;
        let anchor = match asked {
            Some(asked) if !is_at_home => asked,
            _ if has_own_terrain || is_at_home => found.blame(mission.anchor(&terrain))?,
            _ => terrain.scenic_start().into(),
        };
        let scenario = found.blame(mission.scenario(&terrain, anchor))?;
        let Anchor { position, heading } =
            asked.unwrap_or(Anchor { position: scenario.start.position, ..anchor });
        let start = Start {
            position,
            height: self.height.unwrap_or(scenario.start.height),
            attitude: self.look.unwrap_or(Attitude::level(heading)),
            moment: self.conditions.time(mission).moment(terrain.frame().to_lat_lon(position)),
            view: self.view.unwrap_or(scenario.start.view),
        };
        let (rules, wind) = (self.drawing.rules(), conditions.wind);
        let (difficulty, handling) =
            (self.difficulty.unwrap_or(found.difficulty), self.handling.unwrap_or(found.handling));
        let sky = if self.sky.is_some() { Some(CHOSEN_SKY.into()) } else { scenario.sky };
        let scenario = Scenario {
            rules,
            seed,
            difficulty,
            handling,
            wind,
            aircraft,
            weapons,
            start,
            sky,
            ..scenario
        };
        let mut view = self.drawing.view(Arc::clone(&terrain), conditions)?;
        for (name, showing) in skies {
            view.add_sky(name, showing);
        }
        let mut simulation = Simulation::new(terrain, scenario);
        self.displays.apply(&mut simulation, &mut view)?;
        Ok(Scene { simulation, view, mission: mission.clone(), bindings, credit: ground.credit() })
    }

    pub(crate) fn game(&self, Scene { simulation, view, bindings, credit, .. }: Scene) -> Game {
        let game = Game::new(simulation, view).with_bindings(bindings);
        game.with_field_of_view(self.drawing.fov).with_credit(credit)
    }

    /// The whole game, with any keys and field of view that the options ask for.
    pub(crate) fn shell(&self, desk: &DeskOptions) -> Result<Shell> {
        let mut shell = desk.shell(&self.terrain.earth, self.drawing.vector);
        shell.overrule(
            self.keys.as_deref().map(|file| read_bindings(Some(file))).transpose()?,
            self.drawing.fov,
        );
        Ok(shell)
    }

    pub(crate) fn after(&self) -> Option<Duration> {
        self.conditions.after.map(Duration::from_secs_f64)
    }

    /// The sky of `--sky` alone, with the second and the attitude to draw it at.
    pub(crate) fn load_sky(&self) -> Result<(LayerView, f64, Attitude)> {
        let path = self.sky.as_ref().context("name the sky with --sky")?;
        let authored =
            self.authored.with_seed(self.conditions.conditions(&Mission::free_flight()).seed);
        let view = self.drawing.layer_view(authored.show(path, Fate::Preview)?.0);
        self.drawing.start_threads()?;
        Ok((
            view,
            self.conditions.after.unwrap_or(0.0),
            self.look.unwrap_or(SkyOptions::AUTHORED_LOOK),
        ))
    }

    /// Every authored sky that the flight may come under, so that none is read while it is flown.
    fn skies(&self, found: &Found, fate: Fate) -> Result<BTreeMap<Arc<str>, Showing>> {
        let (mut skies, authored) = (
            BTreeMap::new(),
            self.authored.with_seed(self.conditions.conditions(&found.mission).seed),
        );
        if let Some(path) = &self.sky {
            skies.insert(CHOSEN_SKY.into(), authored.show(path, fate)?.0);
        }
        for (name, complaint) in found.mission.skies() {
            if !skies.contains_key(name) {
                let (file, group) = name
                    .rsplit_once('#')
                    .map_or((name, None), |(file, group)| (file, Some(group.into())));
                let shown = authored.with_group(group).show(&found.beside(file), fate);
                let (showing, _) =
                    found.blame(shown.map_err(|error| complaint(&format!("{error:#}"))))?;
                skies.insert(name.into(), showing);
            }
        }
        if skies.is_empty() {
            self.authored.forbid("name one with --sky")?;
        }
        Ok(skies)
    }

    /// Where `--at` and `--start` put the aircraft, if either is given.
    fn asked_start(&self, ground: &TerrainOptions, terrain: &Terrain) -> Result<Option<Anchor>> {
        let asked = self.at.map(|at| ground.locate(at.place, terrain)).transpose()?;
        let heading = self.at.and_then(|at| at.heading).unwrap_or(Angle::ZERO);
        Ok(match self.start {
            Some(landmark) => Some(landmark.find(terrain, asked)?.into()),
            None => asked.map(|position| Anchor { position, heading }),
        })
    }
}

fn read_or_default<T: Default>(
    file: Option<&Path>,
    parse: fn(&str) -> Result<T, DataError>,
) -> Result<T> {
    file.map_or_else(|| Ok(T::default()), |path| files::read_text(path, parse))
}

/// The keys that `--keys` asks for.
pub(crate) fn read_bindings(file: Option<&Path>) -> Result<Bindings> {
    file.map_or_else(
        || Ok(Bindings::built_in()),
        |path| files::read_text(path, Bindings::from_toml),
    )
}
