//! Results on standard output.

use std::fmt::Display;
use std::io::{self, Write};

use anyhow::{Context, Result};
use serde::Serialize;

/// Whether a result is for a person or a script.
#[derive(Clone, Copy, clap::Args)]
pub(crate) struct Format {
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

impl Format {
    pub(crate) fn is_json(self) -> bool {
        self.json
    }

    pub(crate) fn print(self, report: &(impl Display + Serialize)) -> Result<()> {
        if self.json { print_json(report) } else { print_line(report) }
    }
}

pub(crate) fn print_json(report: &impl Serialize) -> Result<()> {
    print_line(&serde_json::to_string(report)?)
}

pub(crate) fn print_line(line: &impl Display) -> Result<()> {
    allow_closed_pipe(writeln!(io::stdout(), "{}", harmless(&line.to_string())).map_err(Into::into))
}

/// Tells the user something on standard error. Nothing depends on anyone reading it.
pub(crate) fn remark(text: &str) {
    _ = writeln!(io::stderr(), "{}", harmless(text));
}

/// Names from a file must not be able to drive the terminal.
fn harmless(text: &str) -> String {
    text.replace(|letter: char| letter.is_control() && !matches!(letter, '\n' | '\t'), " ")
}

/// Items on lines of their own, the first after a heading.
pub(crate) fn listed(heading: &str, items: &[impl Display]) -> Vec<String> {
    let headings = [heading].into_iter().chain(std::iter::repeat(""));
    headings.zip(items).map(|(heading, item)| format!("{heading:10} {item}")).collect()
}

pub(crate) fn numbered(items: &[String]) -> Vec<String> {
    items.iter().enumerate().map(|(number, item)| format!("{number:2}  {item}")).collect()
}

/// A number of things whose plural takes an s.
pub(crate) fn counted(count: usize, thing: &str) -> String {
    format!("{count} {thing}{}", if count == 1 { "" } else { "s" })
}

/// A write to standard output has not failed if a reader such as `head` has had all that it wants.
pub(crate) fn allow_closed_pipe(written: Result<()>) -> Result<()> {
    let is_closed = |cause: &io::Error| cause.kind() == io::ErrorKind::BrokenPipe;
    match written {
        Err(error) if error.downcast_ref().is_some_and(is_closed) => Ok(()),
        result => result.context("cannot write to standard output"),
    }
}
