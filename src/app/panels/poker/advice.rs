//! A solver's verdict in words: what to do at the decision on show, and what comes of it.

use edgewise::poker::{Act, Advice, Choice, Player, Rest, Shift, Valuation};
use edgewise_headless::format;
use leptos::prelude::*;

use super::sizing::text::chips;
use super::solver::text as solver;
use super::spoken::{self, ROUNDING};
use crate::data_table::Cell;
use crate::panels::frame::figure;
use crate::text::Shown;

crate::text::texts! {
    ONE_PLAY = "{0}: {1}.", "{0}：{1}します。";
    TWO_PLAYS = "{0}: {1}, and {2}.", "{0}：{1}し、{2}します。";
    MANY_PLAYS = "{0}: {1}, and split the rest among the other plays.", "{0}：{1}し、残りはほかのアクションに分けます。";
    AS_LOCKED = "{0}, with your lock", "{0}（固定あり）";

    FOLD = "fold", "フォールド";
    CHECK = "check", "チェック";
    CALL = "call", "コール";
    BET = "bet {0}", "{0}をベット";
    RAISE = "raise to {0}", " {0} までレイズ";
    GO_ALL_IN = "go all-in", "オールイン";
    PLAY_HANDS = "{0} {1}", "{1}で{0}";
    PLAY_WITH_HANDS = "{0} with {1}", "{1}で{0}";

    EVERY_HAND = "every hand", "すべてのハンド";
    NEARLY_EVERY_HAND = "nearly every hand", "ほぼすべてのハンド";
    SOME_HANDS = "{0} of your hands", "ハンドの {0} ";
    MORE_HANDS = "another {0}", "ほかの {0} ";
    THE_REST = "the rest", "残り";
    MOST_OF_THE_REST = "most of the rest", "残りの大半";

    WINS = "Overall you win {0} of the starting pot.", "全体では、最初のポットの {0} を得ます。";
    LOSES = "Overall you lose {0} of the starting pot.", "全体では、最初のポットの {0} を失います。";
    TOO_EARLY = "It is too early to say how to play.", "まだ計算の途中で、打ち方は分かりません。";
    LOCKS_MOVE = "The locks move {0} of the pot to {1}.", "固定により、{1}がポットの {0} を多く得ます。";
    LOCKS_MOVE_LITTLE = "The locks move under about {0} of the pot, too little to tell who gains.",
        "固定の影響はポットの約 {0} 以下で、どちらが得をするかは判別できません。";
    LOCKS_MOVE_NOTHING = "The locks cost nothing.", "固定による損失はありません。";

    FOLDED = "The hand is over: {0} folds, and {1} takes the pot of {2}.", "{0}がフォールドし、{1}がポット {2} を獲得してハンドは終了です。";
    SHOWDOWN = "The hand is over: the pot of {0} goes to a showdown.", "ポット {0} でショーダウンとなり、ハンドは終了です。";
    SHOWDOWN_WON = "The hand is over: at the showdown, the second player wins {1} of the pot of {0} on average.",
        "ショーダウンでハンドは終了です。後手は平均でポット {0} の {1} を得ます。";
    ENDS_SO = "It ends this way {0} of the time.", "こう終わる確率は {0} です。";
    HARDLY_ENDS_SO = "Good play seldom or never ends this way.", "最善のプレイでは、まずこの終わり方になりません。";
}

/// "First to act: check 52% of your hands, and bet a third of the pot with most of the rest."
pub fn what_to_do(Advice { player, pot, main, rest }: Advice, is_locked: bool) -> AnyView {
    let seat = solver::seat(player).get();
    let who = if is_locked { AS_LOCKED.fill(&[seat]).into_any() } else { seat.into_any() };
    let hands = match rest {
        Rest::None => EVERY_HAND.weave([]),
        Rest::NextToNone => NEARLY_EVERY_HAND.weave([]),
        _ => SOME_HANDS.weave([frequency(&main)]),
    };
    let first = play(&main, pot, hands);
    match rest {
        Rest::None | Rest::NextToNone => ONE_PLAY.weave([who, first]),
        Rest::All(other) => TWO_PLAYS.weave([who, first, play(&other, pot, THE_REST.weave([]))]),
        Rest::Most(other) => TWO_PLAYS.weave([who, first, play(&other, pot, MOST_OF_THE_REST.weave([]))]),
        // Two sizes with two shares are more figures than a sentence can carry.
        Rest::Split(Choice { act: Act::Bet(_), .. }) if matches!(main.act, Act::Bet(_)) => {
            MANY_PLAYS.weave([who, first])
        }
        Rest::Split(other) => TWO_PLAYS.weave([who, first, play(&other, pot, MORE_HANDS.weave([frequency(&other)]))]),
    }
}

fn frequency(choice: &Choice) -> AnyView {
    figure(spoken::share(choice.frequency).in_words())
}

fn play(choice: &Choice, pot: f64, hands: AnyView) -> AnyView {
    let (action, phrase) = match choice.act {
        Act::Fold => (FOLD.into(), PLAY_HANDS),
        Act::Check => (CHECK.into(), PLAY_HANDS),
        Act::Call => (CALL.into(), PLAY_WITH_HANDS),
        Act::Bet(_) if choice.is_all_in => (GO_ALL_IN.into(), PLAY_WITH_HANDS),
        Act::Bet(_) if choice.is_raise => (RAISE.fill(&[&chips(choice.amount)]), PLAY_WITH_HANDS),
        Act::Bet(_) => (BET.fill(&[&size(choice.amount / pot)]), PLAY_WITH_HANDS),
    };
    phrase.weave([figure(action), hands])
}

fn size(pots: f64) -> String {
    spoken::size_name(pots).map_or_else(|| solver::POTS.fill(&[&format::short_percent(pots)]), String::from)
}

fn strong(share: Valuation) -> AnyView {
    Cell::worded(spoken::valuation(share)).with_class("strong").view()
}

/// What the locks do, once that is known, and else the share of the player to act.
pub fn what_comes_of_it(share: Valuation, locks: Option<Shift>) -> AnyView {
    match locks {
        Some(Shift::Nothing) => LOCKS_MOVE_NOTHING.weave([]),
        Some(Shift::AtMost(most)) => LOCKS_MOVE_LITTLE.weave([figure(format::rough_percent(most))]),
        Some(Shift::To { player, gain }) => LOCKS_MOVE.weave([strong(gain), solver::player(player).weave([])]),
        None if share.value + share.error < -ROUNDING => {
            LOSES.weave([strong(Valuation { value: -share.value, ..share })])
        }
        None => WINS.weave([strong(share)]),
    }
}

/// The end of a hand.
pub struct Outcome {
    /// `None` at a showdown.
    pub folder: Option<Player>,
    pub pot: f64,
    /// `None` if the solution cannot tell it from never.
    pub chance: Option<f64>,
    /// The second player's share of a showdown.
    pub equity: f64,
}

impl Outcome {
    pub fn sentences(self) -> Vec<AnyView> {
        let name = |player: Player| solver::player(player).weave([]);
        let pot = figure(chips(self.pot));
        let result = match (self.folder, self.chance) {
            (Some(folder), _) => FOLDED.weave([name(folder), name(folder.other()), pot]),
            (None, Some(_)) => SHOWDOWN_WON.weave([pot, figure(spoken::share(self.equity).in_words())]),
            (None, None) => SHOWDOWN.weave([pot]),
        };
        let how_often = match self.chance {
            Some(chance) => ENDS_SO.weave([figure(spoken::share(chance.max(ROUNDING)).in_words())]),
            None => HARDLY_ENDS_SO.weave([]),
        };
        vec![result, how_often]
    }
}
