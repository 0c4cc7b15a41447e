//! Grades, against the AKQ game's closed forms and a river by brute force.

use edgewise::holdem::{
    CardSet, Combo, Grade, Holding, Line, Misplay, Price, Problem, Reason, Review, Settings, Solve, Strength, View,
};
use edgewise::plan::{OnThisThread, complete};
use edgewise::poker::Act;
use edgewise::subjects;

use crate::poker::holdem::{FLOP, TURN, link, problem};
use crate::{assert_close, settings};

const AKQ: &str = "board=2c2d3h3s7c&oop=KK&ip=AA,QQ&pot=100&stack=100&oop_bets=none&ip_bets=1&raises=0&accuracy=0.0001";

fn review(query: &str) -> Review {
    let settings = settings::<Settings>(query);
    let solution = complete::<Solve>(settings.game.clone()).unwrap();
    let review = settings.review(Some(&solution), &mut OnThisThread).unwrap();
    assert!(review.is_complete() && !review.is_rough);
    review
}

fn last_price(query: &str) -> Price {
    review(query).grades.pop().unwrap().price.unwrap()
}

fn taken(grade: &Grade) -> (Act, f64) {
    let choice = grade.choices[grade.taken];
    (choice.act, (choice.amount * 1e4).round() / 1e4)
}

/// K calls a bet B into P with the chance P / (P + B), so that is how much of B an ace gives up by checking.
#[test]
fn the_akq_game_is_graded_by_its_closed_forms() {
    for bet in [100.0, 50.0, 20.0] {
        let game = AKQ.replace("ip_bets=1", &format!("ip_bets={}", bet / 100.0));
        let checked = last_price(&format!("{game}&hand=AsAh&played=x,x"));
        assert!(checked.is_mistake);
        assert_close(checked.cost, bet * 100.0 / (100.0 + bet), 0.5);
        let Reason::Value(folds) = checked.reason else { panic!("{:?}", checked.reason) };
        assert_close(folds, bet / (100.0 + bet), 0.01);

        for indifferent in [
            format!("hand=QsQh&played=x,b{bet}"),
            "hand=QsQh&played=x,x".into(),
            format!("hand=KsKh&seat=oop&played=x,b{bet},c"),
            format!("hand=KsKh&seat=oop&played=x,b{bet},f"),
        ] {
            let price = last_price(&format!("{game}&{indifferent}"));
            assert!(!price.is_mistake && price.cost < 0.5, "{indifferent}: {price:?}");
        }
    }
}

#[test]
fn a_hand_outside_its_range_is_valued_against_the_solution() {
    let hopeless = format!("{AKQ}&hand=JsJh&seat=oop&played=x,allin,c");
    assert!(!settings::<Settings>(&hopeless).hand.unwrap().is_in_range);
    assert_close(last_price(&hopeless).cost, 100.0, 1e-3);
    let nuts = last_price(&format!("{AKQ}&hand=7s7h&seat=oop&played=x,allin,f"));
    assert_close(nuts.cost, 200.0, 1e-3);
    assert_eq!(nuts.reason, Reason::HasThePrice(1.0 / 3.0));
}

#[test]
fn a_river_s_values_are_those_of_every_deal_played_out() {
    let (pot, bet, own) = (100.0, 63.0, "Qs8s".parse::<Combo>().unwrap());
    let query = format!("raises=0&hand={own}&seat=oop");
    let view = |line: &str, node: &str| -> View {
        let settings = settings::<Settings>(&format!("{query}&played={line}&node={node}"));
        settings.view(&complete::<Solve>(settings.game.clone()).unwrap(), &mut OnThisThread).unwrap()
    };
    // The mean over the opponent's hands, of a payoff that is given the share of a showdown.
    let mean = |view: &View, payoff: &dyn Fn(&Holding, f64) -> f64| {
        let strength = |hand| Strength::of(CardSet::of(&view.board).with_hand(hand));
        let (mut sum, mut weight) = (0.0, 0.0);
        for other in view.ranges[1].iter().filter(|other| !CardSet::of(&own.cards()).blocks(other.hand)) {
            let share = 0.5 + 0.5 * f64::from(strength(own).cmp(&strength(other.hand)) as i8);
            sum += other.reach * payoff(other, share);
            weight += other.reach;
        }
        sum / weight
    };
    let showdown = |share: f64| share * (pot + 2.0 * bet) - bet;

    let folded = review(&format!("{query}&played=x,b63,f")).grades.pop().unwrap();
    let call = mean(&view("x,b63,f", &folded.point.path.to_string()), &|_, share| showdown(share));
    assert!(call > 1.0);
    assert_close(folded.mistake().unwrap().cost, call, 1e-3);

    let led = review(&format!("{query}&played=b63")).grades.remove(0);
    let reply = view("b63", &led.choices[led.taken].act.to_string());
    let lead = mean(&reply, &|other, share| other.frequencies[0] * pot + other.frequencies[1] * showdown(share));
    assert_close(led.price.unwrap().values[led.taken], lead, 1e-3);
}

#[test]
fn the_sizes_that_were_played_join_the_tree_on_every_street() {
    let query =
        FLOP.replace("stack=100", "stack=1000") + "&hand=KsQs&played=b37,r74,r200,c,9d,x,b121.5,c,4s,b10,allin,f";
    let grades = review(&query).grades;
    let expected = [(Act::Bet(0), 74.0), (Act::Call, 200.0), (Act::Bet(0), 121.5), (Act::Bet(1), 678.5)];
    assert_eq!(grades.iter().map(taken).collect::<Vec<_>>(), expected);
    assert_eq!(grades.iter().map(|grade| grade.board.len()).collect::<Vec<_>>(), [3, 3, 4, 5]);

    // The walk finds each decision where its grade says that it is.
    for Grade { point, choices, .. } in grades {
        let file = subjects::export(&link(&format!("{query}&node={}&next={}", point.path, point.cards))).unwrap();
        let own = file["strategy"].as_array().unwrap().iter().find(|record| record["hand"] == "KsQs").unwrap();
        assert!(choices.iter().all(|choice| own["frequency"][choice.act.to_string()] == choice.frequency));
    }
}

#[test]
fn a_listed_size_stays_or_gives_way_to_a_near_one_and_a_far_one_is_added() {
    let sizes = |line: &str| {
        let game = settings::<Settings>(&format!("oop_bets=0.33,1&hand=Qs8s&seat=oop&played={line}")).game;
        game.choices_along(&"start".parse().unwrap()).1.iter().map(|choice| choice.amount.round()).collect::<Vec<_>>()
    };
    assert_eq!(sizes("b40"), [0.0, 40.0, 100.0]);
    assert_eq!(sizes("b10"), [0.0, 10.0, 33.0, 100.0]);
    assert_eq!(sizes("b9999"), [0.0, 33.0, 100.0, 300.0]);
    // So grading a line that the flop has takes no new solution of it.
    let graded = settings::<Settings>(&format!("{FLOP}&hand=KsQs&played=b50,c,2s,b77"));
    assert_eq!(graded.game, settings::<Settings>(FLOP).game);
}

/// The first player's range is so far behind that no equilibrium has this lead.
#[test]
fn the_reply_to_a_bet_that_good_play_never_makes_is_solved() {
    let spot = "board=Kd7h2cTs3d&oop=K9s-K4s,Q7s,J7s,87s,98s,QJs&ip=AK,KK,77,TT,A5s-A4s,J9s&pot=20&stack=90\
        &oop_bets=0.75&ip_bets=0.75&oop_raises=3x,allin&ip_raises=3x,allin&accuracy=0.0001";
    let lead = review(&format!("{spot}&hand=Kh9h&seat=oop&played=b15")).grades.remove(0);
    assert!(lead.mistake().is_some());

    let price = last_price(&format!("{spot}&hand=KsKh&played=b15,f"));
    assert!(price.is_mistake && !price.is_unsure);
    assert_close(price.values[1], 35.0, 1e-2);
    let price = last_price(&format!("{spot}&hand=Jh9h&played=b15,f"));
    assert!(!price.is_unsure, "{price:?}");
}

#[test]
fn the_verdict_s_mistake_is_the_costliest_and_a_forced_check_has_no_price() {
    let query = "board=2c2d3h3s&oop=AA,KK&ip=QQ&stack=900&oop_bets=1;none&ip_bets=1&raises=0\
        &hand=JsJh&seat=oop&played=b100,c,8s,x,b300,c";
    let review = review(query);
    assert_eq!(review.grades[1].price, None);
    let (grade, price) = review.costliest().unwrap();
    assert_eq!(taken(grade), (Act::Call, 300.0));
    assert_close(price.cost, 300.0, 1e-2);
    let file = subjects::export(&link(query)).unwrap();
    assert_eq!(file["review"]["grades"][2]["cost"], price.cost);
    assert_eq!(file["review"]["cost"], review.cost());
}

#[test]
fn a_line_that_cannot_be_played_is_refused_at_its_step() {
    for (line, step, expected) in [
        ("b50,x", 2, Misplay::FacesABet),
        ("x,c", 2, Misplay::NoBet),
        ("b50,r50", 2, Misplay::TooSmall),
        ("allin,allin", 2, Misplay::TooSmall),
        ("x,x,x", 3, Misplay::CardDue),
        ("x,2s", 2, Misplay::CardTooEarly),
        ("x,x,Js", 3, Misplay::CardDealt),
        ("b50,f,x", 3, Misplay::HandOver),
        ("allin,c,2s,x", 4, Misplay::HandOver),
    ] {
        let Problem::Misplayed { number, misplay, .. } = problem(&format!("{TURN}&hand=JsJh&played={line}")) else {
            panic!("{line}")
        };
        assert_eq!((number, misplay), (step, expected), "{line}");
    }
    assert_eq!(problem(&format!("{TURN}&hand=TdJh")).to_string(), "Td is in the hand and on the board");
}

#[test]
fn a_line_is_read_as_people_type_it() {
    for typed in [
        "Check, bet 1.8, raise to 6, call / T♦ all-in, fold",
        "x b1.8 r6 c 10d jam f",
        "checks bets 1.8bb raises 6 BB calls | Td all in folds",
        "チェック、ベット１．８、レイズ 6、コール、Td、オールイン、フォールド",
    ] {
        assert_eq!(Line::typed(typed).unwrap().to_string(), "x,b1.8,r6,c,Td,allin,f", "{typed}");
    }
    for typed in ["bet", "check 3", "bet -1", "KdQd", "é"] {
        assert!(Line::typed(typed).is_err(), "{typed}");
    }
}
