//! The words of "My results".

pub mod questions;
pub mod reading;

use edgewise::results::{self, Example, Problem, Totals};
use edgewise::stats::Estimate;
use edgewise_headless::figure::{Chance, Figure, Money};
use edgewise_headless::format;
use leptos::prelude::AnyView;

use crate::term::term;
use crate::text::problems::Worded;
use crate::text::{Shown, Text, compact_money};

crate::text::texts! {
    EXAMPLE_BETS = "Example: sports bets", "例：スポーツベット";
    EXAMPLE_TRADES = "Example: trades", "例：トレード";
    EXAMPLE_NIGHTS = "Example: poker nights", "例：ポーカーの収支";
    MADE_UP_BETS = "A made-up example, with a 3% edge.", "架空の例（本当のエッジは 3%）";
    MADE_UP_TRADES = "A made-up example: each trade risks 1, and truly averages +0.35.",
        "架空の例（毎回のリスクは 1、本当の平均は +0.35）";
    MADE_UP_NIGHTS = "A made-up example, whose true average is −40 a night.", "架空の例（本当の平均は 1 晩 −40）";
    FROM_ROWS = "A log from a link, with numbers only.", "リンクで受け取った記録（数値のみ）です。";
    FROM_SUMMARY = "The summary of a long log, from a link.", "リンクで受け取った、長い記録の要約です。";
    BROKEN_SUMMARY = "This link’s summary is incomplete. It may have been cut short on its way: ask for it again.",
        "このリンクの要約は不完全です。途中で切れた可能性があるので、送り直してもらってください。";
    NO_FILE_HERE = "This address points to a file that is not on this device. Choose your own, or ask the sender to use “Copy link”.",
        "このアドレスが指すファイルは、この端末にありません。自分のファイルを選ぶか、送り主に「リンクをコピー」で送り直してもらってください。";

    ONE_BET = "One bet", "1 回のベット";
    MANY_BETS = "{0} bets", "{0} 回のベット";
    ONE_RESULT = "One result", "1 件の記録";
    MANY_RESULTS = "{0} results", "{0} 件の記録";
    MADE = "{0} made {1}", "{0}で {1} の利益";
    LOST = "{0} lost {1}", "{0}で {1} の損失";
    BROKE_EVEN = "{0} broke even", "{0}で損益はゼロ";
    ALONE = "{0}.", "{0}です。";
    LUCK_DOES_AS_WELL = "{0}, but {1} does as well {2} of the time.", "{0}ですが、{1}でも {2} の確率でこれ以上になります。";
    LUCK_DOES_AS_BADLY = "{0}, though {1} does as badly {2} of the time.",
        "{0}ですが、{1}でも {2} の確率でこれ以下になります。";
    LUCK_SELDOM_AS_WELL = "{0}, and {1} does as well {2} of the time.", "{0}で、{1}でこれ以上になる確率は {2} です。";
    LUCK_SELDOM_AS_BADLY = "{0}, and {1} does as badly {2} of the time.", "{0}で、{1}でこれ以下になる確率は {2} です。";
    LUCK_ALONE = "luck alone", "運だけ";
    LUCK_MEANING = "Someone who bets the same way with no edge, and so breaks even on average.",
        "エッジのない人（平均すると損益ゼロの人）が、同じように賭けた場合のことです。";
    TOO_FEW = "That is too little to judge by: come back with {0} results, among them {1} wins and as many losses.",
        "判断にはまだ足りません。勝ちと負けを各 {1} 件以上含む {0} 件がたまったら、また調べてください。";
    MORE_BETS = "Don’t raise your stakes yet: about {0} more like these would tell.",
        "賭け金はまだ上げないでください。この調子なら、あと約 {0} 件ではっきりします。";
    MORE_LOSSES = "Don’t count on an edge: about {0} more like these would show a losing game.",
        "エッジは当てにしないでください。この調子があと約 {0} 件続けば、不利な賭けだとわかります。";
    NEVER_SETTLED = "Don’t count on an edge: even {0} more like these would not tell.",
        "エッジは当てにしないでください。この調子では、あと {0} 件あってもはっきりしません。";
    EDGE = "If the log is complete, the edge looks real, but size your bets for a true {0} as low as {1}.",
        "記録に漏れがなければエッジは本物のようですが、賭け金は本当の{0}が {1} でも困らない額にしてください。";
    LOSING = "This looks like a losing game, and no way of staking fixes that: stop, or change what you bet on.",
        "不利な賭けのようです。賭け方では直せないので、やめるか、賭ける対象を変えてください。";
    ALL_FROM_ONE = "One win of {0} is all of the profit. Without it, the total is {1}.",
        "利益はすべて 1 回の勝ち（{0}）によるものです。それを除くと合計は {1} です。";

    LOG = "Log", "記録";
    FROM_A_LINK = "{0}, from a link", "{0}（リンクから）";
    FINDING = "Is there an edge?", "エッジの有無";
    FOUND_TOO_FEW = "Too little to judge", "件数が足りない";
    FOUND_OPEN = "Too soon to tell", "まだわからない";
    FOUND_EDGE = "It looks real", "本物のよう";
    FOUND_LOSING = "No: it looks losing", "不利のよう";
    BETTER_LOG = "{0} has the better yield, by more than luck explains.", "{0}の記録のほうが、運では説明できないほど利益率が上です。";
    NO_BETTER_LOG = "Neither log is surely the better.", "どちらの記録が上とも言い切れません。";

    YOUR_LOG = "Your log", "自分の記録";
    WHAT_FILES = "CSV or spreadsheet. It stays on this device.", "CSV や表計算のファイル。端末の外には出ません。";
    LINK_CARRIES_ROWS = "“Copy link” shares each bet’s profit, stake and odds, and no date, name or text.",
        "「リンクをコピー」で共有されるのは各ベットの損益・賭け金・オッズだけで、日付や名前などの文字は含まれません。";
    LINK_CARRIES_SUMMARY = "This log is long, so “Copy link” shares a summary of its numbers, and no date, name or text.",
        "記録が長いため、「リンクをコピー」では数値の要約を共有します。日付や名前などの文字は含まれません。";
    LINK_CARRIES_PIN = "“Copy link” shares the pinned log’s numbers too, and not its name.",
        "「リンクをコピー」では、ピン留めした記録の数値も共有されます。ファイル名は含まれません。";
    WHAT_TO_STAKE = "What should I stake?", "いくら賭ける？";
    RACE_IT = "Compare ways of staking", "賭け方を比べる";
    FIND_SIZE = "Find my bet size", "賭け額を探す";
    FIND_BANKROLL = "Find my bankroll", "必要な資金を調べる";
    AT_LEVEL_STAKES = "As if all stakes were equal", "毎回同じ額を賭けたものとする";

    SKIPPED = "Rows that were not used", "使わなかった行";
    SHOWING = "Showing", "表示範囲";
    ROW = "Row", "行";
    WHY = "Why", "理由";
    ITS_TEXT = "Its text", "内容";

    RUNNING_PROFIT = "Profit so far", "これまでの損益";
    CONE = "At any point, about 95 in 100 people with no edge are inside the grey area.",
        "エッジのない人の約 95% は、どの時点でも灰色の範囲に入ります。";
    THIS_LOG = "This log", "この記録";
    NO_EDGE = "Luck alone", "運だけの範囲";
    RANGE = "{0} to {1}", "{0} 〜 {1}";

    FIGURES = "The figures", "数値";
    ERRORS = "A figure with a ± is within that much of the truth, 95 times in 100.",
        "± は誤差です。95% の確率で、本当の値はこの幅に収まります。";
    TRUE_RANGE = "The true {0} is likely between {1} and {2}.", "本当の{0}は {1} から {2} の間と見込まれます。";
    FIGURE = "Figure", "項目";
    VALUE = "Value", "値";
    BETS = "Bets", "ベット数";
    RESULTS = "Results", "件数";
    WON_AND_LOST = "Won–lost", "勝ち–負け";
    STAKED = "Staked", "賭け金の合計";
    PROFIT = "Profit", "損益";
    YIELD = "Yield", "利益率";
    YIELD_IN_A_SENTENCE = "yield", "利益率";
    YIELD_MEANING = "Profit over all that was staked. +5% is a gain of 5 for every 100 bet.",
        "損益 ÷ 賭け金の合計（回収率 − 100%）です。+5% なら、100 賭けるごとに 5 の利益です。";
    AVERAGE = "Average", "平均損益";
    AVERAGE_IN_A_SENTENCE = "average", "平均損益";
    AVERAGE_MEANING = "The profit for each result. With no stakes in the log, there is no yield.",
        "1 件あたりの損益です。賭け金の記録がないため、利益率は出せません。";
    LEVEL_YIELD = "Yield at equal stakes", "均等買いの利益率";
    LEVEL_MEANING = "The yield if every stake had been the same.", "毎回同じ額を賭けていた場合の利益率です。";
    LUCK = "Luck does as well", "運だけでこれ以上になる確率";
    BAD_LUCK = "Luck does as badly", "運だけでこれ以下になる確率";
    BY_ODDS = "How often the same bets do so, if each wins just as often as its odds imply.",
        "同じベットがオッズどおりの確率で当たるとしたときの確率です。";
    BY_STUDENT = "How often someone with no edge does so, roughly, going by the spread of the results.",
        "エッジのない人がそうなる確率を、結果のばらつきから近似したものです。";
    WORST_FALL = "Worst fall", "最大下落";
    WORST_FALL_MEANING = "The largest drop in the profit so far, from a high point to a later low.",
        "損益の累計が、それまでの最高値から最も大きく下がった幅です。";
    LONGEST_FALL = "Longest slump", "最長の低迷";
    LONGEST_FALL_MEANING = "The most results in a row for which the profit stayed below an earlier high.",
        "損益の累計が、それまでの最高値を下回り続けた最長の件数です。";
    SPAN = "no. {0} to {1}", "{0}〜{1} 件目";
    NOT_OVER = "{0}, not over yet", "{0}（継続中）";
    CLOSING = "Against closing odds", "最終オッズとの差";
    CLOSING_MEANING = "Closing-line value: how much better the odds taken were than the last odds before the start. It is an edge only where it exceeds the bookmaker’s margin.",
        "クロージングライン・バリュー。取ったオッズが、締切時のオッズよりどれだけ良かったかです。エッジと言えるのは、控除分を上回る場合だけです。";
    OF_SOME = "{0} ({1} of the bets)", "{0}（{1} 件分）";
    BEATS_THE_CLOSE = "The odds taken beat the closing odds: an early sign of an edge, if the gap exceeds the bookmaker’s margin.",
        "取ったオッズは最終オッズを上回っています。その差が控除分より大きければ、エッジの早い兆候です。";
    BEHIND_THE_CLOSE = "The odds taken fall short of the closing odds, which speaks against an edge.",
        "取ったオッズは最終オッズを下回っており、エッジには否定的な材料です。";
    LEVEL_WITH_THE_CLOSE = "These bets do not tell whether the odds taken beat the closing odds.",
        "取ったオッズが最終オッズより良いかどうかは、この記録からは判断できません。";

    LEVEL_TITLE = "Did varying the stakes help?", "賭け金を変えた効果は？";
    REAL_STAKES = "Real stakes", "実際の賭け金";
    LEVEL_STAKES = "Equal stakes", "均等買い";
    LEVEL_OUTCOME = "The average stake on every bet would have made {0}, against the real {1}. The gap can be luck too.",
        "毎回、平均の賭け金にしていれば損益は {0} でした。実際は {1} です。この差も運かもしれません。";
    SAME_AS_LEVEL = "Equal stakes would have made the same profit.", "均等買いでも損益は同じでした。";

    GROUPS = "By group", "グループ別";
    BARS_MEANING = "Each bar is where the true figure likely lies (95%). A dot with no bar has too few results.",
        "縦線は、本当の値がありそうな範囲（95%）です。縦線のない点は、件数が足りないグループです。";
    GROUP_BY = "Group by", "分け方";
    ODDS = "Odds", "オッズ";
    DATE = "Date", "時期";
    OTHERS = "Others", "その他";
    NOT_GIVEN = "Not given", "記載なし";
    FALSE_FINDS = "Don’t trust the best group: with no edge anywhere, some bar would still miss zero {0} of the time, and more often with each grouping that you try.",
        "成績の良いグループをうのみにしないでください。どこにもエッジがなくても、どれかの縦線が 0 から外れる確率は {0} あり、分け方を試すほど高くなります。";
    GROUPS_TOO_SMALL = "No group has enough results to judge by.", "判断に足りる件数のグループはありません。";

    METHOD_YIELD = "The yield y is the profit over all that was staked. With n bets, stakes s and profits p, its standard error is √(n / (n − 1) × Σ(p − y s)²) / Σs, and the interval is Student’s. With no stakes, the same is done for the average profit. Void, pushed and pending bets are left out.",
        "利益率 y は、損益を賭け金の合計で割った値です。n 回のベットの賭け金を s、損益を p とすると、標準誤差は √(n / (n − 1) × Σ(p − y s)²) / Σs で、区間には t 分布を使います。賭け金の記録がなければ、平均損益について同じ計算をします。無効、引き分け返金、未確定のベットは除きます。";
    METHOD_LUCK = "Where every bet has odds, 20,000 simulated bettors place the same bets and win each with the chance 1 / odds, so they break even on average. Otherwise luck is judged by Student’s t. An edge is named only if the interval is above zero and luck does as well less than 2.5% of the time. The cone is a normal approximation.",
        "すべてのベットにオッズがある場合は、同じベットを 1 ÷ オッズの確率で当てる人（平均すると損益ゼロ）を 2 万人シミュレーションします。それ以外は t 検定で判断します。エッジがあると言うのは、区間が 0 より上で、かつ運だけで同等以上になる確率が 2.5% 未満のときだけです。灰色の範囲は正規近似です。";
    METHOD_LIMITS = "All of this takes the results to be independent, and the log to be whole. A log that was chosen because it went well, or checked again and again until it did, flatters its owner. One that has never lost much says little about the worst loss.",
        "どの計算も、結果が互いに独立で、記録に漏れがないことを前提とします。好調だったから選んだ記録や、良い判定が出るまで何度も調べた記録は、実力より良く見えます。大きな負けのない記録からは、最悪の損失はほとんど分かりません。";
}

pub const METHOD: &[Text] = &[METHOD_YIELD, METHOD_LUCK, METHOD_LIMITS];

impl Worded for Problem {
    fn words(&self) -> String {
        match self {
            Self::BrokenSummary => BROKEN_SUMMARY.into(),
        }
    }
}

/// What a log's rate is.
#[derive(Clone, Copy, PartialEq)]
pub enum Measure {
    Yield,
    /// For a log with no stakes.
    Average,
}

impl Measure {
    pub fn of(totals: &Totals) -> Self {
        if totals.staked.is_some() { Self::Yield } else { Self::Average }
    }

    fn choose<T>(self, for_a_yield: T, for_an_average: T) -> T {
        if self == Self::Yield { for_a_yield } else { for_an_average }
    }

    pub fn name(self) -> Text {
        self.choose(YIELD, AVERAGE)
    }

    /// Its name for a sentence, which explains itself.
    pub fn term(self) -> AnyView {
        term(self.choose(YIELD_IN_A_SENTENCE, AVERAGE_IN_A_SENTENCE), self.meaning())
    }

    pub fn meaning(self) -> Text {
        self.choose(YIELD_MEANING, AVERAGE_MEANING)
    }

    pub fn count_name(self) -> Text {
        self.choose(BETS, RESULTS)
    }

    /// Such as "600 bets".
    pub fn counted(self, count: u32) -> String {
        match count {
            1 => self.choose(ONE_BET, ONE_RESULT).into(),
            _ => self.choose(MANY_BETS, MANY_RESULTS).fill(&[&Figure::count(count).in_words()]),
        }
    }

    /// For the log's own rate, which is no estimate of itself.
    fn own(self, rate: f64) -> Figure {
        self.choose(Figure::percent(rate, 1), Money::of(Figure::significant(rate, 3)).into()).signed()
    }

    /// For an end of an interval.
    pub fn rough(self, rate: f64) -> Figure {
        self.choose(Figure::significant_percent(rate, 2), Money::rough(rate).into()).signed()
    }

    pub fn estimate(self, rate: Estimate) -> Figure {
        self.choose(Figure::percent_estimate(rate), Money::estimate(rate).into()).signed()
    }

    /// The log's own rate, with the error that it has as an estimate of the true one.
    pub fn with_error(self, rate: Estimate) -> Figure {
        self.own(rate.value).with_margin_of(self.estimate(rate))
    }

    pub fn tick(self) -> fn(f64) -> String {
        self.choose(format::short_percent, compact_money)
    }
}

/// A log's total as a person says it: whole from 100 up, so that it still agrees with their own.
pub fn total(amount: f64) -> Money {
    Money::to_the_cent(if amount.abs() < 100.0 { amount } else { amount.round() })
}

pub fn example_name(example: Example) -> Text {
    match example {
        Example::Bets => EXAMPLE_BETS,
        Example::Trades => EXAMPLE_TRADES,
        Example::Nights => EXAMPLE_NIGHTS,
    }
}

/// How often luck alone does as much.
pub fn luck(by_luck: results::Chance) -> Chance {
    match by_luck {
        results::Chance::Seen(share) => Chance::seen(share),
        results::Chance::Computed(chance) => Chance::exact(chance),
    }
}
