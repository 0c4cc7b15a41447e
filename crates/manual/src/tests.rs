use std::io;
use std::path::{Path, PathBuf};

use pulldown_cmark::{Event, Tag};

use crate::book::{Book, Place, Target};
use crate::page::Page;

fn project() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

fn resolves(target: Target, pages: &[Page]) -> bool {
    match target {
        Target::Page(place, anchor) => pages.iter().find(|page| page.place == place).is_some_and(|page| {
            anchor.is_none_or(|anchor| page.headings().iter().any(|heading| heading.anchor == anchor))
        }),
        Target::Source(path) => project().join(path).exists(),
        Target::Elsewhere => true,
    }
}

#[test]
fn both_languages_have_the_same_pages_with_as_many_sections() -> io::Result<()> {
    let pages = Page::read_all(&project())?;
    let outline = |book| {
        let own = pages.iter().filter(|page| page.place.book == book);
        own.map(|page| (&page.place.name, page.headings().len())).collect::<Vec<_>>()
    };
    assert_ne!(outline(Book::English), []);
    assert_eq!(outline(Book::English), outline(Book::Japanese));
    Ok(())
}

#[test]
fn every_link_resolves() -> io::Result<()> {
    let pages = Page::read_all(&project())?;
    let mut dead = Vec::new();
    for page in &pages {
        for event in page.events() {
            if let Event::Start(Tag::Link { dest_url, .. }) = event
                && !resolves(page.place.follow(&dest_url), &pages)
            {
                dead.push(format!("{}/{}.md: {dest_url}", page.place.book.folder(), page.place.name));
            }
        }
    }
    assert!(dead.is_empty(), "{dead:#?}");
    Ok(())
}

/// Markdown does not see bold that starts or ends with punctuation and touches a letter, as is easy in Japanese.
#[test]
fn no_bold_is_left_as_asterisks() -> io::Result<()> {
    for page in Page::read_all(&project())?.iter().filter(|page| page.place.book != Book::Reference) {
        let html = page.html();
        assert_eq!(html.lines().find(|line| line.contains("**")), None, "{:?}", page.place);
    }
    Ok(())
}

#[test]
fn a_page_gets_anchors_and_links_that_stay_in_the_site() {
    let markdown = "# Solve a hold'em `hand`\n## 共有\n## 共有\n\
        [a](README.md) [b](../../reference/race.md#kelly) [c](../../../CHANGELOG.md) [d](https://example.org) <b>";
    let page = Page { place: Place { book: Book::Japanese, name: "poker".into() }, markdown: markdown.into() };
    let expected = [
        r#"<h1 id="solve-a-holdem-hand">Solve a hold'em <code>hand</code></h1>"#,
        r#"<h2 id="共有">共有</h2>"#,
        r#"<h2 id="共有-1">共有</h2>"#,
        r#"<p><a href="help-ja-index.html">a</a> <a href="reference-race.html#kelly">b</a> c d &lt;b&gt;</p>"#,
    ];
    assert_eq!(page.html().lines().collect::<Vec<_>>(), expected);
}
