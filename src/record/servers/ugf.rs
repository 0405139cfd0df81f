//! PandaNet's UGF and UGI.

use super::{Draft, numbered_lines, ugi_review};
use crate::go::{Color, Move, Point, Size};
use crate::record::problem::{Fault, Repairs};
use crate::record::{Charset, Game, Repair};

pub fn stated_charset(bytes: &[u8]) -> Option<Charset> {
    bytes.split(|&byte| byte == b'\n').find_map(|line| line.strip_prefix(b"Lang=")).and_then(Charset::stated)
}

pub(super) fn is_section(line: &str) -> bool {
    let name = line.strip_prefix('[').and_then(|line| line.strip_suffix(']'));
    name.is_some_and(|name| name.bytes().all(|letter| letter.is_ascii_alphabetic()))
}

pub fn parse(text: &str, repairs: &mut Repairs) -> Result<Option<Game>, Fault> {
    let mut draft = Draft::default();
    let mut section = "";
    let mut is_ugf = false;
    let mut from_bottom = true;
    for (number, line) in numbered_lines(text).filter(|(_, line)| !line.is_empty() && !line.starts_with('#')) {
        if is_section(line) {
            section = line;
            is_ugf |= matches!(line, "[Header]" | "[Data]");
        } else if section == "[Header]" {
            match line.split_once('=') {
                Some(("Size", size)) => draft.set_size(number, size)?,
                Some(("CoordinateType", kind)) => from_bottom = kind.trim() != "JPN",
                Some((key, value)) => read_field(key, value, &mut draft),
                None => {}
            }
        } else if section == "[Data]" {
            match read_move(line, draft.size, from_bottom) {
                Some((Move { color, point }, 0)) => draft.setup.extend(point.map(|point| (color, point))),
                played => draft.play(played.map(|(played, _)| played), (number, line), repairs)?,
            }
        } else if section == "[Figure]" && (line.starts_with(".Text") || line.starts_with(".Fig")) {
            repairs.note(number, Repair::CommentaryNotRead);
        }
    }
    let mut game = draft.finish();
    ugi_review::add(text, &mut game, repairs)?;
    Ok(is_ugf.then_some(game))
}

fn read_field(key: &str, value: &str, draft: &mut Draft) {
    let mut parts = value.split(',').map(str::trim);
    let first = parts.next().unwrap_or_default();
    let second = parts.next().unwrap_or_default();
    let number = |text: &str| text.parse::<f32>().map(|number| number.to_string()).unwrap_or_default();
    match (key, first) {
        ("PlayerB", _) => draft.set_player(Color::Black, first, second),
        ("PlayerW", _) => draft.set_player(Color::White, first, second),
        ("Title", _) => draft.set("EV", value.trim_matches(',')),
        ("Comment", _) => draft.set("GC", value),
        ("Place", _) => draft.set("PC", value),
        ("Copyright", _) => draft.set("CP", value),
        ("Rule", "JPN") => draft.set("RU", "Japanese"),
        ("Date", _) => draft.set_date(first),
        ("Hdcp", _) => {
            draft.set("HA", if first == "0" { "" } else { first });
            draft.set("KM", number(second));
        }
        ("Winner", "B" | "W") => {
            let margin = match second {
                "C" => "R",
                "F" | "T" => second,
                _ => &number(second),
            };
            draft.set("RE", format!("{first}+{margin}"));
        }
        ("Winner", "D") => draft.set("RE", "0"),
        ("Winner", "N" | "O") => draft.set("RE", "Void"),
        _ => {}
    }
}

/// A move and its number, which is 0 for a setup stone. A point off the board is a pass.
fn read_move(line: &str, size: Size, from_bottom: bool) -> Option<(Move, u32)> {
    let mut parts = line.split(',').map(str::trim);
    let (&[x, y], &[color @ (b'B' | b'W'), ..]) = (parts.next()?.as_bytes(), parts.next()?.as_bytes()) else {
        return None;
    };
    let point = Some(Point::new(x.wrapping_sub(b'A'), y.wrapping_sub(b'A'))).filter(|&point| size.contains(point));
    let point = point.map(|at| if from_bottom { Point::new(at.x, size.height() - 1 - at.y) } else { at });
    Some((Move { color: Color::Black.swapped_if(color == b'W'), point }, parts.next()?.parse().ok()?))
}
