//! Exact comparison with approved pictures, for the workspace's tests.
//!
//! After looking at a change, approve it with `DUSKWING_APPROVE=1 cargo test --workspace`.

use std::fs::{self, File};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io::BufReader;
use std::path::Path;

/// Checks a [`Picture`] against the calling crate's `tests/golden/NAME.png`.
#[macro_export]
macro_rules! assert_approved {
    ($name:expr, $picture:expr) => {
        $picture.check(
            &std::path::Path::new(env!("CARGO_MANIFEST_DIR"))
                .join(format!("tests/golden/{}.png", $name)),
            std::path::Path::new(env!("CARGO_TARGET_TMPDIR")),
        )
    };
}

/// Hands back a file that a test has built. When `cargo xtask fuzz` runs the tests, it also keeps
/// a copy for that target to start from.
///
/// # Panics
///
/// If the copy cannot be written.
pub fn seed<T: AsRef<[u8]>>(target: &str, file: T) -> T {
    const LARGEST: usize = 64 << 10;

    if let Some(seeds) = std::env::var_os("DUSKWING_SEEDS")
        && file.as_ref().len() <= LARGEST
    {
        let name = BuildHasherDefault::<DefaultHasher>::new().hash_one(file.as_ref());
        fs::write(Path::new(&seeds).join(format!("{target}/{name:016x}")), &file).unwrap();
    }
    file
}

/// An indexed picture. Neighbouring entries can be unrelated colours, so there is no tolerance.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    /// Pixels in a row.
    pub width: u32,
    /// Rows from the top left.
    pub entries: Vec<u8>,
    /// The colour of each entry.
    pub palette: Vec<[u8; 3]>,
}

impl Picture {
    /// Compares with an approved file, or replaces the file if `DUSKWING_APPROVE` is set.
    ///
    /// # Panics
    ///
    /// If they differ, after writing this picture and one of the differences into `scratch`.
    pub fn check(&self, approved: &Path, scratch: &Path) {
        if std::env::var_os("DUSKWING_APPROVE").is_some() {
            return self.write(approved);
        }
        let expected = Self::read(approved);
        if *self != expected {
            let stem = scratch.join(approved.file_name().unwrap_or_default());
            let difference = stem.with_extension("diff.png");
            self.write(&stem.with_extension("new.png"));
            self.difference(&expected).write(&difference);
            panic!(
                "the picture has changed; see {}, and approve with DUSKWING_APPROVE=1",
                difference.display()
            );
        }
    }

    /// A dim grey copy, red wherever the entry or its colour differs.
    fn difference(&self, other: &Self) -> Self {
        let mark = |(index, &entry): (usize, &u8)| {
            let colour = self.palette[usize::from(entry)];
            let is_same = other.entries.get(index) == Some(&entry)
                && other.palette.get(usize::from(entry)) == Some(&colour);
            if is_same { colour[1] / 3 } else { u8::MAX }
        };
        let palette = (0..u8::MAX).map(|grey| [grey; 3]).chain([[255, 0, 0]]).collect();
        Self {
            width: self.width,
            entries: self.entries.iter().enumerate().map(mark).collect(),
            palette,
        }
    }

    /// Reads an indexed PNG.
    ///
    /// # Panics
    ///
    /// If it cannot.
    pub fn read(path: &Path) -> Self {
        let file = File::open(path).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
        let mut reader = png::Decoder::new(BufReader::new(file)).read_info().unwrap();
        let mut entries = vec![0; reader.output_buffer_size().unwrap()];
        reader.next_frame(&mut entries).unwrap();
        let palette = reader.info().palette.as_deref().unwrap().as_chunks().0.to_vec();
        Self { width: reader.info().width, entries, palette }
    }

    /// Writes an indexed PNG.
    ///
    /// # Panics
    ///
    /// If it cannot.
    pub fn write(&self, path: &Path) {
        let height = self.entries.len() as u32 / self.width;
        let mut encoder = png::Encoder::new(File::create(path).unwrap(), self.width, height);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(self.palette.as_flattened());
        encoder.write_header().unwrap().write_image_data(&self.entries).unwrap();
    }
}
