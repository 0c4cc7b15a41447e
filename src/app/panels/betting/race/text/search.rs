//! Finding a bet size.

crate::text::texts! {
    FIND_SIZE = "Find my bet size", "自分に合う賭け金を探す";
    HIGHEST_RISK = "At most this chance", "許容する確率";
    DEEP_FALL = "…of ever losing", "…一度でも失う割合";
    SIZE_PENDING = "The stake for these settings is not known yet.", "この設定での賭け金は、まだ求まっていません。";
    SAFE_SIZE = "To keep the chance of ever losing {1} of your starting bankroll under {0}, stake at most {2}.",
        "最初の資金の {1} を一度でも失う確率を {0} 以下にするには、賭け金を {2} までにします。";
    LARGEST_SAFE_SIZE = "The largest stake that keeps the chance of ever losing {1} of your starting bankroll under {0} is {2}.",
        "最初の資金の {1} を一度でも失う確率を {0} 以下にできる最大の賭け金は {2} です。";
    AT_THAT_SIZE = "That chance is then {0}, and you typically end at {1}.", "そのときの確率は {0}、最終資金は中央値で {1} です。";
    AT_THAT_SIZE_OFF_THE_SCALE = "That chance is then {0}, and you typically grow past the top of the scale.",
        "そのときの確率は {0} で、最終資金は中央値で計測範囲を超えます。";
    MAX_BINDS = "It is the table maximum of {0} that rules out a larger stake.", "これより大きくできないのは、最高賭け金が {0} だからです。";
    PAST_KELLY = "But your edge calls for less: in the long run, {0} of your money grows it fastest.",
        "ただし、エッジに対しては賭けすぎです。長い目で見ると、資金の {0} が最も速く増えます。";
    NO_STAKE_IS_BEST = "But with no edge, the best bet is none.", "ただし、エッジがないので、賭けないのが最善です。";
    RISKY_BELOW = "Smaller is not always safer here: {0} is over your limit.", "ここでは小さいほど安全とは限らず、{0} では許容する確率を超えます。";
    ROUNDING_SHAPES = "Stakes and wins are rounded down to a whole chip, which shapes this advice. A smaller chip size avoids that.",
        "賭け金と配当をチップ単位に切り捨てることが、この結果に影響しています。チップ単位を小さくすると避けられます。";
    NO_SAFE_SIZE = "No stake tried keeps the chance of ever losing {1} under {0}.", "試した範囲には、{1} を失う確率を {0} 以下にできる賭け金はありません。";
    SAFEST_SIZE = "At {0}, that chance is {1}, and no other does better.", "最も低い {0} の場合でも、確率は {1} です。";
    UNPROVEN_SIZE = "A stake of {2} may keep the chance of ever losing {1} under {0}, but {3} trials are too few to be sure: they put it at {4}.",
        "賭け金 {2} なら {1} を失う確率を {0} 以下にできるかもしれませんが、{3} 試行では断定できません（推定は {4}）。";
    NO_SIZE_FITS = "No stake of this kind fits the table’s limits. Try the other kind.", "この方式には、テーブルの制限に収まる賭け金がありません。もう一方の方式をお試しください。";
    TAKES_THE_PLACE = "It takes the place of {0}.", "{0} と入れ替わります。";
    NO_ROOM_TO_RACE = "A race holds at most {0} strategies. Remove one to race this stake.", "戦略は {0} 個までです。この額でレースするには、どれかを削除してください。";
    LOST_IS_DEEP = "That always counts as a deep fall.", "これは常に大きな下落として数えます。";
    RACE_IT = "Race it", "この額でレース";
    TYPICAL_RESULT = "Median final bankroll", "最終資金の中央値";
    RISKS = "Chance of a deep fall, and of losing nearly all", "大きな下落とほぼ全損の確率";
    A_DEEP_FALL = "Deep fall", "大きな下落";
    MAP = "Win rate against bet size", "勝率と賭け金のマップ";
    MAP_HINT = "The median result at each sure win rate: blue ends above the start, orange below, and the line is the Kelly stake.",
        "勝率ごとの最終資金の中央値。青は増加、オレンジは減少、線はケリー基準です。";
}
