//! Lamps that are there to see by: their points, the pools that they throw, and their trails on the sea.

use duskwing_math::{Vec2, Vec3, lerp, smoothstep, vec2};
use duskwing_palette::SurfaceColour;
use duskwing_raster::{DrawList, Vertex};
use duskwing_world::Purpose;

use super::{Lists, POLES_WITHIN, Sight};
use crate::models::lamps::{Glow, LOST_IN_HAZE};
use crate::textures::{POOL_CENTRE, POOL_RADIUS};

/// A pool is drawn out to this many times its radius.
const POOLS_WITHIN: f32 = 210.0;
/// Lamps that are no higher than this above the sea may be mirrored in it.
const WATERFRONT: f32 = 14.0;
/// How far a street lamp's head is from its pole, and the distance within which it has a halo.
const ARM: f32 = 1.7;
const HALO_WITHIN: f32 = 160.0;

impl Sight<'_> {
    /// `darkness` runs from 0 at sunset to 1.
    pub(super) fn shine(&self, darkness: f32, lists: &mut Lists) {
        let (light, luck) = (self.lit.light, self.lit.luck);
        // A floodlight's own lamps are part of its model.
        if light.purpose == Purpose::Flood {
            return self.pool(light.facing * 30.0, 36.0, 1.0, darkness, lists.pools);
        }
        self.pool(light.facing * 3.0, 15.0, 0.45 * luck, darkness, lists.pools);

        // From afar it is lifted over the roofs, and stands for the glow of its whole street.
        let lift = 7.0 * smoothstep(POLES_WITHIN, 1_500.0, self.distance);
        let position = self.foot + (light.facing * ARM).extend(light.position.z + lift);
        if self.distance < HALO_WITHIN {
            let colour = SurfaceColour::LIT_YELLOW;
            let glow = Glow { colour, position, width: 0.4, halo: 0.9, haze: self.haze };
            glow.draw(&self.stage.studio, lists.standing.lamps);
        } else if self.haze < LOST_IN_HAZE {
            let fading = smoothstep(self.lit.range * 0.7, self.lit.range, self.distance);
            let shade = 6.0 + 3.2 * luck - 0.14 * self.haze - 2.5 * fading;
            // In the dusk a dim lamp would be darker than the ground.
            let shade = shade.max(4.5 - 3.0 * darkness);
            self.point(Vertex::new(position, shade), lists.standing.lamps);
            self.trail(position, shade, darkness, lists.trails);
        }
    }

    fn point(&self, centre: Vertex, list: &mut DrawList) {
        let camera = &self.stage.camera;
        let largest = 1.0 + camera.focal_length() / 700.0;
        let pixels = (camera.focal_length() * (1.0 + 2.2 * self.lit.luck) / self.distance)
            .clamp(1.0, largest);
        list.dot(self.stage.paints.lamplight, camera, centre, pixels.floor());
    }

    /// It is a backdrop, so it shows only where the sea does.
    fn trail(&self, head: Vec3, shade: f32, darkness: f32, list: &mut DrawList) {
        let altitude = self.foot.z + self.stage.eye.z as f32;
        if !(0.0..WATERFRONT).contains(&altitude) || self.lit.luck < 0.5 || darkness == 0.0 {
            return;
        }
        let end = |depth: f32, strength: f32| Vertex {
            coverage: strength * darkness,
            ..Vertex::new(
                head.with_z(self.foot.z - depth),
                shade.min(5.4) * lerp(0.5, 1.0, strength),
            )
        };
        let ends = [end(altitude, 1.0), end(altitude * 2.0 + 16.0 + self.distance * 0.008, 0.15)];
        list.line(self.stage.paints.lamplight_on_water, &self.stage.camera, ends, 1.0);
    }

    fn pool(&self, offset: Vec2, radius: f32, brightness: f32, darkness: f32, list: &mut DrawList) {
        let range = radius * POOLS_WITHIN;
        let strength = darkness * smoothstep(range, range * 0.45, self.distance);
        if strength == 0.0 {
            return;
        }
        let corner = |place: Vec2| {
            let offset = offset + place * radius;
            Vertex {
                uv: POOL_CENTRE + place * POOL_RADIUS,
                coverage: lerp(-0.9, 0.0, strength),
                grain: 1.25 + 0.45 * brightness,
                ..Vertex::new(self.foot + offset.extend(offset.dot(self.lit.slope) + 0.3), 1.0)
            }
        };
        let square = [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(1.0, 1.0), vec2(-1.0, 1.0)];
        list.quad(self.stage.paints.pool, square.map(corner));
    }
}
