//! The parts of the page that have no browser type in them, with their own unit tests. The page itself is only ever
//! compiled for the browser, so they are taken in by path.
#![cfg(test)]
#![allow(dead_code, reason = "the rest of the page, which uses them, is not here")]

#[path = "../../src/app/files/first_format.rs"]
mod first_format;
#[path = "../../src/app/text/format.rs"]
mod format;
#[path = "../../src/app/charts/haze.rs"]
mod haze;
#[path = "../../src/app/downloads/markup.rs"]
mod markup;
#[path = "../../src/app/pool/schedule/mod.rs"]
mod schedule;
#[path = "../../src/app/address/undo.rs"]
mod undo;
