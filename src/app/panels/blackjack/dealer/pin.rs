//! Two dealers side by side. Neither is called the better, since one who busts more may also stand on more.

use edgewise::blackjack::dealer::{Request, Settings, fields};
use edgewise::blackjack::{DealerSimulation, DealerTask, Rank, Sweep, Thresholds};
use edgewise::link::Link;
use edgewise::plan::{Reports, Single};
use edgewise_headless::figure::Chance;

use crate::panels::blackjack::{rules, text};
use crate::panels::pin::{Comparison, Figures, Line, Side};

pub const COMPARISON: Comparison<Settings> = Comparison { setting, figures };

/// The up-cards that usually bust most and least.
const TELLING_CARDS: [Rank; 2] = [Rank::ALL[5], Rank::ACE];

fn setting(settings: &Settings, link: &Link, key: &str) -> Option<Line> {
    match key {
        fields::CARDS => Some(Line::new(text::DEALER_HOLDS, settings.tables.cards().to_string())),
        _ => rules::line(&settings.rules, link, key),
    }
}

fn figures(settings: &Settings, reports: &mut Side) -> Option<Figures> {
    let tables = reports.of::<Single<DealerTask>>(settings.tables.clone());
    let simulated = reports.if_asked::<DealerSimulation>(settings.simulation);
    // No line shows the thresholds, but the JSON file has them.
    reports.if_asked::<Sweep<Thresholds>>(Request::of(settings).thresholds);

    let tables = tables?;
    let mut lines = vec![Line::new(text::BUST_CHANCE, Chance::exact(tables.overall.bust()))];
    for up in TELLING_CARDS {
        let Some(finals) = tables.upcards[up.index()] else { continue };
        lines.push(Line::new(text::BUSTS_SHOWING.fill(&[&up.to_string()]), Chance::exact(finals.bust())));
    }
    lines.push(Line::new(text::BUSTS_FROM_HELD, Chance::exact(tables.hand.bust())));
    lines
        .extend(simulated.map(|dealt| Line::new(text::SIMULATED_BUSTS, Chance::seen_or_tallied(dealt.overall.bust()))));
    Some(Figures { lines, merit: None })
}
