//! Families of positions, in `solve` and `table`.

use crate::common::Folder;
use serde_json::json;

#[test]
fn a_family_has_the_values_of_its_members() {
    let folder = Folder::new();
    let family = "0*{1..3}.AB|0*{2..4}.AB --nimber";
    let members: Vec<_> =
        (1..=3).flat_map(|j| (2..=4).map(move |k| format!("0*{j}.AB|0*{k}.AB"))).collect();
    let singly = folder.run(&format!("sprouts solve {} --nimber --json", members.join(" ")));
    let together = folder.run(&format!("sprouts solve {family} --json"));
    let table = folder.run(&format!("sprouts table {family} --json --plot heat.svg")).objects();
    assert_eq!(together.column("input"), json!(members));
    assert_eq!(together.column("nimber"), singly.column("nimber"));
    assert_eq!(
        json!(Vec::from_iter(table[..9].iter().map(|row| &row["nimber"]))),
        singly.column("nimber")
    );
    assert_eq!([&table[1]["j"], &table[1]["k"]], [1, 3]);
    let text = folder.run(&format!("sprouts table {family}")).stdout;
    let row: Vec<_> =
        table[3..6].iter().map(|row| format!("{:>3}", row["nimber"].to_string())).collect();
    assert_eq!(text.lines().nth(3).unwrap(), format!("    2 {}", row.concat()));
    assert!(
        String::from_utf8(folder.read("heat.svg")).unwrap().contains("Nimbers of 0*j.AB|0*k.AB")
    );
}

#[test]
fn a_period_is_marked_as_observed_and_needs_every_value() {
    let folder = Folder::new();
    assert_eq!(
        folder.json("sprouts table 0*{1..12}")["observed_periods"],
        json!({ "j": { "period": 6, "from": 1 } })
    );
    assert!(
        folder
            .run("sprouts table 0*{1..12}")
            .stdout
            .contains("Observed, not proved: period 6 in j")
    );
    let cut_short = folder.run("sprouts table 0*{1..99} --time 0.2s");
    assert!(
        cut_short.status == 3
            && cut_short.stdout.contains("   99   ?")
            && !cut_short.stdout.contains("Observed")
    );
}

#[test]
fn a_bad_family_is_refused_with_its_place() {
    let folder = Folder::new();
    for (args, message) in [
        ("solve 0*{1..", "character 3"),
        ("solve 0*{3..1}", "must rise"),
        ("solve {1..2}", "a range stands for"),
        ("solve 0*{1..2}0", "a digit must not follow"),
        ("solve 0*{1..2}.A", "a member of the family"),
        ("solve 0*{1..200}.A|0*{1..200}.A", "at most 10000 members"),
        ("table 0*{1..2}+0*{1..2}+0*{1..2}", "at most two ranges"),
        ("table 0*{1..2} 5", "one family"),
        ("table 5 --plot a.svg", "needs a family"),
        ("moves 0*{1..2}", "one position"),
    ] {
        folder.run(&format!("sprouts {args}")).assert_fails(2, message);
    }
}
