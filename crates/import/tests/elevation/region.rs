//! The square around a place.

use duskwing_import::elevation::Region;
use duskwing_math::{GroundFrame, LatLon, dvec2};
use flate2::GzBuilder;

use crate::{gzipped, placed, tile, worst_error};

fn around(latitude: f64, longitude: f64) -> Region {
    Region::around(LatLon::from_degrees(latitude, longitude)).unwrap()
}

fn names(region: &Region) -> Vec<String> {
    region.tiles().iter().map(ToString::to_string).collect()
}

#[test]
fn everywhere_is_80_km_square_with_the_place_well_inside() {
    for latitude in (-84..=84).step_by(7).map(|degrees| f64::from(degrees) + 0.449) {
        let place = LatLon::from_degrees(latitude, latitude * 2.13);
        let region = Region::around(place).unwrap();
        assert!(region.tiles().len() <= 18);
        let grid = region.into_grid().unwrap();
        let extent = dvec2(grid.width() as f64, grid.height() as f64) * grid.cell_size();
        assert!(extent.abs_diff_eq(dvec2(80e3, 80e3), 100.0), "{extent} at {latitude}");
        assert!(grid.heights().len() < 11_000_000 && grid.cell_size().x < 40.0);
        assert!(GroundFrame::new(grid.centre()).to_ground(place).length() < 9e3);
    }
    assert!(Region::around(LatLon::from_degrees(-89.0, 0.0)).is_err());
}

#[test]
fn nearby_places_share_a_centre() {
    let [a, b] =
        [around(46.02, 7.74), around(45.98, 7.66)].map(|region| region.into_grid().unwrap());
    assert_eq!(a.centre(), b.centre());
}

#[test]
fn tiles_meet_exactly_across_the_date_line_and_the_equator() {
    let region = around(0.1, -179.9);
    assert_eq!(names(&region), ["S01E179", "S01W180", "N00E179", "N00W180"]);
    let offsets = [
        (dvec2(-1.0, -1.0), 1201),
        (dvec2(0.0, -1.0), 1201),
        (dvec2(-1.0, 0.0), 3601),
        (dvec2(0.0, 0.0), 1201),
    ];
    let slope = |at: duskwing_math::DVec2| 12_000.0 + 3600.0 * at.x + 7200.0 * at.y;
    for (name, (offset, side)) in region.tiles().into_iter().zip(offsets) {
        region
            .add(name, &gzipped(GzBuilder::new(), &tile(side, |at| slope(at + offset)))[..])
            .unwrap();
    }
    let grid = region.into_grid().unwrap();
    let truth = |place: LatLon| {
        slope(dvec2(place.longitude.unsigned().degrees() - 180.0, place.latitude.degrees()))
    };
    assert!(worst_error(&grid, truth) < 0.01);
    assert_eq!(grid.voids(), 0);
}

#[test]
fn a_cut_off_tile_leaves_the_sea_as_it_was() {
    let region = around(46.5, 7.6);
    let gzip = gzipped(GzBuilder::new(), &tile(1201, |_| 500.0));
    assert!(region.add(region.tiles()[0], &gzip[..gzip.len() - 2]).is_err());
    assert!(placed(&region.into_grid().unwrap()).all(|(_, height)| height == 0.0));
}
