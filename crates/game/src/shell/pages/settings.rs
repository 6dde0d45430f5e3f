//! The rows whose values are turned with left and right, and the page that has most of them.

use duskwing_import::places::Place;
use duskwing_sim::{Difficulty, Handling, Weapon};
use duskwing_world::Weather;

use super::{Deed, Item, Page, Sheet, nudged};
use crate::keyboard::stepped;
use crate::shell::Shell;
use crate::shell::loader::{FreeFlight, HOURS};
use crate::stored::Resolution;

const RESOLUTIONS: [Resolution; 6] = [
    Resolution::Automatic,
    Resolution::Native,
    Resolution::Lines(720),
    Resolution::Lines(480),
    Resolution::Lines(360),
    Resolution::Lines(240),
];
const FIELDS_OF_VIEW: [Option<u8>; 8] =
    [None, Some(50), Some(60), Some(70), Some(80), Some(90), Some(100), Some(110)];
const STORES: [Option<Weapon>; 4] =
    [Some(Weapon::Hellfire), Some(Weapon::Hydra261), Some(Weapon::Hydra255), None];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Knob {
    Difficulty,
    Handling,
    Resolution,
    Scaling,
    FieldOfView,
    Volume,
    EngineVolume,
    Place,
    Hour,
    Weather,
    Start,
    Pylon(usize),
    Fuel,
}

impl Shell {
    pub(super) fn settings_sheet(&self) -> Sheet {
        let items = [
            self.knob(Knob::Difficulty),
            self.knob(Knob::Handling),
            self.knob(Knob::Resolution),
            self.knob(Knob::Scaling),
            self.knob(Knob::FieldOfView),
            Item::new("Full screen", Deed::FullScreen).showing(if self.settings.full_screen {
                "on"
            } else {
                "off"
            }),
            self.knob(Knob::Volume),
            self.knob(Knob::EngineVolume),
            Item::new("Keys and buttons", Deed::Open(Page::Actions)),
            Item::new("Axes", Deed::Open(Page::Axes))
                .helped("For sticks, throttles, pedals and pads."),
            Item::back(),
        ];
        Sheet::new("Settings", items)
    }

    pub(super) fn knob(&self, knob: Knob) -> Item {
        let (settings, flight) = (&self.settings, self.free_flight);
        let load = self.stage.sortie.as_ref().map_or_default(|sortie| sortie.load);
        let (label, value): (_, String) = match knob {
            Knob::Difficulty => ("Difficulty", settings.difficulty.name().into()),
            Knob::Handling => ("Handling", settings.handling.name().into()),
            Knob::Resolution => (
                "Pixels",
                match settings.resolution {
                    Resolution::Automatic => "automatic".into(),
                    Resolution::Native => "native".into(),
                    Resolution::Lines(lines) => format!("{lines} lines"),
                },
            ),
            Knob::Scaling => (
                "Scaling",
                if settings.whole_number_scaling { "whole numbers" } else { "fill" }.into(),
            ),
            Knob::FieldOfView => (
                "Field of view",
                settings.field_of_view.map_or("automatic".into(), |degrees| degrees.to_string()),
            ),
            Knob::Volume => ("Volume", format!("{}%", settings.volume)),
            Knob::EngineVolume => ("Engines and rotors", format!("{}%", settings.engine_volume)),
            Knob::Place => {
                ("Place", flight.ground().map_or_else(Place::name, |theatre| theatre.name()).into())
            }
            Knob::Hour => ("Hour", flight.hour.into()),
            Knob::Weather => ("Weather", flight.weather.name().into()),
            Knob::Start => {
                ("Start", if flight.starts_landed { "on a pad" } else { "in the air" }.into())
            }
            Knob::Pylon(number) => (
                ["Left outer", "Left inner", "Right inner", "Right outer"][number],
                match load.pylons[number] {
                    Some(Weapon::Hellfire) => "4 Hellfires",
                    Some(Weapon::Hydra261) => "19 bomblet rockets",
                    Some(_) => "19 dart rockets",
                    None => "nothing",
                }
                .into(),
            ),
            Knob::Fuel => ("Fuel", format!("{}%", load.fuel)),
        };
        Item {
            help: self.help(knob).into_iter().map(String::from).collect(),
            ..Item::new(label, Deed::Turn(knob)).showing(value)
        }
    }

    fn help(&self, knob: Knob) -> Option<&'static str> {
        Some(match (knob, self.settings.difficulty, self.settings.handling) {
            (Knob::Difficulty, Difficulty::Easy, _) => {
                "The enemy is slow and wild, hits do little harm, and decoys release themselves."
            }
            (Knob::Difficulty, Difficulty::Normal, _) => {
                "Two missiles bring you down. Use the hills."
            }
            (Knob::Difficulty, Difficulty::Hard, _) => {
                "The enemy is quick and steady, and less easily fooled."
            }
            (Knob::Handling, _, Handling::Assisted) => {
                "The controls ask for speed, climb and turn. Hands off, it hovers."
            }
            (Knob::Handling, _, Handling::Realistic) => {
                "The controls move the blades. {trim} trims. Mind the vortex ring, thin air and hot engines."
            }
            (Knob::Resolution, ..) => {
                "Fewer lines are chunkier, and quicker. Automatic is native unless that is too slow."
            }
            (Knob::Scaling, ..) => {
                "Whole numbers keep every pixel the same size. Fill gives just the lines that you ask for."
            }
            _ => return None,
        })
    }

    pub(super) fn turn(&mut self, knob: Knob, steps: isize) {
        let (before, settings, flight) =
            (self.settings.clone(), &mut self.settings, &mut self.free_flight);
        match (knob, self.stage.sortie.as_mut().map(|sortie| &mut sortie.load)) {
            (Knob::Difficulty, _) => {
                settings.difficulty = stepped(&Difficulty::ALL, settings.difficulty, steps);
            }
            (Knob::Handling, _) => {
                settings.handling = stepped(&Handling::ALL, settings.handling, steps);
            }
            (Knob::Resolution, _) => {
                settings.resolution = stepped(&RESOLUTIONS, settings.resolution, steps);
            }
            (Knob::Scaling, _) => settings.whole_number_scaling ^= true,
            (Knob::FieldOfView, _) => {
                settings.field_of_view = stepped(&FIELDS_OF_VIEW, settings.field_of_view, steps);
                self.field_of_view = settings.field_of_view();
            }
            (Knob::Volume, _) => settings.volume = nudged(settings.volume, 10 * steps, 100),
            (Knob::EngineVolume, _) => {
                settings.engine_volume = nudged(settings.engine_volume, 10 * steps, 100);
            }
            (Knob::Place, _) => {
                flight.place = (flight.place as isize + steps)
                    .rem_euclid(FreeFlight::places() as isize)
                    as usize;
            }
            (Knob::Hour, _) => flight.hour = stepped(&HOURS, flight.hour, steps),
            (Knob::Weather, _) => flight.weather = stepped(&Weather::ALL, flight.weather, steps),
            (Knob::Start, _) => flight.starts_landed ^= true,
            (Knob::Pylon(number), Some(load)) => {
                load.pylons[number] = stepped(&STORES, load.pylons[number], steps);
            }
            (Knob::Fuel, Some(load)) => load.fuel = stepped(&[25, 50, 75, 100], load.fuel, steps),
            (Knob::Pylon(_) | Knob::Fuel, None) => {}
        }
        if self.settings != before {
            self.save_settings();
        }
    }
}
