//! The lamps that a player's model is given, since its file has none.

use duskwing_math::{Vec3, vec3};
use duskwing_world::model::{Class, Joint, Lamp, Shape, Signal};

/// Navigation lights on what flies or floats, and head and rear lamps on what drives.
pub(super) fn usual(shape: &Shape, class: Class) -> Vec<Lamp> {
    let fixed = || {
        shape
            .meshes(0.0)
            .filter(|(part, _)| part.joint == Joint::Fixed)
            .flat_map(|(_, faces)| faces)
    };
    let lamp = |signal, toward: Vec3| {
        let corners = fixed().flat_map(|face| face.corners);
        corners
            .max_by(|a, b| a.dot(toward).total_cmp(&b.dot(toward)))
            .map(|position| Lamp { position, signal })
    };
    let lamps: &[(Signal, Vec3)] = match class {
        Class::Structure => &[],
        Class::Armour | Class::AirDefence | Class::Vehicle => &[
            (Signal::Head, vec3(0.5, 1.0, 0.1)),
            (Signal::Head, vec3(-0.5, 1.0, 0.1)),
            (Signal::Rear, vec3(0.5, -1.0, 0.1)),
            (Signal::Rear, vec3(-0.5, -1.0, 0.1)),
        ],
        Class::Ship => &[
            (Signal::Left, vec3(-1.0, 0.0, 0.1)),
            (Signal::Right, vec3(1.0, 0.0, 0.1)),
            (Signal::Flood, Vec3::Z),
        ],
        Class::Helicopter | Class::Aeroplane => &[
            (Signal::Left, Vec3::NEG_X),
            (Signal::Right, Vec3::X),
            (Signal::Tail, Vec3::NEG_Y),
            (Signal::Beacon, Vec3::Z),
        ],
    };
    lamps.iter().filter_map(|&(signal, toward)| lamp(signal, toward)).collect()
}
