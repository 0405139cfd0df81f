//! Numbers as people read them.

/// With commas between thousands.
pub fn number(value: impl TryInto<u64>) -> String {
    let digits = value.try_into().unwrap_or(0).to_string();
    let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    groups.join(",")
}

/// `1 game`, `69,465 games`.
pub fn counted(value: impl TryInto<u64>, noun: &str) -> String {
    let value = number(value);
    let plural = if noun.ends_with('s') || noun.ends_with("ch") { "es" } else { "s" };
    format!("{value} {noun}{}", if value == "1" { "" } else { plural })
}

/// Of a part from 0 to 1.
pub fn percent(part: f64) -> String {
    match part * 100.0 {
        part if part > 0.0 && part < 0.095 => "<0.1%".to_owned(),
        part if part > 0.0 && part < 0.95 => format!("{part:.1}%"),
        part => format!("{part:.0}%"),
    }
}

pub fn share(part: impl TryInto<u64>, whole: impl TryInto<u64>) -> f64 {
    part.try_into().unwrap_or(0) as f64 / whole.try_into().unwrap_or(0).max(1) as f64
}

pub fn bytes(bytes: f64) -> String {
    match bytes {
        ..1e6 => format!("{:.0} kB", (bytes / 1e3).ceil()),
        ..1e9 => format!("{:.1} MB", bytes / 1e6),
        _ => format!("{:.1} GB", bytes / 1e9),
    }
}

/// Of a time in milliseconds.
pub fn ago(elapsed: f64) -> String {
    match (elapsed / 60_000.0) as u64 {
        0 => "just now".into(),
        minutes @ ..60 => format!("{} ago", counted(minutes, "minute")),
        minutes @ ..1440 => format!("{} ago", counted(minutes / 60, "hour")),
        minutes => format!("{} ago", counted(minutes / 1440, "day")),
    }
}

/// With a capital and a full stop.
pub fn sentence(text: &str) -> String {
    // A file's name keeps its case.
    let keeps_case = text.split(' ').next().is_some_and(|word| word.contains('.'));
    let first = text.chars().take(1).map(|letter| if keeps_case { letter } else { letter.to_ascii_uppercase() });
    first.chain(text.chars().skip(1)).chain((!text.ends_with(['.', '?', '…'])).then_some('.')).collect()
}
