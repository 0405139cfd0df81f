//! The screen of a session of practice. All that it takes lies under one thumb.

use leptos::prelude::*;

use crate::app::board::{Gesture, Scene, board};
use crate::app::preferences::look;
use crate::app::state::{Grade, Phase, Practising, Round, Settings};
use crate::app::widgets::{button, for_each_value, stone};
use crate::app::words::t;
use crate::record::Mark;

fn scene_of(practising: Practising, round: &Round) -> Scene {
    let shows_answer = round.phase == Phase::Asking(Grade::Missed);
    let marks =
        practising.answers(round).into_iter().filter(|_| shows_answer).map(|step| (step.point, Mark::Circle)).collect();
    Scene {
        marks,
        area: round.seat.corner,
        zooms: true,
        last_move: round.last.map(|step| step.point),
        ghost: matches!(round.phase, Phase::Asking(_)).then_some(round.seat.me),
        ..Scene::of_board(&round.board)
    }
}

pub fn screen(practising: Practising, settings: RwSignal<Settings>) -> AnyView {
    let round = practising.round;
    let scene = Memo::new(move |_| round.read().as_ref().map(|round| scene_of(practising, round)).unwrap_or_default());
    let on_gesture = move |gesture| {
        if let Gesture::Press(press) | Gesture::Again(press) = gesture {
            practising.answer(press.point);
        }
    };
    let left = Memo::new(move |_| practising.left().len());
    let prompt = move || {
        let round = round.read();
        let Round { seat, phase, last, .. } = round.as_ref()?;
        let text = match phase {
            Phase::Asking(_) if last.is_some_and(|last| last.color == seat.me) => {
                t!("your-opponent-plays-elsewhere")
            }
            Phase::Asking(_) => t!("your-move"),
            Phase::Waiting => "…",
            Phase::Done if left.get() == 0 => t!("was-all-for-today"),
            Phase::Done => t!("all-due-in-line"),
        };
        Some(view! {
            {stone(seat.me)}
            " "
            {text}
        })
    };
    let is_asking = move || round.read().as_ref().is_some_and(|round| matches!(round.phase, Phase::Asking(_)));
    let is_done = move || round.read().as_ref().is_some_and(|round| round.phase == Phase::Done);
    let main = move |is_done: bool| match is_done {
        true => button(if left.get() == 0 { t!("finish") } else { t!("next-line") })
            .class("primary")
            .on(move || practising.next_line()),
        false => button(t!("show-me")).enabled(is_asking).once().on(move || practising.reveal()),
    };
    view! {
        <div class="workspace practice">
            <section class="left" aria-label=t!("position-practice")>
                {board(scene, look(settings), None.into(), true.into(), on_gesture)}
            </section>
            <section class="panel" aria-label=t!("practice")>
                <h2 class="prompt">{prompt} <small>{move || t!("n-positions-left", positions = left.get())}</small></h2>
                <p class="verdict" aria-live="polite">
                    {move || round.read().as_ref().map(|round| round.verdict.clone())}
                </p>
                <div class="row thumb">
                    {button(t!("stop")).on(move || practising.stop())}
                    {button(t!("remove-this-move"))
                        .hint(t!("take-out-my-repertoire"))
                        .enabled(is_asking)
                        .once()
                        .on(move || practising.drop_question())} {for_each_value(is_done, main)}
                </div>
            </section>
        </div>
    }
    .into_any()
}
