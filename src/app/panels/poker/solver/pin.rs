//! Two toy games side by side.

use edgewise::link::Link;
use edgewise::plan::Reports;
use edgewise::solver::{Settings, Solve, Verdict, Walk, fields};

use super::{lock, text};
use crate::panels::pin::{Comparison, Figures, Line, Side};
use crate::panels::poker::pin;
use crate::panels::poker::sizing::text as sizing;

pub const COMPARISON: Comparison<Settings> = Comparison { setting, figures };

crate::text::texts! {
    DIGITS = "Digits solved to", "求解の桁数";
}

fn setting(settings: &Settings, link: &Link, key: &str) -> Option<Line> {
    if key == fields::TIES.key {
        let has_ties = link.get(key).and_then(|word| fields::TIES.parse(word).ok());
        return Some(pin::switch(text::TIES, has_ties.unwrap_or_else(|| fields::TIES.default())));
    }
    Line::of_number(link, key, &[(fields::STREETS, sizing::STREETS), (fields::DIGITS, DIGITS)])
        .or_else(|| pin::setting(link, key, || lock::listed(&settings.game)))
}

fn figures(Settings { game, node, .. }: &Settings, reports: &mut Side) -> Option<Figures> {
    let solution = reports.of::<Solve>(game.clone())?;
    Some(pin::figures(Verdict::new(game, &solution, None).shares(), decision(solution.walk(game, node))))
}

fn decision(Walk { steps, decision }: Walk) -> Vec<Line> {
    let Some(decision) = decision else { return Vec::new() };
    let way = text::way(steps.iter().map(|(player, choice)| text::step(*player, choice)));
    pin::decision(way, decision.player, decision.pot, &decision.choices)
}
