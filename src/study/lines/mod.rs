//! The main lines from a pattern: the few ways in which games mostly went on, each to its end.

mod models;
mod trend;

use std::cmp::Reverse;

use foldhash::HashMap;
pub use models::{Merit, ModelGame};
use serde::{Deserialize, Serialize};
use trend::Periods;
pub use trend::Trend;

use super::position::canonical;
use super::trend::{Share, shares};
use crate::go::ByColor;
use crate::library::Selection;
use crate::library::host::Host;
use crate::library::message::Result;
use crate::library::snapshot::Snapshot;
use crate::search::{MoveHistory, Query, Record, SearchResult, Sketch, Step};

/// Lines past the fewest need a branch that had this share of the pattern's games in some period.
const FEWEST_LINES: usize = 6;
const MOST_LINES: usize = 10;
const NOTABLE: f64 = 0.015;
/// Some more are followed than are shown, since a line may thin out far below its first move.
const MOST_FOLLOWED: usize = 16;

const MOST_MOVES: usize = 30;
/// The moves of one position that may begin a line.
const BRANCHES: usize = 8;
/// A line has thinned out once it keeps less than one in so many of the games with which it left the others.
const THINNING: u64 = 6;
/// It has settled once this share of its games play elsewhere.
const SETTLED: f64 = 0.6;

/// One way in which games went on from a pattern.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct MainLine {
    /// The stones that were played in the rectangle. Where a colour plays twice, the other played elsewhere.
    pub moves: Vec<Step>,
    /// Other common orders of moves that lead into it, each up to where it joins.
    pub transpositions: Vec<Vec<Step>>,
    /// Finds the position at its end, in whatever order it came about.
    pub query: Query,
    /// The games that it finds.
    pub games: u32,
    /// Those as a part of the pattern's games.
    pub share: f64,
    /// How each colour fared in them.
    pub records: ByColor<Record>,
    /// For each year in which the pattern occurs.
    pub years: Vec<Share>,
    /// Given only where the counts leave no doubt.
    pub trend: Option<Trend>,
    /// Up to three, each a different game.
    pub models: Vec<ModelGame>,
}

/// A move at which a line could leave those that have been found.
struct Branch {
    /// The position after it, and the moves from the pattern to there.
    sketch: Sketch,
    moves: Vec<Step>,
    count: u64,
    /// The greatest share that it had of the pattern's games in any period, so that an old joseki has its place.
    merit: f64,
}

struct Finder<'a> {
    snapshot: &'a Snapshot,
    host: &'a dyn Host,
    selection: &'a Selection,
    pattern: MoveHistory,
    periods: Periods,
    /// The fewest hits that make a move part of a line.
    least: u64,
    branches: Vec<Branch>,
    /// For each position that a line passes through, that line's place.
    seen: HashMap<Query, usize>,
    /// Each with the merit of its last move.
    lines: Vec<(f64, MainLine)>,
}

impl Finder<'_> {
    /// The commonest moves in a position, the commonest first.
    fn branches_of(&self, sketch: &Sketch, moves: &[Step], result: &SearchResult) -> Vec<Branch> {
        let histories = result.history.iter().flat_map(|history| &history.continuations);
        let branch = |(step, count): (Step, u64)| {
            let mut sketch = sketch.clone();
            let (next, history) =
                result.continuations.iter().zip(histories.clone()).find(|(next, _)| next.point == step.point)?;
            let overall = f64::from(history.games) / f64::from(self.pattern.games);
            let merit = self.periods.peak(&history.years).max(overall) * count as f64 / next.count() as f64;
            sketch.play(step.point, step.color).then(|| Branch {
                sketch,
                moves: [moves, &[step]].concat(),
                count,
                merit,
            })
        };
        let common = result
            .moves()
            .into_iter()
            .map(|(step, tally)| (step, tally.count))
            .filter(|&(_, count)| count >= self.least);
        common.take(BRANCHES).filter_map(branch).collect()
    }

    /// Plays the commonest moves from a branch on. That gives a new line, or joins one that has been found.
    async fn follow(&mut self, mut branch: Branch) -> Result<()> {
        let place = self.lines.len();
        let least = branch.count / THINNING;
        let mut passed = Vec::new();
        loop {
            let query = branch.sketch.query();
            let position = canonical(&query, None).0;
            if let Some(&joined) = self.seen.get(&position) {
                self.seen.extend(passed.into_iter().map(|position| (position, joined)));
                self.lines[joined].1.transpositions.push(branch.moves);
                return Ok(());
            }
            let is_repeated = passed.contains(&position);
            passed.push(position);
            let result = self.snapshot.search(self.host, &query, self.selection, true).await?;
            let is_settled = branch.moves.len() > 1 && result.elsewhere as f64 >= SETTLED * result.hits as f64;
            let mut onward = self.branches_of(&branch.sketch, &branch.moves, &result).into_iter();
            let goes_on = !is_settled && !is_repeated && branch.moves.len() < MOST_MOVES;
            let Some(next) = onward.next().filter(|next| goes_on && next.count >= least) else {
                self.seen.extend(passed.into_iter().map(|position| (position, place)));
                self.add_line(branch, query, result);
                return Ok(());
            };
            self.branches.extend(onward);
            branch = next;
        }
    }

    fn add_line(&mut self, Branch { moves, merit, .. }: Branch, query: Query, result: SearchResult) {
        let models = models::choose(self.snapshot, &result.matches);
        let history = result.history.unwrap_or_default().pattern;
        let line = MainLine {
            moves,
            transpositions: Vec::new(),
            query,
            games: result.games,
            share: f64::from(result.games) / f64::from(self.pattern.games),
            records: history.records,
            years: shares(&history.years, &self.pattern.years),
            trend: self.periods.trend(&history.years),
            models,
        };
        self.lines.push((merit, line));
        self.host.stage(self.lines.len(), MOST_FOLLOWED);
    }

    fn best_branch(&mut self) -> Option<Branch> {
        let (place, best) =
            self.branches.iter().enumerate().rev().max_by(|(_, a), (_, b)| a.merit.total_cmp(&b.merit))?;
        let better = self.lines.iter().filter(|&&(merit, _)| merit >= best.merit).count();
        let is_wanted = match best.merit >= NOTABLE {
            true => better < MOST_LINES && self.lines.len() < MOST_FOLLOWED,
            false => self.lines.len() < FEWEST_LINES,
        };
        is_wanted.then(|| self.branches.remove(place))
    }
}

/// Up to ten lines, those with the most games first. The pattern must match exactly.
pub async fn main_lines(
    snapshot: &Snapshot,
    host: &dyn Host,
    query: &Query,
    selection: &Selection,
) -> Result<Vec<MainLine>> {
    let query = Query { differences: 0, ..query.clone() };
    let result = snapshot.search(host, &query, selection, true).await?;
    let pattern = result.history.clone().unwrap_or_default().pattern;
    let mut sketch = Sketch { next: None, ..Sketch::from(&query) };
    sketch.end_sequence();
    let mut finder = Finder {
        snapshot,
        host,
        selection,
        periods: Periods::new(&pattern.years),
        least: u64::from(pattern.games / 1000).clamp(2, 10),
        pattern,
        branches: Vec::new(),
        seen: HashMap::default(),
        lines: Vec::new(),
    };
    finder.branches = finder.branches_of(&sketch, &[], &result);
    while let Some(branch) = finder.best_branch() {
        finder.follow(branch).await?;
    }
    finder.lines.sort_by_cached_key(|&(merit, _)| Reverse(merit.to_bits()));
    let found = finder.lines.into_iter().map(|(_, line)| line).filter(|line| line.games > 0);
    let mut lines: Vec<_> = found.take(MOST_LINES).collect();
    lines.sort_by_cached_key(|line| Reverse(line.games));
    Ok(lines)
}
