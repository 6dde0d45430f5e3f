//! True-colour textures.

use std::array;

use crate::Size;

/// Texels around every level, which hold what wrapping would find there. No stamp reaches further,
/// so the kernels wrap once for a stamp instead of for each texel.
pub(super) const BORDER: usize = 10;
pub(super) const MOST_LEVELS: usize = 16;

/// What lies beyond an image's edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wrap {
    /// The image again.
    Repeat,
    /// More of the edge.
    Clamp,
}

impl Wrap {
    /// Which of so many texels is found at a place.
    pub fn resolve(self, place: isize, count: usize) -> usize {
        match self {
            Self::Repeat => place.rem_euclid(count as isize) as usize,
            Self::Clamp => place.clamp(0, count as isize - 1) as usize,
        }
    }
}

/// A picture with alpha, and copies of it at every halved size.
#[derive(Clone, PartialEq, Eq)]
pub struct Image {
    size: Size,
    wrap: [Wrap; 2],
    /// Where each level's border begins.
    pub(super) starts: [usize; MOST_LEVELS],
    pub(super) texels: Vec<[u8; 4]>,
}

impl Image {
    /// From red, green, blue and straight alpha, in rows from the top left. `wrap` is across and down.
    ///
    /// # Panics
    ///
    /// If there are not `size.area()` texels.
    pub fn new(size: Size, texels: &[[u8; 4]], wrap: [Wrap; 2]) -> Self {
        assert_eq!(texels.len(), size.area(), "the texels must fill {size}");
        let mut image = Self { size, wrap, starts: [0; MOST_LEVELS], texels: Vec::new() };
        let bordered =
            |level| image.sides(level).map(|side| side + 2 * BORDER).iter().product::<usize>();
        image.texels.reserve_exact((0..image.levels()).map(bordered).sum());

        image.push_level(0, texels);
        for level in 1..image.levels() {
            image.push_level(level, &image.halved(level));
        }
        image
    }

    /// One colour all over.
    pub fn solid(colour: [u8; 4]) -> Self {
        Self::new(Size::ONE, &[colour], [Wrap::Clamp; 2])
    }

    /// That of the first level.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Across, and down.
    pub fn wrap(&self) -> [Wrap; 2] {
        self.wrap
    }

    /// How many sizes it has. The last is one texel.
    pub fn levels(&self) -> usize {
        self.size.width().max(self.size.height()).ilog2() as usize + 1
    }

    /// A level's width and height.
    pub fn sides(&self, level: usize) -> [usize; 2] {
        [self.size.width(), self.size.height()].map(|side| (side as usize >> level).max(1))
    }

    /// One row of a level.
    ///
    /// # Panics
    ///
    /// If there is no such level or row.
    pub fn row(&self, level: usize, row: usize) -> &[[u8; 4]] {
        let [width, height] = self.sides(level);
        assert!(level < self.levels() && row < height, "there is no such row");
        &self.texels[self.starts[level] + (row + BORDER) * (width + 2 * BORDER) + BORDER..][..width]
    }

    fn push_level(&mut self, level: usize, texels: &[[u8; 4]]) {
        let ([width, height], [across, down], border) =
            (self.sides(level), self.wrap, BORDER as isize);
        self.starts[level] = self.texels.len();
        for y in -border..height as isize + border {
            let row = &texels[down.resolve(y, height) * width..][..width];
            let beyond = |first| (first..first + border).map(|x| row[across.resolve(x, width)]);
            self.texels.extend(beyond(-border));
            self.texels.extend_from_slice(row);
            self.texels.extend(beyond(width as isize));
        }
    }

    /// A level, as the means of four texels of the one before.
    fn halved(&self, level: usize) -> Vec<[u8; 4]> {
        let ([width, height], [wide, tall]) = (self.sides(level), self.sides(level - 1));
        let mut texels = Vec::with_capacity(width * height);
        for y in 0..height {
            let [upper, lower] = [2 * y, 2 * y + 1].map(|y| self.row(level - 1, y.min(tall - 1)));
            texels.extend((0..width).map(|x| {
                let (left, right) = (2 * x, (2 * x + 1).min(wide - 1));
                let four = [upper[left], upper[right], lower[left], lower[right]];
                array::from_fn(|channel| {
                    ((four.iter().map(|texel| u16::from(texel[channel])).sum::<u16>() + 2) / 4)
                        as u8
                })
            }));
        }
        texels
    }
}

impl std::fmt::Debug for Image {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "Image({}, {:?})", self.size, self.wrap)
    }
}
