//! The ground under one part of the aircraft.

use duskwing_math::DVec2;
use duskwing_world::Surface;

use crate::landscape::Landscape;

/// The ground is taken to be a plane for this many metres around where it was measured.
const PLANE: f64 = 0.02;

/// Measuring the ground is most of a step's work, and a part that hardly moves need not do it again.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Sounding(Option<(DVec2, Surface)>);

impl Sounding {
    pub(super) fn at(&mut self, point: DVec2, ground: &impl Landscape) -> Surface {
        self.0.take_if(|(place, _)| place.distance_squared(point) > PLANE * PLANE);
        let (place, surface) = *self.0.get_or_insert_with(|| (point, ground.surface(point)));
        let rise = surface.normal.truncate().dot(place - point) / surface.normal.z;
        Surface { height: surface.height + rise, ..surface }
    }
}
