//! The race's verdict and its cautions.

crate::text::texts! {
    OF_THE_TIME = "{0} of the time", "{0} ";
    IN_TRIALS = "in {0} of {1} trials", "{1} 試行中 {0} 回";
    IN_THE_ONE_TRIAL = "in the one trial", "1 試行中 1 回";
    WITH_FIGURE = "{0} ({1})", "{0}（{1}）";

    BETTING_EACH_TIME = "betting {0} each time", "{0} ずつ賭ける方法";
    BETTING_WITHIN_LIMITS = "betting as near to {0} as the table allows", "テーブルの制限内で {0} に近い額を賭ける方法";
    PLAYING_BLINDS = "playing a big blind of {0}", "1 BB を {0} にする方法";
    BUYING_IN = "buying in for {0}", "バイインを {0} にする方法";
    OF_YOUR_MONEY = "{0} of your money", "資金の {0}";
    BETTING_NOTHING = "betting nothing", "まったく賭けない方法";
    STARTING_AT = "starting at {0} and {1}", "{0} から始めて、{1}";
    MARTINGALE_DEED = "doubling after each loss", "負けるたびに倍にする方法";
    RAISING_DEED = "multiplying the stake after each loss", "負けるたびに一定の倍率を掛ける方法";
    RECOVER_DEED = "betting enough to win back each loss", "負けを取り戻せる額を賭ける方法";
    PAROLI_DEED = "doubling after each win", "勝つたびに倍にする方法";
    DALEMBERT_DEED = "adding a unit after each loss", "負けるたびに一段増やす方法";
    FIBONACCI_DEED = "adding up the last two stakes after each loss", "負けたら直前の二回分を足して賭ける方法";
    LABOUCHERE_DEED = "betting both ends of a list", "数列の両端の和を賭ける方法";
    OSCAR_DEED = "adding a unit after each win", "勝つたびに一段増やす方法";
    STEPS_DEED = "following your own steps", "自作のステップに従う方法";
    BOLD_DEED = "betting enough to get there in one win", "一勝で目標に届く額を賭ける方法";

    TARGET_MET = "Play is over before it starts: the bankroll of {0} already meets the target of {1}. A target is the bankroll to end with, not the profit.",
        "資金 {0} がすでに目標額 {1} に達しているため、1 回も賭けずに終了します。目標額には、利益ではなく最終的な資金を指定します。";
    STOP_MET = "Play is over before it starts: the bankroll of {0} is not above the stop-loss of {1}. A stop-loss is the bankroll to quit at, not the loss.",
        "資金 {0} がすでに損切りライン {1} 以下のため、1 回も賭けずに終了します。損切りラインには、損失額ではなく残りの資金を指定します。";
    TOO_POOR = "Play is over before it starts: the smallest stake needs a bankroll of {1}, and there is only {0}.",
        "最低の賭け金にも資金が {1} 必要ですが、{0} しかないため、1 回も賭けずに終了します。";
    NOBODY_BETS = "No bet is ever placed, so the bankroll stays at {0}.", "一度も賭けないため、資金は {0} のままです。";

    ALL_BROKE = "Every strategy here typically goes broke.", "どの戦略も、半数を超える人が破産します。";
    ALL_LOST = "Every strategy here typically loses nearly everything.", "どの戦略も、半数を超える人がほぼ全額を失います。";

    // A finding and a warning are clauses, which in Japanese end in a noun. The texts after them make sentences.
    GROWS_FASTEST = "{0} grows it fastest: typically to {1}", "{0}が最も速く増え、最終資金の中央値は {1} ";
    ENDS_HIGHEST = "{0} typically ends highest here, at {1}", "この中では、{0}が最も多く残り、中央値は {1} ";
    ENDS_AT = "{0} typically ends at {1}", "{0}では、最終資金の中央値は {1} ";
    STICK_TO = "{0}, stick to {1}: you typically end at {2}", "{0}、{1}が堅実で、最終資金の中央値は {2} ";
    STICK_TO_BEHIND = "{0}, stick to {1}, though you typically end behind, at {2}", "{0}、{1}が堅実ですが、最終資金の中央値は元手を下回る {2} ";
    WITH_AN_EDGE_OF = "With an edge of {0}", "エッジが {0} なら";
    WITH_THIS_EDGE = "With this edge", "このエッジなら";
    IF_YOU_BET = "If you bet", "賭けるなら";
    LEADER_OFF_THE_SCALE = "{0} typically grows past the top of the scale", "{0}では、最終資金の中央値は計測範囲外";
    WITH_FALL = "{0}, after a fall of {1}", "{0}で、途中の下落は {1} ";
    ABSTAINS = "{0} keeps your {1}", "{0}なら、資金は {1} のまま";
    SUREST = "{0} is surest here to reach the target: {1}", "この中では、{0}が最も目標に届きやすく、その確率は {1}";
    REACHES = "{0} reaches the target {1}", "{0}では、目標に届く確率は {1}";
    LEVEL_WITH = "{0}, about level with {1}", "{0}で、{1}とほぼ同じ";
    AND_LAST = "{0} and {1}", "{0}、{1}";
    ONE_OTHER = "another", "ほかの戦略";
    SOME_OTHERS = "others", "ほかの戦略";

    GOES_BROKE = "goes broke {0}", "破産する確率は {0}";
    LOSES_NEARLY_ALL = "loses nearly everything {0}", "ほぼ全額を失う確率は {0}";
    LOSES_ON_AVERAGE = "loses {0} on average", "平均すると {0} の負け";
    GIVES_IT_BACK = "gives that gain back on average", "負けたときの損で、平均では帳消し";
    ADDS_NO_EDGE = "adds nothing to your edge", "エッジそのものは同じ";
    STAKES_TOO_MUCH = "stakes more than your edge can bear", "エッジに対して賭けすぎ";

    FINDING_ALONE = "{0}.", "{0}です。";
    BUT_IT = "{0}, but it {1}.", "{0}ですが、{1}です。";
    THEN_BUT_IT = "{0}. But it {1}.", "{0}です。ただし、{1}です。";
    WHILE_ANOTHER = "{0}, while {1} {2}.", "{0}ですが、{1}で{2}です。";
    THEN_ANOTHER = "{0}. {1} {2}.", "{0}です。{1}で{2}です。";
    THOUGH_HIGHER = "{0}; {1} typically ends higher, but {2}.", "{0}で、{1}は中央値こそ上ですが、{2}です。";
    THEN_HIGHER = "{0}. {1} typically ends higher, but {2}.", "{0}です。{1}は中央値こそ上ですが、{2}です。";

    EACH_BET = "each bet", "毎回の賭け金";
    THE_BIG_BLIND = "the big blind", "1 BB ";
    EACH_BUY_IN = "each buy-in", "バイイン";
    NEVER_MORE = "With this edge, keep {0} within {1} of what you then have.", "このエッジなら、{0}はその時点の資金の {1} までにしましょう。";
    NONE_IS_SOUND = "No strategy here is a sound one: keep {0} well under {1} of what you have.", "どの戦略も堅実ではないので、{0}は資金の {1} よりかなり小さくしましょう。";
    TOO_SMALL_TO_BET = "Your edge calls for keeping {0} within {1} of your money, and no bet here is that small.",
        "このエッジでは{0}は資金の {1} までですが、ここではそれほど小さく賭けられません。";

    LOSING_BET = "On average you lose {0} of what you bet, whatever the system, so the best bet is none.",
        "どんな賭け方でも平均で賭け金の {0} を失うので、賭けないのが最善です。";
    LOSING_BET_WITH_TARGET = "On average you lose {0} of what you bet, whatever the system.", "どんな賭け方でも、平均では賭け金の {0} を失います。";
    LOSING_GAME = "On average you lose at this game, whatever the stakes.", "このゲームは、賭け金をどう変えても平均では負けます。";
    LOSING_IF_REAL = "In a real game at this win rate, you lose {0} of what you bet on average.", "実際のゲームでこの勝率なら、平均で賭け金の {0} を失います。";
    FAIR_BET = "This bet is exactly fair: no system gains on average, so betting only adds risk.",
        "この賭けは完全に公平で、どんな賭け方でも平均では増えず、リスクが増すだけです。";
    FAIR_IF_REAL = "In a real game at this win rate, no system gains on average.", "実際のゲームでこの勝率なら、どんな賭け方でも平均では増えません。";
    NO_EDGE_LIKELY = "On these results the best bet is none: the chance that you have no edge is {0}.",
        "エッジ（優位性）がない確率は {0} で、この成績なら賭けないのが最善です。";
    NO_EDGE_CHANCE = "There is a {0} chance that you have no edge at all.", "実はエッジがない確率が {0} あります。";
    NO_EDGE_BOUND = "The chance that you have no edge at all is {0}.", "実はエッジがない確率は {0}です。";
    RECORD_NEEDS_ONE_PRICE = "This holds only if every bet in the record was at this one price. Wins at short odds and losses at long ones, entered at their average, show an edge that is not there.",
        "これは、戦績のすべての賭けがこの同じオッズだった場合にだけ成り立ちます。低いオッズの勝ちと高いオッズの負けを平均のオッズで入力すると、実在しないエッジが出ます。";
    RECORD_SHOWS_NO_EDGE = "On this record the best guess is that you have no edge, and then no staking rule can make the average positive.",
        "この戦績では、エッジはないと見るのが妥当です。その場合、どんな賭け方でも期待値はプラスになりません。";
    FIXED_COUNT_WARNING = "A fixed number of wins shows what order alone does. It is not a real game: wins fall due, which flatters Martingale, and most of the risk is hidden.",
        "勝ち数の固定は、順番の影響だけを見るためのもので、実際のゲームとは異なります。負けの後に勝ちやすくなるためマーチンゲール法が良く見え、リスクの大半も隠れます。";
    FEW_TRIALS = "So few trials say little. Other dice may give quite another result.", "試行回数が少ないため、出目が変われば結果も大きく変わる可能性があります。";
    TARGET_OUT_OF_REACH = "No strategy here is seen to reach the target.", "目標額に届く見込みのある戦略は見つかりませんでした。";
    ROUNDS_TO_NOTHING = "{0}: the first stake is less than one chip, so nothing is ever staked. A smaller chip size, under “More settings”, avoids that.",
        "{0}：最初の賭け金がチップ 1 枚に満たないため、一度も賭けません。「その他の設定」でチップ単位を小さくすると避けられます。";
    STARTS_OVER_THE_MAX = "{0}: the first stake is above the table maximum, so play is over before it starts.",
        "{0}：最初の賭け金が最高賭け金を超えるため、1 回も賭けずに終了します。";
    STARTS_UNCOVERED = "{0}: the bankroll cannot cover the first stake, so play is over before it starts.",
        "{0}：最初の賭け金に資金が足りないため、1 回も賭けずに終了します。";
    STALLS = "{0}: after some losses the stake is less than one chip, and what is left can never be bet again. A smaller chip size, under “More settings”, avoids that.",
        "{0}：負けて賭け金がチップ 1 枚を下回ると、資金が残っていても二度と賭けられません。「その他の設定」でチップ単位を小さくすると避けられます。";
    ROUNDED_EDGE = "Results are rounded down to a whole chip, which moves the edge on the first bet to {0}. A smaller chip size, under “More settings”, avoids that.",
        "損益はチップ単位に切り捨てるため、最初の賭けのエッジは {0} になります。「その他の設定」でチップ単位を小さくすると避けられます。";
    EDGE_OF = "{0} for {1}", "{1} で {0}";
}
