//! The skies that a map's script sets.

use std::collections::BTreeSet;

use duskwing_assets::Assets;

use crate::{Error, Model, search};

const NAMES: [&str; 4] = ["war3map.j", "scripts/war3map.j", "war3map.lua", "scripts/war3map.lua"];
const SETTER: &str = "SetSkyModel";
/// A script that names more is not naming skies.
const MOST_SKIES: usize = 1_000;

/// What a script says about skies. It is read, not run, so these are all that it might show.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Script {
    /// Its name in the map.
    pub name: &'static str,
    /// The models that it names, in the order of its text, each once.
    pub skies: Vec<String>,
    /// How many of its calls have an argument that only running it would tell.
    pub computed: usize,
}

impl Script {
    /// Reads that of a map, which may be an [`Archive`](crate::Archive) or a folder.
    ///
    /// # Errors
    ///
    /// If it has none, or that cannot be read.
    pub fn of_map(map: &dyn Assets) -> Result<Self, Error> {
        for name in NAMES {
            let read = search::read(map, name, Model::MAX_TEXT as u64);
            if let Some(bytes) =
                read.map_err(|cause| Error::Unreadable { name: name.into(), cause })?
            {
                let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
                let is_lua = name.rsplit('.').next() == Some("lua");
                return Ok(Self { name, ..Self::default() }.scanned(Tokens { text: &text, is_lua }));
            }
        }
        Err(Error::NoScript)
    }

    fn scanned(mut self, all: Tokens) -> Self {
        let (mut tokens, mut variables) = (all.clone(), BTreeSet::new());
        while let Some(token) = tokens.next() {
            if token != Token::Word(SETTER) {
                continue;
            }
            let mut ahead = tokens.clone();
            match [(); 3].map(|()| ahead.next()) {
                // Lua can leave out the brackets around one string.
                [Some(Token::Mark('(')), Some(Token::Text(path)), Some(Token::Mark(')'))]
                | [Some(Token::Text(path)), ..] => self.add(&path),
                [Some(Token::Mark('(')), Some(Token::Word("null" | "nil")), _] => {}
                [Some(Token::Mark('(')), Some(Token::Word(name)), Some(Token::Mark(')' | '['))] => {
                    variables.insert(name);
                }
                [Some(Token::Mark('(')), ..] => self.computed += 1,
                _ => {}
            }
        }
        let (mut tokens, mut unassigned) = (all, variables.clone());
        while !variables.is_empty()
            && let Some(token) = tokens.next()
        {
            if let Token::Word(name) = token
                && variables.contains(name)
                && let Some(path) = assigned_model(tokens.clone())
            {
                unassigned.remove(name);
                self.add(&path);
            }
        }
        self.computed += unassigned.len();
        self
    }

    /// An empty name clears the sky.
    fn add(&mut self, path: &str) {
        let is_same = |known: &String| {
            known.replace('/', "\\").eq_ignore_ascii_case(&path.replace('/', "\\"))
        };
        if !path.trim().is_empty()
            && self.skies.len() < MOST_SKIES
            && !self.skies.iter().any(is_same)
        {
            self.skies.push(path.into());
        }
    }
}

/// The model that is given to a variable or to one of its elements, from just after its name.
fn assigned_model(mut tokens: Tokens) -> Option<String> {
    const LONGEST_INDEX: usize = 16;
    let mut next = tokens.next()?;
    if next == Token::Mark('[') {
        tokens.by_ref().take(LONGEST_INDEX).find(|token| *token == Token::Mark(']'))?;
        next = tokens.next()?;
    }
    let (Token::Mark('='), Token::Text(path)) = (next, tokens.next()?) else { return None };
    let extension = path.rsplit('.').next()?;
    ["mdl", "mdx"].iter().any(|known| known.eq_ignore_ascii_case(extension)).then_some(path)
}

#[derive(PartialEq)]
enum Token<'a> {
    Word(&'a str),
    /// With its escapes undone.
    Text(String),
    Mark(char),
}

/// JASS or Lua, without its comments.
#[derive(Clone)]
struct Tokens<'a> {
    text: &'a str,
    is_lua: bool,
}

impl<'a> Tokens<'a> {
    /// Takes the text up to a closing mark, and drops the mark.
    fn until(&mut self, end: &str) -> &'a str {
        let before;
        (before, self.text) = self.text.split_once(end).unwrap_or((self.text, ""));
        before
    }

    fn skip(&mut self, prefix: &str) -> bool {
        self.text.strip_prefix(prefix).map(|rest| self.text = rest).is_some()
    }

    /// Lua's `[[...]]`, with any number of `=` between the brackets.
    fn long_string(&mut self) -> Option<&'a str> {
        let after_bracket = self.text.strip_prefix('[').filter(|_| self.is_lua)?;
        let (level, rest) = after_bracket
            .split_at(after_bracket.len() - after_bracket.trim_start_matches('=').len());
        self.text = rest.strip_prefix('[')?;
        Some(self.until(&format!("]{level}]")))
    }

    fn quoted(&mut self, quote: char) -> String {
        let (mut letters, mut text) = (self.text.chars(), String::new());
        while let Some(letter) = letters.next().filter(|&letter| letter != quote) {
            text.extend(if letter == '\\' { letters.next() } else { Some(letter) });
        }
        self.text = letters.as_str();
        text
    }

    fn skip_comment(&mut self) -> bool {
        if self.skip(if self.is_lua { "--" } else { "//" }) {
            if self.long_string().is_none() {
                self.text = self.text.trim_start_matches(|letter| !matches!(letter, '\n' | '\r'));
            }
            true
        } else if !self.is_lua && self.skip("/*") {
            self.until("*/");
            true
        } else {
            false
        }
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        self.text = self.text.trim_start();
        while self.skip_comment() {
            self.text = self.text.trim_start();
        }
        if let Some(text) = self.long_string() {
            return Some(Token::Text(text.into()));
        }
        let after_word = self
            .text
            .trim_start_matches(|letter: char| letter.is_ascii_alphanumeric() || letter == '_');
        let word = &self.text[..self.text.len() - after_word.len()];
        if !word.is_empty() {
            self.text = after_word;
            return Some(Token::Word(word));
        }
        let mark = self.text.chars().next()?;
        self.text = &self.text[mark.len_utf8()..];
        Some(if matches!(mark, '"' | '\'') {
            Token::Text(self.quoted(mark))
        } else {
            Token::Mark(mark)
        })
    }
}
