//! Markdown as HTML, with GitHub's anchors, so that one link serves both the project's pages and the site.

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd, html};

use crate::page::Page;

pub struct Heading {
    pub words: String,
    pub anchor: String,
}

impl Page {
    pub fn events(&self) -> Parser<'_> {
        Parser::new_ext(&self.markdown, Options::ENABLE_TABLES)
    }

    pub fn title(&self) -> String {
        self.headings().into_iter().next().map_or_else(|| self.place.name.clone(), |heading| heading.words)
    }

    pub fn headings(&self) -> Vec<Heading> {
        let mut headings: Vec<Heading> = Vec::new();
        let mut words = String::new();
        for event in self.events() {
            match event {
                Event::Start(Tag::Heading { .. }) => words.clear(),
                Event::Text(piece) | Event::Code(piece) => words.push_str(&piece),
                Event::End(TagEnd::Heading(_)) => {
                    let slug = slug(&words);
                    let namesakes = headings.iter().filter(|earlier| self::slug(&earlier.words) == slug).count();
                    let anchor = if namesakes == 0 { slug } else { format!("{slug}-{namesakes}") };
                    headings.push(Heading { words: words.clone(), anchor });
                }
                _ => {}
            }
        }
        headings
    }

    /// A link to anything that the site lacks keeps only its words.
    pub fn html(&self) -> String {
        let mut anchors = self.headings().into_iter().map(|heading| heading.anchor);
        let mut is_link_kept = false;
        let mut events = Vec::new();
        for mut event in self.events() {
            match &mut event {
                Event::Start(Tag::Heading { id, .. }) => *id = anchors.next().map(Into::into),
                Event::Start(Tag::Link { dest_url, .. }) => {
                    let address = self.place.follow(dest_url).address();
                    is_link_kept = address.is_some();
                    let Some(address) = address else { continue };
                    *dest_url = address.into();
                }
                Event::End(TagEnd::Link) if !is_link_kept => continue,
                Event::Html(text) | Event::InlineHtml(text) => event = Event::Text(text.clone()),
                // Japanese has no spaces between its words.
                Event::SoftBreak => event = Event::Text(self.place.book.choose("\n", "").into()),
                _ => {}
            }
            events.push(event);
        }
        let mut page = String::new();
        html::push_html(&mut page, events.into_iter());
        // What may scroll sideways must be within reach of the keyboard.
        page.replace("<table>", r#"<table tabindex="0">"#).replace("<pre>", r#"<pre tabindex="0">"#)
    }
}

pub fn escaped(words: &str) -> String {
    let mut escaped = String::new();
    html::push_html(&mut escaped, [Event::Text(words.into())].into_iter());
    escaped
}

fn slug(words: &str) -> String {
    let is_kept = |letter: &char| letter.is_alphanumeric() || matches!(letter, ' ' | '-' | '_');
    words.chars().filter(is_kept).collect::<String>().to_lowercase().replace(' ', "-")
}
