//! The three passes over the tree that make an iteration, in SIMD lanes.
//!
//! A row is often only ten hands long, so a loop for each step would spend its time in starting and stopping. Here a
//! few hands at a time go through all of a decision's steps. Much of the tree is soon one that the opponent never
//! enters. Nothing is won or learnt there, so each pass leaves it out.

use std::cell::Cell;

use wide::{f64x2, f64x4 as Lanes};

use crate::betting::Player;
use crate::solver::tree::{Node, ROOT, Tree};

/// How much of a regret is expected to repeat.
const PREDICTION: f64 = 0.25;
/// Keeps a hand with no regret at all from dividing by zero, and makes it mix evenly.
pub(super) const TRACE: f64 = 1e-100;
/// A reach below this comes only from a `TRACE`.
const NEVER: f64 = 1e-60;

/// Both players' reach, kept up to date as their strategies change.
pub(super) struct Reach {
    pub chances: Vec<f64>,
    /// At the start of each row, whether any hand plays that sequence.
    is_played: Vec<bool>,
}

/// Two finished hands, one in each lane, as one player sees them.
struct Ends {
    /// Where the rows of the player's sequences start, and those of the opponent's.
    own: [usize; 2],
    other: [usize; 2],
    /// What losing pays, what a tie adds to that, and what winning adds to a tie.
    losing: f64x2,
    tying: f64x2,
    winning: f64x2,
}

/// [`Tree::terminal_values`] for one player, with all that no strategy changes worked out once.
pub(super) struct Payouts {
    ends: Vec<Ends>,
    /// For each hand, how many of the opponent's it beats, and how many it beats or equals.
    standings: Vec<[usize; 2]>,
    /// Room for the opponent's reach below each of their hands, and then for all of it.
    below: Vec<f64x2>,
}

impl Payouts {
    pub fn new(tree: &Tree<f64>, player: Player) -> Self {
        let ends = tree.ends.chunks(2).map(|pair| {
            let nodes = [pair[0], pair[pair.len() - 1]].map(|index| &tree.nodes[index as usize]);
            let first = tree.payoffs(nodes[0], player);
            // An odd one out is paired with itself, and paid once.
            let second = if pair.len() == 2 { tree.payoffs(nodes[1], player) } else { [0.0; 3] };
            let [better, equal, worse] = [0, 1, 2].map(|result| f64x2::from_array([first[result], second[result]]));
            Ends {
                own: nodes.map(|node| node.before(player, 0)),
                other: nodes.map(|node| node.before(player.other(), 0)),
                losing: worse,
                tying: equal - worse,
                winning: better - equal,
            }
        });
        let standings = tree.standings[player as usize].iter();
        Self {
            ends: ends.collect(),
            standings: standings.map(|hand| [hand.beats, hand.beats + usize::from(hand.has_equal)]).collect(),
            below: vec![f64x2::ZERO; tree.hands(player.other()) + 1],
        }
    }

    pub fn pay(&mut self, reach: &Reach, values: &mut [f64]) {
        values.fill(0.0);
        // Both of a pair may follow the same sequence.
        let values = Cell::from_mut(values).as_slice_of_cells();
        let below = &mut self.below[..];
        let others = below.len() - 1;
        for ends in &self.ends {
            if !reach.is_played[ends.other[0]] && !reach.is_played[ends.other[1]] {
                continue;
            }
            let [first, second] = ends.other.map(|start| &reach.chances[start..][..others]);
            let mut all = f64x2::ZERO;
            for (sum, (first, second)) in below[1..].iter_mut().zip(first.iter().zip(second)) {
                all += f64x2::from_array([*first, *second]);
                *sum = all;
            }
            let losing = ends.losing * all;
            let [first, second] = ends.own.map(|start| &values[start..][..self.standings.len()]);
            for (&[beaten, matched], (first, second)) in self.standings.iter().zip(first.iter().zip(second)) {
                let paid = (losing + ends.tying * below[matched] + ends.winning * below[beaten]).to_array();
                first.set(first.get() + paid[0]);
                second.set(second.get() + paid[1]);
            }
        }
    }
}

/// Work on a decision that treats every hand alike.
trait ByHand {
    /// Does it for `WIDTH` hands, from `first` on.
    fn on<const WIDTH: usize>(&mut self, first: usize, hands: usize, actions: usize);

    #[inline(always)]
    fn on_all(&mut self, hands: usize, actions: usize) {
        // The usual numbers of actions get loops that are unrolled.
        match actions {
            2 => self.in_lanes(hands, 2),
            3 => self.in_lanes(hands, 3),
            _ => self.in_lanes(hands, actions),
        }
    }

    #[inline(always)]
    fn in_lanes(&mut self, hands: usize, actions: usize) {
        for four in 0..hands / 4 {
            self.on::<4>(4 * four, hands, actions);
        }
        if hands % 4 >= 2 {
            self.on::<2>(hands - hands % 4, hands, actions);
        }
        if hands % 2 == 1 {
            self.on::<1>(hands - 1, hands, actions);
        }
    }
}

#[inline(always)]
fn load<const WIDTH: usize>(numbers: &[f64], place: usize) -> Lanes {
    let numbers = &numbers[place..place + WIDTH];
    Lanes::from_array(std::array::from_fn(|lane| numbers[lane % WIDTH]))
}

#[inline(always)]
fn store<const WIDTH: usize>(numbers: &mut [f64], place: usize, lanes: Lanes) {
    numbers[place..place + WIDTH].copy_from_slice(&lanes.to_array()[..WIDTH]);
}

/// The row of the player's sequence up to a node, and the rows of the node's actions.
#[inline(always)]
fn rows_around<'a>(numbers: &'a mut [f64], tree: &Tree<f64>, node: &Node<f64>, player: Player) -> [&'a mut [f64]; 2] {
    let (earlier, actions) = numbers[..node.entries().end].split_at_mut(node.entries().start);
    [&mut earlier[tree.row(node, player)], actions]
}

struct Learning<'a> {
    discount: Lanes,
    regrets: &'a mut [f64],
    mixes: &'a mut [f64],
    values: &'a [f64],
    value_before: &'a mut [f64],
}

impl ByHand for Learning<'_> {
    #[inline(always)]
    fn on<const WIDTH: usize>(&mut self, first: usize, hands: usize, actions: usize) {
        let places = (0..actions).map(|action| first + action * hands);
        let mut mean = Lanes::ZERO;
        for place in places.clone() {
            mean += load::<WIDTH>(self.mixes, place) * load::<WIDTH>(self.values, place);
        }
        let mut sum = Lanes::ZERO;
        for place in places.clone() {
            let gain = load::<WIDTH>(self.values, place) - mean;
            let regret = (load::<WIDTH>(self.regrets, place) * self.discount + gain).fast_max(Lanes::ZERO);
            // The next strategy assumes that some of this round's regret will come again.
            let weight = (regret + gain * PREDICTION).fast_max(Lanes::splat(TRACE));
            store::<WIDTH>(self.regrets, place, regret);
            store::<WIDTH>(self.mixes, place, weight);
            sum += weight;
        }
        let scale = Lanes::ONE / sum;
        for place in places {
            store::<WIDTH>(self.mixes, place, load::<WIDTH>(self.mixes, place) * scale);
        }
        store::<WIDTH>(self.value_before, first, load::<WIDTH>(self.value_before, first) + mean);
    }
}

/// Works back from a player's terminal `values`, and renews their regrets and their strategy.
pub(super) fn learn(
    tree: &Tree<f64>,
    player: Player,
    reach: &Reach,
    discount: f64,
    regrets: &mut [f64],
    values: &mut [f64],
    strategy: &mut [f64],
) {
    let discount = Lanes::splat(discount);
    for (index, node) in tree.turns_of(player).rev() {
        if !reach.is_played[node.before(player.other(), 0)] {
            continue;
        }
        let [value_before, values] = rows_around(values, tree, node, player);
        let regrets = &mut regrets[node.entries()];
        let mixes = &mut strategy[node.entries()];
        Learning { discount, regrets, mixes, values, value_before }.on_all(tree.hands(player), node.children().len());
        if !tree.locks.is_empty() {
            tree.enforce(index, strategy);
        }
    }
}

struct Reaching<'a> {
    before: &'a [f64],
    mixes: &'a [f64],
    after: &'a mut [f64],
}

impl ByHand for Reaching<'_> {
    #[inline(always)]
    fn on<const WIDTH: usize>(&mut self, first: usize, hands: usize, actions: usize) {
        let before = load::<WIDTH>(self.before, first);
        for place in (0..actions).map(|action| first + action * hands) {
            store::<WIDTH>(self.after, place, before * load::<WIDTH>(self.mixes, place));
        }
    }
}

impl Reach {
    pub fn new(tree: &Tree<f64>, strategy: &[f64]) -> Self {
        let mut reach = Self { chances: tree.blank(), is_played: vec![true; tree.entries] };
        for player in Player::BOTH {
            reach.pass_down(tree, player, strategy);
        }
        reach
    }

    /// [`Tree::pass_reach_down`] in lanes.
    pub fn pass_down(&mut self, tree: &Tree<f64>, player: Player, strategy: &[f64]) {
        let hands = tree.hands(player);
        self.chances[tree.row(&tree.nodes[ROOT], player)].copy_from_slice(&tree.weights[player as usize]);
        for (_, node) in tree.turns_of(player) {
            let actions = node.children().len();
            // Rows that were next to nothing before may stay as they are.
            if !self.is_played[node.before(player, 0)] && !node.places(0).any(|row| self.is_played[row]) {
                continue;
            }
            let [before, after] = rows_around(&mut self.chances, tree, node, player);
            Reaching { before, mixes: &strategy[node.entries()], after }.on_all(hands, actions);
            for row in node.places(0) {
                // The best hands are the likeliest to be there.
                self.is_played[row] = self.chances[row..row + hands].iter().rev().any(|chance| *chance > NEVER);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use edgewise_core::Number;
    use edgewise_core::stats::uniform;
    use rand::{Rng, SeedableRng};
    use rand_xoshiro::Xoshiro128PlusPlus;

    use super::*;
    use crate::betting::Size;
    use crate::solver::Game;

    const DISCOUNT: f64 = 0.9;

    /// Games with every remainder of hands, ranges that partly overlap, and from two to five actions.
    fn tree(case: u32) -> Tree<f64> {
        let range = |lowest: u32, count: u32| format!("{lowest}-{}", lowest + count - 1).parse().unwrap();
        let sizes = (1..=1 + case / 9 % 4).map(|halves| Size::Pots(Number::new(halves.into(), 2))).collect();
        let game = Game::builder()
            .range(Player::Oop, range(1 + case % 4, 2 + case % 9))
            .range(Player::Ip, range(3, 2 + case % 7))
            .bets(Player::Oop, vec![sizes])
            .streets(1 + case as u8 % 2)
            .ties(case % 5 < 2);
        Tree::new(&game.build().unwrap())
    }

    fn learn_plainly(tree: &Tree<f64>, player: Player, reach: &[f64], arrays: &mut [Vec<f64>; 3]) {
        let [regrets, values, strategy] = arrays;
        tree.terminal_values(player, reach, values);
        for (_, node) in tree.turns_of(player).rev() {
            if reach[tree.row(node, player.other())].iter().all(|chance| *chance == 0.0) {
                continue;
            }
            for hand in 0..tree.hands(player) {
                let mean: f64 = node.places(hand).map(|place| strategy[place] * values[place]).sum();
                for place in node.places(hand) {
                    let gain = values[place] - mean;
                    regrets[place] = (regrets[place] * DISCOUNT + gain).max(0.0);
                    strategy[place] = (regrets[place] + PREDICTION * gain).max(TRACE);
                }
                values[node.before(player, hand)] += mean;
            }
        }
        tree.normalise(strategy);
    }

    fn assert_close(found: &[f64], expected: &[f64]) {
        for (found, expected) in found.iter().zip(expected) {
            assert!((found - expected).abs() < 1e-12, "{found} is not {expected}");
        }
    }

    #[test]
    fn each_pass_agrees_with_its_plain_definition() {
        for case in 0..60 {
            let tree = tree(case);
            let mut generator = Xoshiro128PlusPlus::seed_from_u64(case.into());
            let mut random = || (0..tree.entries).map(|_| uniform(generator.next_u32())).collect::<Vec<_>>();
            let mut reach = Reach::new(&tree, &vec![0.5; tree.entries]);
            // Each strategy gives up other actions, so sequences drop out and come back.
            for _ in 0..3 {
                let mut strategy = random();
                let luck = random();
                for player in Player::BOTH {
                    for row in tree.turns_of(player).flat_map(|(_, node)| node.places(0)) {
                        if luck[row] < 0.3 {
                            strategy[row..row + tree.hands(player)].fill(0.0);
                        }
                    }
                }
                tree.normalise(&mut strategy);
                for player in Player::BOTH {
                    reach.pass_down(&tree, player, &strategy);
                }
                assert_eq!(reach.chances, tree.reach(&strategy));

                for player in Player::BOTH {
                    let mut found = [random(), random(), strategy.clone()];
                    let mut expected = found.clone();
                    let [regrets, values, strategy] = &mut found;
                    Payouts::new(&tree, player).pay(&reach, values);
                    learn(&tree, player, &reach, DISCOUNT, regrets, values, strategy);
                    learn_plainly(&tree, player, &reach.chances, &mut expected);
                    assert_close(&found.concat(), &expected.concat());
                }
            }
        }
    }
}
