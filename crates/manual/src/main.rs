//! Writes `docs/manual` and `docs/reference` into the site, as its Help. A hook in `Trunk.toml` runs it.

mod book;
mod layout;
mod markdown;
mod page;
#[cfg(test)]
mod tests;

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

use crate::layout::Layout;
use crate::page::Page;

fn main() -> Result<(), Box<dyn Error>> {
    let site = PathBuf::from(env::var_os("TRUNK_STAGING_DIR").ok_or("TRUNK_STAGING_DIR must name the site's folder")?);
    let project = Path::new(".");
    let layout = Layout::read(project)?;
    let pages = Page::read_all(project)?;
    for page in &pages {
        fs::write(site.join(page.place.file_name()), layout.fill(page, &pages))?;
    }
    Ok(())
}
