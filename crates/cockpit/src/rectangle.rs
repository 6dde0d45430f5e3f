//! Rectangles of whole pixels.

use duskwing_math::{IVec2, ivec2};

/// From `min` up to, but not including, `max`. Pixels count right and down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rectangle {
    /// The top left pixel.
    pub min: IVec2,
    /// Just past the bottom right one.
    pub max: IVec2,
}

impl Rectangle {
    /// The one of some size whose middle is at a pixel.
    pub fn around(centre: IVec2, size: IVec2) -> Self {
        Self { min: centre - size / 2, max: centre - size / 2 + size }
    }

    /// Its width and height.
    pub fn size(self) -> IVec2 {
        self.max - self.min
    }

    /// Its middle pixel.
    pub fn centre(self) -> IVec2 {
        self.min + self.size() / 2
    }

    /// Whether it holds a pixel.
    pub fn contains(self, point: IVec2) -> bool {
        point.cmpge(self.min).all() && point.cmplt(self.max).all()
    }

    /// What it shares with another, if anything.
    pub fn within(self, other: Self) -> Option<Self> {
        let (min, max) = (self.min.max(other.min), self.max.min(other.max));
        min.cmplt(max).all().then_some(Self { min, max })
    }

    /// Its pixels, in rows.
    pub fn points(self) -> impl Iterator<Item = IVec2> {
        let Self { min, max } = self;
        (min.y..max.y).flat_map(move |y| (min.x..max.x).map(move |x| ivec2(x, y)))
    }

    /// The same with a margin on every side.
    pub fn grown(self, margin: i32) -> Self {
        Self { min: self.min - margin, max: self.max + margin }
    }

    pub(crate) fn moved(self, by: IVec2) -> Self {
        Self { min: self.min + by, max: self.max + by }
    }

    /// Clockwise from the top left.
    pub(crate) fn corners(self) -> [IVec2; 4] {
        [self.min, self.min.with_x(self.max.x), self.max, self.min.with_y(self.max.y)]
    }
}
