//! Opening the authored skies that the user names.

mod game_folder;
pub(crate) mod warcraft;

use std::collections::BTreeSet;
use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};
use duskwing_sky::authored::AuthoredSky;
use duskwing_view::Showing;
use serde::Serialize;

use crate::{report, values};

#[derive(clap::Args, Clone, Default)]
#[command(next_help_heading = "Authored sky")]
pub(crate) struct AuthoredOptions {
    /// Where its textures are: a folder, an MPQ, a map or the game's folder. May be given again
    #[arg(long, value_name = "PATH")]
    assets: Vec<PathBuf>,
    /// Write pictures even if textures are missing, with a chequer for each
    #[arg(long)]
    allow_missing: bool,
    /// Which of a file's skies, by the number or the name that `duskwing inspect` gives
    #[arg(long, value_name = "N|NAME")]
    group: Option<String>,
    /// The time of its day, from 0 to 1 [default: it follows the clock]
    #[arg(long, value_name = "T", value_parser = values::fraction, allow_negative_numbers = true)]
    day_fraction: Option<f64>,
    /// Leave out these layers, by the numbers that `duskwing inspect` gives
    #[arg(long, value_name = "N,N...", value_delimiter = ',')]
    hide: Vec<usize>,
}

/// What is to become of a sky's pictures.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Fate {
    /// They are only looked at, so a stand-in for a texture does no harm.
    Preview,
    /// They are kept.
    Export,
}

/// A sky, and what there is to say about it.
pub(crate) struct Opened {
    pub sky: Arc<dyn AuthoredSky>,
    pub gaps: Gaps,
    /// A change to a file in one of these may change it.
    pub folders: BTreeSet<PathBuf>,
}

/// What a sky has that its pictures will lack.
#[derive(Clone, Default, Serialize)]
pub(crate) struct Gaps {
    missing: Vec<String>,
    /// Missing too, but nothing is drawn with them.
    not_needed: Vec<String>,
    looked_in: Vec<String>,
    not_drawn: Vec<String>,
}

impl AuthoredOptions {
    /// Refuses the options if there is no sky for them to be about.
    pub(crate) fn forbid(&self, advice: &str) -> Result<()> {
        let Self { assets, allow_missing, group, day_fraction, hide } = self;
        let given = [
            ("--assets", !assets.is_empty()),
            ("--allow-missing", *allow_missing),
            ("--group", group.is_some()),
            ("--day-fraction", day_fraction.is_some()),
            ("--hide", !hide.is_empty()),
        ];
        let Some((option, _)) = given.into_iter().find(|&(_, is_given)| is_given) else {
            return Ok(());
        };
        bail!("{option} is for an authored sky; {advice}")
    }

    pub(crate) fn chooses(&self) -> bool {
        self.group.is_some()
    }

    /// The options for a sky that a mission names, where choices among one file's parts cannot apply.
    pub(crate) fn for_any_file(&self) -> Self {
        Self { group: None, hide: Vec::new(), ..self.clone() }
    }

    pub(crate) fn open(&self, path: &Path) -> Result<Opened> {
        warcraft::open(path, self).with_context(|| format!("cannot read {}", path.display()))
    }

    /// Opens a sky, and tells the user of its gaps or refuses it for them.
    pub(crate) fn show(&self, path: &Path, fate: Fate) -> Result<(Showing, Opened)> {
        let opened = self.open(path)?;
        let (gaps, count) = (&opened.gaps, opened.sky.parts().len());
        ensure!(
            gaps.missing.is_empty() || fate == Fate::Preview || self.allow_missing,
            "{} lacks textures\n{gaps}\nSay where they are with --assets, or go on without them with --allow-missing",
            path.display()
        );
        if let Some(part) = self.hide.iter().find(|&&part| part >= count) {
            bail!("--hide {part}: {} has {count} layers, numbered from 0", path.display());
        }
        if !gaps.is_empty() {
            report::remark(&format!("In {}:\n{gaps}", path.display()));
        }
        let hidden = self.hide.iter().copied().collect();
        Ok((
            Showing { sky: Arc::clone(&opened.sky), day_fraction: self.day_fraction, hidden },
            opened,
        ))
    }
}

impl Gaps {
    pub(crate) fn is_empty(&self) -> bool {
        self.missing.is_empty() && self.not_drawn.is_empty()
    }

    /// A few lines for a window.
    pub(crate) fn summary(&self) -> Vec<String> {
        const MOST_NAMED: usize = 3;
        let named = self.missing.iter().take(MOST_NAMED).map(|name| format!("missing {name}"));
        let others = self
            .missing
            .len()
            .checked_sub(MOST_NAMED + 1)
            .map(|more| format!("and {} more", more + 1));
        named
            .chain(others)
            .chain(self.not_drawn.iter().map(|what| format!("not drawn: {what}")))
            .collect()
    }
}

impl fmt::Display for Gaps {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lists = [
            ("Missing", &self.missing),
            ("Not needed", &self.not_needed),
            ("Looked in", &self.looked_in),
            ("Not drawn", &self.not_drawn),
        ];
        let lists = if self.missing.is_empty() { &lists[3..] } else { &lists };
        let lines: Vec<_> =
            lists.iter().flat_map(|(heading, items)| report::listed(heading, items)).collect();
        f.write_str(&lines.join("\n"))
    }
}
