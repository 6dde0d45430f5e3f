//! The canopy's frame and the walls under it.
//!
//! A place here is a point of the design and a depth: 1 at the panel, 0 beside the head, and less
//! behind it.

use duskwing_avionics::Seat;
use duskwing_math::{IVec2, Vec3, ivec2};

use super::Workshop;
use crate::canvas::{Align, Plane};
use crate::font::Lettering;
use crate::ink::{Ink, Paint};
use crate::{Layout, Rectangle};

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

/// One side of the cockpit.
struct Side {
    /// To the left -1, and to the right 1.
    sign: f32,
    frame: Frame,
    layout: Layout,
    panel: Plane,
    forward: Vec3,
    /// The pixels from the eye to the panel.
    length: f32,
}

impl Side {
    fn at(&self, [x, y]: [f32; 2], depth: f32) -> Vec3 {
        self.panel.place(self.layout.point(self.sign * x, y))
            + self.forward * self.length * (depth - 1.0)
    }

    /// A place on the wall, so many rows under the sill.
    fn under_sill(&self, rows: f32, depth: f32) -> Vec3 {
        self.at([WALL, self.sill(depth) + rows], depth)
    }

    fn sill(&self, depth: f32) -> f32 {
        let [front, rear] = self.frame.sill;
        rear + (front - rear) * (depth - BACK) / (1.0 - BACK)
    }

    fn post(&self) -> [[f32; 2]; 5] {
        self.frame.post.map(|[x, y]| [x, if y < 200.0 { y + self.layout.top() } else { y }])
    }
}

impl Workshop<'_, '_> {
    /// `length` is the pixels from the eye to the panel.
    pub(super) fn canopy(&mut self, length: f32) {
        for sign in [-1.0, 1.0] {
            let side = Side {
                sign,
                frame: if self.readout.seat == Seat::Pilot { PILOT } else { GUNNER },
                layout: *self.layout,
                panel: self.canvas.plane,
                forward: self.seating.axes.y_axis,
                length,
            };
            self.walls(&side);
            self.wall_fittings(&side);
            self.window_frames(&side);
        }
    }

    /// Each reaches a little behind the next, so that no daylight shows where they meet.
    fn walls(&mut self, side: &Side) {
        let (wide, low, post, [front, rear]) =
            (WALL + 20.0, FLOOR + 20.0, side.post(), side.frame.sill);
        let footwell = [[wide, KNEES], [0.0, KNEES], [0.0, low], [wide, low]].map(|at| (at, 1.0));
        let bulkhead =
            [post[3], [0.0, post[4][1]], [0.0, low], [wide + 40.0, low]].map(|at| (at, BACK));
        let floor = [(wide, 1.0), (wide, BACK), (0.0, BACK), (0.0, 1.0)]
            .map(|(x, depth)| ([x, FLOOR], depth));
        let wall = [(front, 1.0), (rear, BACK), (FLOOR, BACK), (FLOOR, 1.0)]
            .map(|(y, depth)| ([WALL, y], depth));
        let lit = 2.6 + 0.6 * self.sunlight_on(Vec3::X * -side.sign);

        for (corners, shades) in
            [(footwell, [1.2, 0.0]), (bulkhead, [2.6, 0.6]), (floor, [0.6; 2]), (wall, [lit, 0.2])]
        {
            let corners = corners.map(|(place, depth)| side.at(place, depth));
            self.canvas.facet([0, 1, 2, 3].map(|at| (corners[at], Paint::Metal(shades[at / 2]))));
        }
    }

    fn wall_fittings(&mut self, side: &Side) {
        for depth in [0.62, 0.26, -0.14, -0.36] {
            self.beam(&[side.under_sill(0.0, depth), side.at([WALL, FLOOR], depth)], 11.0, 30);
        }
        self.beam(&[1.0, 0.3, BACK].map(|depth| side.under_sill(118.0, depth)), 9.0, 0);
        for depth in [0.44, 0.06] {
            let origin = side.at([WALL - 1.0, side.sill(depth) + 22.0], depth);
            let (right, down) = (side.forward * -side.sign * 0.5, side.panel.down * 0.5);
            self.side_panel(Plane { origin, right, down }, depth > 0.2);
        }
    }

    fn window_frames(&mut self, side: &Side) {
        let (post, [low, high]) = (side.post(), side.frame.pillar);
        let bend = side.at([WALL + 12.0, 280.0], low.midpoint(high));
        self.beam(&[side.under_sill(0.0, low), bend, side.at(post[2], high)], 15.0, 7);

        let rear_arch = [[WALL, side.sill(BACK)], post[2], post[3], post[4], [0.0, post[4][1]]];
        self.beam(&rear_arch.map(|place| side.at(place, BACK)), 30.0, 0);
        self.beam(&[1.0, 0.5, 0.0, BACK].map(|depth| side.at(post[2], depth)), 22.0, 0);
        self.beam(&[1.0, 0.6, 0.3, 0.0, BACK].map(|depth| side.under_sill(6.0, depth)), 20.0, 6);

        let front_arch = post.into_iter().chain([[0.0, post[4][1] - 4.0]]);
        self.beam(&front_arch.map(|place| side.at(place, 1.0)).collect::<Vec<_>>(), 40.0, 4);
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
