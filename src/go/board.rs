use super::{ByColor, Color, Point, Size};

/// A stone that came onto the board or left it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Change {
    /// Where it happened.
    pub point: Point,
    /// The stone's own colour, also when it was captured.
    pub color: Color,
    /// `false` if it left.
    pub added: bool,
}

/// A position. Whatever alters it also lists its [`Change`]s, with which it can be [undone](Board::undo).
/// Points must lie on the board: see [`Size::contains`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    size: Size,
    /// Rows of [`STRIDE`] cells, with a border of [`EDGE`] so that every point has four neighbours.
    cells: Vec<u8>,
    /// The chain being walked. Empty between calls, and kept to save allocating.
    chain: Vec<u16>,
}

const STRIDE: usize = 64;
const EMPTY: u8 = 2;
const EDGE: u8 = 3;
const VISITED: u8 = 4;

fn cell(point: Point) -> usize {
    (usize::from(point.y) + 1) * STRIDE + usize::from(point.x) + 1
}

fn neighbours(cell: usize) -> [usize; 4] {
    [cell - STRIDE, cell - 1, cell + 1, cell + STRIDE]
}

impl Board {
    /// An empty board.
    pub fn new(size: Size) -> Board {
        let mut cells = vec![EDGE; (usize::from(size.height()) + 2) * STRIDE];
        for y in 0..size.height() {
            cells[cell(Point::new(0, y))..][..size.width().into()].fill(EMPTY);
        }
        Board { size, cells, chain: Vec::new() }
    }

    /// It never changes.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The stone on a point of the board.
    #[inline]
    pub fn get(&self, point: Point) -> Option<Color> {
        Color::BOTH.get(usize::from(self.cells[cell(point)])).copied()
    }

    /// All stones, row by row.
    pub fn stones(&self) -> impl Iterator<Item = (Point, Color)> {
        self.size.points().filter_map(|point| Some((point, self.get(point)?)))
    }

    /// The wrapping sum of a value for each stone, without a branch for each point.
    pub(crate) fn sum_over_stones(&self, value: impl Fn(Point, Color) -> u64) -> u64 {
        let mut sum = 0u64;
        for y in 0..self.size.height() {
            for (x, &stone) in (0..self.size.width()).zip(&self.cells[cell(Point::new(0, y))..]) {
                let color = Color::Black.swapped_if(stone == Color::White as u8);
                sum = sum.wrapping_add(value(Point::new(x, y), color) * u64::from(stone != EMPTY));
            }
        }
        sum
    }

    /// The stones of each colour that are on the board.
    pub fn count(&self) -> ByColor<u16> {
        ByColor::from_fn(|color| memchr::memchr_iter(color as u8, &self.cells).count() as u16)
    }

    /// Puts a stone on a point, or empties it, with no captures.
    #[inline]
    pub fn set(&mut self, point: Point, stone: Option<Color>, changes: &mut Vec<Change>) {
        let old = self.get(point);
        if old == stone {
            return;
        }
        if let Some(color) = old {
            changes.push(Change { point, color, added: false });
        }
        if let Some(color) = stone {
            changes.push(Change { point, color, added: true });
        }
        self.cells[cell(point)] = stone.map_or(EMPTY, |color| color as u8);
    }

    /// Plays as SGF does, refusing nothing: the stone replaces what was there, takes the opponent's
    /// chains that have no liberty left, and then its own.
    #[inline]
    pub fn play(&mut self, point: Point, color: Color, changes: &mut Vec<Change>) {
        self.set(point, Some(color), changes);
        let around = neighbours(cell(point));
        // Most stones touch only stones with a liberty of their own. Finding that out without a
        // branch for each neighbour is what makes importing quick.
        let mut suspects = 0u8;
        for (side, neighbour) in around.into_iter().enumerate() {
            suspects |= u8::from((self.cells[neighbour] == !color as u8) & !self.has_liberty(neighbour)) << side;
        }
        while suspects != 0 {
            self.capture_if_dead(around[suspects.trailing_zeros() as usize], !color, changes);
            suspects &= suspects - 1;
        }
        if !self.has_liberty(cell(point)) {
            self.capture_if_dead(cell(point), color, changes);
        }
    }

    /// Takes back changes, which are given in the order that they were made.
    pub fn undo(&mut self, changes: &[Change]) {
        for change in changes.iter().rev() {
            self.cells[cell(change.point)] = if change.added { EMPTY } else { change.color as u8 };
        }
    }

    #[inline]
    fn has_liberty(&self, cell: usize) -> bool {
        let is_empty = |cell: usize| self.cells.get(cell) == Some(&EMPTY);
        is_empty(cell.wrapping_sub(STRIDE)) | is_empty(cell - 1) | is_empty(cell + 1) | is_empty(cell + STRIDE)
    }

    fn capture_if_dead(&mut self, start: usize, color: Color, changes: &mut Vec<Change>) {
        if self.cells[start] != color as u8 {
            return;
        }
        self.cells[start] = VISITED;
        self.chain.push(start as u16);
        let mut next = 0;
        let mut alive = false;
        while !alive && let Some(&stone) = self.chain.get(next) {
            next += 1;
            alive = self.has_liberty(stone.into());
            for neighbour in neighbours(stone.into()) {
                if !alive && self.cells[neighbour] == color as u8 {
                    self.cells[neighbour] = VISITED;
                    self.chain.push(neighbour as u16);
                }
            }
        }
        for stone in self.chain.drain(..).map(usize::from) {
            self.cells[stone] = if alive { color as u8 } else { EMPTY };
            if !alive {
                let point = Point::new((stone % STRIDE - 1) as u8, (stone / STRIDE - 1) as u8);
                changes.push(Change { point, color, added: false });
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(moves: &str) -> (Board, Vec<Change>) {
        let mut board = Board::new(Size::STANDARD);
        let mut changes = Vec::new();
        for (letters, color) in moves.split(' ').zip(Color::BOTH.into_iter().cycle()) {
            board.play(Point::from_sgf(letters).unwrap(), color, &mut changes);
        }
        (board, changes)
    }

    #[test]
    fn a_capture_comes_before_suicide() {
        assert_eq!(after("ba ca ab bb ss aa").0.count(), ByColor { black: 2, white: 3 });
    }

    #[test]
    fn suicide_removes_the_chain() {
        assert_eq!(after("aa ca pd ab pp bb ba").0.count(), ByColor { black: 2, white: 3 });
    }

    #[test]
    fn undoing_everything_empties_the_board() {
        let (mut board, changes) = after("ba ca ab bb ss aa ba ba");
        board.undo(&changes);
        assert_eq!(board, Board::new(Size::STANDARD));
    }
}
