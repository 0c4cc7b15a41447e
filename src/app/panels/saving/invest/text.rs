//! The investing race.

use edgewise::Number;
use edgewise::invest::{Strategy, Way, rates};
use edgewise::link::Unit;
use edgewise_headless::figure::{Chance, Figure};
use edgewise_headless::format;

use crate::text::{Shown, Text, common};

crate::text::texts! {
    AT_ONCE_OR_NOT = "At once, or bit by bit?", "一括か、積立か";
    THE_PLAN = "Market and money", "相場と金額";
    RISING = "Five ways, in a rising market", "上昇する相場で 5 つの買い方";
    CHOPPY = "A flat and choppy market", "横ばいで荒い相場";
    FALLING = "A falling market", "下落する相場";

    PREMISE = "{0} for {1}, in a model market: {2} a year, swinging {3}.", "{0} を {1}、架空の相場（年 {2}、値動き {3}）で運用。";
    DRIFT = "Growth a year", "成長率（年）";
    VOLATILITY = "Swings a year", "値動き（年）";
    VOLATILITY_MEANING = "Volatility: how far a usual year strays from the average. For a broad stock fund it is 15% to 20%.",
        "ボラティリティ。普通の年が平均からどれだけ外れるかを表します。広く分散した株式ファンドで 15〜20% です。";
    MARKET_HINT = "How fast the price grows on average.", "価格が平均でどれだけ伸びるかです。";
    MEDIAN_GROWS = "After its swings, it typically grows by {0} a year.", "値動きを含めると、普通は年 {0} 上昇します。";
    MEDIAN_FALLS = "After its swings, it typically falls by {0} a year.", "値動きを含めると、普通は年 {0} 下落します。";
    MEDIAN_IS_LEVEL = "After its swings, it typically stays level.", "値動きを含めると、普通は横ばいです。";
    MORE = "More settings", "詳細設定";
    PERIODS = "Trades in all", "売買の回数（全体）";
    PER_YEAR = "Trades a year", "売買の回数（年）";
    PER_YEAR_IS = "{0} trades a year", "売買は年 {0} 回";
    HORIZON = "Years", "年数";
    ONE_YEAR = "1 year", "1 年間";
    YEARS = "{0} years", "{0} 年間";
    BUDGET = "To invest", "投資する金額";
    FEE = "Fee on each trade", "売買手数料";
    INTEREST = "Interest on cash", "現金の金利";
    WAYS = "Ways of buying", "買い方";

    REBALANCE = "Rebalanced", "リバランス";
    REBALANCE_RULE = "Keeps this share invested, by buying and selling.", "売買して、投資の比率をこの割合に保ちます。";
    AVERAGING = "Equal amounts", "ドルコスト平均法";
    AVERAGING_RULE = "Spends the same each time: dollar-cost averaging.", "毎回同じ金額を買います。";
    QUANTITY = "Fixed quantity", "定量購入";
    QUANTITY_RULE = "Buys this many shares each time, while cash lasts.", "現金がある限り、毎回この口数を買います。";
    LUMP = "All at once", "一括投資";
    LUMP_RULE = "Invests everything on the first day: a lump sum.", "最初に全額を買います。";
    HOLD = "Buy and hold", "バイ＆ホールド";
    HOLD_RULE = "Invests this share on the first day, and leaves it.", "最初にこの割合だけ買い、そのまま持ちます。";

    TYPICALLY = "typically", "普通は";
    TYPICAL_MEANING = "The median: half of the investors end above it, and half below.", "中央値のことです。半数の人はこれより上、半数は下で終わります。";
    LEADER = "{0} {1} ends highest, at {2}, after a fall of {3}.", "最も多く残るのは {0} で、{1} {2} になりますが、途中で {3} 下がります。";
    ALONE = "{0} {1} ends at {2}, after a fall of {3}.", "{0}なら、{1} {2} になりますが、途中で {3} 下がります。";
    STEADY_ALONE = "{0} {1} ends at {2}.", "{0}なら、{1} {2} になります。";
    STEADY_LEADER = "{0} {1} ends highest, at {2}.", "最も多く残るのは {0} で、{1} {2} になります。";
    TIE = "{0} tie: each ends at {1}.", "{0}は引き分けで、どれも {1} になります。";
    TOO_CLOSE = "{0} are too close to call: the best {1} ends near {2}.", "{0}の差は誤差の範囲内で、最も良いものは{1}約 {2} になります。";
    BETWEEN_NAMES = ", ", "、";
    BEFORE_LAST_NAME = " and ", "、";
    CALMEST = "For a calmer ride, {0} falls {1} and ends at {2}.", "下落を抑えるなら {0} で、下落は {1}、最後は {2} です。";
    STEADY_CALMEST = "For a calmer ride, {0} hardly falls, and ends at {1}.", "下落を抑えるなら {0} で、ほとんど下がらず {1} になります。";
    NO_EDGE = "On average, no way of buying beats keeping the cash.", "平均では、どの買い方も現金のまま持つのを上回りません。";

    OVER_TIME = "Wealth over time", "資産の推移";
    WEALTH = "Wealth", "資産";
    FINAL_WEALTH = "Final wealth", "最終資産";
    PERIOD = "Trade", "回";
    TYPICAL_END = "{0}: typical end", "{0}：最終額（中央値）";
    TYPICAL_FALL = "{0}: fall on the way", "{0}：途中の下落";
    ENDS_HIGHER = "{0} typically multiplies the money more, at its best.", "最も良い買い方どうしでは、{0}のほうが普通は増える割合が大きくなります。";
    ENDS_ALIKE = "At their best, the two cannot be told apart.", "最も良い買い方どうしでは、差は見分けられません。";
    SAME_PRICES = "The same prices for all", "全戦略が同じ価格";
    STANDINGS_SUBTITLE = "{0} trials, the same prices for all; ± is the 95% error", "{0} 試行、全戦略が同じ価格。± は 95% の誤差";
    COST = "Cost a share", "平均取得単価";
    UNSEEN_MEAN = "{0}: the mean may rest on luck too rare for these trials to meet, so it may be far higher than shown.",
        "{0}：平均は、この試行回数では出会えないほどまれな幸運に左右されている可能性があり、実際は表示よりずっと高いかもしれません。";
    LUCKY_MEAN = "{0}: the exact mean rests on rare luck, which few trials or none meet. The median says more of what to expect.",
        "{0}：厳密な平均は、ほとんどの試行が出会わないまれな幸運に支えられています。実際の見通しには中央値のほうが参考になります。";
    THIS_TRIAL = "This trial’s prices and purchases", "この試行の価格と購入";
    PURCHASES_OF = "Strategy whose purchases are shown", "購入を表示する戦略";
    PRICE = "Price", "価格";
    PURCHASES = "Bought (below zero: sold)", "購入額（マイナスは売却）";

    WEIGHTS = "How much should stay invested?", "どれだけ投資に回すとよい？";
    WEIGHT = "Share kept invested", "投資に回す割合";
    KELLY_WEIGHT = "Keeping {0} invested grows your money fastest, with any fee counted and no borrowing.",
        "{0} を投資に回し続けると、最も速く増えます（手数料込み、借入なし）。";
    TEXTBOOK_WEIGHT = "The textbook formula gives {0}, but assumes free and constant trading, and that you can borrow or sell short.",
        "教科書の式では {0} ですが、これは手数料なしで常に売買でき、借入も空売りもできる場合の値です。";
    ANY_WEIGHT = "The asset grows just as cash does, so every weight ends the same.", "資産は現金とまったく同じように増えるので、どの比率でも結果は同じです。";
    MEDIAN_WEALTH = "Median final wealth", "最終資産の中央値";
    RISK = "Risk", "リスク";
    ENDS_DOWN = "Chance of ending down", "元本割れの確率";

    METHOD_PRICES = "This is a model, not a forecast: real prices have crashes, and nobody knows their growth. The price starts at 100 and follows geometric Brownian motion. The trend is the yearly growth of its mean: at 5%, a year multiplies that by 1.05, and likewise for interest. Swings hold the median back, by a factor of exp(−volatility² ÷ 2) a year.",
        "これはモデルであり、予測ではありません。実際の相場には暴落があり、成長率は誰にもわかりません。価格は 100 から始まり、幾何ブラウン運動に従います。トレンドは平均価格の年間成長率で、5% なら 1 年で 1.05 倍になります（金利も同様）。中央値は値動きのために、平均より毎年 exp(−ボラティリティ² ÷ 2) 倍だけ低くなります。";
    METHOD_TRADES = "Every strategy starts with the same cash and meets the same prices. Trades are in fractional shares at the start of each period, with no borrowing, and the fee comes out of the money set aside. Wealth counts shares and cash.",
        "どの戦略も同じ現金から始め、同じ価格に出会います。売買は各回の初めに端数口で行い、借入はせず、手数料は購入資金から差し引きます。資産は保有分と現金の合計です。";
    METHOD_COST = "Dollar-cost averaging pays the harmonic mean of the prices and a fixed quantity their plain mean, so averaging has the lower cost a share while both have cash. That does not make it richer: with no trend, fee or interest, every strategy’s mean is the budget. The Kelly weight gives the highest mean logarithm of final wealth. The textbook’s is ln((1 + trend) ÷ (1 + interest)) ÷ volatility².",
        "ドルコスト平均法の取得単価は価格の調和平均、定量購入は算術平均なので、現金が続く限り前者が安くなります。ただし資産が増えるわけではなく、トレンドも手数料も金利もゼロなら、どの戦略も平均は予算と同じです。ケリー基準の比率は、最終資産の対数の平均を最大にします。教科書の式は ln((1 + トレンド) ÷ (1 + 金利)) ÷ ボラティリティ² です。";
}

/// A link's continuous rate as the ordinary yearly one, in a form that its box reads back.
pub fn yearly_rate(in_link: Number) -> String {
    match rates::typed_yearly(in_link) {
        Some(typed) => format::entry(typed, Unit::Percent),
        None => format::near_percent_entry(rates::yearly(in_link.to_f64())),
    }
}

pub fn years(years: f64) -> String {
    let years = Figure::significant(years, 3);
    if years.reads_like(Figure::count(1)) { ONE_YEAR.fill(&[]) } else { YEARS.fill(&[&years.in_digits()]) }
}

/// `growth` is that of the median price in a year.
pub fn market_hint(growth: f64) -> String {
    const LEVEL: f64 = 1e-6;
    let median = match growth {
        LEVEL.. => MEDIAN_GROWS.fill(&[&format::short_percent(growth)]),
        // However far it falls, that is never rounded to all of it.
        _ if growth <= -LEVEL => MEDIAN_FALLS.fill(&[&Chance::exact((-growth).min(1.0 - f64::EPSILON)).in_digits()]),
        _ => MEDIAN_IS_LEVEL.fill(&[]),
    };
    [MARKET_HINT.get(), &median].join(common::BETWEEN_SENTENCES.get())
}

/// A way's name, and its rule in one line.
pub fn way(way: Way) -> (Text, Text) {
    match way {
        Way::Rebalance => (REBALANCE, REBALANCE_RULE),
        Way::Averaging => (AVERAGING, AVERAGING_RULE),
        Way::Quantity => (QUANTITY, QUANTITY_RULE),
        Way::Lump => (LUMP, LUMP_RULE),
        Way::Hold => (HOLD, HOLD_RULE),
    }
}

pub fn name(strategy: &Strategy) -> String {
    let name = way(strategy.way).0.get();
    strategy
        .way
        .size_range()
        .map_or(name.into(), |field| format!("{name} {}", format::entry(strategy.size, field.unit)))
}
