//! The answer to the current search, and what the search screen remembers while another is shown.

use std::sync::Arc;

use leptos::prelude::*;

use super::engine::Engine;
use super::importing::Importing;
use super::job::Job;
use super::navigation::{Navigation, Screen};
use super::notices::Notices;
use super::searches::{Search, Searches};
use super::settings::Settings;
use crate::diagram::letter_continuations;
use crate::go::{Color, Point};
use crate::library::Filter;
use crate::search::{Cell, Query, Sketch};
use crate::study::ContinuationOrder;
use crate::worker::protocol::{Answer, Listing};

/// Milliseconds between searches that only follow a growing library.
const REFRESH_PAUSE: u32 = 600;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum SearchTab {
    #[default]
    Moves,
    History,
    Compare,
    Ways,
    Tree,
    Saved,
    Recent,
}

impl SearchTab {
    pub const ALL: [(SearchTab, &str); 7] = [
        (SearchTab::Moves, "Moves"),
        (SearchTab::History, "History"),
        (SearchTab::Compare, "Compare"),
        (SearchTab::Ways, "Paths"),
        (SearchTab::Tree, "Tree"),
        (SearchTab::Saved, "Saved"),
        (SearchTab::Recent, "Recent"),
    ];
}

fn eras() -> [Filter; 2] {
    [Filter { to: "2015".parse().ok(), ..Filter::default() }, Filter { from: "2016".parse().ok(), ..Filter::default() }]
}

pub struct Found {
    pub search: Search,
    pub answer: Answer,
    /// The version of the library that was searched.
    version: u32,
}

impl Found {
    /// Names its list of games to the worker.
    pub fn listing(&self) -> Listing {
        listing(&self.search)
    }
}

fn listing(search: &Search) -> Listing {
    Listing { query: search.sketch.query(), filter: search.filter.clone(), lists_all: search.sketch.is_blank() }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum SearchTool {
    #[default]
    Play,
    Set(Cell),
    /// A rectangle by two taps, and the first of them.
    Area(Option<Point>),
}

impl SearchTool {
    /// The stone that it would place.
    pub fn stone(self, sketch: &Sketch) -> Option<Color> {
        match self {
            SearchTool::Play => Some(sketch.to_play),
            SearchTool::Set(cell) => cell.stone(),
            SearchTool::Area(_) => None,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Searching {
    pub engine: Engine,
    pub notices: Notices,
    pub settings: RwSignal<Settings>,
    pub navigation: Navigation,
    pub searches: Searches,
    /// The last answer, which may be to an earlier search.
    pub found: RwSignal<Option<Arc<Found>>>,
    /// Whether any search has ended yet, well or not.
    pub(super) has_answered: RwSignal<bool>,
    pub job: Job,
    pub tool: RwSignal<SearchTool>,
    pub tab: RwSignal<SearchTab>,
    pub order: RwSignal<ContinuationOrder>,
    /// How far the list is scrolled, and its selected row.
    pub scrolled: RwSignal<f64>,
    pub selected: RwSignal<Option<usize>>,
    /// The letters of the answer's continuations.
    pub letters: RwSignal<Vec<(Point, String)>>,
    /// The groups to compare.
    pub groups: RwSignal<[Filter; 2]>,
    /// The search that the job is answering.
    asked: StoredValue<Option<Search>>,
}

impl Searching {
    pub(super) fn new(searches: Searches, navigation: Navigation) -> Searching {
        let Searches { engine, settings, .. } = searches;
        Searching {
            engine,
            notices: engine.notices,
            settings,
            navigation,
            searches,
            job: Job::new(engine.notices),
            found: RwSignal::default(),
            has_answered: RwSignal::default(),
            tool: RwSignal::default(),
            tab: RwSignal::default(),
            order: RwSignal::default(),
            scrolled: RwSignal::default(),
            selected: RwSignal::default(),
            letters: RwSignal::default(),
            groups: RwSignal::new(eras()),
            asked: StoredValue::default(),
        }
    }

    /// Goes to the search screen with a pattern and these games.
    pub fn show(self, query: Option<&Query>, filter: Filter) {
        let size = untrack(|| self.searches.with_sketch(|sketch| sketch.size));
        self.open(Search { sketch: query.map_or(Sketch::new(size), Sketch::from), filter });
    }

    /// Goes to the search screen and searches.
    pub fn open(self, search: Search) {
        self.searches.set(search);
        self.navigation.go_to(Screen::Search);
        self.search();
    }

    /// Plays a continuation, and searches on.
    pub fn play(self, point: Point, color: Color) {
        self.searches.change_sketch(|sketch| sketch.follow(point, color));
        self.search();
    }

    pub fn compare_eras(self) {
        self.groups.set(eras());
    }

    pub fn pass(self) {
        self.searches.change_sketch(|sketch| sketch.to_play = !sketch.to_play);
    }

    /// Takes the stones and the rectangle away, and leaves the options.
    pub fn clear(self) {
        self.searches.change_sketch(|sketch| {
            sketch.cells.clear();
            sketch.rect = None;
            sketch.to_play = Color::Black;
            if let Some(sequence) = &mut sketch.sequence {
                sequence.clear();
            }
        });
    }

    fn letters_of(self, found: &Found) -> Vec<(Point, String)> {
        let result = &found.answer.result;
        let points: Vec<_> =
            self.order.get().places(result).into_iter().map(|at| result.continuations[at].point).collect();
        let letters = letter_continuations(&points, &[], self.settings.read().upper_case);
        points.into_iter().zip(letters).filter_map(|(point, letter)| Some((point, letter?))).collect()
    }

    /// Names the list that is shown.
    pub fn listing(self) -> Option<Listing> {
        self.found.read_untracked().as_ref().map(|found| found.listing())
    }

    /// Whether the answer is to what is on the board now.
    pub fn is_fresh(self) -> bool {
        self.found.read().as_ref().is_some_and(|found| found.search == self.searches.get())
    }

    pub fn search(self) {
        let search = untrack(|| self.searches.get());
        let is_under_way = untrack(|| self.job.is_running()) && self.asked.read_value().as_ref() == Some(&search);
        self.asked.set_value(Some(search.clone()));
        if is_under_way || self.engine.status.read_untracked().is_none() {
            return;
        }
        self.job.run(async move {
            loop {
                let version = self.engine.version.get_untracked();
                let answer = self.job.follow(self.engine.link().search(listing(&search))).await;
                self.has_answered.set(true);
                let is_outdated = || version != self.engine.version.get_untracked();
                match answer {
                    Ok(answer) => self.take(Found { search: search.clone(), answer, version }),
                    Err(cause) if !is_outdated() && self.engine.status.read_untracked().is_some() => return Err(cause),
                    Err(_) => {}
                }
                if !is_outdated() {
                    return Ok(());
                }
            }
        });
    }

    fn take(self, found: Found) {
        if self.found.read_untracked().as_ref().is_none_or(|old| old.search != found.search) {
            self.scrolled.set(0.0);
            self.selected.set(None);
            self.navigation.lit.set(None);
            self.searches.remember(&found.search);
        }
        self.found.set(Some(Arc::new(found)));
    }

    pub(super) fn keep_answered(self, importing: Importing) {
        let search = Memo::new(move |_| self.searches.get());
        let at_once = Memo::new(move |_| self.settings.read().search_at_once);
        Effect::new(move |before: Option<Search>| {
            let search = search.get();
            // A new filter searches even when stones do not.
            if at_once.get() || before.is_none_or(|before| before.sketch == search.sketch) {
                self.search();
            } else if self.asked.read_value().as_ref() != Some(&search) {
                self.job.stop();
            }
            search
        });
        Effect::new(move || {
            self.letters.set(self.found.get().map(|found| self.letters_of(&found)).unwrap_or_default());
        });
        let is_pausing = RwSignal::new(false);
        Effect::new(move || {
            let is_behind = self
                .found
                .read_untracked()
                .as_ref()
                .is_none_or(|found| found.version != self.engine.version.get_untracked());
            self.engine.version.track();
            if !is_pausing.get() && is_behind && self.asked.read_value().as_ref() == Some(&search.get_untracked()) {
                self.search();
                if untrack(|| importing.is_running()) {
                    is_pausing.set(true);
                    gloo::timers::callback::Timeout::new(REFRESH_PAUSE, move || is_pausing.set(false)).forget();
                }
            }
        });
    }
}
