//! The table of continuations.

use leptos::prelude::*;

use super::tools;
use crate::app::board::{Badge, Scene};
use crate::app::commands::Commands;
use crate::app::continuations::{Setting, table};
use crate::app::similar::{FEW_GAMES, near_matches, width_control};
use crate::app::state::{Command, Found, SearchTool, Searching, labels_of};
use crate::app::study::adding::{self, Line};
use crate::app::widgets::{button, empty, for_each_value, select};
use crate::app::words::t;
use crate::library::Filter;
use crate::record::Mark;
use crate::search::{Around, Sketch};
use crate::study::{ContinuationOrder, Region};

/// Rows that are shown before the user asks for all.
const FIRST_ROWS: usize = 26;

/// The places of the continuations in the chosen order, and their badges.
pub fn lettered(searching: Searching, found: &Found) -> (Vec<usize>, Vec<Badge>) {
    let places = searching.order.get().places(&found.answer.result);
    let marks =
        labels_of(&searching.comments.read()).into_iter().map(|(point, text)| (point, Mark::Label(text))).collect();
    let badges = Scene { marks, ..Scene::default() }.badges_for(
        &found.answer.result,
        &places,
        searching.settings.read().upper_case,
    );
    (places, badges)
}

pub fn order_choice(searching: Searching) -> AnyView {
    use ContinuationOrder::{Earliest, Frequency, Latest, WinRate};
    let orders = [
        (Frequency, t!("frequency")),
        (WinRate, t!("win-rate")),
        (Earliest, t!("earliest-use")),
        (Latest, t!("latest-use")),
    ];
    let order = searching.order;
    select(t!("sort-by"), orders, move || order.get(), move |chosen| order.set(chosen))
}

/// Why the continuations of the empty board are those of fewer games than are listed.
fn empty_board_note(found: &Found) -> Option<AnyView> {
    let sketch = &found.search.sketch;
    let games = found.answer.result.games;
    (sketch.is_blank() && found.answer.listed - found.answer.copies > games as usize).then(|| {
        let text = t!("these-moves-from-n", games = games, size = sketch.size);
        view! {
            <p>
                <small>{text}</small>
            </p>
        }
        .into_any()
    })
}

/// Says so if the filter names a collection that cannot be searched.
fn absent_collection(searching: Searching, filter: &Filter) -> Option<AnyView> {
    let name = filter.collection.as_ref()?;
    let text = match searching.engine.named_by(filter) {
        None => t!("library-has-no-collection", name = name),
        Some(found) if !found.enabled => t!("collection-switched-off", name = found.name),
        Some(_) => return None,
    };
    let remove = move || {
        searching.searches.change(|search| {
            search.filter.collection = None;
            search.filter.collection_id = None;
        })
    };
    Some((empty(text), button(t!("remove-this-filter")).class("primary").on(remove)).into_any())
}

/// Why there is nothing to show, and what to try.
pub fn nothing_found(searching: Searching) -> AnyView {
    let search = untrack(|| searching.searches.get());
    if let Some(reason) = absent_collection(searching, &search.filter) {
        return reason;
    }
    let games = searching.engine.of_status(|status| status.library.games + status.starter);
    let advice = empty(match (games, search.sketch.rect) {
        (0, _) => t!("there-no-games-search"),
        _ if search.sketch.is_blank() && untrack(|| searching.listed()) > Some(0) => {
            t!("none-these-games-starts")
        }
        _ if search.sketch.is_blank() && search.filter != Default::default() => t!("no-game-passes-filters"),
        _ if search.filter != Default::default() => {
            t!("no-game-passes-filters-has")
        }
        (_, None) if search.sketch.around.is_some() => t!("no-game-has-these"),
        (_, None) => t!("no-game-has-whole"),
        (_, Some(_)) => t!("no-game-has-pattern"),
    });
    view! {
        {advice}
        {corner_offer(searching, &search.sketch).filter(|_| games > 0)}
    }
    .into_any()
}

/// Stones in one corner are mostly meant as a joseki, not as a whole position.
fn corner_offer(searching: Searching, sketch: &Sketch) -> Option<AnyView> {
    let rect = Region::corner_of(sketch).filter(|_| sketch.around.is_none())?;
    Some(button(t!("search-this-corner")).class("primary").once().on(move || {
        tools::choose_area(searching, rect);
        searching.search();
    }))
}

/// Ways to more games, where a search has found few.
fn further(searching: Searching, found: &Found) -> AnyView {
    let Found { search, answer, .. } = found;
    if search.sketch.is_blank() || answer.result.games >= FEW_GAMES || answer.searched == 0 {
        return ().into_any();
    }
    let around = match searching.move_that_made(&search.sketch) {
        Some(point) => button(t!("search-around-point", point = point.name(search.sketch.size)))
            .class("link")
            .once()
            .on(move || searching.look_around(point)),
        None => searching.dressed(Command::LookAround, |plain| {
            plain
                .class("link")
                .face(Command::LookAround.label())
                .pressed(move || searching.tool.get() == SearchTool::Around)
        }),
    };
    let allow = move |differences| {
        searching.searches.change_sketch(|sketch| sketch.differences = differences);
        searching.search();
    };
    view! {
        {near_matches(searching.engine, search.sketch.query(), search.filter.clone(), answer.result.games, allow)}
        {search.sketch.surroundings().is_none().then(|| view! { <p>{around}</p> })}
    }
    .into_any()
}

/// The control for the surroundings that are searched, if any are.
pub fn surroundings(searching: Searching) -> AnyView {
    let resize = move |is_wider| {
        searching.searches.change_sketch(|sketch| {
            sketch.around = sketch.around.map(|around| around.resized(is_wider).unwrap_or(around))
        });
        searching.search();
    };
    let shown = Memo::new(move |last: Option<&Option<(Around, _)>>| {
        let now = searching.searches.with_sketch(|sketch| sketch.surroundings().map(|around| (around, sketch.size)));
        if now.is_some_and(|(around, _)| around.reach == Around::UNFITTED) { last.copied().flatten() } else { now }
    });
    for_each_value(
        move || shown.get(),
        move |shown| {
            shown
                .map(|(around, size)| {
                    width_control(
                        around,
                        size,
                        resize,
                        searching.dressed(Command::WholeBoard, |plain| plain.class("link")),
                    )
                })
                .into_any()
        },
    )
}

pub fn pane(searching: Searching) -> AnyView {
    let shows_all = RwSignal::new(false);
    let rows = move || {
        let Some(found) = searching.found.get() else { return ().into_any() };
        let result = &found.answer.result;
        let (places, badges) = lettered(searching, &found);
        if result.hits == 0 {
            return (nothing_found(searching), further(searching, &found)).into_any();
        }
        let shown = if shows_all.get() { places.len() } else { places.len().min(FIRST_ROWS) };
        let elsewhere = button(t!("elsewhere"))
            .class("move")
            .hint(t!("see-what-other-colour"))
            .once()
            .on(move || searching.play_elsewhere());
        let table = table(
            searching.navigation,
            result,
            Setting { size: found.search.sketch.size, to_play: found.search.sketch.to_play, played: None },
            (&places[..shown], &badges),
            move |point, color| searching.play(point, color),
            elsewhere,
        );
        let offer = corner_offer(searching, &found.search.sketch).map(|offer| {
            view! {
                <p>
                    <small>{t!("these-games-have-no")} " " {offer}</small>
                </p>
            }
        });
        view! {
            {offer}
            {table}
            {empty_board_note(&found)}
            {further(searching, &found)}
        }
        .into_any()
    };
    let total =
        Memo::new(move |_| searching.found.read().as_ref().map_or(0, |found| found.answer.result.continuations.len()));
    let more = move || {
        (total.get() > FIRST_ROWS && !shows_all.get())
            .then(|| button(t!("show-all-total", total = total.get())).on(move || shows_all.set(true)))
    };
    view! {
        {rows}
        {move || {
            (total.get() > 1).then(|| view! { <div class="row inline after">{order_choice(searching)} {more}</div> })
        }}
        {move || {
            searching
                .searches
                .with_sketch(|sketch| !sketch.cells.is_empty() || sketch.sequence.iter().any(|steps| !steps.is_empty()))
                .then(|| {
                    let line = move || {
                        let (board, moves) = searching.searches.line_so_far();
                        Line {
                            board,
                            moves,
                            rect: searching.searches.with_sketch(|sketch| sketch.rect),
                        }
                    };
                    view! { <p>{adding::offer(searching, line)}</p> }
                })
        }}
    }
    .into_any()
}
