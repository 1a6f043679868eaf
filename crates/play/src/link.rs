//! A game as the fragment of a URL. `docs/opponent.md` defines the format.
//!
//! It uses only characters that mail and chat programs leave alone. A link that is cut short would
//! often be a legal game, so it ends with a checksum.

use crate::fault::Fault;
use crate::game::{MAX_MOVES, Match};
use crate::save::{Author, Line, Opening, Rules};
use grundy_sprouts::game::{Corner, Move, Side};
use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

const VERSION: &str = "1";

/// The longest game from 50 spots takes under a third of this.
const MAX_BYTES: usize = 32 << 10;

const RULES: [(Rules, &str); 3] =
    [(Rules::Normal, "normal"), (Rules::Misere, "misere"), (Rules::Brussels, "brussels")];
const GAPS: [char; 3] = ['a', 'b', 'c'];
const SIDES: [(Side, char); 2] = [(Side::Left, 'l'), (Side::Right, 'r')];

fn write_move(Line { made: Move { from, to, left }, inside, .. }: &Line) -> String {
    let [from, to] = [from, to].map(|end| format!("{}{}", end.spot, GAPS[end.gap]));
    let side = String::from_iter(inside.map(|side| SIDES[side as usize].1));
    format!("{from}{to}{side}{}", String::from_iter(left.iter().map(|name| format!(".{name}"))))
}

fn read_move(word: &str) -> Option<Line> {
    let mut parts = word.split('.');
    let mut rest = parts.next()?;
    let mut corner = || {
        let (spot, after) = rest.split_at(rest.find(GAPS)?);
        rest = &after[1..];
        Some(Corner {
            spot: spot.parse().ok()?,
            gap: GAPS.iter().position(|&gap| after.starts_with(gap))?,
        })
    };
    let (from, to) = (corner()?, corner()?);
    let inside = match rest {
        "" => None,
        _ => Some(SIDES.iter().find(|side| rest.strip_prefix(side.1) == Some(""))?.0),
    };
    let left = parts.map(|name| name.parse().ok()).collect::<Option<_>>()?;
    Some(Line { inside, ..Line::new(Move { from, to, left }, Author::Record) })
}

/// The checksum is of the decoded text, since a program on the way may encode more or less of it.
fn checksum(body: &str) -> String {
    format!("{:08x}", crc32fast::hash(&Vec::from_iter(percent_decode_str(body))))
}

fn damaged(why: &str) -> Fault {
    Fault::new(why).within("The link is damaged")
}

impl Match {
    pub fn link(&self) -> String {
        let start = match &self.opening {
            Opening::Spots(spots) => spots.to_string(),
            Opening::Position(text) => format!("p{}", utf8_percent_encode(text, NON_ALPHANUMERIC)),
        };
        let mut words = vec![VERSION.to_owned(), RULES[self.rules as usize].1.to_owned(), start];
        words.extend(self.moves.iter().map(write_move));
        let body = format!("{}_{}", words.join("-"), self.cursor());
        format!("{body}_{}", checksum(&body))
    }

    /// The game of a link with none of its moves drawn, and how many should be.
    pub fn of_link(link: &str) -> Result<(Self, usize), Fault> {
        if link.len() > MAX_BYTES {
            return Err(Fault::new("The link is longer than 32 KiB, which no game's is."));
        }
        match link.split_once('-') {
            Some((VERSION, _)) => {}
            Some((version, _)) if version.parse::<u16>().is_ok() => {
                return Err(Fault::new(format!(
                    "The link is in format version {version}, and only version {VERSION} is known. Try a newer grundy."
                )));
            }
            _ => return Err(Fault::new("This is not a link to a game.")),
        }
        let body = link.rsplit_once('_').filter(|&(body, sum)| sum == checksum(body));
        let body = body.ok_or_else(|| damaged("it has been cut short or changed."))?.0;
        let (words, cursor) = body.rsplit_once('_').unwrap_or((body, ""));
        let [_, rules, start, ref moves @ ..] = Vec::from_iter(words.split('-'))[..] else {
            return Err(damaged("it names no start."));
        };
        let rules = RULES.iter().find(|known| known.1 == rules);
        let rules = rules.ok_or_else(|| damaged("its rules are unknown."))?.0;
        let opening = match start.strip_prefix('p') {
            Some(text) => Opening::Position(percent_decode_str(text).decode_utf8_lossy().into()),
            None => Opening::Spots(start.parse().map_err(|_| damaged("it names no start."))?),
        };
        let cursor =
            cursor.parse().ok().filter(|&at| at <= moves.len() && moves.len() <= MAX_MOVES);
        let cursor = cursor.ok_or_else(|| damaged("it has the wrong number of moves."))?;
        let read = |(word, number): (&&str, usize)| {
            read_move(word).ok_or_else(|| damaged(&format!("move {number} cannot be read.")))
        };
        let moves = moves.iter().zip(1..).map(read).collect::<Result<_, _>>()?;
        let game = Match::new(rules, opening, moves).map_err(|fault| damaged(&fault.error))?;
        Ok((game, cursor))
    }

    /// Takes the further moves of `later`, if it is this game played on. Otherwise it is `later`.
    pub fn continued_by(mut self, mut later: Match) -> Match {
        let shared = self.moves.iter().zip(&later.moves).take_while(|(a, b)| a.made == b.made);
        if (self.rules, &self.opening) != (later.rules, &later.opening)
            || shared.count() < self.moves.len()
        {
            return later;
        }
        self.moves.extend(later.moves.drain(self.moves.len()..));
        self
    }
}
