//! `duskwing sky FILE`.

use std::path::Path;

use anyhow::{Context, Result};
use duskwing_game::{Gaze, LayerViewer};
use duskwing_view::Framing;

use super::reloading::Reloading;
use super::reports::{Authored, Each, Instant, Report};
use super::{Projection, Sky};
use crate::authored::{AuthoredOptions, Fate, short_name};
use crate::film::Output;
use crate::picture::Picture;
use crate::window::Desktop;
use crate::{report, scene};

impl Sky {
    pub(super) fn run_authored(&self, path: &Path) -> Result<()> {
        self.scene.drawing.start_threads()?;
        let options = self.authored.with_seed(self.scene.seed());
        if let Some(names) = options.all_groups(path)? {
            return self.export_all(path, &options, &names);
        }
        match &self.output {
            Some(output) => self
                .export_one(path, &options, output)?
                .map_or(Ok(()), |report| self.format.print(&report)),
            None => self.show(path, options),
        }
    }

    /// In a window, or as JSON alone.
    fn show(&self, path: &Path, options: AuthoredOptions) -> Result<()> {
        let (drawing, (seconds, attitude)) =
            (&self.scene.drawing, self.scene.seconds_and_attitude()?);
        let (showing, opened) = options.show(path, Fate::Preview)?;
        if self.format.is_json() {
            return self.format.print(&Report {
                sky: Authored::of(&opened, &showing.glimpse(seconds)),
                drawn: None,
            });
        }
        if opened.groups.len() > 1 {
            report::remark(
                &report::listed("--group", &report::numbered(&opened.groups)).join("\n"),
            );
        }
        let gaze = Gaze {
            seconds,
            attitude,
            field_of_view: drawing.fov.unwrap_or(Framing::USUAL_FIELD_OF_VIEW),
        };
        let viewer = LayerViewer::new(
            drawing.layer_view(showing),
            gaze,
            scene::read_bindings(self.keys.as_deref())?,
        );
        let desktop = Desktop::connect("sky", "sky.png")?;
        let mut viewer = Reloading::new(viewer, (path, options), opened, &desktop)?;
        desktop.host(&mut viewer, drawing.chosen_size(), self.window)
    }

    fn export_all(&self, path: &Path, options: &AuthoredOptions, names: &[String]) -> Result<()> {
        let mut reports = Vec::new();
        for (number, name) in names.iter().enumerate() {
            // The name is the file's to choose, so only its plain letters reach ours.
            let letters: String =
                short_name(name).chars().filter(char::is_ascii_alphanumeric).take(40).collect();
            let suffix = format!("{number:02}-{}", letters.to_ascii_lowercase());
            let output = self.output.as_ref().and_then(|output| output.with_suffix(&suffix));
            let output =
                output.context("--group all writes a file for each sky; name one with -o")?;
            reports.extend(self.export_one(
                path,
                &options.with_group(Some(number.to_string())),
                &output,
            )?);
        }
        self.format.print(&Each(reports))
    }

    /// There is no report if the film took standard output.
    fn export_one(
        &self,
        path: &Path,
        options: &AuthoredOptions,
        output: &Output,
    ) -> Result<Option<Report<Authored>>> {
        let (first_second, attitude) = self.scene.seconds_and_attitude()?;
        let (mut showing, opened) = options.show(path, Fate::Export)?;
        let first_fraction = showing.day_fraction.or(self.whole_day.then_some(0.0));
        showing.day_fraction = first_fraction;
        let mut sky = Authored::of(&opened, &showing.glimpse(first_second));

        let mut view = self.scene.drawing.layer_view(showing);
        view.is_seamless = self.projection != Projection::View;
        let mut last_reported = None;
        let drawn = self.export(output, attitude, |cue, attitude, framing| {
            let seconds = first_second + cue.on_the_clock;
            if self.whole_day {
                view.showing.day_fraction =
                    first_fraction.map(|first| (first + cue.progress).fract());
            }
            // A panorama draws each frame from six sides.
            if !self.film.is_still() && last_reported.replace(cue.progress) != Some(cue.progress) {
                sky.day.push(Instant::of(&opened, &view.showing.glimpse(seconds)));
            }
            Picture::of_layers(&mut view, seconds, attitude, framing)
        })?;
        Ok(drawn.map(|drawn| Report { sky, drawn: Some(drawn) }))
    }
}
