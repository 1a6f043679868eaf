//! The values follow from the formulas for the gambler's ruin and from balance equations.

use super::*;
use serde_json::json;

const RUIN: &str = "'1 0 1/3; 1 2 2/3; 2 1 1/3; 2 3 2/3'";

/// State 1 leads to the absorbing 2, or to 3 and 4.
const MIXED: &str = "'1/2 1/8 3/8 0; 0 1 0 0; 0 0 1/2 1/2; 0 0 1 0'";

#[test]
fn absorption() {
    let table = &ask(&format!("markov-chain absorption {RUIN}"))["absorption"];
    assert_eq!(column(table, "to_3"), json!(["4/7", "6/7"]));
    assert_eq!(column(table, "mean_steps"), json!(["15/7", "12/7"]));
    let answer = ask(&format!("markov-chain absorption {RUIN} --from 2"));
    assert_eq!(answer["absorption"][0], table[1]);
    assert_eq!(column(&answer["visits"], "mean_visits"), json!(["3/7", "9/7"]));
    let answer = ask(&format!("markov-chain {MIXED}"));
    assert_eq!(answer["absorption"][0]["to_class_of_3"], "3/4");
    assert_eq!(column(&answer["stationary"], "mean_return"), json!(["1", "3/2", "3"]));
}

#[test]
fn hitting() {
    let table = &ask(&format!("markov-chain hitting {MIXED} --to 4"))["hitting"];
    assert_eq!(column(table, "chance"), json!(["3/4", "0", "1"]));
    assert_eq!(column(table, "mean_steps"), json!(["4", null, "2"]));
    let table = &ask(&format!("markov-chain hitting {RUIN} --to 0,3 --from 1"))["hitting"];
    assert_eq!(column(table, "mean_steps"), json!(["15/7"]));
}

#[test]
fn classes() {
    let table = &ask(&format!("markov-chain classes {MIXED}"))["classes"];
    assert_eq!(column(table, "kind"), json!(["transient", "absorbing", "recurrent"]));
    // The cycles through a have 4 and 6 steps.
    let chain = "'s a 1; a b 1; b c .5; c d 1; d a 1; b e .5; e f 1; f c 1'";
    let table = &ask(&format!("markov-chain classes {chain}"))["classes"];
    assert_eq!(column(table, "period"), json!([null, 2]));
}

#[test]
fn every_layout_gives_the_same_distribution() {
    for (text, options) in [
        ("0 1\n1/4 3/4", ""),
        (",1\n.25,.75", ""),
        ("Weather\r\n\r\n;b;a\r\na;1;\r\nb;0,75;0,25\r\n", ""),
        (",1,0\n0,1,0\n1,.75,.25", ""),
        ("a,b\n0,1\n25%,75%", ""),
        ("0 1/4\n1 3/4", "--transpose"),
        ("0 7\n10 30", "--rescale"),
        ("a,b,1\nb,a,1/4\nb,b,3/4", ""),
        ("0 1 1\n1 0 1/4\n1 1 1/2\n1 1 1/4", ""),
        ("from,to,p,note\na,b,1,sure\nb,a,.25\nb,b,.75", ""),
        ("My chain\nTo;From;Probability\n1;0;1\n0;1;0,25\n1;1;0,75", ""),
    ] {
        let answer =
            ask_with(&[("c.csv", text)], &format!("markov-chain stationary c.csv {options}"));
        assert_eq!(column(&answer["stationary"], "stationary"), json!(["1/5", "4/5"]), "{text}");
    }
    let answer = ask("markov-chain ',.5,.5;.5,,.5;.5,.5,'");
    assert_eq!(column(&answer["stationary"], "stationary"), json!(vec!["1/3"; 3]));
}

#[test]
fn simulation_agrees() {
    simulates(&format!("markov-chain {MIXED}"));
    simulates(&format!("markov-chain absorption {RUIN} --from 2"));
    simulates(&format!("markov-chain hitting {MIXED} --to 4"));
    simulates("markov-chain stationary '0 1 0; .2 .3 .5; .5 .5 0'");
}

#[test]
fn what_is_no_chain_is_refused() {
    for (words, cause) in [
        ("'.5 .5; .3 .6'", "row 2: the probabilities from state `2` add to 9/10"),
        ("'.5 .3; .5 .7'", "The columns do add to 1"),
        ("'0 0; 0 1' --rescale", "add to 0"),
        ("'1 0; 1'", "ragged"),
        ("'from to chance; a b 1; b a'", "row 3: the rows are ragged"),
        ("'.5 .5 0; 0 .5 .5; 1 0 0; 0 1 0'", "must be square"),
        ("',a,c; a,0,1; b,1,0'", "a column is named `c`, but no row is"),
        ("'1 2 1; 2 1 1'", "add the header from,to,probability"),
        ("absorption '0 1; 1 0'", "never absorbs"),
        ("hitting '0 1; 1 0' --to 0", "no state is named `0`"),
    ] {
        refuses(&format!("markov-chain {words}"), cause);
    }
    let wide = "0,".repeat(1000) + "1";
    run_with(&[("c.csv", &wide)], "markov-chain c.csv").assert_fails(2, "at most 1000");
}
