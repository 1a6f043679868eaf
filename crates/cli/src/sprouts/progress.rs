//! The progress of a Sprouts search, as text.

use grundy_sprouts::{Progress, Role};
use indicatif::HumanCount;
use std::time::Instant;

/// The status of a search: its rate, the lands solved, and the root's settled moves.
pub fn search_status(progress: Progress) -> impl FnMut() -> String + Send {
    let mut last = (Instant::now(), 0);
    move || {
        let now = progress.snapshot();
        let (then, expanded) = std::mem::replace(&mut last, (Instant::now(), now.expanded));
        let rate = (now.expanded - expanded) as f64 / then.elapsed().as_secs_f64();
        let mut status =
            format!("{:.0}k expanded/s, {} lands solved", rate / 1e3, HumanCount(now.solved));
        if now.root_moves > 0 {
            status += &format!(", {}/{} moves settled", now.root_settled, now.root_moves);
        }
        if now.evicted > 0 {
            status += &format!(", {} evicted", HumanCount(now.evicted));
        }
        status
    }
}

/// The most expensive unsolved nodes as a tree, if the search has been long enough to list any.
pub fn open_nodes(progress: &Progress) -> Option<String> {
    let nodes = progress.open_nodes();
    let mut text = "   expansions  P(loss)  unsolved position".to_owned();
    for (land, node) in &nodes {
        let work = HumanCount(node.work).to_string();
        let probability = node.probability.map_or_else(String::new, |it| format!("{it:.2}"));
        let heap = if node.heap == 0 { String::new() } else { format!(" + *{}", node.heap) };
        let role = match node.role {
            Role::Child => "",
            Role::Component => " (one land of a sum)",
            Role::Proxy => " (proxy)",
        };
        let indent = " ".repeat(node.depth);
        text += &format!("\n{work:>13}  {probability:>7}  {indent}{land:.80}{heap}{role}");
    }
    (!nodes.is_empty()).then_some(text)
}
