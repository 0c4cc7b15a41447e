//! The poker solver.

use edgewise::poker::{Act, Choice, Player, Size};
use edgewise::solver::fields;

use crate::panels::poker::sizing::text as sizing;
use crate::panels::poker::sizing::text::chips;
use crate::text::Text;

crate::text::texts! {

    AKQ = "AKQ", "AKQ ゲーム";
    AKQ_LESSON = "A polar range against a bluff-catcher: each frequency makes the other player indifferent.", "ポラライズされたレンジ対ブラフキャッチャー。どちらの頻度も相手を無差別にします。";
    MENU = "AKQ with a menu of sizes", "AKQ：複数のサイズ";
    MENU_LESSON = "Offered every size, the polar player goes all-in, and K still never leads.", "どのサイズを選べても、ポラー側はオールインし、K は先に打ちません。";
    AKQ_TWO = "AKQ on two streets", "AKQ：2 ストリート";
    AKQ_TWO_LESSON = "The threat of a second bet pays for more bluffs on the first.", "次のベットの脅威があるため、最初のブラフを増やせます。";
    AKQ_THREE = "AKQ on three streets", "AKQ：3 ストリート";
    AKQ_THREE_LESSON = "With three bets to come, the nuts one hand in five win over two thirds of the pot.", "3 回ベットできれば、ナッツが 5 回に 1 回でもポットの 3 分の 2 以上を取れます。";
    KUHN = "Kuhn poker", "クーンポーカー";
    KUHN_LESSON = "The first player has a whole family of equilibria, all worth the same.", "先手には同じ価値の均衡が無数にあります。";
    TEN = "Ten cards", "10 枚ゲーム";
    TEN_LESSON = "After a check, in position bets the best hands for value, bluffs the worst, and checks the middle.",
        "チェックされた IP は、強い手でバリューベット、弱い手でブラフをし、中間はチェックします。";
    TEN_RAISES = "Ten cards with raises", "10 枚ゲーム：レイズあり";
    TEN_RAISES_LESSON = "Out of position checks some of its aces, and raises with them if in position bets.",
        "OOP は A の一部をチェックし、IP がベットすればレイズします。";
    TEN_TWO = "Ten cards on two streets", "10 枚ゲーム：2 ストリート";
    TEN_TWO_LESSON = "Bluffs start early, and some give up on the second street.", "ブラフは早く始まり、一部は 2 ストリート目で諦めます。";
    TEN_THREE = "Ten cards on three streets", "10 枚ゲーム：3 ストリート";
    TEN_THREE_LESSON = "With two sizes and raises, the first bets still come from the strongest hands and the weakest, never the middle.",
        "サイズ 2 種とレイズがあっても、最初のベットは強い手と弱い手からで、中間は打ちません。";
    HUNDRED = "100 cards", "100 枚ゲーム";
    HUNDRED_LESSON = "With fine ranks, in position’s play after a check falls into three blocks: value bets, checks and bluffs.",
        "ランクが細かいと、チェックされた IP の戦略は、バリューベット、チェック、ブラフの 3 区間に分かれます。";
    OPEN_IN_SOLVER = "Open in the solver", "ソルバーで開く";

    OOP = "Out of position", "アウトオブポジション";
    IP = "In position", "インポジション";
    OOP_SHORT = "OOP", "OOP";
    IP_SHORT = "IP", "IP";
    THE_GAME = "The game", "ゲーム";
    POSITION_HINT = "Each holds one card, and the higher wins. Out of position (OOP) acts first.", "各自 1 枚持ち、高いほうが勝ちます。アウトオブポジション（OOP）が先に行動します。";
    RANGE = "Range", "レンジ";
    RANGE_HINT = "Draw on the bars, or type ranks: A-5, 1-100, A:1/4,Q:3/4.", "バーをなぞるか、A-5、1-100、A:1/4,Q:3/4 のように入力します。";
    BETS = "Bets", "ベット";
    RAISES = "Raises", "レイズ";
    SIZES_HINT = "Sizes are shares of the pot (33, 75 or 1/2, 1, 2x), allin or none. A semicolon starts the next street.",
        "サイズはポット比（33, 75 や 1/2, 1, 2x）か allin、なしは none です。セミコロンでストリートを区切ります。";
    SIZES_OF = "{0} {1}", "{0} の{1}";
    MOST_RAISES = "Most raises a street", "レイズの上限回数";
    MIN_RAISE = "Minimum raise rule", "ミニマムレイズ";
    TIES = "Equal ranks", "同じランク";

    VERDICT = "In position wins {0} of the pot, and out of position {1}.", "インポジションがポットの {0}、アウトオブポジションが {1} を得ます。";
    TOO_EARLY = "It is too early to say who wins how much of the pot.", "まだ収束しておらず、取り分は分かりません。";
    GAVE_UP = "The solver gave up on this game, so the play below is not an equilibrium. A smaller stack may help.",
        "このゲームは解ききれませんでした。以下の戦略は均衡ではありません。スタックを小さくすると解ける場合があります。";
    PROVED = "The first share is exactly {0}, which is proved.", "前者は厳密には {0} で、分数計算により証明済みです。";
    EXPLOITABILITY = "Exploitability, or what a best response gains: {0} of the pot. Information sets, or hands at decisions: {1}.",
        "最適反応で得られる利得（搾取可能度）は平均でポットの {0}、情報集合（判断場面ごとのハンド）は {1} 個です。";
    LEAK_COST = "The locks move {0} of the pot to {1}, who has adapted perfectly.", "固定により、完全に対応した {1} がポットの {0} を多く得ます。";
    SMALL_LEAK = "The locks move too little to tell who gains: under about {0} of the pot.", "固定の影響はポットの約 {0} 以下で、どちらが得をするかは判別できません。";
    NO_LEAK = "The locks cost nothing.", "固定による損失はありません。";
    FREE_BLOCK = "Out of position can lead small with no fear of a raise. That buys a cheap showdown, which real poker does not allow, so the value is skewed.",
        "OOP がレイズを恐れずに小さく先打ちできる設定です。実際のポーカーにはない安いショーダウンが可能になり、価値が歪みます。";

    SOLUTION = "The solution", "均衡戦略";
    START = "Start", "開始";
    TO_ACT = "Street {0}, pot {1}: {2} to act. Play gets here {3} of the time.", "ストリート {0}、ポット {1}：{2} の番です。ここに来る確率は {3} です。";
    NEVER_REACHED = "Street {0}, pot {1}: {2} to act. The equilibrium never gets here, so this is the best play after a rare slip.",
        "ストリート {0}、ポット {1}：{2} の番です。均衡ではここに来ないため、まれなミスの後の最善のプレイを示します。";
    DEFENCE = "The range goes on {0} of the time. MDF, which would stop a bluff with no equity, is {1}.", "実際の防御頻度は {0}、勝率ゼロのブラフを防ぐ MDF は {1} です。";
    HAND_IS_OVER = "The hand is over. {0} It ends this way {1} of the time.", "ハンドは終了です。{0}こう終わる確率は {1} です。";
    NEVER_OVER = "The hand is over. {0} In the equilibrium it never ends this way.", "ハンドは終了です。{0}均衡ではこの終わり方になりません。";
    FOLDED = "{0} folds, and {1} takes the pot of {2}.", "{0} がフォールドし、{1} がポット {2} を獲得します。";
    SHOWDOWN = "The pot of {0} goes to a showdown, where IP wins {1} of it on average.", "ポット {0} でショーダウンとなり、IP は平均でその {1} を得ます。";
    SHOWDOWN_NEVER_REACHED = "The pot of {0} goes to a showdown.", "ポット {0} でショーダウンです。";
    HAND = "Hand", "ハンド";
    MIX = "Each hand’s mix (thin: rarely here)", "ハンドごとの頻度（細いほどまれ）";
    HANDS = "Hand by hand", "ハンドごとの詳細";
    HANDS_SUBTITLE = "Each action’s frequency, with its value in chips beside it", "各アクションの頻度と、その期待値（チップ）";
    REACH = "Gets here", "到達率";
    EQUITY = "Equity", "勝率";
    CHECK = "Check", "チェック";
    CALL = "Call", "コール";
    FOLD = "Fold", "フォールド";
    BET = "Bet {0}", "ベット {0}";
    RAISE = "Raise to {0}", "レイズ {0}";
    ALL_IN = "All-in {0}", "オールイン {0}";

    CONVERGENCE = "Convergence", "収束";
    CONVERGENCE_SUBTITLE = "The dashed line is the target", "破線は目標値";
    ITERATIONS = "Iterations", "反復回数";
    ERROR = "Exploitability, as a share of the pot", "搾取可能度（ポット比）";
    GO_FURTHER = "Keep going: ten times closer", "続ける：10 倍の精度へ";

    FREEDOM = "Which frequencies matter?", "重要な頻度はどれか";
    FREEDOM_HINT = "Each frequency’s range over all equilibria, at the decision on show. A wide range means that the mix above is one arbitrary choice among equals.",
        "表示中の場面で、各頻度がすべての均衡を通じて取り得る範囲です。範囲が広ければ、上の頻度は同じ価値の選択肢の一つにすぎません。";
    TOO_BIG_FOR_FREEDOM = "This is worked out for games of up to {0} information sets.", "情報集合が {0} 個までのゲームで計算できます。";
    NEVER_HERE = "never here", "到達しない";

    LOCK = "Lock a decision", "戦略を固定する";
    LOCK_HINT = "Set your own frequencies at the decision on show. Both players then solve again around them.", "表示中の場面の頻度を自分で決めます。それを前提に、両者が解き直します。";
    EVERY_HAND = "Every hand", "すべてのハンド";
    UNLOCK = "Unlock this decision", "この場面の固定を解除";
    UNLOCK_ONE = "Unlock", "解除";
    RAISE_TOO_SMALL = "Against a bet of {0} of the pot, a raise here is under the minimum, and is left out. Add a larger one, such as all-in.",
        "ポットの {0} のベットに対しては、最低レイズ額に届かないサイズがあり、除外されます。オールインなど、より大きいサイズを加えてください。";
    UNLOCK_ALL = "Unlock all", "すべて解除";
    LOCKED = "locked", "固定";
    LEADS_TO_LOCK = "then a lock", "次は固定";
    LOCKED_HERE = "You have locked this decision for {0}.", "この場面では {0} の頻度を固定しています。";
    ALL_LOCKED_HERE = "You have locked this decision for every hand.", "この場面ではすべてのハンドの頻度を固定しています。";
    LOCKS_LOST = "Locks removed, since their hand or action is no longer in the game: {0}.", "対象のハンドやアクションがなくなったため、固定を {0} 件解除しました。";

    WORTH = "What is each size worth?", "サイズごとの価値";
    WORTH_HINT = "What its player loses when one size is taken away, as a share of the pot, without any locks.", "そのサイズを使えなくしたときの損失（ポット比、固定なし）。";
    POTS = "{0} of the pot", "ポットの {0}";
    WITHOUT = "{0}, {1}: {2}", "{0} の{1}：{2}";

    METHOD_RULES = "A deal’s chance follows the two weights. A size f means calling, then adding f times the pot, up to the stack. Cards never change in strength, and there is no rake. A value is chips collected less chips put in, over the starting pot.",
        "配られる確率は両者の重みの積に比例します。サイズ f は、コールしたうえでポットの f 倍を上乗せすることです（上限はスタック）。カードの強さは変わらず、レーキもありません。価値は、得たチップから出したチップを引き、最初のポットで割ったものです。";
    METHOD_SOLVING = "Games of up to 200 information sets are solved as linear programs, to one billionth of the pot. Their frequencies are then rounded to fractions, and if exact best responses gain nothing, the value is proved. Larger games use regret minimisation. Either way, a separate best response measures the exploitability, and the true value is within twice that.",
        "情報集合が 200 個までのゲームは、線形計画法でポットの 10 億分の 1 まで解きます。頻度を分数に丸め、厳密な最適反応でも得をしなければ、価値が証明されます。それより大きいゲームはリグレット最小化で解きます。どちらも別計算の最適反応で搾取可能度を測り、真の価値はその 2 倍以内にあります。";
}

pub fn player(player: Player) -> Text {
    [OOP_SHORT, IP_SHORT][player as usize]
}

pub fn size(size: Size) -> String {
    match size {
        Size::Pots(fraction) => POTS.fill(&[&edgewise_headless::format::short_percent(fraction.to_f64())]),
        Size::AllIn => sizing::ALL_IN.fill(&[]),
    }
}

/// The name on the page of a key that has a list for each street.
pub fn setting(key: &str) -> String {
    for side in Player::BOTH {
        for (keys, kind) in [(fields::BETS, BETS), (fields::RAISE_SIZES, RAISES)] {
            if keys[side as usize] == key {
                return SIZES_OF.fill(&[player(side).get(), kind.get()]);
            }
        }
    }
    MOST_RAISES.fill(&[])
}

pub fn choice(choice: &Choice) -> String {
    let words = match choice.act {
        Act::Fold => FOLD,
        Act::Check => CHECK,
        Act::Call => CALL,
        Act::Bet(_) if choice.is_all_in => ALL_IN,
        Act::Bet(_) if choice.is_raise => RAISE,
        Act::Bet(_) => BET,
    };
    words.fill(&[&chips(choice.amount)])
}
