//! `duskwing completions`.

use anyhow::Result;
use clap::CommandFactory;
use clap_complete::Shell;

use crate::{Arguments, report};

const EXAMPLES: &str = "\
Examples:
  duskwing completions bash > ~/.local/share/bash-completion/completions/duskwing
  duskwing completions fish > ~/.config/fish/completions/duskwing.fish";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Completions {
    /// Whose script to print
    shell: Shell,
}

impl Completions {
    pub(crate) fn run(&self) -> Result<()> {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Arguments::command(), "duskwing", &mut script);
        report::print_line(&String::from_utf8(script)?.trim_end())
    }
}
