//! The things that are left to chance.

/// Each has a seed of its own, so that no two follow each other. Reordering them changes every land.
#[derive(Clone, Copy)]
pub(crate) enum Chance {
    Relief,
    ReflectionEast,
    ReflectionNorth,
    Dryness,
    Woods,
    Fields,
    FieldsEast,
    FieldsNorth,
    Trees,
    Conifers,
    Drainage,
    Meanders,
    Roads,
    Sites,
    Towns,
    Streets,
    Buildings,
    Riverside,
    Farmland,
    Outposts,
}
