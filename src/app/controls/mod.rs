//! The controls that every panel is built from. They read and change the link through the panel's editor.

mod choice;
mod fold;
mod menu;
mod number;
mod presets;
mod text_box;

pub use choice::{segments, select, switch};
pub use fold::{fold, group};
pub use menu::menu;
pub use number::{NumberControl, seed};
pub use presets::{Preset, presets};

/// A new id, to tie a label or a message to its control.
fn fresh_id() -> String {
    use std::sync::atomic::{AtomicU32, Ordering};
    static ISSUED: AtomicU32 = AtomicU32::new(0);
    format!("control-{}", ISSUED.fetch_add(1, Ordering::Relaxed))
}
