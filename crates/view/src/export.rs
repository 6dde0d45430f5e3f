//! A frame's triangles as a file for another renderer to draw; `docs/commands.md` has the format.

mod layers;
mod world;

use duskwing_math::Vec3;
use duskwing_raster::Size;

pub(crate) use self::layers::layers_file;
pub(crate) use self::world::scene_file;

/// How a batch mixes with the frame.
#[derive(Clone, Copy)]
enum Mixing {
    Opaque,
    Alpha,
    Additive,
    CutOut,
}

#[derive(Clone, Copy)]
struct State {
    mixing: Mixing,
    uses_depth: bool,
    two_sided: bool,
    texture: Option<u32>,
}

#[derive(Default)]
struct File {
    textures: Vec<u8>,
    texture_count: u32,
    batches: Vec<u8>,
    batch_count: u32,
    is_bilinear: bool,
}

impl File {
    /// Four clip coordinates and two of the texture, and a colour.
    const VERTEX_BYTES: usize = 28;

    /// Returns its number.
    fn add_texture(&mut self, sides: [usize; 2], rgba: impl IntoIterator<Item = u8>) -> u32 {
        put(&mut self.textures, &sides.map(|side| side as u32));
        self.textures.extend(rgba);
        self.texture_count += 1;
        self.texture_count - 1
    }

    fn add_batch(&mut self, state: State, vertices: &[u8], indices: &[u32]) {
        let State { mixing, uses_depth, two_sided, texture } = state;
        put(
            &mut self.batches,
            &[mixing as u32, uses_depth.into(), (!two_sided).into(), texture.unwrap_or(u32::MAX)],
        );
        put(
            &mut self.batches,
            &[
                self.is_bilinear.into(),
                (vertices.len() / Self::VERTEX_BYTES) as u32,
                indices.len() as u32,
            ],
        );
        self.batches.extend(vertices);
        put(&mut self.batches, indices);
        self.batch_count += 1;
    }

    fn finish(self, size: Size, [red, green, blue]: [u8; 3]) -> Vec<u8> {
        let mut header = b"SCN1".to_vec();
        put(&mut header, &[size.width(), size.height()]);
        header.extend([red, green, blue, u8::MAX]);
        put(&mut header, &[self.texture_count, self.batch_count]);
        [header, self.textures, self.batches].concat()
    }
}

fn put(bytes: &mut Vec<u8>, words: &[u32]) {
    bytes.extend(words.iter().flat_map(|word| word.to_le_bytes()));
}

/// From the camera's homogeneous coordinates to OpenGL's, with a depth of one's own choice.
fn clip_space(size: Size, seen: Vec3, z: f32) -> [f32; 4] {
    [seen.x * 2.0 / size.width() as f32, seen.y * -2.0 / size.height() as f32, z, seen.z]
}
