//! The controls that the blackjack panels share.

mod cards;
pub mod counting;
mod dealt;
mod premise;
mod presets;
mod simulation;

pub use cards::{card_picker, rank_picker};
pub use dealt::dealt;
use edgewise::Number;
use edgewise::blackjack::{Decks, RuleChange, Rules, dealer, fields, strategy};
use edgewise::link::{Choice, Link};
use leptos::prelude::*;
pub use premise::PREMISE;
pub use presets::presets;
pub use simulation::simulation_controls;

use super::text;
use crate::controls::{self, Control, Dial, Ladder, fold, group, hint, labelled};
use crate::editor::Editor;
use crate::live::{Derived, live, live_if};
use crate::text::Text;
use crate::text::common::{ALLOWED, FORBIDDEN, ONE_TO_FOUR};

/// A rule that is one of a few words, with a name for each in the order of the field's options.
#[derive(Clone, Copy)]
pub struct Rule {
    label: Text,
    key: &'static str,
    words: fn() -> Vec<&'static str>,
    names: &'static [Text],
}

macro_rules! rule {
    ($label:expr, $field:expr, $names:expr) => {
        Rule { label: $label, key: $field.key, words: || words(&$field), names: &$names }
    };
}

fn words<T>(field: &Choice<T>) -> Vec<&'static str> {
    field.options.iter().map(|(word, _)| *word).collect()
}

const ON_FIRST: [Text; 2] = [ALLOWED, FORBIDDEN];
const OFF_FIRST: [Text; 2] = [FORBIDDEN, ALLOWED];

const SOFT_17: Rule = rule!(text::SOFT_RULE, fields::SOFT_17, [text::STANDS, text::HITS]);
const SOFT_AT_THRESHOLD: Rule = Rule { label: text::SOFT_AT_THRESHOLD, ..SOFT_17 };
const PEEK: Rule = rule!(text::HOLE_CARD, fields::PEEK, [text::PEEKS, text::NO_HOLE_CARD]);
const DOUBLE: Rule = rule!(
    text::DOUBLE_ON,
    fields::DOUBLE,
    [text::ANY_TWO, text::NINE_TO_ELEVEN, text::TEN_OR_ELEVEN, text::ANY_NUMBER, text::NOTHING]
);
const AFTER_SPLIT: Rule = rule!(text::AFTER_SPLIT, fields::DOUBLE_AFTER_SPLIT, ON_FIRST);
const HANDS: Rule =
    rule!(text::SPLIT_UP_TO, fields::HANDS, [ONE_TO_FOUR[3], ONE_TO_FOUR[2], ONE_TO_FOUR[1], ONE_TO_FOUR[0]]);
const SURRENDER: Rule =
    rule!(text::SURRENDER, fields::SURRENDER, [text::NO_SURRENDER, text::LATE, text::EARLY, text::ANY_TIME]);
const CHARLIE: Rule =
    rule!(text::CHARLIE, fields::CHARLIE, [text::NO_CHARLIE, Text::same("7"), Text::same("6"), Text::same("5")]);
const UNUSUAL: [Rule; 5] = [
    rule!(text::RESPLIT_ACES, fields::RESPLIT_ACES, OFF_FIRST),
    rule!(text::HIT_SPLIT_ACES, fields::HIT_SPLIT_ACES, OFF_FIRST),
    rule!(text::ALL_21S_TIE, fields::TIE_21, OFF_FIRST),
    rule!(text::EARLY_TEN, fields::EARLY_TEN, OFF_FIRST),
    rule!(text::PUSH_22, fields::PUSH_22, [text::BUSTS, text::PUSHES]),
];

impl Rule {
    /// The place of the link's word among the options.
    fn chosen(self, editor: Editor) -> Option<usize> {
        let Some(value) = editor.value(self.key) else { return Some(0) };
        (self.words)().iter().position(|word| *word == value)
    }

    fn choose(self, editor: Editor, index: usize) {
        editor.adjust(|link| {
            link.set(self.key, (self.words)()[index]);
            give_up_impossible_cards(editor, link);
        });
    }

    fn segments(self) -> AnyView {
        let editor = Editor::current();
        let choose = move |index| self.choose(editor, index);
        labelled(self.label, controls::segments(self.label, self.names, move || self.chosen(editor), choose))
    }

    fn list(self) -> AnyView {
        let editor = Editor::current();
        let options = move || self.names.iter().map(|name| name.fill(&[])).collect();
        let choose = move |index| self.choose(editor, index);
        labelled(self.label, controls::select(self.label, None, options, move || self.chosen(editor), choose))
    }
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
pub fn in_words(key: &str, value: Option<&str>, stand: u8) -> Option<(Text, String)> {
    let mut rules = [soft_rule(stand), PEEK, DOUBLE, AFTER_SPLIT, HANDS, SURRENDER, CHARLIE].into_iter().chain(UNUSUAL);
    if let Some(rule) = rules.find(|rule| rule.key == key) {
        let place = (rule.words)().iter().position(|word| Some(*word) == value).unwrap_or_default();
        return Some((rule.label, rule.names[place].into()));
    }
    match key {
        fields::DECKS => Some((text::DECKS, value.unwrap_or("–").replace("inf", "∞"))),
        _ if key == fields::NATURAL.key => Some((text::NATURAL_PAYS, payout(value))),
        _ => None,
    }
}

fn payout(value: Option<&str>) -> String {
    let natural = value.and_then(|value| fields::NATURAL.parse(value).ok()).unwrap_or(fields::NATURAL.default);
    format!("{}:{}", natural.numerator(), natural.denominator())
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
    let shown = move || editor.value(fields::DECKS).unwrap_or_default().replace("inf", "∞");
    let decks =
        Control::text_with(text::DECKS, fields::DECKS, shown, move |link| renew_shoe(editor, link, fields::SHOE));
    let custom = live_if(move || editor.value(fields::SHOE).is_some() && !editor.is_open("dealt"), dealt::custom_shoe);
    controls::group(text::THE_SHOE, [decks.with_ladder(ladder).view(), custom])
}

pub fn threshold() -> AnyView {
    Control::number(text::STANDS_ON, Dial::stepped(fields::STAND, 1, &[[12, 21, 1]])).view()
}

pub fn soft_total() -> AnyView {
    let editor = Editor::current();
    let stand = Derived::new(move || editor.number(&fields::STAND).numerator() as u8);
    let rule = live(move || {
        let rule = soft_rule(stand.get());
        untrack(|| rule.segments())
    });
    [rule, hint(text::SOFT_HINT)].into_any()
}

pub fn naturals() -> AnyView {
    const COMMON: [(Text, Number); 3] = [
        (text::THREE_TO_TWO, Number::new(3, 2)),
        (text::SIX_FOR_FIVE, Number::new(6, 5)),
        (text::EVEN_MONEY, Number::ONE),
    ];
    let payout = controls::shortcuts(text::NATURAL_PAYS, fields::NATURAL, &COMMON);
    [PEEK.segments(), hint(text::PEEK_HINT), labelled(text::NATURAL_PAYS, payout)].into_any()
}

pub fn player() -> AnyView {
    [DOUBLE.list(), AFTER_SPLIT.segments(), HANDS.segments(), SURRENDER.list(), hint(text::SURRENDER_HINT)].into_any()
}

pub fn unusual() -> AnyView {
    let payout = Control::number(text::ANY_PAYOUT, fields::NATURAL).view();
    (UNUSUAL.map(Rule::segments), CHARLIE.segments(), hint(text::CHARLIE_HINT), payout).into_any()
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
