use serde::Deserialize;

use super::{Charset, FileText, Format, Game, ReadError, ReadOptions, Repair, Warning, data, limits, sgf};

/// A format that games can be written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Output {
    /// FF\[4\] in UTF-8.
    Sgf,
    /// An array of game trees, each with `nodes` and `branches`.
    Json,
    /// The same trees as in JSON.
    #[serde(alias = "yml")]
    Yaml,
}

/// What [`convert`] reads and writes.
#[derive(Clone, Copy, Debug, serde::Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields = nullable))]
#[serde(deny_unknown_fields)]
pub struct ConvertOptions {
    /// The file's format, which is never guessed.
    pub from: Format,
    /// The format of the result.
    pub to: Output,
    /// Write JSON or YAML with readable keys, move numbers, colours and coordinates.
    #[serde(default)]
    #[cfg_attr(feature = "typescript", ts(optional = nullable))]
    pub verbose: bool,
    /// Without it, the charset that the file states, or else the one that its bytes suggest.
    pub encoding: Option<Charset>,
    /// Refuse a file that would need repair.
    #[serde(default)]
    #[cfg_attr(feature = "typescript", ts(optional = nullable))]
    pub strict: bool,
}

/// Why games could not be converted.
#[derive(Debug, thiserror::Error)]
pub enum ConvertError {
    /// The file gave no game.
    #[error("line {}: {}", .0.line, .0.cause)]
    Read(#[from] ReadError),
    /// See [`limits::YAML_NESTING`].
    #[error("a game is past YAML's nesting limit of {} levels of variations; use JSON or SGF", limits::YAML_NESTING)]
    TooDeepForYaml,
}

/// A converted file, and what was repaired in reading it.
#[derive(Clone, Debug)]
pub struct Conversion {
    /// In the format that was asked for.
    pub text: String,
    /// The first few repairs of each kind.
    pub warnings: Vec<Warning>,
}

/// Converts a file. Trees of games other than Go are carried over as they are.
pub fn convert(bytes: &[u8], options: &ConvertOptions) -> Result<String, ConvertError> {
    convert_with_warnings(bytes, options).map(|conversion| conversion.text)
}

/// [`convert`], which also tells of its repairs.
pub fn convert_with_warnings(bytes: &[u8], options: &ConvertOptions) -> Result<Conversion, ConvertError> {
    let reading = ReadOptions { format: Some(options.from), encoding: options.encoding, strict: options.strict };
    let mut text = String::new();
    let mut written = Ok(());
    let mut warnings = FileText::decode("", bytes, &reading)?.each_tree(|mut game, _, repairs| {
        sgf::check(&mut game, repairs);
        if written.is_ok() {
            written = append(&mut text, &game, options.to, options.verbose);
        }
        true
    })?;
    warnings.retain(|warning| !matches!(warning.repair, Repair::NotGo(_) | Repair::BadSize(_)));
    written.map(|()| Conversion { text: finish(text, options.to), warnings })
}

/// Writes games as one file.
pub fn write<'a>(games: impl IntoIterator<Item = &'a Game>, to: Output, verbose: bool) -> Result<String, ConvertError> {
    let mut text = String::new();
    games.into_iter().try_for_each(|game| append(&mut text, game, to, verbose))?;
    Ok(finish(text, to))
}

fn append(text: &mut String, game: &Game, to: Output, verbose: bool) -> Result<(), ConvertError> {
    match to {
        Output::Sgf => sgf::write(text, game),
        Output::Json => {
            text.push_str(if text.is_empty() { "[\n" } else { ",\n" });
            data::write_json(text, game, verbose);
        }
        Output::Yaml => data::write_yaml(text, game, verbose).map_err(|data::TooDeep| ConvertError::TooDeepForYaml)?,
    }
    Ok(())
}

fn finish(text: String, to: Output) -> String {
    match to {
        Output::Json | Output::Yaml if text.is_empty() => "[]\n".to_owned(),
        Output::Json => text + "\n]\n",
        Output::Sgf | Output::Yaml => text,
    }
}
