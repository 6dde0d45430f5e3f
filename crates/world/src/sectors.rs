//! An index that answers "what is near".

use duskwing_math::{DVec2, IVec2};

use crate::Area;

/// Things on the ground, filed under the square sectors that they reach into.
///
/// Its memory follows the number of things, however far apart they are. Answers may include
/// things that are merely in the same sector, and always come in the same order.
///
/// ```
/// use duskwing_math::dvec2;
/// use duskwing_world::{Area, Sectors};
///
/// let wells = vec![dvec2(10.0, 10.0), dvec2(90_000.0, -40.0)];
/// let index = Sectors::new(100.0, wells, |&well| Area::around(well, 1.0));
/// assert_eq!(index.within(Area::around(dvec2(0.0, 0.0), 500.0)).count(), 1);
/// ```
#[derive(Clone, Debug)]
pub struct Sectors<T> {
    size: f64,
    things: Vec<T>,
    /// Where each bucket's entries start, and where the last one's end.
    starts: Vec<u32>,
    entries: Vec<Entry>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Entry {
    sector: IVec2,
    thing: u32,
    /// Whether the thing also reaches into the sector to the west, and the one to the south.
    continues: [bool; 2],
}

impl<T> Default for Sectors<T> {
    fn default() -> Self {
        Self { size: f64::MAX, things: Vec::new(), starts: vec![0; 2], entries: Vec::new() }
    }
}

impl<T> Sectors<T> {
    /// Files things by the ground that each reaches over, in sectors of `size` metres.
    pub fn new(size: f64, things: Vec<T>, reach: impl Fn(&T) -> Area) -> Self {
        let mut unsorted = Vec::with_capacity(things.len());
        for (thing, area) in (0..).zip(things.iter().map(reach)) {
            let first = sector_of(area.min, size);
            unsorted.extend(area.cells(size).map(|sector| Entry {
                sector,
                thing,
                continues: sector.cmpgt(first).into(),
            }));
        }

        let buckets = unsorted.len().next_power_of_two();
        let mut starts = vec![0; buckets + 1];
        for entry in &unsorted {
            starts[bucket_of(entry.sector, buckets)] += 1;
        }
        for bucket in 1..=buckets {
            starts[bucket] += starts[bucket - 1];
        }
        let mut entries = vec![Entry::default(); unsorted.len()];
        for entry in unsorted.into_iter().rev() {
            let start = &mut starts[bucket_of(entry.sector, buckets)];
            *start -= 1;
            entries[*start as usize] = entry;
        }
        Self { size, things, starts, entries }
    }

    /// Everything, in the order given.
    pub fn all(&self) -> &[T] {
        &self.things
    }

    /// All that may reach a point.
    #[inline]
    pub fn at(&self, point: DVec2) -> impl Iterator<Item = &T> {
        self.entries_of(sector_of(point, self.size)).map(|entry| &self.things[entry.thing as usize])
    }

    /// All that may reach into an area, each thing once.
    pub fn within(&self, area: Area) -> impl Iterator<Item = &T> {
        self.numbers_within(area).map(|number| &self.things[number])
    }

    /// The same, as places among [`all`](Self::all).
    pub fn numbers_within(&self, area: Area) -> impl Iterator<Item = usize> {
        let first = sector_of(area.min, self.size);
        let is_first_sighting = move |entry: &&Entry| {
            (0..2).all(|axis| !entry.continues[axis] || entry.sector[axis] == first[axis])
        };
        let entries = area.cells(self.size).flat_map(|sector| self.entries_of(sector));
        entries.filter(is_first_sighting).map(|entry| entry.thing as usize)
    }

    #[inline]
    fn entries_of(&self, sector: IVec2) -> impl Iterator<Item = &Entry> {
        let bucket = bucket_of(sector, self.starts.len() - 1);
        let entries = &self.entries[self.starts[bucket] as usize..self.starts[bucket + 1] as usize];
        entries.iter().filter(move |entry| entry.sector == sector)
    }
}

#[inline]
fn sector_of(point: DVec2, size: f64) -> IVec2 {
    (point / size).floor().as_ivec2()
}

/// Neighbours in a row get neighbouring buckets, which keeps a search in the cache.
#[inline]
fn bucket_of(sector: IVec2, buckets: usize) -> usize {
    let row = (sector.y as u32).wrapping_mul(0x9e37_79b1);
    (row ^ row >> 16).wrapping_add(sector.x as u32) as usize & (buckets - 1)
}

#[cfg(test)]
mod tests {
    use duskwing_math::{Random, dvec2};

    use super::*;

    #[test]
    fn it_finds_once_whatever_a_search_of_everything_finds() {
        let mut random = Random::new(3);
        let mut any_area = |largest| {
            let [x, y] = [(); 2].map(|()| f64::from(random.between(-2_000.0, 2_000.0)));
            Area::around(dvec2(x, y), random.between(0.0, largest).into())
        };
        let areas: Vec<Area> = (0..500).map(|_| any_area(250.0)).collect();
        let index = Sectors::new(100.0, areas.clone(), |&area| area);
        for sought in (0..200).map(|_| any_area(600.0)) {
            let meets = |&number: &usize| areas[number].overlaps(&sought);
            let mut found: Vec<usize> = index.numbers_within(sought).filter(meets).collect();
            found.sort_unstable();
            assert_eq!(found, (0..areas.len()).filter(meets).collect::<Vec<_>>());

            let holds = |area: &&Area| area.contains(sought.min);
            assert!(index.at(sought.min).filter(holds).eq(areas.iter().filter(holds)));
        }
    }
}
