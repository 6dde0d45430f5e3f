//! The paving, paint, lights and buildings of an airfield and of a landing pad.

use super::airfields::{HALF_LENGTH, HALF_WIDTH, RUNWAY_OFFSET};
use super::builder::Builder;
use super::works::Axes;
use crate::Pavement::{Concrete, Lawn, Runway, Street, WhitePaint, YellowPaint};
use crate::model::Habitat;
use crate::{Pad, Purpose};

const RUNWAY_WIDTH: f32 = 45.0;
const TAXIWAY_WIDTH: f32 = 18.0;
/// Metres to the left of the runway.
const TAXIWAY: f32 = 92.0;
const APRON: [f32; 2] = [122.0, 212.0];
/// The apron's ends, in metres along the runway from its middle.
const APRON_ENDS: [f32; 2] = [-700.0, 90.0];
const PAD_SIDE: f32 = 24.0;

impl Builder<'_> {
    /// `middle` is that of the levelled ground.
    pub(super) fn airfield(&mut self, middle: Axes) {
        for stripe in (-6..=6).step_by(2) {
            let across = stripe as f32 * HALF_WIDTH / 7.0;
            self.pave(middle.at(0.0, across), Lawn, 2.0 * HALF_LENGTH + 120.0, HALF_WIDTH / 7.0);
        }
        let runway = middle.at(0.0, -RUNWAY_OFFSET);
        self.runway(runway);
        self.taxiways(runway);
        self.apron(runway);
    }

    fn runway(&mut self, runway: Axes) {
        self.pave(runway, Runway, 2.0 * HALF_LENGTH + 20.0, RUNWAY_WIDTH);
        for along in (-11..=11).map(|dash| dash as f32 * 56.0) {
            self.pave(runway.at(along, 0.0), WhitePaint, 30.0, 1.1);
            self.light(runway.at(along + 28.0, 0.0), Purpose::Centreline, 0.1);
        }
        // Each half is the other turned round.
        for half in [runway, runway.turned(2)] {
            let edge = half.at(0.0, RUNWAY_WIDTH / 2.0);
            self.pave(edge.at(0.0, -1.2), WhitePaint, 2.0 * HALF_LENGTH, 0.9);
            for lamp in -18..=18 {
                self.light(
                    edge.at(lamp as f32 * HALF_LENGTH / 19.0, 1.5),
                    Purpose::RunwayEdge,
                    0.5,
                );
            }
            self.touchdown_zone(half.at(-HALF_LENGTH, 0.0));
            self.approach_lights(half.at(-HALF_LENGTH, 0.0).turned(2));
        }
    }

    /// `threshold` faces down the runway.
    fn touchdown_zone(&mut self, threshold: Axes) {
        for side in [-1.0, 1.0] {
            for key in 0..5 {
                self.pave(
                    threshold.at(24.0, side * (3.0 + key as f32 * 3.9)),
                    WhitePaint,
                    32.0,
                    2.0,
                );
            }
            self.pave(threshold.at(300.0, side * 12.0), WhitePaint, 46.0, 7.0);
            for (along, across) in [(150.0, 10.0), (150.0, 13.5), (450.0, 10.0)] {
                self.pave(threshold.at(along, side * across), WhitePaint, 22.0, 1.8);
            }
        }
        for (unit, rise) in Purpose::SLOPES.into_iter().enumerate() {
            let place = threshold.at(300.0, RUNWAY_WIDTH / 2.0 + 14.0 + unit as f32 * 9.0);
            self.light(place.turned(2), Purpose::Slope { rise }, 0.9);
        }
    }

    /// `threshold` faces the aircraft that are coming in.
    fn approach_lights(&mut self, threshold: Axes) {
        const BARS: u8 = 14;

        for lamp in -7..=7 {
            self.light(threshold.at(8.0, lamp as f32 * 3.6), Purpose::Threshold, 0.4);
        }
        for bar in 1..=BARS {
            let middle = threshold.at(10.0 + f32::from(bar) * 30.0, 0.0);
            let reach = if bar % 5 == 0 { 6 } else { 2 };
            for lamp in -reach..=reach {
                self.light(middle.at(0.0, lamp as f32 * 2.2), Purpose::Approach, 1.5);
            }
            self.light(middle, Purpose::Chaser { turn: BARS - bar }, 2.2);
        }
    }

    fn taxiways(&mut self, runway: Axes) {
        let outermost = HALF_LENGTH - TAXIWAY_WIDTH / 2.0;
        self.taxiway(runway.at(0.0, TAXIWAY), 2.0 * HALF_LENGTH);
        for along in [-outermost, -230.0, 230.0, outermost] {
            let (from, to) = (RUNWAY_WIDTH / 2.0, TAXIWAY - TAXIWAY_WIDTH / 2.0);
            self.taxiway(runway.at(along, from.midpoint(to)).turned(1), to - from);
        }
        for along in [-620.0, -230.0, 40.0] {
            let (from, to) = (TAXIWAY + TAXIWAY_WIDTH / 2.0, APRON[0]);
            self.taxiway(runway.at(along, from.midpoint(to)).turned(1), to - from);
        }
    }

    fn taxiway(&mut self, middle: Axes, length: f32) {
        self.pave(middle, Runway, length + 1.0, TAXIWAY_WIDTH);
        self.pave(middle, YellowPaint, length, 0.5);
        let lamps = (length / 38.0).ceil();
        for lamp in 0..lamps as u32 {
            let along = ((lamp as f32 + 0.5) / lamps - 0.5) * length;
            for side in [-0.5, 0.5] {
                self.light(middle.at(along, side * (TAXIWAY_WIDTH + 2.0)), Purpose::Taxiway, 0.4);
            }
        }
    }

    fn apron(&mut self, runway: Axes) {
        const FRONTAGE: [(f32, &str); 11] = [
            (-660.0, "hangar"),
            (-605.0, "hangar"),
            (-550.0, "hangar"),
            (-485.0, "barracks"),
            (-430.0, "hangar"),
            (-375.0, "hangar"),
            (-300.0, "control-tower"),
            (-190.0, "terminal"),
            (-70.0, "warehouse"),
            (20.0, "fuel-tank"),
            (55.0, "fuel-tank"),
        ];

        let ([near, far], [first, last]) = (APRON, APRON_ENDS);
        self.pave(
            runway.at(first.midpoint(last), near.midpoint(far)),
            Concrete,
            last - first,
            far - near,
        );
        self.pave(runway.at(first.midpoint(last), far + 48.0), Street, last - first, 6.0);
        for (along, name) in FRONTAGE {
            self.erect(name, runway.at(along, far + 20.0).turned(3));
        }
        for (stand, along) in (0..5).map(|stand| (stand, -655.0 + stand as f32 * 66.0)) {
            let place = runway.at(along, far - 44.0).turned(3);
            self.pad(place, stand % 2 == 0);
            self.floodlight(runway.at(along + 8.0, far - 10.0).turned(3));
        }
        for along in [-240.0, -150.0, -60.0] {
            self.furnish(Habitat::Apron, 15.0..70.0, runway.at(along, far - 42.0).turned(1));
            self.floodlight(runway.at(along + 20.0, far - 10.0).turned(3));
        }
        self.erect("fuel-truck", runway.at(10.0, far - 14.0));
        self.erect("windsock", runway.at(-420.0, 55.0));
        self.erect("radar", runway.at(330.0, 170.0));
    }

    /// A pad by itself, with what serves it.
    pub(super) fn outpost(&mut self, pad: Axes) {
        self.pave(pad, Lawn, 64.0, 64.0);
        self.pad(pad, true);
        self.floodlight(pad.at(-27.0, 6.0));
        for (x, y) in [(-30.0, -8.0), (-26.0, -24.0), (-8.0, -32.0)] {
            self.furnish(Habitat::Camp, 0.0..13.0, pad.at(x, y));
        }
        for (x, y, name) in [(24.0, 24.0, "windsock"), (-24.0, 22.0, "fuel-truck")] {
            self.erect(name, pad.at(x, y));
        }
    }

    fn pad(&mut self, pad: Axes, is_free: bool) {
        if is_free {
            self.works
                .pads
                .push(Pad { centre: pad.origin.as_dvec2(), direction: pad.forward.as_dvec2() });
        } else {
            self.furnish(Habitat::Apron, 10.0..PAD_SIDE, pad);
        }
        self.pave(pad, Runway, PAD_SIDE, PAD_SIDE);
        for (y, length, width) in [(-2.6, 9.0, 1.2), (0.0, 1.2, 4.0), (2.6, 9.0, 1.2)] {
            self.pave(pad.at(0.0, y), WhitePaint, length, width);
        }
        for side in (0..4).map(|quarters| pad.turned(quarters)) {
            self.pave(side.at(PAD_SIDE / 2.0 - 1.5, 0.0), YellowPaint, 0.7, PAD_SIDE - 2.3);
            for y in [0.0, PAD_SIDE / 2.0] {
                self.light(side.at(PAD_SIDE / 2.0, y), Purpose::Pad, 0.3);
            }
        }
    }

    fn floodlight(&mut self, place: Axes) {
        self.erect("floodlight", place);
        self.light(place, Purpose::Flood, 18.0);
    }
}
