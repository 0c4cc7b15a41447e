//! Whether a saver's plan lasts, from every starting month in the history of the United States, and what would make it
//! safe.

use std::error::Error;

use edgewise::Number;
use edgewise::savings::{Flow, SavingsTask, Scenario, Search, Span, Way};

const AGE: u32 = 42;

fn main() -> Result<(), Box<dyn Error>> {
    let flow = |name: &str, amount, span| Flow { amount: Number::whole(amount), span, name: name.into() };
    let plan = Scenario::builder()
        .start(Number::whole(8_000_000))
        .monthly(Number::whole(60_000))
        .saving(60 - AGE)
        .spending(95 - 60)
        .ways(vec![Way::Need { amount: Number::whole(220_000) }])
        .flows(vec![
            flow("Pension", 130_000, Span::Monthly { from: 65 - AGE, to: None }),
            flow("New roof", -3_000_000, Span::Once { year: 50 - AGE }),
        ])
        .tax(Number::new(20_315, 100_000))
        .sheltered(Number::new(1, 2))
        .build()?;
    let task = SavingsTask::builder(plan).build()?;

    for outcome in task.report()?.outcomes {
        println!("It lasted from {:.1}% of the starts.", 100.0 * outcome.lasted);
        if let Some(ran_out) = outcome.ran_out {
            println!("At worst it ran out at {}.", AGE as usize + ran_out.month / 12);
        }
    }
    let levers = Search::of(&task).findings().levers.unwrap_or_default();
    if let (Some(spend), Some(save), Some(stop)) = (levers.spend, levers.save, levers.stop) {
        println!("For 95%, spend {spend} a month, or save {save} a month, or stop at {}.", AGE + stop);
    }
    Ok(())
}
