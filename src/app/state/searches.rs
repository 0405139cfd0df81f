//! The current pattern and filters, and those before them.

use leptos::prelude::*;
use serde::{Deserialize, Serialize};

use super::engine::Engine;
use super::settings::Settings;
use crate::go::Board;
use crate::library::Filter;
use crate::search::{Sketch, Step};

/// A pattern and filters.
pub type Search = crate::study::Inquiry;

/// Values to step back and forth through.
#[derive(Clone, Debug, Default)]
pub struct Trail<T> {
    pub before: Vec<T>,
    pub after: Vec<T>,
}

impl<T: PartialEq> Trail<T> {
    fn leave(&mut self, old: T) {
        self.before.push(old);
        self.after.clear();
    }

    fn step(&mut self, now: T, back: bool) -> Option<T> {
        let (from, to) = if back { (&mut self.before, &mut self.after) } else { (&mut self.after, &mut self.before) };
        from.pop().inspect(|_| to.push(now))
    }

    /// Notes a change. One that comes from a `step` along another trail is a step here too, if it leads to a neighbour.
    fn follow(&mut self, old: T, new: &T, step: Option<bool>) {
        let is_next = |back| if back { self.before.last() } else { self.after.last() } == Some(new);
        match step.into_iter().flat_map(|back| [back, !back]).find(|&back| is_next(back)) {
            _ if old == *new => {}
            Some(back) => drop(self.step(old, back)),
            None => self.leave(old),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recent {
    /// A search's fragment.
    pub search: String,
    pub pinned: bool,
}

#[derive(Clone, Copy)]
pub struct Searches {
    pub(super) engine: Engine,
    pub(super) settings: RwSignal<Settings>,
    current: RwSignal<Search>,
    pub trail: RwSignal<Trail<Search>>,
    pub filter_trail: RwSignal<Trail<Filter>>,
    /// The latest first.
    pub recent: RwSignal<Vec<Recent>>,
}

impl Searches {
    pub(super) fn start(engine: Engine, settings: RwSignal<Settings>) -> Searches {
        let searches = Searches {
            engine,
            settings,
            current: RwSignal::default(),
            trail: RwSignal::default(),
            filter_trail: RwSignal::default(),
            recent: RwSignal::default(),
        };
        searches.keep_recent();
        Effect::watch(move || engine.cleared.track(), move |(), _, _| searches.store_recent_again(), false);
        searches
    }

    pub fn change_sketch(self, change: impl FnOnce(&mut Sketch)) {
        self.change(|search| change(&mut search.sketch));
    }

    pub fn get(self) -> Search {
        self.current.get()
    }

    pub fn with_sketch<T>(self, value: impl FnOnce(&Sketch) -> T) -> T {
        self.current.with(|search| value(&search.sketch))
    }

    pub fn filter(self) -> Filter {
        self.current.with(|search| search.filter.clone())
    }

    /// `step` says that this is a step back, or forth, and no new choice.
    fn show(self, search: Search, step: Option<bool>) {
        self.filter_trail.write().follow(untrack(|| self.filter()), &search.filter, step);
        self.current.set(search);
    }

    fn add(self, search: Search, step: Option<bool>) {
        let old = self.current.get_untracked();
        if old != search {
            self.trail.write().leave(old);
            self.show(search, step);
        }
    }

    pub fn set(self, search: Search) {
        self.add(search, None);
    }

    /// The moves that made the present pattern, one search after another, and the position before them.
    pub fn line_so_far(self) -> (Board, Vec<Step>) {
        let now = self.current.read_untracked().sketch.clone();
        let mut moves: Vec<_> = now.sequence.iter().flatten().rev().copied().collect();
        let mut board = Sketch { sequence: None, ..now }.board();
        for earlier in self.trail.read_untracked().before.iter().rev().map(|search| search.sketch.board()) {
            if earlier == board {
                continue;
            }
            let new = board.stones().find(|&(point, _)| earlier.size() == board.size() && earlier.get(point).is_none());
            let Some((point, color)) = new else { break };
            let mut played = earlier.clone();
            played.play(point, color, &mut Vec::new());
            if played != board {
                break;
            }
            moves.push(Step { color, point });
            board = earlier;
        }
        moves.reverse();
        (board, moves)
    }

    /// Changes the pattern in a way that is no step of its own.
    pub(super) fn amend(self, change: impl FnOnce(&mut Sketch)) {
        change(&mut self.current.write().sketch);
    }

    /// How many searches there are before this one.
    pub(super) fn place(self) -> usize {
        self.trail.read().before.len()
    }

    /// Steps to a place that had this search, or if the trail has since taken another way, adds it.
    pub(super) fn return_to(self, place: usize, search: Search) {
        let now = untrack(|| self.place());
        let is_there = self.trail.with_untracked(|Trail { before, after }| {
            let later = || after.iter().rev().nth(place.checked_sub(now + 1)?);
            before.get(place).or_else(later) == Some(&search)
        });
        if !is_there {
            return self.set(search);
        }
        for _ in 0..now.abs_diff(place) {
            self.step(place < now);
        }
    }

    pub fn change(self, change: impl FnOnce(&mut Search)) {
        let mut search = self.current.get_untracked();
        change(&mut search);
        self.set(search);
    }

    pub fn step(self, back: bool) {
        let next = self.trail.write().step(self.current.get_untracked(), back);
        if let Some(search) = next {
            self.show(search, Some(back));
        }
    }

    /// Steps through earlier filters, and leaves the pattern.
    pub fn step_filter(self, back: bool) {
        let next =
            self.filter_trail.with_untracked(|trail| if back { &trail.before } else { &trail.after }.last().cloned());
        if let Some(filter) = next {
            self.add(Search { filter, ..self.current.get_untracked() }, Some(back));
        }
    }

    pub fn change_recent(self, change: impl FnOnce(&mut Vec<Recent>)) {
        let mut recent = self.recent.write();
        change(&mut recent);
        let mut room = self.settings.read_untracked().recent_searches + 1;
        recent.retain(|entry| {
            room = room.saturating_sub(usize::from(!entry.pinned));
            entry.pinned || room > 0
        });
        self.engine
            .put_page_entry("recent", Some(&recent.iter().filter(|entry| !entry.pinned).cloned().collect::<Vec<_>>()));
    }

    /// Each pinned search is a page entry of its own, so that two tabs cannot overwrite each other's.
    pub fn pin(self, search: String, pinned: bool) {
        self.engine
            .put_page_entry(format!("pinned/{search}"), pinned.then_some(&Recent { search: search.clone(), pinned }));
        self.change_recent(|recent| {
            for entry in recent.iter_mut().filter(|entry| entry.search == search) {
                entry.pinned = pinned;
            }
        });
    }

    /// Notes a search that was answered.
    pub fn remember(self, answered: &Search) {
        let search = answered.to_fragment();
        if !search.is_empty() && self.recent.read_untracked().iter().all(|entry| entry.search != search) {
            self.change_recent(|recent| recent.insert(0, Recent { search, pinned: false }));
        }
    }

    fn store_recent_again(self) {
        for entry in self.recent.get_untracked().into_iter().filter(|entry| entry.pinned) {
            self.engine.put_page_entry(format!("pinned/{}", entry.search), Some(&entry));
        }
        self.change_recent(|_| {});
    }

    fn keep_recent(self) {
        Effect::new(move || {
            self.engine.page_entries.track();
            self.engine.notices.attempt(async move {
                let pinned =
                    self.engine.stored_page_entries::<Recent>("pinned/").await?.into_iter().map(|(_, entry)| entry);
                for entry in pinned.chain(
                    self.engine
                        .stored_page_entries::<Vec<Recent>>("recent")
                        .await?
                        .into_iter()
                        .flat_map(|(_, recent)| recent),
                ) {
                    if self.recent.read_untracked().iter().all(|known| known.search != entry.search) {
                        self.recent.write().push(entry);
                    }
                }
                Ok(())
            });
        });
    }
}
