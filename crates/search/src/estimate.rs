//! The guesses that steer the search. None of them can change an answer.
//!
//! The weights are fitted on Sprouts; `docs/steering.md` says how.

use crate::Nimber;
use crate::dear::{self, DEAR, grown};
use crate::fact::Fact;
use crate::guess::Odds;
use crate::numbers::Numbers;
use crate::sum::Land;
use crate::weight::{exp2, power};

crate::weights! {
    /// A loss looks cheaper by this power of the number of questions that want it.
    DEMAND = 0.18;

    /// A leaf's `win` is a constant plus a share of its cost.
    LEAF_WIN = 2.03;
    LEAF_WIN_PER_COST = 0.038;
    /// Factors for a leaf whose smaller nimbers are all ruled out, and for one with some that are.
    READY_WIN = 2.81;
    READY_LOSS = 0.78;
    BEGUN_LOSS = 1.61;
    /// Factors for a new land that is asked for nimber 1, and for a larger one.
    ONE_LOSS = 0.99;
    HIGHER_LOSS = 2.35;
    /// What each smaller nimber that is still open adds to the `loss`.
    LOSS_PER_NIMBER = 6.13;

    /// How a leaf's `win` grows with its chance of being lost, and with the odds on that.
    WIN_IF_HOPELESS = 0.79;
    WIN_PER_CHANCE = 2.42;
    WIN_PER_ODDS = 0.3;
    /// A factor for it if the heap is above 3. Few options have such a nimber, so the win is mostly
    /// by solving the land.
    RARE_WIN = 3.0;
    /// A `loss` is divided by a power of its chance, which is never taken to be less than this.
    MIN_CHANCE = 0.017;
    LEAF_CHANCE = 0.61;
    SUM_CHANCE = 0.94;
    SEARCHED_CHANCE = 0.27;
    /// Factors for the `loss` of a land whose family has a solved member, and so a proof to share.
    KIN_LEAF = 0.83;
    KIN_SEARCHED = 0.84;
    /// What is left of the odds on a nimber that a member of the family does not have, by its depth.
    DOUBT_SHALLOW = 0.15;
    DOUBT_MIDDLE = 0.039;
    DOUBT_DEEP = 0.0073;

    /// In a sum: the cost of the nimbers beyond the next one asked, and the factors for the whole
    /// of the first land's nimber, before and after 0 is ruled out.
    SUM_LATER_NIMBERS = 1.49;
    SUM_FIRST = 1.49;
    SUM_FIRST_BEGUN = 4.61;
    /// What the earlier lands and the last one add to the `win` of a sum, and the last to its `loss`.
    SUM_WIN_EARLIER = 0.4;
    SUM_WIN_LAST = 0.0039;
    SUM_LOSS_LAST = 0.17;

    /// A sum turns to its second land when the first's toil is past this, and past so many times the
    /// second's. Each nimber that is ruled out multiplies a land's toil.
    TURN_FROM = 300.0;
    TURN_RATIO = 15.0;
    TOIL_PER_NIMBER = 3.0;

    /// A searched question's `loss` over the blended `win` of its options, without and with a guess.
    LOSS_PER_WIN = 0.88;
    GUESSED_LOSS_PER_WIN = 0.76;
    /// The shares of the plain sum and of the weak proof number in that blend.
    PLAIN_SUM = 0.77;
    WEAK_SUM = 0.33;
    /// A searched question's `win` over the least `loss` among its options, without and with a guess,
    /// and its growth with chance.
    WIN_PER_LOSS = 1.27;
    GUESSED_WIN_PER_LOSS = 0.98;
    WIN_PER_LOSS_CHANCE = 0.46;
    /// That `win` also grows by this power of its land's cost, and falls by this one of its factor.
    WIN_GROWTH = 0.027;
    WIN_BY_FACTOR = 0.15;
    /// A factor for its `loss` if the heap is above 1. Such nimbers are dear to prove.
    HIGH_SEARCHED = 1.39;
    /// The margin by which the best option may pass the runner-up, without and with a guess, and its
    /// growth with chance.
    MARGIN = 0.07;
    GUESSED_MARGIN = 0.15;
    MARGIN_PER_CHANCE = 0.056;
    /// The least margin, whatever the runner-up's `loss`.
    MIN_MARGIN = 2.32;
    /// Options are rated anew only if their `loss` is within this factor of the least.
    CONTENDERS = 4.15;

    /// The `loss` of the best late option, and the `win` of each, from the cost of their land.
    LATE_LOSS = 43.6;
    LATE_LOSS_PER_COST = 1.84;
    LATE_WIN = 2.0;
    LATE_WIN_PER_COST = 0.029;
}

/// Numbers are capped, since sums over a graph with transpositions can grow without bound.
pub(crate) const CEILING: f32 = 1e30;

/// The factor by which a loss looks cheaper when a hint predicts it.
pub(crate) const HINTED_DISCOUNT: f32 = 0.1;

/// The factor by which a loss looks cheaper when so many questions want it.
pub(crate) fn discount(demand: u8) -> f32 {
    power(demand.max(1).into(), -DEMAND.get())
}

#[inline]
pub(crate) fn doubt(depth: u8) -> f32 {
    [&DOUBT_SHALLOW, &DOUBT_MIDDLE, &DOUBT_DEEP][usize::from(depth.min(2))].get()
}

/// The `loss` above which an option is unlikely to be chosen soon, given the least.
#[inline]
pub(crate) fn out_of_reach(least_loss: f32) -> f32 {
    least_loss * CONTENDERS.get()
}

/// The factor by which a loss looks dearer for having only this chance.
#[inline]
fn against(chance: f32, exponent: f32) -> f32 {
    power(2.0 * (chance + MIN_CHANCE.get()), -exponent)
}

#[inline]
fn kin_factor(land: Land, factor: f32) -> f32 {
    if land.odds.kin_solved() { factor } else { 1.0 }
}

/// The numbers of a question that was never searched.
#[inline]
pub(crate) fn leaf(land: Land, heap: Nimber, fact: Fact, discount: f32) -> Numbers {
    // To be lost, the land must first be shown not to have each smaller nimber.
    let above = heap.saturating_sub(fact.floor);
    let (win, loss) = match (fact != Fact::default(), above) {
        (true, 0) => (READY_WIN.get(), READY_LOSS.get()),
        (true, _) => (1.0, BEGUN_LOSS.get()),
        (false, 0) => (1.0, 1.0),
        (false, 1) => (1.0, ONE_LOSS.get()),
        (false, _) => (1.0, HIGHER_LOSS.get()),
    };
    let mut numbers = Numbers {
        win: (LEAF_WIN.get() + LEAF_WIN_PER_COST.get() * land.cost()) * win / (discount * discount),
        loss: (land.cost() * loss + LOSS_PER_NIMBER.get() * f32::from(above)) * discount,
    };
    if !land.odds.is_none() {
        let chance = land.odds.chance(heap, fact);
        let per_chance = WIN_PER_CHANCE.get() + WIN_PER_ODDS.get() / (1.02 - chance);
        numbers.win *= (WIN_IF_HOPELESS.get() + chance * per_chance)
            * exp2(land.odds.log_win())
            * if heap > 3 { RARE_WIN.get() } else { 1.0 };
        numbers.loss *= against(chance, LEAF_CHANCE.get()) * kin_factor(land, KIN_LEAF.get());
    }
    numbers
}

/// The numbers of a sum of lands and a heap, from those of the next question about its cheapest.
#[inline]
pub(crate) fn sum(lands: &[u64], heap: Nimber, floor: Nimber, next: Numbers) -> Numbers {
    let cost = |land: Land| land.cost() * kin_factor(land, KIN_LEAF.get());
    let first = Land::first(lands);
    let mut earlier = next.loss.min(next.win + SUM_LATER_NIMBERS.get() * cost(first))
        * if floor > 0 { SUM_FIRST_BEGUN.get() } else { SUM_FIRST.get() };
    let mut last = 0.0;
    for land in Land::all(lands).skip(1) {
        earlier += last;
        last = cost(land);
    }
    let mut numbers = Numbers {
        win: earlier * SUM_WIN_EARLIER.get() + 1.0 + SUM_WIN_LAST.get() * last,
        loss: earlier + last * SUM_LOSS_LAST.get(),
    };
    if !first.odds.is_none() {
        let chance = Odds::chance_of_sum(Land::all(lands).map(|land| land.odds), floor, heap);
        numbers.win *= WIN_IF_HOPELESS.get() + chance * WIN_PER_CHANCE.get();
        numbers.loss *= against(chance, SUM_CHANCE.get());
    }
    numbers
}

/// How dear a land's nimber looks, from the numbers of the question whether it is `floor`.
#[inline]
pub(crate) fn toil(next: Numbers, floor: Nimber) -> f32 {
    next.win.min(next.loss) * power(TOIL_PER_NIMBER.get(), floor.min(12).into())
}

/// What is believed of a question on entering it, as factors in its numbers.
#[derive(Clone, Copy)]
pub(crate) struct Outlook {
    loss_per_win: f32,
    pub win_per_loss: f32,
    margin: f32,
    /// The power with which its `loss` grows beyond [`DEAR`].
    growth: f32,
    /// Whether its land has odds. What is done for dear questions was tried only on such lands.
    pub guessed: bool,
    /// The numbers of each option that is still to be made.
    pub late: Numbers,
}

impl Outlook {
    /// Without a guess.
    pub fn plain(cost: f32) -> Self {
        Outlook {
            loss_per_win: LOSS_PER_WIN.get(),
            win_per_loss: WIN_PER_LOSS.get(),
            margin: MARGIN.get(),
            growth: 1.0,
            guessed: false,
            late: Numbers {
                win: LATE_WIN.get() + LATE_WIN_PER_COST.get() * cost,
                loss: LATE_LOSS.get() + LATE_LOSS_PER_COST.get() * cost,
            },
        }
    }

    #[inline]
    pub fn of(land: Land, heap: Nimber, fact: Fact) -> Self {
        let plain = Outlook::plain(land.cost());
        if land.odds.is_none() {
            return plain;
        }
        let chance = land.odds.chance(heap, fact);
        Outlook {
            loss_per_win: GUESSED_LOSS_PER_WIN.get()
                * against(chance + 2.0 * MIN_CHANCE.get(), SEARCHED_CHANCE.get())
                * kin_factor(land, KIN_SEARCHED.get())
                * if heap > 1 { HIGH_SEARCHED.get() } else { 1.0 },
            win_per_loss: (GUESSED_WIN_PER_LOSS.get() + WIN_PER_LOSS_CHANCE.get() * chance)
                * power(land.cost() * 0.01, WIN_GROWTH.get())
                * exp2(-WIN_BY_FACTOR.get() * land.odds.log_win()),
            margin: GUESSED_MARGIN.get() + MARGIN_PER_CHANCE.get() * chance,
            growth: dear::growth(chance, land.odds.kin_solved()),
            guessed: true,
            ..plain
        }
    }

    /// How far the best option is pursued when the runner-up has this `loss`. The margin saves
    /// switching back and forth (the 1 + ε trick).
    #[inline]
    pub fn patience(&self, runner_up: f32) -> f32 {
        runner_up * (1.0 + self.margin) + MIN_MARGIN.get()
    }
}

/// The numbers of a searched question, gathered from those of its open options.
#[derive(Clone, Copy)]
pub(crate) struct Gathered {
    pub total_win: f32,
    pub most_win: f32,
    pub options: f32,
}

/// How a searched question's numbers follow from its options'.
pub(crate) struct Backup {
    pub own: Numbers,
    /// Its `loss` before growth, and what one unit of an option's `win` adds to that.
    loss: f32,
    loss_per_win: f32,
}

impl Backup {
    /// How much the options' `win` may rise before the question's `loss` reaches `limit`.
    #[inline]
    pub fn slack(&self, limit: f32, outlook: &Outlook) -> f32 {
        let limit = if limit > DEAR { grown(limit, outlook.growth.recip()) } else { limit };
        (limit - self.loss) / self.loss_per_win
    }
}

impl Gathered {
    /// So many options that are still to be made.
    #[inline]
    pub fn late(options: u16, outlook: &Outlook) -> Self {
        let options = f32::from(options);
        Gathered { total_win: options * outlook.late.win, most_win: 0.0, options }
    }

    #[inline]
    pub fn add(&mut self, option: Numbers) {
        self.total_win += option.win;
        self.most_win = if option.win > self.most_win { option.win } else { self.most_win };
        self.options += 1.0;
    }

    /// Options share much of their proofs, so their plain sum overcounts. It is blended with the
    /// weak proof number: the largest, plus one for each other option.
    #[inline]
    pub fn back_up(&self, least_loss: f32, outlook: &Outlook, discount: f32) -> Backup {
        let loss_per_win = outlook.loss_per_win * discount;
        let weak = self.most_win + self.options - 1.0;
        let loss = loss_per_win * (PLAIN_SUM.get() * self.total_win + WEAK_SUM.get() * weak);
        let win = least_loss * outlook.win_per_loss;
        let (win, loss) = (CEILING.min(win), CEILING.min(loss));
        Backup { own: Numbers { win, loss: grown(loss, outlook.growth) }, loss, loss_per_win }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn backup(total_win: f32, outlook: &Outlook) -> Backup {
        Gathered { total_win, most_win: 0.0, options: 1.0 }.back_up(1.0, outlook, 1.0)
    }

    fn outlook(growth: f32) -> Outlook {
        Outlook { growth, ..Outlook::plain(1.0) }
    }

    #[test]
    fn growth_tells_only_on_a_dear_question() {
        let losses = |total| [0.5, 1.0, 1.7].map(|at| backup(total, &outlook(at)).own.loss);
        let [slow, plain, fast] = losses(DEAR / 2.0);
        assert!(slow == plain && plain == fast);
        let [slow, plain, fast] = losses(DEAR * 100.0);
        assert!(DEAR < slow && 5.0 * slow < plain && 5.0 * plain < fast);
        assert_eq!(losses(f32::INFINITY), [CEILING; 3]);
    }

    #[test]
    fn using_up_the_slack_brings_the_loss_to_its_limit() {
        for outlook in [0.5, 1.0, 1.7].map(outlook) {
            for (total, limit) in [(10.0, 500.0), (10.0, 9.0 * DEAR), (3.0 * DEAR, 50.0 * DEAR)] {
                let slack = backup(total, &outlook).slack(limit, &outlook);
                let reached = backup(total + slack / PLAIN_SUM.get(), &outlook).own.loss;
                assert!((reached / limit - 1.0).abs() < 0.001, "{reached} for {limit}");
            }
            assert_eq!(backup(10.0, &outlook).slack(f32::INFINITY, &outlook), f32::INFINITY);
        }
    }
}
