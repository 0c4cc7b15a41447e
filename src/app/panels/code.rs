//! A panel's code, and the mark that lets `scripts/split` cut it out of the first download.
//!
//! Whatever can be reached only through such a mark goes into a chunk. So the code that is always there must reach a
//! panel through its [`Code`] alone.

use std::pin::Pin;

use edgewise::link::Link;
use edgewise::subjects::Exportable;
use leptos::prelude::*;

use super::exports::Exports;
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
        provide_context(self.exports);
        (self.view)(link)
    }
}

/// Gives `None` if the chunk could not be fetched.
type Fetch = Pin<Box<dyn Future<Output = Option<Code>>>>;

#[derive(Clone, Copy)]
pub enum Source {
    Here(Code),
    #[cfg_attr(not(feature = "split"), expect(dead_code, reason = "only the release build has chunks"))]
    Chunk(fn() -> Fetch),
}

/// The [`Source`] of code that goes into the chunk of this name. Each piece of code needs a name of its own.
#[cfg(feature = "split")]
macro_rules! on_demand {
    ($chunk:ident, $name:ident, $code:expr) => {{
        #[wasm_split_helpers::wasm_split($chunk, fallible)]
        fn $name() -> Result<Code, wasm_split_helpers::SplitLoaderError> {
            Ok($code)
        }
        Source::Chunk(|| Box::pin(async { $name().await.ok() }))
    }};
}

#[cfg(not(feature = "split"))]
macro_rules! on_demand {
    ($chunk:ident, $name:ident, $code:expr) => {
        Source::Here($code)
    };
}

pub(super) use on_demand;
