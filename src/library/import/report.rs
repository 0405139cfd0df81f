use serde::{Deserialize, Serialize};

use super::guessing::Guess;
use crate::library::ids::{CollectionId, SourceId};
use crate::library::message::{Error, FileMessage};

/// Messages that are reported at once, and refusals that are kept for a source.
pub const MAX_MESSAGES: usize = 1000;

/// Where the games of an import go.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Destination {
    /// To the source that they are a newer state of, or else to a new collection.
    #[default]
    Automatic,
    Collection(CollectionId),
    /// They are that source's folder, read again through its handle.
    Update(SourceId),
}

/// What an import has stored. Each game that it read is in one of the first five counts.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ImportReport {
    /// New games, apart from those that are rejected as duplicates.
    pub added: usize,
    pub rejected: usize,
    /// Games that took the place of another version of themselves, which went to the bin.
    pub updated: usize,
    /// Games of a backup of which the library has a later version. The backup's went to the bin.
    pub outdated: usize,
    /// Games that were there already.
    pub unchanged: usize,
    /// Files that were there under another path.
    pub moved: usize,
    /// Files that gave no game, and files with other endings.
    pub refused: usize,
    pub others: usize,
    /// How many backups were restored, with their tags, edits and saved searches.
    pub backups: usize,
    /// The names of the collections that have its games.
    pub collections: Vec<String>,
    /// The sources that it has read. Their questions are in the library's overview.
    pub sources: Vec<SourceId>,
    /// The first messages, refusals before repairs, and how many more there were.
    pub messages: Vec<FileMessage>,
    pub more_messages: usize,
    /// The charsets of files that name none.
    pub guesses: Vec<Guess>,
    /// What went wrong in ending it.
    pub failure: Option<Error>,
}

impl ImportReport {
    pub fn tell(&mut self, message: FileMessage) {
        let place = match message.trouble.is_refusal() {
            true => self.messages.partition_point(|earlier| earlier.trouble.is_refusal()),
            false => self.messages.len(),
        };
        self.messages.insert(place, message);
        if self.messages.len() > MAX_MESSAGES {
            self.messages.pop();
            self.more_messages += 1;
        }
    }
}
