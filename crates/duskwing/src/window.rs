//! An activity in a desktop window: events in, paced frames out.

mod connection;
mod input;
mod log;
mod pacer;
mod screen;

use std::env;
use std::time::Instant;

use anyhow::{Context, Result, anyhow};
use duskwing_game::{Activity, Event, Request, Shell, StickEvent};
use duskwing_raster::Size;
use winit::application::ApplicationHandler;
use winit::event::{DeviceEvent, DeviceId, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};

use winit::window::WindowId;

use self::input::Mouse;
pub(crate) use self::log::Logged;
use self::pacer::Pacer;
use self::screen::Screen;
use crate::{report, sound, sticks};

#[derive(Clone, Copy, clap::Args)]
pub(crate) struct WindowOptions {
    /// Start with the whole screen
    #[arg(long)]
    full_screen: bool,
    /// Print the state at each frame, as a line of JSON
    #[arg(long)]
    log: bool,
}

impl WindowOptions {
    /// The fields above as they are typed.
    const FLAGS: [&str; 2] = ["--full-screen", "--log"];
}

/// A connection to the window system.
pub(crate) struct Desktop(EventLoop<Signal>);

/// What another thread sends to the window. With no event, it only wakes it.
type Signal = Option<StickEvent>;

impl Desktop {
    /// A failure offers to draw the same scene into `picture` with the `headless` command.
    pub(crate) fn connect(headless: &str, picture: &str) -> Result<Self> {
        connection::open().map(Self).map_err(|cause| {
            let offer = format!("{} -o {picture}", running_command_as(headless));
            anyhow!("{cause:#}\n\nThis draws the same scene with no window:\n\n    {offer}\n")
        })
    }

    /// What another thread can call to have the activity asked whether it needs a redraw.
    pub(crate) fn waker(&self) -> impl Fn() + Send + use<> {
        let proxy = self.0.create_proxy();
        // It fails only once the window has closed.
        move || _ = proxy.send_event(None)
    }

    /// Runs the whole game, with its sound and its sticks.
    pub(crate) fn play(
        self,
        mut shell: Shell,
        size: Option<Size>,
        options: WindowOptions,
    ) -> Result<()> {
        let (_sound, proxy) = (sound::play(shell.speaker()), self.0.create_proxy());
        sticks::watch(move |event| proxy.send_event(Some(event)).is_ok());
        let full_screen = shell.starts_full_screen(options.full_screen);
        self.host(&mut shell, size, WindowOptions { full_screen, ..options })
    }

    /// Runs an activity until the player leaves. With no size, the window takes one that suits.
    pub(crate) fn host(
        self,
        activity: &mut (impl Activity + Logged + Send),
        size: Option<Size>,
        options: WindowOptions,
    ) -> Result<()> {
        let began = Instant::now();
        let pacer = Pacer::new(began);
        let mut host = Host {
            activity,
            size,
            options,
            began,
            pacer,
            mouse: Mouse::default(),
            screen: None,
            outcome: Ok(()),
        };
        self.0.run_app(&mut host).context("lost the display")?;
        host.outcome
    }
}

/// The command line that is running, with another subcommand and no window options.
fn running_command_as(subcommand: &str) -> String {
    let mut given = env::args_os().map(|word| word.to_string_lossy().into_owned()).peekable();
    let program = given.next();
    // With no subcommand, the first word is an option.
    given.next_if(|word| !word.starts_with('-'));
    let mut is_a_home = false;
    let scene = given.filter(|word| {
        let follows_home = std::mem::replace(&mut is_a_home, word == "--home");
        !(follows_home
            || word.starts_with("--home")
            || WindowOptions::FLAGS.contains(&word.as_str()))
    });
    shell_words::join(program.into_iter().chain([subcommand.into()]).chain(scene))
}

struct Host<'a, A> {
    activity: &'a mut A,
    size: Option<Size>,
    options: WindowOptions,
    began: Instant,
    pacer: Pacer,
    mouse: Mouse,
    /// A window can be made only once the event loop is running.
    screen: Option<Screen>,
    outcome: Result<()>,
}

impl<A: Activity + Logged + Send> ApplicationHandler<Signal> for Host<'_, A> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        let opened = self.open(event_loop).context("cannot open a window");
        self.exit_on_error(event_loop, opened);
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let handled = self.handle(event_loop, event);
        self.exit_on_error(event_loop, handled);
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, signal: Signal) {
        let request = signal.and_then(|event| self.activity.feel(self.began.elapsed(), &event));
        self.grant(event_loop, request);
    }

    /// The device's own counts go on when the pointer is at the edge of the window.
    fn device_event(&mut self, _: &ActiveEventLoop, _: DeviceId, event: DeviceEvent) {
        if let DeviceEvent::MouseMotion { delta } = event {
            let counts = self.mouse.moved(delta.into());
            self.activity.handle(self.began.elapsed(), Event::MouseMoved(counts));
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        if self.activity.is_over() {
            event_loop.exit();
        }
        self.screen.iter_mut().for_each(|screen| screen.hold_mouse(self.activity.holds_mouse()));
        event_loop.set_control_flow(ControlFlow::Wait);
        if let Some(screen) = &self.screen
            && screen.size().is_some()
            && self.activity.needs_redraw()
        {
            match self.pacer.due() {
                due if due <= Instant::now() => screen.request_redraw(),
                due => event_loop.set_control_flow(ControlFlow::WaitUntil(due)),
            }
        }
    }
}

impl<A: Activity + Logged + Send> Host<'_, A> {
    fn open(&mut self, event_loop: &ActiveEventLoop) -> Result<()> {
        let screen = Screen::open(event_loop, self.size, self.options.full_screen)?;
        self.pacer.set_rate(screen.refresh_millihertz());
        self.screen = Some(screen);
        Ok(())
    }

    fn handle(&mut self, event_loop: &ActiveEventLoop, event: WindowEvent) -> Result<()> {
        let Some(screen) = &mut self.screen else { return Ok(()) };
        let mut tell = |event| self.activity.handle(self.began.elapsed(), event);
        let request = match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => Some(Request::Quit),
            WindowEvent::Focused(true) => tell(Event::FocusGained),
            WindowEvent::Focused(false) => tell(Event::FocusLost),
            // Synthetic presses are of keys that were meant for the window that had focus before.
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => {
                input::key(&event).into_iter().chain(input::typed(&event)).filter_map(tell).last()
            }
            WindowEvent::CursorMoved { position, .. } => {
                tell(Event::PointerAt(<(i32, i32)>::from(position).into()))
            }
            WindowEvent::MouseInput { state, button, .. } => {
                input::button(button, state).and_then(tell)
            }
            WindowEvent::MouseWheel { delta, .. } => {
                self.mouse.wheel(delta).filter_map(tell).last()
            }
            WindowEvent::Moved(_) | WindowEvent::Resized(_) => {
                // It may be on another monitor now.
                self.pacer.set_rate(screen.refresh_millihertz());
                if matches!(event, WindowEvent::Resized(_)) {
                    screen.request_redraw();
                }
                None
            }
            WindowEvent::RedrawRequested => return self.draw(),
            _ => None,
        };
        self.grant(event_loop, request);
        Ok(())
    }

    fn grant(&self, event_loop: &ActiveEventLoop, request: Option<Request>) {
        match request {
            Some(Request::Quit) => event_loop.exit(),
            Some(Request::ToggleFullScreen) => {
                self.screen.iter().for_each(Screen::toggle_full_screen);
            }
            Some(Request::NextSky) | None => {}
        }
    }

    fn draw(&mut self) -> Result<()> {
        let Some(screen) = &mut self.screen else { return Ok(()) };
        let Some(size) = screen.size() else { return Ok(()) };
        let now = Instant::now();
        self.pacer.frame_began(now);
        self.activity.advance_to(now - self.began);
        // Entering the pool once keeps its threads awake between the frame's parallel stages.
        screen.present(size, |pixels| rayon::scope(|_| self.activity.draw(size, pixels)))?;
        self.activity.note_frame_cost(now.elapsed());
        if self.options.log {
            report::print_json(&self.activity.entry(size))?;
        }
        Ok(())
    }

    fn exit_on_error(&mut self, event_loop: &ActiveEventLoop, result: Result<()>) {
        if result.is_err() {
            self.outcome = result;
            event_loop.exit();
        }
    }
}
