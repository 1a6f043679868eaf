//! Games as text: `0`, `*`, `*3`, `{A,B}` with the same options for all, `{A,B|C|}` with a list for
//! each player, and `A + B`.

use grundy_frame::{Error, require};
use grundy_input::names::Names;
use grundy_syntax::Cursor;
use grundy_theory::impartial::Seats;

const MAX_CHARACTERS: usize = 20_000;
const MAX_PLUSES: usize = 200;
const MAX_NESTED: usize = 200;
const MAX_HEAP: usize = 1000;

/// The numbers of some games, none of them 0.
pub type Sum = Vec<u64>;

pub fn heap_name(size: usize) -> String {
    match size {
        0 => "0".to_owned(),
        1 => "*".to_owned(),
        _ => format!("*{size}"),
    }
}

/// The games that occur in a text, each with a number. Numbers up to [`MAX_HEAP`] are Nim heaps,
/// and the games written in braces come after them.
#[derive(Default)]
pub struct Games {
    /// The text of each game in braces.
    texts: Names<String>,
    /// The options of each game in braces: one list for all the players, or one list for each.
    lists: Vec<Vec<Vec<Sum>>>,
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
        let games = Games { players, ..Games::default() };
        let mut reader = Reader { cursor: Cursor::new(text), games };
        let sum = reader.sum(0)?;
        match reader.cursor.peek() {
            None => Ok((reader.games, sum)),
            Some(_) => fail(reader.cursor, "expected `+` or the end"),
        }
    }

    /// Calls `visit` on each option of a player. Players are counted from 0.
    pub fn options(&self, game: u64, player: usize, mut visit: impl FnMut(&[u64])) {
        match in_braces(game).map(|nth| &self.lists[nth]) {
            Some(lists) => lists[player % lists.len()].iter().for_each(|sum| visit(sum)),
            None => (0..game).for_each(|left| visit(&[left][..usize::from(left > 0)])),
        }
    }

    pub fn show(&self, sum: &[u64]) -> String {
        let name = |&game: &u64| {
            in_braces(game).map_or_else(|| heap_name(game as usize), |nth| self.texts[nth].clone())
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
        let (nth, is_new) = self.texts.insert_full(text);
        if is_new {
            self.lists.push(lists);
        }
        (MAX_HEAP + 1 + nth) as u64
    }
}

/// The index of a game among those written in braces, or `None` for a Nim heap.
fn in_braces(game: u64) -> Option<usize> {
    (game as usize).checked_sub(MAX_HEAP + 1)
}

fn fail<T>(at: Cursor, cause: impl std::fmt::Display) -> Result<T, Error> {
    Err(Error::at("game", at.text(), at.column(), cause))
}

struct Reader<'a> {
    cursor: Cursor<'a>,
    games: Games,
}

impl Reader<'_> {
    fn sum(&mut self, depth: usize) -> Result<Sum, Error> {
        let mut sum = vec![self.game(depth)?];
        while self.cursor.token(&["+"]).is_some() {
            sum.push(self.game(depth)?);
        }
        sum.retain(|&game| game > 0);
        Ok(sum)
    }

    fn game(&mut self, depth: usize) -> Result<u64, Error> {
        match self.cursor.token(&["0", "*"]) {
            Some("0") => Ok(0),
            Some(_) => self.heap(),
            None if depth > MAX_NESTED => {
                fail(self.cursor, format!("braces may be at most {MAX_NESTED} deep"))
            }
            None if self.cursor.eat("{") => self.lists(depth + 1),
            None => fail(self.cursor, "expected `0`, `*`, a heap such as `*2`, or `{`"),
        }
    }

    /// What follows a star.
    fn heap(&mut self) -> Result<u64, Error> {
        let (start, digits) = (self.cursor, self.cursor.eat_while(|c| c.is_ascii_digit()));
        match digits.parse() {
            _ if digits.is_empty() => Ok(1),
            Ok(size @ 0..=MAX_HEAP) => Ok(size as u64),
            _ => fail(start, format!("a heap may be at most {MAX_HEAP}")),
        }
    }

    /// What follows an opening brace.
    fn lists(&mut self, depth: usize) -> Result<u64, Error> {
        let mut lists = Vec::new();
        while lists.is_empty() || self.cursor.token(&["|"]).is_some() {
            let mut list = Vec::new();
            if !matches!(self.cursor.peek(), Some('|' | '}')) {
                while list.is_empty() || self.cursor.token(&[","]).is_some() {
                    list.push(self.sum(depth)?);
                }
            }
            lists.push(list);
        }
        let (end, count) = (self.cursor, lists.len());
        if count > Seats::MAX_PLAYERS.into() {
            return fail(end, format!("there may be at most {} players", Seats::MAX_PLAYERS));
        }
        if !self.cursor.eat("}") {
            return fail(end, "expected `,`, `|`, `+` or `}`");
        }
        if count > 1 {
            let players = *self.games.players.get_or_insert(count as u8);
            if count != usize::from(players) {
                return fail(
                    end,
                    format!("these braces have {count} lists, for {players} players"),
                );
            }
        }
        Ok(self.games.number(lists))
    }
}
