//! The house edge of a double-deck game, and what each play of a 16 against a ten is worth in it.

use std::error::Error;

use edgewise::blackjack::{Action, Analysis, Decks, HandTask, Rank, Rules, Surrender};
use edgewise::plan::{Single, complete};

fn main() -> Result<(), Box<dyn Error>> {
    let rules = Rules::builder().decks(Decks::Count(2)).hits_soft(true).surrender(Surrender::Late).build()?;

    let game = complete::<Analysis>(rules).ok_or("no report")?;
    println!("With best play, a round is worth {:+.3}% of the bet.", 100.0 * game.ev);

    let sixteen = HandTask::new(rules, "10,6".parse()?, Rank::TEN)?;
    let hand = complete::<Single<_>>(sixteen).flatten().ok_or("the hand is never played")?;
    println!("With 10,6 against a ten, the best play is {:?}:", hand.best);
    for action in Action::ALL {
        if let Some(value) = hand.value(action) {
            println!("  {value:+.4}  {action:?}");
        }
    }
    Ok(())
}
