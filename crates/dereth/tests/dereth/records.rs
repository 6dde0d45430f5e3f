//! Layouts that are easy to get wrong, and every pixel format.

use duskwing_dereth::records::{GfxObj, Hook, Record, Region, Script, Setup};
use duskwing_dereth::{Id, Library};

use crate::builder::{Layout, Records, STILL, bytes, emit, list, packed, region, script};
use crate::support::{dat, library};

const IMAGE: u32 = 0x0600_0001;
const PALETTE: u32 = 0x0400_0001;

fn texels(
    format: u32,
    [width, height]: [u32; 2],
    data: &[u8],
    is_clip_map: bool,
) -> Result<Vec<[u8; 4]>, String> {
    let colours: Vec<u32> =
        (0..300).map(|index| 0x0001_0000 * (index % 256) + 2 + index / 256).collect();
    let mut records = Records::default();
    let palette = if [41, 101].contains(&format) { vec![PALETTE] } else { Vec::new() };
    records
        .add(IMAGE, bytes![IMAGE, 0, width, height, format, list(data), palette])
        .add(PALETTE, bytes![PALETTE, list(&colours)]);
    library(&records)
        .texture(Id(IMAGE), is_clip_map)
        .map(|texture| texture.texels)
        .map_err(|error| error.to_string())
}

#[test]
fn each_pixel_format_has_its_own_order_and_widening() {
    let cases: [(u32, &[u8], [u8; 4]); 9] = [
        (20, &[1, 2, 3], [3, 2, 1, 255]),
        (243, &[1, 2, 3], [1, 2, 3, 255]),
        (21, &[1, 2, 3, 4], [3, 2, 1, 4]),
        (23, &(31_u16 << 11 | 32 << 5 | 1).to_le_bytes(), [255, 130, 8, 255]),
        (26, &0x8f10_u16.to_le_bytes(), [255, 17, 0, 136]),
        (28, &[9], [255, 255, 255, 9]),
        (244, &[9], [255, 255, 255, 9]),
        (41, &[7], [7, 0, 2, 255]),
        (101, &[7, 1], [7, 0, 3, 255]),
    ];
    for (format, data, texel) in cases {
        assert_eq!(texels(format, [1, 1], data, false).unwrap(), [texel], "format {format}");
    }
}

#[test]
fn a_jpeg_has_its_own_size() {
    let mut jpeg = Vec::new();
    let encoder = image::codecs::jpeg::JpegEncoder::new_with_quality(&mut jpeg, 100);
    image::RgbImage::from_pixel(3, 2, image::Rgb([200, 100, 50]))
        .write_with_encoder(encoder)
        .unwrap();
    let found = texels(500, [0, 0], &jpeg, false).unwrap();
    assert!(
        found.len() == 6
            && found[5].iter().zip([200, 100, 50, 255]).all(|(a, b)| a.abs_diff(b) <= 2),
        "{found:?}"
    );
}

#[test]
fn a_clip_map_loses_its_first_eight_colours_or_if_it_is_compressed_its_black() {
    assert_eq!(texels(41, [2, 1], &[7, 8], true).unwrap(), [[0; 4], [8, 0, 2, 255]]);
    // Red and black, in that order along each row.
    let colours = [0x00, 0xf8, 0, 0, 0x44, 0x44, 0x44, 0x44];
    for (name, alpha) in
        [(b"DXT1", &[][..]), (b"DXT3", &[0xff; 8]), (b"DXT5", &[255, 255, 0, 0, 0, 0, 0, 0])]
    {
        let decoded = |is_clip_map| {
            texels(u32::from_le_bytes(*name), [2, 1], &[alpha, &colours].concat(), is_clip_map)
                .unwrap()
        };
        assert_eq!(
            [decoded(false), decoded(true)],
            [[[255, 0, 0, 255], [0, 0, 0, 255]], [[255, 0, 0, 255], [0; 4]]]
        );
    }
}

#[test]
fn a_bad_picture_is_named_with_its_fault() {
    let cases = [
        (texels(21, [2, 1], &[0; 7], false), "too few bytes"),
        (texels(101, [1, 1], &[0, 2], false), "past the end of its palette"),
        (texels(22, [1, 1], &[0; 4], false), "unknown pixel format 22"),
        (texels(u32::from_le_bytes(*b"DXT1"), [9_000, 4], &[0; 8], false), "limit of 1 to 8192"),
    ];
    for (message, fault) in cases.map(|(result, fault)| (result.unwrap_err(), fault)) {
        assert!(message.starts_with("record 0x06000001") && message.contains(fault), "{message}");
    }
}

#[test]
fn the_sharpest_picture_that_either_file_has_is_taken() {
    let (mut portal, mut sharp) = (Records::default(), Records::default());
    portal.surface(1, 2, [0.0; 3], 1, &[0]);
    portal.add(0x0500_0001, bytes![0x0500_0001, 0, 2_u8, list(&[0x0600_0002, IMAGE])]);
    sharp.surface(2, 2, [0.0; 3], 2, &[0; 4]);
    let sharp = dat(Layout { kind: Layout::HIGH_RESOLUTION, ..Layout::default() }.write(&sharp));
    let width = |sharp| {
        Library::new(dat(portal.file()), sharp).texture(Id(0x0500_0001), false).unwrap().width
    };
    assert_eq!([width(None), width(Some(sharp))], [1, 2]);
}

#[test]
fn a_mesh_is_read_past_both_its_trees_and_counts_of_every_length() {
    let tag = |name: &[u8; 4]| u32::from_be_bytes(*name);
    let (plane, sphere) = ([0; 4], [0; 4]);
    let solid_leaf = bytes![tag(b"LEAF"), 0, 0, sphere, list(&[1_u16; 3])];
    let physics =
        bytes![tag(b"BPnN"), plane, solid_leaf, tag(b"BpnN"), plane, solid_leaf, sphere, sphere];
    let childless = bytes![tag(b"BPOL"), plane, sphere, list(&[1_u16])];
    let portal =
        bytes![tag(b"PORT"), plane, childless, tag(b"LEAF"), 0, sphere, 1, 2, 9_u16, [9; 2]];
    let drawing = bytes![tag(b"BPIn"), plane, portal, sphere, 0];
    // The first has no coordinates for its front, and the second none for its back.
    let polygon = |stipple: u8, sides: u32, uvs: &[u8]| {
        bytes![0_u16, 1_u8, stipple, sides, [3_u16, 4, 5], uvs.to_vec()]
    };

    for count in [127, 130, 65_536] {
        let surfaces = bytes![packed(count), vec![8; count]];
        let record = bytes![
            1,
            11,
            surfaces,
            1,
            0,
            1_u8,
            polygon(4, 0, &[]),
            physics,
            [0; 3],
            1_u8,
            polygon(8, 2, &[6]),
            drawing,
            0x1100_0001
        ];
        let mesh = GfxObj::parse(Id(1), &record).unwrap();
        let seen = &mesh.polygons[0];
        assert_eq!(
            (mesh.surfaces.len(), mesh.physics_polygons.len(), mesh.degrade),
            (count, 1, Some(Id(0x1100_0001)))
        );
        assert_eq!(
            (&seen.front.uvs[..], seen.back.as_ref().map(|back| (back.surface, back.uvs.len()))),
            (&[6][..], Some((4, 0)))
        );
    }
}

#[test]
fn a_script_is_read_past_every_kind_of_hook() {
    let sizes = [
        (0, &[4, 17][..]),
        (4, &[1, 2, 6, 14, 15, 16, 18, 25]),
        (8, &[12, 19, 23]),
        (12, &[8, 10, 20, 22, 24]),
        (16, &[7, 9, 11, 21]),
        (28, &[3]),
    ];
    let mut hooks: Vec<_> = sizes
        .iter()
        .flat_map(|&(size, kinds)| kinds.iter().map(move |&kind| (0.0, kind, vec![0xff; size])))
        .collect();
    hooks.extend([
        (0.0, 5, bytes![1_u16, 0x7fff_u16]),
        (0.0, 5, bytes![1_u16, 0x8001_u16, 2_u16]),
        (0.0, 13, emit(1, [0.0; 3], 2)),
        (0.0, 26, emit(3, [0.0; 3], 4)),
    ]);
    let cues = Script::parse(Id(1), &script(1, &hooks)).unwrap().cues;
    assert!(matches!(
        cues[hooks.len() - 1].hook,
        Hook::Emit { emitter: Id(3), handle: 4, is_blocking: true, .. }
    ));
    assert!(
        Script::parse(Id(1), &script(1, &[(0.0, 27, Vec::new())]))
            .unwrap_err()
            .to_string()
            .contains("unknown type 27")
    );
}

#[test]
fn a_setup_rests_in_pose_101_if_it_has_one() {
    let pose = |key: u32| bytes![key, key as f32, [0; 6], list(&[bytes![21, 0, [0; 4]]])];
    let with = |poses: &[Vec<u8>]| {
        let (place, light) = (list(&[bytes![0, 0, STILL]]), list(&[bytes![0, STILL, [0; 4]]]));
        let record = bytes![
            2,
            3,
            list(&[0x0100_0001]),
            -1,
            [1.0_f32, 2.0, 3.0],
            place,
            place,
            list(poses),
            list(&[[0; 5]]),
            list(&[[0; 4]]),
            [0; 12],
            light,
            0,
            0x3300_0001,
            [0; 3]
        ];
        let setup = Setup::parse(Id(2), &record).unwrap();
        assert_eq!((setup.scales, setup.script), (vec![[1.0, 2.0, 3.0]], Some(Id(0x3300_0001))));
        setup.frames[0].origin[0]
    };
    assert_eq!([with(&[pose(101), pose(0)]), with(&[pose(1), pose(0), pose(2)])], [101.0, 0.0]);
}

#[test]
fn a_name_may_be_very_long_and_is_in_the_windows_alphabet() {
    let long = vec![b'x'; 70_001];
    let groups = [(&long[..], Vec::new(), Vec::new()), (b"\xc9t\xe9 \x80", Vec::new(), Vec::new())];
    let region = Region::parse(Region::ID, &region(&groups)).unwrap();
    assert_eq!((region.groups[0].name.len(), region.groups[1].name.as_str()), (70_001, "Été €"));
}
