//! Converts a file without adding it to the library.

use leptos::prelude::*;

use super::options::encoding_choice;
use crate::app::device::download;
use crate::app::state::{Engine, Navigation, Work};
use crate::app::widgets::{Pick, button, picker, select};
use crate::library::ExportFormat;
use crate::library::message::FileMessage;
use crate::record::{ConvertOptions, Format, Output, split_ending};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Target {
    /// Whether it is verbose.
    Record(Output, bool),
    Table(ExportFormat),
}

const TARGETS: [(Target, &str); 9] = [
    (Target::Record(Output::Sgf, false), "SGF"),
    (Target::Record(Output::Json, false), "JSON, raw"),
    (Target::Record(Output::Json, true), "JSON, verbose"),
    (Target::Record(Output::Yaml, false), "YAML, raw"),
    (Target::Record(Output::Yaml, true), "YAML, verbose"),
    (Target::Table(ExportFormat::GamesCsv), "Table of games, CSV"),
    (Target::Table(ExportFormat::GamesJsonl), "Table of games, JSON Lines"),
    (Target::Table(ExportFormat::MovesCsv), "Table of moves, CSV"),
    (Target::Table(ExportFormat::MovesJsonl), "Table of moves, JSON Lines"),
];

pub fn show(work: Work, engine: Engine, navigation: Navigation) {
    navigation.show_dialog("Convert a file", move || {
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
            work.start("Converting", async move |task| {
                let ((), blob) = task.follow(call.attach(&file)).await?;
                download(blob, &converted);
                repairs.try_set(checking.attach(&file).run().await.map(|(_, repairs)| repairs).unwrap_or_default());
                Ok(format!("Converted to {converted}"))
            });
        };
        let file_name = move || {
            file.get().map_or(
                "Drop an SGF, GIB, NGF, UGF, JSON or YAML file here. It is not added to the library.".into(),
                |file| file.name(),
            )
        };
        let repaired = move || {
            repairs
                .get()
                .into_iter()
                .take(20)
                .map(|repair| view! { <p class="quiet">"Repaired: " {repair.trouble.to_string()}</p> })
                .collect_view()
        };
        view! {
            <div class="drop-zone" on:drop=on_drop>
                <p>{file_name}</p>
                {picker("Choose a file", Pick::File, move |mut files| file.set(files.pop()))}
            </div>
            <div class="fields">
                {select("Convert to", TARGETS, move || target.get(), move |chosen| target.set(chosen))}
                {encoding_choice(move || encoding.get(), move |chosen| encoding.set(chosen))}
            </div>
            <div class="row">
                {button("Download").class("primary").enabled(move || file.read().is_some()).on(convert)}
            </div>
            {repaired}
        }
    });
}
