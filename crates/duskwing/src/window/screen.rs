//! A window and the pixels in it.

use std::rc::Rc;

use anyhow::{Result, anyhow};
use duskwing_raster::Size;
use softbuffer::{SoftBufferError, Surface};
use winit::dpi::{LogicalSize, PhysicalSize};
use winit::event_loop::ActiveEventLoop;
use winit::window::{CursorGrabMode, Fullscreen, Window};

const TITLE: &str = "Duskwing";
/// In the desktop's own units, so that it looks as large at any pixel density.
const PREFERRED_SIZE: LogicalSize<f64> = LogicalSize::new(1280.0, 720.0);
/// Leaves room for a title bar and a task bar.
const MOST_OF_THE_MONITOR: f64 = 0.85;

pub(super) struct Screen {
    window: Rc<Window>,
    surface: Surface<Rc<Window>, Rc<Window>>,
    holds_mouse: bool,
}

impl Screen {
    pub(super) fn open(
        event_loop: &ActiveEventLoop,
        size: Option<Size>,
        full_screen: bool,
    ) -> Result<Self> {
        let attributes = Window::default_attributes()
            .with_title(TITLE)
            .with_fullscreen(full_screen.then_some(Fullscreen::Borderless(None)));
        let attributes = match size {
            Some(size) => {
                attributes.with_inner_size(PhysicalSize::new(size.width(), size.height()))
            }
            None => attributes.with_inner_size(default_size(event_loop)),
        };
        let window = Rc::new(event_loop.create_window(attributes)?);
        let context = softbuffer::Context::new(Rc::clone(&window)).map_err(describe)?;
        let surface = Surface::new(&context, Rc::clone(&window)).map_err(describe)?;
        Ok(Self { window, surface, holds_mouse: false })
    }

    /// In physical pixels. A minimised window may have none.
    pub(super) fn size(&self) -> Option<Size> {
        let PhysicalSize { width, height } = self.window.inner_size();
        Size::new(width, height).ok()
    }

    pub(super) fn refresh_millihertz(&self) -> Option<u32> {
        self.window.current_monitor()?.refresh_rate_millihertz()
    }

    pub(super) fn request_redraw(&self) {
        self.window.request_redraw();
    }

    pub(super) fn toggle_full_screen(&self) {
        let full_screen = self.window.fullscreen().is_none();
        self.window.set_fullscreen(full_screen.then_some(Fullscreen::Borderless(None)));
    }

    /// Hides the pointer and keeps it in the window, or gives it back.
    pub(super) fn hold_mouse(&mut self, holds: bool) {
        if std::mem::replace(&mut self.holds_mouse, holds) != holds {
            // Each window system offers only one way of holding it. With neither, it still turns.
            let ways = if holds {
                [CursorGrabMode::Locked, CursorGrabMode::Confined]
            } else {
                [CursorGrabMode::None; 2]
            };
            _ = ways.into_iter().find(|&way| self.window.set_cursor_grab(way).is_ok());
            self.window.set_cursor_visible(!holds);
        }
    }

    /// Shows what `draw` puts straight into the window system's buffer.
    pub(super) fn present(&mut self, size: Size, draw: impl FnOnce(&mut [u32])) -> Result<()> {
        self.surface
            .resize(size.width().try_into()?, size.height().try_into()?)
            .map_err(describe)?;
        let mut buffer = self.surface.buffer_mut().map_err(describe)?;
        draw(&mut buffer);
        self.window.pre_present_notify();
        buffer.present().map_err(describe)
    }
}

fn default_size(event_loop: &ActiveEventLoop) -> LogicalSize<f64> {
    let monitor = event_loop.primary_monitor().or_else(|| event_loop.available_monitors().next());
    let scale = monitor.map_or(1.0, |monitor| {
        let room = monitor.size().to_logical::<f64>(monitor.scale_factor());
        let fit = (room.width / PREFERRED_SIZE.width).min(room.height / PREFERRED_SIZE.height);
        (fit * MOST_OF_THE_MONITOR).clamp(0.25, 1.0)
    });
    LogicalSize::new(PREFERRED_SIZE.width * scale, PREFERRED_SIZE.height * scale)
}

/// softbuffer's errors are not `Send`, so only their text can be passed on.
#[expect(clippy::needless_pass_by_value, reason = "`map_err` passes by value")]
fn describe(error: SoftBufferError) -> anyhow::Error {
    anyhow!("cannot draw in the window: {error}")
}
