//! Graphs by name, and the formulas for their nimbers.

use super::graph::{Graph, MAX_VERTICES, WIDE, pairs};
use super::rules::Labelled;
use super::set::Set;
use dashu_int::UBig;
use grundy_frame::{Error, require};
use grundy_input::numbers::{tuple, whole, with_commas};
use num_integer::binomial;
use std::fmt;

#[derive(Clone)]
pub enum Named {
    Complete(u64),
    Multipartite(Vec<u64>),
    /// With this many vertices.
    Path(u64),
    Cycle(u64),
    /// With this many vertices on the rim.
    Wheel(u64),
    Hypercube(u64),
    Grid(u64, u64),
    /// A cycle of n vertices, each with a spoke to an inner vertex. The inner ones are joined at
    /// distance k.
    Petersen {
        n: u64,
        k: u64,
    },
    /// The k-subsets of an n-set, joined when they share at most l elements.
    Kneser {
        n: u64,
        k: u64,
        l: u64,
    },
    /// The same, joined when they share all but one.
    Johnson {
        n: u64,
        k: u64,
    },
}

/// C(n, k) modulo a small prime, by Lucas's theorem.
fn binomial_mod(n: u64, k: u64, prime: u64) -> u64 {
    let digit = binomial(n % prime, k % prime);
    if k == 0 { 1 } else { digit * binomial_mod(n / prime, k / prime, prime) % prime }
}

/// The k-subsets of 1..=n, in lexicographic order.
fn subsets(n: u64, k: u64) -> Vec<Vec<u64>> {
    let next = |set: &Vec<u64>| {
        let at = (0..set.len()).rfind(|&at| set[at] < n - k + 1 + at as u64)?;
        Some(set[..at].iter().copied().chain(set[at] + 1..).take(set.len()).collect())
    };
    std::iter::successors(Some((1..=k).collect()), next).collect()
}

fn joined_if(names: Vec<String>, joins: impl Fn(usize, usize) -> bool) -> (Graph, Vec<String>) {
    (Graph::new(names.len(), pairs(names.len()).filter(|&(a, b)| joins(a, b))), names)
}

fn by_sharing(n: u64, k: u64, joins: impl Fn(u64) -> bool) -> (Graph, Vec<String>) {
    let sets = subsets(n, k);
    let members = |set: &Vec<u64>| Set::<WIDE>::of(set.iter().map(|&x| x as usize - 1));
    let bits: Vec<_> = sets.iter().map(members).collect();
    let names = sets.iter().map(|set| format!("{{{}}}", with_commas(set))).collect();
    joined_if(names, |a, b| joins((bits[a] & bits[b]).len() as u64))
}

impl Named {
    /// Whether the text for a graph should be read as a name. Graph6 never contains a digit.
    pub fn is_name(text: &str) -> bool {
        text.eq_ignore_ascii_case("petersen") || text.contains(|c: char| c.is_ascii_digit())
    }

    /// Whether a text is one word and then numbers, as `K2,3` is and the vertices `v1,v2` are not.
    pub fn is_family(text: &str) -> bool {
        let numbers = text.trim_start_matches(char::is_alphabetic);
        let is_word = numbers.len() < text.len();
        is_word
            && !numbers.starts_with(',')
            && !numbers.contains(|c: char| c.is_alphabetic() && c != 'x')
    }

    pub fn read(text: &str) -> Result<Named, Error> {
        let text = text.trim();
        let letters = text.find(|c: char| !c.is_alphabetic()).unwrap_or(text.len());
        let pieces = text[letters..].split(|c: char| c.is_whitespace() || ",x×(){}".contains(c));
        let pieces = pieces.map(|piece| piece.trim_matches('_')).filter(|piece| !piece.is_empty());
        let numbers: Result<Vec<_>, _> = pieces.map(whole).collect();
        let numbers = numbers.map_err(|cause| Error::BadInput(format!("graph: {cause}")))?;
        let named = match (&text[..letters].to_lowercase()[..], &numbers[..]) {
            ("petersen", []) => Named::Kneser { n: 5, k: 2, l: 0 },
            ("k", &[n]) => Named::Complete(n),
            ("k", [_, _, ..]) => Named::Multipartite(numbers.clone()),
            ("p" | "path", &[n]) => Named::Path(n),
            ("c" | "cycle", &[n]) => Named::Cycle(n),
            ("w" | "wheel", &[n]) => Named::Wheel(n),
            ("q" | "hypercube", &[n]) => Named::Hypercube(n),
            ("grid", &[rows, columns]) => Named::Grid(rows, columns),
            ("gp", &[n, k]) => Named::Petersen { n, k },
            ("kg" | "kneser", &[n, k]) => Named::Kneser { n, k, l: 0 },
            ("kg" | "kneser", &[n, k, l]) => Named::Kneser { n, k, l },
            ("j" | "johnson", &[n, k]) => Named::Johnson { n, k },
            _ => {
                return Err(Error::BadInput(format!(
                    "`{:.40}` is not a name like K5, K2,3, P5, C7, W5, Q4, grid3x4, petersen, GP(7,2), \
                     KG(7,3,1) or J(5,2). Edges are written a-b,b-c",
                    text.escape_debug().to_string()
                )));
            }
        };
        let (valid, rule) = match named {
            Named::Cycle(n) | Named::Wheel(n) => (n >= 3, "a cycle has at least 3 vertices"),
            Named::Petersen { n, k } => (0 < k && k < n.div_ceil(2), "GP(n,k) needs 0 < k < n/2"),
            Named::Kneser { n, k, l } => (l < k && k < n, "KG(n,k,l) needs l < k < n"),
            Named::Johnson { n, k } => (0 < k && k < n, "J(n,k) needs 0 < k < n"),
            _ => (!numbers.contains(&0), "its numbers must be at least 1"),
        };
        require!(valid, "{named}: {rule}");
        Ok(named)
    }

    /// The number of vertices. `None` means that there are more than [`MAX_VERTICES`].
    fn order(&self) -> Option<u64> {
        match *self {
            Named::Complete(n) | Named::Path(n) | Named::Cycle(n) => Some(n),
            Named::Multipartite(ref parts) => parts.iter().copied().try_fold(0, u64::checked_add),
            Named::Wheel(n) => n.checked_add(1),
            Named::Hypercube(n) => 2_u64.checked_pow(n.try_into().ok()?),
            Named::Grid(rows, columns) => rows.checked_mul(columns),
            Named::Petersen { n, .. } => n.checked_mul(2),
            // For 0 < k < n, C(n, k) is at least n, so a huge n is refused without computing it.
            Named::Kneser { n, .. } | Named::Johnson { n, .. } if n > MAX_VERTICES as u64 => None,
            Named::Kneser { n, k, .. } | Named::Johnson { n, k } => {
                binomial(UBig::from(n), UBig::from(k)).try_into().ok()
            }
        }
    }

    pub fn labelled(&self) -> Result<Labelled, Error> {
        let order = self.order().unwrap_or(u64::MAX);
        require!(
            order <= MAX_VERTICES as u64,
            "a graph may have at most {MAX_VERTICES} vertices: for Chomp on {self}, use `formula`"
        );
        let order = order as usize;
        let named = |name: &dyn Fn(usize) -> String| (0..order).map(name).collect::<Vec<_>>();
        let numbered = named(&|vertex| (vertex + 1).to_string());
        let (graph, names) = match *self {
            Named::Complete(_) => joined_if(numbered, |_, _| true),
            Named::Multipartite(ref parts) => {
                let part = (0..).zip(parts).flat_map(|(nth, &size)| (0..size).map(move |_| nth));
                let part: Vec<usize> = part.collect();
                joined_if(numbered, |a, b| part[a] != part[b])
            }
            Named::Path(_) => joined_if(numbered, |a, b| b - a == 1),
            Named::Cycle(_) => joined_if(numbered, |a, b| b - a == 1 || b - a == order - 1),
            Named::Wheel(_) => {
                let names =
                    named(&|vertex| if vertex == 0 { "hub".into() } else { vertex.to_string() });
                joined_if(names, |a, b| a == 0 || b - a == 1 || b - a == order - 2)
            }
            Named::Hypercube(n) => {
                let names = named(&|vertex| format!("{vertex:0width$b}", width = n as usize));
                joined_if(names, |a, b| (a ^ b).is_power_of_two())
            }
            Named::Grid(_, columns) => {
                let width = columns as usize;
                let names = named(&|vertex| tuple([vertex / width + 1, vertex % width + 1]));
                joined_if(names, |a, b| b - a == width || b - a == 1 && b % width > 0)
            }
            Named::Petersen { k, .. } => {
                let (n, k) = (order / 2, k as usize);
                let names =
                    named(&|vertex| format!("{}{}", ['u', 'v'][vertex / n], vertex % n + 1));
                let is_step = |a: usize, b: usize, step| {
                    a / n == b / n && (b - a == step || b - a == n - step)
                };
                joined_if(names, |a, b| b - a == n || is_step(a, b, if a < n { 1 } else { k }))
            }
            Named::Kneser { n, k, l } => by_sharing(n, k, |shared| shared <= l),
            Named::Johnson { n, k } => by_sharing(n, k, |shared| shared == k - 1),
        };
        Ok(Labelled { title: self.to_string(), names, graph })
    }

    /// The nimber by a formula. Each is a theorem, except the Kneser formula, which is recalled.
    pub fn formula(&self) -> Option<u64> {
        let bipartite = |order: u64, size: u64| order % 2 + 2 * (size % 2);
        Some(match *self {
            Named::Complete(n) => n % 3,
            Named::Multipartite(ref parts) => parts.iter().map(|size| size % 2).sum::<u64>() % 3,
            Named::Path(n) => bipartite(n, n - 1),
            // Its options are paths, and no path has nimber 0.
            Named::Cycle(_) => 0,
            Named::Hypercube(n) => bipartite(0, u64::from(n == 1)),
            // It has 2rc - r - c edges.
            Named::Grid(rows, columns) => bipartite(rows & columns, rows ^ columns),
            Named::Kneser { n, k, l } => {
                let split = |x: u64| match (k - l).checked_next_power_of_two() {
                    Some(block) => (x / block, x % block),
                    None => (0, x),
                };
                binomial_mod(split(n).0, split(k).0, 3) * binomial_mod(split(n).1, split(k).1, 2)
            }
            Named::Wheel(_) | Named::Petersen { .. } | Named::Johnson { .. } => return None,
        })
    }
}

impl fmt::Display for Named {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Named::Complete(n) => write!(f, "K{n}"),
            Named::Multipartite(parts) => write!(f, "K{}", with_commas(parts)),
            Named::Path(n) => write!(f, "P{n}"),
            Named::Cycle(n) => write!(f, "C{n}"),
            Named::Wheel(n) => write!(f, "W{n}"),
            Named::Hypercube(n) => write!(f, "Q{n}"),
            Named::Grid(rows, columns) => write!(f, "grid{rows}x{columns}"),
            Named::Petersen { n, k } => write!(f, "GP({n},{k})"),
            Named::Kneser { n, k, l } => write!(f, "KG({n},{k},{l})"),
            Named::Johnson { n, k } => write!(f, "J({n},{k})"),
        }
    }
}
