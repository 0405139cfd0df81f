//! Follows a row's changes inside one placement, and so decides its hits.

use std::ops::ControlFlow::{self, Break, Continue};

use super::pattern::{Cell, Pattern};
use super::placement::{Placement, Strides};

use crate::go::{Color, Point};
use crate::index::{BLOCK, Branch, Packed, RowView, Window, bits};

const LANES: u32 = BLOCK as u32;

/// More wrong cells than a board has: a wrong stone that is never removed.
const HOPELESS: i32 = 1 << 20;

/// For each kind of cell and each [effect](Packed::effect), what it adds to the count of wrong cells.
const WRONGER: [[i32; 8]; 6] = {
    let (mut table, mut at) = ([[0; 8]; 6], 0);
    while at < 48 {
        let (cell, effect) = (Cell::ALL[at / 8], at % 8);
        let allowed = cell.allows(Some(Color::BOTH[effect & 1]));
        let adding = cell.allows(None) as i32 - allowed as i32;
        table[at / 8][effect] = match effect >> 1 {
            0 => -adding,
            3 if !allowed => HOPELESS,
            _ => adding,
        };
        at += 1;
    }
    table
};

/// A hit in the game's own frame.
#[derive(Clone, Copy, Debug)]
pub(super) struct Found {
    /// Where the changes of its node end in the row.
    pub end: u32,
    pub move_number: u32,
    /// The next stone inside the rectangle.
    pub next: Option<(Point, Color)>,
    /// Moves from the hit up to and including that stone, or to where the line gave out.
    pub delay: u32,
    /// The cells that were wrong.
    pub differences: u8,
}

/// Changes `start..end` of a row, after `moves` moves.
#[derive(Clone, Copy)]
struct Run {
    start: u32,
    end: u32,
    moves: u32,
    /// `end` is that of a block. This is a constant wherever the code is inlined, and saves main lines some work.
    is_whole_blocks: bool,
}

/// How far a line has come.
#[derive(Clone, Copy)]
pub(super) struct LineState {
    wrong: i32,
    /// Once the pattern has matched: the hit so far, and how many moves of the sequence have followed.
    hit: Option<(Found, usize)>,
    moves: u32,
    /// Where its latest change ends.
    end: u32,
}

pub(super) struct Replay<'a> {
    pattern: &'a Pattern,
    window: Window,
    to_cell: Strides,
    swapped: bool,
}

impl<'a> Replay<'a> {
    #[inline]
    pub fn new(pattern: &'a Pattern, placement: &Placement) -> Replay<'a> {
        let (window, to_cell) = (Window::new(placement.rect), placement.to_cell(pattern));
        Replay { pattern, window, to_cell, swapped: placement.orientation.swapped }
    }

    fn start(&self) -> LineState {
        LineState { wrong: self.pattern.wrong_at_first, hit: None, moves: 0, end: 0 }
    }

    #[inline(always)]
    pub fn main_line(&self, row: RowView) -> Option<Found> {
        self.follow(&mut self.start(), row, Run::whole(row), true).break_value().flatten()
    }

    /// The first node of a main line that has its fewest wrong cells, if the pattern allows so many.
    pub fn nearest(&self, row: RowView) -> Option<Found> {
        let mut allowed = i32::from(self.pattern.differences);
        let mut wrong = self.pattern.wrong_at_first;
        // Wrong stones that are never removed.
        let mut lasting = 0;
        let mut best = None;
        let mut run = Run::whole(row);
        while run.start < run.end && lasting <= allowed {
            let block = row.block(run.start / LANES);
            let (inside, starts, moves) = (block.inside(&self.window), block.node_starts(), block.moves());
            // A node is judged whole, so only where the next one starts.
            let mut ahead = u32::MAX;
            loop {
                let stops = ahead & if wrong <= allowed { inside | starts } else { inside };
                if stops == 0 {
                    break;
                }
                let lane = stops.trailing_zeros();
                if wrong <= allowed && starts >> lane & 1 == 1 {
                    let before = (moves & !(u32::MAX << lane)).count_ones();
                    best = Some((Run { start: run.start + lane, moves: run.moves + before, ..run }, wrong));
                    allowed = wrong - 1;
                }
                if inside >> lane & 1 == 1 {
                    let change = block.get(lane);
                    let cell = self.pattern.cells[self.to_cell.at(change.point())];
                    let effect = usize::from(change.effect() ^ u8::from(self.swapped));
                    wrong += WRONGER[cell as usize][effect & 3];
                    lasting += i32::from(WRONGER[cell as usize][effect] == HOPELESS);
                }
                ahead = (u32::MAX << lane) << 1;
            }
            run.finish_block(moves);
        }
        if run.start >= run.end && wrong <= allowed {
            best = Some((run, wrong));
        }
        let (run, wrong) = best?;
        let hit = Found { end: run.start, move_number: run.moves, next: None, delay: 0, differences: wrong as u8 };
        self.follow(&mut LineState { hit: Some((hit, 0)), ..self.start() }, row, run, true).break_value().flatten()
    }

    /// Whether the first block of a main line settles what [`Replay::main_line`] gives.
    pub fn ends_in_head(&self, row: RowView) -> bool {
        let run = Run { start: 0, end: LANES, moves: 0, is_whole_blocks: true };
        self.pattern.differences == 0 && self.follow(&mut self.start(), row, run, false).is_break()
    }

    /// Lists a hit once for each node that continues it, or once if none does. `lines` is working memory.
    pub fn tree(&self, row: RowView, branches: &[Branch], lines: &mut Vec<LineState>, found: &mut Vec<Found>) {
        found.clear();
        let mut at = 0;
        while let Some(branch) = branches.get(at) {
            lines.truncate(branch.depth as usize);
            let mut line = lines.last().copied().unwrap_or_else(|| self.start());
            let run = Run { start: branch.start, end: branch.end, moves: line.moves, is_whole_blocks: false };
            at = match self.follow(&mut line, row, run, branch.skip as usize == at + 1) {
                Break(hit) => {
                    found.extend(hit);
                    branch.skip as usize
                }
                Continue(()) => {
                    lines.push(line);
                    at + 1
                }
            };
        }
        found.sort_by_key(|hit| (hit.end, hit.next.is_none(), hit.delay == 0));
        found.dedup_by(|later, earlier| later.next.is_none() && later.end == earlier.end);
    }

    /// Takes a line through a run of changes. It breaks once the line's outcome is known.
    #[inline(always)]
    fn follow(&self, line: &mut LineState, row: RowView, mut run: Run, is_last: bool) -> ControlFlow<Option<Found>> {
        let first = run.start;
        if line.hit.is_none() {
            let matched = self.find_match(&mut line.wrong, row, &mut run)?;
            if matched || is_last && line.wrong == 0 {
                let end = if run.start > first { run.start } else { line.end };
                line.hit = Some((Found { end, move_number: run.moves, next: None, delay: 0, differences: 0 }, 0));
            }
        }
        while let Some((hit, steps)) = &mut line.hit {
            let change = self.find_stone(row, &mut run);
            let stone = change.filter(|change| change.is_move()).map(|change| (change.point(), change.color()));
            match (self.pattern.sequence.get(*steps), stone) {
                _ if change.is_none() && !is_last => break,
                (None, next) => return Break(Some(Found { next, delay: run.moves - hit.move_number, ..*hit })),
                (Some(&step), Some((point, color)))
                    if step == (self.to_cell.at(point), color.swapped_if(self.swapped)) =>
                {
                    (hit.end, hit.move_number, *steps) = (run.start, run.moves, *steps + 1);
                }
                (Some(_), _) => return Break(None),
            }
        }
        (line.moves, line.end) = (run.moves, if run.end > first { run.end } else { line.end });
        if is_last { Break(None) } else { Continue(()) }
    }

    /// Advances the run to the first node that starts while no cell is wrong, and says whether there is one.
    #[inline(always)]
    fn find_match(&self, wrong: &mut i32, row: RowView, run: &mut Run) -> ControlFlow<Option<Found>, bool> {
        while run.start < run.end {
            let (block, lanes) = (row.block(run.start / LANES), run.lanes());
            let (mut inside, mut ahead) = (block.inside(&self.window) & lanes, lanes);
            loop {
                if *wrong == 0 {
                    // The node that made the match may have more changes here, such as its captures.
                    let starts = block.node_starts() & ahead & (inside ^ inside.wrapping_sub(1));
                    if starts != 0 {
                        let lane = starts.trailing_zeros();
                        run.moves += (block.moves() & lanes & !(u32::MAX << lane)).count_ones();
                        run.start = run.start / LANES * LANES + lane;
                        return Continue(true);
                    }
                }
                if inside == 0 {
                    break;
                }
                let change = block.get(inside.trailing_zeros());
                let cell = self.pattern.cells[self.to_cell.at(change.point())];
                *wrong += WRONGER[cell as usize][usize::from(change.effect() ^ u8::from(self.swapped))];
                if *wrong > HOPELESS / 2 {
                    return Break(None);
                }
                ahead &= !(inside ^ (inside - 1));
                inside &= inside - 1;
            }
            run.finish_block(block.moves() & lanes);
        }
        Continue(false)
    }

    /// Advances the run past the next move or setup inside the rectangle. Captures there do not count.
    #[inline(always)]
    fn find_stone(&self, row: RowView, run: &mut Run) -> Option<Packed> {
        while run.start < run.end {
            let (block, lanes) = (row.block(run.start / LANES), run.lanes());
            for lane in bits(block.inside(&self.window) & lanes) {
                let change = block.get(lane);
                if change.is_move() || change.is_setup() {
                    run.moves += (block.moves() & lanes & (u32::MAX >> (31 - lane))).count_ones();
                    run.start = run.start / LANES * LANES + lane + 1;
                    return Some(change);
                }
            }
            run.finish_block(block.moves() & lanes);
        }
        None
    }
}

impl Run {
    #[inline(always)]
    fn whole(row: RowView) -> Run {
        Run { start: 0, end: (row.tail.len() as u32 + 1) * LANES, moves: 0, is_whole_blocks: true }
    }

    /// A bit for each change of the run in the block where it starts.
    #[inline(always)]
    fn lanes(self) -> u32 {
        if self.is_whole_blocks {
            return u32::MAX << (self.start % LANES);
        }
        let to_end = (self.end - self.start / LANES * LANES).min(LANES);
        (u32::MAX << (self.start % LANES)) & (u32::MAX >> (LANES - to_end))
    }

    #[inline(always)]
    fn finish_block(&mut self, moves: u32) {
        self.moves += moves.count_ones();
        self.start = (self.start / LANES + 1) * LANES;
        if !self.is_whole_blocks {
            self.start = self.start.min(self.end);
        }
    }
}
