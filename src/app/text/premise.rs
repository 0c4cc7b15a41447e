//! Each panel's premise: what was asked, in a line.

use edgewise::Number;

super::texts! {
    WITH_SETTINGS = "{0} · {1}", "{0}{1}。";
    AS_USUAL = " The other rules: {0}.", "そのほかのルール：{0}。";
    BETWEEN_SETTINGS = " · ", "、";
    TRIALS = "{0} trials", "試行 {0} 回";
    SEED = "seed {0}", "シード {0}";

    EVEN_MONEY = "even money", "等倍（2.00 倍）";
    ODDS = "odds of {0}", "オッズ {0}";
    RACE = "{0} to start, {1} at {2}, winning {3}.", "資金 {0} で始め、{2}・勝率 {3} で {1}賭けます。";
    RACE_ON_RECORD = "{0} to start, {1} at {2}, on a record of {3}.",
        "資金 {0} で始め、{2} で {1}賭けます。勝率は戦績 {3} からしか分かりません。";
    RACE_ON_OUTCOMES = "{0} to start, {1} with {2} outcomes and an edge of {3}.",
        "資金 {0} で始め、結果が {2} 通り・エッジ {3} で {1}賭けます。";
    CHIP = "chips of {0}", "チップ単位 {0}";
    MIN = "bets of at least {0}", "最低賭け金 {0}";
    MAX = "bets of at most {0}", "最高賭け金 {0}";
    TARGET = "play stops on reaching {0}", "{0} に届いたら終了";
    STOP = "play stops on falling to {0}", "{0} まで減ったら終了";
    OVER_RESETS = "a stake over the maximum restarts its system", "上限を超えたら最初の賭け金に戻る";
    SHORT_STOPS = "a stake that the bankroll cannot cover ends play", "資金が賭け金に足りなければ終了";
    OVER_STOPS = "a stake over the maximum ends play", "上限を超えたら終了";
    FIXED_COUNT = "every trial has the same number of wins", "勝ち数は全試行で同じ";
    NUMPY = "shuffled as NumPy would", "NumPy と同じシャッフル";

    ONE_DECK = "One deck", "1 デッキ";
    DECKS = "{0} decks", "{0} デッキ";
    INFINITE_DECK = "An infinite deck", "無限デッキ";
    OWN_SHOE = "Your own shoe of {0} cards", "カスタムシュー（{0} 枚）";
    TABLE = "{0}, blackjack pays {1}.", "{0}、ブラックジャックの配当 {1}。";
    ONE_GONE = "1 card is gone", "1 枚が出た後";
    GONE = "{0} cards are gone", "{0} 枚が出た後";
    NONE_GONE = "dealt cards change nothing in this deck", "無限デッキなので出たカードの影響なし";
    STANDS_ON = "the dealer stands on {0}", "ディーラーは {0} でスタンド";
    HITS_SOFT = "the dealer hits soft {0}", "ディーラーはソフト {0} でヒット";
    STANDS_SOFT = "the dealer stands on soft 17", "ディーラーはソフト 17 でスタンド";
    PEEKS = "the dealer peeks for blackjack", "ホールカードの確認あり";
    DOUBLE_ANY = "doubling on any two cards", "最初の 2 枚なら常にダブル可";
    DOUBLE_AFTER_SPLIT = "doubling after a split", "スプリット後のダブル可";
    SPLITS_TO_FOUR = "splitting to 4 hands", "スプリットは 4 ハンドまで";
    NO_RESPLIT_ACES = "no resplitting of aces", "A の再スプリット不可";
    ONE_CARD_TO_ACES = "one card to each split ace", "スプリットした A には 1 枚だけ";
    NO_SURRENDER = "no surrender", "サレンダーなし";
    NO_PEEK = "no hole card", "ホールカードなし";
    TIE_21 = "all 21s tie", "21 同士は引き分け";
    DOUBLE_HARD = "doubling on hard {0} only", "ダブルはハード {0} のみ";
    DOUBLE_ANYTIME = "doubling on any number of cards", "何枚でもダブル可";
    NO_DOUBLING = "no doubling", "ダブル不可";
    NO_DOUBLE_AFTER_SPLIT = "no doubling after a split", "スプリット後のダブル不可";
    NO_SPLITS = "no splitting", "スプリット不可";
    SPLITS = "splitting to {0} hands", "スプリットは {0} ハンドまで";
    RESPLIT_ACES = "aces may be resplit", "A の再スプリット可";
    HIT_SPLIT_ACES = "split aces may be hit", "スプリットした A にヒット可";
    LATE_SURRENDER = "late surrender", "レイトサレンダー";
    EARLY_SURRENDER = "early surrender", "アーリーサレンダー";
    EARLY_TEN = "early surrender against a ten", "10 に対するアーリーサレンダー";
    CHARLIE = "{0} cards without busting win", "{0} 枚チャーリー";
    PUSH_22 = "a dealer’s 22 pushes", "ディーラーの 22 は引き分け";
    SURRENDER_ANYTIME = "surrender at any time", "いつでもサレンダー可";

    FEE = "each trade costs {0}", "売買手数料 {0}";
    INTEREST = "cash earns {0} a year", "現金の金利は年 {0}";

    ONE_STREET = "one street", "1 ストリート";
    STREETS = "{0} streets", "{0} ストリート";
    SIZING = "Pot {0}, stack {1}, {2}, {3} winners.", "ポット {0}、スタック {1}、{2}、勝ち手 {3}。";
    OWN_BETS = "your own bet sizes", "ベットサイズは自分で指定";
    OWN_BLUFF = "you bluff {0} of the time", "ブラフ率は {0} に指定";
    OWN_CALL = "your opponent calls {0} of the time", "コール率は {0} に指定";

    SOLVER = "One card each, {0} against {1}. Pot {2}, stack {3}, {4}.",
        "カードは各自 1 枚、先手 {0} 対 後手 {1}。ポット {2}、スタック {3}、{4}。";
    EACH_PLAYER = "each player", "両者";
    NEVER_BETS = "no bets for {0}", "{0}はベットなし";
    NEVER_RAISES = "no raises for {0}", "{0}はレイズなし";
    BETS_OF = "{0} bets {1}", "{0}のベットは {1}";
    RAISES_OF = "{0} raises {1}", "{0}のレイズは {1}";
    POTS = "{0} pot", "ポットの {0}";
    ALL_IN = "all-in", "オールイン";
    GEOMETRIC_SIZE = "even steps to all-in", "オールインまで等比のサイズ";
    DEFENDERS = "{0} opponents", "相手は {0} 人";
    NOTHING = "nothing", "なし";
    OR = " or ", "・";
    THEN = ", then ", " → ";
    MOST_RAISES = "raises a street: {0}", "各ストリートのレイズ回数 {0}";
    TIES = "both may hold the same rank", "同じランクも配られる";
    NO_MIN_RAISE = "no minimum raise", "最低レイズ額なし";
    LOCKS = "locked decisions: {0}", "固定した判断 {0} 件";
    DIGITS = "solved to {0} digits", "{0} 桁まで求解";
}

pub fn streets(count: Number) -> String {
    if count == Number::ONE { ONE_STREET.fill(&[]) } else { STREETS.fill(&[&count.to_string()]) }
}
