//! Mistakes in a command line.

use crate::common::Folder;

#[test]
fn an_error_names_the_real_cause() {
    let folder = Folder::new();
    for (command, cause) in [
        ("matrix-game 1,2;3,4 --plot m.svg", "this question has no plot"),
        ("matrix-game 1,2;3,4 --colour red", "unexpected argument '--colour'"),
        ("octal .77 spare", "unexpected argument 'spare'"),
        ("octal --json solve .77 3", "straight after `octal`"),
        ("octel .77", "'octal'"),
        ("wythof 3 5", "'wythoff'"),
        ("chomp K4", "'graph-chomp'"),
    ] {
        folder.run(command).assert_fails(2, cause);
    }
    assert!(!folder.run("zebra").stderr.contains("similar"));
}
