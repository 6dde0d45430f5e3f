//! The sky as lights and a panorama.

use duskwing_sky::{Conditions, Environment, LatLon, Outlook, TimeOfDay, Weather};

const PLACE: LatLon = LatLon::from_degrees(40.0, 10.0);

fn environment(hour: f64, weather: Weather) -> Environment {
    let outlook = Outlook::at(PLACE, TimeOfDay::Solar(hour * 3_600.0).moment(PLACE));
    Environment::new(
        Outlook {
            conditions: Conditions { weather, clouds: false, ..Conditions::default() },
            ..outlook
        },
        360,
    )
    .unwrap()
}

#[test]
fn the_brightest_pixel_is_where_the_sun_is_said_to_be() {
    let morning = environment(8.0, Weather::Clear);
    let brightness =
        |at: &usize| morning.panorama[*at].iter().map(|&channel| u32::from(channel)).sum::<u32>();
    let at = (0..360 * 90).max_by_key(brightness).unwrap();
    let [azimuth, elevation] = [(at % 360) as f64 - 179.5, 89.5 - (at / 360) as f64];
    assert!(
        (azimuth - morning.sun.azimuth.signed().degrees()).abs() < 3.0
            && (elevation - morning.sun.elevation.degrees()).abs() < 3.0
    );
}

#[test]
fn noon_is_white_under_a_blue_sky_and_night_and_cloud_dim_the_light() {
    let [noon, overcast, night] =
        [(12.0, Weather::Clear), (12.0, Weather::Overcast), (0.0, Weather::Clear)]
            .map(|(hour, weather)| environment(hour, weather));
    assert!(
        noon.light == [1.0; 3]
            && noon.ambient[2] > 1.5 * noon.ambient[0]
            && noon.horizon[0] > noon.ambient[0]
    );
    assert!(
        overcast.light[1] < 0.2 && night.light[1] < 0.5 && night.ambient[2] < noon.ambient[2] / 2.0
    );
    assert_eq!(night.toward_light, night.moon.bearing.direction());
}
