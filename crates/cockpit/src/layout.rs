//! Where things are in a frame of any size.
//!
//! The art is designed in a frame of 720 rows, with x measured from its middle. That is scaled to
//! fit, and stands on the bottom edge.

use duskwing_avionics::{Page, Panel, Seat};
use duskwing_math::{IVec2, Vec2, ivec2, vec2};
use duskwing_raster::Size;

use crate::Rectangle;
use crate::font::Lettering;

/// The part of the design that every frame shows.
const DESIGN: Vec2 = vec2(960.0, 720.0);
/// The row of the design at which the nose points, clear of the panel.
const HORIZON: f32 = 236.0;
/// Every page has room for so many characters across and down.
pub(crate) const PAGE_CELLS: IVec2 = ivec2(22, 12);
/// From a display's edge to its screen.
const BEZEL: f32 = 27.0;

/// One of a seat's displays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    /// One of the two that both seats have.
    Main(Panel),
    /// The gunner's third.
    Centre,
}

impl Slot {
    /// Those of a seat, from left to right.
    pub fn of(seat: Seat) -> impl Iterator<Item = Self> + Clone {
        let all = [Self::Main(Panel::Left), Self::Centre, Self::Main(Panel::Right)];
        all.into_iter().filter(move |&slot| slot != Self::Centre || seat == Seat::Gunner)
    }
}

/// A display, with its surround.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Display {
    /// All of it.
    pub case: Rectangle,
    /// Where its page is drawn. In a small frame that is all of it.
    pub screen: Rectangle,
}

impl Display {
    /// The buttons under the screen, one for each page that it can cycle to.
    pub fn buttons(self) -> impl Iterator<Item = (Page, Rectangle)> {
        let (rim, width) = (self.case.max.y - self.screen.max.y, self.screen.size().x);
        let size = ivec2(width / 8 * 7 / 8, rim * 3 / 5);
        let pages = (0..).zip(Page::CYCLE).filter(move |_| rim > 0);
        pages.map(move |(number, page)| {
            let centre = ivec2(
                self.screen.min.x + width * (2 * number + 1) / 16,
                self.screen.max.y + rim * 11 / 20,
            );
            (page, Rectangle::around(centre, size))
        })
    }
}

/// The places of things in one frame, while the head faces the panel.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    /// All of the frame.
    pub frame: Rectangle,
    /// Pixels to one of the design's.
    pub(crate) scale: f32,
}

impl Layout {
    /// The layout of a frame.
    pub fn new(size: Size) -> Self {
        let size = ivec2(size.width() as i32, size.height() as i32);
        Self {
            frame: Rectangle { min: IVec2::ZERO, max: size },
            scale: (size.as_vec2() / DESIGN).min_element(),
        }
    }

    /// The pixel at which the nose points, from a seat. The camera must look down to put it there.
    pub fn boresight(&self) -> IVec2 {
        let designed = self.pixel(0.0, HORIZON);
        designed.with_y(designed.y.min(self.frame.centre().y))
    }

    /// One of the displays on the panel.
    pub fn display(&self, slot: Slot) -> Display {
        match slot {
            Slot::Main(Panel::Left) => {
                self.cased(self.area([-402.0, 490.0], [-128.0, 717.0]), BEZEL)
            }
            Slot::Main(Panel::Right) => {
                self.cased(self.area([128.0, 490.0], [402.0, 717.0]), BEZEL)
            }
            Slot::Centre => self.cased(self.area([-103.0, 578.0], [103.0, 717.0]), 8.0),
        }
    }

    /// A display that has been enlarged, on its own side of the frame.
    pub fn enlarged(&self, slot: Slot) -> Display {
        let left = match slot {
            Slot::Main(Panel::Left) => 8.0 - self.frame.size().x as f32 / self.scale / 2.0,
            Slot::Centre => -274.0,
            Slot::Main(Panel::Right) => self.frame.size().x as f32 / self.scale / 2.0 - 556.0,
        };
        self.cased(self.area([left, 262.0], [left + 548.0, 712.0]), BEZEL * 1.3)
    }

    /// Whether the frame is at least 640 by 480, and so has bezels, a bank scale and the larger font.
    pub(crate) fn is_detailed(&self) -> bool {
        self.scale > 0.66
    }

    /// That of the panel's own markings.
    pub(crate) fn lettering(&self) -> Lettering {
        Lettering::fitting(IVec2::splat(self.length(100.0)), ivec2(12, 8))
    }

    pub(crate) fn point(&self, x: f32, y: f32) -> Vec2 {
        let size = self.frame.size().as_vec2();
        vec2(size.x / 2.0 + x * self.scale, size.y + (y - DESIGN.y) * self.scale)
    }

    pub(crate) fn pixel(&self, x: f32, y: f32) -> IVec2 {
        self.point(x, y).round().as_ivec2()
    }

    /// Never less than a pixel.
    pub(crate) fn length(&self, designed: f32) -> i32 {
        (designed * self.scale).round().max(1.0) as i32
    }

    pub(crate) fn area(&self, [left, top]: [f32; 2], [right, bottom]: [f32; 2]) -> Rectangle {
        Rectangle { min: self.pixel(left, top), max: self.pixel(right, bottom) }
    }

    /// The row of the design that is at the top of the frame.
    pub(crate) fn top(&self) -> f32 {
        DESIGN.y - self.frame.size().y as f32 / self.scale
    }

    fn cased(&self, case: Rectangle, bezel: f32) -> Display {
        Display {
            case,
            screen: case.grown(if self.is_detailed() { -self.length(bezel) } else { 0 }),
        }
    }
}
