//! A slip's two files.

use edgewise_core::export::Export;
use edgewise_core::plan::Reports;
use serde_json::{Value, json};

use super::{Bet, Day, Line, Method, Report, Settings, Side, Staking};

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
        "alone": by_market(|line| line.alone.into()),
        "backer_stakes": by_market(|line| line.backer_stake().into()),
        "multiple": report.multiple,
        "staked": report.staked,
        "growth": report.day.growth,
        "shortfall": report.shortfall,
        "arbitrages": report.arbitrages,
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
        })
    };
    report.bets().map(record).collect()
}
