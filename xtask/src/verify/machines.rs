//! Other kinds of machine draw, fly and sound the same as this one.

use std::process::Command;

use anyhow::{Result, ensure};

use crate::shell::{self, Run, Target};

const PACKAGE: &str = "duskwing-parity";
const RUN_UNDER_WASI: &str = "const args = process.argv.slice(1);
    const host = new wasi.WASI({ version: 'preview1', args, preopens: { '.': '.' } });
    const module = new WebAssembly.Module(fs.readFileSync(args[0]));
    process.exitCode = host.start(new WebAssembly.Instance(module, host.getImportObject()));";
/// How many times as long as one native thread WebAssembly may take over a frame.
const SLOWEST: f64 = 3.0;

pub(super) fn check() -> Result<()> {
    let expected = native().text()?;
    print!("{expected}");
    let others = [
        (Target::AARCH64, under_qemu as fn(Target) -> _),
        (Target::WASI, under_node),
        (Target::WASI_SIMD, under_node),
    ];
    for (target, program) in others {
        let found = program(target)?.text()?;
        ensure!(found == expected, "{} prints\n{found}", target.name);
        println!("{} prints the same", target.name);
    }

    let native: f64 = native().arg("time").env("RAYON_NUM_THREADS", "1").json()?;
    let wasm: f64 = under_node(Target::WASI_SIMD)?.arg("time").json()?;
    println!("A 1280x720 battle frame takes {native} ms on one thread, and {wasm} in WebAssembly");
    ensure!(wasm <= SLOWEST * native, "that is over {SLOWEST} times as long");
    Ok(())
}

pub(super) fn type_check() -> Result<()> {
    for target in [Target::WINDOWS, Target::MACOS] {
        target.cargo("check")?.args(["--package=duskwing", "--all-targets"]).run()?;
        println!("The program type-checks for {}", target.name);
    }
    Ok(())
}

fn native() -> Command {
    let mut cargo = shell::cargo();
    cargo.args(["run", "--release", "--package", PACKAGE, "--"]);
    cargo
}

fn under_qemu(target: Target) -> Result<Command> {
    let mut qemu = Command::new("qemu-aarch64");
    qemu.arg(target.build(PACKAGE)?.join("parity"));
    Ok(qemu)
}

fn under_node(target: Target) -> Result<Command> {
    let mut node = Command::new("node");
    node.args(["--no-warnings", "--eval", RUN_UNDER_WASI]);
    node.arg(target.build(PACKAGE)?.join("parity.wasm"));
    Ok(node)
}
