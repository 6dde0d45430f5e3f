//! The symbols that lie on the target, and on where the weapons would go.

use duskwing_avionics::Weapon;
use duskwing_math::{Angle, DVec3, IVec2, Rules, Vec2, ivec2, vec2};

use super::{Helmet, Visor};
use crate::canvas::{Canvas, Stroke, spoke};
use crate::ink::Ink;

impl Helmet<'_> {
    /// A locked target's box takes its place.
    pub(super) fn sight_cross(&self, canvas: &mut Canvas) {
        if let Some(pixel) =
            self.project_direction(self.readout.sight).filter(|_| !self.is_locked())
        {
            canvas.cross(pixel, [self.length(0.03), self.length(0.1)], Ink::BRIGHT);
        }
    }

    /// A box, whole if it is locked. Out of view it is a line toward it, dashed if it is behind.
    pub(super) fn target(&self, canvas: &mut Canvas) {
        let Some((_, point)) = self.readout.target else { return };
        if let Some(pixel) = self.project(point) {
            let reach = self.length(0.05);
            canvas.brackets(
                pixel,
                IVec2::splat(reach),
                if self.is_locked() { reach } else { reach / 2 },
                Ink::BRIGHT,
            );
        } else if self.eye.visor != Visor::Outside || self.readout.avionics.armament().is_armed() {
            let seen = self.pose().to_body(point).as_vec3();
            let toward = vec2(seen.x, seen.z).normalize_or(Vec2::X);
            let [from, to] = [0.14, 0.44].map(|out| self.at(toward.x * out, toward.y * out));
            canvas.line(
                from,
                to,
                if seen.y > 0.0 { Ink::BRIGHT.into() } else { Stroke::Dashed(Ink::BRIGHT) },
            );
        }
    }

    pub(super) fn weapon_sight(&self, canvas: &mut Canvas) {
        match self.readout.avionics.armament().selected() {
            Weapon::Gun => self.gun_cross(canvas),
            Weapon::Hydra255 | Weapon::Hydra261 => self.rocket_beam(canvas),
            Weapon::Hellfire => self.missile_box(canvas),
            Weapon::Stinger => self.seeker_diamond(canvas),
        }
    }

    fn is_locked(&self) -> bool {
        self.readout.avionics.targeting().is_locked()
    }

    /// The original shows it when the target projects, wherever the impact is.
    fn gun_cross(&self, canvas: &mut Canvas) {
        let Some(impact) = self.readout.cues.impact else { return };
        let pixel = match self.readout.rules {
            Rules::Modern => self.project(impact),
            Rules::Classic => (self.readout.target.and_then(|(_, point)| self.project(point)))
                .and_then(|_| self.eye.camera.project((impact - self.eye.position).as_vec3()))
                .map(|point| point.clamp_length_max(1.0e5).as_ivec2()),
        };
        if let Some(pixel) = pixel {
            if self.eye.visor != Visor::Outside {
                canvas.line(self.centre, pixel, Stroke::Fine(Ink::BRIGHT));
            }
            self.saltire(canvas, pixel);
        }
    }

    /// The pilot steers until the beam is over the middle, wherever the head looks. Its height is the
    /// pods' travel, which they see to themselves.
    fn rocket_beam(&self, canvas: &mut Canvas) {
        /// The degrees of turn to the window's side, and of the pods' travel to the beam's end.
        const DEGREES: Vec2 = vec2(15.0, 20.0);
        const HALF_HEIGHT: f32 = 0.16;

        let cues = &self.readout.cues;
        if let Some(direction) = cues.steering {
            let seen = self.readout.flight.pose.rotation.inverse() * direction;
            let angles = [Angle::atan2(seen.x, seen.y), Angle::asin(seen.z)];
            let error = Vec2::from(angles.map(|angle| angle.degrees() as f32)) / DEGREES;
            let pixel = self.at(error.x.clamp(-0.55, 0.55), error.y.clamp(-2.0, 2.0) * HALF_HEIGHT);
            let (half, flange) =
                (IVec2::Y * self.length(HALF_HEIGHT), IVec2::X * self.length(0.06));
            canvas.line(pixel - half, pixel + half, Ink::BRIGHT);
            for end in [pixel - half, pixel + half] {
                canvas.line(end - flange, end + flange, Ink::BRIGHT);
            }
            canvas.cross(self.centre, [0, self.length(0.012)], Ink::BRIGHT);
        }
        if let Some(pixel) = cues.impact.and_then(|impact| self.project(impact)) {
            self.saltire(canvas, pixel);
        }
    }

    /// It keeps level with the horizon, and is larger once the missile has the target.
    fn missile_box(&self, canvas: &mut Canvas) {
        let cues = &self.readout.cues;
        let target = self.readout.target.and_then(|(_, point)| self.project(point));
        let up = (self.pose().rotation.inverse() * DVec3::Z).as_vec3();
        let (roll, reach) = (
            Angle::atan2(up.x.into(), up.z.into()),
            if cues.seeker.is_some() { 0.2 } else { 0.125 },
        );
        let corner = |degrees: f64| {
            target.unwrap_or(self.centre)
                + (spoke(roll + Angle::from_degrees(degrees)) * reach * self.reach)
                    .round()
                    .as_ivec2()
        };
        let is_dashed = cues.solution.is_err() && self.readout.rules == Rules::Modern;
        canvas.outline(
            [45.0, 135.0, 225.0, 315.0].map(corner),
            if is_dashed { Stroke::Dashed(Ink::BRIGHT) } else { Ink::BRIGHT.into() },
        );
    }

    /// It waits ahead, dashed, until the seeker has an aircraft.
    fn seeker_diamond(&self, canvas: &mut Canvas) {
        let (pixel, stroke) = match self.readout.cues.seeker {
            Some(point) => (self.project(point), Ink::BRIGHT.into()),
            None => (Some(self.centre), Stroke::Dashed(Ink::BRIGHT)),
        };
        if let Some(pixel) = pixel {
            canvas.outline(
                [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y]
                    .map(|way| pixel + way * self.length(0.14)),
                stroke,
            );
        }
    }

    fn saltire(&self, canvas: &mut Canvas, pixel: IVec2) {
        for arm in [ivec2(1, 1), ivec2(1, -1)].map(|way| way * self.length(0.028)) {
            canvas.line(pixel - arm, pixel + arm, Ink::CAUTION);
        }
    }
}
