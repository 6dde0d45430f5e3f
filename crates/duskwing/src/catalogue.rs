//! The option that adds a player's own models.

use std::path::PathBuf;

use anyhow::Result;
use duskwing_import::models;
use duskwing_world::model::Catalogue;

use crate::files;
use crate::folder::Folder;

#[derive(Clone, clap::Args)]
pub(crate) struct CatalogueOptions {
    /// Add glTF models of your own, or replace or change built-in ones
    #[arg(long, value_name = "FILE.toml")]
    models: Option<PathBuf>,
}

impl CatalogueOptions {
    /// The built-in models, with the player's.
    pub(crate) fn load(&self) -> Result<Catalogue> {
        match &self.models {
            Some(path) => {
                files::read_text(path, |text| models::read_catalogue(text, &Folder::holding(path)))
            }
            None => Ok(Catalogue::built_in()),
        }
    }
}
