//! The heightmaps that are built in, which take two thirds of the room that PNG would.
//!
//! After the signature come the width and height as little-endian `u16`, and a zlib stream. That holds
//! how far each 16-bit shade is from the plane through its neighbours to the west, north and north-west,
//! with the sign in the lowest bit: all the low bytes, and then all the high ones.

use std::io::{self, Read};

use flate2::Compression;
use flate2::read::{ZlibDecoder, ZlibEncoder};

use crate::elevation::error::{ElevationError, Result};
use crate::elevation::survey::Units;
use crate::elevation::{Hints, Layout, Source, Survey, placement};

pub(super) const SIGNATURE: &[u8; 6] = b"BENDS1";

/// A heightmap's file, in the form of the built-in theatres. Its rows run from the north.
///
/// # Errors
///
/// If it has more than 65,535 rows.
pub fn pack(shades: &[u16], width: u16) -> io::Result<Vec<u8>> {
    let height = u16::try_from(shades.len() / usize::from(width)).map_err(io::Error::other)?;
    let bend = |at: usize| shades[at].wrapping_sub(plane(shades, width.into(), at)).cast_signed();
    let folded = (0..shades.len()).map(bend).map(|bend| ((bend << 1) ^ (bend >> 15)).to_le_bytes());
    let (low, high): (Vec<_>, Vec<_>) = folded.map(<(u8, u8)>::from).unzip();

    let mut file = [SIGNATURE.as_slice(), &width.to_le_bytes(), &height.to_le_bytes()].concat();
    ZlibEncoder::new([low, high].concat().as_slice(), Compression::best())
        .read_to_end(&mut file)?;
    Ok(file)
}

pub(super) fn layout(source: &Source, hints: &Hints) -> Result<Layout> {
    read_header(&mut source.seekable()?, hints)
}

pub(super) fn read(source: &Source, hints: &Hints) -> Result<Survey> {
    let mut file = source.seekable()?;
    let layout = read_header(&mut file, hints)?;
    let [width, height] = layout.size();
    let mut bytes = Vec::new();
    ZlibDecoder::new(file).take(2 * layout.samples() as u64).read_to_end(&mut bytes)?;
    if bytes.len() < 2 * layout.samples() {
        return Err(ElevationError::damaged("its heights end early"));
    }

    let (low, high) = bytes.split_at(width * height);
    let mut shades = Vec::with_capacity(low.len());
    for (at, (&low, &high)) in low.iter().zip(high).enumerate() {
        let folded = u16::from_le_bytes([low, high]);
        let bend = (folded >> 1) ^ (folded & 1).wrapping_neg();
        shades.push(plane(&shades, width, at).wrapping_add(bend));
    }
    let units = Units::Shades { white: u16::MAX.into() };
    Survey::new(layout, shades.into_iter().map(f32::from).collect(), units)
}

fn read_header(file: &mut impl Read, hints: &Hints) -> Result<Layout> {
    let mut words = [[0; 2]; 5];
    file.read_exact(words.as_flattened_mut())?;
    let [.., width, height] = words.map(|word| u16::from_le_bytes(word).into());
    placement::picture([width, height], hints)
}

/// What a shade would be if the ground did not bend there. Past the edges it is black.
fn plane(shades: &[u16], width: usize, at: usize) -> u16 {
    let north = |at: usize| at.checked_sub(width).map_or(0, |above| shades[above]);
    let rise =
        if at.is_multiple_of(width) { 0 } else { shades[at - 1].wrapping_sub(north(at - 1)) };
    north(at).wrapping_add(rise)
}

#[cfg(test)]
mod tests {
    use duskwing_math::DVec2;

    use super::*;
    use crate::elevation;

    #[test]
    fn any_shades_come_back_whole() {
        let shades: Vec<_> =
            (0..24 * 17_u16).map(|at| at.wrapping_mul(at).wrapping_mul(40_503)).collect();
        let hints = Hints {
            cell_size: Some(DVec2::splat(30.0)),
            height_range: Some([0.0, 65_535.0 / 8.0]),
            centre: None,
        };
        let file = Source::in_memory("a.bends", &pack(&shades, 24).unwrap());
        let grid = elevation::join(elevation::read(&[file], &hints).unwrap(), &hints).unwrap();
        let found: Vec<_> =
            grid.heights().iter().map(|metres| (metres * 8.0).round() as u16).collect();
        assert_eq!(found, shades);
    }
}
