//! The bet-sizing panel.

use edgewise_headless::format;

crate::text::texts! {

    TWO_STREETS = "Two streets", "2 ストリート";
    BASIC = "One street: the AKQ game", "1 ストリート：AKQ ゲーム";
    DEEP = "Deep stacks", "ディープスタック";
    THREE_STREETS = "Three streets", "3 ストリート";
    TEXTBOOK = "Too few bluffs", "ブラフが足りない例";

    THE_SPOT = "The spot", "状況";
    POT = "Pot", "ポット";
    STACK = "Stack", "スタック";
    STACK_MEANING = "The chips left to bet: the smaller of the two players’ stacks.",
        "これから賭けられるチップです。両者のうち少ないほう（有効スタック）を入れます。";
    SPR = "Stack ÷ pot", "スタック ÷ ポット";
    STREETS = "Streets", "ストリート数";
    STREETS_MEANING = "The rounds of betting that are left: one on the river, two on the turn, three on the flop.",
        "残りのベットラウンドの数です。リバーなら 1、ターンなら 2、フロップなら 3 です。";
    NUTS = "Winners", "勝ち手の割合";
    NUTS_MEANING = "How often you hold a hand that cannot lose (the nuts). The rest are losers, which win only by bluffing.",
        "必ず勝つ手（ナッツ）を持っている割合です。残りは負け手で、ブラフでしか勝てません。";
    THE_BETS = "Your own bets", "ベットを自分で決める";
    STREET = "Street {0}", "ストリート {0}";
    STREET_HEAD = "Street", "ストリート";
    GEOMETRIC = "Use the best bets", "最善のベットに戻す";
    LATER_STREETS_LOST = "Your settings for the later streets have gone with them.", "なくなったストリートの設定を削除しました。";
    LATER_BETS_LOST = "The later bets no longer fit the stack, so they are back at the best sizes.",
        "後のベットがスタックに収まらなくなったため、最善のサイズに戻しました。";
    BET_MEANING = "A share of the pot. The best bets are the same share on every street, and end exactly all-in (geometric sizing). Streets that you leave alone follow that rule.",
        "ポットに対する割合です。最善は、毎ストリート同じ割合で打ち、ちょうどオールインになるサイズ（ジオメトリックサイズ）です。動かしていないストリートは自動でそうなります。";

    MODEL_GAME = "model game", "モデルゲーム";
    MODEL_MEANING = "Not real poker: each of your hands is a sure winner or a sure loser, and your opponent can only call or fold. It shows the shape of good play.",
        "実際のポーカーではありません。あなたの手は必ず勝つか必ず負けるかのどちらかで、相手はコールかフォールドしかできません。良い打ち方の骨格が分かります。";
    MIX_VERDICT = "In this {0}, bet {1} with every winner and {2} of your losers.",
        "この{0}では、勝ち手のすべてと負け手の {2} で {1} をベットします。";
    WINS = "You win {0} of the pot on average.", "平均でポットの {0} を得ます。";
    EACH_DEFENDS = "Between them they should call {0} of the time. So each need call only {1}, if nobody has yet.",
        "全員で合わせて {0} コールすれば足ります。まだ誰もコールしていなければ、各自のコールは {1} です。";
    MULTIWAY = "Three opponents", "相手が 3 人";
    DEFENDERS = "Opponents", "相手の人数";
    DEFENDERS_MEANING = "With more than one, the game has a single street.", "2 人以上のときは 1 ストリートになります。";
    ONE_DEFENDER_NOW = "Several opponents need a single street, so there is now one.",
        "複数の相手は 1 ストリートでのみ扱えるため、相手を 1 人に戻しました。";
    SHARING = "Who calls", "誰がコールするか";
    DEFENDER_CALLS = "No. {0} calls", "{0} 人目がコール";
    ALL_FOLD = "All fold", "全員フォールド";
    SHARING_MEANING = "A bluff needs them all to fold, so together they call as often as one opponent would. Any other way of sharing that works too.",
        "ブラフは全員が降りて初めて成功するので、全員で 1 人分のコールをすれば足ります。分け方はこれ以外でもかまいません。";
    SATURATED_VERDICT = "In this {0}, bet {1} with every hand. You have too few losers for a call to pay, so you win the whole pot.",
        "この{0}では、すべての手で {1} をベットします。負け手が少なくコールは割に合わないため、ポット全額を得ます。";
    CHECK_VERDICT = "In this {0}, your plan starts with a check.", "この{0}では、指定の計画どおり、まずチェックします。";
    GIVE_UP_VERDICT = "In this {0}, do not bet: you hold no winners. Your opponent calls often enough that a bluff gains nothing.",
        "この{0}では、勝ち手がないのでベットしません。相手は十分な頻度でコールするため、ブラフでは何も得られません。";
    ANY_BET_VERDICT = "In this {0}, any bet will do: you hold only winners. Your opponent folds, so you win the pot and no more.",
        "この{0}では、勝ち手しかないので、どう打っても同じです。相手は降りるため、得られるのはちょうどポット全額です。";
    COSTS = "The best plan starts with {0}, and wins {1} more on average.",
        "最善の計画は {0} から始まり、平均で {1} 多く得られます。";

    PLAN = "The pot, if called", "コールされた後のポット";
    BET_OF = "Bet {0}", "ベット {0}";
    CHIPS = "Chips", "チップ";
    START = "Start", "開始";
    BET = "Bet", "ベット";
    CALL = "Call", "コール";
    FOLD = "Fold", "フォールド";
    OF_THE_POT = "Of the pot", "ポット比";
    POT_AFTER = "Pot after a call", "コール後のポット";
    STACK_LEFT = "Stack left", "残りスタック";
    ALL_IN = "all-in", "オールイン";

    EQUILIBRIUM = "How often to bluff and to call", "ブラフとコールの頻度";
    VALUES = "On average you win {0}, and your opponent {1}", "平均の取り分：あなた {0}、相手 {1}";
    YOUR_LOSERS = "Your losers", "負け手";
    OPPONENT = "Opponent", "相手";
    LOSERS_BLUFF = "Losers left that bluff", "残った負け手のブラフ率";
    NO_BET = "No bet.", "ベットなし。";
    MDF = "Least defence (MDF)", "最低防御頻度（MDF）";
    REQUIRED_EQUITY = "A call must win", "コールに必要な勝率";
    VALUE_TO_BLUFF = "Winners : bluffs", "勝ち手：ブラフ";
    ALL_BLUFFS = "Bluffs, of all losers dealt", "負け手全体のブラフ率";
    OPPONENT_CALLS = "Opponent calls", "相手のコール率";
    TERMS = "Every winner bets. Each bar counts only the hands that are still in on its street. MDF is how often your opponent must call so that a bluff gains nothing.",
        "勝ち手は必ずベットします。各バーは、そのストリートまで残った手についての割合です。MDF は、ブラフを得にさせないために相手がコールすべき頻度です。";

    WHY_THIS_SIZE = "Why this size", "なぜこのサイズか";
    WHY_SUBTITLE = "On one street, bigger never does worse. Over several, even steps win the most.",
        "1 ストリートなら大きく打って損はなく、複数ならポット比をそろえるのが最善です。";
    BY_SIZE = "Value against bet size", "ベットサイズと期待値";
    FIRST_BET = "First bet, with the best bets after it", "最初のベット（以降は最善のサイズ）";
    YOUR_SHARE = "Your share of the pot", "あなたの取り分（ポット比）";
    BEST = "best", "最善";
    YOURS = "yours", "現在";
    SIZE_COST = "Your bets give up {0} chips against the best.", "現在のベットは、最善より {0} チップの損です。";
    SIZE_IS_BEST = "No bets do better than yours.", "現在のベットが最善です。";
    BY_SPR = "Value against stack ÷ pot", "スタックの深さと期待値";
    ONE_STREET = "1 street", "1 ストリート";
    SOME_STREETS = "{0} streets", "{0} ストリート";

    FREQUENCIES = "Why these frequencies?", "なぜこの頻度か";
    FREQUENCIES_HINT = "On street {0}, each frequency makes the opponent’s two options equal. Drag it, and see.",
        "ストリート {0} では、どちらの頻度も相手の 2 つの選択肢を同じ価値にしています。動かして確かめてください。";
    NO_FREQUENCIES = "With no bet, or only one kind of hand, there is nothing to balance.",
        "ベットがない場合や、手が 1 種類だけの場合は、バランスを取る対象がありません。";
    RESET = "Balance", "均衡に戻す";
    KINGS_VALUE = "Your opponent’s value, in chips", "相手の期待値（チップ）";
    QUEENS_VALUE = "A loser’s value, in chips", "負け手の期待値（チップ）";
    BLUFF = "Bluff", "ブラフ";
    GIVE_UP = "Give up", "諦める";
    INDIFFERENT = "{0} and {1} are worth the same, so there is nothing to exploit.", "「{0}」と「{1}」は同じ価値で、つけ入る隙がありません。";
    EXPLOITED = "{0} is now {2} better than {1}, so the best reply is always {3}.",
        "「{0}」が「{1}」より {2} 得になり、最善の応手は常に「{3}」です。";
    LEAK_COSTS = "The mistake costs {0} a hand.", "このミスの損失は 1 ハンドあたり {0} です。";
    LEAK_COSTS_HERE = "The mistake costs {0} each time that a hand gets to this street, as {1} of hands do.",
        "このミスの損失は、このストリートに進むたびに {0} です（進むのは全ハンドの {1}）。";
    LEAK_NEVER_MET = "The mistake would cost {0} each time that a hand got to this street, but your opponent folds before it.",
        "このストリートに進めば 1 回あたり {0} の損失ですが、相手はその前にフォールドします。";
    LEAK_IS_FREE = "That gains no more than against balanced play, so nothing is lost.",
        "それでも均衡より得にはならないため、損失はありません。";

    SHORTCUT = "A shortcut for the table", "実戦向けの近似式";
    SHORTCUT_RESULT = "For two streets, bet (stack + 2 × pot) ÷ 6 first. Here that is {0}, where the exact size is {1}: {2} too much, which costs {3} in expected value.",
        "2 ストリートなら、最初に（スタック ＋ 2 × ポット）÷ 6 をベットします。ここでは {0} で、厳密な値は {1} です。差は {2}、期待値の損失は {3} です。";
    CUT_SHORTCUT_RESULT = "For two streets, bet (stack + 2 × pot) ÷ 6 first. Here that is {4}, which is more than the stack, so it is cut to {0}. The exact size is {1}: {2} too much, which costs {3} in expected value.",
        "2 ストリートなら、最初に（スタック ＋ 2 × ポット）÷ 6 をベットします。ここでは {4} でスタックを超えるため、{0} に切り下げます。厳密な値は {1} で、差は {2}、期待値の損失は {3} です。";
    SHORTCUT_RANGE = "It is exact with a stack of 4 pots, and never too small. In the shaded band it is within 5%.",
        "スタックがポットの 4 倍のときちょうど一致し、小さすぎることはありません。色の帯の中では誤差 5% 以内です。";
    SHORTCUT_ERROR = "The shortcut’s excess", "近似式の誤差";

    SATURATION = "When bluffs run out", "ブラフが足りなくなるとき";
    SATURATION_HINT = "Larger bets allow more bluffs, but you have only so many losers. In the shaded region you bet everything, and your opponent folds.",
        "ベットが大きいほどブラフを増やせますが、負け手の数には限りがあります。色の領域では、すべての手でベットし、相手はフォールドします。";
    EQUALLY_GOOD_ON_ONE_STREET = "Any bet from {0} to {1} of the pot wins it all.",
        "ポットの {0}〜{1} のベットなら、どれでもポット全額を得られます。";
    EQUALLY_GOOD = "Any first bet from {0} to {1} of the pot can win it all.",
        "最初のベットがポットの {0}〜{1} なら、どれでもポット全額を狙えます。";
    SATURATES_FROM = "With this share of winners, bluffs run out from a stack of {0} pots.",
        "この勝ち手の割合では、スタックがポットの {0} 倍以上になるとブラフが足りなくなります。";
    NEVER_SATURATES = "With this share of winners, bluffs never run out, however deep the stacks.",
        "この勝ち手の割合では、スタックがどれほど深くてもブラフは足ります。";
    BOUNDARY = "Share of winners at which bluffs run out", "ブラフが足りなくなる勝ち手の割合";

    DRILL = "Drill", "練習問題";
    QUESTION = "The pot is {0} and the stack is {1}, with two streets to go. What is the best first bet?",
        "ポットは {0}、スタックは {1}、残り 2 ストリートです。最善の最初のベットはいくらでしょう。";
    YOUR_BET = "Your bet", "あなたのベット";
    MARK = "Check my answer", "答え合わせ";
    LAST_QUESTION = "Your answer to the last question, with pot {0} and stack {1}:", "前の問題（ポット {0}、スタック {1}）の結果：";
    LAST_ANSWER = "Last answer", "前の問題の結果";
    NEXT = "Next question", "次の問題";
    EXACT_SIZE = "Exact size", "厳密なサイズ";
    THE_SHORTCUT = "Shortcut", "近似式";
    VALUE_LOST = "Lost on average, with 25% winners", "平均の損失（勝ち手 25%）";

    METHOD_GAME = "This is the AKQ game. You hold A, a winner, or Q, a loser, and your opponent holds K. K never bets, since only A would call. Cards never change in strength, and there is no rake. Real hands are messier, so read this as a guide to the shape of good play.",
        "これは AKQ ゲームです。あなたは勝ち手の A か負け手の Q を、相手は K を持ちます。K が打っても A にしかコールされないため、K はベットしません。カードの強さは変わらず、レーキもありません。実戦はもっと複雑なので、考え方の目安としてご覧ください。";
    METHOD_FORMULAS = "Against a bet of x pots, K calls 1 ÷ (1 + x). Your betting range can then be (1 + 2x) ÷ (1 + x) times as wide as the hands that will bet again, or as your As on the last street. Multiplying those factors by your share of winners gives your share of the pot, up to the whole of it.",
        "ポットの x 倍のベットに対し、K は 1 ÷ (1 + x) の頻度でコールします。このときベットできるレンジは、次もベットするハンド（最終ストリートでは A）の (1 + 2x) ÷ (1 + x) 倍です。この倍率をすべて勝ち手の割合に掛けたものが、あなたの取り分です（上限はポット全額）。";
    METHOD_GEOMETRIC = "For a fixed stack, that product is largest when all sizes are equal: x = ((1 + 2 × SPR)^(1/N) − 1) ÷ 2 over N streets, where SPR is stack ÷ pot.",
        "スタックが一定なら、この積はサイズをそろえたときに最大になります。N ストリートでは x = ((1 + 2 × SPR)^(1/N) − 1) ÷ 2 です（SPR はスタック ÷ ポット）。";
}

/// An amount of chips, to the digits that matter at a table.
pub fn chips(amount: f64) -> String {
    if amount.abs() >= 1000.0 { format::fixed(amount, 0) } else { format::significant(amount, 4) }
}

/// A gain or a loss, for a sentence.
pub fn rough_chips(amount: f64) -> String {
    format::significant(amount, 2)
}
