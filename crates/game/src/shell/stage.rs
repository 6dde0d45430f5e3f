//! What is in the picture, behind any menu.

use duskwing_sim::Simulation;
use duskwing_view::View;

use super::show::Show;
use super::sortie::Sortie;
use crate::Game;
use crate::spectacle::Spectacle;

/// A sortie's replay, or else the sortie, or else the show.
#[derive(Default)]
pub(super) struct Stage {
    pub show: Option<Show>,
    pub sortie: Option<Sortie>,
}

impl Stage {
    /// What is watched, unless the player is flying.
    pub(super) fn spectacle(&self) -> Option<&Spectacle> {
        match &self.sortie {
            Some(sortie) => sortie.replay.as_ref(),
            None => self.show.as_ref().map(|show| &show.spectacle),
        }
    }

    /// The same, with the view that draws it.
    pub(super) fn spectacle_mut(&mut self) -> Option<(&mut Spectacle, &mut View)> {
        match &mut self.sortie {
            Some(Sortie { replay, game, .. }) => Some((replay.as_mut()?, game.view_mut())),
            None => self.show.as_mut().map(|Show { spectacle, view, .. }| (spectacle, view)),
        }
    }

    pub(super) fn game(&self) -> Option<&Game> {
        self.sortie.as_ref().map(|sortie| &sortie.game)
    }

    pub(super) fn game_mut(&mut self) -> Option<&mut Game> {
        self.sortie.as_mut().map(|sortie| &mut sortie.game)
    }

    pub(super) fn flight(&self) -> Option<&Simulation> {
        self.spectacle().map(Spectacle::flight).or(self.game().map(Game::simulation))
    }

    /// Whether time passes in it, when no menu is up.
    pub(super) fn is_running(&self) -> bool {
        self.spectacle()
            .map_or(self.game().is_some_and(|game| !game.is_paused()), Spectacle::is_running)
    }
}
