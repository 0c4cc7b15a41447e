//! What an edit does to locks, and how typed sizes are read.

use edgewise::Number;
use edgewise::link::{Fault, Link};
use edgewise::poker::mix_with;
use edgewise::solver::{Settings, carry_over, locked_mix, sizes_as_meant, sizes_for_a_box};
use proptest::prelude::*;

use crate::poker::solver::solve;
use crate::settings;

/// The locks and the node after one edit, and how many locks were lost.
fn edited(query: &str, key: &str, value: &str) -> String {
    let before = Link::parse(&format!("#/solver?{query}"));
    let mut after = before.clone();
    after.set(key, value);
    let lost = carry_over(&before, &mut after);
    format!("{} at {} lost {lost}", after.all("lock").join(" "), after.get("node").unwrap_or("start"))
}

#[test]
fn a_lock_stays_with_its_bet() {
    const LOCKED: &str = "raises=0&lock=x-b1:K:1,2&node=x-b1";
    assert_eq!(edited(LOCKED, "ip_bets", "1/2,1"), "x-b2:13:1,2 at x-b2 lost 0");
    assert_eq!(edited(LOCKED, "raises", "1"), "x-b1:13:1,2,0 at x-b1 lost 0");
    assert_eq!(edited(LOCKED, "oop_bets", "none"), "b1:13:1,2 at b1 lost 0");
    assert_eq!(edited("oop_bets=none&lock=start:all:1,3", "oop_bets", "1"), "x:all:1,3 at start lost 0");
    assert_eq!(edited("lock=start:all:1,3", "oop_bets", "1/2,1,2"), "start:all:1,0,3,0 at start lost 0");
    assert_eq!(edited("oop_bets=2,allin&lock=b2:A:0,1", "stack", "15"), "b1:14:0,1 at start lost 0");
}

#[test]
fn only_a_lock_without_a_place_is_lost_and_it_is_counted() {
    const LOCKED: &str = "lock=start:A:1,0&lock=x-b1:K:1,2,0&node=x-b1";
    assert_eq!(edited(LOCKED, "ip_bets", "1/2"), "start:14:1,0 at x lost 1");
    assert_eq!(edited(LOCKED, "oop", "K-5"), "x-b1:13:1,2,0 at x-b1 lost 1");
    assert_eq!(edited(LOCKED, "ip_bets", "nonsense"), "start:A:1,0 x-b1:K:1,2,0 at x-b1 lost 0");
    assert_eq!(edited("lock=b1:A:0,1,1", "raises", "0"), " at start lost 1");
}

#[test]
fn a_lock_of_two_thirds_is_exactly_that() {
    let mix = mix_with(&[Number::new(1, 2); 2], 1, Number::new(2, 3));
    let query = format!("oop=K&ip=A,Q&oop_bets=none&ip_bets=1/2&raises=0&lock=b1:all:{},{}", mix[0], mix[1]);
    let locked = locked_mix(&settings::<Settings>(&query).game, &"b1".parse().unwrap(), Some(13));
    assert_eq!(locked, Some(vec![Number::new(1, 3), Number::new(2, 3)]));
    assert_eq!(solve(&query).fraction.as_deref(), Some("2/3"));
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(300))]

    #[test]
    fn the_other_actions_share_exactly_what_is_left(
        weights in prop::collection::vec(0..50i64, 2..=10),
        action in 0..2usize,
        above in 0..=7i64,
        below in 7..1000i64,
    ) {
        let mix: Vec<_> = weights.iter().map(|weight| Number::new(*weight, 500)).collect();
        let changed = mix_with(&mix, action, Number::new(above, below));
        prop_assert_eq!(changed[action], Number::new(above, below));
        prop_assert!(changed.iter().all(|share| *share >= Number::ZERO));
        prop_assert_eq!(changed.into_iter().try_fold(Number::ZERO, Number::checked_add), Some(Number::ONE));
    }
}

#[test]
fn typed_sizes_take_their_plain_meaning() {
    let meant = |typed| sizes_as_meant(typed).unwrap();
    assert_eq!(meant("33, 75"), "33%,75%");
    assert_eq!(meant("３３、１５０ %; allin"), "33%,150%;allin");
    assert_eq!(meant("0.5 1 2;none"), "0.5,1,2;none");
    assert_eq!(sizes_as_meant("5, 25"), Err(Fault::Ambiguous("5%".into(), "5x".into())));
    // A link keeps its meaning, also after its box is edited.
    assert_eq!(sizes_for_a_box("2,33;allin"), "2,33x;allin");
    assert_eq!(meant("2,33x;allin"), "2,33;allin");
}
