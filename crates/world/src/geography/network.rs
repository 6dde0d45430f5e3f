//! Choosing which of the possible links between places to build.

use super::grid::Queue;

/// A possible link, and whatever its maker needs to build it.
#[derive(Clone, Copy)]
pub(super) struct Link<T> {
    pub(super) ends: [usize; 2],
    pub(super) cost: f32,
    pub(super) via: T,
}

/// From the cheapest up, the links whose ends could not otherwise be joined for `detour` times
/// their cost. Places that any links could join end up joined.
pub(super) fn choose<T>(places: usize, mut links: Vec<Link<T>>, detour: f32) -> Vec<Link<T>> {
    let mut built = vec![Vec::new(); places];
    links.sort_by(|a, b| a.cost.total_cmp(&b.cost));
    links.retain(|&Link { ends: [a, b], cost, .. }| {
        let is_needed = !is_within(&built, a, b, cost * detour);
        if is_needed {
            built[a].push((b, cost));
            built[b].push((a, cost));
        }
        is_needed
    });
    links
}

fn is_within(built: &[Vec<(usize, f32)>], from: usize, to: usize, budget: f32) -> bool {
    let (mut queue, mut visited) = (Queue::default(), vec![false; built.len()]);
    queue.push(0.0, from);
    while let Some((spent, place)) = queue.pop().filter(|&(spent, _)| spent <= budget) {
        if place == to {
            return true;
        }
        if !std::mem::replace(&mut visited[place], true) {
            built[place].iter().for_each(|&(next, cost)| queue.push(spent + cost, next));
        }
    }
    false
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_square_gets_its_sides_and_no_diagonal() {
        let link = |ends, cost| Link { ends, cost, via: () };
        let mut links = vec![link([0, 2], 1.42), link([1, 3], 1.42)];
        links.extend((0..4).map(|corner| link([corner, (corner + 1) % 4], 1.0)));
        let costs =
            |detour| choose(4, links.clone(), detour).iter().map(|link| link.cost).sum::<f32>();
        assert_eq!([costs(3.5), costs(1.5)], [3.0, 4.0]);
    }
}
