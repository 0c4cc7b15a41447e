//! The controls that the blackjack panels share.

mod cards;
pub mod counting;
mod dealt;
mod pin;
mod premise;
mod presets;
mod problem;
mod simulation;

use edgewise::Number;
use edgewise::blackjack::{Decks, RuleChange, Rules, dealer, fields, strategy};
use edgewise::link::{Choice, Link};
use edgewise_headless::format;
use leptos::prelude::*;

pub use self::cards::{card_picker, rank_picker};
pub use self::dealt::dealt;
pub use self::pin::line;
pub use self::premise::{PREMISE, in_full};
pub use self::presets::presets;
pub use self::simulation::simulation_controls;
use super::text;
use crate::controls::{self, Control, Dial, Ladder, fold, group, labelled};
use crate::editor::Editor;
use crate::live::{Derived, live, live_if};
use crate::term::about;
use crate::text::Text;
use crate::text::common::{ALLOWED, FORBIDDEN, ONE_TO_FOUR};

/// A rule that is one of a few words, with a name for each in the order of the field's options.
#[derive(Clone, Copy)]
pub struct Rule {
    label: Text,
    key: &'static str,
    words: fn() -> Vec<&'static str>,
    names: &'static [Text],
    meaning: Option<Text>,
}

macro_rules! rule {
    ($label:expr, $field:expr, $names:expr) => {
        Rule { label: $label, key: $field.key, words: || words(&$field), names: &$names, meaning: None }
    };
}

fn words<T>(field: &Choice<T>) -> Vec<&'static str> {
    field.options.iter().map(|(word, _)| *word).collect()
}

const ON_FIRST: [Text; 2] = [ALLOWED, FORBIDDEN];
const OFF_FIRST: [Text; 2] = [FORBIDDEN, ALLOWED];

const SOFT_17: Rule = rule!(text::SOFT_RULE, fields::SOFT_17, [text::STANDS, text::HITS]).explained(text::SOFT_MEANING);
const SOFT_AT_THRESHOLD: Rule = Rule { label: text::SOFT_AT_THRESHOLD, ..SOFT_17 };
const PEEK: Rule =
    rule!(text::HOLE_CARD, fields::PEEK, [text::PEEKS, text::NO_HOLE_CARD]).explained(text::PEEK_MEANING);
const DOUBLE: Rule = rule!(
    text::DOUBLE_ON,
    fields::DOUBLE,
    [text::ANY_TWO, text::NINE_TO_ELEVEN, text::TEN_OR_ELEVEN, text::ANY_NUMBER, text::NOTHING]
)
.explained(text::DOUBLE_MEANING);
const AFTER_SPLIT: Rule = rule!(text::AFTER_SPLIT, fields::DOUBLE_AFTER_SPLIT, ON_FIRST);
const HANDS: Rule =
    rule!(text::SPLIT_UP_TO, fields::HANDS, [ONE_TO_FOUR[3], ONE_TO_FOUR[2], ONE_TO_FOUR[1], ONE_TO_FOUR[0]])
        .explained(text::SPLIT_MEANING);
const SURRENDER: Rule =
    rule!(text::SURRENDER, fields::SURRENDER, [text::NO_SURRENDER, text::LATE, text::EARLY, text::ANY_TIME])
        .explained(text::SURRENDER_MEANING);
const CHARLIE: Rule =
    rule!(text::CHARLIE, fields::CHARLIE, [text::NO_CHARLIE, Text::same("7"), Text::same("6"), Text::same("5")])
        .explained(text::CHARLIE_MEANING);
const UNUSUAL: [Rule; 5] = [
    rule!(text::RESPLIT_ACES, fields::RESPLIT_ACES, OFF_FIRST),
    rule!(text::HIT_SPLIT_ACES, fields::HIT_SPLIT_ACES, OFF_FIRST),
    rule!(text::ALL_21S_TIE, fields::TIE_21, OFF_FIRST),
    rule!(text::EARLY_TEN, fields::EARLY_TEN, OFF_FIRST),
    rule!(text::PUSH_22, fields::PUSH_22, [text::BUSTS, text::PUSHES]).explained(text::PUSH_22_MEANING),
];

impl Rule {
    const fn explained(self, meaning: Text) -> Self {
        Self { meaning: Some(meaning), ..self }
    }

    fn row(self, control: AnyView) -> AnyView {
        match self.meaning {
            Some(meaning) => explained(self.label, meaning, control),
            None => labelled(self.label, control),
        }
    }

    /// The name of one of its words, or of the default.
    fn name(self, word: Option<&str>) -> Text {
        let place = (self.words)().iter().position(|listed| Some(*listed) == word);
        self.names[place.unwrap_or_default()]
    }

    /// `None` if the link has a word that is not one of the rule's.
    fn chosen(self, editor: Editor) -> Option<&'static str> {
        let value = editor.value(self.key);
        (self.words)().into_iter().find(|word| value.as_ref().is_none_or(|value| value == word))
    }

    fn choose(self, editor: Editor, word: &str) {
        editor.adjust(|link| {
            link.set(self.key, word);
            give_up_impossible_cards(editor, link);
        });
    }

    fn segments(self) -> AnyView {
        let editor = Editor::current();
        let options = (self.words)().into_iter().zip(self.names.iter().copied());
        let choose = move |word| self.choose(editor, word);
        self.row(controls::segments(self.label, options, move || self.chosen(editor), choose))
    }

    fn list(self) -> AnyView {
        let editor = Editor::current();
        let name = move |word| self.name(Some(word));
        let choose = move |word| self.choose(editor, word);
        self.row(controls::select(self.label, None, self.words, name, move || self.chosen(editor), choose))
    }
}

/// A control at the right of its name, which has an ⓘ.
pub fn explained(label: Text, meaning: Text, control: AnyView) -> AnyView {
    view! { <div class="row"><span class="explained">{label.live()} {about(meaning)}</span> {control}</div> }.into_any()
}

/// The soft rule is about 17 only while the dealer stands on 17.
fn soft_rule(stand: u8) -> Rule {
    if stand == 17 { SOFT_17 } else { SOFT_AT_THRESHOLD }
}

/// "Hole card: None", for a dealer who stands on `stand`.
pub fn describe(RuleChange { key, value, .. }: &RuleChange, stand: u8) -> String {
    let (label, value) = in_words(key, Some(value), stand).unwrap_or((Text::same(""), value.clone()));
    text::CHANGE.fill(&[label.get(), &value])
}

/// A rule's name, and that of its value, which is the default if there is none. `None` for any other key.
fn in_words(key: &str, value: Option<&str>, stand: u8) -> Option<(Text, String)> {
    let mut rules = [soft_rule(stand), PEEK, DOUBLE, AFTER_SPLIT, HANDS, SURRENDER, CHARLIE].into_iter().chain(UNUSUAL);
    if let Some(rule) = rules.find(|rule| rule.key == key) {
        return Some((rule.label, rule.name(value).into()));
    }
    match key {
        fields::DECKS => Some((text::DECKS, value.map_or("–".into(), text::decks))),
        _ if key == fields::NATURAL.key => Some((text::NATURAL_PAYS, payout(value))),
        _ => None,
    }
}

fn payout(value: Option<&str>) -> String {
    let natural = value.and_then(|value| fields::NATURAL.parse(value).ok()).unwrap_or(fields::NATURAL.default);
    format::ratio(natural)
}

/// A new shoe still lacks the cards that were dealt.
fn renew_shoe(editor: Editor, link: &mut Link, replaced: &str) {
    link.remove(replaced);
    give_up_impossible_cards(editor, link);
}

/// Drops the chosen cards if the edited link can no longer deal them, and says so.
pub fn give_up_impossible_cards(editor: Editor, link: &mut Link) {
    let chosen = |link: &Link| {
        [strategy::fields::HAND, strategy::fields::UP, dealer::fields::CARDS].map(|key| link.get(key).is_some())
    };
    let before = chosen(link);
    editor.tidy(link);
    if chosen(link) != before {
        editor.tell_of_loss(text::CARDS_REPLACED);
    }
}

pub fn shoe() -> AnyView {
    const INFINITE_STOP: usize = fields::MOST_DECKS as usize;
    let editor = Editor::current();
    let decks = move || editor.value(fields::DECKS).and_then(|decks| decks.parse().ok());
    let ladder = Ladder {
        stops: (INFINITE_STOP + 1).into(),
        position: Derived::new(move || match decks().unwrap_or(fields::DEFAULT_DECKS) {
            Decks::Count(count) => usize::from(count) - 1,
            Decks::Infinite => INFINITE_STOP,
        }),
        choose: Callback::new(move |stop| {
            editor.edit(|link| {
                link.set(
                    fields::DECKS,
                    if stop == INFINITE_STOP { Decks::Infinite } else { Decks::Count(stop as u8 + 1) },
                );
                renew_shoe(editor, link, fields::SHOE);
            })
        }),
    };
    let shown = move || text::decks(&editor.value(fields::DECKS).unwrap_or_default());
    let decks =
        Control::text_with(text::DECKS, fields::DECKS, shown, move |link| renew_shoe(editor, link, fields::SHOE));
    let custom = live_if(move || editor.value(fields::SHOE).is_some() && !editor.is_open("dealt"), dealt::custom_shoe);
    controls::group(text::THE_SHOE, [decks.with_ladder(ladder).explained(text::DECKS_MEANING).view(), custom])
}

pub fn threshold() -> AnyView {
    Control::number(text::STANDS_ON, Dial::stepped(fields::STAND, 1, &[[12, 21, 1]]))
        .explained(text::STANDS_ON_MEANING)
        .view()
}

pub fn soft_total() -> AnyView {
    let editor = Editor::current();
    let stand = Derived::new(move || editor.number(&fields::STAND).numerator() as u8);
    live(move || {
        let rule = soft_rule(stand.get());
        untrack(|| rule.segments())
    })
}

pub fn naturals() -> AnyView {
    const COMMON: [(Number, Text); 3] = [
        (Number::new(3, 2), text::THREE_TO_TWO),
        (Number::new(6, 5), text::SIX_FOR_FIVE),
        (Number::ONE, text::EVEN_MONEY),
    ];
    let payout = controls::shortcuts(text::NATURAL_PAYS, fields::NATURAL, &COMMON);
    [PEEK.segments(), explained(text::NATURAL_PAYS, text::NATURAL_MEANING, payout)].into_any()
}

pub fn player() -> AnyView {
    [DOUBLE.list(), AFTER_SPLIT.segments(), HANDS.segments(), SURRENDER.list()].into_any()
}

pub fn unusual() -> AnyView {
    let payout = Control::number(text::ANY_PAYOUT, fields::NATURAL).view();
    (UNUSUAL.map(Rule::segments), CHARLIE.segments(), payout).into_any()
}

/// Every rule but the shoe's size.
pub fn beside_the_shoe(rules: Derived<Option<Rules>>) -> AnyView {
    [
        group(text::THE_DEALER, [soft_total(), naturals()]),
        group(text::THE_PLAYER, [player()]),
        fold("unusual", text::UNUSUAL, || [unusual(), threshold()].into_any()),
        dealt(rules),
    ]
    .into_any()
}
