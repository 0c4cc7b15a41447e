//! The casino's bets, against their published house edges and a count of every deal at baccarat.

use edgewise::Number;
use edgewise::link::Link;
use edgewise::race::{Bet, Casino, Settings, Spot, Wager};

use crate::{assert_close, settings};

fn wager(casino: Casino, spot: Spot) -> Wager {
    Wager::all().find(|wager| wager.casino() == casino && wager.spot() == spot).unwrap()
}

#[test]
fn the_house_edges_are_the_published_ones() {
    use {Casino::*, Spot::*};
    let roulette = [EvenChance, Dozen, TwoDozens, Single].map(|spot| [(European, spot, 2.70), (American, spot, 5.26)]);
    let others = [
        (Partage, EvenChance, 1.35),
        (Baccarat, Banker, 1.06),
        (Baccarat, Player, 1.24),
        (Baccarat, Tie, 14.36),
        // Odds are fair, so they add nothing to the loss on each line bet.
        (Craps, Pass, 1.41),
        (Craps, PassWithOdds, 1.41),
        (Craps, DontPass, 1.36),
        (Craps, DontPassWithOdds, 1.36),
        (SicBo, SmallOrBig, 2.78),
        (SicBo, Single, 7.87),
        (SicBo, AnyTriple, 13.89),
    ];
    for (casino, spot, percent) in roulette.concat().into_iter().chain(others) {
        let bet = Bet::from_outcomes(wager(casino, spot).outcomes()).unwrap();
        assert_close(-100.0 * bet.edge(), percent, 0.005);
    }
}

#[test]
fn each_is_known_again_from_its_link() {
    for wager in Wager::all() {
        let mut link = Link::parse("#/race?record=5-4&bb100=3");
        wager.write(&mut link);
        let read: Settings = settings(link.to_string().split_once('?').unwrap().1);
        assert_eq!(Wager::of(read.scenario.bet()), Some(wager));
    }
}

/// 1 if the banker wins these six cards, −1 if the player does, and 0 for a tie.
fn winner(cards: [usize; 6]) -> i32 {
    let mut player = (cards[0] + cards[1]) % 10;
    let mut banker = (cards[2] + cards[3]) % 10;
    if player < 8 && banker < 8 {
        let third = (player <= 5).then_some(cards[4]);
        let banker_draws = match (banker, third) {
            (_, None) => banker <= 5,
            (0..=2, _) => true,
            (3, Some(card)) => card != 8,
            (4..=6, Some(card)) => (2 * (banker - 3)..=7).contains(&card),
            _ => false,
        };
        player = (player + third.unwrap_or(0)) % 10;
        if banker_draws {
            banker = (banker + cards[5]) % 10;
        }
    }
    banker.cmp(&player) as i32
}

#[test]
fn baccarats_chances_follow_from_its_drawing_rules() {
    let mut deals = [0; 3];
    for digits in 0..1_000_000_usize {
        let cards = std::array::from_fn(|place| digits / 10_usize.pow(place as u32) % 10);
        let mut shoe = [32_i64; 10];
        shoe[0] = 128;
        let mut ways = 1;
        for card in cards {
            ways *= shoe[card];
            shoe[card] -= 1;
        }
        deals[(1 - winner(cards)) as usize] += ways;
    }
    let chances = deals.map(|count| Number::new(count, deals.iter().sum()));
    let banker = wager(Casino::Baccarat, Spot::Banker).outcomes();
    assert_eq!(banker.iter().map(|outcome| outcome.chance).collect::<Vec<_>>(), chances);
}
