//! Models, drawn on their own.

use std::sync::LazyLock;

use duskwing_golden::{Picture, assert_approved};
use duskwing_math::Angle;
use duskwing_palette::{Vision, ramps};
use duskwing_raster::Size;
use duskwing_view::{Plate, Portrait, Sheet, State};
use duskwing_world::model::{Aim, Catalogue, Pylon, Stores};

static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(Catalogue::built_in);
const WIDTH: u32 = 320;

fn portrait(name: &str) -> Portrait<'static> {
    Portrait { caption: String::new(), ..Portrait::of(&CATALOGUE[CATALOGUE.find(name).unwrap()]) }
}

fn day() -> Sheet {
    Sheet {
        cell: Size::new(WIDTH, 200).unwrap(),
        columns: 1,
        is_night: false,
        vision: Vision::Normal,
    }
}

fn night() -> Sheet {
    Sheet { is_night: true, ..day() }
}

fn draw(sheet: Sheet, portrait: Portrait) -> Plate {
    sheet.draw(&[portrait]).unwrap()
}

/// The column and row of each pixel that has one of these entries.
fn pixels_of(plate: &Plate, entries: &[u8]) -> Vec<(u32, u32)> {
    let places = (0..).zip(&plate.entries).filter(|(_, entry)| entries.contains(entry));
    places.map(|(place, _)| (place % WIDTH, place / WIDTH)).collect()
}

#[test]
fn approved_pictures() {
    let names = ["hind", "t72", "fuel-truck", "freighter", "house", "pylon"];
    let picture = |sheet: Sheet, state| {
        let sheet = Sheet { cell: Size::new(128, 80).unwrap(), columns: 3, ..sheet };
        let Plate { size, entries, palette } =
            sheet.draw(&names.map(|name| Portrait { state, ..portrait(name) })).unwrap();
        Picture { width: size.width(), entries, palette: palette.colours().to_vec() }
    };
    assert_approved!("models_by_day", picture(day(), State::Idle));
    assert_approved!("models_by_night", picture(night(), State::Running));
    assert_approved!("models_wrecked", picture(day(), State::Wrecked));
}

#[test]
fn a_gun_follows_its_aim() {
    let tank = |bearing, elevation| {
        let aim = Aim {
            bearing: Angle::from_degrees(bearing),
            elevation: Angle::from_degrees(elevation),
        };
        let astern = Portrait {
            bearing: Angle::from_degrees(180.0),
            remoteness: 2.0,
            aim,
            ..portrait("t72")
        };
        pixels_of(&draw(day(), astern), &ramps::OLIVE)
    };
    let reach = |pixels: &[(u32, u32)]| {
        let columns = pixels.iter().map(|pixel| pixel.0 as i32 - WIDTH as i32 / 2);
        (columns.clone().min().unwrap(), columns.max().unwrap())
    };
    // The muzzle is 6 m from the middle, and the hull's side 1.8 m.
    let (level, (left, right)) = (tank(90.0, 0.0), reach(&tank(90.0, 0.0)));
    assert!(right > -left * 2, "{left} to {right}");
    // Raised by 60 degrees, it is 1 + 5 cos 60 = 3.5 m out: so it rises in the turret, not the hull.
    let raised = tank(90.0, 60.0);
    assert!((0.52..0.68).contains(&(reach(&raised).1 as f32 / right as f32)));
    assert!(raised[0].1 + 30 < level[0].1);
}

#[test]
fn stores_go_as_they_are_used() {
    let yellow = |pylon, stingers| {
        let stores = Stores { pylons: [pylon; 4], wingtips: [stingers; 2] };
        let ahead = Portrait {
            bearing: Angle::ZERO,
            elevation: Angle::from_degrees(4.0),
            remoteness: 0.7,
            stores,
            ..portrait("ah64")
        };
        pixels_of(&draw(day(), ahead), &ramps::YELLOW).len()
    };
    assert_eq!(
        [Pylon::Bare, Pylon::Missiles(0), Pylon::Rockets(0)].map(|pylon| yellow(pylon, 0)),
        [0; 3]
    );
    let fewer = |counts: [usize; 3]| counts.is_sorted_by(|a, b| a < b);
    assert!(fewer([1, 2, 4].map(|left| yellow(Pylon::Missiles(left), 0))));
    assert!(fewer([3, 10, 19].map(|left| yellow(Pylon::Rockets(left), 0))));
    assert!(fewer([0, 1, 2].map(|left| yellow(Pylon::Bare, left))));
}

#[test]
fn windows_are_lit_after_dark_from_any_distance() {
    let lamplight: Vec<u8> = [&ramps::LIGHTS[..], &ramps::AMBER_STARS].concat();
    let lit = |sheet, portrait| pixels_of(&draw(sheet, portrait), &lamplight);
    for remoteness in [1.0, 8.0, 20.0, 60.0] {
        let house = Portrait { remoteness, ..portrait("house") };
        assert!(lit(day(), house.clone()).is_empty());
        assert!(!lit(night(), house.clone()).is_empty(), "from {remoteness} times as far");
        assert!(lit(night(), Portrait { state: State::Wrecked, ..house }).is_empty());
    }
    assert_ne!(
        lit(night(), portrait("flats")),
        lit(night(), Portrait { variant: 1, ..portrait("flats") })
    );
}

#[test]
fn a_car_on_the_move_shows_yellow_ahead_and_red_astern() {
    let lamps = |state, bearing| {
        let plate = draw(
            night(),
            Portrait { state, bearing: Angle::from_degrees(bearing), ..portrait("car") },
        );
        ramps::LIGHTS
            .into_iter()
            .filter(|&entry| plate.entries.contains(&entry))
            .map(|entry| plate.palette.colour(entry))
            .collect::<Vec<_>>()
    };
    assert_eq!(lamps(State::Running, 10.0), [[0xff, 0xf0, 0x88]]);
    assert_eq!(lamps(State::Running, 170.0), [[0xff, 0x38, 0x28]]);
    assert!(lamps(State::Idle, 10.0).is_empty());
}

#[test]
fn a_thermal_imager_shows_engines_then_machines_then_walls_and_no_glass() {
    let thermal = Sheet { vision: Vision::Thermal, ..day() };
    let hottest = |name, state| {
        let plate = draw(thermal, Portrait { state, ..portrait(name) });
        assert!(pixels_of(&plate, &ramps::WATER).is_empty(), "{name}");
        plate.entries.iter().map(|&entry| plate.palette.colour(entry)[0]).max().unwrap()
    };
    let heats = [
        hottest("silo", State::Idle),
        hottest("truck", State::Idle),
        hottest("truck", State::Running),
    ];
    assert!(heats.is_sorted_by(|a, b| a < b), "{heats:?}");
    assert!(!pixels_of(&draw(day(), portrait("truck")), &ramps::WATER).is_empty());
}

#[test]
fn a_shadow_is_a_stipple_on_the_side_away_from_the_sun() {
    // The sun is to the left, and nothing else in this picture is black.
    let shadow =
        pixels_of(&draw(day(), Portrait { remoteness: 2.0, ..portrait("water-tower") }), &[0]);
    assert!(shadow.len() > 50 && shadow.iter().all(|&(column, _)| column > WIDTH / 2 - 8));
    assert!(
        shadow.iter().all(|(column, row)| (column + row) % 2 == (shadow[0].0 + shadow[0].1) % 2)
    );
}

#[test]
fn a_curved_wall_is_dithered_and_a_flat_one_is_not() {
    // Pixels that differ from both their neighbours, which are alike.
    let specks = |name| {
        let plate = draw(day(), portrait(name));
        let greys = plate
            .entries
            .windows(3)
            .filter(|three| three.iter().all(|entry| ramps::GREY[5..].contains(entry)));
        greys.filter(|three| three[0] == three[2] && three[0] != three[1]).count()
    };
    assert!(specks("silo") > 500 && specks("hangar") < 20);
}
