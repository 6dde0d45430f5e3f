//! Opening the authored skies that the user names.

pub(crate) mod dereth;
mod game_folder;
pub(crate) mod warcraft;

use std::collections::BTreeSet;
use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};
use duskwing_sky::authored::{AuthoredSky, Glimpse};
use duskwing_view::Showing;
use serde::Serialize;

use crate::{report, values};

#[derive(clap::Args, Clone, Default)]
#[command(next_help_heading = "Authored sky")]
pub(crate) struct AuthoredOptions {
    /// Where its textures are: a folder, an MPQ, a map or the game's folder, as often as needed; or a DAT's high-resolution file
    #[arg(long, value_name = "PATH")]
    assets: Vec<PathBuf>,
    /// Write pictures even if textures are missing, with a chequer for each
    #[arg(long)]
    allow_missing: bool,
    /// Which of a map's skies or a DAT's day groups, by the number or the name that `duskwing inspect` gives; `sky -o` also takes all
    #[arg(long, value_name = "N|NAME")]
    group: Option<String>,
    /// The time of its day, from 0 to 1 [default: it follows the clock]
    #[arg(long, value_name = "T", value_parser = values::fraction, allow_negative_numbers = true)]
    day_fraction: Option<f64>,
    /// Leave out these layers, by the numbers that `duskwing inspect` gives
    #[arg(long, value_name = "N,N...", value_delimiter = ',')]
    hide: Vec<usize>,
    /// Seconds on Asheron's Call's clock, which decide its day group and its hour [default: 0]
    #[arg(long, value_name = "SECONDS", value_parser = values::game_time)]
    game_time: Option<f64>,
    /// Let a DAT's fog cover the layers of its sky that take fog
    #[arg(long)]
    sky_fog: bool,
    #[arg(skip)]
    seed: u64,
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
    /// The names of all the skies in its file, and the one that was chosen.
    pub groups: Vec<String>,
    pub group: Option<usize>,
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
        let Self { assets, allow_missing, group, day_fraction, hide, game_time, sky_fog, seed: _ } =
            self;
        let given = [
            ("--assets", !assets.is_empty()),
            ("--allow-missing", *allow_missing),
            ("--group", group.is_some()),
            ("--day-fraction", day_fraction.is_some()),
            ("--hide", !hide.is_empty()),
            ("--game-time", game_time.is_some()),
            ("--sky-fog", *sky_fog),
        ];
        let Some((option, _)) = given.into_iter().find(|&(_, is_given)| is_given) else {
            return Ok(());
        };
        bail!("{option} is for an authored sky; {advice}")
    }

    pub(crate) fn chooses(&self) -> bool {
        self.group.is_some()
    }

    pub(crate) fn with_seed(&self, seed: u64) -> Self {
        Self { seed, ..self.clone() }
    }

    /// The same for another file or another of its skies, which has other layers.
    pub(crate) fn with_group(&self, group: Option<String>) -> Self {
        Self { group, hide: Vec::new(), ..self.clone() }
    }

    /// The names of a file's skies, if every one of them is asked for.
    pub(crate) fn all_groups(&self, path: &Path) -> Result<Option<Vec<String>>> {
        let names = || match dereth::find(path) {
            Some(dat) => dereth::group_names(&mut dereth::library(&dat, &self.assets)?),
            None => Ok(warcraft::read_script(path)?.skies),
        };
        let is_all = self.group.as_deref().is_some_and(|group| group.eq_ignore_ascii_case("all"));
        is_all.then(names).transpose().with_context(|| format!("cannot read {}", path.display()))
    }

    pub(crate) fn open(&self, path: &Path) -> Result<Opened> {
        let opened = match dereth::find(path) {
            Some(dat) => dereth::open(&dat, self),
            None if dereth::is_named_so(path) && warcraft::Kind::of(path).is_none() => {
                dereth::open(path, self)
            }
            None => warcraft::open_model(path, self).map(|(_, opened)| opened),
        };
        opened.with_context(|| format!("cannot read {}", path.display()))
    }

    /// Opens a sky, and tells the user of its gaps or refuses it for them.
    pub(crate) fn show(&self, path: &Path, fate: Fate) -> Result<(Showing, Opened)> {
        let opened = self.open(path)?;
        let (gaps, count) = (&opened.gaps, opened.sky.parts(&Glimpse::default()).len());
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

/// The place among some skies of the one that has a number or a name. A path also answers to its last part.
fn choose(skies: &[String], choice: &str) -> Result<usize> {
    let is_named = |name: &String| {
        [name, short_name(name)].iter().any(|name| name.eq_ignore_ascii_case(choice))
    };
    let numbered = choice.parse().ok().filter(|&number| number < skies.len());
    let chosen = numbered.or_else(|| skies.iter().position(is_named));
    chosen.with_context(|| {
        format!("it has no sky `{choice}`, only these:\n{}", report::numbered(skies).join("\n"))
    })
}

/// A sky's name without any folders or extension.
pub(crate) fn short_name(name: &str) -> &str {
    let file = name.rsplit(['\\', '/']).next().unwrap_or(name);
    file.rsplit_once('.').map_or(file, |(stem, _)| stem)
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
