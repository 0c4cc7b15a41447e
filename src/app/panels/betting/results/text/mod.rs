//! The words of "My results".

pub mod questions;
pub mod reading;

use edgewise::results::{self, Problem, Totals};
use edgewise::stats::Estimate;
use edgewise_headless::figure::{Chance, Figure, Money};
use edgewise_headless::format;

use crate::text::problems::Worded;
use crate::text::{Text, compact_money};

crate::text::texts! {
    EXAMPLE_BETS = "Made up: 600 sports bets", "架空の例：スポーツベット 600 回";
    EXAMPLE_TRADES = "Made up: 150 trades, in R", "架空の例：トレード 150 回（R 倍数）";
    EXAMPLE_NIGHTS = "Made up: 200 nights of poker", "架空の例：ポーカー 200 晩";
    MADE_UP_BETS = "A made-up example, not your results: 600 bets, drawn with a true yield of +3%.",
        "これは架空の例で、あなたの成績ではありません。真の利益率を +3% として作った 600 回のベットです。";
    MADE_UP_TRADES = "A made-up example, not your results: 150 trades in multiples of the risk (R), drawn with a true average of +0.35.",
        "これは架空の例で、あなたの成績ではありません。真の平均を +0.35 として作った 150 回のトレードで、単位は 1 回のリスク額（R）です。";
    MADE_UP_NIGHTS = "A made-up example, not your results: 200 nights of poker, drawn with a true average of −40.",
        "これは架空の例で、あなたの成績ではありません。真の平均を −40 として作った 200 晩のポーカーです。";
    FROM_ROWS = "From a link that carries each bet’s profit, stake and odds, and no dates or text.",
        "各ベットの損益・賭け金・オッズだけを含むリンクから表示しています。日付や文字は含まれません。";
    FROM_SUMMARY = "From a link that carries a summary, since the log was too long: its figures and an outline of its path, and no single bets.",
        "記録が長すぎるため、要約だけを含むリンクから表示しています。集計値と推移の概形のみで、個々のベットは含まれません。";
    BROKEN_SUMMARY = "This link’s summary is incomplete. It may have been cut short on its way: ask for it again.",
        "このリンクの要約は不完全です。途中で切れた可能性があるので、送り直してもらってください。";
    NO_FILE_HERE = "This address points to a file that is not on this device. Choose your own, or ask the sender to use “Copy link”.",
        "このアドレスが指すファイルは、この端末にありません。自分のファイルを選ぶか、送り主に「リンクをコピー」で送り直してもらってください。";

    ONE_RESULT = "The one result is {0}.", "結果は 1 件だけで、{0} です。";
    STAKED_OUTCOME = "{0} bets made {1} on {2} staked, a yield of {3}.", "{0} 回、計 {2} を賭けて損益は {1}、利益率は {3} です。";
    PLAIN_OUTCOME = "{0} results add up to {1}, or {2} on average.", "{0} 件の損益は合計 {1}、平均 {2} です。";
    TOO_FEW = "That is too little to judge by: an interval needs {0} results, with {1} wins and as many losses among them.",
        "判断するにはまだ足りません。区間を出すには {0} 件以上で、勝ちと負けが各 {1} 件以上必要です。";
    OPEN = "The true {0} could be anywhere from {1} to {2}, and luck is not ruled out.",
        "真の{0}は {1} から {2} のどこでもおかしくなく、運の可能性を否定できません。";
    EDGE = "The true {0} is likely from {1} to {2}, so the edge looks real, if these are all the results.",
        "真の{0}は {1} から {2} と見込まれ、記録に漏れがなければエッジは本物のようです。";
    LOSING = "The true {0} is likely from {1} to {2}: this looks like a losing game, and no staking rule makes its average positive.",
        "真の{0}は {1} から {2} と見込まれます。不利な賭けのようで、どんな賭け方でも平均はプラスになりません。";
    LUCK_AS_WELL = "With no edge, luck alone does as well {0} of the time.", "エッジがなくても、運だけでこれ以上の成績になる確率は {0} です。";
    LUCK_AS_BADLY = "At break-even, luck alone does as badly {0} of the time.", "実力が損益ゼロでも、運だけでこれ以下の成績になる確率は {0} です。";
    MORE_BETS = "At this rate, about {0} more would settle it.", "この調子が続けば、あと約 {0} 件ではっきりします。";
    NEVER_SETTLED = "At this rate, even {0} more would not settle it.", "この調子では、あと {0} 件あってもはっきりしません。";
    ONE_BET = "One win of {0} is all of the profit. Without it, the total is {1}.", "利益はすべて 1 回の勝ち（{0}）によるものです。それを除くと合計は {1} です。";

    YOUR_LOG = "Your log", "自分の記録";
    WHAT_FILES = "Bets, trades or nightly results, as CSV, a workbook or a plain list. The file stays on this device.",
        "ベット、トレード、日ごとの収支を CSV、表計算のブック、数値の一覧で読み込めます。ファイルが端末の外に出ることはありません。";
    LINK_CARRIES_ROWS = "“Copy link” shares each bet’s profit, stake and odds, and no date, name or text.",
        "「リンクをコピー」で共有されるのは各ベットの損益・賭け金・オッズだけで、日付や名前などの文字は含まれません。";
    LINK_CARRIES_SUMMARY = "This log is too long for a link, so “Copy link” shares a summary: its figures, an outline of its path and how often each return came. No date, name or text is in it.",
        "この記録はリンクには長すぎるため、「リンクをコピー」では要約（集計値、推移の概形、各リターンの回数）を共有します。日付や名前などの文字は含まれません。";
    WHAT_TO_STAKE = "What should I stake?", "いくら賭ける？";
    RACE_IT = "Race it", "この成績でレース";
    FIND_SIZE = "Find my bet size", "賭け額を探す";
    FIND_BANKROLL = "The bankroll needed", "必要な資金";
    AT_LEVEL_STAKES = "As if every stake had been the same", "毎回同じ額を賭けたものとする";
    RACE_HINT = "Each plays on with this log’s own results, and keeps the doubt about its edge.",
        "この記録の損益を使い、エッジの不確かさを残したまま先を試します。";

    SKIPPED = "Rows that were not used", "使わなかった行";
    SHOWING = "Showing", "表示範囲";
    ROW = "Row", "行";
    WHY = "Why", "理由";
    ITS_TEXT = "Its text", "内容";

    RUNNING_PROFIT = "Running profit", "累計損益";
    CONE = "At any point, about 95% of those with no edge are within the grey cone.", "エッジのない人の約 95% は、どの時点でも灰色の範囲に入ります。";
    NO_CONE = "The results are too few to show what luck alone would do.", "件数が少ないため、運だけの場合の範囲は示せません。";
    THIS_LOG = "This log", "この記録";
    NO_EDGE = "No edge", "エッジなし";
    RANGE = "{0} to {1}", "{0} 〜 {1}";

    FIGURES = "The figures", "数値";
    ERRORS = "Each ± is a 95% error.", "± は 95% の誤差です。";
    FIGURE = "Figure", "項目";
    VALUE = "Value", "値";
    BETS = "Bets", "ベット数";
    RESULTS = "Results", "件数";
    WON_AND_LOST = "{0} won, {1} lost", "{0} 勝 {1} 敗";
    STAKED = "Staked", "賭け金の合計";
    PROFIT = "Profit", "損益";
    YIELD = "Yield", "利益率";
    YIELD_IN_A_SENTENCE = "yield", "利益率";
    YIELD_MEANING = "Profit over all that was staked", "損益 ÷ 賭け金の合計（回収率 − 100%）";
    AVERAGE = "Average", "平均損益";
    AVERAGE_IN_A_SENTENCE = "average", "平均損益";
    AVERAGE_MEANING = "The log has no stakes, so it has no yield", "賭け金の記録がないため、利益率は出せません";
    LEVEL_YIELD = "Yield at level stakes", "均等買いの利益率";
    LEVEL_MEANING = "If every stake had been the same", "毎回同じ額を賭けていた場合";
    LUCK = "Luck does as well", "運だけでこれ以上になる確率";
    BAD_LUCK = "Luck does as badly", "運だけでこれ以下になる確率";
    BY_ODDS = "The same bets, each won as often as its odds imply", "同じベットが、オッズどおりの確率で当たる場合";
    BY_STUDENT = "An approximation, from the spread of the results", "結果のばらつきから求めた近似値";
    WORST_FALL = "Worst fall", "最大下落";
    LONGEST_FALL = "Longest run below a peak", "最高値を下回った最長の件数";
    SPAN = "From no. {0} to no. {1}", "{0} 件目から {1} 件目まで";
    NOT_OVER = "{0}, and not over yet", "{0}（継続中）";
    CLOSING = "Closing-line value", "クロージングライン・バリュー";
    CLOSING_MEANING = "The odds taken over the last odds before the start, for {0} of the bets", "取ったオッズと締切時のオッズの比（{0} 件）";
    BEATS_THE_CLOSE = "The odds taken beat the closing odds by more than the error. That shows long before profit does, but it is an edge only where it exceeds the margin in the closing odds.",
        "取ったオッズは、締切時のオッズを誤差を超えて上回っています。損益よりずっと早く現れる兆候ですが、エッジと言えるのは締切時のオッズの控除分を上回る場合だけです。";
    BEHIND_THE_CLOSE = "The odds taken fall short of the closing odds by more than the error. The market moved against these bets, which speaks against an edge.",
        "取ったオッズは、締切時のオッズを誤差を超えて下回っています。市場が逆に動いており、エッジには否定的な材料です。";
    LEVEL_WITH_THE_CLOSE = "These bets do not tell whether the odds taken beat the closing odds.", "取ったオッズが締切時のオッズより良いかどうかは、この記録からは判断できません。";

    LEVEL_TITLE = "The real stakes against level stakes", "実際の賭け金と均等買い";
    REAL_STAKES = "Real stakes", "実際の賭け金";
    LEVEL_STAKES = "Level stakes", "均等買い";
    LEVEL_OUTCOME = "The average stake of {0} on every bet would have made {1}, against the real {2}. A gap can be luck too.",
        "毎回平均額の {0} を賭けていれば損益は {1} でした。実際は {2} です。この差も運かもしれません。";
    SAME_AS_LEVEL = "Level stakes would have made the same profit.", "均等買いでも損益は同じでした。";

    GROUPS = "By group", "グループ別";
    GROUPS_SUBTITLE = "Each bar is a 95% interval. A dot with no bar has too few results for one.", "縦線は 95% の区間です。縦線のない点は、件数が足りないグループです。";
    GROUP_BY = "Group by", "分け方";
    ODDS = "Odds", "オッズ";
    DATE = "Date", "時期";
    OTHERS = "Others", "その他";
    NOT_GIVEN = "Not given", "記載なし";
    FALSE_FINDS = "Groups invite false discoveries. With no edge anywhere, at least one of these bars would still miss zero {0} of the time, and more often for each grouping that you try.",
        "グループ分けは見せかけの発見を招きます。どこにもエッジがなくても、どれかの縦線が 0 から外れる確率は {0} あり、分け方を試すほど高くなります。";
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

    pub fn name_in_a_sentence(self) -> Text {
        self.choose(YIELD_IN_A_SENTENCE, AVERAGE_IN_A_SENTENCE)
    }

    pub fn meaning(self) -> Text {
        self.choose(YIELD_MEANING, AVERAGE_MEANING)
    }

    pub fn count_name(self) -> Text {
        self.choose(BETS, RESULTS)
    }

    /// For the log's own rate, which is no estimate of itself.
    pub fn own(self, rate: f64) -> Figure {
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

/// How often luck alone does as much.
pub fn luck(by_luck: results::Chance) -> Chance {
    match by_luck {
        results::Chance::Seen(share) => Chance::seen(share),
        results::Chance::Computed(chance) => Chance::exact(chance),
    }
}
