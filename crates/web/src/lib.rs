//! Duskwing in a browser. `page/` passes events in, and shows and plays what comes out.
//!
//! It runs in a worker, where a dropped file can be read by seeking, however large it is.

mod dropped;
mod pads;
mod page;
mod skies;

use std::time::Duration;

use duskwing_game::{Activity, Event, Request, Shell, Speaker};
use duskwing_import::elevation::{self, Hints};
use duskwing_math::ivec2;
use duskwing_raster::{Size, VectorLevel, channels};
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use self::dropped::Dropped;
use self::pads::Pads;
use self::page::Browser;
use self::skies::DroppedSky;

/// The game, or a dropped sky over it. Times are in milliseconds since it was made.
#[wasm_bindgen]
pub struct App {
    shell: Shell,
    speaker: Speaker,
    sky: Option<DroppedSky>,
    pads: Pads,
    pixels: Vec<u32>,
    /// Whether the last frame was of something else.
    has_switched: bool,
}

#[wasm_bindgen]
impl App {
    /// At the title.
    #[wasm_bindgen(constructor)]
    #[expect(clippy::new_without_default, reason = "only the page makes one")]
    pub fn new() -> Self {
        let shell = Shell::new(Box::new(Browser), VectorLevel::default());
        Self {
            speaker: shell.speaker(),
            shell,
            sky: None,
            pads: Pads::default(),
            pixels: Vec::new(),
            has_switched: false,
        }
    }

    /// A key, a button of the mouse or a notch of its wheel, by its W3C code.
    pub fn key(&mut self, time: f64, code: &str, is_down: bool) {
        if let Ok(key) = code.parse() {
            self.tell(time, if is_down { Event::KeyDown(key) } else { Event::KeyUp(key) });
        }
    }

    /// A character, in the player's own layout.
    pub fn typed(&mut self, time: f64, character: char) {
        self.tell(time, Event::Typed(character));
    }

    /// The mouse has moved by so many counts, to be over a pixel.
    pub fn mouse(&mut self, time: f64, right: i32, down: i32, x: i32, y: i32) {
        self.tell(time, Event::MouseMoved(ivec2(right, down)));
        self.tell(time, Event::PointerAt(ivec2(x, y)));
    }

    /// The keyboard has come to the page, or left it.
    pub fn focus(&mut self, time: f64, has_focus: bool) {
        self.tell(time, if has_focus { Event::FocusGained } else { Event::FocusLost });
    }

    /// A gamepad as it is now. One with no axes and no buttons has been unplugged.
    pub fn pad(&mut self, time: f64, name: &str, is_standard: bool, axes: &[f32], buttons: &[f32]) {
        for event in self.pads.note(name, is_standard, axes, buttons) {
            let request = self.activity().feel(since_start(time), &event);
            self.grant(request);
        }
    }

    /// Flies over dropped files, or shows the sky in them. Returns what there is to say about them.
    ///
    /// # Errors
    ///
    /// If they are neither.
    pub fn open(
        &mut self,
        time: f64,
        first: u32,
        names: Vec<String>,
        lengths: &[f64],
    ) -> Result<String, JsError> {
        let files = Dropped::new(first, names, lengths);
        self.focus(time, false);
        let mut open = || {
            self.sky = DroppedSky::open(&files)?;
            if self.sky.is_none() {
                let hints = Hints::default();
                self.shell
                    .fly_over(elevation::join(elevation::read(&files.sources(), &hints)?, &hints)?);
            }
            anyhow::Ok(self.sky.as_ref().map_or_default(DroppedSky::remarks))
        };
        let opened = open().map_err(|error| JsError::new(&format!("{error:#}")));
        // The game hears that it is no longer watched, and falls silent.
        self.shell.advance_to(since_start(time));
        self.focus(time, true);
        self.has_switched = true;
        opened
    }

    /// The frame as red, green, blue and alpha, unless it would be the same as the last.
    pub fn frame(&mut self, time: f64, width: u32, height: u32) -> Option<Vec<u8>> {
        let size = Size::new(width, height).ok()?;
        let is_new = std::mem::take(&mut self.has_switched) || self.pixels.len() != size.area();
        if !(is_new || self.activity().needs_redraw()) {
            return None;
        }
        let mut pixels = std::mem::take(&mut self.pixels);
        pixels.resize(size.area(), 0);
        self.activity().advance_to(since_start(time));
        self.activity().draw(size, &mut pixels);
        let opaque = |&pixel: &u32| {
            let [red, green, blue] = channels(pixel);
            [red, green, blue, u8::MAX]
        };
        let bytes = pixels.iter().map(opaque).collect::<Vec<_>>().into_flattened();
        self.pixels = pixels;
        Some(bytes)
    }

    /// The last frame took so long.
    pub fn note_frame_cost(&mut self, milliseconds: f64) {
        self.activity().note_frame_cost(since_start(milliseconds));
    }

    /// So many more samples for each ear, left and right in turn, at 48 kHz.
    pub fn sound(&self, count: usize) -> Vec<i16> {
        let mut samples = vec![[0; 2]; count];
        self.speaker.fill(&mut samples);
        samples.into_flattened()
    }

    /// Whether the mouse should be hidden, and kept on the page.
    pub fn holds_mouse(&mut self) -> bool {
        self.activity().holds_mouse()
    }

    /// What is on show: `Sky`, `Flight`, or a menu's title.
    pub fn showing(&self) -> String {
        match (&self.sky, self.shell.menu()) {
            (Some(_), _) => "Sky".into(),
            (None, Some(menu)) => menu.title,
            (None, None) => "Flight".into(),
        }
    }

    /// The sky that is on show, as a PNG file of every direction.
    ///
    /// # Errors
    ///
    /// If none is.
    pub fn panorama(&self) -> Result<Vec<u8>, JsError> {
        let sky = self.sky.as_ref().ok_or(JsError::new("drop a sky first"))?;
        sky.panorama().map_err(|error| JsError::new(&format!("{error:#}")))
    }
}

impl App {
    fn activity(&mut self) -> &mut dyn Activity {
        match &mut self.sky {
            Some(sky) => &mut sky.viewer,
            None => &mut self.shell,
        }
    }

    fn tell(&mut self, time: f64, event: Event) {
        let request = self.activity().handle(since_start(time), event);
        self.grant(request);
    }

    fn grant(&mut self, request: Option<Request>) {
        match request {
            Some(Request::Quit) => (self.sky, self.has_switched) = (None, true),
            Some(Request::ToggleFullScreen) => page::toggle_full_screen(),
            Some(Request::NextSky) => self.sky.iter_mut().for_each(DroppedSky::show_the_next),
            None => {}
        }
    }
}

fn since_start(milliseconds: f64) -> Duration {
    Duration::try_from_secs_f64(milliseconds / 1_000.0).unwrap_or_default()
}
