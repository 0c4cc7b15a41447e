//! The hold'em solver, against closed forms, the toy solver's linear program, brute force and another program's
//! answers.

use std::collections::HashMap;
use std::sync::Arc;

use edgewise::holdem::{
    self, CardSet, Combo, Deal, Game, LookTask, Next, Point, Problem, Settings, Solution, Solve, Strength, View,
};
use edgewise::link::{FromLink, Link, Refusal};
use edgewise::plan::{Single, complete};
use edgewise::poker::sparring::{Judgement, Moment};
use edgewise::poker::{Act, Path, Player};
use edgewise::stats::Dice;
use edgewise::subjects;

use crate::{ALLOWED_ERRORS, assert_close};

pub fn link(query: &str) -> Link {
    Link::parse(&format!("#/holdem?{query}"))
}

pub struct Solved {
    pub game: Game,
    pub solution: Arc<Solution>,
}

impl Solved {
    pub fn new(query: &str) -> Self {
        let reading = Settings::from_link(&link(query));
        assert_eq!(reading.notices, []);
        let game = reading.settings.unwrap().game;
        let solution = complete::<Solve>(game.clone()).unwrap();
        assert!(solution.exploitability <= game.target());
        Self { game, solution }
    }

    pub fn at(&self, path: &str, cards: &str) -> View {
        self.view(&Point { path: path.parse().unwrap(), cards: cards.parse().unwrap() })
    }

    fn view(&self, point: &Point) -> View {
        complete::<Single<LookTask>>(LookTask::new(&self.game, &self.solution, point)).unwrap().unwrap()
    }

    #[track_caller]
    pub fn assert_value(&self, expected: f64, its_error: f64) {
        assert_close(self.solution.values[1], expected, 2.0 * self.solution.exploitability + its_error + 1e-5);
    }
}

pub fn problem(query: &str) -> Problem {
    let Err(Refusal::Whole(problem)) = Settings::from_link(&link(query)).settings else { panic!("{query} is taken") };
    problem
}

const NARROW: &str = "oop=TT%2B,AQs%2B,AKo,A5s-A4s,KQs:0.5,AQo:0.5&ip=JJ-66,AQs-ATs,KQs-KTs,QJs,JTs,T9s,98s,AQo:0.5";
pub const TURN: &str = "board=Td9d6hQc&oop=TT%2B,AKs,A5s:0.5&ip=JJ-66,AJs,KJs,87s&stack=250&oop_bets=0.5&ip_bets=0.5\
    &oop_raises=allin&ip_raises=allin";
pub const FLOP: &str = "board=Kd7h2c&oop=AsAc,KhKc,AhQh,6h5h&ip=KsQs,7s7c,JcTc,9h8h&stack=100&oop_bets=0.5;allin\
    &ip_bets=none;allin&raises=0&accuracy=0.003";
pub const ONE_SUIT_FLOP: &str = "board=Kh7h2h&oop=AA,65s&ip=KQs,77,JTs&stack=100&oop_bets=0.5;allin\
    &ip_bets=none;allin&raises=0&accuracy=0.003";

/// Pocket pairs on this board are ranks that never change, and block only each other.
#[test]
fn games_with_no_blockers_agree_with_the_linear_program() {
    for (oop, ip, betting) in [
        ("K", "A,Q", "stack=100&oop_bets=none&ip_bets=1&raises=0"),
        ("A:0.3,Q,T", "K,J:0.5,9", "stack=400&oop_bets=0.5,2&ip_bets=1&oop_raises=1&ip_raises=allin&raises=1"),
        ("K,J,9:0.25", "A:0.1,Q,T,8", "stack=900&oop_bets=0.25&ip_bets=0.5,allin&oop_raises=1&ip_raises=1&raises=2"),
    ] {
        let toy = subjects::export(&Link::parse(&format!("#/solver?pot=100&oop={oop}&ip={ip}&{betting}"))).unwrap();
        assert!(toy["history"].as_array().unwrap().is_empty());
        let pairs =
            |ranks: &str| ranks.split(',').map(|rank| format!("{}{rank}", &rank[..1])).collect::<Vec<_>>().join(",");
        let real =
            Solved::new(&format!("board=2c2d3h3s7c&oop={}&ip={}&{betting}&accuracy=0.0003", pairs(oop), pairs(ip)));
        real.assert_value(toy["value"].as_f64().unwrap(), 0.0);
    }
}

#[test]
fn a_polar_range_wins_the_closed_form() {
    let river = Solved::new("board=2c2d3h3s7c&oop=KK&ip=AA:0.25,QQ&stack=300&oop_bets=none&ip_bets=geo&raises=0");
    river.assert_value(0.2 * 7.0 / 4.0, 0.0);
}

/// From postflop-solver, by b-inary, on the same trees. Its own error is within the last figure.
#[test]
fn values_and_equities_agree_with_another_solver() {
    for (query, value, equity, error) in [
        ("board=5c6d7h8s9c&stack=200&oop_bets=0.5,allin&ip_bets=0.5,allin", 0.820038, 0.61652, 1e-4),
        ("board=Td9d6hQc&stack=100&oop_bets=allin&ip_bets=allin", 0.577782, 0.573425, 2e-4),
    ] {
        let solved = Solved::new(&format!("{NARROW}&{query}&oop_raises=allin&ip_raises=allin"));
        solved.assert_value(value, error);
        assert_close(solved.solution.equity, equity, 1e-5);
    }
}

#[test]
fn with_no_betting_a_flop_is_worth_its_equity_by_brute_force() {
    // In all but the first, some suits are alike.
    for deal in [
        "board=Kd7h2h&oop=AhAc,KhQh,7s7c&ip=AhKs,Qh9h,7s6s,KhQh",
        "board=Kd7h2h&oop=AA,KQs&ip=AKo,76s",
        "board=Kh7h2h&oop=AA,KQs&ip=AKo,76s",
        "board=KhKd2s&oop=AA,KQs&ip=AKo,76s",
        "board=KhKdKs&oop=AA,32s&ip=AQo,76s",
    ] {
        assert_worth_its_equity(&Solved::new(&format!("{deal}&oop_bets=none&ip_bets=none")));
    }
}

fn assert_worth_its_equity(solved: &Solved) {
    let board = CardSet::of(solved.game.board());
    let [mut won, mut count] = [0.0; 2];
    for oop in solved.game.combos(Player::Oop) {
        for ip in solved.game.combos(Player::Ip).into_iter().filter(|ip| !board.with_hand(oop).blocks(*ip)) {
            for rest in Combo::all().filter(|rest| !board.with_hand(oop).with_hand(ip).blocks(*rest)) {
                let [oop, ip] = [oop, ip].map(|hand| Strength::of(board.with_hand(rest).with_hand(hand)));
                won += f64::from(1 + ip.cmp(&oop) as i8) / 2.0;
                count += 1.0;
            }
        }
    }
    assert_close(solved.solution.equity, won / count, 1e-6);
    solved.assert_value(won / count, 0.0);
}

#[test]
fn rake_comes_from_the_called_pot_up_to_its_cap() {
    let spot = "board=2c2d3h3s7c&oop=KK&ip=AA&stack=100&oop_bets=none&ip_bets=1&raises=0&rake=0.1";
    Solved::new(spot).assert_value(0.9, 0.0);
    Solved::new(&format!("{spot}&lock=b1:all:0,1")).assert_value(1.7, 0.0);
    Solved::new(&format!("{spot}&lock=b1:all:0,1&cap=12")).assert_value(1.88, 0.0);
}

/// Plays hands through the views, as a visitor can, and gives what the in-position player wins in each.
fn play(solved: &Solved, hands: usize) -> Vec<f64> {
    let mut dice = Dice::new(1);
    let mut views = HashMap::new();
    let mut results = Vec::new();
    while results.len() < hands {
        let deal = Deal::new(&solved.game, &mut dice).unwrap();
        let mut point = Point { path: Path::default(), cards: deal.cards.clone() };
        loop {
            let known = point.within(&solved.game);
            let view = views.entry(format!("{}@{}", known.path, known.cards)).or_insert_with(|| solved.view(&point));
            match deal.moment(view).unwrap() {
                Moment::Turn(turn) => point.path.0.push(turn.choices[dice.pick(&turn.frequencies).unwrap()].act),
                Moment::Over { winner, pot, .. } => {
                    let share = winner.map_or(0.5, |winner| f64::from(winner == Player::Ip));
                    results.push((share * pot - (pot - 100.0) / 2.0) / 100.0);
                    break;
                }
            }
        }
    }
    results
}

#[test]
fn hands_played_by_the_shown_mixes_win_the_solved_value() {
    for (query, hands) in [(TURN, 20_000), (FLOP, 1500), (ONE_SUIT_FLOP, 1500)] {
        let solved = Solved::new(query);
        let results = play(&solved, hands);
        let mean = results.iter().sum::<f64>() / hands as f64;
        let variance = results.iter().map(|result| (result - mean).powi(2)).sum::<f64>() / hands as f64;
        assert_close(mean, solved.solution.values[1], ALLOWED_ERRORS * (variance / hands as f64).sqrt());
    }
}

fn mean_value(view: &View) -> f64 {
    let hands = &view.ranges[view.decision().unwrap().player as usize];
    let value = |hand: &holdem::Holding| {
        let values = hand.values.iter().flatten();
        hand.share * values.zip(&hand.frequencies).map(|(value, share)| value * share).sum::<f64>()
    };
    hands.iter().map(value).sum()
}

#[test]
fn the_shown_values_add_up_and_a_fold_is_worth_nothing() {
    for query in [TURN, FLOP, ONE_SUIT_FLOP] {
        let solved = Solved::new(query);
        assert_close(mean_value(&solved.at("start", "")), 100.0 * solved.solution.values[0], 1e-3);
    }
    let facing = Solved::new(FLOP).at("x-b1", "3s");
    for hand in &facing.ranges[Player::Ip as usize] {
        assert_close(hand.values.as_ref().unwrap()[0], 0.0, 1e-3);
    }
    assert_close(facing.decision().unwrap().reasons.defence.as_ref().unwrap().mdf, 0.5, 1e-12);
}

#[test]
fn off_the_path_the_nuts_never_fold_and_a_sure_loser_never_calls() {
    let solved =
        Solved::new("board=Ks9s4d2c7h&oop=KK,QJs,A9s,65s&ip=99,AK,QTs,53s&oop_bets=0.2,1,3&ip_bets=0.2,1,3&raises=2");
    let mut waiting = vec![Point::default()];
    let mut unreached = 0;
    while let Some(point) = waiting.pop() {
        let view = solved.view(&point);
        let Some(decision) = view.decision() else { continue };
        unreached += usize::from(view.chance < 1e-4);
        for hand in view.ranges[decision.player as usize].iter().filter(|_| decision.choices[0].act == Act::Fold) {
            let blunder = match hand.hand.class().to_string().as_str() {
                "KK" => hand.frequencies[0],
                "53s" => hand.frequencies[1],
                _ => 0.0,
            };
            // The first iterations leave a trace in the average, which must show as 0%.
            assert!(blunder < 0.005, "{} after {}: {:?}", hand.hand, point.path, hand.frequencies);
        }
        for choice in &decision.choices {
            waiting.push(Point { path: Path([&point.path.0[..], &[choice.act]].concat()), ..point.clone() });
        }
    }
    assert!(unreached > 0);
}

#[test]
fn a_lock_holds_for_its_hands_and_its_card_alone() {
    let solved = Solved::new(&format!("{TURN}&lock=x-x-b1@2s:JJ-88:1,3,0"));
    let jacks = |card| {
        let view = solved.at("x-x-b1", card);
        view.ranges[1].iter().find(|hand| hand.hand.to_string() == "JsJh").unwrap().frequencies.clone()
    };
    assert_close(jacks("2s")[1], 0.75, 1e-4);
    assert!((jacks("Ks")[1] - 0.75).abs() > 0.05);
    assert!(matches!(problem(&format!("{TURN}&lock=x@2s:all:1,1")), Problem::StrayLock(_)));
}

#[test]
fn a_lock_stays_with_its_bet_when_a_size_is_added() {
    let before = link("oop_bets=1&ip_raises=none&node=b1&lock=b1:JJ:1,0");
    let mut after = before.clone();
    after.set("oop_bets", "0.5,1");
    assert_eq!(holdem::carry_over(&before, &mut after), 0);
    assert_eq!([after.get("node"), after.get("lock")], [Some("b2"), Some("b2:JJ:1,0")]);
    after.set("oop_bets", "0.5");
    assert_eq!(holdem::carry_over(&before, &mut after), 1);
}

#[test]
fn sizes_are_shares_multiples_or_geometric() {
    let amounts =
        |view: View| view.decision().unwrap().choices.iter().map(|choice| choice.amount.round()).collect::<Vec<_>>();
    let solved = Solved::new(
        "board=Td9d6hQc&oop=AA&ip=KK&stack=400&oop_bets=33%25,geo,2x&ip_raises=2.5x,1.5x&raises=1&accuracy=0.1",
    );
    assert_eq!(amounts(solved.at("start", "")), [0.0, 33.0, 100.0, 200.0]);
    // A raise to one and a half times the bet is under the least raise.
    assert_eq!(amounts(solved.at("b2", "")), [0.0, 100.0, 250.0]);
    assert_eq!(amounts(solved.at("b2-c", "2s")), [0.0, 99.0, 300.0]);
    assert_eq!(solved.at("b2-c", "").next, Next::Card);
    assert_eq!(holdem::sizes_as_meant("33, 2.5x geo").unwrap(), "33%,2.5x,geo");
}

#[test]
fn impossible_games_are_refused_with_their_cause() {
    assert_eq!(problem("board=KsKs4d").to_string(), "Ks is on the board twice");
    assert_eq!(problem("board=Ks4d"), Problem::BoardLength(2));
    assert_eq!(problem("board=AsAh4d2c7s&oop=AsKs"), Problem::EmptyRange(Player::Oop));
    assert_eq!(problem("oop=AsKs&ip=AsQs,KsQs"), Problem::NoDeal);
    assert_eq!(problem("stack=1e9"), Problem::TooDeep);
    assert!(matches!(problem("board=Ks9s4d&stack=3000"), Problem::TooLarge { megabytes: Some(1500..) }));
    let sizes = "0.01,0.02,0.03,0.04";
    let endless = format!("stack=20000&oop_bets={sizes}&oop_raises={sizes}&ip_raises={sizes}&raises=99&min_raise=0");
    assert_eq!(problem(&endless), Problem::TooLarge { megabytes: None });
}

#[test]
fn a_blunder_is_no_less_one_for_being_locked_in() {
    let solved =
        Solved::new("board=2c2d3h3s7c&oop=AA&ip=KK&stack=100&oop_bets=none&ip_bets=1&raises=0&lock=b1:all:1,1");
    let deal = Deal::new(&solved.game, &mut Dice::new(1)).unwrap();
    let Some(Moment::Turn(turn)) = deal.moment(&solved.at("b1", "")) else { panic!() };
    let Judgement::Mistake { best: 1, cost } = turn.judge(0) else { panic!("folding the nuts is called sound") };
    assert_close(cost, 200.0, 1e-2);
}
