//! Cutting a tree down until it fits the memory.

use edgewise_core::link::{FromLink, Link, Reader};

use super::later::{LaterSizes, Lists, add_sizes};
use super::{Point, Problem, Settings, Size, fields};
use crate::betting::sizes::Offer;
use crate::betting::{BetSize, Betting, ByStreet, Sizes};

/// A tree at the very limit takes minutes, so cutting goes on to half of it.
const COMFORTABLE: f64 = fields::MOST_MEMORY / 2.0;
/// Where a list keeps one size, it is the one nearest to so many pots.
const FIRST_STREET_SIZE: f64 = 0.5;
const LATER_SIZE: f64 = 0.75;

/// One way to make a tree smaller.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cut {
    /// Later streets keep one bet and no raise, and get their sizes back when they are solved again.
    PlainLaterStreets,
    /// At most one raise a street.
    OneRaise,
    /// One size in each list of the first street.
    OneSize,
    /// No raise on any street.
    NoRaises,
}

impl Cut {
    /// The least harmful comes first.
    const ALL: [Self; 4] = [Self::PlainLaterStreets, Self::OneRaise, Self::OneSize, Self::NoRaises];

    fn apply(self, betting: &mut Betting<Size>, later: &mut LaterSizes) {
        match self {
            Self::PlainLaterStreets => {
                set_aside(&mut betting.bets, &mut later.bets, betting.streets, |sizes| nearest(sizes, LATER_SIZE));
                set_aside(&mut betting.raise_sizes, &mut later.raises, betting.streets, |_| Vec::new());
            }
            Self::OneRaise => betting.limit_raises(1),
            Self::OneSize => {
                for lists in betting.bets.iter_mut().chain(&mut betting.raise_sizes) {
                    if lists.on(0).0.len() > 1 {
                        *lists.first_mut() = Sizes(nearest(&lists.on(0).0, FIRST_STREET_SIZE));
                    }
                }
            }
            Self::NoRaises => betting.limit_raises(0),
        }
    }
}

/// Leaves both players' later lists with what is `kept` of them, and adds the rest to `later`.
fn set_aside(players: &mut [Lists; 2], later: &mut Option<Lists>, streets: u8, kept: impl Fn(&[Size]) -> Vec<Size>) {
    let is_plain = |lists: &Lists| (1..streets).all(|street| kept(&lists.on(street).0) == lists.on(street).0);
    if players.iter().all(is_plain) {
        return;
    }
    let all_sizes = |street: u8| {
        let mut sizes = later.as_ref().map(|later| later.on(street - 1).0.clone()).unwrap_or_default();
        for lists in &*players {
            add_sizes(&mut sizes, &lists.on(street).0);
        }
        sizes
    };
    *later = Some(shortened((1..streets).map(all_sizes).collect()));
    for lists in players {
        let plain = (1..streets).map(|street| kept(&lists.on(street).0));
        *lists = shortened([lists.on(0).0.clone()].into_iter().chain(plain).collect());
    }
}

/// The last list serves all later streets, so it need not be repeated.
fn shortened(mut by_street: Vec<Vec<Size>>) -> Lists {
    while matches!(&by_street[..], [.., before, last] if before == last) {
        by_street.pop();
    }
    ByStreet::of_sizes(by_street)
}

fn nearest(sizes: &[Size], pots: f64) -> Vec<Size> {
    const TYPICAL: Offer<f64> =
        Offer { to_match: 0.0, street_start: 0.0, stack: 5.0, is_raise: false, streets_left: 2 };
    let distance = |size: &Size| (size.total(&TYPICAL) - pots).abs();
    sizes.iter().copied().min_by(|one, other| distance(one).total_cmp(&distance(other))).into_iter().collect()
}

/// A link whose tree has been cut down.
#[derive(Clone, Debug, PartialEq)]
pub struct Fit {
    /// It shows the first decision.
    pub link: Link,
    /// What was done, in order.
    pub cuts: Vec<Cut>,
}

impl Fit {
    /// `None` unless the link is refused for the size of its tree, and some cuts mend that.
    pub fn of(link: &Link) -> Option<Self> {
        let problem = draft(link)?.check().err()?;
        matches!(problem, Problem::TooLarge { .. } | Problem::LaterTooLarge).then(|| Self::within(link, COMFORTABLE))?
    }

    /// Cuts until the tree takes at most so many bytes, or nothing is left to cut. `None` if it is still refused.
    pub(super) fn within(link: &Link, bytes: f64) -> Option<Self> {
        // The sizes that a graded hand used are in no list of the link.
        let mut ungraded = link.clone();
        ungraded.remove(fields::HAND);
        let Settings { game, mut later, .. } = draft(&ungraded)?;
        let mut betting = game.betting;

        let size = |link: &Link| draft(link).filter(|settings| settings.check().is_ok())?.game.memory();
        let mut fit = Self { link: link.clone(), cuts: Vec::new() };
        Point::default().write(&mut fit.link);
        for cut in Cut::ALL {
            if size(&fit.link).is_some_and(|size| size <= bytes) {
                break;
            }
            let before = betting.clone();
            cut.apply(&mut betting, &mut later);
            if betting != before {
                write(&betting, &later, &mut fit.link);
                fit.cuts.push(cut);
            }
        }
        size(&fit.link).map(|_| fit)
    }
}

fn draft(link: &Link) -> Option<Settings> {
    Reader::read_with(link, Settings::PANEL, Settings::draft).settings.ok()
}

fn write(betting: &Betting<Size>, later: &LaterSizes, link: &mut Link) {
    for player in 0..2 {
        link.set(fields::BETS[player], &betting.bets[player]);
        link.set(fields::RAISE_SIZES[player], &betting.raise_sizes[player]);
    }
    link.set(fields::RAISES.key, &betting.raises);
    link.set_all(fields::LATER_BETS, &later.bets);
    link.set_all(fields::LATER_RAISES, &later.raises);
}
