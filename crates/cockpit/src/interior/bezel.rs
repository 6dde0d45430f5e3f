//! A display: its page, and the case around that.

use duskwing_avionics::Page;
use duskwing_math::{IVec2, ivec2};

use super::Workshop;
use crate::canvas::Align;
use crate::font::Lettering;
use crate::ink::Ink;
use crate::layout::PAGE_CELLS;
use crate::{Display, Rectangle, Slot, page_in, pages};

impl Workshop<'_, '_> {
    pub(crate) fn display(&mut self, slot: Slot, display: Display) {
        let (Display { case, screen }, readout) = (display, self.readout);
        if self.layout.is_detailed() {
            self.frame(case, screen, 13.0, 4.0);
            self.recess(screen);
        }
        // The centre display shows only the close-up, which has few words.
        let cells = if slot == Slot::Centre { ivec2(18, 8) } else { PAGE_CELLS };
        let (lettering, page) = (
            Lettering::fitting(screen.size(), cells),
            page_in(readout.avionics, readout.seat, slot),
        );
        self.canvas.inside(screen, lettering, |canvas| pages::draw(canvas, page, slot, readout));

        if !self.layout.is_detailed() {
            for corner in (Rectangle { max: screen.max - 1, ..screen }).corners() {
                self.canvas.fill(Rectangle { min: corner, max: corner + 1 }, Ink::metal(3));
            }
        } else if slot != Slot::Centre {
            self.screws(case, 12.0);
            self.side_keys(display);
            self.page_keys(display, page);
        }
    }

    fn side_keys(&mut self, Display { case, screen }: Display) {
        let rim = screen.min.x - case.min.x;
        let (size, dash) = (rim * 3 / 5, ivec2(rim / 4, self.layout.length(1.0)));
        let along = |key: i32, keys: i32| screen.min + screen.size() * (2 * key + 1) / (2 * keys);
        let sides = (0..6).flat_map(|key| {
            [case.min.x + rim * 9 / 20, case.max.x - rim * 9 / 20]
                .map(|x| (along(key, 6).with_x(x), IVec2::splat(size)))
        });
        let top = (0..6).map(|key| {
            (along(key, 6).with_y(case.min.y + rim * 9 / 20), ivec2(size * 7 / 5, size * 7 / 8))
        });
        for (centre, size) in sides.chain(top) {
            self.button(Rectangle::around(centre, size), Ink::metal(3));
            self.canvas.fill(Rectangle::around(centre, dash), self.marking());
        }
    }

    /// The key of the page on show is lit.
    fn page_keys(&mut self, display: Display, shown: Page) {
        for (page, key) in display.buttons() {
            let [face, ink] = if page == shown {
                [Ink::PLAIN, Ink::DARK]
            } else {
                [Ink::metal(3), self.marking()]
            };
            self.button(key, face);
            let lettering = match Lettering::fitting(key.size() - 3, ivec2(3, 1)) {
                large if large.cell().y > key.size().y / 2 => large,
                _ => Lettering::small((key.size().x - 3) / 12),
            };
            self.canvas.inside(key, lettering, |canvas| {
                canvas.text(key.centre(), Align::Centre, legend(page), ink);
            });
        }
    }
}

fn legend(page: Page) -> &'static str {
    match page {
        Page::Radar => "FCR",
        Page::Tactical => "TSD",
        Page::Flir => "TGT",
        Page::Weapons => "WPN",
        Page::FlightPlan => "NAV",
        Page::Engine => "ENG",
        Page::Status => "SYS",
        Page::Map => "MAP",
        Page::Off | Page::Damaged => "",
    }
}
