//! The answer to the current search, and what the search screen remembers while another is shown.

use std::sync::Arc;

use leptos::prelude::*;

use super::engine::Engine;
use super::importing::Importing;
use super::job::Job;
use super::kept::Kept;
use super::navigation::{Navigation, Screen};
use super::notices::Notices;
use super::repertoire::MyRepertoire;
use super::searches::{Search, Searches};
use super::settings::Settings;
use crate::app::outcome::Outcome;
use crate::app::words::Message;
use crate::diagram::letter_continuations;
use crate::go::{Color, Point, Rect, Size};
use crate::library::ids::RecordId;
use crate::library::{Filter, is_searched};
use crate::record::Mark;
use crate::search::{Around, Cell, Continuation, Query, Sketch};
use crate::study::{Commentary, ContinuationOrder, Position};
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
    pub const ALL: [(SearchTab, Message); 4] = [
        (SearchTab::Moves, Message("moves")),
        (SearchTab::Games, Message("games")),
        (SearchTab::History, Message("history")),
        (SearchTab::Lines, Message("lines")),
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

/// A comment, with the record that it is from and that record's title.
pub type Sourced = (Commentary, RecordId, String);

/// The labels of the first of some comments.
pub fn labels_of(comments: &Option<Vec<Sourced>>) -> Vec<(Point, String)> {
    let marks = comments.iter().flatten().take(1).flat_map(|(comment, ..)| &comment.marks);
    marks
        .filter_map(|(point, mark)| if let Mark::Label(text) = mark { Some((*point, text.clone())) } else { None })
        .collect()
}

/// Where to look for comments on a position: in the area that is searched, or else in the corner of its centre.
/// A corner is tried in three sizes, the largest first, since a dictionary leaves the rest of the board empty.
pub fn commented_patterns(sketch: &Sketch) -> Vec<Query> {
    let size = sketch.size;
    let Some(around) = sketch.surroundings() else {
        return vec![sketch.query()].into_iter().filter(|_| is_searched(size)).collect();
    };
    let board = sketch.board();
    let corner = |lines: u8| {
        let span =
            |at: u8, len: u8| if at * 2 < len { (0, lines.min(len) - 1) } else { (len.saturating_sub(lines), len - 1) };
        let ((left, right), (top, bottom)) =
            (span(around.centre.x, size.width()), span(around.centre.y, size.height()));
        Rect::spanning(Point::new(left, top), Point::new(right, bottom))
    };
    let rects = [size.rect()].into_iter().chain([11, 9, 7].map(corner)).filter(|rect| rect.contains(around.centre));
    rects.map(|rect| Query::from_board(&board, rect)).collect()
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
    /// The surroundings of the next point that is clicked.
    Around,
}

impl SearchTool {
    /// The stone that it would place.
    pub fn stone(self, sketch: &Sketch) -> Option<Color> {
        match self {
            SearchTool::Play => Some(sketch.to_play),
            SearchTool::Set(cell) => cell.stone(),
            SearchTool::Area(_) | SearchTool::Around => None,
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
    /// The names that the user plays under.
    pub my_names: Kept<()>,
    pub repertoire: MyRepertoire,
    /// What commented records say of the present pattern.
    pub comments: ReadSignal<Option<Vec<Sourced>>>,
    /// The games that a review draws on, and whether the user's own are among them.
    pub known_play: RwSignal<Filter>,
    pub counts_own: RwSignal<bool>,
    /// The pattern that the last move made, and that move.
    pub last_move: StoredValue<Option<(Sketch, Point)>>,
    /// The search that the job is answering.
    asked: StoredValue<Option<Search>>,
}

impl Searching {
    pub(super) fn new(searches: Searches, navigation: Navigation) -> Searching {
        let Searches { engine, settings, .. } = searches;
        let patterns = Memo::new(move |_| searches.with_sketch(commented_patterns));
        let (comments, _) = engine.ask(move || Some(engine.link().commentaries(patterns.get(), None)));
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
            my_names: Kept::start(engine, "me/"),
            repertoire: MyRepertoire::start(engine),
            comments,
            known_play: RwSignal::default(),
            counts_own: RwSignal::default(),
            last_move: StoredValue::default(),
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
        self.move_to(point, |sketch| sketch.follow(point, color));
        self.search();
    }

    /// Makes a move. Surroundings follow it, unless the order of moves counts.
    pub fn move_to(self, point: Point, play: impl FnOnce(&mut Sketch)) {
        self.searches.change_sketch(|sketch| {
            let before = sketch.clone();
            play(sketch);
            if *sketch != before && sketch.sequence.is_none() {
                sketch.around = sketch.surroundings().map(|_| Around::unfitted(point));
                self.last_move.set_value(Some((sketch.clone(), point)));
            }
        });
    }

    /// Searches the widest surroundings of a point that enough games share.
    pub fn look_around(self, centre: Point) {
        self.searches.change_sketch(|sketch| {
            sketch.end_sequence();
            sketch.rect = None;
            sketch.around = Some(Around::unfitted(centre));
        });
        self.search();
    }

    /// The move that made this pattern, if it was the last thing done to it.
    pub fn move_that_made(self, sketch: &Sketch) -> Option<Point> {
        self.last_move.read_value().as_ref().filter(|(made, _)| made == sketch).map(|&(_, point)| point)
    }

    /// A filter less the user's own games, unless they are asked for.
    pub fn without_own(self, filter: Filter) -> Filter {
        let picks_games = [&filter.player, &filter.black, &filter.white, &filter.collection, &filter.tags]
            .iter()
            .any(|text| text.is_some());
        if picks_games || self.counts_own.get() {
            return filter;
        }
        Filter { without_players: self.my_names.items.read().keys().cloned().collect(), ..filter }
    }

    /// The games that are evidence in a review.
    pub fn reference(self) -> Filter {
        let names = self.my_names.items.read().keys().filter(|_| !self.counts_own.get()).cloned().collect();
        Filter { without_players: names, ..self.known_play.get() }
    }

    /// Gives the present search the widest surroundings that enough games share, and searches on.
    async fn fit(self, search: &Search, centre: Point) -> Outcome<()> {
        let position = Position::new(search.sketch.board(), search.sketch.to_play);
        let (around, _) =
            self.job.follow(self.engine.link().widest_around(position, Some(centre), search.filter.clone())).await?;
        if untrack(|| self.searches.get()) == *search {
            self.searches.amend(|sketch| sketch.around = Some(around));
            wasm_bindgen_futures::spawn_local(async move { self.search() });
        }
        Ok(())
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
            sketch.around = None;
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
        let letters = letter_continuations(&points, &labels_of(&self.comments.read()), self.settings.read().upper_case);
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
            if let Some(around) = search.sketch.surroundings().filter(|around| around.reach == Around::UNFITTED) {
                return self.fit(&search, around.centre).await;
            }
            loop {
                let version = self.engine.version.get_untracked();
                let answer = self.job.follow(self.engine.link().search(listing(&search))).await;
                self.has_answered.set(true);
                let is_outdated = || version != self.engine.version.get_untracked();
                // A move that takes the whole board out of all games leads on to its surroundings.
                let is_whole = search.sketch.rect.is_none() && search.sketch.around.is_none();
                let is_unknown = answer.as_ref().is_ok_and(|answer| answer.result.hits == 0 && answer.searched > 0);
                if let Some(centre) = self.move_that_made(&search.sketch).filter(|_| is_whole && is_unknown) {
                    return self.fit(&search, centre).await;
                }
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
