//! Nested lists and Markdown tables, as plain lines.

use crate::TextFile;
use crate::sheet::uncommented;
use grundy_budget::Error;

/// None if the file is neither.
pub fn plain(file: &TextFile) -> Result<Option<TextFile>, Error> {
    let lines = || file.text().lines().map(|line| uncommented(line).trim());
    let text = match lines().find_map(|line| line.chars().next()) {
        Some('[') => unnested(&lines().collect::<Vec<_>>().join("\n")).ok_or_else(|| {
            let cause = "the brackets are not one list of rows, such as [[1,2],[3,4]]";
            Error::BadInput(format!("{}: {cause}", file.name))
        })?,
        Some('|') => lines().map(unruled).collect(),
        _ => return Ok(None),
    };
    Ok(Some(TextFile::inline(&file.name, text)))
}

fn unruled(line: &str) -> String {
    match line.chars().all(|c| "|-: ".contains(c)) {
        true => "\n".to_owned(),
        false => line.strip_prefix('|').unwrap_or(line).replace('|', "\t") + "\n",
    }
}

/// The deepest nesting, and the number of outermost lists. None if the brackets do not match.
fn nesting(text: &str) -> Option<(usize, usize)> {
    let (mut depth, mut deepest, mut lists) = (0_usize, 0, 0);
    for c in text.chars() {
        lists += usize::from(c == '[' && depth == 0);
        depth = (depth + usize::from(c == '[')).checked_sub(usize::from(c == ']'))?;
        deepest = deepest.max(depth);
    }
    (depth == 0).then_some((deepest, lists))
}

/// None for several matrices, or cells in brackets, which would run together as rows.
fn unnested(text: &str) -> Option<String> {
    let (deepest, lists) = nesting(text)?;
    let lines = text.lines().filter(|line| line.contains('[')).count();
    if deepest > 2 || deepest == 2 && lists > 1 || 1 < lines && lines < lists {
        return None;
    }
    // In one flat list the lines are the rows. Elsewhere a row may run over several.
    let is_flat = deepest == 1 && lists == 1;
    let (mut plain, mut depth, mut has_ended) = (String::new(), 0, false);
    for c in text.chars() {
        match c {
            '[' => (depth, has_ended) = (depth + 1, false),
            ']' => {
                if depth == deepest {
                    plain.push('\n');
                }
                (depth, has_ended) = (depth - 1, true);
            }
            '\n' if has_ended => has_ended = false,
            '\n' if depth == deepest && !is_flat => plain.push(' '),
            ',' | ';' if depth < deepest => {}
            ';' if is_flat => {
                plain.push('\n');
                has_ended = true;
            }
            _ => {
                plain.push(c);
                has_ended &= c == ' ';
            }
        }
    }
    Some(plain)
}
