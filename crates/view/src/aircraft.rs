//! The player's helicopter, and where its shadow falls.

use duskwing_math::{DVec3, Vec3, smoothstep, vec3};
use duskwing_raster::DrawList;
use duskwing_sim::{Snapshot, ViewKind};
use duskwing_world::Surface;
use duskwing_world::model::Joint;

pub(crate) use crate::models::Livery;
use crate::models::{Articulation, Figure, GroundPlane, State};
use crate::stage::Stage;

/// A shadow thrown farther than this many metres is too faint to see.
const LONGEST_SHADOW: f64 = 260.0;

/// Where the helicopter's origin is drawn from a seat, in metres from the eye.
const UNDER_THE_ROTOR: Vec3 = vec3(0.0, -2.6, 0.3);

/// The lists that an aircraft is drawn into.
pub(crate) struct Lists<'a> {
    pub(crate) body: &'a mut DrawList,
    pub(crate) shadow_on_land: &'a mut DrawList,
    pub(crate) shadow_on_water: &'a mut DrawList,
}

/// Records the shadow, and the helicopter itself if the camera is outside it. From a seat only its
/// rotor is seen.
pub(crate) fn draw(stage: &Stage, snapshot: &Snapshot, lists: &mut Lists) {
    let Snapshot { aircraft: pose, gun: aim, stores, main_rotor, tail_rotor, .. } = *snapshot;
    let position = stage.relative(pose.position);
    let figure = Figure {
        sunlight: stage.sunlight_at(pose.position),
        haze: stage.air.haze(position),
        state: State::Running,
        articulation: Articulation { aim, rotors: Some([main_rotor, tail_rotor]), stores },
        ..Figure::new(stage.terrain.catalogue().flown(), position, pose.rotation.as_quat())
    };
    if !snapshot.view.is_inside() {
        figure.draw_body(&stage.studio, lists.body);
        figure.draw_lamps(&stage.studio, lists.body);
    } else if let ViewKind::Cockpit(..) = snapshot.view {
        // It keeps to the cockpit, and high enough not to flicker across the view ahead.
        let rotation = snapshot.combat.boresight.as_quat();
        let overhead = Figure { position: rotation * UNDER_THE_ROTOR, rotation, ..figure };
        overhead.draw_parts(&stage.studio, lists.body, |joint| {
            matches!(joint, Joint::MainRotor { .. })
        });
    }
    if let Some((point, surface, throw)) = shadow_centre(stage, pose.position) {
        let fade = smoothstep(LONGEST_SHADOW as f32, LONGEST_SHADOW as f32 * 0.3, throw as f32);
        let ground = GroundPlane {
            point: stage.relative(point),
            normal: surface.normal.as_vec3(),
            is_water: surface.water,
        };
        let list =
            if surface.water { &mut *lists.shadow_on_water } else { &mut *lists.shadow_on_land };
        Figure { sunlight: figure.sunlight * fade, ..figure }.draw_shadow(
            &stage.studio,
            &ground,
            list,
        );
    }
}

/// Where the sunbeam through a point in the air meets the ground, and how far it has come.
pub(crate) fn shadow_centre(stage: &Stage, position: DVec3) -> Option<(DVec3, Surface, f64)> {
    let mut throw = 0.0;
    for _ in 0..64 {
        let point = position - stage.sun.direction.as_dvec3() * throw;
        let ground = stage.terrain.surface(point.truncate());
        if point.z - ground.height < 0.02 {
            return Some((point.with_z(ground.height), ground, throw));
        }
        throw += (point.z - ground.height) * 0.8;
        if throw > LONGEST_SHADOW {
            break;
        }
    }
    None
}
