//! Numbers, vectors and tracks, from MDL's items.

use duskwing_math::{Quat, Vec2, Vec3};

use super::syntax::{Block, Field, Item, Parsed, Slip};
use crate::model::{Animated, Interpolation, Key, Track, optional};

const INTERPOLATIONS: [(Interpolation, &str); 4] = [
    (Interpolation::Step, "DontInterp"),
    (Interpolation::Linear, "Linear"),
    (Interpolation::Hermite, "Hermite"),
    (Interpolation::Bezier, "Bezier"),
];

/// Something that one item can be.
pub(super) trait Value: Copy {
    fn take<'a>(items: &mut Block<'a>) -> Parsed<'a, Self>;
}

/// Written blue first, whether it is still or keyed.
#[derive(Clone, Copy)]
pub(super) struct Colour(pub(super) Vec3);

impl Value for f64 {
    fn take<'a>(items: &mut Block<'a>) -> Parsed<'a, Self> {
        let before = *items;
        let number =
            if let Some(Item::Number(text)) = items.next() { text.parse().ok() } else { None };
        number
            .filter(|number: &Self| number.is_finite())
            .ok_or_else(|| before.slip("expected a number"))
    }
}

impl Value for f32 {
    fn take<'a>(items: &mut Block<'a>) -> Parsed<'a, Self> {
        f64::take(items).map(|number| number as Self)
    }
}

/// As in MDX, -1 is the largest.
impl Value for u32 {
    fn take<'a>(items: &mut Block<'a>) -> Parsed<'a, Self> {
        let (before, number) = (*items, f64::take(items)?);
        let fits =
            number.fract() == 0.0 && (f64::from(i32::MIN)..=f64::from(Self::MAX)).contains(&number);
        if fits {
            Ok(number as i64 as Self)
        } else {
            Err(before.slip("expected a whole number of 32 bits"))
        }
    }
}

impl<T: Value + Default, const N: usize> Value for [T; N] {
    fn take<'a>(items: &mut Block<'a>) -> Parsed<'a, Self> {
        let (before, mut all) = (*items, [T::default(); N]);
        let wrong = || before.slip(format!("expected {N} numbers in braces"));
        let Some(Item::Block(mut inside)) = items.next() else { return Err(wrong()) };
        for one in &mut all {
            *one = T::take(&mut inside).map_err(|_| wrong())?;
        }
        if inside.next().is_none() { Ok(all) } else { Err(wrong()) }
    }
}

impl Value for Vec2 {
    fn take<'a>(items: &mut Block<'a>) -> Parsed<'a, Self> {
        Value::take(items).map(Self::from_array)
    }
}

impl Value for Vec3 {
    fn take<'a>(items: &mut Block<'a>) -> Parsed<'a, Self> {
        Value::take(items).map(Self::from_array)
    }
}

impl Value for Quat {
    fn take<'a>(items: &mut Block<'a>) -> Parsed<'a, Self> {
        Value::take(items).map(Self::from_array)
    }
}

impl Value for Colour {
    fn take<'a>(items: &mut Block<'a>) -> Parsed<'a, Self> {
        Value::take(items).map(|[blue, green, red]: [f32; 3]| Self(Vec3::new(red, green, blue)))
    }
}

impl<'a> Field<'a> {
    pub(super) fn value<T: Value>(mut self) -> Parsed<'a, T> {
        T::take(&mut self.values)
    }

    /// A track's block begins with a word, where a vector's has only numbers.
    fn is_track(self) -> bool {
        self.block().fields().next().is_some()
    }
}

impl<'a> Block<'a> {
    pub(super) fn value<T: Value>(self, name: &str) -> Parsed<'a, Option<T>> {
        self.field(name).map(Field::value).transpose()
    }

    /// A field that may also be -1, or a word such as `None`.
    pub(super) fn id(self, name: &str) -> Parsed<'a, Option<u32>> {
        let field = self.field(name).filter(|field| { field.values }.next().is_some());
        Ok(field.map(Field::value).transpose()?.and_then(optional))
    }

    /// All its items.
    pub(super) fn list<T: Value>(mut self) -> Parsed<'a, Vec<T>> {
        let mut all = Vec::new();
        while { self }.next().is_some() {
            all.push(T::take(&mut self)?);
        }
        Ok(all)
    }

    /// All its numbers, whether or not they are grouped in braces.
    pub(super) fn flattened(mut self) -> Parsed<'a, Vec<u32>> {
        let mut all = Vec::new();
        while let Some(item) = { self }.next() {
            if let Item::Block(group) = item {
                all.extend(group.flattened()?);
                self.next();
            } else {
                all.push(u32::take(&mut self)?);
            }
        }
        Ok(all)
    }

    pub(super) fn animated<A: Value, B: Copy>(
        self,
        name: &str,
        default: B,
        convert: fn(A) -> B,
    ) -> Parsed<'a, Animated<B>> {
        let still = self.all(name).find(|field| !field.is_track()).map(Field::value).transpose()?;
        Ok(Animated { still: still.map_or(default, convert), track: self.track(name, convert)? })
    }

    pub(super) fn track<A: Value, B: Copy>(
        self,
        name: &str,
        convert: fn(A) -> B,
    ) -> Parsed<'a, Option<Track<B>>> {
        let Some(mut items) = self.all(name).find(|field| field.is_track()).map(Field::block)
        else {
            return Ok(None);
        };
        let mut track =
            Track { interpolation: Interpolation::Step, global_sequence: None, keys: Vec::new() };
        while let Some(item) = { items }.next() {
            let Item::Word(word) = item else {
                let time = f64::take(&mut items)? as i32;
                track.keys.push(Key::plain(time, convert(A::take(&mut items)?)));
                continue;
            };
            items.next();
            let is = |name: &str| word.eq_ignore_ascii_case(name);
            if let Some(&(interpolation, _)) = INTERPOLATIONS.iter().find(|(_, name)| is(name)) {
                track.interpolation = interpolation;
            } else if is("GlobalSeqId") {
                track.global_sequence = optional(u32::take(&mut items)?);
            } else if let (Some(side), Some(key)) =
                (["InTan", "OutTan"].into_iter().position(is), track.keys.last_mut())
            {
                key.tangents[side] = convert(A::take(&mut items)?);
            } else {
                return Err(Slip::at(
                    word,
                    "expected DontInterp, Linear, Hermite, Bezier, GlobalSeqId or a key",
                ));
            }
        }
        track.keys.sort_by_key(|key| key.time);
        Ok(Some(track))
    }
}
