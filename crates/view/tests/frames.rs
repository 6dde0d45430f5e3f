//! Whole frames of an invented island.

use std::sync::{Arc, LazyLock};

use duskwing_golden::{Picture, assert_approved};
use duskwing_math::{Angle, Attitude, DVec2, DVec3, LatLon, Pose, Random, dvec2, dvec3, noise};
use duskwing_palette::{entries, ramps};
use duskwing_raster::{Size, VectorLevel};
use duskwing_sim::{Snapshot, ViewKind};
use duskwing_sky::{Cloudscape, Layer, Shadow, TimeOfDay};
use duskwing_view::{Framing, View};
use duskwing_world::{Area, ElevationGrid, Recipe, Terrain, Weather};

const PLACE: LatLon = LatLon::from_degrees(48.0, 0.0);

fn grid(cell: f64, height: impl Fn(DVec2) -> f64) -> ElevationGrid {
    let place =
        |index: u32| dvec2(f64::from(index % 301) - 150.0, 150.0 - f64::from(index / 301)) * cell;
    let heights = (0..301 * 301).map(|index| height(place(index)) as f32).collect();
    ElevationGrid::new(heights, 301, DVec2::splat(cell), PLACE).unwrap()
}

/// Land with no water or buildings to get in the way of a measurement.
fn terrain(cell: f64, height: impl Fn(DVec2) -> f64) -> Arc<Terrain> {
    Arc::new(Terrain::bare(grid(cell, height), Recipe::new(3)))
}

fn crags(point: DVec2) -> f64 {
    f64::from(1.0 - noise::fractal(5, point.as_vec2() / 2_600.0, 4).abs())
}

/// A snowy peak in the middle, a plain around it, and the sea from 9 km out.
static ISLAND: LazyLock<Arc<Terrain>> = LazyLock::new(|| {
    let heights = grid(90.0, |point| {
        let inland = 9_000.0 + 500.0 * crags(point) - point.length();
        inland * 0.012 + (inland - 3_500.0).max(0.0) * 0.36 * (0.55 + 0.45 * crags(point))
    });
    Arc::new(Terrain::new(heights, 3))
});

fn spectator(terrain: &Terrain, place: DVec2, height: f64, look: [f64; 3], time: &str) -> Snapshot {
    let [heading, pitch, roll] = look.map(Angle::from_degrees);
    let eye = Pose {
        position: place.extend(terrain.surface(place).height + height),
        rotation: Attitude { heading, pitch, roll }.rotation(),
    };
    let moment = time.parse::<TimeOfDay>().unwrap().moment(PLACE);
    Snapshot { moment, eye, view: ViewKind::Spectator, ..Snapshot::default() }
}

fn view_of(terrain: &Arc<Terrain>) -> View {
    View::new(Arc::clone(terrain), VectorLevel::default())
}

fn cloudless_view_of(terrain: &Arc<Terrain>) -> View {
    let mut view = view_of(terrain);
    view.setting_mut().conditions.clouds = false;
    view.set_lens_effects(false);
    view
}

fn draw(view: &mut View, snapshot: &Snapshot, width: u32) -> Picture {
    let size = Size::new(width, width * 9 / 16).unwrap();
    view.compose(snapshot, &Framing { size, field_of_view: Angle::from_degrees(60.0) }, None);
    let mut entries = vec![0; size.area()];
    view.draw_indexed(&mut entries);
    Picture { width, entries, palette: view.palette().colours().to_vec() }
}

#[test]
fn approved_pictures() {
    let mut view = view_of(&ISLAND);
    let fields = spectator(&ISLAND, dvec2(0.0, -7_200.0), 40.0, [0.0, 4.0, 0.0], "08:00");
    assert_approved!("morning_fields", draw(&mut view, &fields, 256));
    let shore = spectator(&ISLAND, dvec2(1_500.0, -9_600.0), 90.0, [283.0, -3.0, 0.0], "dusk");
    assert_approved!("dusk_shore", draw(&mut view, &shore, 256));

    let mut chase = spectator(&ISLAND, dvec2(0.0, -7_200.0), 9.0, [0.0, -15.0, 0.0], "noon");
    let rotation = Attitude::level(Angle::from_degrees(120.0)).rotation();
    chase.aircraft = Pose { position: chase.eye.position + dvec3(0.0, 24.0, -4.5), rotation };
    assert_approved!(
        "helicopter",
        draw(&mut view, &Snapshot { view: ViewKind::Chase, has_aircraft: true, ..chase }, 320)
    );
}

#[test]
fn no_sky_shows_through_the_ground_between_levels_of_detail() {
    let mountains = terrain(90.0, |point| 900.0 + 700.0 * crags(point));
    let (mut view, mut random) = (cloudless_view_of(&mountains), Random::new(1));
    for height in [2.0, 60.0, 300.0, 1_200.0, 2_500.0, 6_000.0] {
        let mut any = |reach: f32| f64::from(random.between(-reach, reach));
        let snapshot = spectator(
            &mountains,
            dvec2(any(9e3), any(9e3)),
            height,
            [any(180.0), -42.0, any(15.0)],
            "noon",
        );
        let picture = draw(&mut view, &snapshot, 1_280);
        assert_eq!(
            picture.entries.iter().position(|entry| ramps::SKY.contains(entry)),
            None,
            "from {height} m"
        );
    }
}

#[test]
fn a_picture_does_not_depend_on_those_before_or_on_the_threads() {
    let at = |place, heading, time| spectator(&ISLAND, place, 120.0, [heading, 0.0, 0.0], time);
    let last = at(dvec2(300.0, -5_000.0), 20.0, "09:00");
    let expected = draw(&mut view_of(&ISLAND), &last, 320);

    let mut view = view_of(&ISLAND);
    let three_threads = rayon::ThreadPoolBuilder::new().num_threads(3).build().unwrap();
    for earlier in [
        at(dvec2(0.0, -5_400.0), 60.0, "night"),
        at(dvec2(300.0, -5_000.0), 20.0, "08:55"),
        at(dvec2(9e4, 0.0), 200.0, "dusk"),
    ] {
        draw(&mut view, &earlier, 64);
        assert!(three_threads.install(|| draw(&mut view, &last, 320)) == expected);
    }
}

#[test]
fn a_mountain_shows_from_40_km_at_its_true_height() {
    let terrain = terrain(300.0, |point| {
        10.0 + (3_000.0 - 0.4 * point.distance(dvec2(0.0, 20_000.0))).max(0.0)
    });
    let snapshot = spectator(&terrain, dvec2(0.0, -20_000.0), 100.0, [0.0; 3], "noon");
    let picture = draw(&mut cloudless_view_of(&terrain), &snapshot, 640);
    let summit =
        (0..360).position(|row| !ramps::SKY.contains(&picture.entries[row * 640 + 320])).unwrap();
    // 2,900 m in 40 km, at a focal length of 554 pixels, is 40 pixels. Distance rounds the tip off.
    assert!((140..146).contains(&summit), "the summit is in row {summit}");
}

#[test]
fn a_ridge_casts_its_shadow_away_from_the_sun() {
    let ridge = terrain(90.0, |point| 100.0 + (600.0 - point.x.abs() * 0.8).max(0.0));
    let mut view = cloudless_view_of(&ridge);
    let mut brightness = |x: f64, time| {
        let picture =
            draw(&mut view, &spectator(&ridge, dvec2(x, 0.0), 500.0, [0.0, -90.0, 0.0], time), 64);
        picture
            .entries
            .iter()
            .map(|&entry| f32::from(picture.palette[usize::from(entry)][1]))
            .sum::<f32>()
    };
    // The sun is 15 degrees up, so the shadow is over 2 km long.
    assert!(brightness(-1_300.0, "06:25") < 0.8 * brightness(-1_300.0, "17:30"));
    assert!(brightness(1_300.0, "17:30") < 0.8 * brightness(1_300.0, "06:25"));
}

#[test]
fn the_sun_is_where_the_ephemeris_says_with_its_path_below_it() {
    let place = dvec2(-12_000.0, 0.0);
    let sun = duskwing_sky::sun(ISLAND.frame().to_lat_lon(place), TimeOfDay::Dusk.moment(PLACE));
    let snapshot = spectator(
        &ISLAND,
        place,
        50.0,
        [sun.azimuth.degrees(), sun.elevation.degrees(), 0.0],
        "dusk",
    );
    let picture = draw(&mut cloudless_view_of(&ISLAND), &snapshot, 320);
    assert_eq!(picture.entries[90 * 320 + 160], entries::DISC);
    let water = |column: usize| -> usize {
        (110..150)
            .map(|row| {
                ramps::WATER
                    .iter()
                    .position(|&entry| entry == picture.entries[row * 320 + column])
                    .unwrap()
            })
            .sum()
    };
    assert!(water(160) > 2 * water(20));
}

#[test]
fn a_climb_through_the_layer_goes_grey_then_white_then_out_on_top() {
    let mut view = view_of(&ISLAND);
    let conditions = &mut view.setting_mut().conditions;
    (conditions.weather, conditions.cloud_base) = (Weather::Overcast, Some(3_000.0));
    let Layer { base, top } = Layer::new(conditions);
    // The darkest and brightest value of any channel in the picture.
    let mut range = |altitude: f64| {
        let picture = draw(
            &mut view,
            &spectator(&ISLAND, dvec2(0.0, -12_000.0), altitude, [0.0; 3], "noon"),
            96,
        );
        let channels =
            picture.entries.iter().flat_map(|&entry| picture.palette[usize::from(entry)]);
        channels.fold((255, 0), |(low, high), channel| (channel.min(low), channel.max(high)))
    };
    let [below, inside, near_top, above] =
        [base - 900.0, base + 20.0, top - 1.0, top + 400.0].map(&mut range);
    assert!(below.1 - below.0 > 60 && above.1 - above.0 > 60, "{below:?} {above:?}");
    assert!(inside.1 - inside.0 < 25 && inside.1 < 200, "{inside:?}");
    assert!(near_top.0 > 225, "{near_top:?}");
}

#[test]
fn a_cloud_darkens_the_ground_under_its_shadow() {
    let plain = terrain(90.0, |_| 100.0);
    let mut view = view_of(&plain);
    let snapshot = |place| spectator(&plain, place, 300.0, [0.0, -90.0, 0.0], "10:00");
    draw(&mut view, &snapshot(DVec2::ZERO), 16);
    let shadows: Vec<Shadow> =
        Cloudscape::new(view.sky(), 100.0).shadows(Area::around(DVec2::ZERO, 8_000.0)).collect();
    let shadow = shadows.iter().find(|shadow| shadow.radius > 600.0).unwrap();
    let brightness = |view: &mut View| {
        let picture = draw(view, &snapshot(shadow.centre), 64);
        picture
            .entries
            .iter()
            .map(|&entry| f32::from(picture.palette[usize::from(entry)][1]))
            .sum::<f32>()
    };
    assert!(brightness(&mut view) < 0.8 * brightness(&mut cloudless_view_of(&plain)));
}

/// The largest change in the mean brightness of any 8x8 block.
fn worst_change(a: &Picture, b: &Picture) -> i32 {
    let width = a.width as usize;
    let mut blocks = vec![0; a.entries.len()];
    for (index, (&before, &after)) in a.entries.iter().zip(&b.entries).enumerate() {
        let green = |entry: u8| i32::from(a.palette[usize::from(entry)][1]);
        blocks[index / width / 8 * width + index % width / 8] += green(after) - green(before);
    }
    blocks.iter().map(|sum| sum.abs() / 64).max().unwrap()
}

#[test]
fn nothing_pops_when_a_patch_changes_level() {
    let mut view = view_of(&ISLAND);
    let mut snapshot = spectator(&ISLAND, dvec2(0.0, -6_000.0), 70.0, [0.0, 2.0, 0.0], "08:00");
    let mut at = |y: f64| {
        snapshot.eye.position = DVec3 { y, ..snapshot.eye.position };
        (draw(&mut view, &snapshot, 320), view.triangle_count())
    };
    // Home in on the largest jumps in the number of triangles, and compare both sides of each.
    let mut jumps = 0;
    for start in (0..12).map(|leg| -6_000.0 + 37.0 * f64::from(leg)) {
        let (mut near, mut far) = ((start, at(start)), (start + 37.0, at(start + 37.0)));
        while far.0 - near.0 > 0.02 {
            let middle = (near.0.midpoint(far.0), at(near.0.midpoint(far.0)));
            if middle.1.1.abs_diff(near.1.1) > middle.1.1.abs_diff(far.1.1) {
                far = middle;
            } else {
                near = middle;
            }
        }
        jumps += usize::from(near.1.1.abs_diff(far.1.1) > 50);
        assert!(worst_change(&near.1.0, &far.1.0) <= 6, "near {}", near.0);
    }
    assert!(jumps >= 4, "only {jumps} changes of level were found");
}
