//! The page's ladder of examples, as the part of a link after `?`. Each has a lesson, which the tests hold it to.

pub const AKQ: &str = "stack=10&oop=K&ip=A,Q&oop_bets=none&oop_raises=none&ip_raises=none";
pub const MENU: &str = "oop=K&ip=A,Q&oop_bets=1/2,1,2,allin&ip_bets=1/2,1,2,allin&oop_raises=allin&ip_raises=allin";
pub const AKQ_TWO: &str =
    "stack=15&streets=2&oop=K&ip=A,Q&oop_bets=none&ip_bets=1/2;allin&oop_raises=none&ip_raises=none";
pub const AKQ_THREE: &str = "stack=130&streets=3&oop=K&ip=A,Q:4&oop_bets=none&oop_raises=none&ip_raises=none";
pub const KUHN: &str =
    "pot=2&stack=1&oop=A-Q&ip=A-Q&oop_bets=1/2&ip_bets=1/2&oop_raises=none&ip_raises=none&show=freedom";
pub const TEN: &str = "stack=10&oop_raises=none&ip_raises=none";
pub const TEN_RAISES: &str = "";
pub const TEN_TWO: &str = "streets=2&oop_raises=none&ip_raises=none";
pub const TEN_THREE: &str = "stack=130&streets=3&oop_bets=1/2,1&ip_bets=1/2,1";
pub const HUNDRED: &str = "stack=10&oop=1-100&ip=1-100&ties=1&oop_raises=none&ip_raises=none";
