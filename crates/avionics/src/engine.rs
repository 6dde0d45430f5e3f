//! What an engine's gauges read.

/// The readings of one engine.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Engine {
    /// As a share of its full power.
    pub torque: f64,
    /// In degrees Celsius.
    pub temperature: f64,
    /// As a share of the governed speed.
    pub speed: f64,
}
