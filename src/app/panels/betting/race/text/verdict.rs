//! The race's verdict and its cautions.

crate::text::texts! {
    OF_THE_TIME = "{0} of the time", "{0} の確率で";
    IN_TRIALS = "in {0} of {1} trials", "{1} 試行中 {0} 回";
    IN_THE_ONE_TRIAL = "in the one trial", "1 回だけの試行で";
    WITH_FIGURE = "{0} ({1})", "{0}（{1}）";
    LIST_COMMA = "{0}, {1}", "{0}、{1}";
    LIST_AND = "{0} and {1}", "{0}、{1}";
    OTHERS = "{0} others", "ほか {0} 戦略";

    TARGET_MET = "Play is over before it starts: the bankroll of {0} already meets the target of {1}. A target is the bankroll to end with, not the profit.",
        "資金 {0} がすでに目標額 {1} に達しているため、1 回も賭けずに終了します。目標額には、利益ではなく最終的な資金を指定します。";
    STOP_MET = "Play is over before it starts: the bankroll of {0} is not above the stop-loss of {1}. A stop-loss is the bankroll to quit at, not the loss.",
        "資金 {0} がすでに損切りライン {1} 以下のため、1 回も賭けずに終了します。損切りラインには、損失額ではなく残りの資金を指定します。";
    TOO_POOR = "Play is over before it starts: the smallest stake needs a bankroll of {1}, and there is only {0}.",
        "最低の賭け金にも資金が {1} 必要ですが、{0} しかないため、1 回も賭けずに終了します。";
    NOBODY_BETS = "No bet is ever placed, so the bankroll stays at {0}.", "一度も賭けないため、資金は {0} のままです。";

    LEADER = "After {0}, {1} typically ends at {2}, and falls {3} on the way.",
        "{0}賭けると、{1} の資金は中央値で {2} になり、途中で {3} 下落します。";
    LEADER_NEVER_FALLS = "After {0}, {1} typically ends at {2}.", "{0}賭けると、{1} の資金は中央値で {2} になります。";
    LEADER_OFF_THE_SCALE = "Within {0}, {1} typically grows past the top of the scale.", "{0}賭ける間に、{1} の資金は中央値で計測範囲を超えます。";
    LEADERS = "After {0}, the highest typical result is too close to call between {1}.",
        "{0}賭けた後の資金の中央値は、上位の{1}で優劣がつきません。";
    LEADER_ABSTAINS = "{0} stakes nothing and keeps its {1}; every strategy here that bets typically does worse.",
        "{0} は一度も賭けず、資金 {1} を保ちます。賭ける戦略は、どれも中央値でこれを下回ります。";
    ALL_BROKE = "Within {0}, every strategy here typically goes broke.", "{0}賭ける間に、どの戦略も半数を超える試行で破産します。";
    ALL_LOST = "Within {0}, the bankroll is typically lost, whichever strategy here you follow.",
        "{0}賭ける間に、どの戦略も半数を超える試行でほぼ全損になります。";

    SUREST = "{0} is surest to reach {1}: it gets there {2} within {3}.", "{1} に最も届きやすいのは {0} で、{3}以内に {2}到達します。";
    REACHES = "{0} reaches {1} {2} within {3}.", "{0} は、{3}以内に {2} {1} に到達します。";
    EQUALLY_SURE = "The best chance of reaching {0} within {1} is too close to call between {2}.",
        "{1}以内に {0} に到達する確率は、上位の{2}で優劣がつきません。";

    USUALLY_AHEAD = "No system beats this game. {0} usually ends ahead, typically at {1}.",
        "このゲームに勝てる賭け方はありません。{0} は多くの場合プラスで終わり、中央値は {1} です。";
    LOSES_ON_AVERAGE = "On average, {0} loses {1}.", "平均すると、{0} は {1} の負けです。";
    GLOSS = "{0}: {1}", "{0}：{1}";

    GOES_BROKE = "{0} goes broke {1}.", "{0} は {1}破産します。";
    LEADER_GOES_BROKE = "But it goes broke {0}.", "ただし {0}破産します。";
    SEVERAL_GO_BROKE = "The chance of going broke is highest for {0}.", "破産する確率が高いのは{0}です。";
    IS_LOST = "With {0}, the bankroll is lost, or as good as, {1}.", "{0} は {1}ほぼ全損になります。";
    LEADER_IS_LOST = "But the bankroll is lost, or as good as, {0}.", "ただし {0}ほぼ全損になります。";
    SEVERAL_ARE_LOST = "The chance that the bankroll is lost, or as good as, is highest for {0}.", "ほぼ全損になる確率が高いのは{0}です。";
    NOBODY_BROKE = "None went broke in any trial.", "破産した試行はありませんでした。";

    NO_EDGE_CHANCE = "There is a {0} chance that you have no edge at all.", "実はエッジがない確率が {0} あります。";
    NO_EDGE_BOUND = "The chance that you have no edge at all is {0}.", "実はエッジがない確率は {0}です。";
    RECORD_NEEDS_ONE_PRICE = "This holds only if every bet in the record was at this one price. Wins at short odds and losses at long ones, entered at their average, show an edge that is not there.",
        "これは、戦績のすべての賭けがこの同じオッズだった場合にだけ成り立ちます。低いオッズの勝ちと高いオッズの負けを平均のオッズで入力すると、実在しないエッジが出ます。";
    RECORD_SHOWS_NO_EDGE = "On this record the best guess is that you have no edge, and then no staking rule can make the average positive.",
        "この戦績では、エッジはないと見るのが妥当です。その場合、どんな賭け方でも期待値はプラスになりません。";
    NEGATIVE_EDGE = "Each bet loses {0} of its stake on average. No staking rule can make the average positive: it only trades many small wins for a few large losses, or the reverse.",
        "控除率は {0} で、1 回ごとに平均で賭け金のこの割合を失います。どんな賭け方でも期待値をプラスにはできず、勝ち負けの大きさと頻度の配分が変わるだけです。";
    LOSING_GAME = "This game loses on average. No staking rule can make the average positive.",
        "このゲームは平均でマイナスです。どんな賭け方でも期待値をプラスにはできません。";
    NO_EDGE = "This bet is exactly fair. No staking rule can make the average gain anything but zero.",
        "この賭けは完全に公平です。どんな賭け方をしても、期待値はゼロのままです。";
    FIXED_COUNT_WARNING = "A fixed number of wins shows what order alone does. It is not a real game: wins fall due, which flatters Martingale, and most of the risk is hidden.",
        "勝ち数の固定は、順番の影響だけを見るためのもので、実際のゲームとは異なります。負けの後に勝ちやすくなるためマーチンゲール法が良く見え、リスクの大半も隠れます。";
    FEW_TRIALS = "So few trials say little. Other dice may give quite another result.", "試行回数が少ないため、出目が変われば結果も大きく変わる可能性があります。";
    TARGET_OUT_OF_REACH = "No strategy here is seen to reach the target.", "目標額に届く見込みのある戦略は見つかりませんでした。";
    ROUNDS_TO_NOTHING = "{0}: the first stake is less than one chip, so nothing is ever staked. A smaller chip size avoids that.",
        "{0}：最初の賭け金がチップ 1 枚に満たないため、一度も賭けません。チップ単位を小さくすると避けられます。";
    STARTS_OVER_THE_MAX = "{0}: the first stake is above the table maximum, so play is over before it starts.",
        "{0}：最初の賭け金が最高賭け金を超えるため、1 回も賭けずに終了します。";
    STARTS_UNCOVERED = "{0}: the bankroll cannot cover the first stake, so play is over before it starts.",
        "{0}：最初の賭け金に資金が足りないため、1 回も賭けずに終了します。";
    STALLS = "{0}: after some losses the stake is less than one chip, and what is left can never be bet again. A smaller chip size avoids that.",
        "{0}：負けて賭け金がチップ 1 枚を下回ると、資金が残っていても二度と賭けられません。チップ単位を小さくすると避けられます。";
    ROUNDED_EDGE = "Results are rounded down to a whole chip, which moves the edge on the first bet to {0}. A smaller chip size avoids that.",
        "損益はチップ単位に切り捨てるため、最初の賭けのエッジは {0} になります。チップ単位を小さくすると避けられます。";
    EDGE_OF = "{0} for {1}", "{1} で {0}";
}
