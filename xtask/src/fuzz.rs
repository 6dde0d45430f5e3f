//! Running the targets in `fuzz/` under libFuzzer, from the files that the tests build.

use std::fs;
use std::process::Command;

use anyhow::{Result, ensure};

use crate::shell::{self, Run};

const SAMPLES: &str = "crates/import/tests/elevation/samples";
/// Each target, and the folders of the repository that it also starts from.
const TARGETS: [(&str, &[&str]); 9] = [
    ("dat", &[]),
    ("elevation", &[SAMPLES]),
    ("geotiff", &[SAMPLES]),
    ("gltf", &[]),
    ("map", &[]),
    ("mission", &["crates/game/data/missions", "crates/game/tests/journeys"]),
    ("model", &[]),
    (
        "tables",
        &[
            SAMPLES,
            "crates/game/data",
            "crates/import/data",
            "crates/sim/data",
            "crates/world/data",
        ],
    ),
    ("texture", &["skies"]),
];
const COVERAGE: &str = "--cfg=fuzzing -Cpasses=sancov-module -Cllvm-args=-sanitizer-coverage-level=4 \
    -Cllvm-args=-sanitizer-coverage-inline-8bit-counters -Cllvm-args=-sanitizer-coverage-pc-table \
    -Cllvm-args=-sanitizer-coverage-trace-compares";
/// A finding does not end the run. Taking over 1 GB or ten seconds is one.
const SEARCH: &str = "-fork=1 -ignore_crashes=1 -ignore_ooms=1 -ignore_timeouts=1 \
    -rss_limit_mb=1024 -timeout=10 -max_len=65536";

#[derive(clap::Args)]
pub(crate) struct Options {
    /// Which to run [default: all]
    #[arg(value_parser = TARGETS.map(|(name, _)| name))]
    targets: Vec<String>,
    /// How long to run each
    #[arg(long, default_value_t = 10)]
    minutes: u32,
}

pub(crate) fn run(options: &Options) -> Result<()> {
    let (corpus, findings) =
        (shell::output_dir("fuzz/corpus")?, shell::output_dir("fuzz/findings")?);
    for (name, _) in TARGETS {
        fs::create_dir_all(corpus.join(name))?;
    }
    let mut tests = shell::cargo();
    tests.args(["test", "--workspace", "--quiet"]).env("DUSKWING_SEEDS", &corpus);
    tests
        .args(
            ["elevation", "models", "textures", "warcraft", "dereth"]
                .map(|name| format!("--test={name}")),
        )
        .run()?;

    // Naming the host keeps the flags from build scripts.
    let host = Command::new("rustc").arg("--print=host-tuple").text()?;
    let (host, folder) = (host.trim(), shell::output_dir("fuzz")?);
    let mut build = shell::cargo();
    build.args(["build", "--release", "--manifest-path=fuzz/Cargo.toml", "--target", host]);
    build.arg("--target-dir").arg(&folder).env("RUSTFLAGS", COVERAGE).run()?;

    for (name, seeds) in TARGETS {
        if options.targets.is_empty() || options.targets.iter().any(|target| target == name) {
            let mut target = Command::new(folder.join(host).join("release").join(name));
            target
                .args(SEARCH.split_whitespace())
                .arg(format!("-max_total_time={}", 60 * options.minutes));
            target.arg(format!("-artifact_prefix={}/{name}-", findings.display()));
            target.arg(corpus.join(name)).args(seeds).current_dir(shell::root());
            target.env("RAYON_NUM_THREADS", "1").status()?;
        }
    }
    let count = fs::read_dir(&findings)?.count();
    ensure!(
        count == 0,
        "{} has {count} findings; give one to its target to see it again",
        findings.display()
    );
    Ok(())
}
