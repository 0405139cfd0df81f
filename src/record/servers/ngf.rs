//! WBaduk's NGF.

use super::{Draft, numbered_lines};
use crate::go::{Color, Move, Point, Size};
use crate::record::problem::{Fault, Repairs};
use crate::record::{Game, Outcome, Rank};

/// On which line, from 0, each field stands.
struct Layout {
    size: usize,
    white: usize,
    black: usize,
    handicap: usize,
    komi: usize,
    date: usize,
    result: usize,
}

const CURRENT: Layout = Layout { size: 1, white: 2, black: 3, handicap: 5, komi: 7, date: 8, result: 10 };
/// Older files start each header line with `GI`.
const OLD: Layout = Layout { size: 6, white: 1, black: 2, handicap: 7, komi: 9, date: 5, result: 4 };

fn is_move(line: &str) -> bool {
    matches!(line.as_bytes(), [b'P', b'M', _, _, b'B' | b'W', ..]) && line.len() <= 9
}

pub fn parse(text: &str, repairs: &mut Repairs) -> Result<Option<Game>, Fault> {
    let mut header: Vec<&str> =
        numbered_lines(text).map(|(_, line)| line).take_while(|line| !is_move(line)).take(12).collect();
    let is_old = header.iter().take(7).all(|line| line.starts_with("GI"));
    if is_old {
        for line in &mut header {
            *line = line.trim_start_matches("GI").trim();
        }
    }
    let layout = if is_old { OLD } else { CURRENT };
    let field = |line: usize| header.get(line).copied().unwrap_or_default();
    let mut draft = Draft::default();
    if field(layout.size).parse::<u32>().is_ok() {
        draft.set_size(layout.size as u32 + 1, field(layout.size))?;
    } else if !numbered_lines(text).any(|(_, line)| is_move(line)) {
        return Ok(None);
    }
    draft.set("GN", field(0));
    for (color, line) in [(Color::Black, field(layout.black)), (Color::White, field(layout.white))] {
        let (name, rank) =
            line.rsplit_once(char::is_whitespace).filter(|(_, rank)| Rank::read(rank).is_some()).unwrap_or((line, ""));
        draft.set_player(color, name, rank);
    }
    let handicap = field(layout.handicap).parse().unwrap_or(0);
    draft.imply_handicap(handicap);
    if let Ok(komi) = field(layout.komi).parse::<f32>() {
        // Even games leave the half point off.
        draft.set("KM", if handicap == 0 && komi > 0.0 && komi.fract() == 0.0 { komi + 0.5 } else { komi });
    }
    draft.set_date(field(layout.date));
    if let Some(outcome) = Outcome::read(field(layout.result)) {
        draft.set("RE", outcome);
    }
    for (number, line) in numbered_lines(text).skip(header.len()).filter(|(_, line)| line.starts_with("PM")) {
        draft.play(read_move(line, draft.size), (number, line), repairs)?;
    }
    Ok(Some(draft.finish()))
}

/// Letters start with `B`, and a point off the board is a pass.
fn read_move(line: &str, size: Size) -> Option<Move> {
    let [_, _, _, _, color @ (b'B' | b'W'), x, y, ..] = *line.as_bytes() else { return None };
    let point = Point::new(x.wrapping_sub(b'B'), y.wrapping_sub(b'B'));
    Some(Move { color: Color::Black.swapped_if(color == b'W'), point: size.contains(point).then_some(point) })
}
