//! A market with a held bet or an arbitrage: what can be made sure of, beside the other choices.

use edgewise::slip::{Bet, Cover, Lock, Position, Report, Side, fields};
use edgewise_headless::format;
use leptos::prelude::*;

use super::figures::{at_least, at_most, placed};
use super::{Slip, names, text};
use crate::controls::Control;
use crate::data_table::{Cell, DataTable, table};
use crate::live::{Derived, live, live_if};
use crate::panels::frame::{self, figure};
use crate::text::{Shown, Text};

/// The lead of a slip that is only a hedge.
pub(super) fn lead(slip: Slip) -> AnyView {
    live_if(move || slip.is_lone_hedge(), move || card(slip, 0))
}

/// A card for each position of any other slip.
pub(super) fn cards(slip: Slip) -> AnyView {
    let markets = Derived::new(move || -> Option<Vec<_>> {
        let answer = slip.answer.last().filter(|_| !slip.is_lone_hedge())?;
        Some(answer.report.positions.iter().map(|position| position.market).collect())
    });
    live(move || markets.get().into_iter().flatten().map(|market| untrack(|| card(slip, market))).collect::<Vec<_>>())
}

fn read<T>(slip: Slip, market: usize, read: fn(&Report, &Position) -> T) -> Option<T> {
    slip.read(|report| Some(read(report, report.positions.iter().find(|position| position.market == market)?)))?
}

fn card(slip: Slip, market: usize) -> AnyView {
    let title = Derived::new(move || read(slip, market, title).unwrap_or_default());
    let is_arbitrage = move || read(slip, market, |_, position| position.left_alone.is_none()) == Some(true);
    let contents = vec![
        live(move || read(slip, market, advice)),
        live_if(is_arbitrage, || Control::number(text::TOTAL_STAKE, fields::TOTAL).view()),
        table(text::CHOICES, move || read(slip, market, choices)),
        live(move || read(slip, market, notes)),
    ];
    frame::card(title, ().into_any(), Vec::new(), contents.into_any())
}

fn title(report: &Report, position: &Position) -> String {
    let name = names::of_market(&report.slip, position.market);
    match position.left_alone {
        None => text::ARBITRAGE_TITLE.fill(&[&name]),
        Some(_) if report.lone_hedge().is_some() => text::CHOICES.into(),
        Some(_) => text::HEDGE_TITLE.fill(&[&name]),
    }
}

/// Whether the lock is one that can be had.
pub fn is_on_offer(lock: Lock) -> bool {
    matches!(lock, Lock::FreeBet(_) | Lock::Gain(_) | Lock::Loss(_))
}

/// Unless the verdict has said it.
fn advice(report: &Report, position: &Position) -> Option<AnyView> {
    let is_said = report.lone_hedge().is_some() && is_on_offer(position.lock);
    (!is_said).then(|| view! { <p class="advice">{lock(report, position)}</p> }.into_any())
}

/// What can be made sure of, and how.
pub fn lock(report: &Report, position: &Position) -> AnyView {
    let sure = |words: Text, amount: String| {
        let how = position.level.as_ref().map(|level| action(report, position, level));
        words.weave([figure(amount), how.into_any()])
    };
    match position.lock {
        Lock::Uncovered => text::UNCOVERED.weave([]),
        Lock::TooDear(risked) => text::TOO_DEAR.weave([figure(placed(report, risked).in_words())]),
        Lock::Loss(_) if position.left_alone.is_none() => text::ROUNDED_AWAY.weave([]),
        Lock::FreeBet(worth) => sure(text::FREE_BET_IS_WORTH, at_least(report, worth).in_words()),
        Lock::Gain(gain) => sure(text::SURE_GAIN, at_least(report, gain).in_words()),
        Lock::Loss(loss) => sure(text::SURE_LOSS, at_most(report, loss).in_words()),
    }
}

/// What to do for these stakes, as part of a sentence.
pub fn action(report: &Report, position: &Position, cover: &Cover) -> AnyView {
    let money = |share: f64| figure(placed(report, share).in_words());
    let staked: Vec<_> = bets(report, position).filter(|bet| cover.stakes[bet.outcome] > 0.0).collect();
    match staked[..] {
        [] => text::DO_NOTHING.weave([]),
        [bet] => {
            let words = if bet.line.pick.side == Side::Lay { text::DO_LAY } else { text::DO_PUT };
            words.weave([money(entered(bet, cover)), figure(names::in_report(report, bet))])
        }
        _ => text::DO_SEVERAL.weave([money(cover.total())]),
    }
}

fn bets(report: &Report, position: &Position) -> impl Iterator<Item = Bet> {
    report.bets().filter(|bet| bet.market == position.market)
}

/// What a bookmaker or an exchange asks for.
fn entered(bet: Bet, cover: &Cover) -> f64 {
    let risked = cover.stakes[bet.outcome];
    bet.line.pick.backer_stake(risked).unwrap_or(risked)
}

fn choices(report: &Report, position: &Position) -> DataTable {
    let is_full_kelly = report.multiple == 1.0;
    let choices = [
        (text::SAME_PROFIT, position.level.as_ref()),
        (if is_full_kelly { text::FASTEST } else { text::AT_YOUR_SIZE }, Some(&position.staked)),
        (text::FASTEST, Some(&position.fastest).filter(|_| !is_full_kelly)),
        (text::LEFT_ALONE, position.left_alone.as_ref()),
    ];
    let choices: Vec<_> = choices.into_iter().filter_map(|(name, cover)| Some((name, cover?))).collect();
    let is_staked = |bet: &Bet| choices.iter().any(|(_, cover)| cover.stakes[bet.outcome] > 0.0);
    let staked: Vec<_> = bets(report, position).filter(is_staked).collect();

    let mut head = vec![Cell::from(text::CHOICE)];
    head.extend(staked.iter().map(|bet| Cell::from(names::in_report_with_side(report, *bet))));
    head.extend([text::AT_WORST, text::AT_BEST, text::ON_AVERAGE].map(Cell::from));
    let row = |(name, cover): &(Text, &Cover)| {
        let mut row = vec![Cell::from(*name)];
        row.extend(staked.iter().map(|bet| stake(report, *bet, cover)));
        row.extend([cover.worst, cover.best, cover.mean].map(|profit| Cell::from(at_least(report, profit).signed())));
        row
    };
    DataTable { head, rows: choices.iter().map(row).collect() }
}

fn stake(report: &Report, bet: Bet, cover: &Cover) -> Cell {
    match cover.stakes[bet.outcome] {
        0.0 => Cell::dash(),
        _ => Cell::from(placed(report, entered(bet, cover))).with_class("stake"),
    }
}

fn notes(report: &Report, position: &Position) -> Vec<AnyView> {
    let Some(level) = position.level.as_ref().filter(|_| is_on_offer(position.lock)) else { return Vec::new() };
    let mut notes = Vec::new();
    if let Some(worth) = position.free_worth {
        let free = report.slip[position.market].held.iter().filter(|held| held.is_free);
        let share = worth * report.bankroll / free.map(|held| held.stake.to_f64()).sum::<f64>();
        notes.push(text::FREE_SHARE.fill(&[&at_least(report, worth).in_words(), &format::rough_percent(share)]));
    }
    if bets(report, position).any(|bet| bet.line.pick.side == Side::Lay && level.stakes[bet.outcome] > 0.0) {
        notes.push(text::LEVEL_NEEDS.fill(&[&placed(report, level.total()).in_words()]));
    }
    if position.needs_every_result_listed {
        notes.push(text::IF_ALL_LISTED.into());
    }
    notes.into_iter().map(frame::note).collect()
}
