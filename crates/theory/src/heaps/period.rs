//! Periods of any sequence.

use super::Period;

/// The least period with which a sequence ends, of those that `is_enough` accepts. It is shown each
/// with the earliest start from which the whole sequence keeps it.
pub fn find_period<T: PartialEq>(
    values: &[T],
    is_enough: impl Fn(Period) -> bool,
) -> Option<Period> {
    // The Z-algorithm on the reversed sequence: how many of the last values recur at each distance.
    let (len, mut window) = (values.len(), 0..0);
    let (back, mut matches) = (|nth: usize| &values[len - 1 - nth], vec![0; len]);
    for length in 1..len {
        let mut count = if length < window.end {
            matches[length - window.start].min(window.end - length)
        } else {
            0
        };
        while length + count < len && back(count) == back(length + count) {
            count += 1;
        }
        if length + count > window.end {
            window = length..length + count;
        }
        matches[length] = count;
        let period = Period { start: len - length - count, length };
        if count > 0 && is_enough(period) {
            return Some(period);
        }
    }
    None
}

/// A period that holds over the later half of a sequence, and for three rounds. It is only a
/// pattern, which the sequence may leave.
pub fn observed_period<T: PartialEq>(values: &[T]) -> Option<Period> {
    let len = values.len();
    find_period(values, |Period { start, length }| 2 * start <= len && start + 3 * length <= len)
}
