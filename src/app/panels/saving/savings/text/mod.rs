//! Savings.

pub mod prices;

use edgewise::savings::{Month, Outcome, Problem, Report, Way, fields};
use edgewise::stats::Share;
use edgewise_headless::figure::{Chance, Figure, Relation};
use edgewise_headless::format;

use crate::text::files::month_name;
use crate::text::problems::Worded;
use crate::text::{Shown, Text};

crate::text::texts! {
    SAVE_THEN_SPEND = "Save for 20 years, spend for 30", "20 年積み立て、30 年取り崩す";
    FOUR_PERCENT = "The 4% rule", "4% ルール";
    EARLY_RETIREMENT = "Retiring at 45", "45 歳でリタイア";
    SAVING_ONLY = "Saving ¥30,000 a month", "毎月 3 万円を積み立てる";
    DEAR_FUND = "A fund that charges 2%", "信託報酬 2% のファンド";
    WINDFALL = "A windfall: at once, or in parts?", "まとまったお金：一括か分割か";

    STARTS_WITH = "You start with {0}.", "{0} から始めます。";
    LEAVES = "You leave {0} to grow for {1}.", "{0} を {1}間運用します。";
    PAYS_IN = "You pay in {0} a month for {1}.", "毎月 {0} を {1}間積み立てます。";
    STARTS_AND_PAYS_IN = "You start with {0}, and pay in {1} a month for {2}.", "{0} から始め、毎月 {1} を {2}間積み立てます。";
    SPENDS_FOR = "Then you spend from it for {0}.", "その後 {0}間取り崩します。";
    IN_THE_US = "It is {0} in US stocks{2}, with a yearly fee of {1}. Amounts are in today’s money.",
        "米国株 {0}{2}、手数料は年 {1}。金額は現在の価値です。";
    IN_A_FUND = "It is {0} in your fund{3}, with a yearly fee of {1}. Prices: {2}.", "{0} を「{2}」の価格で運用し{3}、手数料は年 {1} です。";
    REST_IN_BONDS = " and the rest in bonds", "、残りは米国債で";
    REST_IN_CASH = " and the rest in cash", "、残りは現金";
    YOUR_FILE = "your file", "自分のファイル";
    THE_LINK = "this link", "このリンク";
    SEED_IS = "seed {0}", "シード {0}";
    ONE_YEAR = "1 year", "1\u{a0}年";
    YEARS = "{0} years", "{0}\u{a0}年";
    ONE_MONTH = "1 month", "1\u{a0}か月";
    MONTHS = "{0} months", "{0}\u{a0}か月";
    MONTH = "{1} {0}", "{0}年{1}";

    SAVED = "The {0} that you pay in typically came to {1}, in a range from {2} to {3}.",
        "元本 {0} は、中央値で {1}（{2}〜{3}）になりました。";
    SAVED_ALIKE = "The {0} that you pay in came to {1}.", "元本 {0} は {1} になりました。";
    BEHIND = "{0} of the starts ended with less than was paid in.", "元本割れで終わったのは、開始月の {0} です。";
    TAKING_AMOUNT = "A fixed {0} a year", "年 {0} の定額取り崩し";
    TAKING_SHARE = "{0} a year of what is left", "年 {0} の定率取り崩し";
    TAKING_BOUNDED = "{0} a year with a floor and a ceiling", "年 {0} の上下限つき定率取り崩し";
    LASTS = "{0} lasted from every start, with no cut in the income.", "{0}は、どの開始月でも減額なしで最後まで続きました。";
    SHRINKS = "{0} never ran out, but at worst the income fell to {1} of its first month’s.", "{0}は尽きませんでしたが、受取額は最悪で初月の {1} まで下がりました。";
    RUNS_OUT = "{0} lasted from {1} of the starts, and at worst ran out {2} into the spending.", "{0}が最後まで続いたのは開始月の {1} で、最悪では取り崩し開始から {2}で尽きました。";
    NEVER_LASTS = "{0} ran out from every start, at worst {1} into the spending.", "{0}はどの開始月でも途中で尽き、最短は {1}でした。";
    LASTS_ONCE = "{0} lasted from the one start, with no cut in the income.", "{0}は、この 1 通りの開始月では減額なしで最後まで続きました。";
    RUNS_OUT_ONCE = "{0} ran out {1} into the spending, from the one start.", "{0}は、この 1 通りの開始月では取り崩し開始から {1}で尽きました。";
    SAFE_RATE_ONCE = "The largest fixed amount that lasted is {0} a year of the sum at retirement.", "尽きなかった定額の上限は、取り崩し開始時の資産の年 {0} です。";
    SAFE_RATE = "The safe rate, the largest fixed amount that lasted from every start, is {0} a year of the sum at retirement. The plan that began in {1} sets it.",
        "どの開始月でも尽きなかった定額の上限（安全率）は、取り崩し開始時の資産の年 {0} です。{1}に始めた場合で決まります。";
    SAFE_RATE_DRAWN = "The largest fixed amount that lasted in every draw is {0} a year of the sum at retirement. More draws could lower it.",
        "すべての試行で尽きなかった定額の上限は、取り崩し開始時の資産の年 {0} です。試行を増やせば、さらに下がることがあります。";
    FIRST_PAYMENT = "The first month’s income was typically {0}.", "初月の受取額は、中央値で {0} です。";
    OVERLAP = "The {0} starts, from {1} to {4}, overlap: the history ends in {2} and holds only {3} separate spans this long, so no error can be given.",
        "{0} 通りの開始月（{1}〜{4}）は期間が重なっています。{2}までの履歴に独立した期間は {3} 回分しかなく、誤差は示せません。";
    ONE_SPAN = "The {0} starts, from {1} to {3}, all overlap: the history ends in {2} and holds just one separate span this long, so this is a single story.",
        "{0} 通りの開始月（{1}〜{3}）はすべて期間が重なっています。{2}までの履歴に独立した期間は 1 回分しかなく、一例にすぎません。";
    ONE_START = "{0} to {1} holds this plan just once, so there is one start: a single story.",
        "{0}〜{1}にこの計画は 1 回しか収まりません。開始月は 1 通りだけで、一例にすぎません。";
    GROWTH = "These prices changed by {0} a year, and every figure here takes that for granted.", "この価格の騰落は年 {0} で、どの数値もそれを前提にしています。";
    BRIEF = "So short a history hides most of the risk.", "履歴が短いため、リスクの大半は現れません。";
    TOO_SHORT = "The history, {1} to {2}, is shorter than the plan. So each of the {0} starts is drawn from it in random blocks of 12 months, and can be no better or worse than those years allow.",
        "{1}〜{2}の履歴は計画より短いため、12 か月ずつ無作為につないで {0} 通りの経路を作りました。この期間になかった好不調は現れません。";
    DRAWN = "Each of the {0} starts is drawn from {1} to {2}, in random blocks of 12 months.", "{1}〜{2}から 12 か月ずつ無作為につないで、{0} 通りの経路を作りました。";
    AS_IN_THE_US = "That is how savings fared in the US, in dollars after US inflation.", "これは米国で、インフレ調整後のドルで運用した場合の結果です。";
    LUCKY_COUNTRY = "The US was a lucky market, and these are its dollars. This is history, and no forecast or advice.",
        "米国は幸運な市場で、数値はドル建てです。過去の記録であり、予測でも助言でもありません。";
    OWN_PRICES = "Amounts are in the money of each day, so inflation eats into them, and these prices may lack dividends. This is history, and no forecast.",
        "金額は名目値で、インフレの分だけ価値は下がります。価格は分配金を含まない場合もあります。過去の記録であり、予測ではありません。";
    OWN_ADJUSTED_PRICES = "Amounts are in the money of each day, so inflation eats into them. This is history, and no forecast.",
        "金額は名目値で、インフレの分だけ価値は下がります。過去の記録であり、予測ではありません。";
    NO_FILE_HERE = "This link uses a price file that is not on this device. Choose the file, or use the US history.",
        "このリンクが使う価格ファイルは、この端末にありません。ファイルを選ぶか、米国の履歴を使ってください。";
    OVERFLOW = "On these prices, the sums grow or shrink beyond what can be counted. Check the prices, or shorten the plan.",
        "この価格では、金額が計算できないほど増減します。価格を確認するか、期間を短くしてください。";
    NO_YEARS = "The plan needs at least a year of saving or of spending.", "積立か取り崩しの期間が、1 年以上必要です。";
    NO_MONEY = "Nothing is ever paid in. Give a first sum, or a monthly amount and some years of saving.", "入金がありません。最初の金額か、毎月の積立額と積立期間を指定してください。";

    THE_PLAN = "The plan", "計画";
    MONTHLY = "Paid in each month", "毎月の積立額";
    SAVING = "Years of saving", "積立期間（年）";
    SPENDING = "Years of spending", "取り崩し期間（年）";
    START = "First sum", "最初の金額";
    AGE = "Age at the start", "開始時の年齢";
    THE_MIX = "The mix", "資産配分";
    STOCKS = "In stocks", "株式の割合";
    IN_THE_FUND = "In the fund", "ファンドの割合";
    FEE = "Yearly fee", "手数料（年率）";
    MIX_HINT = "The rest is in ten-year bonds, rebalanced each month. There is no tax.", "残りは 10 年国債で、毎月リバランスします。税金は考慮しません。";
    FUND_HINT = "The rest is cash, which earns nothing. A fund’s price is already after its own fee.", "残りは利息のない現金です。投資信託の基準価額は、信託報酬を引いた後の値です。";
    WAYS = "Ways of spending", "取り崩し方";
    WAY = "Way of spending", "取り崩し方";
    ADD_WAY = "+ Add a way of spending", "＋ 取り崩し方を追加";
    MOST_WAYS = "At most {0} ways can be compared.", "取り崩し方は {0} 個までです。";
    AMOUNT = "Fixed amount", "定額";
    SHARE = "Fixed share", "定率";
    BOUNDED = "Bounded share", "上下限つき定率";
    AMOUNT_RULE = "This share of the sum at retirement, every year.", "取り崩し開始時の資産のこの割合を、毎年受け取ります。";
    SHARE_RULE = "This share a year of whatever is left.", "その時点の資産のこの割合（年率）を受け取ります。";
    BOUNDED_RULE = "A fixed share, kept between these multiples of the first income.", "定率ですが、初月の受取額に対するこの範囲に収めます。";
    FLOOR = "Floor", "下限";
    CEILING = "Ceiling", "上限";
    THE_HISTORY = "Your own history", "自分の価格データ";
    WHAT_FILES = "A fund’s or an index’s dates and prices, as CSV or a workbook. It stays on this device.", "ファンドや指数の日付と価格（CSV か表計算のブック）。この端末の外には出ません。";
    LINK_CARRIES = "“Copy link” shares one price for each month, and nothing else of the file.", "「リンクをコピー」で共有されるのは、各月の価格だけです。";
    USE_US = "Use the US history", "米国の履歴を使う";
    BLOCKS = "Always draw random blocks", "履歴を常に無作為につなぐ";

    PATHS = "Every start", "すべての開始月";
    PATHS_SUBTITLE = "Faint lines: {0}", "薄い線は {0} 通りの経路";
    YEARS_AXIS = "Years from the start", "開始からの年数";
    AGE_AXIS = "Age", "年齢";
    WEALTH = "Savings", "資産";
    REAL_WEALTH = "Savings, in today’s money", "資産（現在の価値）";
    BEST = "Best", "最良";
    WORST = "Worst", "最悪";
    BEGUN_IN = "{0}, from {1}", "{0}（{1}〜）";
    MEDIAN = "Median", "中央値";
    PAID_IN = "Paid in", "元本";
    SPENDING_STARTS = "Spending starts", "取り崩し開始";

    EXACT_FIGURES = "Exact for this history", "この履歴での厳密値";
    DRAWN_FIGURES = "± is the 95% error of the draws, and leaves out how little history there is", "± は試行による 95% の誤差で、履歴の短さは含みません";
    LASTED = "Lasted", "続いた割合";
    SHORTEST = "Soonest gone", "尽きるまで（最短）";
    LOWEST_INCOME = "Lowest income", "最低の受取額";
    FIRST_INCOME = "First month", "初月の受取額";
    SPENT = "Spent in all", "受取総額";
    LEFT = "Left at the end", "最後の残高";
    WAYS_HINT = "The lowest income is that of the worst month of any start, against its own first month. The amounts are medians.",
        "最低の受取額は、すべての開始月を通じて最も低かった月の、初月に対する割合です。金額は中央値です。";
    STILL_PAYING = "Starts that are still paying", "受け取りが続いている割合";
    LOWEST_INCOME_BY_YEAR = "The lowest income, against the first", "最低の受取額（初月比）";

    RATES = "What rate lasts?", "何 % なら尽きない？";
    RATES_HINT = "For a fixed amount, over this plan’s years of spending. A safe rate is the most that lasted in this history, and the future may be worse.",
        "この計画の期間を定額で取り崩す場合です。安全率はこの履歴で尽きなかった上限にすぎず、将来はもっと悪いかもしれません。";
    RATE_AXIS = "Taken each year, of the sum at retirement", "1 年の取り崩し額（開始時の資産比）";
    LASTED_AXIS = "Starts that lasted", "最後まで続いた割合";
    SHARE_IN_STOCKS = "{0} stocks", "株式 {0}";
    SHARE_IN_THE_FUND = "{0} fund", "ファンド {0}";
    YOUR_RATE = "Yours", "設定値";
    SAFE_RATE_HEAD = "Safe rate", "安全率";

    NEED = "How much must I save each month?", "毎月いくら積み立てればいい？";
    GOAL = "Sum wanted", "目標額";
    INCOME = "Monthly income wanted", "受け取りたい月額";
    FOR_GOAL = "{0} when saving ends", "積立終了時に {0}";
    FOR_INCOME = "{0} a month throughout", "最後まで毎月 {0}";
    NEED_ADVICE = "To have {0}, paying in {1} a month was enough from half of the starts, and {2} from every one.",
        "「{0}」には、開始月の半数で毎月 {1}、すべての開始月では毎月 {2} の積立で足りました。";
    NEED_LITTLE = "To have {0}, the first sum alone was enough from half of the starts, and paying in {2} a month from every one.",
        "「{0}」には、開始月の半数では最初の金額だけで、すべての開始月では毎月 {2} の積立で足りました。";
    NEED_NOTHING = "To have {0}, the first sum alone was enough from every start.", "「{0}」には、どの開始月でも最初の金額だけで足りました。";
    AIM = "To have", "目標";
    HALF_OF_STARTS = "Half of the starts", "開始月の半数";
    NINE_IN_TEN = "Nine in ten", "9 割";
    EVERY_START = "Every start", "すべて";
    NEED_HINT = "With this plan’s first sum, years, mix and fee. Each amount is rounded up.", "最初の金額、期間、配分、手数料はこの計画のままです。金額は切り上げています。";

    LUMP = "Lump sum, or spread out?", "一括投資か、分割か？";
    SPREAD = "Spread over (months)", "分割する月数";
    LUMP_WINS = "Investing it all at once came out ahead from {0} of the starts, and the median difference was {1}. At worst the sum changed by {2} at once, and by {3} spread out.",
        "一括投資が勝ったのは開始月の {0} で、差の中央値は {1} でした。最悪の場合の損益は、一括で {2}、分割で {3} です。";
    LUMP_EXTREMES = "The difference ran from {0}, starting in {1}, to {2}, starting in {3}.", "差は {0}（{1}開始）から {2}（{3}開始）まででした。";
    LUMP_HINT = "With this plan’s mix and fee, compared in the month of the last part. Money that waits keeps its value, and earns nothing.",
        "この計画の配分と手数料で、最後の購入月の終わりに比べます。待機中のお金は、増えも減りもしないものとします。";
    LEAD_AXIS = "The lump sum’s lead over spreading out", "分割に対する一括の差";
    SHARE_OF_STARTS = "Share of starts", "開始月の割合";
    LEVEL = "Level", "差なし";

    METHOD_HISTORY = "The history is Robert Shiller’s series for the United States, 1871 to 2023: stocks with dividends, and ten-year government bonds, both after inflation. Its prices are monthly averages, which smooth a crash. Every month is a start, and one that the history cuts short counts for as long as it is seen. Medians are of whole starts. A currency sign changes no figure.",
        "履歴はロバート・シラーによる米国のデータ（1871〜2023 年）で、配当込みの株式と 10 年国債を、どちらもインフレ調整したものです。価格は月中平均なので、暴落は実際より緩やかに見えます。すべての月を開始月とし、履歴が途中で終わる開始月も、分かる期間までは数えます。中央値は最後まで分かる開始月のものです。通貨記号は表示だけです。";
    METHOD_MONTH = "Each month, the money is paid in or taken out first. The rest grows with the mix, less a twelfth of a year’s fee. On the US history, payments keep their buying power. On your own prices, they stay the same in money. A way has lasted if it could make every payment in full. The worst start is the one that ran out soonest, or else left the least.",
        "毎月、まず入金か取り崩しを行い、残りが資産配分どおりに増減して、1 か月分の手数料が引かれます。米国の履歴では積立額と受取額の購買力が一定で、自分の価格データでは名目額が一定です。全期間で満額を受け取れたら「続いた」とします。最悪の開始月は、最も早く尽きた月、尽きなければ残高が最も少なかった月です。";
    METHOD_HONESTY = "Neighbouring starts share nearly all of their months, so a share of starts is not a chance. The United States is the market that is studied most because it did so well; many others did worse, and some lost everything. Random blocks keep a year’s ups and downs, but lose any longer pattern.",
        "隣り合う開始月はほぼ同じ期間を共有するため、開始月の割合は確率ではありません。米国がよく研究されるのは成績が良かったからで、もっと悪かった国は多く、すべてを失った市場もあります。無作為につなぐ方法では、1 年の中の値動きは保たれますが、それより長い傾向は失われます。";
}

/// The digits of a sum of money, in a sentence and in a table.
pub const WORDED_DIGITS: i32 = 3;
pub const TABLED_DIGITS: i32 = 4;

pub const METHOD: &[Text] = &[METHOD_HISTORY, METHOD_MONTH, METHOD_HONESTY];

/// A way's name, its rule, and its words as the subject of a sentence.
fn words(way: Way) -> [Text; 3] {
    match way {
        Way::Amount { .. } => [AMOUNT, AMOUNT_RULE, TAKING_AMOUNT],
        Way::Share { .. } => [SHARE, SHARE_RULE, TAKING_SHARE],
        Way::Bounded { .. } => [BOUNDED, BOUNDED_RULE, TAKING_BOUNDED],
    }
}

pub fn kind(way: Way) -> Text {
    words(way)[0]
}

pub fn rule(way: Way) -> Text {
    words(way)[1]
}

fn rate(way: Way) -> String {
    format::entry(way.rate(), fields::RATE.unit)
}

pub fn taking(way: Way) -> String {
    words(way)[2].fill(&[&rate(way)])
}

pub fn name(way: Way) -> String {
    format!("{} {}", kind(way).get(), rate(way))
}

pub fn years(years: f64) -> String {
    if years == 1.0 { ONE_YEAR.into() } else { YEARS.fill(&[&format::amount(years)]) }
}

/// Rounded down, so that money is never said to last longer than it did.
pub fn whole_years(months: usize) -> String {
    match months {
        1 => ONE_MONTH.into(),
        ..24 => MONTHS.fill(&[&months.to_string()]),
        _ => years((months / 12) as f64),
    }
}

pub fn month(month: Month) -> String {
    MONTH.fill(&[&month.year().to_string(), month_name(month.of_the_year())])
}

pub fn start_name(name: Text, begun: Option<Month>) -> String {
    begun.map_or(name.into(), |begun| BEGUN_IN.fill(&[name.get(), &month(begun)]))
}

/// Rounded down, so that it does last.
pub fn safe_rate(rate: f64) -> String {
    let ten_thousandths = (rate * 1e4 + 1e-6).floor();
    if ten_thousandths == 0.0 {
        Figure::percent(1e-4, 2).related(Relation::Under).in_words()
    } else {
        format::percent(ten_thousandths / 1e4, 2)
    }
}

/// Never rounded to none or to all.
pub fn share_of_starts(share: f64) -> String {
    let is_partial = 0.0 < share && share < 1.0;
    format::short_percent(if is_partial { share.clamp(0.0001, 0.999) } else { share })
}

pub fn share_of_first(share: f64) -> String {
    let percent = (100.0 * share + 1e-6).floor();
    if percent == 0.0 && share > 0.0 {
        Figure::percent(0.01, 0).related(Relation::Under).in_words()
    } else {
        format::percent(percent / 100.0, 0)
    }
}

pub fn share_of(share: Share, is_drawn: bool) -> String {
    if is_drawn { Chance::seen(share).in_words_with_margin() } else { share_of_starts(share.value()) }
}

/// So many of a report's starts, as a share.
pub fn how_many(report: &Report, starts: u32) -> String {
    share_of(report.share(starts), report.is_drawn)
}

pub fn how_many_lasted(report: &Report, outcome: &Outcome) -> String {
    report.drawn_share(outcome).map_or_else(|| share_of_starts(outcome.lasted), |share| share_of(share, true))
}

impl Worded for Problem {
    fn words(&self) -> String {
        match self {
            Self::NoYears => NO_YEARS.into(),
            Self::NoMoney => NO_MONEY.into(),
        }
    }
}
