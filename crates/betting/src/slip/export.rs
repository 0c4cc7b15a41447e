//! A slip's two files.

use edgewise_core::export::Export;
use edgewise_core::plan::Reports;
use serde_json::{Value, json};

use super::{Bet, Cover, Day, Line, Market, Method, Parlay, Position, Report, Settings, Side, Staking};

impl Export for Settings {
    fn json(&self, reports: &mut impl Reports) -> Option<Value> {
        Some(whole(&reports.of::<Staking>(self.scenario.clone())?))
    }

    fn records(&self, reports: &mut impl Reports) -> Option<Vec<Value>> {
        Some(bets(&reports.of::<Staking>(self.scenario.clone())?))
    }
}

fn whole(report: &Report) -> Value {
    let by_market = |figure: fn(&Line) -> Value| -> Value {
        report.markets.iter().map(|lines| lines.iter().map(figure).collect::<Value>()).collect()
    };
    let fair = |method| report.fair.by(method);
    let bars = report.bars.iter().map(|bar| json!({"from": bar.from, "to": bar.to, "chance": bar.chance}));
    json!({
        "stakes": by_market(|line| line.stake.into()),
        "best_stakes": by_market(|line| line.best.into()),
        "unrounded_stakes": by_market(|line| line.unrounded.into()),
        "alone": by_market(|line| line.alone.into()),
        "backer_stakes": by_market(|line| line.backer_stake().into()),
        "multiple": report.multiple,
        "staked": report.staked,
        "growth": report.day.growth,
        "shortfall": report.shortfall,
        "rounding_cost": report.rounding_cost,
        "names": report.slip.iter().map(names).collect::<Value>(),
        "arbitrages": report.arbitrages,
        "positions": report.positions.iter().map(position).collect::<Value>(),
        "parlays": report.slip.iter().map(own_parlay).collect::<Value>(),
        "day": day(&report.day),
        "doubted": day(&report.doubted),
        "doubted_multiple": report.doubted_multiple,
        "profits": bars.collect::<Value>(),
        "margin": report.fair.margin,
        "fair": {
            "proportional": fair(Method::Proportional),
            "additive": fair(Method::Additive),
            "power": fair(Method::Power),
            "shin": fair(Method::Shin),
        },
        "split": report.split.as_ref().map(cover),
        "parlay": parlay(report.parlay),
    })
}

fn names(market: &Market) -> Value {
    let outcomes: Value = (0..market.picks.len()).map(|outcome| market.outcome_name(outcome)).collect();
    json!({"market": market.name, "outcomes": outcomes})
}

fn position(position: &Position) -> Value {
    json!({
        "market": position.market,
        "left_alone": position.left_alone.as_ref().map(cover),
        "staked": cover(&position.staked),
        "fastest": cover(&position.fastest),
        "level": position.level.as_ref().map(cover),
        "free_worth": position.free_worth,
    })
}

fn cover(cover: &Cover) -> Value {
    json!({"stakes": cover.stakes, "worst": cover.worst, "best": cover.best, "mean": cover.mean})
}

fn own_parlay(market: &Market) -> Option<Value> {
    market.is_parlay.then(|| parlay(Parlay::of(&market.picks)))
}

fn parlay(parlay: Parlay) -> Value {
    json!({
        "odds": parlay.price,
        "fair_odds": parlay.chance.recip(),
        "edge": parlay.edge,
        "edge_as_singles": parlay.edge_as_singles,
    })
}

fn day(day: &Day) -> Value {
    json!({
        "growth": day.growth,
        "mean": day.mean,
        "sd": day.sd,
        "worst": day.worst,
        "best": day.best,
        "losing": day.losing,
        "losing_error": day.losing_error,
    })
}

fn bets(report: &Report) -> Vec<Value> {
    let record = |Bet { market, outcome, line }| {
        let own = &report.slip[market];
        let name = if own.is_parlay { "" } else { own.outcome_name(outcome) };
        let position = report.positions.iter().find(|position| position.market == market);
        let level = position.and_then(|position| position.level.as_ref());
        json!({
            "market": market + 1,
            "outcome": outcome + 1,
            "side": if line.pick.side == Side::Lay { "lay" } else { "back" },
            "chance": line.pick.chance.to_f64(),
            "odds": line.pick.price.to_f64(),
            "edge": line.edge,
            "stake": line.stake,
            "amount": line.stake * report.bankroll,
            "alone_amount": line.alone * report.bankroll,
            "backer_amount": line.backer_stake().map(|stake| stake * report.bankroll),
            "level_amount": level.map(|level| level.stakes[outcome] * report.bankroll),
            "market_name": (!own.name.is_empty()).then_some(&own.name),
            "outcome_name": (!name.is_empty()).then_some(name),
        })
    };
    report.bets().map(record).collect()
}
