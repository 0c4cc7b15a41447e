//! The link that spells a game, and what it asks to have computed.

use edgewise_core::link::{FromLink, Reader};

use super::{FreedomTask, Game, Problem, fields};
use crate::betting::{Betting, Comparing, Path};

/// All of `#/solver`.
#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    /// What is solved.
    pub game: Game,
    /// The way to the decision on show, as far as the game has it.
    pub node: Path,
    /// The folds that are open, from [`fields::SECTIONS`].
    pub sections: Vec<&'static str>,
}

/// The input of each plan that runs only when it is asked for.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Request {
    /// The ranges of the frequencies on show, which only a small game has.
    pub freedom: Option<FreedomTask>,
    /// The game without its locks, and whether to take out each of its sizes too.
    pub comparisons: Option<Comparing<Game>>,
}

impl Request {
    /// Goes by the folds that are open, and by the locks.
    pub fn of(settings: &Settings) -> Self {
        let game = &settings.game;
        let wants_freedom = settings.sections.contains(&"freedom") && game.is_small();
        let unlocked = || Game { locks: Vec::new(), ..game.clone() };
        Self {
            freedom: wants_freedom.then(|| FreedomTask { game: game.clone(), path: settings.node.clone() }),
            comparisons: Comparing::if_wanted(&settings.sections, !game.locks.is_empty(), unlocked),
        }
    }
}

impl FromLink for Settings {
    const PANEL: &'static str = "solver";
    /// The walk takes both games to the same decision.
    const SHARED_WITH_PIN: &'static [&'static str] = &[fields::NODE];

    type Problem = Problem;

    fn read(reader: &mut Reader<'_>) -> Result<Self, Problem> {
        let usual = Game::usual();
        let pot = reader.number(&fields::POT);
        let stack = reader.number(&fields::STACK);
        let streets = reader.whole(&fields::STREETS) as u8;
        let game = Game {
            ranges: [0, 1].map(|player| reader.value(fields::RANGES[player], str::parse, usual.ranges[player].clone())),
            ties: reader.choice(&fields::TIES),
            betting: Betting { pot, stack, streets, ..usual.betting }.with_sizes_from(reader),
            digits: reader.whole(&fields::DIGITS) as u8,
            locks: reader.list(fields::LOCK, fields::MOST_LOCKS, str::parse, &[]),
        };
        let node: Path = reader.optional(fields::NODE, str::parse).unwrap_or_default();
        reader.pin::<Self>();
        let sections = reader.sections(fields::SECTIONS);

        game.check()?;
        game.check_locks().inspect_err(|_| reader.forget(&[fields::LOCK]))?;
        // When the tree changes, the view stays as near as it can.
        let node = game.betting.longest_start_of(&node);
        Ok(Self { game, node, sections })
    }
}
