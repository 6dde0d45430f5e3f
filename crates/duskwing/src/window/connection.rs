//! Reaching the window system, or saying why that cannot be done.

use anyhow::{Context, Result, anyhow};
use winit::error::EventLoopError;
use winit::event_loop::EventLoop;

use super::Signal;

pub(super) fn open() -> Result<EventLoop<Signal>> {
    #[cfg(target_os = "linux")]
    if x11::is_chosen() {
        return x11::open();
    }
    EventLoop::with_user_event()
        .build()
        .map_err(cause)
        .context("there is no display to open a window on")
}

/// winit's message without the place in its own source that it begins with.
fn cause(error: EventLoopError) -> anyhow::Error {
    let EventLoopError::Os(error) = error else { return error.into() };
    let message = error.to_string();
    anyhow!("{}", message.split_once(": ").map_or(&*message, |(_, cause)| cause))
}

#[cfg(target_os = "linux")]
mod x11 {
    use std::env;

    use anyhow::{Result, anyhow, bail};
    use winit::event_loop::EventLoop;

    use super::Signal;

    const ADVICE: &str = "Check DISPLAY, and that these packages or their like are installed:\n\
        libx11-6 libx11-xcb1 libxcb1 libxcursor1 libxi6 libxkbcommon0 libxkbcommon-x11-0";

    /// As winit decides it.
    pub(super) fn is_chosen() -> bool {
        let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
        is_set("DISPLAY") && !is_set("WAYLAND_DISPLAY") && !is_set("WAYLAND_SOCKET")
    }

    pub(super) fn open() -> Result<EventLoop<Signal>> {
        // winit reports any other missing library, but panics without this one.
        if xkbcommon_dl::x11::xkbcommon_x11_option().is_none() {
            bail!("cannot use the X display: libxkbcommon-x11 did not load.\n{ADVICE}");
        }
        EventLoop::with_user_event().build().map_err(|error| {
            anyhow!("cannot use the X display: {}.\n{ADVICE}", super::cause(error))
        })
    }
}
