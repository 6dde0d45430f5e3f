//! Writes a DAT as large as the game's, for timing: 900 MB in 80,000 entries, with two skies.
//!
//! ```sh
//! cargo run --release -p duskwing-dereth --example large_dat client_portal.dat
//! ```

#[path = "../tests/dereth/builder.rs"]
mod builder;

const ENTRIES: usize = 80_000;
/// Eleven blocks.
const FILLER_BYTES: usize = 11_200;

fn main() -> std::io::Result<()> {
    let path = std::env::args_os()
        .nth(1)
        .ok_or_else(|| std::io::Error::other("name the file to write"))?;
    let mut records = builder::world::world(512);
    for id in (0x0601_0000..).step_by(3).take(ENTRIES - records.0.len()) {
        records.add(id, vec![id as u8; FILLER_BYTES]);
    }
    std::fs::write(path, records.file())
}
