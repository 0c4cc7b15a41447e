//! The premise, the verdict, the levers and the pin.

crate::text::texts! {
    AT_AGE = "Age {0}. ", "{0} 歳。";
    HAS = "{0} saved.", "資産 {0}。";
    HAS_AND_LEAVES = "{0}, left to grow {1}.", "資産 {0} を {1}運用。";
    ADDS = "{0} {1}.", "{1}{0}を積立。";
    HAS_AND_ADDS = "{0} now, and {1} {2}.", "資産 {0}、{2}{1}を積立。";
    UNTIL_AGE = "until {0}", "{0} 歳まで";
    FOR_YEARS = "for {0}", "{0}間、";
    IN_THE_US = "{0} in US stocks.", "米国株 {0}。";
    IN_A_FUND = "{0} in {1}.", "「{1}」に {0}。";
    YOUR_FILE = "your file", "自分のファイル";
    THE_LINK = "this link’s fund", "このリンクのファンド";
    FEE_IS = "a fee of {0}", "手数料は年 {0}";
    TAX_IS = "tax {0}", "税率 {0}";
    SHELTERED_IS = "{0} tax-free", "非課税 {0}";
    HAIRCUT_IS = "returns {0} a year poorer", "リターンは年 {0} 低め";
    INFLATION_IS = "a fund’s prices less {0} inflation", "ファンドの価格からインフレ {0} を控除";
    SEED_IS = "seed {0}", "シード {0}";

    LASTED = "{0} {1}, your savings lasted {2} in {3}.", "{1}{0}、{3}、{2}お金がもちました。";
    NEVER_LASTED = "{0} {1}, your savings ran out in {2}.", "{1}{0}、{2}、途中でお金が尽きました。";
    SPENDING = "Spending {0}", "{0}を使うと";
    SPENDING_BY = "{0}: spending about {1} at first,", "、{0}で初めは{1}ほど使うと";
    REAL = "in today’s money", "今の物価で";
    NOMINAL = "with no allowance for inflation", "インフレを考えずに";
    TO_AGE = "to age {0}", "{0} 歳まで";
    ALL_YEARS = "{0}", "{0}間";
    OUT_OF = "{0} of 100 {1}", "{1}では 100 回中 {0} 回";
    UNDER_ONE = "under 1 of 100 {0}", "{0}では 100 回中 1 回未満";
    ALL_OF = "all {0}", "{0}ではどの回も";
    THE_ONE = "the one period that these prices hold", "この価格で試せる 1 通りの期間では";
    US_PERIODS = "periods of US history", "米国の過去";
    POORER_PERIODS = "periods of a poorer US history", "リターンを下げた米国の過去";
    OWN_PERIODS = "periods of these prices", "この価格の過去";
    DRAWN_PERIODS = "histories drawn at random", "無作為に作った経路";
    RAN_OUT_AT = "At worst they ran out at {0}.", "最悪の場合は {0} 歳で尽きました。";
    RAN_OUT_AFTER = "At worst they ran out after {0}.", "最悪の場合は、取り崩し開始から {0}で尽きました。";
    RAN_OUT_SAVING = "At worst a cost emptied them while you were still saving.", "最悪の場合は、積立中の支出で尽きました。";
    SHRANK = "At worst, spending fell to {0} of its first month’s.", "最悪の場合、使える額は初月の {0} まで下がりました。";
    LEFT = "Typically {0} was left.", "最後には、普通は {0} 残りました。";

    SAVED = "The {0} that you pay in typically came to {1}, and at worst to {2}.", "元本 {0} は、普通は {1}、最悪の場合は {2} になりました。";
    SAVED_ALIKE = "The {0} that you pay in came to {1}.", "元本 {0} は {1} になりました。";
    SAVED_AFTER_COSTS = "After the costs, your savings typically came to {0}, and at worst to {1}.", "支出を引いた資産は、普通は {0}、最悪の場合は {1} になりました。";
    ON_HISTORY = "That is over {0}, {1}.", "{0}をもとに、{1}計算しました。";
    EMPTIED = "A cost emptied them in {0}.", "{0}、支出で資産が尽きました。";
    LUCKY_COUNTRY = "The US did unusually well.", "米国は好成績だった国です。";
    POORER = "What if the future is poorer?", "将来がもっと悪かったら？";

    TO_LAST = "To last {0} times in 100, any one of:", "100 回中 {0} 回もたせるには、どれか 1 つ：";
    SAFETY = "Times in 100 that it must last", "100 回中もたせたい回数";
    SPEND = "Spend at most", "生活費の上限";
    SAVE = "Add at least", "積立の下限";
    STOP = "Retire from", "最短のリタイア";
    AGE_IS = "age {0}", "{0} 歳";
    YEARS_ON = "{0} on", "{0}後";
    NO_WAY = "Cannot help", "届きません";
    PUTS_IN_PLAN = "Put this into the plan", "この値を計画に反映する";

    HISTORY = "History", "使う履歴";
    UNITED_STATES = "The US", "米国";
    A_FUND = "A fund, {0} to {1}, {2} a year", "ファンド（{0}〜{1}、年 {2}）";
    YEARS_TO_AGE = "{0}, to age {1}", "{0}（{1} 歳まで）";
    BETWEEN_FLOWS = "; ", "、";
    MONTHLY_FLOWS = "Pensions and regular costs", "年金・定期的な収支";
    ONE_OFFS = "One-off sums", "一時的な収支";
    AT_RETIREMENT = "Typically saved", "積立終了時の資産（中央値）";
    LASTS_MORE = "{0} lasted more often.", "{0}のほうが、お金がもつ割合が高くなりました。";
    LAST_ALIKE = "Neither lasted more often, as far as can be told.", "お金がもつ割合に、見分けられる差はありません。";
}
