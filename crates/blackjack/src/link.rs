//! The links of the two panels, and what they ask to have computed.

use edgewise_core::link::{FromLink, Reader};

use super::cards::{CardList, Cards, Rank};
use super::rules::problem::check_dealers_draws;
use super::shoe::Shoe;
use super::{DealerTask, Habit, Habitual, HandTask, Problem, Rules, Simulation, Thresholds, fields};

const FOUR: Rank = Rank::ALL[3];
const SIX: Rank = Rank::ALL[5];

/// What the grid's colours show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colouring {
    Play,
    Value,
    /// The cost of the second-best play.
    Cost,
}

/// How the page shows the value of a play. Reports and exports are always net.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Values {
    Net,
    /// With the first bet included, so that a surrender is worth 0.5.
    Return,
}

impl Values {
    pub fn of(self, net: f64) -> f64 {
        match self {
            Self::Net => net,
            Self::Return => 1.0 + net,
        }
    }
}

/// All of `#/blackjack`.
#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    pub rules: Rules,
    pub hand: HandTask,
    pub simulation: Option<Simulation>,
    pub colouring: Colouring,
    pub sections: Vec<&'static str>,
    pub habits: Vec<Habit>,
}

/// The input of each plan that runs only when it is asked for.
#[derive(Clone, Debug, PartialEq)]
pub struct Request {
    pub removal: Option<Rules>,
    pub changes: Option<Rules>,
    pub habits: Option<Habitual>,
}

impl Request {
    pub fn of(settings: &Settings) -> Self {
        let if_open = |section| settings.sections.contains(&section).then_some(settings.rules);
        let habits =
            (!settings.habits.is_empty()).then(|| Habitual { rules: settings.rules, habits: settings.habits.clone() });
        Self { removal: if_open("removal"), changes: if_open("changes"), habits }
    }
}

impl FromLink for Settings {
    const PANEL: &'static str = "blackjack";

    type Problem = Problem;

    fn read(reader: &mut Reader<'_>) -> Result<Self, Problem> {
        let rules = read_rules(reader);
        let cards = reader.optional(fields::HAND, str::parse);
        let up = reader.optional(fields::UP, str::parse);
        let habits = reader.list(Habit::NAMED.key, fields::MOST_HABITS, str::parse, &[]);
        let dice = Dice::read(reader);
        let colouring = reader.choice(&fields::COLOUR);
        reader.choice(&fields::VALUES);
        let sections = reader.sections(fields::SECTIONS);
        reader.lesson(fields::LESSON_STEPS);

        let rules = rules?;
        let hand = players_hand(rules, cards, up);
        if hand.is_err() {
            reader.forget(&[fields::HAND, fields::UP]);
        }
        Ok(Self { rules, hand: hand?, simulation: dice.simulation(rules), colouring, sections, habits })
    }
}

/// All of `#/dealer`.
#[derive(Clone, Debug, PartialEq)]
pub struct DealerSettings {
    pub rules: Rules,
    pub tables: DealerTask,
    pub simulation: Option<Simulation>,
    pub sections: Vec<&'static str>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DealerRequest {
    pub thresholds: Option<Rules>,
}

impl DealerRequest {
    pub fn of(settings: &DealerSettings) -> Self {
        // The sweep is instant for an infinite deck, and waits to be asked for otherwise.
        let is_wanted = settings.rules.shoe.is_infinite || settings.sections.contains(&"thresholds");
        Self { thresholds: is_wanted.then(|| Thresholds::base(settings.rules)) }
    }
}

impl FromLink for DealerSettings {
    const PANEL: &'static str = "dealer";

    type Problem = Problem;

    fn read(reader: &mut Reader<'_>) -> Result<Self, Problem> {
        let rules = read_rules(reader);
        let cards = reader.optional(fields::CARDS, str::parse);
        let dice = Dice::read(reader);
        let sections = reader.sections(fields::DEALER_SECTIONS);
        reader.lesson(fields::DEALER_LESSON_STEPS);

        let rules = rules?;
        let cards = cards.unwrap_or_else(|| example(&rules.shoe, Cards::default(), &[Rank::ACE, FOUR]));
        let tables = dealers_hand(rules, cards);
        if tables.is_err() {
            reader.forget(&[fields::CARDS]);
        }
        Ok(Self { rules, tables: tables?, simulation: dice.simulation(rules), sections })
    }
}

pub(super) fn read_rules(reader: &mut Reader<'_>) -> Result<Rules, Problem> {
    let shoe = match reader.optional(fields::SHOE, str::parse) {
        Some(counts) => {
            reader.set_aside(fields::DECKS, fields::SHOE);
            Rules::builder().shoe(counts)
        }
        None => Rules::builder().decks(reader.value(fields::DECKS, str::parse, fields::DEFAULT_DECKS)),
    };
    shoe.dealt(reader.optional(fields::DEALT, str::parse).unwrap_or_default())
        .hits_soft(reader.choice(&fields::SOFT_17))
        .stand(reader.whole(&fields::STAND) as u8)
        .peek(reader.choice(&fields::PEEK))
        .natural(reader.number(&fields::NATURAL))
        .all_21s_tie(reader.choice(&fields::TIE_21))
        .doubling(reader.choice(&fields::DOUBLE))
        .double_after_split(reader.choice(&fields::DOUBLE_AFTER_SPLIT))
        .most_hands(reader.choice(&fields::HANDS))
        .resplit_aces(reader.choice(&fields::RESPLIT_ACES))
        .hit_split_aces(reader.choice(&fields::HIT_SPLIT_ACES))
        .surrender(reader.choice(&fields::SURRENDER))
        .early_ten(reader.choice(&fields::EARLY_TEN))
        .charlie(reader.choice(&fields::CHARLIE))
        .push_22(reader.choice(&fields::PUSH_22))
        .assemble()
}

struct Dice {
    trials: u32,
    seed: u32,
}

impl Dice {
    fn read(reader: &mut Reader<'_>) -> Self {
        Self { trials: reader.whole(&fields::TRIALS), seed: reader.whole(&fields::SEED) }
    }

    fn simulation(self, rules: Rules) -> Option<Simulation> {
        (self.trials > 0).then_some(Simulation { rules, trials: self.trials, seed: self.seed })
    }
}

fn players_hand(rules: Rules, cards: Option<CardList>, up: Option<Rank>) -> Result<HandTask, Problem> {
    let cards = cards.unwrap_or_else(|| example(&rules.shoe, Cards::of(up.as_slice()), &[Rank::TEN, SIX]));
    let up = up.unwrap_or_else(|| example(&rules.shoe, cards.cards(), &[Rank::TEN]).0[0]);
    HandTask::new(rules, cards, up)
}

fn dealers_hand(rules: Rules, cards: CardList) -> Result<DealerTask, Problem> {
    let task = DealerTask::new(rules, cards)?;
    check_dealers_draws(&rules, task.cards())?;
    Ok(task)
}

/// The `wished` cards, with stand-ins for those that the shoe lacks once `gone` is out: a default is never impossible.
fn example(shoe: &Shoe, mut gone: Cards, wished: &[Rank]) -> CardList {
    let mut cards = Vec::new();
    for &wish in wished {
        let mut candidates = [wish].into_iter().chain(Rank::ALL.into_iter().rev());
        let rank = candidates.find(|rank| shoe.without(&gone.with(*rank, 1)).is_ok()).unwrap_or(wish);
        gone = gone.with(rank, 1);
        cards.push(rank);
    }
    CardList(cards)
}
