//! The race's charts and tables.

crate::text::texts! {
    OVER_TIME = "Bankroll over time", "資金の推移";
    VIEW = "View", "表示";
    BANDS_SUBTITLE = "Medians of {0} trials, with 50% and 90% bands for", "{0} 試行の中央値。50%・90% の帯の対象：";
    BANDS_OF = "Strategy whose bands are shown", "帯を表示する戦略";
    TRIAL = "Trial", "試行";
    TRIAL_SUBTITLE = "The same dice for all: {0} wins in {1} rounds", "全戦略が同じ出目：{1} 回中 {0} 勝";
    PREVIOUS_TRIAL = "Previous trial", "前の試行";
    NEXT_TRIAL = "Next trial", "次の試行";
    ROUND = "Round", "ラウンド";
    RUIN = "broke", "破産";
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
    TYPICAL_END = "Typical", "中央値";
    AVERAGE_END = "Average", "平均";
    REACH_THE_TARGET = "reach the target", "が目標に到達";
    PINNED_TYPICAL = "{0}: typical end", "{0}：最終資金の中央値";
    PINNED_TARGET = "{0}: reaches the target", "{0}：目標に到達";
    PINNED_LOSS = "{0}: broke, or nearly", "{0}：破産・ほぼ全損";
    IN_PROFIT = "In profit", "利益が出る";
    RUINED = "Goes broke", "破産";
    ALL_BUT_LOST = "Loses nearly all", "ほぼ全損";
    MEANING_OF_LOST = "Losing nearly all means going broke, ending with {0} of the start or less, or ending with half or less and too little ever to bet again.",
        "「ほぼ全損」とは、破産するか、最初の資金の {0} 以下で終わるか、半分以下に減って二度と賭けられなくなることです。";
    WORST_FALL = "Worst fall", "最大下落";
    OFF_THE_SCALE = "off the scale", "計測範囲外";
    HELD = "{0}: some trials reached 1e150 chips and were held there, so the mean is too low.",
        "{0}：一部の試行が 1e150 チップに達して打ち止めになったため、平均は実際より低く出ています。";
    HEAVY_TAILED = "{0}: the mean rests on results too rare for these trials to measure, so the true mean may be far from the one shown.",
        "{0}：平均はこの試行回数では測れないほどまれな結果に左右されるため、真の平均は表示と大きく異なる可能性があります。";
    BY_THEORY = "theory", "理論値";
    MEAN_BY_THEORY = "{0}: the mean rests on luck too rare for these trials to see, so it comes from theory, with no rounding to chips.",
        "{0}：平均はこの試行回数ではとらえられないほどまれな幸運に左右されるため、チップの切り捨てを無視した理論値を示しています。";
    PAST_BUDGET = "{0}: too many possible bankrolls to compute exactly, so these stay estimates.", "{0}：あり得る資金額が多すぎて厳密には計算できないため、推定値のままです。";
    FIGURES = "Figures", "数値";
    EXACT_IF_KNOWN = "Exact", "厳密値";
    SIMULATED = "Simulated", "シミュレーション";
    EXACT_LAW = "Exact law", "厳密な分布";

    ENDINGS = "How play ends", "終わり方";
    ENDINGS_SUBTITLE = "The chance of each ending, and how long play lasts", "それぞれの終わり方の確率と、続く長さ";
    REACHES_TARGET = "Reaches the target", "目標に到達";
    HITS_STOP = "Hits the stop-loss", "損切り";
    HITS_MAX = "Stops at the maximum", "上限で終了";
    STILL_PLAYING = "Plays to the end", "最後まで続く";
    MEAN_ROUNDS = "Mean rounds", "平均ラウンド数";

    DOUBT = "What the doubt does", "エッジが不確かなことの影響";
    DOUBT_SUBTITLE = "Your record, beside a win rate that is known to be the same", "戦績から推定した場合と、同じ勝率が確実な場合の比較";
    LOSS_IN_DOUBT = "Ends down", "損で終わる";
    IF_SURE = "…if sure", "…確実なら";

    DUELS = "Head to head", "直接対決";
    DUELS_HINT = "How often the row ends ahead of the column in the same trial. Ties count for neither.", "同じ試行で、行の戦略が列の戦略を上回る割合。同点はどちらにも数えません。";
    AHEAD_OF = "Ahead of", "相手";
    FALL_OR_WORSE = "Share of trials that fall this far or further", "これ以上下落する試行の割合";
    STREAK = "Longest losing streak", "最長の連敗";
    OF_TRIALS = "Share of trials", "試行の割合";

    STATISTICS = "Full statistics", "詳しい統計";
    SD = "SD", "標準偏差";
    MIN = "Min", "最小";
    MAX = "Max", "最大";
    LOWER_QUARTILE = "25%", "25%";
    UPPER_QUARTILE = "75%", "75%";
    OF_THE_SAMPLE = "These describe the {0} simulated final bankrolls themselves, exactly. Other dice would give other figures.",
        "シミュレーションした {0} 個の最終資金そのものの正確な統計量です。出目が変われば数値も変わります。";
    BINNED = "Past 100,000 trials the results are kept in bins, so the quartiles may be up to {0} too low.",
        "10 万試行を超えると結果を階級にまとめるため、四分位数は最大 {0} 低く出ることがあります。";
}
