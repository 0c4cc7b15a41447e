//! Following one hand's money: who saw the flop, for how much, and what they did from there.

use edgewise_core::Number;

use super::lines::{self, Deed, Entry};
use super::{Record, Unfit};
use crate::betting::Player;
use crate::holdem::cards::FLOP;
use crate::holdem::{Card, Cards, Combo, Line, Position, Pot, Preflop, Step};

const MOST_SEATS: usize = 10;
/// Less than this share of a big blind is the noise of floats.
const DUST: f64 = 1e-6;

struct Seat {
    number: u8,
    /// What is left, without the bet.
    stack: f64,
    /// On the present street.
    bet: f64,
    /// Whether the player has posted a blind or acted. One who sits out does neither.
    is_dealt_in: bool,
    has_folded: bool,
}

/// Players are known by their places in `seats`.
#[derive(Default)]
struct Table<'a> {
    names: Vec<&'a str>,
    seats: Vec<Seat>,
    button: Option<u8>,
    /// Without the bets of the present street.
    pot: f64,
    small_blind: Option<usize>,
    big_blind: Option<(usize, f64)>,
    hero: Option<(usize, Combo)>,
    /// Whoever made each raise before the flop.
    raisers: Vec<usize>,
}

/// `numbered` has a hand's lines after its heading.
pub(super) fn follow(numbered: &[(usize, &str)]) -> Result<Record, Unfit> {
    let mut table = Table::default();
    for (index, &(number, line)) in numbered.iter().enumerate() {
        match lines::entry(line, &table.names).ok_or(Unfit::Garbled(number))? {
            Entry::Street(flop) => return table.play_from(flop, number, &numbered[index + 1..]),
            Entry::End => break,
            entry => table.note(entry).ok_or(Unfit::Garbled(number))?,
        }
    }
    Err(Unfit::NoFlop)
}

impl<'a> Table<'a> {
    /// Takes a line from before the flop. `None` if it cannot be so.
    fn note(&mut self, entry: Entry<'a>) -> Option<()> {
        match entry {
            Entry::Button(number) => self.button = Some(number),
            Entry::Seat { .. } if self.seats.len() == MOST_SEATS => return None,
            Entry::Seat { number, name, stack } => {
                self.names.push(name);
                self.seats.push(Seat { number, stack, bet: 0.0, is_dealt_in: false, has_folded: false });
            }
            Entry::Drop(amount) => self.pot += amount,
            // Some histories show everyone's cards, and then GGPoker's name for the player tells them apart.
            Entry::Dealt(player, cards) if self.hero.is_none() || self.names[player] == "Hero" => {
                let [one, other] = cards[..] else { return None };
                self.hero = Some((player, Combo::new(one, other)?));
            }
            Entry::Deed(player, deed) => {
                match deed {
                    Deed::PostsSmallBlind(_) => self.small_blind = self.small_blind.or(Some(player)),
                    Deed::PostsBigBlind(amount) => self.big_blind = self.big_blind.or(Some((player, amount))),
                    Deed::RaisesTo(_) => self.raisers.push(player),
                    _ => {}
                }
                self.pay(player, deed);
            }
            Entry::Dealt(..) | Entry::Street(_) | Entry::End | Entry::Other => {}
        }
        Some(())
    }

    fn pay(&mut self, player: usize, deed: Deed) {
        let big_blind = self.big_blind.map_or(0.0, |(_, amount)| amount);
        let seat = &mut self.seats[player];
        let (dead, live) = match deed {
            Deed::PostsDead(amount) => (amount, 0.0),
            Deed::PostsSmallBlind(amount) if self.small_blind != Some(player) => (amount, 0.0),
            Deed::PostsBothBlinds(amount) => (amount - big_blind, big_blind),
            Deed::PostsSmallBlind(amount) | Deed::PostsBigBlind(amount) => (0.0, amount),
            Deed::Calls(amount) | Deed::Bets(amount) => (0.0, amount),
            Deed::Straddles(total) | Deed::RaisesTo(total) => (0.0, total - seat.bet),
            Deed::Folds | Deed::Checks => (0.0, 0.0),
        };
        self.pot += dead;
        seat.stack -= dead + live;
        seat.bet += live;
        seat.has_folded |= deed == Deed::Folds;
        // An ante alone can put a player all-in.
        seat.is_dealt_in |= !matches!(deed, Deed::PostsDead(_)) || seat.stack <= 0.0;
    }

    fn gather_bets(&mut self) {
        for seat in &mut self.seats {
            self.pot += std::mem::take(&mut seat.bet);
        }
    }

    /// Those who were dealt in, in the order that they act after the flop.
    fn order(&self, button: u8) -> Vec<usize> {
        let mut players: Vec<_> = (0..self.seats.len()).filter(|player| self.seats[*player].is_dealt_in).collect();
        players.sort_by_key(|player| (self.seats[*player].number <= button, self.seats[*player].number));
        players
    }

    fn position(&self, player: usize, order: &[usize]) -> Position {
        match order.iter().rev().position(|other| *other == player) {
            _ if self.big_blind.is_some_and(|(poster, _)| poster == player) => Position::BigBlind,
            _ if order.len() == 2 => Position::HeadsUp,
            _ if self.small_blind == Some(player) => Position::SmallBlind,
            Some(0) => Position::Button,
            Some(1) => Position::Cutoff,
            Some(2) => Position::Hijack,
            _ => Position::UnderTheGun,
        }
    }

    /// What the two did before the flop, and the raiser's seat.
    fn preflop(&self, two: [usize; 2], order: &[usize]) -> (Preflop, Player) {
        let positions = two.map(|player| self.position(player, order));
        let is_second = match self.raisers.last() {
            Some(raiser) => *raiser == two[1],
            None => positions[1] < positions[0],
        };
        let raiser = Player::BOTH[usize::from(is_second)];
        let pot = [Pot::Limped, Pot::Raised, Pot::ThreeBet].get(self.raisers.len()).copied().unwrap_or(Pot::FourBet);
        (Preflop { raiser: positions[raiser as usize], caller: positions[raiser.other() as usize], pot }, raiser)
    }

    /// `number` is that of the flop's line, and `rest` has the lines after it.
    fn play_from(mut self, flop: Vec<Card>, number: usize, rest: &[(usize, &str)]) -> Result<Record, Unfit> {
        let (hero, cards) = self.hero.ok_or(Unfit::NoCards)?;
        let (_, big_blind) = self.big_blind.filter(|(_, amount)| *amount > 0.0).ok_or(Unfit::NoBlind)?;
        let order = self.order(self.button.ok_or(Unfit::Garbled(number))?);
        let left: Vec<_> = order.iter().copied().filter(|player| !self.seats[*player].has_folded).collect();
        let seat = left.iter().position(|player| *player == hero).ok_or(Unfit::NoFlop)?;
        let two = match left[..] {
            [first, second] if flop.len() == FLOP => [first, second],
            [_, _, _, ..] => return Err(Unfit::Multiway(left.len())),
            _ => return Err(Unfit::Garbled(number)),
        };
        let [first, second] = two.map(|player| &self.seats[player]);
        let stack = in_big_blinds(first.stack.min(second.stack), big_blind);
        if stack <= Number::ZERO {
            return Err(Unfit::AllInBeforeTheFlop);
        }
        // A line is missing, or was changed.
        if (first.bet - second.bet).abs() > DUST * big_blind {
            return Err(Unfit::Garbled(number));
        }
        self.gather_bets();
        let (preflop, raiser) = self.preflop(two, &order);
        let pot = in_big_blinds(self.pot, big_blind);
        let line = self.line(two, big_blind, rest)?;
        Ok(Record { cards, seat: Player::BOTH[seat], preflop, raiser, flop: Cards(flop), pot, stack, line })
    }

    fn line(&mut self, two: [usize; 2], big_blind: f64, numbered: &[(usize, &str)]) -> Result<Line, Unfit> {
        let mut steps = Vec::new();
        let mut turns = 0;
        for &(number, line) in numbered {
            match lines::entry(line, &self.names).ok_or(Unfit::Garbled(number))? {
                Entry::Street(cards) => {
                    let [card] = cards[..] else { return Err(Unfit::Garbled(number)) };
                    steps.push(Step::Card(card));
                    self.gather_bets();
                    turns = 0;
                }
                // The tree has no fold without a bet to face. GGPoker also writes one for a hand that is mucked.
                Entry::Deed(_, Deed::Folds) if !steps.last().is_some_and(is_bet) => break,
                Entry::Deed(player, deed) if player == two[turns % 2] => {
                    steps.push(self.step(deed, two, big_blind).ok_or(Unfit::Garbled(number))?);
                    self.pay(player, deed);
                    turns += 1;
                }
                Entry::Deed(..) => return Err(Unfit::Garbled(number)),
                Entry::End => break,
                _ => {}
            }
        }
        Ok(Line(steps))
    }

    fn step(&self, deed: Deed, two: [usize; 2], big_blind: f64) -> Option<Step> {
        let [first, second] = two.map(|player| self.seats[player].stack + self.seats[player].bet);
        // A bet that covers the other player is all-in for both.
        let most = first.min(second) - DUST * big_blind;
        match deed {
            Deed::Folds => Some(Step::Fold),
            Deed::Checks => Some(Step::Check),
            Deed::Calls(_) => Some(Step::Call),
            Deed::Bets(total) | Deed::RaisesTo(total) if total >= most => Some(Step::AllIn),
            Deed::Bets(total) => Some(Step::Bet(in_big_blinds(total, big_blind))),
            Deed::RaisesTo(total) => Some(Step::Raise(in_big_blinds(total, big_blind))),
            _ => None,
        }
    }
}

fn is_bet(step: &Step) -> bool {
    matches!(step, Step::Bet(_) | Step::Raise(_) | Step::AllIn)
}

fn in_big_blinds(amount: f64, big_blind: f64) -> Number {
    Number::new((100.0 * amount / big_blind).round().max(0.0) as i64, 100)
}
