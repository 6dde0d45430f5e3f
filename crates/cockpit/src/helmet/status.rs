//! The words at the foot of the window, and the box that shows where the sight points.

use duskwing_avionics::{Choice, Domain, Mode, NoSolution, Sensor, SightLine, System, Weapon};
use duskwing_math::units::{FOOT, KNOT};
use duskwing_math::{IVec2, vec2};

use super::Helmet;
use crate::Rectangle;
use crate::canvas::{Align, Canvas, Stroke};
use crate::ink::Ink;
use crate::readout::{bearing, compass, whole};

/// The middle of the travel box, and how far it reaches each way.
const BOX_Y: f32 = -0.62;
const BOX_REACH: [f32; 2] = [0.25, 0.06];
/// No more characters of a target's name than this fit between the two columns.
const LONGEST_NAME: usize = 17;

impl Helmet<'_> {
    /// The sensor and the range on the left, and the target's name under the box.
    pub(super) fn targeting_text(&self, canvas: &mut Canvas) {
        let (readout, targeting) = (self.readout, self.readout.avionics.targeting());
        let sensor = match targeting.mode() {
            Mode::BORESIGHT => "BORE",
            Mode { sensor: Sensor::Sight, .. } => "TADS",
            Mode { choice: Choice::Automatic, .. } => "RADAR",
            Mode { choice: Choice::Manual, .. } => "RADAR MAN",
        };
        let mut lines = vec![
            format!("{sensor}{}", if targeting.is_locked() { " LOCK" } else { "" })
                .replace(" MAN LOCK", " LOCK"),
        ];
        if let Some((name, point)) = readout.target {
            lines.push(format!("{:.1} KM", point.distance(readout.flight.pose.position) / 1000.0));
            let name: String = deunicode::deunicode(name).chars().take(LONGEST_NAME).collect();
            canvas.text(self.at(0.0, -0.74), Align::Centre, &name, Ink::BRIGHT);
        }
        self.column(canvas, Align::Left, &lines, Ink::BRIGHT);

        if let Some(contact) = targeting.target().filter(|contact| contact.domain == Domain::Air) {
            let (position, velocity) = (contact.object.position, contact.object.velocity);
            let lines = [
                format!("BRG {}", compass(bearing(position.truncate() - readout.flight.place()))),
                format!("ALT {}", whole(position.z / FOOT)),
                format!("SPD {}", whole(velocity.length() / KNOT)),
                format!("HDG {}", compass(bearing(velocity.truncate()))),
            ];
            for (row, line) in (0..).zip(lines) {
                canvas.text(
                    self.at(-1.0, 0.4) + IVec2::Y * row * canvas.lettering.cell().y,
                    Align::Left,
                    &line,
                    Ink::BRIGHT,
                );
            }
        }
    }

    /// The weapon on the right, and over the box the reason why it would miss.
    pub(super) fn weapon_text(&self, canvas: &mut Canvas) {
        let (avionics, cues) = (self.readout.avionics, &self.readout.cues);
        let weapon = avionics.armament().selected();
        let has_failed = avionics.faults().has(System::Weapon(weapon));
        let state = match (weapon, cues.seeker) {
            _ if has_failed => "FAILED",
            (Weapon::Hellfire, Some(_)) => "ARMED LASER",
            (Weapon::Hellfire, None) => "ARMED LOAL",
            (Weapon::Stinger, Some(_)) => "ARMED TONE",
            _ => "ARMED",
        };
        let count = format!("{} {}", weapon.name(), avionics.armament().rounds(weapon));
        self.column(
            canvas,
            Align::Right,
            &[count, state.into()],
            if has_failed { Ink::CAUTION } else { Ink::BRIGHT },
        );

        // A gun or a rocket needs no target, and a heat seeker may have one of its own.
        let matters = |reason: &NoSolution| match reason {
            NoSolution::NoTarget | NoSolution::WrongTarget => {
                matches!(weapon, Weapon::Hellfire | Weapon::Stinger) && cues.seeker.is_none()
            }
            _ => true,
        };
        let friend = avionics.targeting().target().filter(|target| !target.object.is_hostile());
        let reason = cues.solution.err().filter(matters).map(|reason| reason.to_string());
        if let Some(words) = friend.map(|_| "Not hostile".into()).or(reason) {
            canvas.text(self.at(0.0, -0.5), Align::Centre, &words, Ink::CAUTION);
        }
    }

    /// Its small box is the sight, within its travel.
    pub(super) fn travel_box(&self, canvas: &mut Canvas) {
        let (centre, reach) =
            (self.at(0.0, BOX_Y), IVec2::from(BOX_REACH.map(|share| self.length(share))));
        let degrees =
            |line: SightLine| vec2(line.azimuth.degrees() as f32, -line.elevation.degrees() as f32);
        let (least, most, small) =
            (degrees(SightLine::LEAST), degrees(SightLine::MOST), reach.y / 3 + 1);
        let place = |line: SightLine| {
            let share = (degrees(line) - least.midpoint(most)) / (most - least).abs() * 2.0;
            centre + (share * (reach - small).as_vec2()).round().as_ivec2()
        };
        let corners = |centre: IVec2, reach: IVec2| {
            Rectangle { min: centre - reach, max: centre + reach }.corners()
        };
        canvas.outline(corners(centre, reach), Stroke::Fine(Ink::BRIGHT));
        for edge in [-1, 1] {
            let end = centre + IVec2::Y * edge * reach.y;
            canvas.line(end, end - IVec2::Y * edge * (small - 1), Stroke::Fine(Ink::BRIGHT));
        }
        canvas.outline(
            corners(place(self.readout.avionics.targeting().sight_line()), IVec2::splat(small)),
            Ink::BRIGHT,
        );
    }

    /// Lines beside the box.
    pub(super) fn column(&self, canvas: &mut Canvas, align: Align, lines: &[String], ink: Ink) {
        let top = self.at(if align == Align::Left { -1.0 } else { 1.0 }, BOX_Y + 0.03);
        for (row, line) in (0..).zip(lines) {
            canvas.text(top + IVec2::Y * row * canvas.lettering.cell().y, align, line, ink);
        }
    }

    /// Over the right column: the seconds until a missile arrives, or else that the weapons are safe.
    pub(super) fn safety_text(&self, canvas: &mut Canvas) {
        let pending = self
            .readout
            .cues
            .time_to_impact
            .map(|seconds| format!("IMPACT {}", whole(seconds.ceil())));
        let safe = (!self.readout.avionics.armament().is_armed()).then(|| "SAFE".into());
        if let Some(text) = pending.or(safe) {
            canvas.text(
                self.at(1.0, BOX_Y + 0.03) - IVec2::Y * canvas.lettering.cell().y,
                Align::Right,
                &text,
                Ink::BRIGHT,
            );
        }
    }
}
