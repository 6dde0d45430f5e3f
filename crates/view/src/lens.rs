//! What the picture is seen through.

use duskwing_avionics::{Device, System};
use duskwing_math::Q31;
use duskwing_palette::{EntrySet, Fade, Fader, Vision};
use duskwing_sim::{Snapshot, ViewKind};

pub(crate) struct Lens {
    pub(crate) vision: Vision,
    pub(crate) is_behind_glass: bool,
    is_monochrome: bool,
    /// From 0 to 1 for black.
    darkness: f32,
}

impl Lens {
    /// The optics have devices of their own, whatever the crew wear.
    pub(crate) fn of(snapshot: &Snapshot, worn: Vision) -> Self {
        let avionics = &snapshot.avionics;
        let device = (snapshot.view == ViewKind::Optics).then(|| avionics.optics().device());
        let has_failed = device.is_some_and(|device| avionics.faults().has(System::Optics(device)));
        Self {
            vision: match device {
                Some(Device::Infrared) => Vision::Thermal,
                Some(Device::Direct | Device::Television) => Vision::Normal,
                None => worn,
            },
            is_behind_glass: snapshot.view.is_inside() && device.is_none(),
            is_monochrome: device == Some(Device::Television),
            darkness: if has_failed { 1.0 } else { snapshot.fade },
        }
    }

    pub(crate) fn faders(&self) -> impl Iterator<Item = Fader> {
        let grey = self.is_monochrome.then_some(Fade::Monochrome([true; 3]));
        let dark = (self.darkness > 0.0)
            .then(|| Fade::Toward([0; 3], Q31::from_f64(self.darkness.into())));
        // The captions' amber is a lamp's colour, and must still be read.
        let range = EntrySet::SCENE.without(&[duskwing_palette::entries::AMBER_LIGHT]);
        grey.into_iter().chain(dark).map(move |fade| Fader { range, priority: 0, fade })
    }
}
