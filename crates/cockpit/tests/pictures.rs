//! What the symbols put on the screen.

use duskwing_cockpit::{Captions, Cockpit, Notice, Readout};
use duskwing_math::{Angle, Vec2, vec2};
use duskwing_palette::entries::{AMBER_LIGHT, SYMBOL, SYMBOL_OUTLINE};
use duskwing_raster::{Camera, DrawList, Materials, Renderer, Scene, Size};

const SKY: u8 = 160;

struct Picture {
    width: usize,
    pixels: Vec<u8>,
    list: DrawList,
}

impl Picture {
    fn new(size: &str, readout: &Readout, captions: &Captions) -> Self {
        let size: Size = size.parse().unwrap();
        let mut materials = Materials::default();
        let cockpit = Cockpit::new(&mut materials);
        let mut lists = [DrawList::default()];
        cockpit.draw_symbols(&mut lists[0], size, readout);
        cockpit.draw_captions(&mut lists[0], size, captions);

        let camera = Camera::new(size, Angle::from_degrees(60.0));
        let scene = Scene { camera, materials: &materials, lists: &lists, background: SKY };
        let mut pixels = vec![0; size.area()];
        Renderer::default().draw_indexed(&scene, &mut pixels);
        let [list] = lists;
        Self { width: size.width() as usize, pixels, list }
    }

    fn of(readout: &Readout) -> Self {
        Self::new("1280x720", readout, &Captions::default())
    }

    /// The mean place of the bright pixels that the other picture lacks.
    fn centre_of_news(&self, other: &Self) -> Vec2 {
        let is_new = |&index: &usize| self.pixels[index] == SYMBOL && other.pixels[index] != SYMBOL;
        let place = |index| vec2((index % self.width) as f32, (index / self.width) as f32);
        let places: Vec<Vec2> = (0..self.pixels.len()).filter(is_new).map(place).collect();
        places.iter().sum::<Vec2>() / places.len() as f32
    }
}

fn busy() -> (Readout, Captions) {
    let heading = Angle::from_degrees(188.0);
    let readout = Readout {
        speed: 83.0,
        climb: 9.0,
        height: 55.0,
        altitude: 3200.0,
        heading,
        torque: 0.74,
        ..Readout::default()
    };
    let lines = vec!["The rotor struck the ground".into(), "Press R to fly again".into()];
    let notice = Some(Notice { title: "Crashed".into(), lines });
    (readout, Captions { notice, key_card: vec!["LEFT RIGHT  SIDESTEP, BANK".into(); 10] })
}

#[test]
fn everything_is_inside_the_frame_and_on_whole_pixels() {
    let (readout, captions) = busy();
    for size in ["320x240", "641x481", "1280x720", "1080x1920", "3440x1440", "3840x2160"] {
        let picture = Picture::new(size, &readout, &captions);
        let frame = vec2(picture.width as f32, (picture.pixels.len() / picture.width) as f32);
        for vertex in picture.list.meshes().flat_map(|mesh| mesh.vertices) {
            let place = vertex.position.truncate();
            assert_eq!(place, place.round().clamp(Vec2::ZERO, frame), "at {size}");
        }
    }
}

#[test]
fn no_bright_pixel_touches_the_scenery() {
    let (readout, captions) = busy();
    for size in ["320x240", "1920x1080"] {
        let Picture { width, pixels, .. } = Picture::new(size, &readout, &captions);
        assert!(pixels.contains(&SYMBOL) && pixels.contains(&SYMBOL_OUTLINE));
        for index in (0..pixels.len()).filter(|&index| pixels[index] == SYMBOL) {
            let around = [index - 1, index + 1, index - width, index + width];
            assert!(around.iter().all(|&next| pixels[next] != SKY), "at {size}");
        }
    }
}

#[test]
fn the_climb_pointer_is_half_way_up_its_scale_at_1500_feet_a_minute() {
    let level = Picture::of(&Readout::default());
    let row =
        |climb| Picture::of(&Readout { climb, ..Readout::default() }).centre_of_news(&level).y;
    let above_centre = [7.62, -15.24, 500.0].map(|climb| 359.5 - row(climb));
    assert_eq!(above_centre, [72.0, -144.0, 144.0]);
}

#[test]
fn the_tape_slides_left_in_a_right_turn() {
    let ticks = |degrees| {
        let picture =
            Picture::of(&Readout { heading: Angle::from_degrees(degrees), ..Readout::default() });
        let tops_of_long_ticks = &picture.pixels[39 * 1280..40 * 1280];
        (0..1280).step_by(2).filter(|&x| tops_of_long_ticks[x] == SYMBOL).collect::<Vec<_>>()
    };
    let (north, turned) = (ticks(0.0), ticks(10.0));
    assert_eq!((north.len(), north[2]), (5, 640));
    assert!((north[2] - turned[2]).abs_diff((north[3] - north[2]) / 3) <= 2);
}

#[test]
fn full_torque_is_a_caution() {
    let is_amber = |torque| {
        Picture::of(&Readout { torque, ..Readout::default() }).pixels.contains(&AMBER_LIGHT)
    };
    assert_eq!([0.97, 1.0].map(is_amber), [false, true]);
}

#[test]
fn the_symbols_cost_few_triangles() {
    assert!(Picture::of(&busy().0).list.triangle_count() < 1500);
}

#[test]
fn tiny_frames_and_senseless_values_draw_only_inks() {
    let (speed, heading) = (f64::NAN, Angle::from_radians(f64::NAN));
    let readout = Readout {
        speed,
        heading,
        climb: f64::INFINITY,
        height: -1e300,
        altitude: 1e300,
        ..busy().0
    };
    for size in ["1x1", "2x900", "900x2", "31x17"] {
        let Picture { pixels, .. } = Picture::new(size, &readout, &busy().1);
        assert!(
            pixels
                .iter()
                .all(|&pixel| [SKY, AMBER_LIGHT].contains(&pixel) || pixel >= SYMBOL_OUTLINE)
        );
    }
}
