//! The pitch ladder, which lies on the world; the bank scale; and the drift line.

use duskwing_math::units::KNOT;
use duskwing_math::{Angle, DVec2, DVec3, IVec2, Vec2, dvec2, vec3};

use super::Helmet;
use crate::canvas::{Canvas, Stroke, spoke};
use crate::ink::Ink;

/// Degrees between rungs.
const RUNG_STEP: usize = 5;
/// Rungs are drawn while their middles are this near the window's.
const LADDER_REACH: f32 = 0.38;
const BANK_RADIUS: f32 = 0.53;
/// The speed at which the drift line is longest, and its length then.
const FULL_DRIFT: (f64, f32) = (20.0 * KNOT, 0.45);

impl Helmet<'_> {
    /// Rungs go on over the top, where their numbers count down again.
    pub(super) fn pitch_ladder(&self, canvas: &mut Canvas) {
        let (camera, dot) = (self.eye.camera, canvas.lettering.dot as f32);
        let offset = self.centre.as_vec2() - canvas.aperture.size().as_vec2() / 2.0;
        let look = camera.axes() * vec3(offset.x, camera.focal_length(), -offset.y);
        let ahead = look.truncate().normalize_or(camera.axes().x_axis.truncate().perp());
        let right = -ahead.perp().extend(0.0);

        for degrees in (-180_i32..180).step_by(RUNG_STEP) {
            let angle = Angle::from_degrees(degrees.into());
            let direction = (ahead * angle.cos() as f32).extend(angle.sin() as f32);
            let Some((middle, beside)) =
                camera.project(direction).zip(camera.project(direction + right * 0.1))
            else {
                continue;
            };
            if middle.distance(self.centre.as_vec2()) > LADDER_REACH * self.reach {
                continue;
            }
            let (along, reflected) =
                ((beside - middle).normalize(), 90 - (90 - degrees.abs()).abs());
            // Ticks point to the horizon.
            let tick = along.perp()
                * 3.0
                * dot
                * (degrees.signum() * (90 - degrees.abs()).signum()) as f32;
            let stroke = if degrees < 0 && reflected != 0 {
                Stroke::Dashed(Ink::BRIGHT)
            } else {
                Ink::BRIGHT.into()
            };
            let length = if reflected == 0 { 0.52 } else { 0.3 };
            for side in [along, -along] {
                let [inner, outer] = [0.15, length].map(|out| middle + side * out * self.reach);
                canvas.line(pixel(inner), pixel(outer), stroke);
                if reflected != 0 {
                    canvas.line(pixel(outer), pixel(outer + tick), Ink::BRIGHT);
                    canvas.text_if_room(
                        pixel(outer + side * 10.0 * dot),
                        &reflected.to_string(),
                        Ink::BRIGHT,
                    );
                }
            }
        }
        self.nose(canvas);
    }

    /// Its pointer shows where the sky is.
    pub(super) fn bank_scale(&self, canvas: &mut Canvas) {
        let dot = canvas.lettering.dot as f32;
        let at = |degrees: f64, out: f32| {
            pixel(
                self.centre.as_vec2()
                    + 0.5
                    + spoke(Angle::from_degrees(degrees)) * (BANK_RADIUS * self.reach + out * dot),
            )
        };
        for (degrees, length) in [(0.0, 4.0), (10.0, 2.0), (20.0, 2.0), (30.0, 4.0), (45.0, 2.0)] {
            for side in [degrees, -degrees] {
                canvas.line(at(side, 0.0), at(side, length), Ink::BRIGHT);
            }
        }
        let foot = -2.0 - 0.036 * self.reach / dot;
        let bank = (-self.readout.flight.attitude().roll.degrees()).clamp(-55.0, 55.0);
        canvas.outline([at(bank, -2.0), at(bank - 2.4, foot), at(bank + 2.4, foot)], Ink::BRIGHT);
    }

    /// Which way the helicopter moves over the ground, as seen from above.
    pub(super) fn drift_line(&self, canvas: &mut Canvas) {
        let (flight, heading) = (&self.readout.flight, self.readout.flight.attitude().heading);
        let drift: DVec2 = dvec2(heading.cos(), heading.sin()).rotate(flight.velocity.truncate());
        let end = (drift / FULL_DRIFT.0).clamp_length_max(1.0).as_vec2() * FULL_DRIFT.1;
        canvas.line(self.centre, self.at(end.x, end.y), Ink::BRIGHT);
        canvas.circle(self.at(end.x, end.y), 2 * canvas.lettering.dot + 1, Ink::BRIGHT);
    }

    /// Where the airframe points. The head does not follow all of its pitch.
    fn nose(&self, canvas: &mut Canvas) {
        let nose = self.project_direction(self.readout.flight.pose.rotation * DVec3::Y);
        let distance = |nose: &IVec2| (nose - self.centre).as_vec2().length() / self.reach;
        if let Some(nose) = nose.filter(|nose| (0.08..0.46).contains(&distance(nose))) {
            let shape = [[-7, 0], [-3, 0], [0, 3], [3, 0], [7, 0]]
                .map(|dots| nose + IVec2::from(dots) * canvas.lettering.dot);
            for &[from, to] in shape.array_windows() {
                canvas.line(from, to, Ink::BRIGHT);
            }
        }
    }
}

fn pixel(point: Vec2) -> IVec2 {
    point.floor().as_ivec2()
}
