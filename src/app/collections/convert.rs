//! Converts a file without adding it to the library.

use leptos::prelude::*;

use super::options::encoding_choice;
use crate::app::device::download;
use crate::app::state::{Engine, Navigation, Work};
use crate::app::widgets::{Pick, button, picker, select};
use crate::app::words::{Message, t};
use crate::library::ExportFormat;
use crate::library::message::FileMessage;
use crate::record::{ConvertOptions, Format, Output, split_ending};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Target {
    /// Whether it is verbose.
    Record(Output, bool),
    Table(ExportFormat),
}

const TARGETS: [(Target, Message); 9] = [
    (Target::Record(Output::Sgf, false), Message("sgf")),
    (Target::Record(Output::Json, false), Message("json-raw")),
    (Target::Record(Output::Json, true), Message("json-verbose")),
    (Target::Record(Output::Yaml, false), Message("yaml-raw")),
    (Target::Record(Output::Yaml, true), Message("yaml-verbose")),
    (Target::Table(ExportFormat::GamesCsv), Message("table-of-games-csv")),
    (Target::Table(ExportFormat::GamesJsonl), Message("table-games-json-lines")),
    (Target::Table(ExportFormat::MovesCsv), Message("table-of-moves-csv")),
    (Target::Table(ExportFormat::MovesJsonl), Message("table-moves-json-lines")),
];

pub fn show(work: Work, engine: Engine, navigation: Navigation) {
    navigation.show_dialog(t!("convert-a-file"), move || {
        let file = RwSignal::new_local(None::<web_sys::File>);
        let target = RwSignal::new(Target::Record(Output::Json, false));
        let encoding = RwSignal::new(None);
        let repairs = RwSignal::new(Vec::<FileMessage>::new());
        let on_drop = move |event: web_sys::DragEvent| {
            event.prevent_default();
            file.set(event.data_transfer().and_then(|transfer| transfer.files()?.get(0)));
        };
        let convert = move || {
            let Some((name, file)) = file.get().map(|file| (file.name(), file)) else { return };
            let from = Format::of_name(&name).unwrap_or_default();
            let encoding = encoding.get();
            let (call, ending) = match target.get() {
                Target::Record(to, verbose) => (
                    engine.link().convert(ConvertOptions { from, to, verbose, encoding, strict: false }),
                    ["sgf", "json", "yaml"][to as usize],
                ),
                Target::Table(format) => (engine.link().tabulate(name.clone(), format, encoding), format.file_name()),
            };
            let converted = format!("{}.{ending}", split_ending(&name).0);
            let checking = engine.link().read_file(name, encoding);
            work.start(t!("converting"), async move |task| {
                let ((), blob) = task.follow(call.attach(&file)).await?;
                download(blob, &converted);
                repairs.try_set(checking.attach(&file).run().await.map(|(_, repairs)| repairs).unwrap_or_default());
                Ok(t!("converted-to", converted = converted))
            });
        };
        let file_name = move || file.get().map_or(t!("drop-sgf-gib-ngf").into(), |file| file.name());
        let repaired = move || {
            repairs
                .get()
                .into_iter()
                .take(20)
                .map(|repair| view! { <p class="quiet">{t!("repaired", repair = repair.trouble)}</p> })
                .collect_view()
        };
        view! {
            <div class="drop-zone" on:drop=on_drop>
                <p>{file_name}</p>
                {picker(t!("choose-a-file"), Pick::File, move |mut files| file.set(files.pop()))}
            </div>
            <div class="fields">
                {select(t!("convert-to"), TARGETS, move || target.get(), move |chosen| target.set(chosen))}
                {encoding_choice(move || encoding.get(), move |chosen| encoding.set(chosen))}
            </div>
            <div class="row">
                {button(t!("download")).class("primary").enabled(move || file.read().is_some()).on(convert)}
            </div>
            {repaired}
        }
    });
}
