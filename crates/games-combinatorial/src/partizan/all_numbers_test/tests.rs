use super::*;
use grundy_frame::Budget;
use grundy_theory::partizan::read;
use rand::{Rng, SeedableRng};

/// Whether each of the [`PROPERTIES`] holds throughout a game.
fn verdicts(text: &str, store: &mut Store) -> [bool; 5] {
    let (mut forms, form) = read("test", text, &Budget::default()).unwrap();
    let terms = forms.terms(form);
    let findings = examine(&mut forms, &terms, store).unwrap();
    assert_eq!(forms.value(form, store), Ok(findings.value));
    findings.failures.map(|failure| failure.is_none())
}

/// The counts are from a separate brute-force computation.
#[test]
fn of_the_256_forms_20_pass_f1_and_16_pass_f2() {
    let budget = Budget::default();
    let store = &mut Store::new(&budget);
    let set = |bits: usize| {
        let chosen =
            (0..4).filter(|nth| bits >> nth & 1 == 1).map(|nth| ["0", "1", "-1", "*"][nth]);
        chosen.collect::<Vec<_>>().join(",")
    };
    let form = |bits| format!("{{{}|{}}}", set(bits), set(bits >> 4));
    let all: Vec<_> = (0..256).map(|bits| verdicts(&form(bits), store)).collect();
    assert_eq!([3, 4].map(|nth| all.iter().filter(|holds| holds[nth]).count()), [20, 16]);
}

#[derive(Clone)]
struct Tree([Vec<Tree>; 2]);

impl Tree {
    fn random(depth: u32, random: &mut impl Rng) -> Tree {
        Tree([0, 1].map(|_| {
            let count = if depth > 0 { [0, 0, 1, 1, 2][random.random_range(0..5)] } else { 0 };
            (0..count).map(|_| Tree::random(depth - 1, random)).collect()
        }))
    }

    fn plus(&self, other: &Tree) -> Tree {
        Tree([0, 1].map(|side| {
            let here = self.0[side].iter().map(|option| option.plus(other));
            here.chain(other.0[side].iter().map(|option| self.plus(option))).collect()
        }))
    }

    fn text(&self) -> String {
        let list = |side: usize| self.0[side].iter().map(Tree::text).collect::<Vec<_>>().join(",");
        format!("{{{}|{}}}", list(0), list(1))
    }

    fn at_most(&self, other: &Tree) -> bool {
        !self.0[0].iter().any(|left| other.at_most(left))
            && !other.0[1].iter().any(|right| right.at_most(self))
    }

    /// Whether F1, and whether F2, holds throughout, by the definitions.
    fn passes(&self) -> [bool; 2] {
        let mut all: Vec<_> = self.0.iter().flatten().map(Tree::passes).collect();
        for a in &self.0[0] {
            for b in &self.0[1] {
                let (after_a, after_b) = (&a.0[1], &b.0[0]);
                all.push([
                    after_b.iter().any(|y| a.at_most(y)) || after_a.iter().any(|x| x.at_most(b)),
                    after_a.iter().any(|x| after_b.iter().any(|y| x.at_most(y))),
                ]);
            }
        }
        [0, 1].map(|nth| all.iter().all(|holds| holds[nth]))
    }
}

#[test]
fn the_theorem_and_the_definitions_hold_on_random_trees() {
    let (budget, random) = (Budget::default(), &mut rand_pcg::Pcg64::seed_from_u64(1));
    let (store, mut kinds) = (&mut Store::new(&budget), hashbrown::HashSet::new());
    for nth in 0..5000 {
        let mut tree = Tree::random(2 + nth % 3, random);
        let mut text = tree.text();
        if nth % 3 == 0 {
            // A sum within an option, which the plain method spells out.
            let (term, right) = (Tree::random(2, random), Tree::random(3, random));
            text = format!("{{{text} + {}|{}}}", term.text(), right.text());
            tree = Tree([vec![tree.plus(&term)], vec![right]]);
        }
        let [numbers, integers, either, f1, f2] = verdicts(&text, store);
        assert_eq!([f1, f2], tree.passes(), "{text}");
        assert!(numbers == either && either == f1 && (integers || !f2), "{text}");
        kinds.insert([numbers, integers, f2]);
    }
    // Among them are integers throughout that fail F2.
    assert_eq!(kinds.len(), 4);
}
