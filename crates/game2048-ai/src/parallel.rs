//! Work that the `threads` feature spreads over all cores. The results are the same without it.

use foldhash::HashSet;
#[cfg(feature = "threads")]
use rayon::prelude::*;

/// Runs `work` on each item, and returns the results in order.
pub(crate) fn map<T: Send, U: Send>(
    items: impl Iterator<Item = T>,
    work: impl Fn(T) -> U + Send + Sync,
) -> Vec<U> {
    #[cfg(feature = "threads")]
    let items = Vec::from_iter(items).into_par_iter();
    items.map(work).collect()
}

/// Returns all the keys in `lists`, sorted and without repeats.
#[cfg(feature = "threads")]
pub(crate) fn sorted_union(lists: Vec<Vec<u32>>) -> Vec<u32> {
    // Most keys come many times. Each thread's set drops most repeats before the sort.
    let sets = lists.into_par_iter().fold(HashSet::default, |mut set, keys| {
        set.extend(keys);
        set
    });
    let mut keys: Vec<u32> = sets.flatten_iter().collect();
    keys.par_sort_unstable();
    keys.dedup();
    keys.shrink_to_fit();
    keys
}

#[cfg(not(feature = "threads"))]
pub(crate) fn sorted_union(lists: Vec<Vec<u32>>) -> Vec<u32> {
    let set: HashSet<u32> = lists.into_iter().flatten().collect();
    let mut keys = Vec::from_iter(set);
    keys.sort_unstable();
    keys
}
