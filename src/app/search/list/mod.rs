//! The list of games. Only the rows in sight exist.

mod columns;
mod preview;
mod row;

use leptos::prelude::*;
use wasm_bindgen::JsCast;

use crate::app::device::download;
use crate::app::state::{Job, app, attempt, engine, game_address};
use crate::app::widgets::{button, for_each_value, job_bar, menu, prompt};
use crate::app::words::{counted, percent, share};
use crate::library::{ExportFormat, GameId, GameRow};
use crate::search::Hit;
use crate::worker::Outcome;

/// Browsers cap an element's height, so a longer list scrolls faster than its rows.
const MAX_HEIGHT: f64 = 8e6;
/// Rows are fetched in steps of this many, with as many to spare on each side.
const STEP: usize = 16;

type Entry = (GameRow, Vec<Hit>);

#[derive(Clone, Copy)]
struct List {
    element: NodeRef<leptos::html::Div>,
    total: Memo<usize>,
    /// In pixels.
    row_height: Memo<f64>,
    height: RwSignal<f64>,
    /// The place of the first row that has been fetched, and the rows.
    page: RwSignal<(usize, Vec<Entry>)>,
    /// What has been typed to jump to, and when.
    typed: StoredValue<(String, f64)>,
}

/// Opens a game of the current list.
pub async fn open(id: GameId, hit: Option<Hit>) -> Outcome<()> {
    let (game, settings) = (engine().game(id).run().await?, app().settings.get_untracked());
    let hit = hit.filter(|_| settings.jump_to_match);
    let address = game
        .key
        .as_ref()
        .filter(|_| settings.open_in_tab)
        .map(|key| game_address(key, hit.map_or(0, |hit| hit.move_number)));
    if address.is_none_or(|address| !matches!(window().open_with_url(&address), Ok(Some(_)))) {
        app().documents.open_from_library(game, hit, 0);
    }
    Ok(())
}

impl List {
    fn full_height(self) -> f64 {
        self.total.get() as f64 * self.row_height.get()
    }

    /// Pixels of rows for each pixel scrolled.
    fn gearing(self) -> f64 {
        ((self.full_height() - self.height.get()) / (self.full_height().min(MAX_HEIGHT) - self.height.get()).max(1.0))
            .max(1.0)
    }

    /// The row at the top, with the part of it that is out of sight.
    fn top(self) -> f64 {
        app().searching.scrolled.get() * self.gearing() / self.row_height.get()
    }

    fn in_sight(self) -> usize {
        (self.height.get() / self.row_height.get()).ceil() as usize
    }

    fn entry(self, place: usize) -> Option<Entry> {
        self.page.with(|(start, rows)| rows.get(place.checked_sub(*start)?).cloned())
    }

    fn select(self, place: usize) {
        let place = place.min(self.total.get_untracked().saturating_sub(1));
        app().searching.selected.set(Some(place));
        // The preview may have taken some of the list's room.
        request_animation_frame(move || {
            let Some(element) = self.element.try_get_untracked().flatten() else { return };
            self.height.set(element.client_height().into());
            let (row, height, top) = untrack(|| (self.row_height.get(), self.height.get(), self.top()));
            let top = top.min(place as f64).max(place as f64 + 1.0 - height / row);
            app().searching.scrolled.set((top * row / untrack(|| self.gearing())).ceil());
        });
    }

    fn on_key(self, event: web_sys::KeyboardEvent) {
        let (selected, key) = (app().searching.selected.get(), event.key());
        match (key.as_str(), selected) {
            ("ArrowDown", _) => self.select(selected.map_or(self.top() as usize, |place| place + 1)),
            ("ArrowUp", _) => self.select(selected.unwrap_or(0).saturating_sub(1)),
            ("PageDown", _) => self.select(selected.unwrap_or(0) + self.in_sight()),
            ("PageUp", _) => self.select(selected.unwrap_or(0).saturating_sub(self.in_sight())),
            ("Home", _) => self.select(0),
            ("End", _) => self.select(usize::MAX),
            ("Escape", Some(_)) => app().searching.selected.set(None),
            ("Enter", Some(place)) => {
                self.entry(place).into_iter().for_each(|(row, hits)| attempt(open(row.id, hits.first().copied())))
            }
            _ if key.chars().count() == 1 && !event.ctrl_key() && !event.meta_key() && key != "?" => {
                self.jump(&key, event.time_stamp())
            }
            _ => return,
        }
        event.prevent_default();
    }

    fn jump(self, key: &str, now: f64) {
        self.typed.update_value(|(text, then)| {
            *text = if now - std::mem::replace(then, now) < 1000.0 { format!("{text}{key}") } else { key.to_owned() }
        });
        let finding = engine().find_row(app().settings.read_untracked().sort, self.typed.get_value().0);
        attempt(async move {
            finding.run().await.map(|place| self.total.try_get_untracked().into_iter().for_each(|_| self.select(place)))
        });
    }

    fn keep_fetched(self) {
        let (job, sort) = (Job::default(), Memo::new(|_| app().settings.read().sort));
        let window = Memo::new(move |_| {
            ((self.top() as usize / STEP).saturating_sub(1) * STEP, (self.in_sight() / STEP + 4) * STEP)
        });
        Effect::new(move || {
            let ((start, len), sort) = (window.get(), sort.get());
            if app().searching.found.read().is_some() {
                // It fails only when the library has changed, and then a new answer is on its way.
                job.run(async move {
                    if let Ok(rows) = engine().rows(sort, start, len).run().await {
                        self.page.set((start, rows));
                    }
                    Ok(())
                });
            }
        });
        Effect::new(move || {
            let (scrolled, _) = (app().searching.scrolled.get(), self.total.get());
            if let Some(element) = self.element.get() {
                self.height.set(element.client_height().into());
                if (f64::from(element.scroll_top()) - scrolled).abs() >= 1.0 {
                    element.set_scroll_top(scrolled as i32);
                }
            }
        });
        let resizing = window_event_listener(leptos::ev::resize, |_| app().searching.scrolled.notify());
        on_cleanup(move || resizing.remove());
    }
}

/// What else can be done with the listed games.
pub fn actions() -> impl IntoView {
    let tag = |label: &'static str, on| {
        button(format!("{label}…"))
            .on(move || prompt(label, "Tag", String::new(), move |tag| attempt(engine().tag(None, tag, on).run())))
    };
    view! {
        {button("Guess the moves of a random game").on(crate::app::editor::guess_random_game)}
        {tag("Tag all these games", true)} {tag("Take a tag off these games", false)}
    }
}

fn export_menu(job: Job) -> impl IntoView {
    let export = move |(format, label): (ExportFormat, &'static str)| {
        button(label).on(move || {
            job.run(async move {
                job.follow(engine().export(format)).await.map(|((), blob)| download(blob, format.file_name()))
            })
        })
    };
    let formats = [
        (ExportFormat::Zip, "Zip of the files as imported"),
        (ExportFormat::Utf8Zip, "Zip of SGF files in UTF-8"),
        (ExportFormat::Sgf, "One SGF collection"),
        (ExportFormat::GamesCsv, "Table of games, CSV"),
        (ExportFormat::GamesJsonl, "Table of games, JSON Lines"),
        (ExportFormat::MovesCsv, "Table of moves, CSV"),
        (ExportFormat::MovesJsonl, "Table of moves, JSON Lines"),
    ];
    formats.map(export)
}

pub fn pane() -> impl IntoView {
    let (searching, job) = (app().searching, Job::default());
    let total = Memo::new(move |_| searching.found.read().as_ref().map_or(0, |found| found.answer.listed));
    let row_height = Memo::new(|_| (0.3 * f64::from(app().settings.read().text_size)).round());
    let list = List {
        element: NodeRef::new(),
        total,
        row_height,
        height: RwSignal::new(300.0),
        page: RwSignal::default(),
        typed: StoredValue::default(),
    };
    list.keep_fetched();
    let wins = move || {
        let answer = searching
            .found
            .read()
            .as_ref()
            .map(|found| (found.answer.wins, found.answer.listed))
            .filter(|&(_, listed)| listed > 0);
        answer.map(|(wins, listed)| {
            format!(
                " Black in the game won {}, White {}",
                percent(share(wins.black, listed)),
                percent(share(wins.white, listed))
            )
        })
    };
    let on_scroll = move |event: web_sys::Event| {
        _ = searching.scrolled.try_set(event_target::<web_sys::Element>(&event).scroll_top().into())
    };
    let focus = move |event: web_sys::MouseEvent| {
        event.current_target().into_iter().for_each(|grid| _ = grid.unchecked_ref::<web_sys::HtmlElement>().focus())
    };
    let first = Memo::new(move |_| list.top() as usize);
    let rows = move || {
        (first.get()..(first.get() + list.in_sight() + 1).min(total.get()))
            .map(|place| row::row(list, place))
            .collect_view()
    };
    let shift = move || format!("translateY({}px)", searching.scrolled.get() - list.top().fract() * row_height.get());
    view! {
        <div class="row list-head">
            <h2>{move || counted(total.get(), "game")}<small>{wins}</small></h2>
            {menu("Columns", "right form", columns::choice)}
            {menu("Export", "right", move || export_menu(job))}
        </div>
        {job_bar(job, "Exporting")}
        <div class="games" role="table" aria-label="Games" aria-rowcount=move || total.get() + 1 style=("--columns", columns::template)>
            {columns::headings()}
            <div node_ref=list.element class="scroll" role="rowgroup" tabindex="0" on:scroll=on_scroll on:keydown=move |event| list.on_key(event) on:click=focus>
                <div class="spacer" style:height=move || format!("{}px", list.full_height().min(MAX_HEIGHT))>
                    <div style:transform=shift style=("--row", move || format!("{}px", row_height.get()))>{rows}</div>
                </div>
            </div>
        </div>
        {for_each_value(move || searching.selected.get().map(|place| list.entry(place)), |entry| entry.map(preview::preview).into_any())}
    }
}
