//! Looks at a tree as a game of Go: its type, its board and its points.

use crate::go::{Point, Size};
use crate::record::play::points;
use crate::record::problem::{Repairs, excerpt};
use crate::record::property::code;
use crate::record::{Game, NodeId, Repair};

const B: u16 = code("B");
const W: u16 = code("W");
const AB: u16 = code("AB");
const AW: u16 = code("AW");

/// Sets the game's size, and mends its points and its handicap. Says whether it is a Go game that can be used.
pub fn check(game: &mut Game, repairs: &mut Repairs) -> bool {
    let line = game.root().line().unwrap_or(1);
    match game.root().get("GM").map(|kind| (kind.trim().parse::<u32>(), excerpt(kind))) {
        None | Some((Ok(1), _)) => {}
        Some((Ok(2..), kind)) => {
            repairs.note(line, Repair::NotGo(kind));
            return false;
        }
        Some((_, kind)) => {
            repairs.note(line, Repair::OddGameType(kind));
            game.set(NodeId::ROOT, "GM", &["1"]);
        }
    }
    // Some editors put the size in the node after the root.
    let stated = game.main_line().take(2).find_map(|node| node.get("SZ"));
    let Some(size) = size_of(stated) else {
        repairs.note(line, Repair::BadSize(excerpt(stated.unwrap_or_default())));
        return false;
    };
    game.size = size;
    let on_board = |value| Point::from_sgf(value).is_some_and(|point| size.contains(point));
    if game.entries.iter().any(|entry| matches!(entry.code, B | W | AB | AW) && !on_board(game.value(entry))) {
        for id in 0..game.links.len() as u32 {
            check_points(game, NodeId(id), repairs);
        }
    }
    if let Some(stones) = game.supply_handicap() {
        repairs.note(line, Repair::HandicapSupplied(stones));
    }
    true
}

fn check_points(game: &mut Game, id: NodeId, repairs: &mut Repairs) {
    let node = game.node(id);
    let size = game.size;
    let line = node.line().unwrap_or(1);
    let mut stones = node.values("AB").chain(node.values("AW"));
    if let Some(value) = stones.find(|value| !value.is_empty() && points(value, size).next().is_none()) {
        repairs.note(line, Repair::SetupOffBoard(excerpt(value)));
    }
    drop(stones);
    let Some(played) = node.played().filter(|played| played.point.is_none()) else { return };
    let name = ["B", "W"][played.color as usize];
    let value = node.get(name).unwrap_or_default();
    if matches!(value, "" | "tt") {
        return;
    }
    let lower = value.to_ascii_lowercase();
    let meant = Point::from_sgf(&lower).filter(|&point| size.contains(point)).or_else(|| Point::from_name(value, size));
    if meant.is_some() || lower == "pass" {
        repairs.note(line, Repair::UntidyPoint(excerpt(value)));
        game.set(id, name, &[&meant.map(|point| point.to_string()).unwrap_or_default()]);
    } else {
        repairs.note(line, Repair::MoveOffBoard(excerpt(value)));
    }
}

/// The size for a value of `SZ`, or for none.
pub fn size_of(value: Option<&str>) -> Option<Size> {
    value.filter(|value| !value.trim().is_empty()).map_or(Some(Size::STANDARD), Size::read)
}
