//! What the parsers of expressions share: a [`Cursor`], and the reading of [`whole`] numbers.
//!
//! ```
//! use grundy_syntax::{Cursor, whole};
//!
//! let mut cursor = Cursor::new("1e3 + x");
//! assert_eq!(whole(cursor.eat_while(|c| c.is_ascii_alphanumeric())), Ok(1000));
//! assert_eq!(cursor.token(&["+", "-"]), Some("+"));
//! assert_eq!((cursor.peek(), cursor.column()), (Some('x'), 7));
//! ```

mod cursor;

pub use cursor::Cursor;

/// Reads `1000000`, `1_000_000`, `1e6`, `2.5e6` or `10^6`.
pub fn whole(text: &str) -> Result<u64, String> {
    let text = text.trim();
    let large = || format!("{text:.40} is larger than the limit of {}", u64::MAX);
    let digits = |part: &str| {
        let digits = part.replace('_', "");
        match !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit()) {
            true => digits.parse::<u64>().map_err(|_| large()),
            false => Err(format!(
                "`{:.40}` is not a whole number from 0 up",
                text.escape_debug().to_string()
            )),
        }
    };
    let power = |base: u64, exponent: u64| {
        let exponent = u32::try_from(exponent).ok();
        exponent.and_then(|exponent| base.checked_pow(exponent)).ok_or_else(large)
    };
    if let Some((base, exponent)) = text.split_once('^') {
        power(digits(base)?, digits(exponent)?)
    } else if let Some((factor, exponent)) = text.split_once(['e', 'E']) {
        let (units, places) = factor.split_once('.').unwrap_or((factor, ""));
        let places = places.trim_end_matches('0');
        let exponent = digits(exponent)?.checked_sub(places.len() as u64);
        let exponent = exponent.ok_or_else(|| format!("{text:.40} is not a whole number"))?;
        digits(&format!("{units}{places}"))?.checked_mul(power(10, exponent)?).ok_or_else(large)
    } else {
        digits(text)
    }
}
