//! Whether a million lasts for thirty years, from every starting month in the history of the United States.

use std::error::Error;

use edgewise::Number;
use edgewise::savings::{SavingsTask, Scenario, Way};

fn main() -> Result<(), Box<dyn Error>> {
    let ways = [3, 4, 5].map(|percent| Way::Amount { rate: Number::new(percent, 100) });
    let plan = Scenario::builder()
        .start(Number::whole(1_000_000))
        .saving(0)
        .spending(30)
        .stocks(Number::new(3, 4))
        .ways(ways.into())
        .build()?;
    let report = SavingsTask::builder(plan).build()?.report()?;

    for outcome in &report.outcomes {
        let income = report.first_income(outcome.way);
        let lasted = 100.0 * outcome.lasted;
        let left = outcome.left.median;
        println!("{income:.0} a month lasts from {lasted:.1}% of starts, and leaves a median of {left:.0}.");
    }
    if let Some(safe) = report.safe {
        println!("{:.2}% a year lasted from every start.", 100.0 * safe.rate);
    }
    Ok(())
}
