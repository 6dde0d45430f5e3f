use duskwing_avionics::{Contact, Domain, Kind, Object, ObjectId};
use duskwing_math::units::FOOT;
use duskwing_math::{Rules, dvec3};

use crate::range::{Range, SCALE_MILE, flying, vehicle};

fn ids(contacts: &[Contact]) -> Vec<u64> {
    contacts.iter().map(|contact| contact.object.id.0).collect()
}

#[test]
fn each_kind_goes_to_its_list() {
    let held = Kind::Installation { has_side: true };
    let kinds = [Kind::Missile, Kind::Aircraft, Kind::Vehicle, held, Kind::Scenery];
    let range =
        Range::with((0..).zip(kinds).map(|(id, kind)| Object { kind, ..vehicle(id, 0.0, 9.0) }));
    let contacts = range.avionics.contacts();
    assert_eq!(ids(contacts.fixed()), [3, 4]);
    assert_eq!(ids(contacts.mobile()), [1, 2]);
    assert_eq!(ids(contacts.missiles()), [0]);
}

#[test]
fn the_unmarked_the_wrecked_the_unheld_the_masked_and_oneself_are_left_out() {
    let at = |id| vehicle(id, 0.0, 100.0);
    let mut range = Range::with([
        Object { symbol: None, ..at(0) },
        Object { is_destroyed: true, ..at(1) },
        Object { kind: Kind::Installation { has_side: false }, ..at(2) },
        at(3),
        at(4),
        at(5),
    ]);
    (range.world.hidden, range.ownship.id) = (vec![3], Some(ObjectId(4)));
    range.update();
    let left: Vec<_> = range.avionics.contacts().targetable().copied().collect();
    assert_eq!(ids(&left), [5]);
}

#[test]
fn the_search_covers_seven_sectors_each_way_and_always_ten_miles() {
    let sector = 10.0 * SCALE_MILE / 3.0;
    let steps = [-3.001, -2.999, 3.999, 4.001].map(|sectors| sectors * sector);
    let east = (0..).zip(steps).map(|(id, metres)| vehicle(id, metres, 0.0));
    let north = (4..).zip(steps).map(|(id, metres)| vehicle(id, 0.0, metres));
    let mut range = Range::with(east.chain(north));
    for share in [0.0, 0.999] {
        range.ownship.pose.position = dvec3(share, share, 0.0) * sector;
        range.update();
        assert_eq!(ids(range.avionics.contacts().mobile()), [1, 2, 5, 6]);
    }
}

#[test]
fn a_full_list_keeps_the_nearest_that_can_be_seen() {
    let row = |kind, first: u64| {
        (0..600).map(move |n| Object { kind, ..vehicle(first + n, 0.0, 1000.0 - n as f64) })
    };
    let rows = [(Kind::Scenery, 0), (Kind::Vehicle, 1000), (Kind::Missile, 2000)];
    let mut range = Range::with(rows.into_iter().flat_map(|(kind, first)| row(kind, first)));
    range.world.hidden = vec![599];
    range.update();
    let contacts = range.avionics.contacts();
    assert_eq!(ids(contacts.fixed()), (87..599).collect::<Vec<_>>());
    assert_eq!(ids(contacts.mobile()), (1088..1600).collect::<Vec<_>>());
    assert_eq!(ids(contacts.missiles()), (2344..2600).collect::<Vec<_>>());
}

#[test]
fn an_aircraft_is_on_the_ground_below_thirty_feet_over_land_or_classically_over_the_sea() {
    use Domain::{Air, Ground};

    let domains = |rules| {
        let altitudes = [29.0, 31.0, 1029.0, 1031.0].map(|feet| feet * FOOT);
        let fleet = (0..).zip(altitudes).map(|(id, up)| flying(vehicle(id, 0.0, 900.0), up));
        let mut range = Range::under(rules, fleet);
        range.world.ground_height = 1000.0 * FOOT;
        range.update();
        range.avionics.contacts().mobile().iter().map(|contact| contact.domain).collect::<Vec<_>>()
    };
    assert_eq!(domains(Rules::Modern), [Ground, Ground, Ground, Air]);
    assert_eq!(domains(Rules::Classic), [Ground, Air, Air, Air]);
}
