//! A handicap in the three ways that records have it: set up, played as moves, or only stated.

use super::info::read_handicap;
use super::{Game, Node, NodeId};
use crate::go::{Board, Color, Move, Point, Size};

/// The usual points, or none if the board has no room. Of three stones the last is in the upper left, as servers have it.
pub(super) fn fixed_points(size: Size, stones: usize) -> Vec<Point> {
    let lines = size.width().min(size.height());
    if !(2..=9).contains(&stones) || lines < 7 {
        return Vec::new();
    }
    let near = if lines >= 13 { 3 } else { 2 };
    let right = size.width() - 1 - near;
    let low = size.height() - 1 - near;
    let mid_x = size.width() / 2;
    let mid_y = size.height() / 2;
    let corners = [(near, low), (right, near), (near, near), (right, low)];
    let sides = [(near, mid_y), (right, mid_y), (mid_x, near), (mid_x, low)];
    let centre = (stones >= 5 && stones % 2 == 1).then_some((mid_x, mid_y));
    let points = corners.into_iter().chain(sides).take(stones - centre.iter().len()).chain(centre);
    points.map(|(x, y)| Point::new(x, y)).collect()
}

/// How many of a game's first moves only place its handicap: two black stones or more in a row.
pub(crate) fn handicap_moves(moves: impl IntoIterator<Item = Move>) -> usize {
    let stones = moves.into_iter().take_while(|played| played.color == Color::Black && played.point.is_some()).count();
    if stones >= 2 { stones } else { 0 }
}

impl Game {
    /// The handicap of a record that states none: black stones on star points, and then a move by White.
    pub(super) fn handicap_on_board(&self) -> u8 {
        let placing = handicap_moves(self.moves());
        if self.moves().nth(placing).is_none_or(|first| first.color == Color::Black) {
            return 0;
        }
        let setup = self.main_line().take_while(|node| node.played().is_none()).flat_map(Node::setup);
        let played = self.moves().take(placing).filter_map(|played| Some((played.point?, Some(played.color))));
        let stones: Vec<_> = setup.chain(played).take(10).collect();
        let stars = self.size.star_points();
        let is_usual = stones.iter().all(|(point, stone)| *stone == Some(Color::Black) && stars.contains(point));
        if is_usual && (2..=9).contains(&stones.len()) { stones.len() as u8 } else { 0 }
    }

    /// Sets up the stones of a handicap that is only stated, where the moves allow the usual points. Gives how many.
    pub(super) fn supply_handicap(&mut self) -> Option<u8> {
        if !self.has_any("HA") || self.has_any("AB") || self.has_any("AW") || self.moves().next()?.color == Color::Black
        {
            return None;
        }
        let stones = read_handicap(self.main_line().find_map(|node| node.get("HA"))?.trim())?;
        let usual = fixed_points(self.size, stones.into());
        // Japanese players put the third stone in the lower right.
        let mut japanese = fixed_points(self.size, 4);
        japanese.retain(|point| stones == 3 && point.x.max(point.y) > 3);
        let points = [usual, japanese].into_iter().find(|points| !points.is_empty() && self.can_follow(points))?;
        let values: Vec<_> = points.iter().map(Point::to_string).collect();
        self.set(NodeId::ROOT, "AB", &values.iter().map(String::as_str).collect::<Vec<_>>());
        self.is_supplied = true;
        Some(stones)
    }

    pub(crate) fn has_supplied_handicap(&self) -> bool {
        self.is_supplied
    }

    /// Whether the main line plays on none of some black stones while they stand.
    pub(super) fn can_follow(&self, stones: &[Point]) -> bool {
        let mut board = Board::new(self.size);
        let mut changes = Vec::new();
        for &point in stones {
            board.set(point, Some(Color::Black), &mut changes);
        }
        self.moves().all(|played| {
            let Some(point) = played.point else { return true };
            let is_free = board.get(point).is_none() || !stones.contains(&point);
            board.play(point, played.color, &mut changes);
            is_free
        })
    }
}

#[cfg(test)]
mod tests {
    use crate::record::{ReadOptions, read};

    fn handicap_and_setup(sgf: &str) -> (u8, String, usize) {
        let reading = read("a.sgf", sgf.as_bytes(), &ReadOptions { strict: true, ..ReadOptions::default() }).unwrap();
        let game = &reading.games[0];
        (game.info().handicap, game.root().values("AB").collect(), reading.warnings.len())
    }

    #[test]
    fn stones_are_supplied_where_the_moves_leave_room() {
        assert_eq!(handicap_and_setup("(;HA[3];W[pp])"), (3, "dppddd".into(), 1));
        assert_eq!(handicap_and_setup("(;HA[3];W[dd])"), (3, "dppdpp".into(), 1));
        assert_eq!(handicap_and_setup("(;HA[2];W[pd])"), (2, String::new(), 0));
        assert_eq!(handicap_and_setup("(;HA[2];B[pd];W[dd])"), (2, String::new(), 0));
    }

    #[test]
    fn black_moves_on_star_points_are_a_handicap() {
        assert_eq!(handicap_and_setup("(;HA[0];B[pd];B[dp];W[qq])").0, 2);
        assert_eq!(handicap_and_setup("(;B[pc];B[dp];W[qq])").0, 0);
        assert_eq!(handicap_and_setup("(;B[pd];W[dp];B[dd])").0, 0);
    }
}
