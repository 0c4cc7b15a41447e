//! Playing a line through the tree, street by street. The sizes that it used join the tree.

use thiserror::Error;

use super::Hand;
use super::line::{Line, Step};
use crate::betting::fields::{MOST_SIZES, SIZE};
use crate::betting::sizes::Offer;
use crate::betting::{self, Act, BetSize, Betting, Choice, Player, Stage};
use crate::holdem::cards::FLOP;
use crate::holdem::later::{LaterSizes, Leg, to_digits};
use crate::holdem::{Card, CardSet, Combo, Game, Problem, Size};

/// Two amounts within this ratio are the same. The page shows four digits.
const SAME: f64 = 1.001;
/// A listed size within this ratio gives way to the one that was used, so that the tree does not grow.
const NEAR: f64 = 1.55;
/// Enough for a size to give its amount back, to every digit that an export has.
const SIZE_DIGITS: usize = 13;
const ALL_IN: Size = Size::Plain(betting::Size::AllIn);

/// Why a step of a line cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum Misplay {
    /// A check, where there is a bet to answer.
    #[error("there is a bet to answer")]
    FacesABet,
    /// A call or a fold, where nobody has bet.
    #[error("nobody has bet")]
    NoBet,
    /// A bet of next to nothing, or a raise to no more than the bet.
    #[error("it is too small")]
    TooSmall,
    /// An action, where the street's betting is over and a card is due.
    #[error("a card is due")]
    CardDue,
    /// A card, where a player is still to act.
    #[error("a player is still to act")]
    CardTooEarly,
    /// A card that is on the board or in the player's hand.
    #[error("that card is already dealt")]
    CardDealt,
    /// An action after the hand's last.
    #[error("the hand is over")]
    HandOver,
}

/// One street of a hand, with the sizes that were used among its own.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PlayedStreet {
    pub(in crate::holdem) leg: Leg,
    /// The action of each player in turn. `None` is a check with no other choice, which a path leaves out.
    pub(super) acts: Vec<Option<Act>>,
}

impl Hand {
    /// Replays a line. `game` takes on the sizes of its first street, and the player's cards.
    pub(in crate::holdem) fn replay(
        cards: Combo,
        seat: Player,
        line: &Line,
        game: &mut Game,
        later: &LaterSizes,
    ) -> Result<Self, Problem> {
        if let Some(card) = cards.cards().into_iter().find(|card| game.board.contains(card)) {
            return Err(Problem::HandOnBoard(card));
        }
        let mut streets = Vec::new();
        let mut table = Table::new(Leg::first(game));
        for (index, step) in line.0.iter().enumerate() {
            let refused = |misplay| Problem::Misplayed { number: index + 1, step: *step, misplay };
            let Step::Card(card) = *step else {
                table.act(*step).map_err(refused)?;
                continue;
            };
            table.check_card(card, cards).map_err(refused)?;
            let street = table.street();
            // After an all-in or a fold, cards may still be written, and decide nothing.
            if let Some(stakes) = street.leg.next_stakes() {
                table = Table::new(street.leg.next(card, stakes, game, later));
                streets.push(street);
            }
        }
        streets.push(table.street());
        game.betting.clone_from(&streets[0].leg.betting);
        game.played.clone_from(&streets[0].leg.played);
        let hand = Self { cards, seat, is_in_range: game.ranges[seat as usize].has(cards), streets };
        hand.keep_in(game);
        Ok(hand)
    }
}

/// What an action does. Amounts are pots at the street's start.
#[derive(Clone, Copy)]
enum Action {
    Passive(Act),
    BetTo(f64),
}

/// One street's betting so far.
struct Table {
    leg: Leg,
    actions: Vec<Action>,
    /// What each player has put in on this street.
    totals: [f64; 2],
    raises: u8,
    /// The sizes that were used, which give way to no other.
    used: Vec<Size>,
}

impl Table {
    fn new(leg: Leg) -> Self {
        Self { leg, actions: Vec::new(), totals: [0.0; 2], raises: 0, used: Vec::new() }
    }

    fn is_over(&self) -> bool {
        self.actions.len() >= 2 && matches!(self.actions.last(), Some(Action::Passive(_)))
    }

    fn check_card(&self, card: Card, own: Combo) -> Result<(), Misplay> {
        match CardSet::of(&self.leg.board).with_hand(own).has(card) {
            _ if !self.is_over() => Err(Misplay::CardTooEarly),
            true => Err(Misplay::CardDealt),
            false => Ok(()),
        }
    }

    fn act(&mut self, step: Step) -> Result<(), Misplay> {
        if self.is_over() {
            return Err(if self.street().leg.next_stakes().is_some() { Misplay::CardDue } else { Misplay::HandOver });
        }
        let is_facing = self.totals[0] != self.totals[1];
        let action = match step {
            Step::Check if is_facing => return Err(Misplay::FacesABet),
            Step::Fold | Step::Call if !is_facing => return Err(Misplay::NoBet),
            Step::Card(_) => return Err(Misplay::CardTooEarly),
            Step::Check => Action::Passive(Act::Check),
            Step::Fold => Action::Passive(Act::Fold),
            Step::Call => Action::Passive(Act::Call),
            Step::Bet(chips) | Step::Raise(chips) => self.bet(chips.to_f64() / self.leg.betting.pot.to_f64())?,
            Step::AllIn => self.bet(f64::INFINITY)?,
        };
        self.actions.push(action);
        Ok(())
    }

    /// Makes sure that the player to act may bet or raise to this total.
    fn bet(&mut self, total: f64) -> Result<Action, Misplay> {
        let player = Player::BOTH[self.actions.len() % 2];
        let [own, faced] = [player, player.other()].map(|player| self.totals[player as usize]);
        let betting = &mut self.leg.betting;
        let stack: f64 = betting.stack_in_pots();
        let is_all_in = total * SAME >= stack;
        let total = if is_all_in { stack } else { total };
        if total <= faced || (!is_all_in && total < faced + SIZE.min.to_f64()) {
            return Err(Misplay::TooSmall);
        }
        let is_raise = faced > 0.0;
        self.raises += u8::from(is_raise);
        if self.raises > *betting.raises.on(0) {
            *betting.raises.first_mut() = self.raises;
        }
        if !is_all_in && total < SAME * (2.0 * faced - own) {
            betting.min_raise = false;
        }
        let offer = Offer { to_match: faced, street_start: 0.0, stack, is_raise, streets_left: betting.streets };
        let size = join(betting, player, &offer, total, &self.used);
        self.used.push(size);
        self.totals[player as usize] = total;
        Ok(Action::BetTo(total))
    }

    /// The actions so far as a path. A later size may come between two earlier ones, so they are numbered afresh.
    fn street(&self) -> PlayedStreet {
        let mut leg = self.leg.clone();
        let mut acts = Vec::new();
        for (action, player) in self.actions.iter().zip(Player::BOTH.into_iter().cycle()) {
            let spot = leg.spot();
            let act = match *action {
                _ if !leg.is_open() || spot.stage != Stage::Turn(player) => None,
                Action::Passive(act) => Some(act),
                Action::BetTo(total) => nearest_bet(&spot.choices(&leg.betting), total * leg.betting.pot.to_f64()),
            };
            leg.follow(act.as_slice());
            acts.push(act);
        }
        // A flop ends before any of its lines dies out, and grading should not make it start again.
        if leg.board.len() > FLOP {
            leg.played.clone_from(&leg.path);
        }
        PlayedStreet { leg, acts }
    }
}

/// The size that comes to this total, which is put into the player's list unless it is there.
fn join(betting: &mut Betting<Size>, player: Player, offer: &Offer<f64>, total: f64, used: &[Size]) -> Size {
    let ratio = |size: &Size| {
        let listed = size.total(offer).min(offer.stack);
        (listed / total).max(total / listed)
    };
    let lists = betting.sizes_mut(player, offer.is_raise);
    let is_all_in = total == offer.stack;
    if let Some(same) = lists.on(0).0.iter().find(|size| ratio(size) <= if is_all_in { 1.0 } else { SAME }) {
        return *same;
    }
    let size = match offer.is_raise {
        _ if is_all_in => ALL_IN,
        true => Size::Times(to_digits(total / offer.to_match, SIZE_DIGITS)),
        false => Size::Plain(betting::Size::Pots(to_digits(total, SIZE_DIGITS))),
    };
    let sizes = &mut lists.first_mut().0;
    let is_full = sizes.len() == MOST_SIZES;
    let spare = sizes.iter_mut().filter(|listed| **listed != ALL_IN && !used.contains(listed));
    match spare.min_by(|one, other| ratio(one).total_cmp(&ratio(other))) {
        Some(nearest) if is_full || ratio(nearest) <= NEAR => *nearest = size,
        _ if is_full => {}
        _ => sizes.push(size),
    }
    size
}

fn nearest_bet(choices: &[Choice], chips: f64) -> Option<Act> {
    let distance = |choice: &Choice| (choice.amount - chips).abs();
    let bets = choices.iter().filter(|choice| matches!(choice.act, Act::Bet(_)));
    bets.min_by(|one, other| distance(one).total_cmp(&distance(other))).map(|choice| choice.act)
}
