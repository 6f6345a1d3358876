//! Sorting.

/// Orders `items` by their `ranks`, and keeps the order of equals. One sort serves every type,
/// since each sort adds kilobytes to the wasm.
pub fn highest_first<T>(ranks: Vec<u64>, items: Vec<T>) -> Vec<T> {
    let mut order: Vec<(u64, usize)> = ranks.into_iter().map(|rank| !rank).zip(0..).collect();
    order.sort_unstable();
    let mut items: Vec<Option<T>> = items.into_iter().map(Some).collect();
    let take = |&(_, index): &(u64, usize)| items[index].take();
    order.iter().filter_map(take).collect()
}
