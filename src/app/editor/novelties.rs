//! Where the game leaves known play.

use leptos::prelude::*;

use crate::app::board::Scene;
use crate::app::continuations::{departure, others_badges};
use crate::app::filters::{Binding, Subject};
use crate::app::overlays::job_bar;
use crate::app::state::{Document, Editing, EditorTab, Job};
use crate::app::widgets::{button, empty};
use crate::app::words::counted;
use crate::library::Filter;
use crate::record::{Editor, Jump, Mark};
use crate::search::Step;
use crate::study::Novelty;

/// The novelties of the game as it is now, among the games that the filters now select.
#[derive(Clone, Copy)]
pub struct Novelties {
    editing: Editing,
    found: ReadSignal<Option<(Vec<Novelty>, Filter)>>,
    job: Job,
}

fn known_play(editing: Editing) -> Binding {
    Binding::new(editing.searching, Subject::KnownPlay)
}

/// Looks for them while their tab is chosen.
pub fn follow(editing: Editing) -> Novelties {
    let documents = editing.documents;
    let question = Memo::new(move |_| {
        let is_wanted = editing.tab.get() == EditorTab::Novelties && editing.quiz.read().is_none();
        is_wanted.then(|| (documents.shown(), documents.with_editor(Editor::version), known_play(editing).get()))
    });
    let (found, job) = editing.engine.ask(move || {
        let (.., filter) = question.get()?;
        let game =
            |document: &Document| (document.editor().game().to_sgf(), document.origin.map(|origin| origin.record));
        let (sgf, itself) = untrack(|| documents.with(game));
        Some(editing.engine.link().novelties(sgf, filter, itself))
    });
    Novelties { editing, found, job }
}

/// Marks a novelty on the board while it is the next move, with what others played.
fn add_to(editing: Editing, novelties: &[Novelty], scene: &mut Scene) {
    let node = editing.documents.with_editor(|editor| editor.cursor().move_number());
    let is_shown = |novelty: &&Novelty| {
        novelty.played.is_some_and(|step| step.move_number == node + 1)
            && novelty.query.rect().ok() == Some(scene.area.unwrap_or(scene.size.rect()))
    };
    if let Some(novelty) = novelties.iter().find(is_shown) {
        scene.badges = others_badges(editing.settings, scene, &novelty.known);
        scene.marks.extend(novelty.played.map(|step| (step.point, Mark::Triangle)));
    }
}

fn card(editing: Editing, novelty: Novelty, reference: Filter) -> AnyView {
    let Editing { documents, searching, .. } = editing;
    let Novelty { region, move_number, query, played, known } = novelty;
    let (board, others) =
        departure(editing.settings, &query, played.map(|step| Step { color: step.color, point: step.point }), &known);
    let left = played.map_or(format!("No novelty: nothing was played here after move {move_number}."), |step| {
        format!("△ {} {} at move {} is new.", step.color.name(), step.point.name(query.size), step.move_number)
    });
    let area = query.rect().ok().filter(|&rect| rect != query.size.rect());
    let go = move || {
        documents.jump(Jump::Start);
        documents.jump(Jump::MoveNumber(played.map_or(move_number, |step| step.move_number - 1)));
        editing.area.set(area);
    };
    view! {
        <div class="finding">
            {button(format!("Go to the novelty: {}", region.name())).class("card").figure(board).on(go)} <div>
                <h2 class="minor">{region.name()}</h2>
                <p>{left}</p>
                <p>{others}</p>
                {button(format!("Known to move {move_number} from {}", counted(known.games, "game")))
                    .class("link")
                    .on(move || searching.show(Some(&query), reference.clone()))}
            </div>
        </div>
    }
    .into_any()
}

impl Novelties {
    pub fn add_to(self, scene: &mut Scene) {
        if let Some((novelties, _)) = &*self.found.read() {
            add_to(self.editing, novelties, scene);
        }
    }

    pub fn pane(self) -> AnyView {
        let reference = known_play(self.editing);
        let cards = move |(novelties, filter): (Vec<Novelty>, Filter)| {
            if novelties.is_empty() {
                return empty(
                    "No other game shares a position with this one. Add games on this board size, or remove filters.",
                );
            }
            novelties.into_iter().map(|novelty| card(self.editing, novelty, filter.clone())).collect_view().into_any()
        };
        view! {
            <div class="row chips">
                {button(reference.name()).hint("Choose its games").on(move || reference.show_form())}
                {reference.chips("All games")}
            </div>
            {job_bar(self.job, "Looking for novelties")}
            {move || self.found.get().map(cards)}
        }
        .into_any()
    }
}
