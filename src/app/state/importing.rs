//! Takes drops and picked files to the engine, one after the other.

use std::cell::Cell;
use std::rc::Rc;
use std::sync::Arc;

use futures::FutureExt;
use futures::future::{AbortHandle, Abortable, LocalBoxFuture};
use futures::lock::{Mutex, OwnedMutexGuard};
use leptos::prelude::*;
use wasm_bindgen::prelude::*;

use super::engine::Engine;
use super::settings::Settings;
use crate::app::device;
use crate::app::outcome::{Outcome, browser_failure, failure};
use crate::app::words::t;
use crate::library::message::Error;
use crate::library::{ImportOptions, is_archive_name, is_litter};
use crate::record::{Charset, split_ending};
use crate::worker::link::Link;
use crate::worker::protocol::types::{CollectionId, Destination, ImportReport, Question, SourceId};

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
    fn found(this: &Source) -> f64;
    #[wasm_bindgen(method, getter, js_name = hasBackups)]
    fn has_backups(this: &Source) -> bool;
    #[wasm_bindgen(method)]
    fn start(this: &Source, subfolders: bool, wants: &JsValue);
    #[wasm_bindgen(method)]
    fn next(this: &Source) -> js_sys::Promise;
    #[wasm_bindgen(method)]
    fn backups(this: &Source) -> js_sys::Promise;
}

#[derive(Clone, Debug, PartialEq)]
pub struct Ended {
    pub report: ImportReport,
    /// Why it did not run to its end.
    pub cut_short: Option<Error>,
    /// The one that the settings forced on its files.
    pub encoding: Option<Charset>,
}

#[derive(Clone)]
pub struct Import {
    pub id: u32,
    pub doing: ArcRwSignal<String>,
    /// From 0 to 1.
    pub progress: ArcRwSignal<f64>,
    pub ended: ArcRwSignal<Option<Ended>>,
    handle: AbortHandle,
}

impl Import {
    pub fn stop(&self) {
        self.handle.abort();
    }
}

/// What an import has left the user to decide.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct OpenQuestion {
    pub source: SourceId,
    /// The source's, or for loose files their collection's.
    pub name: String,
    pub question: Question,
    pub games: usize,
}

#[derive(Clone, Copy)]
pub struct Importing {
    pub engine: Engine,
    pub settings: RwSignal<Settings>,
    /// Those that wait, run, or have ended and not been dismissed.
    pub imports: RwSignal<Vec<Import>>,
    /// The collection that drops go into, if not one of their own.
    pub target: RwSignal<Option<CollectionId>>,
    /// The questions that only the Collections screen shows.
    pub postponed: RwSignal<Vec<OpenQuestion>>,
    last_id: StoredValue<u32>,
    turn: StoredValue<Arc<Mutex<()>>>,
    is_archive: StoredValue<JsValue, LocalStorage>,
}

/// The sources of an import.
type Coming = LocalBoxFuture<'static, Outcome<js_sys::Array>>;

async fn resolve(promise: js_sys::Promise) -> Outcome<js_sys::Array> {
    wasm_bindgen_futures::JsFuture::from(promise).await.map(JsCast::unchecked_into).map_err(browser_failure)
}

fn collection_name(sources: &[Source]) -> String {
    let Some(first) = sources.first() else { return String::new() };
    let title = match first.name().filter(|name| is_archive_name(name)) {
        Some(archive) => split_ending(archive.trim_end_matches(".gz")).0.to_owned(),
        None => first.title(),
    };
    if sources.len() > 1 { t!("title-and-sources-more", title = title, sources = sources.len() - 1) } else { title }
}

/// One import's dealings with the worker.
struct Session {
    import: Import,
    options: ImportOptions,
    destination: Destination,
    /// For a new collection, in place of the name of what is read.
    name: Option<String>,
    /// The worker that has been asked to begin it, and its turn, which lasts until it has been ended.
    begun: Option<(Rc<Link>, OwnedMutexGuard<()>)>,
    /// Files with other endings, which never reach the worker.
    others: Rc<Cell<usize>>,
}

impl Session {
    async fn run(&mut self, importing: Importing, sources: Coming) -> Outcome<()> {
        let sources: Vec<Source> = sources.await?.iter().map(JsCast::unchecked_into).collect();
        let name = self.name.clone().unwrap_or_else(|| collection_name(&sources));
        self.import.doing.set(t!("waiting-to-read", name = name));
        let turn = importing.turn.get_value().lock_owned().await;
        let link = importing.engine.link();
        self.begun = Some((link.clone(), turn));
        link.begin_import(self.options.clone(), self.destination, name).run().await?;
        let wants = self.wants();
        for source in &sources {
            source.start(self.options.subfolders, &wants);
            self.feed(&link, source).await?;
            for files in resolve(source.backups()).await? {
                self.import.doing.set(t!("restoring-the-backup").into());
                link.restore().attach(&files).send().finish(&|part| self.import.progress.set(part)).await?;
            }
        }
        Ok(())
    }

    /// A function that says whether the file at a path is to be read.
    fn wants(&self) -> JsValue {
        let options = self.options.clone();
        let others = self.others.clone();
        let wants = move |path: String| {
            let is_litter = is_litter(&path);
            let is_wanted = options.wants(&path);
            others.set(others.get() + usize::from(!is_litter && !is_wanted));
            is_wanted && !is_litter
        };
        Closure::<dyn Fn(String) -> bool>::new(wants).into_js_value()
    }

    async fn feed(&self, link: &Rc<Link>, source: &Source) -> Outcome<()> {
        self.import.doing.set(t!("reading-title", title = source.title()));
        self.import.progress.set(0.0);
        let mut group = resolve(source.next()).await?;
        // A folder of nothing but backups is no source of games.
        if group.length() == 0 && source.has_backups() {
            return Ok(());
        }
        link.begin_source(source.name()).attach(&source.handle()).run().await?;
        let mut done = 0.0;
        while group.length() > 0 {
            let files = f64::from(group.length() / 2);
            // The browser reads the next group while the engine stores this one.
            let coming = source.next();
            let report = |part| self.import.progress.set((done + part * files) / source.found());
            link.feed().attach(&group).send().finish(&report).await?;
            done += files;
            group = resolve(coming).await?;
        }
        // Ending the import would do this too, but cannot be stopped, and a backup in an archive takes long.
        link.finish_source().send().finish(&|part| self.import.progress.set(part)).await?;
        Ok(())
    }

    async fn end(self, mut cut_short: Option<Error>) -> Ended {
        let mut report = ImportReport::default();
        if let Some((link, _turn)) = self.begun {
            match link.end_import(cut_short.is_some()).run().await {
                Ok(stored) => report = stored,
                Err(cause) => cut_short = cut_short.or(Some(cause)),
            }
        }
        report.others += self.others.get();
        Ended { cut_short: cut_short.or(report.failure.take()), report, encoding: self.options.encoding }
    }
}

impl Importing {
    pub(super) fn new(engine: Engine, settings: RwSignal<Settings>) -> Importing {
        let is_archive = Closure::<dyn Fn(String) -> bool>::new(|name: String| is_archive_name(&name));
        Importing {
            engine,
            settings,
            imports: RwSignal::default(),
            target: RwSignal::default(),
            postponed: RwSignal::default(),
            last_id: StoredValue::new(0),
            turn: StoredValue::default(),
            is_archive: StoredValue::new_local(is_archive.into_js_value()),
        }
    }

    fn options(self) -> ImportOptions {
        self.settings.read_untracked().import.clone()
    }

    fn destination(self) -> Destination {
        let exists = |id: &CollectionId| self.engine.collections().iter().any(|collection| collection.id == *id);
        untrack(|| self.target.get().filter(exists)).map_or(Destination::Automatic, Destination::Collection)
    }

    pub fn is_running(self) -> bool {
        self.imports.read().iter().any(|import| import.ended.read().is_none())
    }

    pub fn dismiss(self, id: u32) {
        self.imports.write().retain(|import| import.id != id);
    }

    pub fn questions(self) -> Vec<OpenQuestion> {
        let mut questions = Vec::new();
        for collection in self.engine.collections() {
            for source in collection.sources {
                let name = source.name.as_ref().unwrap_or(&collection.name);
                for (question, games) in [(Question::Gone, source.gone), (Question::Contested, source.contested)] {
                    if games > 0 {
                        questions.push(OpenQuestion { source: source.id, name: name.clone(), question, games });
                    }
                }
            }
        }
        questions
    }

    pub fn add_drop(self, transfer: &web_sys::DataTransfer) {
        self.enqueue(from_drop(transfer, &self.is_archive.get_value()), self.options(), self.destination());
    }

    pub fn add_files(self, files: Vec<web_sys::File>) {
        if !files.is_empty() {
            self.enqueue(from_files(files, &self.is_archive.get_value()), self.options(), self.destination());
        }
    }

    pub fn add_folder(self, files: Vec<web_sys::File>) {
        if files.is_empty() { self.engine.notices.warn(t!("that-folder-is-empty")) } else { self.add_files(files) }
    }

    /// Reads a source's folder again.
    pub fn update(self, source: SourceId) {
        self.engine.notices.attempt(async move {
            let ((), handle) = self.engine.link().folder(source).send().finish(&|_| {}).await?;
            let options = ImportOptions { encoding: None, ..self.options() };
            self.enqueue(from_handle(&handle), options, Destination::Update(source));
            Ok(())
        });
    }

    /// Imports an archive of the site, which the user's import settings are not meant for.
    pub(super) fn add_download<F: Future<Output = Outcome<web_sys::File>> + 'static>(
        self,
        name: String,
        download: impl FnOnce(Import) -> F,
        then: impl FnOnce(&Ended) + 'static,
    ) {
        let sources = move |import| {
            let file = download(import);
            async move { resolve(from_files(vec![file.await?], &self.is_archive.get_value())).await }.boxed_local()
        };
        self.start(sources, Some(name), ImportOptions::default(), Destination::Automatic, then);
    }

    fn enqueue(self, sources: js_sys::Promise, options: ImportOptions, destination: Destination) {
        self.start(|_| resolve(sources).boxed_local(), None, options, destination, |_| {});
    }

    fn start(
        self,
        sources: impl FnOnce(Import) -> Coming,
        name: Option<String>,
        options: ImportOptions,
        destination: Destination,
        then: impl FnOnce(&Ended) + 'static,
    ) {
        let (handle, registration) = AbortHandle::new_pair();
        *self.last_id.write_value() += 1;
        let import = Import {
            id: self.last_id.get_value(),
            doing: ArcRwSignal::new(t!("reading").into()),
            progress: ArcRwSignal::default(),
            ended: ArcRwSignal::default(),
            handle,
        };
        self.imports.write().push(import.clone());
        let sources = sources(import.clone());
        let advice = if name.is_some() { t!("stopped-add-again-go") } else { t!("stopped-drop-same-files") };
        let mut session =
            Session { import: import.clone(), name, options, destination, begun: None, others: Rc::default() };
        wasm_bindgen_futures::spawn_local(async move {
            let outcome = Abortable::new(session.run(self, sources), registration).await;
            let outcome = outcome.unwrap_or_else(|_| Err(failure(advice)));
            let ended = session.end(outcome.err()).await;
            let has_added = ended.report.added > 0;
            self.postponed.write().retain(|question| !ended.report.sources.contains(&question.source));
            then(&ended);
            import.ended.set(Some(ended));
            if has_added {
                _ = device::storage(true).await;
            }
        });
    }
}
