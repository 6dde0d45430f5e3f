//! The radar's mode, and what has failed.

use duskwing_avionics::{Device, Domain, System};
use duskwing_math::IVec2;

use crate::Readout;
use crate::canvas::{Align, Canvas, Stroke};
use crate::ink::Ink;

/// The row at which the list begins.
const FIRST_ROW: i32 = 3;

pub(super) fn draw(canvas: &mut Canvas, readout: &Readout) {
    let (avionics, faults) = (readout.avionics, readout.avionics.faults());
    canvas.field(0, Align::Centre, "SYSTEM STATUS", Ink::BRIGHT);
    canvas.field(1, Align::Left, "RADAR MODE", Ink::PLAIN);
    canvas.field(
        1,
        Align::Right,
        if avionics.radar().mode() == Domain::Air { "AIR" } else { "GROUND" },
        Ink::BRIGHT,
    );
    canvas.line(canvas.row(2, Align::Left), canvas.row(2, Align::Right), Stroke::Fine(Ink::DIM));

    // The failures, and then as many of the rest as there is room for. A row that would be cut is not begun.
    let working =
        System::ALL.into_iter().map(|(system, _)| system).filter(|&system| !faults.has(system));
    let lowest = canvas.row(-1, Align::Left);
    for (row, system) in (FIRST_ROW..).zip(faults.iter().chain(working)) {
        if (canvas.row(row, Align::Left) - IVec2::Y).y >= lowest.y {
            break;
        }
        let (state, inks) = if faults.has(system) {
            ("FAIL", [Ink::CAUTION; 2])
        } else {
            ("OK", [Ink::DIM, Ink::PLAIN])
        };
        canvas.field(row, Align::Left, &name(system), inks[0]);
        canvas.field(row, Align::Right, state, inks[1]);
    }
}

fn name(system: System) -> String {
    match system {
        System::Sight => "TADS".into(),
        System::Optics(Device::Infrared) => "FLIR".into(),
        System::Display(..) => {
            format!("{} MFD", system.name().replace("gunner", "cpg").replace('-', " "))
        }
        System::CentreDisplay => "CPG CENTRE MFD".into(),
        _ => system.name().replace('-', " "),
    }
}
