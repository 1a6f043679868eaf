//! The filters, the search and both counts against playing out every set of results.

use super::league::Tally;
use super::*;
use hashbrown::HashMap;
use rand::{Rng, SeedableRng};

fn league(tallies: &[Tally], fields: &[usize], rounds: usize, outcomes: &[Outcome]) -> League {
    let team = |tally: &Tally| {
        let given = std::array::from_fn(|field| fields.contains(&field).then_some(tally[field]));
        Team { name: String::new(), given }
    };
    League { teams: tallies.iter().map(team).collect(), rounds, outcomes: outcomes.to_vec() }
}

/// Every table, with the number of ways to it.
fn played(teams: usize, rounds: usize, outcomes: &[Outcome]) -> HashMap<Vec<Tally>, u64> {
    let mut tables: HashMap<_, _> = HashMap::from([(vec![Tally::default(); teams], 1)]);
    for pair in (0..teams * rounds).flat_map(|a| (0..a % teams).map(move |b| [a % teams, b])) {
        for (table, ways) in std::mem::take(&mut tables) {
            for outcome in outcomes {
                let mut table = table.clone();
                (0..10).for_each(|at| table[pair[at / 5]][at % 5] += outcome[at / 5][at % 5]);
                *tables.entry(table).or_default() += ways;
            }
        }
    }
    tables
}

#[test]
fn small_leagues_agree_with_playing_every_match() {
    let (context, mut rng) = (Context::default(), rand_pcg::Pcg64::seed_from_u64(1));
    let mut searched_in_vain = 0;
    for (teams, rounds, scoring, unfinished) in [
        (5, 1, "3-0,1-1", false),
        (4, 2, "3-0,1-1", false),
        (4, 1, "3-0,1-1", true),
        (4, 1, "3-0,2-1", false),
        (4, 1, "4-1,2-2,0-0", false),
        (3, 3, "2-0,2-1", false),
    ] {
        let scoring: Scoring = scoring.parse().unwrap();
        let mut outcomes = scoring.outcomes();
        outcomes.extend(unfinished.then_some(Outcome::default()));
        let mut tables: Vec<_> = played(teams, rounds, &outcomes).into_iter().collect();
        tables.sort();
        for fields in [&[POINTS][..], &[1, 2, 3], &[POINTS, 1, PLAYED]].repeat(40) {
            // Each line is from one of two real tables.
            let two = [0; 2].map(|_| &tables[rng.random_range(0..tables.len())].0);
            let mixed: Vec<_> = (0..teams).map(|team| two[rng.random_range(0..2)][team]).collect();
            let league = league(&mixed, fields, rounds, &outcomes);
            let fits =
                |table: &[Tally]| league.teams.iter().zip(table).all(|(team, &t)| team.has(t));
            let expected: u64 = tables.iter().filter(|each| fits(&each.0)).map(|each| each.1).sum();
            assert_eq!(ways::ways(&league, &context), Ok(expected.into()), "{mixed:?}");
            assert_eq!(results(&league, &context).unwrap().is_ok(), expected > 0, "{mixed:?}");
            let alone =
                search::decide(&league, &league.records(&context).unwrap(), &context).unwrap();
            assert_eq!(matches!(alone, Verdict::Results(_)), expected > 0, "{mixed:?}");
            searched_in_vain += usize::from(matches!(alone, Verdict::Exhausted));
        }
        if !unfinished {
            let points =
                tables.iter().map(|each| each.0.iter().map(|t| t[POINTS]).collect::<Vec<_>>());
            let mut sorted: Vec<_> = points.filter(|points| points.is_sorted()).collect();
            sorted.sort();
            sorted.dedup();
            assert_eq!(
                census::census(teams, rounds, &scoring, true, &mut vec![], &context).unwrap(),
                sorted.concat()
            );
        }
    }
    assert!(searched_in_vain > 0);
}

/// 355 is from OEIS A064626.
#[test]
fn deciding_every_list_of_five_scores_gives_the_published_count() {
    let outcomes = "3-0,1-1".parse::<Scoring>().unwrap().outcomes();
    let mut lists = vec![vec![]];
    for _ in 0..5 {
        let longer = |list: Vec<Tally>| {
            let from = list.last().map_or(0, |last| last[POINTS]);
            (from..=12).map(move |points| [&list[..], &[[points; 5]]].concat())
        };
        lists = lists.into_iter().flat_map(longer).collect();
        lists.retain(|list| list.iter().map(|tally| tally[POINTS]).sum::<i32>() <= 30);
    }
    let context = Context::default();
    let is_possible = |list: &&Vec<Tally>| {
        results(&league(list, &[POINTS], 1, &outcomes), &context).unwrap().is_ok()
    };
    assert_eq!(lists.iter().filter(is_possible).count(), 355);
}
