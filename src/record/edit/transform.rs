//! Changes to the whole record.

use super::Editor;
use crate::go::{Point, Rect, Symmetry};
use crate::record::property::{Holds, holds, map_points, size_value};
use crate::record::{Node, Outcome};

/// Properties that trade places when the colours do.
const OPPOSITES: [(&str, &str); 9] = [
    ("B", "W"),
    ("AB", "AW"),
    ("PB", "PW"),
    ("BR", "WR"),
    ("BT", "WT"),
    ("BL", "WL"),
    ("OB", "OW"),
    ("TB", "TW"),
    ("GB", "GW"),
];

impl Editor {
    /// Mirrors or rotates every move, stone and mark.
    pub fn transform(&mut self, symmetry: Symmetry) {
        let size = self.game.size();
        let turn = |letters: &str| {
            Point::from_sgf(letters).filter(|&point| size.contains(point)).map(|point| symmetry.apply(point, size))
        };
        self.rewrite(|name, value| {
            let corners = value.split_once(':').and_then(|(from, to)| turn(from).zip(turn(to)));
            let value = match corners {
                // A compressed list must name its upper left corner first.
                Some((from, to)) if holds(name) == Holds::Points && !matches!(name, "AR" | "LN") => {
                    let Rect { min, max } = Rect::spanning(from, to);
                    format!("{min}:{max}")
                }
                _ if name == "SZ" && size.width() != size.height() => size_value(symmetry.apply_to_size(size)),
                _ => map_points(name, value, |letters| turn(letters).map(|point| point.to_string())),
            };
            (name.to_owned(), value)
        });
    }

    /// Exchanges Black and White: stones, players, result and komi.
    pub fn swap_colors(&mut self) {
        self.rewrite(|name, value| {
            let opposite = OPPOSITES
                .iter()
                .find_map(|&(black, white)| if name == black { Some(white) } else { (name == white).then_some(black) });
            let value = match (name, value.split_at_checked(1), Outcome::read(if name == "RE" { value } else { "" })) {
                ("PL", Some(("B" | "b" | "1", _)), _) => "W".to_owned(),
                ("PL", Some(("W" | "w" | "2", _)), _) => "B".to_owned(),
                ("RE", Some(("B" | "W", rest)), Some(Outcome::Win(color, _))) if rest.starts_with('+') => {
                    format!("{}{rest}", (!color).letter())
                }
                ("RE", _, Some(Outcome::Win(color, margin))) => Outcome::Win(!color, margin).to_string(),
                ("KM" | "V", Some(("-", rest)), _) => rest.to_owned(),
                ("KM" | "V", ..) if value.parse::<f32>().is_ok_and(|amount| amount > 0.0) => {
                    format!("-{}", value.trim_start_matches('+'))
                }
                _ => value.to_owned(),
            };
            (opposite.unwrap_or(name).to_owned(), value)
        });
    }

    fn rewrite(&mut self, entry: impl Fn(&str, &str) -> (String, String)) {
        let nodes: Vec<_> = self.game.nodes().map(Node::id).collect();
        let operation = |node| {
            let entries: Vec<_> = self.game.node(node).entries().map(|(name, value)| entry(name, value)).collect();
            self.setting(node, &entries)
        };
        let operations = nodes.into_iter().filter_map(operation).collect();
        self.commit(operations, self.cursor.node());
    }
}
