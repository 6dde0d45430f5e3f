//! One name for anything that can be sensed or hit.

use duskwing_avionics::ObjectId;

/// The bits of an [`ObjectId`] under those that tell the kind.
const NUMBER_BITS: u32 = 56;

/// Something in the world, for as long as it exists.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Thing {
    /// The flown helicopter.
    Own,
    /// One of the geography's structures, by its place among them.
    Structure(usize),
    /// One of the [`Actors`](crate::Actors) under orders, likewise.
    Unit(usize),
    /// A part of the land's [`Life`](crate::Life).
    Traffic {
        /// Whose timetables it is in.
        district: u32,
        /// Which of those.
        service: u8,
        /// Its place in that one.
        member: u16,
    },
    /// A weapon in flight, by how many were fired before it.
    Round(u32),
}

impl From<Thing> for ObjectId {
    fn from(thing: Thing) -> Self {
        let (kind, number): (u64, u64) = match thing {
            Thing::Own => (0, 0),
            Thing::Structure(number) => (1, number as u64),
            Thing::Unit(number) => (2, number as u64),
            Thing::Traffic { district, service, member } => {
                (3, u64::from(district) << 24 | u64::from(service) << 16 | u64::from(member))
            }
            Thing::Round(number) => (4, number.into()),
        };
        Self(kind << NUMBER_BITS | number)
    }
}

impl From<ObjectId> for Thing {
    fn from(ObjectId(bits): ObjectId) -> Self {
        match bits >> NUMBER_BITS {
            1 => Self::Structure(bits as u32 as usize),
            2 => Self::Unit(bits as u32 as usize),
            3 => Self::Traffic {
                district: (bits >> 24) as u32,
                service: (bits >> 16) as u8,
                member: bits as u16,
            },
            4 => Self::Round(bits as u32),
            _ => Self::Own,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_kind_comes_back_from_the_avionics_as_it_went() {
        let traffic = Thing::Traffic { district: u32::MAX, service: 7, member: 60_000 };
        for thing in [Thing::Own, Thing::Structure(9), Thing::Unit(9), traffic, Thing::Round(9)] {
            assert_eq!(Thing::from(ObjectId::from(thing)), thing);
        }
    }
}
