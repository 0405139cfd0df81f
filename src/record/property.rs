//! What SGF's properties are called and what their values hold.

use crate::go::Size;

/// Letters in the longest property name that is read.
pub(super) const MAX_NAME: usize = 255;

/// A name of one or two letters as a number, for quick comparison. Longer names are all 0.
#[inline]
pub(super) const fn code(name: &str) -> u16 {
    match *name.as_bytes() {
        [a] => a as u16,
        [a, b] => a as u16 | (b as u16) << 8,
        _ => 0,
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Holds {
    /// A point or a pass.
    Move,
    /// A point, or two joined by a colon.
    Points,
    /// A point, a colon and text.
    Label,
    Other,
}

pub(super) fn holds(name: &str) -> Holds {
    match name {
        "B" | "W" => Holds::Move,
        "AB" | "AW" | "AE" | "CR" | "SQ" | "TR" | "MA" | "SL" | "DD" | "VW" | "TB" | "TW" | "AR" | "LN" | "L" | "M" => {
            Holds::Points
        }
        "LB" => Holds::Label,
        _ => Holds::Other,
    }
}

/// A value with each point in it rewritten, and its text left alone.
pub(super) fn map_points(name: &str, value: &str, map: impl Fn(&str) -> Option<String>) -> String {
    let point = |text: &str| map(text).unwrap_or_else(|| text.to_owned());
    match (holds(name), value.split_once(':')) {
        (Holds::Points, Some((from, to))) => format!("{}:{}", point(from), point(to)),
        (Holds::Label, Some((at, text))) => format!("{}:{text}", point(at)),
        (Holds::Move | Holds::Points, None) => point(value),
        _ => value.to_owned(),
    }
}

/// The value of `SZ` for a board.
pub(super) fn size_value(size: Size) -> String {
    let width = size.width();
    let height = size.height();
    if width == height { width.to_string() } else { format!("{width}:{height}") }
}

/// The keys of the verbose form, for the properties of FF\[4\].
#[rustfmt::skip]
pub(super) const READABLE: [(&str, &str); 65] = [
    ("AB", "black_setup_stones"), ("AW", "white_setup_stones"), ("AE", "cleared_points"), ("PL", "to_play"),
    ("C", "comment"), ("N", "node_name"), ("V", "value"), ("HO", "hotspot"), ("KO", "force_illegal"),
    ("MN", "printed_move_number"), ("DM", "even_position"), ("GB", "good_for_black"), ("GW", "good_for_white"),
    ("UC", "unclear_position"), ("BM", "bad_move"), ("DO", "doubtful_move"), ("IT", "interesting_move"),
    ("TE", "tesuji"), ("AR", "arrows"), ("CR", "circles"), ("DD", "dimmed_points"), ("LB", "labels"), ("LN", "lines"),
    ("MA", "crosses"), ("SL", "selected_points"), ("SQ", "squares"), ("TR", "triangles"), ("AP", "application"),
    ("CA", "charset"), ("FF", "file_format"), ("GM", "game_type"), ("ST", "variation_style"), ("SZ", "board_size"),
    ("AN", "annotator"), ("BR", "rank_black"), ("WR", "rank_white"), ("BT", "team_black"), ("WT", "team_white"),
    ("CP", "copyright"), ("DT", "date"), ("EV", "event"), ("GN", "game_name"), ("GC", "game_comment"),
    ("ON", "opening"), ("OT", "overtime"), ("PB", "player_black"), ("PW", "player_white"), ("PC", "place"),
    ("RE", "result"), ("RO", "round"), ("RU", "rules"), ("SO", "source"), ("TM", "time_limit"), ("US", "recorder"),
    ("HA", "handicap"), ("KM", "komi"), ("BL", "time_left_black"), ("WL", "time_left_white"),
    ("OB", "overtime_left_black"), ("OW", "overtime_left_white"), ("FG", "figure"), ("PM", "print_move_mode"),
    ("VW", "view"), ("TB", "territory_black"), ("TW", "territory_white"),
];
