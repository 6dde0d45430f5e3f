//! The labelled pictures of the cockpit, which `data/manual.toml` describes.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::Result;
use duskwing_avionics::Panel;
use duskwing_cockpit::{Callout, Captions, Cockpit, Layout, Rectangle, Slot};
use duskwing_golden::Picture;
use duskwing_math::{Angle, IVec2, ivec2};
use duskwing_palette::entries;
use duskwing_raster::{Camera, DrawList, Materials, Renderer, Scene, Size};
use serde::Deserialize;

use crate::shell::{self, Program, Run};

/// The room on each side of a display for its labels.
const MARGIN: i32 = 300;
/// An entry that no label uses.
const CLEAR: u8 = entries::DISC;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Figure {
    /// The lines of a journey over the firing range, at whose end the picture is taken.
    journey: String,
    /// Shows the left display alone, with this on it.
    page: Option<String>,
    labels: Vec<Label>,
}

/// Some words, the pixel that they name, and the pixel where their line starts.
#[derive(Deserialize)]
struct Label(String, [i32; 2], [i32; 2]);

pub(super) fn draw(program: &Program, folder: &Path) -> Result<()> {
    let figures: BTreeMap<String, Figure> = toml::from_str(include_str!("../../data/manual.toml"))?;
    let journey = shell::output_dir("gallery")?.join("figure.journey");
    for (name, figure) in figures {
        let path = folder.join(name).with_extension("png");
        let options = match &figure.page {
            Some(page) => format!("--size 1920x1080 --left {page}"),
            None => "--size 1280x720".into(),
        };
        fs::write(&journey, format!("mission = range\n{}", figure.journey))?;
        program.command("replay", &options).arg(&journey).arg("-o").arg(&path).text()?;

        let (mut picture, mut shift) = (Picture::read(&path), IVec2::ZERO);
        if figure.page.is_some() {
            (picture, shift) = (left_display(&picture)?, IVec2::X * MARGIN);
        }
        let callouts = figure.labels.into_iter().map(|Label(text, subject, place)| Callout {
            text,
            subject: IVec2::from(subject) + shift,
            place: IVec2::from(place) + shift,
        });
        caption(&mut picture, &Captions { callouts: callouts.collect(), ..Captions::default() })?;
        picture.write(&path);
    }
    Ok(())
}

/// That display of a frame, between two margins.
fn left_display(frame: &Picture) -> Result<Picture> {
    let case = Layout::new(size_of(frame)?).display(Slot::Main(Panel::Left)).case;
    let area = Rectangle { min: case.min - ivec2(MARGIN, 0), max: case.max + ivec2(MARGIN, 0) };
    let rows: Vec<_> = frame.entries.chunks(frame.width as usize).collect();
    let entry = |pixel: IVec2| {
        let [x, y] = pixel.to_array().map(|along| along.unsigned_abs() as usize);
        if case.contains(pixel) { rows[y][x] } else { entries::SYMBOL_OUTLINE }
    };
    Ok(Picture {
        width: area.size().x.try_into()?,
        entries: area.points().map(entry).collect(),
        palette: frame.palette.clone(),
    })
}

fn caption(picture: &mut Picture, captions: &Captions) -> Result<()> {
    let camera = Camera::new(size_of(picture)?, Angle::from_degrees(60.0));
    let (mut materials, mut lists) = (Materials::default(), [DrawList::default()]);
    Cockpit::new(&mut materials).draw_captions(&mut lists[0], &camera, captions);

    let mut overlay = vec![0; picture.entries.len()];
    let scene = Scene { camera, materials: &materials, lists: &lists, background: CLEAR };
    Renderer::default().draw_indexed(&scene, &mut overlay);
    for (entry, over) in picture.entries.iter_mut().zip(overlay).filter(|&(_, over)| over != CLEAR)
    {
        *entry = over;
    }
    Ok(())
}

fn size_of(picture: &Picture) -> Result<Size> {
    Ok(Size::new(picture.width, u32::try_from(picture.entries.len())? / picture.width)?)
}
