//! The part of the list that is in sight, and moving it.

use leptos::prelude::*;

use crate::app::state::{Editing, Job, Searching};
use crate::app::words;

use crate::worker::protocol::types::{Listed, RecordId, Tagged};

/// Browsers cap an element's height, so a longer list scrolls faster than its rows.
pub const MAX_HEIGHT: f64 = 8e6;
/// Rows are fetched in steps of this many, with as many to spare on each side.
const STEP: usize = 16;

/// What has been typed to jump to.
#[derive(Default)]
struct Typed {
    text: String,
    /// In milliseconds.
    at: f64,
}

#[derive(Clone, Copy)]
pub struct List {
    pub searching: Searching,
    pub editing: Editing,
    pub element: NodeRef<leptos::html::Div>,
    pub total: Memo<usize>,
    /// In pixels.
    pub row_height: Memo<f64>,
    height: RwSignal<f64>,
    /// The place of the first row that has been fetched, and the rows.
    page: RwSignal<(usize, Vec<Listed>)>,
    typed: StoredValue<Typed>,
}

impl List {
    pub fn new(editing: Editing) -> List {
        let searching = editing.searching;
        let total = Memo::new(move |_| searching.found.read().as_ref().map_or(0, |found| found.answer.listed));
        let row_height = Memo::new(move |_| (0.3 * f64::from(searching.settings.read().text_size)).round());
        let list = List {
            searching,
            editing,
            element: NodeRef::new(),
            total,
            row_height,
            height: RwSignal::new(300.0),
            page: RwSignal::default(),
            typed: StoredValue::default(),
        };
        list.keep_fetched();
        list
    }

    /// Opens a row at one of its hits.
    pub fn open(self, place: usize, hit: usize) {
        if let Some(row) = untrack(|| self.entry(place)) {
            self.editing.open_row(row, place, hit);
        }
    }

    /// The row shows it as soon as it is stored, and does not wait for the search that follows.
    pub fn tag(self, record: RecordId, tag: String, on: bool) {
        self.searching.notices.attempt(async move {
            self.searching.engine.link().tag(Tagged::Records(vec![record]), tag.clone(), on).run().await?;
            let tag = tag.trim();
            self.page.try_update(|(_, rows)| {
                for Listed { row, .. } in rows.iter_mut().filter(|listed| listed.record == record) {
                    row.tags.retain(|other| other != tag);
                    row.tags.extend((on && !tag.is_empty()).then(|| tag.to_owned()));
                    row.tags.sort_by(|a, b| words::compare(a, b));
                }
            });
            Ok(())
        });
    }

    pub fn full_height(self) -> f64 {
        self.total.get() as f64 * self.row_height.get()
    }

    /// Pixels of rows for each pixel scrolled.
    fn gearing(self) -> f64 {
        ((self.full_height() - self.height.get()) / (self.full_height().min(MAX_HEIGHT) - self.height.get()).max(1.0))
            .max(1.0)
    }

    /// The row at the top, with the part of it that is out of sight.
    pub fn top(self) -> f64 {
        self.searching.scrolled.get() * self.gearing() / self.row_height.get()
    }

    pub fn in_sight(self) -> usize {
        (self.height.get() / self.row_height.get()).ceil() as usize
    }

    pub fn entry(self, place: usize) -> Option<Listed> {
        self.page.with(|(start, rows)| rows.get(place.checked_sub(*start)?).cloned())
    }

    pub fn select(self, place: usize) {
        let place = place.min(self.total.get_untracked().saturating_sub(1));
        self.searching.selected.set(Some(place));
        // The preview may have taken some of the list's room.
        request_animation_frame(move || {
            let Some(element) = self.element.try_get_untracked().flatten() else { return };
            self.height.set(element.client_height().into());
            let (row, height, top) = untrack(|| (self.row_height.get(), self.height.get(), self.top()));
            let top = top.min(place as f64).max(place as f64 + 1.0 - height / row);
            self.searching.scrolled.set((top * row / untrack(|| self.gearing())).ceil());
        });
    }

    pub fn on_key(self, event: web_sys::KeyboardEvent) {
        let selected = self.searching.selected.get();
        let key = event.key();
        match (key.as_str(), selected) {
            ("ArrowDown", _) => self.select(selected.map_or(self.top() as usize, |place| place + 1)),
            ("ArrowUp", _) => self.select(selected.unwrap_or(0).saturating_sub(1)),
            ("PageDown", _) => self.select(selected.unwrap_or(0) + self.in_sight()),
            ("PageUp", _) => self.select(selected.unwrap_or(0).saturating_sub(self.in_sight())),
            ("Home", _) => self.select(0),
            ("End", _) => self.select(usize::MAX),
            ("Escape", Some(_)) => self.searching.selected.set(None),
            ("Enter", Some(place)) => self.open(place, 0),
            _ if key.chars().count() == 1 && !event.ctrl_key() && !event.meta_key() && key != "?" => {
                self.jump(&key, event.time_stamp())
            }
            _ => return,
        }
        event.prevent_default();
    }

    fn jump(self, key: &str, now: f64) {
        let mut typed = self.typed.write_value();
        if now - typed.at >= 1000.0 {
            typed.text.clear();
        }
        typed.text += key;
        typed.at = now;
        let Some(listing) = self.searching.listing() else { return };
        let finding = self.searching.engine.link().find_row(
            listing,
            self.searching.settings.read_untracked().sort,
            typed.text.clone(),
        );
        self.searching.notices.attempt(async move {
            let place = finding.run().await?;
            if self.total.try_get_untracked().is_some() {
                self.select(place);
            }
            Ok(())
        });
    }

    fn keep_fetched(self) {
        let job = Job::new(self.searching.notices);
        let sort = Memo::new(move |_| self.searching.settings.read().sort);
        let window = Memo::new(move |_| {
            ((self.top() as usize / STEP).saturating_sub(1) * STEP, (self.in_sight() / STEP + 4) * STEP)
        });
        Effect::new(move || {
            let (start, len) = window.get();
            let sort = sort.get();
            if let Some(listing) = self.searching.found.read().as_ref().map(|found| found.listing()) {
                // It fails only when the library has changed, and then a new answer is on its way.
                job.run(async move {
                    if let Ok(rows) = self.searching.engine.link().rows(listing, sort, start, len).run().await {
                        self.page.set((start, rows));
                    }
                    Ok(())
                });
            }
        });
        Effect::new(move || {
            let scrolled = self.searching.scrolled.get();
            let _ = self.total.get();
            if let Some(element) = self.element.get() {
                self.height.set(element.client_height().into());
                if (f64::from(element.scroll_top()) - scrolled).abs() >= 1.0 {
                    element.set_scroll_top(scrolled as i32);
                }
            }
        });
        let resizing = window_event_listener(leptos::ev::resize, move |_| self.searching.scrolled.notify());
        on_cleanup(move || resizing.remove());
    }
}
