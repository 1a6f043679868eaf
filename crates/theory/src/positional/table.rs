//! The transposition table. Its keys are whole positions, so it is never wrong.

use super::Points;
use hashbrown::HashMap;

/// The attacker cannot win in `fails` moves, and can in `wins`.
#[derive(Clone, Copy)]
struct Bounds {
    fails: u8,
    wins: u8,
}

/// The attacker's stones and the defender's, in words that need no padding.
type Key = [u64; 4];

#[derive(Default)]
pub struct Table {
    /// With the defender to move, and with the attacker.
    bounds: HashMap<Key, [Bounds; 2]>,
}

fn key([a, b]: [Points; 2]) -> Key {
    [a as u64, (a >> 64) as u64, b as u64, (b >> 64) as u64]
}

impl Table {
    pub fn get(&self, stones: [Points; 2], attacker_moves: bool, moves: u32) -> Option<bool> {
        let Bounds { fails, wins } = self.bounds.get(&key(stones))?[usize::from(attacker_moves)];
        (moves <= fails.into() || moves >= wins.into()).then_some(moves >= wins.into())
    }

    pub fn put(
        &mut self,
        stones: [Points; 2],
        attacker_moves: bool,
        moves: u32,
        won: bool,
        memory: usize,
    ) {
        // A table that doubles is held three times over for a moment.
        if self.bounds.len() == self.bounds.capacity() && 3 * self.bounds.allocation_size() > memory
        {
            self.forget();
        }
        let both =
            self.bounds.entry(key(stones)).or_insert([Bounds { fails: 0, wins: u8::MAX }; 2]);
        let bounds = &mut both[usize::from(attacker_moves)];
        *if won { &mut bounds.wins } else { &mut bounds.fails } = moves as u8;
    }

    /// Keeps the third with the fewest stones, which cost the most to find.
    fn forget(&mut self) {
        let stones = |key: &Key| key.iter().map(|word| word.count_ones() as usize).sum::<usize>();
        let (mut quotas, mut room) = ([0; 129], self.bounds.len() / 3);
        self.bounds.keys().for_each(|key| quotas[stones(key)] += 1);
        for quota in &mut quotas {
            *quota = room.min(*quota);
            room -= *quota;
        }
        self.bounds.retain(|key, _| {
            let quota = &mut quotas[stones(key)];
            quota.checked_sub(1).map(|left| *quota = left).is_some()
        });
    }
}
