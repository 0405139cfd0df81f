//! Cards for what imports have left the user to decide.

use leptos::prelude::*;

use crate::app::state::{Engine, Importing, OpenQuestion};
use crate::app::widgets::button;
use crate::app::words::{Words, t};
use crate::library::GameRow;
use crate::worker::protocol::types::Question;

/// Games that a card lists.
const LISTED: usize = 200;

fn headline(OpenQuestion { name, question, games, .. }: &OpenQuestion) -> String {
    match question {
        Question::Gone => t!("games-gone", games = games, name = name),
        Question::Contested => t!("games-contested", games = games),
    }
}

fn answer(engine: Engine, &OpenQuestion { source, question, games, .. }: &OpenQuestion, follow: bool) {
    engine.notices.attempt(async move {
        let binned = engine.link().answer(source, question, follow).run().await?;
        match (question, follow) {
            (Question::Gone, true) => engine.offer_to_fetch(t!("removed-n-games", games = games), binned),
            (Question::Gone, false) => engine.notices.tell(t!("kept-n-games", games = games)),
            (Question::Contested, true) => engine.notices.tell(t!("your-edits-under-recently")),
            (Question::Contested, false) => engine.notices.tell(t!("your-edits-stay")),
        }
        Ok(())
    });
}

/// Says what work of the user's hangs on the game.
fn item(row: GameRow) -> impl IntoView {
    let notes = [(row.edited, t!("edited")), (!row.tags.is_empty(), t!("tagged"))];
    let notes: String = notes.into_iter().filter_map(|(has, text)| has.then_some(text)).collect();
    view! { <li>{row.words()} " " <small>{row.file} {notes}</small></li> }
}

fn card(importing: Importing, open: OpenQuestion, can_fold: bool) -> AnyView {
    let engine = importing.engine;
    let OpenQuestion { source, question, games, .. } = open;
    let headline = headline(&open);
    let open = StoredValue::new(open);
    let (rows, _) = engine.ask(move || Some(engine.link().question_games(source, question, LISTED)));
    let [keep, follow] = match question {
        Question::Gone => [t!("keep-them"), t!("remove-them")],
        Question::Contested => [t!("keep-my-edits"), t!("use-the-files")],
    };
    let choice = |label, follow| button(label).once().on(move || answer(engine, &open.get_value(), follow));
    let fold = button(t!("decide-later")).hint(t!("stays-on-collections-screen")).class("link").once();
    let fold = can_fold.then(|| fold.on(move || importing.postponed.write().push(open.get_value())));
    view! {
        <div class="question" role="group" aria-label=headline.clone()>
            <p>
                <strong>{headline.clone()}</strong>
            </p>
            <ul class="messages" tabindex="0" aria-label=t!("its-games")>
                {move || rows.get().into_iter().flatten().map(item).collect_view()}
                {(games > LISTED).then(|| view! { <li>{t!("and-n-more", listed = games - LISTED)}</li> })}
            </ul>
            <div class="row">{choice(keep, false)} {choice(follow, true)} {fold}</div>
        </div>
    }
    .into_any()
}

/// Those that float over the page can be folded away.
pub fn question_cards(importing: Importing, is_floating: bool) -> AnyView {
    let shown = move || {
        let mut questions = importing.questions();
        questions.retain(|open| !is_floating || !importing.postponed.read().contains(open));
        questions
    };
    view! { <For each=shown key=OpenQuestion::clone children=move |open| card(importing, open, is_floating) /> }
        .into_any()
}
