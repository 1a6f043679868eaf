//! All extreme equilibria of a bimatrix game, from the vertices of its best-response polytopes.
//!
//! The labels of a vertex are its player's unplayed strategies and the opponent's best replies. The
//! extreme equilibria are the pairs of vertices, other than the origins, that have every label.

use crate::rational::{Total, bytes};
use crate::simplex::{Constraints, Entry, Tableau, width};
use crate::{Budget, Error, Rational, Stopped, ratio};
use dashu_int::IBig;
use dashu_int::ops::UnsignedAbs;
use hashbrown::{HashMap, HashSet};
use petgraph::unionfind::UnionFind;

/// A set of strategies of both players.
type Labels = u128;

/// An extreme Nash equilibrium: one that is not a convex combination of other equilibria in which
/// one of the players has the same mixed strategy.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Equilibrium {
    /// The row player's mixed strategy: a probability for each row.
    pub row_mix: Vec<Rational>,
    /// The column player's mixed strategy: a probability for each column.
    pub column_mix: Vec<Rational>,
    /// The row player's expected payoff.
    pub row_payoff: Rational,
    /// The column player's expected payoff.
    pub column_payoff: Rational,
    /// The connected component of equilibria that it belongs to, numbered from zero in order of
    /// appearance.
    pub component: usize,
}

/// Every extreme Nash equilibrium of a bimatrix game, which may be degenerate. In both matrices, a
/// row is a strategy of the row player. The equilibria with the smallest supports come first, and
/// each is verified against every deviation.
///
/// # Errors
/// If the matrices are empty, ragged or of different shapes, or if more than 128 strategies of the
/// two players together survive iterated strict dominance.
pub fn equilibria(
    row_payoffs: &[Vec<Rational>],
    column_payoffs: &[Vec<Rational>],
    budget: &Budget,
) -> Result<Vec<Equilibrium>, Error> {
    let sizes = [row_payoffs.len(), width(row_payoffs)?];
    if sizes != [column_payoffs.len(), width(column_payoffs)?] {
        return Err(Error::BadInput("the two matrices differ in shape".to_owned()));
    }
    let column = |nth: usize| column_payoffs.iter().map(|row| row[nth].clone()).collect();
    let transposed: Vec<_> = (0..sizes[1]).map(column).collect();
    // In each of these, a row is a strategy of the player who is paid.
    let payoffs = [row_payoffs, &transposed];
    let kept = undominated(payoffs, budget)?;
    let count = kept[0].len() + kept[1].len();
    if count > Labels::BITS as usize {
        return Err(Error::BadInput(format!(
            "{count} strategies survive strict dominance, and the limit for both players together is {}",
            Labels::BITS
        )));
    }
    let mut held = 0;
    let rows = vertices(payoffs[1], &kept, 0, &mut held, budget)?;
    let columns = vertices(payoffs[0], &kept, 1, &mut held, budget)?;
    let (mut found, mut links) = (Vec::new(), UnionFind::new(rows.len() + columns.len()));
    for (nth, row) in rows.iter().enumerate() {
        budget.progress(format_args!("matching vertex {nth} of {}", rows.len()))?;
        let mut partners = Vec::new();
        covering(&columns, 0, !row.labels, count, &mut partners);
        for partner in partners {
            let mut equilibrium = verified(payoffs, [row, &columns[partner]], budget)?;
            equilibrium.component = nth;
            held +=
                equilibrium.row_mix.iter().chain(&equilibrium.column_mix).map(bytes).sum::<usize>();
            budget.fits(2 * held)?;
            links.union(nth, rows.len() + partner);
            found.push(equilibrium);
        }
    }
    let played = |strategy: &[Rational]| {
        (0..strategy.len()).filter(|&nth| !strategy[nth].is_zero()).collect()
    };
    found.sort_by_cached_key(|each| {
        let played: [Vec<usize>; 2] = [played(&each.row_mix), played(&each.column_mix)];
        (played[0].len() + played[1].len(), played)
    });
    let mut numbers = HashMap::new();
    for each in &mut found {
        let next = numbers.len();
        each.component = *numbers.entry(links.find_mut(each.component)).or_insert(next);
    }
    Ok(found)
}

/// Each player's strategies that survive the repeated removal of those that another strictly
/// dominates. No equilibrium plays the rest, nor is one of them ever a best reply in one.
fn undominated(
    payoffs: [&[Vec<Rational>]; 2],
    budget: &Budget,
) -> Result<[Vec<usize>; 2], Stopped> {
    let mut kept = payoffs.map(|own| (0..own.len()).collect::<Vec<_>>());
    loop {
        let before = kept.clone();
        for (player, own) in payoffs.into_iter().enumerate() {
            for &worse in &before[player] {
                budget.check()?;
                let beats = |&better: &usize| {
                    kept[1 - player].iter().all(|&reply| own[better][reply] > own[worse][reply])
                };
                if kept[player].iter().any(beats) {
                    kept[player].retain(|&strategy| strategy != worse);
                }
            }
        }
        if kept == before {
            return Ok(kept);
        }
    }
}

struct Vertex {
    /// The rows' labels are the low bits.
    labels: Labels,
    /// The strategies in play, with weights proportional to their probabilities.
    weights: Vec<(usize, IBig)>,
}

/// A player's vertices other than the origin, sorted by their labels, given the opponent's payoffs.
/// The search is over the lexicographically feasible bases, which are connected and stand for every
/// vertex.
fn vertices(
    replies: &[Vec<Rational>],
    kept: &[Vec<usize>; 2],
    player: usize,
    held: &mut usize,
    budget: &Budget,
) -> Result<Vec<Vertex>, Stopped> {
    let (own, other) = (&kept[player], &kept[1 - player]);
    let row = |&reply: &usize| own.iter().map(|&nth| replies[reply][nth].clone()).collect();
    let rows: Vec<_> = other.iter().map(row).collect();
    let mut tableau = Tableau::new(Constraints::new(&rows, budget)?.rows);
    let (width, count) = (own.len(), own.len() + other.len());
    let label = |variable: usize| -> Labels { 1 << ((variable + player * other.len()) % count) };
    let mut free: Labels = (0..width).map(label).sum();
    let (mut seen, mut found) = (HashSet::<Labels>::from([free]), HashMap::<Labels, _>::new());
    let (mut path, mut column) = (Vec::new(), 0);
    loop {
        let is_done = column == width;
        let step = if is_done { path.pop() } else { Some((leaving(&tableau, column), column)) };
        let Some((row, entering)) = step else { break };
        let next = free ^ label(tableau.basic[row]) ^ label(tableau.free[entering]);
        column = entering + 1;
        if !is_done && !seen.insert(next) {
            continue;
        }
        budget.check()?;
        tableau.pivot(row, entering, budget)?;
        free = next;
        if is_done {
            continue;
        }
        path.push((row, entering));
        column = 0;
        let values = || tableau.basic.iter().zip(&tableau.rows).map(|(&v, row)| (v, &row[width]));
        let labels =
            values().filter(|each| each.1.is_zero()).fold(free, |set, each| set | label(each.0));
        found.entry(labels).or_insert_with(|| {
            let played = values().filter(|each| each.0 < width && !each.1.is_zero());
            let weights: Vec<_> = played.map(|(nth, weight)| (own[nth], weight.clone())).collect();
            *held += 200 + weights.capacity() * (8 + tableau.scale.bytes());
            weights
        });
        budget.fits(*held + 80 * seen.len())?;
        if seen.len() % 256 == 0 {
            budget.progress(format_args!("{} vertices of player {}", found.len(), player + 1))?;
        }
    }
    let mut all: Vec<_> =
        found.into_iter().map(|(labels, weights)| Vertex { labels, weights }).collect();
    all.sort_unstable_by_key(|vertex| vertex.labels);
    Ok(all)
}

/// The row that leaves as a column enters. Ties are broken as if each bound in turn were raised by
/// a far smaller amount than the last, which makes the polytope simple.
fn leaving(tableau: &Tableau<IBig>, column: usize) -> usize {
    let Tableau { rows, free, basic, .. } = tableau;
    let width = free.len();
    let order = |&a: &usize, &b: &usize| {
        let by = |nth: usize| {
            (&rows[a][nth] * &rows[b][column]).cmp(&(&rows[b][nth] * &rows[a][column]))
        };
        let by_slack = |slack: usize| match free.iter().position(|&variable| variable == slack) {
            Some(nth) => by(nth),
            None => (basic[a] == slack).cmp(&(basic[b] == slack)),
        };
        (width..width + rows.len())
            .fold(by(width), |order, slack| order.then_with(|| by_slack(slack)))
    };
    let bounding = (0..rows.len()).filter(|&row| rows[row][column] > IBig::ZERO);
    bounding.min_by(order).expect("positive payoffs bound the polytope")
}

/// The indices of the vertices that have all the needed labels among the low bits. These vertices
/// agree in the higher bits, so being sorted, they are a binary trie.
fn covering(sorted: &[Vertex], start: usize, needed: Labels, bits: usize, found: &mut Vec<usize>) {
    if sorted.is_empty() || bits == 0 {
        return found.extend(start..start + sorted.len());
    }
    let bit = 1 << (bits - 1);
    let lacking = sorted.partition_point(|vertex| vertex.labels & bit == 0);
    if needed & bit == 0 {
        covering(&sorted[..lacking], start, needed, bits - 1, found);
    }
    covering(&sorted[lacking..], start + lacking, needed, bits - 1, found);
}

/// Checks in the payoffs as they were given that only best replies are played.
fn verified(
    payoffs: [&[Vec<Rational>]; 2],
    pair: [&Vertex; 2],
    budget: &Budget,
) -> Result<Equilibrium, Stopped> {
    let totals =
        pair.map(|vertex| vertex.weights.iter().map(|each| &each.1).sum::<IBig>().unsigned_abs());
    let side = |player: usize| {
        let gain = |row: &Vec<Rational>| {
            let mut total = Total::default();
            pair[1 - player].weights.iter().for_each(|(nth, weight)| total.add(weight, &row[*nth]));
            budget.check().map(|()| total.over(&totals[1 - player]))
        };
        let gains = payoffs[player].iter().map(gain).collect::<Result<Vec<_>, _>>()?;
        let best = gains.iter().fold(&gains[0], Ord::max);
        let mut strategy = vec![Rational::ZERO; gains.len()];
        for (nth, weight) in &pair[player].weights {
            assert!(
                *weight > IBig::ZERO && gains[*nth] == *best,
                "a completely labelled pair is an equilibrium"
            );
            strategy[*nth] = ratio(weight.clone(), totals[player].clone());
        }
        Ok::<_, Stopped>((strategy, best.clone()))
    };
    let ((row_mix, row_payoff), (column_mix, column_payoff)) = (side(0)?, side(1)?);
    Ok(Equilibrium { row_mix, column_mix, row_payoff, column_payoff, component: 0 })
}
