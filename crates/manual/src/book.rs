//! Where a page lies: among the docs, and in the site.

/// A folder of the docs that the site holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Book {
    English,
    Japanese,
    /// It is in English only.
    Reference,
}

impl Book {
    pub const ALL: [Self; 3] = [Self::English, Self::Japanese, Self::Reference];

    pub fn folder(self) -> &'static str {
        match self {
            Self::English => "docs/manual",
            Self::Japanese => "docs/manual/ja",
            Self::Reference => "docs/reference",
        }
    }

    pub fn choose<T>(self, english: T, japanese: T) -> T {
        if self == Self::Japanese { japanese } else { english }
    }

    pub fn translation(self) -> Option<Self> {
        match self {
            Self::English => Some(Self::Japanese),
            Self::Japanese => Some(Self::English),
            Self::Reference => None,
        }
    }
}

/// The name of a book's first page.
pub const INDEX: &str = "README";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    pub book: Book,
    /// Its file's, without `.md`.
    pub name: String,
}

impl Place {
    /// The site is one flat folder. The page's Help link spells these names too.
    pub fn file_name(&self) -> String {
        let prefix = match self.book {
            Book::English => "help-en",
            Book::Japanese => "help-ja",
            Book::Reference => "reference",
        };
        format!("{prefix}-{}.html", if self.name == INDEX { "index" } else { &self.name })
    }

    /// Where a link on this page leads.
    pub fn follow(&self, link: &str) -> Target {
        if link.contains("://") {
            return Target::Elsewhere;
        }
        let (path, anchor) = link.split_once('#').map_or((link, None), |(path, anchor)| (path, Some(anchor.into())));
        if path.is_empty() {
            return Target::Page(self.clone(), anchor);
        }
        let path = joined(self.book.folder(), path);
        match Self::of_path(&path) {
            Some(place) => Target::Page(place, anchor),
            None => Target::Source(path),
        }
    }

    fn of_path(path: &str) -> Option<Self> {
        let (folder, name) = path.strip_suffix(".md")?.rsplit_once('/')?;
        Some(Self { book: Book::ALL.into_iter().find(|book| book.folder() == folder)?, name: name.into() })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Target {
    /// A page of the site, and perhaps one of its headings.
    Page(Place, Option<String>),
    /// A file of the project that the site lacks.
    Source(String),
    /// Another site.
    Elsewhere,
}

impl Target {
    /// `None` for what the site does not hold.
    pub fn address(&self) -> Option<String> {
        match self {
            Self::Page(place, None) => Some(place.file_name()),
            Self::Page(place, Some(anchor)) => Some(format!("{}#{anchor}", place.file_name())),
            Self::Source(_) | Self::Elsewhere => None,
        }
    }
}

fn joined(folder: &str, relative: &str) -> String {
    let mut steps: Vec<_> = folder.split('/').collect();
    for step in relative.split('/') {
        match step {
            ".." => _ = steps.pop(),
            "." => {}
            name => steps.push(name),
        }
    }
    steps.join("/")
}
