//! The camera behind the close-up page, which sees the target and nothing else.

use duskwing_cockpit::CloseUp;
use duskwing_math::{Angle, Attitude, DVec3, IVec2, Rules, Vec3};
use duskwing_palette::{Lighting, Palette, Period, Tint, Vision, entries, ramps, thermal};
use duskwing_raster::{Camera, DrawList, Materials, Renderer, Scene, Size, VectorLevel};
use duskwing_sim::{Snapshot, Thing};
use duskwing_world::model::{Bounds, Class};

use crate::models::{Figure, Livery, State, Studio};
use crate::stage::Stage;

const FIELD_OF_VIEW: Angle = Angle::from_degrees(62.0);
/// A picture has about this many rows at most, and is enlarged to fill a larger page.
const MOST_ROWS: i32 = 150;
/// The camera is at least this many metres over the ground.
const CLEARANCE: f64 = 1.0;
/// The heats of the darkest and the brightest green that the target is shown in.
const HEATS: [f32; 2] = [70.0, 250.0];

pub(super) struct Photographer {
    materials: Materials,
    livery: Livery,
    renderer: Renderer,
    /// For each entry, the green of its heat.
    infrared: [u8; 256],
}

impl Photographer {
    pub(super) fn new(level: VectorLevel) -> Self {
        let mut materials = Materials::default();
        materials.set_plain(true);
        let green = |heat: u8| {
            let share = ((f32::from(heat) - HEATS[0]) / (HEATS[1] - HEATS[0])).clamp(0.0, 1.0);
            ramps::INSTRUMENTS[2 + (share * 5.0).round() as usize]
        };
        let mut infrared = thermal::remap(&Palette::new(&Tint::NOON)).map(green);
        infrared[usize::from(entries::SYMBOL_OUTLINE)] = entries::SYMBOL_OUTLINE;
        Self {
            livery: Livery::new(&mut materials),
            materials,
            renderer: Renderer::new(level),
            infrared,
        }
    }

    /// A picture for a page of some size. It is infrared, except that the original keeps whatever
    /// colours its last scene had.
    pub(super) fn take(
        &mut self,
        stage: &Stage,
        snapshot: &Snapshot,
        rules: Rules,
        page: IVec2,
    ) -> Option<CloseUp> {
        let (body, centre) = snapshot.combat.target?;
        let model = &stage.terrain.catalogue()[body.model];
        let size = page / (page.y + MOST_ROWS - 1).div_euclid(MOST_ROWS).max(1);
        let size = Size::new(size.x as u32, size.y as u32).ok()?;
        let eye = stand(snapshot.aircraft.position, centre, model.bounds(), |place| {
            stage.terrain.surface(place.truncate()).height
        });
        let toward = centre - eye;
        let (heading, pitch) =
            (Angle::atan2(toward.x, toward.y), Angle::atan2(toward.z, toward.truncate().length()));
        let camera = Camera::new(size, FIELD_OF_VIEW).placed(
            Vec3::ZERO,
            Attitude { heading, pitch, roll: Angle::ZERO }.rotation().as_quat(),
        );

        let is_infrared = rules == Rules::Modern || stage.studio.vision == Vision::Thermal;
        let studio = Studio { livery: &self.livery, camera, ..stage.studio };
        let studio = if is_infrared {
            // A light over the camera's shoulder gives shape to what is all equally warm.
            let sun = (camera.axes() * Vec3::new(-0.5, -0.4, 0.77)).normalize();
            let lighting = Lighting { sun, sunshine: 1.0, cloud_cover: 0.0, period: Period::Day };
            Studio { lighting, vision: Vision::Normal, ..studio }
        } else {
            studio
        };
        let is_idle =
            model.properties.class == Class::Structure || matches!(body.thing, Thing::Structure(_));
        let figure =
            Figure::new(model, (body.pose.position - eye).as_vec3(), body.pose.rotation.as_quat());
        let mut lists = [DrawList::default()];
        Figure { state: if is_idle { State::Idle } else { State::Running }, ..figure }
            .draw_body(&studio, &mut lists[0]);

        let mut entries = vec![0; size.area()];
        let scene = Scene {
            camera,
            materials: &self.materials,
            lists: &lists,
            background: entries::SYMBOL_OUTLINE,
        };
        self.renderer.draw_indexed(&scene, &mut entries);
        if is_infrared {
            for entry in &mut entries {
                *entry = self.infrared[usize::from(*entry)];
            }
        }
        Some(CloseUp { width: size.width() as usize, entries })
    }
}

/// On the line from the helicopter, short of the target by twice the larger of its radius and its
/// height; and over the ground.
fn stand(
    helicopter: DVec3,
    target: DVec3,
    bounds: &Bounds,
    ground: impl Fn(DVec3) -> f64,
) -> DVec3 {
    let distance = 2.0 * f64::from(bounds.radius.max(bounds.height()));
    let eye = target - (target - helicopter).normalize_or(DVec3::Y) * distance;
    eye.with_z(eye.z.max(ground(eye) + CLEARANCE))
}

#[cfg(test)]
mod tests {
    use duskwing_math::{dvec3, vec3};

    use super::*;

    #[test]
    fn the_camera_stands_off_by_twice_the_radius_or_the_height_and_over_the_ground() {
        let eye = |height: f32, ground: f64| {
            let bounds = Bounds { min: Vec3::ZERO, max: vec3(1.0, 1.0, height), radius: 5.0 };
            stand(dvec3(0.0, -800.0, 600.0), DVec3::ZERO, &bounds, |_| ground)
        };
        assert!(eye(2.0, 0.0).abs_diff_eq(dvec3(0.0, -8.0, 6.0), 1e-9));
        assert!(eye(10.0, 0.0).abs_diff_eq(dvec3(0.0, -16.0, 12.0), 1e-9));
        assert!(eye(2.0, 20.0).abs_diff_eq(dvec3(0.0, -8.0, 21.0), 1e-9));
    }
}
