//! What standing is worth against one up-card, for thousands of shoes that differ by a few cards.
//!
//! The value is a sum over the dealer's finishes, and each term has one factor for each rank and one for its length.
//! `staged_sum` takes it over nine of the ranks, and shares that work between shoes. A few dozen terms are left, one
//! for each count of the last rank and each length. Further cards of that rank, which a split needs, change only those.

use std::array;

use super::finals::{Draws, Factors, Finals, TOO_MANY_CARDS, falling, inverse_falling};
use super::staged_sum::{LANES, StagedSum, Term};
use crate::Rules;
use crate::cards::{BEST_TOTAL, Cards, RANKS, Rank};
use crate::settlement::NATURAL;
use crate::shoe::Shoe;

/// A total to stand on, once some cards have left the shoe.
#[derive(Clone, Copy, Debug)]
pub(super) struct Stand<const N: usize> {
    pub total: u8,
    pub gone: Cards,
    /// What it counts for if the next 0, 1, … cards are all of one rank, and leave the shoe too.
    pub weights: [f64; N],
}

pub(super) enum Showdown {
    /// An infinite deck has one value for each total.
    ByTotal(Vec<f64>),
    ByShoe(Box<ByShoe>),
}

pub(super) struct ByShoe {
    /// This total fares as all lower ones do.
    lowest: u8,
    /// For each rank, and each number of its cards that are gone.
    ways: [Vec<Factors>; RANKS],
    /// For each number of cards that are gone.
    chances: Vec<Factors>,
    /// For each [`LANES`] totals from `lowest` up, what they fall short of a sure win by. A dealer's bust adds nothing
    /// to that, which halves the terms.
    shortfalls: Vec<Vec<Term>>,
}

impl Showdown {
    /// `shoe` lacks the up-card, and has enough left for the dealer to finish after any [`Stand`].
    pub fn new(rules: &Rules, draws: &Draws, shoe: &Shoe) -> Self {
        if shoe.is_infinite {
            let finals = draws.finals(shoe);
            return Self::ByTotal((0..=BEST_TOTAL).map(|total| standing(rules, total, &finals)).collect());
        }
        let left = |cards: u32| (0..TOO_MANY_CARDS as u32).map(move |gone| cards.saturating_sub(gone));
        let lowest = rules.stand - 1;
        Self::ByShoe(Box::new(ByShoe {
            lowest,
            ways: shoe.counts.map(|count| left(count).map(|count| falling(count, 1.0)).collect()),
            chances: left(shoe.size()).map(|size| inverse_falling(size, 1.0)).collect(),
            shortfalls: (lowest..=BEST_TOTAL).step_by(LANES).map(|first| shortfalls(rules, draws, first)).collect(),
        }))
    }

    /// For each stand, the sum over n of its nth weight × the chance that n cards of rank `next` come first × its value
    /// after them. With a peek, a dealer's natural counts as 0. No value depends on the other stands.
    pub fn values<const N: usize>(&self, next: Rank, stands: &[Stand<N>]) -> Vec<f64> {
        match self {
            Self::ByShoe(by_shoe) => by_shoe.values(next, stands),
            Self::ByTotal(values) => {
                let chance = Shoe::INFINITE.chance(next);
                let weight = |stand: &Stand<N>| stand.weights.iter().rfold(0.0, |later, now| now + chance * later);
                stands.iter().map(|stand| weight(stand) * values[usize::from(stand.total)]).collect()
            }
        }
    }
}

impl ByShoe {
    fn values<const N: usize>(&self, next: Rank, stands: &[Stand<N>]) -> Vec<f64> {
        // In this order most shoes differ from the one before only in their lowest ranks.
        let mut order: Vec<_> = stands.iter().map(|stand| stand.gone.key_without(next)).zip(0..).collect();
        order.sort_unstable_by_key(|(key, _)| *key);

        let mut sums: Vec<_> = self.shortfalls.iter().map(|terms| StagedSum::new(terms, next)).collect();
        let mut values = vec![0.0; stands.len()];
        for (_, index) in order {
            let Stand { total, gone, weights } = &stands[index];
            let ways = &self.ways[next.index()][usize::from(gone.0[next.index()])];
            let chances = &self.chances[usize::from(gone.len())];
            // The further cards are as likely to come after the dealer's as before them.
            let chance_of = |count: usize, len: usize| -> f64 {
                let further = ways[count..][..N].iter().zip(&chances[len..][..N]);
                further.zip(weights).map(|((ways, chance), weight)| weight * ways * chance).sum()
            };
            let place = usize::from(total.saturating_sub(self.lowest));
            let mut value = chance_of(0, 0);
            for (rest, shortfalls) in sums[place / LANES].after(gone, &self.ways) {
                value -= shortfalls[place % LANES] * chance_of(rest.count.into(), rest.len.into());
            }
            values[index] = value;
        }
        values
    }
}

/// For the totals from `first` up.
fn shortfalls(rules: &Rules, draws: &Draws, first: u8) -> Vec<Term> {
    let mut terms = Vec::new();
    for finish in &draws.finishes {
        let values = array::from_fn(|lane| finish.orders * (1.0 - payoff(rules, first + lane as u8, finish.ending)));
        if values != [0.0; LANES] {
            terms.push(Term { drawn: finish.drawn, values });
        }
    }
    terms
}

fn standing(rules: &Rules, total: u8, finals: &Finals) -> f64 {
    finals.0.iter().enumerate().map(|(ending, chance)| chance * payoff(rules, total, ending)).sum()
}

/// What a standing total wins when the dealer's hand ends so.
fn payoff(rules: &Rules, total: u8, ending: usize) -> f64 {
    let best = usize::from(BEST_TOTAL);
    match ending {
        NATURAL if rules.peek => 0.0,
        NATURAL => rules.against_natural(total),
        _ if rules.push_22 && ending == best + 1 => 0.0,
        _ if ending > best => 1.0,
        _ => f64::from(usize::from(total).cmp(&ending) as i8),
    }
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;

    use super::*;

    prop_compose! {
        fn any_rules()(
            counts in prop::array::uniform10(prop_oneof![0..3u32, 0..40u32, Just(10_000)]),
            is_infinite in prop::bool::weighted(0.1),
            stand in 12..=21u8,
            [hits_soft, peek, all_21s_tie, push_22] in any::<[bool; 4]>(),
        ) -> Rules {
            let shoe = if is_infinite { Shoe::INFINITE } else { Shoe { counts, is_infinite } };
            Rules { shoe, stand, hits_soft, peek, all_21s_tie, push_22, ..Rules::default() }
        }
    }

    fn any_stand() -> impl Strategy<Value = Stand<3>> {
        let rank = prop_oneof![0..3usize, 0..RANKS].prop_map(|index| Rank::ALL[index]);
        (4..=BEST_TOTAL, vec(rank, 0..7), prop::array::uniform3(-1.0..1.0)).prop_map(|(total, ranks, weights)| Stand {
            total,
            gone: Cards::of(&ranks),
            weights,
        })
    }

    /// Takes the further cards out one by one, and sums over all of the dealer's finishes each time.
    fn plain_value(rules: &Rules, draws: &Draws, next: Rank, stand: &Stand<3>) -> f64 {
        let mut shoe = rules.shoe.without(&stand.gone).unwrap();
        let mut chance = 1.0;
        let mut value = 0.0;
        for weight in stand.weights {
            value += weight * chance * standing(rules, stand.total, &draws.finals(&shoe));
            chance *= shoe.chance(next);
            shoe = shoe.without_one(next).unwrap_or(shoe);
        }
        value
    }

    proptest! {
        #![proptest_config(ProptestConfig::with_cases(150))]

        #[test]
        fn stages_give_the_plain_sum_whatever_else_is_asked(
            rules in any_rules(),
            [up, next] in prop::array::uniform2(prop::sample::select(&Rank::ALL[..])),
            mut stands in vec(any_stand(), 30),
        ) {
            stands.retain(|stand| rules.shoe.without(&stand.gone).is_ok_and(|left| left.points() >= 50));
            let draws = Draws::new(&rules, Cards::of(&[up]));
            let showdown = Showdown::new(&rules, &draws, &rules.shoe);
            for (stand, value) in stands.iter().zip(showdown.values(next, &stands)) {
                let plain = plain_value(&rules, &draws, next, stand);
                prop_assert!((value - plain).abs() < 1e-13, "{stand:?}: {value} is not {plain}");
                prop_assert_eq!(showdown.values(next, &[*stand]), [value]);
            }
        }
    }
}
