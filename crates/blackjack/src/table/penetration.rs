//! What a game is worth with the cut card at other places.
//!
//! A cut card changes no round that begins before it. So one run to the deepest cut holds the rounds of every
//! shallower one, and all the points of the curve share their luck.

use std::sync::Arc;

use edgewise_core::Number;
use edgewise_core::plan::Plan;
use edgewise_core::stats::Estimate;

use super::blocks::LongRunChunk;
use super::tally::TallyPart;
use super::{Game, LongRunInput, Prospects, Setup, Table, Tally};

/// From 40% to 90% in steps of five, as far as enough cards stay behind the cut card.
fn tables_like(table: Table) -> impl Iterator<Item = (Number, Table)> {
    let shares = (40..=90).step_by(5).map(|percent| Number::new(percent, 100));
    shares.map_while(move |share| Some((share, Table::new(table.rules, share, table.tags, table.start_count).ok()?)))
}

/// The rounds that begin before a cut card.
#[derive(Clone, Debug, PartialEq)]
pub struct ToTheCut {
    /// The share of the shoe in front of it.
    pub penetration: Number,
    /// Those rounds, by count.
    pub tally: Tally,
}

/// What a counter's own bets and plays come to at one penetration.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AtPenetration {
    /// The share of the shoe in front of the cut card.
    pub penetration: f64,
    /// The win in an hour, in money.
    pub hourly: Estimate,
    /// For each round, in units. It gives SCORE.
    pub prospects: Prospects,
}

impl Setup {
    /// The input of [`Penetrations`]: the same play, to the deepest cut. `None` for a shoe of very few cards.
    pub fn deepest_run(&self, game: Game) -> Option<LongRunInput> {
        let (_, table) = tables_like(game.table).last()?;
        Some(self.run(Game { table, ..game }))
    }

    /// Values its ramp at each cut.
    pub fn by_penetration(&self, cuts: &[ToTheCut]) -> Vec<AtPenetration> {
        let bets = self.bets();
        let value = |ToTheCut { penetration, tally }: &ToTheCut| {
            let prospects = Prospects::of(tally, &bets);
            AtPenetration { penetration: penetration.to_f64(), hourly: self.hourly_win(&prospects), prospects }
        };
        cuts.iter().map(value).collect()
    }
}

/// The plan for a tally at each penetration, the shallowest first.
pub struct Penetrations {
    run: LongRunInput,
    cuts: Vec<ToTheCut>,
    finished: u32,
}

impl Plan for Penetrations {
    type Input = LongRunInput;
    type Task = LongRunChunk;
    type Report = Arc<[ToTheCut]>;

    fn new(run: LongRunInput) -> Self {
        let reached = tables_like(run.game.table).filter(|(_, table)| table.cut <= run.game.table.cut);
        let cuts = reached.map(|(penetration, _)| ToTheCut { penetration, tally: Tally::new(run.game.seating) });
        Self { cuts: cuts.collect(), run, finished: 0 }
    }

    fn task(&self, index: u64) -> Option<LongRunChunk> {
        let depths = tables_like(self.run.game.table).map(|(_, table)| table.cut);
        LongRunChunk::numbered(index, &self.run, depths.collect())
    }

    fn absorb(&mut self, stretches: Vec<TallyPart>) {
        for (place, stretch) in stretches.iter().enumerate() {
            self.finished += stretch.rounds();
            for cut in self.cuts.iter_mut().skip(place) {
                cut.tally.absorb(stretch);
            }
        }
    }

    fn report(&self) -> Option<Arc<[ToTheCut]>> {
        (self.finished > 0).then(|| self.cuts.as_slice().into())
    }

    fn trials(&self) -> Option<u32> {
        Some(self.run.rounds)
    }

    fn progress(&self) -> f64 {
        f64::from(self.finished) / f64::from(self.run.rounds)
    }
}
