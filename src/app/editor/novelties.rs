//! Where the game leaves known play.

use leptos::prelude::*;

use crate::app::board::Scene;
use crate::app::continuations::{departure, others_badges};
use crate::app::filters::{Binding, Subject};
use crate::app::state::{Editing, EditorTab, Searching};
use crate::app::widgets::{button, empty};
use crate::app::words::counted;
use crate::record::{Jump, Mark};
use crate::search::Step;
use crate::study::Novelty;

fn known_play(searching: Searching) -> Binding {
    Binding::new(searching, Subject::KnownPlay)
}

pub fn find(editing: Editing) {
    let documents = editing.documents;
    let game = documents.shown();
    let (sgf, itself) =
        documents.with(|document| (document.editor().game().to_sgf(), document.origin.map(|origin| origin.record)));
    editing.tab.set(EditorTab::Novelties);
    editing.notices.attempt(async move {
        let novelties =
            editing.engine.link().novelties(sgf, untrack(|| known_play(editing.searching).get()), itself).run().await?;
        if untrack(|| documents.shown()) == game {
            editing.novelties.set(Some(novelties));
        }
        Ok(())
    });
}

/// Marks a novelty on the board while it is the next move, with what others played.
pub fn add_to(editing: Editing, scene: &mut Scene) {
    let node = editing.documents.with_editor(|editor| editor.cursor().move_number());
    let novelties = editing.novelties.read();
    let is_shown = |novelty: &&Novelty| {
        novelty.played.is_some_and(|step| step.move_number == node + 1)
            && novelty.query.rect().ok() == Some(scene.area.unwrap_or(scene.size.rect()))
    };
    if let Some(novelty) =
        novelties.iter().flatten().find(is_shown).filter(|_| editing.tab.get() == EditorTab::Novelties)
    {
        scene.badges = others_badges(editing.settings, scene, &novelty.known);
        scene.marks.extend(novelty.played.map(|step| (step.point, Mark::Triangle)));
    }
}

fn card(editing: Editing, novelty: Novelty) -> AnyView {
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
                    .on(move || searching.show(Some(&query), known_play(searching).get()))}
            </div>
        </div>
    }
    .into_any()
}

pub fn pane(editing: Editing) -> AnyView {
    let reference = known_play(editing.searching).on_change(move || find(editing));
    let cards = move || match editing.novelties.get() {
        None => empty(
            "Press “Find novelties” to see where this game left the play that the library knows, on the whole board and in each corner.",
        ),
        Some(novelties) if novelties.is_empty() => {
            empty("No other game shares a position with this one. Add games on this board size, or remove filters.")
        }
        Some(novelties) => novelties.into_iter().map(move |novelty| card(editing, novelty)).collect_view().into_any(),
    };
    view! {
        <div class="row chips">
            {button(reference.name()).hint("Choose its games").on(move || reference.show_form())}
            {reference.chips("All games")}
        </div>
        {cards}
    }
    .into_any()
}
