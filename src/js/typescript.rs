//! Prints the package's `types.d.ts`: the arguments and results listed in `main`, and every type that they mention.

mod views;

use std::collections::BTreeMap;

use katachi::{go, library, record, search, study};
use ts_rs::{Config, TS, TypeVisitor};

/// A file's contents.
#[derive(TS)]
#[ts(type = "ArrayBufferView | ArrayBuffer | string")]
struct Bytes;

/// The statistics of a search, and the games behind them.
#[derive(TS)]
#[expect(dead_code, reason = "`js/index.js` puts it together")]
struct SearchResult {
    #[ts(flatten)]
    statistics: search::SearchResult,
    /// The ids of the games that have a hit.
    #[ts(type = "Uint32Array")]
    matches: (),
    /// With `differences`, the same ids with the nearest games first.
    #[ts(type = "Uint32Array", optional)]
    nearest: Option<()>,
}

struct Declarations {
    config: Config,
    by_name: BTreeMap<String, String>,
}

impl Declarations {
    fn declare<T: TS + ?Sized + 'static>(&mut self, declaration: &str) {
        // What follows the first paragraph is for Rust's readers.
        let docs = T::docs().unwrap_or_default();
        let summary = docs.split_once("\n *\n").map_or(docs.clone(), |(first, _)| format!("{first}\n */\n"));
        self.by_name.insert(T::ident(&self.config), format!("{summary}export {declaration}\n"));
        T::visit_dependencies(self);
    }

    /// For a struct with `#[serde(default)]`, which ts-rs does not take to mean that any field may be left out.
    fn visit_options<T: TS + Default + 'static>(&mut self) {
        self.declare::<T>(&format!("type {} = Partial<{}>;", T::ident(&self.config), T::inline(&self.config)));
    }
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + ?Sized + 'static>(&mut self) {
        let is_named = T::output_path().is_some();
        if is_named && !self.by_name.contains_key(&T::ident(&self.config)) {
            self.declare::<T>(&T::decl(&self.config));
        }
        T::visit_generics(self);
    }
}

fn main() {
    // Counts are 64 bits wide in Rust, and cross as numbers.
    let mut types = Declarations { config: Config::new().with_large_int("number"), by_name: BTreeMap::new() };
    types.visit_options::<library::Filter>();
    types.visit_options::<library::ImportOptions>();
    types.visit_options::<study::TreeOptions>();
    types.visit_options::<study::ReviewOptions>();
    types.visit::<Bytes>();
    types.visit::<SearchResult>();
    types.visit::<library::ExportFormat>();
    types.visit::<library::GameRow>();
    types.visit::<library::Report>();
    types.visit::<record::ConvertOptions>();
    types.visit::<search::Way>();
    types.visit::<study::Comparison>();
    types.visit::<study::Departure>();
    types.visit::<study::Novelty>();
    types.visit::<study::Player>();
    types.visit::<library::LikelySpelling>();
    types.visit::<study::Review>();
    types.visit::<study::Habit>();
    types.visit::<study::MainLine>();
    types.visit::<views::Commentary>();
    types.visit::<views::History>();
    types.visit::<views::Hit>();
    types.visit::<views::Tree>();
    println!("// Generated from the Rust types by src/js/typescript.rs.\n");
    for declaration in types.by_name.values() {
        println!("{}", declaration.replace("`None`", "`null`"));
    }
}
