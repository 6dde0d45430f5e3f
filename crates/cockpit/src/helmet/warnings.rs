//! What must not be missed: missiles, the rotor, the fuel, who can see the aircraft, and the goal.

use duskwing_avionics::{Decoy, Threat};
use duskwing_math::{DVec3, IVec2, Vec2};

use super::Helmet;
use crate::canvas::{Align, Canvas, spoke};
use crate::ink::Ink;
use crate::readout::bearing;

/// A threat's arrowhead lies between these distances from the middle, and is this wide.
const ARROW: [f32; 2] = [0.25, 0.31];
const BARB: f32 = 0.028;
const MOST_ARROWS: usize = 6;

impl Helmet<'_> {
    pub(super) fn warnings(&self, canvas: &mut Canvas) {
        let readout = self.readout;
        let warning = match readout.incoming {
            Some(Decoy::Flare) => "MISSILE: FLARES",
            Some(Decoy::Chaff) => "MISSILE: CHAFF",
            None => readout.flight.warning,
        };
        if !warning.is_empty() && readout.flash() {
            canvas.text(self.at(0.0, 0.38), Align::Centre, warning, Ink::WARNING);
        }
        if !readout.autopilot.is_empty() {
            canvas.text(self.at(-1.0, -0.3), Align::Left, readout.autopilot, Ink::CAUTION);
        }
        readout.goal.into_iter().for_each(|goal| self.goal(canvas, goal));
        for threat in readout.threats.iter().take(MOST_ARROWS).rev() {
            self.arrowhead(canvas, threat);
        }
    }

    /// A diamond over it or, if it is out of the window, an arrow to the side that it is on.
    fn goal(&self, canvas: &mut Canvas, goal: DVec3) {
        let (radius, reach) = (self.length(0.022), IVec2::new(self.length(0.8), self.length(0.75)));
        if let Some(pixel) =
            self.project(goal).filter(|pixel| (pixel - self.centre).abs().cmplt(reach).all())
        {
            let corners = [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y];
            return canvas.outline(
                corners.map(|corner| pixel + (corner - IVec2::Y * 4) * radius),
                Ink::CAUTION,
            );
        }
        let seen = self.pose().to_body(goal);
        let is_ahead = seen.y > 0.0 && seen.z.abs() > seen.x.abs();
        let side = if is_ahead {
            IVec2::Y * -seen.z.signum() as i32
        } else {
            IVec2::X * seen.x.signum() as i32
        };
        canvas.pointer(self.centre + side * self.length(0.42), side, radius * 3 / 2, Ink::CAUTION);
    }

    /// It points as on a map that has the nose at the top.
    fn arrowhead(&self, canvas: &mut Canvas, threat: &Threat) {
        let flight = &self.readout.flight;
        let toward =
            spoke(bearing(threat.position.truncate() - flight.place()) - flight.attitude().heading);
        let pixel = |offset: Vec2| self.centre + (offset * self.reach).round().as_ivec2();
        let (tip, ink) =
            (pixel(toward * ARROW[1]), Ink::of_threat(threat.stage, self.readout.flash()));
        for side in [-BARB, BARB] {
            canvas.line(pixel(toward * ARROW[0] + toward.perp() * side), tip, ink);
        }
    }
}
