//! How each bet went. A word means what the money beside it shows, and is asked about where that shows nothing.

use indexmap::IndexMap;

use super::{BetRows, Chronology, Entry, Meanings};
use crate::results::read::agreement::{Votes, agrees};
use crate::results::read::doubts::Doubts;
use crate::results::read::vocabulary::{outcome_of_flag, word_in};
use crate::results::read::{Correction, Doubt, Meaning, Outcome, Reason, Role, Setting, Topic};

/// More unknown words than this are free text or finishing places, and are not asked about one by one.
const MOST_ASKED: usize = 4;
const ANY: [Meaning; 3] =
    [Meaning::Outcome(Outcome::Lost), Meaning::Outcome(Outcome::Won), Meaning::Outcome(Outcome::Void)];
const LOST_OR_NOT: [Meaning; 2] = [Meaning::Outcome(Outcome::Lost), Meaning::Outcome(Outcome::Pending)];

/// What the rows with one word made.
#[derive(Clone, Copy, Default)]
struct Record {
    rows: usize,
    gains: usize,
    losses: usize,
    /// Those of the losses that are the whole stake, which is also what a sheet shows before a bet is settled.
    whole_losses: usize,
    nils: usize,
    each_way: usize,
    /// How many rows came after the oldest of them.
    age: usize,
}

/// What is to be done with a word.
#[derive(Clone, Copy, PartialEq)]
enum Ruling {
    Is(Outcome),
    /// The amounts will tell.
    Nothing,
    Ask(&'static [Meaning]),
    AskIfEachWay,
}

impl Record {
    fn add(&mut self, entry: &Entry, later: usize) {
        self.rows += 1;
        self.age = self.age.max(later);
        self.each_way += usize::from(entry.is_each_way);
        match entry.gain() {
            None => {}
            Some(0.0) => self.nils += 1,
            Some(gain) if gain > 0.0 => self.gains += 1,
            Some(loss) => {
                self.losses += 1;
                self.whole_losses += usize::from(entry.stake.is_some_and(|stake| agrees(-loss, stake, 0.0)));
            }
        }
    }

    fn has_amounts(self) -> bool {
        self.gains + self.losses + self.nils > 0
    }

    fn is_only_unpaid(self) -> bool {
        self.whole_losses > 0 && self.whole_losses == self.gains + self.losses + self.nils
    }

    /// Bets that are still open stand among the newest.
    fn is_newest(self) -> bool {
        self.age < self.rows + (self.rows / 2).max(2)
    }
}

pub fn mark_outcomes<'a>(
    source: &BetRows<'a, '_>,
    entries: &mut [Entry],
    chronology: &Chronology,
    meanings: &mut Meanings<'a>,
    doubts: &mut Doubts<'_>,
) {
    if let Some(column) = source.roles.column(Role::Result) {
        Results { source, column, chronology }.mark(entries, meanings, doubts);
    }
    if let Some(column) = source.roles.amount_column().filter(|_| !source.roles.has(Role::Profit)) {
        mark_blank_payouts(column, entries, chronology, doubts);
    }
}

struct Results<'s, 'a, 'b> {
    source: &'s BetRows<'a, 'b>,
    column: usize,
    chronology: &'s Chronology,
}

/// What holds for the whole column.
struct Context {
    has_amounts: bool,
    has_profits: bool,
    has_terms: bool,
    has_each_way: bool,
    /// Some word means a loss.
    marks_losses: bool,
    rows: usize,
}

impl<'a> Results<'_, 'a, '_> {
    fn words(&self) -> impl Iterator<Item = &'a str> {
        self.source.cells(self.column).map(word_in)
    }

    fn mark(&self, entries: &mut [Entry], meanings: &mut Meanings<'a>, doubts: &mut Doubts<'_>) {
        let chosen = |word: &str| match doubts.choices.meaning(self.column, word) {
            Some(Meaning::Outcome(outcome)) => Some(outcome),
            _ => None,
        };
        let profile = &self.source.roles.profiles[self.column];
        let look_up = |word: &str| match word.parse::<f64>() {
            Ok(_) if !profile.is_flags() => None,
            // Beside -1 for a loss, 0 is a push.
            Ok(0.0) if profile.has_negatives => Some(Outcome::Void),
            _ => outcome_of_flag(word),
        };
        let mut words: IndexMap<&str, (Option<Outcome>, Record)> = IndexMap::new();
        for (entry, word) in entries.iter_mut().zip(self.words()) {
            let (outcome, _) =
                words.entry(word).or_insert_with(|| (chosen(word).or_else(|| look_up(word)), Record::default()));
            entry.outcome = outcome.or(entry.outcome);
        }
        mend_amounts(entries);
        for ((entry, word), later) in entries.iter().zip(self.words()).zip(&self.chronology.later) {
            if entry.dropped.is_none() {
                words[word].1.add(entry, *later);
            }
        }

        let has_loss_word = words.values().any(|(outcome, _)| outcome.is_some_and(Outcome::is_loss));
        let losing = words
            .iter()
            .filter(|(word, (outcome, record))| !word.is_empty() && outcome.is_none() && record.losses > record.gains);
        let usual_loss =
            losing.max_by_key(|(_, (_, record))| record.losses).map(|(word, _)| *word).filter(|_| !has_loss_word);
        let context = Context {
            has_amounts: entries.iter().any(|entry| entry.gain().is_some()),
            has_profits: self.source.roles.has(Role::Profit),
            has_terms: doubts.choices.setting(Topic::Terms).is_some(),
            has_each_way: entries.iter().any(|entry| entry.is_each_way),
            marks_losses: has_loss_word || usual_loss.is_some(),
            rows: entries.len(),
        };
        let rule = |(word, &(outcome, record)): (&&str, &(Option<Outcome>, Record))| match chosen(word) {
            Some(outcome) => Ruling::Is(outcome),
            None if record.rows == 0 => Ruling::Nothing,
            None if Some(*word) == usual_loss && record.gains == 0 => Ruling::Is(Outcome::Lost),
            None if word.is_empty() => context.rule_on_blank(record),
            None => context.rule(outcome, record),
        };
        let mut rulings: Vec<_> = words.iter().map(rule).collect();
        let unknown = rulings
            .iter()
            .zip(words.values())
            .filter(|(ruling, (outcome, _))| matches!(ruling, Ruling::Ask(_)) && outcome.is_none());
        if unknown.count() > MOST_ASKED {
            for (ruling, _) in rulings
                .iter_mut()
                .zip(words.values())
                .filter(|(_, (outcome, record))| outcome.is_none() && record.is_only_unpaid())
            {
                *ruling = Ruling::Is(Outcome::Lost);
            }
        }
        let is_chosen: Vec<_> = words.keys().map(|word| chosen(word).is_some()).collect();

        for (entry, word) in entries.iter_mut().zip(self.words()) {
            let place = words.get_index_of(word).unwrap_or_default();
            entry.follow(rulings[place], is_chosen[place]);
        }
        let mut asked = Vec::new();
        for ((word, (_, record)), ruling) in words.iter().zip(rulings) {
            match ruling {
                Ruling::Is(outcome) => _ = meanings.entry((self.column, *word)).or_insert(Meaning::Outcome(outcome)),
                Ruling::Nothing => {
                    _ = meanings.entry((self.column, *word)).or_insert(Meaning::Outcome(Outcome::Settled))
                }
                Ruling::Ask(_) | Ruling::AskIfEachWay => asked.push((*word, record.rows, ruling)),
            }
        }
        asked.sort_by_key(|(_, rows, _)| std::cmp::Reverse(*rows));
        if asked.len() <= 2 * MOST_ASKED {
            for (word, rows, ruling) in asked {
                self.ask(word, rows, ruling, doubts);
            }
        }
    }

    fn ask(&self, word: &str, rows: usize, ruling: Ruling, doubts: &mut Doubts<'_>) {
        let column = self.column;
        let doubt = Doubt::Word { column, text: word.to_owned(), count: rows as u32 };
        if let Ruling::Ask(meanings) = ruling {
            return doubts.raise_meanings(doubt, column, word, meanings);
        }
        let means = |meaning| Correction::Means { column, text: word.to_owned(), meaning };
        let each_way =
            |divisor| vec![Correction::Set(Setting::Terms(divisor)), means(Meaning::Outcome(Outcome::Placed))];
        let plain = LOST_OR_NOT.map(|meaning| vec![means(meaning)]);
        doubts.raise(doubt, Setting::TERMS.into_iter().take(2).map(each_way).chain(plain).collect());
    }
}

impl Context {
    fn rule(&self, outcome: Option<Outcome>, record: Record) -> Ruling {
        let is_nil = record.gains + record.losses == 0;
        match outcome {
            // "Matched" and "live" may be said of every bet, long after it was settled.
            Some(Outcome::Pending) if record.gains > 0 && record.losses > 0 && 2 * record.rows > self.rows => {
                Ruling::Nothing
            }
            Some(Outcome::Void) if self.has_profits && record.is_only_unpaid() => Ruling::Ask(&ANY),
            Some(Outcome::Placed) if record.has_amounts() && is_nil => Ruling::Is(Outcome::Pending),
            Some(Outcome::Placed) if record.is_only_unpaid() && record.is_newest() => Ruling::Ask(&LOST_OR_NOT),
            Some(Outcome::Placed) if record.has_amounts() => Ruling::Nothing,
            Some(Outcome::Placed)
                if self.has_terms || record.each_way > 0 || (self.has_each_way && !record.is_newest()) =>
            {
                Ruling::Is(Outcome::Placed)
            }
            Some(Outcome::Placed) if self.has_amounts && record.is_newest() => Ruling::Is(Outcome::Pending),
            Some(Outcome::Placed) if self.has_amounts => Ruling::Ask(&LOST_OR_NOT),
            Some(Outcome::Placed) => Ruling::AskIfEachWay,
            Some(outcome) => Ruling::Is(outcome),
            None if !record.has_amounts() && self.has_amounts && self.marks_losses && record.is_newest() => {
                Ruling::Is(Outcome::Pending)
            }
            None if !record.has_amounts() => Ruling::Ask(&ANY),
            // Nothing paid is not yet a loss, where a loss is called something else.
            None if record.is_only_unpaid() && (!self.has_profits || record.is_newest()) => Ruling::Ask(&LOST_OR_NOT),
            None if record.losses == 0 && record.nils == 0 => Ruling::Is(Outcome::Won),
            None => Ruling::Nothing,
        }
    }

    fn rule_on_blank(&self, record: Record) -> Ruling {
        match () {
            () if !self.marks_losses && !self.has_amounts => Ruling::Ask(&LOST_OR_NOT),
            () if !self.marks_losses => Ruling::Nothing,
            () if record.gains + record.losses == 0 => Ruling::Is(Outcome::Pending),
            () if record.is_only_unpaid() && record.is_newest() => Ruling::Is(Outcome::Pending),
            () if record.is_only_unpaid() => Ruling::Ask(&LOST_OR_NOT),
            () => Ruling::Nothing,
        }
    }
}

impl Entry {
    fn follow(&mut self, ruling: Ruling, is_chosen: bool) {
        // A void leg leaves the rest of a bet standing.
        let is_partly_paid =
            self.gain().zip(self.stake).is_some_and(|(gain, stake)| gain != 0.0 && !agrees(gain.abs(), stake, 0.0));
        match ruling {
            Ruling::Is(Outcome::Void) if is_partly_paid && !is_chosen => self.outcome = None,
            Ruling::Is(outcome) => self.outcome = Some(outcome),
            Ruling::Nothing => {
                self.outcome = self.outcome.filter(|outcome| !matches!(outcome, Outcome::Pending | Outcome::Placed))
            }
            Ruling::Ask(_) | Ruling::AskIfEachWay => self.drop(Reason::BadResult),
        }
    }
}

/// Where the bets that lost have an amount too, it is a loss with no minus, or what a win would have paid.
fn mend_amounts(entries: &mut [Entry]) {
    if entries.iter().any(|entry| entry.profit.or(entry.returns).is_some_and(|amount| amount < 0.0)) {
        return;
    }
    let is_lost = |entry: &Entry| entry.outcome.is_some_and(Outcome::is_loss);
    let lost = entries.iter().filter(|entry| is_lost(entry));
    let is_potential =
        lost.map(|entry| entry.profit.is_none() && entry.gain() > Some(0.0)).collect::<Votes>().are_for();
    for entry in entries {
        if is_lost(entry) {
            // With no amount, the loss is worked out.
            entry.profit = entry.profit.map(|loss| -loss).filter(|loss| *loss < 0.0 || entry.stake.is_none());
        }
        if is_potential && entry.profit.is_none() {
            let gain = entry.gain();
            let at_odds = entry.stake.zip(entry.odds).map(|(stake, odds)| (stake * (odds - 1.0), stake));
            let is_real = entry.outcome == Some(Outcome::Settled)
                && gain.zip(at_odds).is_some_and(|(gain, (win, stake))| !agrees(gain, win, stake));
            if !is_real {
                *entry = Entry { to_win: gain.filter(|gain| *gain > 0.0), returns: None, winnings: None, ..*entry };
            }
        }
    }
}

/// Where no word marks a loss, a stake with no payout beside it is lost, or not yet settled.
fn mark_blank_payouts(column: usize, entries: &mut [Entry], chronology: &Chronology, doubts: &mut Doubts<'_>) {
    if entries.iter().any(|entry| entry.outcome.is_some_and(Outcome::is_loss)) {
        return;
    }
    let is_blank = |entry: &Entry| {
        let is_open = entry.dropped.is_none() && matches!(entry.outcome, None | Some(Outcome::Settled));
        is_open && entry.stake.is_some() && entry.gain().is_none() && entry.to_win.is_none()
    };
    let mut blanks = Record::default();
    let mut others = Record::default();
    for (entry, later) in entries.iter().zip(&chronology.later) {
        if is_blank(entry) { &mut blanks } else { &mut others }.add(entry, *later);
    }
    let outcome = match doubts.choices.meaning(column, "") {
        Some(Meaning::Outcome(chosen)) => chosen,
        _ if blanks.rows == 0 => return,
        _ if others.whole_losses > 0 && blanks.is_newest() && 4 * blanks.rows <= others.rows => Outcome::Pending,
        _ if blanks.rows > others.whole_losses && 4 * blanks.rows >= others.rows => Outcome::Lost,
        _ => {
            let doubt = Doubt::Word { column, text: String::new(), count: blanks.rows as u32 };
            doubts.raise_meanings(doubt, column, "", &LOST_OR_NOT);
            Outcome::Lost
        }
    };
    for entry in entries.iter_mut().filter(|entry| is_blank(entry)) {
        entry.outcome = Some(outcome);
    }
}
