//! The words of "Today's bets".

use edgewise::Number;
use edgewise::link::{OddsFormat, Unit};
use edgewise::slip::{Bet, Day, Market, Method, Prices, Problem, Report};
use edgewise::stats::Estimate;
use edgewise_headless::figure::{Chance, Figure, Money};
use edgewise_headless::format;

use crate::text::problems::Worded;
use crate::text::{Shown, Text};

crate::text::texts! {
    EXAMPLE_WEEKEND = "A weekend’s football", "週末のサッカー";
    EXAMPLE_EIGHT = "Eight bets at 55% and −110", "勝率 55%・−110 を 8 本";
    EXAMPLE_HEDGE = "One match, with the draw as a hedge", "1 試合：引き分けでヘッジ";
    EXAMPLE_PAIR = "Two linked bets on one match", "同じ試合の連動する 2 本";
    EXAMPLE_HORSES = "A race of 18 horses", "18 頭立ての競馬";
    EXAMPLE_ARBITRAGE = "A sure gain across two bookmakers", "2 社のオッズで確実な利益";
    EXAMPLE_NO_EDGE = "No edge anywhere", "どこにもエッジがない";

    PREMISE = "Bankroll {0}, bet size {1}.", "資金 {0}、賭ける大きさ {1}。";
    ONE_MARKET = "one market", "マーケット 1 件";
    MANY_MARKETS = "{0} markets", "マーケット {0} 件";
    CHANCES_PAST_ONE = "The chances in market {0} add up to {1}. Only one of its outcomes can happen, so they can make 100% at most.",
        "マーケット {0} の確率の合計が {1} です。同時には起こらない結果なので、合計は 100% 以下にしてください。";
    IMPOSSIBLE_CORRELATION = "The two chances in market {0} allow a correlation only from {1} to {2}.",
        "マーケット {0} の 2 つの確率では、相関係数は {1}〜{2} の範囲に限られます。";

    NO_EDGE = "Bet nothing. At these chances and odds, no way of staking gains on average.",
        "何も賭けないでください。この確率とオッズでは、どんな賭け方でも平均はプラスになりません。";
    ABSTAINS = "A bet size of 0 bets nothing. There is an edge here, so raise it to see the stakes.",
        "賭ける大きさが 0 なので、何も賭けません。エッジはあるので、上げると賭け金が出ます。";
    PUT_ON_ONE = "Put {0} on {1}.", "{1} に {0} を賭けましょう。";
    LAY_ONE = "Lay {1} for {2}, which risks {0}.", "{1} を {2} でレイしましょう（負担額 {0}）。";
    PUT_ON_TWO = "Put {0} on {1}, and {2} on {3}.", "{1} に {0}、{3} に {2} を賭けましょう。";
    PUT_ON_EACH = "Put {0} on each of these {1} bets.", "下の {1} 本に {0} ずつ賭けましょう。";
    PUT_ON_MANY = "Risk {0}: put {1} on {2}, and the rest as below.",
        "合計 {0} のうち、{2} に {1}、残りは下のとおりに賭けましょう。";
    RISK_ON_MANY = "Risk {0} in all, as below.", "合計 {0} を、下のとおりに賭けましょう。";
    LAID = "lay {0}, risking {1}", "{0} をレイ（負担額 {1}）";
    SMALLER_STAKES = "and {0} more in “The stakes”", "ほか {0} 本は「賭け金」の表に";
    BETWEEN_BETS = "; ", "、";
    GAINS_AND_LOSES = "At your chances, you gain {0} on average but lose on {1} of days.",
        "見積もりどおりなら平均 {0} の利益ですが、{1} の確率でマイナスの日になります。";
    CANNOT_LOSE = "At your chances, you gain {0} on average and cannot lose.",
        "見積もりどおりなら平均 {0} の利益で、マイナスにはなりません。";
    RUIN = "Lower the bet size: this risks all {0}, and one bad day loses it.",
        "賭ける大きさを下げてください。全額の {0} を賭けるので、悪い日が 1 日あれば破産します。";
    SHRINKS = "Lower the bet size: risking {0} is so much that, day after day, your money shrinks.",
        "賭ける大きさを下げてください。{0} は多すぎて、毎日続けると資金は減っていきます。";
    OVERBETS = "Lower the bet size: risking {0} grows your money more slowly than less would.",
        "賭ける大きさを下げてください。{0} も賭けると、かえって資金の増え方が遅くなります。";
    TAKES_ALL = "That is all or nearly all of your money, which is right only if your chances are.",
        "資金のほぼ全額です。確率の見積もりが正しい場合にしか勧められません。";
    WAS_CUT = "Your bankroll covers a bet size of only {0}×, so the stakes are cut to that.",
        "資金では {0}× までしか賭けられないため、そこで打ち切っています。";
    ARBITRAGE_IN = "Check the odds in market {0}: some stakes there, though perhaps not these, gain whatever happens (an arbitrage).",
        "マーケット {0} のオッズを確認してください。この賭け金とは限りませんが、どの結果でも利益が出る賭け方（アービトラージ）があります。";
    INEXACT = "The search stopped early. The best stakes may grow faster than these, by up to {0} a day.", "探索が途中で止まりました。真の最適額の成長率は、これより 1 日あたり最大 {0} 高い可能性があります。";

    YOUR_MONEY = "Your money", "資金と賭け方";
    MULTIPLE = "Bet size", "賭ける大きさ";
    MULTIPLE_HINT = "1× (the Kelly stakes) grows your money fastest, if your chances are right. 0.5× keeps about three quarters of that growth, with half the swings.",
        "1×（ケリー基準）は、確率が正しければ資金を最も速く増やします。0.5× なら、増え方は約 4 分の 3、振れ幅は半分です。";
    MARKETS = "Your bets", "賭ける候補";
    SINGLE_NAME = "{0}: one bet", "{0}：単独";
    EXCLUSIVE_NAME = "{0}: only one can happen", "{0}：起こるのは 1 つだけ";
    PAIR_NAME = "{0}: both can happen", "{0}：両方とも起こりうる";
    CHANCE_MEANING = "Your own estimate that the outcome happens, even if you bet against it.",
        "その結果が起こる確率の、自分の見積もりです。レイの場合も「起こる確率」を入れます。";
    ODDS = "Odds", "オッズ";
    SIDE = "Side", "種類";
    SIDE_MEANING = "Back is an ordinary bet. Lay is a bet against the outcome, on an exchange.",
        "バックは通常のベットです。レイは、取引所で「起こらない」側に賭けることです。";
    BACK = "Back", "バック";
    LAY = "Lay", "レイ";
    REMOVE_MARKET = "Remove market {0}", "マーケット {0} を削除";
    REMOVE_OUTCOME = "Remove outcome {0}", "結果 {0} を削除";
    WAS_REMOVED = "{0} was removed.", "{0} を削除しました。";
    MARKET = "Market {0}", "マーケット {0}";
    OUTCOME = "Outcome {0}", "結果 {0}";
    COMMISSION = "Commission", "手数料";
    COMMISSION_MEANING = "The share that an exchange takes of your net gain in this market.",
        "このマーケットの純利益から、取引所が取る割合です。";
    CORRELATION = "Correlation", "相関係数";
    CORRELATION_MEANING = "How much the two go together: 0 not at all, 1 always, and below 0 if one makes the other less likely.",
        "2 つの結果が連動する度合いです。0 は無関係、1 は常に一致、負の値は一方が起こるともう一方が起こりにくいことを表します。";
    ADD_OUTCOME = "+ Outcome", "＋ 結果";
    ADD_COMMISSION = "+ Commission", "＋ 手数料";
    ADD_SINGLE = "+ Single", "＋ 単独";
    ADD_MATCH = "+ Match or race", "＋ 試合・レース";
    ADD_PAIR = "+ Linked pair", "＋ 連動する 2 本";
    MARKETS_HINT = "Each box is a market, and has nothing to do with the others. Of a match or race, only one outcome can happen. A linked pair is two bets on one match that can both win.",
        "1 つの枠が 1 つのマーケットで、ほかの枠とは無関係とします。「試合・レース」で起こる結果は 1 つだけです。「連動する 2 本」は、同じ試合で両方とも的中しうるベットです。";
    BET_THIS = "Bet {0}", "{0} を賭ける";
    LAY_THIS = "Lay {0}, risking {1}", "{0} をレイ（負担額 {1}）";
    UNITS = "Currency and odds", "通貨とオッズ";

    DIFFERING = "Bets that differ", "異なるベット";
    AND_MORE = "and {0} more", "ほか {0} 件";
    STAKE_ON = "Stake on {0}", "{0} の賭け金";
    STAKED = "Staked in all", "賭け金の合計";
    WORST_DAY = "Worst day", "最悪の日";
    MEAN_IF_HOPEFUL = "Average if too hopeful", "甘かった場合の平均損益";
    MARKET_PRICES = "Bookmaker’s odds", "ブックメーカーのオッズ";
    DOES_BETTER = "{0} does better in the long run, if the chances in each are right.",
        "それぞれの確率が正しければ、長い目で見て{0}のほうが有利です。";
    DO_ALIKE = "In the long run, both grow at the same rate.", "長い目で見た資金の増え方は同じです。";

    STAKES = "The stakes", "賭け金";
    COLUMNS_MEANING = "The edge is a bet’s average gain, as a share of what it risks. “If alone” is its stake if it were the day’s only bet.",
        "エッジは、賭け金に対する平均の利益の割合です。「単独なら」は、その 1 本だけに賭ける場合の額です。";
    BET = "Bet", "ベット";
    AT_RISK = "Stake", "賭け金";
    ALONE = "If alone", "単独なら";
    SHARE = "Of the bankroll", "資金比";
    EDGE = "Edge", "エッジ";
    BACKER_STAKE = "Backer’s stake", "相手の賭け金";
    LAY_OF = "{0} (lay)", "{0}（レイ）";
    TOTAL = "In all", "合計";
    LAY_NOTE = "A lay’s stake here is its liability: what it can lose. An exchange asks for the backer’s stake.",
        "レイの賭け金は負担額（負けたときに失う額）です。取引所には「相手の賭け金」を入力します。";
    HEDGE_NOTE = "{0}: no edge alone, but worth a stake to cover the other bets in its market.",
        "{0} は単独ではエッジがありませんが、同じマーケットのほかのベットの保険になります。";

    THE_DAY = "The day’s profit", "1 日の損益";
    DAY_RANGE = "{0} to {1}", "{0} 〜 {1}";
    PROFIT = "Profit", "損益";
    FROM_UP_TO = "{0} to under {1}", "{0} 以上 {1} 未満";
    LOSING_DAYS = "A loss: {0}", "マイナス：{0}";
    RACE_IT = "See a season of such days", "1 シーズン続けた場合を見る";
    RACE_EXACT = "It repeats this day {0} times.", "この日を {0} 日繰り返します。";
    RACE_OUTLINED = "It repeats this day {0} times, simplified to {1} outcomes. The average, the swing and the worst loss are exact, and the chance of a losing day is not.",
        "この日を結果 {1} 通りにまとめて {0} 日繰り返します。平均・振れ幅・最大損失は同じですが、マイナスになる確率は近似です。";

    TOO_HOPEFUL = "If your chances are too hopeful", "見積もりが甘かったら";
    DOUBT = "Too hopeful by", "見積もりの甘さ";
    DOUBT_MEANING = "Each market shows a profit this much less often than you think: at 2%, a 55% bet wins 53% of the time.",
        "各マーケットで利益が出る確率を、これだけ下げて考えます。2% なら、55% のベットは 53% になります。";
    UNCHANGED = "Nothing changes: the doubt is 0, or no market with a stake can lose.",
        "甘さが 0 か、賭けるマーケットのどれにも損失が出ないため、結果は変わりません。";
    EDGE_GONE = "If you are {0} points too hopeful, the edge is gone: the day averages {1}, and no bet size makes that a gain.",
        "{0} ポイント甘いとエッジは消えます。1 日の損益は平均 {1} で、賭ける大きさをどう変えてもプラスにはなりません。";
    SMALLER = "If you are {0} points too hopeful, the day averages {1} in place of {2}, and a bet size of {3} grows fastest.",
        "{0} ポイント甘いと、1 日の平均損益は {2} から {1} になり、最も速く増える大きさは {3} になります。";
    AS_GIVEN = "At your chances", "見積もりどおり";
    IF_HOPEFUL = "If too hopeful", "甘かった場合";
    GROWTH = "Growth a day", "1 日の成長率";
    YOURS = "Yours", "現在";
    FIGURE = "Figure", "項目";
    MEAN = "Average profit", "平均損益";
    SPREAD = "Swing (standard deviation)", "振れ幅（標準偏差）";
    LOSING = "Chance of a losing day", "マイナスで終わる確率";
    RUIN_IN_THE_END = "Ruin in the end", "いずれ破産";

    FAIR_ODDS = "Fair odds, without the bookmaker’s cut", "控除を除いた公正なオッズ";
    PRICES = "The odds of every outcome, with spaces between", "すべての結果のオッズ（スペース区切り）";
    MARGIN = "The bookmaker’s margin is {0}. Nobody knows how it is shared out, so here are four ways to remove it.",
        "ブックメーカーのマージン（控除）は {0} です。その配分は分からないため、4 通りの方法で取り除きます。";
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
    FILL_HINT = "Beside each chance are its fair odds. You have an edge only where you can get better odds than those.",
        "確率の横の数字が公正なオッズです。エッジがあるのは、それより良いオッズで賭けられる場合だけです。";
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
                CHANCES_PAST_ONE.fill(&[&letter(market - 1), &Figure::significant_percent(total, 12).in_digits()])
            }
            Self::ImpossibleCorrelation { market, least, most } => {
                // Towards zero, so that either end can be typed.
                let end = |end: f64| format::significant((end * (1000.0 + 1e-10)).trunc() / 1000.0, 3);
                IMPOSSIBLE_CORRELATION.fill(&[&letter(market - 1), &end(least), &end(most)])
            }
        }
    }
}

/// A smaller share of the bankroll is what adding floats leaves of none.
const NOTHING: f64 = 1e-10;

/// A share of the bankroll, in money.
pub fn amount(report: &Report, share: f64) -> Money {
    let amount = share * report.bankroll;
    let decimals = if report.bankroll < 1e4 { 2 } else { 0 };
    Money::of(match amount.abs() {
        _ if share.abs() < NOTHING => Figure::count(0),
        ..1.0 if report.bankroll < 100.0 => Figure::significant(amount, 3),
        ..1.0 => Figure::fixed(amount, 2),
        _ => Figure::fixed(amount, decimals),
    })
}

pub fn profit(report: &Report, share: f64) -> Money {
    amount(report, share).signed()
}

/// The same as a person says it. It stays exact where rounding could pass the bankroll, or spoil a sure gain.
pub fn round_amount(report: &Report, share: f64) -> Money {
    const MOST_STAKED: f64 = 0.9;
    if report.day.can_lose && report.staked <= MOST_STAKED && share.abs() >= NOTHING {
        Money::rounded(share * report.bankroll, 3)
    } else {
        amount(report, share)
    }
}

/// Exact, if the most that it can be wrong by is zero.
pub fn chance(value: f64, error: f64) -> Chance {
    if error > 0.0 { Chance::estimate(Estimate { value, error: Some(error) }) } else { Chance::exact(value) }
}

pub fn losing(day: &Day) -> Chance {
    chance(day.losing, day.losing_error)
}

/// For a sentence or a picture. It has its error only where that reaches its digits.
pub fn losing_in_short(day: &Day) -> String {
    if day.losing_error > 0.01 * day.losing {
        losing(day).in_words_with_margin()
    } else {
        Chance::rough(day.losing).in_words()
    }
}

pub fn growth(day: &Day) -> String {
    day.growth.map_or(RUIN_IN_THE_END.into(), format::signed_percent)
}

pub fn odds(pays: Number, style: OddsFormat) -> String {
    format::entry(pays, Unit::Odds(style))
}

pub fn prices(prices: &Prices, style: OddsFormat) -> String {
    prices.pays().map(|pays| odds(pays, style)).collect::<Vec<_>>().join("  ")
}

pub fn markets(count: usize) -> String {
    if count == 1 { ONE_MARKET.into() } else { MANY_MARKETS.fill(&[&count.to_string()]) }
}

/// A market by its index: A to Z, then AA, as in a spreadsheet. A number would read as odds, or as a stake.
pub fn letter(market: usize) -> String {
    const LETTERS: usize = 26;
    let before = if market < LETTERS { String::new() } else { letter(market / LETTERS - 1) };
    format!("{before}{}", char::from(b'A' + (market % LETTERS) as u8))
}

/// "C" for a single, and "C2" for one of a market's several outcomes.
pub fn bet_name(market: usize, outcome: usize, outcomes: usize) -> String {
    if outcomes == 1 { letter(market) } else { format!("{}{}", letter(market), outcome + 1) }
}

pub fn name_in(report: &Report, bet: Bet) -> String {
    bet_name(bet.market, bet.outcome, report.markets[bet.market].len())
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
