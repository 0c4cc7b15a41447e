//! The link that spells a game, and what it asks to have computed.

use edgewise_core::link::{Fault, FromLink, Reader};

use super::{ByStreet, FreedomTask, Game, Path, Problem, Sizes, fields};
use crate::betting::Betting;

/// All of `#/solver`.
#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    pub game: Game,
    pub node: Path,
    pub sections: Vec<&'static str>,
}

/// The input of each plan that runs only when it is asked for.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Request {
    /// The ranges of the frequencies on show, which only a small game has.
    pub freedom: Option<FreedomTask>,
    /// The game without its locks, and whether to take out each of its sizes too.
    pub comparisons: Option<(Game, bool)>,
}

impl Request {
    pub fn of(settings: &Settings) -> Self {
        let game = &settings.game;
        let mut request = Self::default();
        if settings.sections.contains(&"freedom") && game.is_small() {
            request.freedom = Some(FreedomTask { game: game.clone(), path: settings.node.clone() });
        }
        let wants_sizes = settings.sections.contains(&"worth");
        if wants_sizes || !game.locks.is_empty() {
            request.comparisons = Some((Game { locks: Vec::new(), ..game.clone() }, wants_sizes));
        }
        request
    }
}

impl FromLink for Settings {
    const PANEL: &'static str = "solver";

    type Problem = Problem;

    fn read(reader: &mut Reader<'_>) -> Result<Self, Problem> {
        let usual = Game::usual();
        let pot = reader.number(&fields::POT);
        let stack = reader.number(&fields::STACK);
        let streets = reader.whole(&fields::STREETS) as u8;
        let game = Game {
            ranges: [0, 1].map(|player| reader.value(fields::RANGES[player], str::parse, usual.ranges[player].clone())),
            ties: reader.choice(&fields::TIES),
            betting: Betting {
                pot,
                stack,
                streets,
                bets: read_sizes(reader, fields::BETS, &usual.betting.bets),
                raise_sizes: read_sizes(reader, fields::RAISE_SIZES, &usual.betting.raise_sizes),
                raises: reader.value(fields::RAISES.key, parse_raises, usual.betting.raises),
                min_raise: reader.choice(&fields::MIN_RAISE),
            },
            digits: reader.whole(&fields::DIGITS) as u8,
            locks: reader.list(fields::LOCK, fields::MOST_LOCKS, str::parse, &[]),
        };
        let node: Path = reader.optional(fields::NODE, str::parse).unwrap_or_default();
        let sections = reader.sections(fields::SECTIONS);

        game.check()?;
        if let Err(stray) = game.check_locks() {
            reader.forget(&[fields::LOCK]);
            return Err(stray);
        }
        // When the tree changes, the view stays as near as it can.
        let node = game.betting.longest_start_of(&node);
        Ok(Self { game, node, sections })
    }
}

fn read_sizes(reader: &mut Reader<'_>, keys: [&'static str; 2], usual: &[ByStreet<Sizes>; 2]) -> [ByStreet<Sizes>; 2] {
    [0, 1].map(|player| reader.value(keys[player], |text| ByStreet::parse(text, str::parse), usual[player].clone()))
}

pub(crate) fn parse_raises(text: &str) -> Result<ByStreet<u8>, Fault> {
    ByStreet::parse(text, |count| Ok(fields::RAISES.parse(count)?.numerator() as u8))
}
