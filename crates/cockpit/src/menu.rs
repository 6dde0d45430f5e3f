//! A menu: a panel of rows, with words or a chart beside it.

use std::sync::Arc;

use duskwing_math::{IVec2, ivec2};
use duskwing_raster::Size;

use crate::canvas::{Align, Canvas, Stroke, wrapped};
use crate::captions::{block, plate};
use crate::font::Lettering;
use crate::ink::Ink;
use crate::{Briefing, Layout, Rectangle};

/// The frame has room for so many characters, and the menu uses no more across than the second.
const CELLS: IVec2 = ivec2(78, 39);
const WIDEST: i32 = 100;
/// The width of the panel, in characters: with values or a chart, and without.
const PANELS: [i32; 2] = [52, 30];
/// More rows than this are shown a page at a time.
const MOST_ROWS: usize = 18;

/// Choices, and what there is to say about them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Menu {
    /// What it is called.
    pub title: String,
    /// Whether that is the game's own name, in great letters.
    pub is_front: bool,
    /// From the top.
    pub rows: Vec<Row>,
    /// The number of the one that is marked.
    pub selected: usize,
    /// Paragraphs. One that starts with `#` is a heading.
    pub text: Vec<String>,
    /// With one, the text goes under the rows.
    pub chart: Option<Arc<Briefing>>,
    /// For the foot of the frame.
    pub remark: String,
}

/// One choice.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Row {
    /// On the left.
    pub label: String,
    /// On the right.
    pub value: String,
    /// Whether left and right change the value.
    pub has_arrows: bool,
    /// Whether it cannot be chosen.
    pub is_dim: bool,
}

/// A part of a menu that can be clicked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    /// The row's number.
    pub row: usize,
    /// Whether it is that row's left arrow.
    pub is_left_arrow: bool,
}

/// Where the parts of a menu are.
struct Plan {
    lettering: Lettering,
    /// All that the menu may use.
    room: Rectangle,
    /// The first row.
    row: Rectangle,
    shown: std::ops::Range<usize>,
}

impl Plan {
    fn row(&self, number: usize) -> Rectangle {
        self.row.moved(IVec2::Y * self.row.size().y * (number - self.shown.start) as i32)
    }

    fn foot(&self) -> i32 {
        self.row(self.shown.end).min.y
    }
}

impl Menu {
    /// What it has at a pixel of a frame.
    pub fn spot_at(&self, size: Size, pixel: IVec2) -> Option<Spot> {
        let plan = self.plan(Layout::new(size).frame);
        let row = plan.shown.clone().find(|&row| plan.row(row).contains(pixel))?;
        let Row { value, has_arrows, .. } = &self.rows[row];
        let from_right = (plan.row.max.x - pixel.x) / plan.lettering.cell().x;
        let past_value = from_right - value.chars().count() as i32;
        Some(Spot { row, is_left_arrow: *has_arrows && (2..7).contains(&past_value) })
    }

    fn plan(&self, frame: Rectangle) -> Plan {
        let lettering = Lettering::fitting(frame.size(), CELLS);
        let cell = lettering.cell();
        let room = Rectangle::around(
            frame.centre(),
            (frame.size() - cell * 4).min(ivec2(WIDEST, CELLS.y + 2) * cell),
        );
        let is_wide = self.chart.is_some() || self.rows.iter().any(|row| !row.value.is_empty());
        let width = (PANELS[usize::from(!is_wide)] * cell.x).min(room.size().x * 3 / 5);
        let (top, pitch) = match self.chart {
            _ if self.is_front => (11 * cell.y, 2 * cell.y),
            Some(_) => (3 * cell.y, cell.y * 4 / 3),
            None => (3 * cell.y, cell.y * 3 / 2),
        };
        let (min, first) = (room.min + IVec2::Y * top, self.selected / MOST_ROWS * MOST_ROWS);
        let shown = first..self.rows.len().min(first + MOST_ROWS);
        Plan { lettering, room, row: Rectangle { min, max: min + ivec2(width, pitch) }, shown }
    }

    pub(crate) fn draw(&self, canvas: &mut Canvas, frame: Rectangle) {
        let plan = self.plan(frame);
        canvas.inside(frame, plan.lettering, |canvas| {
            let (cell, Rectangle { min, max }) = (plan.lettering.cell(), plan.room);
            let foot = if self.chart.is_some() { max.y - 2 * cell.y } else { plan.foot() };
            let top = if self.is_front { plan.row.min } else { min };
            let panel = Rectangle { min: top, max: ivec2(plan.row.max.x, foot) };
            plate(canvas, panel, 4);
            self.draw_title(canvas, &plan);
            plan.shown.clone().for_each(|row| self.draw_row(canvas, row, plan.row(row)));

            let beside = Rectangle {
                min: top.with_x(panel.max.x + 3 * cell.x),
                max: max - IVec2::Y * 2 * cell.y,
            };
            if let Some(chart) = &self.chart {
                self.draw_text(
                    canvas,
                    Rectangle {
                        min: ivec2(min.x, plan.foot()) + cell,
                        max: panel.max - cell.with_y(0),
                    },
                    false,
                );
                plate(canvas, beside, 4);
                canvas.inside(beside.grown(3 * plan.lettering.dot), plan.lettering, |canvas| {
                    chart.draw(canvas);
                });
            } else {
                self.draw_text(canvas, beside, true);
            }
            let remark = wrapped(&self.remark, ivec2(plan.room.size().x / cell.x, 2));
            for (row, line) in (0..).zip(remark.iter().filter(|line| !line.is_empty())) {
                let place = ivec2(min.x, max.y + row * (cell.y + plan.lettering.dot));
                canvas.plate(place, Align::Left, line, [Ink::WHITE, Ink::DARK]);
            }
        });
    }

    fn draw_title(&self, canvas: &mut Canvas, plan: &Plan) {
        let (frame, cell, corner) = (canvas.aperture, plan.lettering.cell(), plan.room.min);
        if self.is_front {
            let great = Lettering::fitting(plan.room.size(), ivec2(16, 6));
            return canvas.inside(frame, great, |canvas| {
                canvas.outlined(|canvas| {
                    canvas.text(
                        corner + IVec2::Y * 5 * cell.y,
                        Align::Left,
                        &self.title,
                        Ink::CAUTION,
                    );
                });
            });
        }
        let pages = self.rows.len().div_ceil(MOST_ROWS);
        if pages > 1 {
            let page = format!("{}/{pages}", plan.shown.start / MOST_ROWS + 1);
            canvas.text(
                ivec2(plan.row.max.x - cell.x, corner.y + cell.y),
                Align::Right,
                &page,
                Ink::PLAIN,
            );
        }
        let title = wrapped(&self.title, ivec2(plan.row.size().x / cell.x / 2 - 1, 1)).concat();
        canvas.inside(frame, plan.lettering.doubled(), |canvas| {
            canvas.text(corner + cell, Align::Left, &title, Ink::CAUTION);
        });
        let rule = plan.row.min - IVec2::Y * cell.y / 2;
        canvas.line(rule, rule.with_x(plan.row.max.x - 1), Stroke::Fine(Ink::DIM));
    }

    fn draw_row(&self, canvas: &mut Canvas, number: usize, area: Rectangle) {
        let Row { label, value, has_arrows, is_dim } = &self.rows[number];
        let (cell, is_selected) = (canvas.lettering.cell(), number == self.selected);
        let [ink, value_ink] = match (is_selected, is_dim) {
            (true, _) => [Ink::DARK; 2],
            (false, true) => [Ink::FAINT; 2],
            (false, false) => [Ink::BRIGHT, Ink::WHITE],
        };
        if is_selected {
            canvas.fill(area, if *is_dim { Ink::DIM } else { Ink::BRIGHT });
        }
        let room = area.size().x / cell.x - 3 - label.chars().count() as i32;
        let value = if *has_arrows && is_selected {
            format!("< {value} >")
        } else if *has_arrows {
            format!("{value}  ")
        } else {
            value.clone()
        };
        let value: String =
            deunicode::deunicode(&value).chars().take(room.max(0) as usize).collect();
        canvas.text(area.centre().with_x(area.min.x + cell.x), Align::Left, label, ink);
        canvas.text(area.centre().with_x(area.max.x - cell.x), Align::Right, &value, value_ink);
    }

    /// As much as fits.
    fn draw_text(&self, canvas: &mut Canvas, area: Rectangle, needs_plate: bool) {
        let cell = canvas.lettering.cell();
        let room = area.size() / cell;
        let lines = self.text.iter().flat_map(|paragraph| {
            let (words, ink) = paragraph
                .strip_prefix('#')
                .map_or((paragraph.as_str(), Ink::BRIGHT), |heading| (heading, Ink::CAUTION));
            wrapped(words, room).into_iter().map(move |line| (line, ink))
        });
        let lines: Vec<_> = lines.take(room.y.max(0) as usize).collect();
        if needs_plate && !lines.is_empty() {
            plate(
                canvas,
                Rectangle {
                    max: area.max.with_y(area.min.y + lines.len() as i32 * cell.y),
                    ..area
                },
                4,
            );
        }
        for (row, (line, ink)) in (0..).zip(lines) {
            block(canvas, area.min + IVec2::Y * row * cell.y, &[line], Align::Left, ink);
        }
    }
}
