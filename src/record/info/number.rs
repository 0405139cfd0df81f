//! Amounts of points, as komi and results spell them.

/// A digit or ten, in Arabic, full-width or Chinese numerals.
pub fn digit(letter: char) -> Option<u8> {
    match letter {
        '0'..='9' => Some(letter as u8 - b'0'),
        '０'..='９' => Some((letter as u32 - '０' as u32) as u8),
        '初' => Some(1),
        '两' => Some(2),
        _ => "〇一二三四五六七八九十".chars().position(|numeral| numeral == letter).map(|value| value as u8),
    }
}

/// The first amount in the text, in points: `6.5`, `6,5`, `5 1/2`, `五目半`, `3집반`, `1又3/4子`.
pub fn points(text: &str) -> Option<f32> {
    let start = text.find(|letter| digit(letter).is_some() || matches!(letter, '半' | '반' | '.'))?;
    let (whole, mut rest) = integer(&text[start..]);
    let mut amount = whole;
    if let Some(decimals) = rest.strip_prefix(['.', ',', '。', '．']) {
        let (value, after) = integer(decimals);
        let places = decimals[..decimals.len() - after.len()].chars().count();
        amount = if places > 0 { Some(whole.unwrap_or(0.0) + value? / 10f64.powi(places as i32)) } else { whole };
        rest = after;
    } else if let Some((Some(below), _)) = rest.strip_prefix('/').map(integer) {
        amount = Some(whole? / below);
    } else if let (Some(above), after) = integer(rest.trim_start_matches([' ', '又']))
        && let Some((Some(below), _)) = after.strip_prefix('/').map(integer)
    {
        amount = Some(whole? + above / below);
    }
    if rest.chars().take(2).any(|letter| matches!(letter, '半' | '반' | '½')) {
        amount = Some(amount.unwrap_or(0.0) + 0.5);
    }
    let amount = Some(amount? as f32).filter(|amount| amount.is_finite())?;
    let amount = if rest.contains('子') { amount * 2.0 } else { from_quarters(amount) };
    Some(if text[..start].ends_with('-') && amount > 0.0 { -amount } else { amount })
}

/// Only Chinese counting gives quarters, and it counts in stones, each worth two points.
pub fn from_quarters(amount: f32) -> f32 {
    if (amount * 4.0).abs() % 2.0 == 1.0 { amount * 2.0 } else { amount }
}

/// The whole number that the text starts with, and the text after it.
pub fn integer(text: &str) -> (Option<f64>, &str) {
    let end = text.find(|letter| digit(letter).is_none()).unwrap_or(text.len());
    let mut value = None;
    let mut after_ten = false;
    for digit in text[..end].chars().filter_map(digit).map(f64::from) {
        value = Some(match value {
            _ if digit == 10.0 => value.unwrap_or(1.0) * 10.0,
            Some(tens) if after_ten => tens + digit,
            _ => value.unwrap_or(0.0) * 10.0 + digit,
        });
        after_ten = digit == 10.0;
    }
    (value, &text[end..])
}

#[cfg(test)]
mod tests {
    #[test]
    fn amounts_in_many_spellings() {
        #[rustfmt::skip]
        let cases = [
            ("6.500000", 6.5), ("6,5", 6.5), ("-5.5", -5.5), (".5", 0.5), ("5 1/2", 5.5), ("5。5", 5.5), ("3.75", 7.5),
            ("黑贴五目半", 5.5), ("二十一目", 21.0), ("半目", 0.5), ("3집반", 3.5), ("1又3/4子", 3.5), ("3/4子", 1.5),
        ];
        for (text, points) in cases {
            assert_eq!(super::points(text), Some(points), "{text}");
        }
        assert_eq!(super::points("none."), None);
    }
}
