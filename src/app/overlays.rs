//! What lies over the page: the dialog, notices, and the progress of work.

use leptos::prelude::*;
use wasm_bindgen::JsCast;

use super::state::{Dialog, Job, Navigation, Notice, Notices, Task, Work};
use super::widgets::{Icon, button, field, for_each_value, progress_bar};
use super::words::t;

/// Progress and a stop button, for a job that takes long enough to notice.
pub fn job_bar(job: Job, doing: &'static str) -> AnyView {
    let part = Signal::derive(move || job.progress.get().unwrap_or_default());
    let bar = move || view! { <div class="job">{progress_bar(doing, part, move || job.stop())}</div> };
    for_each_value(move || job.is_running(), move |is_running| is_running.then(bar).into_any())
}

fn work_cards(work: Work) -> AnyView {
    let card = |task: Task| {
        let doing = task.doing;
        let bar = progress_bar(doing, task.progress.clone().into(), move || task.stop());
        view! {
            <div class="work row" role="group" aria-label=doing>
                {bar}
            </div>
        }
    };
    view! { <For each=move || work.tasks.get() key=|task| task.id children=card /> }.into_any()
}

/// One element that opens and closes, so that the browser gives the focus back by itself.
pub fn dialog(work: Work, navigation: Navigation, notices: Notices) -> impl IntoView {
    let element = NodeRef::<leptos::html::Dialog>::new();
    let shown = navigation.dialog;
    Effect::new(move || match (element.get(), shown.get()) {
        (Some(dialog), Some(_)) if !dialog.open() => _ = dialog.show_modal(),
        (Some(dialog), None) => dialog.close(),
        _ => {}
    });
    let content = move |dialog: Option<Dialog>| {
        let Some(Dialog { title, content }) = dialog else { return ().into_any() };
        view! {
            <div class="dialog-head">
                <h2 id="dialog-title">{title}</h2>
                {button(t!("close")).icon(Icon::CLOSE).on(move || navigation.close_dialog())}
            </div>
            <div class="dialog-body">{content()}</div>
            {work_cards(work)}
            {notices_list(notices, notices.last_id())}
        }
        .into_any()
    };
    // A press on the backdrop has the dialog itself as its target.
    let on_press = move |event: web_sys::PointerEvent| {
        if event.target() == event.current_target() {
            navigation.close_dialog();
        }
    };
    let on_close = move |_| {
        if element.get_untracked().is_some_and(|dialog| !dialog.open()) {
            navigation.close_dialog();
        }
    };
    view! {
        <dialog node_ref=element aria-labelledby="dialog-title" on:close=on_close on:pointerdown=on_press>
            {for_each_value(move || shown.get(), content)}
        </dialog>
    }
}

/// Asks for one line of text.
pub fn prompt(
    navigation: Navigation,
    title: impl Into<String>,
    label: &'static str,
    initial: String,
    then: impl Fn(String) + Send + Sync + 'static,
) {
    let then = std::sync::Arc::new(then);
    navigation.show_dialog(title, move || {
        let text = RwSignal::new(initial.clone());
        let then = then.clone();
        let form = NodeRef::<leptos::html::Form>::new();
        let select = |form: web_sys::HtmlFormElement| {
            if let Ok(Some(input)) =
                form.query_selector("input").map(|input| input.map(JsCast::unchecked_into::<web_sys::HtmlInputElement>))
            {
                _ = input.focus();
                input.select();
            }
        };
        form.on_load(move |form| request_animation_frame(move || select(form)));
        let submit = move |event: web_sys::SubmitEvent| {
            event.prevent_default();
            let text = text.get();
            navigation.close_dialog();
            then(text);
        };
        view! {
            <form node_ref=form class="row end" on:submit=submit>
                {field(label).edit(text)}
                <button class="primary">"OK"</button>
            </form>
        }
    });
}

/// A dialog shows work, and the notices that come while it is open, since nothing outside it can be reached.
pub fn floating(work: Work, navigation: Navigation, notices: Notices) -> AnyView {
    let content = move || {
        view! {
            {work_cards(work)}
            {notices_list(notices, 0)}
        }
    };
    for_each_value(move || navigation.dialog.read().is_none(), move |is_free| is_free.then(content).into_any())
}

fn notices_list(notices: Notices, after: u32) -> AnyView {
    let shown = move || notices.shown.get().into_iter().filter(move |notice| notice.id > after);
    let notice = move |Notice { id, text, is_warning, actions }: Notice| {
        let act = actions.into_iter().map(|action| {
            button(action.label).class("primary").once().on(move || {
                notices.dismiss(id);
                (action.run)();
            })
        });
        view! {
            <div class="notice" class:warning=is_warning role=is_warning.then_some("alert")>
                <span>{text}</span>
                {act.collect_view()}
                {button(t!("dismiss")).icon(Icon::CLOSE).once().on(move || notices.dismiss(id))}
            </div>
        }
    };
    view! {
        <div class="notices" aria-live="polite">
            <For each=shown key=|notice| notice.id children=notice />
        </div>
    }
    .into_any()
}
