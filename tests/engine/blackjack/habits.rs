//! What habits cost, against values that can be derived by hand.

use edgewise::blackjack::strategy::{Request, Settings};
use edgewise::blackjack::{Analysis, HabitCost, HabitReport};
use edgewise::plan::{Single, complete};

use crate::{assert_close, settings};

fn report(query: &str) -> HabitReport {
    complete::<HabitCost>(Request::of(&settings::<Settings>(query)).habits.unwrap()).unwrap()
}

/// From an infinite deck, the chance of each final total for one who draws to 17. A bust is 22.
fn finals(hard: usize, has_ace: bool) -> [f64; 23] {
    let best = if has_ace && hard <= 11 { hard + 10 } else { hard };
    let mut chances = [0.0; 23];
    if best >= 17 {
        chances[best.min(22)] = 1.0;
        return chances;
    }
    for card in 1..=13 {
        for (sum, chance) in chances.iter_mut().zip(finals(hard + card.min(10), has_ace || card == 1)) {
            *sum += chance / 13.0;
        }
    }
    chances
}

#[test]
fn mimicking_the_dealer_loses_the_double_busts_and_wins_the_bonus() {
    // Player and dealer are alike but for those two things.
    let bust = finals(0, false)[22];
    let natural = 2.0 * 4.0 / 169.0;
    for peek in [0, 1] {
        assert_close(
            report(&format!("decks=inf&peek={peek}&habit=mimic")).ev,
            0.5 * natural * (1.0 - natural) - bust * bust,
            1e-12,
        );
    }
}

#[test]
fn always_insuring_costs_what_the_tens_fall_short_by() {
    assert_close(report("habit=insure").cost, 0.5 * (1.0 - 3.0 * 96.0 / 311.0) / 13.0, 1e-13);
}

#[test]
fn a_habit_that_is_the_best_play_costs_nothing() {
    let report = report("surrender=late&habit=11v6:double&habit=8,8v6:split&habit=19v9:stand");
    assert_close(report.cost, 0.0, 1e-13);
    assert_close(report.ev, complete::<Analysis>(settings::<Settings>("surrender=late").rules).unwrap().ev, 1e-13);
}

#[test]
fn one_changed_pair_costs_its_chance_times_what_the_calculator_says() {
    let hand = complete::<Single<_>>(settings::<Settings>("hand=9,9&up=8").hand).unwrap().unwrap();
    let chance = 24.0 * 23.0 * 24.0 / (312.0 * 311.0 * 310.0);
    assert_close(report("habit=9,9v8:stand").cost, chance * (hand.split.unwrap() - hand.stand.unwrap()), 1e-13);
}

#[test]
fn a_later_habit_wins_and_each_named_one_costs() {
    assert!(report("habit=never-bust&habit=12v10:hit").cost < report("habit=12v10:hit&habit=never-bust").cost);
    // Michael Shackleford (Wizard of Odds) gives a house edge of 3.9% for never busting.
    assert_close(report("soft17=hit&habit=never-bust").ev, -0.039, 0.003);
    assert!(report("habit=never-split-8s").cost > 0.0005);
}

#[test]
fn the_calculator_prices_insurance_and_even_money() {
    let insurance = |query| complete::<Single<_>>(settings::<Settings>(query).hand).unwrap().unwrap().insurance;
    let natural = insurance("decks=1&hand=A,10&up=A").unwrap();
    assert_close(natural.value, 15.0 / 49.0 - 0.5 * 34.0 / 49.0, 1e-15);
    assert_close(natural.without_even_money.unwrap(), 1.5 * 34.0 / 49.0, 1e-13);
    assert_eq!(insurance("hand=9,9&up=A").unwrap().without_even_money, None);
    assert_eq!([insurance("hand=9,9&up=10"), insurance("hand=2,3,4&up=A")], [None; 2]);
}

#[test]
fn a_pair_that_may_not_be_split_again_goes_by_its_totals_habit() {
    let [unsaid, said] = ["", "&habit=8,8v7:split"].map(|more| report(&format!("hands=2&habit=16v7:stand{more}")).cost);
    assert_close(unsaid, said, 1e-15);
}

#[test]
fn insuring_gains_in_a_shoe_that_is_rich_in_tens() {
    assert_close(report("shoe=4,4,4,4,4,4,4,4,4,24&habit=insure").cost, 4.0 / 60.0 * (0.5 - 1.5 * 24.0 / 59.0), 1e-13);
}

#[test]
fn each_habit_is_priced_as_if_it_were_the_only_one() {
    let habits =
        ["never-bust", "insure", "16v10:hit", "8,8v10:stand", "A,7v9:stand"].map(|habit| format!("habit={habit}"));
    let together = report(&habits.join("&"));
    assert_eq!(together.each.len(), habits.len());
    for (habit, cost) in habits.iter().zip(together.each) {
        assert_close(cost, report(habit).cost, 1e-13);
    }
}
