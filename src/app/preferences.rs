//! The settings dialog.

use leptos::prelude::*;

use super::board::Look;
use super::keys::{key_label, key_of};
use super::state::{Command, Screen, Searching, Settings, Theme};
use super::widgets::{button, checkbox, field, select};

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
        notices.tell(format!("{} was the key for “{}”, which now has none", key_label(&key), rival.label()));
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
            aria-label=format!("Show a button for {}", command.label())
            prop:checked=is_shown
            on:change=set_shown
        />
    };
    view! {
        <tr>
            <th scope="row">{command.label()}</th>
            <td>
                <input
                    aria-label=format!("Key for {}", command.label())
                    readonly
                    prop:value=move || key_label(settings.read().key(command))
                    on:keydown=on_key
                />
            </td>
            <td>{(screen == Screen::Editor).then_some(shown)}</td>
        </tr>
    }
}

pub fn show(searching: Searching) {
    let settings = searching.settings;
    let themes = [(Theme::System, "As the system"), (Theme::Light, "Light"), (Theme::Dark, "Dark")];
    let sizes = [(90, "Small"), (100, "Normal"), (115, "Large"), (135, "Very large")];
    let speeds = [(300, "Fast"), (800, "Normal"), (2000, "Slow"), (5000, "Very slow")];
    let keep_recent = move |most: Option<u32>| {
        let Some(most) = most else { return };
        settings.write().recent_searches = most.min(200) as usize;
        searching.searches.change_recent(|_| {});
    };
    searching.navigation.show_dialog("Settings", move || {
        let rows = [Screen::Editor, Screen::Search]
            .into_iter()
            .flat_map(|screen| Command::on(screen).map(move |command| command_row(searching, screen, command)));
        view! {
            <div class="fields">
                {select("Theme", themes, move || settings.read().theme, move |theme| settings.write().theme = theme)}
                {select(
                    "Text size",
                    sizes,
                    move || settings.read().text_size,
                    move |size| settings.write().text_size = size,
                )}
                {select(
                    "Autoplay speed",
                    speeds,
                    move || settings.read().autoplay_ms,
                    move |pause| settings.write().autoplay_ms = pause,
                )}
                {field("Recent searches to keep")
                    .number(move || Some(settings.read().recent_searches as u32), keep_recent)}
            </div>
            <h3>"Board"</h3>
            <div class="fields">
                {switch(settings, "Shaded stones", |all| &mut all.shaded_stones)}
                {switch(settings, "Fuzzy placement", |all| &mut all.fuzzy_stones)}
                {switch(settings, "Ghost stone", |all| &mut all.ghost_stone)}
                {switch(settings, "Coordinates", |all| &mut all.coordinates)}
                {switch(settings, "Mark the last move", |all| &mut all.last_move)}
                {switch(settings, "Mark the next moves", |all| &mut all.next_moves)}
                {switch(settings, "Move numbers", |all| &mut all.move_numbers)}
                {switch(settings, "Upper-case labels", |all| &mut all.upper_case)}
                {switch(settings, "Dim inside the rectangle", |all| &mut all.dim_inside)}
                {switch(settings, "Tap twice to record a move", |all| &mut all.confirm_taps)}
            </div>
            <h3>"Searching"</h3>
            <div class="fields">
                {switch(settings, "Show continuations on the board", |all| &mut all.show_continuations)}
                {switch(settings, "Mark hits with swapped colours", |all| &mut all.show_swaps)}
                {switch(settings, "Search on every change", |all| &mut all.search_at_once)}
                {switch(settings, "Open games at the match", |all| &mut all.jump_to_match)}
                {switch(settings, "Turn games like the pattern", |all| &mut all.turn_hits)}
                {switch(settings, "Open games in a new tab", |all| &mut all.open_in_tab)}
            </div>
            <details>
                <summary>"Keys and buttons"</summary>
                <p class="quiet">"Click a key and press another. Backspace leaves a command without one."</p>
                <table>
                    <thead>
                        <tr>
                            <th>"Command"</th>
                            <th>"Key"</th>
                            <th>"Button"</th>
                        </tr>
                    </thead>
                    <tbody>{rows.collect_view()}</tbody>
                </table>
            </details>
            <div class="row">{button("Restore the defaults").on(move || settings.set(Settings::default()))}</div>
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
