//! The rule sets and ranges. Values are from the tests of CGSuite, unless another source is given.

use super::*;
use serde_json::json;

#[test]
fn positions_have_their_known_values() {
    for (position, value) in [
        ("clobber xox/ox.", "{^^*|*,v}"),
        ("toads-and-frogs TFT.TFF", "^"),
        ("toppling-dominoes LRRLRRL", "tiny(1/2)"),
        ("hackenbush LRLRRLLR", "77/128"),
        ("hackenbush LRLERRR", "3/4v[3]*"),
        ("snort P7 --left 1 7", "{4|0,+-1}"),
        ("partizan-subtraction 1,3 2,3 6", "{1|1,{1|0}||0,{1|0}|0|||0,{1|0}|0}"),
        ("sum 'amazons #x./..o' 'amazons #o./..x' 'nim 2'", "*2"),
    ] {
        let found = &ask(position)["value"];
        let relation =
            &ask(&format!("partizan compare '{}' '{value}'", found.as_str().unwrap()))["relation"];
        assert_eq!(relation, "equal", "{position}");
    }
    assert_eq!(ask("sum misere-form 'grundys-game 13'")["genus"], "3^1431");
}

#[test]
fn a_range_agrees_with_its_positions() {
    for (game, name, key) in [
        ("domineering", "3x#", "value"),
        ("domineering outcome", "#x3", "outcome_class"),
        ("clobber", "#x2", "value"),
        ("nogo", "#x2", "value"),
        ("snort", "C#", "value"),
        ("cram", "3x#", "nimber"),
        ("cram --misere --nimber", "#x3", "nimber"),
        ("chomp", "#x4", "nimber"),
        ("node-kayles", "grid3x#", "nimber"),
        ("graph-chomp", "W#", "nimber"),
    ] {
        let answer = |size: &str| ask(&format!("{game} {}", name.replace('#', size)));
        let alone = ["3", "4", "5"].map(|size| answer(size)[key].clone());
        assert_eq!(column(&answer("3..5")["positions"], key), json!(alone), "{game}");
    }
}

#[test]
fn the_outcome_of_a_sum_agrees_with_its_value() {
    for terms in [
        "'nogo 2x4' 'partizan -1/2'",
        "'clobber 2x6' 'nim 1' 'partizan v'",
        "'domineering 4x4' 'col P3' 'snort P3'",
    ] {
        let [solved, outcome] =
            ["solve", "outcome"].map(|question| ask(&format!("sum {question} {terms}")));
        assert_eq!(solved["outcome_class"], outcome["outcome_class"]);
        let [left, right] =
            ["left", "right"].map(|side| solved[format!("{side}_winning_moves")] != json!([]));
        assert_eq!(
            solved["outcome_class"],
            [["P", "R"], ["L", "N"]][usize::from(left)][usize::from(right)]
        );
    }
}

#[test]
fn bad_positions_are_refused_with_their_cause() {
    for (command, cause) in [
        ("clobber xq/ox", "row 1, column 2"),
        ("clobber 12x12", "at most 128"),
        ("clobber 2x5..3", "not a range"),
        ("amazons 3x3", "draw the stones"),
        ("nogo xo/o.", "row 1, column 1"),
        ("toads-and-frogs TXF", "character 2"),
        ("hackenbush 'a b L'", "--ground"),
        ("hackenbush '0 a L; b c R'", "not joined to the ground"),
        ("hackenbush '0 a B'", "left, right or both"),
        ("col P3 --left 1 2", "forbids"),
        ("node-kayles P129", "128"),
        ("chomp 2,3", "no longer than"),
        ("cram moves 3x1..3", "no range"),
        ("partizan-graph values 'a a left'", "cycle"),
        ("sum 'clobber xo' 'nim 1' --misere", "impartial"),
        ("sum 'clobber 1x2..3' 'nim 1'", "not a range"),
    ] {
        refuses(command, cause);
    }
}

#[test]
fn a_value_that_outgrows_the_memory_stops_cleanly() {
    let ran = run_with(&[], "clobber 5x5 --memory 40M");
    assert!(ran.status == 3 && ran.stderr.contains("memory limit"), "{}", ran.stderr);
}
