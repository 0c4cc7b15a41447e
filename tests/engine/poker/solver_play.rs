//! Play everywhere in the tree, on the equilibrium's path and off it.

use edgewise::poker::sparring::{Judgement, Moment};
use edgewise::poker::{Act, Path, Player};
use edgewise::solver::{Decision, Ending, Game, Settings, Solution, examples, sparring};
use edgewise::stats::Dice;
use proptest::prelude::*;

use crate::poker::solver::solve;
use crate::{ALLOWED_ERRORS, assert_close, settings};

/// A solved game, seen only as a visitor can see it.
pub struct Solved {
    pub game: Game,
    pub solution: std::sync::Arc<Solution>,
}

fn after(path: &Path, act: Act) -> Path {
    Path(path.0.iter().copied().chain([act]).collect())
}

impl Solved {
    pub fn new(query: &str) -> Self {
        Self { game: settings::<Settings>(query).game, solution: solve(query) }
    }

    pub fn at(&self, path: &str) -> Decision {
        let path: Path = path.parse().unwrap();
        let walk = self.solution.walk(&self.game, &path);
        assert_eq!(walk.steps.len(), path.0.len());
        walk.decision.unwrap()
    }

    pub fn decisions(&self) -> Vec<(Path, Decision)> {
        let mut found = Vec::new();
        let mut waiting = vec![Path::default()];
        while let Some(path) = waiting.pop() {
            let Some(decision) = self.solution.walk(&self.game, &path).decision else { continue };
            waiting.extend(decision.choices.iter().map(|choice| after(&path, choice.act)));
            found.push((path, decision));
        }
        found
    }

    /// The most that one card can make, by plain recursion, against these weights of the other's ranks.
    fn best_value(&self, player: Player, rank: u8, path: &Path, others: &[(u8, f64)]) -> f64 {
        let Some(decision) = self.solution.walk(&self.game, path).decision else {
            let ending = Ending::of(&self.solution, &self.game, path).unwrap();
            let pot = ending.pot / self.game.pot();
            let share = |other: u8| match ending.folder {
                Some(folder) => f64::from(folder != player),
                None => (f64::from(rank > other) + f64::from(rank >= other)) / 2.0,
            };
            return others.iter().map(|(other, weight)| weight * (pot * share(*other) - (pot - 1.0) / 2.0)).sum();
        };
        let mut values = Vec::new();
        for (action, choice) in decision.choices.iter().enumerate() {
            let mut others = others.to_vec();
            for (other, weight) in others.iter_mut().filter(|_| decision.player != player) {
                *weight *= decision.hands.iter().find(|hand| hand.rank == *other).unwrap().frequencies[action];
            }
            values.push(self.best_value(player, rank, &after(path, choice.act), &others));
        }
        if decision.player == player { values.into_iter().fold(f64::MIN, f64::max) } else { values.iter().sum() }
    }

    fn exploitability(&self, ties: bool) -> f64 {
        let mut won = 0.0;
        let mut deals = 0.0;
        for player in Player::BOTH {
            for (rank, weight) in self.game.range(player).weights() {
                let mut others = Vec::new();
                for (other, other_weight) in self.game.range(player.other()).weights() {
                    if ties || other != rank {
                        others.push((*other, weight.to_f64() * other_weight.to_f64()));
                        deals += weight.to_f64() * other_weight.to_f64();
                    }
                }
                won += self.best_value(player, *rank, &Path::default(), &others);
            }
        }
        won / deals - 0.5
    }

    #[track_caller]
    fn assert_no_blunders(&self) {
        for (path, decision) in self.decisions().iter().filter(|(_, decision)| decision.mdf.is_some()) {
            let others = self.game.range(decision.player.other()).weights();
            let ends = self.solution.walk(&self.game, &after(path, Act::Call)).decision.is_none();
            for hand in &decision.hands {
                let is_nuts = others.iter().all(|(other, _)| *other <= hand.rank);
                let is_hopeless = others.iter().all(|(other, _)| *other > hand.rank);
                assert!(!is_nuts || hand.frequencies[0] == 0.0, "{path}: {hand:?}");
                assert!(!(is_hopeless && ends) || hand.frequencies[1] == 0.0, "{path}: {hand:?}");
            }
        }
    }

    /// What each hand at each decision gives up against its best action on show, as a share of the pot there.
    fn regrets(&self) -> Vec<(f64, String)> {
        let mut regrets = Vec::new();
        for (path, decision) in self.decisions() {
            for hand in &decision.hands {
                let Some(values) = &hand.values else { continue };
                let played: f64 = values.iter().zip(&hand.frequencies).map(|(value, share)| value * share).sum();
                let best = values.iter().copied().fold(f64::MIN, f64::max);
                regrets.push(((best - played) / decision.pot, format!("{path}: {hand:?}")));
            }
        }
        regrets.sort_by(|one, other| other.0.total_cmp(&one.0));
        regrets
    }
}

#[test]
fn an_all_in_lead_with_a_bluff_catcher_is_called_by_the_nuts() {
    let menu = Solved::new(examples::MENU);
    let facing = menu.at("b4");
    assert_eq!([&facing.hands[0].frequencies[..], &facing.hands[1].frequencies], [[0.0, 1.0], [1.0, 0.0]]);
    // Half the time it wins the pot of 10, and half the time it loses 40.
    assert_close(menu.at("start").hands[0].values.as_ref().unwrap()[4], -15.0, 1e-4);
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(100))]

    #[test]
    fn a_small_game_plays_best_replies_everywhere_and_is_still_an_equilibrium(
        ranges in "oop=(K|A:[1-9],K:[0-3],J|Q-T)&ip=[AK]:0\\.[1-9],[Q8]:[1-5],T:[01]",
        sizes in "oop_bets=(none|1/3|0\\.75,allin)&ip_bets=(1/2|1,2|0\\.1)&oop_raises=(none|1|allin)&raises=[0-2]",
        stack in "3|15|40|200",
        streets in 1..=2,
        ties in 0..=1,
    ) {
        let query = format!("{ranges}&{sizes}&stack={stack}&streets={streets}&ties={ties}");
        prop_assume!(settings::<Settings>(&query).game.target() == 1e-9);
        let solved = Solved::new(&query);
        assert_close(solved.exploitability(ties == 1), 0.0, 1e-9);
        solved.assert_no_blunders();
        // Without ties, a hand may face a range that is all of its own rank. Its reply then only has to be safe.
        let [oop, ip] = Player::BOTH.map(|player| solved.game.range(player).weights().len());
        if ties == 1 || oop + ip == solved.game.ranks().len() {
            let (regret, place) = &solved.regrets()[0];
            prop_assert!(*regret < 1e-4, "{} {}", query, place);
        }
    }
}

#[test]
fn a_large_game_plays_sensibly_everywhere_and_is_still_an_equilibrium() {
    let polar = "stack=200&streets=3&oop=K,J&ip=A,Q,T&oop_bets=1/2,allin&ip_bets=1/2,2";
    for query in [examples::TEN_THREE, polar, "streets=2&oop_bets=1/2,allin&ip_bets=1/4,1,allin"] {
        let solved = Solved::new(query);
        assert!(!solved.solution.history.is_empty());
        assert_close(solved.exploitability(false), solved.solution.exploitability, 1e-12);
        assert!(solved.solution.exploitability <= 1e-5);
        solved.assert_no_blunders();
        let regrets = solved.regrets();
        let poor = regrets.iter().filter(|(regret, _)| *regret > 0.02).count();
        assert!(20 * poor < regrets.len(), "{poor} replies are poor in {query}");
    }
}

#[test]
fn a_toy_game_prices_a_decision_against_its_solution() {
    let game = settings::<Settings>(examples::AKQ).game;
    let solution = solve(examples::AKQ);
    let moment = |path: &str, ranks| sparring::moment(&solution, &game, &path.parse().unwrap(), ranks).unwrap();
    let Moment::Turn(with_the_ace) = moment("start", [13, 14]) else { panic!() };
    // K calls the pot of 10 half of the time.
    let Judgement::Mistake { best: 1, cost } = with_the_ace.judge(0) else { panic!() };
    assert_close(cost, 5.0, 1e-5);
    assert_eq!(with_the_ace.judge(1), Judgement::Sound);
    assert_eq!(moment("b1-c", [13, 12]), Moment::Over { winner: Some(Player::Oop), is_showdown: true, pot: 30.0 });

    let mut dice = Dice::new(1);
    let aces = (0..10_000).filter(|_| sparring::deal(&game, &mut dice) == Some([13, 14])).count();
    assert_close(aces as f64, 5000.0, ALLOWED_ERRORS * 50.0);
}
