//! A poker game in place of the bet, entered as players describe it.

use edgewise::Number;
use edgewise::link::{Link, SHOW, Unit};
use edgewise::race::{Poker, Scenario, Tournament, examples, fields};
use edgewise_headless::figure::Figure;
use edgewise_headless::format;
use leptos::prelude::*;

use crate::controls::{self, Control, Dial, labelled};
use crate::editor::Editor;
use crate::live::{Derived, live, live_if};
use crate::panels::betting::race::{Race, bet, log, slip, text};
use crate::text::{Shown, Text, rounds};

pub const HANDS_A_ROUND: u32 = 100;

const BB_100: Dial = Dial::stepped(fields::BB_100, 2, &[[-20, 40, 1]]);
const SD_100: Dial = Dial::stepped(fields::SD_100, 1, &[[40, 200, 5]]);
const PER_100: &[&str] = &["/100 hands", "/100ハンド", "/100"];
const ROI: Dial = Dial::stepped(fields::ROI, 100, &[[-30, 100, 1]]);

#[derive(Clone, Copy, PartialEq)]
enum GameKind {
    Bet,
    Cash,
    Tournament,
}

impl GameKind {
    const NAMED: [(Self, Text); 3] =
        [(Self::Bet, text::ANY_BET), (Self::Cash, text::CASH_GAME), (Self::Tournament, text::TOURNAMENTS)];

    /// `None` for a log or a slip, which only come from their own panels.
    fn of(editor: Editor) -> Option<Self> {
        if editor.value(fields::LOG).or(editor.value(fields::SLIP.key)).is_some() {
            None
        } else if editor.value(fields::BB_100.key).is_some() {
            Some(Self::Cash)
        } else if editor.value(fields::FIELD.key).is_some() {
            Some(Self::Tournament)
        } else {
            Some(Self::Bet)
        }
    }

    /// A stake means something else in each kind of game, so a change of kind starts from an example.
    fn visit(self, editor: Editor) {
        let query = match self {
            Self::Bet => examples::SMALL_EDGE,
            Self::Cash => examples::CASH_GAME,
            Self::Tournament => examples::TOURNAMENTS,
        };
        let mut link = Link::parse(&format!("?{query}"));
        let sections = [link.get(SHOW).map(str::to_owned), editor.value(SHOW)];
        link.set_all(SHOW, sections.into_iter().flatten());
        editor.visit(&link);
        editor.tell_of_loss(text::GAME_TOOK_OVER);
    }
}

/// The controls of whichever kind of game the link has.
pub fn game(race: Race) -> [AnyView; 5] {
    let editor = Editor::current();
    let is = move |kind| move || GameKind::of(editor) == Some(kind);
    [
        live_if(is(GameKind::Bet), move || bet::simple(race).into_any()),
        live_if(is(GameKind::Cash), cash_game),
        live_if(is(GameKind::Tournament), tournament),
        live_if(move || editor.value(fields::LOG).is_some(), move || log::view(race)),
        live_if(move || editor.value(fields::SLIP.key).is_some(), move || slip::view(race)),
    ]
}

/// The choice of a kind of game, over the other ways to give a bet.
pub fn other_games(race: Race) -> AnyView {
    let editor = Editor::current();
    let kinds = controls::segments(
        text::KIND_OF_GAME,
        GameKind::NAMED,
        move || GameKind::of(editor),
        move |kind| kind.visit(editor),
    );
    [
        labelled(text::KIND_OF_GAME, kinds),
        live_if(move || GameKind::of(editor) == Some(GameKind::Bet), move || bet::others(race)),
    ]
    .into_any()
}

fn cash_game() -> AnyView {
    [
        Control::number(text::BB_100, BB_100).counted_in(PER_100).explained(text::CASH_MODEL).view(),
        Control::number(text::SD_100, SD_100).counted_in(PER_100).view(),
    ]
    .into_any()
}

fn entered(editor: Editor) -> Tournament {
    Tournament {
        field: editor.number(&fields::FIELD).numerator() as u32,
        paid: editor.number(&fields::PAID).numerator() as u32,
        fee: editor.number(&fields::FEE),
        roi: editor.number(&fields::ROI),
    }
}

fn tournament() -> AnyView {
    let editor = Editor::current();
    let control = move |label: Text, dial: fn(Tournament) -> Dial, change: fn(&mut Tournament, Number)| {
        let dial = Derived::new(move || dial(entered(editor)));
        let value = Derived::new(move || editor.number(&dial.get().field));
        let write = move |link: &mut Link, value| {
            let mut tournament = untrack(|| entered(editor));
            change(&mut tournament, value);
            write(editor, link, tournament);
        };
        Control::number_within(label.into(), dial, value, write).view()
    };
    let model = move || {
        let tournament = entered(editor);
        let first_prize = format::significant(tournament.first_prize(), 3);
        text::TOURNAMENT_MODEL.fill(&[&first_prize, &format::short_percent(tournament.in_the_money())])
    };
    [
        control(text::FIELD, |_| fields::FIELD.into(), resize),
        control(text::PAID, |now| now.paid_range().into(), |now, paid| now.paid = paid.numerator() as u32),
        control(text::FEE, |_| fields::FEE.into(), |now, fee| now.fee = fee),
        control(text::ROI, |now| Dial { field: now.roi_range(), ..ROI }, |now, roi| now.roi = roi),
        view! { <p class="hint">{live(model)}</p> }.into_any(),
    ]
    .into_any()
}

/// The same share of the field stays paid.
fn resize(tournament: &mut Tournament, field: Number) {
    let share = f64::from(tournament.paid) / f64::from(tournament.field);
    tournament.field = field.numerator() as u32;
    tournament.paid = ((share * field.to_f64()).round() as u32).max(1);
}

fn write(editor: Editor, link: &mut Link, tournament: Tournament) {
    let most = tournament.roi_range().max;
    if tournament.roi > most {
        editor.tell_of_loss(text::ROI_LOWERED);
    }
    link.set(fields::FIELD.key, tournament.field);
    link.set(fields::PAID.key, tournament.paid);
    link.set(fields::FEE.key, tournament.fee);
    link.set(fields::ROI.key, tournament.roi.min(most));
}

/// The length of a race, in the game's own units.
pub fn length(scenario: &Scenario) -> String {
    match (Poker::of(scenario.bet()), scenario.rounds()) {
        (Some(Poker::Cash(_)), rounds) => text::HANDS.fill(&[&Figure::count(rounds * HANDS_A_ROUND).in_words()]),
        (Some(Poker::Tournament(_)), 1) => text::ONE_TOURNAMENT.fill(&[]),
        (Some(Poker::Tournament(_)), rounds) => text::SOME_TOURNAMENTS.fill(&[&format::count(rounds)]),
        (None, count) => rounds(count),
    }
}

/// The premise's first sentence, if the race is of poker.
pub fn opening(scenario: &Scenario, bankroll: &str) -> Option<String> {
    let length = length(scenario);
    Some(match Poker::of(scenario.bet())? {
        Poker::Cash(game) => {
            text::PLAYS_CASH.fill(&[bankroll, &length, &format::exact(game.win_rate), &format::exact(game.sd)])
        }
        Poker::Tournament(tournament) => {
            let [field, paid] = [tournament.field, tournament.paid].map(format::count);
            let [fee, roi] = [tournament.fee, tournament.roi].map(|share| format::entry(share, Unit::Percent));
            text::PLAYS_TOURNAMENTS.fill(&[bankroll, &length, &field, &paid, &fee, &roi])
        }
    })
}
