//! The checks that take too long, or need too much, for `cargo test`.

use std::path::PathBuf;
use std::process::Command;
use std::{env, iter};

use anyhow::{Context, Result, ensure};
use clap::ValueEnum;

use crate::shell::{self, Program, Run};

/// Between them: trees up close, a model and its shadow, far haze, a tilted horizon, odd sizes,
/// every kind of sky and vision, every theatre with its towns and traffic, and the cockpit.
const SCENES: [&str; 19] = [
    "--size 1001x563 --sky skies/aurora/Aurora.mdl --time night --look 10,14,20 --view spectator --after 7",
    "--size 320x200 --sky skies/aurora/Aurora.mdl --weather mist --look 0,0 --view pilot --fov 120",
    "--size 1280x720",
    "--size 640x480 --height 0 --time noon --after 1",
    "--size 1001x563 --view spectator --height 2500 --look 125,-20,35 --time 16:30",
    "--size 333x777 --view pilot --height 8 --look 270,0 --time dusk --seed 7",
    "range --size 1280x720 --view gunner --left map --right radar --after 1",
    "range --size 701x503 --view pilot-quarter-left --time night --enlarge right",
    "range --size 640x360 --view optics --classic",
    "--size 3x1",
    "--size 960x540 --terrain islands --start airfield --height 90 --time night --after 20",
    "--size 800x450 --terrain desert --start pad --height 6 --after 2",
    "--size 800x450 --terrain highlands --start town --time 16:00",
    "--size 800x450 --time 2027-04-20T02:00:00Z --look 125,10 --height 400 --view spectator",
    "--size 640x360 --weather overcast --cloud-base 1500 --wind 40,15 --after 2",
    "--size 801x451 --weather overcast --view spectator --height 5500 --look 280,-8 --time dusk",
    "--classic --time night --look 0,15",
    "--size 640x360 --vision thermal --time night --weather mist",
    "--size 320x240 --vision night --time 21:00 --weather fog",
];
const THREAD_COUNTS: [u8; 4] = [1, 2, 3, 8];

/// The scene that `duskwing-web` draws.
const WEB_SCENE: &str =
    "--seed 1 --height 45 --look 350,8,25 --time dusk --after 3 --fov 62 --size 640x360";
/// Each of its exports, and the `--terrain` that it is over.
const WEB_FRAMES: [(&str, &str); 3] = [
    ("authored_hash", "jacksboro --sky skies/aurora/Aurora.mdl"),
    ("theatre_hash", "jacksboro"),
    ("geotiff_hash", "crates/import/tests/elevation/samples/britain.tif"),
];
const WEB_TARGET: &str = "wasm32-unknown-unknown";
const PRINT_WEB_HASH: &str = "WebAssembly.instantiate(fs.readFileSync(process.argv[1])).then(m => \
    console.log('%j', BigInt.asUintN(64, m.instance.exports[process.argv[2]]()).toString(16).padStart(16, 0)))";

#[derive(clap::Args)]
pub(crate) struct Options {
    /// Which to run [default: all]
    checks: Vec<Check>,
    /// The folder of a Rust toolchain for `wasm` and `msrv` [default: the one in use]
    #[arg(long, value_name = "DIR", env = "DUSKWING_TOOLCHAIN")]
    toolchain: Option<PathBuf>,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Check {
    /// Every thread count and vector level draws the same pixels
    Hashes,
    /// WebAssembly under Node draws them too, with and without SIMD
    Wasm,
    /// Real key presses fly the real window, under Xvfb
    Window,
    /// The workspace builds on the oldest Rust that it claims
    Msrv,
}

pub(crate) fn run(options: &Options) -> Result<()> {
    // The root's path may have spaces, at which options are split.
    env::set_current_dir(shell::root())?;
    let checks = if options.checks.is_empty() { Check::value_variants() } else { &options.checks };
    for check in checks {
        let outcome = match check {
            Check::Hashes => hashes(),
            Check::Wasm => wasm(options),
            Check::Window => window(),
            Check::Msrv => msrv(options),
        };
        outcome.with_context(|| format!("the {check:?} check failed"))?;
    }
    Ok(())
}

fn hashes() -> Result<()> {
    let program = Program::build()?;
    let levels = program.vector_levels()?;
    let [first, other] = [scratch("first.png")?, scratch("other.png")?];
    for scene in SCENES {
        let expected = program.render(scene, &first)?;
        for level in &levels {
            for threads in THREAD_COUNTS {
                let variant = format!("{scene} --vector {level} --threads {threads}");
                ensure!(
                    program.render(&variant, &other)? == expected,
                    "`{variant}` draws {}, which differs from {}",
                    other.display(),
                    first.display(),
                );
            }
        }
        println!("{expected} on {THREAD_COUNTS:?} threads with {}: {scene}", levels.join(", "));
    }
    Ok(())
}

fn wasm(options: &Options) -> Result<()> {
    let program = Program::build()?;
    for (name, flags) in [("wasm", ""), ("wasm-simd", "-Ctarget-feature=+simd128")] {
        // A folder each, or the two would rebuild over one another on every run.
        let folder = scratch(name)?;
        let mut build = options.cargo()?;
        build.args(["build", "--release", "--package=duskwing-web", "--target", WEB_TARGET]);
        build.arg("--target-dir").arg(&folder).env("RUSTFLAGS", flags).run().with_context(
            || {
                format!(
                    "it needs `rustup target add {WEB_TARGET}`, or --toolchain with that target"
                )
            },
        )?;
        let module = folder.join(WEB_TARGET).join("release/duskwing_web.wasm");
        for (export, terrain) in WEB_FRAMES {
            let scene = format!("--terrain {terrain} {WEB_SCENE}");
            let native = program.render(&scene, &scratch("web.png")?)?;
            let hash: String = Command::new("node")
                .args(["-e", PRINT_WEB_HASH])
                .arg(&module)
                .arg(export)
                .json()?;
            ensure!(
                hash == native,
                "{name} draws {hash} over {terrain}, but this machine draws {native}"
            );
            println!("{hash} natively and in {name}: {scene}");
        }
    }
    Ok(())
}

fn window() -> Result<()> {
    shell::cargo().args(["test", "--workspace", "--test=window", "--", "--ignored"]).run()
}

fn msrv(options: &Options) -> Result<()> {
    let oldest = env!("CARGO_PKG_RUST_VERSION");
    let version = options.cargo()?.arg("--version").text()?;
    ensure!(
        version.starts_with(&format!("cargo {oldest}.")),
        "this is {}; run `rustup toolchain install {oldest}`, then `cargo +{oldest} xtask verify`, \
         or name such a toolchain with --toolchain",
        version.trim(),
    );
    let mut check = options.cargo()?;
    check.args(["check", "--workspace", "--all-targets", "--locked"]);
    check.arg("--target-dir").arg(scratch("msrv")?).run()?;
    println!("The workspace builds on Rust {oldest}");
    Ok(())
}

impl Options {
    fn cargo(&self) -> Result<Command> {
        let Some(toolchain) = &self.toolchain else { return Ok(shell::cargo()) };
        let tools = std::path::absolute(toolchain)?.join("bin");
        let mut cargo = Command::new(tools.join("cargo"));
        let path = env::var_os("PATH").unwrap_or_default();
        cargo.env("PATH", env::join_paths(iter::once(tools).chain(env::split_paths(&path)))?);
        cargo.current_dir(shell::root());
        Ok(cargo)
    }
}

fn scratch(name: &str) -> Result<PathBuf> {
    Ok(shell::output_dir("verify")?.join(name))
}
