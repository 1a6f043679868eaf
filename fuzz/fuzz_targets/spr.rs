//! Any line is an entry or an error within it, and a written entry reads back as itself.

#![no_main]

use grundy_sprouts::spr;

libfuzzer_sys::fuzz_target!(|text: &str| {
    for line in text.lines() {
        match spr::read_line(line) {
            Ok(Some((position, nimber))) => {
                if let Some(written) = spr::write_line(&position, nimber, line.len() % 2 == 0) {
                    assert_eq!(spr::read_line(&written), Ok(Some((position, nimber))));
                }
            }
            Ok(None) => {}
            Err(error) => assert!((1..=line.chars().count() + 1).contains(&error.column)),
        }
    }
});
