//! Walking a solution: what is known at one point of the tree. Amounts are chips.

use std::ops::Range;

use edgewise_core::Number;
use serde::Serialize;

use super::methods::slips::range_after;
use super::tree::ROOT;
use super::{Game, Solution};
use crate::betting::scalar::{total, weighted};
use crate::betting::{Act, Advice, Choice, Path, Player, Spot, Stage};

/// What one rank does at a decision.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Hand {
    /// From 1 to 100. As cards, 14 is the ace.
    pub rank: u8,
    /// How often the player gets here when holding it.
    pub reach: f64,
    /// Its share of the pot at a showdown against the range that gets here.
    pub equity: Option<f64>,
    /// How often it takes each of the decision's choices.
    pub frequencies: Vec<f64>,
    /// Each action's value against giving up the hand now. `None` if the opponent can hold no other card.
    pub values: Option<Vec<f64>>,
}

/// A point at which a player must act. Amounts are chips.
#[derive(Clone, Debug, PartialEq)]
pub struct Decision {
    /// Who is to act.
    pub player: Player,
    /// Counting from 1.
    pub street: u8,
    /// With any bet that is being faced.
    pub pot: f64,
    /// How often play gets here.
    pub chance: f64,
    /// The passive actions, then the bets from small to large.
    pub choices: Vec<Choice>,
    /// Highest rank first.
    pub hands: Vec<Hand>,
    /// Facing a bet: the minimum defence frequency.
    pub mdf: Option<f64>,
}

impl Decision {
    /// What to do here, in brief.
    pub fn advice(&self) -> Option<Advice> {
        Advice::new(self.player, self.pot, &self.choices)
    }
}

/// The way to a point of the tree.
#[derive(Clone, Debug, PartialEq)]
pub struct Walk {
    /// Who did what, in order. Forced checks are left out.
    pub steps: Vec<(Player, Choice)>,
    /// `None` once the hand is over.
    pub decision: Option<Decision>,
}

/// How a hand ends.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ending {
    /// `None` at a showdown.
    pub folder: Option<Player>,
    /// Without a bet that was not called.
    pub pot: f64,
    /// How often play gets here.
    pub chance: f64,
    /// The in-position player's share of a showdown between the ranges that get here.
    pub equity: f64,
}

#[derive(Clone)]
pub(super) struct Cursor<'a> {
    game: &'a Game,
    solution: &'a Solution,
    node: usize,
    spot: Spot<f64>,
    pub path: Path,
    /// What the last bet added.
    risked: f64,
    /// For each player and hand, the chance of holding it and having played this way: as solved, and with slips.
    reach: [Vec<f64>; 2],
    slipping: [Vec<f64>; 2],
}

/// The reach before the first action.
fn everyone(game: &Game) -> [Vec<f64>; 2] {
    Player::BOTH.map(|player| game.chances(player))
}

impl<'a> Cursor<'a> {
    pub fn new(game: &'a Game, solution: &'a Solution) -> Self {
        let reach = everyone(game);
        Self {
            game,
            solution,
            node: ROOT,
            spot: Spot::start(&game.betting),
            path: Path::default(),
            risked: 0.0,
            slipping: reach.clone(),
            reach,
        }
    }

    fn row(&self, player: Player, action: usize) -> Range<usize> {
        let (first, hands) = (self.solution.starts[self.node][1] as usize, self.reach[player as usize].len());
        first + action * hands..first + (action + 1) * hands
    }

    pub fn after(&self, action: usize) -> Self {
        let mut next = self.clone();
        let Stage::Turn(player) = self.spot.stage else { return next };
        let (own, (act, spot)) = (player as usize, self.spot.moves(&self.game.betting).swap_remove(action));
        next.path.0.push(act);
        next.node = self.solution.starts[self.node][0] as usize + action;
        let frequencies = &self.solution.strategy[self.row(player, action)];
        for (reach, frequency) in next.reach[own].iter_mut().zip(frequencies) {
            *reach *= frequency;
        }
        let belief = self.solution.beliefs.get(&(next.node as u32));
        next.slipping[own] = range_after(&self.slipping[own], frequencies, belief);
        next.risked = spot.put_in[own] - self.spot.put_in[own];
        next.spot = spot;
        next
    }

    /// Goes as far along `path` as the game allows, and lists the steps.
    fn follow(mut self, path: &Path) -> (Self, Vec<(Player, Choice)>) {
        let mut steps = Vec::new();
        for act in &path.0 {
            let Some(decision) = self.decision() else { break };
            let Some(action) = decision.choices.iter().position(|choice| choice.act == *act) else { break };
            steps.push((decision.player, decision.choices[action]));
            self = self.after(action);
        }
        (self, steps)
    }

    /// How often play gets here.
    fn chance(&self) -> f64 {
        total(&self.deals(Player::Ip, &self.reach)) / total(&self.deals(Player::Ip, &everyone(self.game)))
    }

    /// For each of a player's hands, how much of the opponent's range it beats, counting a tie as half, and how much it
    /// can be up against.
    fn matchups(&self, player: Player, reach: &[Vec<f64>; 2]) -> Vec<[f64; 2]> {
        let others = &reach[player.other() as usize];
        let parts = self.game.standings(player).into_iter().map(|standing| standing.against(others, self.game.ties));
        parts.map(|[below, equal, above]| [below + equal / 2.0, below + equal + above]).collect()
    }

    /// The weight of the deals in which the player to act holds each hand.
    fn deals(&self, player: Player, reach: &[Vec<f64>; 2]) -> Vec<f64> {
        reach[player as usize].iter().zip(self.matchups(player, reach)).map(|(own, [_, faced])| own * faced).collect()
    }

    pub fn decision(&self) -> Option<Decision> {
        let Stage::Turn(player) = self.spot.stage else { return None };
        let (chips, own) = (self.game.pot(), player as usize);
        let (matchups, deals) = (self.matchups(player, &self.slipping), self.deals(player, &self.slipping));
        let mut choices = self.spot.choices(&self.game.betting);
        for (action, choice) in choices.iter_mut().enumerate() {
            let taken = weighted(&deals, &self.solution.strategy[self.row(player, action)]);
            choice.frequency = taken / deals.iter().sum::<f64>().max(f64::MIN_POSITIVE);
        }

        // Against less of the opponent's range than this, a value is only rounding.
        let whole = total(&self.slipping[player.other() as usize]);
        let least_faced = (1e-11 * whole).max(f64::from(f32::MIN_POSITIVE) * 1e8);
        let dealt = self.game.chances::<f64>(player);
        let hand = |(hand, &(rank, _)): (usize, &(u8, Number))| {
            let [beaten, faced] = matchups[hand];
            let places = || (0..choices.len()).map(|action| self.row(player, action).start + hand);
            let value = |place: usize| chips * (f64::from(self.solution.values[place]) / faced + self.spot.put_in[own]);
            Hand {
                rank,
                reach: self.reach[own][hand] / dealt[hand],
                equity: (faced > 0.0).then(|| beaten / faced),
                frequencies: places().map(|place| self.solution.strategy[place]).collect(),
                values: (faced > least_faced).then(|| places().map(value).collect()),
            }
        };

        Some(Decision {
            player,
            street: self.spot.street + 1,
            pot: chips * self.spot.pot(),
            chance: self.chance(),
            hands: self.game.range(player).weights().iter().enumerate().rev().map(hand).collect(),
            mdf: (choices[0].act == Act::Fold).then(|| self.spot.mdf(self.risked)),
            choices,
        })
    }
}

impl Solution {
    /// Follows as much of `path` as this solution's `game` has.
    pub fn walk(&self, game: &Game, path: &Path) -> Walk {
        let (cursor, steps) = Cursor::new(game, self).follow(path);
        Walk { steps, decision: cursor.decision() }
    }
}

impl Ending {
    /// `None` unless the hand is over at the end of `path`.
    pub fn of(solution: &Solution, game: &Game, path: &Path) -> Option<Self> {
        let (cursor, _) = Cursor::new(game, solution).follow(path);
        let folder = match cursor.spot.stage {
            Stage::Turn(_) => return None,
            Stage::Folded(player) => Some(player),
            Stage::Showdown => None,
        };
        let [oop, ip] = cursor.spot.put_in;
        let wins: Vec<_> = cursor.matchups(Player::Ip, &cursor.slipping).iter().map(|[wins, _]| *wins).collect();
        let deals = total(&cursor.deals(Player::Ip, &cursor.slipping));
        Some(Self {
            folder,
            pot: game.pot() * (1.0 + 2.0 * oop.min(ip)),
            chance: cursor.chance(),
            equity: weighted(&cursor.slipping[Player::Ip as usize], &wins) / deals.max(f64::MIN_POSITIVE),
        })
    }
}
