//! Solves a river, and prints how often each kind of hand bets in position.

use std::error::Error;

use edgewise::holdem::{Game, LookTask, Player, Point, Range, Solve};
use edgewise::plan::{self, Single};

fn main() -> Result<(), Box<dyn Error>> {
    let game = Game::builder()
        .board("Kh9h4c2d7s".parse()?)
        .range(Player::Oop, Range::read("KQ,KJ,KTs,QQ,JJ").ok_or("bad range")?)
        .range(Player::Ip, Range::read("AA,AK,99,44,QJ,QTs,JTs").ok_or("bad range")?)
        .bets(Player::Oop, vec![Vec::new()])
        .bets(Player::Ip, vec![vec!["75%".parse()?]])
        .build()?;
    let solution = plan::complete::<Solve>(game.clone()).ok_or("no solution")?;
    let share = solution.values[Player::Ip as usize];
    println!("With {:.1}% equity, the bettor wins {:.1}% of the pot.", 100.0 * solution.equity, 100.0 * share);

    // The first player can only check, so the first decision is the second player's.
    let look = LookTask::new(&game, &solution, &Point::default());
    let view = plan::complete::<Single<LookTask>>(look).flatten().ok_or("no view")?;
    for (kind, group) in view.by_kind(Player::Ip) {
        let [_check, bet] = group.frequencies[..] else { continue };
        println!("{kind:?}: {} combos, which bet {:.0}% of the time.", group.combos, 100.0 * bet);
    }
    Ok(())
}
