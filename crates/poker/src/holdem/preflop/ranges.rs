//! Ranges that are typical of a six-handed cash game at 100 big blinds, with no ante.
//!
//! They are model-written starting points, and not the solution of any game. A link holds the ranges themselves, so
//! these may change.

use super::Position::{BigBlind, Button, Cutoff, HeadsUp, Hijack, SmallBlind, UnderTheGun};
use super::{Position, Pot, Preflop};

pub(super) fn of_raiser(Preflop { raiser, caller, pot }: Preflop) -> &'static str {
    match pot {
        Pot::Limped => limp(raiser),
        Pot::Raised if caller < raiser && raiser.is_blind() => RAISE_OF_A_LIMP,
        Pot::Raised => open(raiser),
        Pot::ThreeBet => three_bet(raiser, caller),
        Pot::FourBet if raiser.min(caller) <= Hijack => "KK+,QQ:0.5,AKs,AKo:0.75,AQs:0.25,A5s:0.5,KQs:0.25",
        Pot::FourBet => "QQ+,JJ:0.75,TT:0.25,AKs,AKo,AQs:0.25,AQo:0.5,A5s-A4s:0.5,KJs-KTs:0.25",
    }
}

pub(super) fn of_caller(Preflop { raiser, caller, pot }: Preflop) -> &'static str {
    match pot {
        Pot::Limped if caller == BigBlind => CHECK_OF_THE_BIG_BLIND,
        Pot::Limped => limp(caller),
        Pot::Raised if caller < raiser => LIMP_AND_CALL,
        Pot::Raised => call(caller, raiser),
        Pot::ThreeBet => call_of_a_three_bet(caller),
        Pot::FourBet => "AA:0.25,KK:0.25,QQ:0.5,JJ-99,88:0.5,AKs:0.25,AQs-ATs,AKo:0.5,KQs,KJs:0.5,JTs:0.5,T9s:0.5",
    }
}

const RAISE_OF_A_LIMP: &str = "66+,A7s+,A5s-A4s,K9s+,Q9s+,J9s+,T9s,98s:0.5,87s:0.5,ATo+,KJo+,QJo:0.5,K5o-K4o:0.25";
const LIMP_AND_CALL: &str = "TT-22,AJs-A2s,K5s+,Q8s+,J8s+,T8s+,97s+,86s+,75s+,65s,54s,AJo-A7o,KTo+,QTo+,JTo,T9o:0.5";
const CHECK_OF_THE_BIG_BLIND: &str = "55-22,A6s-A2s,K8s-K2s,Q8s-Q2s,J8s-J2s,T8s-T2s,92s+,82s+,72s+,62s+,52s+,42s+,\
    32s,A9o-A2o,KTo-K2o,Q2o+,J2o+,T2o+,92o+,82o+,72o+,62o+,52o+,42o+,32o";

fn limp(position: Position) -> &'static str {
    match position {
        SmallBlind | HeadsUp => {
            "AA:0.25,KK:0.25,TT-22:0.5,ATs-A2s:0.5,KTs-K2s,QTs-Q2s,J2s+,T4s+,95s+,85s+,74s+,63s+,53s+,43s,\
            AJo-A2o:0.5,KJo-K5o,Q7o+,J7o+,T7o+,97o+,87o,76o"
        }
        _ => LIMP_AND_CALL,
    }
}

fn open(position: Position) -> &'static str {
    match position {
        UnderTheGun => {
            "66+,55-22:0.25,A3s+,K9s+,K8s:0.5,QTs+,Q9s:0.5,JTs,T9s,65s:0.5,AJo+,ATo:0.75,KQo,KJo:0.75,QJo:0.25"
        }
        Hijack => {
            "55+,44-22:0.5,A2s+,K6s+,Q9s+,J9s+,T9s,98s:0.5,76s:0.5,65s:0.5,ATo+,A9o:0.25,KJo+,KTo:0.5,QJo,QTo:0.5"
        }
        Cutoff => "33+,22:0.5,A2s+,K3s+,Q6s+,J8s+,T8s+,97s+,87s,76s,65s,54s:0.5,A8o+,A5o:0.5,KTo+,QTo+,JTo",
        Button => "22+,A2s+,K2s+,Q2s+,J4s+,T6s+,96s+,85s+,75s+,64s+,54s,A3o+,K8o+,Q9o+,J9o+,T8o+,98o:0.5",
        SmallBlind | BigBlind => {
            "22+,A2s+,K2s+,Q2s+,J5s+,T6s+,96s+,85s+,75s+,64s+,53s+,A4o+,K8o+,Q9o+,J9o+,T9o,98o:0.5"
        }
        HeadsUp => {
            "22+,A2s+,K2s+,Q2s+,J2s+,T2s+,92s+,82s+,73s+,62s+,52s+,42s+,32s,A2o+,K2o+,Q2o+,J4o+,T6o+,96o+,86o+,75o+,65o,54o"
        }
    }
}

fn call(caller: Position, opener: Position) -> &'static str {
    match (caller, opener) {
        (BigBlind, UnderTheGun | Hijack) => {
            "JJ:0.5,TT-22,AQs:0.5,AJs-A2s,KQs:0.5,KJs-K2s,Q5s+,J8s+,T7s+,96s+,85s+,74s+,63s+,53s+,43s,\
            AQo-ATo,KJo+,KTo:0.5,QJo,JTo:0.5"
        }
        (BigBlind, Cutoff) => {
            "TT:0.5,99-22,AJs:0.5,ATs-A2s,KJs-K2s,Q2s+,J6s+,T7s+,96s+,85s+,74s+,63s+,53s+,43s,\
            AQo:0.5,AJo-A8o,A5o,KTo+,QTo+,JTo,T9o:0.5"
        }
        (BigBlind, Button) => {
            "99:0.5,88-22,ATs:0.5,A9s-A6s,A5s-A4s:0.5,A3s-A2s,KJs:0.5,KTs-K2s,QJs:0.5,QTs-Q2s,JTs:0.5,J9s-J2s,T5s+,95s+,\
            85s+,74s+,63s+,53s+,43s,AJo-A3o,KQo:0.5,KJo-K8o,Q9o+,J9o+,T8o+,98o,87o:0.5"
        }
        (BigBlind, _) => {
            "88:0.5,77-22,A9s-A2s,KTs-K2s,QTs-Q2s,J2s+,T2s+,94s+,84s+,74s+,63s+,52s+,42s+,32s,\
            ATo-A2o,KJo-K6o,Q8o+,J8o+,T8o+,97o+,87o,76o,65o"
        }
        (_, UnderTheGun | Hijack) => {
            "QQ:0.25,JJ:0.5,TT-55,44-22:0.5,AQs:0.5,AJs-A9s,A5s:0.5,KQs:0.5,KJs-KTs,QTs+,JTs,T9s,98s:0.5,87s:0.5,\
            76s:0.5,65s:0.5,AQo:0.5,KQo:0.25"
        }
        _ => {
            "JJ:0.25,TT:0.5,99-22,AQs:0.25,AJs:0.5,ATs-A8s,A5s-A3s:0.5,KQs:0.5,KJs-K9s,QTs+,J9s+,T9s,98s,87s,76s,\
            65s:0.5,AQo-AJo:0.5,KQo:0.5"
        }
    }
}

fn three_bet(raiser: Position, opener: Position) -> &'static str {
    match (raiser, opener) {
        (_, UnderTheGun | Hijack) => {
            "QQ+,JJ:0.75,TT:0.5,99:0.25,AQs+,AJs-ATs:0.5,A5s-A4s:0.75,KQs,KJs-KTs:0.5,QJs:0.25,65s:0.25,AKo,AQo:0.5,KQo:0.25"
        }
        (SmallBlind, _) => "88+,77-66:0.5,A9s+,A5s-A4s,K9s+,QTs+,JTs,J9s:0.5,T9s,AJo+,ATo:0.25,KQo,KJo:0.5",
        (BigBlind, Cutoff | Button) => {
            "TT+,99:0.5,AJs+,ATs:0.5,A5s-A4s:0.5,KQs,KJs:0.5,K7s-K6s:0.25,QJs:0.5,JTs:0.5,J9s:0.5,T9s-T8s:0.5,98s:0.25,\
            87s:0.25,76s:0.25,65s:0.5,AQo+,AJo:0.25,A5o:0.25,KQo:0.5"
        }
        (BigBlind, _) => {
            "99+,88:0.5,ATs+,A5s-A4s:0.5,KJs+,QJs,JTs:0.5,T9s:0.5,T5s-T4s:0.25,87s:0.5,76s:0.5,65s:0.5,54s:0.5,\
            AJo+,A5o-A2o:0.25,KQo,K7o-K6o:0.25"
        }
        _ => {
            "JJ+,TT:0.5,99-88:0.25,AJs+,ATs:0.5,A7s-A3s:0.5,KQs,KJs-K9s:0.5,QTs+:0.5,JTs:0.25,76s:0.25,AKo,AQo:0.75,AJo:0.5,KQo:0.5"
        }
    }
}

fn call_of_a_three_bet(opener: Position) -> &'static str {
    match opener {
        UnderTheGun | Hijack => {
            "AA:0.25,KK:0.25,QQ:0.5,JJ-77,66-55:0.5,AKs:0.25,AQs-ATs,A5s:0.5,KQs,KJs-KTs:0.75,QJs:0.75,JTs,T9s:0.5,\
            65s:0.5,AKo:0.5,AQo:0.25"
        }
        Cutoff => {
            "AA:0.25,QQ:0.25,JJ:0.75,TT-55,44:0.5,AQs-A9s,A5s-A4s:0.5,KTs+,QTs+,JTs,T9s,98s:0.5,87s:0.5,76s:0.5,65s:0.5,\
            AKo:0.25,AQo:0.75,KQo:0.5"
        }
        Button | SmallBlind | BigBlind => {
            "AA:0.25,JJ:0.25,TT:0.75,99-44,33-22:0.5,AQs-A7s,A5s-A4s,K9s+,K8s:0.5,Q9s+,J9s+,T8s+,98s,87s,76s,65s,54s:0.5,\
            AQo:0.75,AJo,ATo:0.5,KQo,KJo:0.5"
        }
        HeadsUp => {
            "AA:0.25,TT:0.5,99-22,AQs-A2s,K5s+,Q7s+,J7s+,T7s+,97s+,86s+,75s+,64s+,54s,AQo:0.5,AJo-A9o,KTo+,QTo+,JTo"
        }
    }
}
