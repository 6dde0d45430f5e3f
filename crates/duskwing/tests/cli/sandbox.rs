//! An empty folder to run the program in.

use std::fs;
use std::io::{Cursor, Write};
use std::path::PathBuf;
use std::process::Command;

use flate2::Compression;
use flate2::write::GzEncoder;
use serde_json::Value;
use tempfile::TempDir;

pub(crate) const TILE_SIDE: usize = 1201;

pub(crate) struct Sandbox(TempDir);

/// A decoded PNG.
pub(crate) struct Picture {
    pub size: (u32, u32),
    pub palette: Option<Vec<u8>>,
    pub rgb: Vec<u8>,
}

impl Picture {
    pub(crate) fn colour(&self, x: u32, y: u32) -> [u8; 3] {
        self.rgb.as_chunks().0[(y * self.size.0 + x) as usize]
    }

    pub(crate) fn brightness_at(&self, x: u32, y: u32) -> f64 {
        self.colour(x, y).map(f64::from).iter().sum::<f64>() / 3.0
    }

    /// The mean, from 0 to 255.
    pub(crate) fn brightness(&self) -> f64 {
        self.rgb.iter().copied().map(f64::from).sum::<f64>() / self.rgb.len() as f64
    }

    pub(crate) fn column(&self, x: u32) -> Vec<f64> {
        (0..self.size.1).map(|y| self.brightness_at(x, y)).collect()
    }

    pub(crate) fn row(&self, y: u32) -> Vec<f64> {
        (0..self.size.0).map(|x| self.brightness_at(x, y)).collect()
    }
}

impl Sandbox {
    pub(crate) fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.path(name), contents).unwrap();
    }

    pub(crate) fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    pub(crate) fn file_count(&self) -> usize {
        fs::read_dir(&self.0).unwrap().count()
    }

    pub(crate) fn picture(&self, name: &str) -> Picture {
        let mut decoder = png::Decoder::new(Cursor::new(self.read(name)));
        decoder.set_transformations(png::Transformations::EXPAND);
        let mut reader = decoder.read_info().unwrap();
        let mut rgb = vec![0; reader.output_buffer_size().unwrap()];
        reader.next_frame(&mut rgb).unwrap();
        let palette = reader.info().palette.as_deref().map(Vec::from);
        Picture { size: reader.info().size(), palette, rgb }
    }

    /// The program with these arguments, split as a shell would.
    pub(crate) fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_duskwing"));
        command.args(shell_words::split(arguments).unwrap()).current_dir(&self.0);
        command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET");
        // No test may reach the network, by a proxy or otherwise, or touch the player's cache.
        command.env("DUSKWING_EARTH_URL", "http://127.0.0.1:0").env("DUSKWING_CACHE", "cache");
        for proxy in ["ALL_PROXY", "HTTPS_PROXY", "HTTP_PROXY", "NO_PROXY"] {
            command.env_remove(proxy).env_remove(proxy.to_lowercase());
        }
        command
    }

    /// What a run that must succeed prints.
    #[track_caller]
    pub(crate) fn run(&self, arguments: &str) -> String {
        let [result, remarks] = self.run_with_remarks(arguments);
        assert!(remarks.is_empty(), "`{arguments}`: {remarks}");
        result
    }

    /// What a run that must succeed prints on standard output and on standard error.
    #[track_caller]
    pub(crate) fn run_with_remarks(&self, arguments: &str) -> [String; 2] {
        let output = self.command(arguments).output().unwrap();
        let printed = [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
        assert!(output.status.success(), "`{arguments}`: {}", printed[1]);
        printed
    }

    #[track_caller]
    pub(crate) fn json(&self, arguments: &str) -> Value {
        serde_json::from_str(&self.run(&format!("{arguments} --json"))).unwrap()
    }

    /// Asserts that a run fails cleanly with a message that has all these phrases, and returns it.
    #[track_caller]
    pub(crate) fn refuses(&self, arguments: &str, phrases: &[&str]) -> String {
        let output = self.command(arguments).output().unwrap();
        let message = String::from_utf8(output.stderr).unwrap();
        // A panic exits with 101.
        assert!(matches!(output.status.code(), Some(1 | 2)), "`{arguments}`: {message}");
        assert!(output.stdout.is_empty(), "`{arguments}` printed a result");
        for phrase in phrases {
            assert!(message.contains(phrase), "`{arguments}` does not say `{phrase}`: {message}");
        }
        message
    }
}

/// An SRTM tile with sea in the west, a ridge of 1,000 m running north in the east, and one void.
pub(crate) fn coastal_tile() -> Vec<u8> {
    let height = |index: usize| match index {
        2000 => i16::MIN,
        _ => (1000 - 4 * ((index % TILE_SIDE) as i16 - 900).abs()).max(0),
    };
    (0..TILE_SIDE * TILE_SIDE).map(height).flat_map(i16::to_be_bytes).collect()
}

pub(crate) fn gzipped(contents: &[u8]) -> Vec<u8> {
    let mut gzip = GzEncoder::new(Vec::new(), Compression::fast());
    gzip.write_all(contents).unwrap();
    gzip.finish().unwrap()
}
