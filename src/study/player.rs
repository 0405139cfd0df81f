//! One player's record and habits.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use foldhash::HashMap;
use serde::{Deserialize, Serialize};

use super::novelty::Region;
use super::position::canonical;
use crate::go::{Board, ByColor, Color, Rect, Size};
use crate::index::Packed;
use crate::library::host::Host;
use crate::library::message::Result;
use crate::library::snapshot::{Person, Snapshot};
use crate::library::{GameSet, Selection};
use crate::search::{Query, Record, SearchResult, Step};

/// Favourites of each kind.
const FAVOURITES: usize = 4;
/// Favourites are nominated from at most this many of a player's games, and then counted in all.
const SAMPLE: usize = 1000;

/// A player's record and habits.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Player {
    /// The one that the spellings are merged into.
    pub name: String,
    /// The other spellings that its games have, or that are merged into the name.
    pub spellings: Vec<String>,
    /// With one copy of each.
    pub games: u32,
    /// With each colour.
    pub records: ByColor<Record>,
    /// Those that have a game, in order.
    pub years: Vec<YearRecord>,
    /// The most frequent first.
    pub opponents: Vec<Opponent>,
    /// Positions after three moves of the player's games with Black, and after four of those with White.
    pub openings: ByColor<Vec<Favourite>>,
    /// The first three stones in a corner, whoever played them.
    pub corners: Vec<Favourite>,
    /// The player's own usual move in each of the corner positions that come up most.
    #[serde(rename = "ownMoves")]
    pub own_moves: Vec<Favourite>,
    /// The same for the opponents.
    #[serde(rename = "opponentMoves")]
    pub opponent_moves: Vec<Favourite>,
}

/// A player's games of one year.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct YearRecord {
    /// Of the common era.
    pub year: u16,
    /// Those without a winner included.
    pub games: u32,
    /// For the player.
    pub record: Record,
}

/// A player's games against one other.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Opponent {
    /// The one that the spellings are merged into.
    pub name: String,
    /// Those without a winner included.
    pub games: u32,
    /// For the player, not the opponent.
    pub record: Record,
}

/// An opening or a corner pattern that a player often has.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Favourite {
    /// Finds it.
    pub query: Query,
    /// The move that is meant, if it is not the position. Shares are then of the moves that were played there.
    pub played: Option<Step>,
    /// The player's games that have it.
    pub games: u32,
    /// Of the player's games, and of the library's, from 0 to 1.
    pub share: f64,
    /// The library's share.
    pub average: f64,
}

/// Games, and how those with a winner went.
#[derive(Clone, Copy, Default)]
struct Results {
    games: u32,
    record: Record,
}

impl Results {
    fn add(&mut self, won: Option<bool>) {
        self.games += 1;
        if let Some(won) = won {
            self.record.add(won);
        }
    }
}

/// The player of that whole name, or of a spelling that is merged with it.
pub async fn player(snapshot: &Snapshot, host: &dyn Host, name: &str, among: &Selection) -> Result<Option<Player>> {
    let people = snapshot.people();
    let is_meant = snapshot.people_matching(name, true);
    let is_player = people.names_of(&is_meant);
    let headings = &snapshot.directory().headings;
    let mut by_color = ByColor::<Results>::default();
    let mut sets = ByColor::from_fn(|_| GameSet::with_capacity(headings.len()));
    let mut years = BTreeMap::<u16, Results>::new();
    let mut opponents = HashMap::<Person, Results>::default();
    for game in snapshot.games().each(&snapshot.scope(among, false).games) {
        let heading = headings[game.id as usize];
        let Some(color) = Color::BOTH.into_iter().find(|&color| is_player[heading.players[color].index()]) else {
            continue;
        };
        let won = game.summary().winner.and_then(|winner| winner.color()).map(|winner| winner == color);
        sets[color].insert(game.id as usize);
        by_color[color].add(won);
        opponents.entry(people.of(heading.players[!color])).or_default().add(won);
        if let Some(date) = heading.date {
            years.entry(date.year()).or_default().add(won);
        }
    }
    let all = &sets.black | &sets.white;
    let person = people.all().find(|person| is_meant[person.0]).filter(|_| !all.is_clear());
    let Some((person, name)) = person.and_then(|person| Some((person, people.name(person)?))) else { return Ok(None) };
    let opponent =
        |(id, Results { games, record })| Some(Opponent { name: people.name(id)?.to_owned(), games, record });
    let mut opponents: Vec<_> = opponents.into_iter().filter_map(opponent).collect();
    opponents.sort_by_cached_key(|opponent| (Reverse(opponent.games), opponent.name.clone()));

    let mut positions = commonest(snapshot, host, &all, &Region::ALL[1..], 1).await?;
    positions.truncate(2);
    positions.extend(commonest(snapshot, host, &all, &Region::ALL[1..], 2).await?);
    let mut everyone = Vec::new();
    for query in &positions {
        everyone.push(snapshot.search(host, query, among, false).await?);
    }
    let theirs = ByColor::from_fn(|color: Color| sets[!color].clone());
    let [own, theirs] = [sets.clone(), theirs].map(|movers| Selection::with_movers(all.clone(), Some(movers.into())));
    Ok(Some(Player {
        own_moves: usual_moves(snapshot, host, &positions, &own, &everyone).await?,
        opponent_moves: usual_moves(snapshot, host, &positions, &theirs, &everyone).await?,
        name: name.to_owned(),
        spellings: snapshot.spellings_of(person),
        games: all.count_ones(..) as u32,
        records: ByColor::from_fn(|color| by_color[color].record),
        years: years.into_iter().map(|(year, Results { games, record })| YearRecord { year, games, record }).collect(),
        opponents,
        openings: ByColor {
            black: favourites(snapshot, host, sets.black, among, &[Region::WholeBoard], 3).await?,
            white: favourites(snapshot, host, sets.white, among, &[Region::WholeBoard], 4).await?,
        },
        corners: favourites(snapshot, host, all, among, &Region::ALL[1..], 3).await?,
    }))
}

/// The commonest move in each position, among those that `movers` counts. `everyone` has the library's answer for each.
async fn usual_moves(
    snapshot: &Snapshot,
    host: &dyn Host,
    positions: &[Query],
    movers: &Selection,
    everyone: &[SearchResult],
) -> Result<Vec<Favourite>> {
    let mut moves = Vec::new();
    for (query, everyone) in positions.iter().zip(everyone) {
        let found = snapshot.search(host, query, movers, false).await?;
        let Some(&(played, _)) = found.moves().first() else { continue };
        let share = |result: &SearchResult| {
            let count =
                result.moves().into_iter().find(|(step, _)| *step == played).map_or(0, |(_, tally)| tally.count);
            count as f64 / result.continued.max(1) as f64
        };
        // With `next`, the games of a point are those of one colour.
        let by_color =
            snapshot.search(host, &Query { next: Some(played.color), ..query.clone() }, movers, true).await?;
        let of_point = by_color
            .history
            .iter()
            .flat_map(|history| &history.continuations)
            .find(|next| next.point == Some(played.point));
        moves.push(Favourite {
            query: query.clone(),
            played: Some(played),
            games: of_point.map_or(0, |next| next.games),
            share: share(&found),
            average: share(everyone),
        });
    }
    Ok(moves)
}

/// The positions that some games most often have once that many stones lie in one of some regions.
async fn commonest(
    snapshot: &Snapshot,
    host: &dyn Host,
    games: &GameSet,
    regions: &[Region],
    stones: usize,
) -> Result<Vec<Query>> {
    let mut starts = HashMap::<(Rect, Board), u32>::default();
    for game in snapshot.games().each(games).step_by(games.count_ones(..) / SAMPLE + 1) {
        let size = game.summary().size;
        for rect in regions.iter().map(|region| region.rect(size)) {
            let changes = snapshot.main_line(host, game).await?;
            if let Some(board) = changes.and_then(|changes| first_stones(size, changes, rect, stones)) {
                *starts.entry((rect, board)).or_default() += 1;
            }
        }
    }
    let mut counts = HashMap::<Query, u32>::default();
    for ((rect, board), count) in starts {
        *counts.entry(canonical(&Query::from_board(&board, rect), None).0).or_default() += count;
    }
    let mut counts: Vec<_> = counts.into_iter().collect();
    counts.sort_unstable_by(|a, b| b.1.cmp(&a.1).then_with(|| a.0.rows.cmp(&b.0.rows)));
    Ok(counts.into_iter().take(FAVOURITES).map(|(query, _)| query).collect())
}

async fn favourites(
    snapshot: &Snapshot,
    host: &dyn Host,
    games: GameSet,
    among: &Selection,
    regions: &[Region],
    stones: usize,
) -> Result<Vec<Favourite>> {
    let queries = commonest(snapshot, host, &games, regions, stones).await?;
    let own = Selection::new(games);
    let mut favourites = Vec::new();
    for query in queries {
        let games = snapshot.search(host, &query, &own, false).await?.games;
        let in_library = snapshot.search(host, &query, among, false).await?.games;
        let share = |found: u32, among| f64::from(found) / f64::from(snapshot.count_on(among, query.size).max(1));
        let average = share(in_library, among);
        favourites.push(Favourite { played: None, games, share: share(games, &own), average, query });
    }
    favourites.sort_by_cached_key(|favourite| Reverse(favourite.games));
    Ok(favourites)
}

/// The position of a rectangle once that many moves have been played there.
fn first_stones(size: Size, changes: impl Iterator<Item = Packed>, rect: Rect, stones: usize) -> Option<Board> {
    let mut board = Board::new(size);
    let mut moves = 0;
    for packed in changes.filter(|packed| rect.contains(packed.point())) {
        board.set(packed.point(), packed.is_added().then_some(packed.color()), &mut Vec::new());
        moves += usize::from(packed.is_move());
        if moves == stones {
            return Some(board);
        }
    }
    None
}
