//! The page's examples, as the part of a link after `?`. The tests hold each one to its lesson.
//!
//! The ranges are made up to be typical, and are not the solution of any earlier street.

macro_rules! polar_river {
    () => {
        "board=Kh9h4c2d7s&oop=KQ,KJ,KTs,QQ,JJ&ip=AA,AK,99,44,K9s,QJ,QTs,JTs,AhQh,AhJh,AhTh,Ah5h,Ah3h,8h6h,6h5h\
        &stack=200&oop_bets=0.33,2&ip_bets=0.33,0.75,2&oop_raises=allin&ip_raises=allin"
    };
}

/// A river between two wide ranges. It is the default.
pub const RIVER: &str = "";
/// The polar river at its first decision.
pub const POLAR_SPOT: &str = polar_river!();
/// The same after a check, where the polar range picks its size.
pub const POLAR_RIVER: &str = concat!(polar_river!(), "&node=x");
/// A dry flop, on which the stronger range bets small with nearly every hand.
pub const RANGE_BET: &str = "board=Kd8s3c&oop=JJ%2B,AJs%2B,KQs,A5s,AK&ip=JJ-77,AQs-ATs,KJs,QJs,JTs,T9s,76s\
    &oop_bets=0.25,1;0.75&ip_bets=0.75&oop_raises=none&ip_raises=allin;none&raises=1&accuracy=0.005";
/// The AKQ game, in pocket pairs.
pub const AKQ: &str = "board=2c2d3h3s7c&oop=KK&ip=AA,QQ&pot=100&stack=100&oop_bets=none&ip_bets=1&raises=0";
/// An all-in on a river with three hearts, where the suits decide which hands bluff.
pub const BLOCKERS: &str = "board=Qh8h3h2c6d&oop=QJ,QT,KQ,JhTh,Th9h,9h7h,7h5h,5h4h,AhJh,AhTh,Ah5h,Ah4h\
    &ip=AK,KhJh,KhTh,Ah9h,Ah7h&pot=100&stack=150&oop_bets=none&ip_bets=allin&raises=0";
/// A wet turn after a check, with a geometric bet.
pub const DRAWS: &str =
    "board=Jh9h5c2d&oop_bets=0.33&ip_bets=geo&oop_raises=allin&ip_raises=allin&raises=1&accuracy=0.003&node=x";
/// The default river with a rake of 5%, capped at 10 chips.
pub const RAKED: &str = "rake=0.05&cap=10";
/// A made-up hand history: a three-bet pot with short stacks, which is graded in seconds.
pub const HISTORY: &str = include_str!("review/history/sample.txt");
