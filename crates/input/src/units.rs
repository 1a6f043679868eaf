//! Sizes and times as people type them.

use std::time::Duration;

/// Splits `1.5G` into 1.5 and `g`.
fn quantity(text: &str) -> Option<(f64, String)> {
    let text = text.trim();
    let (number, unit) =
        text.split_at(text.find(|c: char| !c.is_ascii_digit() && c != '.').unwrap_or(text.len()));
    Some((number.parse().ok()?, unit.trim().to_ascii_lowercase()))
}

/// Reads a size such as `512M` or `4 GiB`, in bytes. Units are powers of 1024.
pub fn parse_size(text: &str) -> Result<usize, &'static str> {
    let bytes = quantity(text).and_then(|(number, unit)| {
        let prefix = unit.strip_suffix("ib").or(unit.strip_suffix('b')).unwrap_or(&unit);
        let power = ["", "k", "m", "g", "t"].iter().position(|&known| known == prefix)?;
        Some(number * 1024_f64.powi(power as i32))
    });
    match bytes {
        Some(bytes) if bytes >= 65536.0 => Ok(bytes as usize),
        Some(_) => Err("this is under 64K; a size without a unit is in bytes"),
        None => Err("expected a size such as 512M or 4G"),
    }
}

/// Reads a time such as `500ms`, `90s` or `2h`. A bare number is in seconds.
pub fn parse_time(text: &str) -> Result<Duration, &'static str> {
    let (number, unit) = quantity(text).ok_or("expected a time such as 90s, 5m or 2h")?;
    let seconds = match unit.as_str() {
        "ms" => 0.001,
        "" | "s" | "sec" => 1.0,
        "m" | "min" => 60.0,
        "h" => 3600.0,
        "d" => 86400.0,
        _ => return Err("the unit must be ms, s, m, h or d, as in 90s"),
    };
    Ok(Duration::try_from_secs_f64(number * seconds).unwrap_or(Duration::MAX))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sizes() {
        for text in ["1.5G", "1536m", "1536 MiB", "1.5gb", "1572864K", "1610612736"] {
            assert_eq!(parse_size(text), Ok(1536 << 20), "{text}");
        }
        for text in ["", "G", "-1G", "4X", "512", "1.2.3M", "NaN"] {
            assert!(parse_size(text).is_err(), "{text}");
        }
    }

    #[test]
    fn times() {
        for text in ["90s", "90", "1.5m", "90000ms", "0.025h"] {
            assert_eq!(parse_time(text), Ok(Duration::from_secs(90)), "{text}");
        }
        assert_eq!(parse_time(&"9".repeat(400)), Ok(Duration::MAX));
        assert!(["", "s", "-3s", "3 weeks"].iter().all(|text| parse_time(text).is_err()));
    }
}
