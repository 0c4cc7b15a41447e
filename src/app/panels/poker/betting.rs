//! Controls that may give a game another tree, and the words for their settings.

use edgewise::Number;
use edgewise::link::Link;
use edgewise::poker::{Player, fields};
use edgewise_headless::format;
use leptos::prelude::*;

use super::solver::text;
use crate::controls::{self, Control, Dial};
use crate::editor::Editor;
use crate::live::{Derived, live};
use crate::panels::frame;
use crate::term::about;
use crate::text::common::{ALLOWED, FORBIDDEN};
use crate::text::{Text, premise};

const NO_SIZES: &str = "none";

/// An editor whose changes keep each lock with its bets, and tell of any that they cannot keep.
#[derive(Clone, Copy)]
pub struct Reshaper {
    pub editor: Editor,
    /// The link of the last change, even if that was refused.
    pub attempt: RwSignal<Option<Link>>,
    carry_over: fn(&Link, &mut Link) -> usize,
}

impl Reshaper {
    pub fn new(carry_over: fn(&Link, &mut Link) -> usize) -> Self {
        Self { editor: Editor::current(), attempt: RwSignal::new(None), carry_over }
    }

    pub fn reshape(self, link: &mut Link, change: impl FnOnce(&mut Link)) {
        let before = link.clone();
        change(link);
        let lost = (self.carry_over)(&before, link);
        self.attempt.set(Some(link.clone()));
        if lost > 0 {
            self.editor.tell_of_loss(text::LOCKS_LOST.fill(&[&lost.to_string()]));
        }
    }

    pub fn adjust(self, change: impl FnOnce(&mut Link)) {
        self.editor.adjust(|link| self.reshape(link, change));
    }

    /// `shown` turns the link's spelling into the box's.
    pub fn typed(self, label: Text, key: &'static str, shown: fn(&str) -> String) -> Control {
        let write = move |link: &mut Link, text: &str| {
            self.reshape(link, |link| link.set_all(key, Some(text).filter(|text| !text.is_empty())));
        };
        Control::text_within(label, key, move || shown(&self.editor.value(key).unwrap_or_default()), write)
    }

    pub fn amount(self, label: Text, dial: Dial) -> Control {
        let write = move |link: &mut Link, value: Number| self.reshape(link, |link| link.set(dial.field.key, value));
        let value = Derived::new(move || self.editor.number(&dial.field));
        Control::number_within(label.into(), dial.into(), value, write)
    }

    /// How many raises there may be, and how small.
    pub fn raises(self) -> AnyView {
        let min_raise = controls::segments(
            text::MIN_RAISE,
            [(true, ALLOWED), (false, FORBIDDEN)],
            move || Some(self.editor.choice(&fields::MIN_RAISE)),
            move |is_on| self.adjust(|link| link.set(fields::MIN_RAISE.key, fields::MIN_RAISE.word(is_on))),
        );
        let most = self.typed(text::MOST_RAISES, fields::RAISES.key, str::to_owned).view();
        [most, explained_row(text::MIN_RAISE, text::MIN_RAISE_MEANING, min_raise)].into_any()
    }
}

/// A control at the right of its name, which has an ⓘ.
pub fn explained_row(label: Text, meaning: Text, control: AnyView) -> AnyView {
    view! { <div class="row"><span>{label.live()}</span> {about(meaning)} {control}</div> }.into_any()
}

/// A few words for a key of the betting, for the premise.
pub fn name(editor: Editor, key: &str) -> Option<String> {
    let value = editor.value(key)?;
    if fields::BETS.contains(&key) {
        return Some(whose_sizes(editor, fields::BETS, key, &value, [premise::NEVER_BETS, premise::BETS_OF]));
    }
    if fields::RAISE_SIZES.contains(&key) {
        return Some(whose_sizes(
            editor,
            fields::RAISE_SIZES,
            key,
            &value,
            [premise::NEVER_RAISES, premise::RAISES_OF],
        ));
    }
    match key {
        fields::LOCK => Some(premise::LOCKS.fill(&[&editor.link().all(key).len().to_string()])),
        _ if key == fields::RAISES.key => Some(premise::MOST_RAISES.fill(&[&value.replace(';', premise::THEN.get())])),
        _ if key == fields::MIN_RAISE.key => Some(premise::NO_MIN_RAISE.fill(&[])),
        _ => None,
    }
}

/// Where the players have the same list, both keys get the same words, which the premise then says once.
fn whose_sizes(editor: Editor, keys: [&str; 2], key: &str, list: &str, [never, some]: [Text; 2]) -> String {
    let is_shared = editor.value(keys[0]) == editor.value(keys[1]);
    let player = if key == keys[0] { Player::Oop } else { Player::Ip };
    let who = if is_shared { premise::EACH_PLAYER } else { text::player(player) };
    if list == NO_SIZES { never.fill(&[who.get()]) } else { some.fill(&[who.get(), &sizes(list)]) }
}

/// One size as a link spells it, in words.
pub fn size(size: &str) -> String {
    match (size, fields::POT.parse(size)) {
        (_, Ok(pots)) => premise::POTS.fill(&[&format::short_percent(pots.to_f64())]),
        (NO_SIZES, _) => premise::NOTHING.into(),
        ("allin", _) => premise::ALL_IN.into(),
        ("geo", _) => premise::GEOMETRIC_SIZE.into(),
        _ => size.into(),
    }
}

/// `0.5,1;allin` as "50% pot or 100% pot, then all-in".
pub fn sizes(by_street: &str) -> String {
    let street = |list: &str| list.split(',').map(size).collect::<Vec<_>>().join(premise::OR.get());
    by_street.split(';').map(street).collect::<Vec<_>>().join(premise::THEN.get())
}

/// Beside a player's sizes. `bet` is the smallest that one of their raises is too small to answer, in pots.
pub fn short_raise_note(bet: impl Fn() -> Option<f64> + Send + Sync + 'static) -> AnyView {
    live(move || bet().map(|bet| frame::note(text::RAISE_TOO_SMALL.fill(&[&format::percent(bet, 0)]))))
}
