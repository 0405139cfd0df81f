//! The unusual moves that a player makes again and again.

use std::cmp::Reverse;
use std::hash::BuildHasher;

use foldhash::HashMap;
use foldhash::quality::FixedState;
use serde::{Deserialize, Serialize};

use super::MIN_GAMES;
use super::evidence::{Evidence, Question, Source};
use super::judge::{RARE, ReviewedMove, TELLING_REACH, is_rare, report, review_move, sequel};
use super::position::Position;
use crate::go::{ByColor, Color, Point};
use crate::library::host::Host;
use crate::library::message::Result;
use crate::library::snapshot::Snapshot;
use crate::library::{GameId, GameSet, Selection, is_searched};
use crate::search::{Around, Hit, Query, Step};
use crate::study::position::canonical;

/// Later positions hardly recur.
const LAST_MOVE: usize = 150;
const MOST: usize = 30;

/// In open space every move is rare. So the move itself must have so many stones around it, and others must agree on
/// another in one of so many hits.
const SHAPE_STONES: usize = 3;
const AGREEMENT: u64 = 5;

/// A move that others hardly play, and the player's games that have it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Habit {
    /// The move in one of those games, with the evidence of the others.
    pub example: ReviewedMove,
    /// At least two.
    pub games: Vec<GameId>,
}

/// A move in some surroundings. Equal ones have the same [`Shape::key`], however they are turned.
struct Shape {
    position: Position,
    around: Around,
    played: Point,
}

impl Shape {
    fn step(&self) -> Step {
        Step { color: self.position.to_play, point: self.played }
    }

    fn key(&self) -> u64 {
        FixedState::default().hash_one(canonical(&self.position.query(self.around), Some(self.step())))
    }

    /// A move in each telling reach up to that of some surroundings.
    fn within(position: &Position, widest: Around, played: Point) -> impl Iterator<Item = Shape> {
        let reaches = Around::REACHES.into_iter().filter(move |reach| (TELLING_REACH..=widest.reach).contains(reach));
        let arounds = reaches.map(move |reach| Around { reach, ..widest });
        let stones =
            move |around: &Around| position.board.stones().filter(|&(point, _)| around.contains(point)).count();
        let has_shape = move |around: &Around| around.centre != played || stones(around) >= SHAPE_STONES;
        let holding =
            arounds.filter(move |around| around.rect(position.board.size()).contains(played) && has_shape(around));
        holding.map(move |around| Shape { position: position.clone(), around, played })
    }

    /// The narrowest, around the move itself and around the one before.
    fn narrowest(position: &Position, played: Point) -> impl Iterator<Item = Shape> {
        let centres = [Some(played), position.last[0]].into_iter().flatten();
        centres.flat_map(move |centre| Shape::within(position, Around { centre, reach: TELLING_REACH }, played))
    }
}

/// The user's games, by the colour that they had.
struct Own<'a> {
    source: Source<'a>,
    games: ByColor<GameSet>,
    selection: Selection,
}

impl Own<'_> {
    fn sides(&self) -> Vec<(GameId, Color)> {
        Color::BOTH
            .into_iter()
            .flat_map(|color| self.games[color].ones().map(move |id| (id as GameId, color)))
            .collect()
    }

    /// The stones that one side played in a game, each with the position before it.
    async fn moves(&self, (id, color): (GameId, Color)) -> Result<Vec<(Position, Point)>> {
        let Source { snapshot, host, .. } = self.source;
        host.step(0, 0).await?;
        let Some(game) = snapshot.games().get(id).filter(|game| is_searched(game.summary().size)) else {
            return Ok(Vec::new());
        };
        let record = snapshot.read(host, game).await?;
        let moves = Position::before_each_move(&record).take(LAST_MOVE).filter(|(_, played)| played.color == color);
        Ok(moves.filter_map(|(position, played)| Some((position, played.point?))).collect())
    }

    /// For the key of each narrowest shape, how often it occurs.
    async fn count_shapes(&self) -> Result<HashMap<u64, u32>> {
        let mut counts = HashMap::default();
        for side in self.sides() {
            for (position, played) in self.moves(side).await? {
                for shape in Shape::narrowest(&position, played) {
                    *counts.entry(shape.key()).or_default() += 1;
                }
            }
        }
        Ok(counts)
    }

    /// For each unusual move that may recur, its shapes. Most moves occur once, and need no review.
    async fn unusual_moves(&self) -> Result<Vec<Vec<Shape>>> {
        let counts = self.count_shapes().await?;
        let sides = self.sides();
        let mut moves = Vec::new();
        for (done, &side) in sides.iter().enumerate() {
            self.source.host.stage(done, sides.len());
            for (position, played) in self.moves(side).await? {
                if Shape::narrowest(&position, played).all(|shape| counts[&shape.key()] == 1) {
                    continue;
                }
                let question = Question {
                    position: &position,
                    centre: position.last[0],
                    min_games: MIN_GAMES,
                    narrowest: TELLING_REACH,
                };
                if let (reviewed, Some(there)) = review_move(self.source, question, Some(played)).await? {
                    let arounds = reviewed.around.into_iter().chain([there]);
                    moves.push(arounds.flat_map(|around| Shape::within(&position, around, played)).collect());
                }
            }
        }
        Ok(moves)
    }

    /// The games in which the player made a move, whatever lay beyond its surroundings.
    async fn games_with(&self, shape: &Shape) -> Result<Vec<GameId>> {
        let Source { snapshot, host, .. } = self.source;
        let query = Query { next: None, sequence: vec![shape.step()], ..shape.position.query(shape.around) };
        let found = snapshot.search(host, &query, &self.selection, false).await?;
        let ids: Vec<_> = found.matches.ones().map(|id| id as GameId).collect();
        let hits = snapshot.hits(host, &query, &ids, &self.selection).await?;
        let is_own =
            |id: GameId, hit: &Hit| self.games[shape.position.to_play.swapped_if(hit.swapped)].contains(id as usize);
        Ok(ids
            .into_iter()
            .zip(hits)
            .filter(|(id, hits)| hits.iter().any(|hit| is_own(*id, hit)))
            .map(|(id, _)| id)
            .collect())
    }

    /// The shape of a move that is in the most games while others still hardly play it, and its key.
    async fn habit(&self, shapes: Vec<Shape>) -> Result<Option<(u64, Habit)>> {
        let mut recurring = Vec::new();
        for shape in shapes {
            let games = self.games_with(&shape).await?;
            recurring.extend((games.len() > 1).then_some((shape, games)));
        }
        recurring
            .sort_by_cached_key(|(shape, games)| Reverse((games.len() as u64) << 16 | u64::from(shape.around.reach)));
        for (shape, games) in recurring {
            let evidence = Evidence::at(self.source, &shape.position, shape.around).await?;
            let mut example = report(&evidence, &shape.position, Some(shape.played))?;
            if let Some(first) = example.choices.first()
                && first.count * AGREEMENT >= evidence.result.hits
                && is_rare(&evidence, shape.played, MIN_GAMES, RARE)?
            {
                example.sequel = sequel(&evidence, &shape.position, first.point).await?;
                return Ok(Some((shape.key(), Habit { example, games })));
            }
        }
        Ok(None)
    }
}

/// The habits of the player who has those names: those in the most games first, and then those with the most evidence.
/// The player's own games are no evidence.
pub async fn habits(
    snapshot: &Snapshot,
    host: &dyn Host,
    names: &[String],
    reference: &Selection,
) -> Result<Vec<Habit>> {
    let named = snapshot.games_of(names);
    let selection = Selection::new(&named.black | &named.white);
    let mut others = snapshot.scope(reference, false).games.clone();
    others.difference_with(selection.games());
    let others = Selection::new(others);
    let source = Source { snapshot, host, selection: &others, scope: &snapshot.scope(&others, false) };
    let counted = snapshot.scope(&selection, false);
    let own = Own { source, games: ByColor::from_fn(|color| &named[color] & &counted.games), selection };

    let mut habits = Vec::<(u64, Habit)>::new();
    for shapes in own.unusual_moves().await? {
        let keys: Vec<_> = shapes.iter().map(Shape::key).collect();
        if habits.iter().all(|(key, _)| !keys.contains(key)) {
            habits.extend(own.habit(shapes).await?);
        }
    }
    let mut habits: Vec<_> = habits.into_iter().map(|(_, habit)| habit).collect();
    habits.sort_by_cached_key(|habit| {
        Reverse((habit.games.len() as u64) << 32 | u64::from(habit.example.choices[0].games))
    });
    habits.truncate(MOST);
    Ok(habits)
}
