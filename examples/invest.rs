//! Compares investing 12,000 at once with spreading it over ten years, or keeping half of it in cash.

use std::error::Error;

use edgewise::invest::{Scenario, Standings, Strategy, Way};
use edgewise::{Number, plan};

fn main() -> Result<(), Box<dyn Error>> {
    let scenario = Scenario::builder()
        .drift(0.06)
        .volatility(0.18)
        .budget(12_000.0)
        .periods(120)
        .per_year(12)
        .trials(5000)
        .strategies(vec![
            Strategy::typical(Way::Lump),
            Strategy::typical(Way::Averaging),
            Strategy::new(Way::Rebalance, Number::new(1, 2))?,
        ])
        .build()?;
    let report = plan::complete::<Standings>(scenario).ok_or("no report")?;

    println!("{:<16}{:>8}{:>8}{:>12}", "After 10 years", "Median", "Loss", "Worst fall");
    for entry in &report.strategies {
        let name = entry.strategy.to_string();
        let median = entry.simulated.summary.median;
        let loss = 100.0 * entry.simulated.loss.value();
        let worst_fall = 100.0 * entry.simulated.summary.worst_fall;
        println!("{name:<16}{median:>8.0}{loss:>7.1}%{worst_fall:>11.0}%");
    }
    Ok(())
}
