//! A snapshot, as the cockpit wants it.

use duskwing_avionics::System;
use duskwing_cockpit::Readout;
use duskwing_math::DVec3;
use duskwing_sim::{Instruments, Snapshot, ViewKind};

use crate::stage::Stage;

pub(crate) fn readout(snapshot: &Snapshot, stage: &Stage) -> Readout {
    let Instruments { speed, climb, height, altitude, heading, torque, .. } = snapshot.instruments;
    let (combat, avionics) = (&snapshot.combat, &snapshot.avionics);
    let is_aiming = snapshot.view.picks() && !avionics.faults().has(System::Helmet);
    let pixel = |point: DVec3| {
        let seen = stage.camera.project(stage.relative(point)).filter(|_| is_aiming)?;
        (seen.abs().max_element() < 100_000.0).then(|| seen.round().as_ivec2())
    };
    let (armament, is_locked) = (avionics.armament(), avionics.targeting().is_locked());
    let weapon = armament.selected();
    let safety = if armament.is_armed() { "armed" } else { "safe" };
    let stores = format!("{} {} {safety}", weapon.name(), armament.rounds(weapon));
    let target = combat.target.map(|(body, _)| {
        let label = &stage.terrain.catalogue()[body.model].properties.label;
        match combat.cues.solution {
            Ok(range) => format!("{label} {:.1} km", range / 1000.0),
            Err(reason) => format!("{label} {reason}"),
        }
    });
    let optics = (snapshot.view == ViewKind::Optics).then(|| {
        format!("{:?} x{}", avionics.optics().device(), avionics.optics().magnification())
    });
    let impact = combat.cues.time_to_impact.map(|seconds| format!("impact {seconds:.0}"));
    let remarks = [combat.message.clone(), optics, impact, target, Some(stores)];
    Readout {
        speed,
        climb,
        height,
        altitude,
        heading,
        torque,
        sight: pixel(combat.sight.to_world(DVec3::Y * 100_000.0)),
        target: combat.target.and_then(|(_, point)| Some((pixel(point)?, is_locked))),
        impact: combat.cues.impact.and_then(pixel),
        remarks: remarks.into_iter().flatten().filter(|_| is_aiming).collect(),
    }
}
