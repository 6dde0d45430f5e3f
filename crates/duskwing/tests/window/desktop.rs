//! A private X desktop, and the game running on it.

use std::fmt::Debug;
use std::io::{BufRead, BufReader};
use std::marker::PhantomData;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use serde::Deserialize;
use serde::de::DeserializeOwned;
use tempfile::TempDir;

pub(crate) const MONITOR: [u32; 2] = [800, 600];
/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(90);
const GLANCE: Duration = Duration::from_millis(50);

/// A line of `fly --log`.
#[derive(Debug, Deserialize)]
pub(crate) struct Frame {
    pub seconds: f64,
    pub status: String,
    pub latitude: f64,
    pub height: f64,
    pub speed: f64,
    pub heading: f64,
    pub view: String,
    pub pages: [String; 2],
    pub weapon: String,
    pub locked: bool,
    pub score: i64,
    pub objectives: usize,
    pub paused: bool,
    pub size: [u32; 2],
    pub menu: Option<Menu>,
}

#[derive(Debug, Deserialize)]
pub(crate) struct Menu {
    pub title: String,
    pub rows: Vec<[String; 2]>,
    pub selected: usize,
}

impl Frame {
    pub(crate) fn shows(&self, title: &str) -> bool {
        self.menu.as_ref().is_some_and(|menu| menu.title == title)
    }
}

/// A line of `sky --log`.
#[derive(Debug, Deserialize)]
pub(crate) struct SkyFrame {
    pub unix_seconds: f64,
    pub height: f64,
    pub pitch: f64,
    pub weather: String,
    pub vision: String,
}

/// A child that does not outlive the test.
pub(crate) struct Process(Child);

impl Process {
    fn start(command: &mut Command) -> Self {
        command.stdout(Stdio::piped());
        Self(command.spawn().unwrap_or_else(|error| panic!("cannot start {command:?}: {error}")))
    }

    pub(crate) fn quietly(command: &mut Command) -> Self {
        Self::start(command.stderr(Stdio::null()))
    }

    pub(crate) fn output(&mut self) -> ChildStdout {
        self.0.stdout.take().unwrap()
    }

    fn lines(&mut self) -> impl Iterator<Item = String> + use<> {
        BufReader::new(self.output()).lines().map_while(Result::ok)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

pub(crate) struct Desktop {
    display: String,
    pub variables: Vec<(&'static str, &'static str)>,
    /// For what the game stores, and for the socket of any sound server.
    pub home: TempDir,
    _window_manager: Process,
    _server: Process,
}

impl Desktop {
    pub(crate) fn start() -> Self {
        let [width, height] = MONITOR;
        let options = format!("-displayfd 1 -noreset -screen 0 {width}x{height}x24");
        let mut server = Process::quietly(Command::new("Xvfb").args(options.split_whitespace()));
        let display = format!(":{}", server.lines().next().expect("Xvfb found no free display"));

        let mut openbox = Command::new("openbox");
        openbox.args(["--startup", "echo ready"]).env("DISPLAY", &display);
        let mut window_manager = Process::quietly(&mut openbox);
        assert!(window_manager.lines().any(|line| line == "ready"), "openbox did not start");
        Self {
            display,
            variables: Vec::new(),
            home: TempDir::new().unwrap(),
            _window_manager: window_manager,
            _server: server,
        }
    }

    /// Starts the game with these arguments, and waits until it has the keyboard.
    pub(crate) fn fly(&self, arguments: &[&str]) -> Player<'_, Frame> {
        let player = self.open::<Frame>("fly", arguments);
        player.until("focus", |frame| !frame.paused);
        player
    }

    /// Starts a command that opens a window, and gives that window the keyboard.
    pub(crate) fn open<F: DeserializeOwned + Debug>(
        &self,
        name: &str,
        arguments: &[&str],
    ) -> Player<'_, F> {
        let mut command = self.command(env!("CARGO_BIN_EXE_duskwing"));
        let mut game =
            Process::start(command.args(name.split_whitespace()).arg("--log").args(arguments));
        let (sender, frames) = mpsc::channel();
        let mut lines = game.lines();
        thread::spawn(move || lines.try_for_each(|line| sender.send(line)));

        let mut player =
            Player { desktop: self, game, frames, window: String::new(), frame: PhantomData };
        player.until("the first frame", |_| true);
        player.window =
            self.xdotool(&format!("search --sync --onlyvisible --pid {}", player.game.0.id()));
        player.on_window("windowactivate --sync", "");
        player
    }

    pub(crate) fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command
            .env("DISPLAY", &self.display)
            .envs(self.variables.iter().copied())
            .env_remove("WAYLAND_DISPLAY");
        command
            .env("DUSKWING_HOME", self.home.path())
            .env("HOME", self.home.path())
            .env("XDG_RUNTIME_DIR", self.home.path());
        command.env("PULSE_SERVER", format!("unix:{}", self.home.path().join("sound").display()));
        command
    }

    fn xdotool(&self, arguments: &str) -> String {
        let output = self.command("xdotool").args(arguments.split_whitespace()).output();
        let output = output.expect("cannot start xdotool");
        assert!(output.status.success(), "xdotool {arguments}: {output:?}");
        String::from_utf8_lossy(&output.stdout).trim().to_owned()
    }
}

/// Someone at the keyboard, watching the game's log.
pub(crate) struct Player<'a, F> {
    desktop: &'a Desktop,
    game: Process,
    frames: Receiver<String>,
    window: String,
    frame: PhantomData<F>,
}

impl<F: DeserializeOwned + Debug> Player<'_, F> {
    pub(crate) fn tap(&self, key: &str) {
        self.desktop.xdotool(&format!("key {key}"));
    }

    pub(crate) fn with_mouse(&self, actions: &str) {
        self.desktop.xdotool(actions);
    }

    pub(crate) fn on_window(&self, action: &str, arguments: &str) {
        self.desktop.xdotool(&format!("{action} {} {arguments}", self.window));
    }

    #[track_caller]
    pub(crate) fn hold(&self, key: &str, goal: &str, is_reached: impl Fn(&F) -> bool) -> F {
        self.desktop.xdotool(&format!("keydown {key}"));
        let frame = self.until(goal, is_reached);
        self.desktop.xdotool(&format!("keyup {key}"));
        frame
    }

    /// The first frame not yet seen that reaches a goal. A crash on the way fails the test.
    #[track_caller]
    pub(crate) fn until(&self, goal: &str, is_reached: impl Fn(&F) -> bool) -> F {
        let deadline = Instant::now() + PATIENCE;
        let mut last = None;
        while Instant::now() < deadline {
            let line = match self.frames.recv_timeout(GLANCE) {
                Ok(line) => line,
                Err(RecvTimeoutError::Timeout) => continue,
                Err(RecvTimeoutError::Disconnected) => break,
            };
            let frame: F = serde_json::from_str(&line).unwrap();
            assert!(!line.contains("crashed"), "before {goal}: {frame:?}");
            if is_reached(&frame) {
                return frame;
            }
            last = Some(frame);
        }
        panic!("never reached {goal}; the last frame was {last:?}");
    }

    /// Whether drawing stops. The desktop may ask for a few frames first, to repair the window.
    pub(crate) fn stops_drawing(&self) -> bool {
        (0..10).any(|_| self.frames.recv_timeout(GLANCE * 10) == Err(RecvTimeoutError::Timeout))
    }

    pub(crate) fn exits_cleanly(mut self) -> bool {
        let deadline = Instant::now() + PATIENCE;
        while Instant::now() < deadline {
            if let Some(status) = self.game.0.try_wait().unwrap() {
                return status.success();
            }
            thread::sleep(GLANCE);
        }
        false
    }
}
