//! The events of the JSON and YAML parsers, in one form.

use json_event_parser::{JsonEvent, LowLevelJsonParser};
use saphyr_parser::{Event as YamlEvent, ParseOptions, Parser, ScalarStyle};

use super::read::{Event, Reader};
use crate::record::problem::Fault;
use crate::record::{Cause, Game, limits};

pub fn read_json(text: &str) -> Result<Vec<Game>, Fault> {
    let mut parser = LowLevelJsonParser::new().with_max_stack_size(usize::MAX);
    let mut reader = Reader::new(limits::NESTING);
    let mut rest = text.as_bytes();
    let mut line = 1;
    loop {
        let step = parser.parse_next(rest, true);
        line += memchr::memchr_iter(b'\n', &rest[..step.consumed_bytes]).count() as u32;
        rest = &rest[step.consumed_bytes..];
        let Some(event) = step.event else { return Ok(reader.games) };
        let invalid =
            |error: json_event_parser::JsonSyntaxError| Cause::Invalid(format!("invalid JSON: {}", error.message()));
        let event = match event.map_err(|error| (line, invalid(error)))? {
            JsonEvent::String(text) | JsonEvent::Number(text) | JsonEvent::ObjectKey(text) => Event::Text(text.into()),
            JsonEvent::Boolean(value) => Event::Text(value.to_string()),
            JsonEvent::Null => Event::Null,
            JsonEvent::StartArray => Event::List,
            JsonEvent::StartObject => Event::Map,
            JsonEvent::EndArray | JsonEvent::EndObject => Event::End,
        };
        reader.take(event, line)?;
    }
}

pub fn read_yaml(text: &str) -> Result<Vec<Game>, Fault> {
    let mut reader = Reader::new(limits::YAML_NESTING);
    for step in Parser::new_from_str_with_options(text, ParseOptions::default().max_block_depth(usize::MAX)) {
        let invalid = |error: saphyr_parser::ScanError| {
            (error.marker().line() as u32, Cause::Invalid(format!("invalid YAML: {}", error.info())))
        };
        let (event, span) = step.map_err(invalid)?;
        let line = span.start.line() as u32;
        let event = match event {
            YamlEvent::Scalar(text, ScalarStyle::Plain, ..) if matches!(&*text, "" | "~" | "null") => Event::Null,
            YamlEvent::Scalar(text, ..) => Event::Text(text.into()),
            YamlEvent::SequenceStart(..) => Event::List,
            YamlEvent::MappingStart(..) => Event::Map,
            YamlEvent::SequenceEnd | YamlEvent::MappingEnd => Event::End,
            YamlEvent::Alias(_) => {
                return Err((line, Cause::Invalid("YAML aliases are not read; write the value out".into())));
            }
            _ => continue,
        };
        reader.take(event, line)?;
    }
    Ok(reader.games)
}
