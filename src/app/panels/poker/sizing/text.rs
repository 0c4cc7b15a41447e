//! The bet-sizing panel.

use edgewise_headless::format;

crate::text::texts! {

    TWO_STREETS = "Two streets", "2 ストリート";
    BASIC = "The basic AKQ game", "基本の AKQ ゲーム";
    DEEP = "Deep stacks", "ディープスタック";
    THREE_STREETS = "Three streets", "3 ストリート";
    TEXTBOOK = "Too few bluffs (SPR 4)", "ブラフが足りない例（SPR 4）";

    THE_SPOT = "The spot", "状況";
    POT = "Pot", "ポット";
    STACK = "Effective stack", "有効スタック";
    SPR = "SPR", "SPR";
    SPR_HINT = "SPR is the stack divided by the pot.", "SPR はスタックをポットで割った値です。";
    STREETS = "Streets", "ストリート数";
    NUTS = "Share of nuts", "ナッツの割合";
    NUTS_HINT = "You hold A, the nuts, this often, and otherwise Q. Your opponent always holds K.",
        "あなたはこの割合でナッツの A を、それ以外は Q を持ちます。相手は常に K です。";
    THE_BETS = "The bets, as a share of the pot", "ベット（ポット比）";
    STREET = "Street {0}", "ストリート {0}";
    STREET_HEAD = "Street", "ストリート";
    GEOMETRIC = "Make geometric", "ジオメトリックに戻す";
    LATER_STREETS_LOST = "Your settings for the later streets have gone with them.", "なくなったストリートの設定を削除しました。";
    LATER_BETS_LOST = "The later bets no longer fit the stack, so they are geometric again.", "後のベットがスタックに収まらなくなったため、ジオメトリックに戻しました。";
    GEOMETRIC_HINT = "Geometric bets are the same share of the pot on every street, and end exactly all-in. Streets that you leave alone stay geometric.",
        "ジオメトリックサイズは、毎ストリート同じポット比でベットし、ちょうどオールインになるサイズです。動かしていないストリートは自動でそうなります。";

    VERDICT = "Bet {0} ({1} of the pot), with every A and {2} of your Qs. K should call {3} of the time, and you win {4} of the pot on average.",
        "A のすべてと Q の {2} で {0}（ポットの {1}）をベットします。K は {3} の頻度でコールし、あなたは平均でポットの {4} を得ます。";
    MULTIWAY_VERDICT = "Bet {0} ({1} of the pot), with every A and {2} of your Qs. Between them the Ks should call {3} of the time, and you win {4} of the pot on average.",
        "{0}（ポットの {1}）をベットします。A はすべて、Q は {2} です。K は全員で合わせて {3} コールすべきで、あなたは平均でポットの {4} を得ます。";
    EACH_DEFENDS = "So each need call only {0}, if nobody has yet.", "まだ誰もコールしていなければ、各自のコールは {0} で足ります。";
    MULTIWAY = "Three defenders", "相手が 3 人";
    DEFENDERS = "Defenders", "相手の人数";
    DEFENDERS_HINT = "More than one plays a single street.", "2 人以上のときは 1 ストリートになります。";
    ONE_DEFENDER_NOW = "Several defenders need a single street, so there is now one.", "複数の相手は 1 ストリートでのみ扱えるため、相手を 1 人に戻しました。";
    SHARING = "Sharing the defence", "ディフェンスの分担";
    SHARING_SUBTITLE = "What happens after your bet; exact", "ベット後の展開（厳密値）";
    DEFENDER_CALLS = "No. {0} calls", "{0} 人目がコール";
    ALL_FOLD = "All fold", "全員フォールド";
    SHARING_HINT = "A bluff needs them all to fold, so together they defend as one would, and nobody calls behind a caller. Here each calls equally often in turn; any other sharing works too. Below, K stands for all of them.",
        "ブラフは全員が降りて初めて成功するので、全員で 1 人分の防御をすれば足り、先にコールした人がいれば後の人は降ります。ここでは順番が来たときのコール頻度を均等にしていますが、他の分け方でも均衡です。以下の K は全員を合わせたものです。";
    SATURATED_VERDICT = "Bet {0} ({1} of the pot) with every hand. You have too few bluffs for a call to pay, so K always folds and you win {2}.",
        "すべてのハンドで {0}（ポットの {1}）をベットします。ブラフが少なすぎてコールは割に合わず、K は常にフォールドし、あなたが{2}を得ます。";
    WHOLE_POT = "the whole pot", "ポット全額";
    CHECK_VERDICT = "Check this street. With these bets you win {0} of the pot on average.", "このストリートはチェックします。このベット計画では、平均でポットの {0} を得ます。";
    GIVE_UP_VERDICT = "Do not bet. You never hold A, so K wins every call, and calls often enough that a bluff gains nothing.", "ベットしません。A を持つことがないため、コールされれば必ず負けます。K は十分な頻度でコールするので、ブラフでは何も得られません。";
    ANY_BET_VERDICT = "You always hold A, so K folds to any bet. You win the whole pot and no more, whatever you do.", "常に A を持つため、K はどのベットにもフォールドします。どう打っても、得られるのはちょうどポット全額です。";
    COSTS = "Geometric bets, starting with {0}, would win {1} more.", "{0} から始まるジオメトリックサイズなら、さらに {1} 得られます。";

    PLAN = "The plan", "ベット計画";
    PLAN_SUBTITLE = "The pot after each bet is called. All figures are exact.", "各ベットがコールされた後のポット。数値はすべて厳密値です。";
    CHIPS = "Chips", "チップ";
    START = "Start", "開始";
    BET = "Bet", "ベット";
    CALL = "Call", "コール";
    FOLD = "Fold", "フォールド";
    OF_THE_POT = "Of the pot", "ポット比";
    POT_AFTER = "Pot after a call", "コール後のポット";
    STACK_LEFT = "Stack left", "残りスタック";
    ALL_IN = "all-in", "オールイン";

    EQUILIBRIUM = "Who does what", "均衡戦略";
    VALUES = "Expected value: you {0}, K {1}", "期待値：あなた {0}、K {1}";
    SHARES_OF = "Every A bets. Each bar is a share of the times that its card is still in the hand on that street.",
        "A は必ずベットします。各バーは、そのカードがそのストリートまで残っている場合の割合です。";
    THIS_Q_BLUFFS = "Bluff with this Q", "この Q のブラフ率";
    NO_BET = "No bet.", "ベットなし。";
    MDF = "MDF", "MDF";
    REQUIRED_EQUITY = "Required equity", "必要勝率";
    VALUE_TO_BLUFF = "Value : bluff", "バリュー：ブラフ";
    Q_BET = "Bluffs, of all Qs dealt", "配られた Q 全体のブラフ率";
    K_CALLS = "K calls", "K のコール率";
    TERMS = "MDF, the minimum defence frequency, is how often K must call so that a bluff gains nothing. Required equity is how often a call must win to break even.",
        "MDF（最低防御頻度）は、ブラフを得にさせないために K がコールすべき頻度です。必要勝率は、コールが損にならないために必要な勝率です。";
    POLARISED = "Polarised", "ポラライズ";
    CONDENSED = "Condensed", "コンデンス";
    WHY_K_NEVER_BETS = "A polarised range holds only the best and the worst; a condensed one holds only the middle. K never bets, because A would always call and Q would always fold: no worse hand pays, and no better hand leaves.",
        "ポラライズされたレンジは最強と最弱だけ、コンデンスされたレンジは中間だけからなります。K がベットしても、A は必ずコールし、Q は必ずフォールドします。弱い手から取れず、強い手も降ろせないので、K はベットしません。";

    WHY_THIS_SIZE = "Why this size", "なぜこのサイズか";
    WHY_SUBTITLE = "On one street, bigger is always better. Over several, equal steps win the most.",
        "1 ストリートなら大きいほど得で、複数ならポット比をそろえるのが最善です。";
    BY_SIZE = "Value against bet size", "ベットサイズと期待値";
    FIRST_BET = "First bet, with geometric bets after it", "最初のベット（以降はジオメトリック）";
    YOUR_SHARE = "Your share of the pot", "あなたの取り分（ポット比）";
    BEST = "best", "最善";
    YOURS = "yours", "現在";
    SIZE_COST = "Your bets give up {0} chips against the best.", "現在のベットは、最善より {0} チップの損です。";
    SIZE_IS_BEST = "No bets do better than yours.", "現在のベットが最善です。";
    BY_SPR = "Value against SPR", "SPR と期待値";
    ONE_STREET = "1 street", "1 ストリート";
    SOME_STREETS = "{0} streets", "{0} ストリート";

    FREQUENCIES = "Why these frequencies?", "なぜこの頻度か";
    FREQUENCIES_HINT = "On street {0}, each frequency makes the opponent’s two options equal. Drag it, and see.",
        "ストリート {0} では、どちらの頻度も相手の 2 つの選択肢を同じ価値にしています。動かして確かめてください。";
    NO_FREQUENCIES = "With no bet, or only one card in your range, there is nothing to balance.", "ベットがない場合や、レンジが 1 種類だけの場合は、バランスを取る対象がありません。";
    BLUFFING = "Qs still in that bluff", "残っている Q のブラフ率";
    RESET = "Balance", "均衡に戻す";
    KINGS_VALUE = "K’s value, in chips", "K の期待値（チップ）";
    QUEENS_VALUE = "Q’s value, in chips", "Q の期待値（チップ）";
    BLUFF = "Bluff", "ブラフ";
    GIVE_UP = "Give up", "諦める";
    INDIFFERENT = "{0} and {1} are worth the same, so there is nothing to exploit.", "「{0}」と「{1}」は同じ価値で、つけ入る隙がありません。";
    EXPLOITED = "{0} is now {2} better than {1}, so the best response is always {3}.", "「{0}」が「{1}」より {2} 得になり、最適反応は常に「{3}」です。";
    LEAK_COSTS = "The leak costs {0} a hand.", "このリークの損失は 1 ハンドあたり {0} です。";
    LEAK_COSTS_HERE = "The leak costs {0} each time that a hand gets to this street, as {1} of hands do.", "このリークの損失は、このストリートに進むたびに {0} です（進むのは全ハンドの {1}）。";
    LEAK_NEVER_MET = "The leak would cost {0} each time that a hand got to this street, but K folds before it.", "このストリートに進めば 1 回あたり {0} の損失ですが、K はその前にフォールドします。";
    LEAK_IS_FREE = "That gains nothing over the equilibrium, so there is no leak.", "それでも均衡より得にはならないため、リークはありません。";

    SHORTCUT = "A shortcut for the table", "実戦向けの近似式";
    SHORTCUT_RESULT = "For two streets, bet (stack + 2 × pot) ÷ 6 first. Here that is {0}, where the exact size is {1}: {2} too much, which costs {3} in expected value.",
        "2 ストリートなら、最初に（スタック ＋ 2 × ポット）÷ 6 をベットします。ここでは {0} で、厳密な値は {1} です。差は {2}、期待値の損失は {3} です。";
    CUT_SHORTCUT_RESULT = "For two streets, bet (stack + 2 × pot) ÷ 6 first. Here that is {4}, which is more than the stack, so it is cut to {0}. The exact size is {1}: {2} too much, which costs {3} in expected value.",
        "2 ストリートなら、最初に（スタック ＋ 2 × ポット）÷ 6 をベットします。ここでは {4} でスタックを超えるため、{0} に切り下げます。厳密な値は {1} で、差は {2}、期待値の損失は {3} です。";
    SHORTCUT_RANGE = "It is exact at SPR 4 and never too small. In the shaded band it is within 5%.", "SPR 4 でちょうど一致し、小さすぎることはありません。色の帯の中では誤差 5% 以内です。";
    SHORTCUT_ERROR = "The shortcut’s excess", "近似式の誤差";

    SATURATION = "When bluffs run out", "ブラフが足りなくなるとき";
    SATURATION_HINT = "Larger bets allow more bluffs, but you cannot bluff with more Qs than you have. In the shaded region the usual formula asks for over 100%. In truth you bet everything, and K folds.",
        "ベットが大きいほどブラフを増やせますが、持っている Q 以上には増やせません。色の領域では、通常の式が 100% を超えるブラフを要求します。実際の均衡では、すべてのハンドでベットし、K はフォールドします。";
    EQUALLY_GOOD_ON_ONE_STREET = "Any bet from {0} to {1} of the pot wins the whole pot.", "ポットの {0}〜{1} のベットなら、どれでもポット全額を得られます。";
    EQUALLY_GOOD = "Any first bet from {0} to {1} of the pot, with geometric bets after it, wins the whole pot.",
        "最初のベットがポットの {0}〜{1} なら（以降はジオメトリック）、どれでもポット全額を得られます。";
    SATURATES_FROM = "With this share of nuts, bluffs run out from SPR {0}.", "このナッツの割合では、SPR {0} からブラフが足りなくなります。";
    NEVER_SATURATES = "With this share of nuts, bluffs never run out, however deep the stacks.", "このナッツの割合では、スタックがどれほど深くてもブラフは足ります。";
    BOUNDARY = "Share of nuts at which bluffs run out", "ブラフが足りなくなるナッツの割合";

    DRILL = "Drill", "練習問題";
    QUESTION = "The pot is {0} and the stack is {1}, with two streets to go. What is the geometric first bet?",
        "ポットは {0}、スタックは {1}、残り 2 ストリートです。ジオメトリックサイズの最初のベットはいくらでしょう。";
    YOUR_BET = "Your bet", "あなたのベット";
    MARK = "Check my answer", "答え合わせ";
    LAST_QUESTION = "Your answer to the last question, with pot {0} and stack {1}:", "前の問題（ポット {0}、スタック {1}）の結果：";
    LAST_ANSWER = "Last answer", "前の問題の結果";
    NEXT = "Next question", "次の問題";
    EXACT_SIZE = "Exact size", "厳密なサイズ";
    THE_SHORTCUT = "Shortcut", "近似式";
    VALUE_LOST = "Expected value lost, with 25% nuts", "期待値の損失（ナッツ 25%）";

    METHOD_GAME = "You hold A or Q, and your opponent holds K. Only you bet, and K calls or folds. Cards never change in strength, and there is no rake. Real hands are messier, so read this as a guide to the shape of good play.",
        "あなたは A か Q、相手は K を持ちます。ベットするのはあなただけで、K はコールかフォールドを選びます。カードの強さは変わらず、レーキもありません。実戦はもっと複雑なので、考え方の目安としてご覧ください。";
    METHOD_FORMULAS = "Against a bet of x pots, K calls 1 ÷ (1 + x). Your betting range can then be (1 + 2x) ÷ (1 + x) times as wide as the hands that will bet again, or as your As on the last street. Multiplying those factors by your share of nuts gives your share of the pot, up to the whole of it.",
        "ポットの x 倍のベットに対し、K は 1 ÷ (1 + x) の頻度でコールします。このときベットできるレンジは、次もベットするハンド（最終ストリートでは A）の (1 + 2x) ÷ (1 + x) 倍です。この倍率をすべてナッツの割合に掛けたものが、あなたの取り分です（上限はポット全額）。";
    METHOD_GEOMETRIC = "For a fixed stack, that product is largest when all sizes are equal: x = ((1 + 2 × SPR)^(1/N) − 1) ÷ 2 over N streets.",
        "スタックが一定なら、この積はサイズをそろえたときに最大になります。N ストリートでは x = ((1 + 2 × SPR)^(1/N) − 1) ÷ 2 です。";
}

/// An amount of chips, to the digits that matter at a table.
pub fn chips(amount: f64) -> String {
    if amount.abs() >= 1000.0 { format::fixed(amount, 0) } else { format::significant(amount, 4) }
}
