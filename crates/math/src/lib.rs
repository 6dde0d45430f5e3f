//! Angles, poses, ground coordinates and seeded noise that are the same on every machine.
//!
//! The world's axes are x east, y north and z up, in metres. A body's are x right, y forward and
//! z up, so the two agree when it is level and heading north.
//!
//! ```text
//!        z up                 north, heading 0
//!        |   y north               |
//!        |  /          270 --------+-------- 90
//!        | /                       |
//!        +------ x east           180
//! ```
//!

//! ```
//! use duskwing_math::{Angle, Attitude, DVec3};
//!
//! let east = Attitude::level(Angle::from_degrees(90.0));
//! assert!((east.rotation() * DVec3::Y).abs_diff_eq(DVec3::X, 1e-12));
//! ```

mod angle;
mod curve;
mod geo;
mod moment;
pub mod noise;
mod pose;
mod q31;
mod random;
mod rules;
pub mod units;

pub use angle::Angle;
pub use curve::{decay, length, lerp, smoothstep};
pub use geo::{GroundFrame, LatLon};
pub use glam::{
    DMat3, DQuat, DVec2, DVec3, IVec2, Mat3, Mat4, Quat, Vec2, Vec3, Vec4, dvec2, dvec3, ivec2,
    vec2, vec3,
};
pub use moment::Moment;
pub use pose::{Attitude, Pose};
pub use q31::Q31;
pub use random::Random;
pub use rules::Rules;
