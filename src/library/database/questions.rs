//! What an import leaves the user to decide. A question is stored with its source until it is answered.

use foldhash::HashSet;
use serde::{Deserialize, Serialize};

use super::bin::BinId;
use super::change::{Change, Database};
use crate::index::GameSet;
use crate::library::host::Host;
use crate::library::ids::{RecordId, SourceId};
use crate::library::message::{Error, Result};
use crate::library::records::{RemovalCause, Source};
use crate::library::snapshot::{GameRow, Games};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Question {
    /// Some games are no longer in the folder or archive. Should they leave the library too?
    Gone,
    /// The files of some edited games have changed. Should the files take the place of the edits?
    Contested,
}

impl Question {
    fn records(self, source: &mut Source) -> &mut Vec<RecordId> {
        match self {
            Question::Gone => &mut source.gone,
            Question::Contested => &mut source.contested,
        }
    }
}

/// Takes a question off its source, and gives the games that it is about.
async fn take(change: &mut Change<'_>, source: SourceId, question: Question) -> Result<(Games, GameSet)> {
    let records: HashSet<_> = question.records(change.records.catalog.source_mut(source)?).drain(..).collect();
    let (home, _) = change.records.catalog.source(source).ok_or(Error::NoSuchCollection)?;
    let games = change.stored_games(|collection, _| collection == home).await?;
    let mut about = games.owned(|_, owner| owner == source);
    games.keep(&mut about, |game| records.contains(&game.record()));
    Ok((games, about))
}

/// The first games that a question is about.
pub async fn games(
    database: &Database,
    host: &dyn Host,
    source: SourceId,
    question: Question,
    most: usize,
) -> Result<Vec<GameRow>> {
    let mut change = database.change(host).await?;
    let (games, about) = take(&mut change, source, question).await?;
    let apart = change.snapshot().next(change.records.clone(), Some(games));
    Ok(apart.games().each(&about).take(most).map(|game| apart.row(game)).collect())
}

/// If the library is to `follow` the files, what gives way goes to the bin, and this gives its ids.
pub async fn answer(
    database: &Database,
    host: &dyn Host,
    source: SourceId,
    question: Question,
    follow: bool,
) -> Result<Vec<BinId>> {
    let mut change = database.change(host).await?;
    let (games, about) = take(&mut change, source, question).await?;
    let about = games.each(&about);
    let mut binned = Vec::new();
    match (question, follow) {
        (Question::Gone, true) => {
            binned.extend(change.bin_games(&games, about.map(|game| game.id).collect(), RemovalCause::Gone))
        }
        (Question::Gone, false) => {
            change.records.catalog.source_mut(source)?.kept.extend(about.map(|game| game.record()))
        }
        (Question::Contested, true) => {
            binned.extend(about.filter_map(|game| change.set_edit(game.record(), None).replaced))
        }
        (Question::Contested, false) => {}
    }
    change.commit().await.map(|()| binned)
}
