//! A hash map that keeps its keys in the order they came, so that no output depends on a hash.

pub type OrderedMap<K, V> = indexmap::IndexMap<K, V, foldhash::fast::RandomState>;

/// Items by a key of each, both in the order they came.
pub fn bins<K: std::hash::Hash + Eq, V>(items: impl IntoIterator<Item = (K, V)>) -> OrderedMap<K, Vec<V>> {
    let mut bins = OrderedMap::<K, Vec<V>>::default();
    items.into_iter().for_each(|(key, item)| bins.entry(key).or_default().push(item));
    bins
}
