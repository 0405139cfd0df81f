//! Asking `web/language.js` for messages.

use std::cell::RefCell;

use foldhash::HashMap;
use wasm_bindgen::prelude::*;

use crate::app::outcome::{Outcome, browser_failure};
use crate::phrase::PHRASES;

/// Each tag with the language's own name.
pub const LANGUAGES: [(&str, &str); 5] =
    [("en", "English"), ("ja", "日本語"), ("ko", "한국어"), ("zh-Hans", "简体中文"), ("zh-Hant", "繁體中文")];

#[wasm_bindgen(raw_module = "./language.js")]
extern "C" {
    /// The tag of the language that is shown.
    pub fn language() -> String;
    /// The tag that the user chose, or nothing where the browser's languages decide.
    pub fn chosen() -> String;
    #[wasm_bindgen(catch, js_name = choose)]
    async fn load(tag: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(js_name = say)]
    fn format(id: &str, arguments: &JsValue) -> String;
    /// Such as `a, b or c`.
    pub fn alternatives(items: Vec<String>) -> String;
    #[wasm_bindgen(js_name = compare)]
    fn collate(a: &str, b: &str) -> i32;
}

thread_local! {
    static TEXTS: RefCell<HashMap<&'static str, &'static str>> = RefCell::default();
}

/// A message by its id. Without arguments it is a `&'static str`, and with them, a `String`.
macro_rules! t {
    ($id:literal) => {
        $crate::app::words::text($id)
    };
    ($id:literal, $($name:ident = $value:expr),+ $(,)?) => {
        $crate::app::words::say($id, &[$((stringify!($name), &$value)),+])
    };
}
pub(crate) use t;

pub fn text(id: &'static str) -> &'static str {
    TEXTS.with_borrow_mut(|texts| *texts.entry(id).or_insert_with(|| say(id, &[]).leak()))
}

pub fn say(id: &str, arguments: &[(&str, &dyn Words)]) -> String {
    let values = js_sys::Object::new();
    for (name, value) in arguments {
        _ = js_sys::Reflect::set(&values, &JsValue::from_str(name), &value.argument());
    }
    format(id, &values)
}

pub async fn choose(tag: &str) -> Outcome<()> {
    load(tag).await.map_err(browser_failure)?;
    TEXTS.take();
    Ok(())
}

/// The order of the reader's language.
pub fn compare(a: &str, b: &str) -> std::cmp::Ordering {
    collate(a, b).cmp(&0)
}

/// The engine's phrases, with their arguments left for it to fill.
pub fn wording() -> Vec<String> {
    let reworded = |&(id, english): &(&str, &str)| {
        let slots: Vec<_> =
            english.split(['{', '}']).skip(1).step_by(2).map(|name| (name, format!("{{{name}}}"))).collect();
        say(id, &slots.iter().map(|(name, slot)| (*name, slot as &dyn Words)).collect::<Vec<_>>())
    };
    PHRASES.iter().map(reworded).collect()
}

/// The id of a message, for tables that are made before the language is known.
#[derive(Clone, Copy)]
pub struct Message(pub &'static str);

impl Message {
    pub fn text(self) -> &'static str {
        text(self.0)
    }
}

impl From<Message> for String {
    fn from(message: Message) -> String {
        message.words()
    }
}

/// What can be put into words, alone or as an argument of a message.
pub trait Words {
    fn words(&self) -> String;

    fn argument(&self) -> JsValue {
        self.words().into()
    }
}

impl Words for Message {
    fn words(&self) -> String {
        self.text().to_owned()
    }
}

impl<T: Words + ?Sized> Words for &T {
    fn words(&self) -> String {
        T::words(self)
    }

    fn argument(&self) -> JsValue {
        T::argument(self)
    }
}

macro_rules! as_displayed {
    ($($type:ty),*) => {
        $(impl Words for $type {
            fn words(&self) -> String {
                self.to_string()
            }
        })*
    };
}
as_displayed!(str, String, char, crate::go::Size, crate::go::Point, std::panic::PanicHookInfo<'_>);
