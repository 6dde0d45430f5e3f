//! The canopy's frame and the walls under it.
//!
//! A place here is a point of the design and a depth: 1 at the panel, 0 beside the head, and less
//! behind it.

use duskwing_avionics::Seat;
use duskwing_math::{IVec2, Vec3, ivec2};

use super::Workshop;
use crate::Rectangle;
use crate::canvas::{Align, Plane};
use crate::font::Lettering;
use crate::ink::{Ink, Paint};

/// Across a beam from its outer edge: the share of its width, its shade, and which way it faces.
const PROFILE: [(f32, f32, f32); 9] = [
    (-0.5, 0.0, -1.0),
    (-0.4, 0.3, -1.0),
    (-0.39, 2.2, -0.8),
    (-0.08, 2.9, -0.2),
    (0.0, 6.0, 0.0),
    (0.09, 3.4, 0.3),
    (0.37, 2.2, 0.9),
    (0.38, 0.5, 1.0),
    (0.5, 0.0, 1.0),
];
/// The depth of the bulkhead behind the seat, and the row of the floor.
const BACK: f32 = -0.55;
const FLOOR: f32 = 1_250.0;
/// The row at which the footwell begins, just behind the foot of the panel.
const KNEES: f32 = 715.0;
/// How far the walls are to each side.
const WALL: f32 = 450.0;

/// The right half of one seat's canopy.
struct Frame {
    /// The windscreen's post, from its foot. Its last rows count from the top of the frame.
    post: [[f32; 2]; 5],
    /// The row of the sill at the panel, and at the bulkhead.
    sill: [f32; 2],
    /// The depths at which the side's pillar meets the sill and the roof's rail.
    pillar: [f32; 2],
}

const PILOT: Frame = Frame {
    post: [[414.0, 500.0], [450.0, 300.0], [472.0, 118.0], [452.0, 38.0], [380.0, -26.0]],
    sill: [512.0, 508.0],
    pillar: [-0.16, -0.05],
};
const GUNNER: Frame = Frame {
    post: [[474.0, 540.0], [450.0, 300.0], [420.0, 70.0], [396.0, 16.0], [330.0, -26.0]],
    sill: [530.0, 496.0],
    pillar: [0.2, 0.06],
};

impl Workshop<'_, '_> {
    /// `length` is the pixels from the eye to the panel.
    pub(super) fn canopy(&mut self, length: f32) {
        let frame = if self.readout.seat == Seat::Pilot { PILOT } else { GUNNER };
        let (plane, layout, forward) = (self.canvas.plane, *self.layout, self.seating.axes.y_axis);
        let raised = |[x, y]: [f32; 2]| [x, if y < 200.0 { y + layout.top() } else { y }];
        let (post, [front, rear]) = (frame.post.map(raised), frame.sill);
        let sill = |depth: f32| rear + (front - rear) * (depth - BACK) / (1.0 - BACK);

        for side in [-1.0, 1.0] {
            let at = |[x, y]: [f32; 2], depth: f32| {
                plane.place(layout.point(side * x, y)) + forward * length * (depth - 1.0)
            };
            // Each reaches a little behind the next, so that no daylight shows where they meet.
            let (wide, low, wall) =
                (WALL + 20.0, FLOOR + 20.0, 2.6 + 0.6 * self.sunlight_on(Vec3::X * -side));
            let facets = [
                (
                    [
                        at([wide, KNEES], 1.0),
                        at([0.0, KNEES], 1.0),
                        at([0.0, low], 1.0),
                        at([wide, low], 1.0),
                    ],
                    [1.2, 0.0],
                ),
                (
                    [
                        at(post[3], BACK),
                        at([0.0, post[4][1]], BACK),
                        at([0.0, low], BACK),
                        at([wide + 40.0, low], BACK),
                    ],
                    [2.6, 0.6],
                ),
                (
                    [
                        at([wide, FLOOR], 1.0),
                        at([wide, FLOOR], BACK),
                        at([0.0, FLOOR], BACK),
                        at([0.0, FLOOR], 1.0),
                    ],
                    [0.6; 2],
                ),
                (
                    [
                        at([WALL, front], 1.0),
                        at([WALL, rear], BACK),
                        at([WALL, FLOOR], BACK),
                        at([WALL, FLOOR], 1.0),
                    ],
                    [wall, 0.2],
                ),
            ];
            for (corners, shades) in facets {
                self.canvas
                    .facet([0, 1, 2, 3].map(|at| (corners[at], Paint::Metal(shades[at / 2]))));
            }
            for depth in [0.62, 0.26, -0.14, -0.36] {
                self.beam(&[sill(depth), FLOOR].map(|y| at([WALL, y], depth)), 11.0, 30);
            }
            self.beam(
                &[1.0, 0.3, BACK].map(|depth| at([WALL, sill(depth) + 118.0], depth)),
                9.0,
                0,
            );
            for depth in [0.44, 0.06] {
                let (right, down) = (forward * -side * 0.5, plane.down * 0.5);
                self.side_panel(
                    Plane { origin: at([WALL - 1.0, sill(depth) + 22.0], depth), right, down },
                    depth > 0.2,
                );
            }

            let [low, high] = frame.pillar;
            self.beam(
                &[
                    at([WALL, sill(low)], low),
                    at([WALL + 12.0, 280.0], low.midpoint(high)),
                    at(post[2], high),
                ],
                15.0,
                7,
            );
            self.beam(
                &[
                    at([WALL, rear], BACK),
                    at(post[2], BACK),
                    at(post[3], BACK),
                    at(post[4], BACK),
                    at([0.0, post[4][1]], BACK),
                ],
                30.0,
                0,
            );
            self.beam(&[1.0, 0.5, 0.0, BACK].map(|depth| at(post[2], depth)), 22.0, 0);
            self.beam(
                &[1.0, 0.6, 0.3, 0.0, BACK].map(|depth| at([WALL, sill(depth) + 6.0], depth)),
                20.0,
                6,
            );
            let arch: Vec<_> = post
                .into_iter()
                .chain([[0.0, post[4][1] - 4.0]])
                .map(|place| at(place, 1.0))
                .collect();
            self.beam(&arch, 40.0, 4);
        }
    }

    /// A rounded bar of some width along a path, with so many rivets in each length.
    fn beam(&mut self, path: &[Vec3], width: f32, rivets: u8) {
        let width = width * self.layout.scale;
        let across: Vec<Vec3> = (0..path.len())
            .map(|at| {
                let [before, after] = [
                    path[at] - path[at.saturating_sub(1)],
                    path[(at + 1).min(path.len() - 1)] - path[at],
                ];
                let across = (before.normalize_or_zero() + after.normalize_or_zero())
                    .cross(path[at])
                    .normalize();
                // The same side is outermost on the left as on the right.
                across * (path[0].dot(self.seating.axes.x_axis)).signum()
            })
            .collect();
        let corner = |at: usize, (share, shade, facing): (f32, f32, f32)| {
            let normal = (across[at] * facing - path[at].normalize() * 0.7).normalize();
            let sunlight =
                self.sunlight_on(self.seating.axes.transpose() * normal) * (shade / 2.2).min(1.0);
            (path[at] + across[at] * share * width, Paint::Metal(shade + sunlight))
        };
        let strips = (1..path.len()).flat_map(|at| {
            PROFILE.array_windows().map(move |&[one, other]| {
                [corner(at - 1, one), corner(at, one), corner(at, other), corner(at - 1, other)]
            })
        });
        for corners in strips.collect::<Vec<_>>() {
            self.canvas.facet(corners);
        }

        for (at, rivet) in (1..path.len())
            .flat_map(|at| (0..rivets).map(move |rivet| (at, rivet)))
            .filter(|_| self.layout.is_detailed())
        {
            let share = (f32::from(rivet) + 0.5) / f32::from(rivets);
            let aside = across[at - 1].lerp(across[at], share) * width;
            let (middle, size) = (path[at - 1].lerp(path[at], share) - aside * 0.23, aside * 0.04);
            let along = size.cross(middle.normalize());
            self.canvas.facet(
                [size + along, size - along, -size - along, along - size]
                    .map(|corner| (middle + corner, Ink::metal(7).into())),
            );
        }
    }

    /// Switches on the wall, or the canopy's handle.
    fn side_panel(&mut self, wall: Plane, has_handle: bool) {
        let (front, labels) =
            (std::mem::replace(&mut self.canvas.plane, wall), self.canvas.labels.len());
        let size =
            |across: f32, down: f32| ivec2(self.layout.length(across), self.layout.length(down));
        let plate = Rectangle::around(size(0.0, 62.0).with_x(0), size(280.0, 116.0));
        self.plate(plate, 8.0, 3.0);
        self.screws(plate, 10.0);
        let (words, ink) = (plate.centre() - size(0.0, 38.0).with_x(0), self.marking());
        if has_handle {
            let bar =
                Rectangle::around(plate.centre() + size(0.0, 8.0).with_x(0), size(190.0, 26.0));
            self.button(bar, Ink::YELLOW_PAINT);
            for stripe in 0..5 {
                let min = bar.min + IVec2::X * bar.size().x * (4 * stripe + 1) / 20;
                self.canvas
                    .fill(Rectangle { min, max: min + bar.size() / ivec2(10, 1) }, Ink::metal(0));
            }
        } else {
            for (place, setting) in [(-3, 40.0), (-1, -70.0), (1, 10.0), (3, 120.0)] {
                self.knob(plate.centre() + size(30.0, 8.0) * ivec2(place, 1), 17.0, setting);
            }
        }
        let title = if has_handle { "CANOPY JETTISON" } else { "LIGHTS   AIR" };
        let lettering = Lettering::fitting(plate.size(), ivec2(20, 5));
        self.canvas
            .inside(plate, lettering, |canvas| canvas.text(words, Align::Centre, title, ink));
        // Its pixels are not the panel's.
        self.canvas.labels.truncate(labels);
        self.canvas.plane = front;
    }
}
