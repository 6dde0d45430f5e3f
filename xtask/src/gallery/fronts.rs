//! The picture on each library's front page. A page can load no file from its crate, so it is a link
//! that holds its own bytes.

use std::fs;
use std::process::Command;

use anyhow::Result;
use base64::prelude::{BASE64_STANDARD, Engine};

use crate::shell::{self, Program, Run};

const SIZE: &str = "--size 400x225";
/// Each crate, and the subcommand and options that draw its picture.
const PICTURES: [(&str, &str, &str); 10] = [
    ("raster", "render", "--terrain islands --time 16:30 --view spectator --height 14"),
    ("sky", "sky", "--time dusk --look 262,16 --fov 90"),
    ("cockpit", "render", "range --view gunner --right radar --after 1"),
    ("world", "render", "--terrain highlands --start town --height 60 --view spectator"),
    (
        "import",
        "render",
        "--time noon --view spectator --at 36.38,-84.38 --height 2500 --look 125,-20",
    ),
    ("sim", "render", "--terrain desert --height 40 --view chase"),
    ("view", "render", "--terrain highlands --seed 4 --height 60"),
    ("warcraft", "sky", "skies/aurora/Aurora.mdl --fov 90"),
    ("dereth", "sky", "target/gallery/client_portal.dat --fov 90 --group 0 --day-fraction 0.3"),
    ("game", "render", "convoy --view pilot --after 2"),
];
/// Those that are in the manual too.
const BORROWED: [(&str, &str); 2] = [("palette", "palette"), ("avionics", "page-radar")];

pub(super) fn draw(program: &Program) -> Result<()> {
    let folder = shell::output_dir("gallery")?;
    let (picture, dat) = (folder.join("front.png"), folder.join("client_portal.dat"));
    shell::cargo().args(["build", "--workspace", "--example=large_dat"]).run()?;
    Command::new(shell::output_dir("debug/examples")?.join("large_dat")).arg(&dat).run()?;
    for (name, subcommand, options) in PICTURES {
        let mut command = program.command(subcommand, &format!("{options} {SIZE}"));
        command.current_dir(shell::root()).arg("-o").arg(&picture).text()?;
        write(name, &fs::read(&picture)?)?;
    }
    fs::remove_file(dat)?;
    for (name, picture) in BORROWED {
        write(name, &fs::read(shell::root().join(format!("{}/{picture}.png", super::FOLDER)))?)?;
    }
    Ok(())
}

fn write(name: &str, png: &[u8]) -> Result<()> {
    let link = format!("\n[picture]: data:image/png;base64,{}\n", BASE64_STANDARD.encode(png));
    Ok(fs::write(shell::root().join(format!("crates/{name}/picture.md")), link)?)
}
