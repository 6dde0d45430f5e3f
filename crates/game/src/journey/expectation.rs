//! What a journey says must have happened.

use duskwing_assets::data::DataError;
use duskwing_assets::names;
use duskwing_sim::{Entry, Happening};

use super::Mistake;

/// That some entry of the log so far starts with these words, or that none does.
#[derive(Clone, Debug)]
pub(crate) struct Expectation {
    words: Vec<String>,
    is_wanted: bool,
    number: usize,
    line: String,
}

impl Expectation {
    pub(super) fn new(number: usize, line: &str, words: &[&str]) -> Result<Self, Mistake> {
        let (is_wanted, words) = match words {
            [first, rest @ ..] if first.eq_ignore_ascii_case("not") => (false, rest),
            _ => (true, words),
        };
        let words = plain(&words.join(" "));
        let verb = words.first().ok_or("say what is expected, as in `expect destroyed t72`")?;
        names::find("happening", verb, Happening::VERBS.map(|verb| ((), verb)))?;
        Ok(Self { words, is_wanted, number, line: line.to_owned() })
    }

    pub(crate) fn check(&self, log: &[Entry]) -> Result<(), DataError> {
        let found =
            log.iter().find(|entry| plain(&entry.happening.to_string()).starts_with(&self.words));
        let problem = match (found, log.last()) {
            _ if found.is_some() == self.is_wanted => return Ok(()),
            (Some(Entry { seconds, happening }), _) => {
                format!("it did happen, at {seconds:.2} s: {happening}")
            }
            (None, Some(Entry { seconds, happening })) => {
                format!(
                    "it had not happened by then; the last thing was at {seconds:.2} s: {happening}"
                )
            }
            (None, None) => "it had not happened by then, nor had anything else".into(),
        };
        Err(DataError::on_line(self.number, &self.line, problem))
    }
}

/// The words of a text, without case or the marks around them.
fn plain(text: &str) -> Vec<String> {
    let words = text
        .split_whitespace()
        .map(|word| word.trim_matches(|one: char| one.is_ascii_punctuation()));
    words.filter(|word| !word.is_empty()).map(str::to_lowercase).collect()
}
