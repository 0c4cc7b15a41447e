//! Savings.

pub mod answer;
pub mod plan;
pub mod prices;

use edgewise::savings::{Month, Report, Way};
use edgewise::stats::Share;
use edgewise_headless::figure::{Chance, Figure, Money, Relation};
use edgewise_headless::format;

use crate::text::files::month_name;
use crate::text::{Shown, Text};

crate::text::texts! {
    WITH_A_PENSION = "Retiring at 65, with a pension", "65 歳でリタイア、年金あり";
    SAVER_IN_JAPAN = "A saver in Japan, with NISA", "日本で積立（NISA・年金・教育費）";
    RETIREE_IN_THE_US = "A retiree in the US", "米国の退職者";
    SAVE_THEN_SPEND = "Save for 20 years, spend for 30", "20 年積み立て、30 年取り崩す";
    FOUR_PERCENT = "The 4% rule", "4% ルール";
    EARLY_RETIREMENT = "Retiring at 45", "45 歳でリタイア";
    SAVING_ONLY = "Saving ¥30,000 a month", "毎月 3 万円を積み立てる";
    DEAR_FUND = "A fund that charges 2%", "信託報酬 2% のファンド";
    WINDFALL = "A windfall: at once, or in parts?", "まとまったお金：一括か分割か";

    ONE_YEAR = "1 year", "1\u{a0}年";
    YEARS = "{0} years", "{0}\u{a0}年";
    ONE_MONTH = "1 month", "1\u{a0}か月";
    MONTHS = "{0} months", "{0}\u{a0}か月";
    MONTH = "{1} {0}", "{0}年{1}";

    BEHIND = "{0} of the periods ended with less than was paid in.", "元本割れで終わったのは、全体の {0} です。";
    SAFE_RATE_ONCE = "The largest fixed amount that lasted is {0} a year of the sum at retirement.", "尽きなかった定額の上限は、取り崩し開始時の資産の年 {0} です。";
    SAFE_RATE = "The safe rate, the largest fixed amount that lasted in every period, is {0} a year of the sum at retirement. The plan that began in {1} sets it.",
        "どの開始月でも尽きなかった定額の上限（安全率）は、取り崩し開始時の資産の年 {0} です。{1}に始めた場合で決まります。";
    SAFE_RATE_DRAWN = "The largest fixed amount that lasted in every draw is {0} a year of the sum at retirement. More draws could lower it.",
        "すべての試行で尽きなかった定額の上限は、取り崩し開始時の資産の年 {0} です。試行を増やせば、さらに下がることがあります。";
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
    MAY_LACK_DIVIDENDS = "They may lack dividends.", "価格は分配金を含まない場合があります。";
    NO_FILE_HERE = "This link uses a price file that is not on this device. Choose the file, or use the US history.",
        "このリンクが使う価格ファイルは、この端末にありません。ファイルを選ぶか、米国の履歴を使ってください。";
    OVERFLOW = "On these prices, the sums grow or shrink beyond what can be counted. Check the prices, or shorten the plan.",
        "この価格では、金額が計算できないほど増減します。価格を確認するか、期間を短くしてください。";

    THE_MIX = "How it is invested", "運用のしかた";
    TAX_GROUP = "Tax", "税金";
    TAX = "Tax on gains", "運用益への税率";
    TAX_MEANING = "One flat rate, paid on the gain in whatever you sell. Rebalancing is taken to be free of it.",
        "売った分に含まれる利益に、一律の税率でかかります。リバランスには課税しないものとします。";
    USUAL_TAXES = "Usual rates", "よくある税率";
    NO_TAX = "None", "なし";
    JAPAN_TAX = "Japan 20.315%", "日本 20.315%";
    US_TAX = "US 15%", "米国 15%";
    SHELTERED = "Tax-free share", "非課税（NISA）の割合";
    SHELTERED_MEANING = "The share of your savings in accounts with no tax on gains, such as NISA or a Roth IRA.",
        "資産のうち、NISA など運用益に税金がかからない口座にある割合です。";
    STOCKS = "In stocks", "株式の割合";
    IN_THE_FUND = "In the fund", "ファンドの割合";
    FEE = "Yearly fee", "手数料（年率）";
    MIX_HINT = "The rest is in ten-year US bonds, rebalanced each month.", "残りは米国の 10 年国債で、毎月リバランスします。";
    FUND_HINT = "The rest is cash, which earns nothing. A fund’s price is already after its own fee.", "残りは利息のない現金です。投資信託の基準価額は、信託報酬を引いた後の値です。";
    WAYS = "Ways of spending", "取り崩し方";
    WAY = "Way of spending", "取り崩し方";
    OTHER_WAYS = "Other ways of spending", "ほかの取り崩し方";
    NEED_WAY = "Set spending", "金額を決める";
    NEED_RULE = "This much a month, whatever the market does.", "相場にかかわらず、毎月この金額を使います。";
    GUARDRAILS = "Guardrails", "ガードレール";
    GUARDRAILS_RULE = "Starts at this rate. Each year it is cut or raised by a tenth, if its rate has strayed by a fifth.",
        "この率で始め、率が 2 割ずれた年は、受取額を 1 割増減します。";
    REMAINING = "By years left (VPW)", "残り年数で割る（VPW）";
    REMAINING_RULE = "Spreads what is left over the years that remain, counting on this return.", "このリターンを見込んで、残高を残りの年数に均等に割り振ります。";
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
    INFLATION = "Inflation a year", "インフレ率（年）";
    INFLATION_MEANING = "A fund’s prices are not corrected for inflation. Give the rate that you assume, and every amount is then in today’s money.",
        "ファンドの価格はインフレ調整されていません。想定する率を入れると、すべての金額が今の物価での値になります。";
    MORE = "More settings", "詳細設定";
    BLOCKS = "Shuffle history’s years", "過去の年をシャッフルする";

    PATHS = "Your savings", "資産の推移";
    PATHS_SUBTITLE = "Lines: {0}", "{0} 通り";
    FAINT_LINES = "Each faint line is your plan, started in another month. Half of them lie above the typical one.",
        "薄い線の 1 本 1 本は、開始月を変えて計画を試した結果です。「普通」は中央値です。";
    LASTED_IN = "Lasted {0} times in 100", "100 回中 {0} 回もつ";
    TIMELINE = "Timeline", "年表";
    YEARS_AXIS = "Years from the start", "開始からの年数";
    AGE_AXIS = "Age", "年齢";
    WEALTH = "Savings", "資産";
    REAL_WEALTH = "Savings, in today’s money", "資産（現在の価値）";
    BEST = "Best", "最良";
    WORST = "Worst", "最悪";
    BEGUN_IN = "{0}, from {1}", "{0}（{1}〜）";
    MEDIAN = "Typical", "普通";
    PAID_IN = "Paid in", "元本";
    SPENDING_STARTS = "Retire", "リタイア";

    EXACT_FIGURES = "Exact for this history", "この履歴での厳密値";
    DRAWN_FIGURES = "± is the 95% error of the draws, and leaves out how little history there is", "± は試行による 95% の誤差で、履歴の短さは含みません";
    LASTED = "Lasted", "もった割合";
    SHORTEST = "Ran out, at worst", "尽きた時期（最悪）";
    INTO_SPENDING = "{0} in", "{0}後";
    WHILE_SAVING = "While saving", "積立中";
    LOWEST_INCOME = "Lowest spending", "最低の生活費";
    FIRST_INCOME = "First month", "初月の生活費";
    SPENT = "Spent in all", "使った総額";
    LEFT = "Left at the end", "最後の残高";
    WAYS_HINT = "The lowest spending is the worst month of any period, against its first. The amounts are typical ones. A pension is spent on top of what a rate takes.",
        "最低の生活費は、全期間で最も低かった月の、初月に対する割合です。金額は中央値です。率で取り崩す場合、年金はその上に足して使います。";
    STILL_PAYING = "Periods with money left", "お金が残っている割合";
    LOWEST_INCOME_BY_YEAR = "The lowest spending, against the first", "最低の生活費（初月比）";
    HOW_IT_WENT = "How the spending went", "取り崩しの結果";

    HAIRCUT = "Taken off each year’s return", "毎年のリターンから引く分";
    HAIRCUT_HINT = "Stocks in most countries returned less than in the US. Outside it, read your plan with a point or two taken off.",
        "多くの国の株式は、米国ほどのリターンがありませんでした。米国以外で暮らすなら、1〜2% 引いた結果も見てください。";
    HAIRCUT_ADVICE = "With {0} a year taken off, the money lasted in {1}.", "年 {0} を引くと、{1}、お金がもちました。";

    YEAR_BY_YEAR = "One period, year by year", "1 つの期間を 1 年ずつ見る";
    BEGUN = "Starting in", "開始年月";
    DRAW = "Draw", "経路の番号";
    SHOW_WORST = "Show the worst", "最悪の期間を見る";
    NO_SUCH_START = "The history has no such period. Choose another.", "その期間は履歴にありません。別の期間を選んでください。";
    ENDS_BROKE = "The money ran out in the last year shown.", "表の最後の年に、お金が尽きました。";
    ENDS_UNSEEN = "The history ends in the last year shown.", "表の最後の年で、履歴が終わります。";
    ENDS_WELL = "The money lasted to the end.", "お金は最後までもちました。";
    PENSIONS = "Pensions and income", "年金・収入";
    SPENT_THAT_YEAR = "Spent", "支出";
    GROWN = "Growth", "運用損益";
    LEFT_THAT_YEAR = "Left", "年末の残高";
    ADDED = "Paid in", "積立";
    DOWNLOAD_YEARS = "Download these years as CSV", "この表を CSV で保存";

    RATES = "What rate lasts?", "何 % なら尽きない？";
    RATES_HINT = "For a fixed amount, over this plan’s years of spending. A safe rate is the most that lasted in this history, and the future may be worse.",
        "この計画の期間を定額で取り崩す場合です。安全率はこの履歴で尽きなかった上限にすぎず、将来はもっと悪いかもしれません。";
    RATE_AXIS = "Taken each year, of the sum at retirement", "1 年の取り崩し額（開始時の資産比）";
    LASTED_AXIS = "Periods that lasted", "お金がもった割合";
    SHARE_IN_STOCKS = "{0} stocks", "株式 {0}";
    SHARE_IN_THE_FUND = "{0} fund", "ファンド {0}";
    YOUR_RATE = "Yours", "設定値";
    SAFE_RATE_HEAD = "Safe rate", "安全率";

    NEED = "How much must I save each month?", "毎月いくら積み立てればいい？";
    GOAL = "Sum wanted", "目標額";
    INCOME = "Monthly income wanted", "受け取りたい月額";
    FOR_GOAL = "{0} when saving ends", "積立終了時に {0}";
    FOR_INCOME = "{0} a month throughout", "最後まで毎月 {0}";
    NEED_ADVICE = "To have {0}, paying in {1} a month was enough in half of the periods, and {2} in every one.",
        "「{0}」には、開始月の半数で毎月 {1}、すべての開始月では毎月 {2} の積立で足りました。";
    NEED_LITTLE = "To have {0}, the first sum alone was enough in half of the periods, and paying in {2} a month in every one.",
        "「{0}」には、開始月の半数では最初の金額だけで、すべての開始月では毎月 {2} の積立で足りました。";
    NEED_NOTHING = "To have {0}, the first sum alone was enough in every period.", "「{0}」には、どの開始月でも最初の金額だけで足りました。";
    AIM = "To have", "目標";
    HALF_OF_STARTS = "Half of the periods", "開始月の半数";
    NINE_IN_TEN = "Nine in ten", "9 割";
    EVERY_START = "Every period", "すべて";
    NEED_HINT = "With the rest of your plan as it is. Each amount is rounded up.", "計画のほかの条件はそのままです。金額は切り上げています。";

    LUMP = "Lump sum, or spread out?", "一括投資か、分割か？";
    SPREAD = "Spread over (months)", "分割する月数";
    LUMP_WINS = "Investing it all at once came out ahead in {0} of the periods, and the median difference was {1}. At worst the sum changed by {2} at once, and by {3} spread out.",
        "一括投資が勝ったのは開始月の {0} で、差の中央値は {1} でした。最悪の場合の損益は、一括で {2}、分割で {3} です。";
    LUMP_EXTREMES = "The difference ran from {0}, starting in {1}, to {2}, starting in {3}.", "差は {0}（{1}開始）から {2}（{3}開始）まででした。";
    LUMP_HINT = "With this plan’s mix and fee, compared in the month of the last part. Money that waits keeps its value, and earns nothing.",
        "この計画の配分と手数料で、最後の購入月の終わりに比べます。待機中のお金は、増えも減りもしないものとします。";
    LEAD_AXIS = "The lump sum’s lead over spreading out", "分割に対する一括の差";
    SHARE_OF_STARTS = "Share of periods", "開始月の割合";
    LEVEL = "Level", "差なし";

    METHOD_HISTORY = "The history is Robert Shiller’s series for the United States, 1871 to 2023: stocks with dividends, and ten-year government bonds, both after inflation. Its prices are monthly averages, which smooth a crash. Every month is the start of a period, and one that the history cuts short counts for as long as it is seen. Medians are of whole starts. A currency sign changes no figure.",
        "履歴はロバート・シラーによる米国のデータ（1871〜2023 年）で、配当込みの株式と 10 年国債を、どちらもインフレ調整したものです。価格は月中平均なので、暴落は実際より緩やかに見えます。すべての月を開始月とし、履歴が途中で終わる開始月も、分かる期間までは数えます。中央値は最後まで分かる開始月のものです。通貨記号は表示だけです。";
    METHOD_MONTH = "Each month, the money is paid in or taken out first, with any pension or cost. The rest grows with the mix, less a twelfth of a year’s fee. Payments keep their buying power, unless your own prices have no rate of inflation. A plan has lasted if it could make every payment in full, and one that fails holds nothing afterwards. The worst start is the one that ran out soonest, or else left the least.",
        "毎月、まず年金や支出も含めて入金か取り崩しを行い、残りが資産配分どおりに増減して、1 か月分の手数料が引かれます。金額の購買力は一定です（自分の価格データでインフレ率が 0 の場合は、名目額が一定）。全期間で満額を払えたら「もった」とし、一度尽きたら資産は 0 のままです。最悪の開始月は、最も早く尽きた月、尽きなければ残高が最も少なかった月です。";
    METHOD_TAX = "Tax is one flat rate on the gain in what is sold, counted in the money of the day, and rebalancing is free of it. Pensions are taken to be after tax. Each of the three changes under the answer keeps the rest of the plan as it is, and pensions keep their ages.",
        "税金は、売った分に含まれる名目の利益に一律の税率でかかり、リバランスには課税しません。年金は手取り額とします。答えの下の 3 つの案は、どれも計画のほかの条件を変えず、年金の開始年齢もそのままです。";
    METHOD_WAYS = "Guardrails use two of Guyton and Klinger’s rules, once a year: a cut of 10% if the rate is over 1.2 times the first, but not in the last 15 years, and a raise of 10% if it is under 0.8 times. Their rules for inflation and for which asset to sell are not used. VPW takes, each month, the level payment that would use up the savings, after tax and the costs to come, at the assumed return.",
        "ガードレールは、ガイトンとクリンガーの規則のうち 2 つを年 1 回使います。取り崩し率が当初の 1.2 倍を超えたら 10% 減らし（最後の 15 年を除く）、0.8 倍を下回ったら 10% 増やします。インフレ調整と売却順の規則は使いません。VPW は毎月、税金と今後の支出を除いた資産を、想定リターンでちょうど使い切る均等額を取り崩します。";
    METHOD_HONESTY = "Neighbouring starts share nearly all of their months, so a share of starts is not a chance. The United States is the market that is studied most because it did so well; many others did worse, and some lost everything. Random blocks keep a year’s ups and downs, but lose any longer pattern.",
        "隣り合う開始月はほぼ同じ期間を共有するため、開始月の割合は確率ではありません。米国がよく研究されるのは成績が良かったからで、もっと悪かった国は多く、すべてを失った市場もあります。無作為につなぐ方法では、1 年の中の値動きは保たれますが、それより長い傾向は失われます。";
}

/// The digits of a sum of money, in a sentence and in a table.
pub const WORDED_DIGITS: i32 = 3;
pub const TABLED_DIGITS: i32 = 4;

pub const METHOD: &[Text] = &[METHOD_HISTORY, METHOD_MONTH, METHOD_TAX, METHOD_WAYS, METHOD_HONESTY];

/// A way's name, and its rule.
fn words(way: Way) -> [Text; 2] {
    match way {
        Way::Need { .. } => [NEED_WAY, NEED_RULE],
        Way::Amount { .. } => [AMOUNT, AMOUNT_RULE],
        Way::Share { .. } => [SHARE, SHARE_RULE],
        Way::Bounded { .. } => [BOUNDED, BOUNDED_RULE],
        Way::Guardrails { .. } => [GUARDRAILS, GUARDRAILS_RULE],
        Way::Remaining { .. } => [REMAINING, REMAINING_RULE],
    }
}

pub fn kind(way: Way) -> Text {
    words(way)[0]
}

pub fn rule(way: Way) -> Text {
    words(way)[1]
}

pub fn name(way: Way) -> String {
    let (size, field) = way.size();
    let size = if way.need().is_some() {
        Money::to_the_cent(size.to_f64()).in_words()
    } else {
        format::entry(size, field.unit)
    };
    format!("{} {size}", kind(way).get())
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

/// Rounded down as [`times_in_100`] is, and never to none or to all.
pub fn share_of_starts(share: f64) -> String {
    let is_partial = 0.0 < share && share < 1.0;
    let thousandths = (1000.0 * share + 1e-9).floor();
    format::short_percent(if is_partial { (thousandths / 1000.0).clamp(0.0001, 0.999) } else { share })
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

/// Rounded down, so that a plan that misses a level of safety never seems to meet it.
pub fn times_in_100(share: f64) -> u32 {
    let times = (100.0 * share + 1e-10).floor() as u32;
    if share < 1.0 { times.min(99) } else { times }
}
