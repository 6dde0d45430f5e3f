//! What the page does for the game.

use std::task::Poll;

use duskwing_game::{Host, Shelf};
use duskwing_math::{LatLon, Moment};
use duskwing_world::ElevationGrid;
use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

#[wasm_bindgen(raw_module = "./host.js")]
extern "C" {
    fn recall(name: &str) -> Option<String>;
    fn keep(name: &str, text: &str);
    fn download(name: &str, text: &str);
    #[wasm_bindgen(js_name = toggleFullScreen)]
    pub(crate) fn toggle_full_screen();
    /// Fills as much of a buffer as a dropped file has after an offset, and says how much that was.
    #[wasm_bindgen(js_name = readDropped, catch)]
    pub(crate) fn read_dropped(file: u32, offset: f64, buffer: &mut [u8])
    -> Result<usize, JsValue>;
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = Date)]
    fn now() -> f64;
}

pub(crate) struct Browser;

impl Host for Browser {
    fn read(&self, _: Shelf, name: &str) -> Result<Option<String>, String> {
        Ok(recall(name))
    }

    fn write(&mut self, kind: Shelf, name: &str, text: &str) -> Result<String, String> {
        if kind == Shelf::Recordings {
            download(name, text);
        } else {
            keep(name, text);
        }
        Ok(name.into())
    }

    fn earth(&mut self, _: LatLon) -> Poll<Result<ElevationGrid, String>> {
        Poll::Ready(Err(
            "The page downloads nothing. Drop an elevation file on it, or install the game".into(),
        ))
    }

    fn earth_credit(&self) -> &'static str {
        ""
    }

    fn can_quit(&self) -> bool {
        false
    }

    fn now(&self) -> Moment {
        Moment::from_unix_seconds(now() / 1_000.0)
    }
}
