//! What `?` shows.

use leptos::prelude::*;

use super::keys::key_label;
use super::state::{Command, Navigation, Screen, Settings};
use super::words::t;

pub fn archive_link() -> impl IntoView {
    view! {
        <a href="https://homepages.cwi.nl/~aeb/go/games/" target="_blank" rel="noopener">
            {t!("andries-brouwers-archive-at")}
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
    navigation.show_dialog(t!("help-and-keys"), move || {
        view! {
            <ul class="prose">
                <li>{t!("add-folder-archive-or")} <span class="with-mouse">" " {t!("you-can-drop-them")}</span></li>
                <li>{t!("place-stones-search-draw")}</li>
                <li>{t!("right-click-erases-shift")}</li>
                <li>{t!("in-game-list-37")}</li>
                <li>{t!("where-no-game-has")}</li>
                <li>{t!("in-game-your-moves")}</li>
                <li>{t!("paste-sgf-open-or")}</li>
                <li>{t!("tab-board-use-by")}</li>
            </ul>
            {keys(t!("search"), Screen::Search)}
            {keys(t!("editor"), Screen::Editor)}
            <p class="quiet">
                {t!("katachi-free-software-under")} " " {t!("free-professional-games")} " " {archive_link()}
            </p>
        }
    });
}
