//! How much to bet on each of three streets with a polar range, and how often to bluff and to call.

use std::error::Error;

use edgewise::sizing::{Report, Scenario};

fn main() -> Result<(), Box<dyn Error>> {
    let scenario = Scenario::builder().pot(100.0).stack(1300.0).streets(3).nuts(0.2).build()?;
    let report = Report::new(&scenario);

    for (number, street) in (1..).zip(&report.streets) {
        let (bluff, call) = (100.0 * street.bluff, 100.0 * street.call);
        println!("Street {number}: bet {:.0} into {:.0}.", street.bet, street.pot);
        println!("  {bluff:.1}% of all weak hands bluff, and the opponent calls {call:.1}% of the time.");
    }
    println!("A range with {:.0}% nuts wins {:.1}% of the pot.", 100.0 * report.nuts, 100.0 * report.value);
    Ok(())
}
