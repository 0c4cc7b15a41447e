//! Code that is fetched when it is first wanted, and what stands in for it until then.
//!
//! `scripts/split` cuts out of the first download whatever can be reached only through [`on_demand`].

use std::pin::Pin;
use std::time::Duration;

use leptos::prelude::*;
use leptos::task;

use crate::controls;
use crate::live::live;
use crate::text::common as text;

/// Gives `None` if the chunk could not be fetched.
type Fetch<T> = Pin<Box<dyn Future<Output = Option<T>>>>;

/// Where some code is. `T` holds pointers to its functions.
#[derive(Clone, Copy)]
pub enum Source<T> {
    Here(T),
    #[cfg_attr(not(feature = "split"), expect(dead_code, reason = "only the release build has chunks"))]
    Chunk(fn() -> Fetch<T>),
}

/// The [`Source`] of code that goes into the chunk of this name. Each piece of code needs a name of its own.
#[cfg(feature = "split")]
macro_rules! on_demand {
    ($chunk:ident, $name:ident: $kind:ty = $code:expr) => {{
        #[wasm_split_helpers::wasm_split($chunk, fallible)]
        fn $name() -> Result<$kind, wasm_split_helpers::SplitLoaderError> {
            Ok($code)
        }
        $crate::chunk::Source::Chunk(|| Box::pin(async { $name().await.ok() }))
    }};
}

#[cfg(not(feature = "split"))]
macro_rules! on_demand {
    ($chunk:ident, $name:ident: $kind:ty = $code:expr) => {
        $crate::chunk::Source::<$kind>::Here($code)
    };
}

pub(crate) use on_demand;

/// How far some code has come.
#[derive(Clone, Copy)]
pub struct Slot<T> {
    source: Source<T>,
    code: RwSignal<Option<T>>,
    has_failed: RwSignal<bool>,
}

impl<T: Copy + Send + Sync + 'static> Slot<T> {
    pub fn new(source: Source<T>) -> Self {
        let code = match source {
            Source::Here(code) => Some(code),
            Source::Chunk(_) => None,
        };
        Self { source, code: RwSignal::new(code), has_failed: RwSignal::new(false) }
    }

    pub fn code(self) -> Option<T> {
        self.code.get()
    }

    pub fn has_failed(self) -> bool {
        self.has_failed.get()
    }

    pub fn fetch(self) {
        let Source::Chunk(fetch) = self.source else { return };
        self.has_failed.set(false);
        task::spawn_local(async move { self.fill(fetch().await) });
    }

    fn fill(self, code: Option<T>) {
        // Two fetches overlap if the visitor leaves and returns, and the second must not open the view anew.
        if self.code.try_with_untracked(Option::is_none) != Some(true) {
            return;
        }
        match code {
            Some(_) => self.code.set(code),
            None => self.has_failed.set(true),
        }
    }

    /// A part of the page that this code draws, or its stand-in.
    pub fn view(self, draw: impl Fn(T) -> AnyView + Send + 'static) -> AnyView {
        if let Some(code) = self.code.get_untracked() {
            return draw(code);
        }
        self.fetch();
        live(move || match self.code() {
            Some(code) => untrack(|| draw(code)),
            None if self.has_failed() => Missing::count(|missing| missing.failed, failure(move || self.fetch())),
            None => Missing::count(|missing| missing.awaited, waiting()),
        })
    }
}

/// How many parts of a panel lack their code, which its status must tell.
#[derive(Clone, Copy, Default)]
pub struct Missing {
    awaited: RwSignal<u32>,
    failed: RwSignal<u32>,
}

impl Missing {
    pub fn is_any_awaited(self) -> bool {
        self.awaited.get() > 0
    }

    pub fn has_any_failed(self) -> bool {
        self.failed.get() > 0
    }

    /// A stand-in is counted until what replaces it has started its work, so the panel is never done in between.
    fn count(kind: fn(Self) -> RwSignal<u32>, stand_in: AnyView) -> AnyView {
        if let Some(count) = use_context().map(kind) {
            count.update(|count| *count += 1);
            on_cleanup(move || set_timeout(move || _ = count.try_update(|count| *count -= 1), Duration::ZERO));
        }
        stand_in
    }
}

pub fn waiting() -> AnyView {
    view! { <p class="loading" role="status">{text::LOADING.live()}</p> }.into_any()
}

/// A lost connection and a deployment that took the chunk away look alike from here, so this offers both cures.
pub fn failure(try_again: impl Fn() + 'static) -> AnyView {
    view! {
        <p class="message" role="alert">{text::NO_CHUNK.live()}</p>
        {controls::button(text::TRY_AGAIN, try_again)}
        " "
        {controls::button(text::RELOAD, || _ = window().location().reload())}
    }
    .into_any()
}
