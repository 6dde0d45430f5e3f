//! The scene's colours, against figures worked out by hand.

use duskwing_math::units::FOOT;
use duskwing_math::{Angle, DVec3, LatLon, Rules};
use duskwing_palette::{Palette, SkyColours, TerrainRamp, Tint, Vision, ramps};
use duskwing_sky::{Bearing, Daylight, Outlook, Scheme, Seeing, Sky, TimeOfDay};
use duskwing_world::{Conditions, Weather};

const RULES: [Rules; 2] = [Rules::Modern, Rules::Classic];
const GROUND: u8 = 100;
const ZENITH: u8 = 155;
const HORIZON: u8 = 165;

/// A moonless sky with the sun so many degrees up in the north.
fn sky(rules: Rules, weather: Weather, elevation: f64) -> Sky {
    let conditions = Conditions { weather, ..Conditions::default() };
    let mut sky = Sky::new(Outlook { conditions, rules, ..Outlook::default() });
    sky.sun = north(elevation);
    sky.daylight = Daylight::under(sky.sun);
    sky.moon.lit = 0.0;
    sky
}

fn north(elevation: f64) -> Bearing {
    Bearing { azimuth: Angle::default(), elevation: Angle::from_degrees(elevation) }
}

fn noon(weather: Weather) -> Sky {
    sky(Rules::Classic, weather, 60.0)
}

fn at(sky: &Sky, altitude: f64) -> Sky {
    Sky { outlook: Outlook { eye: DVec3::Z * altitude, ..sky.outlook }, ..sky.clone() }
}

fn plain(sky: &Sky) -> Palette {
    sky.palette(&Seeing::default(), &Scheme::default())
}

/// Ground of (200, 100, 40), and clear, overcast and above skies of grey 70, 80 and 90.
fn test_card() -> Scheme {
    let grey = |level| SkyColours::from_bytes(&[level; 39]).ok();
    let terrain = TerrainRamp::from_bytes(&[200, 100, 40].repeat(32)).ok();
    Scheme { terrain, clear: grey(70), overcast: grey(80), above: grey(90) }
}

fn ground(sky: &Sky, seeing: Seeing) -> [u8; 3] {
    sky.palette(&seeing, &test_card()).colour(GROUND)
}

/// Looking so far from the sun that the angle has this cosine.
fn facing(sky: &Sky, cosine: f64) -> Seeing {
    let forward = sky.sun.direction() * cosine + DVec3::X * (1.0 - cosine * cosine).sqrt();
    Seeing { forward: Some(forward), sun_in_sight: 1.0, ..Seeing::default() }
}

fn through(vision: Vision) -> Seeing {
    Seeing { vision, ..Seeing::default() }
}

fn difference(a: &Palette, b: &Palette) -> u8 {
    let (a, b) = (a.colours().as_flattened(), b.colours().as_flattened());
    a.iter().zip(b).map(|(a, b)| a.abs_diff(*b)).max().unwrap()
}

fn brightness(palette: &Palette, entry: u8) -> u32 {
    palette.colour(entry).map(u32::from).iter().sum()
}

#[test]
fn the_sky_set_depends_on_weather_height_and_the_cloud_flag() {
    for (weather, clouds, altitude, grey) in [
        (Weather::Clear, true, 0.0, 70),
        (Weather::Overcast, true, 0.0, 80),
        (Weather::Clear, true, 12_000.0, 90),
        (Weather::Clear, false, 12_000.0, 70),
        (Weather::Overcast, false, 12_000.0, 90),
        (Weather::Fog, true, 12_000.0, 90),
    ] {
        for rules in RULES {
            let mut sky = at(&sky(rules, weather, 60.0), altitude);
            sky.outlook.conditions.clouds = clouds;
            let palette = sky.palette(&Seeing::default(), &test_card());
            assert_eq!(
                palette.colour(ZENITH),
                [grey; 3],
                "{rules:?} {weather} {clouds} {altitude}"
            );
        }
    }
}

#[test]
fn a_climb_goes_grey_then_white_and_comes_out_over_512_feet() {
    let sky = noon(Weather::Clear);
    let (base, top) = (sky.layer.base, sky.layer.top);
    for (altitude, colour) in [
        (base - 512.1 * FOOT, [200, 100, 40]),
        (base - 256.0 * FOOT, [192, 142, 112]),
        (base, [184; 3]),
        (top - 512.0 * FOOT, [184; 3]),
        (top - 128.0 * FOOT, [237; 3]),
        (top, [255; 3]),
        (top + 256.0 * FOOT, [227, 177, 147]),
        (top + 512.1 * FOOT, [200, 100, 40]),
    ] {
        assert_eq!(ground(&at(&sky, altitude), Seeing::default()), colour, "at {altitude} m");
    }
}

#[test]
fn a_clear_sky_without_clouds_has_nothing_to_fly_into() {
    let mut sky = noon(Weather::Clear);
    sky.outlook.conditions.clouds = false;
    assert_eq!(plain(&at(&sky, sky.layer.base + 10.0)), plain(&sky));
}

#[test]
fn mist_and_fog_keep_a_haze_below_the_layer_only() {
    // None, none, a quarter and a half of the way to 184.
    let below = Weather::ALL.map(|weather| ground(&noon(weather), Seeing::default()));
    assert_eq!(below, [[200, 100, 40], [200, 100, 40], [196, 121, 76], [192, 142, 112]]);
    assert_eq!(ground(&at(&noon(Weather::Fog), 12_000.0), Seeing::default()), [200, 100, 40]);
}

#[test]
fn glare_is_sixteen_times_the_cosine_past_fifteen_sixteenths() {
    let sky = noon(Weather::Clear);
    let glared = |cosine| ground(&sky, facing(&sky, cosine));
    assert_eq!([-1.0, 0.5, 0.9375].map(glared), [[200, 100, 40]; 3]);
    assert_eq!(glared(0.968_75), [227, 177, 127]);
    assert_eq!(glared(1.0), [255, 255, 215]);
    let half_hidden = Seeing { sun_in_sight: 0.5, ..facing(&sky, 1.0) };
    assert_eq!(ground(&sky, half_hidden), [227, 177, 127]);
}

#[test]
fn a_hidden_sun_does_not_glare() {
    let glares = |sky: &Sky| sky.palette(&facing(sky, 1.0), &Scheme::default()) != plain(sky);
    for rules in RULES {
        let (clear, fog) = (sky(rules, Weather::Clear, 40.0), sky(rules, Weather::Fog, 40.0));
        assert!(glares(&clear) && glares(&at(&fog, 12_000.0)));
        assert!(!glares(&fog) && !glares(&at(&clear, clear.layer.base + 9.0)));
        assert!(!glares(&sky(rules, Weather::Clear, -1.0)));
    }
    assert!(glares(&sky(Rules::Classic, Weather::Clear, 10.1)));
    assert!(!glares(&sky(Rules::Classic, Weather::Clear, 9.9)));
}

#[test]
fn a_modern_sunset_can_be_looked_into() {
    let dusk = sky(Rules::Modern, Weather::Clear, 3.0);
    let glared = dusk.palette(&facing(&dusk, 1.0), &Scheme::default());
    assert!((1..=10).contains(&difference(&glared, &plain(&dusk))));
}

#[test]
fn night_takes_at_most_91_and_a_half_percent() {
    let night =
        |elevation| ground(&sky(Rules::Classic, Weather::Clear, elevation), Seeing::default());
    assert_eq!(night(-3.0), [100, 50, 20]);
    assert_eq!(night(-40.0), [17, 8, 3]);
}

#[test]
fn night_spares_stars_and_lamps() {
    for rules in RULES {
        let [day, night] = [60.0, -40.0].map(|sun| plain(&sky(rules, Weather::Clear, sun)));
        for entry in (168..=190).chain(ramps::LIGHTS) {
            assert_eq!(night.colour(entry), day.colour(entry), "entry {entry}");
        }
    }
}

#[test]
fn the_faders_act_in_order() {
    // Fog gives (192, 142, 112), and night then leaves 8.5% of it.
    assert_eq!(ground(&sky(Rules::Classic, Weather::Fog, -40.0), Seeing::default()), [16, 12, 9]);

    // Half a transition gives the same, and hides half the sun: (223.5, 198.5, 163.5).
    let sky = noon(Weather::Clear);
    let sky = at(&sky, sky.layer.base - 256.0 * FOOT);
    assert_eq!(ground(&sky, facing(&sky, 1.0)), [223, 198, 163]);
    // Glass leaves 15/16: (209.5, 186.1, 153.3), whose luminance is 189.6.
    let seeing = Seeing { behind_glass: true, ..facing(&sky, 1.0) };
    assert_eq!(ground(&sky, seeing), [209, 186, 153]);
    assert_eq!(ground(&sky, Seeing { vision: Vision::Night, ..seeing }), [0, 189, 189]);
}

#[test]
fn glass_spares_the_cockpit() {
    let sky = noon(Weather::Clear);
    let inside =
        sky.palette(&Seeing { behind_glass: true, ..Seeing::default() }, &Scheme::default());
    assert_eq!(inside.colours()[63..=72], plain(&sky).colours()[63..=72]);
}

#[test]
fn night_vision_cancels_the_night() {
    for rules in RULES {
        // 0.30 x 200 + 0.59 x 100 + 0.11 x 40 = 123.4
        let midnight = sky(rules, Weather::Clear, -40.0);
        assert_eq!(ground(&midnight, through(Vision::Night)), [0, 123, 123]);
    }
}

#[test]
fn thermal_sees_through_night_and_fog_but_not_through_cloud() {
    let thermal = |sky: &Sky| sky.palette(&through(Vision::Thermal), &Scheme::default());
    let day = noon(Weather::Clear);
    for rules in RULES {
        assert_eq!(thermal(&sky(rules, Weather::Fog, -40.0)), thermal(&day));
    }
    assert_eq!(thermal(&at(&day, day.layer.base)).colour(GROUND), [184; 3]);
    let replaced_sky = Scheme { terrain: None, ..test_card() };
    assert_eq!(day.palette(&through(Vision::Thermal), &replaced_sky), thermal(&day));
}

#[test]
fn instruments_keep_their_colours_under_everything() {
    let instruments = Palette::new(&Tint::NOON).colours()[208..=215].to_vec();
    for (rules, elevation) in RULES.into_iter().flat_map(|rules| [(rules, 60.0), (rules, -40.0)]) {
        let sky = sky(rules, Weather::Clear, elevation);
        for (vision, altitude) in
            Vision::ALL.into_iter().flat_map(|v| [(v, 0.0), (v, sky.layer.top)])
        {
            let seeing = Seeing { vision, behind_glass: true, ..facing(&sky, 1.0) };
            let palette = at(&sky, altitude).palette(&seeing, &Scheme::default());
            assert_eq!(palette.colours()[208..=215], instruments);
        }
    }
}

#[test]
fn only_the_modern_rules_colour_the_dusk() {
    let horizon = |rules| plain(&sky(rules, Weather::Clear, 3.0)).colour(HORIZON);
    assert_eq!(horizon(Rules::Modern), [0xf4, 0x8a, 0x6c]);
    // The night level is 2/27, which leaves 25/27 of (200, 224, 244).
    assert_eq!(horizon(Rules::Classic), [185, 207, 225]);
}

#[test]
fn a_moonless_night_is_darker_than_a_full_moons() {
    let mut night = sky(Rules::Modern, Weather::Clear, -40.0);
    // 80% of (34, 60, 98), less the fraction.
    assert_eq!(plain(&night).colour(HORIZON), [27, 48, 78]);
    (night.moon.lit, night.moon.bearing) = (1.0, north(-5.0));
    assert_eq!(plain(&night).colour(HORIZON), [27, 48, 78]);
    night.moon.bearing = north(40.0);
    assert_eq!(plain(&night), Palette::new(&Tint::NIGHT));
}

#[test]
fn bad_weather_darkens_at_night() {
    for weather in [Weather::Overcast, Weather::Mist, Weather::Fog] {
        let [day, night] = [60.0, -40.0].map(|sun| sky(Rules::Modern, weather, sun));
        for altitude in [0.0, day.layer.base] {
            let horizon = |sky| brightness(&plain(&at(sky, altitude)), HORIZON);
            assert!(horizon(&night) * 3 < horizon(&day), "{weather} at {altitude} m");
        }
    }
}

#[test]
fn an_overcast_runs_from_dark_cloud_to_the_horizon() {
    for rules in RULES {
        for elevation in [60.0, 3.0, -40.0] {
            let palette = plain(&sky(rules, Weather::Overcast, elevation));
            assert!(ramps::CLOUD.map(|entry| brightness(&palette, entry)).is_sorted());
            assert!(brightness(&palette, 166) * 3 < brightness(&palette, 167) * 2);
            assert_eq!(palette.colour(167), palette.colour(HORIZON));
        }
    }
}

fn assert_smooth(skies: impl Iterator<Item = Sky>) {
    let palettes: Vec<_> = skies.map(|sky| (plain(&sky), sky.outlook)).collect();
    for pair in palettes.windows(2) {
        assert!(difference(&pair[0].0, &pair[1].0) <= 5, "a jump at {:?}", pair[1].1);
    }
}

#[test]
fn nothing_jumps_in_a_day() {
    let place = LatLon::from_degrees(43.7, 7.3);
    for rules in RULES {
        for weather in Weather::ALL {
            let outlook = Outlook { place, ..sky(rules, weather, 0.0).outlook };
            let moments =
                (0..2_880).map(|step| TimeOfDay::Solar(f64::from(step) * 30.0).moment(place));
            assert_smooth(moments.map(|moment| Sky::new(Outlook { moment, ..outlook })));
        }
    }
}

#[test]
fn nothing_jumps_in_a_climb() {
    for (rules, elevation) in RULES.into_iter().flat_map(|rules| [(rules, 60.0), (rules, 3.0)]) {
        for weather in Weather::ALL {
            let sky = sky(rules, weather, elevation);
            assert_smooth((-100..420).map(|step| at(&sky, sky.layer.base + f64::from(step) * 2.0)));
        }
    }
}
