//! The blur of turning rotors.

use duskwing_math::{Quat, Vec3};
use duskwing_palette::ramps;
use duskwing_raster::Vertex;
use duskwing_world::model::Joint;

use super::placement::Placed;
use super::{Figure, State};

pub(super) const BLUR_ENTRY: u8 = ramps::GREY[1];
/// The blur behind each blade: how many degrees each of its edges trails, and the coverage there.
const BLUR: [(f32, f32); 4] = [(0.0, 0.42), (9.0, 0.24), (22.0, 0.11), (42.0, 0.0)];

impl Figure<'_> {
    /// The wedges of stipple that trail a turning rotor's blades. Other parts have none.
    #[inline]
    pub(super) fn blur(&self, rotor: &Placed) -> impl Iterator<Item = [Vertex; 4]> {
        let (axis, blades) = match (self.state, rotor.part.joint) {
            (State::Running, Joint::MainRotor { blades }) => (Vec3::Z, blades),
            (State::Running, Joint::TailRotor { blades }) => (Vec3::X, blades),
            _ => (Vec3::Z, 0),
        };
        let edge = move |blade: u8, (behind, coverage): (f32, f32)| {
            let degrees = 360.0 * f32::from(blade) / f32::from(blades) - behind;
            let tip = Quat::from_axis_angle(axis, degrees.to_radians()) * Vec3::Y * rotor.reach;
            [0.16, 1.0].map(|out| Vertex {
                coverage,
                ..Vertex::new(rotor.placement.place(rotor.part.pivot + tip * out), 0.0)
            })
        };
        (0..blades).flat_map(move |blade| {
            BLUR.windows(2).map(move |pair| {
                let ([a, b], [d, c]) = (edge(blade, pair[0]), edge(blade, pair[1]));
                [a, b, c, d]
            })
        })
    }
}
