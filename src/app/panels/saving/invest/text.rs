//! The investing race.

use edgewise::Number;
use edgewise::invest::{Strategy, Way, rates};
use edgewise::link::Unit;
use edgewise_headless::figure::{Chance, Figure};
use edgewise_headless::format;

use crate::text::{Shown, Text, common};

crate::text::texts! {

    RISING = "A rising market", "上昇する相場";
    CHOPPY = "A flat and choppy market", "横ばいで荒い相場";
    FALLING = "A falling market", "下落する相場";

    THE_MARKET = "The market", "相場";
    DRIFT = "Trend, a year", "トレンド（年率）";
    VOLATILITY = "Volatility, a year", "ボラティリティ（年率）";
    MARKET_HINT = "The trend is how the mean price grows, and volatility is the size of its swings.",
        "トレンドは平均価格の成長率、ボラティリティは値動きの大きさです。";
    MEDIAN_GROWS = "The median price grows by {0} a year.", "価格の中央値は年 {0} 上昇します。";
    MEDIAN_FALLS = "The median price falls by {0} a year.", "価格の中央値は年 {0} 下落します。";
    MEDIAN_IS_LEVEL = "The median price stays level.", "価格の中央値は横ばいです。";
    THE_PLAN = "The plan", "投資の条件";
    PERIODS = "Horizon, in periods", "期間（回数）";
    PER_YEAR = "Periods a year", "年あたりの回数";
    HORIZON = "That is {0}.", "{0}です。";
    ONE_YEAR = "1 year", "1 年間";
    YEARS = "{0} years", "{0} 年間";
    BUDGET = "Budget", "予算";
    FEE = "Fee on each trade", "売買手数料";
    INTEREST = "Interest on cash", "現金の金利";
    WAYS = "Ways of buying", "買い方";

    REBALANCE = "Rebalanced", "リバランス";
    REBALANCE_RULE = "Trades back to this share in the asset each period.", "毎回、資産の比率をこの割合に戻します。";
    AVERAGING = "Dollar-cost averaging", "ドルコスト平均法";
    AVERAGING_RULE = "Spends the same amount each period.", "毎回同じ金額を買います。";
    QUANTITY = "Fixed quantity", "定量購入";
    QUANTITY_RULE = "Buys this many shares each period, while cash lasts.", "現金がある限り、毎回この口数を買います。";
    LUMP = "Lump sum", "一括投資";
    LUMP_RULE = "Buys with everything at once.", "最初に全額を買います。";
    HOLD = "Buy and hold", "バイ＆ホールド";
    HOLD_RULE = "Buys with this share once.", "最初にこの割合だけ買います。";

    LEADER = "Over {0}, {1} typically turns {2} into {3}, and falls {4} on the way.", "{0}で、{1} は {2} を中央値で {3} にし、途中で {4} 下落します。";
    STEADY_LEADER = "Over {0}, {1} typically turns {2} into {3}.", "{0}で、{1} は {2} を中央値で {3} にします。";
    TIE = "Over {0}, {1} tie: each turns {2} into {3}.", "{0}で、{1} は引き分けです。どれも {2} を {3} にします。";
    TOO_CLOSE = "Over {0}, {1} are too close to call: the best of them typically turns {2} into about {3}.",
        "{0}では、{1} の差は誤差の範囲内です。最も良いもので、{2} が中央値で約 {3} になります。";
    BETWEEN_NAMES = ", ", "、";
    BEFORE_LAST_NAME = " and ", "、";
    CALMEST = "{0} falls least, {1}, and typically ends at {2}.", "下落が最も小さいのは {0}（{1}）で、中央値で {2} になります。";
    STEADY_CALMEST = "{0} has no fall to speak of, and typically ends at {1}.", "{0} はほとんど下落せず、中央値で {1} になります。";
    NOT_A_FORECAST = "This is a model, not a forecast. Real prices have crashes, and nobody knows their trend.", "これはモデルであり、予測ではありません。実際の相場には暴落があり、トレンドは誰にもわかりません。";
    NO_EDGE = "The trend is no better than cash, so no way of buying beats cash on average.", "トレンドが現金の金利以下なので、どんな買い方でも平均では現金を上回りません。";

    OVER_TIME = "Wealth over time", "資産の推移";
    WEALTH = "Wealth", "資産";
    FINAL_WEALTH = "Final wealth", "最終資産";
    PERIOD = "Period", "回";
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

    WEIGHTS = "How much in the asset?", "資産の比率はどれくらいがよいか";
    WEIGHT = "Share in the asset, rebalanced", "資産の比率（リバランス）";
    KELLY_WEIGHT = "The Kelly weight, which grows wealth fastest, is {0}, with any fee counted and no borrowing.",
        "資産を最も速く増やすケリー基準の比率は {0} です（手数料込み、借入なし）。";
    TEXTBOOK_WEIGHT = "The textbook formula gives {0}, but assumes free and constant trading, and that you can borrow or sell short.",
        "教科書の式では {0} ですが、これは手数料なしで常に売買でき、借入も空売りもできる場合の値です。";
    ANY_WEIGHT = "The asset grows just as cash does, so every weight ends the same.", "資産は現金とまったく同じように増えるので、どの比率でも結果は同じです。";
    MEDIAN_WEALTH = "Median final wealth", "最終資産の中央値";
    RISK = "Risk", "リスク";
    ENDS_DOWN = "Chance of ending down", "元本割れの確率";

    METHOD_PRICES = "The price starts at 100 and follows geometric Brownian motion. The trend is the yearly growth of its mean: at 5%, a year multiplies that by 1.05, and likewise for interest. Swings hold the median back, by a factor of exp(−volatility² ÷ 2) a year.",
        "価格は 100 から始まり、幾何ブラウン運動に従います。トレンドは平均価格の年間成長率で、5% なら 1 年で 1.05 倍になります（金利も同様）。中央値は値動きのために、平均より毎年 exp(−ボラティリティ² ÷ 2) 倍だけ低くなります。";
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
