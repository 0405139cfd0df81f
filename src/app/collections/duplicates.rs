//! The review of games that share a signature but not all their moves.

use leptos::prelude::*;

use crate::app::board::{Scene, thumbnail};
use crate::app::state::{Engine, Navigation, Searching};
use crate::app::widgets::{button, checkbox, empty};
use crate::app::words::{Words, t};
use crate::go::Rect;
use crate::library::{Filter, first_difference};
use crate::record::{Editor, Game, Jump, Mark};
use crate::worker::protocol::{Decision, Opened, ShownPair, Undecided};

fn decide(engine: Engine, decision: Decision) {
    let is_same = matches!(decision, Decision::One { same: true, .. } | Decision::All { same: true, .. });

    engine.notices.attempt(async move {
        let pairs = engine.link().decide(decision).run().await?;
        let text = match is_same {
            true => t!("marked-n-pairs-as", pairs = pairs.len()),
            false => t!("marked-n-pairs-as-different", pairs = pairs.len()),
        };
        engine.notices.offer_undo(text, move || {
            let reopening = engine.link().decide(Decision::Reopen(pairs.clone()));
            engine.notices.attempt(async move { reopening.run().await.map(drop) });
        });
        Ok(())
    });
}

fn take_back(engine: Engine, decisions: usize) {
    engine.notices.attempt(async move {
        let binned = engine.link().take_back_decisions().run().await?;
        engine.offer_to_fetch(t!("took-back-n-decisions", decisions = decisions), vec![binned]);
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
        let name =
            played.map(|played| played.point.map_or(t!("a-pass").into(), |point| point.name(editor.game().size())));
        let text = name.map_or(t!("ends-after-move", agreed = agreed), |name| {
            t!("move-number-is-name", number = agreed + 1, name = name)
        });
        let scene = Scene { marks, outline, ..Scene::of_board(&board) };
        view! {
            <figure>
                {thumbnail(scene, text.clone())} <figcaption>
                    <strong>{text}</strong>
                    <span>{format!("{}, {}", opened.row.words(), t!("n-moves", moves = opened.row.moves))}</span>
                    <small>{format!("{} › {}", opened.row.collection, opened.row.file)}</small>
                </figcaption>
            </figure>
        }
    };
    Some(view! { <div class="pair">{editors.iter().zip(pair).map(side).collect_view()}</div> }.into_any())
}

fn review(engine: Engine, review: Undecided, place: RwSignal<usize>, at_end: RwSignal<bool>) -> AnyView {
    let Undecided { pairs, same_ending, shown, .. } = review;
    let Some(shown) = shown else { return empty(t!("no-games-wait-for")) };
    let ShownPair { place: at, pair, games } = *shown;
    let one =
        |label, same| button(label).class("primary").once().on(move || decide(engine, Decision::One { pair, same }));
    let all = |label: String, same, strictly: bool| {
        let has_pairs = move || !strictly || same_ending > 0;
        button(label).once().enabled(has_pairs).on(move || decide(engine, Decision::All { same, strictly }))
    };
    view! {
        <p>{t!("pair-left-at-first", number = at + 1, pairs = pairs)}</p>
        {move || side_by_side(&games, at_end.get())}
        <div class="row">
            {one(t!("the-same-game"), true)} {one(t!("different-games"), false)}
            {button(t!("skip")).on(move || place.set(at + 1))}
            {checkbox(t!("final-positions"), move || at_end.get(), move |on| at_end.set(on))}
        </div>
        <div class="row">
            {all(t!("same-where-final-positions", same_ending = same_ending), true, true)}
            {all(t!("all-the-same").into(), true, false)} {all(t!("all-different").into(), false, false)}
        </div>
    }
    .into_any()
}

fn show(engine: Engine, navigation: Navigation) {
    navigation.show_dialog(t!("possible-duplicates"), move || {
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
        <section aria-label=t!("duplicates")>
            <h2>{t!("duplicates")}</h2>
            <p>
                {t!("identical-games-all-listed")} " "
                {move || { (pairs() > 0).then(|| t!("n-pairs-may-one", pairs = pairs())) }}
            </p>
            <div class="row">
                {button(t!("review-possible-duplicates"))
                    .enabled(move || pairs() > 0)
                    .on(move || show(engine, searching.navigation))}
                {button(t!("list-the-duplicates"))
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
                    (decided() > 0).then(|| button(t!("take-back-n-decisions", decisions = decided())).on(forget))
                }}
            </div>
        </section>
    }
}
