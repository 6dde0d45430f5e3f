//! The built-in models, and the manifests that change them.

use duskwing_assets::data::DataError;
use duskwing_math::{Vec3, vec3};
use duskwing_world::model::{
    Catalogue, Class, FOUNDATION, Face, Form, Habitat, Joint, Level, Manifest, Model, RadarSymbol,
    Shape, Style,
};

fn named<'a>(catalogue: &'a Catalogue, name: &str) -> &'a Model {
    &catalogue[catalogue.find(name).unwrap()]
}

/// Every file that the manifest names is taken to hold a tent.
fn amended(manifest: &str) -> Result<Catalogue, DataError> {
    let mut catalogue = Catalogue::built_in();
    let tent = named(&catalogue, "tent").shape().clone();
    catalogue.amend(&Manifest::from_toml(manifest)?, |_, _, _| Ok::<_, DataError>(tent.clone()))?;
    Ok(catalogue)
}

fn heights(shape: &Shape) -> impl Iterator<Item = f32> {
    shape.levels[0].faces().flat_map(|face| face.corners).map(|corner| corner.z)
}

#[test]
fn machines_are_as_large_as_the_real_ones() {
    let catalogue = Catalogue::built_in();
    for (name, real) in [
        ("ah64", vec3(14.63, 17.73, 4.95)),
        ("jet", vec3(11.36, 17.32, 4.73)),
        ("abrams", vec3(3.66, 9.77, 2.89)),
        ("m113", vec3(2.69, 4.86, 2.5)),
        ("btr", vec3(2.9, 7.65, 2.41)),
    ] {
        let bounds = named(&catalogue, name).bounds();
        let size = bounds.footprint().extend(bounds.height());
        assert!((size / real).abs_diff_eq(Vec3::ONE, 0.1), "{name} is {size}");
    }
}

#[test]
fn every_model_has_a_label_and_meets_the_ground() {
    for (_, model) in Catalogue::built_in().iter() {
        assert!(!model.properties.label.starts_with("UNNAMED"), "{}", model.name);
        let lowest = heights(model.shape()).fold(f32::MAX, f32::min);
        let expected = if model.properties.class == Class::Structure {
            FOUNDATION
        } else {
            model.bounds().min.z
        };
        assert!((lowest - expected).abs() < 0.05, "{} reaches {lowest}", model.name);
    }
}

#[test]
fn faces_are_wound_as_their_normals_say_and_enclose_the_model() {
    for (_, model) in Catalogue::built_in().iter() {
        let solid =
            || model.shape().levels[0].faces().filter(|face| !matches!(face.form, Form::Strut(_)));
        assert!(
            solid().all(|face| face.area().normalize().dot(face.normal) > 0.99),
            "{}",
            model.name
        );
        // An inlay that faced into its wall would never be seen.
        for inlay in solid().filter(|face| face.form == Form::Inlay) {
            let bears = |face: &&Face| {
                let gap = (inlay.centre() - face.centre()).dot(face.normal);
                face.form != Form::Inlay
                    && face.normal.dot(inlay.normal) > 0.9
                    && (0.0..0.12).contains(&gap)
            };
            assert!(
                solid().any(|face| bears(&face)),
                "{} has a loose inlay at {}",
                model.name,
                inlay.centre()
            );
        }
    }
}

#[test]
fn detail_falls_with_distance_to_a_handful_of_triangles() {
    let catalogue = Catalogue::built_in();
    for (_, model) in catalogue.iter() {
        let counts: Vec<usize> = model.shape().levels.iter().map(Level::triangles).collect();
        assert!(
            counts.is_sorted_by(|finer, coarser| finer > coarser) && !counts.contains(&0),
            "{}",
            model.name
        );
    }
    // Four walls, two gables and two slopes.
    assert_eq!(named(&catalogue, "house").shape().level(2.0).triangles(), 14);
}

#[test]
fn a_gun_rides_on_its_turret() {
    let catalogue = Catalogue::built_in();
    for name in ["ah64", "hind", "abrams", "t72", "m113", "btr", "shilka", "sam", "ship"] {
        let parts = &named(&catalogue, name).shape().parts;
        let gun = parts.iter().find(|part| part.joint == Joint::Gun).unwrap();
        assert_eq!(parts[gun.parent.unwrap()].joint, Joint::Turret, "{name}");
    }
}

#[test]
fn a_wreck_is_dark_and_still_and_a_ruin_is_lower() {
    for (_, model) in Catalogue::built_in().iter() {
        let wreck = model.wreck();
        assert!(wreck.lamps.is_empty() && wreck.glimmers.is_empty() && wreck.parts.len() == 1);
        assert!(
            wreck.levels[0].triangles() > 0 && heights(wreck).all(f32::is_finite),
            "{}",
            model.name
        );
        if model.properties.class == Class::Structure {
            assert!(
                heights(wreck).all(|height| height < model.bounds().height() * 0.75),
                "{}",
                model.name
            );
        }
    }
}

#[test]
fn a_manifest_changes_only_what_it_says_and_numbers_what_it_adds() {
    let (before, after) = (
        Catalogue::built_in(),
        amended("[models.T72]\nsymbol = 'inverted-tee'\n[models.yurt]\nfile = 'yurt.glb'").unwrap(),
    );
    let mut expected = named(&before, "t72").properties.clone();
    expected.symbol = RadarSymbol::InvertedTee;
    assert_eq!(named(&after, "t72").properties, expected);
    assert_eq!(after.find("pylon"), before.find("pylon"));
    assert_eq!(
        named(&after, "yurt").properties.label,
        format!("UNNAMED {}", before.iter().count())
    );
}

#[test]
fn models_are_picked_as_often_as_their_weights_say() {
    let catalogue =
        amended("[models.canoe]\nfile = 'a.glb'\nstyle = 'dry'\nfound = { sea = 2 }").unwrap();
    let picks = |style, name| {
        let rolls = (0..100_u8).map(|roll| (f32::from(roll) + 0.5) / 100.0);
        rolls
            .filter(|&roll| catalogue.pick(Habitat::Sea, style, roll) == catalogue.find(name))
            .count()
    };
    // The built-in ship, freighter and boat weigh 1, 2 and 5.
    assert_eq!(["ship", "boat", "canoe"].map(|name| picks(Style::Dry, name)), [10, 50, 20]);
    assert_eq!(picks(Style::Wet, "canoe"), 0);
}

#[test]
fn a_mistake_is_named() {
    for (manifest, complaint) in [
        ("[models.tank]\nscore = 1", "`models.tank` is not a built-in model, so it needs a `file`"),
        ("[models.car]\nlength = 4", "`models.car.file` is missing"),
        ("[models.car]\nfile = 'a'\nlength = nan", "`models.car.length` must be from 0.01 to 2000"),
        ("[models.car]\nfile = 'a'\nforward = 'y'", "`+x`"),
        ("[models.car]\nfound = { road = -1 }", "`models.car.found` must be from 0"),
        ("[models.car]\nfound = { moon = 1 }", "unknown variant `moon`"),
        ("[models.car]\ncolour = 'red'", "unknown field `colour`"),
        ("[car]\nscore = 1", "expected `models`"),
    ] {
        let message = amended(manifest).unwrap_err().to_string();
        assert!(message.contains(complaint), "{message}");
    }
}
