//! The games to look at first, of those that have a line.

use serde::{Deserialize, Serialize};

use crate::go::Color;
use crate::library::snapshot::{GameRef, Snapshot};
use crate::library::{GameId, GameSet};

/// Why a game stands for a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Merit {
    /// Its weaker player has the highest rank. Among equals, the players who have won most with the line decide.
    Strong,
    /// Half of the line's games were played before it.
    Typical,
    /// It is the latest.
    Recent,
}

/// A game that stands for a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ModelGame {
    /// What it was chosen for.
    pub merit: Merit,
    /// Its id.
    pub game: GameId,
}

pub fn choose(snapshot: &Snapshot, matches: &GameSet) -> Vec<ModelGame> {
    let directory = snapshot.directory();
    let players = |game: &GameRef| directory.headings[game.id as usize].players;
    let mut games: Vec<_> = snapshot.games().each(matches).collect();
    games.sort_by_cached_key(|game| game.summary().date.map_or(0, |date| date.first_day()));

    let mut wins = vec![0u32; directory.names.ids().count()];
    for game in &games {
        if let Some(winner) = game.summary().winner.and_then(|winner| winner.color()) {
            wins[players(game)[winner].index()] += 1;
        }
    }
    let strength = |game: &&GameRef| {
        let [black, white] = Color::BOTH.map(|color| wins[players(game)[color].index()]);
        (game.summary().ranks.black.min(game.summary().ranks.white), black.min(white))
    };
    let strong = games.iter().max_by_key(strength).filter(|game| strength(game).0.is_some());
    let recent = games.last().filter(|game| game.summary().date.is_some());

    let mut models = Vec::<ModelGame>::new();
    for (merit, game) in
        [(Merit::Strong, strong), (Merit::Typical, games.get(games.len() / 2)), (Merit::Recent, recent)]
    {
        if let Some(game) = game.filter(|game| models.iter().all(|model| model.game != game.id)) {
            models.push(ModelGame { merit, game: game.id });
        }
    }
    models
}
