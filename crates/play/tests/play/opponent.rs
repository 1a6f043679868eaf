//! The book, and the moves that the opponent chooses.

use crate::contest::Contest;
use grundy_play::{Level, Opponent, Verdict};
use grundy_sprouts::game::Game;
use grundy_sprouts::{Budget, Convention, Position, Settings, Stopped};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;
use std::time::Duration;

#[test]
fn its_books_settle_their_starts_with_little_search() {
    for (convention, last) in [(Convention::Normal, 50), (Convention::Misere, 17)] {
        let mut opponent = Opponent::new(convention, Settings::default());
        for spots in 1..=last {
            opponent.prepare(&Game::start(spots).unwrap());
            let wins = match convention {
                Convention::Normal => spots % 6 >= 3,
                Convention::Misere => spots == 1 || spots != 4 && matches!(spots % 6, 0 | 4 | 5),
            };
            let start = Position::start(spots).unwrap();
            assert_eq!(opponent.solver().is_lost(&start, &Budget::default()), Ok(!wins));
        }
        assert!(opponent.solver().progress().snapshot().expanded < 1000);
    }
}

#[test]
fn it_wins_from_the_winning_side_with_every_move_proved() {
    let normal = (1..=14).chain([21, 27, 32, 45, 50]).collect();
    for (convention, starts) in
        [(Convention::Normal, normal), (Convention::Misere, Vec::from_iter(1..=14))]
    {
        let mut contest = Contest::new(convention, Opponent::new(convention, Settings::default()));
        for spots in starts {
            assert_eq!(contest.wins(spots, 1, Duration::MAX), 1, "{convention} {spots}");
        }
    }
}

#[test]
fn the_hardest_move_leaves_the_least_share_of_winning_replies() {
    let (mut rng, budget) = (Pcg64::seed_from_u64(2), Budget::default());
    let mut opponent = Opponent::new(Convention::Normal, Settings::default());
    let mut with_a_choice = 0;
    for _ in 0..60 {
        let mut game = Game::start(4).unwrap();
        for _ in 0..rng.random_range(0..6) {
            game.play(&game.random_move(&mut rng).unwrap()).unwrap();
        }
        let share = |opponent: &mut Opponent, child: &Position| {
            let replies = child.children(&budget, usize::MAX).unwrap();
            let lost =
                replies.iter().filter(|reply| opponent.solver().is_lost(reply, &budget).unwrap());
            lost.count() as f64 / replies.len() as f64
        };
        let children = game.position().children(&budget, usize::MAX).unwrap();
        let shares: Vec<f64> = children.iter().map(|child| share(&mut opponent, child)).collect();
        game.play(&opponent.hardest(&game, &mut rng, &budget).unwrap().unwrap()).unwrap();
        let chosen = share(&mut opponent, &game.position());
        assert!(
            shares.iter().all(|&other| other >= chosen || other.is_nan()),
            "{chosen} {shares:?}"
        );
        with_a_choice += usize::from(shares.iter().any(|&other| other > chosen));
    }
    assert!(with_a_choice > 30);
}

#[test]
fn each_verdict_is_given_when_it_should_be() {
    let (mut rng, budget) = (Pcg64::seed_from_u64(3), Budget::default());
    let mut opponent = Opponent::new(Convention::Normal, Settings::default());
    let mut verdict = |spots, level, budget: &Budget| {
        let mut game = Game::start(spots).unwrap();
        let choice = opponent.choose(&game, level, &mut rng, budget)?;
        choice.iter().for_each(|choice| _ = game.play(&choice.made).unwrap());
        Ok(choice.map(|choice| choice.verdict))
    };
    assert_eq!(verdict(0, Level::Perfect, &budget), Ok(None));
    assert_eq!(verdict(2, Level::Perfect, &budget), Ok(Some(Verdict::Lost)));
    assert_eq!(verdict(3, Level::Easy, &budget), Ok(Some(Verdict::Casual)));
    assert_eq!(verdict(3, Level::Medium, &budget), Ok(Some(Verdict::Won)));
    assert_eq!(verdict(5, Level::Medium, &budget), Ok(Some(Verdict::Casual)));
    let spent = Budget::lasting(Duration::ZERO);
    assert_eq!(verdict(63, Level::Perfect, &spent), Ok(Some(Verdict::Unproved)));
    budget.interrupt();
    assert_eq!(verdict(63, Level::Perfect, &budget), Err(Stopped::Interrupted));
}
