//! One tree's shadow.

use duskwing_math::{Vec2, smoothstep};
use duskwing_raster::{DrawList, Vertex};
use duskwing_world::Species;

use super::SHADOWS_WITHIN;
use super::sight::Sight;
use crate::landscape::ground::MEADOW_SHADE;
use crate::textures::SPIRE;

impl Sight<'_> {
    /// The tree's picture laid on the ground away from the sun, in the shade that the ground would
    /// have there. Deep in a wood the floor is dark enough already.
    pub(super) fn draw_shadow(&self, ground_tone: f32, list: &mut DrawList) {
        const LIFT: f32 = 0.3;

        let range = SHADOWS_WITHIN * smoothstep(1.0, 0.6, self.tree.shelter);
        let size = self.size
            * smoothstep(range, range * 0.8, self.distance)
            * smoothstep(0.2, 0.7, self.sunlit);
        if self.distance >= range || size == 0.0 {
            return;
        }
        let sun = self.stage.sun;
        let away = -sun.direction.truncate().normalize_or(Vec2::X);
        let stretch = 1.0 / (sun.rise + away.dot(self.tree.slope)).max(0.33);
        let (height, radius) = (self.tree.height * size, self.tree.radius * size);
        let on_ground = |along: f32, across: f32, uv: Vec2| {
            let offset = away * along + away.perp() * across * self.tree.flip;
            let position = self.foot + offset.extend(offset.dot(self.tree.slope) + LIFT);
            Vertex {
                grain: 0.35,
                ..self.leaf(
                    position,
                    uv,
                    MEADOW_SHADE + ground_tone - self.foliage - 1.0 - 2.0 * self.tree.shelter,
                )
            }
        };
        match self.tree.species {
            Species::Broadleaf | Species::Palm => {
                let paints = self.stage.paints;
                let material = if self.tree.species == Species::Palm {
                    paints.frond_shadow
                } else {
                    paints.crown_shadow
                };
                let (middle, reach) =
                    ((height - radius) * stretch, radius * (1.0 + stretch * stretch).sqrt());
                self.disc(list, material, radius * 2.0, |place, uv| {
                    on_ground(middle + place.y * reach, place.x * radius, uv)
                });
            }
            Species::Conifer => list.triangle(
                self.stage.paints.spire_shadow,
                [
                    on_ground(-radius * 0.4, radius * 1.15, SPIRE[0]),
                    on_ground(-radius * 0.4, -radius * 1.15, SPIRE[1]),
                    on_ground(height * stretch, 0.0, SPIRE[2]),
                ],
            ),
        }
    }
}
