//! The strategy race.

use edgewise::link::Unit;
use edgewise::race::{Strategy, System};

use super::{Text, format};

super::texts! {
    TITLE = "Strategy race", "戦略レース";

    SMALL_EDGE = "Dice with a small edge", "わずかに有利なサイコロ";
    FAIR_COIN = "A fair coin", "公平なコイン";
    EUROPEAN_ROULETTE = "European roulette, on red", "ヨーロピアンルーレット（赤）";
    AMERICAN_ROULETTE = "American roulette, on red", "アメリカンルーレット（赤）";
    SPORTS = "Sports at −110, winning 55%", "スポーツ：オッズ −110、勝率 55%";
    NOTEBOOK_48 = "The dice notebook at 48%", "サイコロ実験ノート：勝率 48%";
    NOTEBOOK_50 = "The dice notebook at 50%", "サイコロ実験ノート：勝率 50%";
    NOTEBOOK_52 = "The dice notebook at 52%", "サイコロ実験ノート：勝率 52%";

    THE_BET = "The bet", "賭けの条件";
    WIN_RATE = "Win rate", "勝率";
    PAYS = "Pays", "オッズ";
    ODDS_FORMAT = "Odds format", "オッズの形式";
    DECIMAL = "decimal", "倍率";
    FRACTIONAL = "fractional", "分数";
    AMERICAN = "American", "アメリカ式";
    EDGE = "Your edge, the average gain per unit staked, is {0}. Break-even is {1}.",
        "エッジ（賭け金あたりの期待値）は {0}、損益分岐の勝率は {1} です。";
    KELLY_STAKE = "The Kelly stake, which grows a bankroll fastest, is {0} of it.",
        "資金を最も速く増やすケリー基準の賭け金は、資金の {0} です。";
    NO_KELLY_STAKE = "The Kelly stake, which grows a bankroll fastest, is nothing at all.",
        "資金を最も速く増やすケリー基準では、賭けないのが最善です。";

    BET_SIZE = "Bet size", "賭け金";
    ADD_STRATEGY = "+ Add a strategy", "＋ 戦略を追加";
    REMOVE = "Remove {0}", "{0} を削除";
    FULL_FIELD = "A race holds at most {0} strategies.", "戦略は {0} 個までです。";
    KELLY = "Kelly", "ケリー";
    KELLY_RULE = "A multiple of the Kelly stake.", "ケリー基準の賭け金の何倍を賭けるか。";
    FRACTION = "Fraction", "定率";
    FRACTION_RULE = "A fixed share of the current bankroll.", "その時点の資金の一定割合を賭けます。";
    FLAT = "Flat", "定額";
    FLAT_RULE = "The same stake every time.", "毎回同じ額を賭けます。";
    MARTINGALE = "Martingale", "マーチンゲール法";
    MARTINGALE_RULE = "Doubles after a loss, resets after a win.", "負けたら倍にし、勝ったら元に戻します。";

    THE_RACE = "The race", "レースの条件";
    BANKROLL = "Bankroll", "資金";
    CHIP = "Chip size", "チップ単位";
    ROUNDS = "Rounds", "ラウンド数";
    LUCK = "Luck and seed", "乱数とシード";
    WINS = "Wins", "勝ち数";
    INDEPENDENT = "Random", "ランダム";
    FIXED_COUNT = "Fixed", "固定";
    NUMPY = "NumPy", "NumPy";
    INDEPENDENT_RULE = "Each round is a fresh draw, as at a real table.", "実際のゲームと同じく、毎回独立に抽選します。";
    FIXED_COUNT_RULE = "Every trial has the same number of wins, in random order.", "どの試行も勝ち数は同じで、順番だけがランダムです。";
    NUMPY_RULE = "A fixed number of wins, shuffled exactly as np.random.shuffle would from this seed.",
        "勝ち数を固定し、このシードの np.random.shuffle とまったく同じ順に並べ替えます。";

    AFTER_ONE_BET = "1 bet", "1 回";
    AFTER_BETS = "{0} bets", "{0} 回";
    LEADER = "After {0}, {1} typically ends at {2}, and falls {3} on the way.",
        "{0}賭けると、{1} の資金は典型的には {2} になり、途中で {3} 下落します。";
    LEADER_NEVER_FALLS = "After {0}, {1} typically ends at {2}.", "{0}賭けると、{1} の資金は典型的には {2} になります。";
    LEADER_ABSTAINS = "{0} stakes nothing and keeps its {1}; no strategy here typically does better.",
        "{0} は一度も賭けず、資金 {1} を保ちます。典型的な結果でこれを上回る戦略はありません。";
    ALL_BROKE = "Within {0}, every strategy here typically goes broke.", "{0}賭ける間に、どの戦略も典型的には破産します。";
    RISKIEST = "{0} goes broke {1} of the time.", "{0} は {1} の確率で破産します。";
    RISKIEST_ALWAYS = "{0} went broke in every trial.", "{0} はすべての試行で破産しました。";
    LEADER_IS_RISKIEST = "But it goes broke {0} of the time.", "ただし {0} の確率で破産します。";
    NOBODY_BROKE = "None went broke in any trial.", "破産した試行はありませんでした。";
    NEGATIVE_EDGE = "Each bet loses {0} of its stake on average. No staking rule can make the average positive: it only trades many small wins for a few large losses, or the reverse.",
        "1 回ごとに平均で賭け金の {0} を失います。どんな賭け方でも期待値をプラスにはできず、勝ち負けの大きさと頻度の配分が変わるだけです。";
    NO_EDGE = "This bet is exactly fair. No staking rule can make the average gain anything but zero.",
        "この賭けは完全に公平です。どんな賭け方をしても、期待値はゼロのままです。";
    FIXED_COUNT_WARNING = "A fixed number of wins shows what order alone does. It is not a real game: wins fall due, which flatters Martingale, and most of the risk is hidden.",
        "勝ち数の固定は、順番の影響だけを見るためのもので、実際のゲームとは異なります。負けの後に勝ちやすくなるためマーチンゲール法が良く見え、リスクの大半も隠れます。";
    ROUNDED_EDGE = "Wins are rounded down to a whole chip, which moves the edge on the first bet to {0}. A smaller chip size avoids that.",
        "配当はチップ単位に切り捨てるため、最初の賭けのエッジは {0} になります。チップ単位を小さくすると避けられます。";
    EDGE_OF = "{0} for {1}", "{1} で {0}";

    OVER_TIME = "Bankroll over time", "資金の推移";
    VIEW = "View", "表示";
    ALL_TRIALS = "All trials", "全試行";
    ONE_TRIAL = "One trial", "1 試行";
    BANDS_SUBTITLE = "Medians of {0} trials, with 50% and 90% bands for", "{0} 試行の中央値。50%・90% の帯の対象：";
    BANDS_OF = "Strategy whose bands are shown", "帯を表示する戦略";
    TRIAL = "Trial", "試行";
    TRIAL_SUBTITLE = "The same dice for all: {0} wins in {1} rounds", "全戦略が同じ出目：{1} 回中 {0} 勝";
    PREVIOUS_TRIAL = "Previous trial", "前の試行";
    NEXT_TRIAL = "Next trial", "次の試行";
    ROUND = "Round", "ラウンド";
    RUIN = "ruin", "破産";
    MIDDLE_HALF = "{0}: middle 50%", "{0}：中央 50%";
    MIDDLE_NINETY = "{0}: middle 90%", "{0}：中央 90%";

    STANDINGS = "Where each one ends", "最終的な資金";
    STANDINGS_SUBTITLE = "{0} trials, the same dice for all; ± is the 95% error", "{0} 試行、全戦略が同じ出目。± は 95% の誤差";
    FINAL_BANKROLL = "Final bankroll", "最終資金";
    SHARE_OF_TRIALS = "Share of trials (each row to its own height)", "試行の割合（高さは行ごとに調整）";
    OR_LESS = "up to {0}", "{0} 以下";
    OR_MORE = "{0} or more", "{0} 以上";
    STRATEGY = "Strategy", "戦略";
    MEDIAN = "Median", "中央値";
    MEAN = "Mean", "平均";
    IN_PROFIT = "In profit", "利益が出る";
    RUINED = "Ruined", "破産";
    WORST_FALL = "Worst fall", "最大下落";
    OFF_THE_SCALE = "off the scale", "計測範囲外";
    HELD = "{0}: some trials reached 1e150 chips and were held there, so the mean is too low.",
        "{0}：一部の試行が 1e150 チップに達して打ち止めになったため、平均は実際より低く出ています。";
    HEAVY_TAILED = "{0}: the mean rests on a few huge results, so its true error may be far larger than shown.",
        "{0}：平均はごく少数の大勝ちに左右されており、実際の誤差は表示よりずっと大きい可能性があります。";

    STATISTICS = "Full statistics", "詳しい統計";
    SD = "SD", "標準偏差";
    MIN = "Min", "最小";
    MAX = "Max", "最大";
    LOWER_QUARTILE = "25%", "25%";
    UPPER_QUARTILE = "75%", "75%";
    OF_THE_SAMPLE = "These describe the {0} simulated final bankrolls themselves, exactly. Other dice would give other figures, within the errors above.",
        "シミュレーションした {0} 個の最終資金そのものの正確な統計量です。出目が変われば、上の誤差の範囲で数値も変わります。";
    BINNED = "Past 100,000 trials the results are kept in bins, so the quartiles may be up to {0} too low.",
        "10 万試行を超えると結果を階級にまとめるため、四分位数は最大 {0} 低く出ることがあります。";

    METHOD_TRIALS = "A trial plays the chosen number of rounds from the starting bankroll, and every strategy meets the same wins and losses. The seed and the trial’s number decide them, so a link gives the same figures on any device.",
        "1 回の試行では、最初の資金から指定したラウンド数だけ賭けます。どの戦略も同じ勝ち負けの並びに出会います。並びはシードと試行番号で決まるので、同じリンクならどの端末でも同じ数値になります。";
    METHOD_MONEY = "Money is counted in whole chips, and stakes and wins are rounded down. There is no borrowing: a stake is cut to the bankroll, and a strategy with no chip left is ruined. After a win, Martingale adds whatever it could not afford to its next stake.",
        "お金はチップ単位で数え、賭け金と配当は切り捨てます。借金はできないため賭け金は資金が上限で、チップがなくなると破産です。マーチンゲール法は、資金不足で賭けられなかった分を、勝った後の賭け金に上乗せします。";
    METHOD_KELLY = "With a win rate p and a net win u per unit staked, the edge is p × u − (1 − p), and the Kelly stake is the edge divided by u. It maximises the expected logarithm of the bankroll, which is its long-run growth.",
        "勝率を p、賭け金 1 あたりの純利益を u とすると、エッジは p × u − (1 − p)、ケリー基準の割合はエッジ ÷ u です。これは資金の対数の期待値、つまり長期的な成長率を最大にします。";
    METHOD_ERRORS = "“Typically” means the median. The worst fall is a trial’s largest drop from a peak, and the table gives its median. Each ± is a 95% error; what never happened in n trials is shown as under 3/n. The pictures spread each result over the gap that one more win would make, which removes a false comb; the tables do not.",
        "「典型的」とは中央値のことです。最大下落は各試行での最高値からの最大の下落率で、表にはその中央値を示します。± は 95% の誤差で、n 回の試行で一度も起きなかったことは 3/n 未満と表示します。グラフでは見かけのギザギザを除くため、各結果を 1 勝分の幅に広げて描いています（表の数値はそのままです）。";
}

/// A system's name, and its rule in one line.
pub fn system(system: System) -> (Text, Text) {
    match system {
        System::Kelly => (KELLY, KELLY_RULE),
        System::Fraction => (FRACTION, FRACTION_RULE),
        System::Flat => (FLAT, FLAT_RULE),
        System::Martingale => (MARTINGALE, MARTINGALE_RULE),
    }
}

/// "Flat 300", "Kelly 0.5×", and plain "Kelly" for the whole stake.
pub fn name(strategy: &Strategy) -> String {
    let (name, unit) = (system(strategy.system()).0.get(), strategy.system().size_field().unit);
    match strategy.size() {
        edgewise::Number::ONE if unit == Unit::Multiple => name.to_owned(),
        size => format!("{name} {}", format::entry(size, unit)),
    }
}
