//! Import settings, and the choice of an encoding with its preview.

use leptos::prelude::*;

use crate::app::preferences::switch;
use crate::app::state::{Engine, Importing, Navigation};
use crate::app::widgets::{Pick, button, field, picker, select};
use crate::app::words::{Message, t};
use crate::library::{DuplicatePolicy, ImportOptions};
use crate::record::Charset;
use crate::worker::link::Call;

pub const POLICIES: [(DuplicatePolicy, Message); 3] = [
    (DuplicatePolicy::CountOnce, Message("list-all-count-once")),
    (DuplicatePolicy::KeepAll, Message("keep-and-count-all")),
    (DuplicatePolicy::Reject, Message("reject")),
];

#[rustfmt::skip]
const ENCODINGS: [(&str, Message); 10] = [
    ("UTF-8", Message("utf-8")), ("GBK", Message("chinese-simplified-gbk")), ("Big5", Message("chinese-traditional-big5")), ("Shift_JIS", Message("japanese-shift-jis")),
    ("EUC-JP", Message("japanese-euc-jp")), ("EUC-KR", Message("korean-euc-kr")), ("windows-1252", Message("western-windows-1252")),
    ("windows-1250", Message("central-european-windows-1250")), ("windows-1251", Message("cyrillic-windows-1251")), ("UTF-16LE", Message("utf-16")),
];

pub fn encodings() -> impl Iterator<Item = (Option<Charset>, &'static str)> {
    [(None, t!("automatic"))].into_iter().chain(ENCODINGS.map(|(name, text)| (name.parse().ok(), text.text())))
}

pub fn encoding_name(charset: Charset) -> &'static str {
    ENCODINGS.iter().find(|(name, _)| *name == charset.name()).map_or(charset.name(), |(_, text)| text.text())
}

pub fn encoding_choice(
    get: impl Fn() -> Option<Charset> + Send + Sync + 'static,
    set: impl Fn(Option<Charset>) + 'static,
) -> AnyView {
    select(t!("encoding"), encodings(), get, set)
}

/// Shows the names that a call gives.
pub fn preview(engine: Engine, call: impl Fn() -> Option<Call<Vec<String>>> + 'static) -> impl IntoView {
    let (names, _) = engine.ask(call);
    let items = |names: Vec<String>| names.into_iter().map(|name| view! { <li>{name}</li> }).collect_view();
    move || {
        names.get().map(|names| {
            view! {
                <ul class="messages" tabindex="0" aria-label=t!("preview-of-the-names")>
                    {items(names)}
                </ul>
            }
        })
    }
}

pub fn show(importing: Importing, navigation: Navigation) {
    let target = importing.target;
    navigation.show_dialog(t!("import-settings-options"), move || {
        let sample = RwSignal::new_local(None::<web_sys::File>);
        let collections = importing.engine.of_status(|status| {
            status.library.collections.iter().map(|known| (Some(known.id), known.name.clone())).collect::<Vec<_>>()
        });
        let set_endings = move |text: String| {
            let endings: Vec<_> =
                text.split([' ', ',', ';']).filter(|ending| !ending.is_empty()).map(String::from).collect();
            importing.settings.write().import.endings =
                if endings.is_empty() { ImportOptions::default().endings } else { endings };
        };
        let import_sample = move || {
            importing.add_files(sample.get().into_iter().collect());
            navigation.close_dialog();
        };
        view! {
            <p>{t!("these-hold-for-whatever")}</p>
            <div class="fields">
                {select(
                    t!("put-games-into"),
                    [(None, t!("collection-for-each-drop").to_owned())].into_iter().chain(collections),
                    move || target.get(),
                    move |id| target.set(id),
                )}
                {select(
                    t!("duplicates"),
                    POLICIES,
                    move || importing.settings.read().import.duplicates,
                    move |policy| importing.settings.write().import.duplicates = policy,
                )}
                {field(t!("file-endings-for-all"))
                    .bind(move || importing.settings.read().import.endings.join(" "), set_endings)}
                {encoding_choice(
                    move || importing.settings.read().import.encoding,
                    move |encoding| importing.settings.write().import.encoding = encoding,
                )} {switch(importing.settings, t!("read-subfolders"), |all| &mut all.import.subfolders)}
                {switch(importing.settings, t!("strict-refuse-files-need"), |all| &mut all.import.strict)}
            </div>
            <div class="row">
                {picker(t!("preview-names-in-file"), Pick::File, move |mut files| sample.set(files.pop()))}
                {button(t!("import-that-file")).enabled(move || sample.read().is_some()).on(import_sample)}
            </div>
            {preview(
                importing.engine,
                move || {
                    sample
                        .get()
                        .map(|file| {
                            importing
                                .engine
                                .link()
                                .preview_names(None, file.name(), importing.settings.read().import.encoding)
                                .attach(&file)
                        })
                },
            )}
        }
    });
}
