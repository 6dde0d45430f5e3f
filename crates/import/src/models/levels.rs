//! Ever coarser copies of a model, made by merging the vertices in each cell of a grid.

use std::collections::HashMap;

use duskwing_math::Vec3;
use duskwing_world::model::{FOUNDATION, Face, Level};

use super::Triangle;

/// A model is never drawn with more triangles than this, or twice as many if they are two-sided.
const MOST_DRAWN: usize = 60_000;
/// A level is used once its cells look no more than this many pixels across.
const CELL_PIXELS: f32 = 2.0;
/// The finest and the coarsest grids' cells, as shares of the model's size.
const CELLS: [f32; 2] = [1.0 / 256.0, 0.3];
/// Keeps cells' walls off the planes of symmetry, where rounding would open a model's seams.
const GRID_OFFSET: f32 = 0.37;

/// The levels from the finest, unless there is nothing to see.
pub(super) fn build(
    mut triangles: Vec<Triangle>,
    parts: usize,
    is_building: bool,
) -> Option<Vec<Level>> {
    let corners = || triangles.iter().flat_map(|triangle| triangle.corners);
    let size =
        (corners().fold(Vec3::MIN, Vec3::max) - corners().fold(Vec3::MAX, Vec3::min)).max_element();
    let mut cells = std::iter::successors(Some(size * CELLS[0]), |cell| Some(cell * 1.5))
        .take_while(|&cell| cell < size * CELLS[1]);
    while triangles.len() > MOST_DRAWN {
        triangles = merged(&triangles, cells.next()?);
    }

    let level = |grain, triangles: &[Triangle]| {
        let mut meshes = vec![Vec::new(); parts];
        for &Triangle { corners: [a, b, c], paint, is_two_sided, part } in triangles {
            let front = Face::new([a, b, c, c], paint);
            let sides =
                front.into_iter().chain(front.filter(|_| is_two_sided).map(|front| front.back()));
            meshes[part as usize].extend(
                sides
                    .flat_map(|side| [Some(side), footing(&side).filter(|_| is_building)])
                    .flatten(),
            );
        }
        Level { grain, meshes }
    };
    let mut levels = vec![Some(level(0.0, &triangles)).filter(|finest| finest.triangles() > 0)?];
    for cell in cells {
        let coarser = level(cell / CELL_PIXELS, &merged(&triangles, cell));
        if coarser.improves_on(levels.last()?) {
            levels.push(coarser);
        }
    }
    Some(levels)
}

/// The wall below a face that stands on the ground.
fn footing(face: &Face) -> Option<Face> {
    let edges = [0, 1, 2].map(|corner| [face.corners[corner], face.corners[(corner + 1) % 3]]);
    let [from, to] = edges.into_iter().find(|edge| edge.iter().all(|end| is_grounded(*end)))?;
    Face::new([to, from, from.with_z(FOUNDATION), to.with_z(FOUNDATION)], face.paint)
        .filter(|_| face.normal.z.abs() < 0.9)
}

fn is_grounded(point: Vec3) -> bool {
    point.z.abs() < 0.005
}

/// The triangles whose corners lie in three different cells, with each corner at its cell's mean.
fn merged(triangles: &[Triangle], cell: f32) -> Vec<Triangle> {
    // The maps are only looked up, so their order matters to nothing.
    let (mut numbers, mut clusters) = (HashMap::new(), Vec::<(Vec3, f32)>::new());
    let (mut places, mut kept) = (HashMap::new(), Vec::<([usize; 3], &Triangle)>::new());
    let area =
        |&Triangle { corners: [a, b, c], .. }: &Triangle| (b - a).cross(c - a).length_squared();

    for triangle in triangles {
        let mut corners = triangle.corners.map(|corner| {
            // What is on the ground stays on it.
            let key = (
                triangle.part,
                is_grounded(corner),
                (corner / cell + GRID_OFFSET).floor().as_ivec3(),
            );
            let number = *numbers.entry(key).or_insert(clusters.len());
            if number == clusters.len() {
                clusters.push((corner, 0.0));
            }
            let (mean, count) = &mut clusters[number];
            *count += 1.0;
            *mean += (corner - *mean) / *count;
            number
        });
        let [a, b, c] = corners;
        if a != b && b != c && c != a {
            corners.rotate_left(if a < b && a < c { 0 } else { 1 + usize::from(c < b) });
            let place = *places.entry(corners).or_insert(kept.len());
            if place == kept.len() {
                kept.push((corners, triangle));
            } else if area(triangle) > area(kept[place].1) {
                kept[place].1 = triangle;
            }
        }
    }
    kept.into_iter()
        .map(|(corners, triangle)| Triangle {
            corners: corners.map(|number| clusters[number].0),
            ..*triangle
        })
        .collect()
}
