//! The options for a scene with no land and no aircraft.

use std::sync::Arc;

use anyhow::{Result, ensure};
use duskwing_game::{Mission, Vantage};
use duskwing_import::theatres;
use duskwing_math::{Angle, Attitude};
use duskwing_view::View;

use super::conditions::ConditionOptions;
use super::drawing::DrawingOptions;
use crate::values::{self, Spot};

#[derive(clap::Args)]
#[command(next_help_heading = "Scene")]
pub(crate) struct SkyOptions {
    /// Anywhere on Earth: degrees north and east, or a place's name [default: the built-in theatre's]
    #[arg(long, value_name = "LAT,LON|NAME")]
    #[arg(value_parser = values::spot, allow_hyphen_values = true)]
    at: Option<Spot>,
    /// Metres over the sea
    #[arg(long, value_name = "M", default_value = "45")]
    #[arg(value_parser = values::height, allow_negative_numbers = true)]
    height: f64,
    /// Degrees clockwise from north, up and right side down [default: toward the sun or the moon]
    #[arg(long, value_name = "HEADING,PITCH[,ROLL]")]
    #[arg(value_parser = values::attitude, allow_hyphen_values = true)]
    look: Option<Attitude>,
    #[command(flatten)]
    conditions: ConditionOptions,
    #[command(flatten)]
    pub drawing: DrawingOptions,
}

impl SkyOptions {
    /// To the north, with the horizon just in the picture.
    pub(crate) const AUTHORED_LOOK: Attitude =
        Attitude { heading: Angle::ZERO, pitch: Angle::from_degrees(15.0), roll: Angle::ZERO };

    pub(crate) fn vantage(&self) -> Vantage {
        let place = self
            .at
            .map(|at| at.place)
            .or(theatres::JACKSBORO.theatre().hints().centre)
            .unwrap_or_default();
        let time = self.conditions.time(&Mission::free_flight());
        let moment = time.moment(place).after(self.conditions.after.unwrap_or(0.0));
        let vantage = Vantage::facing_the_light(place, moment, self.height);
        Vantage { attitude: self.look.unwrap_or(vantage.attitude), ..vantage }
    }

    pub(crate) fn seed(&self) -> u64 {
        self.conditions.conditions(&Mission::free_flight()).seed
    }

    /// For an authored sky, which has no place, hour or weather.
    pub(crate) fn seconds_and_attitude(&self) -> Result<(f64, Attitude)> {
        ensure!(
            self.at.is_none() && !self.conditions.has_time_or_weather(),
            "an authored sky has its own day and weather; leave out --at, --time and --weather, and try --day-fraction or --after"
        );
        Ok((self.conditions.after.unwrap_or(0.0), self.look.unwrap_or(Self::AUTHORED_LOOK)))
    }

    /// Starts the threads and reads the files.
    pub(crate) fn load(&self, vantage: &Vantage) -> Result<View> {
        self.drawing.start_threads()?;
        self.drawing
            .view(Arc::new(vantage.sea()), self.conditions.conditions(&Mission::free_flight()))
    }
}
