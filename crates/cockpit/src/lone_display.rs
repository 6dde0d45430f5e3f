//! One page with no cockpit around it, for somebody else's panel.

use duskwing_avionics::{Page, Panel};
use duskwing_math::Angle;
use duskwing_palette::{Palette, Tint};
use duskwing_raster::{Camera, DrawList, Materials, Renderer, Scene, Size, channels};

use crate::font::Lettering;
use crate::layout::PAGE_CELLS;
use crate::{Cockpit, Readout, Slot, pages};

/// The red, green and blue of a page that fills a picture, in rows from the top left.
pub fn draw_page(page: Page, size: Size, readout: &Readout) -> Vec<[u8; 3]> {
    let (mut materials, mut lists) = (Materials::default(), [DrawList::default()]);
    let camera = Camera::new(size, Angle::from_degrees(60.0));
    Cockpit::new(&mut materials).draw(&mut lists[0], &camera, camera.axes(), |canvas, layout| {
        canvas.inside(
            layout.frame,
            Lettering::fitting(layout.frame.size(), PAGE_CELLS),
            |canvas| {
                pages::draw(canvas, page, Slot::Main(Panel::Left), readout);
            },
        );
    });
    let (scene, mut pixels) = (
        Scene { camera, materials: &materials, lists: &lists, background: 0 },
        vec![0; size.area()],
    );
    Renderer::default().draw_rgb(&scene, Palette::new(&Tint::NOON).colours(), &mut pixels);
    pixels.into_iter().map(channels).collect()
}
