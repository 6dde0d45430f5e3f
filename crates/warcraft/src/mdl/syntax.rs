//! MDL's words, numbers, strings and braces.
//!
//! Nothing is built: a block is a slice of the text, and is scanned again for each question.

use crate::check::MAX_NESTING;

/// A mistake, and the text from where it is.
pub(super) struct Slip<'a> {
    pub(super) place: &'a str,
    pub(super) problem: String,
}

pub(super) type Parsed<'a, T> = Result<T, Slip<'a>>;

#[derive(Clone, Copy)]
pub(super) enum Item<'a> {
    Word(&'a str),
    Number(&'a str),
    /// Without its quotes.
    Text(&'a str),
    Block(Block<'a>),
}

/// Some items. As an iterator it gives up one at a time.
#[derive(Clone, Copy)]
pub(super) struct Block<'a>(&'a str);

/// A word, and the items up to the next.
#[derive(Clone, Copy)]
pub(super) struct Field<'a> {
    pub(super) name: &'a str,
    pub(super) values: Block<'a>,
}

impl<'a> Block<'a> {
    /// A whole file, if its braces and quotes are in pairs.
    pub(super) fn of_file(text: &'a str) -> Parsed<'a, Self> {
        let (mut rest, mut open) = (text, Vec::new());
        while let Some(token) = take_token(&mut rest) {
            match token {
                "{" if open.len() == MAX_NESTING => {
                    return Err(Slip::at(
                        token,
                        format!("blocks are over the limit of {MAX_NESTING} deep"),
                    ));
                }
                "{" => open.push(token),
                "}" if open.pop().is_none() => {
                    return Err(Slip::at(token, "this `}` closes nothing"));
                }
                _ if token.strip_prefix('"').is_some_and(|text| !text.ends_with('"')) => {
                    return Err(Slip::at(token, "this string has no closing quote"));
                }
                _ => {}
            }
        }
        open.pop().map_or(Ok(Self(text)), |brace| {
            Err(Slip::at(brace, "this `{` is never closed; is the file cut off?"))
        })
    }

    /// Whether a text's first word is one of these.
    pub(super) fn begins_with(mut text: &str, words: &[&str]) -> bool {
        take_token(&mut text)
            .is_some_and(|first| words.iter().any(|word| word.eq_ignore_ascii_case(first)))
    }

    pub(super) fn fields(mut self) -> impl Iterator<Item = Field<'a>> {
        std::iter::from_fn(move || {
            let name =
                self.find_map(|item| if let Item::Word(word) = item { Some(word) } else { None })?;
            let (after_name, mut ahead) = (self.0, self);
            while ahead.next().is_some_and(|item| !matches!(item, Item::Word(_))) {
                self = ahead;
            }
            Some(Field { name, values: Self(&after_name[..after_name.len() - self.0.len()]) })
        })
    }

    /// Letter case does not matter.
    pub(super) fn all(self, name: &str) -> impl Iterator<Item = Field<'a>> {
        self.fields().filter(move |field| field.is(name))
    }

    pub(super) fn field(self, name: &str) -> Option<Field<'a>> {
        self.all(name).next()
    }

    pub(super) fn has(self, name: &str) -> bool {
        self.field(name).is_some()
    }

    /// A field's block, which is empty if there is no such field.
    pub(super) fn inside(self, name: &str) -> Self {
        self.field(name).map_or(Self(&self.0[..0]), Field::block)
    }

    /// A mistake at the next item.
    pub(super) fn slip(self, problem: impl Into<String>) -> Slip<'a> {
        let mut rest = self.0;
        Slip::at(take_token(&mut rest).unwrap_or(self.0), problem)
    }
}

#[expect(clippy::copy_iterator, reason = "a copy is how a block is read twice")]
impl<'a> Iterator for Block<'a> {
    type Item = Item<'a>;

    fn next(&mut self) -> Option<Item<'a>> {
        let token = take_token(&mut self.0)?;
        Some(match token.as_bytes()[0] {
            b'{' => {
                let (inside, mut depth) = (self.0, 1);
                while depth > 0 {
                    // Most of a file is passed over many times, and only these bytes matter then.
                    let plain = self
                        .0
                        .bytes()
                        .position(|byte| matches!(byte, b'{' | b'}' | b'"' | b'/'))?;
                    self.0 = &self.0[plain..];
                    depth += match take_token(&mut self.0)? {
                        "{" => 1,
                        "}" => -1,
                        _ => 0,
                    };
                }
                Item::Block(Self(&inside[..inside.len() - self.0.len() - 1]))
            }
            b'"' => Item::Text(token.trim_matches('"')),
            b'0'..=b'9' | b'-' | b'+' | b'.' => Item::Number(token),
            _ => Item::Word(token),
        })
    }
}

impl<'a> Field<'a> {
    pub(super) fn is(self, name: &str) -> bool {
        self.name.eq_ignore_ascii_case(name)
    }

    /// Its first block, which is empty if it has none.
    pub(super) fn block(self) -> Block<'a> {
        let block = { self.values }
            .find_map(|item| if let Item::Block(block) = item { Some(block) } else { None });
        block.unwrap_or(Block(&self.name[..0]))
    }

    /// Its first string, which is empty if it has none.
    pub(super) fn text(mut self) -> &'a str {
        self.values
            .find_map(|item| if let Item::Text(text) = item { Some(text) } else { None })
            .unwrap_or_default()
    }
}

impl<'a> Slip<'a> {
    pub(super) fn at(place: &'a str, problem: impl Into<String>) -> Self {
        Self { place, problem: problem.into() }
    }
}

/// Takes a brace, a string with its quotes, or a run of other characters. Commas and colons count as
/// spaces, since every tool places them differently.
fn take_token<'a>(text: &mut &'a str) -> Option<&'a str> {
    let is_space =
        |letter: char| letter.is_whitespace() || matches!(letter, ',' | ':' | '<' | '=' | '\0');
    *text = text.trim_start_matches(is_space);
    while text.starts_with("//") {
        *text = text
            .trim_start_matches(|letter| !matches!(letter, '\n' | '\r'))
            .trim_start_matches(is_space);
    }
    let first = text.chars().next()?;
    let length = match first {
        '{' | '}' => Some(1),
        '"' => text[1..].find('"').map(|end| end + 2),
        _ => {
            let ends = |letter| is_space(letter) || matches!(letter, '{' | '}' | '"' | '/');
            text[first.len_utf8()..].find(ends).map(|end| end + first.len_utf8())
        }
    };
    let token;
    (token, *text) = text.split_at(length.unwrap_or(text.len()));
    Some(token)
}
