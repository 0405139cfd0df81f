//! What `?` shows.

use leptos::prelude::*;

use super::keys::key_label;
use super::state::{Command, Navigation, Screen, Settings};

pub fn archive_link() -> impl IntoView {
    view! {
        <a href="https://homepages.cwi.nl/~aeb/go/games/" target="_blank" rel="noopener">
            "Andries Brouwer’s archive at CWI"
        </a>
    }
}

pub fn show(navigation: Navigation, settings: RwSignal<Settings>) {
    let keys = move |title: &'static str, screen: Screen| {
        let commands = Command::on(screen).filter(|&command| !settings.read().key(command).is_empty());
        let rows = commands.map(|command| {
            view! {
                <div>
                    <dt>{command.label()}</dt>
                    <dd>
                        <kbd>{key_label(settings.read().key(command))}</kbd>
                    </dd>
                </div>
            }
        });
        view! {
            <h3>{title}</h3>
            <dl class="keys">{rows.collect_view()}</dl>
        }
    };
    navigation.show_dialog("Help and keys", move || {
        view! {
            <ul class="prose">
                <li>
                    "Add a folder, an archive or game files"
                    <span class="with-mouse">", or drop them anywhere on the page"</span>
                    ". They are stored in this browser, and never leave it."
                </li>
                <li>
                    "Place stones to search. Draw a rectangle to search only that part: it is found in every corner, along the sides "
                    "or anywhere in the centre, according to the edges that it touches. With a finger, choose the rectangle tool first."
                </li>
                <li>
                    "Right-click erases, and Shift-click places a wildcard. In the editor, Shift-click goes to the move on that point."
                </li>
                <li>
                    "In the game list, 37 A ⇄ is a hit at move 37, continued at A, with the colours swapped. ★ marks a published "
                    "commentary, “ comments, = a duplicate, ✎ an edit and # a tag."
                </li>
                <li>
                    "Where no game has the whole position, the shaded surroundings of the last move are searched. Review does so for every move of a game."
                </li>
                <li>"In a game, your moves are only tried until you press Keep or Edit game."</li>
                <li>"Paste SGF to open it, or a diagram from Sensei’s Library to search for it."</li>
                <li>
                    "Tab to the board to use it by keyboard: arrows move, Enter places, and Shift with arrows draws a rectangle."
                </li>
            </ul>
            {keys("Search", Screen::Search)}
            {keys("Editor", Screen::Editor)}
            <p class="quiet">
                "Katachi is free software under the MIT licence. It owes its way of searching, and its list of commentaries, to "
                "Ulrich Görtz’s Kombilo. " {archive_link()} " has professional games for free."
            </p>
        }
    });
}
