use duskwing_avionics::{
    Choice, Command, Device, Direction, Domain, Eyepiece, Mode, Page, Panel, Seat, Sensor,
    SightLine, System,
};
use duskwing_math::{Angle, Attitude, DVec3, Pose, Random, Rules};

use crate::range::{Range, flying, vehicle};

fn one_of<T: Copy>(random: &mut Random, items: &[T]) -> T {
    items[random.below(items.len())]
}

fn any_command(random: &mut Random) -> Command {
    let direction = one_of(random, &[Direction::Forward, Direction::Backward]);
    let panel = one_of(random, &[Panel::Left, Panel::Right]);
    let sensor = one_of(random, &[Sensor::Radar, Sensor::Sight]);
    let choice = one_of(random, &[Choice::Automatic, Choice::Manual]);
    let [right, up] = [(); 2].map(|()| random.between(-90.0, 90.0).into());
    let commands = [
        Command::RadarMode(one_of(random, &[Domain::Ground, Domain::Air])),
        Command::RadarRange(direction),
        Command::RadarFilter(direction),
        Command::RadarFreeze,
        Command::Targeting(Mode { sensor, choice }),
        Command::Target(direction),
        Command::Lock,
        Command::Slew(SightLine::from_degrees(right, up)),
        Command::LookThrough(one_of(
            random,
            &[None, Some(Eyepiece::Helmet), Some(Eyepiece::Optics)],
        )),
        Command::NextDevice,
        Command::Zoom(direction),
        Command::Page(panel, direction),
        Command::Power(panel),
        Command::Waypoint(direction),
        Command::Arm,
    ];
    one_of(random, &commands)
}

fn any_pose(random: &mut Random) -> Pose {
    let [heading, pitch, roll] =
        [(); 3].map(|()| Angle::from_degrees(one_of(random, &[0.0, 25.0, 90.0, -90.0, 180.0])));
    // The first is right on top of a contact.
    let position = one_of(random, &[DVec3::ZERO, DVec3::Z * 500.0, DVec3::splat(3000.0)]);
    Pose { position, rotation: Attitude { heading, pitch, roll }.rotation() }
}

#[test]
fn random_switches_poses_and_faults_keep_every_promise() {
    let systems = [System::Radar, System::Sight, System::Optics(Device::Direct)];
    for rules in [Rules::Modern, Rules::Classic] {
        let random = &mut Random::new(5);
        let spiral = (0..12).map(|n| {
            let turn = Angle::from_radians(n as f64);
            let place = vehicle(n, turn.sin() * 400.0 * n as f64, turn.cos() * 400.0 * n as f64);
            flying(place, (n % 2 * 200) as f64)
        });
        let mut range = Range::under(rules, spiral);
        let mut locks = 0;
        for _ in 0..20_000 {
            match random.below(20) {
                0 => range.ownship.pose = any_pose(random),
                1 => range.avionics.faults_mut().fail(one_of(random, &systems)),
                2..6 => range.avionics.faults_mut().repair(one_of(random, &systems)),
                _ => range.world.hidden = vec![random.bits() % 12],
            }
            let avionics = &range.press(any_command(random)).avionics;
            let (targeting, displays) = (avionics.targeting(), avionics.displays());
            let [left, right] = [Panel::Left, Panel::Right].map(|p| displays.page(Seat::Pilot, p));
            assert!(left != right || left == Page::Off);
            assert!(targeting.target().is_some() || !targeting.is_locked());
            assert!(targeting.sight_line().eye(Pose::default()).rotation.is_finite());
            assert!(
                targeting.mode().sensor == Sensor::Radar || !avionics.faults().has(System::Sight)
            );
            assert!(avionics.radar().returns().is_sorted_by(|a, b| a.rank >= b.rank));
            locks += u32::from(targeting.is_locked());
        }
        assert!(locks > 500, "only {locks} updates held a lock");
    }
}
