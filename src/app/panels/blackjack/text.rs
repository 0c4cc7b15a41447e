//! The blackjack and dealer panels.

use edgewise::blackjack::{Action, Decks, Rank, Row};

use crate::text::Text;

crate::text::texts! {

    SIX_DECKS = "Six-deck shoe game", "6 デッキの標準ルール";
    LIBERAL = "Six decks, surrender, resplit aces", "6 デッキ、サレンダー・A の再スプリット可";
    EIGHT_DECKS = "Eight decks, dealer hits soft 17", "8 デッキ、ソフト 17 でヒット";
    SIX_TO_FIVE = "Six decks, 6:5, hits soft 17", "6 デッキ、配当 6:5、ソフト 17 でヒット";
    DOUBLE_DECK = "Two decks, hits soft 17, no double after a split", "2 デッキ、ソフト 17 でヒット、スプリット後のダブル不可";
    SINGLE_DECK = "One deck, 6:5, hits soft 17, no double after a split",
        "1 デッキ、配当 6:5、ソフト 17 でヒット、スプリット後のダブル不可";
    EUROPEAN = "European: no hole card, double on 9 to 11, one split",
        "ヨーロピアン：ホールカードなし、ダブルは 9〜11、スプリットは 1 回";
    SIX_CARD_CHARLIE = "Six decks, six-card Charlie", "6 デッキ、6 枚チャーリー";
    SOCIAL_EVEN = "A typical social casino, paying 1:1", "ゲーム内カジノの例：配当 1:1";
    SOCIAL_BONUS = "A typical social casino, paying 3:2", "ゲーム内カジノの例：配当 3:2";

    THE_SHOE = "The cards", "カード";
    DECKS = "Decks", "デッキ数";
    DECKS_MEANING = "How many decks are shuffled together, into what is called the shoe. Type ∞ for a game that never runs short of any card.",
        "一緒にシャッフルするデッキの数です。その束をシューと呼びます。∞ は、どのカードも減らないゲームです。";
    CUSTOM_SHOE = "Custom shoe: ten counts, ace first", "カスタムシュー：A から順に 10 種の枚数";
    OWN_SHOE = "Your own shoe", "カスタムシュー";
    SO_MANY_OF = "{0} × {1}", "{1} が {0} 枚";
    THE_DEALER = "The dealer", "ディーラー";
    STANDS_ON = "Stands on", "スタンドする合計";
    STANDS_ON_MEANING = "The dealer takes cards until reaching this total. Casinos use 17.",
        "ディーラーはこの合計に届くまでカードを引きます。カジノでは 17 です。";
    SOFT = "Soft {0}", "ソフト {0}";
    SOFT_RULE = "On soft 17", "ソフト 17 のとき";
    SOFT_AT_THRESHOLD = "On a soft total at the threshold", "基準の合計がソフトのとき";
    SOFT_MEANING = "A soft total counts an ace as 11: A,6 is soft 17. The felt says whether the dealer then stops or takes a card.",
        "ソフトは A を 11 と数えた合計です（A,6 はソフト 17）。そこで止まるか引くかは、テーブルに書いてあります。";
    STANDS = "Stands", "スタンド";
    HITS = "Hits", "ヒット";
    HOLE_CARD = "Hole card", "ホールカード";
    PEEKS = "Peeks", "確認する";
    NO_HOLE_CARD = "None", "なし";
    PEEK_MEANING = "The dealer’s face-down card. A dealer who peeks at it ends the round at once with a blackjack. No hole card with “original bets only” is the same as a peek.",
        "ディーラーの伏せたカードです。確認してブラックジャックなら、その場で勝負が終わります。ホールカードなしでも、失うのが最初の賭け金だけ（OBO）なら「確認する」と同じです。";
    NATURAL_PAYS = "Blackjack pays", "BJ の配当";
    NATURAL_MEANING = "A blackjack is an ace and a ten as your first two cards. At 3:2 a bet of 10 wins 15, and at 6:5 only 12.",
        "最初の 2 枚が A と 10 点札ならブラックジャック（BJ）です。10 賭けると、3:2 では 15、6:5 では 12 の勝ちです。";
    ANY_PAYOUT = "Any payout", "任意の配当";
    THREE_TO_TWO = "3:2", "3:2";
    SIX_FOR_FIVE = "6:5", "6:5";
    EVEN_MONEY = "1:1", "1:1";
    THE_PLAYER = "The player", "プレイヤー";
    DOUBLE_ON = "Double on", "ダブルの条件";
    DOUBLE_MEANING = "To double is to bet as much again, for one last card. A hard total has no ace that counts as 11.",
        "ダブルは、賭け金を倍にして 1 枚だけ引くことです。ハードは、11 と数える A のない合計です。";
    ANY_TWO = "Any two cards", "最初の 2 枚なら常に";
    NINE_TO_ELEVEN = "Hard 9 to 11", "ハード 9〜11";
    TEN_OR_ELEVEN = "Hard 10 or 11", "ハード 10・11";
    ANY_NUMBER = "Any number of cards", "何枚でも";
    NOTHING = "Nothing", "不可";
    AFTER_SPLIT = "Double after a split", "スプリット後のダブル";
    SPLIT_UP_TO = "Split up to (hands)", "スプリットの上限";
    SPLIT_MEANING = "A pair may be split into two hands, each with its own bet. 1 means no splitting.",
        "ペアは 2 つのハンドに分け、それぞれに賭けられます。1 はスプリット不可です。";
    NO_SURRENDER = "Not allowed", "不可";
    LATE = "Late", "レイト";
    EARLY = "Early", "アーリー";
    ANY_TIME = "At any time", "いつでも";
    SURRENDER_MEANING = "You give up the hand for half the bet. Only early surrender escapes a dealer’s blackjack.",
        "賭け金の半分を払って降ります。ディーラーの BJ にも有効なのはアーリーだけです。";
    UNUSUAL = "Unusual rules", "特殊なルール";
    OTHER_RULES = "The other rules", "その他のルール";
    OTHER_RULES_HINT = "These change what you win, and not how the dealer’s hand ends.",
        "損益には影響しますが、ディーラーの最終ハンドは変わりません。";
    RESPLIT_ACES = "Resplit aces", "A の再スプリット";
    HIT_SPLIT_ACES = "Hit split aces", "スプリットした A にヒット";
    ALL_21S_TIE = "All 21s tie", "21 同士はすべて引き分け";
    EARLY_TEN = "Early surrender against a ten", "10 に対するアーリーサレンダー";
    PUSH_22 = "Dealer’s 22", "ディーラーの 22";
    BUSTS = "Busts", "バースト";
    PUSHES = "Pushes", "引き分け";
    PUSH_22_MEANING = "A push is a tie: you keep your bet, and win nothing.", "引き分けでは賭け金が戻るだけで、勝ちにはなりません。";
    CHARLIE = "Charlie (cards)", "チャーリー（枚数）";
    NO_CHARLIE = "None", "なし";
    CHARLIE_MEANING = "So many cards without going over 21 win at once, after a split too. With no hole card, they even beat a blackjack.",
        "21 を超えずにこの枚数に達すると、その場で勝ちです。スプリット後も有効で、ホールカードなしではディーラーの BJ にも勝ちます。";

    DEALT = "Cards already dealt", "すでに出たカード";
    DEALT_HINT = "Tap a rank to take one out. The small number is how many are left.", "タップすると 1 枚取り除きます。小さい数字は残り枚数です。";
    NEVER_DEPLETED = "An infinite deck never changes. Choose a number of decks first.", "無限デッキは変化しません。先にデッキ数を選んでください。";
    TAKE_OUT = "Take out one {0}: {1} left", "{0} を 1 枚取り除く（残り {1} 枚）";
    PUT_BACK = "Put back one {0}: {1} out", "{0} を 1 枚戻す（{1} 枚除外中）";
    RESHUFFLE = "Put all back", "すべて戻す";
    CARDS_REPLACED = "The cards that you chose can no longer be dealt, so others are shown.", "選んだカードは配れなくなったため、別のカードを表示しています。";

    HOUSE_WINS = "Make the best plays, and the house keeps {0} of every 100 you bet, against {1} at European roulette.",
        "最善手どおりなら、負けは賭け金 100 あたり平均 {0} で済みます（ヨーロピアンルーレットは {1}）。";
    PLAYER_WINS = "Make the best plays, and you gain {0} on every 100 you bet, where European roulette takes {1}.",
        "最善手どおりなら、賭け金 100 あたり平均 {0} の勝ちです（ヨーロピアンルーレットは {1} の負け）。";
    EVEN_GAME = "Make the best plays, and you break even on average.", "最善手どおりなら、平均の損益はゼロです。";
    NO_SYSTEM_HELPS = "No {0} makes that a gain.", "どんな{0}でも、平均はプラスになりません。";
    BETTING_SYSTEM = "betting system", "ベッティングシステム";
    SYSTEM_MEANING = "A rule that sets each bet by your wins and losses, such as doubling after a loss. Counting cards is something else.",
        "負けたら倍にするなど、勝ち負けに応じて賭け金を決める方法です。カウンティングとは別のものです。";
    AFTER_A_SHUFFLE = "That is the average just after a shuffle.", "シャッフル直後のハンドについての値です。";
    NEXT_HAND_ONLY = "That is for the next hand from these very cards.", "この残りカードから配る、次の 1 ハンドについての値です。";
    RETURN_MEANING = "How much of your bet comes back on average, with the best plays. It is exact, for one round from the cards that you have set.",
        "最善手どおりのとき、賭け金のうち平均して戻る割合です。設定したカードから配る 1 ラウンドについての厳密値です。";
    PER_HUNDRED = "Average result per 100 bet", "賭け金 100 あたりの平均損益";
    BEST_WITH = "Best play with your cards", "あなたのハンドの最善手";
    RETURNS_MORE = "{0} gives you more back.", "{0}のほうが有利です。";
    RETURN_THE_SAME = "Both give you the same back.", "どちらも還元率は同じです。";

    STRATEGY = "Strategy", "戦略表";
    COLOUR_BY = "Show", "表示";
    BEST_PLAY = "Best play", "最善手";
    EXPECTED_VALUE = "Average result", "平均損益";
    COST = "Cost of a mistake", "ミスの損失";
    PART = "Part of the grid", "表の種類";
    HARD_TOTALS = "Hard totals", "ハード";
    SOFT_TOTALS = "Soft totals", "ソフト";
    PAIRS = "Pairs", "ペア";
    UP_CARD = "Dealer’s card", "ディーラーのカード";
    HARD = "Hard {0}", "ハード {0}";
    AXES = "Your hand ↓  Dealer’s card →", "自分のハンド ↓　ディーラーのカード →";
    PLAY_KEY = "Hit takes a card, and stand takes no more. A soft total counts an ace as 11. A small letter is the play if the first is not allowed. A marked corner depends on the exact cards.",
        "ヒットは 1 枚引く、スタンドは引かないことです。ソフトは A を 11 と数えた合計です。小さい文字は、その手が使えない場合の代わりです。角に印のあるマスは、カードの組み合わせで変わります。";
    VALUE_KEY = "The best play’s average result per 100 bet.", "最善手の平均損益（賭け金 100 あたり）。";
    RETURN_KEY = "What the best play returns per 100 bet. 100 breaks even.",
        "最善手の平均払い戻し（賭け金 100 あたり）。100 で損益ゼロ。";
    VALUES_AS = "Show values as", "期待値の表示";
    AS_NET = "Net", "損益";
    AS_RETURN = "Return", "払い戻し";
    RETURNS_NOTE = "A return is the net result plus the first bet: 1 breaks even, and a surrender returns 0.5.",
        "払い戻しは、損益に最初の賭け金を足した値です。1 で損益ゼロ、サレンダーは 0.5 になります。";
    COST_KEY = "What the second-best play loses per 100 bet.", "次善手を選んだときの損失（賭け金 100 あたり）。";
    CELL = "{0} against {1}: {2}, which averages {3} on a bet of 1. {4} costs {5} more per 100.",
        "{0} 対 {1}：{2}（賭け金 1 あたり平均 {3}）。{4}は 100 あたり {5} の損です。";
    CHOOSE_A_CELL = "Choose any cell.", "マスを選ぶと、数値が表示されます。";
    FALLBACK = "If that is not allowed: {0}.", "使えない場合は{0}。";
    EXCEPTIONS = "{0} of the hands with this total play otherwise, such as {1}.", "この合計のハンドの {0} は最善手が異なります。例：{1}。";
    EXCEPTION = "{0} ({1})", "{0}（{1}）";
    CARDS_HELD = "Cards in your hand", "手札の枚数";
    CHARLIE_GRID = "With a {0}-card Charlie, the best play depends on how many cards you hold. These totals are for {1} cards.",
        "{0} 枚チャーリーでは、最善手が手札の枚数で変わります。この表の合計は {1} 枚のときのものです。";
    ONE_SHORT = "Draw to a soft 21 too, since it cannot bust.", "ソフト 21 もバーストしないので、もう 1 枚引きます。";
    LENGTH_TITLE = "{0} ({1} cards)", "{0}（{1} 枚）";
    NOT_REACHED = "Best play never leads to that hand.", "最善のプレイでは、このハンドになりません。";
    CANNOT_BE_DEALT = "This shoe never plays that hand.", "このシューでは起こりません。";

    STAND = "Stand", "スタンド";
    HIT = "Hit", "ヒット";
    DOUBLE = "Double", "ダブル";
    SPLIT = "Split", "スプリット";
    SURRENDER = "Surrender", "サレンダー";

    YOUR_HAND = "Your hand", "あなたのハンド";
    YOUR_CARDS = "Your cards", "手札";
    AGAINST = "against", "対";
    CARD = "Card", "カード";
    ADD_CARD = "Add a card", "カードを追加";
    GIVEN_NO_NATURAL = "Average per 1 bet, given no dealer blackjack",
        "賭け金 1 あたりの平均。ディーラーが BJ でない場合";
    WITH_NATURAL_RISK = "What a bet of 1 averages, with the risk of a dealer’s blackjack",
        "賭け金 1 あたりの平均。ディーラーの BJ のリスクを含む";
    ADVICE = "{0}. The next best, {1}, costs {2} more per 100 bet.", "最善は{0}。次善の{1}は、100 あたり {2} の損です。";
    EITHER = "{0} and {1} are worth the same.", "{0}と{1}の期待値は同じです。";
    A_CHARLIE = "A Charlie: this hand has already won.", "チャーリーです。このハンドの勝ちは確定しています。";
    A_NATURAL = "Blackjack. There is no card to draw.", "ブラックジャックです。もうカードは引きません。";
    BEFORE_THE_PEEK = "Early surrender comes before the peek and also escapes a blackjack, so playing on must be worth more than {0} to beat it.",
        "アーリーサレンダーは確認の前に行い、ディーラーの BJ も避けられます。そのため、続行の期待値が {0} を上回らない限りサレンダーが有利です。";
    ALWAYS_NATURAL = "Only cards that make a blackjack are left for the dealer, so this hand is never played.",
        "残りのカードではディーラーが必ずブラックジャックになるため、このハンドをプレイすることはありません。";

    CHANGES = "What each rule is worth", "ルール別の影響";
    CHANGES_NOTE = "What one change of rule wins or loses you, per 100 bet. Choose one to apply it.",
        "ルールを 1 つ変えたときの、賭け金 100 あたりの損得です。選ぶと適用されます。";
    CHANGE = "{0}: {1}", "{0}：{1}";
    REMOVAL = "What each card is worth", "カード別の影響";
    REMOVAL_NOTE = "What you win or lose per 100 bet when one such card is gone: its effect of removal.",
        "そのカードが 1 枚なくなったときの、賭け金 100 あたりの損得（除去効果）です。";
    LEFT_OUT = "A variation is left out if its shoe could run out in mid-round.", "途中でカードが尽きるおそれのある条件は省いています。";

    SIMULATION = "Check by simulation", "シミュレーションで検証";
    NO_TRIALS = "None", "なし";
    MILLION = "1 million", "100 万";
    HUNDRED_MILLION = "100 million", "1 億";
    BILLION = "1 billion", "10 億";
    SIMULATION_HINT = "Choose how many to deal. Real cards are drawn, and played by the rules above.",
        "回数を選ぶと、実際にカードを配り、上のルールでプレイします。";
    EXACT = "Exact", "厳密値";
    SIMULATED = "Simulated", "シミュレーション";
    SIMULATED_RETURN = "Simulated return", "還元率（シミュレーション）";
    ROUNDS_DEALT = "Rounds", "ラウンド数";
    HANDS_DEALT = "Hands", "ハンド数";
    RETURN = "Return", "還元率";
    SD_OF_A_ROUND = "SD of a round (bets)", "1 ラウンドの標準偏差";
    RESULTS = "The result of a round", "1 ラウンドの結果";
    RACE_THIS_GAME = "Race this game", "このゲームで戦略レース";
    TABLE_HINT = "Flat bets against two progressions, on real shoes and with a real bankroll.", "実際のシューと資金で、定額と 2 つのベッティングシステムを比べます。";
    RACE_HINT = "The race’s bet has this game’s exact average, and the spread of these dealt results.",
        "レースの賭けは、平均がこのゲームの厳密値、ばらつきがこのシミュレーション結果になります。";
    TOO_FEW_TO_RACE = "To race this game, deal more rounds: {0} at the least.", "このゲームで戦略レースをするには、ラウンド数を増やしてください（{0} 以上）。";
    RACE_LIMITS = "This bet stands for a round of blackjack, played perfectly and always from the same shoe, so it leaves out counting. Its average is exact, and its spread comes from dealt rounds. A stake needs twice its size in the bankroll, for a double or a split. The rare larger losses count as extra losses of two stakes.",
        "この賭けは、毎回同じ状態のシューから最善にプレイするブラックジャック 1 ラウンドのモデルで、カウンティングは含みません。平均は厳密値、ばらつきはシミュレーションによるものです。ダブルやスプリットに備え、賭け金の 2 倍の資金が必要です。まれに起こるそれ以上の負けは、2 倍の負けの回数を増やして近似しています。";
    ERROR_MEANS = "± is the simulation’s 95% error: 19 runs in 20 land that close to the exact value.",
        "± はシミュレーションの 95% 誤差です。20 回中 19 回は、厳密値との差がこの範囲に収まります。";
    COVERS = "This run covers the exact value.", "今回は、厳密値が誤差の範囲内にあります。";
    MISSES = "This run misses the exact value, by {0} times its error.", "今回は厳密値が範囲外で、差は誤差の {0} 倍です。";
    CANNOT_TELL = "These rounds are too few to show their error.", "ラウンド数が少なすぎて、誤差を見積もれません。";
    BARS_COVER = "Here, {0} of the {1} error bars cover the exact value.", "今回は、{1} 本のエラーバーのうち {0} 本が厳密値を含んでいます。";
    NET_RESULT = "Net result, in bets", "損益（賭け金の倍数）";
    CHANCE = "Chance", "確率";

    METHOD_VALUES = "Every figure is computed for one round from the shoe shown, with no insurance and no cut card. Each possible hand is valued with exactly the cards that it leaves, so nothing comes from a stored table. The overall return includes the dealer’s blackjacks; with a peek, a hand’s values are given that there is none.",
        "すべての数値は、表示中のシューから配る 1 ラウンドについて計算しています（インシュランスとカットカードはなし）。どのハンドも残りのカードを正確に考慮して評価しており、既製の表は使いません。全体の還元率はディーラーの BJ を含みます。ホールカードを確認するルールでは、各ハンドの期待値は BJ でないことを前提とします。";
    METHOD_GRID = "A cell averages the first two cards that make its total, weighted by their chances, and picks the play that wins the most chips. The return assumes the best play for the exact cards, which a cell’s corner mark points out.",
        "戦略表の各マスは、その合計になる最初の 2 枚を確率で加重平均し、獲得チップが最大になる手を選びます。還元率は、カードの組み合わせごとの最善手（角に印のあるマスで違いが出ます）を前提とします。";
    METHOD_SPLITS = "Splits are exact, resplits included: every further pair is split again, up to the limit. After a split, a hand makes the best allowed play of the same cards unsplit, the convention known as CDZ-. Any two tens are a pair, and 21 after a split is not a blackjack.",
        "スプリットは再スプリットも含めて厳密に計算し、ペアは上限まで必ず再スプリットします。スプリット後は、同じカードをスプリットせずに持った場合の最善手のうち使えるものを選びます（CDZ- 方式）。10 点札同士はペアとし、スプリット後の 21 は BJ ではありません。";

    OR = "{0} or {1}", "{0}、{1}";
    COMMA = ", ", "、";
    SELDOM_BUSTS = "Don’t count on the dealer going over 21: it happens {0} of the time.",
        "ディーラーの 21 超えは当てにできません。起こるのは {0} です。";
    OFTEN_BUSTS = "The dealer is often over 21: it happens {0} of the time.",
        "ディーラーはよく 21 を超えます。その確率は {0} です。";
    BUSTS_VARY = "It ranges from {0} showing {1} to {2} showing {3}.",
        "見えているカードが {1} なら {0}、{3} なら {2} です。";
    BUSTS_ALIKE = "The card that is showing makes no difference.", "見えているカードによる違いはありません。";
    STILL_A_BUST = "Here a dealer’s 22 is only a push, and wins you nothing: that is {0} of all hands.",
        "このルールでは、ディーラーの 22 は引き分けで、勝ちにはなりません（全ハンドの {0}）。";
    NEVER_BUSTS = "Don’t wait for the dealer to go over 21: under these rules it never happens.",
        "このルールでは、ディーラーが 21 を超えることはありません。";
    BUST_BY_UP_CARD = "Going over 21", "ディーラーが 21 を超える確率";
    BUST = "Over 21", "21 超え";
    BUST_CHANCE = "Chance of going over 21", "21 を超える確率";
    BUSTS_SHOWING = "Over 21, showing {0}", "{0} が見えているとき";
    BUSTS_FROM_HELD = "Over 21, from the cards held", "指定した手札から 21 超え";
    SIMULATED_BUSTS = "Over 21, simulated", "21 超え（シミュレーション）";
    OVERALL = "Overall", "全体";
    NATURAL = "Blackjack", "BJ";
    FINAL_TOTALS = "How the dealer’s hand ends", "ディーラーの最終ハンド";
    FINALS_SUBTITLE = "Before any peek", "伏せたカードを確認する前の確率";
    FROM_CARDS = "From any cards", "任意の手札から";
    DEALER_HOLDS = "The dealer holds", "ディーラーの手札";
    HELD = "From {0}, the dealer’s chance of going over 21 is {1}, and of ending on 21 is {2}.",
        "{0} からは、{1} の確率で 21 を超え、{2} の確率で 21 になります。";
    FINAL_TOTAL = "Final total", "最終合計";
    THRESHOLDS = "Why the dealer stands on 17", "なぜ 17 でスタンドするのか";
    BEST_THRESHOLD = "Against a player who adapts perfectly, the house does best by standing on {0}, where the return is {1}.",
        "最善に対応するプレイヤーに対して、カジノに最も有利なのは {0} でのスタンドで、還元率は {1} です。";
    A_BALANCE = "Standing sooner leaves totals that are easy to beat, and standing later busts too often.",
        "早く止まると合計が低くて負けやすく、遅いとバーストが増えます。";
    THRESHOLDS_NOTE = "All figures are exact. A return marked ↑ is above the chart, and its table has it.",
        "数値はすべて厳密値です。↑ の還元率はグラフの範囲を超えており、表で確認できます。";
    PLAYERS_RETURN = "Best player’s return", "最善プレイの還元率";
    CONVERGENCE = "Over 21: simulated less exact", "21 を超える確率：シミュレーション − 厳密値";
    GAP_IN_POINTS = "Gap to exact (points), with 95% error bars", "厳密値との差（ポイント）と 95% エラーバー";

    METHOD_DEALER = "The dealer draws until reaching the threshold, counting an ace as 11 whenever that does not bust. Every sequence of draws is counted, with the exact chance that the shoe gives it. No player’s cards are taken out, and nothing is conditioned on a peek.",
        "ディーラーは合計が基準に達するまで引き、A はバーストしない限り 11 と数えます。あり得る引き方をすべて、シューから決まる正確な確率で数え上げます。プレイヤーのカードは除かず、ホールカードの確認も考慮しません。";
    METHOD_SIMULATION = "The simulation deals every hand from the full shoe. Each ± is a 95% error, so about one bar in twenty should miss the exact value.",
        "シミュレーションでは毎回シューを元に戻して配ります。± は 95% の誤差なので、およそ 20 本に 1 本は厳密値から外れます。";
}

/// "6", or "2 or 3".
pub fn any_of<T: ToString>(items: &[T]) -> String {
    let names: Vec<_> = items.iter().map(T::to_string).collect();
    match names.as_slice() {
        [others @ .., last] if !others.is_empty() => OR.fill(&[&others.join(COMMA.get()), last]),
        _ => names.concat(),
    }
}

/// An action's name, and the letter that strategy tables use for it.
pub fn action(action: Action) -> (Text, &'static str) {
    match action {
        Action::Stand => (STAND, "S"),
        Action::Hit => (HIT, "H"),
        Action::Double => (DOUBLE, "D"),
        Action::Split => (SPLIT, "P"),
        Action::Surrender => (SURRENDER, "R"),
    }
}

/// "Hard 16 against 10".
pub fn against(hand: &str, up: Rank) -> String {
    format!("{hand} {} {up}", AGAINST.get())
}

pub fn cell(hand: Row, up: Rank) -> String {
    against(&row(hand), up)
}

pub fn row(row: Row) -> String {
    match row {
        Row::Hard(total) => HARD.fill(&[&total.to_string()]),
        Row::Soft(total) => SOFT.fill(&[&total.to_string()]),
        Row::Pair(_) => row.to_string(),
    }
}

/// A link's number of decks, with ∞ for the infinite shoe.
pub fn decks(in_link: &str) -> String {
    if matches!(in_link.parse(), Ok(Decks::Infinite)) { "∞" } else { in_link }.to_owned()
}
