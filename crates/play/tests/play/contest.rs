//! Whole games against the opponent. The static site's benchmark builds this as WebAssembly too.

use grundy_play::{Level, Opponent, Verdict};
use grundy_sprouts::game::Game;
use grundy_sprouts::{Budget, Convention, Settings};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;
use std::time::Duration;

/// The opponent on the winning side, and a challenger with a solver of its own.
pub struct Contest {
    convention: Convention,
    opponent: Opponent,
    challenger: Opponent,
}

impl Contest {
    pub fn new(convention: Convention, opponent: Opponent) -> Self {
        let challenger = Opponent::new(convention, Settings::default().memory(256 << 20));
        Contest { convention, opponent, challenger }
    }

    /// How many of `games` the opponent wins with every move proved. The challenger is always
    /// random, always stubborn, or something between.
    pub fn wins(&mut self, spots: usize, games: usize, think: Duration) -> usize {
        let mut rng = Pcg64::seed_from_u64(spots as u64);
        let stubborn = [0.25, 0.0, 0.5, 1.0].into_iter().cycle().take(games);
        stubborn.filter(|&chance| self.play(spots, chance, think, &mut rng)).count()
    }

    /// Plays a game in which the challenger is stubborn with this chance at each move, and
    /// otherwise random. Says whether the opponent won it with every move proved.
    fn play(&mut self, spots: usize, stubborn: f64, think: Duration, rng: &mut Pcg64) -> bool {
        let (mut game, unlimited) = (Game::start(spots).unwrap(), Budget::default());
        self.opponent.prepare(&game);
        let mut own_turn = !self.opponent.solver().is_lost(&game.position(), &unlimited).unwrap();
        while !game.is_over() {
            if own_turn {
                let choice =
                    self.opponent.choose(&game, Level::Perfect, rng, &Budget::lasting(think));
                let choice = choice.unwrap().unwrap();
                game.play(&choice.made).unwrap();
                let lost = self.opponent.solver().is_lost(&game.position(), &unlimited);
                if (choice.verdict, lost) != (Verdict::Won, Ok(true)) {
                    return false;
                }
            } else {
                let moment = Budget::lasting(Duration::from_millis(10));
                let hardest = match rng.random_bool(stubborn) {
                    true => self.challenger.hardest(&game, rng, &moment).unwrap(),
                    false => None,
                };
                game.play(&hardest.or_else(|| game.random_move(rng)).unwrap()).unwrap();
            }
            own_turn = !own_turn;
        }
        own_turn == (self.convention == Convention::Misere)
    }
}
