//! The current pattern and filters, and those before them.

use leptos::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Screen, app, attempt, put_paper, stored_papers};
use crate::library::Filter;
use crate::search::{Query, Sketch};
use crate::study::Inquiry;

/// Values to step back and forth through.
#[derive(Clone, Debug, Default)]
pub struct Trail<T> {
    pub before: Vec<T>,
    pub after: Vec<T>,
}

impl<T> Trail<T> {
    fn leave(&mut self, old: T) {
        self.before.push(old);
        self.after.clear();
    }

    fn step(&mut self, now: T, back: bool) -> Option<T> {
        let (from, to) = if back { (&mut self.before, &mut self.after) } else { (&mut self.after, &mut self.before) };
        from.pop().inspect(|_| to.push(now))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recent {
    /// An inquiry's fragment.
    pub search: String,
    pub pinned: bool,
}

#[derive(Clone, Copy, Default)]
pub struct Inquiries {
    current: RwSignal<Inquiry>,
    pub trail: RwSignal<Trail<Inquiry>>,
    pub filter_trail: RwSignal<Trail<Filter>>,
    /// The latest first.
    pub recent: RwSignal<Vec<Recent>>,
}

impl Inquiries {
    pub fn get(self) -> Inquiry {
        self.current.get()
    }

    pub fn with_sketch<T>(self, value: impl FnOnce(&Sketch) -> T) -> T {
        self.current.with(|inquiry| value(&inquiry.sketch))
    }

    pub fn filter(self) -> Filter {
        self.current.with(|inquiry| inquiry.filter.clone())
    }

    pub fn set(self, inquiry: Inquiry) {
        let old = self.current.get_untracked();
        if old != inquiry {
            if old.filter != inquiry.filter {
                self.filter_trail.write().leave(old.filter.clone());
            }
            self.trail.write().leave(old);
            self.current.set(inquiry);
        }
    }

    pub fn change(self, change: impl FnOnce(&mut Inquiry)) {
        let mut inquiry = self.current.get_untracked();
        change(&mut inquiry);
        self.set(inquiry);
    }

    /// Goes to the search screen with a pattern and these games.
    pub fn show(self, query: Option<&Query>, filter: Filter) {
        let blank = Sketch::new(self.current.read_untracked().sketch.size);
        self.open(Inquiry { sketch: query.map_or(blank, Sketch::from), filter });
    }

    /// Goes to the search screen and searches.
    pub fn open(self, inquiry: Inquiry) {
        self.set(inquiry);
        app().close_dialog();
        app().screen.set(Screen::Search);
        app().searching.search();
    }

    pub fn step(self, back: bool) {
        let next = self.trail.write().step(self.current.get_untracked(), back);
        next.into_iter().for_each(|inquiry| self.current.set(inquiry));
    }

    /// Steps through earlier filters, and leaves the pattern.
    pub fn step_filter(self, back: bool) {
        let next = self.filter_trail.write().step(self.current.get_untracked().filter, back);
        next.into_iter().for_each(|filter| self.current.write().filter = filter);
    }

    pub fn change_recent(self, change: impl FnOnce(&mut Vec<Recent>)) {
        let mut recent = self.recent.write();
        change(&mut recent);
        let mut room = app().settings.read_untracked().recent_searches + 1;
        recent.retain(|entry| {
            room = room.saturating_sub(usize::from(!entry.pinned));
            entry.pinned || room > 0
        });
        put_paper("recent", Some(&recent.iter().filter(|entry| !entry.pinned).collect::<Vec<_>>()));
    }

    /// Each pinned search is a paper of its own, so that two tabs cannot overwrite each other's.
    pub fn pin(self, search: String, pinned: bool) {
        put_paper(format!("pinned/{search}"), pinned.then_some(&Recent { search: search.clone(), pinned }));
        self.change_recent(|recent| {
            recent.iter_mut().filter(|entry| entry.search == search).for_each(|entry| entry.pinned = pinned)
        });
    }

    /// Notes a search that was answered.
    pub fn remember(self, inquiry: &Inquiry) {
        let search = inquiry.to_fragment();
        if !search.is_empty() && self.recent.read_untracked().iter().all(|entry| entry.search != search) {
            self.change_recent(|recent| recent.insert(0, Recent { search, pinned: false }));
        }
    }

    pub(super) fn keep_recent(self) {
        Effect::new(move || {
            app().papers.track();
            attempt(async move {
                let pinned = stored_papers::<Recent>("pinned/").await?.into_iter().map(|(_, entry)| entry);
                for entry in pinned
                    .chain(stored_papers::<Vec<Recent>>("recent").await?.into_iter().flat_map(|(_, recent)| recent))
                {
                    if self.recent.read_untracked().iter().all(|known| known.search != entry.search) {
                        self.recent.write().push(entry);
                    }
                }
                Ok(())
            });
        });
    }
}
