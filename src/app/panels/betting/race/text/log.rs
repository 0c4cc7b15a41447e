//! A race on the visitor's own results.

crate::text::texts! {
    LOG_OF = "your log of {0} results, mean {1} a unit", "自分の記録（{0} 件、賭け金あたり平均 {1}）";
    LOG_OF_ONE = "your log of {0} result, {1} a unit", "自分の記録（{0} 件、賭け金あたり {1}）";
    PLAYS_LOG = "{0} to start, {1} drawn from {2}.", "資金 {0} で始め、{2}から結果を抽選して {1}賭けます。";
    BET_IS_LOG = "The bet is {0}.", "賭けの内容は{0}です。";
    LOG_HINT = "Kelly takes the log at face value, so part of its stake is the safer choice.",
        "ケリー基準は記録を額面どおりに受け取るため、その一部だけを賭けるほうが安全です。";
    BACK_TO_RESULTS = "Go to My results", "「自分の成績」へ";
    ORDINARY_BET = "Use an ordinary bet", "通常の賭けに戻す";
    LOG_DROPPED = "An ordinary bet took the place of your log.", "自分の記録は、通常の賭けに置き換わりました。";

    LOG_BOUNDS_THE_LOSS = "Each player draws their own true edge from those that could have produced your log. No bet here loses more than its worst result, {0} of the stake, and a log that has never lost much says little about the worst loss.",
        "プレイヤーごとに、この記録からあり得る真のエッジを抽選します。1 回の損失は記録中の最悪の結果（賭け金の {0}）を超えません。大きな負けのない記録からは、最悪の損失はほとんど分かりません。";
    LOG_NEVER_LOST = "Your log has no loss in it, so nobody here ever loses a bet. That says nothing of the real risk, so do not size a stake by it.",
        "記録に負けが 1 件もないため、ここでは誰も負けません。実際のリスクについては何も分からないので、この結果で賭け金を決めないでください。";
    LOG_NEVER_WON = "Your log has no win in it, so nobody here ever wins a bet.", "記録に勝ちが 1 件もないため、ここでは誰も勝ちません。";
    SHORT_LOG = "With so few results, the real doubt is greater than this shows.", "件数が少ないため、実際の不確かさはここに示すより大きくなります。";
    LOG_SHOWS_NO_EDGE = "On this log the best guess is that you have no edge, and then no staking rule can make the average positive.",
        "この記録では、エッジはないと見るのが妥当です。その場合、どんな賭け方でも期待値はプラスになりません。";
    LOG_HAS_NO_LAW = "These are all estimates. Each player has their own chances of the log’s results, and the exact method can keep that doubt only for a log of two different results.",
        "数値はすべて推定値です。各結果の確率がプレイヤーごとに異なり、その不確かさを厳密計算で扱えるのは、結果が 2 通りまでの記録に限られるためです。";
    LOG_DOUBT_SUBTITLE = "Your log, beside a bet whose chances are known to be the log’s", "記録から推定した場合と、記録どおりの確率が確実な場合の比較";
    LOG_LEAVES_DOUBT = "For ever, no bankroll is enough, since the chance that your log hides no edge at all is {0}.",
        "この記録では実はエッジがない確率が {0} あるため、ずっと続けるなら、いくらあっても足りません。";
    METHOD_LOG = "In a race on your own log, each trial first draws its own chances for the log’s results, from a Dirichlet law with their counts (the Bayesian bootstrap), and then draws every round by them. The chance of no edge is the share of those draws whose mean is zero or less, found by numerical integration. Kelly sizes from the log as it stands.",
        "自分の記録でレースする場合は、まず試行ごとに、各結果の確率をその件数に基づくディリクレ分布から抽選し（ベイズ・ブートストラップ）、その確率で毎回の結果を決めます。エッジがない確率は、抽選した確率での平均が 0 以下になる割合で、数値積分で求めます。ケリー基準は記録どおりの頻度から計算します。";
}
