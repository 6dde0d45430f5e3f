//! The static site that plays the game in a browser.

use std::fs;
use std::io::Write;
use std::path::Path;

use anyhow::{Result, ensure};
use flate2::Compression;
use flate2::write::GzEncoder;
use wasm_bindgen_cli_support::Bindgen;

use crate::shell::{self, Target};

const MOST_COMPRESSED_BYTES: usize = 4_000_000;

/// Builds it in `target/web`.
pub(crate) fn build() -> Result<()> {
    let module = Target::BROWSER.build("duskwing-web")?.join("duskwing_web.wasm");
    fs::remove_dir_all(shell::output_dir("web")?)?;
    let site = shell::output_dir("web")?;
    let mut bindings = Bindgen::new();
    bindings.input_path(module).out_name("duskwing").web(true)?.typescript(true);
    bindings.omit_default_module_path(false).remove_name_section(true).generate(&site)?;
    for entry in fs::read_dir(shell::root().join("crates/web/page"))? {
        let entry = entry?;
        fs::copy(entry.path(), site.join(entry.file_name()))?;
    }

    let bytes = compressed_bytes(&site)?;
    println!("{} is the site, {} kB under gzip", site.display(), bytes / 1_000);
    ensure!(bytes < MOST_COMPRESSED_BYTES, "the limit is {MOST_COMPRESSED_BYTES} bytes");
    Ok(())
}

fn compressed_bytes(site: &Path) -> Result<usize> {
    let mut gzip = GzEncoder::new(Vec::new(), Compression::default());
    for entry in fs::read_dir(site)? {
        gzip.write_all(&fs::read(entry?.path())?)?;
    }
    Ok(gzip.finish()?.len())
}
