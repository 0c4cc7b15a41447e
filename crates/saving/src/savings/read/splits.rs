//! A price that falls by a round ratio and stays there is a split more often than a crash.

use edgewise_core::Number;

use super::price_file::Doubts;
use super::quotes::Quote;
use super::{Choices, Correction, Doubt, Figures, Layout, Move};

/// New shares for an old one, and the reverse. Smaller splits look like any bad day.
const RATIOS: [(i64, i64); 18] = [
    (3, 2),
    (2, 1),
    (5, 2),
    (3, 1),
    (4, 1),
    (5, 1),
    (6, 1),
    (7, 1),
    (8, 1),
    (10, 1),
    (15, 1),
    (20, 1),
    (25, 1),
    (30, 1),
    (50, 1),
    (100, 1),
    (200, 1),
    (1000, 1),
];
/// A move by this factor is asked about however far it is from a round ratio.
const ALWAYS_SUSPECT: f64 = 1.8;
/// A split stands out from the series' own moves by so many of their standard deviations.
const STANDS_OUT: f64 = 4.0;
/// How far the market may have moved beside a split: two deviations, within these bounds.
const LEEWAY: [f64; 2] = [0.02, 0.08];
/// The median size of a normal draw, in standard deviations.
const MEDIAN_SIZE: f64 = 0.6745;
/// So many later prices must stay near the new level.
const STAYS_FOR: usize = 2;
/// Beside the suspects, so many of the largest falls are listed, for a split that is too small to be seen.
const OTHER_FALLS: usize = 2;
const MOST_LISTED: usize = 24;

/// A move that the visitor is shown.
struct Listed {
    sudden: Move,
    /// It looks like a split, and the visitor has not said.
    is_open: bool,
}

/// Takes the chosen splits out of the prices, and raises a doubt about the first sudden move that is left.
pub(super) fn adjust(quotes: &mut [Quote], choices: &Choices, layout: &mut Layout, doubts: &mut Doubts) {
    if layout.in_use.figures != Some(Figures::Prices) {
        return;
    }
    let listed = listed_moves(quotes, choices, layout.is_adjusted);
    if !choices.trusts_moves {
        raise(listed.iter().filter(|listed| listed.is_open).map(|listed| listed.sudden), doubts);
    }
    layout.moves = listed.iter().map(|listed| listed.sudden).collect();
    take_out_splits(quotes, choices);
}

/// Oldest first.
fn listed_moves(quotes: &[Quote], choices: &Choices, is_adjusted: bool) -> Vec<Listed> {
    let falls: Vec<_> = quotes.windows(2).map(|pair| libm::log(pair[0].price / pair[1].price)).collect();
    let mut by_size: Vec<_> = (0..falls.len()).collect();
    by_size.sort_by(|one, other| falls[*other].abs().total_cmp(&falls[*one].abs()));
    let deviation = by_size.get(falls.len() / 2).map_or(0.0, |median| falls[*median].abs() / MEDIAN_SIZE);
    let is_suspect = |step: usize| is_suspect(quotes, step, deviation, is_adjusted);

    // The largest move of a month stands for it.
    let mut listed: Vec<Listed> = Vec::new();
    let mut other_falls = 0;
    for step in by_size {
        let month = quotes[step + 1].month();
        let split = choices.splits.get(&month).copied();
        let is_open = split.is_none() && listed.len() < MOST_LISTED && is_suspect(step);
        let is_other_fall =
            split.is_none() && !is_open && other_falls < OTHER_FALLS && falls[step] > STANDS_OUT * deviation;
        if (split.is_some() || is_open || is_other_fall) && listed.iter().all(|known| known.sudden.month != month) {
            other_falls += usize::from(is_other_fall);
            let split = split.unwrap_or(Number::ONE);
            let sudden = Move { month, from: quotes[step].price, to: quotes[step + 1].price, split };
            listed.push(Listed { sudden, is_open });
        }
    }
    listed.sort_by_key(|listed| listed.sudden.month);
    listed
}

/// Restates the earlier prices in today's shares.
fn take_out_splits(quotes: &mut [Quote], choices: &Choices) {
    let mut splits = choices.splits.iter().rev().peekable();
    let mut shares = 1.0;
    for quote in quotes.iter_mut().rev() {
        while let Some((_, ratio)) = splits.next_if(|(month, _)| **month > quote.month()) {
            shares *= ratio.to_f64();
        }
        quote.price /= shares;
    }
}

fn raise(mut open: impl Iterator<Item = Move>, doubts: &mut Doubts) {
    let Some(sudden) = open.next() else { return };
    let ratios = [nearest_ratio(sudden.from / sudden.to), Number::ONE];
    let mut answers = Vec::from(ratios.map(|ratio| vec![Correction::Split(sudden.month, ratio)]));
    answers.extend(open.next().map(|_| vec![Correction::TrustMoves]));
    doubts.push((Doubt::Split(sudden), answers));
}

/// Prices that are said to be adjusted may miss a split, but there a fall of a third is a crash.
fn is_suspect(quotes: &[Quote], step: usize, deviation: f64, is_adjusted: bool) -> bool {
    let [from, to] = [step, step + 1].map(|place| quotes[place].price);
    let size = libm::log(from / to).abs();
    if size < STANDS_OUT * deviation {
        return false;
    }
    let is_nearer_to = |own: f64, other: f64| {
        move |quote: &Quote| libm::log(quote.price / own).abs() < libm::log(quote.price / other).abs()
    };
    let stays = quotes[step + 2..].iter().take(STAYS_FOR).all(is_nearer_to(to, from))
        && quotes[..step].iter().rev().take(1).all(is_nearer_to(from, to));
    let miss = libm::log(from / to / nearest_ratio(from / to).to_f64()).abs();
    let is_round = from > to && !is_adjusted && miss < (2.0 * deviation).clamp(LEEWAY[0], LEEWAY[1]);
    stays && (is_round || size >= libm::log(ALWAYS_SUSPECT))
}

fn nearest_ratio(factor: f64) -> Number {
    let both_ways = RATIOS.into_iter().flat_map(|(new, old)| [Number::new(new, old), Number::new(old, new)]);
    let miss = |ratio: &Number| libm::log(factor / ratio.to_f64()).abs();
    both_ways.min_by(|one, other| miss(one).total_cmp(&miss(other))).unwrap_or(Number::ONE)
}
