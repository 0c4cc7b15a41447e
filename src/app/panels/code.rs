//! A panel's code. What is always loaded must reach a panel through this alone, or the panel would leave its chunk.

use edgewise::link::Link;
use edgewise::subjects::Exportable;
use leptos::prelude::*;

use super::exports::Exports;
use crate::chunk::Missing;
use crate::live::Derived;
use crate::pool::Region;

#[derive(Clone, Copy)]
pub struct Code {
    view: fn(Derived<Link>) -> AnyView,
    /// The scenario in a few words, for the title of the page.
    pub describe: fn(&Link) -> String,
    exports: Exports,
}

impl Code {
    pub const fn of<S: Exportable>(view: fn(Derived<Link>) -> AnyView, describe: fn(&Link) -> String) -> Self {
        Self { view, describe, exports: Exports::of::<S>() }
    }

    pub fn open(self, link: Derived<Link>) -> AnyView {
        Region::provide();
        provide_context(Missing::default());
        provide_context(self.exports);
        (self.view)(link)
    }
}
