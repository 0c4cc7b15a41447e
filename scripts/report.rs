//! Prints a link's report as JSON, computed natively: `cargo run --release --example report -- '#/race?win=0.55'`.

use std::error::Error;

use edgewise::link::{Link, Reading, Subject};
use edgewise::{export, plan, race};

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
            export::json(&link, &plan::complete::<race::Standings>(page.scenario))?
        }
        other => return Err(format!("there is no panel called {other}").into()),
    };
    println!("{json}");
    Ok(())
}
