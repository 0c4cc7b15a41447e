//! A scenario that is built in code is the one that its link spells, and is refused for the same reasons.

use edgewise::link::Fault;
use edgewise::subjects::Invalid;
use edgewise::{Number, blackjack, invest, race, sizing, solver};

use crate::settings;

const HALF: Number = Number::new(1, 2);

#[track_caller]
fn assert_bad_value<T, P: std::fmt::Debug>(built: Result<T, Invalid<P>>, expected: &str) {
    match built.err() {
        Some(Invalid::Value { key, .. }) => assert_eq!(key, expected),
        other => panic!("{expected} was met with {other:?}"),
    }
}

#[test]
fn a_builder_starts_from_the_defaults_of_a_link() {
    assert_eq!(race::Scenario::builder().build(), Ok(settings::<race::Settings>("").scenario));
    assert_eq!(blackjack::Rules::builder().build(), Ok(settings::<blackjack::strategy::Settings>("").rules));
    assert_eq!(sizing::Scenario::builder().build(), Ok(settings::<sizing::Settings>("").scenario));
    assert_eq!(solver::Game::builder().build(), Ok(settings::<solver::Settings>("").game));
    assert_eq!(invest::Scenario::builder().build(), Ok(settings::<invest::Settings>("").scenario));
}

#[test]
fn a_race() {
    use edgewise::race::{Bet, Limits, Problem, Scenario, Strategy, System};
    let limits = Limits { max: Some(Number::whole(40)), ..Limits::default() };
    let built = Scenario::builder()
        .bet(Bet::from_record(55, 45, HALF).unwrap())
        .chip(HALF)
        .seed(7)
        .limits(limits)
        .strategies(vec![Strategy::new(System::Paroli, HALF).unwrap()]);
    let link = "record=55-45&pays=0.5&chip=0.5&seed=7&max=40&s=paroli:0.5";
    assert_eq!(built.build(), Ok(settings::<race::Settings>(link).scenario));

    assert_bad_value(Bet::win_or_lose(Number::whole(2), HALF), "win");
    assert_bad_value(Bet::from_outcomes(Vec::new()), "outcomes");
    assert_bad_value(Strategy::new(System::Fraction, Number::whole(2)), "s");
    assert_bad_value(Scenario::builder().rounds(0).build(), "rounds");
    assert_bad_value(Scenario::builder().chip(Number::ZERO).build(), "chip");
    assert_bad_value(Scenario::builder().strategies(Vec::new()).build(), "s");
    let off_chip = Problem::OffChip { amount: HALF, chip: Number::ONE };
    assert_eq!(Scenario::builder().bankroll(HALF).build(), Err(Invalid::Whole(off_chip)));
}

#[test]
fn a_blackjack_table() {
    use edgewise::blackjack::{CardList, Counts, Decks, HandTask, Problem, Rank, Rules, Simulation};
    let dealt = Counts([4, 0, 0, 0, 0, 0, 0, 0, 0, 1]);
    let rules = Rules::builder().dealt(dealt).decks(Decks::Count(1)).hits_soft(true).build().unwrap();
    let linked = settings::<blackjack::strategy::Settings>(
        "decks=1&dealt=4,0,0,0,0,0,0,0,0,1&soft17=hit&hand=10,10&up=10&trials=9",
    );
    let tens = CardList::new(vec![Rank::TEN; 2]).unwrap();
    assert_eq!(HandTask::new(rules, tens.clone(), Rank::TEN), Ok(linked.hand));
    assert_eq!(Simulation::new(rules, 9, 1).ok(), linked.simulation);

    assert_eq!(HandTask::new(rules, tens, Rank::ACE), Err(Problem::TooFew { rank: Rank::ACE, held: 0 }));
    assert_bad_value(Simulation::new(rules, 0, 1), "trials");
    assert_bad_value(Rules::builder().decks(Decks::Count(0)).build(), "decks");
    assert_bad_value(Rules::builder().shoe(Counts([u32::MAX; 10])).build(), "shoe");
    assert_bad_value(Rules::builder().stand(22).build(), "stand");
    assert_bad_value(Rules::builder().most_hands(5).build(), "hands");
}

#[test]
fn a_sizing_spot() {
    use edgewise::sizing::{Problem, Scenario};
    let built = Scenario::builder().pot(0.000_001).streets(3).bets(vec![None, Some(0.5)]).call(Some(0.25));
    assert_eq!(
        built.build(),
        Ok(settings::<sizing::Settings>("pot=0.000001&streets=3&bets=geo,0.5&call=0.25").scenario)
    );

    assert_eq!(
        Scenario::builder().nuts(f64::NAN).build(),
        Err(Invalid::Value { key: "nuts", fault: Fault::NotANumber })
    );
    assert_bad_value(Scenario::builder().stack(f64::INFINITY).build(), "stack");
    let too_many = Scenario::builder().streets(1).bets(vec![None; 2]).build();
    assert_eq!(too_many, Err(Invalid::Whole(Problem::TooManyBets { bets: 2, streets: 1 })));
}

#[test]
fn a_poker_game() {
    use edgewise::solver::{Game, Player, Problem, Range, Size};
    let king = Range::new([(13, Number::ONE)]).unwrap();
    let built = Game::builder()
        .streets(2)
        .range(Player::Oop, king.clone())
        .bets(Player::Ip, vec![vec![Size::Pots(HALF)], vec![Size::AllIn]])
        .raise_sizes(Player::Oop, vec![Vec::new()])
        .raises(vec![2]);
    let link = "streets=2&oop=K&ip_bets=1/2;allin&oop_raises=none&raises=2";
    assert_eq!(built.build(), Ok(settings::<solver::Settings>(link).game));

    assert!(Range::new([(101, Number::ONE)]).is_err() && Range::new([]).is_err());
    assert_bad_value(Game::builder().bets(Player::Ip, Vec::new()).build(), "ip_bets");
    assert_bad_value(Game::builder().bets(Player::Oop, vec![vec![Size::Pots(Number::ZERO)]]).build(), "oop_bets");
    let no_deal = Game::builder().range(Player::Oop, king.clone()).range(Player::Ip, king).build();
    assert_eq!(no_deal, Err(Invalid::Whole(Problem::NoDeal)));
}

#[test]
fn an_investing_race() {
    use edgewise::invest::{Problem, Scenario, Strategy, Way};
    let built = Scenario::builder().drift(0.08).budget(0.01).strategies(vec![Strategy::new(Way::Hold, HALF).unwrap()]);
    assert_eq!(built.build(), Ok(settings::<invest::Settings>("drift=0.08&budget=0.01&s=hold:0.5").scenario));

    let mut overweight = Strategy::typical(Way::Lump);
    overweight.size = Number::whole(2);
    assert_bad_value(Scenario::builder().strategies(vec![overweight]).build(), "s");
    assert_bad_value(Scenario::builder().volatility(-0.1).build(), "volatility");
    assert_eq!(Scenario::builder().volatility(10.0).build(), Err(Invalid::Whole(Problem::TooExtreme)));
}
