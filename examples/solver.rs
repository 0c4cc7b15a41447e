//! Solves Kuhn poker, proves its value, and prints how the second player answers a bet.

use std::error::Error;

use edgewise::solver::{Act, Game, Path, Player, Range, Size, Solve};
use edgewise::{Number, plan};

fn main() -> Result<(), Box<dyn Error>> {
    let mut builder = Game::builder().pot(Number::whole(2)).stack(Number::ONE);
    for player in Player::BOTH {
        builder = builder.range(player, "A-Q".parse()?).bets(player, vec![vec![Size::AllIn]]);
    }
    let game = builder.build()?;
    let solution = plan::complete::<Solve>(game.clone()).ok_or("no solution")?;
    let share = solution.fraction.as_deref().ok_or("no proof")?;
    println!("The second player wins exactly {share} of the pot.");

    let after_a_bet = Path(vec![Act::Bet(0)]);
    let decision = solution.walk(&game, &after_a_bet).decision.ok_or("no decision")?;
    let call = decision.choices.iter().position(|choice| choice.act == Act::Call).ok_or("no call")?;
    for hand in &decision.hands {
        let card = Range::name(hand.rank, game.highest_rank());
        println!("Facing a bet, {card} calls {:.1}% of the time.", 100.0 * hand.frequencies[call]);
    }
    Ok(())
}
