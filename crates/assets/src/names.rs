//! Finding things by name, and helping with names that are misspelt.

/// Names less alike than this, from 0 to 1, are not offered.
const LIKENESS: f64 = 0.5;
/// A longer name is no slip of the fingers, and would be slow to compare.
const LONGEST: usize = 64;
/// A complaint lists the choices if there are no more than this.
const MOST_LISTED: usize = 24;

/// A name that nothing has.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no {kind} `{name}`{advice}")]
pub struct UnknownName {
    kind: &'static str,
    name: String,
    advice: String,
}

/// The choice that has a name, in any letter case. `kind` says what the choices are.
///
/// # Errors
///
/// If none has, with the nearest name.
///
/// ```
/// use duskwing_assets::names;
///
/// let sides = [(1, "friend"), (2, "enemy")];
/// assert_eq!(names::find("side", "Enemy", sides), Ok(2));
/// let complaint = names::find("side", "freind", sides).unwrap_err().to_string();
/// assert_eq!(complaint, "there is no side `freind`; did you mean `friend`?");
/// ```
pub fn find<'a, T>(
    kind: &'static str,
    name: &str,
    choices: impl IntoIterator<Item = (T, &'a str)>,
) -> Result<T, UnknownName> {
    let mut others = Vec::new();
    for (choice, own) in choices {
        if own.eq_ignore_ascii_case(name.trim()) {
            return Ok(choice);
        }
        others.push(own);
    }
    let advice = match nearest(name, others.iter().copied()) {
        Some(nearest) => format!("; did you mean `{nearest}`?"),
        None if (1..=MOST_LISTED).contains(&others.len()) => format!("; try {}", others.join(", ")),
        None => String::new(),
    };
    Err(UnknownName { kind, name: name.chars().take(LONGEST).collect(), advice })
}

/// The name that was most likely meant, if any is close. Among equals it is the first.
pub fn nearest<'a>(name: &str, known: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let name = (name.len() <= LONGEST).then(|| name.to_ascii_lowercase())?;
    let likeness = |known: &str| {
        let known = known.to_ascii_lowercase();
        let is_part = name.len() >= 3 && known.contains(&name);
        let least = if is_part { LIKENESS } else { 0.0 };
        strsim::normalized_damerau_levenshtein(&known, &name).max(least)
    };
    let close = known.map(|known| (likeness(known), known)).filter(|&(like, _)| like >= LIKENESS);
    close.min_by(|a, b| b.0.total_cmp(&a.0)).map(|(_, known)| known)
}
