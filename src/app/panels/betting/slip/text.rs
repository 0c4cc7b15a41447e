//! The words of "Today's bets".

use edgewise::slip::{Day, Market, Method, Problem, Report};
use edgewise::stats::Estimate;
use edgewise_headless::figure::{Chance, Figure, Money};
use edgewise_headless::format;

use crate::text::problems::Worded;
use crate::text::{Shown, Text};

crate::text::texts! {
    EXAMPLE_WEEKEND = "A match, singles and a lay", "1 試合・単独ベット・レイ";
    EXAMPLE_EIGHT = "Eight bets at 55% and −110", "勝率 55%・−110 を 8 本";
    EXAMPLE_HEDGE = "One match, with the draw as a hedge", "1 試合：引き分けでヘッジ";
    EXAMPLE_PAIR = "Two linked bets on one match", "同じ試合の連動する 2 本";
    EXAMPLE_HORSES = "A race of 18 horses", "18 頭立ての競馬";
    EXAMPLE_ARBITRAGE = "An arbitrage across two bookmakers", "2 社にまたがるアービトラージ";
    EXAMPLE_NO_EDGE = "No edge anywhere", "どこにもエッジがない";

    PREMISE = "You have {0} for {1}, and bet {2} the best stakes at your own chances.", "資金 {0}、{1}。確率は自分の見積もりで、最適額の {2} を賭けます。";
    ONE_MARKET = "one market", "マーケット 1 件";
    MANY_MARKETS = "{0} independent markets", "互いに独立なマーケット {0} 件";
    CHANCES_PAST_ONE = "The chances in market {0} add up to {1}. Only one of its outcomes can happen, so they can make 100% at most.",
        "マーケット {0} の確率の合計が {1} です。同時には起こらない結果なので、合計は 100% 以下にしてください。";
    IMPOSSIBLE_CORRELATION = "The two chances in market {0} allow a correlation only from {1} to {2}.",
        "マーケット {0} の 2 つの確率では、相関係数は {1}〜{2} の範囲に限られます。";

    NO_EDGE = "Bet nothing. At these chances no bet has an edge, and no way of staking makes the average positive.",
        "何も賭けないのが最善です。この確率ではどのベットにもエッジがなく、どんな賭け方でも平均はプラスになりません。";
    ABSTAINS = "A multiple of 0 bets nothing, though there is an edge here.", "エッジはありますが、倍率が 0 なので何も賭けません。";
    RISK_ON_ONE = "Risk {0} ({1} of the bankroll) on one bet.", "1 本のベットに {0}（資金の {1}）を賭けます。";
    RISK_ON_MANY = "Risk {0} ({1} of the bankroll) across {2} bets.", "{2} 本のベットに合計 {0}（資金の {1}）を賭けます。";
    GAINS_AND_LOSES = "The day makes {0} on average, and ends in a loss {1} of the time.", "1 日の損益は平均 {0} で、マイナスで終わる確率は {1} です。";
    CANNOT_LOSE = "The day makes {0} on average, and at these chances it cannot lose.", "1 日の損益は平均 {0} で、この確率どおりならマイナスにはなりません。";
    RUIN = "That is the whole bankroll, and one bad day loses all of it.", "資金の全額なので、悪い日が 1 日あれば破産します。";
    SHRINKS = "That is so far over the best stakes that, day after day, the bankroll shrinks.", "最適額を大きく超えているため、毎日続けると資金は減っていきます。";
    OVERBETS = "That is more than the best stakes: more risk, for less growth.", "最適額を超えているため、リスクは増え、成長率は下がります。";
    TAKES_ALL = "That is all or nearly all of the bankroll, which is right only if the chances are.", "資金のほぼ全額です。確率の見積もりが正しい場合にしか勧められません。";
    WAS_CUT = "The bankroll covers only {0}× the best stakes, so they are cut to that.", "資金では最適額の {0} 倍までしか賭けられないため、そこで打ち切っています。";
    ARBITRAGE_IN = "An arbitrage in market {0}: some stakes there gain whatever happens. The best stakes follow your chances, and need not be those. Check the prices.",
        "マーケット {0} はアービトラージで、どの結果でも利益が出る賭け方があります。最適額は自分の確率に基づくので、その賭け方と同じとは限りません。オッズを確認してください。";
    INEXACT = "The search stopped early. The best stakes may grow faster than these, by up to {0} a day.", "探索が途中で止まりました。真の最適額の成長率は、これより 1 日あたり最大 {0} 高い可能性があります。";

    YOUR_MONEY = "Your money", "資金と賭け方";
    MULTIPLE = "Multiple of the best", "最適額に対する倍率";
    MULTIPLE_HINT = "The best (Kelly) stakes grow the bankroll fastest. Half of them keep about three quarters of the growth, with half the swings.",
        "最適額（ケリー基準）は資金を最も速く増やします。半分にすると、成長率は約 4 分の 3、振れ幅は半分になります。";
    MARKETS = "Markets", "マーケット";
    SINGLE_NAME = "Market {0}: a single", "マーケット {0}：単独";
    EXCLUSIVE_NAME = "Market {0}: one winner at most", "マーケット {0}：的中は 1 つまで";
    PAIR_NAME = "Market {0}: a linked pair", "マーケット {0}：連動する 2 本";
    ODDS = "Odds", "オッズ";
    SIDE = "Side", "種類";
    BACK = "Back", "バック";
    LAY = "Lay", "レイ";
    REMOVE_MARKET = "Remove market {0}", "マーケット {0} を削除";
    REMOVE_OUTCOME = "Remove outcome {0}", "結果 {0} を削除";
    WAS_REMOVED = "{0} was removed.", "{0} を削除しました。";
    MARKET = "Market {0}", "マーケット {0}";
    OUTCOME = "Outcome {0}", "結果 {0}";
    COMMISSION = "Commission", "手数料";
    CORRELATION = "Correlation", "相関係数";
    ADD_OUTCOME = "+ Outcome", "＋ 結果";
    ADD_COMMISSION = "+ Commission", "＋ 手数料";
    ADD_SINGLE = "+ Single", "＋ 単独";
    ADD_MATCH = "+ Match or race", "＋ 試合・レース";
    ADD_PAIR = "+ Linked pair", "＋ 連動する 2 本";
    MARKETS_HINT = "A chance is always that the outcome happens. A lay bets against it, on an exchange. A linked pair is two bets on one match that can both win.",
        "確率は常に「その結果が起こる確率」です。レイは、取引所で「起こらない」側に賭けることです。連動する 2 本とは、同じ試合で両方とも的中しうるベットです。";
    BET_THIS = "Bet {0}", "{0} を賭ける";
    LAY_THIS = "Lay {0}, risking {1}", "{0} をレイ（負担額 {1}）";

    STAKES = "The stakes", "賭け金";
    STAKES_SUBTITLE = "“Alone” is what each would get as the day’s only bet", "「単独なら」は、その 1 本だけに賭ける場合の額";
    BET = "Bet", "ベット";
    AT_RISK = "Stake", "賭け金";
    ALONE = "Alone", "単独なら";
    SHARE = "Of the bankroll", "資金比";
    EDGE = "Edge", "エッジ";
    BACKER_STAKE = "Backer’s stake", "相手の賭け金";
    LAY_OF = "{0} (lay)", "{0}（レイ）";
    TOTAL = "In all", "合計";
    LAY_NOTE = "A lay’s stake here is its liability: what it can lose. An exchange asks for the backer’s stake.",
        "レイの賭け金は負担額（負けたときに失う額）です。取引所には「相手の賭け金」を入力します。";
    HEDGE_NOTE = "{0}: no edge alone, but worth a stake as a hedge for the rest of its market.", "{0} は単独ではエッジがありませんが、同じマーケットのほかのベットのヘッジになります。";

    THE_DAY = "The day’s profit", "1 日の損益";
    DAY_RANGE = "At worst {0}, and at best {1}", "最悪で {0}、最良で {1}";
    PROFIT = "Profit", "損益";
    FROM_UP_TO = "{0} to under {1}", "{0} 以上 {1} 未満";
    LOSING_DAYS = "A loss: {0}", "マイナス：{0}";
    RACE_IT = "Race it for a season", "1 シーズン分をレース";
    RACE_EXACT = "The race repeats this day {0} times, with all of its stakes as one bet.", "レースでは、この日の賭け金全体を 1 回のベットとして {0} 日繰り返します。";
    RACE_OUTLINED = "The race repeats this day {0} times, as one bet of {1} outcomes. They keep the day’s mean, spread and worst loss. Its shape, and so the chance of a losing day, is approximate.",
        "レースでは、この日を結果 {1} 通りの 1 回のベットにまとめて {0} 日繰り返します。平均・ばらつき・最大損失は同じですが、分布の形とマイナスになる確率は近似です。";

    TOO_HOPEFUL = "If your chances are too hopeful", "見積もりが甘かったら";
    DOUBT = "Each market pays less often by", "各マーケットで利益が出る確率の下げ幅";
    UNCHANGED = "Nothing changes: there is no doubt, or no market with a stake can lose.", "下げ幅が 0 か、賭けるマーケットのどれにも損失が出ないため、結果は変わりません。";
    EDGE_GONE = "At {0} points less, the edge is gone: the day makes {1} on average, and no multiple of these stakes makes that positive.",
        "{0} ポイント下がるとエッジは消えます。1 日の損益は平均 {1} で、倍率をどう変えてもプラスにはなりません。";
    SMALLER = "At {0} points less, the day makes {1} on average in place of {2}, and the multiple that grows fastest is {3}.",
        "{0} ポイント下がると、1 日の平均損益は {2} から {1} になり、最も速く増える倍率は {3} になります。";
    AS_GIVEN = "At your chances", "見積もりどおり";
    IF_HOPEFUL = "If too hopeful", "甘かった場合";
    GROWTH = "Growth a day", "1 日の成長率";
    YOURS = "Yours", "現在";
    FIGURE = "Figure", "項目";
    MEAN = "Average profit", "平均損益";
    SPREAD = "Standard deviation", "標準偏差";
    LOSING = "Chance of a losing day", "マイナスで終わる確率";
    RUIN_IN_THE_END = "Ruin in the end", "いずれ破産";

    FAIR_ODDS = "Fair odds from a bookmaker’s prices", "ブックメーカーのオッズから公正なオッズを求める";
    PRICES = "The odds of every outcome, with spaces between", "すべての結果のオッズ（スペース区切り）";
    MARGIN = "These prices hold a margin of {0}. Nobody knows how it is shared out, so here are four ways to remove it.",
        "このオッズには {0} のマージンが含まれます。その配分は分からないため、4 通りの方法で取り除きます。";
    NO_MARGIN = "These prices hold no margin: they are fair as they stand.", "このオッズにマージンはなく、そのままで公正です。";
    ARBITRAGE = "These prices are an arbitrage, with a margin of {0}: backing every outcome gains a sure {1}. Check that no outcome is missing.",
        "このオッズはマージンが {0} のアービトラージで、すべての結果に賭けると確実に {1} の利益が出ます。結果に漏れがないか確認してください。";
    PROPORTIONAL = "Proportional", "比例法";
    ADDITIVE = "Additive", "加法";
    POWER = "Power", "べき乗法";
    SHIN = "Shin", "Shin 法";
    BELOW_ZERO = "Below zero", "負の値";
    ADDITIVE_FAILS = "The additive way fails here: an equal share of the margin is more than a long shot’s whole chance.",
        "加法はここでは使えません。マージンを等分した値が、大穴の確率そのものを上回るためです。";
    METHOD_NAME = "Way", "方法";
    FILL_IN = "Fill in the chances of…", "確率の入力先…";
    AS_OUTCOME = "Bet {0} at {1}, as the outcome priced {2}", "ベット {0}（オッズ {1}）を、オッズ {2} の結果として";
    NEW_MARKET = "A new market, at these prices", "このオッズの新しいマーケット";
    FILL_HINT = "Beside each fair chance are its odds. They show an edge only where you can get better odds than the fair ones.",
        "確率の横の数字は公正なオッズです。エッジが生じるのは、公正なオッズより良いオッズで賭けられる場合だけです。";
    WAS_FILLED = "The fair chances have replaced your own in market {0}.", "マーケット {0} の確率を、公正な確率で置き換えました。";
    WAS_ADDED = "Market {0} was added, with these prices and their fair chances.", "このオッズと公正な確率で、マーケット {0} を追加しました。";

    METHOD_STAKES = "Markets are independent of each other. Within one, at most one outcome happens, and any chance left over is that none does. The best stakes give the greatest expected logarithm of the bankroll after the day, which is the growth, and together they risk no more than the bankroll. They are found by Newton’s method over every joint outcome, with nothing sampled, and their growth is within 0.000000001 of the greatest.",
        "マーケットどうしは独立とします。1 つのマーケットで起こる結果は多くても 1 つで、残りの確率は「どれも起こらない」確率です。最適額は、合計が資金を超えない範囲で、1 日後の資金の対数の期待値（成長率）を最大にします。乱数は使わず、すべての結果の組み合わせについてニュートン法で求めており、成長率と真の最大値との差は 0.000000001 以内です。";
    METHOD_EXCHANGE = "As on an exchange, commission comes off a market’s net gain, and a net loss pays none. Each of a linked pair is a market of its own. Each lay’s liability is set aside in full.",
        "取引所と同じく、手数料はマーケット全体の純利益にかかり、純損失にはかかりません。連動する 2 本は、それぞれ別のマーケットとします。レイの負担額は 1 本ずつ全額を確保します。";
    METHOD_DAY = "The chance of a losing day is exact unless it has a ±, which is then the most that it can be wrong by. The picture may leave out the rarest 0.05% of days at either end. “Too hopeful” takes that many points from the chance that each market shows a profit, and gives them to its other results in proportion.",
        "マイナスで終わる確率は、± がなければ厳密値で、± は誤差の上限です。グラフは両端のまれな 0.05% を省くことがあります。「甘かった場合」では、各マーケットで利益が出る確率をそのポイントだけ下げ、その分をほかの結果に比例配分します。";
    METHOD_FAIR = "With r = 1 / odds, the margin is Σr − 1. Proportional divides each r by Σr, and additive takes an equal share of the margin from each. Power raises each r to one power, and Shin supposes that some bettors are insiders. The last three take more from long shots.",
        "r = 1 / オッズ とすると、マージンは Σr − 1 です。比例法は各 r を Σr で割り、加法はマージンを等分して引きます。べき乗法は各 r を同じ指数でべき乗し、Shin 法は内部情報を持つ客がいると仮定します。後の 3 つは、大穴ほど大きく割り引きます。";
}

pub const METHOD: &[Text] = &[METHOD_STAKES, METHOD_EXCHANGE, METHOD_DAY, METHOD_FAIR];

impl Worded for Problem {
    fn words(&self) -> String {
        match *self {
            Self::ChancesPastOne { market, total } => {
                CHANCES_PAST_ONE.fill(&[&market.to_string(), &Figure::significant_percent(total, 12).in_digits()])
            }
            Self::ImpossibleCorrelation { market, least, most } => {
                // Towards zero, so that either end can be typed.
                let end = |end: f64| format::significant((end * (1000.0 + 1e-10)).trunc() / 1000.0, 3);
                IMPOSSIBLE_CORRELATION.fill(&[&market.to_string(), &end(least), &end(most)])
            }
        }
    }
}

/// A share of the bankroll, in money.
pub fn amount(report: &Report, share: f64) -> Money {
    let amount = share * report.bankroll;
    let decimals = if report.bankroll < 1e4 { 2 } else { 0 };
    Money::of(match amount.abs() {
        _ if share.abs() < 1e-10 => Figure::count(0),
        ..1.0 if report.bankroll < 100.0 => Figure::significant(amount, 3),
        ..1.0 => Figure::fixed(amount, 2),
        _ => Figure::fixed(amount, decimals),
    })
}

pub fn profit(report: &Report, share: f64) -> Money {
    amount(report, share).signed()
}

/// Exact, if the most that it can be wrong by is zero.
pub fn chance(value: f64, error: f64) -> Chance {
    if error > 0.0 { Chance::estimate(Estimate { value, error: Some(error) }) } else { Chance::exact(value) }
}

pub fn losing(day: &Day) -> Chance {
    chance(day.losing, day.losing_error)
}

pub fn markets(count: usize) -> String {
    if count == 1 { ONE_MARKET.into() } else { MANY_MARKETS.fill(&[&count.to_string()]) }
}

/// "3" for a single, and "3.2" for one of a market's several outcomes.
pub fn bet_name(market: usize, outcome: usize, outcomes: usize) -> String {
    if outcomes == 1 { (market + 1).to_string() } else { format!("{}.{}", market + 1, outcome + 1) }
}

pub fn market_name(market: &Market) -> Text {
    match market.picks.len() {
        _ if market.correlation.is_some() => PAIR_NAME,
        1 => SINGLE_NAME,
        _ => EXCLUSIVE_NAME,
    }
}

pub fn method_name(method: Method) -> Text {
    match method {
        Method::Proportional => PROPORTIONAL,
        Method::Additive => ADDITIVE,
        Method::Power => POWER,
        Method::Shin => SHIN,
    }
}
