//! What hangs between two places on the ground: bridges and wires.

use duskwing_math::{Vec3, length, lerp, smoothstep, vec2};
use duskwing_raster::{DrawList, Vertex};
use duskwing_world::{Area, Bridge, Span};

use super::footing::Footing;
use super::structures::turned_to;
use crate::stage::Stage;
use crate::textures::ROAD_TEXELS_PER_METRE;

/// Farther off, the road under a bridge stands in for it.
const BRIDGES_WITHIN: f32 = 2_600.0;
const WIRES_WITHIN: f32 = 650.0;
const PARAPET: f32 = 0.9;
/// How far below the deck an arch is at each eighth of its span. Its ends are the piers.
const ARCH: [f32; 9] = [9.0, 3.4, 1.9, 1.1, 0.9, 1.1, 1.9, 3.4, 9.0];
/// How far a wire sags, over its length.
const SAG: f32 = 0.022;

pub(super) fn draw(footing: &Footing, list: &mut DrawList) {
    let (stage, geography) = (footing.stage, footing.stage.terrain.geography());
    let around = |metres: f32| Area::around(stage.eye.truncate(), metres.into());
    for bridge in geography.bridges.within(around(BRIDGES_WITHIN)) {
        draw_bridge(footing, bridge, list);
    }
    for span in geography.spans.within(around(WIRES_WITHIN + 350.0)) {
        draw_wires(footing, span, list);
    }
}

fn draw_bridge(footing: &Footing, bridge: &Bridge, list: &mut DrawList) {
    let (stage, spans) = (footing.stage, bridge.deck.len() - 1);
    let middle = stage.relative(bridge.deck[0].midpoint(bridge.deck[spans]).as_dvec3());
    let size = smoothstep(BRIDGES_WITHIN, BRIDGES_WITHIN * 0.75, length(middle));
    if size == 0.0
        || !stage.camera.sees(middle, Vec3::splat(bridge.deck[0].distance(bridge.deck[spans])))
    {
        return;
    }
    // Its ends keep to the road as that moves with the mesh.
    let ends = [0, spans].map(|end| footing.under(bridge.deck[end].truncate().as_dvec2()));
    let deck = |index: usize| {
        let shift =
            |end: usize, under: Vec3| under.z - stage.relative(bridge.deck[end].as_dvec3()).z;
        let shift = lerp(
            shift(0, ends[0].position),
            shift(spans, ends[1].position),
            index as f32 / spans as f32,
        );
        let along = bridge.deck[(index + 1).min(spans)] - bridge.deck[index.saturating_sub(1)];
        let left = along.truncate().normalize().perp() * bridge.half_width * size;
        (stage.relative(bridge.deck[index].as_dvec3()) + Vec3::Z * (shift + 0.05), left.extend(0.0))
    };
    let masonry = Masonry { stage, haze: stage.air.haze(middle), sunlight: ends[0].sunlight, size };
    for index in 0..spans {
        masonry.draw_arch([deck(index), deck(index + 1)], bridge.half_width, list);
    }
}

struct Masonry<'a> {
    stage: &'a Stage<'a>,
    haze: f32,
    sunlight: f32,
    /// From 1 down to 0 at the end of its range.
    size: f32,
}

impl Masonry<'_> {
    /// Each end is the middle of the deck, and the way from there to its left edge.
    fn draw_arch(
        &self,
        [(from, from_left), (to, to_left)]: [(Vec3, Vec3); 2],
        half_width: f32,
        list: &mut DrawList,
    ) {
        let at = |eighths: usize, left: f32, up: f32| {
            let share = eighths as f32 / 8.0;
            from.lerp(to, share) + from_left.lerp(to_left, share) * left + Vec3::Z * up * self.size
        };
        let roadway = [(0, -1.0), (8, -1.0), (8, 1.0), (0, 1.0)].map(|(eighths, left)| Vertex {
            uv: vec2(eighths as f32 * 3.0, left * half_width) * ROAD_TEXELS_PER_METRE as f32,
            grain: 1.5,
            haze: self.haze,
            ..Vertex::new(at(eighths, left, 0.0), 2.2 + 2.0 * self.sunlight)
        });
        list.quad(self.stage.paints.deck, roadway);

        for (inner, outer) in [(1.0, 1.15), (-1.0, -1.15)] {
            self.face(
                [
                    at(0, inner, 0.0),
                    at(8, inner, 0.0),
                    at(8, inner, PARAPET),
                    at(0, inner, PARAPET),
                ],
                list,
            );
            self.face(
                [
                    at(0, inner, PARAPET),
                    at(8, inner, PARAPET),
                    at(8, outer, PARAPET),
                    at(0, outer, PARAPET),
                ],
                list,
            );
        }
        for (first, second) in (0..8).map(|eighths| (eighths, eighths + 1)) {
            let below = |eighths: usize, left: f32| at(eighths, left, -ARCH[eighths]);
            for side in [1.15, -1.15] {
                self.face(
                    [
                        below(first, side),
                        below(second, side),
                        at(second, side, PARAPET),
                        at(first, side, PARAPET),
                    ],
                    list,
                );
            }
            self.face(
                [
                    below(first, -1.15),
                    below(second, -1.15),
                    below(second, 1.15),
                    below(first, 1.15),
                ],
                list,
            );
        }
    }

    /// Whichever side of it the eye is on is taken for the outside.
    fn face(&self, corners: [Vec3; 4], list: &mut DrawList) {
        let normal = (corners[2] - corners[0]).cross(corners[3] - corners[1]).normalize_or_zero();
        let normal = normal * -normal.dot(corners[0]).signum();
        let shade = 4.6 + 1.8 * normal.z + 2.8 * self.stage.sun.on(normal).min(1.0) * self.sunlight;
        list.quad(
            self.stage.paints.masonry,
            corners.map(|corner| Vertex { haze: self.haze, ..Vertex::new(corner, shade) }),
        );
    }
}

fn draw_wires(footing: &Footing, Span(pylons): &Span, list: &mut DrawList) {
    const PIECES: u8 = 8;

    let stage = footing.stage;
    let places = pylons
        .map(|pylon| (footing.under(pylon.position.as_dvec2()).position, turned_to(pylon.facing)));
    for &anchor in &stage.terrain.catalogue()[pylons[0].model].shape().wire_anchors {
        let [from, to] = places.map(|(foot, rotation)| foot + rotation * anchor);
        let point = |piece: u8| {
            let share = f32::from(piece) / f32::from(PIECES);
            let sag = 4.0 * share * (1.0 - share) * SAG * from.distance(to);
            let position = from.lerp(to, share) - Vec3::Z * sag;
            Vertex {
                coverage: smoothstep(WIRES_WITHIN, 0.0, length(position)),
                ..Vertex::new(position, 2.0)
            }
        };
        for piece in 0..PIECES {
            list.line(stage.paints.wire, &stage.camera, [point(piece), point(piece + 1)], 1.0);
        }
    }
}
