//! From a line of output to the few places in the files where an excerpt could hold it.
//!
//! A line that one file has is its own key. A line that several have is keyed together with the
//! near end of a neighbour that only one has, because other text may hide that neighbour's far end.

use std::ops::Range;

use super::line::{Edges, Fingerprint};

/// The position of a line that several files have.
pub(super) const SHARED: u32 = u32::MAX;
/// The most places kept for one key, which bounds the work for a line of output.
const MAX_PLACES: usize = 8;
/// An edge found in more places is a stock phrase, which unrelated output would keep hitting.
const MAX_EDGE_PLACES: usize = 2;
const ENTRIES_PER_BUCKET: usize = 4;

/// A compact table that is written once.
#[derive(Debug, Default)]
pub(super) struct Anchors {
    /// `(key, position)`, sorted.
    entries: Vec<(u32, u32)>,
    /// Where each bucket's entries start, and one more for the end.
    starts: Vec<u32>,
    /// A Bloom filter for each bucket, so that a miss, the usual case, reads one word.
    filters: Vec<u64>,
}

/// The key of a shared line that follows a line with this tail.
pub(super) fn after(tail: u32, hash: u32) -> u32 {
    tail.rotate_left(11) ^ hash
}

/// The key of a shared line that precedes a line with this head.
pub(super) fn before(hash: u32, head: u32) -> u32 {
    head.rotate_left(23) ^ hash
}

impl Anchors {
    /// Builds the table, and marks the lines that only one file has.
    pub(super) fn new(
        lines: &mut [Fingerprint],
        edges: &[Edges],
        files: &[(usize, Range<usize>)],
    ) -> Self {
        let mut entries: Vec<(u32, u32)> =
            lines.iter().map(|line| line.hash).zip(0..SHARED).collect();
        entries.sort_unstable();
        let file_of = |at: u32| files.partition_point(|(_, range)| range.end <= at as usize);
        for same in entries.chunk_by_mut(|a, b| a.0 == b.0) {
            let is_own = same.len() == 1 || file_of(same[0].1) == file_of(same[same.len() - 1].1);
            for (_, position) in same {
                lines[*position as usize].is_own = is_own;
                *position = if is_own { *position } else { SHARED };
            }
        }
        entries.dedup();
        entries.extend(neighbour_keys(lines, edges, files));
        entries.sort_unstable();
        Self::from_sorted(entries)
    }

    fn from_sorted(mut entries: Vec<(u32, u32)>) -> Self {
        let (mut current, mut places) = (0, 0);
        entries.retain(|&(key, _)| {
            places = if key == current { places + 1 } else { 1 };
            current = key;
            places <= MAX_PLACES
        });
        entries.shrink_to_fit();
        let buckets = entries.len() / ENTRIES_PER_BUCKET + 1;
        let (mut starts, mut filters) = (vec![0; buckets + 1], vec![0; buckets]);
        for &(key, _) in &entries {
            starts[bucket(key, buckets) + 1] += 1;
            filters[bucket(key, buckets)] |= filter_bits(key);
        }
        (0..buckets).for_each(|at| starts[at + 1] += starts[at]);
        Self { entries, starts, filters }
    }

    #[inline]
    pub(super) fn get(&self, key: u32) -> impl Iterator<Item = u32> {
        let at = bucket(key, self.filters.len());
        let entries = match self.filters.get(at) {
            Some(filter) if filter & filter_bits(key) == filter_bits(key) => {
                &self.entries[self.starts[at] as usize..self.starts[at + 1] as usize]
            }
            _ => &[],
        };
        entries.iter().filter(move |entry| entry.0 == key).map(|entry| entry.1)
    }
}

/// The entries for shared lines beside own ones.
fn neighbour_keys(
    lines: &[Fingerprint],
    edges: &[Edges],
    files: &[(usize, Range<usize>)],
) -> Vec<(u32, u32)> {
    let mut entries: Vec<(u32, u32)> =
        (files.iter().flat_map(|(_, range)| range.start + 1..range.end))
            .filter_map(|at| match (lines[at - 1].is_own, lines[at].is_own) {
                (true, false) => Some((after(edges[at - 1].tail, lines[at].hash), at as u32)),
                (false, true) => Some((before(lines[at - 1].hash, edges[at].head), at as u32 - 1)),
                _ => None,
            })
            .collect();
    entries.sort_unstable();
    let telling = entries.chunk_by(|a, b| a.0 == b.0).filter(|same| same.len() <= MAX_EDGE_PLACES);
    telling.flatten().copied().collect()
}

/// Keeps the order of keys, so that sorted entries are grouped by bucket.
fn bucket(key: u32, buckets: usize) -> usize {
    ((u64::from(key) * buckets as u64) >> 32) as usize
}

fn filter_bits(key: u32) -> u64 {
    1 << (key & 63) | 1 << (key >> 6 & 63)
}
