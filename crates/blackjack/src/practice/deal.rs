//! One round that a learner plays, a decision at a time. Every round has a fresh shoe.

use edgewise_core::stats::Dice;

use crate::cards::{BEST_TOTAL, Cards};
use crate::settlement::{DealerHand, Finished, NATURAL};
use crate::shoe::Shoe;
use crate::{Action, CardList, HandReport, HandTask, Rank, Rules, Surrender};

/// A deal can fail in an odd shoe, and is then tried again.
pub(super) const MOST_TRIES: u32 = 200;

/// A rank, with what makes it look real.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Card {
    /// All that the rules go by.
    pub rank: Rank,
    /// From 0 to 3.
    pub suit: u8,
    /// Likewise: which of the four ten-valued cards it is, if it is one.
    pub face: u8,
}

impl Card {
    fn dressed(rank: Rank, dice: &mut Dice) -> Self {
        Self { rank, suit: dice.below(4) as u8, face: dice.below(4) as u8 }
    }

    /// Takes a card from the shoe, of any rank but `barred`. `None` if there is none.
    pub(super) fn draw(shoe: &mut Shoe, barred: Option<Rank>, dice: &mut Dice) -> Option<Self> {
        let counts = Rank::ALL.map(|rank| if Some(rank) == barred { 0.0 } else { shoe.counts[rank.index()].into() });
        let rank = Rank::ALL[dice.pick(&counts)?];
        *shoe = shoe.without_one(rank)?;
        Some(Self::dressed(rank, dice))
    }
}

/// One of the learner's hands.
#[derive(Clone, Debug, PartialEq)]
pub struct DealtHand {
    /// In the order in which they came.
    pub cards: Vec<Card>,
    /// Whether it carries two bets.
    pub is_doubled: bool,
}

/// With an ace as 11 where that does not bust.
pub fn total_of(cards: &[Card]) -> u8 {
    counted(cards).total().best()
}

/// Whether an ace counts 11.
pub fn is_soft(cards: &[Card]) -> bool {
    counted(cards).total().is_soft()
}

/// Whether they are over 21 with every ace as 1.
pub fn is_bust(cards: &[Card]) -> bool {
    total_of(cards) > BEST_TOTAL
}

fn counted(cards: &[Card]) -> Cards {
    cards.iter().fold(Cards::default(), |all, card| all.with(card.rank, 1))
}

/// A round in progress, or one that is over.
#[derive(Clone, Debug, PartialEq)]
pub struct Deal {
    rules: Rules,
    shoe: Shoe,
    dice: Dice,
    /// The up-card first. The hole card is here from the start.
    pub dealer: Vec<Card>,
    /// More than one after a split.
    pub hands: Vec<DealtHand>,
    /// The index of the hand that is being played.
    pub turn: usize,
    /// Insurance is the first decision.
    pub offers_insurance: bool,
    is_insured: bool,
    /// What the round won, once it is over.
    pub result: Option<f64>,
}

impl Deal {
    /// Whether the dealer's total is one that the rules call a push.
    pub fn dealer_pushes(&self) -> bool {
        self.rules.push_22 && total_of(&self.dealer) == 22
    }

    /// A round that has a decision in it, from these cards or from any. Only a round from any cards offers insurance,
    /// and without that offer, a dealer who peeks has no natural. `None` if the shoe cannot deal that.
    pub fn new(rules: &Rules, mut dice: Dice, wanted: Option<(&CardList, Rank)>) -> Option<Self> {
        let mut shoe = rules.shoe;
        let (cards, up) = match wanted {
            Some((cards, up)) => {
                shoe = shoe.without(&cards.cards().with(up, 1)).ok()?;
                let cards = cards.ranks().iter().map(|rank| Card::dressed(*rank, &mut dice)).collect();
                (cards, Card::dressed(up, &mut dice))
            }
            None => {
                let first = Card::draw(&mut shoe, None, &mut dice)?;
                let second = Card::draw(&mut shoe, first.rank.partner(), &mut dice)?;
                (vec![first, second], Card::draw(&mut shoe, None, &mut dice)?)
            }
        };
        let offers_insurance = wanted.is_none() && up.rank == Rank::ACE;
        let barred = up.rank.partner().filter(|_| rules.peek && !offers_insurance);
        let dealer = vec![up, Card::draw(&mut shoe, barred, &mut dice)?];
        let hands = vec![DealtHand { cards, is_doubled: false }];
        let deal = Self {
            rules: *rules,
            shoe,
            dice,
            dealer,
            hands,
            turn: 0,
            offers_insurance,
            is_insured: false,
            result: None,
        };
        (deal.allowed().len() > 1).then_some(deal)
    }

    /// Answers the offer of insurance. A peek may then end the round, unless a surrender can still come before it.
    pub fn insure(&mut self, takes_it: bool) {
        if !self.offers_insurance {
            return;
        }
        self.offers_insurance = false;
        self.is_insured = takes_it;
        let may_surrender_first =
            matches!(self.rules.surrender_against(Rank::ACE), Surrender::Early | Surrender::Anytime);
        if self.rules.peek && self.dealer_has_a_natural() && !may_surrender_first {
            self.end(-1.0);
        }
    }

    fn dealer_has_a_natural(&self) -> bool {
        total_of(&self.dealer[..2]) == BEST_TOTAL
    }

    fn end(&mut self, won: f64) {
        let insurance = match (self.is_insured, self.dealer_has_a_natural()) {
            (false, _) => 0.0,
            (true, true) => 1.0,
            (true, false) => -0.5,
        };
        self.result = Some(won + insurance);
    }

    /// There is none once the round is over, and only standing where the hand has no choice.
    pub fn allowed(&self) -> Vec<Action> {
        let Some(hand) = self.hands.get(self.turn).filter(|_| self.result.is_none()) else { return Vec::new() };
        let rules = &self.rules;
        let total = counted(&hand.cards).total();
        let len = hand.cards.len() as u8;
        let first = hand.cards[0].rank;
        let is_split = self.hands.len() > 1;
        let is_done = hand.is_doubled || total.best() >= BEST_TOTAL || rules.is_charlie(len);
        let may_draw = !is_done && (!is_split || first != Rank::ACE || rules.hit_split_aces);
        let is_allowed = |action: &Action| match action {
            Action::Stand => true,
            Action::Hit => may_draw,
            Action::Double => may_draw && rules.may_double(total, len) && (!is_split || rules.double_after_split),
            Action::Split => {
                len == 2 && hand.cards[1].rank == first && self.hands.len() < rules.most_hands_of(first).into()
            }
            Action::Surrender => match rules.surrender_against(self.dealer[0].rank) {
                _ if is_split || is_done => false,
                Surrender::Never => false,
                Surrender::Late | Surrender::Early => len == 2,
                Surrender::Anytime => true,
            },
        };
        Action::ALL.into_iter().filter(is_allowed).collect()
    }

    /// The calculator's task for the decision in hand. It takes a split hand as if it had been dealt so.
    pub fn question(&self) -> Option<HandTask> {
        let hand = self.hands.get(self.turn).filter(|_| self.result.is_none())?;
        HandTask::new(self.rules, CardList(hand.cards.iter().map(|card| card.rank).collect()), self.dealer[0].rank).ok()
    }

    /// The best of the allowed actions by the calculator's report, and what this one loses to it.
    pub fn judge(&self, report: &HandReport, action: Action) -> Option<(Action, f64)> {
        let value = |action| match action {
            Action::Surrender => report.surrender_threshold.or(report.surrender),
            _ => report.value(action),
        };
        let mut best = (action, value(action)?);
        for other in self.allowed() {
            if let Some(worth) = value(other).filter(|worth| *worth > best.1) {
                best = (other, worth);
            }
        }
        Some((best.0, best.1 - value(action)?))
    }

    /// Plays on to the next decision. An action that is not allowed does nothing. Any declines insurance that is on
    /// offer.
    pub fn act(&mut self, action: Action) {
        self.insure(false);
        if !self.allowed().contains(&action) {
            return;
        }
        if self.rules.peek && self.dealer_has_a_natural() && action != Action::Surrender {
            return self.end(-1.0);
        }
        match action {
            Action::Stand => self.turn += 1,
            Action::Hit => self.draw_to_the_hand(),
            Action::Double => {
                self.hands[self.turn].is_doubled = true;
                self.draw_to_the_hand();
            }
            Action::Split => {
                let cards = self.hands[self.turn].cards.split_off(1);
                self.hands.insert(self.turn + 1, DealtHand { cards, is_doubled: false });
            }
            Action::Surrender => {
                let is_too_late = self.rules.surrender_against(self.dealer[0].rank) == Surrender::Late;
                return self.end(if is_too_late && self.dealer_has_a_natural() { -1.0 } else { -0.5 });
            }
        }
        while let Some(hand) = self.hands.get(self.turn) {
            if hand.cards.len() == 1 {
                self.draw_to_the_hand();
            }
            if self.allowed().len() > 1 {
                return;
            }
            self.turn += 1;
        }
        self.settle();
    }

    /// The rules refuse a shoe that a round could empty.
    fn draw(&mut self) -> Card {
        Card::draw(&mut self.shoe, None, &mut self.dice).unwrap_or(self.dealer[0])
    }

    fn draw_to_the_hand(&mut self) {
        let card = self.draw();
        self.hands[self.turn].cards.push(card);
    }

    fn settle(&mut self) {
        let rules = self.rules;
        let finish = |hand: &DealtHand| {
            let stake = if hand.is_doubled { 2 } else { 1 };
            match total_of(&hand.cards) {
                total if total > BEST_TOTAL => Finished::Bust { stake },
                _ if rules.is_charlie(hand.cards.len() as u8) => Finished::Charlie { stake },
                total => Finished::Standing { stake, total },
            }
        };
        let finished: Vec<_> = self.hands.iter().map(finish).collect();
        let mut ending = NATURAL;
        if finished.iter().any(|hand| hand.is_live()) {
            ending = DealerHand::new(&rules, self.dealer[0].rank, self.dealer[1].rank).finish(&rules, || {
                let card = self.draw();
                self.dealer.push(card);
                card.rank
            });
        }
        self.end(finished.iter().map(|hand| f64::from(hand.settle(&rules, ending))).sum());
    }
}
