#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| katachi_fuzz::typed(text));
