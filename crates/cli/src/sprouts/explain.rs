//! `grundy sprouts explain`

use super::draw::{SETTLING, refused};
use super::format::{Format, beside, items};
use super::solver::with_solver;
use super::targets;
use super::variant::Variant;
use crate::force::Force;
use crate::limits::SearchLimits;
use crate::screen::Screen;
use clap::{ArgGroup, Args};
use grundy_board::{Board, Start, Tree};
use grundy_session::explanation::{Explanation, MAX_DEPTH};
use grundy_session::{Failure, Kind, Outcome};
use grundy_sprouts::Budget;
use grundy_sprouts::game::Game;
use serde::Serialize;
use serde_json::{Value as Json, json};
use std::ffi::OsString;
use std::io;
use std::path::PathBuf;

/// The most boards in a picture.
const MAX_BOARDS: usize = 200;

const COLUMNS: &str = "input moves line position outcome certainty nimbers repeated";

#[derive(Args)]
#[command(group = ArgGroup::new("input").args(["target", "position"]).required(true))]
pub struct Explain {
    /// A number of spots (2) or a position (0*3.AB|1AB)
    target: Option<OsString>,
    /// A position, even if it looks like a number
    #[arg(long, value_name = "P")]
    position: Option<OsString>,
    /// How many of the winner's moves to show along each line of play, or `all`
    #[arg(long, value_name = "N|all", default_value = "1", value_parser = parse_depth)]
    depth: usize,
    /// Draw the strategy as a tree of boards
    #[arg(long, value_name = "FILE.svg")]
    plot: Option<PathBuf>,
    #[command(flatten)]
    force: Force,
    #[command(flatten)]
    variant: Variant,
    #[command(flatten)]
    search: SearchLimits,
    #[command(flatten)]
    format: Format,
}

fn parse_depth(text: &str) -> Result<usize, String> {
    let depth = if text == "all" { Some(MAX_DEPTH) } else { text.parse().ok() };
    depth
        .filter(|depth| (1..=MAX_DEPTH).contains(depth))
        .ok_or_else(|| format!("expected `all`, or a number from 1 to {MAX_DEPTH}"))
}

#[derive(Serialize)]
struct Printed<'a> {
    input: &'a str,
    convention: String,
    surface: String,
    certainty: &'static str,
    depth: usize,
    winning_move: Option<&'a str>,
    #[serde(flatten)]
    tree: &'a Explanation,
}

impl Explain {
    pub fn run(self, screen: &Screen) -> Result<(), Failure> {
        let budget = self.search.limits.start(screen);
        let target =
            targets::single("explain", self.target.as_deref(), self.position.as_deref(), &budget)?;
        let position = self.variant.place(&target.position)?;
        let plot = self.force.output(self.plot.as_ref(), Kind::Svg, &self.search.db)?;
        let board = plot
            .as_ref()
            .map(|_| budget.blocking(|| Board::new(&Start::Position(position.clone()))));
        let board = board.transpose().map_err(refused)?;
        let is_start =
            Game::from_position(&position).is_none_or(|game| game.starting_spots().is_some());
        with_solver(&self.search, self.variant, &budget, screen, true, |run| {
            let tree = Explanation::of(&position, self.depth, run)?;
            let shown = if self.format.is_text() {
                self.show(&tree, is_start, screen)
            } else {
                let printed = Printed {
                    input: &target.input,
                    convention: self.variant.convention().to_string(),
                    surface: self.variant.surface_of(&position),
                    certainty: tree.outcome.certainty(),
                    depth: self.depth,
                    winning_move: tree.answer.as_ref().map(|answer| answer.position.as_str()),
                    tree: &tree,
                };
                self.format.nested(&printed, COLUMNS, screen, |root| csv_rows(root, root, &[]))
            };
            if let Some((file, board)) = plot.zip(board) {
                let size = tree.size();
                if size > MAX_BOARDS {
                    let cause = format!(
                        "the tree has {size} boards, and --plot draws at most {MAX_BOARDS}: lower --depth"
                    );
                    return Err(Failure::BadInput(cause));
                }
                budget.set_subject("drawing");
                file.write_picture(&drawn(&tree, board, &budget)?.svg())?;
            }
            Ok(shown?)
        })
    }

    fn show(&self, tree: &Explanation, is_start: bool, screen: &Screen) -> io::Result<()> {
        let (outcome, setting) = (tree.outcome, self.variant.setting());
        screen.line(&format!(
            "{} is a {outcome} for the player to move (exact{setting}).",
            tree.position
        ))?;
        if tree.lands.len() > 1 && !nimbers(tree).is_empty() {
            screen.line(&format!("Its lands have the nimbers {}.", nimbers(tree)))?;
        }
        let mut rows = vec![["move", "by", "position after it", "nimbers", ""].map(String::from)];
        tree.children().for_each(|child| text_rows(child, 1, &mut rows));
        if rows.len() == 1 {
            return screen.line("No move is left.");
        }
        screen.line(if outcome == Outcome::Win {
            "This move wins:"
        } else {
            "Each move has an answer that wins:"
        })?;
        screen.line("")?;
        if self.variant.misere {
            rows[0][3].clear();
        }
        let [a, b, c, d] = [0, 1, 2, 3]
            .map(|nth| rows.iter().map(|row| row[nth].len()).max().unwrap_or(0).min(60));
        for [played, by, position, nimbers, remark] in rows {
            screen.line(&format!("{played:a$}  {by:b$}  {position:c$}  {nimbers:d$}  {remark}"))?;
        }
        screen.line(
            "\nPlayer I moves first here. Moves that lead to the same position are listed once.",
        )?;
        if !self.variant.misere {
            screen.line("A position is lost for the player to move when the nimbers of its lands have the nim-sum 0.")?;
        }
        if !is_start {
            screen.line("The spots are numbered as `grundy sprouts draw` numbers them.")?;
        }
        Ok(())
    }
}

/// The nimbers of a position's lands, as a sum. It is empty if none is known.
fn nimbers(node: &Explanation) -> String {
    if node.lands.iter().all(|land| land.nimber.is_none()) {
        return String::new();
    }
    let each = node
        .lands
        .iter()
        .map(|land| land.nimber.map_or("?".to_owned(), |nimber| nimber.to_string()));
    each.collect::<Vec<_>>().join(" + ")
}

fn remark(node: &Explanation) -> &'static str {
    match node.repeated {
        true => "as before",
        false if node.lands.is_empty() => "no move is left",
        false => "",
    }
}

fn text_rows(node: &Explanation, number: usize, rows: &mut Vec<[String; 5]>) {
    let played = format!(
        "{}{number}. {}",
        "  ".repeat(number - 1),
        node.notation.as_deref().unwrap_or_default()
    );
    let by = grundy_sprouts::record::Player::of_move(number).to_string();
    rows.push([played, by, node.position.clone(), nimbers(node), remark(node).to_owned()]);
    node.children().for_each(|child| text_rows(child, number + 1, rows));
}

/// One row for each position, with the moves that lead to it from the root.
fn csv_rows(root: &Json, node: &Json, line: &[Json]) -> Vec<Json> {
    let nimbers = items(&node["lands"])
        .iter()
        .filter(|_| root["convention"] == "normal")
        .map(|land| land["nimber"].as_u64().map_or(json!("?"), Json::from));
    let own = json!({ "input": root["input"], "certainty": root["certainty"], "moves": line.len(), "line": line, "nimbers": Vec::from_iter(nimbers), "answer": null });
    let mut rows = vec![beside(node, &own)];
    for child in
        items(&node["replies"]).iter().chain(node.get("answer").filter(|answer| !answer.is_null()))
    {
        let step =
            if child["notation"].is_null() { &child["position"] } else { &child["notation"] };
        rows.extend(csv_rows(root, child, &[line, std::slice::from_ref(step)].concat()));
    }
    rows
}

/// `board` is as it stood before the node's move.
fn drawn(node: &Explanation, mut board: Board, budget: &Budget) -> Result<Tree, Failure> {
    if let Some(made) = &node.made {
        board.play(made).map_err(refused)?;
        for _ in 0..SETTLING {
            budget.check()?;
            board.relax();
        }
    }
    let caption = match (&node.notation, node.repeated) {
        (Some(notation), true) => format!("{notation}, as before"),
        (Some(notation), false) => notation.clone(),
        (None, _) => format!("{:.24}: a {}", node.position, node.outcome),
    };
    let children = node.children().map(|child| drawn(child, board.clone(), budget));
    Ok(Tree { figure: board.figure(None), caption, children: children.collect::<Result<_, _>>()? })
}
