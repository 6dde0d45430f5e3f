//! A model's textures, or what stands in for them.

use std::collections::BTreeSet;
use std::sync::Arc;

use duskwing_import::textures::Texture;
use duskwing_math::ivec2;
use duskwing_raster::Size;
use duskwing_raster::blended::{Image, Wrap};

use crate::model::{Bitmap, Model};
use crate::{Error, Search};

/// Two textures of the largest size.
const MAX_TEXELS: usize = 1 << 27;
const TEAM_COLOUR: u32 = 1;
const TEAM_GLOW: u32 = 2;
/// The first player's.
const RED: [u8; 3] = [255, 3, 3];
const STAND_IN_SIDE: u32 = 64;

/// What the game shows for each replaceable id unless a unit says otherwise.
const REPLACEABLE: [(u32, &str); 10] = [
    (TEAM_COLOUR, r"TeamColor\TeamColor00"),
    (TEAM_GLOW, r"TeamGlow\TeamGlow00"),
    (11, r"Cliff\Cliff0"),
    (31, r"LordaeronTree\LordaeronSummerTree"),
    (32, r"AshenvaleTree\AshenTree"),
    (33, r"BarrensTree\BarrensTree"),
    (34, r"NorthrendTree\NorthTree"),
    (35, r"Mushroom\MushroomTree"),
    (36, r"RuinsTree\RuinsTree"),
    (37, r"OutlandMushroomTree\MushroomTree"),
];

pub(super) struct Images {
    /// One for each of the model's textures. Those that nothing draws are white.
    all: Vec<Arc<Image>>,
    white: Arc<Image>,
    pub(super) missing: Vec<String>,
    pub(super) unneeded: Vec<String>,
}

impl Images {
    pub(super) fn load(
        model: &Model,
        used: &BTreeSet<u32>,
        search: &Search,
    ) -> Result<Self, Error> {
        let white = Arc::new(Image::solid([255; 4]));
        let mut images = Self {
            all: vec![Arc::clone(&white); model.textures.len()],
            white,
            missing: Vec::new(),
            unneeded: Vec::new(),
        };
        let mut texels = 0;
        for (id, bitmap) in used.iter().map(|&id| (id as usize, &model.textures[id as usize])) {
            let Some(name) = bitmap.name() else { continue };
            let texture = match search.texture(&name)? {
                Some(found) => Texture::decode(&found.bytes)
                    .map_err(|cause| Error::Texture { name: found.place, cause })?,
                None if bitmap.replaceable_id == TEAM_COLOUR => painted(|_, _| red(1.0)),
                None if bitmap.replaceable_id == TEAM_GLOW => painted(glow),
                None => {
                    if !images.missing.contains(&name) {
                        images.missing.push(name);
                    }
                    painted(chequer)
                }
            };
            texels += texture.texels.len();
            if texels > MAX_TEXELS {
                return Err(Error::Limit("134 million texels in all"));
            }
            let size = Size::new(texture.width, texture.height)
                .expect("a texture is smaller than a frame can be");
            let wrap =
                bitmap.repeats.map(|repeats| if repeats { Wrap::Repeat } else { Wrap::Clamp });
            images.all[id] = Arc::new(Image::new(size, &texture.texels, wrap));
        }
        let idle = (0..)
            .zip(&model.textures)
            .filter(|(id, bitmap)| !used.contains(id) && bitmap.replaceable_id == 0);
        let is_absent = |name: &String| {
            matches!(search.texture(name), Ok(None)) && !images.missing.contains(name)
        };
        images.unneeded = idle.filter_map(|(_, bitmap)| bitmap.name()).filter(is_absent).collect();
        Ok(images)
    }

    pub(super) fn get(&self, id: u32) -> Arc<Image> {
        Arc::clone(self.all.get(id as usize).unwrap_or(&self.white))
    }
}

impl Bitmap {
    /// The file that it stands for. With none, it is plain white.
    pub fn name(&self) -> Option<String> {
        match REPLACEABLE.iter().find(|&&(id, _)| id == self.replaceable_id) {
            Some((_, name)) => Some(format!(r"ReplaceableTextures\{name}.blp")),
            None if !self.path.is_empty() => Some(self.path.clone()),
            None => (self.replaceable_id != 0)
                .then(|| format!("replaceable texture {}", self.replaceable_id)),
        }
    }
}

fn painted(texel: impl Fn(i32, i32) -> [u8; 4]) -> Texture {
    let side = STAND_IN_SIDE as i32;
    let texels = (0..side * side).map(|index| texel(index % side, index / side)).collect();
    Texture { width: STAND_IN_SIDE, height: STAND_IN_SIDE, texels }
}

fn red(brightness: f32) -> [u8; 4] {
    let [red, green, blue] = RED.map(|channel| (f32::from(channel) * brightness) as u8);
    [red, green, blue, 255]
}

fn glow(x: i32, y: i32) -> [u8; 4] {
    let radius = STAND_IN_SIDE as f32 / 2.0;
    red((1.0 - (ivec2(x, y).as_vec2() + 0.5 - radius).length() / radius).max(0.0))
}

/// Dim and half clear, so that several can be told apart when they lie over one another.
fn chequer(x: i32, y: i32) -> [u8; 4] {
    if (x / 8 + y / 8) % 2 == 0 { [112, 48, 112, 192] } else { [32, 24, 40, 192] }
}
