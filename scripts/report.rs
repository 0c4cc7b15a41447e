//! Prints a link's main figures as JSON, computed natively: `cargo run --release --example report -- '#/race?win=0.55'`.

use std::error::Error;

use edgewise::link::{Link, Reading, Subject};
use edgewise::plan::{Single, complete};
use edgewise::{blackjack, export, invest, race, sizing, solver};
use serde_json::json;

fn read<S: Subject>(link: &Link) -> Result<(S, Link), Box<dyn Error>> {
    let Reading { subject, link, notices } = S::from_link(link);
    notices.iter().for_each(|notice| eprintln!("note: {notice}"));
    Ok((subject.map_err(|problem| problem.to_string())?, link))
}

fn main() -> Result<(), Box<dyn Error>> {
    let link = Link::parse(&std::env::args().nth(1).ok_or("give a link, such as '#/race?win=0.55'")?);
    let json = match link.panel() {
        race::Page::PANEL => {
            let (page, link) = read::<race::Page>(&link)?;
            let mut report = complete::<race::Standings>(page.scenario.clone()).ok_or("no report")?;
            if page.wants_exact {
                report.add_laws(&complete::<race::Laws>(page.scenario.without_dice()).unwrap_or_default());
            }
            export::json(&link, &report)?
        }
        blackjack::Page::PANEL => {
            let (page, link) = read::<blackjack::Page>(&link)?;
            let mut file = json!(complete::<blackjack::Analysis>(page.rules));
            file["hand"] = json!(complete::<Single<_>>(page.hand));
            file["simulated"] = json!(page.simulation.and_then(complete::<blackjack::RoundSimulation>));
            export::json(&link, &file)?
        }
        blackjack::DealerPage::PANEL => {
            let (page, link) = read::<blackjack::DealerPage>(&link)?;
            let mut file = page.tables.export(&complete::<Single<_>>(page.tables.clone()).ok_or("no report")?);
            let dealt =
                page.simulation.and_then(|input| Some(complete::<blackjack::DealerSimulation>(input)?.export(&input)));
            file.insert("simulated".into(), dealt.into());
            export::json(&link, &file)?
        }
        sizing::Page::PANEL => {
            let (page, link) = read::<sizing::Page>(&link)?;
            export::json(&link, &sizing::Report::new(&page.scenario))?
        }
        solver::Page::PANEL => {
            let (page, link) = read::<solver::Page>(&link)?;
            export::json(&link, &complete::<solver::Solve>(page.game.clone()).ok_or("no report")?.export(&page.game))?
        }
        invest::Page::PANEL => {
            let (page, link) = read::<invest::Page>(&link)?;
            export::json(&link, &complete::<invest::Standings>(page.scenario))?
        }
        other => return Err(format!("there is no panel called {other}").into()),
    };
    println!("{json}");
    Ok(())
}
