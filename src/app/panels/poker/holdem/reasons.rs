//! Why the decision on show is played so, in the terms of the AKQ game.

use edgewise::handover;
use edgewise::holdem::{Aggression, Defence, Gap, NEAR_THE_NUTS, Reasons, Sizing};
use edgewise::poker::{Choice, Player};
use edgewise_headless::format;
use leptos::prelude::*;

use super::{Holdem, text};
use crate::controls;
use crate::live::{Derived, live, live_if};
use crate::panels::frame::{self, figure};
use crate::panels::poker::solver::text as solver;
use crate::text::{Text, common};

fn percent(share: f64) -> AnyView {
    figure(format::percent(share, 0))
}

fn name(player: Player) -> AnyView {
    solver::player(player).get().into_any()
}

pub fn card(holdem: Holdem) -> AnyView {
    let decision = Derived::new(move || holdem.view.get()?.decision().cloned());
    let toy_game = Derived::new(move || Some(handover::toy_game(&decision.get()?.reasons.toy_game?)));
    let points = move || {
        let decision = decision.get()?;
        let reasons = &decision.reasons;
        let is_locked = holdem.is_locked(&holdem.view.get()?.point);
        let mut points = vec![(text::WHO_IS_AHEAD, ranges(reasons))];
        points.extend(
            reasons.defence.as_ref().map(|facing| (text::DEFENCE, defence(decision.player, facing, is_locked))),
        );
        if let Some(aggression) = &reasons.aggression {
            points.extend([(text::SIZE, size(aggression, is_locked)), (text::BLUFFS, bluffs(aggression))]);
        }
        let point = |(title, sentences): (Text, Vec<AnyView>)| {
            let spaced: Vec<_> =
                sentences.into_iter().flat_map(|sentence| [sentence, common::BETWEEN_SENTENCES.weave([])]).collect();
            view! { <div><dt>{title.get()}</dt> <dd>{spaced}</dd></div> }
        };
        Some(points.into_iter().map(point).collect_view())
    };
    let card = move || {
        let tools = vec![live_if(
            move || toy_game.with(Option::is_some),
            move || controls::link(text::AS_A_TOY_GAME, toy_game),
        )];
        frame::card(text::WHY, ().into_any(), tools, view! { <dl class="reasons">{live(points)}</dl> }.into_any())
    };
    live_if(move || decision.with(Option::is_some), card)
}

fn ranges(reasons: &Reasons) -> Vec<AnyView> {
    let [oop, ip] = reasons.equities;
    let stronger = match reasons.stronger() {
        Some(player) => text::STRONGER.weave([name(player), percent(reasons.equities[player as usize])]),
        None => text::EVEN_RANGES.weave([percent(oop), percent(ip)]),
    };
    let threshold = format::percent(NEAR_THE_NUTS, 0).into_any();
    let nuts = match reasons.has_the_nuts() {
        Some(player) => {
            let [own, other] = [player, player.other()].map(|player| percent(reasons.nuts[player as usize]));
            text::HAS_THE_NUTS.weave([name(player), threshold, own, other])
        }
        None => text::EVEN_NUTS.weave([threshold, percent(reasons.nuts[0]), percent(reasons.nuts[1])]),
    };
    vec![stronger, nuts]
}

fn size(bet: &Aggression, is_locked: bool) -> Vec<AnyView> {
    let choice = solver::choice(&bet.choice).into_any();
    let made = text::MAIN_BET.weave([choice, percent(bet.choice.frequency), percent(bet.size)]);
    let gained = |other: &Choice, gain: f64| {
        let mut sentences =
            vec![text::BETTER_SIZE.weave([solver::choice(other).into_any(), figure(format::percent(gain, 1))])];
        match (other.amount < bet.choice.amount, bet.middling) {
            (true, ..0.1) => sentences.push(text::POLAR.weave([])),
            (false, 0.33..) => sentences.push(text::THIN.weave([percent(bet.middling)])),
            _ => {}
        }
        sentences
    };
    let reason = match bet.sizing {
        _ if is_locked => vec![text::YOUR_OWN.weave([])],
        Sizing::Only => vec![text::ONLY_SIZE.weave([])],
        Sizing::Level { other } => vec![text::LEVEL_SIZES.weave([solver::choice(&other).into_any()])],
        Sizing::Better { other, gain } => gained(&other, gain),
    };
    [made].into_iter().chain(reason).collect()
}

fn bluffs(bet: &Aggression) -> Vec<AnyView> {
    let toy = if bet.streets_left > 1 && !bet.choice.is_all_in { text::TOY_BLUFFS_EARLY } else { text::TOY_BLUFFS };
    vec![
        text::VALUE_TO_BLUFFS.weave([percent(1.0 - bet.bluffs), percent(bet.bluffs)]),
        toy.weave([percent(bet.toy_bluffs)]),
    ]
}

fn defence(player: Player, defence: &Defence, is_locked: bool) -> Vec<AnyView> {
    let price = || format::percent(defence.price, 0).into_any();
    let why = match defence.gap {
        _ if is_locked => text::YOUR_OWN.weave([]),
        Gap::None => text::NEAR_MDF.weave([]),
        Gap::BluffsHaveEquity(equity) => text::BLUFFS_HAVE_EQUITY.weave([percent(equity)]),
        Gap::FewHaveThePrice(share) => text::FEW_HAVE_THE_PRICE.weave([price(), percent(share)]),
        Gap::ManyHaveThePrice(share) => text::MANY_HAVE_THE_PRICE.weave([price(), percent(share)]),
        Gap::Unexplained => text::MDF_IS_A_GUIDE.weave([]),
    };
    vec![text::DEFENDS.weave([name(player), percent(defence.frequency), percent(defence.mdf)]), why]
}
