//! Every direction in one picture: azimuth across with north in the middle, and elevation up.

use duskwing_math::{Angle, Attitude, DMat3, DVec2, DVec3, Vec3, dvec2, dvec3};
use rayon::prelude::*;

use crate::cube::{FACES, Face};
use crate::{Size, SizeError};

/// The period of the dither. A box this many pixels wide averages it out wherever it is placed, so
/// the pattern cannot beat against the panorama's own pixels.
const FILTER: usize = 4;
/// Faces overlap by this many pixels, so that the filter never has to cross from one to another.
const MARGIN: u32 = FILTER as u32;

/// Makes an equirectangular picture from six views.
#[derive(Clone, Debug)]
pub struct Panorama {
    size: Size,
    face: Size,
    field_of_view: Angle,
    /// A face's pixels from its centre to its edge, without the margin.
    focal_length: f64,
    /// The sine and cosine of each column's azimuth.
    columns: Vec<DVec2>,
}

impl Panorama {
    /// One of this size, which should be twice as wide as it is tall.
    ///
    /// # Errors
    ///
    /// If its views would be too large.
    pub fn new(size: Size) -> Result<Self, SizeError> {
        // Over two of a face's pixels go to each of ours, which keeps the filter's blur small.
        let half_side = (size.width() * 3).div_ceil(8);
        let face_side = 2 * (half_side + MARGIN);
        let focal_length = f64::from(half_side);
        let field_of_view = Angle::atan2(f64::from(half_side + MARGIN), focal_length) * 2.0;
        let azimuths = (0..size.width() as usize).map(|x| from_middle(x, size.width(), 360.0));
        Ok(Self {
            size,
            face: Size::new(face_side, face_side)?,
            field_of_view,
            focal_length,
            columns: azimuths.map(|azimuth| dvec2(azimuth.sin(), azimuth.cos())).collect(),
        })
    }

    /// Its red, green and blue, in rows from the top left.
    ///
    /// `draw_face` gives the same for a view of some attitude, size and field of view. Its colours must
    /// not depend on which way it looks.
    ///
    /// # Panics
    ///
    /// If a view has too few pixels.
    pub fn draw(
        &self,
        mut draw_face: impl FnMut(Attitude, Size, Angle) -> Vec<[u8; 3]>,
    ) -> Vec<[u8; 3]> {
        let mut colours = vec![[0; 3]; self.size.area()];
        for (index, face) in FACES.iter().enumerate() {
            let picture = draw_face(face.attitude, self.face, self.field_of_view);
            let to_face = DMat3::from_quat(face.attitude.rotation()).transpose();
            colours.par_chunks_mut(self.columns.len()).enumerate().for_each(|(y, row)| {
                for (colour, direction) in row.iter_mut().zip(self.directions(y)) {
                    if Face::index_toward(direction) == index {
                        *colour =
                            average_around(&picture, self.face, self.project(to_face * direction));
                    }
                }
            });
        }
        colours
    }

    fn directions(&self, row: usize) -> impl Iterator<Item = DVec3> {
        let depression = from_middle(row, self.size.height(), 180.0);
        let (level, up) = (depression.cos(), -depression.sin());
        self.columns.iter().map(move |column| dvec3(column.x * level, column.y * level, up))
    }

    /// Pixels from a face's top left corner to a direction in the face's own axes.
    fn project(&self, direction: DVec3) -> DVec2 {
        let centre = self.focal_length + f64::from(MARGIN);
        dvec2(direction.x, -direction.z) / direction.y * self.focal_length + centre
    }
}

/// The angle to a pixel's centre, where `count` of them span so many degrees.
fn from_middle(index: usize, count: u32, degrees: f64) -> Angle {
    Angle::from_degrees(((index as f64 + 0.5) / f64::from(count) - 0.5) * degrees)
}

/// The mean light in the filter's box. Squares stand in for light, so that stars keep theirs.
fn average_around(picture: &[[u8; 3]], size: Size, point: DVec2) -> [u8; 3] {
    let covered = |centre: f64| {
        let start = centre - FILTER as f64 / 2.0;
        let cut = start.fract() as f32;
        let mut weights = [1.0; FILTER + 1];
        (weights[0], weights[FILTER]) = (1.0 - cut, cut);
        (start as usize..).zip(weights)
    };
    let width = size.width() as usize;
    let mut light = Vec3::ZERO;
    for (y, tall) in covered(point.y) {
        for (x, wide) in covered(point.x) {
            let colour = Vec3::from(picture[y * width + x].map(f32::from));
            light += colour * colour * (tall * wide);
        }
    }
    light.to_array().map(|sum| (sum.sqrt() / FILTER as f32 + 0.5) as u8)
}
