//! Tygem's GIB.

use super::{Draft, numbered_lines};
use crate::go::{Color, Move, Point};
use crate::record::Game;
use crate::record::problem::{Fault, Repairs};

pub fn parse(text: &str, repairs: &mut Repairs) -> Result<Option<Game>, Fault> {
    let mut draft = Draft::default();
    let mut header = Vec::new();
    let mut is_gib = false;
    for (number, line) in numbered_lines(text) {
        is_gib |= matches!(line, "\\HS" | "\\GS");
        header.extend(line.strip_prefix("\\[").and_then(|field| field.trim_end_matches("\\]").split_once('=')));
        let played = match line.split_whitespace().take(6).collect::<Vec<_>>()[..] {
            ["INI", _, _, handicap, ..] if draft.setup.is_empty() => {
                draft.imply_handicap(handicap.parse().unwrap_or(0));
                continue;
            }
            ["STO", _, _, color, x, y] => {
                stone(color, x, y).filter(|played| played.point.is_some_and(|at| draft.size.contains(at)))
            }
            ["STO", ..] => None,
            // A pass names no colour.
            ["SKI", ..] => {
                let first = Color::Black.swapped_if(!draft.setup.is_empty());
                Some(Move { color: draft.moves.last().map_or(first, |last| !last.color), point: None })
            }
            _ => continue,
        };
        draft.play(played, (number, line), repairs)?;
    }
    read_header(&header, &mut draft);
    Ok((is_gib || !draft.moves.is_empty()).then(|| draft.finish()))
}

fn stone(color: &str, x: &str, y: &str) -> Option<Move> {
    let color = *Color::BOTH.get(color.parse::<usize>().ok()?.checked_sub(1)?)?;
    Some(Move { color, point: Some(Point::new(x.parse().ok()?, y.parse().ok()?)) })
}

fn read_header(header: &[(&str, &str)], draft: &mut Draft) {
    let field = |key: &str| header.iter().find(|field| field.0 == key).map_or("", |field| field.1);
    let item = |key: &str, prefix: &str| field(key).split(',').find_map(|item| item.strip_prefix(prefix));
    // GAMETAG repeats the numbers of GAMEINFOMAIN, and older files have only one of the two.
    let number = |main, tag| item("GAMEINFOMAIN", main).or_else(|| item("GAMETAG", tag))?.trim().parse::<i32>().ok();
    for (color, key) in [(Color::Black, "GAMEBLACKNAME"), (Color::White, "GAMEWHITENAME")] {
        let ranked = field(key).trim().strip_suffix(')').and_then(|player| player.rsplit_once('('));
        let (name, rank) = ranked.unwrap_or((field(key), ""));
        draft.set_player(color, name, rank);
    }
    draft.set_date(field("GAMEDATE"));
    draft.set_date(&item("GAMETAG", "C").unwrap_or_default().replace(':', "-"));
    draft.set("GN", field("GAMENAME"));
    draft.set("PC", field("GAMEPLACE"));
    // `DUM` is what White gives, in whole points.
    let reverse =
        item("GAMEINFOMAIN", "DUM:").and_then(|points| points.trim().parse::<i32>().ok()).filter(|&points| points > 0);
    if let Some(komi) = number("GONGJE:", "G").or(reverse.and(Some(0))) {
        draft.set("KM", f64::from(komi) / 10.0 - f64::from(reverse.unwrap_or(0)));
    }
    let margin = number("ZIPSU:", "Z").map(|margin| (f64::from(margin) / 10.0).to_string()).unwrap_or_default();
    let result = match number("GRLT:", "W") {
        Some(0) => &format!("B+{margin}"),
        Some(1) => &format!("W+{margin}"),
        Some(3) => "B+R",
        Some(4) => "W+R",
        Some(7) => "B+T",
        Some(8) => "W+T",
        _ => "",
    };
    draft.set("RE", result);
}
