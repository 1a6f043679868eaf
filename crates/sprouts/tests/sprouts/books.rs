//! Books, whole and damaged, through the checker.

use crate::common::{check, position, starts};
use grundy_check::Report;
use grundy_sprouts::book::Book;
use grundy_sprouts::{Budget, Certificate, Convention, Goal, Position, Settings, Solver};
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;

fn book(solver: &mut Solver, parents: &[Book], targets: &[Position], goal: Goal) -> Book {
    let budget = Budget::default();
    let certificate = solver.certify_beyond(parents, targets, goal, &budget, usize::MAX).unwrap();
    certificate.book(Vec::new(), &budget).unwrap()
}

fn text(book: &Book) -> String {
    let mut text = Vec::new();
    book.write(&mut text).unwrap();
    String::from_utf8(text).unwrap()
}

fn verify(text: &str, parents: &[Book]) -> Result<Report, String> {
    let budget = Budget::default();
    let book = Book::read(text.as_bytes(), &budget).map_err(|error| error.to_string())?;
    let made = Certificate::of_books(
        &[book],
        parents,
        Settings::default().memory(1 << 22),
        &budget,
        usize::MAX,
    );
    let mut proof = Vec::new();
    made.map_err(|why| why.to_string())?.write(&mut proof).unwrap();
    check(std::str::from_utf8(&proof).unwrap()).map_err(|rejection| rejection.to_string())
}

/// The books were written by an earlier solver, and are never written again.
#[test]
fn the_fixtures_of_version_1_verify() {
    for (fixture, values) in [
        (include_str!("../data/version-1.book"), &[0, 1, 3, 1][..]),
        (include_str!("../data/version-1-misere.book"), &[1, 0, 0, 0, 0]),
    ] {
        let proved = verify(fixture, &[]).unwrap().proved;
        assert_eq!(Vec::from_iter(proved.iter().map(|target| target.nimber.unwrap())), values);
    }
}

#[test]
fn a_book_reads_back_and_is_the_same_on_any_number_of_threads() {
    let mut solver = Solver::new(Settings::default());
    let mut journal = solver.journal();
    starts(20).iter().for_each(|start| _ = solver.is_lost(start, &Budget::default()));
    let values = journal.take().concat();
    let [one, three] = [1, 3].map(|threads| {
        let mut solver = Solver::new(Settings::default().threads(threads));
        values.iter().for_each(|(land, value)| _ = solver.recall(land, *value, &Budget::default()));
        book(&mut solver, &[], &starts(20), Goal::Outcome)
    });
    assert_eq!(one, three);
    assert_eq!(Book::read(text(&one).as_bytes(), &Budget::default()).unwrap(), one);
}

/// A book has no land that the search won by an upper bound. Leaving some out imitates that.
#[test]
fn upper_bounds_are_found_again_from_the_values_in_a_book() {
    for convention in [Convention::Normal, Convention::Misere] {
        let mut solver = Solver::with_convention(convention, Settings::default());
        // Proofs of high values ask most often whether an option has a value above its own.
        let targets = ["0*4.12", "0*5.12", "0*4.AB|0*3.AB"].map(position);
        let (whole, mut bounds) = (book(&mut solver, &[], &targets, Goal::Nimber), 0);
        for seed in 0..4 {
            let (mut book, mut rng) = (whole.clone(), Pcg64::seed_from_u64(seed));
            book.lands.retain(|land| land.1 == 0 || rng.random_bool(0.8));
            let (budget, mut proof) = (Budget::default(), Vec::new());
            let made =
                Certificate::of_books(&[book], &[], Settings::default(), &budget, usize::MAX);
            made.unwrap().write(&mut proof).unwrap();
            let proof = String::from_utf8(proof).unwrap();
            assert_eq!(check(&proof).unwrap().proved.len(), targets.len());
            bounds += proof.matches(" at most ").count();
        }
        assert!(bounds > 0, "{convention}");
    }
}

#[test]
fn a_book_leaves_out_the_lands_of_its_parent() {
    for convention in [Convention::Normal, Convention::Misere] {
        let mut solver = Solver::with_convention(convention, Settings::default());
        let parents = [book(&mut solver, &[], &starts(8), Goal::Outcome)];
        let [whole, child] = [&[][..], &parents]
            .map(|parents| book(&mut solver, parents, &starts(9), Goal::Outcome));
        assert!(child.lands.len() < whole.lands.len());
        assert!(child.lands.iter().all(|land| !parents[0].lands.contains(land)));
        assert_eq!(verify(&text(&child), &parents).unwrap().proved.len(), 10);
    }
}

/// A later solver may want other lands than a book has, and may spell them in other ways.
#[test]
fn a_book_verifies_with_its_lands_respelled_reordered_or_missing() {
    let mut rng = Pcg64::seed_from_u64(1);
    let mut own = book(&mut Solver::new(Settings::default()), &[], &starts(12), Goal::Outcome);
    own.lands.shuffle(&mut rng);
    for (land, _) in &mut own.lands {
        *land = Vec::from_iter(land.rsplit('|')).join("|").into();
    }
    // The solver never meets this land, since it swaps it for a smaller one.
    own.lands.push((
        "0*2.1A|0.1a1aA".into(),
        Solver::new(Settings::default())
            .nimber(&position("0*2.1A|0.1a1aA"), &Budget::default())
            .unwrap(),
    ));
    for kept in [own.lands.len(), own.lands.len() / 2, 0] {
        own.lands.truncate(kept);
        let proved = verify(&text(&own), &[]).unwrap().proved;
        assert!(proved.iter().map(|target| target.wins).eq((0..=12).map(|spots| spots % 6 >= 3)));
    }
}

#[test]
fn damaged_books_never_prove_a_false_statement() {
    let (mut rng, budget) = (Pcg64::seed_from_u64(2), Budget::default());
    let kinds = [
        (Convention::Normal, ["0*5", "0*6", "0*7"]),
        (Convention::Normal, ["0*3@P1", "0*3@T1", "0*4@P1"]),
        (Convention::Misere, ["0*3", "0*4", "0*5"]),
    ];
    let mut originals = kinds.map(|(convention, targets)| {
        let (mut solver, targets) =
            (Solver::with_convention(convention, Settings::default()), targets.map(position));
        let parent = book(&mut solver, &[], &targets[..1], Goal::Nimber);
        let child = book(&mut solver, std::slice::from_ref(&parent), &targets, Goal::Nimber);
        (solver, parent, child)
    });
    let mut rejected = [0; 6];
    for round in 0..720 {
        let ((solver, parent, child), way) = (&mut originals[round / 6 % 3], round % 6);
        let (mut parent, mut child, flip) = (parent.clone(), child.clone(), rng.random_range(1..4));
        let [own, inherited] = [&child, &parent].map(|book| rng.random_range(0..book.lands.len()));
        match way {
            0 => child.lands[own].1 ^= flip,
            1 => parent.lands[inherited].1 ^= flip,
            2 => child.lands.retain(|_| rng.random_bool(0.7)),
            3 => child.lands[own].0 = parent.lands.choose(&mut rng).unwrap().0.clone(),
            // A false value that is listed nowhere else, so that only the checker can object.
            4 => {
                child.lands = vec![(child.lands[own].0.clone(), child.lands[own].1 ^ flip)];
                child.targets.truncate(1);
            }
            _ => {}
        }
        let mut damaged = text(&child);
        if way == 5 {
            damaged.truncate(rng.random_range(0..damaged.len() - 1));
        }
        match verify(&damaged, &[parent]) {
            Err(_) => rejected[way] += 1,
            Ok(report) => {
                for target in report.proved {
                    assert_eq!(
                        target.nimber,
                        solver.nimber(&position(&target.position), &budget).ok(),
                        "{damaged}"
                    );
                }
                let is_true = |(land, value): &(Box<str>, _)| {
                    solver.recall(land, *value, &budget) == Ok(None)
                };
                assert!(child.lands.iter().all(is_true), "{damaged}");
            }
        }
    }
    // Missing lands are solved again. A changed land or a parent's value may still be true, or unused.
    assert_eq!([0, 2, 4, 5].map(|way| rejected[way]), [120, 0, 120, 120]);
    assert!(rejected[1] > 60 && rejected[3] > 40, "{rejected:?}");
}

#[test]
fn a_malformed_book_is_refused_with_its_line() {
    let head = "grundy-book 1\nrules sprouts normal\n";
    for (text, cause) in [
        (String::new(), "line 1: this is not a book"),
        ("grundy-book 2".to_owned(), "try a newer grundy"),
        ("grundy-certificate 1".to_owned(), "`grundy check` checks"),
        (format!("{head}end 0"), "line 3: the book has no target"),
        (
            format!("{head}target 0*2 loss\nend 2"),
            "line 4: `end` counts 2 statements, but there are 1",
        ),
        (format!("{head}target 0*2 loss\nend 1\n22 1"), "text follows `end`"),
        (format!("{head}target 0*2 draw"), "line 3: a target ends in"),
        (format!("{head}target 0*2.A loss"), "line 3: the target is invalid"),
        (format!("{head}22 1024"), "line 3: `1024` is not a value from 0 to 1023"),
        (format!("{head}parent 12 a.book"), "line 3: `parent 12 a.book` is not a statement"),
        (format!("{head}22\x1b 1"), "line 3: this is not the plain ASCII"),
        (format!("{head}{} 1", "2".repeat(70_000)), "line 3: a line may have at most"),
        (format!("{head}target 0*2 loss\n2A 1\nend 2"), "the land `2A` is invalid"),
        (
            format!("{head}target 0*2 win\nend 1"),
            "`target 0*2 win` is listed, but the values give `loss`",
        ),
    ] {
        let error = verify(&text, &[]).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
    let saved_on_windows =
        format!("\u{FEFF}{head}# a remark\n\ntarget 0*2 loss\nend 1\n").replace('\n', "\r\n");
    assert!(verify(&saved_on_windows, &[]).is_ok());
}
