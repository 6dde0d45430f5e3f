//! Sixteen-bit colours, and choosing between them.

use duskwing_math::{Angle, Vec3, vec3};
use duskwing_palette::{
    Behaviour, Circumstances, Coat, ColourChoice, Condition, EntrySet, Lighting, Palette, Period,
    Primitive, SurfaceColour, Tint, haze,
};

const EAST_SUN: Lighting =
    Lighting { sun: Vec3::X, sunshine: 1.0, cloud_cover: 0.0, period: Period::Day };
const NIGHT: Lighting = Lighting { sunshine: 0.0, period: Period::Night, ..EAST_SUN };
const NOW: Circumstances = Circumstances { period: Period::Day, seconds: 0.0, eye: Vec3::ZERO };

fn colour(word: u16) -> SurfaceColour {
    word.try_into().unwrap()
}

fn codes(behaviour: Behaviour) -> Vec<SurfaceColour> {
    (0xf000..=0xf034).map(colour).filter(|code| code.behaviour() == behaviour).collect()
}

fn brightness(tint: &Tint, entry: u8) -> u32 {
    Palette::new(tint).colour(entry).map(u32::from).iter().sum()
}

#[test]
fn there_are_two_banks_of_256_and_one_of_53() {
    let words = (0..=u16::MAX).filter_map(|word| SurfaceColour::try_from(word).ok()).map(u16::from);
    assert!(words.eq((0x6800..=0x69ff).chain(0xf000..=0xf034)));
    assert!(SurfaceColour::try_from(0xf035).unwrap_err().to_string().starts_with("F035 is not"));

    let kinds = [Behaviour::SunShaded, Behaviour::Dimmed, Behaviour::Lit, Behaviour::LitAfterDark];
    assert_eq!(kinds.map(|behaviour| codes(behaviour).len()), [14, 28, 10, 1]);
}

#[test]
fn banks_69_and_68_name_entries() {
    for entry in 0..=255 {
        let [direct, stippled] = [0x6900, 0x6800].map(|bank| colour(bank + u16::from(entry)));
        assert_eq!((direct.entry(Some(Vec3::Y), &NIGHT), direct.coverage()), (entry, 1.0));
        assert_eq!((stippled.entry(Some(Vec3::X), &EAST_SUN), stippled.coverage()), (entry, 0.5));
    }
}

#[test]
fn stipple_is_for_surfaces_only() {
    assert!(SurfaceColour::SHADOW.suits(Primitive::Flat));
    assert!(!SurfaceColour::SHADOW.suits(Primitive::Stroke));
    assert!(colour(0x6900).suits(Primitive::Stroke));
}

#[test]
fn only_sun_shaded_colours_can_be_smooth() {
    let all = (0x6800..=0x69ff).chain(0xf000..=0xf034);
    assert!(all.filter(|&word| colour(word).suits(Primitive::Smooth)).eq(0xf000..=0xf00d));
}

#[test]
fn the_side_toward_the_sun_is_lighter_unless_cloud_hides_it() {
    let overcast = Lighting { cloud_cover: 1.0, ..EAST_SUN };
    for code in codes(Behaviour::SunShaded) {
        let side = |normal, lighting| brightness(&Tint::NOON, code.entry(Some(normal), lighting));
        assert!(side(Vec3::X, &EAST_SUN) > side(-Vec3::X, &EAST_SUN), "{code:?}");
        assert_eq!(side(Vec3::X, &overcast), side(-Vec3::X, &overcast));
        assert_eq!(side(Vec3::X, &NIGHT), side(-Vec3::X, &NIGHT), "the moon casts no shade");
    }
}

#[test]
fn a_shade_takes_the_nearest_entry() {
    // White runs from 3 to 11. Cosines of 0, 0.6 and 1 are 42%, 85% and 96% of the way.
    let white = |normal| colour(0xf004).entry(Some(normal), &EAST_SUN);
    assert_eq!([Vec3::Y, vec3(0.6, 0.8, 0.0), Vec3::X].map(white), [6, 10, 11]);
}

#[test]
fn without_a_normal_a_colour_takes_its_brightest_shade() {
    assert_eq!([0xf004, 0xf005, 0xf00d].map(|word| colour(word).entry(None, &NIGHT)), [11, 14, 34]);
}

#[test]
fn dimmed_colours_ignore_the_sun_and_all_unlit_ones_fade_at_night() {
    for code in codes(Behaviour::Dimmed) {
        assert_eq!(code.entry(Some(Vec3::X), &EAST_SUN), code.entry(Some(-Vec3::X), &EAST_SUN));
    }
    for code in [codes(Behaviour::Dimmed), codes(Behaviour::SunShaded)].concat() {
        let entry = code.entry(None, &NIGHT);
        assert!(EntrySet::DAYLIT.contains(entry));
        assert!(
            brightness(&Tint::NIGHT, entry) * 3 < brightness(&Tint::NOON, entry) * 2,
            "{code:?}"
        );
    }
}

#[test]
fn each_hue_has_a_dark_a_medium_and_a_light_shade() {
    for dark in 0xf017..=0xf01f {
        let shades = [0, 9, 18].map(|step| colour(dark + step).entry(None, &EAST_SUN));
        assert!(shades.map(|entry| brightness(&Tint::NOON, entry)).is_sorted_by(|a, b| a < b));
    }
}

#[test]
fn lit_colours_keep_their_intensity() {
    for code in codes(Behaviour::Lit) {
        let entry = code.entry(Some(-Vec3::X), &NIGHT);
        assert_eq!(entry, code.entry(Some(Vec3::X), &EAST_SUN));
        assert!(!EntrySet::DAYLIT.contains(entry));
        assert_eq!(brightness(&Tint::NIGHT, entry), brightness(&Tint::NOON, entry));
    }
}

#[test]
fn the_special_white_follows_the_day_and_is_lit_at_night() {
    let [day, night] = [EAST_SUN, NIGHT].map(|lighting| colour(0xf016).entry(None, &lighting));
    assert!(brightness(&Tint::GOLDEN, day) < brightness(&Tint::NOON, day));
    assert_eq!(Palette::new(&Tint::NIGHT).colour(night), [255; 3]);
}

#[test]
fn haze_remaps_the_entry_that_the_sun_chose() {
    let entry = colour(0xf005).entry(Some(Vec3::X), &EAST_SUN);
    assert_eq!([0, 15].map(|row| haze::remap()[row][usize::from(entry)]), [14, 165]);
}

#[test]
fn windows_light_up_at_night() {
    let (glass, lamp) = (colour(0xf019), colour(0xf014));
    let window = ColourChoice(&[(&[Condition::During(Period::Night)], lamp), (&[], glass)]);
    let periods = [6.1, 5.9, -5.9, -6.1].map(|sun| Period::under(Angle::from_degrees(sun)));
    assert_eq!(periods, [Period::Day, Period::Twilight, Period::Twilight, Period::Night]);
    let seen = periods.map(|period| window.choose(&Circumstances { period, ..NOW }));
    assert_eq!(seen, [glass, glass, glass, lamp].map(Some));
}

#[test]
fn a_beacon_blinks_in_the_dark() {
    let conditions = [Condition::Dark, Condition::Blink { every: 2.0, lasting: 0.5, from: 1.0 }];
    let beacon = ColourChoice(&[(&conditions, SurfaceColour::LIT_RED)]);
    let is_on =
        |period, seconds| beacon.choose(&Circumstances { period, seconds, ..NOW }).is_some();
    let flashes = [-1.0, 0.9, 1.0, 1.4, 1.5, 3.2].map(|seconds| is_on(Period::Twilight, seconds));
    assert_eq!(flashes, [true, false, true, true, false, true]);
    assert!(!is_on(Period::Day, 1.0));
}

#[test]
fn an_approach_light_tells_high_from_low() {
    let (white, red) = (colour(0xf015), SurfaceColour::LIT_RED);
    let [ahead, above] = [-Vec3::Y, vec3(0.0, 1.0, 20.0)].map(Condition::SeenFrom);
    let near = Condition::Within(8_000.0);
    let light = ColourChoice(&[(&[near, ahead, above], white), (&[near, ahead], red)]);
    let seen = [(-1_000.0, 51.0), (-1_000.0, 49.0), (1_000.0, 51.0), (-9_000.0, 51.0)]
        .map(|(y, z)| light.choose(&Circumstances { eye: vec3(0.0, y, z), ..NOW }));
    assert_eq!(seen, [Some(white), Some(red), None, None]);
}

#[test]
fn any_colour_has_a_coat_of_its_own_hue() {
    for (rgb, expected) in [
        ([0, 0, 0], SurfaceColour::BLACK),
        ([255, 255, 255], SurfaceColour::WHITE),
        ([255, 0, 0], SurfaceColour::RED),
        ([0, 160, 0], SurfaceColour::GREEN),
        ([0, 0, 255], SurfaceColour::BLUE),
        ([255, 150, 0], SurfaceColour::ORANGE),
        ([85, 95, 55], SurfaceColour::OLIVE),
    ] {
        assert_eq!(Coat::nearest(rgb).colour, expected, "{rgb:?}");
    }
}
