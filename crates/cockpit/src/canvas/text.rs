//! Writing, and the record of what was written where.

use duskwing_math::{IVec2, ivec2};

use super::Canvas;
use crate::Rectangle;
use crate::ink::Ink;

/// Which part of a line of text is at the place given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Align {
    Left,
    Centre,
    Right,
}

/// A line of text that was drawn. Its pixels are those of the frame while the head faces its surface.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Label {
    /// In capitals.
    pub text: String,
    /// What it covers.
    pub area: Rectangle,
    /// What it was clipped to.
    pub aperture: Rectangle,
}

impl Canvas<'_> {
    /// Writes a line whose middle is at the height of `place`.
    pub(crate) fn text(&mut self, place: IVec2, align: Align, text: &str, ink: Ink) {
        let text = deunicode::deunicode(text).to_ascii_uppercase();
        let area = self.extent(place, align, &text);
        for stroke in self.lettering.strokes(&text) {
            self.fill(stroke.moved(area.min), ink);
        }
        self.labels.push(Label { text, area, aperture: self.aperture });
    }

    /// The same on a plate of another colour, over whatever is there.
    pub(crate) fn plate(
        &mut self,
        place: IVec2,
        align: Align,
        text: &str,
        [ink, ground]: [Ink; 2],
    ) {
        self.fill(self.extent(place, align, text).grown(self.lettering.dot), ground);
        self.text(place, align, text, ink);
    }

    /// Writes a line around a place that moves, if it is whole there and clear of all before it.
    pub(crate) fn text_if_room(&mut self, place: IVec2, text: &str, ink: Ink) {
        let area = self.extent(place, Align::Centre, text).grown(self.lettering.dot);
        let others = self.labels.iter().filter(|label| label.aperture == self.aperture);
        if area.within(self.aperture) == Some(area)
            && others.clone().all(|label| label.area.within(area).is_none())
        {
            self.text(place, Align::Centre, text, ink);
        }
    }

    fn extent(&self, place: IVec2, align: Align, text: &str) -> Rectangle {
        let size = self.lettering.measure(text);
        let before = match align {
            Align::Left => 0,
            Align::Centre => size.x / 2,
            Align::Right => size.x,
        };
        let min = place - ivec2(before, size.y / 2);
        Rectangle { min, max: min + size }
    }
}

/// The first so many lines of a text, broken between words where it can be. The rest is cut off.
pub(crate) fn wrapped(text: &str, room: IVec2) -> Vec<String> {
    let [columns, rows] = room.max(IVec2::ONE).to_array().map(|count| count as usize);
    let start: String = text.chars().take(columns * rows * 2).collect();
    let plain = deunicode::deunicode(&start).replace(char::is_whitespace, " ");
    textwrap::wrap(&plain, columns).into_iter().take(rows).map(String::from).collect()
}
