//! Clouds, drawn alone.

use duskwing_math::units::FOOT;
use duskwing_math::{Angle, Attitude, DVec2, DVec3, LatLon, Moment, Rules, Vec3, dvec2, dvec3};
use duskwing_palette::ramps;
use duskwing_raster::{Camera, DrawList, Materials, Renderer, Scene, Size};
use duskwing_sky::{Clouds, Cloudscape, Layer, Outlook, Sky, TimeOfDay};
use duskwing_world::{Area, Conditions, Weather};

const PLACE: LatLon = LatLon::from_degrees(40.0, 0.0);
const WIDTH: usize = 160;

fn outlook(weather: Weather, altitude: f64) -> Outlook {
    let conditions = Conditions { weather, ..Conditions::default() };
    Outlook {
        place: PLACE,
        moment: TimeOfDay::Noon.moment(PLACE),
        eye: DVec3::Z * altitude,
        conditions,
        rules: Rules::Modern,
    }
}

fn camera(pitch: f64) -> Camera {
    let rotation = Attitude { pitch: Angle::from_degrees(pitch), ..Attitude::default() }.rotation();
    Camera::new(Size::new(WIDTH as u32, 90).unwrap(), Angle::from_degrees(70.0))
        .placed(Vec3::ZERO, rotation.as_quat())
}

/// The layer's list, and that of the other clouds.
fn record(outlook: Outlook, pitch: f64, ground_light: f32) -> (Materials, [DrawList; 2]) {
    let (mut materials, sky) = (Materials::default(), Sky::new(outlook));
    let (clouds, scape) = (Clouds::new(&mut materials), Cloudscape::new(&sky, 0.0));
    let mut lists = <[DrawList; 2]>::default();
    clouds.draw_layer(&scape, &camera(pitch), |_| ground_light, &mut lists[0]);
    clouds.draw_scattered(&scape, &camera(pitch), &mut lists[1]);
    (materials, lists)
}

/// Each pixel's step of the cloud ramp, if it is cloud.
fn steps(outlook: Outlook, pitch: f64, ground_light: f32) -> Vec<Option<usize>> {
    let (materials, lists) = record(outlook, pitch, ground_light);
    let mut pixels = vec![0; WIDTH * 90];
    Renderer::default().draw_indexed(
        &Scene { camera: camera(pitch), materials: &materials, lists: &lists, background: 0 },
        &mut pixels,
    );
    pixels.iter().map(|pixel| ramps::CLOUD.iter().position(|entry| entry == pixel)).collect()
}

fn mean(steps: &[Option<usize>]) -> f32 {
    steps.iter().flatten().sum::<usize>() as f32 / steps.iter().flatten().count() as f32
}

#[test]
fn the_layer_is_at_26_000_feet_or_a_little_over_14_000_when_overcast() {
    let base = |weather, seed| {
        Layer::new(&Conditions { weather, seed, ..Conditions::default() }).base / FOOT
    };
    for weather in [Weather::Clear, Weather::Mist, Weather::Fog] {
        assert_eq!(base(weather, 1).round(), 26_000.0);
    }
    assert!((0..50).all(|seed| (14_000.0..14_512.0).contains(&base(Weather::Overcast, seed))));
    assert_ne!(base(Weather::Overcast, 1), base(Weather::Overcast, 2));
}

#[test]
fn the_layer_droops_from_below_and_is_level_from_above() {
    let depth = |altitude| {
        let (_, [layer, _]) = record(
            Outlook { rules: Rules::Classic, ..outlook(Weather::Overcast, altitude) },
            0.0,
            0.5,
        );
        let heights = layer.meshes().flat_map(|mesh| mesh.vertices).map(|vertex| vertex.position.z);
        let (low, high) =
            heights.fold((f32::MAX, f32::MIN), |(low, high), z| (low.min(z), high.max(z)));
        high - low
    };
    assert!(depth(100.0) > 1_500.0);
    assert_eq!(depth(6_000.0), 0.0);
}

#[test]
fn an_overcast_is_unbroken_from_either_side_at_any_pitch() {
    for (altitude, pitch) in [
        (100.0, 30.0),
        (100.0, 60.0),
        (100.0, 72.0),
        (100.0, 90.0),
        (5_500.0, -35.0),
        (5_500.0, -90.0),
    ] {
        assert!(
            steps(outlook(Weather::Overcast, altitude), pitch, 0.5).iter().all(Option::is_some),
            "{altitude} m, {pitch} degrees"
        );
    }
}

#[test]
fn the_layer_takes_the_terrains_light_and_brightens_toward_the_horizon() {
    let under = |light| steps(outlook(Weather::Overcast, 100.0), 25.0, light);
    let (dark, light) = (under(0.1), under(0.9));
    assert!(mean(&light) > mean(&dark) + 1.0);
    assert!(mean(&dark[80 * WIDTH..]) > mean(&dark[..10 * WIDTH]) + 2.0);
}

#[test]
fn the_flag_turns_off_every_cloud_and_every_shadow() {
    for weather in Weather::ALL {
        let mut outlook = outlook(weather, 100.0);
        outlook.conditions.clouds = false;
        assert!(record(outlook, 20.0, 0.5).1.iter().all(|list| list.triangle_count() == 0));
        assert_eq!(
            Cloudscape::new(&Sky::new(outlook), 0.0)
                .shadows(Area::around(DVec2::ZERO, 2e4))
                .count(),
            0
        );
    }
}

#[test]
fn classic_rules_have_the_layer_alone() {
    let counts = |rules| {
        record(Outlook { rules, ..outlook(Weather::Clear, 100.0) }, 15.0, 0.5)
            .1
            .map(|list| list.triangle_count())
    };
    assert!(matches!(counts(Rules::Classic), [layer, 0] if layer > 0));
    assert!(counts(Rules::Modern)[1] > 1_000);
}

#[test]
fn clouds_and_their_shadows_drift_with_the_wind() {
    let first = outlook(Weather::Clear, 100.0);
    let later = Outlook { moment: first.moment.after(100.0), ..first };
    let carried = Outlook { eye: first.eye + (first.conditions.wind * 100.0).extend(0.0), ..later };
    let changes = |outlook| {
        let pairs = steps(first, 15.0, 0.5).into_iter().zip(steps(outlook, 15.0, 0.5));
        pairs.filter(|(before, after)| before.is_some() != after.is_some()).count()
    };
    assert!(changes(carried) < 10 && changes(later) > 300);

    let shadows = |outlook: Outlook| {
        Cloudscape::new(&Sky::new(outlook), 0.0)
            .shadows(Area::around(dvec2(0.0, 0.0), 1e4))
            .collect::<Vec<_>>()
    };
    let moved = shadows(first)
        .iter()
        .map(|shadow| shadow.centre + first.conditions.wind * 100.0)
        .find(|at| at.length() < 8e3)
        .unwrap();
    // The sun has moved a little too.
    assert!(shadows(later).iter().any(|shadow| shadow.centre.distance(moved) < 25.0));
}

#[test]
fn any_year_has_clouds_in_any_wind() {
    for seconds in [-2.0e11, 2.5e11] {
        let mut outlook = Outlook {
            moment: Moment::from_unix_seconds(seconds),
            ..outlook(Weather::Clear, 9_000.0)
        };
        outlook.conditions.wind = dvec2(-150.0, 150.0);
        assert!(steps(outlook, -20.0, 0.5).iter().any(Option::is_some));
    }
}

#[test]
fn a_cloud_is_between_its_shadow_and_the_sun() {
    // At noon the sun is due south, 70 degrees up.
    let sky = Sky::new(outlook(Weather::Clear, 0.0));
    let scape = Cloudscape::new(&sky, 0.0);
    let shadow =
        scape.shadows(Area::around(DVec2::ZERO, 1e4)).find(|shadow| shadow.radius > 800.0).unwrap();
    let eye = shadow.centre.extend(0.0);
    assert_eq!(scape.sunlight_at(eye), 0.0);
    assert_eq!(scape.sunlight_at(eye + dvec3(0.0, 0.0, 6_000.0)), 1.0);
    // The camera faces north, so it looks over its head.
    assert!(steps(Outlook { eye, ..sky.outlook }, 110.0, 0.5)[45 * WIDTH + WIDTH / 2].is_some());
}
