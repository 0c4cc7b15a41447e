//! What goes round each page: `assets/help.html`, in the site's colours.

use std::path::Path;
use std::{fs, io};

use crate::book::{Book, INDEX, Place};
use crate::markdown::escaped;
use crate::page::Page;

pub struct Layout {
    /// Its slots are names in double braces.
    template: String,
}

impl Layout {
    pub fn read(project: &Path) -> io::Result<Self> {
        let read = |path| fs::read_to_string(project.join(path));
        let style = read("style/theme.css")? + &read("style/help.css")?;
        Ok(Self { template: read("assets/help.html")?.replace("{{style}}", &style) })
    }

    pub fn fill(&self, page: &Page, all: &[Page]) -> String {
        let book = page.place.book;
        let slots = [
            ("{{language}}", book.choose("en", "ja")),
            ("{{back}}", book.choose("Back to Edgewise", "Edgewise に戻る")),
            ("{{pages}}", book.choose("Pages", "ページ")),
            ("{{title}}", &escaped(&page.title())),
            ("{{aside}}", &aside(&page.place)),
            ("{{contents}}", &contents(page, all)),
            ("{{body}}", &page.html()),
        ];
        slots.iter().fold(self.template.clone(), |html, (slot, words)| html.replace(slot, words))
    }
}

/// The same page in the other language. The reference has none, and leads to the manual.
fn aside(place: &Place) -> String {
    let Some(book) = place.book.translation() else {
        let manual = Place { book: Book::English, name: INDEX.into() };
        return format!(r#"<a href="{}">Manual</a>"#, manual.file_name());
    };
    let address = Place { book, name: place.name.clone() }.file_name();
    format!(r#"<a href="{address}" lang="{}">{}</a>"#, book.choose("en", "ja"), book.choose("English", "日本語"))
}

fn contents(present: &Page, all: &[Page]) -> String {
    let link = |page: &Page| {
        let mark = if page.place == present.place { r#" aria-current="page""# } else { "" };
        format!(r#"<a href="{}"{mark}>{}</a>"#, page.place.file_name(), escaped(&page.title()))
    };
    all.iter().filter(|page| page.place.book == present.place.book).map(link).collect()
}
