//! Races three ways of staking on a coin that lands your way 55% of the time.

use std::error::Error;

use edgewise::race::{Bet, Scenario, Standings, Strategy, System};
use edgewise::{Number, plan};

fn main() -> Result<(), Box<dyn Error>> {
    let scenario = Scenario::builder()
        .bet(Bet::win_or_lose(Number::new(55, 100), Number::ONE)?)
        .bankroll(Number::whole(1000))
        .rounds(300)
        .trials(5000)
        .strategies(vec![
            Strategy::new(System::Kelly, Number::new(1, 2))?,
            Strategy::new(System::Flat, Number::whole(50))?,
            Strategy::new(System::Martingale, Number::whole(10))?,
        ])
        .build()?;
    let report = plan::complete::<Standings>(scenario).ok_or("no report")?;

    println!("The edge is {:.0}%, and Kelly stakes {:.0}% of the bankroll.", 100.0 * report.edge, 100.0 * report.kelly);
    println!("{:<16}{:>8}{:>8}", "From 1,000", "Median", "Ruin");
    for entry in &report.strategies {
        let name = entry.strategy.to_string();
        let median = entry.simulated.summary.median;
        let ruin = 100.0 * entry.simulated.endings.ruin.value();
        println!("{name:<16}{median:>8.0}{ruin:>7.1}%");
    }
    Ok(())
}
