//! The page's ladder of examples, as the part of a link after `?`. Each has a lesson, which the tests hold it to.

/// A polar range bets the pot into a king.
pub const AKQ: &str = "stack=10&oop=K&ip=A,Q&oop_bets=none&oop_raises=none&ip_raises=none";
/// The same cards, with four sizes to choose from.
pub const MENU: &str = "oop=K&ip=A,Q&oop_bets=1/2,1,2,allin&ip_bets=1/2,1,2,allin&oop_raises=allin&ip_raises=allin";
/// Two streets: half of the pot, then all-in.
pub const AKQ_TWO: &str =
    "stack=15&streets=2&oop=K&ip=A,Q&oop_bets=none&ip_bets=1/2;allin&oop_raises=none&ip_raises=none";
/// Three streets of pot-sized bets, with four queens to each ace.
pub const AKQ_THREE: &str = "stack=130&streets=3&oop=K&ip=A,Q:4&oop_bets=none&oop_raises=none&ip_raises=none";
/// Kuhn poker, which has a whole family of equilibria.
pub const KUHN: &str =
    "pot=2&stack=1&oop=A-Q&ip=A-Q&oop_bets=1/2&ip_bets=1/2&oop_raises=none&ip_raises=none&show=freedom";
/// Ten cards each, one bet, and no raise.
pub const TEN: &str = "stack=10&oop_raises=none&ip_raises=none";
/// Ten cards each, with a raise. It is the default.
pub const TEN_RAISES: &str = "";
/// Ten cards each over two streets, with no raise.
pub const TEN_TWO: &str = "streets=2&oop_raises=none&ip_raises=none";
/// Ten cards each over three streets, with two sizes and raises.
pub const TEN_THREE: &str = "stack=130&streets=3&oop_bets=1/2,1&ip_bets=1/2,1";
/// A hundred ranks each, which is near to a continuous game.
pub const HUNDRED: &str = "stack=10&oop=1-100&ip=1-100&ties=1&oop_raises=none&ip_raises=none";
