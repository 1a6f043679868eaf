//! Builds the set to be tested, from a morphism, a Beatty pair, a list or a file.

use super::beatty::Surd;
use super::decide::Recipe;
use crate::heaps::morphism::Morphism;
use crate::heaps::points::{Grid, Point, Vectors, plus, read_vectors};
use clap::Args;
use grundy_frame::{Context, Error, require};
use grundy_input::Input;
use grundy_input::numbers::{tuple, within};
use grundy_report::Certainty;

pub const MAX_DIMENSIONS: usize = 6;
const MAX_PREFIX: i64 = 4_000_000;
const MAX_MEMBERS: usize = 4_000_000;

#[derive(Args)]
#[group(required = true, multiple = false)]
struct Kind {
    /// Take the set from the fixed point of a morphism, such as a=ab,b=a. The fixed point starts
    /// with the letter of the first rule
    #[arg(long, conflicts_with_all = ["period", "symmetric"])]
    morphism: Option<Morphism>,
    /// The complementary Beatty pair of a quadratic irrational above 1, such as '(1+sqrt5)/2'
    #[arg(long, value_name = "NUMBER", allow_hyphen_values = true)]
    #[arg(conflicts_with_all = ["period", "symmetric"])]
    beatty: Option<Surd>,
    /// The members, such as '(1,2) (3,5)', or 0,1,3 for one heap. The origin is always a member
    #[arg(long, value_name = "POINTS")]
    set: Option<Input>,
    /// A file of members, one per line
    #[arg(long)]
    file: Option<Input>,
}

#[derive(Args)]
pub struct Source {
    #[command(flatten)]
    kind: Kind,
    /// Add every multiple of this vector to the listed members
    #[arg(long, value_name = "VECTOR")]
    period: Option<Input>,
    /// Include every permutation of the coordinates of each listed member
    #[arg(long)]
    symmetric: bool,
    /// The largest coordinate in the box that is tested [default: the largest in a finite set;
    /// otherwise 40, or 20 for more than two heaps]
    #[arg(long, value_name = "N", value_parser = within(0..=MAX_PREFIX / 4))]
    up_to: Option<i64>,
    /// For an infinite set, collect differences from the members with coordinates up to this
    /// [default: the larger of 3000 and four times --up-to]
    #[arg(long, value_name = "LETTERS", value_parser = within(1..=MAX_PREFIX))]
    prefix: Option<i64>,
}

pub struct Set {
    pub name: String,
    /// Sorted, with the origin, and with every member that lies in the box.
    pub members: Vec<Point>,
    pub grid: Grid,
    /// If the set is infinite, the bound on the coordinates of the members that were generated.
    pub prefix: Option<i64>,
    /// If it is infinite, how all of it is made.
    pub recipe: Option<Recipe>,
}

impl Set {
    pub fn inside(&self) -> impl Iterator<Item = &Point> {
        self.members.iter().filter(|member| self.grid.holds(member))
    }

    /// The region that was examined, or `None` if it decides the question for all positions. A box
    /// that contains a finite set does so: a position outside the box is not a difference, and so
    /// can move to the origin.
    pub fn scope(&self) -> Option<String> {
        match self.prefix {
            Some(prefix) => {
                Some(format!("{}, with differences of members up to {prefix}", self.grid.name()))
            }
            None => (self.inside().count() < self.members.len()).then(|| self.grid.name()),
        }
    }

    pub fn certainty(&self) -> Certainty {
        self.scope().map_or(Certainty::Exact, Certainty::Bounded)
    }

    pub fn bytes(&self) -> usize {
        bytes(self.members.len())
    }
}

/// The memory needed for this number of members, including the copies that are made.
fn bytes(members: usize) -> usize {
    160 * members
}

fn require_room(members: usize, context: &Context) -> Result<(), Error> {
    require!(members <= MAX_MEMBERS, "the set is past the limit of {MAX_MEMBERS} members");
    Ok(context.check().and(context.fits(bytes(members)))?)
}

/// For each n, the indices of the nth occurrence of each letter, counted from one.
fn places(word: &[u8], letters: usize) -> Vec<Point> {
    let mut places = vec![Vec::new(); letters];
    word.iter().zip(1..).for_each(|(&letter, place)| places[usize::from(letter)].push(place));
    let count = places.iter().map(Vec::len).min().unwrap_or(0);
    (0..count).map(|nth| places.iter().map(|places| places[nth]).collect()).collect()
}

/// Adds every permutation of the coordinates of each member.
fn add_orderings(members: &mut Vec<Point>, d: usize, context: &Context) -> Result<(), Error> {
    for last in 1..d {
        let count = members.len();
        require_room(count * (last + 1), context)?;
        for (nth, other) in (0..count).flat_map(|nth| (0..last).map(move |other| (nth, other))) {
            let mut swapped = members[nth].clone();
            swapped.swap(other, last);
            members.push(swapped);
        }
    }
    Ok(())
}

/// Adds every multiple of a vector to each member, as far as a bound on the coordinates.
fn repeat(
    members: &mut Vec<Point>,
    by: &[i64],
    bound: i64,
    context: &Context,
) -> Result<(), Error> {
    let mut nth = 0;
    while let Some(member) = members.get(nth) {
        let next = plus(member, by);
        members.extend(next.iter().all(|&x| x <= bound).then_some(next));
        require_room(members.len(), context)?;
        nth += 1;
    }
    Ok(())
}

impl Source {
    pub fn set(self, context: &Context) -> Result<Set, Error> {
        let Kind { morphism, beatty, set, file } = self.kind;
        let listed = match (file, set) {
            (Some(file), _) => read_vectors(&file, context)?,
            (_, Some(set)) => Vectors::read(&set, "--set", context)?.into_vec(),
            _ => Vec::new(),
        };
        if let Some(point) = listed.iter().find(|point| point.iter().any(|&x| x < 0)) {
            return Err(Error::BadInput(format!("{:.80} has a negative coordinate", tuple(point))));
        }
        let letters = morphism.as_ref().map(|morphism| morphism.names().len());
        require!(letters <= Some(MAX_DIMENSIONS), "there may be at most {MAX_DIMENSIONS} letters");
        let d = letters.unwrap_or(listed.first().map_or(2, Vec::len));
        require!(d <= MAX_DIMENSIONS, "there may be at most {MAX_DIMENSIONS} coordinates");
        let finite = !listed.is_empty() && self.period.is_none();
        require!(!finite || self.prefix.is_none(), "--prefix is for an infinite set");
        let own = listed.iter().flatten().copied().max().filter(|_| finite);
        let up_to = self.up_to.or(own).unwrap_or(if d <= 2 { 40 } else { 20 });
        let grid = Grid::cube(d, up_to, 35)?;
        let prefix = self.prefix.unwrap_or((4 * up_to).max(3000));
        require!(prefix >= up_to, "--prefix must be at least --up-to, which is {up_to}");

        let symmetric = self.symmetric || listed.is_empty();
        let recipe = morphism.as_ref().map(|morphism| Recipe::Morphism(morphism.images().to_vec()));
        let mut recipe = recipe.or(beatty.as_ref().map(|_| Recipe::Beatty));
        let (mut name, mut members) = if let Some(morphism) = morphism {
            let word = morphism.fixed_point(prefix as usize, context)?;
            for (name, letter) in morphism.names().iter().zip(0..) {
                require!(
                    word.contains(&letter),
                    "{name} is not among the word's first {prefix} letters"
                );
            }
            (format!("The set of the morphism {morphism}"), places(&word, d))
        } else if let Some(surd) = beatty {
            (format!("The Beatty pair of {surd}"), places(&surd.word(prefix, context)?, d))
        } else {
            let some: Vec<_> = listed.iter().take(6).map(tuple).collect();
            let more = if listed.len() > 6 { " ..." } else { "" };
            let all = if symmetric { " in every order" } else { "" };
            (format!("The set {}{more}{all}", some.join(" ")), listed)
        };
        members.push(vec![0; d]);
        if let Some(period) = self.period {
            let by = Vectors::read(&period, "--period", context)?.points(d, "the period")?.concat();
            require!(by.len() == d && by != vec![0; d], "the period must be one non-zero vector");
            recipe = Some(Recipe::Periodic {
                starts: members.clone(),
                by: by.clone(),
                is_symmetric: symmetric,
            });
            repeat(&mut members, &by, prefix, context)?;
            name += &format!(" with period {}", tuple(&by));
        }
        if symmetric {
            add_orderings(&mut members, d, context)?;
        }
        members.sort_unstable();
        members.dedup();
        Ok(Set { name, members, grid, prefix: (!finite).then_some(prefix), recipe })
    }
}
