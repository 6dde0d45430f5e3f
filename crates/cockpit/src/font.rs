//! Two fonts of capitals: five dots by seven, and three by five for the smallest frames.

use std::sync::LazyLock;

use duskwing_math::{IVec2, ivec2};

use crate::Rectangle;

static LARGE: LazyLock<Font> =
    LazyLock::new(|| Font::new(include_str!("../data/large-font.txt"), ivec2(5, 7), 9));
static SMALL: LazyLock<Font> =
    LazyLock::new(|| Font::new(include_str!("../data/small-font.txt"), ivec2(3, 5), 6));

/// A font at a whole number of pixels to the dot.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Lettering {
    font: &'static Font,
    pub dot: i32,
}

impl Lettering {
    /// The largest in which so many columns and rows fit into so many pixels.
    pub(crate) fn fitting(room: IVec2, cells: IVec2) -> Self {
        match (room / (cells * Self { font: &LARGE, dot: 1 }.cell())).min_element() {
            ..=0 => Self::small(1),
            dot => Self { font: &LARGE, dot },
        }
    }

    pub(crate) fn small(dot: i32) -> Self {
        Self { font: &SMALL, dot: dot.max(1) }
    }

    pub(crate) fn doubled(self) -> Self {
        Self { dot: self.dot * 2, ..self }
    }

    /// Pixels from one character to the next, and from one line to the next.
    pub(crate) fn cell(self) -> IVec2 {
        ivec2(self.font.size.x + 1, self.font.line) * self.dot
    }

    /// The width and height of a line of text.
    pub(crate) fn measure(self, text: &str) -> IVec2 {
        ivec2(text.chars().count() as i32 * self.cell().x - self.dot, self.font.size.y * self.dot)
    }

    /// The rectangles of a line of text, from its top left.
    pub(crate) fn strokes(self, text: &str) -> impl Iterator<Item = Rectangle> {
        (0..).zip(text.chars()).flat_map(move |(column, character)| {
            let corner = IVec2::X * column * self.cell().x;
            let place = move |dots: IVec2| corner + dots * self.dot;
            let strokes = self.font.glyph(character).iter();
            strokes.map(move |stroke| Rectangle { min: place(stroke.min), max: place(stroke.max) })
        })
    }
}

#[derive(Debug)]
struct Font {
    /// Dots across and down.
    size: IVec2,
    /// Dots from one line to the next.
    line: i32,
    /// For each ASCII code, a few rectangles that cover its dots.
    glyphs: Vec<Option<Vec<Rectangle>>>,
}

impl Font {
    /// `art` has bands of glyphs, each under a line that names them.
    fn new(art: &str, size: IVec2, line: i32) -> Self {
        let lines: Vec<&str> = art.lines().filter(|line| !line.is_empty()).collect();
        let mut glyphs = vec![None; 128];
        glyphs[usize::from(b' ')] = Some(Vec::new());
        for band in lines.chunks(1 + size.y as usize) {
            for (left, name) in band[0].char_indices().step_by(size.x as usize + 1) {
                let inked =
                    |dot: IVec2| band[1 + dot.y as usize].as_bytes()[left + dot.x as usize] == b'#';
                glyphs[name as usize] = Some(cover(size, inked));
            }
        }
        Self { size, line, glyphs }
    }

    /// Small letters are shown as capitals, and what the font lacks as a question mark.
    fn glyph(&self, character: char) -> &[Rectangle] {
        let known = |character: char| self.glyphs.get(character as usize)?.as_deref();
        known(character.to_ascii_uppercase()).or(known('?')).unwrap_or_default()
    }
}

/// Covers each inked dot with the longer of the two strokes through it, across or down.
fn cover(size: IVec2, inked: impl Fn(IVec2) -> bool) -> Vec<Rectangle> {
    let whole = Rectangle { min: IVec2::ZERO, max: size };
    let inked = |dot| whole.contains(dot) && inked(dot);
    let mut strokes: Vec<Rectangle> = Vec::new();
    for dot in whole.points().filter(|&dot| inked(dot)) {
        if strokes.iter().any(|stroke| stroke.contains(dot)) {
            continue;
        }
        let [across, down] = [IVec2::X, IVec2::Y].map(|step| {
            let reach =
                |step: IVec2| (1..size.y).take_while(|&n| inked(dot + step * n)).count() as i32;
            Rectangle { min: dot - step * reach(-step), max: dot + step * reach(step) + 1 }
        });
        strokes.push(if across.size().x >= down.size().y { across } else { down });
    }
    strokes
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_printable_character_has_a_shape_of_its_own() {
        let printable = || (' '..='~').filter(|character| !character.is_ascii_lowercase());
        for (font, character) in printable().flat_map(|one| [(&*LARGE, one), (&*SMALL, one)]) {
            let alike = printable().filter(|&other| font.glyph(other) == font.glyph(character));
            assert_eq!(alike.collect::<String>(), character.to_string());
        }
        assert_eq!(LARGE.glyph('q'), LARGE.glyph('Q'));
        assert_eq!(LARGE.glyph('☃'), LARGE.glyph('?'));
    }

    #[test]
    fn strokes_are_merged_and_cover_exactly_the_dots() {
        let letter = LARGE.glyph('H');
        assert_eq!(letter.len(), 3);
        for dot in (Rectangle { min: IVec2::NEG_ONE, max: LARGE.size + 1 }).points() {
            let upright = [0, 4].contains(&dot.x) && (0..7).contains(&dot.y);
            let bar = dot.y == 3 && (0..5).contains(&dot.x);
            assert_eq!(letter.iter().any(|stroke| stroke.contains(dot)), upright || bar);
        }
    }
}
