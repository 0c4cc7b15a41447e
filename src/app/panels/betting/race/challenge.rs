//! A trading challenge: its terms as a firm states them, and the verdict on it.

use edgewise::Number;
use edgewise::link::{Field, Link, Unit};
use edgewise::race::{BestPlay, Challenge, Reach, fields};
use edgewise_headless::figure::Money;
use leptos::prelude::*;

use super::headlines::Likelihood;
use super::verdict::how_often;
use super::{Race, Results, text};
use crate::controls::{self, Control, Dial, hint, labelled};
use crate::editor::Editor;
use crate::live::{Derived, live_if};
use crate::panels::frame::figure;
use crate::text::{Shown, Text};

// These only name their boxes. The link holds the amounts that they come to.
const ACCOUNT: Field = fields::BANKROLL.with_key("account");
const GAIN: Field = Field::new("gain", Unit::Percent, [Number::new(1, 10_000), Number::whole(10)], Number::ONE);
const FALL: Field = Field::new("drawdown", Unit::Percent, [Number::ZERO, Number::ONE], Number::ZERO);
const DAY_LOSS: Field = FALL.with_key("daily");
const TRADES: Field = Field::count("trades", [1, 1000], 1);
const DAYS: Field = Field::count("days", [1, 1000], 1);

#[derive(Clone, Copy)]
struct Form {
    terms: Derived<Option<Challenge>>,
}

impl Form {
    fn write(self, link: &mut Link, change: impl FnOnce(&mut Challenge)) {
        if let Some(mut terms) = self.terms.get_untracked() {
            change(&mut terms);
            terms.write(link);
        }
    }

    fn number(
        self,
        label: Text,
        field: Field,
        get: fn(Challenge) -> Number,
        set: fn(&mut Challenge, Number),
    ) -> Control {
        let value = Derived::new(move || self.terms.get().map_or(field.default, get));
        let write = move |link: &mut Link, value| self.write(link, |terms| set(terms, value));
        Control::number_within(label.into(), Dial::from(field).into(), value, write)
    }

    fn fall_from(self, editor: Editor) -> AnyView {
        let options = [(false, text::FROM_THE_START), (true, text::FROM_THE_PEAK)];
        let chosen = move || self.terms.get().map(|terms| terms.is_trailing);
        let choose = move |trails| editor.adjust(|link| self.write(link, |terms| terms.is_trailing = trails));
        labelled(text::FALL_FROM, controls::segments(text::FALL_FROM, options, chosen, choose))
    }
}

pub fn form(race: Race) -> AnyView {
    let editor = Editor::current();
    let form = Form { terms: Derived::new(move || Some(Challenge::nearest(&race.settings.get()?.scenario))) };
    let is_untaken = move || race.settings.get().is_some_and(|settings| !settings.is_challenge);
    let take = move || editor.adjust(|link| form.write(link, |_| ()));

    let account = form.number(text::ACCOUNT, ACCOUNT, |terms| terms.account, |terms, sum| terms.account = sum);
    let gain = form.number(text::PROFIT_TARGET, GAIN, |terms| terms.gain, |terms, share| terms.gain = share);
    let fall = form.number(text::LARGEST_FALL, FALL, |terms| terms.fall, |terms, share| terms.fall = share);
    let daily = form.number(text::DAILY_LIMIT, DAY_LOSS, |terms| terms.day_loss, |terms, share| terms.day_loss = share);
    let trades = form.number(
        text::TRADES_A_DAY,
        TRADES,
        |terms| Number::whole(terms.trades_a_day.into()),
        |terms, count| terms.trades_a_day = count.numerator() as u32,
    );
    let days = form.number(
        text::DAYS_ALLOWED,
        DAYS,
        |terms| Number::whole(terms.days.into()),
        |terms, count| terms.days = count.numerator() as u32,
    );
    [
        account.view(),
        gain.view(),
        fall.explained(text::ZERO_IS_NONE).view(),
        form.fall_from(editor),
        daily.explained(text::ZERO_IS_NONE).view(),
        trades.view(),
        days.view(),
        Control::number(text::LEAST_DAYS, fields::LEAST_DAYS).explained(text::LEAST_DAYS_MEANING).view(),
        live_if(is_untaken, move || controls::button(text::TAKE_THE_CHALLENGE, take)),
        hint(text::CHALLENGE_SOURCE),
    ]
    .into_any()
}

/// The fixed risk that passes most often, once that is known for these very results.
pub fn advice(race: Race, results: &Results, best: Option<&BestPlay>) -> Option<AnyView> {
    let answer = race.challenge.current()?;
    race.settings.get().filter(|settings| settings.is_challenge && settings.scenario == results.scenario)?;
    let (words, surest) = match Reach::new(&answer.input, &answer.report) {
        Reach::Best(best) => (text::BEST_RISK, best),
        Reach::Level { best, .. } => (text::LEVEL_RISK, best),
        Reach::OverAtOnce(_) | Reach::NeverSeen => return None,
    };
    let risk = figure(Money::exact(surest.size).in_words());
    let finding = words.weave([risk, how_often(Likelihood::seen(surest.target()))]);
    Some(match best.filter(|best| best.score().is_surely_above(surest.target().into())) {
        Some(best) => text::OR_BY_THE_MAP.weave([finding, figure(Likelihood::of_best(best).rounded().in_words())]),
        None => text::FINDING_ALONE.weave([finding]),
    })
}
