//! Textures built byte by byte, with the faults that other readers have had.

use duskwing_import::textures::{Texture, TextureError};

fn words(words: &[u32]) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_le_bytes()).collect()
}

/// The table of levels, with junk for the second.
fn levels(offset: usize, size: usize) -> Vec<u8> {
    let table = |first: usize| words(&[[first as u32, 0x7fff_0000].as_slice(), &[0; 14]].concat());
    [table(offset), table(size)].concat()
}

/// Entry 0 is yellow and entry 1 blue. Their fourth bytes are not alpha.
fn palette() -> Vec<u8> {
    [[0, 255, 255, 0, 200, 0, 0, 77].as_slice(), &[0; 1016]].concat()
}

fn paletted(alpha_bits: u32, alpha: &[u8]) -> Vec<u8> {
    let level = [&[0, 1, 0], alpha].concat();
    [
        b"BLP1".to_vec(),
        words(&[1, alpha_bits, 3, 1, 4, 1]),
        levels(1180, level.len()),
        palette(),
        level,
    ]
    .concat()
}

/// Four planes of 8x8, each of one value, as a JPEG's header and the rest of it.
fn flat_jpeg(planes: [u8; 4]) -> [Vec<u8>; 2] {
    let segment = |marker: u8, body: &[u8]| {
        [&[0xff, marker], &(body.len() as u16 + 2).to_be_bytes(), body].concat()
    };
    // Steps of eight make the one coefficient the value less 128. Each table has the single code `0`:
    // for a difference of seven bits, and for the end of a block.
    let table =
        |class, symbol| segment(0xc4, &[&[class, 1], [0; 15].as_slice(), &[symbol]].concat());
    let header = [
        vec![0xff, 0xd8],
        segment(0xdb, &[[0].as_slice(), &[8; 64]].concat()),
        segment(0xc0, &[8, 0, 8, 0, 8, 4, 1, 0x11, 0, 2, 0x11, 0, 3, 0x11, 0, 4, 0x11, 0]),
        table(0x00, 7),
        table(0x10, 0),
    ];
    let block = |value: u8| u64::from(if value >= 128 { value - 128 } else { value - 1 }) << 1;
    let bits = planes.into_iter().fold(0, |bits, value| bits << 9 | block(value)) << 4 | 0xf;
    [
        header.concat(),
        [
            segment(0xda, &[4, 1, 0, 2, 0, 3, 0, 4, 0, 0, 63, 0]),
            bits.to_be_bytes()[3..].into(),
            vec![0xff, 0xd9],
        ]
        .concat(),
    ]
}

/// Red and blue with two texels of each choice in every row.
const DXT1: [u8; 8] = [0x1f, 0x00, 0x00, 0xf8, 0xe4, 0xe4, 0xe4, 0xe4];

fn dds(name: &str, width: u32, block: &[u8]) -> Vec<u8> {
    let format = [words(&[32, 4]), name.into(), vec![0; 20]].concat();
    [
        b"DDS ".to_vec(),
        words(&[124, 0x1007, 4, width]),
        vec![0; 56],
        format,
        words(&[0x1000, 0, 0, 0, 0]),
        block.into(),
    ]
    .concat()
}

fn texels(file: &[u8]) -> Vec<[u8; 4]> {
    Texture::decode(duskwing_golden::seed("texture", file)).unwrap().texels
}

#[test]
fn a_palette_is_blue_first_and_alpha_is_a_plane_of_its_own() {
    let with = |[a, b, c]: [u8; 3]| [[255, 255, 0, a], [0, 0, 200, b], [255, 255, 0, c]];
    assert_eq!(texels(&paletted(0, &[])), with([255; 3]));
    assert_eq!(texels(&paletted(1, &[0b110])), with([0, 255, 255]));
    assert_eq!(texels(&paletted(4, &[0xf1, 0x08])), with([17, 255, 136]));
    assert_eq!(texels(&paletted(8, &[3, 2, 1])), with([3, 2, 1]));
}

#[test]
fn a_jpegs_planes_are_blue_green_red_and_alpha_whatever_the_header_says() {
    let [header, level] = flat_jpeg([20, 200, 240, 50]);
    for alpha_bits in [0, 5, 8] {
        let start = [
            b"BLP1".to_vec(),
            words(&[0, alpha_bits, 8, 8, 4, 1]),
            levels(160 + header.len(), level.len()),
        ];
        let file =
            [start.concat(), words(&[header.len() as u32]), header.clone(), level.clone()].concat();
        assert_eq!(texels(&file), [[240, 200, 20, 50]; 64]);
    }
}

#[test]
fn dxt1_has_its_transparent_black_in_a_dds_and_in_a_blp2_with_or_without_a_palette() {
    let blp2 = |palette: Vec<u8>| {
        [
            b"BLP2".to_vec(),
            words(&[1, 0x0100_0102, 4, 4]),
            levels(148 + palette.len(), 8),
            palette,
            DXT1.into(),
        ]
        .concat()
    };
    for file in [dds("DXT1", 4, &DXT1), blp2(palette()), blp2(Vec::new())] {
        let expected = [[0, 0, 255, 255], [255, 0, 0, 255], [128, 0, 128, 255], [0; 4]];
        let found = texels(&file);
        assert!(
            found
                .as_flattened()
                .iter()
                .zip(expected.as_flattened())
                .all(|(a, b)| a.abs_diff(*b) <= 7),
            "{found:?}"
        );
    }
}

#[test]
fn blocks_with_alpha_have_four_colours_whichever_end_is_first() {
    for (name, alpha) in [("DXT3", [0x33; 8]), ("DXT5", [51, 0, 0, 0, 0, 0, 0, 0])] {
        assert_eq!(
            texels(&dds(name, 4, &[alpha, DXT1].concat()))[..4],
            [[0, 0, 255, 51], [255, 0, 0, 51], [85, 0, 170, 51], [170, 0, 85, 51]]
        );
    }
}

#[test]
fn a_tga_starts_at_the_bottom_unless_it_says_otherwise() {
    let tga = |descriptor| {
        [
            0, 0, 10, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 2, 0, 32, descriptor, 0x80, 1, 2, 3, 4,
            0x80, 5, 6, 7, 8,
        ]
    };
    assert_eq!(texels(&tga(0x08)), [[7, 6, 5, 8], [3, 2, 1, 4]]);
    assert_eq!(texels(&tga(0x28)), [[3, 2, 1, 4], [7, 6, 5, 8]]);
}

#[test]
fn what_is_too_large_cut_off_or_no_picture_is_refused() {
    assert_eq!(Texture::decode(&dds("DXT1", 8_196, &DXT1)), Err(TextureError::Limit(8_196, 4)));
    assert_eq!(Texture::decode(b"<html>"), Err(TextureError::Unknown));
    for whole in [dds("DXT1", 4, &DXT1), dds("DXT5", 4, &[0; 16]), paletted(8, &[3, 2, 1])] {
        assert!((0..whole.len()).all(|length| Texture::decode(&whole[..length]).is_err()));
    }
}
