//! What a count means in each system, so that a ramp and indices can follow a change of tags or of decks.

use edgewise_core::link::{Link, Reader};

use crate::link::read_rules;
use crate::shoe::Shoe;
use crate::table::{COUNTS, HowMany, Index, Insuring, Problem, Ramp, Skills, Step, Tags, fields};

/// A system's counts, as a line through those of Hi-Lo.
#[derive(Clone, Copy)]
pub(crate) struct CountScale {
    /// The equal of Hi-Lo's 2, where the edge has just turned.
    middle: f64,
    /// The equal of one Hi-Lo count more.
    stride: f64,
}

impl CountScale {
    pub fn of(tags: Tags, shoe: &Shoe, start_count: i32) -> Self {
        let level = (tags.variance(&Shoe::INFINITE) / Tags::HI_LO.variance(&Shoe::INFINITE)).sqrt();
        if tags.is_balanced() {
            return Self { middle: 2.0 * level, stride: level };
        }
        // Where the running count is the whole shoe's, the unseen cards are as rich at any depth.
        let total = tags.total(shoe);
        let stride = (total.abs() / 8.0).max(level);
        Self { middle: f64::from(start_count) + total - 2.0 * stride * total.signum(), stride }
    }

    /// A few counts that are worth a step of a ramp: from where the shoe is ordinary to where it is rich.
    pub fn telling_counts(self) -> Vec<i32> {
        let stride = self.stride.round().max(1.0) as i32;
        let middle = (self.middle / f64::from(stride)).round() as i32;
        (middle - 3..=middle + 4).map(|step| step * stride).filter(|count| COUNTS.contains(count)).collect()
    }

    fn count_in(self, other: Self, count: i32) -> i32 {
        let equal = other.middle + (f64::from(count) - self.middle) / self.stride * other.stride;
        (equal.round() as i32).clamp(*COUNTS.start(), *COUNTS.end())
    }
}

/// All that a link says in counts.
struct InCounts {
    tags: Tags,
    shoe: Shoe,
    start_count: i32,
    skills: Skills,
    ramp: Ramp,
}

impl InCounts {
    fn of(link: &Link) -> Option<Self> {
        let read = |reader: &mut Reader<'_>| -> Result<Self, Problem> {
            Ok(Self {
                shoe: read_rules(reader)?.shoe,
                tags: reader.value(fields::TAGS, str::parse, Tags::HI_LO),
                start_count: reader.number(&fields::START_COUNT).numerator() as i32,
                skills: Skills::read(reader, HowMany::NONE),
                ramp: reader.value(fields::RAMP, str::parse, Ramp::flat()),
            })
        };
        Reader::read_with(link, "", read).settings.ok()
    }

    fn scale(&self) -> CountScale {
        CountScale::of(self.tags, &self.shoe, self.start_count)
    }

    /// KO's book starts so that a whole shoe counts to +4. Any other system starts from 0.
    fn usual_start(&self) -> i32 {
        const PIVOT: i32 = 4;
        if self.tags == Tags::KO { PIVOT - self.tags.total(&self.shoe) as i32 } else { 0 }
    }
}

/// After a change of tags or of decks, moves the starting count, the ramp and the visitor's own indices to the counts
/// that match. Returns whether any but the first moved.
pub fn follow_counts(before: &Link, link: &mut Link) -> bool {
    let in_counts = [fields::START_COUNT.key, fields::RAMP, fields::PLAY, fields::INSURE];
    let are_set_anew = in_counts.iter().any(|key| before.all(key) != link.all(key));
    let (Some(before), Some(mut after), false) = (InCounts::of(before), InCounts::of(link), are_set_anew) else {
        return false;
    };
    if before.tags != after.tags || before.start_count == before.usual_start() {
        after.start_count = after.usual_start();
        link.set_all(fields::START_COUNT.key, Some(after.start_count).filter(|count| *count != 0));
    }
    let moved = |count| before.scale().count_in(after.scale(), count);

    let ramp = moved_ramp(&before.ramp, &moved).filter(|ramp| !ramp.is_flat() && *ramp != before.ramp);
    if let Some(ramp) = &ramp {
        link.set(fields::RAMP, ramp);
    }
    let mut skills = before.skills.clone();
    for Index { when, .. } in &mut skills.own {
        *when = when.at(moved(when.count()));
    }
    if let Some(Insuring(Some(count))) = &mut skills.insuring {
        *count = moved(*count);
    }
    link.set_all(fields::PLAY, &skills.own);
    link.set_all(fields::INSURE, skills.insuring);
    ramp.is_some() || skills != before.skills
}

/// Steps that would fall on one count stay apart, so that no bet is lost. `None` if the counts have no room for that.
fn moved_ramp(ramp: &Ramp, moved: &dyn Fn(i32) -> i32) -> Option<Ramp> {
    let mut steps = Vec::new();
    let mut lowest_free = *COUNTS.start();
    for step in ramp.steps() {
        let from = moved(step.from).max(lowest_free);
        if !COUNTS.contains(&from) {
            return None;
        }
        steps.push(Step { from, ..*step });
        lowest_free = from + 1;
    }
    Ramp::new(&steps)
}
