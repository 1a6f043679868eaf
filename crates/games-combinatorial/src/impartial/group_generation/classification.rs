//! The classifications of GEN and DNG. They are recalled, and tested against search.

use super::named::{Factor, Product};
use super::rules::Goal;
use num_integer::gcd;

/// The minimum number of generators of a product of cyclic groups, capped at 3.
fn rank(orders: &[u64]) -> usize {
    let mut rank = usize::from(orders.iter().any(|&order| order > 1));
    for (first, &a) in orders.iter().enumerate() {
        for (second, &b) in orders[..first].iter().enumerate() {
            let common = gcd(a, b);
            if common > 1 && orders[..second].iter().any(|&c| gcd(common, c) > 1) {
                return 3;
            }
            rank = rank.max(2 * usize::from(common > 1));
        }
    }
    rank
}

/// The exponents of the cyclic factors of an abelian group's Sylow 2-subgroup.
fn twos(orders: &[u64]) -> Vec<u32> {
    orders.iter().map(|order| order.trailing_zeros()).filter(|&twos| twos > 0).collect()
}

/// The nimbers of GEN and DNG for a product of cyclic groups of these orders.
fn abelian(orders: &[u64]) -> [u64; 2] {
    match (&twos(orders)[..], rank(orders)) {
        _ if orders == [2] => [2, 1],
        ([], ..=2) => [2, 1],
        ([], _) => [1, 1],
        ([1], 1) => [4, 3],
        ([_], 1) | ([1, 1], 2) => [1, 0],
        _ => [0, 0],
    }
}

/// GEN and DNG of Dih(A), from the orders of A's factors.
fn dihedral(orders: &[u64]) -> [u64; 2] {
    match (&twos(orders)[..], rank(orders)) {
        ([], 1) => [3, 3],
        ([], 2) => [3, 0],
        ([1], 1) => [1, 0],
        _ => [0, 0],
    }
}

/// The nimber, if a classification covers the group as it is written.
pub fn nimber(group: &Product, goal: Goal) -> Option<u64> {
    let is_cyclic = |factor: &Factor| matches!(factor, Factor::Cyclic(_));
    // Such a factor makes the Sylow 2-subgroup neither cyclic nor Z2 x Z2.
    let is_two_group =
        |factor: &Factor| factor.order().is_some_and(|n| n >= 8 && n.is_power_of_two());
    let values = match (group.cyclic_orders(), &group.0[..]) {
        (Some(orders), _) => abelian(&orders),
        (_, [(Factor::Dihedral(base), 1)]) => dihedral(&base.cyclic_orders()?),
        (_, [(Factor::Symmetric(2) | Factor::Alternating(3), 1)]) => [2, 1],
        (_, [(Factor::Symmetric(3) | Factor::Alternating(4), 1)]) => [3, 3],
        (_, [(Factor::Symmetric(4), 1)]) => [0, 0],
        // Here DNG depends on whether An has a maximal subgroup of odd order.
        (_, [(Factor::Alternating(n), 1)]) if n % 4 == 3 && goal == Goal::Avoid => return None,
        (_, [(Factor::Symmetric(_) | Factor::Alternating(_), 1)]) => [1, 0],
        _ if group.factors(1).all(|factor| is_cyclic(factor) || is_two_group(factor)) => [0, 0],
        _ => return None,
    };
    Some(values[usize::from(goal == Goal::Avoid)])
}
