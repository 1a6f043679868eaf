//! Nimbers by the mex rule on the lattice of subgroups, which is far smaller than the set of
//! positions.
//!
//! A position's options depend only on the subgroup K that it generates and the number k of chosen
//! elements. Its nimber depends only on K and the parity of k. To see this, use downward induction
//! on k: the options of (K, k - 2) have the same nimbers as the options of (K, k), together with
//! the nimber of (K, k - 1). That extra nimber differs from the nimber of (K, k), so the mex is
//! unchanged.

use super::group::{Group, Subgroup, has, insert, members};
use super::rules::{Generation, Goal};
use grundy_frame::{Budget, Error};
use grundy_theory::impartial::Evaluator;
use hashbrown::HashMap;
use num_integer::gcd;
use std::sync::Arc;

/// The nimbers for an even and for an odd count.
type Nimbers = [u8; 2];

/// How to recognise subgroups from which the rest of the game is the same.
enum Equivalence {
    /// They are conjugate. Each map is conjugation by one of the group's generators.
    Conjugate(Vec<Vec<usize>>),
    /// The group is abelian and their quotients are isomorphic. Each map raises to a prime power.
    Quotient(Vec<Vec<usize>>),
}

pub struct Lattice {
    rules: Arc<Generation>,
    equivalence: Equivalence,
    /// One generator of each cyclic subgroup.
    leaders: Vec<usize>,
    known: HashMap<Box<[u64]>, Nimbers>,
    quotients: HashMap<Vec<usize>, Nimbers>,
}

/// 1, and the prime powers that are the order of some element.
fn prime_powers(orders: &[usize]) -> Vec<usize> {
    let mut powers = orders.to_vec();
    powers.sort_unstable();
    powers.dedup();
    powers.retain(|&q| q == 1 || primal::as_prime_power(q as u64).is_some());
    powers
}

impl Lattice {
    pub fn new(rules: Arc<Generation>) -> Self {
        let (group, mut leaders, mut orders) = (&rules.group, Vec::new(), Vec::new());
        let (all, mut led) = (|| 0..group.order(), group.empty_set());
        for a in all() {
            if !has(&led, a) {
                let powers: Vec<_> = group.powers(a).collect();
                let coprime = |&k: &usize| gcd(k as u64, powers.len() as u64) == 1;
                (0..powers.len()).filter(coprime).for_each(|k| insert(&mut led, powers[k]));
                leaders.push(a);
                orders.push(powers.len());
            }
        }
        let generators = group.span(all()).err().unwrap_or_default();
        let central =
            |&a: &usize| generators.iter().all(|&b| group.times(a, b) == group.times(b, a));
        let equivalence = if generators.iter().all(central) {
            let raised = |q| all().map(|a| group.power(a, q)).collect();
            Equivalence::Quotient(prime_powers(&orders).into_iter().map(raised).collect())
        } else {
            let conjugation = |&g: &usize| {
                let inverse = group.inverse(g);
                all().map(|a| group.times(group.times(inverse, a), g)).collect()
            };
            Equivalence::Conjugate(
                generators.iter().filter(|g| !central(g)).map(conjugation).collect(),
            )
        };
        Lattice { rules, equivalence, leaders, known: HashMap::new(), quotients: HashMap::new() }
    }

    /// A key for the quotient by a subgroup. An abelian group is determined up to isomorphism by
    /// how many of its elements have order dividing each prime power.
    fn quotient(&self, subgroup: &Subgroup) -> Option<Vec<usize>> {
        let Equivalence::Quotient(maps) = &self.equivalence else { return None };
        let killed = |map: &Vec<usize>| map.iter().filter(|&&a| has(&subgroup.bits, a)).count();
        Some(maps.iter().map(killed).collect())
    }

    /// Each recursive call at least doubles the subgroup, so the recursion is shallow.
    fn nimbers(&mut self, group: &Group, of: &Subgroup, budget: &Budget) -> Result<Nimbers, Error> {
        budget.check()?;
        if let Some(&nimbers) = self.known.get(&of.bits[..]) {
            return Ok(nimbers);
        }
        let quotient = self.quotient(of);
        if let Some(&nimbers) = quotient.as_ref().and_then(|key| self.quotients.get(key)) {
            return Ok(nimbers);
        }
        let (mut met, mut tried) = ([0_u64; 2], of.bits.clone());
        for nth in 0..self.leaders.len() {
            let pick = self.leaders[nth];
            if has(&tried, pick) {
                continue;
            }
            // Any other element of its left or right coset would generate the same subgroup.
            for &a in &of.elements {
                insert(&mut tried, group.times(pick, a.into()));
                insert(&mut tried, group.times(a.into(), pick));
            }
            let [even, odd] = match group.join(of, pick) {
                Some(larger) => self.nimbers(group, &larger, budget)?,
                None if self.rules.goal == Goal::Achieve => [0, 0],
                None => continue,
            };
            met = [met[0] | 1 << odd, met[1] | 1 << even];
        }
        let (full, mut nimbers) = (of.elements.len() % 2, [0; 2]);
        nimbers[full] = met[full].trailing_ones() as u8;
        nimbers[1 - full] = (met[1 - full] | 1 << nimbers[full]).trailing_ones() as u8;
        self.quotients.extend(quotient.map(|key| (key, nimbers)));
        self.learn(group, &of.bits, nimbers, budget)?;
        Ok(nimbers)
    }

    /// Records the nimbers of a subgroup and of all its conjugates.
    fn learn(
        &mut self,
        group: &Group,
        bits: &[u64],
        nimbers: Nimbers,
        budget: &Budget,
    ) -> Result<(), Error> {
        let mut waiting = vec![bits.to_vec()];
        while let Some(bits) = waiting.pop() {
            let keys = self.known.len() * (size_of_val(&bits[..]) + 16);
            budget.fits(group.bytes() + keys + 3 * self.known.allocation_size())?;
            let new = self.known.insert(bits[..].into(), nimbers).is_none();
            if let (true, Equivalence::Conjugate(maps)) = (new, &self.equivalence) {
                waiting.extend(maps.iter().map(|map| group.set(members(&bits).map(|a| map[a]))));
            }
        }
        Ok(budget.progress(format_args!("{} subgroups solved", self.known.len()))?)
    }
}

impl Evaluator for Lattice {
    fn nimber(&mut self, position: &[u64], budget: &Budget) -> Result<u64, Error> {
        let rules = self.rules.clone();
        let Some(span) = rules.span(position) else { return Ok(0) };
        Ok(self.nimbers(&rules.group, &span, budget)?[position[0] as usize % 2].into())
    }
}
