//! A composed frame, and the order in which its parts are drawn.

use std::array;
use std::slice::IterMut;

use duskwing_palette::{Palette, Tint, ramps};
use duskwing_raster::{Camera, DrawList, Materials, Scene};

use crate::landscape::{self, Run};
use crate::{aircraft, effects};

/// The frame last composed.
pub(crate) struct Picture {
    pub(crate) materials: Materials,
    pub(crate) camera: Option<Camera>,
    pub(crate) palette: Palette,
    pub(crate) lists: Vec<DrawList>,
}

/// A picture's lists, by who fills them.
pub(crate) struct Layers<'a> {
    pub(crate) land: landscape::Lists<'a>,
    pub(crate) sea: &'a mut DrawList,
    pub(crate) cloud_layer: &'a mut DrawList,
    pub(crate) clouds: &'a mut DrawList,
    pub(crate) heavens: &'a mut DrawList,
    pub(crate) distance: &'a mut DrawList,
    pub(crate) aircraft: aircraft::Lists<'a>,
    pub(crate) effects: effects::Lists<'a>,
    pub(crate) station: &'a mut DrawList,
    pub(crate) captions: &'a mut DrawList,
}

impl Picture {
    pub(crate) fn new(materials: Materials) -> Self {
        Self { materials, camera: None, palette: Palette::new(&Tint::NOON), lists: Vec::new() }
    }

    /// Empties the lists, and deals them out in the order of drawing: what hides the most comes
    /// first, and decals come between the ground and what stands on it.
    pub(crate) fn clear(&mut self) -> Layers<'_> {
        let count = landscape::runs();
        self.lists.resize_with(11 * count + 18, DrawList::default);
        self.lists.iter_mut().for_each(DrawList::clear);
        let mut rest = &mut self.lists[..];
        let mut take = |count| rest.split_off_mut(..count).unwrap_or_default().iter_mut();

        let mut first = take(2);
        let mut below: [_; 6] = array::from_fn(|_| take(count));
        let mut middle = take(8);
        let mut standing: [_; 3] = array::from_fn(|_| take(count));
        let mut backdrops = take(5);
        let mut afloat: [_; 2] = array::from_fn(|_| take(count));
        let mut last = take(3);

        let runs = (0..count).map(|_| {
            let [ground, edges, coverings, tree_shadows, shadows, pools] =
                below.each_mut().map(deal);
            let [structures, trees, lamps] = standing.each_mut().map(deal);
            let [surf, trails] = afloat.each_mut().map(deal);
            Run {
                ground,
                edges,
                coverings,
                tree_shadows,
                shadows,
                pools,
                structures,
                trees,
                lamps,
                surf,
                trails,
            }
        });
        let [marks, shadows, pools, shadow_on_land, body, bodies, lamps, crossings] =
            array::from_fn(|_| deal(&mut middle));
        let [puffs, clouds, heavens, sea, distance] = array::from_fn(|_| deal(&mut backdrops));
        let [station, cloud_layer] = array::from_fn(|_| deal(&mut first));
        let [on_sea, shadow_on_water, captions] = array::from_fn(|_| deal(&mut last));
        Layers {
            land: landscape::Lists { runs: runs.collect(), crossings },
            sea,
            cloud_layer,
            clouds,
            heavens,
            distance,
            aircraft: aircraft::Lists { body, shadow_on_land, shadow_on_water },
            effects: effects::Lists { marks, pools, shadows, bodies, lamps, puffs, on_sea },
            station,
            captions,
        }
    }

    pub(crate) fn scene(&self) -> Scene<'_> {
        Scene {
            camera: self.camera.expect("a frame is composed before it is drawn"),
            materials: &self.materials,
            lists: &self.lists,
            background: ramps::SKY[ramps::SKY_HORIZON],
        }
    }
}

fn deal<'a>(lists: &mut IterMut<'a, DrawList>) -> &'a mut DrawList {
    lists.next().expect("there is a list for every layer")
}
