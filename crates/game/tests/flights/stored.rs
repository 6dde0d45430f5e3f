//! Settings and the pilot log. `tests/stored` has a sample of each version of each.

use duskwing_sim::Handling;

use crate::player::{Disk, Player};

const SETTINGS: &str = include_str!("../stored/1/settings.toml");
const LOG: &str = include_str!("../stored/1/pilot.toml");

fn log_a_flight(disk: &Disk) -> String {
    let mut player = Player::flying(disk, Handling::Assisted);
    player.tap("Escape");
    player.choose(&["End the flight"]);
    player.menu().remark
}

fn record(disk: &Disk) -> Vec<String> {
    let mut player = Player::at_the_title(disk);
    player.choose(&["Pilot log"]);
    [player.value("Name")]
        .into_iter()
        .chain(player.menu().text.into_iter().skip(2).take(2))
        .collect()
}

#[test]
fn version_1_opens_whole_and_is_written_back_as_it_was() {
    let disk = Disk::with(&[("settings.toml", SETTINGS), ("pilot.toml", LOG)]);
    assert_eq!(record(&disk), ["Zoë", "Campaign  1 of 12", "Flights   2"]);
    let mut player = Player::at_the_title(&disk);
    player.choose(&["Settings", "Scaling", "Scaling"]);
    assert_eq!(
        ["Difficulty", "Pixels", "Volume"].map(|row| player.value(row)),
        ["hard", "480 lines", "40%"]
    );
    assert_eq!(disk.files()["settings.toml"], SETTINGS);

    log_a_flight(&disk);
    assert!(
        disk.files()["pilot.toml"].starts_with(LOG) && disk.files()["pilot.previous.toml"] == LOG
    );
}

#[test]
fn a_damaged_or_newer_file_is_never_written_and_play_goes_on_from_the_save_before() {
    for bad in
        ["format = 2\nmedals = 3", "", "\0\0\0", &LOG[..LOG.len() - 9], "name = 'A'\nmedals = 3"]
    {
        let disk = Disk::with(&[
            ("pilot.toml", bad),
            ("pilot.previous.toml", LOG),
            ("settings.toml", bad),
        ]);
        let mut player = Player::at_the_title(&disk);
        assert!(
            player.menu().remark.starts_with("pilot.toml cannot be read, and is left as it is: ")
        );
        player.choose(&["Settings", "Volume"]);
        (0..2).for_each(|_| _ = log_a_flight(&disk));
        assert_eq!(record(&disk), ["Zoë", "Campaign  1 of 12", "Flights   4"]);
        let files = disk.files();
        assert_eq!(
            [&files["pilot.toml"], &files["settings.toml"], &files["pilot.previous.toml"]],
            [bad, bad, LOG]
        );
        assert!(files["settings-2.toml"].contains("volume = 80"));
    }
}

#[test]
fn a_save_that_stops_at_any_point_loses_nothing_and_says_so() {
    for writes in [0, 1] {
        let disk = Disk::with(&[("pilot.toml", LOG)]);
        disk.fail_after(Some(writes));
        assert_eq!(log_a_flight(&disk), "Not saved: the disk is full");
        assert_eq!(disk.files()["pilot.toml"], LOG);
    }
}

#[test]
fn two_copies_of_the_game_both_add_to_the_log() {
    let disk = Disk::default();
    let mut first = Player::flying(&disk, Handling::Assisted);
    log_a_flight(&disk);
    first.tap("Escape");
    first.choose(&["End the flight"]);
    assert_eq!(record(&disk)[2], "Flights   2");
}
