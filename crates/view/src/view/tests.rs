//! That what is drawn on the ground keeps to it, whatever the level of detail.

use duskwing_math::{Attitude, DVec2, LatLon, Moment, Pose, Random, Vec2, dvec2, ivec2, noise};
use duskwing_sim::{Actors, Element, Orders, Plan, Population, ViewKind};
use duskwing_world::{ElevationGrid, Recipe};

use super::*;

#[test]
fn the_ground_drawn_near_the_eye_is_the_ground_that_wheels_touch() {
    let mut random = Random::new(1);
    let heights = (0..64 * 64).map(|_| random.between(300.0, 400.0)).collect();
    let grid = ElevationGrid::new(heights, 64, DVec2::splat(90.0), LatLon::default()).unwrap();
    let terrain = Arc::new(Terrain::new(grid, 1));
    let place = dvec2(301.0, -777.0);
    let eye = Pose {
        position: place.extend(terrain.surface(place).height + 9.0),
        rotation: Attitude { pitch: Angle::from_degrees(-50.0), ..Attitude::default() }.rotation(),
    };

    let mut view = View::new(Arc::clone(&terrain), VectorLevel::default());
    let framing =
        Framing { size: Size::new(64, 64).unwrap(), field_of_view: Angle::from_degrees(90.0) };
    view.compose(
        &Snapshot { eye, view: ViewKind::Spectator, ..Snapshot::default() },
        &framing,
        None,
    );

    let ground = view.picture.lists[1..=crate::landscape::runs()].iter().flat_map(DrawList::meshes);
    let middles = ground.flat_map(|mesh| {
        mesh.triangles.iter().map(move |corners| {
            corners.iter().map(|&at| mesh.vertices[usize::from(at)].position).sum::<Vec3>() / 3.0
        })
    });
    let near: Vec<_> = middles.filter(|middle| middle.truncate().length() < 50.0).collect();
    assert!(near.len() > 200);
    for middle in near.into_iter().map(|middle| eye.position + middle.as_dvec3()) {
        assert!(
            (terrain.surface(middle.truncate()).height - middle.z).abs() < 0.001,
            "at {middle}"
        );
    }
}

/// The height of the ground's triangles at a place relative to the eye.
fn drawn_height(view: &View, place: Vec2) -> Option<f32> {
    let mut ground =
        view.picture.lists[1..=crate::landscape::runs()].iter().flat_map(DrawList::meshes);
    ground.find_map(|mesh| {
        mesh.triangles.iter().find_map(|corners| {
            let [a, b, c] =
                corners.map(|at| mesh.vertices[usize::from(at)].position - place.extend(0.0));
            let weights = [(b, c), (c, a), (a, b)].map(|(from, to)| from.cross(to).z);
            let weights = Vec3::from(weights);
            (weights.min_element() > 0.0)
                .then(|| weights.dot(Vec3::new(a.z, b.z, c.z)) / weights.element_sum())
        })
    })
}

#[test]
fn a_vehicle_stands_on_the_drawn_ground_at_every_level_of_detail() {
    let mut random = Random::new(1);
    let heights = (0..64 * 64).map(|_| random.between(300.0, 380.0)).collect();
    let grid = ElevationGrid::new(heights, 64, DVec2::splat(90.0), LatLon::default()).unwrap();
    let terrain = Arc::new(Terrain::bare(grid, Recipe::new(1)));
    let route =
        Plan::circuit(Element::Land, 9.0, 0.0, [DVec2::ZERO, dvec2(300.0, 100.0)]).route(&terrain);
    let car = Orders {
        progress: 20.0,
        ..Orders::new(terrain.catalogue().find("car").unwrap(), Arc::new(route.unwrap()))
    };
    let actors = Actors::new(terrain.catalogue(), vec![car]).unwrap();
    let place = actors.iter().next().unwrap().place();
    let target = place.extend(terrain.surface(place).height);

    let mut view = View::new(Arc::clone(&terrain), VectorLevel::default());
    let framing =
        Framing { size: Size::new(1920, 1080).unwrap(), field_of_view: Angle::from_degrees(20.0) };
    let rotation = Attitude { pitch: Angle::from_degrees(-45.0), ..Attitude::default() }.rotation();
    let (noon, mut greatest_shift) = (Moment::from_unix_seconds(43_200.0), 0.0_f32);
    for distance in [60.0, 300.0, 700.0, 1_500.0, 2_000.0] {
        let eye = Pose { position: target - rotation * DVec3::Y * distance, rotation };
        let snapshot =
            Snapshot { eye, moment: noon, view: ViewKind::Spectator, ..Snapshot::default() };
        view.compose(&snapshot, &framing, None);
        let unpeopled: Vec<_> = view.picture.lists.iter().map(DrawList::triangle_count).collect();
        let population = Population::new(actors.clone(), None);
        view.compose(&Snapshot { population, ..snapshot }, &framing, None);
        // Its shadow is drawn before it.
        let mut lists = view.picture.lists.iter().zip(unpeopled);
        let (bodies, _) = lists.rfind(|(list, count)| list.triangle_count() > *count).unwrap();
        let corners = bodies.meshes().flat_map(|mesh| mesh.vertices).map(|corner| corner.position);
        let clearances = corners.filter_map(|at| Some(at.z - drawn_height(&view, at.truncate())?));
        let lowest = clearances.fold(f32::MAX, f32::min);
        assert!(lowest.abs() < 0.4, "{lowest} m over the ground from {distance} m");

        let foot = (target - eye.position).as_vec3();
        greatest_shift =
            greatest_shift.max((drawn_height(&view, foot.truncate()).unwrap() - foot.z).abs());
    }
    assert!(greatest_shift > 1.5, "the drawn ground never left the true one");
}

/// Gentle hills with a city among them, and a camera that looks north at it from far or near.
struct Approach {
    view: View,
    city: DVec3,
}

impl Approach {
    fn new() -> Self {
        let hill = |index: i32| {
            300.0 + 45.0 * noise::fractal(1, ivec2(index % 64, index / 64).as_vec2() / 9.0, 3)
        };
        let grid = ElevationGrid::new(
            (0..64 * 64).map(hill).collect(),
            64,
            DVec2::splat(90.0),
            LatLon::from_degrees(50.0, 0.0),
        );
        let terrain = Arc::new(Terrain::new(grid.unwrap(), 1));
        let centre = terrain.geography().towns[0].centre;
        Self {
            city: centre.extend(terrain.surface(centre).height),
            view: View::new(terrain, VectorLevel::default()),
        }
    }

    /// Composes the view from a distance, and gives the city's position relative to the eye.
    fn look_from(&mut self, distance: f64) -> Vec3 {
        let rotation =
            Attitude { pitch: Angle::from_degrees(-30.0), ..Attitude::default() }.rotation();
        let eye = Pose { position: self.city - rotation * DVec3::Y * distance, rotation };
        let framing = Framing {
            size: Size::new(1920, 1080).unwrap(),
            field_of_view: Angle::from_degrees(8.0),
        };
        let moment = Moment::from_unix_seconds(43_200.0);
        self.view.compose(
            &Snapshot { eye, moment, view: ViewKind::Spectator, ..Snapshot::default() },
            &framing,
            None,
        );
        (self.city - eye.position).as_vec3()
    }
}

#[test]
fn a_road_lies_within_a_pixel_of_the_drawn_ground_at_every_level_of_detail() {
    let mut approach = Approach::new();
    for distance in [90.0, 400.0, 1_200.0, 3_000.0, 6_000.0, 11_000.0] {
        approach.look_from(distance);
        let view = &approach.view;
        let meshes = view.picture.lists.iter().flat_map(DrawList::meshes);
        let middles = meshes.filter(|mesh| mesh.material == view.paints.road).flat_map(|mesh| {
            let corner = move |at: &u16| mesh.vertices[usize::from(*at)].position;
            mesh.triangles.iter().map(move |corners| corners.iter().map(corner).sum::<Vec3>() / 3.0)
        });
        // A pixel of a 1080p frame at the usual field of view.
        let pixels = |at: Vec3| {
            Some((drawn_height(view, at.truncate())? - at.z).abs() * 1_600.0 / at.length())
        };
        let gaps: Vec<f32> = middles.take(150).filter_map(pixels).collect();
        assert!(gaps.len() > 3 && gaps.iter().all(|&gap| gap < 1.0), "{gaps:?} from {distance} m");
    }
}

#[test]
fn the_drawn_ground_never_jumps_as_the_eye_closes_in() {
    let mut approach = Approach::new();
    // From farther, the cloud layer would lie between the eye and the ground.
    let distances = std::iter::successors(Some(15_000.0), |distance| Some(distance * 0.98));
    let heights: Vec<(f32, f64)> = (distances.take_while(|&distance| distance > 300.0))
        .map(|distance| {
            let place = approach.look_from(distance) + Vec3::new(7.3, 11.9, 0.0);
            (drawn_height(&approach.view, place.truncate()).unwrap() - place.z, distance)
        })
        .collect();
    for (&(before, distance), &(after, _)) in heights.iter().zip(&heights[1..]) {
        assert!((after - before).abs() * 1_600.0 / (distance as f32) < 0.5, "at {distance} m");
    }
    assert!(
        heights.iter().any(|(height, _)| (height - heights[0].0).abs() > 0.3),
        "it never moved at all"
    );
}
