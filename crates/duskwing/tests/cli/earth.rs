use std::fs;

use crate::sandbox::{Sandbox, coastal_tile, gzipped};
use crate::tile_server::{Reply, TileServer};

/// All of the land around here is in one tile.
const INLAND: &str = "0.5,10.5";
const TILE: &str = "cache/earth/N00E010.hgt.gz";

fn render(server: &TileServer, at: &str) -> String {
    format!(
        "render --terrain earth --at {at} --earth-url {}/tiles/ --size 64x48 --json",
        server.address
    )
}

fn serving(reply: fn(Vec<u8>, &str, usize) -> Reply) -> TileServer {
    let tile = gzipped(&coastal_tile());
    TileServer::start(move |path, count| reply(tile.clone(), path, count))
}

#[test]
fn tiles_and_open_sea_are_asked_for_once_and_then_fly_offline() {
    let sandbox = Sandbox::new();
    let server =
        serving(
            |tile, path, _| {
                if path.contains("E010") { Reply::Whole(tile) } else { Reply::Status(404) }
            },
        );
    let [first, credit] = sandbox.run_with_remarks(&render(&server, "0.5,10.8"));
    assert_eq!(server.requests(), ["/tiles/N00/N00E010.hgt.gz", "/tiles/N00/N00E011.hgt.gz"]);
    assert!(credit.contains("Mapzen") && credit.contains("U.S. Geological Survey"), "{credit}");
    assert!(credit.contains("lacks N00E011"), "{credit}");

    assert_eq!(sandbox.run_with_remarks(&render(&server, "0.5,10.8")), [first.clone(), credit]);
    assert_eq!(server.requests(), [""; 0]);

    let unreachable = TileServer::start(|_, _| Reply::HangUp);
    assert_eq!(sandbox.run_with_remarks(&render(&unreachable, "0.5,10.8"))[0], first);
}

#[test]
fn a_mistyped_address_does_not_flood_the_land_for_good() {
    let sandbox = Sandbox::new();
    let [flooded, remarks] =
        sandbox.run_with_remarks(&render(&serving(|_, _, _| Reply::Status(404)), "0.5,10.6"));
    assert!(remarks.contains("open sea"), "{remarks}");
    let [dry, _] =
        sandbox.run_with_remarks(&render(&serving(|tile, _, _| Reply::Whole(tile)), "0.5,10.6"));
    assert!(dry != flooded && sandbox.path(TILE).exists());
}

#[test]
fn passing_faults_are_tried_again() {
    let sandbox = Sandbox::new();
    let server = serving(|tile, _, count| match count {
        0 => Reply::Status(503),
        1 => Reply::CutOff(tile),
        2 => Reply::Whole(b"<html>Sign in to use this network</html>".into()),
        _ => Reply::Whole(tile),
    });
    sandbox.run_with_remarks(&render(&server, INLAND));
    assert_eq!(server.requests().len(), 4);
    assert!(sandbox.read(TILE) == gzipped(&coastal_tile()));
}

#[test]
fn lasting_faults_are_reported_and_nothing_is_kept() {
    let sandbox = Sandbox::new();
    let cut_off = serving(|tile, _, _| Reply::CutOff(tile));
    sandbox
        .refuses(&render(&cut_off, INLAND), &["cannot download", "N00E010.hgt.gz", "connection"]);
    let forbidden = serving(|_, _, _| Reply::Status(403));
    sandbox.refuses(&render(&forbidden, INLAND), &["403", "--earth-url"]);
    assert_eq!([cut_off, forbidden].map(|server| server.requests().len()), [4, 1]);
    assert_eq!(fs::read_dir(sandbox.path("cache/earth")).unwrap().count(), 0);
}

#[test]
fn a_damaged_tile_heals() {
    let sandbox = Sandbox::new();
    let server = serving(|tile, _, _| Reply::Whole(tile));
    let first = sandbox.run_with_remarks(&render(&server, INLAND));
    let whole = sandbox.read(TILE);
    sandbox.write(TILE, &whole[..whole.len() - 3]);
    assert_eq!(sandbox.run_with_remarks(&render(&server, INLAND)), first);
    assert!(sandbox.read(TILE) == whole && server.requests().len() == 2);
}

#[test]
fn nothing_is_downloaded_unasked_or_in_vain() {
    let sandbox = Sandbox::new();
    let server = serving(|tile, _, _| Reply::Whole(tile));
    let common = format!("render --json --earth-url {}", server.address);
    sandbox.refuses(&format!("{common} --at matterhorn"), &["outside", "--terrain earth"]);
    sandbox.refuses(&format!("{common} --terrain earth"), &["--at"]);
    sandbox.refuses(&render(&server, "90,0"), &["85 degrees"]);
    sandbox.write("cache", "in the way");
    sandbox.refuses(&render(&server, INLAND), &["cannot make", "--cache"]);
    assert_eq!(server.requests(), [""; 0]);
}
