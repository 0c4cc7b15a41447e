//! The links of the two panels.

use thiserror::Error;

use super::cards::{BEST_TOTAL, CardList, Cards, Rank};
use super::shoe::Shoe;
use super::{DealerTask, HandTask, Rules, Simulation, fields};
use crate::link::{self, Reader, Subject};

const FOUR: Rank = Rank::ALL[3];
const SIX: Rank = Rank::ALL[5];

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum Problem {
    #[error("that takes more cards of rank {rank} than the {held} in the shoe")]
    TooFew { rank: Rank, held: u32 },
    #[error("the shoe has {points} points, and a round could take {needed}")]
    ShoeTooSmall { points: u32, needed: u32 },
    #[error("a hand of {total} is bust")]
    Bust { total: u8 },
    #[error("a player's hand has at least two cards")]
    OneCard,
}

impl Problem {
    pub(super) fn too_few(shoe: &Shoe, rank: Rank) -> Self {
        Self::TooFew { rank, held: shoe.counts[rank.index()] }
    }
}

/// What the grid's colours show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colouring {
    Play,
    Value,
    /// The cost of the second-best play.
    Cost,
}

/// All of `#/blackjack`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Page {
    pub rules: Rules,
    pub hand: HandTask,
    pub simulation: Option<Simulation>,
    pub colouring: Colouring,
    pub sections: Vec<&'static str>,
}

impl Subject for Page {
    const PANEL: &'static str = "blackjack";

    fn read(reader: &mut Reader<'_>) -> Result<Self, link::Problem> {
        let rules = Rules::read(reader);
        let (cards, up) = (reader.optional(fields::HAND, str::parse), reader.optional(fields::UP, str::parse));
        let simulation = read_simulation(reader);
        let (colouring, sections) = (reader.choice(&fields::COLOUR), reader.sections(fields::SECTIONS));

        let rules = rules?;
        let hand = players_hand(rules, cards, up).inspect_err(|_| reader.forget(&[fields::HAND, fields::UP]))?;
        Ok(Self { rules, hand, simulation: simulation(rules), colouring, sections })
    }
}

/// All of `#/dealer`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct DealerPage {
    pub rules: Rules,
    pub tables: DealerTask,
    pub simulation: Option<Simulation>,
    pub sections: Vec<&'static str>,
}

impl DealerPage {
    /// The sweep is instant for an infinite deck, and waits to be asked for otherwise.
    pub fn wants_thresholds(&self) -> bool {
        self.rules.shoe.is_infinite || self.sections.contains(&"thresholds")
    }
}

impl Subject for DealerPage {
    const PANEL: &'static str = "dealer";

    fn read(reader: &mut Reader<'_>) -> Result<Self, link::Problem> {
        let rules = Rules::read(reader);
        let cards = reader.optional(fields::CARDS, str::parse);
        let simulation = read_simulation(reader);
        let sections = reader.sections(fields::DEALER_SECTIONS);

        let rules = rules?;
        let cards = cards.unwrap_or_else(|| example(&rules.shoe, Cards::default(), &[Rank::ACE, FOUR]));
        check_hand(&rules.shoe, &cards, None).inspect_err(|_| reader.forget(&[fields::CARDS]))?;
        Ok(Self { rules, tables: DealerTask { rules, cards }, simulation: simulation(rules), sections })
    }
}

fn read_simulation(reader: &mut Reader<'_>) -> impl Fn(Rules) -> Option<Simulation> + use<> {
    let (trials, seed) = (reader.whole(&fields::TRIALS), reader.whole(&fields::SEED));
    move |rules| (trials > 0).then_some(Simulation { rules, trials, seed })
}

fn players_hand(rules: Rules, cards: Option<CardList>, up: Option<Rank>) -> Result<HandTask, Problem> {
    let cards = cards.unwrap_or_else(|| example(&rules.shoe, Cards::of(up.as_slice()), &[Rank::TEN, SIX]));
    let up = up.unwrap_or_else(|| example(&rules.shoe, cards.cards(), &[Rank::TEN]).0[0]);
    if cards.0.len() < 2 {
        return Err(Problem::OneCard);
    }
    check_hand(&rules.shoe, &cards, Some(up))?;
    Ok(HandTask { rules, cards, up })
}

fn check_hand(shoe: &Shoe, hand: &CardList, beside: Option<Rank>) -> Result<(), Problem> {
    let cards = hand.cards();
    shoe.without(&beside.map_or(cards, |rank| cards.with(rank, 1))).map_err(|rank| Problem::too_few(shoe, rank))?;
    let total = cards.total().hard;
    if total > BEST_TOTAL { Err(Problem::Bust { total }) } else { Ok(()) }
}

/// The `wished` cards, with stand-ins for those that the shoe lacks once `gone` is out: a default is never impossible.
fn example(shoe: &Shoe, mut gone: Cards, wished: &[Rank]) -> CardList {
    let mut take = |wish: &Rank| {
        let mut candidates = [*wish].into_iter().chain(Rank::ALL.into_iter().rev());
        let rank = candidates.find(|rank| shoe.without(&gone.with(*rank, 1)).is_ok()).unwrap_or(*wish);
        gone = gone.with(rank, 1);
        rank
    };
    CardList(wished.iter().map(&mut take).collect())
}
