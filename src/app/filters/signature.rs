//! Finds a game from a printed diagram, by clicking where some of its moves were played.

use leptos::prelude::*;

use super::binding::{Binding, Subject};
use crate::app::board::{Gesture, Scene, board};
use crate::app::preferences::look;
use crate::app::state::{Search, Searching};
use crate::app::widgets::button;
use crate::app::words::t;
use crate::go::Color;
use crate::library::{Filter, Signature};
use crate::record::Mark;
use crate::search::Sketch;

/// Places in the signature, by rising move number.
const IN_PLAY: [usize; 6] = [0, 3, 1, 4, 2, 5];

pub fn show(binding: Binding) {
    binding
        .searching
        .navigation
        .show_dialog(t!("find-game-by-moves-signature"), move || form(binding.searching, binding));
}

fn form(searching: Searching, binding: Binding) -> impl IntoView {
    let Searching { navigation, searches, .. } = searching;
    let points = Memo::new(move |_| {
        binding.get().signature.and_then(|text| Signature::read(&text).ok()).map_or([None; 6], Signature::points)
    });
    let turn = RwSignal::new(0);
    let size = searches.with_sketch(|sketch| sketch.size);
    let color = |place: usize| Color::Black.swapped_if(Signature::MOVES[place].is_multiple_of(2));
    let scene = Memo::new(move |_| {
        let placed =
            || (0..6).filter_map(|place| Some((points.get()[place].filter(|&point| size.contains(point))?, place)));
        let cells = placed().map(|(point, place)| (point, Some(color(place)).into())).collect();
        let marks = placed().map(|(point, place)| (point, Mark::Label(Signature::MOVES[place].to_string()))).collect();
        Scene { size, cells, marks, ghost: Some(color(IN_PLAY[turn.get()])), ..Scene::default() }
    });
    // The search as it was, to go back to unless the games are asked for.
    let before = StoredValue::new(None);
    on_cleanup(move || {
        if let Some(before) = before.try_get_value().flatten() {
            searches.change(|search| *search = before);
        }
    });
    let on_gesture = move |gesture| {
        let (Gesture::Press(press) | Gesture::Again(press)) = gesture else { return };
        if binding.subject == Subject::Search && before.read_value().is_none() {
            before.set_value(Some(untrack(|| searches.get())));
            // A pattern or another filter would hide the game that is looked for.
            let filter = Filter { signature: untrack(|| binding.get()).signature, ..Filter::default() };
            searches.change(|search| *search = Search { sketch: Sketch::new(size), filter });
        }
        let mut points = points.get_untracked();
        match points.iter().position(|&point| point == Some(press.point)) {
            Some(place) => {
                points[place] = None;
                turn.set(IN_PLAY.iter().position(|&other| other == place).unwrap_or(0));
            }
            None => {
                let now = turn.get_untracked();
                points[IN_PLAY[now]] = Some(press.point);
                turn.set((now..now + 6).map(|at| at % 6).find(|&at| points[IN_PLAY[at]].is_none()).unwrap_or(now));
            }
        }
        binding.change(|filter| {
            filter.signature = points.iter().any(Option::is_some).then(|| Signature::new(points).to_string())
        });
    };
    let choose = |at: usize| {
        button(t!("move-n", number = Signature::MOVES[IN_PLAY[at]]))
            .pressed(move || turn.get() == at)
            .on(move || turn.set(at))
    };
    let clear = move || {
        binding.change(|filter| filter.signature = None);
        turn.set(0);
    };
    let listed = move || match searching.listed().filter(|_| binding.subject == Subject::Search) {
        Some(games) => t!("show-n-games", games = games),
        None => t!("show-the-games").to_owned(),
    };
    let accept = move |_| {
        before.set_value(None);
        navigation.close_dialog();
    };
    view! {
        <div class="signature">
            <div>
                <p>{t!("click-where-these-moves")}</p>
                <div class="row">{(0..6).map(choose).collect_view()}</div>
                <p class="quiet">{t!("does-your-figure-show")}</p>
            </div>
            <div class="dialog-board">
                {board(scene, look(searching.settings), navigation.lit.into(), true.into(), on_gesture)}
            </div>
        </div>
        <div class="row dialog-foot">
            <button type="button" class="primary" on:click=accept>
                {listed}
            </button>
            {button(t!("clear")).enabled(move || points.get().iter().any(Option::is_some)).on(clear)}
        </div>
    }
}
