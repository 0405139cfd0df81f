//! The repertoire: what is due, its trees, and its way in and out as SGF.

use leptos::prelude::*;

use super::{adding, checks};
use crate::app::board::{Scene, thumbnail};
use crate::app::device::download;
use crate::app::outcome::failure;
use crate::app::state::{Document, Editing, MyRepertoire, Practising, REPERTOIRE_FILE, Searching};
use crate::app::widgets::{Icon, Pick, button, empty, folded, for_each_value, picker, stone};
use crate::app::words::t;
use crate::go::Color;
use crate::record::Game;
use crate::study::repertoire::{Entry, Seat, Start};

/// Trees that are shown.
const SHOWN: usize = 60;

fn entries_of(games: &[Game], seat_of: impl Fn(&Game) -> (Color, bool)) -> Vec<(Entry, Color)> {
    let of_game = |game| {
        let (me, in_corner) = seat_of(game);
        Seat::entries_in(game, me, in_corner).into_iter().map(move |entry| (entry, me))
    };
    games.iter().flat_map(of_game).collect()
}

/// A file that was not exported from here does not say whose moves it has.
fn ask_seat(searching: Searching, games: Vec<Game>) {
    let Searching { navigation, repertoire, notices, .. } = searching;
    navigation.show_dialog(t!("import-a-repertoire"), move || {
        let in_corner = RwSignal::new(true);
        let games = StoredValue::new(games.clone());
        let add = move |colors: &[Color]| {
            let entries: Vec<_> =
                colors.iter().flat_map(|&me| entries_of(&games.read_value(), |_| (me, in_corner.get()))).collect();
            if entries.is_empty() {
                return notices.tell(t!("none-moves-keeps-one"));
            }
            navigation.close_dialog();
            repertoire.add(entries);
        };
        view! {
            {adding::scope_buttons(in_corner)}
            <div class="row">{adding::color_buttons(add)}</div>
        }
    });
}

fn import(searching: Searching, file: web_sys::File) {
    searching.notices.attempt(async move {
        let (texts, _) = searching.engine.link().read_file(file.name(), None).attach(&file).run().await?;
        let mut games = Vec::new();
        let mut nodes = 0;
        for game in texts.iter().flat_map(|text| Game::from_sgf(text)) {
            nodes += game.nodes().count();
            if nodes > Seat::MAX_NODES {
                return Err(failure(t!("past-limit-nodes-for", file = file.name(), max_nodes = Seat::MAX_NODES)));
            }
            games.push(game);
        }
        match games.iter().all(|game| Seat::stated_in(game).is_some()) {
            true => searching
                .repertoire
                .add(entries_of(&games, |game| Seat::stated_in(game).unwrap_or((Color::Black, false)))),
            false => ask_seat(searching, games),
        }
        Ok(())
    });
}

fn export(repertoire: MyRepertoire) {
    let sgf: String =
        repertoire.map.read().starts.iter().map(|start| repertoire.moves.read().to_game(start).to_sgf()).collect();
    download(sgf, REPERTOIRE_FILE.text());
}

fn tree(editing: Editing, place: usize, start: Start) -> AnyView {
    let repertoire = editing.searching.repertoire;
    let following = repertoire.map.read().following(&start);
    let positions = repertoire.moves.read().questions().filter(|situation| following.contains(situation)).count();
    let game = repertoire.moves.read().to_game(&start);
    let mut scene = Scene { area: start.seat.corner, ..Scene::of_board(&start.board) };
    scene.coming =
        game.root().coming_stones().take(4).map(|(point, color)| crate::search::Step { color, point }).collect();
    let face = view! {
        {thumbnail(scene, t!("how-it-begins").into())}
        <span>{stone(start.seat.me)} " " {t!("n-positions", positions = positions)}</span>
    };
    let open = move || {
        editing.documents.add(Document::new(REPERTOIRE_FILE.text(), vec![game.clone()]));
        editing.start_with_area(start.seat.corner);
    };
    view! {
        <div class="recent">
            {button(t!("open-tree-place", place = place)).class("card").figure(face).on(open)}
            <div class="row">
                {button(t!("remove-tree-place", place = place))
                    .icon(Icon::TRASH)
                    .once()
                    .on(move || repertoire.remove_start(start.clone()))}
            </div>
        </div>
    }
    .into_any()
}

fn today(practising: Practising) -> AnyView {
    let repertoire = practising.repertoire;
    let state = move || {
        let next = repertoire.moves.read().questions().map(|situation| repertoire.due_day(situation)).min();
        (repertoire.due().len(), next.map(|day| day.saturating_sub(repertoire.today.get())))
    };
    for_each_value(state, move |state| {
        let (text, practise) = match state {
            (_, None) => {
                return empty(t!("press-add-my-repertoire"));
            }
            (0, Some(1)) => (t!("nothing-due-until-tomorrow").to_owned(), button(t!("practise-ahead"))),
            (0, Some(days)) => (t!("nothing-due-for-n", days = days), button(t!("practise-ahead"))),
            (due, _) => (t!("n-positions-due-today", positions = due), button(t!("practise")).class("primary")),
        };
        view! {
            <div class="row due">
                <strong role="status" aria-label=t!("due")>
                    {text}
                </strong>
                {practise.on(move || practising.begin(state.0 == 0))}
            </div>
        }
        .into_any()
    })
}

pub fn section(editing: Editing, practising: Practising) -> AnyView {
    let searching = editing.searching;
    let repertoire = practising.repertoire;
    repertoire.look_at_clock();
    let has_moves = move || !repertoire.moves.read().is_empty();
    let trees = move || {
        let starts = repertoire.map.read().starts.clone();
        let more = (starts.len() > SHOWN).then(|| t!("these-first-n-trees", shown = SHOWN, trees = starts.len()));
        view! {
            <div class="cards small">
                {(1..=SHOWN).zip(starts).map(|(place, start)| tree(editing, place, start)).collect_view()}
            </div>
            {more}
        }
    };
    let checks = move || {
        view! {
            {folded(t!("common-answers-does-not"), move || checks::gaps(searching))}
            {folded(t!("where-my-games-left"), move || checks::deviations(searching))}
        }
    };
    let import_all = move |files: Vec<web_sys::File>| {
        for file in files {
            import(searching, file);
        }
    };
    view! {
        <section aria-label=t!("my-repertoire")>
            <div class="row list-head">
                <h2>{t!("my-repertoire")}</h2>
                {picker(t!("import-sgf"), Pick::File, import_all)}
                {button(t!("export-sgf")).enabled(has_moves).on(move || export(repertoire))}
            </div>
            {today(practising)}
            {trees}
            {for_each_value(has_moves, move |has_moves| has_moves.then(checks).into_any())}
        </section>
    }
    .into_any()
}
