//! A table is read as its user meant it, or is refused. It never gets another answer.

mod conformance;
mod dialects;
mod misreadings;
mod random;

use grundy_games::{Context, Game};
use serde_json::Value;

/// The answer to a command, in which `FILE` stands for a file of these bytes, or its error. It
/// runs in this process, which is far quicker than starting one.
fn answer(command: &str, file: &[u8]) -> Result<Value, String> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("table.csv");
    std::fs::write(&path, file).unwrap();
    let (path, words) = (path.to_str().unwrap(), shlex::split(command).unwrap());
    let arguments = words[1..].iter().map(|word| word.replace("FILE", path));
    let report = Game::named(&words[0]).unwrap().ask(arguments, &Context::default());
    let mut json = Vec::new();
    let report = report.map_err(|error| error.to_string().replace(path, "FILE"))?;
    report.write_json(&mut json).unwrap();
    Ok(serde_json::from_str(&String::from_utf8(json).unwrap().replace(path, "FILE")).unwrap())
}
