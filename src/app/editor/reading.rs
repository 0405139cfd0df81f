//! What a reader gets above the record: the way through a list's hits, and back from moves that are being tried.

use leptos::prelude::*;

use crate::app::commands::Commands;
use crate::app::state::{Browsing, Command, Document, Editing};
use crate::app::widgets::{button, for_each_value};
use crate::app::words::{number, t};

fn trial(editing: Editing) -> AnyView {
    let documents = editing.documents;
    view! {
        <div class="row trial" role="group" aria-label=t!("moves-that-are-tried")>
            <span>{move || t!("trying-n-moves", moves = documents.with(Document::tried))}</span>
            {button(t!("return-to-the-game")).class("primary").on(move || documents.browse(Document::leave_trial))}
            {button(t!("keep")).hint(t!("add-them-record-as")).on(move || editing.begin_editing())}
        </div>
    }
    .into_any()
}

fn as_played(editing: Editing) -> AnyView {
    let documents = editing.documents;
    let is_as_played = move || documents.with(|document| document.orientation() != document.like_pattern);
    let toggle = move || {
        let turns = is_as_played();
        editing.settings.write().turn_hits = turns;
        documents.browse(|document| document.orient(if turns { document.like_pattern } else { Default::default() }));
    };
    button(t!("original")).hint(t!("show-game-as-was")).pressed(is_as_played).on(toggle)
}

fn steps(editing: Editing, has_hits: bool) -> AnyView {
    let step = move |command, can: fn(&Browsing) -> bool| {
        editing.dressed(command, move |plain| plain.enabled(move || editing.browsing().is_some_and(|at| can(&at))))
    };
    let hits = move || {
        let place = move || editing.browsing().map(|at| t!("hit-number-hits", number = at.hit + 1, hits = at.hits));
        view! {
            <span class="stepper">
                {step(Command::PreviousHit, |at| at.hit > 0 || at.place > 0)} <span>{place}</span>
                {step(Command::NextHit, |at| at.hit + 1 < at.hits || at.place + 1 < at.games)}
            </span>
        }
    };
    let place = move || {
        editing.browsing().map(|at| {
            view! {
                {t!("game-number", number = at.place + 1)}
                <small>{format!("/{}", number(at.games))}</small>
            }
        })
    };
    view! {
        {has_hits.then(hits)}
        <span class="stepper">
            {step(Command::PreviousGame, |at| at.place > 0)} <span>{place}</span>
            {step(Command::NextGame, |at| at.place + 1 < at.games)}
        </span>
    }
    .into_any()
}

pub fn bar(editing: Editing) -> AnyView {
    let documents = editing.documents;
    let parts = move || {
        let (is_trying, can_turn) = documents.with(|document| {
            (document.tried() > 0, document.is_reading && document.like_pattern != Default::default())
        });
        (is_trying, can_turn, editing.browsing().map(|at| at.hits > 0), editing.quiz.read().is_some())
    };
    for_each_value(parts, move |parts| match parts {
        (true, ..) => trial(editing),
        (_, false, None, _) | (.., true) => ().into_any(),
        (_, can_turn, has_hits, _) => view! {
            <div class="row passage">
                {editing.dressed(Command::ReturnToSearch, |plain| plain.class("with-room").face(t!("back-to-search")))}
                {has_hits.map(|has_hits| steps(editing, has_hits))} {can_turn.then(|| as_played(editing))}
            </div>
        }
        .into_any(),
    })
}
