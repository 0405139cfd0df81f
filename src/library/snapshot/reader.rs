//! Reads games again from the original files.

use std::borrow::Cow;
use std::ops::Range;

use super::games::GameRef;
use crate::library::host::Host;
use crate::library::ids::SegmentId;
use crate::library::message::{Error, Result};
use crate::library::records::Notes;
use crate::library::segment::{Originals, read_originals};
use crate::record::{FileText, Game};

/// Keeps the segment and the file that it read last, since the next game is mostly a neighbour.
#[derive(Default)]
pub struct FileReader {
    originals: Option<(SegmentId, Originals)>,
    text: Option<(u32, FileText<'static>)>,
}

/// A game with its file.
pub struct OpenFile<'a> {
    text: &'a FileText<'static>,
    edit: Option<&'a str>,
    /// The game's part of the text, and its number in the file.
    span: Range<usize>,
    number: usize,
}

impl FileReader {
    /// The bytes of a game's file.
    pub async fn bytes(&mut self, host: &dyn Host, game: GameRef<'_>) -> Result<&[u8]> {
        let game = game.original();
        let id = game.segment().id;
        if self.originals.as_ref().is_none_or(|(held, _)| *held != id) {
            *self = FileReader::default();
            self.originals = Some((id, read_originals(host, id).await?));
        }
        let file = self.originals.as_ref().and_then(|(_, originals)| originals.get(game.entry().file as usize));
        file.map(|(_, bytes)| bytes).ok_or(Error::DamagedFiles(id))
    }

    pub async fn open<'a>(&'a mut self, host: &dyn Host, game: GameRef<'_>, notes: &'a Notes) -> Result<OpenFile<'a>> {
        let edit = notes.edits.get(&game.record()).filter(|_| game.is_edited()).map(|edit| edit.sgf.as_str());
        let game = game.original();
        let place = game.segment().place(game.local());
        self.bytes(host, game).await?;
        let file = self.originals.as_ref().and_then(|(_, originals)| originals.get(place.file as usize));
        let (path, bytes) = file.ok_or(Error::DamagedFiles(game.segment().id))?;
        self.text.take_if(|(held, _)| *held != place.file);
        let (_, text) = self.text.get_or_insert_with(|| {
            (place.file, FileText::reopen(path, bytes, game.segment().encodings.of(place.file)).into_owned())
        });
        let span = &game.summary().span;
        Ok(OpenFile { text, edit, span: span.start as usize..span.end as usize, number: place.number as usize })
    }
}

impl OpenFile<'_> {
    /// The game's text, or that of the edit that stands in for it.
    pub fn text(&self) -> Cow<'_, str> {
        self.edit.map(Cow::from).or_else(|| self.text.text_at(self.span.clone(), self.number)).unwrap_or_default()
    }

    pub fn game(&self) -> Option<Game> {
        match self.edit {
            Some(sgf) => Game::from_sgf(sgf).into_iter().next(),
            None => self.text.game_at(self.span.clone(), self.number),
        }
    }
}
