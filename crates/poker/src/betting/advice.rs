//! A decision in brief: what the whole range does most, and what it does otherwise.

use super::{Choice, Player};

/// A share of the hands under this is rounding.
const NONE: f64 = 1e-6;
/// One under this would be said as 0%.
const NEXT_TO_NONE: f64 = 0.005;

/// What to do at a decision.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Advice {
    /// Who is to act.
    pub player: Player,
    /// In chips, with any bet that is being faced.
    pub pot: f64,
    /// The most frequent choice. Among equals, it is the one that puts in least.
    pub main: Choice,
    /// What the other hands do.
    pub rest: Rest,
}

/// The hands that do not make the main choice.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rest {
    /// There are none.
    None,
    /// They are under half of a percent of the range.
    NextToNone,
    /// All make this choice, but for under half of a percent of the range.
    All(Choice),
    /// At least two thirds of them make this choice.
    Most(Choice),
    /// They are more evenly split, and this is their most frequent choice.
    Split(Choice),
}

impl Advice {
    /// `None` if no hand gets here, even by a slip.
    pub(crate) fn new(player: Player, pot: f64, choices: &[Choice]) -> Option<Self> {
        let mut choices = choices.to_vec();
        choices.sort_by(|one, other| other.frequency.total_cmp(&one.frequency));
        let (&main, others) = choices.split_first().filter(|(main, _)| main.frequency > 0.0)?;
        Some(Self { player, pot, main, rest: Rest::of(others) })
    }
}

impl Rest {
    /// `others` has the most frequent first.
    fn of(others: &[Choice]) -> Self {
        let Some((&second, lesser)) = others.split_first() else { return Self::None };
        let lesser: f64 = lesser.iter().map(|choice| choice.frequency).sum();
        match second.frequency + lesser {
            ..NONE => Self::None,
            ..NEXT_TO_NONE => Self::NextToNone,
            _ if second.frequency < 2.0 * lesser => Self::Split(second),
            _ if lesser < NEXT_TO_NONE => Self::All(second),
            _ => Self::Most(second),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::betting::Act;

    fn choices(frequencies: &[f64]) -> Vec<Choice> {
        let choice = |(size, &frequency): (u8, &f64)| Choice {
            act: Act::Bet(size),
            is_raise: false,
            is_all_in: false,
            amount: size.into(),
            frequency,
        };
        (0..).zip(frequencies).map(choice).collect()
    }

    fn advice(choices: &[Choice]) -> Option<(Choice, Rest)> {
        Advice::new(Player::Oop, 1.0, choices).map(|advice| (advice.main, advice.rest))
    }

    #[test]
    fn the_rest_is_called_all_or_most_only_where_it_is() {
        let even = choices(&[0.5, 0.5, 0.0]);
        assert_eq!(advice(&even), Some((even[0], Rest::All(even[1]))));
        let leaning = choices(&[0.3, 0.1, 0.6]);
        assert_eq!(advice(&leaning), Some((leaning[2], Rest::Most(leaning[0]))));
        let split = choices(&[0.27, 0.48, 0.25]);
        assert_eq!(advice(&split), Some((split[1], Rest::Split(split[0]))));
    }

    #[test]
    fn a_rare_choice_is_not_called_none_and_an_empty_range_has_no_advice() {
        let pure = choices(&[0.0, 1.0]);
        assert_eq!(advice(&pure), Some((pure[1], Rest::None)));
        let nearly = choices(&[0.001, 0.999]);
        assert_eq!(advice(&nearly), Some((nearly[1], Rest::NextToNone)));
        assert_eq!(advice(&choices(&[0.0, 0.0])), None);
    }
}
