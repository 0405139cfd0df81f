//! The review of games that share a signature but not all their moves.

use leptos::prelude::*;

use crate::app::board::{Scene, thumbnail};
use crate::app::state::{Engine, Navigation, Searching};
use crate::app::widgets::{button, checkbox, empty};
use crate::app::words::{counted, number};
use crate::go::Rect;
use crate::library::{Filter, first_difference};
use crate::record::{Editor, Game, Jump, Mark};
use crate::worker::protocol::{Decision, Opened, ShownPair, Undecided};

fn decide(engine: Engine, decision: Decision) {
    let is_same = matches!(decision, Decision::One { same: true, .. } | Decision::All { same: true, .. });
    let verdict = if is_same { "the same game" } else { "different games" };
    engine.notices.attempt(async move {
        let pairs = engine.link().decide(decision).run().await?;
        engine.notices.offer_undo(format!("Marked {} as {verdict}", counted(pairs.len(), "pair")), move || {
            let reopening = engine.link().decide(Decision::Reopen(pairs.clone()));
            engine.notices.attempt(async move { reopening.run().await.map(drop) });
        });
        Ok(())
    });
}

fn take_back(engine: Engine, decisions: usize) {
    engine.notices.attempt(async move {
        let binned = engine.link().take_back_decisions().run().await?;
        engine.offer_to_fetch(format!("Took back {}", counted(decisions, "decision")), vec![binned]);
        Ok(())
    });
}

fn side_by_side(pair: &[Opened; 2], at_end: bool) -> Option<AnyView> {
    let [first, second] = [Game::from_sgf(&pair[0].sgf).pop()?, Game::from_sgf(&pair[1].sgf).pop()?];
    let (symmetry, agreed) = first_difference(&first, &second);
    let mut editors = [first, second].map(Editor::new);
    editors[1].transform(symmetry);
    let side = |(editor, opened): (&Editor, &Opened)| {
        let node = editor.game().root().jump(Jump::MoveNumber(agreed + 1));
        let has_move = opened.row.moves > agreed;
        let played = node.played().filter(|_| has_move);
        let point = played.and_then(|played| played.point).filter(|_| !at_end);
        let marks = point.map(|point| (point, Mark::Triangle)).into_iter().collect();
        let outline = point.map(|point| Rect::spanning(point, point));
        let board = if at_end { node.jump(Jump::End) } else { node }.board();
        let name = played.map(|played| played.point.map_or("a pass".into(), |point| point.name(editor.game().size())));
        let text = name.map_or(format!("Ends after move {agreed}"), |name| format!("△ Move {} is {name}", agreed + 1));
        let scene = Scene { marks, outline, ..Scene::of_board(&board) };
        view! {
            <figure>
                {thumbnail(scene, text.clone())} <figcaption>
                    <strong>{text}</strong>
                    <span>{format!("{}, {}", opened.row.title(), counted(opened.row.moves, "move"))}</span>
                    <small>{format!("{} › {}", opened.row.collection, opened.row.file)}</small>
                </figcaption>
            </figure>
        }
    };
    Some(view! { <div class="pair">{editors.iter().zip(pair).map(side).collect_view()}</div> }.into_any())
}

fn review(engine: Engine, review: Undecided, place: RwSignal<usize>, at_end: RwSignal<bool>) -> AnyView {
    let Undecided { pairs, same_ending, shown, .. } = review;
    let Some(shown) = shown else { return empty("No games wait for a decision.") };
    let ShownPair { place: at, pair, games } = *shown;
    let one =
        |label, same| button(label).class("primary").once().on(move || decide(engine, Decision::One { pair, same }));
    let all = |label: String, same, strictly: bool| {
        let has_pairs = move || !strictly || same_ending > 0;
        button(label).once().enabled(has_pairs).on(move || decide(engine, Decision::All { same, strictly }))
    };
    view! {
        <p>
            {format!(
                "Pair {} of the {} left, at the first move that differs. Of two records of one game, searches count the longer.",
                number(at + 1),
                number(pairs),
            )}
        </p>
        {move || side_by_side(&games, at_end.get())}
        <div class="row">
            {one("The same game", true)} {one("Different games", false)} {button("Skip").on(move || place.set(at + 1))}
            {checkbox("Final positions", move || at_end.get(), move |on| at_end.set(on))}
        </div>
        <div class="row">
            {all(format!("The same where final positions agree ({})", number(same_ending)), true, true)}
            {all("All the same".into(), true, false)} {all("All different".into(), false, false)}
        </div>
    }
    .into_any()
}

fn show(engine: Engine, navigation: Navigation) {
    navigation.show_dialog("Possible duplicates", move || {
        let place = RwSignal::new(0);
        let at_end = RwSignal::new(false);
        let (found, _) = engine.ask(move || Some(engine.link().undecided(place.get())));
        move || found.get().map(|found| review(engine, found, place, at_end))
    });
}

pub fn section(searching: Searching) -> impl IntoView {
    let engine = searching.engine;
    let (found, _) = engine.ask(move || Some(engine.link().undecided(0)));
    let pairs = move || found.read().as_ref().map_or(0, |found| found.pairs);
    let decided = move || found.read().as_ref().map_or(0, |found| found.decided);
    let forget = move || take_back(engine, decided());
    view! {
        <section aria-label="Duplicates">
            <h2>"Duplicates"</h2>
            <p>
                "Identical games are all listed, and counted once in searches. "
                {move || {
                    (pairs() > 0).then(|| format!("{} may be one game recorded twice.", counted(pairs(), "other pair")))
                }}
            </p>
            <div class="row">
                {button("Review possible duplicates")
                    .enabled(move || pairs() > 0)
                    .on(move || show(engine, searching.navigation))}
                {button("List the duplicates")
                    .on(move || {
                        searching
                            .show(
                                None,
                                Filter {
                                    duplicate: Some(true),
                                    ..Filter::default()
                                },
                            )
                    })}
                {move || {
                    (decided() > 0).then(|| button(format!("Take back {}", counted(decided(), "decision"))).on(forget))
                }}
            </div>
        </section>
    }
}
