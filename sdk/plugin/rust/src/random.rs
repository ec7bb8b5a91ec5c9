//! Draws from the host's seeded stream. They are fetched in batches, since each call to the host costs fuel.

use crate::host::random;
use std::cell::RefCell;

const BATCH: u32 = 256;

thread_local! {
    static DRAWS: RefCell<std::vec::IntoIter<u32>> = RefCell::default();
}

/// 32 uniform bits.
pub fn random_bits() -> u32 {
    DRAWS.with_borrow_mut(|draws| {
        if draws.len() == 0 {
            *draws = random::draw(BATCH).into_iter();
        }
        draws.next().unwrap()
    })
}

/// A whole number from 0 up to, but not including, `bound`.
pub fn random_below(bound: i32) -> i32 {
    ((u64::from(random_bits()) * bound as u64) >> 32) as i32
}

/// A whole number from `min` to `max`, both included.
pub fn random_between(min: i32, max: i32) -> i32 {
    min + random_below(max - min + 1)
}

/// True `per_mille` times in a thousand.
pub fn chance(per_mille: i32) -> bool {
    random_below(1000) < per_mille
}

pub fn shuffle<T>(items: &mut [T]) {
    for index in (1..items.len()).rev() {
        items.swap(index, random_below(index as i32 + 1) as usize);
    }
}
