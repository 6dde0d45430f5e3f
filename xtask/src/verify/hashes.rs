//! Every thread count and vector level draws the same pixels.

use anyhow::{Result, ensure};

use super::scratch;
use crate::shell::Program;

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

pub(super) fn check() -> Result<()> {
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
