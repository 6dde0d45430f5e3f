//! The options for what the cockpit's displays show at first.

use anyhow::{Result, ensure};
use duskwing_assets::names::{self, UnknownName};
use duskwing_avionics::{Command as Switch, Page, Panel};
use duskwing_cockpit::Slot;
use duskwing_sim::{Command, Simulation};
use duskwing_view::View;

#[derive(clap::Args)]
#[command(next_help_heading = "Cockpit")]
pub(super) struct DisplayOptions {
    /// The page on the left display of the seat in use, from `duskwing list pages`
    #[arg(long, value_name = "PAGE", value_parser = page)]
    left: Option<Page>,
    /// The same for the right display
    #[arg(long, value_name = "PAGE", value_parser = page)]
    right: Option<Page>,
    /// Show one display large: left, right, or the gunner's centre
    #[arg(long, value_name = "DISPLAY", value_parser = slot)]
    enlarge: Option<Slot>,
}

impl DisplayOptions {
    pub(super) fn apply(&self, simulation: &mut Simulation, view: &mut View) -> Result<()> {
        let is_twice =
            self.left == self.right && self.left.is_some_and(|page| Page::CYCLE.contains(&page));
        ensure!(!is_twice, "a seat shows a page only once; give --left and --right different ones");
        let is_there =
            self.enlarge.is_none_or(|asked| Slot::of(simulation.seat()).any(|slot| slot == asked));
        ensure!(is_there, "only the gunner has a centre display; add --view gunner");

        for (panel, page) in [(Panel::Left, self.left), (Panel::Right, self.right)] {
            if let Some(page) = page {
                simulation.command(Command::Switch(Switch::Show(panel, page)));
            }
        }
        view.setting_mut().enlarged = self.enlarge;
        Ok(())
    }
}

fn page(name: &str) -> Result<Page, UnknownName> {
    names::find("page", name, Page::all().map(|page| (page, page.name())))
}

fn slot(name: &str) -> Result<Slot, UnknownName> {
    let [left, right] = [Panel::Left, Panel::Right].map(Slot::Main);
    names::find("display", name, [(left, "left"), (right, "right"), (Slot::Centre, "centre")])
}
