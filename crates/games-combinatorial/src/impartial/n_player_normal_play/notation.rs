//! Games as text: `0`, `*`, `*3`, `{A,B}` with the same options for all, `{A,B|C|}` with a list for
//! each player, and `A + B`.

use grundy_frame::{Error, require};
use grundy_theory::impartial::Seats;
use hashbrown::HashMap;

const MAX_CHARACTERS: usize = 20_000;
const MAX_PLUSES: usize = 200;
const MAX_NESTED: usize = 200;
const LARGEST_HEAP: usize = 1000;

/// The numbers of some games, none of them 0.
pub type Sum = Vec<u64>;

pub fn heap_name(size: usize) -> String {
    match size {
        0 => "0".to_owned(),
        1 => "*".to_owned(),
        _ => format!("*{size}"),
    }
}

/// The games within a text. Numbers up to [`LARGEST_HEAP`] are Nim heaps, and the braces follow.
#[derive(Default)]
pub struct Games {
    /// Each has its text, and one list of options or one for each player.
    braces: Vec<(String, Vec<Vec<Sum>>)>,
    numbers: HashMap<String, u64>,
    /// As given, or as the bars imply.
    pub players: Option<u8>,
}

impl Games {
    pub fn read(text: &str, players: Option<u8>) -> Result<(Games, Sum), Error> {
        require!(
            text.len() <= MAX_CHARACTERS,
            "a game may have at most {MAX_CHARACTERS} characters"
        );
        require!(
            text.matches('+').count() <= MAX_PLUSES,
            "a game may have at most {MAX_PLUSES} `+`"
        );
        let mut reader = Reader { text, rest: text, games: Games { players, ..Games::default() } };
        let sum = reader.sum(0)?;
        match reader.rest.is_empty() {
            true => Ok((reader.games, sum)),
            false => Err(reader.fault("expected `+` or the end")),
        }
    }

    fn in_braces(&self, game: u64) -> Option<&(String, Vec<Vec<Sum>>)> {
        (game as usize).checked_sub(LARGEST_HEAP + 1).map(|nth| &self.braces[nth])
    }

    /// Shows `visit` each option of a player, counted from 0.
    pub fn options(&self, game: u64, player: usize, mut visit: impl FnMut(&[u64])) {
        match self.in_braces(game) {
            Some((_, lists)) => lists[player % lists.len()].iter().for_each(|sum| visit(sum)),
            None => (0..game).for_each(|left| visit(&[left][..usize::from(left > 0)])),
        }
    }

    pub fn show(&self, sum: &[u64]) -> String {
        let name = |&game: &u64| {
            self.in_braces(game).map_or_else(|| heap_name(game as usize), |(text, _)| text.clone())
        };
        if sum.is_empty() {
            heap_name(0)
        } else {
            sum.iter().map(name).collect::<Vec<_>>().join("+")
        }
    }

    fn number(&mut self, lists: Vec<Vec<Sum>>) -> u64 {
        let list =
            |sums: &Vec<Sum>| sums.iter().map(|sum| self.show(sum)).collect::<Vec<_>>().join(",");
        let text = format!("{{{}}}", lists.iter().map(list).collect::<Vec<_>>().join("|"));
        *self.numbers.entry(text.clone()).or_insert_with(|| {
            self.braces.push((text, lists));
            (LARGEST_HEAP + self.braces.len()) as u64
        })
    }
}

struct Reader<'a> {
    text: &'a str,
    rest: &'a str,
    games: Games,
}

impl Reader<'_> {
    fn fault(&self, cause: impl std::fmt::Display) -> Error {
        let column = self.text[..self.text.len() - self.rest.len()].chars().count() + 1;
        Error::at("game", self.text, column, cause)
    }

    /// Skips spaces, and then this mark if it is next.
    fn takes(&mut self, mark: char) -> bool {
        self.rest = self.rest.trim_start();
        self.rest.strip_prefix(mark).map(|rest| self.rest = rest).is_some()
    }

    fn sum(&mut self, depth: usize) -> Result<Sum, Error> {
        let mut sum = vec![self.game(depth)?];
        while self.takes('+') {
            sum.push(self.game(depth)?);
        }
        sum.retain(|&game| game > 0);
        Ok(sum)
    }

    fn game(&mut self, depth: usize) -> Result<u64, Error> {
        if self.takes('0') {
            Ok(0)
        } else if self.takes('*') {
            let after = self.rest.trim_start_matches(|c: char| c.is_ascii_digit());
            let digits = &self.rest[..self.rest.len() - after.len()];
            let size = if digits.is_empty() { Some(1) } else { digits.parse().ok() };
            let large = || self.fault(format!("a heap may be at most {LARGEST_HEAP}"));
            let size = size.filter(|&size| size <= LARGEST_HEAP).ok_or_else(large)?;
            self.rest = after;
            Ok(size as u64)
        } else if depth > MAX_NESTED {
            Err(self.fault(format!("braces may be at most {MAX_NESTED} deep")))
        } else if self.takes('{') {
            self.lists(depth + 1)
        } else {
            Err(self.fault("expected `0`, `*`, a heap such as `*2`, or `{`"))
        }
    }

    /// What follows an opening brace.
    fn lists(&mut self, depth: usize) -> Result<u64, Error> {
        let mut lists = Vec::new();
        while lists.is_empty() || self.takes('|') {
            let mut list = Vec::new();
            if !self.rest.trim_start().starts_with(['|', '}']) {
                while list.is_empty() || self.takes(',') {
                    list.push(self.sum(depth)?);
                }
            }
            lists.push(list);
        }
        let count = lists.len();
        if count > Seats::MAX_PLAYERS.into() {
            return Err(self.fault(format!("there may be at most {} players", Seats::MAX_PLAYERS)));
        }
        if count > 1 && self.rest.starts_with('}') {
            let players = *self.games.players.get_or_insert(count as u8);
            if count != usize::from(players) {
                return Err(
                    self.fault(format!("these braces have {count} lists, for {players} players"))
                );
            }
        }
        match self.takes('}') {
            true => Ok(self.games.number(lists)),
            false => Err(self.fault("expected `,`, `|`, `+` or `}`")),
        }
    }
}
