//! Nothing is lost: not a file, not what was found before a limit, and not an exit status.

use crate::common::{Folder, GRUNDY, Ran, finish};
use std::fs::write;
use std::process::Command;

fn shell(folder: &Folder, script: &str) -> Ran {
    finish(folder.start(Command::new("sh").args(["-c", script]).env("G", GRUNDY)))
}

#[test]
fn an_output_replaces_only_its_own_kind_unless_it_is_forced() {
    let folder = Folder::new();
    folder.json("sprouts solve 4 --db s.db");
    for command in [
        "sprouts solve 3 --proof out",
        "sprouts frontier 1..3 --plot out",
        "sprouts draw 2 -o out",
        "sprouts lengths 2 --games 9 --plot out",
        "octal .77 --plot out",
        "db export out --db s.db",
    ] {
        write(folder.path("out"), "name,mark\nEve,7\n").unwrap();
        folder.run(command).assert_fails(2, "--force");
        assert_eq!(folder.read("out"), b"name,mark\nEve,7\n");
        for again in [&format!("{command} --force"), command] {
            assert_eq!(folder.run(again).status, 0, "{again}");
        }
    }
    folder.run("sprouts solve 3 --proof s.db --force").assert_fails(2, "never overwritten");
}

#[test]
fn a_picture_never_takes_the_ending_of_another_format() {
    let folder = Folder::new();
    for name in ["p.pdf", "p.PNG", "p.tex"] {
        folder.run(&format!("octal .77 --plot {name}")).assert_fails(2, "end in .svg");
    }
    folder.run("sprouts draw 2 -o p.pdf --force").assert_fails(2, "end in .svg");
    assert!(folder.names().is_empty());
}

#[test]
fn an_export_drops_no_value_of_the_file_that_it_replaces() {
    let (folder, theirs) = (Folder::new(), "[Positions+Nimber]\n0*4 1\n");
    write(folder.path("t.spr"), theirs).unwrap();
    folder.json("db import t.spr --db s.db");
    folder
        .run("db export t.spr --db s.db --proved-only")
        .assert_fails(2, "1 of its values would be lost");
    assert_eq!(folder.read("t.spr"), theirs.as_bytes());
    assert_eq!(folder.json("db export t.spr --db s.db")["unproved"], 1);
    assert_eq!(folder.json("db export t.spr --db s.db --proved-only --force")["unproved"], 0);
}

#[test]
fn long_letter_names_cross_between_the_solvers() {
    let folder = Folder::new();
    let links: String = (1..30).map(|k| format!("|n({k})n({})", k + 1)).collect();
    let inner: Vec<_> = (1..=14).map(|k| format!("m({k})1")).collect();
    let nest = inner.iter().chain(inner.iter().rev()).cloned().collect::<String>();
    write(folder.path("in.spr"), format!("1n(1){links}|2n(30) 1\n{nest} 2\n")).unwrap();
    assert_eq!(folder.json("db import in.spr --db s.db")["added"], 2);
    for (flag, name) in [("", "n(30)"), (" --glop", "Z(30)")] {
        assert_eq!(folder.json(&format!("db export out.spr --db s.db{flag}"))["unproved"], 2);
        let text = String::from_utf8(folder.read("out.spr")).unwrap();
        assert!(
            text.contains(name) && text.contains("m(14)") && !text.contains(['A', 'a']),
            "{text}"
        );
        let again = folder.json("db import out.spr --db s.db");
        assert_eq!([&again["read"], &again["added"]], [2, 0]);
    }
}

#[test]
fn a_limit_leaves_what_was_found() {
    let folder = Folder::new();
    for (command, table) in [
        ("octal .007 --up-to 1e9", "values"),
        ("subtraction squares --up-to 1e9", "values"),
        ("subtraction additive 1..300 1..300", "cases"),
        ("misere-quotient .26", "heaps"),
        ("graph-chomp family wheel --up-to 30", "members"),
        ("nonconstant-zeckendorf winners 1..400", "starts"),
        ("football-sequences count --teams 11", "counts"),
    ] {
        let ran = folder.run(&format!("{command} --time 0.3s --json"));
        ran.assert_fails(3, "time limit");
        let answer = &ran.objects()[0];
        assert!(answer["certainty"] == "bounded" && answer[table][0].is_object(), "{command}");
    }
    let ran = folder.run("octal .007 --up-to 1e9 --time 0.2s --json");
    let part = &ran.objects()[0];
    assert_eq!(*part, folder.json(&format!("octal .007 --up-to {}", part["last_heap"])));
}

#[test]
fn a_false_claim_exits_with_one_though_nobody_reads() {
    let folder = Folder::new();
    let mut child = folder.spawn("rota check - --items best,worst");
    drop(child.stdout.take());
    std::io::Write::write_all(
        &mut child.stdin.take().unwrap(),
        b"Day,Eve,Max\nMon,best,worst\nTue,best,worst\n",
    )
    .unwrap();
    finish(child).assert_fails(1, "false");
}

#[test]
fn the_default_memory_fits_in_the_address_space() {
    let folder = Folder::new();
    for command in ["sprouts solve 1..8 --db s.db", "sprouts solve 7 --memory 8G", "cram 4x4"] {
        let ran = shell(&folder, &format!("ulimit -v 1500000 && $G {command}"));
        assert!(ran.status == 0 && ran.stdout.contains("exact"), "{command}: {}", ran.stderr);
    }
}

#[test]
fn a_file_that_does_not_fit_in_memory_is_not_read() {
    let folder = Folder::new();
    std::fs::File::create(folder.path("big.csv")).unwrap().set_len(400 << 20).unwrap();
    folder.run("game-graph --file big.csv --memory 100M").assert_fails(3, "memory");
}

#[test]
fn a_misere_store_is_written_while_trees_are_built() {
    let folder = Folder::new();
    // The table of trees for 15 spots takes long enough for a write or two to fall due.
    let mut child = folder.spawn("sprouts solve 6 15 --misere --db s.db --threads 1 --memory 1G");
    std::thread::sleep(std::time::Duration::from_secs(4));
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(folder.json("db stats --db s.db")["proved"].as_u64() > Some(0));
}

#[test]
fn control_characters_are_masked_in_csv() {
    let ran = Folder::new().feed("league-table - --csv", b"Team,Pts\n\x1b[1mGent,3\nGenk,0\n");
    assert!(ran.stdout.contains("?[1mGent") && !ran.stdout.contains('\x1b'), "{}", ran.stdout);
}
