//! Takes drops and picked files to the engine, one after the other.

use std::cell::Cell;
use std::rc::Rc;

use futures::future::{AbortHandle, abortable};
use leptos::prelude::*;
use wasm_bindgen::prelude::*;

use super::engine::Engine;
use super::settings::Settings;
use crate::app::device;
use crate::library::{ImportOptions, is_archive_name, is_litter};
use crate::record::split_ending;
use crate::worker::link::Link;
use crate::worker::protocol::{CollectionId, Imported};
use crate::worker::{Outcome, describe};

#[wasm_bindgen(raw_module = "./files.js")]
extern "C" {
    #[wasm_bindgen(js_name = fromDrop)]
    fn from_drop(transfer: &web_sys::DataTransfer, is_archive: &JsValue) -> js_sys::Promise;
    #[wasm_bindgen(js_name = fromFiles)]
    fn from_files(files: Vec<web_sys::File>, is_archive: &JsValue) -> js_sys::Promise;
    #[wasm_bindgen(js_name = fromHandle)]
    fn from_handle(handle: &JsValue) -> js_sys::Promise;
}

#[wasm_bindgen]
extern "C" {
    /// The class of `web/files.js`.
    type Source;
    #[wasm_bindgen(method, getter)]
    fn name(this: &Source) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn title(this: &Source) -> String;
    #[wasm_bindgen(method, getter)]
    fn handle(this: &Source) -> JsValue;
    #[wasm_bindgen(method, getter)]
    fn backup(this: &Source) -> Option<js_sys::Object>;
    #[wasm_bindgen(method, getter)]
    fn found(this: &Source) -> f64;
    #[wasm_bindgen(method)]
    fn start(this: &Source, subfolders: bool, wants: &JsValue);
    #[wasm_bindgen(method)]
    fn next(this: &Source) -> js_sys::Promise;
}

thread_local! {
    static IS_ARCHIVE: JsValue = Closure::<dyn Fn(String) -> bool>::new(|name: String| is_archive_name(&name)).into_js_value();
    static TURN: Rc<futures::lock::Mutex<()>> = Rc::default();
}

#[derive(Clone, Debug, PartialEq)]
pub struct Ended {
    pub report: Imported,
    /// Why it did not run to its end.
    pub cut_short: Option<String>,
}

#[derive(Clone, PartialEq)]
pub struct Reading {
    pub doing: String,
    /// From 0 to 1.
    pub part: f64,
}

#[derive(Clone, Copy)]
pub struct Importing {
    pub engine: Engine,
    pub settings: RwSignal<Settings>,
    pub running: RwSignal<Option<Reading>>,
    pub ended: RwSignal<Option<Ended>>,
    /// The collection that drops go into, if not one of their own.
    pub target: RwSignal<Option<CollectionId>>,
    /// Imports that have been asked for and have not ended, and the handles that stop them.
    waiting: RwSignal<Vec<AbortHandle>>,
}

async fn resolve(promise: js_sys::Promise) -> Outcome<js_sys::Array> {
    wasm_bindgen_futures::JsFuture::from(promise).await.map(JsCast::unchecked_into).map_err(describe)
}

impl Importing {
    pub(super) fn new(engine: Engine, settings: RwSignal<Settings>) -> Importing {
        Importing {
            engine,
            settings,
            running: RwSignal::default(),
            ended: RwSignal::default(),
            target: RwSignal::default(),
            waiting: RwSignal::default(),
        }
    }

    fn options(self) -> ImportOptions {
        self.settings.read_untracked().import.clone()
    }

    fn report(self, doing: &str, part: f64) {
        self.running.set(Some(Reading { doing: doing.to_owned(), part }));
    }

    pub fn is_running(self) -> bool {
        !self.waiting.read().is_empty()
    }

    pub fn stop(self) {
        for handle in self.waiting.read_untracked().iter() {
            handle.abort();
        }
    }

    pub fn add_drop(self, transfer: &web_sys::DataTransfer) {
        self.enqueue(IS_ARCHIVE.with(|test| from_drop(transfer, test)), self.options(), self.target.get_untracked());
    }

    pub fn add_files(self, files: Vec<web_sys::File>) {
        if !files.is_empty() {
            self.enqueue(IS_ARCHIVE.with(|test| from_files(files, test)), self.options(), self.target.get_untracked());
        }
    }

    pub fn add_folder(self, files: Vec<web_sys::File>) {
        if files.is_empty() { self.engine.notices.warn("that folder is empty") } else { self.add_files(files) }
    }

    /// Adds SGF as a file of that name to the collection of that name.
    pub fn add_text(self, name: &str, sgf: &str, collection: &str) {
        let file = web_sys::File::new_with_str_sequence(&js_sys::Array::of1(&sgf.into()), name).into_iter().collect();
        self.enqueue(
            IS_ARCHIVE.with(|test| from_files(file, test)),
            ImportOptions { collection: Some(collection.into()), ..ImportOptions::default() },
            None,
        );
    }

    /// Reads a collection's folder again.
    pub fn update(self, collection: CollectionId, source: u32) {
        self.engine.notices.attempt(async move {
            let ((), handle) = self.engine.link().folder(source).send().finish(&|_| {}).await?;
            self.enqueue(from_handle(&handle), ImportOptions { encoding: None, ..self.options() }, Some(collection));
            Ok(())
        });
    }

    fn enqueue(self, sources: js_sys::Promise, options: ImportOptions, target: Option<CollectionId>) {
        let link = self.engine.link();
        let others = Rc::new(Cell::new(0));
        let restored = Rc::new(Cell::new(None));
        let (reading, handle) =
            abortable(self.read(link.clone(), sources, options, target, others.clone(), restored.clone()));
        self.waiting.write().push(handle);
        self.running.update(|running| _ = running.get_or_insert(Reading { doing: "Reading".into(), part: 0.0 }));
        self.engine.notices.attempt(async move {
            let turn = TURN.with(Rc::clone);
            let _turn = turn.lock().await;
            self.ended.set(None);
            let cut_short =
                reading.await.unwrap_or_else(|_| Err("stopped; drop the same files again to go on".into())).err();
            let (mut report, failure) = link
                .end_import(cut_short.is_some())
                .run()
                .await
                .map_or_else(|cause| (Imported::default(), Some(cause)), |report| (report, None));
            // A drop of nothing but backups begins no import.
            let restored: Option<Imported> = restored.take();
            let failure = failure.filter(|_| restored.is_none());
            report.merge(Imported { others: others.get(), ..restored.unwrap_or_default() });
            if report.games > 0 {
                self.engine.notices.attempt(async { Ok(_ = device::storage(true).await) });
            }
            self.ended.set(Some(Ended { report, cut_short: cut_short.or(failure) }));
            self.waiting.write().remove(0);
            self.running
                .update(|running| *running = running.take().filter(|_| !self.waiting.read_untracked().is_empty()));
            Ok(())
        });
    }

    async fn read(
        self,
        link: Rc<Link>,
        sources: js_sys::Promise,
        options: ImportOptions,
        target: Option<CollectionId>,
        others: Rc<Cell<usize>>,
        restored: Rc<Cell<Option<Imported>>>,
    ) -> Outcome<()> {
        let (backups, sources): (Vec<Source>, Vec<_>) = resolve(sources)
            .await?
            .iter()
            .map(JsCast::unchecked_into)
            .partition(|source: &Source| source.backup().is_some());
        for backup in backups {
            let restoring = link.restore().attach(&backup.backup().into()).send();
            let (mut report, _) = restoring.finish(&|part| self.report("Restoring the backup", part)).await?;
            report.merge(restored.take().unwrap_or_default());
            restored.set(Some(report));
        }
        let Some(first) = sources.first() else { return Ok(()) };
        let title = first
            .name()
            .filter(|name| is_archive_name(name))
            .map_or(first.title(), |name| split_ending(name.trim_end_matches(".gz")).0.to_owned());
        link.begin_import(
            options.clone(),
            target,
            if sources.len() > 1 { format!("{title} and {} more", sources.len() - 1) } else { title },
        )
        .run()
        .await?;
        let subfolders = options.subfolders;
        let wants = move |path: String| {
            let is_litter = is_litter(&path);
            let is_wanted = options.wants(&path);
            others.set(others.get() + usize::from(!is_litter && !is_wanted));
            is_wanted && !is_litter
        };
        let wants = Closure::<dyn Fn(String) -> bool>::new(wants).into_js_value();
        for source in sources {
            let doing = format!("Reading {}", source.title());
            let mut done = 0.0;
            self.report(&doing, 0.0);
            source.start(subfolders, &wants);
            let mut coming = source.next();
            link.begin_source(source.name()).attach(&source.handle()).run().await?;
            loop {
                let group = resolve(coming).await?;
                let files = f64::from(group.length() / 2);
                if files == 0.0 {
                    break;
                }
                // The browser reads the next group while the engine stores this one.
                coming = source.next();
                link.feed()
                    .attach(&group)
                    .send()
                    .finish(&|part| self.report(&doing, (done + part * files) / source.found()))
                    .await?;
                done += files;
            }
        }
        Ok(())
    }
}
