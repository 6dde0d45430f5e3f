//! Finding a place by what a player types.

use duskwing_import::places::{Place, all, find};

#[test]
fn every_place_answers_to_its_name_with_or_without_its_region() {
    assert!(all().len() >= 100);
    for place in all() {
        for name in [place.name().to_owned(), format!("{}, {}", place.name(), place.region())] {
            assert_eq!(find(&name).map(Place::name).ok(), Some(place.name()), "{name}");
        }
    }
}

#[test]
fn spelling_is_forgiven() {
    for (typed, name) in [
        ("MATTERHORN", "Matterhorn"),
        ("grand-canyon", "Grand Canyon"),
        ("glencoe", "Glen Coe"),
        ("tromso", "Tromsø"),
        ("Mt Saint Helens", "Mount St. Helens"),
        ("Yosemite National Park", "Yosemite Valley"),
        ("mount cook", "Aoraki"),
        ("k2", "K2"),
    ] {
        assert_eq!(find(typed).unwrap().name(), name);
    }
}

#[test]
fn a_doubtful_name_gets_suggestions_and_not_a_guess() {
    assert_eq!(find("materhorn").unwrap_err().suggestions[0], "Matterhorn");
    assert_eq!(find("kili").unwrap_err().suggestions[0], "Kilimanjaro");
    assert_eq!(find("grand").unwrap_err().suggestions, ["Grand Canyon", "Grand Teton"]);
    for nonsense in ["", "mount", "xyzzy"] {
        assert!(find(nonsense).unwrap_err().suggestions.is_empty(), "{nonsense}");
    }
}

#[test]
fn zermatt_looks_south_west_at_the_matterhorn() {
    assert!((find("zermatt").unwrap().heading().degrees() - 234.0).abs() < 1.0);
}
