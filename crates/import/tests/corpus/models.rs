//! glTF models from other tools.

use std::fs;

use duskwing_import::models::read_shape;
use duskwing_world::model::{Axis, Class, Source};

use crate::Corpus;

/// `MANIFEST.tsv` gives each model's extent along x, y and z, where y is up.
#[test]
#[ignore = "needs DUSKWING_CORPUS"]
fn every_model_stands_upright_at_its_listed_size() {
    let corpus = Corpus::of("gltf");
    let manifest = fs::read_to_string(corpus.0.join("MANIFEST.tsv")).unwrap();
    let listed = manifest.lines().filter_map(|line| {
        Some((line.split('\t').next()?, line.split_once("extent=")?.1.split(' ').next()?))
    });
    let checked = listed.map(|(file, extent)| {
        let source = Source { file, length: None, forward: Axis::PlusZ };
        let bounds = read_shape(source, Class::Vehicle, 0.0, &corpus).unwrap().bounds;
        let found = [bounds.footprint().x, bounds.height(), bounds.footprint().y];
        for (found, listed) in found.into_iter().zip(extent.split('x')) {
            assert!(
                (found - listed.parse::<f32>().unwrap()).abs() < 0.011,
                "{file}: {found} is not {listed}"
            );
        }
    });
    assert_eq!(checked.count(), 12);
}
