//! What hangs between two places on the ground: bridges and wires.

use duskwing_math::{Vec3, length, smoothstep, vec2};
use duskwing_raster::{DrawList, Vertex};
use duskwing_world::{Area, Bridge, Span};

use super::footing::Footing;
use super::structures::turned_to;
use crate::stage::Stage;
use crate::textures::ROAD_TEXELS_PER_METRE;

/// Farther off, the mark under a bridge stands in for it.
const BRIDGES_WITHIN: f32 = 2_600.0;
const WIRES_WITHIN: f32 = 650.0;
/// The height of a parapet, and how many half widths out its outer face is.
const PARAPET: f32 = 0.9;
const WALL: f32 = 1.15;
/// How far a pier reaches along the bridge each way, and down.
const PIER: [f32; 2] = [1.1, 30.0];
/// How far below the deck an arch is at each eighth of its span.
const ARCH: [f32; 9] = [4.4, 2.5, 1.5, 1.0, 0.9, 1.0, 1.5, 2.5, 4.4];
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
    let settling = footing.settling(bridge);
    let deck = |index: usize| {
        let shift = settling(index as f32 / spans as f32);
        let along = bridge.deck[(index + 1).min(spans)] - bridge.deck[index.saturating_sub(1)];
        let left = along.truncate().normalize().perp() * bridge.half_width * size;
        (stage.relative(bridge.deck[index].as_dvec3()) + Vec3::Z * (shift + 0.05), left.extend(0.0))
    };
    let sunlight = footing.under(bridge.deck[0].truncate().as_dvec2()).sunlight;
    let masonry = Masonry { stage, haze: stage.air.haze(middle), sunlight, size };
    for index in 1..spans {
        masonry.draw_pier(deck(index), list);
    }
    for index in 0..spans {
        masonry.draw_arch([deck(index), deck(index + 1)], bridge.half_width, list);
    }
}

/// A line along a bridge: how many half widths to the left it is, and its height at each eighth.
type Edge<'a> = (f32, &'a dyn Fn(usize) -> f32);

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

        let mut strip = |first: usize, last: usize, [a, b]: [Edge; 2]| {
            let corner = |eighths: usize, (left, up): Edge| at(eighths, left, up(eighths));
            self.face([corner(first, a), corner(last, a), corner(last, b), corner(first, b)], list);
        };
        let (road, top, arch) = (&|_| 0.0, &|_| PARAPET, &|eighths: usize| -ARCH[eighths]);
        for side in [1.0, -1.0] {
            strip(0, 8, [(side, road), (side, top)]);
            strip(0, 8, [(side, top), (side * WALL, top)]);
        }
        for eighths in 0..8 {
            strip(eighths, eighths + 1, [(WALL, arch), (WALL, top)]);
            strip(eighths, eighths + 1, [(-WALL, arch), (-WALL, top)]);
            strip(eighths, eighths + 1, [(-WALL, arch), (WALL, arch)]);
        }
    }

    fn draw_pier(&self, (middle, left): (Vec3, Vec3), list: &mut DrawList) {
        let [reach, depth] = PIER;
        let (across, along) = (left * WALL * 1.1, left.normalize().cross(Vec3::Z) * reach);
        let corners = [across + along, across - along, -across - along, along - across];
        let [top, foot] = [ARCH[1], depth].map(|down| middle - Vec3::Z * down * self.size);
        for (a, b) in (0..4).map(|side| (corners[side], corners[(side + 1) % 4])) {
            self.face([foot + a, foot + b, top + b, top + a], list);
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
