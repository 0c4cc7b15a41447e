//! Whether a bettor's profit is more than luck. Give it the path of a log, or it judges a made-up one.

use std::error::Error;
use std::{env, fs};

use edgewise::results::{Finding, Log, Report, Settled, Verdict};

fn main() -> Result<(), Box<dyn Error>> {
    let log = match env::args_os().nth(1) {
        Some(path) => Log::from_file(&fs::read(path)?)?,
        None => {
            let wins = [2.7, 1.6].map(|odds| Settled::won(10.0, odds));
            let losses = [2.4, 3.1].map(|odds| Settled::lost(10.0, odds));
            Log::builder().bets([wins, losses].concat().repeat(50)).build()?
        }
    };
    let report = Report::complete(&log);
    let verdict = Verdict::of(&report);

    println!("{} bets made {:+.2}.", report.totals.bets, report.totals.profit);
    if let Some(chance) = verdict.by_luck {
        println!("With no edge, luck goes as far {:.1}% of the time.", 100.0 * chance.value());
    }
    match verdict.finding {
        Finding::TooFew => println!("That is too few to judge."),
        Finding::Edge => println!("The edge looks real."),
        Finding::Losing => println!("The loss is more than bad luck."),
        Finding::Open { more_bets: Some(more) } => println!("About {more} more bets like these would settle it."),
        Finding::Open { more_bets: None } => println!("It cannot be told from luck."),
    }
    Ok(())
}
