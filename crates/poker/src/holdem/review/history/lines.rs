//! What one line of a hand history says. A name may hold any character, so it is matched against those at the table.

use super::OtherGame;
use crate::holdem::{Card, Cards};

/// No stack is larger, and sums of such amounts stay far inside a float.
const MOST_CHIPS: f64 = 1e12;

/// What a player does. Amounts are in the hand's own money.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Deed {
    /// An ante or a missed blind, which counts towards no bet.
    PostsDead(f64),
    PostsSmallBlind(f64),
    PostsBigBlind(f64),
    /// A big blind, and a small one that is dead.
    PostsBothBlinds(f64),
    /// To this total.
    Straddles(f64),
    Folds,
    Checks,
    /// By adding so much.
    Calls(f64),
    Bets(f64),
    RaisesTo(f64),
}

#[derive(Debug, PartialEq)]
pub(super) enum Entry<'a> {
    /// The number of its seat.
    Button(u8),
    Seat {
        number: u8,
        name: &'a str,
        stack: f64,
    },
    /// Money that the house adds.
    Drop(f64),
    /// A player, by their place among the names, sees these cards.
    Dealt(usize, Vec<Card>),
    Deed(usize, Deed),
    /// The cards that a street adds.
    Street(Vec<Card>),
    /// The betting is over.
    End,
    /// Chat, a time-out, and the like.
    Other,
}

pub(super) fn is_heading(line: &str) -> bool {
    line.starts_with("Poker Hand #") || (line.starts_with("PokerStars ") && line.contains(" #") && line.contains(':'))
}

/// `None` for no-limit hold'em.
pub(super) fn other_game(heading: &str) -> Option<OtherGame> {
    let heading = heading.to_lowercase().replace('’', "'");
    let has = |words: &[&str]| words.iter().any(|word| heading.contains(word));
    Some(match () {
        () if has(&["6+ hold", "shortdeck", "short deck"]) => OtherGame::ShortDeck,
        () if has(&["hold'em no limit"]) && !has(&[" cap - "]) => return None,
        () if has(&["omaha", "plo"]) => OtherGame::Omaha,
        () if has(&["hold'em"]) && has(&["limit"]) => OtherGame::LimitHoldem,
        () if has(&["stud", "razz"]) => OtherGame::Stud,
        () if has(&["draw", "badugi"]) => OtherGame::Draw,
        () => OtherGame::Unknown,
    })
}

/// `names` are those of the seats so far. `None` if the line matters, and cannot be read.
pub(super) fn entry<'a>(line: &'a str, names: &[&str]) -> Option<Entry<'a>> {
    if let Some((player, words)) = speaker(line, names, ": ") {
        return deed(player, words);
    }
    if speaker(line, names, " said, ").is_some() {
        return Some(Entry::Other);
    }
    if let Some(marker) = line.strip_prefix("*** ") {
        return street(marker);
    }
    if let Some((player, cards)) = line.strip_prefix("Dealt to ").and_then(|rest| speaker(rest, names, " [")) {
        return Some(Entry::Dealt(player, cards.parse::<Cards>().ok()?.0));
    }
    if let Some(table) = line.strip_suffix(" is the button") {
        return Some(Entry::Button(table.rsplit_once('#')?.1.parse().ok()?));
    }
    if let Some(total) = line.strip_prefix("Cash Drop to Pot : total ") {
        return Some(Entry::Drop(amount(total)?));
    }
    match line.strip_prefix("Seat ").and_then(|seat| seat.rsplit_once(" in chips")) {
        Some((seat, _)) => {
            let (number, rest) = seat.split_once(": ")?;
            let (name, stack) = rest.rsplit_once(" (")?;
            Some(Entry::Seat { number: number.parse().ok()?, name, stack: amount(stack)? })
        }
        None => Some(Entry::Other),
    }
}

/// The player with the longest name that starts the text and is followed by `mark`, and what comes after that.
fn speaker<'a>(text: &'a str, names: &[&str], mark: &str) -> Option<(usize, &'a str)> {
    let said = |(player, name): (usize, &&str)| Some((player, text.strip_prefix(*name)?.strip_prefix(mark)?));
    names.iter().enumerate().filter_map(said).min_by_key(|(_, words)| words.len())
}

fn deed(player: usize, words: &str) -> Option<Entry<'static>> {
    type WithAmount = fn(f64) -> Deed;
    const PAYMENTS: [(&str, WithAmount); 10] = [
        ("posts the ante ", Deed::PostsDead),
        ("posts ante ", Deed::PostsDead),
        ("posts missed blind ", Deed::PostsDead),
        ("posts small blind ", Deed::PostsSmallBlind),
        ("posts big blind ", Deed::PostsBigBlind),
        ("posts small & big blinds ", Deed::PostsBothBlinds),
        ("posts straddle ", Deed::Straddles),
        ("straddle ", Deed::Straddles),
        ("calls ", Deed::Calls),
        ("bets ", Deed::Bets),
    ];
    let deed = match PAYMENTS.iter().find_map(|(verb, deed)| Some((deed, words.strip_prefix(verb)?))) {
        Some((deed, paid)) => deed(amount(paid)?),
        None if words.starts_with("raises ") => Deed::RaisesTo(amount(words.split_once(" to ")?.1)?),
        None if words.starts_with("folds") => Deed::Folds,
        None if words.starts_with("checks") => Deed::Checks,
        None => return Some(Entry::Other),
    };
    Some(Entry::Deed(player, deed))
}

/// `marker` is what follows the stars, such as `FIRST TURN *** [Kd 7h 2c] [Td]`.
fn street(marker: &str) -> Option<Entry<'static>> {
    match marker.trim_start_matches("FIRST ").split(' ').next()? {
        "FLOP" | "TURN" | "RIVER" => Some(Entry::Street(marker.rsplit_once('[')?.1.parse::<Cards>().ok()?.0)),
        "SECOND" | "SHOW" | "SHOWDOWN" | "SUMMARY" => Some(Entry::End),
        _ => Some(Entry::Other),
    }
}

/// The amount that a text starts with, in any currency: `$1,250.50`, `€0,25` or `1500 and is all-in`.
fn amount(text: &str) -> Option<f64> {
    let digits = text.split(' ').next()?.trim_matches(|letter: char| !letter.is_ascii_digit());
    let plain = match digits.rsplit_once(',') {
        Some((whole, cents)) if cents.len() < 3 => format!("{}.{cents}", whole.replace('.', "")),
        _ => digits.replace(',', ""),
    };
    plain.parse().ok().filter(|amount| (0.0..=MOST_CHIPS).contains(amount))
}
