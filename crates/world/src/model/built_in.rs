//! Our own models' shapes. Their properties are in `data/models.toml`.

mod ah64;
mod aircraft;
mod airfield;
mod armour;
mod defences;
mod draft;
mod fittings;
mod homes;
mod masonry;
mod masts;
mod paints;
mod rotor;
mod sections;
mod ships;
mod solid;
mod town;
mod traffic;

use self::draft::Draft;

/// A model's name, and how to make it.
pub(super) type Recipe = (&'static str, fn() -> Draft);

/// The flown helicopter comes first.
pub(super) const SHAPES: &[Recipe] = &[
    ("ah64", ah64::ah64),
    ("hind", aircraft::hind),
    ("jet", aircraft::jet),
    ("airliner", aircraft::airliner),
    ("abrams", armour::abrams),
    ("t72", armour::t72),
    ("m113", armour::m113),
    ("btr", armour::btr),
    ("shilka", defences::shilka),
    ("sam", defences::sam),
    ("radar", defences::radar),
    ("truck", traffic::truck),
    ("fuel-truck", traffic::fuel_truck),
    ("jeep", traffic::jeep),
    ("car", traffic::car),
    ("bus", traffic::bus),
    ("ship", ships::ship),
    ("freighter", ships::freighter),
    ("boat", ships::boat),
    ("house", homes::house),
    ("cottage", homes::cottage),
    ("villa", homes::villa),
    ("terrace", homes::terrace),
    ("flats", homes::flats),
    ("desert-house", homes::desert_house),
    ("desert-court", homes::desert_court),
    ("desert-tower", homes::desert_tower),
    ("office", town::office),
    ("shop", town::shop),
    ("church", town::church),
    ("barn", town::barn),
    ("silo", town::silo),
    ("warehouse", town::warehouse),
    ("factory", town::factory),
    ("fuel-tank", town::fuel_tank),
    ("water-tower", town::water_tower),
    ("hangar", airfield::hangar),
    ("control-tower", airfield::control_tower),
    ("terminal", airfield::terminal),
    ("barracks", airfield::barracks),
    ("tent", airfield::tent),
    ("windsock", airfield::windsock),
    ("floodlight", masts::floodlight),
    ("street-lamp", masts::street_lamp),
    ("pylon", masts::pylon),
    ("mast", masts::mast),
    ("lighthouse", masts::lighthouse),
    ("wind-turbine", masts::wind_turbine),
];
