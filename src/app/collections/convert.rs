//! Converts a file without adding it to the library.

use leptos::prelude::*;

use super::options::encoding_choice;
use crate::app::device::download;
use crate::app::state::{Job, app, engine};
use crate::app::widgets::{Pick, button, job_bar, picker, select};
use crate::library::ExportFormat;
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

pub fn show() {
    app().show_dialog("Convert a file", || {
        let (file, target, encoding, job) = (RwSignal::new_local(None::<web_sys::File>), RwSignal::new(TARGETS[1].0), RwSignal::new(None), Job::default());
        let repairs = RwSignal::new(Vec::<String>::new());
        let on_drop = move |event: web_sys::DragEvent| {
            event.prevent_default();
            file.set(event.data_transfer().and_then(|transfer| transfer.files()?.get(0)));
        };
        let convert = move || {
            let Some((name, file)) = file.get().map(|file| (file.name(), file)) else { return };
            let (from, encoding) = (Format::of_name(&name).unwrap_or_default(), encoding.get());
            let (call, ending) = match target.get() {
                Target::Record(to, verbose) => (engine().convert(ConvertOptions { from, to, verbose, encoding, strict: false }), ["sgf", "json", "yaml"][to as usize]),
                Target::Table(format) => (engine().tabulate(name.clone(), format, encoding), format.file_name()),
            };
            let (converted, checking) = (format!("{}.{ending}", split_ending(&name).0), engine().read_file(name, encoding));
            job.run(async move {
                download(job.follow(call.attach(&file)).await?.1, &converted);
                repairs.set(checking.attach(&file).run().await.map(|(_, repairs)| repairs).unwrap_or_default());
                Ok(())
            });
        };
        view! {
            <div class="drop-zone" on:drop=on_drop>
                <p>{move || file.get().map_or("Drop an SGF, GIB, NGF, UGF, JSON or YAML file here. It is not added to the library.".into(), |file| file.name())}</p>
                {picker("Choose a file", Pick::File, move |mut files| file.set(files.pop()))}
            </div>
            <div class="fields">
                {select("Convert to", TARGETS, move || target.get(), move |chosen| target.set(chosen))}
                {encoding_choice(move || encoding.get(), move |chosen| encoding.set(chosen))}
            </div>
            <div class="row">{button("Download").class("primary").enabled(move || file.read().is_some()).on(convert)}</div>
            {job_bar(job, "Converting")}
            {move || repairs.get().into_iter().take(20).map(|repair| view! { <p class="quiet">"Repaired: " {repair}</p> }).collect_view()}
        }
    });
}
