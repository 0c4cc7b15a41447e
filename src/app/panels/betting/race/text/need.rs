//! The bankroll that a strategy needs, and the stake that best reaches a target.

crate::text::texts! {
    NEED = "What bankroll do I need?", "資金はいくら必要？";
    NEED_OF = "Strategy to find a bankroll for", "必要な資金を求める戦略";
    ACCEPTED_RISK = "Chance of running out", "許容する資金切れの確率";
    NEED_PENDING = "The bankroll for these settings is not known yet.", "この設定で必要な資金は、まだ求まっていません。";
    NEED_WITHIN = "{0} needs a bankroll of {1} to last {2}, with at most a {3} chance of running out.",
        "{0} で {2}続けるとき、資金切れの確率を {3} 以下にするには、資金が {1} 必要です。";
    NEED_FOR_EVER = "To play for ever, it needs {0}.", "ずっと続けるなら {0} 必要です。";
    NEVER_ENOUGH = "For ever, no bankroll is enough: with no edge, every bankroll runs out in the end.",
        "ずっと続けるなら、いくらあっても足りません。エッジがなければ、資金はいつか必ず尽きます。";
    EDGE_ROUNDED_AWAY = "For ever, no bankroll is enough, since rounding to whole chips takes the edge away. A smaller chip size avoids that.",
        "チップ単位への切り捨てでエッジが消えるため、ずっと続けるなら、いくらあっても足りません。チップ単位を小さくすると避けられます。";
    OUTGROWN = "For ever, no bankroll is enough: its stakes grow so fast that some losing streak takes all that it has won.",
        "ずっと続けるなら、いくらあっても足りません。賭け金の増え方が速く、いつか連敗でそれまでの勝ちをすべて失います。";
    TOO_MUCH_DOUBT = "For ever, no bankroll is enough, since the chance that your record hides no edge at all is {0}.",
        "この戦績では実はエッジがない確率が {0} あるため、ずっと続けるなら、いくらあっても足りません。";
    NO_EVER_AT_FIXED_COUNT = "A fixed number of wins hides most of the risk, and says nothing of playing for ever.",
        "勝ち数を固定するとリスクの大半が隠れ、ずっと続ける場合のことも分かりません。";
    EVER_UNKNOWN = "Longer play may need more. The need for ever is worked out only for a flat stake at a known win rate.",
        "長く続けると、さらに必要になることがあります。ずっと続ける場合の額は、勝率が分かっている定額の賭けについてだけ求めます。";
    AT_PRESENT = "With your {0}, the chance of running out within the rounds is {1}.", "いまの資金 {0} では、この回数のうちに資金切れになる確率は {1} です。";
    NEEDS_NOTHING = "{0} never places a bet here, so it needs no bankroll.", "{0} はこの条件では一度も賭けないため、資金は要りません。";
    FOLLOWS_THE_BANKROLL = "{0} sets its stakes by the bankroll, so there is no amount that it needs: with more, it only bets more. Choose a flat stake here, or see “Find my bet size”.",
        "{0} は資金に合わせて賭け金を決めるため、「必要な資金」はありません。資金を増やしても賭け金が増えるだけです。定額の戦略を選ぶか、「自分に合う賭け金を探す」をご覧ください。";
    MEANING_OF_RUNNING_OUT = "Running out is ever being unable to cover the next stake in full.", "資金切れとは、次の賭け金を全額は出せなくなることです。";
    STOPS_SET_ASIDE = "The target and your stops are left out here.", "ここでは、目標額や損切りなどの終了条件は考慮しません。";
    CASH_FORMULA = "The formula takes results as normal, hand by hand. For ever, it is SD² × ln(1 / chance) ÷ (2 × win rate), in big blinds.",
        "理論値は、ハンドごとの収支を正規分布とみなしたものです。ずっと続ける場合は、標準偏差² × ln(1 / 確率) ÷ (2 × ウィンレート) BB になります。";
    IN_BIG_BLINDS = "{0} big blinds", "{0} BB";
    IN_BUY_INS = "{0} buy-ins", "バイイン {0} 回分";

    RISK_BY_BANKROLL = "Chance of running out, by bankroll", "資金と資金切れの確率";
    RUNS_OUT = "Chance of running out", "資金切れの確率";
    WITHIN_ROUNDS = "Within {0}", "{0}以内";
    FOR_EVER = "For ever", "ずっと続ける";
    DOWNSWINGS = "Downswings", "ダウンスイング";
    TYPICALLY = "Typically", "中央値";
    WORST_SHARE = "Unluckiest {0}", "不運な {0}";
    DEEPEST_FALL = "Deepest", "最大の下落";
    LONGEST_IN_ROUNDS = "Longest, rounds", "最長（ラウンド）";
    LONGEST_IN_HANDS = "Longest, hands", "最長（ハンド）";
    DOWNSWINGS_HINT = "A downswing runs from a peak until the bankroll is back there, or the trial ends. These are the worst in each of {0} trials of {1}.",
        "ダウンスイングとは、最高値を下回ってから回復する（または試行が終わる）までのことです。{1}の試行を {0} 回行い、各試行で最悪のものを集計しました。";

    REACH_BY_STAKE = "Chance of reaching the target, by stake", "賭け金と目標に届く確率";
    BEST_REACH = "Of the stakes tried, {0} is surest to reach the target, with a chance of {1}.",
        "試した中で最も目標に届きやすい賭け金は {0} で、確率は {1} です。";
    LEVEL_REACH = "The surest of the stakes tried lies between {0} and {1}, where the best are too close to call. At {2}, the chance of reaching the target is {3}.",
        "試した中で最も目標に届きやすい賭け金は {0} から {1} の間にあり、上位の差は誤差の範囲内です。{2} の場合、届く確率は {3} です。";
    STOPS_CUT_NO_STAKE = "A stop never cuts a stake, so one large loss can go far past it. A table maximum rules such stakes out.",
        "終了条件は賭け金を制限しないため、1 回の大きな負けでラインを大きく割り込むことがあります。最高賭け金を設定すると、そのような賭け金を除けます。";
    NEVER_REACHED = "No trial reached the target, at any stake tried.", "試したどの賭け金でも、目標に届いた試行はありませんでした。";
}
