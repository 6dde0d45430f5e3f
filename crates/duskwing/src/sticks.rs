//! Finding gamepads, joysticks, throttles and pedals, and passing on what they do.

#[cfg(any(windows, target_os = "macos"))]
mod gilrs;
#[cfg(target_os = "linux")]
mod layout;
#[cfg(target_os = "linux")]
mod linux;

use std::collections::BTreeSet;
use std::thread;
use std::time::Duration;

use duskwing_game::StickEvent;

#[cfg(any(windows, target_os = "macos"))]
use self::gilrs::Devices;
#[cfg(target_os = "linux")]
use self::linux::Devices;

/// The time between two looks at the devices: with some plugged in, and with none.
const RESTS: [Duration; 2] = [Duration::from_millis(8), Duration::from_millis(250)];

/// Watches from another thread, until `send` says that nobody is listening.
pub(crate) fn watch(send: impl Fn(StickEvent) -> bool + Send + 'static) {
    #[cfg(any(target_os = "linux", windows, target_os = "macos"))]
    thread::spawn(move || {
        let Some(mut devices) = Devices::open() else { return };
        while devices.poll().into_iter().all(&send) {
            thread::sleep(RESTS[usize::from(devices.is_empty())]);
        }
    });
}

/// A name that none of the others has. The second of two alike is `NAME #2`.
fn distinct<'a>(name: &str, others: impl Iterator<Item = &'a str>) -> String {
    let (name, taken): (_, BTreeSet<_>) = (name.trim(), others.collect());
    let numbered = (2..=taken.len() + 1).map(|number| format!("{name} #{number}"));
    [name.to_owned()]
        .into_iter()
        .chain(numbered)
        .find(|name| !taken.contains(name.as_str()))
        .unwrap_or_default()
}
