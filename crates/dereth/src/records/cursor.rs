//! The primitives that records are made of.

use super::{Colour, Id};

/// What is wrong with a record, as the rest of a sentence about it.
pub(super) type Parsed<T> = Result<T, String>;

/// A place in a record.
pub struct Cursor<'a> {
    record: &'a [u8],
    position: usize,
}

/// Something with one layout wherever it occurs.
pub trait Take: Sized {
    fn take(cursor: &mut Cursor) -> Parsed<Self>;
}

impl<'a> Cursor<'a> {
    pub(super) fn new(record: &'a [u8]) -> Self {
        Self { record, position: 0 }
    }

    pub(super) fn bytes(&mut self, count: usize) -> Parsed<&'a [u8]> {
        let bytes = self.record[self.position..].get(..count).ok_or_else(|| self.cut_off())?;
        self.position += count;
        Ok(bytes)
    }

    pub(super) fn skip(&mut self, count: usize) -> Parsed<()> {
        self.bytes(count).map(drop)
    }

    /// A count, and so many bytes for each.
    pub(super) fn skip_list(&mut self, each: usize) -> Parsed<()> {
        let count: u32 = self.take()?;
        self.skip((count as usize).saturating_mul(each))
    }

    pub(super) fn take<T: Take>(&mut self) -> Parsed<T> {
        T::take(self)
    }

    pub(super) fn take_if<T: Take>(&mut self, is_there: bool) -> Parsed<Option<T>> {
        is_there.then(|| self.take()).transpose()
    }

    pub(super) fn several<T: Take>(&mut self, count: usize) -> Parsed<Vec<T>> {
        (0..count).map(|_| self.take()).collect()
    }

    /// A count of one, two or four bytes, and so many things.
    pub(super) fn packed_list<T: Take>(&mut self) -> Parsed<Vec<T>> {
        let first: u8 = self.take()?;
        let mut count = usize::from(first);
        if first >= 0x80 {
            count = (count & 0x3f) << 8 | usize::from(self.take::<u8>()?);
        }
        if first >= 0xc0 {
            count = count << 16 | usize::from(self.take::<u16>()?);
        }
        self.several(count)
    }

    fn cut_off(&self) -> String {
        format!(
            "is cut off, or has an absurd count, at byte {} of {}",
            self.position,
            self.record.len()
        )
    }
}

macro_rules! little_endian {
    ($($number:ty),*) => {$(
        impl Take for $number {
            fn take(cursor: &mut Cursor) -> Parsed<Self> {
                let mut bytes = [0; size_of::<Self>()];
                bytes.copy_from_slice(cursor.bytes(size_of::<Self>())?);
                Ok(Self::from_le_bytes(bytes))
            }
        }
    )*};
}
little_endian!(u8, u16, u32, f32, f64);

impl Take for Id {
    fn take(cursor: &mut Cursor) -> Parsed<Self> {
        cursor.take().map(Self)
    }
}

impl Take for Colour {
    fn take(cursor: &mut Cursor) -> Parsed<Self> {
        cursor.take().map(Self)
    }
}

impl<const N: usize> Take for [f32; N] {
    fn take(cursor: &mut Cursor) -> Parsed<Self> {
        let mut all = [0.0; N];
        all.iter_mut().try_for_each(|one| cursor.take().map(|number| *one = number))?;
        Ok(all)
    }
}

impl<T: Take> Take for Vec<T> {
    fn take(cursor: &mut Cursor) -> Parsed<Self> {
        let count: u32 = cursor.take()?;
        cursor.several(count as usize)
    }
}

/// Padded to four bytes from the start of the record.
impl Take for String {
    fn take(cursor: &mut Cursor) -> Parsed<Self> {
        let length = match cursor.take()? {
            u16::MAX => cursor.take::<u32>()? as usize,
            short => short.into(),
        };
        let (text, _) =
            encoding_rs::WINDOWS_1252.decode_without_bom_handling(cursor.bytes(length)?);
        cursor.skip(cursor.position.next_multiple_of(4) - cursor.position)?;
        Ok(text.into())
    }
}

/// Declares structures that are stored as their fields, in order.
macro_rules! stored_in_order {
    ($($(#[$about:meta])* pub struct $name:ident { $($(#[$note:meta])* pub $field:ident: $kind:ty,)* })*) => {$(
        $(#[$about])*
        #[derive(Clone, Debug, Default, PartialEq, serde::Serialize)]
        pub struct $name { $($(#[$note])* pub $field: $kind,)* }

        impl $crate::records::cursor::Take for $name {
            fn take(cursor: &mut $crate::records::cursor::Cursor) -> $crate::records::cursor::Parsed<Self> {
                Ok(Self { $($field: cursor.take()?,)* })
            }
        }
    )*};
}
pub(super) use stored_in_order;
