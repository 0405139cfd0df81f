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
use crate::go::{Color, Point, Size};
use crate::library::Filter;
use crate::search::{Cell, Continuation, Query, Sketch};
use crate::study::ContinuationOrder;
use crate::worker::protocol::{Answer, Listing};

/// Between searches that only follow a growing library: milliseconds, and the games for which one more is added.
const REFRESH_PAUSE: u32 = 600;
const GAMES_IN_MS: usize = 100;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum SearchTab {
    #[default]
    Moves,
    Games,
    History,
    Lines,
}

impl SearchTab {
    pub const ALL: [(SearchTab, &str); 4] = [
        (SearchTab::Moves, "Moves"),
        (SearchTab::Games, "Games"),
        (SearchTab::History, "History"),
        (SearchTab::Lines, "Lines"),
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
    let Search { sketch, filter } = search;
    // The usual empty board stands for no pattern at all. Any other was chosen.
    let size = filter.size.or(Some(sketch.size).filter(|&size| sketch.is_blank() && size != Size::STANDARD));
    Listing { query: sketch.query(), filter: Filter { size, ..filter.clone() }, lists_all: sketch.is_blank() }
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
        let mut sketch = query.map(Sketch::from).unwrap_or_default();
        if query.is_some() && sketch.is_blank() {
            // The games that start on an empty board are asked for, and not all games.
            sketch.rect = Some(sketch.size.rect());
        }
        self.open(Search { sketch, filter });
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

    /// The points on which a click plays the colour of the letter, and not the colour whose turn it is.
    pub fn out_of_turn(self) -> Vec<Point> {
        let Some(found) = self.fresh().filter(|_| self.settings.read().show_continuations) else { return Vec::new() };
        let Sketch { to_play, ref sequence, .. } = found.search.sketch;
        // Whoever gives an order of moves means it, as long as any game has it.
        let is_others = |next: &&Continuation| {
            next.usual_color() == Some(!to_play) && (sequence.is_none() || next.by(to_play).count == 0)
        };
        found.answer.result.continuations.iter().filter(is_others).map(|next| next.point).collect()
    }

    /// Keeps the hits in which the other colour is the next to play here.
    pub fn play_elsewhere(self) {
        self.searches.change_sketch(|sketch| {
            sketch.to_play = !sketch.to_play;
            sketch.next = Some(sketch.to_play);
        });
        self.search();
    }

    pub fn compare_eras(self) {
        self.groups.set(eras());
    }

    pub fn pass(self) {
        self.searches.change_sketch(|sketch| {
            sketch.to_play = !sketch.to_play;
            sketch.next = sketch.next.map(|_| sketch.to_play);
        });
    }

    /// Takes the stones and the rectangle away, and leaves the options.
    pub fn clear(self) {
        self.searches.change_sketch(|sketch| {
            sketch.cells.clear();
            sketch.rect = None;
            sketch.to_play = Color::Black;
            sketch.next = None;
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

    /// The answer, if it is to what is on the board now.
    fn fresh(self) -> Option<Arc<Found>> {
        self.found.get().filter(|found| found.search == self.searches.get())
    }

    pub fn is_fresh(self) -> bool {
        self.fresh().is_some()
    }

    /// Names the list of the present search, once that has been answered.
    pub fn listing(self) -> Option<Listing> {
        untrack(|| self.fresh()).map(|found| found.listing())
    }

    /// How many games that list has.
    pub fn listed(self) -> Option<usize> {
        self.fresh().map(|found| found.answer.listed)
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
            let waits = is_pausing.get() && importing.is_running();
            if !waits && is_behind && self.asked.read_value().as_ref() == Some(&search.get_untracked()) {
                self.search();
                if untrack(|| importing.is_running()) {
                    is_pausing.set(true);
                    let pause = REFRESH_PAUSE
                        + untrack(|| self.engine.of_status(|status| status.library.games / GAMES_IN_MS)) as u32;
                    gloo::timers::callback::Timeout::new(pause, move || is_pausing.set(false)).forget();
                }
            }
        });
    }
}
