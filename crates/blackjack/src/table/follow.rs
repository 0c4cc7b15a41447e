//! Keeps what a link says in counts true to its meaning when the tags or the decks change.

use edgewise_core::link::{Link, Reader};

use super::counting::scale::CountScale;
use super::dealing::fresh_count;
use super::{COUNTS, HowMany, Index, Insuring, Problem, Ramp, RampStep, Seating, Skills, Tags, fields};
use crate::Rules;
use crate::shoe::Shoe;

/// All that a link says in counts.
struct InCounts {
    tags: Tags,
    shoe: Shoe,
    start_count: i32,
    skills: Skills,
    ramp: Ramp,
    seating: Seating,
}

impl InCounts {
    fn of(link: &Link) -> Option<Self> {
        let read = |reader: &mut Reader<'_>| -> Result<Self, Problem> {
            Ok(Self {
                shoe: Rules::read(reader)?.shoe,
                tags: reader.value(fields::TAGS, str::parse, Tags::HI_LO),
                start_count: reader.number(&fields::START_COUNT).numerator() as i32,
                skills: Skills::read(reader, HowMany::NONE),
                ramp: reader.value(fields::RAMP, str::parse, Ramp::flat()),
                seating: Seating::read(reader),
            })
        };
        Reader::read_with(link, "", read).settings.ok()
    }

    fn scale(&self) -> CountScale {
        CountScale::of(self.tags, &self.shoe, self.start_count)
    }

    /// The count to leave at that lies as far under a fresh shoe's in the other system.
    fn leaving_in(&self, other: &Self, leave: i32) -> i32 {
        let [fresh, others_fresh] = [self, other].map(|one| fresh_count(one.tags, &one.shoe, one.start_count));
        (others_fresh - self.scale().gap_in(other.scale(), fresh - leave)).clamp(*COUNTS.start(), *COUNTS.end())
    }

    /// KO's book starts so that a whole shoe counts to +4. Any other system starts from 0.
    fn usual_start(&self) -> i32 {
        const PIVOT: i32 = 4;
        if self.tags == Tags::KO { PIVOT - self.tags.total(&self.shoe) as i32 } else { 0 }
    }
}

/// After a change of tags or of decks, moves the starting count, and all else that the visitor has set in counts, to
/// the counts that match. Returns whether any but the first moved.
pub fn follow_counts(before: &Link, link: &mut Link) -> bool {
    let in_counts =
        [fields::START_COUNT.key, fields::RAMP, fields::PLAY, fields::INSURE, fields::TWO_FROM.key, fields::LEAVE.key];
    let are_set_anew = in_counts.iter().any(|key| before.all(key) != link.all(key));
    if are_set_anew {
        return false;
    }
    let (Some(before), Some(mut after)) = (InCounts::of(before), InCounts::of(link)) else { return false };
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
    let seating = Seating {
        two_from: before.seating.two_from.map(moved),
        leave: before.seating.leave.map(|leave| before.leaving_in(&after, leave)),
    };
    link.set_all(fields::TWO_FROM.key, seating.two_from);
    link.set_all(fields::LEAVE.key, seating.leave);
    ramp.is_some() || skills != before.skills || seating != before.seating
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
        steps.push(RampStep { from, ..*step });
        lowest_free = from + 1;
    }
    Ramp::new(&steps)
}
