//! The user's repertoire, and the cards that say when each of its positions is practised.

use std::time::Duration;

use leptos::prelude::*;

use super::engine::Engine;
use super::kept::Kept;
use super::schedule::{Card, Grade, today};
use crate::app::words::{Message, t};
use crate::go::Color;
use crate::study::repertoire::{Entry, Map, Repertoire, Situation, Start};
use crate::worker::protocol::types::BinKind;

/// The name under which a part of it is exported, or kept in the bin.
pub const FILE: Message = Message("repertoire-sgf");

#[derive(Clone, Copy)]
pub struct MyRepertoire {
    pub engine: Engine,
    /// By their text, each with the colour that the user had in adding it.
    entries: Kept<Color>,
    /// By the text of their situation.
    cards: Kept<Card>,
    pub moves: Memo<Repertoire>,
    pub map: Memo<Map>,
    pub today: RwSignal<u32>,
}

impl MyRepertoire {
    pub(super) fn start(engine: Engine) -> MyRepertoire {
        let entries = Kept::<Color>::start(engine, "repertoire/");
        let moves = Memo::new(move |_| {
            entries
                .items
                .read()
                .iter()
                .filter_map(|(text, &color)| Some((Entry::read(text)?, color)))
                .collect::<Repertoire>()
        });
        let map = Memo::new(move |_| moves.read().map());
        let mine = MyRepertoire {
            engine,
            entries,
            cards: Kept::start(engine, "practice/"),
            moves,
            map,
            today: RwSignal::new(today()),
        };
        set_interval(move || mine.look_at_clock(), Duration::from_secs(60));
        mine
    }

    pub fn look_at_clock(self) {
        let now = today();
        self.today.maybe_update(|day| std::mem::replace(day, now) != now);
    }

    pub fn has(self, entry: &Entry) -> bool {
        self.entries.items.read().contains_key(&entry.to_string())
    }

    /// Each entry comes with the colour that the user has in it.
    pub fn add(self, entries: Vec<(Entry, Color)>) {
        let mut new: std::collections::BTreeMap<_, _> =
            entries.into_iter().map(|(entry, color)| (entry.to_string(), Some(color))).collect();
        new.retain(|text, _| !self.entries.items.read_untracked().contains_key(text));
        if new.is_empty() {
            return self.engine.notices.tell(t!("your-repertoire-has-these"));
        }
        let text = t!("added-n-moves-your", moves = new.len());
        let undoing = self.entries.change(new.into_iter().collect());
        self.engine.notices.offer_undo(text, move || drop(self.entries.change(undoing.clone())));
    }

    /// Their cards stay, so that moves which come back are not new again.
    pub fn remove(self, entries: Vec<Entry>) {
        let text = t!("removed-n-moves-from", moves = entries.len());
        let undoing = self.entries.change(entries.iter().map(|entry| (entry.to_string(), None)).collect());
        self.engine.notices.offer_undo(text, move || drop(self.entries.change(undoing.clone())));
    }

    /// All that follows from a start alone. Its SGF goes to the bin first.
    pub fn remove_start(self, start: Start) {
        let sgf = self.moves.read_untracked().to_game(&start).to_sgf();
        self.engine.notices.attempt(async move {
            self.engine.put_in_bin(BinKind::ClosedFile, FILE.text().into(), sgf).await?;
            let entries = self.moves.read_untracked().entries_only_from(&self.map.read_untracked(), &start);
            self.remove(entries);
            Ok(())
        });
    }

    /// The day on which a position is asked next. A new one is due at once.
    pub fn due_day(self, situation: &Situation) -> u32 {
        self.cards.items.read().get(situation.text()).map_or(0, |card| card.due)
    }

    pub fn due(self) -> Vec<Situation> {
        self.moves.read().questions().filter(|situation| self.due_day(situation) <= self.today.get()).cloned().collect()
    }

    pub(super) fn grade(self, situation: &Situation, grade: Grade) {
        let card = self.cards.items.read_untracked().get(situation.text()).copied();
        self.cards.change(vec![(situation.text().to_owned(), Card::after(card, grade, self.today.get_untracked()))]);
    }
}
