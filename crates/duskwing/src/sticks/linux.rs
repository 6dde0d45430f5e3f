//! The kernel's event devices.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::io::ErrorKind;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use duskwing_game::StickEvent;
use evdev::{Device, PropType};

use super::layout::{Description, Layout};

const FOLDER: &str = "/dev/input";
const SEARCH_INTERVAL: Duration = Duration::from_secs(1);

pub(super) struct Devices {
    /// Each that has been opened, unless it is a keyboard, a mouse or the like.
    known: BTreeMap<PathBuf, Option<(Device, Layout)>>,
    next_search: Instant,
}

impl Devices {
    #[expect(clippy::unnecessary_wraps, reason = "on other systems this can fail")]
    pub(super) fn open() -> Option<Self> {
        Some(Self { known: BTreeMap::new(), next_search: Instant::now() })
    }

    pub(super) fn is_empty(&self) -> bool {
        self.known.values().all(Option::is_none)
    }

    pub(super) fn poll(&mut self) -> Vec<StickEvent> {
        let mut events = Vec::new();
        self.known.retain(|path, known| {
            let Some((device, layout)) = known else {
                return Instant::now() < self.next_search || path.exists();
            };
            match device.fetch_events() {
                Ok(fresh) => events.extend(fresh.filter_map(|event| {
                    layout.translate(event.event_type().0, event.code(), event.value())
                })),
                Err(error) if error.kind() == ErrorKind::WouldBlock => {}
                Err(_) => {
                    events.push(StickEvent::Unplugged(layout.name.clone()));
                    return false;
                }
            }
            true
        });
        if Instant::now() >= self.next_search {
            self.next_search = Instant::now() + SEARCH_INTERVAL;
            self.search(&mut events);
        }
        events
    }

    /// One that cannot be opened is tried again, since its permissions come a moment after it does.
    fn search(&mut self, events: &mut Vec<StickEvent>) {
        let entries = fs::read_dir(FOLDER).into_iter().flatten().flatten();
        let paths: BTreeSet<_> = entries
            .filter(|entry| entry.file_name().as_encoded_bytes().starts_with(b"event"))
            .map(|entry| entry.path())
            .filter(|path| !self.known.contains_key(path))
            .collect();
        for path in paths {
            let Ok((description, device)) =
                Device::open(&path).and_then(|device| Ok((describe(&device)?, device)))
            else {
                continue;
            };
            let name = super::distinct(
                device.name().unwrap_or("Joystick"),
                self.known.values().flatten().map(|(_, layout)| layout.name.as_str()),
            );
            let layout = Layout::of(name, &description);
            events.extend(layout.as_ref().map(|layout| layout.plugged(&description)));
            self.known.insert(path, layout.map(|layout| (device, layout)));
        }
    }
}

fn describe(device: &Device) -> std::io::Result<Description> {
    device.set_nonblocking(true)?;
    let down = device.get_key_state()?;
    Ok(Description {
        axes: device
            .get_absinfo()?
            .map(|(axis, info)| (axis.0, [info.minimum(), info.value(), info.maximum()]))
            .collect(),
        buttons: device
            .supported_keys()
            .into_iter()
            .flatten()
            .map(|key| (key.0, down.contains(key)))
            .collect(),
        is_motion_sensor: device.properties().contains(PropType::ACCELEROMETER),
    })
}
