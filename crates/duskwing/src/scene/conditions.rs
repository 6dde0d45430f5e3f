//! The options for the hour and the weather.

use duskwing_game::Mission;
use duskwing_math::DVec2;
use duskwing_sky::TimeOfDay;
use duskwing_world::{Conditions, Weather};

use crate::values;

#[derive(clap::Args)]
#[command(next_help_heading = "Time and weather")]
pub(crate) struct ConditionOptions {
    /// Solar time such as 18:30, UTC such as 2027-06-21T18:30:00Z, dawn, noon, dusk, night or now
    /// [default: the mission's, or 08:00]
    #[arg(long, value_parser = values::time)]
    time: Option<TimeOfDay>,
    /// Run the clock this long first, hands off
    #[arg(long, value_name = "SECONDS")]
    #[arg(value_parser = values::seconds, allow_negative_numbers = true)]
    pub after: Option<f64>,
    /// The state of the air: clear, overcast, mist or fog [default: the mission's, or clear]
    #[arg(long, value_name = "NAME")]
    weather: Option<Weather>,
    /// Draw no clouds; the weather keeps its haze and colours
    #[arg(long)]
    no_clouds: bool,
    /// Metres from sea level to the cloud layer [default: 7925, or about 4300 when overcast]
    #[arg(long, value_name = "M", value_parser = values::cloud_base, allow_negative_numbers = true)]
    cloud_base: Option<f64>,
    /// The wind aloft, which moves the clouds and the helicopter [default: a breeze from the west]
    #[arg(long, value_name = "FROM_DEGREES,M_PER_S")]
    #[arg(value_parser = values::wind, allow_hyphen_values = true)]
    wind: Option<DVec2>,
    /// Decides all that is invented: clouds, fine relief, woods, towns and traffic [default: 1]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<u64>,
}

impl ConditionOptions {
    pub(super) fn has_time_or_weather(&self) -> bool {
        self.time.is_some() || self.weather.is_some()
    }

    pub(super) fn time(&self, mission: &Mission) -> TimeOfDay {
        self.time.unwrap_or(mission.time())
    }

    /// The mission's, but for what the options change.
    pub(super) fn conditions(&self, mission: &Mission) -> Conditions {
        let given = mission.conditions();
        Conditions {
            weather: self.weather.unwrap_or(given.weather),
            clouds: !self.no_clouds,
            cloud_base: self.cloud_base.or(given.cloud_base),
            wind: self.wind.unwrap_or(given.wind),
            seed: self.seed.unwrap_or(given.seed),
        }
    }
}
