//! Other people's glTF files, from the folder `gltf` in `DUSKWING_CORPUS`.

use std::fs::{self, File};
use std::io;
use std::path::PathBuf;

use duskwing_assets::{Assets, Stream};
use duskwing_import::models::read_shape;
use duskwing_world::model::{Axis, Class, Source};

struct Corpus(PathBuf);

impl Assets for Corpus {
    fn open(&self, name: &str) -> io::Result<Box<dyn Stream + '_>> {
        Ok(Box::new(File::open(self.0.join(name))?))
    }
}

/// `MANIFEST.tsv` gives each model's extent along x, y and z, where y is up.
#[test]
#[ignore = "needs DUSKWING_CORPUS"]
fn every_model_stands_upright_at_its_listed_size() {
    let corpus = Corpus(PathBuf::from(std::env::var_os("DUSKWING_CORPUS").unwrap()).join("gltf"));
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
