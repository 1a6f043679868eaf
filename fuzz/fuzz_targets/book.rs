//! No bytes make the reader of books panic, and the small targets that a book proves are true.

#![no_main]

use grundy_sprouts::book::Book;
use grundy_sprouts::{Budget, Certificate, Position, Settings, Solver};
use std::time::Duration;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (budget, settings) =
        (Budget::lasting(Duration::from_millis(50)), Settings::default().memory(1 << 20));
    let Ok(book) = Book::read(bytes, &budget) else { return };
    let (convention, mut text) = (book.convention, Vec::new());
    book.write(&mut text).unwrap();
    assert_eq!(Book::read(&text[..], &Budget::default()).unwrap(), book);
    let Ok(mut certificate) = Certificate::of_books(&[book], &[], settings, &budget, 1 << 24)
    else {
        return;
    };
    text.clear();
    certificate.write(&mut text).unwrap();
    let Ok(report) = grundy_check::check(&text[..], 1, |_| ()) else { return };
    for proved in report.proved {
        let position: Position = proved.position.parse().unwrap();
        if position.lives() <= 12 {
            let nimber =
                Solver::with_convention(convention, settings).nimber(&position, &Budget::default());
            assert_eq!(nimber.map(|nimber| nimber != 0), Ok(proved.wins));
            assert!(proved.nimber.is_none_or(|claimed| nimber == Ok(claimed)));
        }
    }
});
