//! What the page knows, as signals that live as long as it does.
//!
//! Each part is a `Copy` handle that holds the handles it depends on. None knows a screen or a widget.

mod address;
mod bin;
mod browsing;
mod column;
mod command;
mod discarding;
mod document;
mod documents;
mod drafts;
mod editing;
mod engine;
mod games;
mod guessing;
mod handout;
mod importing;
mod job;
mod kept;
mod library_games;
mod navigation;
mod notices;
mod offers;
mod practising;
mod repertoire;
mod reviewing;
mod saved_searches;
mod schedule;
mod searches;
mod searching;
mod settings;
mod view;
mod work;

pub use browsing::Browsing;
pub use column::Column;
pub use command::{Command, Group};
pub use document::{Document, Shown};
pub use documents::Documents;
pub use editing::{Editing, EditorTab, EditorTool};
pub use engine::Engine;
pub use games::Games;
pub use handout::MyHandout;
pub use importing::{Ended, Import, Importing, OpenQuestion};
pub use job::Job;
use leptos::prelude::*;
pub use navigation::{Dialog, Navigation, Screen, StudyTab};
pub use notices::{Notice, Notices};
pub use offers::{Offer, Offers, Standing};
pub use practising::{Phase, Practising, Round};
pub use repertoire::{FILE as REPERTOIRE_FILE, MyRepertoire};
pub use reviewing::{Habits, RANKING, Review, Reviewing, go_before};
pub use saved_searches::new_search_key;
pub use schedule::Grade;
pub use searches::{Recent, Search, Searches};
pub use searching::{Found, SearchTab, SearchTool, Searching, Sourced, commented_patterns, labels_of};
pub use settings::{Settings, Theme};
pub use work::{Task, Work};

/// Every handle. Only the shell sees them all.
#[derive(Clone, Copy)]
pub struct App {
    pub notices: Notices,
    pub navigation: Navigation,
    pub engine: Engine,
    pub settings: RwSignal<Settings>,
    pub work: Work,
    pub importing: Importing,
    pub offers: Offers,
    pub searching: Searching,
    pub documents: Documents,
    pub editing: Editing,
    pub reviewing: Reviewing,
    pub practising: Practising,
    pub handout: MyHandout,
}

impl App {
    pub fn start() -> App {
        let notices = Notices::default();
        let navigation = Navigation::start();
        let engine = Engine::start(notices);
        let settings = settings::keep_stored(engine);
        let work = Work::new(notices);
        let importing = Importing::new(engine, settings);
        let offers = Offers::start(importing);
        let searches = Searches::start(engine, settings);
        let searching = Searching::new(searches, navigation);
        let documents = Documents::start(engine, settings, navigation);
        let editing = Editing::new(documents, searching);
        let reviewing = Reviewing::start(editing);
        let practising = Practising::new(searching.repertoire, searching);
        let handout = MyHandout::start(engine);
        address::follow(searches, documents);
        searching.keep_answered(importing);
        // Drafts may be huge, so they wait for the first answer if that is what the user waits for.
        documents.keep_reopened(move || navigation.screen.get() != Screen::Search || searching.has_answered.get());
        App {
            notices,
            navigation,
            engine,
            settings,
            work,
            importing,
            offers,
            searching,
            documents,
            editing,
            reviewing,
            practising,
            handout,
        }
    }
}
