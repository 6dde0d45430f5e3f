//! Aviation's units, in metres and seconds.

/// A foot.
pub const FOOT: f64 = 0.3048;
/// A statute mile.
pub const MILE: f64 = 5280.0 * FOOT;
/// A nautical mile.
pub const NAUTICAL_MILE: f64 = 1852.0;
/// A nautical mile an hour.
pub const KNOT: f64 = NAUTICAL_MILE / 3600.0;
