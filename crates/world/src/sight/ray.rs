//! A straight line, and the squares of a grid that it passes over.

use std::iter;
use std::ops::Range;

use duskwing_math::{DVec2, DVec3, IVec2};

use super::Sight;

/// Places along it are shares of its length, from 0 to 1.
pub(super) struct Ray {
    from: DVec3,
    along: DVec3,
}

impl Ray {
    /// The line between two points, lifted by the depth that it may graze, if they are finite.
    pub(super) fn between(from: DVec3, to: DVec3) -> Option<Self> {
        let along = (to - from).clamp_length_max(Sight::FARTHEST);
        along.is_finite().then_some(Self { from: from + DVec3::Z * Sight::GRAZE, along })
    }

    #[inline]
    pub(super) fn at(&self, share: f64) -> DVec3 {
        self.from + self.along * share
    }

    #[inline]
    pub(super) fn dips_under(&self, height: f32, span: &Range<f64>) -> bool {
        self.at(span.start).z.min(self.at(span.end).z) < height.into()
    }

    /// The squares that a span passes over, in order, each with its own part of the span.
    #[inline]
    pub(super) fn squares(
        &self,
        side: f64,
        span: Range<f64>,
    ) -> impl Iterator<Item = (IVec2, Range<f64>)> {
        let (from, along) = (self.from.truncate() / side, self.along.truncate() / side);
        let mut square = (from + along * span.start).floor();
        let (step, stride) = (along.signum(), along.abs().recip());
        let exits = (square + step.max(DVec2::ZERO) - from) / along;
        let mut exits = DVec2::select(stride.is_finite_mask(), exits, DVec2::INFINITY);
        let mut entry = Some(span.start);
        iter::from_fn(move || {
            let axis = usize::from(exits.y < exits.x);
            let passed = (square.as_ivec2(), entry?..exits[axis].min(span.end));
            entry = Some(exits[axis]).filter(|&exit| exit < span.end);
            square[axis] += step[axis];
            exits[axis] += stride[axis];
            Some(passed)
        })
    }
}
