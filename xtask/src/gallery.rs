//! The pictures in the docs.

mod fronts;
mod manual;
mod menus;

use std::fs;

use anyhow::Result;

use crate::shell::{self, Program, Run};

const FOLDER: &str = "docs/pictures";

/// Each picture's name and its options for `duskwing render`. They use only built-in theatres, so
/// that anyone can redraw them.
const PICTURES: &[(&str, &str)] = &[
    ("morning", "--terrain highlands --seed 4 --height 60"),
    (
        "airfield",
        "--terrain islands --view spectator --at 18.0056,-60.1368 --height 135 --look 97,1 \
         --fov 64 --time 2027-01-22T23:29:00Z",
    ),
    ("low", "--terrain islands --time 16:30 --view spectator --height 14"),
    ("cockpit", "--terrain highlands --seed 4 --height 60 --view pilot --right map --after 2"),
    ("noon", "--time noon --view spectator --at 36.38,-84.38 --height 2500 --look 125,-20"),
    ("dusk", "--time dusk --view spectator --at 36.198,-84.231 --height 120 --look 283,2"),
    (
        "aurora-flight",
        "--sky skies/aurora/Aurora.mdl --terrain highlands --start town --height 120 --look 6,9 \
         --time 2027-01-22T22:00:00Z --view spectator --fov 84 --size 640x360",
    ),
    ("night-vision", "--time night --vision night --size 640x360"),
    ("thermal", "--time night --vision thermal --size 640x360"),
    ("overcast", "--time 15:00 --weather overcast --cloud-base 2000 --size 640x360"),
    ("above", "--time 17:30 --weather overcast --view spectator --height 5000 --size 640x360"),
];

/// Each theatre, and its options by day and by night.
const THEATRES: [(&str, [&str; 2]); 4] = [
    (
        "jacksboro",
        ["--height 70", "--start town --height 170 --look 0,-6 --time 2027-01-22T02:00:00Z"],
    ),
    (
        "highlands",
        ["--start town --height 60", "--start airfield --height 130 --time 2027-01-22T22:00:00Z"],
    ),
    ("desert", ["--height 70", "--start town --height 90 --time 2027-01-22T19:00:00Z"]),
    (
        "islands",
        ["--height 70", "--at 18.012,-60.142 --height 70 --look 92,3 --time 2027-01-22T23:15:00Z"],
    ),
];

/// The animation, which is kept small since every frame is whole.
const FLIGHT: &str = "high-pass --time 10:00 --after 40 --seconds 3 --fps 14 --size 480x270";

/// One view through a day.
const DAY_VIEW: &str = "--view spectator --at 36.198,-84.231 --height 200 --look 268,9 --fov 80";
const DAY_TIMES: [&str; 8] =
    ["03:30", "05:10", "08:00", "12:00", "17:40", "18:50", "19:30", "22:00"];

pub(crate) fn run() -> Result<()> {
    let program = Program::build()?;
    let folder = shell::root().join(FOLDER);
    fs::create_dir_all(&folder)?;
    let draw = |name: &str, options: &str| -> Result<()> {
        let hash = program.render(options, &folder.join(name).with_extension("png"))?;
        println!("{hash}  {FOLDER}/{name}.png");
        Ok(())
    };
    for (name, options) in PICTURES {
        draw(name, options)?;
    }
    let mut flight = program.command("demo", FLIGHT);
    flight.arg("-o").arg(folder.join("flight.gif")).text()?;
    manual::draw(&program, &folder)?;
    menus::draw(&folder)?;
    for time in DAY_TIMES {
        let name = format!("day-{}", time.replace(':', ""));
        draw(&name, &format!("{DAY_VIEW} --size 640x360 --time {time}"))?;
    }
    for (theatre, scenes) in THEATRES {
        for (hour, scene) in ["day", "night"].into_iter().zip(scenes) {
            let options = format!("--terrain {theatre} --view spectator --size 960x540 {scene}");
            draw(&format!("{theatre}-{hour}"), &options)?;
        }
    }
    program.command("inspect", "models").arg("-o").arg(folder.join("models.png")).text()?;
    let mut aurora = program.command("sky", "skies/aurora/Aurora.mdl --size 640x360 --fov 90");
    aurora.current_dir(shell::root()).arg("-o").arg(folder.join("aurora.png")).text()?;
    let mut palette = program.command("palette", "--time noon");
    palette.arg("-o").arg(folder.join("palette.png")).text()?;
    fronts::draw(&program)
}
