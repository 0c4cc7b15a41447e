//! Reading one point of a solution: the ranges that get there, and what each hand does and is worth.

use std::sync::Arc;

use edgewise_core::job::{Cache, Work, WorkerKind};
use serde::{Deserialize, Serialize};

use super::solve::branch::{Branch, Use};
use super::solve::equity::{self, LEAST_FACED, WeightedHands};
use super::solve::pass::{Goal, Pass, Workspace};
use super::solve::rows::LANES;
use super::solve::solving::{FirstStreet, Packed};
use super::solve::suits::Suits;
use super::solve::table::{Table, entry};
use super::solve::tree::{Place, Tree};
use super::{Card, CardSet, Decision, Event, Game, Group, Holding, Kind, Next, Point, Reasons, Solution, View};
use crate::betting::{Player, Spot, Stage};

/// Reads a [`View`] from a solution. It carries only the parts of the solution that its point needs.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct LookTask {
    game: Game,
    point: Point,
    first: Arc<FirstStreet>,
    branch: Option<Arc<Packed>>,
}

impl LookTask {
    /// For as much of `point` as the game has. `solution` must be this game's.
    pub fn new(game: &Game, solution: &Solution, point: &Point) -> Self {
        let point = point.within(game);
        let suits = Suits::of(game);
        let solved = suits.stand_ins(CardSet::of(&game.board));
        let stand_ins = suits.stand_in_for(&point.cards.0);
        let place = stand_ins.cards.first().and_then(|card| solved.iter().position(|other| other == card));
        let branch = place.and_then(|place| solution.later.get(place)?.clone());
        Self { game: game.clone(), point, first: solution.first.clone(), branch }
    }

    /// The game whose solution it reads.
    pub fn game(&self) -> &Game {
        &self.game
    }
}

impl Work for LookTask {
    type Part = Option<View>;

    const WORKER: WorkerKind = WorkerKind::CARDS;

    fn run(self, _: &mut Cache) -> Option<View> {
        let tree = Tree::new(&self.game)?;
        let way = Way::along(&self);
        let place = tree.past_exits(tree.after(&way.point.path.0)?, way.point.cards.0.len());
        let stand_ins = Suits::of(&self.game).stand_in_for(&way.point.cards.0);
        let mut first = self.unpack(&tree, &stand_ins.cards);
        let mut spaces = [(); 2].map(|()| tree.streets.iter().map(|_| Workspace::default()).collect::<Vec<_>>());
        for player in Player::BOTH {
            let pass = Pass { tree: &tree, player, goal: Goal::Follow };
            let wants_values = way.is_whole && way.spot.stage == Stage::Turn(player);
            self.go_down(pass, &mut first, &stand_ins.cards, &mut spaces[player as usize], wants_values)?;
        }
        let branch = branch_after(&first, &stand_ins.cards)?;
        let spaces = spaces.each_ref().map(|spaces| &spaces[place.street]);
        let mut view = Sight { task: &self, tree: &tree, place, branch, spaces }.view(way);
        for holding in view.ranges.iter_mut().flatten() {
            holding.hand = stand_ins.dealt_hand(holding.hand);
        }
        Some(view)
    }
}

impl LookTask {
    fn unpack(&self, tree: &Tree, cards: &[Card]) -> Branch {
        let mut first = Branch::first(&self.game, tree, Use::Reading);
        for (sum, solved) in first.tables.iter_mut().flat_map(Table::sums).zip(&self.first.sums) {
            *sum = *solved;
        }
        if let (Some(card), Some(packed)) = (cards.first(), &self.branch) {
            first.grow(tree, &[*card], Use::Reading);
            first.next[0].unpack(&mut packed.0.iter().copied());
        }
        first
    }

    /// Takes the opponent's reach to the street of the last card, and there perhaps finds the player's values.
    fn go_down(
        &self,
        pass: Pass<'_>,
        first: &mut Branch,
        cards: &[Card],
        spaces: &mut [Workspace],
        wants_values: bool,
    ) -> Option<()> {
        let opponent = pass.player.other();
        let weights = self.game.weights(opponent, first.board.combos()[opponent as usize]);
        pass.start(first, &weights, &mut spaces[0]);
        let mut branch = first;
        for (street, card) in cards.iter().enumerate() {
            branch = branch.next.iter_mut().find(|next| next.last_card() == Some(*card))?;
            let (before, after) = spaces.split_at_mut(street + 1);
            pass.enter(branch, &before[street], &mut after[0]);
        }
        if !wants_values {
            return Some(());
        }
        let spaces = &mut spaces[cards.len()..];
        if cards.is_empty() {
            self.recall_exits(pass, branch, &mut spaces[0]);
        } else {
            pass.value_exits(branch, spaces);
        }
        pass.ascend(branch, &mut spaces[0]);
        Some(())
    }

    /// The first street's exits would take every branch to value, so the solution has them.
    fn recall_exits(&self, pass: Pass<'_>, first: &Branch, space: &mut Workspace) {
        let exits = &pass.tree.streets[0].exits;
        let rows_of_oop = exits.len() * first.board.hands[0].width() * LANES;
        let mut solved = self.first.exit_values.iter().skip(pass.player as usize * rows_of_oop);
        for exit in exits {
            for (value, solved) in space.values.numbers_mut(*exit).iter_mut().zip(&mut solved) {
                *value = *solved;
            }
        }
    }
}

fn branch_after<'a>(first: &'a Branch, cards: &[Card]) -> Option<&'a Branch> {
    let mut branch = first;
    for card in cards {
        branch = branch.next.iter().find(|next| next.last_card() == Some(*card))?;
    }
    Some(branch)
}

/// The way towards a point, as far as its cards are known.
struct Way {
    point: Point,
    steps: Vec<Event>,
    spot: Spot<f64>,
    /// What the last action added.
    risked: f64,
    /// Whether every card that the spot needs has come.
    is_whole: bool,
}

impl Way {
    fn along(task: &LookTask) -> Self {
        let betting = &task.game.betting;
        let mut cards = task.point.cards.0.iter().filter(|_| task.branch.is_some());
        let mut acts = task.point.path.0.iter();
        let spot = Spot::start(betting);
        let mut way = Self { point: Point::default(), steps: Vec::new(), spot, risked: 0.0, is_whole: true };
        while let Stage::Turn(player) = way.spot.stage {
            if way.point.cards.0.len() < way.spot.street.into() {
                let Some(card) = cards.next() else { return Self { is_whole: false, ..way } };
                way.point.cards.0.push(*card);
                way.steps.push(Event::Card(*card));
                continue;
            }
            let Some(act) = acts.next() else { break };
            let mut open = way.spot.choices(betting).into_iter().zip(way.spot.moves(betting));
            let Some((choice, (_, next))) = open.find(|(choice, _)| choice.act == *act) else { break };
            way.point.path.0.push(*act);
            way.steps.push(Event::Act(player, choice));
            way.risked = next.put_in[player as usize] - way.spot.put_in[player as usize];
            way.spot = next;
        }
        way
    }
}

/// A node, after both players' passes have come down to its street.
struct Sight<'a> {
    task: &'a LookTask,
    tree: &'a Tree,
    place: Place,
    branch: &'a Branch,
    spaces: [&'a Workspace; 2],
}

impl Sight<'_> {
    fn view(&self, way: Way) -> View {
        let game = &self.task.game;
        let board = &self.branch.board;
        let node = &self.tree.streets[self.place.street].nodes[self.place.node];
        // A player's reach is found by the opponent's pass.
        let weights = [0, 1].map(|player| {
            let reach = &self.spaces[1 - player].reach.numbers(node.reach[player])[..board.hands[player].combos.len()];
            reach.iter().copied().map(f64::from).collect()
        });
        let reach = WeightedHands::both(board, &weights);
        let dealt = Player::BOTH.map(|player| game.weights(player, board.combos()[player as usize]));
        let deals = |[oop, ip]: &[WeightedHands<'_>; 2]| oop.deals(ip).iter().sum::<f64>();
        let mut ranges = holdings(board.cards, &reach);

        let chips = game.betting.pot.to_f64();
        let [oop, ip] = way.spot.put_in;
        let mut pot = chips * (1.0 + oop + ip);
        let next = match way.spot.stage {
            Stage::Turn(player) if way.is_whole => {
                Next::Decision(self.decision(player, &way, &reach, &mut ranges).into())
            }
            Stage::Turn(_) if self.task.point.cards.0.len() > way.point.cards.0.len() => Next::Unsolved,
            Stage::Turn(_) => Next::Card,
            Stage::Showdown => Next::Over { folder: None },
            Stage::Folded(folder) => {
                pot = chips * (1.0 + 2.0 * oop.min(ip));
                Next::Over { folder: Some(folder) }
            }
        };
        View {
            board: [&game.board[..], &way.point.cards.0].concat(),
            chance: (deals(&reach) / deals(&WeightedHands::both(board, &dealt)).max(f64::MIN_POSITIVE)).min(1.0),
            point: way.point,
            steps: way.steps,
            pot,
            next,
            ranges,
        }
    }

    /// Gives the hands of the player to act their mixes and values.
    fn decision(
        &self,
        player: Player,
        way: &Way,
        reach: &[WeightedHands<'_>; 2],
        ranges: &mut [Vec<Holding>; 2],
    ) -> Decision {
        let game = &self.task.game;
        let own = player as usize;
        let node = &self.tree.streets[self.place.street].nodes[self.place.node];
        let actions = node.children.len();
        let mixes = self.branch.tables[own].mixes(node);
        let mixes: &[f32] = bytemuck::cast_slice(&mixes);
        let faced = reach[own].faced(&reach[1 - own]);
        for (hand, holding) in ranges[own].iter_mut().enumerate() {
            holding.frequencies = (0..actions).map(|action| mixes[entry(hand, action, actions)].into()).collect();
            let value = |child| {
                let pots = f64::from(self.spaces[own].values.numbers(child)[hand]) / faced[hand];
                game.betting.pot.to_f64() * (pots + way.spot.put_in[own])
            };
            holding.values = holding.equity.map(|_| node.children.clone().map(value).collect());
        }

        let mut choices = way.spot.choices(&game.betting);
        for (choice, frequency) in choices.iter_mut().zip(Group::of(&ranges[own]).frequencies) {
            choice.frequency = frequency;
        }
        let reasons = Reasons::new(&game.betting, &way.spot, way.risked, player, &choices, ranges);
        Decision { player, choices, reasons }
    }
}

/// Both ranges, with all that does not depend on who is to act.
fn holdings(board: CardSet, reach: &[WeightedHands<'_>; 2]) -> [Vec<Holding>; 2] {
    let wins = equity::wins::<2>(board, reach.each_ref());
    let equities = [0, 1].map(|own| {
        let least = LEAST_FACED * reach[1 - own].total();
        let equity = |(wins, faced): (&f64, f64)| (faced > least).then(|| (wins / faced).clamp(0.0, 1.0));
        wins[own].iter().zip(reach[own].faced(&reach[1 - own])).map(equity).collect::<Vec<_>>()
    });
    [0, 1].map(|own| {
        let (player, others) = (&reach[own], &reach[1 - own]);
        let deals = player.deals(others);
        let all_deals = deals.iter().sum::<f64>().max(f64::MIN_POSITIVE);
        let [strong, weak] = [true, false].map(|is_strong| {
            let kept = |(weight, equity): (&f64, &Option<f64>)| match equity {
                Some(equity) if (*equity > 0.5) == is_strong => *weight,
                _ => 0.0,
            };
            blocked(player, others, &others.weights.iter().zip(&equities[1 - own]).map(kept).collect::<Vec<_>>())
        });
        let holding = |place: usize| Holding {
            hand: player.hands[place],
            kind: Kind::of(player.hands[place], board),
            reach: player.weights[place],
            share: deals[place] / all_deals,
            equity: equities[own][place],
            blocks: [strong[place], weak[place]],
            frequencies: Vec::new(),
            values: None,
        };
        (0..player.hands.len()).map(holding).collect()
    })
}

/// For each hand, the share of a part of the opponent's range that it rules out.
fn blocked(player: &WeightedHands<'_>, others: &WeightedHands<'_>, part: &[f64]) -> Vec<f64> {
    let part = WeightedHands { hands: others.hands, weights: part };
    let total = part.total();
    let is_there = total > LEAST_FACED * others.total();
    player.faced(&part).into_iter().map(|faced| if is_there { 1.0 - faced / total } else { 0.0 }).collect()
}
