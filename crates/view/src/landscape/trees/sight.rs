//! One tree's crown and trunk.

use duskwing_math::{Random, Vec2, Vec3, lerp, smoothstep, vec2, vec3};
use duskwing_raster::{DrawList, MaterialId, Vertex};
use duskwing_world::Species;

use super::{Planted, SHADOWS_WITHIN};
use crate::stage::Stage;
use crate::textures::{CROWN_CENTRE, CROWN_RADIUS, FOLIAGE_COVERAGE, SPIRE};

/// Crowns are split into boughs within this many of their own radii.
const BOUGHS_WITHIN: f32 = 42.0;
const BOUGHS: usize = 9;
const TRUNKS_WITHIN: f32 = 600.0;

/// A tree as the eye sees it now.
pub(super) struct Sight<'a> {
    pub(super) stage: &'a Stage<'a>,
    pub(super) tree: &'a Planted,
    /// Relative to the eye.
    pub(super) foot: Vec3,
    pub(super) distance: f32,
    /// From 1 down to 0 at the end of its range.
    pub(super) size: f32,
    pub(super) to_eye: Vec3,
    pub(super) up: Vec3,
    pub(super) right: Vec3,
    /// On the ground beneath it.
    pub(super) light: f32,
    pub(super) sunlit: f32,
    pub(super) haze: f32,
    /// The climate's.
    pub(super) foliage: f32,
}

impl Sight<'_> {
    pub(super) fn draw_broadleaf(&self, list: &mut DrawList) {
        let radius = self.tree.radius * self.size;
        let centre = self.foot + Vec3::Z * (self.tree.height - self.tree.radius) * self.size;
        let shade =
            5.0 + 3.0 * self.sunlit + 6.4 * self.light + self.tree.tone - 1.6 * self.tree.shelter;

        let spread =
            smoothstep(BOUGHS_WITHIN, BOUGHS_WITHIN * 0.55, self.distance / self.tree.radius);
        self.puff(
            list,
            self.stage.paints.crown,
            centre,
            radius * lerp(1.0, 0.84, spread),
            shade - spread,
            self.tree.turn,
        );
        if spread > 0.0 {
            let mut random = Random::new(self.tree.character.into());
            for _ in 0..BOUGHS {
                let mut any = || random.between(-1.0, 1.0);
                let outward = vec3(any(), any(), 0.8 * any() + 0.15).normalize_or(Vec3::Z);
                let (size, turn) = (0.42 + 0.08 * any(), vec2(1.0, 0.5 * any()).normalize());
                let facing =
                    outward.dot(self.stage.sun.direction) * self.sunlit * 2.6 + outward.z * 2.6;
                let bough = centre + outward * radius * 0.6;
                self.puff(
                    list,
                    self.stage.paints.crown,
                    bough,
                    radius * size * spread,
                    shade + facing,
                    turn,
                );
            }
        }
    }

    pub(super) fn draw_conifer(&self, list: &mut DrawList) {
        let (height, radius) = (self.tree.height * self.size, self.tree.radius * self.size);
        let shade = 4.0 + 1.6 * self.sunlit + 4.0 * self.light + 0.6 * self.tree.tone;
        let sun = self.stage.sun.direction;
        let side_light = self.right.dot(sun) * 4.6 * self.sunlit;
        let shade = shade + self.to_eye.dot(sun) * 1.2 * self.sunlit;

        let (base, across) = (
            self.foot + Vec3::Z * height * 0.07,
            self.right * radius * 1.1 * smoothstep(0.92, 0.7, self.to_eye.z),
        );
        let [left_uv, right_uv, top_uv] = SPIRE;
        let (left_uv, right_uv) =
            if self.tree.flip < 0.0 { (right_uv, left_uv) } else { (left_uv, right_uv) };
        list.triangle(
            self.stage.paints.spire,
            [
                self.leaf(base - across, left_uv, shade - side_light),
                self.leaf(base + across, right_uv, shade + side_light),
                self.leaf(self.foot + Vec3::Z * height, top_uv, shade + 1.0),
            ],
        );

        // From above an upright picture is a line, so whorls of boughs take over.
        let skirt = smoothstep(0.45, 0.8, self.to_eye.z);
        if skirt > 0.0 {
            for (up, width, lighter) in [(0.7, 0.5, 2.5), (0.45, 0.85, 0.5), (0.2, 1.15, -1.5)] {
                let (centre, turn) = (
                    self.foot + Vec3::Z * height * up,
                    self.tree.turn.rotate(vec2(width, up).normalize()),
                );
                self.puff(
                    list,
                    self.stage.paints.whorl,
                    centre,
                    radius * width * skirt,
                    shade + lighter,
                    turn,
                );
            }
        }
    }

    pub(super) fn draw_palm(&self, list: &mut DrawList) {
        let shade = 6.5 + 3.0 * self.sunlit + 6.0 * self.light + self.tree.tone;
        let radius = self.tree.radius * self.size;
        self.puff(list, self.stage.paints.fronds, self.palm_head(), radius, shade, self.tree.turn);
    }

    /// No palm stands quite upright.
    fn palm_head(&self) -> Vec3 {
        let lean = vec2(self.tree.turn.y, self.tree.tone * 0.1) * 0.5;
        self.foot + lean.extend(1.0) * (self.tree.height - self.tree.radius * 0.6) * self.size
    }

    /// A ball of foliage, lit from the side of the sun.
    #[inline(always)]
    fn puff(
        &self,
        list: &mut DrawList,
        material: MaterialId,
        centre: Vec3,
        radius: f32,
        shade: f32,
        turn: Vec2,
    ) {
        // A picture this close would be a blur across the whole view, so it draws back.
        let radius = if self.distance < 40.0 {
            radius * smoothstep(1.0, 2.4, centre.length() / radius.max(0.01))
        } else {
            radius
        };
        let sun = self.stage.sun.direction * (4.2 * self.sunlit);
        let (right, up) = (self.right * radius, self.up * radius);
        let gradient = vec2(self.right.dot(sun), self.up.dot(sun) * 0.5);
        let shade = shade + self.to_eye.dot(sun) * 0.5;
        self.disc(list, material, radius, |offset, uv| {
            let offset = turn.rotate(offset * vec2(self.tree.flip, 1.0));
            self.leaf(centre + right * offset.x + up * offset.y, uv, shade + gradient.dot(offset))
        });
    }

    /// The crown's picture, through `corner(place in the unit circle, texel)`. A small one is a
    /// single triangle, and a large one a square, which has fewer empty pixels to test.
    #[inline(always)]
    pub(super) fn disc(
        &self,
        list: &mut DrawList,
        material: MaterialId,
        radius: f32,
        corner: impl Fn(Vec2, Vec2) -> Vertex,
    ) {
        const TRIANGLE: [Vec2; 3] = [vec2(-1.732, -1.0), vec2(1.732, -1.0), vec2(0.0, 2.0)];
        const SQUARE: [Vec2; 4] =
            [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(1.0, 1.0), vec2(-1.0, 1.0)];
        const LARGE_PIXELS: f32 = 10.0;

        let corner =
            |place: Vec2| corner(place, CROWN_CENTRE + place * vec2(CROWN_RADIUS, -CROWN_RADIUS));
        if radius * self.stage.camera.focal_length() < LARGE_PIXELS * self.distance {
            list.triangle(
                material,
                [corner(TRIANGLE[0]), corner(TRIANGLE[1]), corner(TRIANGLE[2])],
            );
        } else {
            list.quad(
                material,
                [corner(SQUARE[0]), corner(SQUARE[1]), corner(SQUARE[2]), corner(SQUARE[3])],
            );
        }
    }

    #[inline(always)]
    pub(super) fn leaf(&self, position: Vec3, uv: Vec2, shade: f32) -> Vertex {
        let grain = 1.5 + 2.1 * self.sunlit;
        let shade = shade + self.foliage;
        Vertex { position, uv, shade, haze: self.haze, coverage: FOLIAGE_COVERAGE, grain }
    }

    pub(super) fn trunk(&self) -> Option<[Vertex; 3]> {
        let (range, girth, top) = if self.tree.species == Species::Palm {
            (SHADOWS_WITHIN, 0.024, self.palm_head() + (self.palm_head() - self.foot) * 0.12)
        } else {
            (
                TRUNKS_WITHIN * (self.tree.height / 9.0).min(1.0),
                0.032,
                self.foot + Vec3::Z * (self.tree.height * 0.6 - 0.5),
            )
        };
        let range = range * (1.0 - 0.6 * self.tree.shelter);
        (self.distance < range).then(|| {
            let across = self.right
                * self.tree.height
                * girth
                * smoothstep(range, range * 0.7, self.distance)
                * smoothstep(0.3, 0.9, self.distance / self.tree.height);
            // It stands a little back, so that the foliage hides its top.
            let foot = self.foot - Vec3::Z * 0.5;
            let top = top - self.to_eye * 0.6;
            let side_light = self.right.dot(self.stage.sun.direction) * self.sunlit;
            let shade =
                0.1 + (1.1 + f32::from(self.tree.species == Species::Palm) * 2.0) * self.light;
            let bark = |position, shade| Vertex { haze: self.haze, ..Vertex::new(position, shade) };
            [
                bark(foot - across, shade - side_light * 1.5),
                bark(foot + across, shade + side_light * 1.5),
                bark(top, -1.0),
            ]
        })
    }
}
