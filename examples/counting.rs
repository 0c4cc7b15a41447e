//! What a Hi-Lo counter wins in an hour at a six-deck table, and the risk of losing the bankroll.

use std::error::Error;

use edgewise::Number;
use edgewise::blackjack::Analysis;
use edgewise::blackjack::table::{HowMany, IndexGenerator, Indices, LongRun, Prospects, Setup, Tags};
use edgewise::plan::complete;

fn main() -> Result<(), Box<dyn Error>> {
    let setup = Setup::builder()
        .penetration(Number::new(5, 6))
        .tags(Tags::HI_LO)
        .indices(HowMany(18))
        .ramp("0:1,1:2,2:4,3:8,4:12".parse()?)
        .unit(Number::whole(10))
        .bankroll(Number::whole(10_000))
        .trials(10_000_000)
        .build()?;

    // The grid and the indices make the counter's game, which is then dealt.
    let grid = complete::<Analysis>(setup.table.rules()).ok_or("no grid")?;
    let effects = complete::<IndexGenerator>(setup.table.counted()).ok_or("no effects")?;
    let indices = Indices::new(&setup.table, &grid, &effects);
    let game = setup.game(&grid, Some(&indices)).ok_or("no game")?;
    let tally = complete::<LongRun>(setup.run(game)).ok_or("no rounds")?;

    let prospects = Prospects::of(&tally, &setup.bets());
    let hourly = setup.hourly_win(&prospects);
    println!("Win in an hour: {:.2} ± {:.2}", hourly.value, hourly.error.ok_or("too few rounds")?);
    println!("Rounds until the win equals one standard deviation: {:.0}", prospects.n0());
    println!("Chance of ever losing the bankroll: {:.1}%", 100.0 * prospects.ruin(setup.bankroll / setup.unit));
    Ok(())
}
