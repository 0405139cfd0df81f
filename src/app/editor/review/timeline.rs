//! A bar for each move of a review: how well it is known, and whether it is unusual.

use leptos::prelude::*;
use wasm_bindgen::JsCast;

use crate::app::state::{Review, Reviewing};
use crate::app::widgets::{Icon, button};
use crate::app::words::t;
use crate::search::Around;
use crate::study::{MIN_GAMES, ReviewedMove};

/// A bar is one unit wide.
const HEIGHT: usize = Around::REACHES.len() + 1;

fn height(reviewed: &ReviewedMove) -> usize {
    let around = reviewed.around.filter(|_| reviewed.games >= MIN_GAMES);
    around.map_or(1, |around| 1 + Around::REACHES.partition_point(|&reach| reach <= around.reach))
}

fn bars(review: &Review) -> impl IntoView + use<> {
    let [mut pending, mut known, mut new, mut unusual] = [const { String::new() }; 4];
    // With one side's moves, each bar has the room of two.
    let bar = |at: usize, height: usize| {
        let has_next = review.moves.get(at + 1).is_none_or(Option::is_some) || review.pending.contains(&(at + 1));
        let width = if has_next { 0.85 } else { 1.7 };
        format!("M{at} {HEIGHT}v-{height}h{width}v{height}z")
    };
    pending.extend(review.pending.iter().map(|&at| bar(at, HEIGHT / 3)));
    for (at, reviewed) in review.moves.iter().enumerate().filter_map(|(at, reviewed)| Some((at, reviewed.as_ref()?))) {
        match reviewed.own_choice() {
            _ if reviewed.unusual => unusual += &bar(at, HEIGHT),
            Some(_) => known += &bar(at, height(reviewed)),
            None => new += &bar(at, height(reviewed)),
        }
    }
    [("pending", pending), ("new", new), ("known", known), ("unusual", unusual)]
        .map(|(class, data)| view! { <path class=class d=data /> })
}

pub fn timeline(reviewing: Reviewing) -> AnyView {
    let len = move || reviewing.review.read().as_ref().map_or(1, |review| review.line.len().max(1));
    let present = move || reviewing.editing.documents.with_editor(|editor| editor.cursor().move_number());
    let unusual = move || -> Vec<u32> {
        let review = reviewing.review.read();
        review
            .iter()
            .flat_map(|review| review.moves.iter().flatten())
            .filter(|one| one.unusual)
            .map(|one| one.move_number)
            .collect()
    };
    let go = move |event: web_sys::MouseEvent| {
        let Some(bounds) =
            event.current_target().map(|svg| svg.unchecked_ref::<web_sys::Element>().get_bounding_client_rect())
        else {
            return;
        };
        let each = bounds.width() / untrack(len) as f64;
        let number = (f64::from(event.client_x()) - bounds.x()) / each + 0.5;
        // A bar is narrower than a finger, so an unusual move takes the clicks near it.
        let distance = |&other: &u32| ((f64::from(other) - number).abs() * each) as u32;
        let near = untrack(unusual).into_iter().min_by_key(distance).filter(|other| distance(other) <= 6);
        reviewing.go_before(near.unwrap_or(number.round().max(1.0) as u32));
    };
    let step = move |label, icon, is_later: bool| {
        let target = move || {
            let mut all = unusual().into_iter();
            if is_later { all.find(|&number| number > present() + 1) } else { all.rfind(|&number| number <= present()) }
        };
        button(label)
            .icon(icon)
            .enabled(move || target().is_some())
            .on(move || _ = untrack(target).map(|number| reviewing.go_before(number)))
    };
    view! {
        <div class="row surroundings">
            <div class="quiet">
                <svg
                    class="timeline"
                    role="img"
                    aria-label=t!("how-well-each-move")
                    preserveAspectRatio="none"
                    viewBox=move || format!("0 0 {} {HEIGHT}", len())
                    on:click=go
                >
                    {move || reviewing.review.read().as_ref().map(bars)}
                    <path class="present" d=move || format!("M{} 0v{HEIGHT}", present()) />
                </svg>
                <small class="legend">
                    <span>{t!("others-played-it")}</span>
                    <span class="new">{t!("none-did")}</span>
                    <span class="unusual">{t!("unusual")}</span>
                </small>
            </div>
            <div class="group">
                {step(t!("earlier-unusual-move"), Icon::BACK, false)}
                {step(t!("later-unusual-move"), Icon::FORWARD, true)}
            </div>
        </div>
    }
    .into_any()
}
