//! The hold'em solver.

use edgewise::holdem::{Card, Kind, Problem, Remark, fields};
use edgewise_core::job::MEGABYTE;
use edgewise_headless::format;

use super::review::text as review;
use crate::panels::poker::solver::text as solver;
use crate::text::Text;
use crate::text::problems::{self, Worded};

crate::text::texts! {
    RIVER = "A river with wide ranges", "リバー：広いレンジ同士";
    POLAR_RIVER = "River: a large bet, strong or bluffing", "リバー：強い手とブラフで大きく打つ";
    RANGE_BET = "Flop: a small bet with everything", "フロップ：全レンジで小さくベット";
    DRAWS = "A turn full of draws", "ターン：ドローの多いボード";
    BLOCKERS = "Bluffing with a blocker", "ブロッカーでブラフする";
    AKQ = "The AKQ game in real cards", "実際のカードで AKQ ゲーム";
    RAKED = "A river with rake", "リバー：レーキあり";

    PREMISE = "{0}: pot {1}, stack {2}, {3} hands against {4}.",
        "{0}：ポット {1}、スタック {2}、ハンドは {3} 通り対 {4} 通り。";
    RAKE_IS = "a rake of {0}", "レーキ {0}";
    CAP_IS = "rake capped at {0}", "レーキの上限 {0}";
    ACCURACY_IS = "a target of {0} of the pot", "目標精度はポットの {0}";
    RAKE_TAKES = "Rake takes about {0} of the starting pot.", "レーキは平均で、最初のポットの約 {0} です。";
    WAITS = "Solving takes about {0} MB and {1}, so it waits until you ask.", "計算には約 {0} MB と {1}ほどかかるため、ボタンを押すと始まります。";
    SOLVE = "Solve it", "解く";
    PIN_WAITS = "The pinned game takes about {0} MB and {1}.", "ピン留めした設定の計算には、約 {0} MB と {1}ほどかかります。";
    SOLVE_THE_PIN = "Solve the pinned game", "ピン留めした設定を解く";
    TYPICAL_SIZES = "typical sizes", "標準的なサイズ";
    LATER_BETS_ARE = "later streets add bets of {0}", "この先のストリートはベットに {0} を追加";
    LATER_RAISES_ARE = "later streets add raises of {0}", "この先のストリートはレイズに {0} を追加";
    BEFORE_THE_FLOP = "Before the flop", "プリフロップ";

    BOARD = "Board", "ボード";
    PICK_BOARD = "Pick the board", "ボードを選ぶ";
    BOARD_MEANING = "The three to five cards that both players share. Type them, or press a card below to add it or take it away.",
        "両者が共有する 3 〜 5 枚のカードです。入力するか、下のカードを押して追加・削除します。";
    COPY = "Copy", "コピー";
    COPIED = "The range is copied.", "レンジをコピーしました。";
    NOT_COPIED = "The clipboard is closed to this page. Select the text in the box instead.", "クリップボードを使えません。入力欄の文字を選択してコピーしてください。";
    PAINT = "Paint the range", "レンジを塗る";
    WEIGHT = "Weight", "重み";
    WHOLE = "100%", "100%";
    THREE_QUARTERS = "75%", "75%";
    HALF = "50%", "50%";
    QUARTER = "25%", "25%";
    PAINT_HINT = "Press or drag to paint, and again to rub out. Suited hands are above the pairs.", "押すかドラッグして塗り、もう一度で消します。ペアの右上がスーテッドです。";
    CLEAR = "Clear the range", "レンジを消す";
    RANGE_MEANING = "All the hands that this player may hold. Paste them as other tools write them: QQ+, A5s-A2s, KTo+, AhKh, AQo:0.5 or [50]JJ[/50].",
        "このプレイヤーが持ち得るハンドの全体です。他のツールの表記をそのまま貼れます：QQ+、A5s-A2s、KTo+、AhKh、AQo:0.5、[50]JJ[/50]。";
    CONNECTORS = "{0} was read as {1}.", "{0} は {1} として読みました。";
    OVERLAP = "{0} gives some hands a second weight. The later one is used.", "{0} は前に出たハンドと重複します。後の重みを使います。";
    SIZES_MEANING = "The sizes on offer: a share of the pot (33%), so many times the bet (2.5x), geo (even steps to all-in by the river), allin or none. A semicolon starts the next street.",
        "選べるサイズです。ポット比（33%）、相手のベットの倍数（2.5x）、geo（リバーでちょうどオールインになる等比のサイズ）、allin、none で指定します。セミコロンでストリートを区切ります。";
    LATER_STREETS = "More sizes for later streets", "この先のストリートのサイズ";
    LATER_HINT = "These cost the first street nothing. When you walk to a turn or a river, it is solved again with them added for both players.",
        "最初のストリートの計算は重くなりません。ターンやリバーに進んだとき、両者にこのサイズを加えて解き直します。";
    LATER_BETS = "Later bets", "追加のベット";
    LATER_RAISES = "Later raises", "追加のレイズ";
    MORE_SETTINGS = "Rake, raises and accuracy", "レーキ・レイズ回数・精度";
    RAKE = "Rake", "レーキ";
    CAP = "Most rake, in chips", "レーキの上限（チップ）";
    RAKE_MEANING = "The house’s share of the final pot.", "最終的なポットからハウスが取る割合です。";
    ACCURACY = "Accuracy", "精度";
    ACCURACY_MEANING = "Solving ends once a perfect opponent would gain less than this share of the pot.",
        "完璧な相手の利益がポットのこの割合を下回ったら、計算を終えます。";

    NEVER_REACHED = "Pot {0}. Good play hardly ever gets here, so this reply to a slip is less exact.",
        "ポット {0}。最善のプレイではほぼここに来ないため、この応手は精度が低めです。";
    CHOOSE_A_CARD = "The pot is {0}. Choose the next card.", "ポットは {0} です。次のカードを選んでください。";
    NEXT_CARD = "The next card", "次のカード";
    UNSOLVED = "The next street shows once the solving has got there.", "この先のストリートは、計算が進むと表示されます。";
    STOP_TO_WALK = "Press Stop to go on at once from the play so far.", "「停止」を押すと、ここまでの結果ですぐに先へ進めます。";
    SOLVED_AGAIN = "This {0} was solved again with all of its sizes, to within {1} of its pot.", "この{0}は、すべてのサイズで解き直しました（精度はポットの {1}）。";
    SOLVING_AGAIN = "This {0} is being solved again with all of its sizes: within {1} of its pot so far.", "この{0}を、すべてのサイズで解き直しています（現在の精度はポットの {1}）。";
    SOLVED_AGAIN_MEANING = "It is a game of its own, which starts from the ranges that the street before sends here. Each street has its own error, and none is proved for the whole hand.",
        "前のストリートから届いたレンジで始まる、独立したゲームです。誤差はストリートごとのもので、ハンド全体の誤差は保証されません。";
    AFTER_A_STOP = "Its ranges come from solving that you stopped, so they are rough.", "途中で止めた計算のレンジを使っているため、大まかな結果です。";
    NO_LOCK_HERE = "A street that is solved again takes no lock. Go back to the first street, or type this board to start from it.",
        "解き直したストリートは固定できません。最初のストリートに戻るか、このボードを入力してここから解いてください。";
    LOCKED_HERE = "You have locked this decision, for some or all of the hands.", "この場面では、一部またはすべてのハンドの頻度を固定しています。";
    GRID = "Each hand’s mix", "ハンドごとの戦略";
    GRID_MEANING = "Each square is a hand, in the colours of the actions: s is suited, and o is not. A low one seldom gets here. Press a square for its suits, or an action to go on.",
        "マスはハンドで、色はアクションを表します。s はスーテッド、o はオフスートです。低いマスは、この場面にあまり来ません。マスを押すとスート別に表示し、アクションを押すと先へ進みます。";
    NOT_HERE = "not here", "該当なし";
    COMBOS = "Suit by suit", "スートごとの詳細";
    CLASS_HERE = "{0}, of which {1} gets here", "{0}（ここに来る割合 {1}）";
    WHOLE_CLASS = "{0}, suit by suit", "{0} のスート別の打ち方";
    NOT_IN_RANGE = "{0} is not in this range", "{0} はこのレンジにありません";
    BLOCKS = "Blocks", "ブロック";
    COMBOS_MEANING = "Under each frequency is the action’s value in chips, against giving up now. Equity is the share won with no more betting. Blocks: how much these two cards rule out of the opponent’s strong hands, and of the rest.",
        "頻度の下の数は、今降りる場合と比べた期待値（チップ）です。勝率は、これ以上ベットがない場合の取り分です。ブロックは、相手の強いハンドとそれ以外を、この 2 枚がそれぞれどれだけ減らすかを示します。";
    CHOSEN_CLASS = "{0}, as chosen on the grid", "{0}（表で選択中）";
    WORTH_HINT = "Each takes a solution of its own, so on a flop this can take minutes.", "サイズごとに解き直すため、フロップでは数分かかることがあります。";

    RANGES = "The two ranges", "両者のレンジ";
    RANGES_SUBTITLE = "At the point on show", "表示中の場面";
    KINDS = "Kinds of hand", "役ごとの戦略";
    KIND = "{0} holds", "{0}の役";
    SHARE = "Share", "割合";
    EQUITIES = "Both ranges’ equity", "両者のレンジの勝率";
    PERCENTILE = "The range, from its worst hand to its best", "レンジ内の順位（弱い順）";
    FULL_HOUSE = "Full house or better", "フルハウス以上";
    FLUSH = "Flush", "フラッシュ";
    STRAIGHT = "Straight", "ストレート";
    SET = "Set", "セット";
    TRIPS = "Trips", "トリップス";
    TWO_PAIR = "Two pair", "ツーペア";
    OVERPAIR = "Overpair", "オーバーペア";
    TOP_PAIR = "Top pair", "トップペア";
    SECOND_PAIR = "Second pair", "セカンドペア";
    WEAK_PAIR = "Weak pair", "弱いペア";
    PLAYS_THE_BOARD = "Plays the board", "ボードの役";
    FLUSH_DRAW = "Flush draw", "フラッシュドロー";
    STRAIGHT_DRAW = "Straight draw", "ストレートドロー";
    ACE_HIGH = "Ace high", "A ハイ";
    AIR = "Nothing", "役なし";
    CLUBS = "{0} of clubs", "クラブの {0}";
    DIAMONDS = "{0} of diamonds", "ダイヤの {0}";
    HEARTS = "{0} of hearts", "ハートの {0}";
    SPADES = "{0} of spades", "スペードの {0}";

    WHY = "Why it is played so", "この戦略になる理由";
    AS_A_TOY_GAME = "Open as a model game", "モデルゲームで開く";
    YOUR_OWN = "You have locked this decision, so its frequencies are yours, and not the solution’s.",
        "この場面は固定されているため、頻度は解ではなく、指定した値です。";
    WHO_IS_AHEAD = "Who is ahead", "どちらが有利か";
    STRONGER = "With no more betting, {0} would win {1} of the pot.", "これ以上ベットがなければ、{0}がポットの {1} を得ます。";
    EVEN_RANGES = "It is about even: with no more betting, the first player would win {0} of the pot, and the second {1}.",
        "ほぼ互角です。これ以上ベットがなければ、先手がポットの {0}、後手が {1} を得ます。";
    HAS_THE_NUTS = "Hands that win {1} of the time or more favour {0}: {2} of that range, against {3}.",
        "勝率 {1} 以上の強いハンドは{0}に多く、レンジの {2} を占めます。相手は {3} です。";
    EVEN_NUTS = "Hands that win {0} of the time or more favour neither: {1} of the first range, and {2} of the second.",
        "勝率 {0} 以上の強いハンドの割合に大差はなく、先手が {1}、後手が {2} です。";
    SIZE = "The size", "サイズ";
    MAIN_BET = "The main size is “{0}”, used {1} of the time. It adds {2} of the pot.", "主なサイズは「{0}」（ポットの {2}）で、頻度は {1} です。";
    ONLY_SIZE = "It is the only size on offer.", "選べるサイズはこれだけです。";
    LEVEL_SIZES = "“{0}” would be worth the same to these hands.", "これらのハンドにとっては「{0}」でも価値は同じです。";
    THIN = "{0} of them are middling, which suits a small bet.", "その {0} は中程度の強さなので、小さいベットが向いています。";
    BETTER_SIZE = "These hands win {1} of the pot more by it than by “{0}”.", "これらのハンドは「{0}」よりもポットの {1} だけ多く得ます。";
    POLAR = "They are nearly all strong or weak, which suits a large bet.", "ほぼ強いか弱いかのどちらかのハンドなので、大きいベットが向いています。";
    BLUFFS = "Value and bluffs", "バリューとブラフ";
    VALUE_TO_BLUFFS = "Of the hands that use this size, {0} are ahead, and {1} are bluffs.",
        "このサイズを使うハンドのうち、優勢なものが {0}、ブラフが {1} です。";
    TOY_BLUFFS = "In the model game, bluffs would be {0}, at which a call just breaks even.",
        "モデルゲームではブラフが {0} で、そのときコールの損益がちょうどゼロになります。";
    TOY_BLUFFS_EARLY = "In the model game, with more bets to come, bluffs could be {0}, since some will give up later.",
        "この先も打ち続けるモデルゲームなら、後で諦める分を含めて、ブラフは {0} まで増やせます。";
    DEFENCE = "The defence", "ディフェンス";
    DEFENDS = "Here {0} goes on {1} of the time. It takes {2} to stop a hopeless bluff from gaining (MDF).",
        "{0}が続行する頻度は {1} です。勝ち目のないブラフを防ぐには {2} が必要です（MDF）。";
    NEAR_MDF = "The two are close, as in the model game.", "モデルゲームと同じく、両者はほぼ一致します。";
    BLUFFS_HAVE_EQUITY = "These bluffs are not hopeless: they win {0} of the time without betting, so it takes less to stop them.",
        "ここでのブラフは勝率が {0} あり、ベットしなくても価値があります。そのため、MDF より少ない防御で足ります。";
    FEW_HAVE_THE_PRICE = "A call must win {0} of the time, and only {1} of the range does against this bet.",
        "コールには勝率 {0} が必要ですが、それを満たすのはレンジの {1} だけです。";
    MANY_HAVE_THE_PRICE = "A call need win only {0} of the time, and {1} of the range does against this bet.",
        "コールに必要な勝率は {0} で、レンジの {1} がそれを満たします。";
    MDF_IS_A_GUIDE = "MDF leaves out blockers, ties, raises, rake and later streets, and no one simple cause accounts for this gap.",
        "MDF はブロッカー、引き分け、レイズ、レーキ、この先のストリートを考慮しません。この差を説明できる単純な理由は一つに絞れません。";

    BOARD_LENGTH = "A board needs three to five cards, and this one has {0}.", "ボードは 3 〜 5 枚です。今は {0} 枚です。";
    CARD_TWICE = "{0} is on the board twice.", "{0} がボードに 2 枚あります。";
    BAD_TERM = "“{1}” in {0}’s range ({2}) is not a hand. Write hands as QQ+, A5s-A2s or AhKh, and a weight up to 1 as AQo:0.5.",
        "{0}のレンジ（{2}）の「{1}」を読めません。ハンドは QQ+、A5s-A2s、AhKh、重みは AQo:0.5 のように 1 以下で書いてください。";
    EMPTY_RANGE = "No hand in {0}’s range can be dealt beside this board.", "{0}のレンジには、このボードで配れるハンドがありません。";
    NO_DEAL = "Every hand of one range shares a card with every hand of the other, so nothing can be dealt.", "両者のハンドがどの組み合わせでも同じカードを使うため、配れません。";
    TOO_MUCH_MEMORY = "This tree needs about {0} MB, and the limit is {1} MB.", "このゲーム木には約 {0} MB が必要で、上限の {1} MB を超えます。";
    TOO_MANY_NODES = "This tree has over {0} points of betting on one street.", "1 ストリートの分岐が上限の {0} を超えています。";
    LATER_TOO_LARGE = "With all of its sizes and raises, a later street would need over {0} MB.", "この先のストリートをすべてのサイズとレイズで解くと、{0} MB を超えます。";

    METHOD_RULES = "A deal’s chance follows the two weights, among hands that share no card. Later cards are equally likely. The betting is the toy solver’s, and the same player acts first on every street. A value is chips collected, after rake, less chips put in, over the starting pot. Only the listed sizes exist, and the ranges are taken as given.",
        "配られる確率は、カードが重ならないハンド同士の重みの積に比例し、この先のカードは等確率です。ベットのルールはトイソルバーと同じで、どのストリートでも先手が先に行動します。価値は、レーキを引いて得たチップから出したチップを引き、最初のポットで割ったものです。指定したサイズとレンジだけを前提にします。";
    METHOD_SOLVING = "Discounted regret minimisation goes through every hand and every card, with no sampling. Best responses then measure the exploitability. Without rake, the true value is within twice that; with rake, that is only a guide. A hand whose actions are worth about the same may have another mix in an equally good solution.",
        "割引付きリグレット最小化で、サンプリングせずにすべてのハンドとカードを計算し、最適反応で搾取可能度を測ります。レーキがなければ真の価値はその 2 倍以内にあり、レーキがある場合は目安です。期待値がほぼ同じアクションの頻度は、同じくらい良い別の解では変わることがあります。";
    METHOD_GRADES = "A large flop is solved with plain later streets. Each is solved again with all of its sizes when you reach it. In a graded hand, the sizes that were played join the tree, and a decision costs the value of the best action less that of yours, for your very cards. Values are chips: a tournament’s prizes play no part, and rake counts only if you set it.",
        "大きなフロップは、この先のストリートを簡略にして解き、そこへ進んだときにすべてのサイズで解き直します。採点では実際に使われたサイズをゲーム木に加え、あなたのカードでの最善のアクションと実際のアクションの期待値の差を損失とします。期待値はチップで測り、トーナメントの賞金は考慮しません。レーキは設定した場合だけ計算します。";
    METHOD_REASONS = "The reasons measure the solution against the model game of bet sizing, the AKQ game. A bluff is a hand with under 50% equity against the opponent’s whole range, and a middling hand has 25% to 85%. The model takes the bettor’s hands with 75% or more as aces, and those with 25% or less as queens.",
        "理由の欄は、解をベットサイズのモデルゲーム（AKQ ゲーム）と比べたものです。相手のレンジ全体に対する勝率が 50% 未満のハンドをブラフ、25 〜 85% を中程度とします。モデルでは、ベットする側の勝率 75% 以上を A、25% 以下を Q とみなします。";
}

pub const METHOD: &[Text] = &[METHOD_RULES, METHOD_SOLVING, METHOD_GRADES, METHOD_REASONS];

pub fn kind(kind: Kind) -> Text {
    match kind {
        Kind::FullHouseOrBetter => FULL_HOUSE,
        Kind::Flush => FLUSH,
        Kind::Straight => STRAIGHT,
        Kind::Set => SET,
        Kind::Trips => TRIPS,
        Kind::TwoPair => TWO_PAIR,
        Kind::Overpair => OVERPAIR,
        Kind::TopPair => TOP_PAIR,
        Kind::SecondPair => SECOND_PAIR,
        Kind::WeakPair => WEAK_PAIR,
        Kind::PlaysTheBoard => PLAYS_THE_BOARD,
        Kind::FlushDraw => FLUSH_DRAW,
        Kind::StraightDraw => STRAIGHT_DRAW,
        Kind::AceHigh => ACE_HIGH,
        Kind::Air => AIR,
    }
}

/// Such as `K♠9♠`. The selector keeps a suit from becoming an emoji.
pub fn signs(cards: &[Card]) -> String {
    cards.iter().map(|card| format!("{}{}\u{fe0e}", card.rank_name(), card.suit_sign())).collect()
}

/// As a card's face has it, with 10 for the T of a range.
pub fn printed_rank(card: Card) -> String {
    match card.rank_name() {
        'T' => "10".into(),
        letter => letter.into(),
    }
}

pub fn card_name(card: Card) -> String {
    [CLUBS, DIAMONDS, HEARTS, SPADES][usize::from(card.suit())].fill(&[&printed_rank(card)])
}

pub fn remark(remark: &Remark) -> String {
    match remark {
        Remark::Connectors { term, read_as } => CONNECTORS.fill(&[term, &read_as.replace(',', ", ")]),
        Remark::Overlap { term } => OVERLAP.fill(&[term]),
    }
}

fn in_megabytes(bytes: f64) -> String {
    format::amount(bytes / MEGABYTE as f64)
}

impl Worded for Problem {
    fn words(&self) -> String {
        match self {
            Self::BoardLength(cards) => BOARD_LENGTH.fill(&[&cards.to_string()]),
            Self::CardTwice(card) => CARD_TWICE.fill(&[&signs(&[*card])]),
            Self::BadTerm { player, term } => {
                BAD_TERM.fill(&[solver::player(*player).get(), term, fields::RANGES[*player as usize]])
            }
            Self::EmptyRange(player) => EMPTY_RANGE.fill(&[solver::player(*player).get()]),
            Self::NoDeal => NO_DEAL.into(),
            Self::TooDeep => problems::TOO_DEEP.fill(&[&format::exact(fields::DEEPEST_STACK)]),
            Self::TooLarge { megabytes: Some(megabytes) } => {
                TOO_MUCH_MEMORY.fill(&[&format::significant(*megabytes as f64, 3), &in_megabytes(fields::MOST_MEMORY)])
            }
            Self::TooLarge { megabytes: None } => TOO_MANY_NODES.fill(&[&format::count(fields::MOST_NODES as u32)]),
            Self::LaterTooLarge => LATER_TOO_LARGE.fill(&[&in_megabytes(fields::USUAL_MEMORY)]),
            Self::HandOnBoard(card) => review::HAND_ON_BOARD.fill(&[&signs(&[*card])]),
            Self::Misplayed { number, step, misplay } => review::misplayed(*number, *step, *misplay),
            Self::StrayLock(lock) => problems::STRAY_LOCK.fill(&[lock]),
        }
    }
}
