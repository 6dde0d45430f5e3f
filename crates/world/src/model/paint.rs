//! Finishes, and the colours that each copy of a model chooses for itself.

use duskwing_math::{ivec2, noise};
use duskwing_palette::{Coat, SurfaceColour as Colour};

/// A finish.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Paint {
    /// One of several colours, chosen by the copy's variant.
    Varied(Assortment),
    /// The same colour on every copy.
    Coat(Coat),
    /// Dark metal, which is the hottest part of a machine.
    Exhaust,
    /// A building's window, by its number. After dark, each copy has a light in some.
    Window(u16),
    /// A windscreen or a lens, which mirrors the sky.
    Glass,
}

/// Colours to choose from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Assortment {
    /// Mostly white and cream.
    Wall,
    /// Tile or slate.
    Roof,
    /// Doors, shutters and awnings.
    Trim,
    /// Sun-dried brick and whitewash.
    Adobe,
    /// A car's.
    Bodywork,
}

impl Assortment {
    /// The colour of one copy.
    #[inline]
    pub fn choose(self, variant: u32) -> Coat {
        let choices: &[(Colour, i8)] = match self {
            Self::Wall => &[
                (Colour::WHITE, 1),
                (Colour::WHITE, 1),
                (Colour::WHITE, 1),
                (Colour::WHITE, 0),
                (Colour::TAN, 2),
                (Colour::TAN, 2),
            ],
            Self::Roof => &[
                (Colour::RED, -1),
                (Colour::BRICK, 0),
                (Colour::BRICK, -1),
                (Colour::BRICK, -2),
                (Colour::DARK_GREY, -1),
            ],
            Self::Trim => {
                &[(Colour::BROWN, 0), (Colour::RED, -2), (Colour::GREEN, -2), (Colour::BLUE, -2)]
            }
            Self::Adobe => {
                &[(Colour::TAN, 1), (Colour::TAN, 2), (Colour::TAN, 0), (Colour::WHITE, 0)]
            }
            Self::Bodywork => &[
                (Colour::RED, 0),
                (Colour::WHITE, 1),
                (Colour::BLUE, -1),
                (Colour::YELLOW, 0),
                (Colour::LIGHT_GREY, 0),
                (Colour::GREEN, -1),
                (Colour::ORANGE, 0),
            ],
        };
        let roll = noise::hash(0x7a17, ivec2(variant as i32, self as i32)) >> 16;
        let (colour, tone) = choices[(roll as usize * choices.len()) >> 16];
        Coat::new(colour, tone)
    }
}
