//! The poker solver.

use edgewise::poker::{Act, Choice, Player, Size};
use edgewise::solver::fields;

use crate::panels::poker::sizing::text as sizing;
use crate::panels::poker::sizing::text::chips;
use crate::text::Text;

crate::text::texts! {

    AKQ = "AKQ", "AKQ ゲーム";
    AKQ_LESSON = "The best or the worst card, against a middling one. Each side leaves the other no good choice.",
        "最強か最弱のカード対、中間のカード。互いに、相手がどちらを選んでも同じになる頻度で打ちます。";
    MENU = "AKQ with a menu of sizes", "AKQ：複数のサイズ";
    MENU_LESSON = "Offered every size, A and Q go all-in, and K still never bets first.",
        "どのサイズを選べても、A と Q の側はオールインし、K は先に打ちません。";
    AKQ_TWO = "AKQ on two streets", "AKQ：2 ストリート";
    AKQ_TWO_LESSON = "The threat of a second bet pays for more bluffs on the first.", "次のベットの脅威があるため、最初のブラフを増やせます。";
    AKQ_THREE = "AKQ on three streets", "AKQ：3 ストリート";
    AKQ_THREE_LESSON = "With three bets to come, an ace one hand in five wins over two thirds of the pot.",
        "3 回ベットできれば、A が 5 回に 1 回でもポットの 3 分の 2 以上を取れます。";
    KUHN = "Kuhn poker", "クーンポーカー";
    KUHN_LESSON = "The first player has many perfect ways to play, all worth the same.",
        "先手には、同じ価値の最善の打ち方が無数にあります。";
    TEN = "Ten cards", "10 枚ゲーム";
    TEN_LESSON = "After a check, the second player bets the best hands, bluffs the worst, and checks the middle.",
        "チェックされた後手は、強い手でベット、弱い手でブラフをし、中間はチェックします。";
    TEN_RAISES = "Ten cards with raises", "10 枚ゲーム：レイズあり";
    TEN_RAISES_LESSON = "Some aces check first, then raise.", "先手は A の一部をチェックし、後からレイズします。";
    TEN_TWO = "Ten cards on two streets", "10 枚ゲーム：2 ストリート";
    TEN_TWO_LESSON = "Bluffs start early, and some give up on the second street.", "ブラフは早く始まり、一部は 2 ストリート目で諦めます。";
    TEN_THREE = "Ten cards on three streets", "10 枚ゲーム：3 ストリート";
    TEN_THREE_LESSON = "With two sizes and raises, the first bets still come from the strongest hands and the weakest, never the middle.",
        "サイズ 2 種とレイズがあっても、最初のベットは強い手と弱い手からで、中間は打ちません。";
    HUNDRED = "100 cards", "100 枚ゲーム";
    HUNDRED_LESSON = "After a check, the second player’s hands fall into three blocks: strong bets, checks and bluffs.",
        "チェックされた後手のハンドは、強い手のベット、チェック、ブラフの 3 区間に分かれます。";
    OPEN_IN_SOLVER = "Open in the solver", "ソルバーで開く";

    FIRST_SIDE = "First to act (out of position)", "先手（アウトオブポジション）";
    SECOND_SIDE = "Second to act (in position)", "後手（インポジション）";
    FIRST_SEAT = "First to act", "先手";
    SECOND_SEAT = "Second to act", "後手";
    FIRST_PLAYER = "the first player", "先手";
    SECOND_PLAYER = "the second player", "後手";
    FIRST_STEP = "1st: {0}", "先手：{0}";
    SECOND_STEP = "2nd: {0}", "後手：{0}";
    THE_GAME = "The game", "ゲーム";
    MORE_RULES = "More rules", "そのほかのルール";
    RANGE = "Range", "レンジ";
    RANGE_MEANING = "The cards that this player may hold; the higher card wins. Draw on the bars, or type A-5, 1-100 or A:1/4,Q:3/4.",
        "このプレイヤーが持ち得るカードです。高いほうが勝ちます。バーをなぞるか、A-5、1-100、A:1/4,Q:3/4 のように入力します。";
    BETS = "Bets", "ベット";
    RAISES = "Raises", "レイズ";
    SIZES_MEANING = "The sizes on offer: shares of the pot (33, 75 or 1/2, 1, 2x), allin or none. A semicolon starts the next street.",
        "選べるサイズです。ポット比（33, 75 や 1/2, 1, 2x）か allin、なしは none と書きます。セミコロンでストリートを区切ります。";
    SETTING_OF = "{0}: {1}", "{0}の{1}";
    MOST_RAISES = "Most raises a street", "レイズの上限回数";
    MIN_RAISE = "Minimum raise", "ミニマムレイズ";
    MIN_RAISE_MEANING = "A raise must add at least as much as the bet that it answers, unless it is all-in.",
        "オールインを除き、レイズは相手のベット額以上を上乗せするというルールです。";
    TIES = "Both may hold the same card", "同じカードも配る";

    GAVE_UP = "The solver gave up on this game, so do not trust the play below. A smaller stack may help.",
        "このゲームは解ききれなかったため、以下の打ち方は当てになりません。スタックを小さくすると解ける場合があります。";
    SOLVED_EXACTLY = "Solved exactly.", "厳密に解けました。";
    SOLVED = "Solved to within {0} of the pot.", "ポットの {0} の精度で解けました。";
    UNFINISHED = "Not yet solved: within {0} of the pot so far.", "計算の途中です（現在の精度はポットの {0}）。";
    STOPPED_SHORT = "The solver gave up at {0} of the pot, short of its target.",
        "目標に届かず、ポットの {0} の精度で計算を終えました。";
    SOLVED_MEANING = "How much a perfect opponent could gain against this play, on average over the two seats. It is also called exploitability.",
        "この打ち方に完璧に対応する相手が得られる利益で、先手と後手の平均です。搾取可能度とも呼びます。";
    FREE_BLOCK = "These sizes flatter the first player, who can bet small with no fear of a raise.",
        "先手がレイズを恐れずに小さく打てるため、実戦より先手に有利な設定です。";

    SOLUTION = "What each hand does", "ハンドごとの打ち方";
    BARS_MEANING = "Each bar is one card, in the colours of the actions. A thin bar seldom gets here. Press an action to go on.",
        "バーは 1 枚のカードで、色はアクションを表します。細いバーは、この場面にあまり来ません。アクションを押すと先へ進みます。";
    START = "Start", "開始";
    ON_STREET = "Street {0}.", "ストリート {0}。";
    REACHED = "Pot {0}. Play gets here {1} of the time.", "ポット {0}。ここに来る確率は {1} です。";
    NEVER_REACHED = "Pot {0}. Good play never gets here, so this is the best reply to a slip.",
        "ポット {0}。最善のプレイではここに来ないため、ミスの後の最善の応手を示します。";
    DEFENCE = "Calls and raises come to {0}. It takes {1} to stop a hopeless bluff from gaining (MDF).",
        "コールとレイズは合わせて {0} です。勝ち目のないブラフを防ぐには {1} が必要です（MDF）。";
    HAND = "Hand", "ハンド";
    MIX = "How often", "頻度";
    HANDS = "Hand by hand", "ハンドごとの詳細";
    HANDS_SUBTITLE = "How often, and what it is worth in chips", "頻度と、その期待値（チップ）";
    EQUITY_MEANING = "Equity is the share of the pot that a hand would win with no more betting.",
        "勝率は、これ以上ベットがない場合に得られるポットの割合です。";
    REACH = "Gets here", "到達率";
    EQUITY = "Equity", "勝率";
    CHECK = "Check", "チェック";
    CALL = "Call", "コール";
    FOLD = "Fold", "フォールド";
    BET = "Bet {0}", "ベット {0}";
    RAISE = "Raise to {0}", "レイズ {0}";
    ALL_IN = "All-in {0}", "オールイン {0}";

    ACCURACY = "How exact is this?", "どこまで正確か";
    SHARES = "The first player wins {0} of the pot, and the second {1}.", "先手がポットの {0}、後手が {1} を得ます。";
    PROVED = "The second share is exactly {0}, which is proved.", "後者は厳密には {0} で、分数計算により証明済みです。";
    GAME_SIZE = "Hands at decisions (information sets): {0}.", "判断場面ごとのハンド（情報集合）は {0} 個です。";
    CONVERGENCE = "Convergence", "収束";
    CONVERGENCE_HINT = "The dashed line is the target. Each share’s ± is twice the last point.",
        "破線は目標値です。取り分の ± は、最後の点の 2 倍です。";
    ITERATIONS = "Iterations", "反復回数";
    ERROR = "A perfect opponent’s gain, of the pot", "完璧な相手の利益（ポット比）";
    GO_FURTHER = "Keep going: ten times closer", "続ける：10 倍の精度へ";

    FREEDOM = "Which frequencies matter?", "重要な頻度はどれか";
    FREEDOM_HINT = "How far each frequency can move in a perfect solution. Where the span is wide, the mix above is one choice among equals.",
        "最善の解のなかで、各頻度が取り得る範囲です。範囲が広ければ、上の頻度は同じ価値の選択肢の一つにすぎません。";
    TOO_BIG_FOR_FREEDOM = "This game is too large for that. The limit is {0} hands at decisions.",
        "ゲームが大きすぎます。判断場面ごとのハンドが {0} 個までなら計算できます。";
    NEVER_HERE = "never here", "到達しない";

    LOCK = "Lock a decision", "戦略を固定する";
    LOCK_HINT = "Set how often each action is really taken here. Both players then adapt perfectly.",
        "この場面で各アクションを実際に選ぶ頻度を決めます。それを前提に、両者が解き直します。";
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
    WITHOUT = "{0}, {1}: {2}", "{0}の{1}：{2}";

    METHOD_RULES = "A deal’s chance follows the two weights. A size f means calling, then adding f times the pot, up to the stack. Cards never change in strength, and there is no rake. A value is chips collected less chips put in, over the starting pot.",
        "配られる確率は両者の重みの積に比例します。サイズ f は、コールしたうえでポットの f 倍を上乗せすることです（上限はスタック）。カードの強さは変わらず、レーキもありません。価値は、得たチップから出したチップを引き、最初のポットで割ったものです。";
    METHOD_SOLVING = "Games of up to 200 information sets are solved as linear programs, to one billionth of the pot. Their frequencies are then rounded to fractions, and if exact best responses gain nothing, the value is proved. Larger games use regret minimisation. Either way, a separate best response measures the exploitability, and the true value is within twice that.",
        "情報集合が 200 個までのゲームは、線形計画法でポットの 10 億分の 1 まで解きます。頻度を分数に丸め、厳密な最適反応でも得をしなければ、価値が証明されます。それより大きいゲームはリグレット最小化で解きます。どちらも別計算の最適反応で搾取可能度を測り、真の価値はその 2 倍以内にあります。";
}

/// For a label, or the head of a sentence.
pub fn seat(player: Player) -> Text {
    [FIRST_SEAT, SECOND_SEAT][player as usize]
}

/// For the middle of a sentence.
pub fn player(player: Player) -> Text {
    [FIRST_PLAYER, SECOND_PLAYER][player as usize]
}

pub fn step(player: Player, taken: &Choice) -> String {
    [FIRST_STEP, SECOND_STEP][player as usize].fill(&[&choice(taken)])
}

/// "Start › 1st: Check › 2nd: Bet 10".
pub fn way(steps: impl Iterator<Item = String>) -> String {
    [START.into()].into_iter().chain(steps).collect::<Vec<_>>().join(" › ")
}

pub fn size(size: Size) -> String {
    match size {
        Size::Pots(fraction) => POTS.fill(&[&edgewise_headless::format::short_percent(fraction.to_f64())]),
        Size::AllIn => sizing::ALL_IN.fill(&[]),
    }
}

/// The name on the page of a player's range or sizes, or else of the most raises.
pub fn setting(key: &str) -> String {
    for side in Player::BOTH {
        for (keys, kind) in [(fields::RANGES, RANGE), (fields::BETS, BETS), (fields::RAISE_SIZES, RAISES)] {
            if keys[side as usize] == key {
                return SETTING_OF.fill(&[seat(side).get(), kind.get()]);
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
