//! The options that choose a game, and its name in the output.

use clap::{ArgGroup, Args, value_parser};
use grundy_brussels::{Class, Game, MAX_TIPS, Start, Surface};
use grundy_frame::{Error, Report};
use grundy_report::Certainty;

const CROSS: u32 = 4;
const TRIANGLE_FREE: u8 = 4;

#[derive(Args)]
#[command(group(ArgGroup::new("start").required(true)))]
pub struct Setup {
    /// Start from this many crosses, of four tips each
    #[arg(value_name = "CROSSES", group = "start", value_parser = parse_crosses)]
    crosses: Option<usize>,
    /// Start from spots with these numbers of tips, such as 2,3,3 or 2,3*2
    #[arg(long, value_name = "LIST", group = "start")]
    tips: Option<String>,
    /// Start from spots around a circle, with these numbers of tips pointing inward
    #[arg(long, value_name = "LIST", group = "start")]
    circle: Option<String>,
    /// Forbid cycles of fewer than G edges (a move adds two edges) [default: 4 on a circle, else
    /// none]
    #[arg(long, value_name = "G", value_parser = value_parser!(u8).range(2..))]
    girth: Option<u8>,
    /// Forbid all cycles
    #[arg(long, conflicts_with = "girth")]
    forest: bool,
    /// The surface: sphere, torus, projective, klein, or T3 and P3 for that many handles or
    /// cross-caps
    #[arg(long, value_name = "S", default_value = "sphere")]
    surface: Surface,
}

fn parse_crosses(text: &str) -> Result<usize, String> {
    let max = MAX_TIPS / CROSS as usize;
    text.parse().ok().filter(|crosses| (1..=max).contains(crosses)).ok_or_else(|| {
        format!("expected 1 to {max} crosses; a question comes first, and a list goes after --tips")
    })
}

/// Reads `2,3*2` as 2, 3, 3.
fn parse_list(option: &str, text: &str) -> Result<Vec<u32>, Error> {
    let (mut list, mut column) = (Vec::new(), 1);
    for item in text.split(',') {
        let error = |cause: String| Error::at(option, text, column, cause);
        let number = |digits: &str| {
            let number = digits.trim().parse::<usize>().ok().filter(|&number| number <= MAX_TIPS);
            number.ok_or_else(|| error(format!("expected T or T*COUNT, each up to {MAX_TIPS}")))
        };
        let (tips, count) = item.split_once('*').unwrap_or((item, "1"));
        let (tips, count) = (number(tips)?, number(count)?);
        if list.len() + count > MAX_TIPS {
            return Err(error(format!("the limit is {MAX_TIPS} spots")));
        }
        list.resize(list.len() + count, tips as u32);
        column += item.chars().count() + 1;
    }
    Ok(list)
}

impl Setup {
    pub fn game(&self) -> Result<Game, Error> {
        let start = match (&self.tips, &self.circle) {
            (Some(tips), _) => Start::Spots(parse_list("--tips", tips)?),
            (_, Some(tips)) => Start::Circle(parse_list("--circle", tips)?),
            _ => Start::Spots(vec![CROSS; self.crosses.unwrap_or(0)]),
        };
        let girth = self.girth.or(self.circle.is_some().then_some(TRIANGLE_FREE));
        let class =
            if self.forest { Class::Forest } else { girth.map_or(Class::Any, Class::Girth) };
        Game::new(start, class, self.surface).map_err(super::explained)
    }
}

/// The numbers of tips, in the notation of `--tips`.
fn list(game: &Game) -> String {
    let items = game.start().tips().chunk_by(u32::eq).map(|alike| match alike {
        [tips] => tips.to_string(),
        [tips, _] => format!("{tips},{tips}"),
        _ => format!("{}*{}", alike[0], alike.len()),
    });
    items.collect::<Vec<_>>().join(",")
}

fn class(game: &Game) -> String {
    match game.class() {
        Class::Forest => "forest".into(),
        Class::Girth(girth) => format!("girth {girth}"),
        _ => "any".into(),
    }
}

fn is_circle(game: &Game) -> bool {
    matches!(game.start(), Start::Circle(_))
}

pub fn title(game: &Game) -> String {
    let tips = game.start().tips();
    let mut title = "Brussels Sprouts, ".to_owned();
    title += &match tips {
        _ if is_circle(game) => format!("circle [{}]", list(game)),
        [CROSS] => "1 cross".into(),
        _ if tips.iter().all(|&tips| tips == CROSS) => format!("{} crosses", tips.len()),
        _ => format!("tips {}", list(game)),
    };
    if game.class() != Class::Any {
        title += &format!(", {}", class(game));
    }
    if game.surface() != Surface::SPHERE {
        title += &format!(", surface {}", game.surface());
    }
    title
}

/// A report that begins by naming the game.
pub fn report(game: &Game, certainty: Certainty) -> Report {
    Report::new(title(game), certainty)
        .labelled_fact("start", "starting layout", if is_circle(game) { "circle" } else { "spots" })
        .labelled_fact("tips", "tips per spot", list(game))
        .labelled_fact("class", "graphs allowed", class(game))
        .fact("surface", game.surface().to_string())
}
