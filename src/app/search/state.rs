//! The answer to the current inquiry, and what the search screen remembers while another is shown.

use std::sync::Arc;

use leptos::prelude::*;

use super::Tool;
use crate::app::board::{Badge, Scene};
use crate::app::state::{Job, app, engine};
use crate::go::Point;
use crate::library::Filter;
use crate::study::{ContinuationOrder, Inquiry};
use crate::worker::protocol::Answer;

/// Milliseconds between searches that only follow a growing library.
const REFRESH_PAUSE: u32 = 600;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tab {
    #[default]
    Moves,
    History,
    Compare,
    Ways,
    Tree,
    Saved,
    Recent,
}

impl Tab {
    pub const ALL: [(Tab, &str); 7] = [
        (Tab::Moves, "Moves"),
        (Tab::History, "History"),
        (Tab::Compare, "Compare"),
        (Tab::Ways, "Paths"),
        (Tab::Tree, "Tree"),
        (Tab::Saved, "Saved"),
        (Tab::Recent, "Recent"),
    ];
}

pub struct Found {
    pub inquiry: Inquiry,
    pub answer: Answer,
    /// The version of the library that was searched.
    version: u32,
}

impl Found {
    /// The places of the continuations in the chosen order, and their badges.
    pub fn badges(&self) -> (Vec<usize>, Vec<Badge>) {
        let places = app().searching.order.get().places(&self.answer.result);
        let badges = Scene::default().badges_for(&self.answer.result, &places, app().settings.read().upper_case);
        (places, badges)
    }
}

#[derive(Clone, Copy, Default)]
pub struct Searching {
    /// The last answer, which may be to an earlier inquiry.
    pub found: RwSignal<Option<Arc<Found>>>,
    pub job: Job,
    pub tool: RwSignal<Tool>,
    pub tab: RwSignal<Tab>,
    pub order: RwSignal<ContinuationOrder>,
    /// How far the list is scrolled, and its selected row.
    pub scrolled: RwSignal<f64>,
    pub selected: RwSignal<Option<usize>>,
    /// The letters of the answer's continuations.
    pub letters: RwSignal<Vec<(Point, String)>>,
    /// The groups to compare.
    pub groups: RwSignal<Option<[Filter; 2]>>,
    /// The inquiry that the job is answering.
    asked: StoredValue<Option<Inquiry>>,
}

impl Searching {
    /// Whether the answer is to what is on the board now.
    pub fn is_fresh(self) -> bool {
        self.found.read().as_ref().is_some_and(|found| found.inquiry == app().inquiries.get())
    }

    pub fn search(self) {
        let inquiry = untrack(|| app().inquiries.get());
        let is_under_way = untrack(|| self.job.is_running()) && self.asked.read_value().as_ref() == Some(&inquiry);
        self.asked.set_value(Some(inquiry.clone()));
        if is_under_way || app().status.read_untracked().is_none() {
            return;
        }
        self.job.run(async move {
            let sketch = &inquiry.sketch;
            loop {
                let version = app().version.get_untracked();
                let answer =
                    self.job.follow(engine().search(sketch.query(), inquiry.filter.clone(), sketch.is_blank())).await;
                let is_outdated = || version != app().version.get_untracked();
                match answer {
                    Ok((answer, _)) => self.show(Found { inquiry: inquiry.clone(), answer, version }),
                    Err(cause) if !is_outdated() && app().status.read_untracked().is_some() => return Err(cause),
                    Err(_) => {}
                }
                if !is_outdated() {
                    return Ok(());
                }
            }
        });
    }

    fn show(self, found: Found) {
        if self.found.read_untracked().as_ref().is_none_or(|old| old.inquiry != found.inquiry) {
            self.scrolled.set(0.0);
            self.selected.set(None);
            app().lit.set(None);
            app().inquiries.remember(&found.inquiry);
        }
        self.found.set(Some(Arc::new(found)));
    }

    pub fn keep_answered(self) {
        let inquiry = Memo::new(|_| app().inquiries.get());
        let at_once = Memo::new(|_| app().settings.read().search_at_once);
        Effect::new(move |before: Option<Inquiry>| {
            let inquiry = inquiry.get();
            // A new filter searches even when stones do not.
            if at_once.get() || before.is_none_or(|before| before.sketch == inquiry.sketch) {
                self.search();
            } else if self.asked.read_value().as_ref() != Some(&inquiry) {
                self.job.stop();
            }
            inquiry
        });
        Effect::new(move || {
            let badges = self.found.read().as_ref().map(|found| found.badges().1).unwrap_or_default();
            self.letters.set(badges.into_iter().filter_map(|badge| Some((badge.point, badge.label?))).collect());
        });
        let is_pausing = RwSignal::new(false);
        Effect::new(move || {
            let is_behind =
                self.found.read_untracked().as_ref().is_none_or(|found| found.version != app().version.get_untracked());
            app().version.track();
            if !is_pausing.get() && is_behind && self.asked.read_value().as_ref() == Some(&inquiry.get_untracked()) {
                self.search();
                if untrack(|| app().importing.is_running()) {
                    is_pausing.set(true);
                    gloo::timers::callback::Timeout::new(REFRESH_PAUSE, move || is_pausing.set(false)).forget();
                }
            }
        });
    }
}
