//! Checks a Sprouts certificate with rules of its own. It shares no code with the solver.
//!
//! `docs/certificates.md` defines the format and says why the check is sound. To audit it, read
//! `position`, `surface`, `moves`, `simplify`, `matching`, `gadget`, `swaps`
//! and `claims`, in that order, and then for misère play `trees` and `misere`.
//!
//! ```
//! let text = "grundy-certificate 1\nrules sprouts normal sphere\n\
//!             claim 1 not 0 by 0: 0.0 0.0 / 0\ntarget 1 win\nend 2\n";
//! let report = grundy_check::check(text.as_bytes(), 1, |_| ()).unwrap();
//! assert!(report.proved[0].wins);
//! ```

mod claims;
mod gadget;
mod input;
mod matching;
mod misere;
mod moves;
mod notation;
mod position;
mod simplify;
mod surface;
mod swaps;
mod syntax;
mod table;
mod trees;

use claims::Claims;
use input::Lines;
use misere::Misere;
use rayon::prelude::*;
use std::io::Read;
use syntax::Statement;
use table::Key;

/// Why a certificate was not accepted.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Rejection {
    /// It is not a well-formed certificate, or it passes a limit.
    #[error("line {0}: {1}")]
    Malformed(usize, String),
    /// A statement does not follow from those before it.
    #[error("line {0}: {1}")]
    Unproved(usize, String),
}

/// A target that the certificate proves.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Proved {
    /// The position, as the certificate writes it.
    pub position: String,
    /// Whether the player to move wins.
    pub wins: bool,
    /// Its nimber, or in misère play its misère Grundy value, where that is proved.
    pub nimber: Option<u16>,
}

/// What a valid certificate holds.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Report {
    /// Whether it is about misère play.
    pub misere: bool,
    /// Its targets, in order.
    pub proved: Vec<Proved>,
    /// How many claims were checked.
    pub claims: usize,
    /// How many gadget swaps were proved.
    pub swaps: usize,
    /// How many reduced trees were worked out.
    pub trees: usize,
}

/// Checks a certificate, compressed or not, on `threads` threads; zero means one for each core.
/// `progress` is told how many lines are done.
///
/// Lines are read in batches, and all that is kept of a claim is its land and its value.
pub fn check(
    input: impl Read + Send,
    threads: usize,
    progress: impl FnMut(usize) + Send,
) -> Result<Report, Rejection> {
    // The searches in `matching` and `swaps` recurse, a few thousand levels at worst.
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).stack_size(64 << 20).build();
    let pool =
        pool.map_err(|error| Rejection::Malformed(0, format!("cannot start threads: {error}")))?;
    pool.install(|| check_lines(Lines::open(input)?, progress))
}

fn check_lines(mut lines: Lines, mut progress: impl FnMut(usize)) -> Result<Report, Rejection> {
    let rules = syntax::read_header(&mut lines)?;
    let mut report = Report { misere: rules.misere, ..Report::default() };
    let (mut claims, mut prover) = (Claims::default(), gadget::Prover::default());
    let mut misere = Misere::default();
    let (mut statements, mut ended) = (0, false);
    loop {
        let batch = lines.batch()?;
        let Some(&(last_line, _)) = batch.last() else { break };
        let parsed: Vec<_> =
            batch.par_iter().map(|(_, text)| Statement::read(text, rules)).collect();
        let mut to_verify = Vec::with_capacity(batch.len());
        for (statement, (line, text)) in parsed.into_iter().zip(&batch) {
            let malformed = |why: &str| Rejection::Malformed(*line as usize, why.to_owned());
            let unproved = |why: String| Rejection::Unproved(*line as usize, why);
            match statement.map_err(|why| malformed(&why))? {
                _ if ended => return Err(malformed("text follows `end`")),
                Statement::End(count) if count == statements => ended = true,
                Statement::End(count) => {
                    return Err(unproved(format!(
                        "`end` counts {count} statements, but there are {statements}"
                    )));
                }
                Statement::Swap(_) | Statement::Tree(_)
                    if report.swaps + report.trees < statements =>
                {
                    return Err(malformed("swaps and trees must come before all other statements"));
                }
                Statement::Tree(position) => {
                    misere.add_tree(position, &claims.swaps);
                    report.trees += 1;
                }
                Statement::Swap(swap) => {
                    let verdict =
                        if rules.misere { misere.prove(&swap) } else { prover.prove(&swap) };
                    verdict.map_err(|why| unproved(format!("`{text}` {why}")))?;
                    claims.swaps.add(swap);
                    report.swaps += 1;
                }
                other => to_verify.push((*line, text, other)),
            }
            statements += 1;
        }
        let keep = |(line, _, statement): &(u32, _, Statement)| match statement {
            Statement::Claim(claim) if rules.misere => misere.record(claim, *line),
            Statement::Claim(claim) => Ok(Some((Key::of(&claim.land), claim.record(*line)))),
            _ => Ok(None),
        };
        let kept: Vec<_> = to_verify.par_iter().map(keep).collect();
        for (kept, (line, _, statement)) in kept.into_iter().zip(&to_verify) {
            let records = if rules.misere { &mut misere.records } else { &mut claims.records };
            let kept = kept.map_err(|why| Rejection::Malformed(*line as usize, why))?;
            kept.into_iter().for_each(|(key, record)| records.insert(&key, record));
            match statement {
                Statement::Rewrite(rewrite) => claims.record_rewrite(rewrite, *line),
                Statement::Target(_, proved) => report.proved.push(proved.clone()),
                _ => report.claims += 1,
            }
        }
        // A line may use only earlier lines, so a batch can be checked in any order.
        let fault = to_verify.into_par_iter().find_map_first(|(line, text, statement)| {
            let verdict = if rules.misere {
                misere.verify(&claims, &statement, line)
            } else {
                claims.verify(&statement, line)
            };
            Some(Rejection::Unproved(
                line as usize,
                format!("`{text:.300}` fails: {}", verdict.err()?),
            ))
        });
        fault.map_or(Ok(()), Err)?;
        progress(last_line as usize);
    }
    match ended {
        true if report.proved.is_empty() => {
            Err(Rejection::Unproved(lines.number, "the certificate has no target".to_owned()))
        }
        true => Ok(report),
        false => Err(Rejection::Malformed(
            lines.number,
            "the certificate is cut off before its `end`".to_owned(),
        )),
    }
}
