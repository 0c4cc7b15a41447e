//! A slip or a log that is built in code is the one that its link spells, and is refused for the same reasons.

use edgewise::Number;
use edgewise::link::Notice;
use edgewise::plan::{Single, complete};
use edgewise::results::read::{Choices, LogFile, Unreadable};
use edgewise::results::{self, Date, Example, Grouping, Label, Log, LogProblem, LuckTask, Report, Settled, Source};
use edgewise::slip::{self, Market, Pick, Prices, Scenario, ScenarioBuilder};
use edgewise::subjects::Invalid;

use crate::{read, settings};

const HALF: Number = Number::new(1, 2);
const EVENS: Pick = Pick::back(HALF, Number::whole(2));

fn slip_of(market: Market) -> ScenarioBuilder {
    Scenario::builder().markets(vec![market])
}

fn pair(first: Pick, second: Pick, correlation: Number) -> Market {
    Market { correlation: Some(correlation), ..Market::of(vec![first, second]) }
}

#[test]
fn a_slip_is_the_one_that_its_link_spells() {
    assert_eq!(Scenario::builder().build(), Ok(settings::<slip::Settings>("").scenario));

    let laid = Market { commission: Number::new(1, 50), ..Market::of(vec![Pick::lay(HALF, Number::new(3, 2))]) };
    let built = Scenario::builder()
        .markets(vec![laid, pair(EVENS, EVENS, HALF)])
        .bankroll(Number::whole(250))
        .kelly(HALF)
        .doubt(Number::ZERO)
        .prices(Prices(vec![Number::whole(2); 2]));
    let query = "m=0.5:1.5:lay;commission:0.02&m=0.5:2,0.5:2;correlation:0.5&bankroll=250&kelly=0.5&doubt=0&prices=2,2";
    assert_eq!(built.build(), Ok(settings::<slip::Settings>(query).scenario));
}

#[test]
fn a_value_that_a_link_sets_aside_is_refused() {
    let [one, two] = [1, 2].map(Number::whole);
    let cases = [
        (Scenario::builder().bankroll(Number::ZERO), "bankroll", "bankroll=0"),
        (Scenario::builder().kelly(Number::whole(11)), "kelly", "kelly=11"),
        (Scenario::builder().doubt(one), "doubt", "doubt=1"),
        (Scenario::builder().prices(Prices(vec![two])), "prices", "prices=2"),
        (Scenario::builder().prices(Prices(vec![two, one])), "prices", "prices=2,1"),
        (slip_of(Market::of(vec![Pick::back(two, two)])), "chance", "m=2:2"),
        (slip_of(Market::of(vec![Pick::lay(HALF, one)])), "price", "m=0.5:1:lay"),
        (slip_of(Market { commission: one, ..Market::of(vec![EVENS]) }), "commission", "m=0.5:2;commission:1"),
        (slip_of(pair(EVENS, EVENS, two)), "correlation", "m=0.5:2,0.5:2;correlation:2"),
        (slip_of(Market { correlation: Some(HALF), ..Market::of(vec![EVENS]) }), "m", "m=0.5:2;correlation:0.5"),
    ];
    for (builder, expected, query) in cases {
        let Err(Invalid::Value { key, fault }) = builder.build() else { panic!("{query} was not refused") };
        assert_eq!(key, expected);
        let notices = read::<slip::Settings>(query).notices;
        assert!(matches!(&notices[..], [Notice::BadValue { fault: own, .. }] if *own == fault), "{query}: {notices:?}");
    }
}

#[test]
fn a_slip_is_refused_for_its_length_or_for_chances_that_cannot_be() {
    let single = Market::of(vec![EVENS]);
    for markets in [vec![], vec![single; 31], vec![Market::of(vec![])], vec![Market::of(vec![EVENS; 41])]] {
        assert!(matches!(Scenario::builder().markets(markets).build(), Err(Invalid::Value { key: "m", .. })));
    }
    let past_one = slip::Problem::ChancesPastOne { market: 1, total: 1.5 };
    assert_eq!(slip_of(Market::of(vec![EVENS; 3])).build(), Err(past_one.into()));

    let long_shot = Pick::back(Number::new(1, 10), Number::whole(10));
    let built = slip_of(pair(EVENS, long_shot, Number::ONE)).build();
    assert!(matches!(built, Err(Invalid::Whole(slip::Problem::ImpossibleCorrelation { market: 1, .. }))));
}

fn two_bets() -> Vec<Settled> {
    vec![Settled::won(10.0, 2.5), Settled::lost(20.0, 1.8)]
}

#[test]
fn a_log_is_the_same_from_code_a_link_and_a_file() {
    let log = Log::builder().bets(two_bets()).build().unwrap();
    assert_eq!(settings::<results::Settings>("rows=15:10:2.5,-20:20:1.8").source, Source::Rows(log.clone().into()));
    assert_eq!(Log::from_file(b"Stake,Odds,Result\n10,2.5,Won\n20,1.8,Lost").unwrap().bets, log.bets);
}

#[test]
fn a_bet_that_a_link_sets_aside_is_refused() {
    let [first, second] = two_bets()[..] else { unreachable!() };
    let cases = [
        (Settled { profit: f64::NAN, ..second }, LogProblem::Profit(2), "NaN:20"),
        (Settled { profit: 2e15, ..second }, LogProblem::Profit(2), "2e15:20"),
        (Settled::lost(0.0, 2.0), LogProblem::Stake(2), "0:0:2"),
        (Settled::lost(20.0, 1.0), LogProblem::Odds(2), "-20:20:1"),
        (Settled { closing_odds: Some(0.5), ..second }, LogProblem::Odds(2), "-20:20:1.8:0.5"),
        (Settled::with_profit(5.0), LogProblem::MixedStakes(2), "5"),
    ];
    for (bet, problem, row) in cases {
        assert_eq!(Log::builder().bets(vec![first, bet]).build(), Err(problem.into()));
        assert_eq!(read::<results::Settings>(&format!("rows=15:10:2.5,{row}")).notices.len(), 1, "{row}");
    }
    assert!(matches!(Log::builder().build(), Err(Invalid::Value { key: "rows", .. })));
}

#[test]
fn dates_and_labels_must_fit() {
    let undatable = Settled { date: Some(Date { year: 2025, month: 0, day: 1 }), ..Settled::with_profit(1.0) };
    assert_eq!(Log::builder().bets(vec![undatable]).build(), Err(LogProblem::Date(1).into()));

    let labelled = |label| Log::builder().bets(two_bets()).labels(vec![label]).build();
    let log = labelled(Label::new("Sport", ["Tennis", "TENNIS"])).unwrap();
    assert_eq!(Grouping::Label(0).groups(&log).len(), 1);
    assert_eq!(labelled(Label::new("Sport", ["Tennis"])), Err(LogProblem::Label(1).into()));
    assert_eq!(labelled(Label { names: Vec::new(), ..log.labels[0].clone() }), Err(LogProblem::Label(1).into()));
}

#[test]
fn a_complete_report_has_its_luck() {
    let bets = Example::Bets.log();
    assert_eq!(Report::complete(&bets).luck, complete::<Single<_>>(LuckTask::of(&bets).unwrap()));
    let trades = Example::Trades.log();
    assert!(Report::complete(&trades).luck.is_some());
    assert_eq!(Report::complete(&trades), Report::of(&trades));
}

#[test]
fn a_program_can_answer_a_question() {
    let file = b"Stake;Profit\n1.125;1.375\n2.125;-2.125\n";
    let Err(Unreadable::Question(question)) = Log::from_file(file) else { panic!("nothing was asked") };
    for answer in question.answers {
        let mut choices = Choices::default();
        choices.apply_all(answer.corrections);
        let log = LogFile::read(file, &choices).log.unwrap();
        assert_eq!(Report::of(&log).totals.profit, answer.sums.profit);
    }
}
