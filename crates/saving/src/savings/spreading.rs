//! A lump sum against the same money in equal monthly parts. What waits earns nothing, and from the last month on the
//! two grow alike, so they are compared there.

use serde::{Deserialize, Serialize};

use super::past::{History, Starts};
use super::{Extremes, Month, Scenario, Spread};

/// A lump sum against the same money in equal monthly parts, over every start.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Spreading {
    /// How many parts there are.
    pub months: usize,
    /// Whether the starts are drawn in blocks, and so not the history's own.
    pub is_drawn: bool,
    /// For each start, how much more the lump sum comes to, as a share of what spreading out does.
    pub leads: Vec<f64>,
    /// The range of those leads.
    pub lead: Spread,
    /// How many starts the lump sum wins.
    pub wins: u32,
    /// The starts of the least and the greatest lead.
    pub extremes: Option<[Month; 2]>,
    /// What one unit comes to at worst: as a lump sum, and spread out.
    pub worst: [f64; 2],
}

/// The share of the starts whose lead is between two round figures.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bar {
    /// The lead that it starts above.
    pub from: f64,
    /// The greatest lead in it.
    pub to: f64,
    /// From 0 to 1.
    pub share: f64,
}

impl Spreading {
    /// One bar ends at 0, and has the ties.
    pub fn bars(&self) -> Vec<Bar> {
        const MOST_BARS: f64 = 50.0;
        let span = self.lead.max.max(0.0) - self.lead.min.min(0.0);
        let mut widths = (-4..12).flat_map(|power| [1.0, 2.0, 5.0].map(|digit| digit * libm::exp10(power.into())));
        let width = widths.find(|width| span <= MOST_BARS * width).unwrap_or(span);
        let place_of = |lead: f64| (lead / width).ceil() as i32 - 1;
        let first = place_of(self.lead.min).min(-1);
        let bar = |place: i32| Bar { from: f64::from(place) * width, to: f64::from(place + 1) * width, share: 0.0 };
        let mut bars: Vec<_> = (first..=place_of(self.lead.max).max(0)).map(bar).collect();
        for lead in &self.leads {
            bars[(place_of(*lead) - first) as usize].share += 1.0 / self.leads.len() as f64;
        }
        bars
    }

    pub(super) fn new(scenario: &Scenario, history: &History, growth: &[f64], months: usize) -> Self {
        let starts = Starts::new(history, months, scenario);
        let mut leads = Vec::new();
        let mut worst = [f64::MAX; 2];
        starts.each(growth, |growth| {
            let lump: f64 = growth.iter().product();
            let spread = growth.iter().fold(0.0, |wealth, growth| (wealth + 1.0) * growth) / months as f64;
            leads.push(lump / spread - 1.0);
            worst = [worst[0].min(lump), worst[1].min(spread)];
        });
        Self {
            months,
            is_drawn: starts.are_drawn(),
            lead: Spread::of(&leads, starts),
            wins: leads.iter().filter(|lead| **lead > 0.0).count() as u32,
            extremes: (!starts.are_drawn()).then(|| {
                let Extremes { worst, best } = Extremes::of(&leads);
                [worst, best].map(|start| history.first.plus(start))
            }),
            worst,
            leads,
        }
    }
}
