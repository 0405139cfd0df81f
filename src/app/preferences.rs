//! The settings dialog.

use leptos::prelude::*;

use super::board::Look;
use super::keys::{key_label, key_of};
use super::state::{Command, Screen, Searching, Settings, Theme};
use super::widgets::{button, checkbox, field, select};
use super::words::{self, LANGUAGES, t};

/// A checkbox for one of the settings.
pub fn switch(settings: RwSignal<Settings>, label: &'static str, flag: fn(&mut Settings) -> &mut bool) -> AnyView {
    checkbox(label, move || *flag(&mut settings.get()), move |on| *flag(&mut settings.write()) = on)
}

/// Another command of that screen loses the key.
fn give_key(Searching { settings, notices, .. }: Searching, screen: Screen, command: Command, key: String) {
    let rivals: Vec<_> = Command::on(screen)
        .filter(|other| *other != command && !key.is_empty() && settings.read_untracked().key(*other) == key)
        .collect();
    for rival in &rivals {
        notices.tell(t!("was-key-for-which", key = key_label(&key), label = rival.label()));
    }
    settings.update(|settings| {
        settings.keys.extend(rivals.iter().map(|&other| (other, String::new())));
        settings.keys.insert(command, key);
    });
}

fn command_row(searching: Searching, screen: Screen, command: Command) -> impl IntoView {
    let settings = searching.settings;
    let on_key = move |event: web_sys::KeyboardEvent| {
        if !matches!(event.key().as_str(), "Tab" | "Shift" | "Control" | "Alt" | "Meta" | "Escape") {
            event.prevent_default();
            give_key(
                searching,
                screen,
                command,
                if event.key() == "Backspace" { String::new() } else { key_of(&event) },
            );
        }
    };
    let set_shown = move |event: web_sys::Event| {
        let mut settings = settings.write();
        if event_target_checked(&event) {
            settings.buttons.insert(command);
        } else {
            settings.buttons.remove(&command);
        }
    };
    let is_shown = move || settings.read().buttons.contains(&command);
    let shown = view! {
        <input
            type="checkbox"
            aria-label=t!("show-a-button-for", label = command.label())
            prop:checked=is_shown
            on:change=set_shown
        />
    };
    view! {
        <tr>
            <th scope="row">{command.label()}</th>
            <td>
                <input
                    aria-label=t!("key-for-label", label = command.label())
                    readonly
                    prop:value=move || key_label(settings.read().key(command))
                    on:keydown=on_key
                />
            </td>
            <td>{(screen == Screen::Editor).then_some(shown)}</td>
        </tr>
    }
}

fn language(searching: Searching) -> AnyView {
    let Searching { engine, navigation, notices, .. } = searching;
    let tags = [("", t!("language-of-browser"))].into_iter().chain(LANGUAGES).map(|(tag, name)| (tag.to_owned(), name));
    select(t!("language"), tags, words::chosen, move |tag| {
        notices.attempt(async move {
            words::choose(&tag).await?;
            engine.reword();
            *navigation.languages.write() += 1;
            show(searching);
            Ok(())
        })
    })
}

pub fn show(searching: Searching) {
    let settings = searching.settings;
    let themes = [(Theme::System, t!("as-the-system")), (Theme::Light, t!("light")), (Theme::Dark, t!("dark"))];
    let sizes = [(90, t!("small")), (100, t!("normal")), (115, t!("large")), (135, t!("very-large"))];
    let speeds = [(300, t!("fast")), (800, t!("normal")), (2000, t!("slow")), (5000, t!("very-slow"))];
    let keep_recent = move |most: Option<u32>| {
        let Some(most) = most else { return };
        settings.write().recent_searches = most.min(200) as usize;
        searching.searches.change_recent(|_| {});
    };
    searching.navigation.show_dialog(t!("settings"), move || {
        let rows = [Screen::Editor, Screen::Search]
            .into_iter()
            .flat_map(|screen| Command::on(screen).map(move |command| command_row(searching, screen, command)));
        view! {
            <div class="fields">
                {language(searching)}
                {select(
                    t!("theme"),
                    themes,
                    move || settings.read().theme,
                    move |theme| settings.write().theme = theme,
                )}
                {select(
                    t!("text-size"),
                    sizes,
                    move || settings.read().text_size,
                    move |size| settings.write().text_size = size,
                )}
                {select(
                    t!("autoplay-speed"),
                    speeds,
                    move || settings.read().autoplay_ms,
                    move |pause| settings.write().autoplay_ms = pause,
                )}
                {field(t!("recent-searches-to-keep"))
                    .number(move || Some(settings.read().recent_searches as u32), keep_recent)}
            </div>
            <p class="quiet">{t!("translations-note")}</p>
            <h3>{t!("board")}</h3>
            <div class="fields">
                {switch(settings, t!("shaded-stones"), |all| &mut all.shaded_stones)}
                {switch(settings, t!("fuzzy-placement"), |all| &mut all.fuzzy_stones)}
                {switch(settings, t!("ghost-stone"), |all| &mut all.ghost_stone)}
                {switch(settings, t!("coordinates"), |all| &mut all.coordinates)}
                {switch(settings, t!("mark-the-last-move"), |all| &mut all.last_move)}
                {switch(settings, t!("mark-the-next-moves"), |all| &mut all.next_moves)}
                {switch(settings, t!("move-numbers"), |all| &mut all.move_numbers)}
                {switch(settings, t!("upper-case-labels"), |all| &mut all.upper_case)}
                {switch(settings, t!("dim-inside-the-rectangle"), |all| &mut all.dim_inside)}
                {switch(settings, t!("tap-twice-record-move"), |all| &mut all.confirm_taps)}
            </div>
            <h3>{t!("searching")}</h3>
            <div class="fields">
                {switch(settings, t!("show-continuations-on-board"), |all| &mut all.show_continuations)}
                {switch(settings, t!("mark-hits-with-swapped"), |all| &mut all.show_swaps)}
                {switch(settings, t!("search-on-every-change"), |all| &mut all.search_at_once)}
                {switch(settings, t!("open-games-at-match"), |all| &mut all.jump_to_match)}
                {switch(settings, t!("turn-games-like-pattern"), |all| &mut all.turn_hits)}
                {switch(settings, t!("open-games-in-new"), |all| &mut all.open_in_tab)}
            </div>
            <details>
                <summary>{t!("keys-and-buttons")}</summary>
                <p class="quiet">{t!("click-key-press-another")}</p>
                <table>
                    <thead>
                        <tr>
                            <th>{t!("command")}</th>
                            <th>{t!("key")}</th>
                            <th>{t!("button")}</th>
                        </tr>
                    </thead>
                    <tbody>{rows.collect_view()}</tbody>
                </table>
            </details>
            <div class="row">{button(t!("restore-the-defaults")).on(move || settings.set(Settings::default()))}</div>
        }
    });
}

pub fn look(settings: RwSignal<Settings>) -> Memo<Look> {
    Memo::new(move |_| {
        let chosen = settings.read();
        Look {
            coordinates: chosen.coordinates,
            shaded_stones: chosen.shaded_stones,
            fuzzy_stones: chosen.fuzzy_stones,
            ghost_stone: chosen.ghost_stone,
            dim_inside: chosen.dim_inside,
            confirm_taps: chosen.confirm_taps,
        }
    })
}
