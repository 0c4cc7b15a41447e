//! One round, played by the computed strategy. It takes only the decisions from the analysis, and none of its values.

use crate::analysis::hands::{self, HANDS};
use crate::analysis::solution::Solution;
use crate::cards::{BEST_TOTAL, RANKS, Total};
use crate::settlement::{DealerHand, Finished, MOST_HANDS, NATURAL};
use crate::simulate::{CardByCard, Transition};
use crate::{Action, Rank, Rules, Surrender};

/// Four doubled hands.
pub(super) const MOST_UNITS: i32 = 8;
/// The results −8 to 8, then these two.
const SURRENDERED: usize = 2 * MOST_UNITS as usize + 1;
const PAID_NATURAL: usize = SURRENDERED + 1;

fn result(units: i32) -> usize {
    (units + MOST_UNITS) as usize
}

/// What to do with each hand against each up-card.
pub(super) struct BestPlay {
    rules: Rules,
    /// For each up-card, each of `HANDS` and each [`Origin`].
    plays: [Vec<[Action; 3]>; RANKS],
}

/// How a hand came about, which decides what it may do.
#[derive(Clone, Copy)]
enum Origin {
    Unsplit,
    Split,
    SplitAces,
}

/// The dealer's first two cards.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Dealt {
    up: Rank,
    hole: Rank,
}

/// Who gets the next card. A `hand` is an index of `HANDS`.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) enum Spot {
    #[default]
    Start,
    Showing(Rank),
    Hitting {
        dealt: Dealt,
        hand: usize,
    },
    Doubling {
        dealt: Dealt,
        hand: usize,
    },
    /// `against` is `None` for a natural, which a drawn 21 may still tie.
    Dealer {
        total: Total,
        against: Option<Finished>,
    },
}

#[derive(Clone, Copy)]
pub(super) struct Split {
    dealt: Dealt,
    pair: Rank,
}

impl CardByCard for BestPlay {
    type Spot = Spot;
    type Detour = Split;

    const RESULTS: usize = PAID_NATURAL + 1;

    fn after(&self, spot: Spot, card: Rank) -> Transition<Spot, Split> {
        match spot {
            Spot::Start => Transition::Next(Spot::Showing(card)),
            Spot::Showing(up) => Transition::Next(Spot::Hitting { dealt: Dealt { up, hole: card }, hand: 0 }),
            Spot::Hitting { dealt, hand } => match HANDS[hand].after(card) {
                Some(hand) => self.players_turn(dealt, hand),
                None => self.dealers_turn(self.dealer(dealt), Some(Finished::Bust { stake: 1 })),
            },
            Spot::Doubling { dealt, hand } => {
                self.dealers_turn(self.dealer(dealt), Some(self.finished(HANDS[hand].after(card), 2)))
            }
            Spot::Dealer { total, against } => {
                self.dealers_turn(DealerHand::holding(&self.rules, total.with(card)), against)
            }
        }
    }

    fn play_out(&self, Split { dealt, pair }: Split, mut draw: impl FnMut() -> Rank) -> usize {
        let origin = if pair == Rank::ACE { Origin::SplitAces } else { Origin::Split };
        let mut finished = [None; MOST_HANDS];
        let mut played = 0;
        let mut count = 2;
        while played < count {
            let card = draw();
            if card == pair && count < self.rules.most_hands_of(pair).into() {
                count += 1;
            } else {
                finished[played] = self.play(dealt.up, hands::find(&[pair, card]), origin, &mut draw);
                played += 1;
            }
        }
        let ending = self.dealer(dealt).finish(&self.rules, draw);
        result(finished.iter().flatten().map(|hand| hand.settle(&self.rules, ending)).sum())
    }
}

impl BestPlay {
    pub fn new(rules: &Rules) -> Self {
        let plays_of = |solution: Solution| {
            let unsplit = |hand| solution.unsplit(hand).map_or(Action::Stand, |solved| solved.values.best().0);
            let plays = |hand| {
                [unsplit(hand), solution.play_after_split(Rank::TEN, hand), solution.play_after_split(Rank::ACE, hand)]
            };
            (0..HANDS.len()).map(plays).collect()
        };
        let plays = Rank::ALL.map(|up| Solution::new(rules, up).map(plays_of).unwrap_or_default());
        Self { rules: *rules, plays }
    }

    /// A shoe may have no such up-card.
    fn action(&self, up: Rank, hand: usize, origin: Origin) -> Action {
        self.plays[up.index()].get(hand).map_or(Action::Stand, |plays| plays[origin as usize])
    }

    fn dealer(&self, dealt: Dealt) -> DealerHand {
        DealerHand::new(&self.rules, dealt.up, dealt.hole)
    }

    fn players_turn(&self, dealt: Dealt, hand: usize) -> Transition<Spot, Split> {
        let rules = &self.rules;
        let held = &HANDS[hand];
        if held.len < 2 {
            return Transition::Next(Spot::Hitting { dealt, hand });
        }
        let dealer = self.dealer(dealt);
        let has_natural = dealer == DealerHand::Ends(NATURAL);
        if held.is_natural() {
            let may_tie = has_natural || rules.all_21s_tie;
            return if may_tie { self.dealers_turn(dealer, None) } else { Transition::Result(PAID_NATURAL) };
        }
        let is_too_late = has_natural && held.len == 2 && rules.surrender_against(dealt.up) == Surrender::Late;
        match (self.action(dealt.up, hand, Origin::Unsplit), held.pair()) {
            (Action::Surrender, _) => Transition::Result(if is_too_late { result(-1) } else { SURRENDERED }),
            _ if has_natural && rules.peek => Transition::Result(result(-1)),
            (Action::Hit, _) => Transition::Next(Spot::Hitting { dealt, hand }),
            (Action::Double, _) => Transition::Next(Spot::Doubling { dealt, hand }),
            (Action::Split, Some(pair)) => Transition::Detour(Split { dealt, pair }),
            (Action::Stand | Action::Split, _) => self.dealers_turn(dealer, Some(self.finished(Some(hand), 1))),
        }
    }

    fn dealers_turn(&self, dealer: DealerHand, against: Option<Finished>) -> Transition<Spot, Split> {
        match (dealer, against) {
            (DealerHand::Draws(total), _) => Transition::Next(Spot::Dealer { total, against }),
            (DealerHand::Ends(ending), Some(hand)) => Transition::Result(result(hand.settle(&self.rules, ending))),
            (DealerHand::Ends(ending), None) if ending == NATURAL || ending == usize::from(BEST_TOTAL) => {
                Transition::Result(result(0))
            }
            (DealerHand::Ends(_), None) => Transition::Result(PAID_NATURAL),
        }
    }

    /// Plays a hand to its end, or gives `None` if it surrenders.
    fn play(
        &self,
        up: Rank,
        mut hand: Option<usize>,
        origin: Origin,
        mut draw: impl FnMut() -> Rank,
    ) -> Option<Finished> {
        while let Some(held) = hand {
            match self.action(up, held, origin) {
                Action::Hit => hand = HANDS[held].after(draw()),
                Action::Double => return Some(self.finished(HANDS[held].after(draw()), 2)),
                Action::Surrender => return None,
                Action::Stand | Action::Split => break,
            }
        }
        Some(self.finished(hand, 1))
    }

    /// `hand` is `None` if it went bust.
    fn finished(&self, hand: Option<usize>, stake: i32) -> Finished {
        match hand.map(|index| &HANDS[index]) {
            None => Finished::Bust { stake },
            Some(hand) if self.rules.is_charlie(hand.len) => Finished::Charlie { stake },
            Some(hand) => Finished::Standing { stake, total: hand.total.best() },
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::simulate::{Automaton, plain};

    /// A round from start to end, as it is played at a table.
    fn plain_round(best_play: &BestPlay, draw: &mut dyn FnMut() -> Rank) -> usize {
        let rules = &best_play.rules;
        let [up, hole, first, second] = [draw(), draw(), draw(), draw()];
        let dealer = DealerHand::new(rules, up, hole);
        let has_natural = up.partner() == Some(hole);
        if first.partner() == Some(second) {
            let ties = has_natural || (rules.all_21s_tie && dealer.finish(rules, draw) == usize::from(BEST_TOTAL));
            return if ties { result(0) } else { PAID_NATURAL };
        }
        let hand = hands::find(&[first, second]);
        match best_play.action(up, hand.unwrap(), Origin::Unsplit) {
            Action::Surrender if !has_natural || rules.surrender_against(up) != Surrender::Late => SURRENDERED,
            Action::Surrender => result(-1),
            _ if has_natural && rules.peek => result(-1),
            Action::Split => best_play.play_out(Split { dealt: Dealt { up, hole }, pair: first }, draw),
            _ => match best_play.play(up, hand, Origin::Unsplit, &mut *draw) {
                Some(finished) => result(finished.settle(rules, dealer.finish(rules, draw))),
                None => SURRENDERED,
            },
        }
    }

    #[test]
    fn the_table_counts_what_playing_round_by_round_does() {
        for (simulation, rounds) in plain::cases(24) {
            let best_play = BestPlay::new(&simulation.rules);
            let mut expected = vec![0; BestPlay::RESULTS];
            simulation.deal_plainly(rounds.clone(), |draw| expected[plain_round(&best_play, draw)] += 1);
            assert_eq!(simulation.deal(rounds, &Automaton::new(best_play)), expected, "{:?}", simulation.rules);
        }
    }
}
