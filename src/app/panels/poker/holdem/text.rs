//! The hold'em solver.

use edgewise::holdem::{Card, Cut, Kind, Problem, Remark, fields};
use edgewise_core::job::MEGABYTE;
use edgewise_headless::format;

use crate::panels::poker::solver::text as solver;
use crate::text::Text;
use crate::text::problems::{self, Worded};

crate::text::texts! {
    RIVER = "A river with wide ranges", "リバー：広いレンジ同士";
    POLAR_RIVER = "River: the large polar bet", "リバー：ポラライズした大きなベット";
    RANGE_BET = "Flop: a small bet with everything", "フロップ：全レンジで小さくベット";
    DRAWS = "A turn full of draws", "ターン：ドローの多いボード";
    BLOCKERS = "Bluffing with a blocker", "ブロッカーでブラフする";
    AKQ = "The AKQ game in real cards", "実際のカードで AKQ ゲーム";
    RAKED = "A river with rake", "リバー：レーキあり";

    PREMISE = "On {0}, the pot is {1} with {2} behind. Combos: {3} out of position (OOP), and {4} in position (IP).",
        "ボード {0}、ポット {1}、スタック {2}。アウトオブポジション（OOP）は {3} コンボ、インポジション（IP）は {4} コンボです。";
    RAKE_IS = "a rake of {0}", "レーキ {0}";
    CAP_IS = "rake capped at {0}", "レーキの上限 {0}";
    ACCURACY_IS = "a target of {0} of the pot", "目標精度はポットの {0}";
    VERDICT = "With {1} equity, IP wins {0} of the pot, and OOP {2}.",
        "勝率 {1} の IP がポットの {0} を、OOP が {2} を得ます。";
    RAKE_TAKES = "Rake takes about {0} of the starting pot.", "レーキは平均で、最初のポットの約 {0} です。";
    EXPLOITABILITY = "A best response to this play would gain {0} of the pot; ± is twice that. Equity is the share won with no more betting.",
        "この戦略への最適反応で得られる利得（搾取可能度）はポットの {0} で、± はその 2 倍です。勝率は、これ以上ベットがない場合の取り分です。";
    GAVE_UP = "The solver stopped short of the accuracy that was asked for.", "指定の精度には届かずに計算を終えました。";
    FLOP_WAITS = "This flop takes about {0} MB and up to a minute, so it waits until you ask.", "このフロップの計算には約 {0} MB と最長 1 分ほどかかるため、ボタンを押すと始まります。";
    SOLVE = "Solve this flop", "このフロップを解く";

    BOARD = "Board", "ボード";
    PICK_BOARD = "Pick the board", "ボードを選ぶ";
    BOARD_HINT = "Three to five cards. Press a card to add it or take it away.", "3 〜 5 枚です。カードを押すと追加・削除できます。";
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
    RANGE_HINT = "Paste a range as other tools write it: QQ+, A5s-A2s, KTo+, AhKh, AQo:0.5 or [50]JJ[/50].",
        "他のツールのレンジをそのまま貼れます：QQ+、A5s-A2s、KTo+、AhKh、AQo:0.5、[50]JJ[/50]。";
    CONNECTORS = "{0} was read as {1}.", "{0} は {1} として読みました。";
    OVERLAP = "{0} gives some hands a second weight. The later one is used.", "{0} は前に出たハンドと重複します。後の重みを使います。";
    SIZES_HINT = "Sizes are shares of the pot (33%), a raise to so many times the bet (2.5x), geo, allin or none. Geo is the size that ends all-in by the river. A semicolon starts the next street.",
        "サイズは、ポット比（33%）、相手のベットの倍数（2.5x）、geo、allin、none で指定します。geo はリバーでちょうどオールインになるジオメトリックサイズです。セミコロンでストリートを区切ります。";
    MORE_SETTINGS = "Rake, raises and accuracy", "レーキ・レイズ回数・精度";
    RAKE = "Rake", "レーキ";
    CAP = "Its cap, in chips", "上限（チップ）";
    RAKE_HINT = "The house’s share of the final pot.", "最終的なポットからハウスが取る割合です。";
    ACCURACY = "Accuracy", "精度";
    ACCURACY_HINT = "Solving stops once a best response gains less than this share of the pot.", "最適反応の利得がポットのこの割合を下回ったら、計算を終えます。";

    TO_ACT = "Pot {0}: {1} to act. Play gets here {2} of the time.", "ポット {0}：{1} の番です。ここに来る確率は {2} です。";
    NEVER_REACHED = "Pot {0}: {1} to act. The solution hardly ever gets here, so this play deters a slip but is less exact.",
        "ポット {0}：{1} の番です。均衡ではほぼここに来ません。以下は相手のミスに備えたプレイで、精度は低めです。";
    HARDLY_OVER = "The hand is over. {0} The solution hardly ever ends this way.", "ハンドは終了です。{0}均衡ではほぼこの終わり方になりません。";
    CHOOSE_A_CARD = "Pot {0}. Choose the next card.", "ポット {0}。次のカードを選んでください。";
    NEXT_CARD = "The next card", "次のカード";
    UNSOLVED = "The later streets can be walked once solving has ended.", "この先のストリートは、計算が終わると表示できます。";
    LOCKED_HERE = "You have locked this decision, for some or all of the hands.", "この場面では、一部またはすべてのハンドの頻度を固定しています。";
    GRID = "Each hand’s mix", "ハンドごとの戦略";
    GRID_HINT = "From the left: the largest bet, down to check, call and fold. Height is how much of a hand gets here. Choose one for its combos.",
        "左から大きいベットの順に、チェック・コール、フォールドと並びます。高さはここに来る割合です。選ぶとコンボ別に表示します。";
    NOT_HERE = "not here", "該当なし";
    COMBOS = "Combo by combo", "コンボごとの詳細";
    CLASS_HERE = "{0}, of which {1} gets here", "{0}（ここに来る割合 {1}）";
    NOT_IN_RANGE = "{0} is not in this range", "{0} はこのレンジにありません";
    BLOCKS = "Blocks", "ブロック";
    COMBOS_HINT = "With each frequency is the action’s value in chips, against giving up now. Blocks: how much these two cards rule out of the opponent’s hands with over 50% equity, and of the rest.",
        "頻度に添えた数は、今降りる場合と比べた期待値（チップ）です。ブロックは、相手の強いハンド（勝率 50% 超）とそれ以外を、この 2 枚がそれぞれどれだけ減らすかを示します。";
    CHOSEN_CLASS = "{0}, as chosen on the grid", "{0}（表で選択中）";
    WORTH_HINT = "Each takes a solution of its own, so on a flop this can take minutes.", "サイズごとに解き直すため、フロップでは数分かかることがあります。";

    RANGES = "The two ranges", "両者のレンジ";
    RANGES_SUBTITLE = "At the point on show", "表示中の場面";
    KINDS = "Kinds of hand", "役ごとの戦略";
    KIND = "{0} holds", "{0} の役";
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
    AIR = "Air", "役なし";
    CLUBS = "{0} of clubs", "クラブの {0}";
    DIAMONDS = "{0} of diamonds", "ダイヤの {0}";
    HEARTS = "{0} of hearts", "ハートの {0}";
    SPADES = "{0} of spades", "スペードの {0}";

    WHY = "Why it is played so", "この戦略になる理由";
    AS_A_TOY_GAME = "Open as a toy game", "トイゲームで開く";
    YOUR_OWN = "You have locked this decision, so its frequencies are yours, and not the solution’s.", "この場面は固定されているため、頻度は均衡ではなく、指定した値です。";
    WHO_IS_AHEAD = "Who is ahead", "どちらが有利か";
    STRONGER = "{0} has the stronger range, with {1} equity.", "レンジは {0} が強く、勝率は {1} です。";
    EVEN_RANGES = "The ranges are about even: OOP has {0} equity, and IP {1}.", "レンジはほぼ互角で、勝率は OOP が {0}、IP が {1} です。";
    HAS_THE_NUTS = "{0} has more of the nuts: hands with {1} equity or more are {2} of its range, and {3} of the other’s.",
        "ナッツ級（勝率 {1} 以上）は {0} に多く、レンジの {2} を占めます。相手は {3} です。";
    EVEN_NUTS = "Neither has more of the nuts: hands with {0} equity or more are {1} of OOP’s range, and {2} of IP’s.",
        "ナッツ級（勝率 {0} 以上）の割合に大差はなく、OOP が {1}、IP が {2} です。";
    SIZE = "The size", "サイズ";
    MAIN_BET = "The main size is “{0}”, used {1} of the time. It adds {2} of the pot.", "主なサイズは「{0}」（ポットの {2}）で、頻度は {1} です。";
    ONLY_SIZE = "It is the only size on offer.", "選べるサイズはこれだけです。";
    LEVEL_SIZES = "“{0}” would be worth the same to these hands.", "これらのハンドにとっては「{0}」でも価値は同じです。";
    THIN = "{0} of them are middling, which suits a small bet.", "その {0} は中程度の強さなので、小さいベットが向いています。";
    BETTER_SIZE = "These hands win {1} of the pot more by it than by “{0}”.", "これらのハンドは「{0}」よりもポットの {1} だけ多く得ます。";
    POLAR = "They are nearly all strong or weak, which suits a large bet.", "ほぼ強いか弱いかのどちらかのハンドなので、大きいベットが向いています。";
    BLUFFS = "Value and bluffs", "バリューとブラフ";
    VALUE_TO_BLUFFS = "Of the hands that use this size, {0} have 50% equity or more, and {1} are bluffs with less.",
        "このサイズを使うハンドのうち、勝率 50% 以上が {0}、それ未満のブラフが {1} です。";
    TOY_BLUFFS = "In the AKQ game, bluffs would be {0}, at which a call just breaks even.", "AKQ ゲームではブラフが {0} で、そのときコールの損益がちょうどゼロになります。";
    TOY_BLUFFS_EARLY = "In the AKQ game, with geometric bets to come, bluffs could be {0}, since some will give up later.",
        "この先もジオメトリックに打つ AKQ ゲームなら、後で諦める分を含めて、ブラフは {0} まで増やせます。";
    DEFENCE = "The defence", "ディフェンス";
    DEFENDS = "{0} goes on {1} of the time. The minimum defence frequency (MDF), which stops a worthless bluff from gaining, is {2}.",
        "{0} が続行する頻度は {1} です。価値のないブラフに利益を与えない最小防御頻度（MDF）は {2} です。";
    NEAR_MDF = "The two are close, as in the AKQ game.", "AKQ ゲームと同じく、両者はほぼ一致します。";
    BLUFFS_HAVE_EQUITY = "These bluffs are not worthless: they have {0} equity, so they gain something without betting, and it takes less to stop them.",
        "ここでのブラフは勝率が {0} あり、ベットしなくても価値があります。そのため、MDF より少ない防御で足ります。";
    FEW_HAVE_THE_PRICE = "A call needs {0} equity, and only {1} of the range has that against this bet.", "コールには勝率 {0} が必要ですが、それを満たすのはレンジの {1} だけです。";
    MANY_HAVE_THE_PRICE = "A call needs only {0} equity, and {1} of the range has that against this bet.", "コールに必要な勝率は {0} で、レンジの {1} がそれを満たします。";
    MDF_IS_A_GUIDE = "MDF leaves out blockers, ties, raises, rake and later streets, and no one simple cause accounts for this gap.",
        "MDF はブロッカー、引き分け、レイズ、レーキ、この先のストリートを考慮しません。この差を説明できる単純な理由は一つに絞れません。";

    BOARD_LENGTH = "A board needs three to five cards, and this one has {0}.", "ボードは 3 〜 5 枚です。今は {0} 枚です。";
    CARD_TWICE = "{0} is on the board twice.", "{0} がボードに 2 枚あります。";
    BAD_TERM = "“{1}” in {0}’s range ({2}) is not a hand. Write hands as QQ+, A5s-A2s or AhKh, and a weight up to 1 as AQo:0.5.",
        "{0} のレンジ（{2}）の「{1}」を読めません。ハンドは QQ+、A5s-A2s、AhKh、重みは AQo:0.5 のように 1 以下で書いてください。";
    EMPTY_RANGE = "{0}’s range has no hand that can be dealt beside this board.", "{0} のレンジには、このボードで配れるハンドがありません。";
    NO_DEAL = "Every hand of one range shares a card with every hand of the other, so nothing can be dealt.", "両者のハンドがどの組み合わせでも同じカードを使うため、配れません。";
    TOO_MUCH_MEMORY = "This tree needs about {0} MB, and the limit is {1} MB. {2}", "このゲーム木には約 {0} MB が必要で、上限の {1} MB を超えます。{2}";
    TOO_MANY_NODES = "This tree has over {0} points of betting on one street. {1}", "1 ストリートの分岐が上限の {0} を超えています。{1}";
    CUT_TO_FIRST_SIZE = "Keep only the first size in each list, and it fits.", "各リストの最初のサイズだけを残すと収まります。";
    CUT_RANGES = "Cut both ranges to about {0}% of their combos, and it should fit.", "両者のコンボ数を約 {0}% に絞れば収まる見込みです。";
    CUT_A_STREET = "Add a card to the board, and it fits. To solve from this street, narrow the ranges and keep fewer sizes, as the examples do.",
        "ボードを 1 枚増やすと収まります。ここから解くには、例のようにレンジを絞り、サイズを減らしてください。";
    CUT_ALL = "Cut the sizes and the raises, and narrow the ranges.", "サイズとレイズ回数を減らし、レンジも絞ってください。";

    METHOD_RULES = "A deal’s chance follows the two weights, among hands that share no card. Later cards are equally likely. The betting is the toy solver’s, and OOP acts first on every street. A value is chips collected, after rake, less chips put in, over the starting pot. Only the listed sizes exist, and the ranges are taken as given.",
        "配られる確率は、カードが重ならないハンド同士の重みの積に比例し、この先のカードは等確率です。ベットのルールはトイソルバーと同じで、各ストリートで OOP が先に行動します。価値は、レーキを引いて得たチップから出したチップを引き、最初のポットで割ったものです。指定したサイズとレンジだけを前提にします。";
    METHOD_SOLVING = "Discounted regret minimisation goes through every hand and every card, with no sampling. Best responses then measure the exploitability. Without rake, the true value is within twice that; with rake, that is only a guide. A hand whose actions are worth about the same may have another mix in an equally good solution.",
        "割引付きリグレット最小化で、サンプリングせずにすべてのハンドとカードを計算し、最適反応で搾取可能度を測ります。レーキがなければ真の価値はその 2 倍以内にあり、レーキがある場合は目安です。期待値がほぼ同じアクションの頻度は、同じくらい良い別の解では変わることがあります。";
    METHOD_REASONS = "The reasons measure the solution against the AKQ game. A bluff is a hand with under 50% equity against the opponent’s whole range, and a middling hand has 25% to 85%. The toy game takes the bettor’s hands with 75% or more as aces, and those with 25% or less as queens.",
        "理由の欄は、解を AKQ ゲームと比べたものです。相手のレンジ全体に対する勝率が 50% 未満のハンドをブラフ、25 〜 85% を中程度とします。トイゲームでは、ベットする側の勝率 75% 以上を A、25% 以下を Q とみなします。";
}

pub const METHOD: &[Text] = &[METHOD_RULES, METHOD_SOLVING, METHOD_REASONS];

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

fn advice(cut: Cut) -> String {
    match cut {
        Cut::OneRaise => problems::CUT_TO_ONE_RAISE.into(),
        Cut::FirstSize => CUT_TO_FIRST_SIZE.into(),
        Cut::NoRaises => problems::CUT_RAISES.into(),
        Cut::Ranges(percentage) => CUT_RANGES.fill(&[&percentage.to_string()]),
        Cut::NextCard => CUT_A_STREET.into(),
        Cut::SizesAndRaises => CUT_ALL.into(),
    }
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
            Self::TooLarge { megabytes: Some(megabytes), cut } => {
                let limit = format::amount(fields::MOST_MEMORY / MEGABYTE as f64);
                TOO_MUCH_MEMORY.fill(&[&format::significant(*megabytes as f64, 3), &limit, &advice(*cut)])
            }
            Self::TooLarge { megabytes: None, cut } => {
                TOO_MANY_NODES.fill(&[&format::count(fields::MOST_NODES as u32), &advice(*cut)])
            }
            Self::StrayLock(lock) => problems::STRAY_LOCK.fill(&[lock]),
        }
    }
}
