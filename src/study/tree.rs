//! Joseki and opening trees, grown by searching on from each continuation.

use foldhash::HashMap;
use serde::{Deserialize, Serialize};

use super::position::canonical;
use crate::go::{Move, Point};
use crate::library::host::Host;
use crate::library::message::Result;
use crate::library::snapshot::Snapshot;
use crate::library::{GameId, Selection};
use crate::phrase::Phrase;
use crate::record::{Game, NodeId};
use crate::search::{Query, QueryError, Record, SearchResult, Sketch, Step};

/// The private SGF property that says how often a move of a tree was played.
pub(super) const COUNT: &str = "KCOUNT";
/// Positions that share one pass over the index.
const TOGETHER: usize = 64;

/// How far a [`Tree`] grows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase", deny_unknown_fields)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct TreeOptions {
    /// Leave out moves that were played less often.
    pub min_hits: u64,
    /// The most moves to follow from one position.
    pub branches: usize,
    /// The most moves in one line.
    pub depth: usize,
}

impl Default for TreeOptions {
    fn default() -> TreeOptions {
        TreeOptions { min_hits: 20, branches: 5, depth: 10 }
    }
}

/// One position of a [`Tree`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct TreeNode {
    /// Its parent's place among the nodes, and the move from there. `None` for the root.
    pub parent: Option<usize>,
    /// The move that leads here.
    pub played: Option<Step>,
    /// Moves from the root.
    pub depth: usize,
    /// How often the move was played in the parent's position, and how the mover fared.
    pub count: u64,
    /// By games, not hits.
    pub record: Record,
    /// Finds its position.
    pub query: Query,
    /// Games that reach the position in any order, and the latest of them.
    pub games: u32,
    /// One of those games.
    pub example: Option<GameId>,
    /// The node that has the same position, perhaps turned, and the moves that follow it.
    pub transposes_to: Option<usize>,
}

/// The usual continuations of a pattern, and theirs in turn.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tree {
    /// Level by level, the more frequent of two siblings first.
    pub nodes: Vec<TreeNode>,
    /// Whether growth stopped at [`Tree::MAX_NODES`].
    pub truncated: bool,
}

/// Grows a [`Tree`] a few searches at a time.
pub struct TreeBuilder {
    options: TreeOptions,
    tree: Tree,
    searched: usize,
    seen: HashMap<Query, usize>,
}

impl TreeBuilder {
    /// Starts with the root alone.
    pub fn new(query: &Query, options: TreeOptions) -> Result<TreeBuilder, QueryError> {
        query.board()?;
        let mut builder = TreeBuilder { options, tree: Tree::default(), searched: 0, seen: HashMap::default() };
        builder.add(query.clone(), None, 0, Record::default());
        Ok(builder)
    }

    /// Positions searched, and positions found so far.
    pub fn progress(&self) -> (usize, usize) {
        (self.searched, self.tree.nodes.len())
    }

    fn add(&mut self, query: Query, from: Option<(usize, Step)>, count: u64, record: Record) {
        let (place, (parent, played)) = (self.tree.nodes.len(), from.unzip());
        let first = *self.seen.entry(canonical(&query, None).0).or_insert(place);
        let depth = parent.map_or(0, |parent| self.tree.nodes[parent].depth + 1);
        let transposes_to = Some(first).filter(|&first| first != place);
        self.tree.nodes.push(TreeNode {
            parent,
            played,
            depth,
            count,
            record,
            query,
            games: 0,
            example: None,
            transposes_to,
        });
    }

    /// Searches the next few positions. Says whether there were any left.
    pub(crate) async fn advance(
        &mut self,
        snapshot: &Snapshot,
        host: &dyn Host,
        selection: &Selection,
    ) -> Result<bool> {
        let places = self.searched..self.tree.nodes.len().min(self.searched + TOGETHER);
        let new = self.tree.nodes[places.clone()].iter().filter(|node| node.transposes_to.is_none());
        let queries: Vec<_> = new.map(|node| &node.query).collect();
        let mut results = snapshot.search_together(host, &queries, selection).await?.into_iter();
        for place in places.clone() {
            let nodes = &mut self.tree.nodes;
            if let Some(first) = nodes[place].transposes_to {
                (nodes[place].games, nodes[place].example) = (nodes[first].games, nodes[first].example);
            } else if let Some(result) = results.next() {
                self.branch(place, &result);
            }
        }
        self.searched = places.end;
        Ok(!places.is_empty())
    }

    fn branch(&mut self, place: usize, result: &SearchResult) {
        let (history, node) = (result.history.as_ref(), &mut self.tree.nodes[place]);
        let latest = history.and_then(|history| history.pattern.last).map(|last| last.game);
        (node.games, node.example) = (result.games, latest.or(result.matches.maximum().map(|id| id as GameId)));
        let mut sketch = Sketch { next: None, ..Sketch::from(&node.query) };
        sketch.end_sequence();
        let branches = if node.depth < self.options.depth { self.options.branches } else { 0 };
        for (step, tally) in result
            .moves()
            .into_iter()
            .take(branches)
            .filter(|(_, tally)| tally.count >= self.options.min_hits)
            .collect::<Vec<_>>()
        {
            self.tree.truncated |= self.tree.nodes.len() >= Tree::MAX_NODES;
            let mut child = sketch.clone();
            if !self.tree.truncated && child.play(step.point, step.color) {
                let of_point = history
                    .and_then(|history| history.continuations.iter().find(|next| next.point == Some(step.point)));
                self.add(
                    child.query(),
                    Some((place, step)),
                    tally.count,
                    of_point.map(|next| next.records[step.color]).unwrap_or_default(),
                );
            }
        }
    }

    /// The tree as far as it has grown.
    pub fn finish(self) -> Tree {
        self.tree
    }
}

impl Tree {
    /// Growth stops at so many.
    pub const MAX_NODES: usize = 20_000;

    /// The tree as a record, with its figures in the comments.
    pub(crate) fn to_record(&self, snapshot: &Snapshot) -> Game {
        let Some(board) = self.nodes.first().and_then(|root| root.query.board().ok()) else {
            return Game::new(Default::default());
        };
        let mut game = Game::new(board.size());
        game.push_value("GN", &Phrase::Tree.text());
        game.push_position(&board, self.nodes[0].query.rect().ok());
        let mut labels = vec![Vec::new(); self.nodes.len()];
        for (parent, step) in self.nodes.iter().filter_map(|node| node.parent.zip(node.played)) {
            let known: &mut Vec<Point> = &mut labels[parent];
            if !known.contains(&step.point) {
                known.push(step.point);
            }
        }
        let mut ids = Vec::with_capacity(self.nodes.len());
        for (node, labels) in self.nodes.iter().zip(labels) {
            let from = node.parent.zip(node.played);
            ids.push(from.map_or(NodeId::ROOT, |(parent, step)| {
                game.push_move(ids[parent], Move { color: step.color, point: Some(step.point) })
            }));
            if from.is_some() {
                game.push_value(COUNT, &node.count.to_string());
            }
            for (letter, point) in ('A'..='Z').zip(labels) {
                game.push_value("LB", &format!("{point}:{letter}"));
            }
            game.push_value("C", &self.describe(node, snapshot));
        }
        game
    }

    fn describe(&self, node: &TreeNode, snapshot: &Snapshot) -> String {
        let mut lines = Vec::new();
        if let Some(step) = node.played {
            lines.push(Phrase::Played.with(&[("count", &node.count)]));
            lines.extend(node.record.interval().map(|interval| {
                let [rate, low, high] = [interval.rate, interval.low, interval.high].map(|part| (part * 100.0).round());
                let (color, games) = (Phrase::of_color(step.color), node.record.games());
                Phrase::Won.with(&[
                    ("color", &color),
                    ("rate", &rate),
                    ("games", &games),
                    ("low", &low),
                    ("high", &high),
                ])
            }));
        }
        lines.push(Phrase::Reached.with(&[("games", &node.games)]));
        if let Some(first) = node.transposes_to {
            let line = std::iter::successors(Some(&self.nodes[first]), |node| Some(&self.nodes[node.parent?]));
            let mut moves: Vec<_> = line
                .filter_map(|node| node.played)
                .map(|step| format!("{} {}", step.color.letter(), step.point.name(node.query.size)))
                .collect();
            moves.reverse();
            let phrase = if moves.is_empty() { Phrase::TransposesToStart } else { Phrase::Transposes };
            lines.push(phrase.with(&[("moves", &moves.join(", "))]));
        }
        lines.extend(
            node.example
                .and_then(|id| snapshot.games().get(id))
                .map(|game| snapshot.row(game))
                .map(|row| Phrase::Example.with(&[("game", &row.title()), ("file", &row.file)])),
        );
        if self.truncated && node.parent.is_none() {
            lines.push(Phrase::TreeLimit.with(&[("limit", &Tree::MAX_NODES)]));
        }
        lines.join("\n")
    }
}

/// Grows a whole tree.
pub async fn tree(
    snapshot: &Snapshot,
    host: &dyn Host,
    query: &Query,
    selection: &Selection,
    options: TreeOptions,
) -> Result<Tree> {
    let mut builder = TreeBuilder::new(query, options)?;
    while builder.advance(snapshot, host, selection).await? {
        let (done, total) = builder.progress();
        host.step(done, total).await?;
    }
    Ok(builder.finish())
}
