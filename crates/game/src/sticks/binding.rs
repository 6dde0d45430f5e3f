//! How a file names a device's controls, and what is made of their travel.

use std::fmt;

use serde::{Deserialize, Serialize};

/// One axis, hat, button or switch of a device, as in `pad: left-x`.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct Control {
    /// Its name, or its kind's.
    pub device: String,
    pub name: String,
}

/// A control, taken as pressed when it is far enough one way.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct Button {
    pub control: Control,
    pub is_reversed: bool,
}

/// A control, taken as an axis.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Response {
    pub control: Control,
    #[serde(default)]
    pub invert: bool,
    /// The hundredths of its travel around the middle that do nothing.
    #[serde(default = "usual_dead_zone")]
    pub dead_zone: u8,
    /// From 0 for a straight line to 100 for a cube, which is gentle near the middle.
    #[serde(default = "usual_curve")]
    pub curve: u8,
}

fn usual_dead_zone() -> u8 {
    4
}

fn usual_curve() -> u8 {
    20
}

impl Response {
    pub(crate) const WIDEST_DEAD_ZONE: u8 = 50;

    pub(crate) fn of(Button { control, is_reversed }: Button) -> Self {
        Self { control, invert: is_reversed, dead_zone: usual_dead_zone(), curve: usual_curve() }
    }

    pub(crate) fn to(&self, position: f32) -> f64 {
        let dead_zone = f64::from(self.dead_zone.min(Self::WIDEST_DEAD_ZONE)) / 100.0;
        let live = ((f64::from(position.abs()) - dead_zone) / (1.0 - dead_zone)).clamp(0.0, 1.0);
        let curved = live + (live * live * live - live) * f64::from(self.curve.min(100)) / 100.0;
        if self.invert == (position > 0.0) { 0.0 - curved } else { curved }
    }
}

impl TryFrom<String> for Control {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let parts = text.rsplit_once(':').map(|(device, name)| (device.trim(), name.trim()));
        let (device, name) = (parts
            .filter(|(device, name)| !device.is_empty() && !name.is_empty()))
        .ok_or_else(|| {
            format!("`{text}` is not a device and a control; try `pad: south` or `stick: x`")
        })?;
        Ok(Self { device: device.into(), name: name.to_lowercase() })
    }
}

impl TryFrom<String> for Button {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let control = text.trim_end().trim_end_matches(['+', '-']).to_owned().try_into()?;
        Ok(Self { control, is_reversed: text.trim_end().ends_with('-') })
    }
}

impl fmt::Display for Control {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}: {}", self.device, self.name)
    }
}

impl From<Control> for String {
    fn from(control: Control) -> Self {
        control.to_string()
    }
}

impl From<Button> for String {
    fn from(Button { control, is_reversed }: Button) -> Self {
        format!("{control}{}", if is_reversed { "-" } else { "" })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_response_is_nothing_in_its_dead_zone_and_whole_at_its_end() {
        let control = Control::try_from("USB: pedals: RZ".to_owned()).unwrap();
        assert_eq!([control.device.as_str(), &control.name], ["USB: pedals", "rz"]);
        let straight = Response { control, invert: false, dead_zone: 50, curve: 0 };
        assert_eq!([-1.0, -0.5, 0.25, 0.75].map(|at| straight.to(at)), [-1.0, 0.0, 0.0, 0.5]);
        let cubed = Response { invert: true, dead_zone: 0, curve: 100, ..straight };
        assert_eq!([-1.0, 0.5].map(|at| cubed.to(at)), [1.0, -0.125]);
    }
}
