//! The crew's station: what the cockpit is told, and where it lies around the eye.

mod close_up;
mod map;

use duskwing_avionics::{Page, Seat};
use duskwing_cockpit::{
    Captions, Cockpit, Flight, Label, Layout, Readout, Seating, Slot, Visor, page_in,
};
use duskwing_math::{Angle, DQuat, DVec3, IVec2, Mat3, Quat, Vec3};
use duskwing_raster::{Camera, DrawList, Materials, VectorLevel};
use duskwing_sim::{Alarm, Autopilot, Instruments, Snapshot, ViewKind};

use self::close_up::Photographer;
use self::map::Surveyor;
pub(crate) use self::map::overview;
use crate::Setting;
use crate::stage::Stage;

/// The markings are lit from behind once the sun is fewer degrees up than this.
const BACKLIT_BELOW: f64 = 1.0;

/// Something in the cockpit that can be clicked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    /// A display's screen.
    Screen(Slot),
    /// The key for a page, under a display.
    PageKey(Slot, Page),
}

pub(crate) struct Station {
    cockpit: Cockpit,
    surveyor: Surveyor,
    photographer: Photographer,
    /// The last frame's.
    placing: Option<Placing>,
    pub(crate) labels: Vec<Label>,
}

#[derive(Clone, Copy)]
struct Placing {
    camera: Camera,
    seat: Seat,
    /// Those of the cockpit, if it was drawn.
    axes: Option<Mat3>,
    enlarged: Option<Slot>,
}

/// How a camera is turned from the eye. In a seat it looks down, so that the nose clears the panel.
pub(crate) fn tilt(view: ViewKind, camera: &Camera) -> DQuat {
    let layout = Layout::new(camera.size());
    let rise = if matches!(view, ViewKind::Cockpit(..)) {
        layout.frame.centre().y - layout.boresight().y
    } else {
        0
    };
    DQuat::from_rotation_x(-Angle::atan2(rise.into(), camera.focal_length().into()).radians())
}

impl Station {
    pub(crate) fn new(materials: &mut Materials, level: VectorLevel) -> Self {
        Self {
            cockpit: Cockpit::new(materials),
            surveyor: Surveyor::default(),
            photographer: Photographer::new(level),
            placing: None,
            labels: Vec::new(),
        }
    }

    /// Records the cockpit, the helmet's symbols and any enlarged display, as the view has them.
    pub(crate) fn draw(
        &mut self,
        stage: &Stage,
        snapshot: &Snapshot,
        setting: &Setting,
        has_helmet: bool,
        list: &mut DrawList,
    ) {
        let (camera, combat, seat) = (&stage.camera, &snapshot.combat, snapshot.combat.seat);
        let visor = visor(snapshot.view).filter(|_| snapshot.has_aircraft);
        let axes = (visor == Some(Visor::Cockpit))
            .then(|| Mat3::from_quat((combat.boresight * tilt(snapshot.view, camera)).as_quat()));
        let enlarged = setting
            .enlarged
            .filter(|&slot| snapshot.has_aircraft && Slot::of(seat).any(|own| own == slot));
        self.placing = Some(Placing { camera: *camera, seat, axes, enlarged });
        self.labels.clear();

        let layout = Layout::new(camera.size());
        let on_panel =
            Slot::of(seat).filter(|_| axes.is_some()).map(|slot| (slot, layout.display(slot)));
        let shown = on_panel.chain(enlarged.map(|slot| (slot, layout.enlarged(slot))));
        let screens = |page| {
            shown.clone().filter(move |&(slot, _)| page_in(&snapshot.avionics, seat, slot) == page)
        };
        let map = screens(Page::Map).next().map(|_| self.surveyor.sheet(stage.terrain, snapshot));
        let smallest =
            screens(Page::Flir).map(|(_, display)| display.screen.size()).min_by_key(|size| size.y);
        let close_up =
            smallest.and_then(|size| self.photographer.take(stage, snapshot, setting.rules, size));
        let readout =
            Readout { map, close_up: close_up.as_ref(), ..readout(stage, snapshot, setting) };

        if let Some(axes) = axes {
            let sunshine = stage.sun.direction * stage.sunlight_at(stage.eye);
            let is_backlit = stage.sky.sun.elevation.degrees() < BACKLIT_BELOW;
            self.labels = self.cockpit.draw_interior(
                list,
                camera,
                &Seating { axes, sunshine, is_backlit },
                &readout,
            );
        }
        if let Some(visor) = visor.filter(|_| has_helmet) {
            self.labels.extend(self.cockpit.draw_helmet(
                list,
                camera,
                (visor, stage.eye),
                &readout,
            ));
        }
        if let Some(slot) = enlarged {
            self.labels.extend(self.cockpit.draw_enlarged(list, camera, slot, &readout));
        }
    }

    pub(crate) fn draw_captions(
        &mut self,
        camera: &Camera,
        captions: &Captions,
        list: &mut DrawList,
    ) {
        self.labels.extend(self.cockpit.draw_captions(list, camera, captions));
    }

    /// What the last frame had at a pixel.
    pub(crate) fn control_at(&self, pixel: IVec2) -> Option<Control> {
        let Placing { camera, seat, axes, enlarged } = self.placing?;
        let layout = Layout::new(camera.size());
        let middle = layout.frame.size().as_vec2() / 2.0;
        let on_panel = axes.and_then(|axes| {
            let offset = pixel.as_vec2() + 0.5 - middle;
            let ray = camera.axes() * Vec3::new(offset.x, camera.focal_length(), -offset.y);
            camera.placed(Vec3::ZERO, Quat::from_mat3(&axes)).project(ray)
        });
        let displays = on_panel.into_iter().flat_map(|point| {
            Slot::of(seat).map(move |slot| (slot, layout.display(slot), point.floor().as_ivec2()))
        });
        let mut all =
            enlarged.map(|slot| (slot, layout.enlarged(slot), pixel)).into_iter().chain(displays);
        let (slot, display, pixel) =
            all.find(|(_, display, pixel)| display.case.contains(*pixel))?;
        let key = display
            .buttons()
            .find(|(_, key)| key.contains(pixel))
            .map(|(page, _)| Control::PageKey(slot, page));
        key.or(display.screen.contains(pixel).then_some(Control::Screen(slot)))
    }
}

fn visor(view: ViewKind) -> Option<Visor> {
    match view {
        ViewKind::Cockpit(..) => Some(Visor::Cockpit),
        ViewKind::Helmet => Some(Visor::Sight),
        ViewKind::Optics => Some(Visor::Optics),
        ViewKind::Chase | ViewKind::TargetLock => Some(Visor::Outside),
        _ => None,
    }
}

fn readout<'a>(stage: &Stage<'a>, snapshot: &'a Snapshot, setting: &Setting) -> Readout<'a> {
    let Instruments { velocity, altitude, height, engines, fuel, rotor_speed, collective, .. } =
        snapshot.instruments;
    let (combat, catalogue) = (&snapshot.combat, stage.terrain.catalogue());
    Readout {
        rules: setting.rules,
        seconds: snapshot.seconds,
        seat: combat.seat,
        flight: Flight {
            pose: snapshot.aircraft,
            velocity,
            altitude,
            height,
            engines,
            rotor_speed,
            collective,
            fuel,
            warning: combat.alarm.map_or("", Alarm::words),
        },
        sight: combat.sight.rotation * DVec3::Y,
        target: combat
            .target
            .map(|(body, point)| (catalogue[body.model].properties.label.as_str(), point)),
        cues: combat.cues,
        decoys: combat.decoys,
        incoming: combat.incoming,
        threats: &combat.threats,
        goal: combat.goal,
        autopilot: combat.autopilot.map_or("", Autopilot::word),
        message: combat.message.as_deref().unwrap_or_default(),
        time_factor: 1 << setting.time_doublings,
        ..Readout::new(&snapshot.avionics)
    }
}
