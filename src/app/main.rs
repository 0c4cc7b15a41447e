//! The page. It reads and edits links, hands the work to the pool, and draws what comes back.

mod address;
mod browser;
mod charts;
mod chunk;
mod controls;
mod data_table;
mod downloads;
mod editor;
mod files;
mod header;
mod ink;
mod live;
mod menu;
mod panels;
mod pool;
mod saved;
mod shell;
mod size;
mod storage;
mod term;
mod text;
mod theme;

fn main() {
    // The browser cannot paint between these two steps, so the frame in `index.html` gives way without a flicker.
    if let Some(placeholder) = leptos::prelude::document().get_element_by_id("boot") {
        placeholder.remove();
    }
    leptos::mount::mount_to_body(shell::app);
}
