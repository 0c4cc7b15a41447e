//! Two spots side by side.

use edgewise::contest::Score;
use edgewise::link::{Field, Link};
use edgewise::sizing::{Bets, Leak, Report, Settings, Street, fields};
use edgewise_headless::format::short_percent;

use super::text::{self, chips};
use crate::data_table::Cell;
use crate::panels::pin::{Comparison, Figures, Line, Merit, Side};
use crate::text::{Text, premise};

pub const COMPARISON: Comparison<Settings> = Comparison { setting, figures };

crate::text::texts! {
    OWN_BETS = "Bets, as shares of the pot", "ベット（ポット比）";
    OWN_BLUFF = "Your own rate of bluffs", "指定したブラフ率";
    OWN_CALL = "Your own rate of calls", "指定したコール率";
    THE_BEST = "the best", "最善";
    FIRST_BET = "First bet", "最初のベット";
    BLUFFS = "Losers that bluff", "負け手のブラフ率";
    BLUFFS_COST = "What that rate of bluffs costs", "指定したブラフ率の損失";
    CALLS_COST = "What that rate of calls costs", "指定したコール率の損失";
    WINS_MORE = "{0} wins you more of the pot, with balanced play.", "均衡どおりに打てば、{0}のほうが取り分が多くなります。";
    WINS_THE_SAME = "Both win you the same share of the pot, with balanced play.", "均衡どおりに打てば、どちらも取り分は同じです。";
}

const NUMBERS: &[(Field, Text)] = &[
    (fields::POT, text::POT),
    (fields::STACK, text::STACK),
    (fields::STREETS, text::STREETS),
    (fields::NUTS, text::NUTS),
    (fields::DEFENDERS, text::DEFENDERS),
    (fields::BLUFF, OWN_BLUFF),
    (fields::CALL, OWN_CALL),
];

fn setting(_: &Settings, link: &Link, key: &str) -> Option<Line> {
    if key != fields::BET.key {
        return Line::of_number(link, key, NUMBERS);
    }
    let Bets(bets) = link.get(key).and_then(|bets| bets.parse().ok()).unwrap_or(Bets(vec![None]));
    let sizes: Vec<_> =
        bets.iter().map(|size| size.map_or(THE_BEST.into(), |size| short_percent(size.to_f64()))).collect();
    Some(Line::new(OWN_BETS, sizes.join(premise::THEN.get())))
}

fn figures(settings: &Settings, _: &mut Side) -> Option<Figures> {
    let report = Report::new(&settings.scenario);
    let Street { bet, bluff, call, .. } = report.streets[0];
    let if_bet = |share: f64| if bet > 0.0 { short_percent(share).into() } else { Cell::dash() };
    let mut lines = vec![
        Line::new(FIRST_BET, chips(bet)),
        Line::new(BLUFFS, if_bet(bluff)),
        Line::new(text::OPPONENT_CALLS, if_bet(call)),
        Line::new(text::YOUR_SHARE, short_percent(report.value)),
    ];
    if let Some(leaks) = &report.leaks {
        lines.extend(cost(BLUFFS_COST, &leaks.bluffing, report.pot));
        lines.extend(cost(CALLS_COST, &leaks.calling, report.pot));
    }
    let merit = Merit { score: Score::exact(report.value), if_better: WINS_MORE, if_level: WINS_THE_SAME };
    Some(Figures { lines, merit: Some(merit) })
}

fn cost(name: Text, leak: &Leak, pot: f64) -> Option<Line> {
    (leak.cost > super::ROUNDING * pot).then(|| Line::new(name, chips(leak.cost)))
}
