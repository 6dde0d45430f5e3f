//! Engines, air, upsets, and flying with no assistance.

use super::*;

impl Sortie {
    fn by_hand(mut self) -> Self {
        self.helicopter.set_handling(Handling::Realistic);
        self
    }

    /// Keeps the attitude with the stick and the pedals, as a pilot would, and puts the lever somewhere.
    fn hold_attitude(&mut self, attitude: Attitude, lever: f64, seconds: f64) -> Instruments {
        self.helicopter.manual.as_mut().unwrap().set_lever(lever);
        for _ in 0..(seconds / STEP) as u32 {
            let now = Attitude::from_rotation(self.pose().rotation);
            let errors = [
                attitude.roll - now.roll,
                now.pitch - attitude.pitch,
                attitude.heading - now.heading,
            ];
            let [right, forward, pedals] = errors.map(|error| error.signed().radians() * 4.0);
            self.fly(Controls { cyclic: dvec2(right, forward), collective: 0.0, pedals }, STEP);
        }
        self.helicopter.instruments()
    }

    fn attitude(&self) -> Attitude {
        Attitude::from_rotation(self.pose().rotation)
    }

    fn lever(&self) -> f64 {
        self.helicopter.instruments().collective * 2.0 - 1.0
    }
}

#[test]
fn thin_air_takes_more_power_as_momentum_theory_has_it() {
    // At 1,400 m the air is 0.871 as dense. Induced power, 83% of all, grows by its root, and the rest shrinks by it.
    let [low, high] = [0.0, 1_400.0]
        .map(|altitude| Sortie::over(Plane { altitude, ..Plane::default() }, 60.0).kilowatts());
    assert_within(1.0, high / low, 0.83 / 0.871_f64.sqrt() + 0.17 * 0.871);
}

#[test]
fn a_lighter_aircraft_hovers_on_less() {
    let (heavy, mut light) = (Sortie::at(200.0), Sortie::at(200.0));
    light.helicopter.flight.stores = 0.0;
    light.fly(HANDS_OFF, 20.0);
    let ratio = (7_484.0 - 1_211.0) / 7_484.0_f64;
    assert_within(3.0, light.kilowatts() / heavy.kilowatts(), 0.83 * ratio * ratio.sqrt() + 0.17);
}

#[test]
fn a_hover_in_a_wind_costs_what_flying_at_that_speed_does() {
    let mut windy =
        Sortie::over(Plane { wind: dvec2(0.0, -20.0 * KNOT), ..Plane::default() }, 700.0);
    let mut moving = Sortie::at(700.0);
    assert!(windy.fly(HANDS_OFF, 40.0).speed < 0.1);
    moving.fly(cruise(20.0), 40.0);
    assert_within(2.0, windy.kilowatts(), moving.kilowatts());
}

#[test]
fn its_fuel_lasts_about_the_published_three_hours() {
    let mut sortie = Sortie::at(200.0);
    let before = sortie.fly(cruise(70.0), 60.0).fuel;
    let burnt_in_a_minute = before - sortie.fly(cruise(70.0), 60.0).fuel;
    assert_within(15.0, sortie.figures.fuel / burnt_in_a_minute, 189.0);
}

#[test]
fn one_engine_carries_it_in_cruise_at_twice_the_torque() {
    let mut sortie = Sortie::at(300.0);
    let both = sortie.fly(cruise(70.0), 60.0);
    sortie.helicopter.flight.damage.engines = [true, false];
    let one = sortie.fly(cruise(70.0), 40.0);
    assert!((one.height - both.height).abs() < 2.0 && one.engines[0].torque == 0.0);
    assert_within(2.0, one.engines[1].torque, 2.0 * both.engines[1].torque);
    assert!(
        one.engines[1].temperature > both.engines[1].temperature + 100.0
            && one.engines[0].temperature < 50.0
    );
}

#[test]
fn a_hover_on_one_engine_sinks_and_cooks_it() {
    let mut sortie = Sortie::at(900.0);
    sortie.helicopter.flight.damage.engines = [false, true];
    assert!(sortie.fly(HANDS_OFF, 20.0).climb < -1.0);
    sortie.fly(Controls { collective: 1.0, ..cruise(70.0) }, 170.0);
    assert_eq!(sortie.helicopter.flight.engines.burnt_out(), [true, false]);
}

#[test]
fn it_glides_at_about_the_published_sink_with_its_rotor_turning() {
    let mut sortie = Sortie::at(1_200.0);
    sortie.fly(cruise(70.0), 40.0);
    sortie.helicopter.flight.damage.engines = [true; 2];
    let gliding = sortie.fly(HANDS_OFF, 40.0);
    assert_within(15.0, -gliding.climb, 2_300.0 * FOOT / 60.0);
    assert_within(6.0, gliding.rotor_speed, 1.0);
}

#[test]
fn an_autorotation_is_survived() {
    for (height, knots) in [(400.0, 70.0), (150.0, 100.0), (60.0, 120.0), (500.0, 0.0), (2.0, 0.0)]
    {
        let mut sortie = Sortie::at(height);
        sortie.fly(cruise(knots), 50.0);
        sortie.helicopter.flight.engines.fuel = 0.0;
        let end = sortie.fly(HANDS_OFF, 80.0);
        assert!(
            end.status == Status::Landed && end.speed < 0.1,
            "from {height} m at {knots} kt: {:?}",
            end.status
        );
    }
}

#[test]
fn in_a_vortex_ring_the_lever_does_not_help_and_flying_forward_does() {
    let mut sortie = Sortie::at(1_200.0).by_hand();
    let (level, hovering) = (sortie.attitude(), sortie.lever());
    sortie.hold_attitude(level, hovering - 0.35, 6.0);
    let caught = sortie.hold_attitude(level, hovering + 0.05, 8.0);
    assert!(
        caught.vortex_ring > 0.5 && caught.climb < -8.0,
        "{} {}",
        caught.vortex_ring,
        caught.climb
    );

    let diving = Attitude { pitch: Angle::from_degrees(-15.0), ..level };
    sortie.hold_attitude(diving, hovering + 0.05, 10.0);
    let freed = sortie.hold_attitude(level, hovering + 0.05, 8.0);
    assert!(freed.vortex_ring == 0.0 && freed.climb > 0.0, "{freed:?}");
}

#[test]
fn assistance_never_lets_it_sink_into_its_own_wake() {
    let mut sortie = Sortie::at(400.0);
    assert!((0..120).all(|_| sortie.fly(DOWN, 0.5).vortex_ring < 0.1));
}

#[test]
fn the_retreating_blade_stalls_between_150_and_200_knots_and_the_nose_comes_up() {
    let mut sortie = Sortie::at(1_500.0);
    assert_eq!(sortie.fly(cruise(140.0), 90.0).blade_stall, 0.0);
    let mut sortie = sortie.by_hand();
    let (before, body) = (sortie.attitude(), &mut sortie.helicopter.flight.body);
    body.velocity *= 200.0 / 140.0;
    assert!(sortie.fly(HANDS_OFF, 0.2).blade_stall > 0.5);
    sortie.fly(HANDS_OFF, 0.8);
    assert!(sortie.attitude().pitch > before.pitch && sortie.attitude().roll < before.roll);
}

#[test]
fn by_hand_it_starts_trimmed_and_keeps_a_new_trim() {
    let mut sortie = Sortie::at(200.0).by_hand();
    assert!(sortie.fly(HANDS_OFF, 5.0).velocity.length() < 0.3);

    let pushed = Controls { cyclic: dvec2(0.0, 0.2), ..HANDS_OFF };
    sortie.fly(pushed, 0.5);
    let manual = sortie.helicopter.manual.as_mut().unwrap();
    let held = manual.held();
    manual.trim();
    for controls in [pushed, HANDS_OFF] {
        sortie.fly(controls, 0.5);
        assert_eq!(sortie.helicopter.manual.unwrap().held(), held);
    }
}

#[test]
fn torn_rotors_take_more_power_and_hold_the_nose_less_well() {
    let (whole, mut torn) = (Sortie::at(200.0), Sortie::at(200.0));
    torn.helicopter.flight.damage.main_rotor = true;
    torn.fly(HANDS_OFF, 10.0);
    assert!(torn.kilowatts() > 1.07 * whole.kilowatts());

    let left = Controls { pedals: -1.0, ..HANDS_OFF };
    let turns = [false, true].map(|is_torn| {
        let mut sortie = Sortie::at(200.0);
        sortie.helicopter.flight.damage.tail_rotor = is_torn;
        -sortie.fly(left, 1.5).heading.signed().degrees()
    });
    assert!(turns[1] < turns[0] / 2.0, "{turns:?}");
}
