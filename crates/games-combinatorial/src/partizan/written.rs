//! A partizan game that the user has written out, as an argument or in a file.

use clap::Args;
use grundy_frame::{Context, Error, require};
use grundy_theory::partizan::{Form, Forms, MAX_TEXT, read, read_expression, read_with};
use std::path::PathBuf;

/// The user's own game.
#[derive(Args)]
pub struct Written {
    /// A game in quotes, such as '{2|1||0} + ^* - 3/4'
    #[arg(allow_hyphen_values = true, required_unless_present = "file")]
    game: Option<String>,
    /// A file with the game on one line, in place of GAME
    #[arg(long, value_name = "PATH", conflicts_with = "game")]
    file: Option<PathBuf>,
}

impl Written {
    /// The game, with a name for it. Only an expression may have operators and loops.
    pub fn read(
        self,
        is_expression: bool,
        context: &Context,
    ) -> Result<(String, Forms, Form), Error> {
        let Some(path) = self.file else {
            let text = self.game.unwrap_or_default();
            let (forms, form) =
                if is_expression { read_expression } else { read }("the game", &text, context)?;
            return Ok((text.trim().to_owned(), forms, form));
        };
        let file = context.files().read(&path, MAX_TEXT as u64)?;
        let entries: Vec<_> = file.entries().take(2).collect();
        require!(!entries.is_empty(), "{} holds no game", file.name);
        if let Some(second) = entries.get(1) {
            return Err(file.fault(
                second,
                1,
                "the file must hold one game on one line, and no heading",
            ));
        }
        let fault = |column, cause: &str| file.fault(&entries[0], column, cause);
        let (forms, form) = read_with(entries[0].text, is_expression, &fault, context)?;
        Ok((file.name.clone(), forms, form))
    }
}
