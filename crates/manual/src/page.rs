//! The pages of the docs, as they lie in the project.

use std::path::Path;
use std::{fs, io};

use crate::book::{Book, INDEX, Place};

/// As the header has the panels. Any other page follows these, by its name.
const ORDER: [&str; 9] = [INDEX, "betting", "target", "files", "slip", "blackjack", "poker", "saving", "sharing"];

pub struct Page {
    pub place: Place,
    pub markdown: String,
}

impl Page {
    pub fn read_all(project: &Path) -> io::Result<Vec<Self>> {
        let mut pages = Vec::new();
        for book in Book::ALL {
            for entry in fs::read_dir(project.join(book.folder()))? {
                let entry = entry?;
                if let Some(name) = entry.file_name().to_string_lossy().strip_suffix(".md") {
                    let place = Place { book, name: name.into() };
                    pages.push(Self { place, markdown: fs::read_to_string(entry.path())? });
                }
            }
        }
        pages.sort_by_cached_key(|page| (page.rank(), page.place.name.clone()));
        Ok(pages)
    }

    fn rank(&self) -> usize {
        let order = if self.place.book == Book::Reference { &ORDER[..1] } else { &ORDER };
        order.iter().position(|name| *name == self.place.name).unwrap_or(ORDER.len())
    }
}
