//! The pinned scenario beside the present one: the settings that differ, and the main figures of each.

use edgewise::contest::fields::{CURRENCY, VIEW_KEYS};
use edgewise::contest::{Currency, Lead, Score};
use edgewise::link::{EMBED, FILE, Field, FromLink, Link, READING_KEYS, Unit, VERSUS};
use edgewise::plan::{DataSet, Reports, SharedPlan};
use edgewise_headless::figure::Money;
use edgewise_headless::format;
use leptos::prelude::*;

use super::frame::{card, figure};
use crate::controls::button;
use crate::data_table::{Cell, DataTable, table};
use crate::editor::Editor;
use crate::files::Library;
use crate::live::{Derived, effect, live, live_if};
use crate::pool::{Answered, OnDemand};
use crate::text::{Shown, Text, pin as text, units};

/// How a panel with the settings `S` sets two of them side by side.
pub struct Comparison<S> {
    /// A key that differs, with its value in this link. A key that has no line here only chooses a view.
    /// A link that came from a file on the device names that file too.
    pub setting: fn(&S, &Link, &str) -> Option<Line>,
    /// `None` until its reports are in. It asks for them as an export does, and so for all that `pinned_json` needs.
    pub figures: fn(&S, &mut Side) -> Option<Figures>,
}

/// A setting or a figure of one scenario. Lines with the same name share a row.
#[derive(Clone, PartialEq)]
pub struct Line {
    pub name: Cell,
    pub value: Cell,
}

impl Line {
    pub fn new(name: impl Into<Cell>, value: impl Into<Cell>) -> Self {
        Self { name: name.into(), value: value.into() }
    }

    /// The line of whichever of these fields has this key. One that is off unless a link gives it shows as none.
    pub fn of_number(link: &Link, key: &str, fields: &[(Field, Text)]) -> Option<Self> {
        let (field, name) = fields.iter().find(|(field, _)| field.key == key)?;
        let given = link.get(key).and_then(|text| field.parse(text).ok());
        let value = match given.or(field.is_quiet.then_some(field.default)) {
            None => text::NOT_SET.into(),
            Some(amount) if field.unit == Unit::Amount => Money::as_typed(amount).in_digits(),
            Some(number) => format::entry(number, field.unit),
        };
        Some(Self::new(*name, value))
    }
}

#[derive(Clone, PartialEq)]
pub struct Figures {
    pub lines: Vec<Line>,
    pub merit: Option<Merit>,
}

/// What says which of two scenarios is the better. None is named inside the error.
#[derive(Clone, Copy, PartialEq)]
pub struct Merit {
    pub score: Score,
    /// The sentence if this one is the better, with a slot for its name.
    pub if_better: Text,
    pub if_level: Text,
}

/// Where one scenario's reports come from.
pub enum Side {
    /// The panel's own work, with the visitor's file.
    Present(Option<DataSet>),
    Pinned(OnDemand),
}

impl Reports for Side {
    fn of<P: SharedPlan>(&mut self, input: P::Input) -> Option<P::Report> {
        match self {
            Self::Present(_) => Answered.of::<P>(input),
            Self::Pinned(reports) => reports.of::<P>(input),
        }
    }

    fn data_set(&self) -> Option<DataSet> {
        match self {
            Self::Present(data_set) => data_set.clone(),
            Self::Pinned(_) => None,
        }
    }
}

/// The button that pins, and the card that it brings.
#[derive(Clone, Copy)]
pub struct Pin {
    pin: fn(&mut Link, &Link),
    pinned: fn(&Link) -> Option<Link>,
    card: StoredValue<Box<dyn Fn(Pair) -> AnyView + Send + Sync>>,
    /// In a panel that reads files.
    library: Option<Library>,
}

/// The present scenario and the one that is pinned.
#[derive(Clone, Copy)]
pub struct Pair {
    pin: Pin,
    pinned: Derived<Option<Link>>,
    data_set: Option<fn() -> Option<DataSet>>,
}

/// A [`Comparison`] of any panel, as functions of links.
#[derive(Clone, Copy)]
struct SideBySide {
    swap: fn(&mut Link),
    settings: StoredValue<Box<SettingLines>>,
    figures: StoredValue<Box<FiguresOf>>,
}

type SettingLines = dyn Fn(&Link, &[String]) -> Vec<Line> + Send + Sync;
type FiguresOf = dyn Fn(&Link, &mut Side) -> Option<Figures> + Send + Sync;

impl Pin {
    pub fn new<S: FromLink + 'static>(Comparison { setting, figures }: Comparison<S>) -> Self {
        Self::drawn_by::<S>(move |pair| pair.card(Comparison { setting, figures }))
    }

    /// For a panel whose [`Comparison`] is in a chunk of its own.
    pub fn drawn_by<S: FromLink>(card: impl Fn(Pair) -> AnyView + Send + Sync + 'static) -> Self {
        Self {
            pin: Link::pin::<S>,
            pinned: |link| Some(S::from_link(&link.pinned::<S>()?).link),
            card: StoredValue::new(Box::new(card)),
            library: take_context(),
        }
    }

    pub fn button(self) -> AnyView {
        let editor = Editor::current();
        let pin = move |_| untrack(|| editor.replace(|link| (self.pin)(link, &self.standing_alone(editor))));
        let label = move || if editor.value(VERSUS).is_some() { text::PIN_AGAIN.get() } else { text::PIN.get() };
        view! { <button class="small pin" title=text::PIN_MEANING.live() on:click=pin>{label}</button> }.into_any()
    }

    /// `data_set` gives the visitor's file, in a panel that reads one.
    pub fn card(self, data_set: Option<fn() -> Option<DataSet>>) -> AnyView {
        let editor = Editor::current();
        let pinned = Derived::new(move || (self.pinned)(&editor.link()));
        let pair = Pair { pin: self, pinned, data_set };
        live_if(move || pinned.with(Option::is_some), move || self.card.read_value()(pair))
    }

    /// The present scenario with its data in it, as a pin must be. It still names its file, so that it goes when that does.
    fn standing_alone(self, editor: Editor) -> Link {
        let own = editor.link();
        let mut link = editor.link_for_others().unwrap_or(own);
        link.set_all(FILE, self.file(editor));
        link
    }

    /// A link may show a file without naming it.
    fn file(self, editor: Editor) -> Option<String> {
        editor.value(FILE).or_else(|| Some(self.library?.on_show(editor)?.id))
    }
}

impl Pair {
    pub fn card<S: FromLink + 'static>(self, Comparison { setting, figures }: Comparison<S>) -> AnyView {
        let setting_lines = move |link: &Link, keys: &[String]| match S::from_link(link).settings {
            Ok(settings) => keys.iter().filter_map(|key| setting(&settings, link, key)).collect(),
            Err(_) => Vec::new(),
        };
        let figures_of = move |link: &Link, side: &mut Side| figures(&S::from_link(link).settings.ok()?, side);
        SideBySide {
            swap: Link::swap_with_pin::<S>,
            settings: StoredValue::new(Box::new(setting_lines)),
            figures: StoredValue::new(Box::new(figures_of)),
        }
        .card(self)
    }
}

impl SideBySide {
    fn card(self, Pair { pin, pinned, data_set }: Pair) -> AnyView {
        let editor = Editor::current();
        let sides = [self.follow_pinned(pinned), self.follow_present(editor, data_set)];
        let settings = Derived::new(move || {
            let mut links = [pinned.get().unwrap_or_default(), pin.standing_alone(editor)];
            links[0].set_all(FILE, editor.link().pinned_file());
            let keys = keys_that_differ(&links);
            rows(links.map(|link| in_currency_of(&link, || self.settings.read_value()(&link, &keys))))
        });
        let data = move || {
            let figures = rows(sides.map(|side| side.get().map(|figures| figures.lines).unwrap_or_default()));
            let head = vec![text::WHAT.into(), text::PINNED.into(), text::NOW.into()];
            Some(DataTable { head, rows: [settings.get(), figures].concat() })
        };
        let advice = move || {
            if settings.with(Vec::is_empty) {
                return Some(text::CHANGE_SOMETHING.weave([]));
            }
            let [pinned, present] = sides.map(|side| side.get()?.merit);
            Some(better([pinned?, present?]))
        };
        // A file cannot be brought back from its figures.
        let can_swap = move || editor.link().pinned_file().is_none() && pin.file(editor).is_none();
        let tools = vec![
            live_if(can_swap, move || button(text::SWAP, move || editor.replace(self.swap))),
            button(text::UNPIN, move || editor.replace(|link| link.remove(VERSUS))),
        ];
        let contents = view! {
            <div class="side-by-side">
                <p class="advice">{live(advice)}</p>
                {table(text::TITLE, data)}
            </div>
        };
        card(text::TITLE, ().into_any(), tools, contents.into_any())
    }

    fn follow_pinned(self, pinned: Derived<Option<Link>>) -> RwSignal<Option<Figures>> {
        let figures = RwSignal::new(None);
        let asked = StoredValue::new(OnDemand::default());
        let ask_instead = move |next: OnDemand| {
            asked.try_update_value(|asked| {
                std::mem::take(asked).give_way_to(&next);
                *asked = next;
            });
        };
        effect(move || {
            let mut side = Side::Pinned(OnDemand::default());
            let link = pinned.get();
            figures.set(link.and_then(|link| in_currency_of(&link, || self.figures.read_value()(&link, &mut side))));
            if let Side::Pinned(next) = side {
                ask_instead(next);
            }
        });
        on_cleanup(move || ask_instead(OnDemand::default()));
        figures
    }

    /// The last figures stay up until the next are in, and the panel marks them as old meanwhile.
    fn follow_present(self, editor: Editor, data_set: Option<fn() -> Option<DataSet>>) -> RwSignal<Option<Figures>> {
        let figures = RwSignal::new(None);
        effect(move || {
            let mut side = Side::Present(data_set.and_then(|read| read()));
            if let Some(latest) = self.figures.read_value()(&editor.link(), &mut side) {
                figures.set(Some(latest));
            }
        });
        figures
    }
}

fn keys_that_differ([pinned, present]: &[Link; 2]) -> Vec<String> {
    let mut keys = present.keys_unlike(pinned);
    let no_settings = [VIEW_KEYS, &READING_KEYS, &[VERSUS, FILE, EMBED.key]].concat();
    keys.retain(|key| !no_settings.contains(&key.as_str()));
    keys
}

fn in_currency_of<T>(link: &Link, words: impl FnOnce() -> T) -> T {
    let currency = link.get(CURRENCY.key).and_then(|word| CURRENCY.parse(word).ok());
    units::in_currency(currency.unwrap_or(Currency::None), words)
}

/// One row for each name, with a dash on a side that lacks it.
fn rows(sides: [Vec<Line>; 2]) -> Vec<Vec<Cell>> {
    let mut rows: Vec<Vec<Cell>> = Vec::new();
    for (side, lines) in sides.into_iter().enumerate().rev() {
        for Line { name, value } in lines {
            let known = rows.iter().position(|row| row[0].plain_text() == name.plain_text());
            let place = known.unwrap_or_else(|| {
                rows.push(vec![name, Cell::dash(), Cell::dash()]);
                rows.len() - 1
            });
            rows[place][1 + side] = value;
        }
    }
    rows
}

fn better(merits: [Merit; 2]) -> AnyView {
    match Lead::highest(&merits.map(|merit| merit.score)).and_then(|lead| lead.winner()) {
        Some(winner) => merits[winner].if_better.weave([figure([text::THE_PINNED, text::THE_PRESENT][winner].into())]),
        None => merits[1].if_level.weave([]),
    }
}
