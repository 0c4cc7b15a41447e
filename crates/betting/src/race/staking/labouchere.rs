//! Labouchere and the Monte Carlo method in SIMD lanes. `any_rule` has the definition.
//!
//! The lanes' lines lie side by side in rows. Striking out an entry moves an index, and so does starting again, since
//! the opening line has rows of its own that are never written. So no round takes a branch.

use std::collections::VecDeque;

use super::machine::{Rule, SettledBet};
use crate::race::chip_race::ExactSeat;
use crate::race::chips::{Chips, OFF_THE_SCALE, ROWS};

/// A working copy of each lane's line, which has the entries at the places from `start` up to `end`.
pub(crate) struct Lines<C> {
    /// The opening line, and after it a row for each place.
    rows: Box<[C; ROWS]>,
    opening_length: C,
    start: C,
    end: C,
    /// The places before this one still have the opening line's entries.
    changed_from: C,
}

/// Whether the rows can hold this line for so many rounds. It grows by at most one entry a round, and may start again.
pub(crate) fn has_room(line: &VecDeque<f64>, opening: &VecDeque<f64>, rounds: usize) -> bool {
    opening.len() + line.len().max(opening.len()) + rounds <= ROWS
}

impl<C: Chips> Lines<C> {
    /// The lines of one seat for each lane. Each must have room.
    pub fn of(seats: &[ExactSeat], opening: &VecDeque<f64>) -> Self {
        let mut rows: Box<[C; ROWS]> = bytemuck::zeroed_box();
        for (row, entry) in rows.iter_mut().zip(opening) {
            *row = C::all(*entry);
        }
        for (lane, seat) in seats.iter().enumerate() {
            for (row, entry) in rows[opening.len()..].iter_mut().zip(&seat.memory.line) {
                row.set_lane(lane, *entry);
            }
        }
        Self {
            rows,
            opening_length: C::all(opening.len() as f64),
            start: C::all(0.0),
            end: C::from_lanes(|lane| seats[lane].memory.line.len() as f64),
            changed_from: C::all(0.0),
        }
    }

    /// Gives each seat its lane's line.
    pub fn hand_back(&self, seats: &mut [ExactSeat]) {
        for (lane, seat) in seats.iter_mut().enumerate() {
            seat.memory.line.clear();
            let [start, end, changed_from, offset] =
                [self.start, self.end, self.changed_from, self.opening_length].map(|place| place.lane(lane) as usize);
            for place in start..end {
                let row = if place < changed_from { place } else { offset + place };
                seat.memory.line.push_back(self.rows[row].lane(lane));
            }
        }
    }

    #[inline(always)]
    fn row_of(&self, place: C) -> C {
        place + C::choose(place.is_below(self.changed_from), C::all(0.0), self.opening_length)
    }

    /// The first entry and the last, or a lone one.
    #[inline(always)]
    fn ends(&self) -> C {
        let last_place = self.end - C::all(1.0);
        let first = self.row_of(self.start).pick_from(&self.rows);
        let last = self.row_of(last_place).pick_from(&self.rows);
        (first + C::choose(self.start.is_below(last_place), last, C::all(0.0))).lesser(C::all(OFF_THE_SCALE))
    }
}

/// Stakes the two ends of a line. A loss appends their sum, and a win strikes entries out.
pub(crate) struct Labouchere {
    /// The line to start from, in chips.
    pub opening: VecDeque<f64>,
    /// How many entries a win strikes from each end.
    pub struck: u8,
    /// A line with fewer entries than this starts again.
    pub shortest: u8,
}

impl<C: Chips> Rule<C> for Labouchere {
    type Memory = Lines<C>;

    #[inline(always)]
    fn stake(&self, lines: &Lines<C>, _: C) -> C {
        lines.ends()
    }

    #[inline(always)]
    fn learn(&self, lines: &mut Lines<C>, only_if: Option<C::Mask>, played: SettledBet<C>) {
        let count = |mask| C::choose(only_if.map_or(mask, |only_if| only_if & mask), C::all(1.0), C::all(0.0));
        // Every lane writes its stake just past its end, and a loss takes it in.
        lines.ends().put_in(&mut lines.rows, lines.opening_length + lines.end);
        let struck = count(played.won) * C::all(self.struck.into());
        lines.start = lines.start + struck;
        lines.end = lines.end + count(!played.won) - struck;
        lines.changed_from = lines.changed_from.lesser(lines.end);
        self.restart(lines, lines.end.is_below(lines.start + C::all(self.shortest.into())));
    }

    #[inline(always)]
    fn restart(&self, lines: &mut Lines<C>, only_if: C::Mask) {
        lines.start = C::choose(only_if, C::all(0.0), lines.start);
        lines.end = C::choose(only_if, lines.opening_length, lines.end);
        lines.changed_from = C::choose(only_if, lines.opening_length, lines.changed_from);
    }
}
