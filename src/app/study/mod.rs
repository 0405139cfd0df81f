//! The user's own screen: their names, and the habits in their games.

mod habits;
pub mod names;

use leptos::prelude::*;

use super::state::App;

pub fn screen(app: App) -> AnyView {
    let App { searching, reviewing, work, .. } = app;
    view! {
        <div class="page narrow-page">
            <section aria-label="My habits">
                <h2>"My habits"</h2>
                {names::form(searching)}
                {habits::ranking(reviewing, work)}
            </section>
        </div>
    }
    .into_any()
}
