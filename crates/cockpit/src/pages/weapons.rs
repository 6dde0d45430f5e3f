//! The stores, on a plan of the aircraft.

use duskwing_avionics::{Pod, System, Weapon};
use duskwing_math::{IVec2, Rules, Vec2, vec2};

use crate::canvas::{Align, Canvas, Stroke};
use crate::ink::Ink;
use crate::{Readout, Rectangle};

/// The right halves of the fuselage and the wing, in hundredths of the page from its middle.
const FUSELAGE: [[f32; 2]; 5] =
    [[0.0, -38.0], [4.0, -35.0], [7.5, -22.0], [7.5, 10.0], [3.0, 22.0]];
const WING: [[f32; 2]; 4] = [[7.5, -19.0], [42.0, -16.0], [42.0, -10.0], [7.5, -8.0]];
/// How far to the right each pod after the gun's hangs: four pylons, and then two wingtips.
const STATIONS: [f32; 6] = [-32.0, -17.0, 17.0, 32.0, -45.5, 45.5];

pub(super) fn draw(canvas: &mut Canvas, readout: &Readout) {
    let armament = readout.avionics.armament();
    airframe(canvas);
    for (pod, x) in armament.pods().iter().skip(1).zip(STATIONS) {
        store(canvas, pod, x, ink_of(readout, pod.weapon));
    }
    let gun = ink_of(readout, Weapon::Gun);
    canvas.fill(area(canvas, vec2(0.0, -21.0), vec2(5.0, 6.0)), gun);
    canvas.line(pixel(canvas, vec2(0.0, -21.0)), pixel(canvas, vec2(0.0, -33.0)), gun);

    let (state, inks) = if armament.is_armed() {
        ("ARM", [Ink::DARK, Ink::CAUTION])
    } else {
        ("SAFE", [Ink::BRIGHT, Ink::DARK])
    };
    canvas.plate(canvas.row(0, Align::Left), Align::Left, state, inks);
    let count = |canvas: &mut Canvas, row, align, weapon: Weapon, name: &str| {
        let inks = match ink_of(readout, weapon) {
            Ink::BRIGHT => [Ink::DARK, Ink::BRIGHT],
            ink => [ink, Ink::DARK],
        };
        canvas.plate(
            canvas.row(row, align),
            align,
            &format!("{name} {}", armament.rounds(weapon)),
            inks,
        );
    };
    count(canvas, 0, Align::Right, Weapon::Gun, "GUN");
    count(canvas, -3, Align::Left, Weapon::Hellfire, "MSL");
    count(canvas, -3, Align::Right, Weapon::Stinger, "ATA");
    for (align, weapon, name) in
        [(Align::Left, Weapon::Hydra255, "H255"), (Align::Right, Weapon::Hydra261, "H261")]
    {
        let gate = if readout.rules == Rules::Classic { Weapon::Hydra261 } else { weapon };
        if armament.rounds(gate) > 0 {
            count(canvas, -2, align, weapon, name);
        }
    }
    let decoys = readout.decoys;
    canvas.field(-1, Align::Left, &format!("CHF {}", decoys.chaff), Ink::PLAIN);
    canvas.field(-1, Align::Right, &format!("FLR {}", decoys.flares), Ink::PLAIN);
    let (mode, ink) = if decoys.is_automatic { ("AUTO", Ink::BRIGHT) } else { ("MAN", Ink::DIM) };
    canvas.field(-1, Align::Centre, mode, ink);
}

fn ink_of(readout: &Readout, weapon: Weapon) -> Ink {
    if readout.avionics.faults().has(System::Weapon(weapon)) {
        Ink::WARNING
    } else if readout.avionics.armament().selected() == weapon {
        Ink::BRIGHT
    } else {
        Ink::PLAIN
    }
}

fn airframe(canvas: &mut Canvas) {
    for side in [-1.0, 1.0] {
        let [wing, fuselage] = [&WING[..], &FUSELAGE].map(|half| {
            half.iter().map(|&[x, y]| pixel(canvas, vec2(x * side, y))).collect::<Vec<_>>()
        });
        for outline in [wing, fuselage] {
            let middle = canvas.aperture.centre().x;
            for &[from, to] in outline.array_windows() {
                canvas.polygon(
                    [from, to, to.with_x(middle), from.with_x(middle)].map(|at| at.as_vec2() + 0.5),
                    Ink::green(1),
                );
            }
            for &[from, to] in outline.array_windows() {
                canvas.line(from, to, Stroke::Fine(Ink::DIM));
            }
        }
    }
}

/// A missile for each that is left, or a pod that empties from its nose.
fn store(canvas: &mut Canvas, pod: &Pod, x: f32, ink: Ink) {
    let left = usize::from(pod.rounds);
    match pod.weapon {
        Weapon::Hellfire => {
            let rails = [[-3.3, -13.0], [3.3, -13.0], [-3.3, 8.0], [3.3, 8.0]];
            rails
                .iter()
                .take(left)
                .for_each(|&[aside, y]| missile(canvas, vec2(x + aside, y), 1.3, ink));
        }
        Weapon::Stinger => {
            [-13.0, 8.0].iter().take(left).for_each(|&y| missile(canvas, vec2(x, y), 0.7, ink));
        }
        Weapon::Hydra255 | Weapon::Hydra261 => {
            let case = area(canvas, vec2(x, -7.0), vec2(9.0, 30.0));
            let inside = case.grown(-2 * canvas.weight());
            canvas.fill(case, ink);
            canvas.fill(case.grown(-canvas.weight()), Ink::DARK);
            let level = inside.max.y - (inside.size().y * i32::from(pod.rounds.min(19)) + 18) / 19;
            canvas.fill(Rectangle { min: inside.min.with_y(level), ..inside }, ink);
        }
        Weapon::Gun => {}
    }
}

fn missile(canvas: &mut Canvas, middle: Vec2, half_width: f32, ink: Ink) {
    let half = (half_width * canvas.aperture.size().x as f32 / 100.0 - 0.5).round() as i32;
    let [nose, tail] = [-9.0, 8.0].map(|along| pixel(canvas, middle + Vec2::Y * along));
    let (fins, body) = (half + canvas.lettering.dot, nose + IVec2::Y * (half + 1));
    canvas.fill(Rectangle { min: body - IVec2::X * half, max: tail + IVec2::X * half + 1 }, ink);
    canvas.pointer(nose, IVec2::NEG_Y, half * 3 / 2 + 1, ink);
    canvas.pointer(tail - IVec2::Y * (fins * 3 / 2 + 1), IVec2::NEG_Y, fins * 3 / 2 + 2, ink);
}

fn pixel(canvas: &Canvas, hundredths: Vec2) -> IVec2 {
    canvas.aperture.centre()
        + (hundredths * canvas.aperture.size().as_vec2() / 100.0).round().as_ivec2()
}

fn area(canvas: &Canvas, middle: Vec2, size: Vec2) -> Rectangle {
    Rectangle::around(pixel(canvas, middle), (pixel(canvas, size) - canvas.aperture.centre()) | 1)
}
