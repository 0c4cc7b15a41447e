//! The columns of odds, and the style that they are written in.

use edgewise_sheet::{Odds, OddsStyle, WrittenOdds};

use super::{BetRows, Entry};
use crate::results::read::agreement::{Votes, agrees, are_wins_absurd, is_paid};
use crate::results::read::doubts::Doubts;
use crate::results::read::vocabulary::outcome_of_flag;
use crate::results::read::{Outcome, Role, Setting};

/// So many rows tell whether a style fits the wins.
const ENOUGH: usize = 2000;

impl BetRows<'_, '_> {
    pub(super) fn read_odds(&self, entries: &mut [Entry], doubts: &mut Doubts<'_>) {
        let Some(column) = self.roles.column(Role::Odds) else { return };
        let odds = Odds::of(self.cells(column));
        let styles = odds.styles();
        let style = styles.get(1).and_then(|second| odds.first_to_differ(styles[0], *second)).and_then(|index| {
            let evident = paid_style(entries, &odds)
                .or(self.roles.profiles[column].heading.odds_style().filter(|style| styles.contains(style)))
                .or_else(|| self.credible_style(&odds));
            doubts.settle(&styles, Setting::Odds, evident, self.witness(index, column))
        });
        let style = style.unwrap_or(styles[0]);
        for (entry, odds) in entries.iter_mut().zip(odds.values(style)) {
            entry.odds = odds;
        }
        self.read_closing_odds(entries, style);
        self.read_terms(entries);
    }

    fn read_closing_odds(&self, entries: &mut [Entry], style: OddsStyle) {
        let Some(column) = self.roles.column(Role::ClosingOdds) else { return };
        let closing = Odds::of(self.cells(column));
        let own_style = if let [only] = closing.styles()[..] { only } else { style };
        let closing = closing.values(if style == OddsStyle::Net { style } else { own_style });
        for (entry, closing) in entries.iter_mut().zip(closing) {
            entry.closing_odds = closing;
        }
    }

    fn read_terms(&self, entries: &mut [Entry]) {
        let Some(column) = self.roles.column(Role::Terms) else { return };
        for (entry, cell) in entries.iter_mut().zip(self.cells(column)) {
            if let Some(WrittenOdds::Fraction(odds @ ..2.0)) = WrittenOdds::of(cell) {
                entry.terms = Some(odds - 1.0);
                entry.is_each_way = true;
            }
        }
    }

    /// The one style in which so many wins are not absurd.
    fn credible_style(&self, odds: &Odds) -> Option<OddsStyle> {
        let column = self.roles.column(Role::Result)?;
        let outcomes: Vec<_> = self.cells(column).take(ENOUGH).map(|cell| outcome_of_flag(cell.text)).collect();
        let has_won =
            |outcome: &Option<Outcome>| outcome.filter(|one| one.is_win() || one.is_loss()).map(Outcome::is_win);
        the_only(odds, |values| {
            !are_wins_absurd(values.iter().zip(&outcomes).filter_map(|(odds, outcome)| odds.zip(has_won(outcome))))
        })
    }
}

/// The one style in which the odds pay what most wins were paid.
fn paid_style(entries: &[Entry], odds: &Odds) -> Option<OddsStyle> {
    let is_paid_at = |(entry, odds): (&Entry, &Option<f64>)| {
        let stake = entry.stake?;
        let gain = entry.gain().filter(|gain| *gain > 0.0 && !agrees(*gain, 0.0, stake))?;
        Some(is_paid(gain, stake * ((*odds)? - 1.0), stake))
    };
    the_only(odds, |values| entries.iter().zip(values).filter_map(is_paid_at).collect::<Votes>().share() > 0.5)
}

fn the_only(odds: &Odds, fits: impl Fn(&[Option<f64>]) -> bool) -> Option<OddsStyle> {
    let mut styles = odds.styles();
    styles.retain(|style| fits(&odds.values(*style)));
    if let [only] = styles[..] { Some(only) } else { None }
}
