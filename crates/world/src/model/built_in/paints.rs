//! Short names for the finishes of the built-in models.

use duskwing_palette::{Coat, SurfaceColour as Colour};

use crate::model::{Assortment, Paint};

const fn coat(colour: Colour, tone: i8) -> Paint {
    Paint::Coat(Coat::new(colour, tone))
}

pub(super) const BLACK: Paint = coat(Colour::BLACK, 0);
pub(super) const DARK_GREY: Paint = coat(Colour::DARK_GREY, 0);
pub(super) const GREY: Paint = coat(Colour::GREY, 0);
pub(super) const LIGHT_GREY: Paint = coat(Colour::LIGHT_GREY, 0);
pub(super) const WHITE: Paint = coat(Colour::WHITE, 1);
pub(super) const RED: Paint = coat(Colour::RED, 0);
pub(super) const DARK_RED: Paint = coat(Colour::RED, -2);
pub(super) const BLUE: Paint = coat(Colour::BLUE, -1);
pub(super) const ORANGE: Paint = coat(Colour::ORANGE, 1);
pub(super) const YELLOW: Paint = coat(Colour::YELLOW, 0);
pub(super) const BROWN: Paint = coat(Colour::BROWN, 0);
pub(super) const TAN: Paint = coat(Colour::TAN, -1);
pub(super) const STONE: Paint = coat(Colour::TAN, 1);
pub(super) const BRICK: Paint = coat(Colour::BRICK, -1);
pub(super) const NAVY: Paint = coat(Colour::BLUE, -3);
pub(super) const SAND: Paint = coat(Colour::TAN, -2);
pub(super) const DRAB: Paint = coat(Colour::OLIVE, -1);
pub(super) const OLIVE: Paint = coat(Colour::OLIVE, 0);

pub(super) const WALL: Paint = Paint::Varied(Assortment::Wall);
pub(super) const ROOF: Paint = Paint::Varied(Assortment::Roof);
pub(super) const TRIM: Paint = Paint::Varied(Assortment::Trim);
pub(super) const ADOBE: Paint = Paint::Varied(Assortment::Adobe);
pub(super) const BODYWORK: Paint = Paint::Varied(Assortment::Bodywork);
/// Each is given its own number when its model is finished.
pub(super) const WINDOW: Paint = Paint::Window(0);
