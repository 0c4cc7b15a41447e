//! How much to stake on each of a day's bets, at half Kelly.

use std::error::Error;

use edgewise::Number;
use edgewise::slip::{Market, Pick, Report, Scenario};

fn main() -> Result<(), Box<dyn Error>> {
    let hundredths = |count| Number::new(count, 100);
    let home = Pick::back(hundredths(50), hundredths(220));
    let draw = Pick::back(hundredths(28), hundredths(350));
    let outsider = Pick::lay(hundredths(17), hundredths(500));
    let football = Market::of(vec![home, draw]);
    let horse_race = Market { commission: hundredths(2), ..Market::of(vec![outsider]) };

    let slip = Scenario::builder()
        .markets(vec![football, horse_race])
        .bankroll(Number::whole(1000))
        .kelly(Number::new(1, 2))
        .build()?;
    let report = Report::of(&slip);

    for line in report.lines() {
        let Pick { side, price, .. } = line.pick;
        println!("{side:?} at {price}: edge {:+.1}%, risk {:.2}", 100.0 * line.edge, line.stake * report.bankroll);
    }
    println!("The day makes {:+.2} on average.", report.day.mean * report.bankroll);
    println!("It shows a loss {:.0}% of the time.", 100.0 * report.day.losing);
    Ok(())
}
