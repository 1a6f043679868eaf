//! `--db` and `grundy db`, through the built program.

use crate::common::{Folder, GRUNDY, finish};
use rand::{Rng, SeedableRng};
use serde_json::{Value, json};
use std::process::Command;
use std::time::Duration;

fn counts<const N: usize>(object: Value, names: [&str; N]) -> [u64; N] {
    names.map(|name| object[name].as_u64().unwrap())
}

#[test]
fn a_second_run_starts_from_the_store() {
    let folder = Folder::new();
    assert!(folder.json("sprouts solve 12 --db store")["expanded"].as_u64().unwrap() > 100);
    assert_eq!(folder.json("sprouts solve 12 --db store --proof proof")["expanded"], 0);
    assert_eq!(folder.json("check proof")["valid"], true);
    let [proved, unproved, swaps] =
        counts(folder.json("db stats --db store"), ["proved", "unproved", "swaps"]);
    assert!(proved > 50 && unproved == 0 && swaps > 500);
    assert_eq!(folder.names(), ["proof", "store"]);
}

#[test]
fn misere_swaps_are_counted_in_a_store_and_in_a_certificate() {
    let folder = Folder::new();
    folder.json("sprouts solve 7 --misere --db store --proof proof");
    let [in_store] = counts(folder.json("db stats --db store"), ["swaps"]);
    let [swaps, trees] = counts(folder.json("check proof"), ["swaps", "trees"]);
    assert!(0 < swaps && swaps < in_store, "{swaps} of {in_store}");
    let text = folder.run("check proof").stdout;
    assert!(text.contains(&format!("{swaps} swaps and {trees} trees")), "{text}");
}

#[test]
fn a_store_survives_being_killed_at_random_moments() {
    let (folder, mut rng, mut proved) = (Folder::new(), rand_pcg::Pcg64::seed_from_u64(1), 0);
    folder.json("sprouts solve 1 --db store");
    for round in 0..50 {
        let mut child = folder.spawn(&format!("sprouts solve 1..{} --db store", 8 + round / 4));
        std::thread::sleep(Duration::from_millis(rng.random_range(0..120)));
        child.kill().and_then(|()| child.wait()).unwrap();
        let [now] = counts(folder.json("db stats --db store"), ["proved"]);
        assert!(now >= proved);
        proved = now;
    }
    folder.json("sprouts solve 1..20 --db store --proof proof");
    assert_eq!(folder.json("check proof")["proved"].as_array().unwrap().len(), 20);
    // Every stored value is what a cold search finds.
    folder.json("db export --db store all.spr");
    let exported = String::from_utf8(folder.read("all.spr")).unwrap();
    let (lands, nimbers): (Vec<_>, Vec<_>) = exported
        .lines()
        .filter_map(|line| line.split_once(' '))
        .map(|(land, n)| (land, n.parse::<u16>().unwrap()))
        .unzip();
    assert_eq!(
        folder
            .feed("sprouts solve --file - --nimber --json", lands.join("\n").as_bytes())
            .column("nimber"),
        json!(nimbers)
    );
}

#[test]
fn an_unfinished_search_stores_as_it_goes_and_shuts_others_out() {
    use std::io::Read;

    let folder = Folder::new();
    let mut child = folder.spawn("sprouts solve 1 201 --db store --json");
    child.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
    let size = || folder.path("store").metadata().unwrap().len();
    let at_first = size();
    folder.run("sprouts solve 3 --db store").assert_fails(2, "in use by another process");
    folder.run("db stats --db store").assert_fails(2, "in use by another process");
    // Two growths, so that the first write is known to be over.
    let mut sizes = vec![at_first];
    for _ in 0..60 {
        std::thread::sleep(Duration::from_secs(1));
        sizes.push(size());
        sizes.dedup();
        if sizes.len() > 3 {
            break;
        }
    }
    child.kill().and_then(|()| child.wait()).unwrap();
    assert!(counts(folder.json("db stats --db store"), ["proved"])[0] > 10);
}

#[test]
fn imported_values_are_never_believed() {
    let folder = Folder::new();
    assert_eq!(
        folder.feed("db import - --db store", b"[Positions+Nimber]\n0*3 0\n0*2 0\n").status,
        0
    );
    let ran = folder.run("sprouts solve 3 --nimber --db store --proof proof --json");
    assert_eq!((ran.status, ran.column("nimber")), (0, json!([1])));
    assert!(
        ran.stderr.contains("0*3 is given nimber 0 (unproved), but the store has 1 (proved)"),
        "{}",
        ran.stderr
    );
    assert_eq!(folder.json("check proof")["proved"][0]["nimber"], 1);
    assert_eq!(counts(folder.json("db stats --db store"), ["unproved", "conflicts"]), [2, 1]);
    folder.json("db export --db store out.spr");
    assert!(!String::from_utf8(folder.read("out.spr")).unwrap().contains("\n0*3 0\n"));
}

#[test]
fn a_conflict_is_reported_with_both_values_and_the_rest_is_added() {
    let folder = Folder::new();
    folder.json("sprouts solve 2A|2A --nimber --db store");
    // The first equals `2A|2A` by a swap.
    let ran = folder.feed("db import - --db store --json", b"0.A|2A 2\n0*40 1\n0*40 5\n");
    ran.assert_fails(1, "0.A|2A is given nimber 2 (unproved), but the store has 1 (proved)");
    ran.assert_fails(1, "0*40 is given nimber 5 (unproved), but the store has 1 (unproved)");
    assert_eq!(counts(ran.objects().remove(0), ["read", "added", "conflicts"]), [3, 1, 2]);
}

#[test]
fn spr_files_go_round_in_either_form() {
    let folder = Folder::new();
    let text = "\u{FEFF}[Positions+Nimber]\r\n\r\n0.0.12.}]! 3\r\n\"BA|AB\";1\r\n!\t0\r\n";
    assert_eq!(folder.feed("db import - --db store", text.as_bytes()).status, 0);
    assert_eq!(
        counts(folder.json("db export --db store out.spr"), ["proved", "unproved", "skipped"]),
        [0, 2, 1]
    );
    assert_eq!(folder.read("out.spr"), b"[Positions+Nimber]\n0*2.12 3\nAB|AB 1\n");
    assert_eq!(
        counts(folder.json("db export --db store out.spr --proved-only --force"), ["unproved"]),
        [0]
    );
}

#[test]
fn a_bad_spr_line_is_named_and_nothing_is_imported() {
    let folder = Folder::new();
    for (text, message) in [
        ("0 0\n 1A 1\n", "line 2, character 3: letter `A` is used once"),
        ("0*3\n", "line 1, character 4: expected a position, a space and its nimber"),
        ("0*3 -1\n", "line 1, character 5: expected a nimber"),
        ("[WinLoss_Misere:Losing_Position]\n0*2\n", "of normal-play nimbers"),
        (&("1".repeat(70_000) + " 1"), "at most 65536 characters"),
        ("", "holds no values"),
    ] {
        folder.feed("db import - --db store", text.as_bytes()).assert_fails(2, message);
    }
    assert_eq!(folder.names(), [""; 0]);
}

#[test]
fn merged_stores_keep_each_value_and_its_status() {
    let folder = Folder::new();
    folder.json("sprouts solve 7 --db a");
    folder.json("sprouts solve 0*4.12 --nimber --db b");
    folder.feed("db import - --db b", b"0*40 1");
    let [read, added] = counts(folder.json("db merge a b --db both"), ["read", "added"]);
    assert!(added < read);
    assert_eq!(counts(folder.json("db stats --db both"), ["proved", "unproved"]), [added - 1, 1]);
    assert_eq!(counts(folder.json("db merge b a --db both"), ["added"]), [0]);
    assert_eq!(folder.json("sprouts solve 7 --db both")["expanded"], 0);
    folder.feed("db import - --db c", b"0*7 1");
    folder
        .run("db merge a --db c")
        .assert_fails(1, "0*7 is given nimber 1 (unproved), but the store has 0 (proved)");
    folder.run("db merge missing --db d").assert_fails(2, "cannot use the store missing");
}

#[cfg(unix)]
#[test]
fn a_full_disk_is_reported_and_loses_nothing() {
    let folder = Folder::new();
    folder.json("sprouts solve 9 --db store --proof proof");
    let (before, proof) = (folder.json("db stats --db store"), folder.read("proof"));
    // A limit on file size, in blocks of 512 bytes, makes writes fail as they do on a full disk.
    let cramped = |blocks: u64, args: &str| {
        let script = format!("trap '' XFSZ; ulimit -f {blocks}; exec \"$0\" {args}");
        finish(folder.start(Command::new("sh").args(["-c", &script, GRUNDY])))
    };
    cramped(before["bytes"].as_u64().unwrap() / 512, "sprouts solve 201 --db store")
        .assert_fails(2, "full");
    cramped(1, "sprouts solve 12 --proof proof").assert_fails(2, "cannot write proof");
    cramped(0, "db export out.spr --db store").assert_fails(2, "cannot write out.spr");
    assert!(folder.json("db stats --db store")["proved"].as_u64() >= before["proved"].as_u64());
    assert_eq!(
        (folder.read("proof"), folder.names().contains(&"out.spr".to_owned())),
        (proof, false)
    );
}

#[cfg(unix)]
#[test]
fn a_read_only_folder_is_reported_but_can_be_read() {
    use std::fs::{Permissions, set_permissions};
    use std::os::unix::{fs::MetadataExt, fs::PermissionsExt, process::CommandExt};

    let folder = Folder::new();
    folder.json("sprouts solve 5 --db store");
    let before = folder.read("store");
    assert!(Command::new("cp").arg(GRUNDY).arg(folder.path("grundy")).status().unwrap().success());
    let set_mode =
        |name, mode| set_permissions(folder.path(name), Permissions::from_mode(mode)).unwrap();
    set_mode("store", 0o666);
    set_mode("", 0o555);
    let run = |args: &str| {
        let mut command = Command::new(folder.path("grundy"));
        // Permissions do not bind root.
        if folder.path("").metadata().unwrap().uid() == 0 {
            command.uid(65534);
        }
        finish(folder.start(command.args(args.split(' '))))
    };
    run("sprouts solve 6 --db store").assert_fails(2, "read-only");
    run("sprouts solve 6 --db other").assert_fails(2, "read-only");
    run("sprouts solve 6 --proof proof").assert_fails(2, "cannot write proof: permission denied");
    assert_eq!((run("db stats --db store").status, folder.read("store")), (0, before));
    set_mode("", 0o755);
}
