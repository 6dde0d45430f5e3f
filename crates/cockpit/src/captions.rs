//! What the game has to say to the player.

use duskwing_math::{IVec2, ivec2};

use crate::canvas::{Align, Canvas, Stroke, wrapped};
use crate::font::Lettering;
use crate::ink::Ink;
use crate::{Menu, Rectangle};

/// The frame has room for at least so many characters across and down.
const CELLS: IVec2 = ivec2(64, 40);
/// A task is read in flight, so in a frame up to this size it has larger letters if so many fit.
const TASK_FRAME: IVec2 = ivec2(1280, 720);
const TASK_CELLS: IVec2 = ivec2(88, 30);
const CALLOUT_CELLS: IVec2 = ivec2(80, 16);

/// Text over the picture. The default shows none.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Captions {
    /// Centred above the middle of the frame.
    pub notice: Option<Notice>,
    /// Lines for a card in the top left corner. Every character is equally wide, so spaces make
    /// columns.
    pub key_card: Vec<String>,
    /// Words that point at things.
    pub callouts: Vec<Callout>,
    /// Paragraphs for a card in the top right corner. The first stands out.
    pub task: Vec<String>,
    /// In place of all the rest.
    pub menu: Option<Menu>,
}

/// A few words on a plate, with a line to what they name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Callout {
    /// What it says.
    pub text: String,
    /// The pixel at which the line leaves the words. They lie on the side away from the subject.
    pub place: IVec2,
    /// The pixel that it names.
    pub subject: IVec2,
}

/// Something that needs the player's attention.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notice {
    /// A word or two, in large letters.
    pub title: String,
    /// Lines of explanation, of up to 60 characters.
    pub lines: Vec<String>,
}

impl Notice {
    /// One whose explanation is broken into as many lines as fit.
    pub fn wrapping(title: &str, explanation: &str) -> Self {
        Self { title: title.into(), lines: wrapped(explanation, ivec2(60, 8)) }
    }
}

pub(crate) fn draw(canvas: &mut Canvas, frame: Rectangle, captions: &Captions) {
    if let Some(menu) = &captions.menu {
        return menu.draw(canvas, frame);
    }
    let lettering = Lettering::fitting(frame.size(), CELLS * 3 / 2);
    let legible = Lettering::fitting(frame.size(), CELLS);
    let lettering = if lettering.cell().y * 60 < frame.size().y { legible } else { lettering };
    if !captions.key_card.is_empty() {
        canvas.inside(frame, lettering, |canvas| key_card(canvas, &captions.key_card));
    }
    if !captions.task.is_empty() {
        let large = Lettering::fitting(frame.size().min(TASK_FRAME), TASK_CELLS);
        let lettering = if large.dot > lettering.dot { large } else { lettering };
        canvas.inside(frame, lettering, |canvas| task(canvas, &captions.task));
    }
    canvas.inside(frame, Lettering::fitting(frame.size(), CALLOUT_CELLS), |canvas| {
        captions.callouts.iter().for_each(|one| callout(canvas, one));
    });
    if let Some(text) = &captions.notice {
        canvas
            .inside(frame, Lettering::fitting(frame.size(), CELLS), |canvas| notice(canvas, text));
    }
}

fn key_card(canvas: &mut Canvas, lines: &[String]) {
    let min = IVec2::splat(6 * canvas.lettering.dot);
    plate(canvas, Rectangle { min, max: min + block_size(canvas, lines) }, 3);
    block(canvas, min, lines, Align::Left, Ink::BRIGHT);
}

/// It takes a quarter of the frame's width, which leaves the helmet's symbols clear.
fn task(canvas: &mut Canvas, paragraphs: &[String]) {
    let (frame, cell, margin) =
        (canvas.aperture, canvas.lettering.cell(), 6 * canvas.lettering.dot);
    let room = ivec2(frame.size().x / 4 / cell.x, 8);
    let lines: Vec<_> = paragraphs.iter().flat_map(|paragraph| wrapped(paragraph, room)).collect();
    let size = block_size(canvas, &lines);
    let min = ivec2(frame.max.x - margin - size.x, margin);
    plate(canvas, Rectangle { min, max: min + size }, 3);
    let (heading, rest) = lines.split_at(wrapped(&paragraphs[0], room).len());
    block(canvas, min, heading, Align::Left, Ink::CAUTION);
    block(canvas, min + IVec2::Y * cell.y * heading.len() as i32, rest, Align::Left, Ink::BRIGHT);
}

fn callout(canvas: &mut Canvas, Callout { text, place, subject }: &Callout) {
    let align = if subject.x > place.x { Align::Right } else { Align::Left };
    canvas.line(*place, *subject, Stroke::Fine(Ink::WHITE));
    canvas.round(*subject, 1.5 * canvas.lettering.dot as f32, Ink::WHITE);
    canvas.plate(*place, align, text, [Ink::DARK, Ink::WHITE]);
}

fn notice(canvas: &mut Canvas, notice: &Notice) {
    let (frame, heading) = (canvas.aperture, canvas.lettering.doubled());
    let (title, lines) = (
        heading.measure(&notice.title).with_y(heading.cell().y),
        block_size(canvas, &notice.lines),
    );
    let area = Rectangle::around(
        frame.size() / ivec2(2, 3),
        ivec2(title.x.max(lines.x), title.y + lines.y),
    );
    let top = area.centre().with_y(area.min.y);
    plate(canvas, area, 6);
    canvas.inside(frame, heading, |canvas| {
        canvas.text(top + IVec2::Y * (title.y / 2), Align::Centre, &notice.title, Ink::CAUTION);
    });
    block(canvas, top + IVec2::Y * title.y, &notice.lines, Align::Centre, Ink::BRIGHT);
}

/// A dark plate with a border, so many dots larger than an area.
pub(crate) fn plate(canvas: &mut Canvas, area: Rectangle, padding: i32) {
    let (area, hairline) =
        (area.grown(padding * canvas.lettering.dot), (canvas.lettering.dot + 1) / 2);
    for (hairlines, ink) in [(2, Ink::DARK), (1, Ink::PLAIN), (0, Ink::DARK)] {
        canvas.fill(area.grown(hairlines * hairline), ink);
    }
}

fn block_size(canvas: &Canvas, lines: &[String]) -> IVec2 {
    let width = lines.iter().map(|line| canvas.lettering.measure(line).x).max().unwrap_or(0);
    ivec2(width, lines.len() as i32 * canvas.lettering.cell().y)
}

pub(crate) fn block(canvas: &mut Canvas, top: IVec2, lines: &[String], align: Align, ink: Ink) {
    let pitch = canvas.lettering.cell().y;
    for (row, line) in (0..).zip(lines) {
        canvas.text(top + IVec2::Y * (row * pitch + pitch / 2), align, line, ink);
    }
}
