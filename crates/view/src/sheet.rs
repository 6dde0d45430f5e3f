//! Labelled pictures of models, side by side.

mod booth;

use duskwing_math::Angle;
use duskwing_palette::{Palette, Vision, ramps};
use duskwing_raster::{Size, SizeError};
use duskwing_world::model::{Aim, Model, Stores};

use self::booth::Booth;
use crate::State;

/// Pixels between one picture and the next.
const GUTTER: u32 = 4;

/// One picture of a model, on ground of its own.
#[derive(Clone, Debug)]
pub struct Portrait<'a> {
    /// What it shows.
    pub model: &'a Model,
    /// What is written in its corner, if anything.
    pub caption: String,
    /// Where the camera is, to the right of the model's nose.
    pub bearing: Angle,
    /// How far above level the camera is.
    pub elevation: Angle,
    /// How many times farther off the camera is than it needs to be.
    pub remoteness: f32,
    /// Whether the model is parked, running or wrecked.
    pub state: State,
    /// Chooses its colours, and the windows that are lit.
    pub variant: u32,
    /// Where its gun points.
    pub aim: Aim,
    /// What it carries.
    pub stores: Stores,
}

impl<'a> Portrait<'a> {
    /// A model at rest under its name, from ahead, a little to its left and above.
    pub fn of(model: &'a Model) -> Self {
        Self {
            model,
            caption: model.name.clone(),
            bearing: Angle::from_degrees(-48.0),
            elevation: Angle::from_degrees(19.0),
            remoteness: 1.0,
            state: State::Idle,
            variant: 0,
            aim: Aim::default(),
            stores: Stores::default(),
        }
    }
}

/// How portraits are laid out and lit.
#[derive(Clone, Copy, Debug)]
pub struct Sheet {
    /// The size of each.
    pub cell: Size,
    /// How many go across.
    pub columns: u32,
    /// Whether the moon lights them, rather than the sun.
    pub is_night: bool,
    /// What they are seen through.
    pub vision: Vision,
}

/// A sheet that has been drawn.
#[derive(Clone, Debug)]
pub struct Plate {
    /// In pixels.
    pub size: Size,
    /// Rows from the top.
    pub entries: Vec<u8>,
    /// Their colours.
    pub palette: Palette,
}

impl Sheet {
    /// Draws portraits in rows from the top left.
    ///
    /// # Errors
    ///
    /// If the picture would be too large.
    pub fn draw(&self, portraits: &[Portrait]) -> Result<Plate, SizeError> {
        let columns = self.columns.max(1);
        let (across, down) = (self.cell.width() + GUTTER, self.cell.height() + GUTTER);
        let rows = (portraits.len() as u32).div_ceil(columns).max(1);
        let size =
            Size::new(across.saturating_mul(columns) - GUTTER, down.saturating_mul(rows) - GUTTER)?;

        let mut booth = Booth::new(self);
        let mut entries = vec![ramps::GREY[0]; size.area()];
        for (place, portrait) in (0..).zip(portraits) {
            let (left, top) = (place % columns * across, place / columns * down);
            let lines = entries.chunks_mut(size.width() as usize).skip(top as usize);
            for (line, drawn) in lines.zip(booth.draw(portrait).chunks(self.cell.width() as usize))
            {
                line[left as usize..][..drawn.len()].copy_from_slice(drawn);
            }
        }
        Ok(Plate { size, entries, palette: booth.palette() })
    }
}
