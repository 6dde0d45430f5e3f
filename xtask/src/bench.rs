//! Duskwing and llvmpipe side by side.

use std::env;
use std::path::PathBuf;
use std::process::Command;

use anyhow::Result;

use crate::peer::{self, Timing};
use crate::shell::{self, Program, Run};

struct Pose {
    name: &'static str,
    /// A terrain, or an authored sky.
    file: &'static str,
    options: &'static str,
}

/// The poses that the published figures are taken at.
const TILE_POSES: [Pose; 3] = [
    Pose {
        name: "valley",
        file: "N22W160.hgt.zip",
        options: "--at 22.205,-159.499 --height 78 --look 188,3 --time 07:30",
    },
    Pose {
        name: "coast",
        file: "N22W160.hgt.zip",
        options: "--at 22.223,-159.585 --height 62 --look 232,3 --time 2027-01-10T03:50:00Z",
    },
    Pose {
        name: "high",
        file: "N44W072.hgt",
        options: "--at 44.30,-71.40 --height 2500 --look 110,-20 --time noon",
    },
];

/// Poses of the same kinds that need no file.
const BUILT_IN_POSES: [Pose; 3] = [
    Pose {
        name: "valley",
        file: "jacksboro",
        options: "--at 36.305,-84.215 --height 78 --look 215,3 --time 07:30",
    },
    Pose {
        name: "ridge",
        file: "jacksboro",
        options: "--at 36.198,-84.231 --height 62 --look 275,0 --time dusk",
    },
    Pose {
        name: "high",
        file: "jacksboro",
        options: "--at 36.38,-84.38 --height 2500 --look 125,-20 --time noon",
    },
];

/// Two community skies. A narrow view magnifies all their textures, and a wide one shrinks most.
const SKY_POSES: [Pose; 4] = [
    Pose { name: "edemium", file: EDEMIUM, options: "--after 15 --look 0,30" },
    Pose { name: "edemium-wide", file: EDEMIUM, options: "--after 15 --look 0,30 --fov 130" },
    Pose { name: "askellon", file: ASKELLON, options: "--look 0,-60" },
    Pose { name: "askellon-wide", file: ASKELLON, options: "--look 0,-60 --fov 130" },
];
const EDEMIUM: &str = "edemium/war3mapImported/skyLight.mdx";
const ASKELLON: &str = "askellon/war3mapImported/Skybox3rNoDepth.mdx";

#[derive(clap::Args)]
pub(crate) struct Options {
    /// A folder with `N22W160.hgt.zip` and `N44W072.hgt` [default: use the built-in theatre]
    #[arg(long, value_name = "DIR")]
    terrain_dir: Option<PathBuf>,
    /// Time authored skies instead, from a folder with `edemium` and `askellon`
    #[arg(long, value_name = "DIR", conflicts_with = "terrain_dir")]
    sky_dir: Option<PathBuf>,
    /// How many turns each renderer gets; its best frame counts
    #[arg(long, default_value_t = 5, value_parser = clap::value_parser!(u8).range(1..))]
    rounds: u8,
}

pub(crate) fn run(options: &Options) -> Result<()> {
    let program = Program::build()?;
    let folder = shell::output_dir("bench")?;
    let llvmpipe = peer::describe().inspect_err(|error| eprintln!("{error:#}")).ok();
    let bench = Bench { program, folder, options, has_peer: llvmpipe.is_some() };

    println!("Best frame at 1920x1080, in ms. Peer: {}\n", llvmpipe.as_deref().unwrap_or("none"));
    println!(
        "| Pose          | Triangles | Threads | llvmpipe | Duskwing |  Ratio |     AVX2 |  Ratio |"
    );
    println!(
        "| ------------- | --------: | ------: | -------: | -------: | -----: | -------: | -----: |"
    );
    let poses: &[Pose] = match options {
        Options { sky_dir: Some(_), .. } => &SKY_POSES,
        Options { terrain_dir: Some(_), .. } => &TILE_POSES,
        _ => &BUILT_IN_POSES,
    };
    for pose in poses {
        let triangles = bench.export(pose)?;
        for threads in [1, 2] {
            let Best { llvmpipe, ours, avx2 } = bench.race(pose, threads)?;
            let ratio = |time: Option<f64>| llvmpipe.zip(time).map(|(peer, time)| peer / time);
            println!(
                "| {:13} | {triangles:9} | {threads:7} | {:>8} | {:>8} | {:>6} | {:>8} | {:>6} |",
                pose.name,
                cell(llvmpipe, ""),
                cell(ours, ""),
                cell(ratio(ours), "x"),
                cell(avx2, ""),
                cell(ratio(avx2), "x"),
            );
        }
    }
    println!("\nPictures and scene files are in {}", bench.folder.display());
    Ok(())
}

fn cell(value: Option<f64>, unit: &str) -> String {
    value.map_or_else(|| "-".into(), |value| format!("{value:.1}{unit}"))
}

/// The shortest frame of each contestant that could run.
#[derive(Default)]
struct Best {
    llvmpipe: Option<f64>,
    ours: Option<f64>,
    avx2: Option<f64>,
}

struct Bench<'a> {
    program: Program,
    folder: PathBuf,
    options: &'a Options,
    has_peer: bool,
}

impl Bench<'_> {
    /// Writes the pose's scene file and both pictures of it, and counts its triangles.
    fn export(&self, pose: &Pose) -> Result<usize> {
        let picture = self.file(pose, "duskwing.png");
        self.ours("render", pose).arg("--output").arg(picture).text()?;
        let mut export = self.ours("bench", pose);
        export.args(["--frames=1", "--export-scene"]).arg(self.file(pose, "scn"));
        let Timing { triangles, .. } = export.json()?;
        if self.has_peer {
            let picture = self.file(pose, "llvmpipe.png");
            self.peer(pose)?.args(["--frames=1", "-o"]).arg(picture).text()?;
        }
        Ok(triangles)
    }

    /// Takes turns, so that a busy spell on the machine slows every contestant alike.
    fn race(&self, pose: &Pose, threads: u8) -> Result<Best> {
        let turn = |best: &mut Option<f64>, command: &mut Command| -> Result<()> {
            let Timing { min_ms, .. } = command.arg(format!("--threads={threads}")).json()?;
            *best = Some(best.map_or(min_ms, |best| best.min(min_ms)));
            Ok(())
        };
        let has_avx2 = self.program.vector_levels()?.iter().any(|level| level == "avx2");
        let mut best = Best::default();
        for _ in 0..self.options.rounds {
            // The same count for all, since more frames would find a lower minimum.
            let frames = "--frames=15";
            if self.has_peer {
                turn(&mut best.llvmpipe, self.peer(pose)?.arg(frames))?;
            }
            turn(&mut best.ours, self.ours("bench", pose).arg(frames))?;
            if has_avx2 {
                turn(&mut best.avx2, self.ours("bench", pose).args([frames, "--vector=avx2"]))?;
            }
        }
        Ok(best)
    }

    fn ours(&self, subcommand: &str, pose: &Pose) -> Command {
        let options = format!("--size 1920x1080 {}", pose.options);
        let (subcommand, before_file, folder): (_, &[_], _) =
            match (&self.options.sky_dir, subcommand) {
                (Some(folder), "render") => ("sky", &[], Some(folder)),
                (Some(folder), _) => (subcommand, &["--sky-only", "--sky"], Some(folder)),
                (None, _) => (
                    subcommand,
                    &["--view=spectator", "--terrain"],
                    self.options.terrain_dir.as_ref(),
                ),
            };
        let mut command = self.program.command(subcommand, &options);
        command.args(before_file).arg(folder.cloned().unwrap_or_default().join(pose.file));
        command
    }

    fn peer(&self, pose: &Pose) -> Result<Command> {
        let mut command = Command::new(env::current_exe()?);
        command.arg("peer").arg(self.file(pose, "scn"));
        Ok(command)
    }

    fn file(&self, pose: &Pose, extension: &str) -> PathBuf {
        self.folder.join(pose.name).with_extension(extension)
    }
}
