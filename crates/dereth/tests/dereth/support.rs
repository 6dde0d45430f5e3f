//! Opening what was built, and looking at it.

use std::io::Cursor;

use duskwing_dereth::{Choices, Dat, DaySky, Library};
use duskwing_math::{Angle, Attitude, Vec3};
use duskwing_raster::{Camera, Renderer, Size};
use duskwing_sky::authored::{AuthoredSky, Glimpse, Stack};

use crate::builder::{Keyframe, Object, REGION, Records, region};

pub(crate) fn dat(file: Vec<u8>) -> Dat {
    Dat::open(Cursor::new(duskwing_golden::seed("dat", file))).unwrap()
}

pub(crate) fn library(records: &Records) -> Library {
    Library::new(dat(records.file()), None)
}

/// Adds a region of one group.
pub(crate) fn with_day(records: &Records, objects: &[Object], keyframes: &[Keyframe]) -> Records {
    records.clone().add(REGION, region(&[(b"Day", objects.into(), keyframes.into())])).clone()
}

pub(crate) fn sky(records: &Records, objects: &[Object], keyframes: &[Keyframe]) -> DaySky {
    DaySky::new(&mut library(&with_day(records, objects, keyframes)), Choices::default()).unwrap()
}

pub(crate) fn at(sky: &DaySky, fraction: f64, seconds: f64) -> Stack {
    sky.at(&Glimpse { seconds, day_fraction: Some(fraction), axes: None })
}

/// A square picture, a right angle wide, toward a heading and a pitch.
pub(crate) fn picture(stack: Stack, pixels_across: u32, degrees: [f64; 2]) -> Vec<[u8; 3]> {
    let ([heading, pitch], size) =
        (degrees.map(Angle::from_degrees), Size::new(pixels_across, pixels_across).unwrap());
    let rotation = Attitude { heading, pitch, roll: Angle::ZERO }.rotation().as_quat();
    let (camera, mut pixels) = (
        Camera::new(size, Angle::from_degrees(90.0)).placed(Vec3::ZERO, rotation),
        vec![0; size.area()],
    );
    Renderer::default().draw_blended(&camera, &stack.into_passes().concat(), &mut pixels);
    pixels.into_iter().map(u32::to_be_bytes).map(|[_, colour @ ..]| colour).collect()
}

pub(crate) fn north(stack: Stack) -> [u8; 3] {
    picture(stack, 1, [0.0; 2])[0]
}

#[track_caller]
pub(crate) fn assert_near(found: Vec3, expected: [f32; 3]) {
    assert!(found.abs_diff_eq(expected.into(), 0.01), "{found} is not {expected:?}");
}

/// To within the rounding of each step.
#[track_caller]
pub(crate) fn assert_colour(found: [u8; 3], expected: [f32; 3]) {
    assert!(
        Vec3::from(found.map(f32::from)).abs_diff_eq(expected.into(), 1.5),
        "{found:?} is not {expected:?}"
    );
}
