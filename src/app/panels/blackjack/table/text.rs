//! The words of "At the table".

use edgewise::blackjack::Rank;
use edgewise::blackjack::table::{
    FEWEST_BEHIND_THE_CUT, Index, MOST_CHIPS, MOST_IMBALANCE, Problem, Question, Ramp, RampStep, Tags, When,
};
use edgewise_headless::figure::{Figure, Money, Relation};
use edgewise_headless::format;

use crate::panels::blackjack::text as blackjack;
use crate::text::problems::Worded;
use crate::text::{Shown, Text};

crate::text::texts! {
    AN_EVENING = "Three hours at 25 a hand", "1 ハンド 25 で 3 時間";
    SIX_TO_FIVE = "The same at a 6:5 table", "同じ条件で 6:5 のテーブル";
    SHORT_OF_MONEY = "Only six bets in hand", "資金は 6 回分だけ";
    PROGRESSIONS = "Flat bets against progressions", "定額とベッティングシステム";
    HI_LO_SHOE = "Counting six decks with Hi-Lo", "6 デッキを Hi-Lo でカウント";
    DOUBLE_DECK = "Counting two decks", "2 デッキをカウント";
    KO_SHOE = "Counting six decks with KO", "6 デッキを KO でカウント";
    BACK_COUNTING = "Sitting out the bad counts", "不利なカウントでは見送る";
    TWO_HANDS = "Two hands, and leaving bad shoes", "2 ハンド賭けと、不利なシューからの離席";

    VISIT = "{0} h ({1}), bet {2}, bankroll {3}.", "{0} 時間（{1}）、賭け金 {2}、資金 {3}。";
    COUNTING_WITH = "counting with {0}", "カウント方式は {0}";
    RAMP_IS = "units by the count: {0}", "カウント別の単位数は {0}";
    RAMP_STEP = "{0} from {1}", "{1} から {0}";
    BETWEEN_STEPS = ", ", "、";
    ONE_OWN_INDEX = "an index of your own", "自分のインデックス 1 個";
    OWN_INDICES = "{0} indices of your own", "自分のインデックス {0} 個";
    ALL_INDICES = "every index", "すべてのインデックス";
    SOME_INDICES = "the best {0} of the indices", "上位 {0} 個のインデックス";
    NEVER_INSURES = "no insurance", "インシュランスなし";
    INSURES_FROM = "insurance from a count of {0}", "カウント {0} からインシュランス";
    PENETRATION_IS = "{0} of the shoe dealt", "シューの {0} まで配る";
    START_COUNT_IS = "the count starts at {0}", "カウントの初期値は {0}";
    START_COUNT = "Starting count", "カウントの初期値";
    MAX_IS = "a maximum bet of {0}", "最高賭け金 {0}";
    MIN_IS = "a table minimum of {0}", "最低賭け金 {0}";
    CHIP_IS = "chips of {0}", "チップ単位 {0}";
    TWO_FROM_IS = "two hands from a count of {0}", "カウント {0} から 2 ハンド";
    LEAVE_IS = "leaving at a count of {0}", "カウント {0} 以下で離席";
    WALK_IS = "{0} min to a fresh shoe", "次のシューまで {0} 分";
    TRIALS_IS = "a long run of {0} hands", "長期の試行 {0} ハンド";
    VISITS_IS = "{0} visits simulated", "来店の試行 {0} 回";

    COSTS = "This visit loses about {0} on average.", "1 回の来店で、平均すると約 {0} の負けです。";
    GAINS = "This visit gains about {0} on average.", "1 回の来店で、平均すると約 {0} の勝ちです。";
    HOUSE_COSTS = "Bet small: on average you lose about {0}, and no {1} wins.",
        "平均すると約 {0} の負けで、どんな{1}でもプラスにはならないので、賭け金は小さくしましょう。";
    HOUSE_WINS = "Bet small: on average you lose, and no {0} wins.",
        "平均すると負けで、どんな{0}でもプラスにはならないので、賭け金は小さくしましょう。";
    ABOUT_EVEN = "The visits simulated cannot tell this table from breaking even.",
        "ここまでの試行では、平均して勝ちか負けかは分かりません。";
    LEAVING = "{0} of visits end ahead, and {1} broke.", "勝って帰る確率は {0}、資金が尽きる確率は {1} です。";
    LEAVING_WITH = "With “{2}”, {0} of visits end ahead, and {1} broke.",
        "「{2}」なら、勝って帰る確率は {0}、資金が尽きる確率は {1} です。";
    COUNTING_WINS = "Counting, with bets of up to {0}, wins about {1} an hour while your money lasts and you never slip.",
        "カウントに応じて最大 {0} を賭ければ、ミスがなく資金が続く限り、1 時間に約 {1} の勝ちです。";
    COUNTING_TWO_WINS = "Counting, with up to two hands of {0}, wins about {1} an hour while your money lasts and you never slip.",
        "カウントに応じて最大 {0} を 2 ハンドに賭ければ、ミスがなく資金が続く限り、1 時間に約 {1} の勝ちです。";
    RUIN_SOME_DAY = "If you play on for ever, your chance of going broke is {0}.",
        "ずっと続けた場合、いつか資金が尽きる確率は {0} です。";
    COUNTING_LOSES = "Counting like this still loses about {0} an hour: look for better rules, or try “{1}”.",
        "このカウンティングでは 1 時間に約 {0} の負けなので、ルールの良いテーブルを探すか、「{1}」を試してください。";
    COUNTING_UNCLEAR = "The hands dealt so far cannot tell this way of counting from breaking even.",
        "ここまでの試行では、このカウンティングが損益ゼロと違うかどうか分かりません。";

    YOUR_VISIT = "Your visit", "来店の条件";
    UNIT = "Bet", "賭け金";
    UNIT_MEANING = "Your smallest bet, called one unit. A counter or a betting system bets multiples of it.",
        "いちばん小さい賭け金で、これを 1 単位と呼びます。カウンティングやベッティングシステムでは、その何倍かを賭けます。";
    BANKROLL_MEANING = "The money that you bring. With less than one bet left, you are broke.",
        "持っていくお金です。1 回分の賭け金を下回ると、資金が尽きたものとします。";
    HOURS = "Hours", "プレイ時間";
    OTHERS = "Other players", "他のプレイヤー";
    PACE = "More players mean fewer hands: now {0} an hour. They change no odds.",
        "人数が多いほどハンド数が減ります。今は 1 時間に {0} ハンドです。勝率は変わりません。";
    COMPARE_WITH = "Try a betting system", "ベッティングシステムを試す";
    ONE_THREE_TWO_SIX = "1-3-2-6", "1-3-2-6 法";
    SYSTEMS = "Betting systems", "ベッティングシステム";
    OF_SIZE = "{0}, size {1}", "{0}（大きさ {1}）";
    OF_PATTERN = "{0}, pattern {1}", "{0}（パターン {1}）";
    LIMITS = "The table’s limits", "テーブルの制限";
    MIN = "Table minimum", "最低賭け金";
    MAX = "Table maximum", "最高賭け金";
    CHIP = "Smallest chip", "最小のチップ";
    CHIP_MEANING = "Every bet is rounded down to whole chips.", "賭け金は、このチップの倍数に切り捨てます。";
    BET_RAISED = "Your bet was raised to one that this table takes.", "賭け金を、このテーブルで賭けられる額に引き上げました。";
    RULES = "The rules", "ルール";
    ROUNDS = "Hands in a visit", "1 回の来店のハンド数";
    VISITS = "Visits simulated", "来店の試行回数";
    TRIALS = "Hands in the long run", "長期の試行ハンド数";

    PLAYERS = "{0} players", "プレイヤー {0} 人";
    ONE_PLAYER = "One player", "プレイヤー 1 人";
    AVERAGE = "average", "平均損益";
    BROKE = "{0} broke", "破産 {0}";
    BROKE_THIS_VISIT = "{0} broke this visit", "この来店での破産 {0}";
    SAME_SHOES = "Each way of betting starts from the same shoe.", "どの賭け方も同じシューから始めます。";
    BY_THE_COUNT = "By the count", "カウントに応じて";
    HANDS_PLAYED = "Hands played", "プレイしたハンド数";
    MINUTES_WALKING = "Extra minutes walking", "移動に余分にかかる時間（分）";
    STANDINGS_SUBTITLE = "{0} visits; ± is the 95% error", "{0} 回の来店。± は 95% の誤差";

    COUNTING = "Counting cards", "カウンティング";
    SYSTEM = "Way of counting", "カウント方式";
    SYSTEM_MEANING = "Each card seen adds its tag, such as +1 or −1, to a running count. A high count means that tens and aces are left.",
        "見えたカードのタグ（+1、−1 など）を足した値がランニングカウントです。高いほど 10 とエースが多く残っています。";
    NO_SIDE_COUNT = "{0}, no ace side count", "{0}（エースのサイドカウントなし）";
    STARTS_AT = "The count starts at {0}.", "カウントは {0} から始めます。";
    OWN_TAGS = "Your own tags", "自分のタグ";
    TAGS = "Tags, from the ace to the ten", "タグ（エースから 10 の順）";
    CORRELATIONS = "Betting correlation {0}, insurance correlation {1}; 1 is perfect. {2}", "ベッティング相関 {0}、インシュランス相関 {1}（1 が完全）。{2}";
    TRUE_COUNT = "It goes by the true count: the running count for each deck unseen, rounded down.",
        "ランニングカウントを残りデッキ数で割って切り下げた、トゥルーカウントを使います。";
    RUNNING_COUNT = "It is unbalanced, so it goes by the running count.", "アンバランス型なので、ランニングカウントをそのまま使います。";
    PENETRATION = "Dealt before a shuffle", "シャッフルまでに配る割合";
    PENETRATION_MEANING = "The penetration: how much of the shoe is dealt. A counter wants it deep.",
        "ペネトレーションのことです。深く配るほど、カウンティングに有利です。";
    INDICES = "Indices", "インデックス";
    NO_INDICES = "None", "なし";
    EVERY_INDEX = "All", "すべて";
    INDICES_MEANING = "An index is the count at which the best play changes. Choose how many you will learn.",
        "インデックスとは、最善手が変わるカウントの値です。覚える個数を選んでください。";
    RAMP_TITLE = "Units to bet at each count", "カウントごとの賭け金（単位数）";
    CARD_TITLE = "Indices, and a card to print", "インデックスと印刷用カード";
    UP_TO_COUNT = "Count {0} or less", "カウント {0} 以下";
    ANY_COUNT = "Any count", "すべてのカウント";
    FROM_COUNT = "From count {0}", "カウント {0} から";
    RAMP = "The ramp, as count:units", "ベット配分（カウント:単位数）";
    RAMP_MEANING = "A ramp is your bet at each count. “0:1,2:4” bets 1 unit, and 4 from a count of 2. A bet of 0 sits the hand out.",
        "カウントごとの賭け金です。「0:1,2:4」は、ふだん 1 単位、カウント 2 から 4 単位です。0 はそのハンドを見送ります。";
    TWO_FROM = "Two hands from count", "2 ハンドにするカウント";
    TWO_FROM_MEANING = "From this count up you play two hands, each with the ramp’s bet. Leave it empty for one hand always.",
        "このカウント以上では 2 ハンドをプレイし、それぞれに配分どおりの額を賭けます。空欄なら常に 1 ハンドです。";
    LEAVE = "Leave at count", "離席するカウント";
    LEAVE_MEANING = "At this count or less, such as −2, you go to a fresh shoe. Leave it empty to stay.",
        "このカウント以下（−2 など）になったら、新しいシューのテーブルへ移ります。空欄なら移りません。";
    WALK = "Minutes to a fresh shoe", "次のシューまでの時間（分）";
    WALK_MEANING = "You play no hands meanwhile, so this lowers your win an hour.", "この間はプレイできないため、1 時間あたりの勝ち額が下がります。";
    COUNTS_MOVED = "The counts that you had set were moved to their equals for this system and these decks.",
        "設定していたカウントの値を、この方式とデッキ数で対応する値に置き換えました。";
    TAGS_ARE = "{0} tags: {1}.", "{0} のタグ：{1}。";
    OWN_TAGS_ARE = "Tags: {0}.", "タグ：{0}。";
    COUNT_AS = "{1} for {0}", "{0} は {1}";
    BETWEEN_TAGS = "; ", "、";

    LONG_RUN = "The long run", "長期の成績";
    LONG_RUN_SUBTITLE = "{0} hands, with money for every bet; errors and ranges are 95%", "{0} ハンド、資金は無制限。誤差と範囲は 95%";
    FIGURE = "Figure", "項目";
    VALUE = "Value", "値";
    HOURLY = "Win an hour", "1 時間の期待損益";
    HOURLY_MEANING = "On average", "平均値";
    PACE_WITH_WALKS = "Hands an hour", "1 時間のハンド数";
    PACE_WITH_WALKS_MEANING = "The rest of the hour goes on walks to a fresh shoe", "残りは新しいシューへの移動時間です";
    SD = "An hour’s swing", "1 時間の振れ幅";
    SD_MEANING = "The standard deviation, up or down", "標準偏差。上下どちらにも振れます";
    AVERAGE_BET = "Average bet", "平均賭け金";
    AVERAGE_BET_MEANING = "For each deal, with those sat out", "配られた 1 回あたり。見送った回も含む";
    EDGE = "Edge", "エッジ";
    EDGE_MEANING = "The win as a share of the first bets", "最初の賭け金に対する損益の割合";
    N0 = "Hands to outrun luck", "運を上回るまでのハンド数";
    N0_MEANING = "N0: even then, one player in six is behind", "N0。その時点でも 6 人に 1 人は負け越します";
    SCORE = "SCORE", "SCORE";
    SCORE_MEANING = "The win in 100 hands with 10,000 at full Kelly, for comparing games", "資金 10,000 をフルケリーで 100 ハンド賭けた利益。ゲームの比較用";
    RUIN_FOR_EVER = "Going broke, playing for ever", "いつか資金が尽きる確率";
    RUIN_FOR_EVER_MEANING = "By formula, never changing the unit", "近似式による値。単位は変えない前提";
    EDGE_BY_COUNT = "Edge at each count", "カウント別のエッジ";
    HOW_OFTEN = "How often", "頻度";
    TRUE_COUNT_TITLE = "True count", "トゥルーカウント";
    RUNNING_COUNT_TITLE = "Running count", "ランニングカウント";
    COUNT = "Count", "カウント";
    BET_IN_UNITS = "Units", "単位数";
    BETWEEN = "{0} to {1}", "{0}〜{1}";
    AT_MOST = "{0} or less", "{0} 以下";
    AT_LEAST = "{0} or more", "{0} 以上";

    BEST_RAMP = "The best ramp", "最適なベット配分";
    SPREAD = "Largest bet, as times the smallest", "最大の賭け金（最小の何倍か）";
    RISK = "Chance of ever going broke", "いつか破産する確率";
    SIT_OUT = "Sitting out", "見送り";
    BEST_ADVICE = "Bet from {0} to {1}, by the count. That wins about {2} an hour, and keeps your chance of ever going broke to {3} or less.",
        "カウントに応じて {0} から {1} を賭けます。1 時間に約 {2} の勝ちで、いつか破産する確率は {3} 以下です。";
    BEST_IS_ONE_BET = "Bet {0} at the counts below. That wins about {1} an hour, and keeps your chance of ever going broke to {2} or less.",
        "下のカウントで {0} を賭けます。1 時間に約 {1} の勝ちで、いつか破産する確率は {2} 以下です。";
    TOO_SMALL = "A bankroll of {0} is too small for this table. To keep your chance of ever going broke to {1}, you need {2}.",
        "資金 {0} では、このテーブルには足りません。いつか破産する確率を {1} に抑えるには、{2} が必要です。";
    NEEDS_LESS = "A lower minimum, sitting out, a deeper cut or more risk each need less.",
        "最低賭け金を下げる、見送りを使う、より深く配るゲームを選ぶ、リスクを大きくとる、のいずれでも必要額は減ります。";
    USE_BANKROLL = "Show the bets for that bankroll", "その資金での賭け方を見る";
    ANY_BET = "With no table minimum or chip, these bets may be ones that no table takes.",
        "最低賭け金もチップも未設定のため、実際には賭けられない額になることがあります。";
    ON_TWO_HANDS = "2 × {0}", "{0} × 2";
    SITS_OUT = "Sit out", "見送り";
    NO_RAMP_WINS = "No ramp within this spread surely wins on the hands dealt. It takes a wider spread, a deeper cut, better rules or sitting out.",
        "この範囲では、確実に勝てるベット配分は見つかりません。賭け幅を広げる、より深く配るゲームや良いルールを選ぶ、見送りを使う、のいずれかが必要です。";
    USE_RAMP = "Use this ramp and unit", "この配分と単位を使う";
    FLATTERS = "This ramp was fitted to these hands, so new dice give a fairer win. The risk allows for that.",
        "この配分は今回の試行に合わせたものなので、振り直すとより公平な勝ち額になります。破産の確率には、その誤差を見込んでいます。";

    BY_PENETRATION = "What a deeper cut is worth", "深く配るゲームの価値";
    SHALLOW_AND_DEEP = "With your bets and plays, an hour averages about {1} where {0} of the shoe is dealt, and {3} where {2} is.",
        "今の賭け方とプレイなら、1 時間の平均損益は、シューの {0} まで配る場合に約 {1}、{2} まで配る場合に約 {3} です。";
    YOUR_TABLE = "your table", "今のテーブル";
    SAME_HANDS = "The bars are 95% errors. All the points come from one run, so they share their luck. Shuffles take no time here.",
        "縦線は 95% の誤差です。どの点も同じ試行から求めるため、運の偏りは共通です。シャッフルの時間は含みません。";
    TOO_FEW_CARDS = "This shoe has too few cards to cut any deeper.", "このシューは枚数が少なく、深く配ることができません。";

    HOW_MANY = "How many to play", "使う個数";
    INSURE_FROM = "Your own count for insurance, or “never”", "インシュランスのカウント（「なし」も可）";
    PRACTISE = "Practise these", "練習する";
    PRINT = "Print as a card", "カードとして印刷";
    CARD_KEY = "S stand, H hit, D double, P split, R surrender. A small letter is the play where the first is not allowed, if that is not a hit. In a framed cell, make the first play that holds and is allowed, or else hit: “S≥0” stands at a count of 0 or more. A colour is the basic play.",
        "S スタンド、H ヒット、D ダブル、P スプリット、R サレンダー。小文字は、そのプレイができないときの代わり（なければヒット）です。枠のあるセルでは、上から見て条件を満たす最初の可能なプレイを選び、なければヒットします（「S≥0」はカウント 0 以上でスタンド）。色は基本戦略です。";
    INSURE_KEY = "Insure from a count of {0}.", "インシュランスはカウント {0} から。";
    NEVER_INSURE_KEY = "Never insure.", "インシュランスは取りません。";
    TWO_FROM_KEY = "Play two hands from a count of {0}.", "カウント {0} から 2 ハンド。";
    LEAVE_KEY = "Leave at a count of {0} or less.", "カウント {0} 以下で離席。";
    OWN_FOR = "Your own index for {0} against {1}", "{0} 対 {1} の自分のインデックス";
    FORBIDDEN_INDICES = "These rules do not allow these plays, so their indices are not used: {0}.", "次のプレイはこのルールではできないため、インデックスを使いません：{0}。";
    OWN_HINT = "Choose a cell above. Type 2 for a count of 2 or more, or <2 for less. An empty box leaves the cell as it was.",
        "上のセルを選び、カウント 2 以上なら 2、2 未満なら <2 と入力します。空欄なら元のままです。";
    HAND = "Hand", "ハンド";
    PLAY = "Play", "プレイ";
    AT_COUNTS = "At counts", "カウント";
    WORTH = "Worth", "価値";
    IN_USE = "In use", "使用";
    PLAYED = "Yes", "使用中";
    PLAYED_AS = "Your own: {0}", "自分の値：{0}";
    AGAINST_AN_ACE = "Any hand against A", "ディーラーが A";
    INSURE = "Insure", "インシュランス";
    WORTH_HINT = "Worth is in units for 100 hands, roughly, for bets that rise from 1 to 12 units. So your own ramp changes no rank, and needs no new run.",
        "価値は、賭け金を 1 〜 12 単位で変える場合の、100 ハンドあたりの単位数の概算です。そのため、自分の配分を変えても順位は変わらず、再計算も要りません。";

    YOUR_INDICES = "Your own indices", "自分のインデックス";
    AS_GENERATED = "As the indices say", "インデックスどおり";
    VISIT_RESULT = "A visit’s average result", "1 回の来店の平均損益";
    LEAVES_AHEAD = "You leave ahead", "勝って帰る確率";
    LEAVES_BROKE = "You leave broke", "資金が尽きる確率";
    TOO_CLOSE = "Their results an hour are too close to tell apart.", "1 時間あたりの損益の差は、誤差の範囲内です。";
    WINS_MORE = "{0} wins more an hour. Bigger bets do that too, so SCORE is the fairer test.", "1 時間の利益は{0}が上です。賭け金が大きいだけでもそうなるため、SCORE で比べるほうが公平です。";
    LOSES_LESS = "{0} does better an hour, but neither surely wins.", "1 時間の損益は{0}のほうが良いものの、どちらも勝てるとは言えません。";

    INFINITE_DECK = "A table deals real cards to a cut card, and an infinite deck has none. Choose a number of decks.",
        "テーブルでは実際のカードをカットカードまで配るため、無限デッキは使えません。デッキ数を選んでください。";
    CUT_TOO_DEEP = "That leaves {0} behind the cut card, so the shoe could run out in mid-hand. Lower the penetration, to leave at least {1} cards.",
        "カットカードの後ろが {0} 枚では、ハンドの途中でカードが尽きます。{1} 枚以上残るようにペネトレーションを下げてください。";
    TOO_UNBALANCED = "These tags add up to {0} over the shoe, and a running count is followed only to ±{1}.",
        "このタグはシュー全体の合計が {0} になります。ランニングカウントを追えるのは ±{1} までです。";
    UNDER_A_UNIT = "A bankroll of {0} cannot cover one bet of {1}.", "資金 {0} では、賭け金 {1} を 1 回も賭けられません。";
    MAX_UNDER_A_UNIT = "The table maximum of {0} is under the bet of {1}.", "最高賭け金 {0} が、賭け金 {1} を下回っています。";
    UNDER_THE_MIN = "A bet of {0} is under the table minimum of {1}. Bet more, or lower the minimum.",
        "賭け金 {0} は、最低賭け金 {1} を下回っています。賭け金を上げるか、最低賭け金を下げてください。";
    OFF_THE_CHIP = "A bet of {0} cannot be made of chips of {1}. Change the bet, or the smallest chip.",
        "賭け金 {0} は、{1} のチップでは作れません。賭け金か、最小のチップを変えてください。";
    TOO_MANY_CHIPS = "The bankroll is more than {0} chips of {1}. Set a larger chip.", "資金が {1} のチップ {0} 枚分を超えています。チップを大きくしてください。";
    LEAVES_AT_ONCE = "A fresh shoe has a count of {1}, so leaving at {0} you would never play. Leave at a count under {1}.",
        "新しいシューのカウントは {1} なので、{0} 以下で離席すると一度もプレイできません。{1} より小さい値にしてください。";
    NO_SUCH_VISIT = "There is no visit {0} among {1}.", "{1} 回の試行に {0} 番目はありません。";

    METHOD_SHOE = "Real shoes are dealt to a cut card, to one player. If a shoe runs out, the hand is finished from the discards. The player knows the full shoe’s grid by totals, and by the number of cards under a Charlie rule, and asks in turn whether to surrender, split, double or stand. An index answers in the grid’s place. The bet goes by the count before the deal, and each play by the count at that moment.",
        "実際のシューをカットカードまで、1 人のプレイヤーに配ります。カードが尽きたら、捨て札でそのハンドを終えます。プレイヤーは合計値ごと（チャーリールールでは枚数ごと）の基本戦略を使い、サレンダー、スプリット、ダブル、スタンドの順に判断します。インデックスがあればそちらを優先します。賭け金は配る前のカウントで、プレイはその時点のカウントで決めます。";
    METHOD_VISIT = "A visit starts with a fresh shoe, and ends when the hands are up or less than one unit is left. Doubles, splits and insurance need money that is not yet on the table.",
        "来店は新しいシューから始まり、予定のハンド数を終えるか、資金が 1 単位を切ると終わります。ダブル、スプリット、インシュランスには、まだ賭けていない資金が必要です。";
    METHOD_LONG_RUN = "A bet changes no card, so one run, tallied by count, values every ramp. Its errors come from whole shoes. With a win m and a standard deviation σ a hand, N0 is σ² / m², SCORE is 1,000,000 m² / σ², and a bankroll B is some day lost with a chance of about exp(−2 m B / σ²).",
        "賭け金はカードに影響しないため、カウント別に集計した 1 回の試行で、どの配分も評価できます。誤差はシュー単位で求めます。1 ハンドの期待損益を m、標準偏差を σ とすると、N0 は σ² / m²、SCORE は 1,000,000 m² / σ²、資金 B をいつか失う確率は約 exp(−2 m B / σ²) です。";
    METHOD_SEATING = "Two hands are both dealt before either is played, are insured together, and count as one hand of the hour. A visitor who cannot cover both plays one. A walk to a fresh shoe takes time from the win an hour, and comes on top of a visit’s hours.",
        "2 ハンドのときは、両方に配ってから順にプレイし、インシュランスは両方まとめて判断します。時間は 1 ハンド分と数えます。資金が 2 ハンド分なければ 1 ハンドにします。新しいシューへの移動時間は、1 時間あたりの勝ち額に含めますが、来店のプレイ時間には含めません。";
    METHOD_INDICES = "Indices come from the exact analyzer: each play’s value, moved by the effects of removal to the average shoe at each count. Real players make slips, and casinos turn counters away. This is a study tool, and reads no live game.",
        "インデックスは厳密な解析から求めます。各プレイの価値を、カードの除去効果を使ってカウントごとの平均的なシューに換算したものです。実際にはミスも起こり、カジノはカウンターのプレイを断ります。これは学習用のツールで、実際のゲームを読み取ることはありません。";
}

pub const METHOD: &[Text] = &[METHOD_SHOE, METHOD_VISIT, METHOD_LONG_RUN, METHOD_SEATING, METHOD_INDICES];

impl Worded for Problem {
    fn words(&self) -> String {
        let amount = |amount: &_| Money::exact(*amount).in_digits();
        match self {
            Self::Rules(problem) => problem.words(),
            Self::InfiniteDeck => INFINITE_DECK.into(),
            Self::CutTooDeep { behind } => {
                CUT_TOO_DEEP.fill(&[&behind.to_string(), &FEWEST_BEHIND_THE_CUT.to_string()])
            }
            Self::TooUnbalanced { total } => {
                TOO_UNBALANCED.fill(&[&format::amount(*total), &MOST_IMBALANCE.to_string()])
            }
            Self::BankrollUnderAUnit { bankroll, unit } => UNDER_A_UNIT.fill(&[&amount(bankroll), &amount(unit)]),
            Self::MaxUnderAUnit { max, unit } => MAX_UNDER_A_UNIT.fill(&[&amount(max), &amount(unit)]),
            Self::UnitUnderTheMin { unit, min } => UNDER_THE_MIN.fill(&[&amount(unit), &amount(min)]),
            Self::UnitOffTheChip { unit, chip } => OFF_THE_CHIP.fill(&[&amount(unit), &amount(chip)]),
            Self::TooManyChips { chip } => TOO_MANY_CHIPS.fill(&[&format::amount(MOST_CHIPS), &amount(chip)]),
            Self::LeavesAtOnce { leave, fresh } => LEAVES_AT_ONCE.fill(&[&count(*leave), &count(*fresh)]),
            Self::NoSuchVisit(missing) => {
                NO_SUCH_VISIT.fill(&[&format::count(missing.trial), &format::count(missing.trials)])
            }
        }
    }
}

pub fn system_name(tags: Tags) -> String {
    const NAMES: [&str; 7] = ["Hi-Lo", "KO", "Hi-Opt I", "Hi-Opt II", "Omega II", "Zen", "Halves"];
    let place = Tags::NAMED.options.iter().position(|(_, named)| *named == tags);
    match place.and_then(|place| NAMES.get(place)) {
        // Their books add a separate count of the aces.
        Some(name) if tags.of(Rank::ACE) == 0.0 => NO_SIDE_COUNT.fill(&[name]),
        Some(name) => (*name).into(),
        None => tags.spelled_out(),
    }
}

/// "Hi-Lo tags: +1 for 2, 3, 4, 5, 6; …".
pub fn tags_in_words(tags: Tags) -> String {
    let mut values: Vec<_> = Rank::ALL.map(|rank| tags.of(rank)).into();
    values.sort_by(|one, other| other.total_cmp(one));
    values.dedup();
    let mut groups = Vec::new();
    for value in values {
        let ranks: Vec<_> =
            Rank::ace_high().filter(|rank| tags.of(*rank) == value).map(|rank| rank.to_string()).collect();
        groups.push(COUNT_AS.fill(&[&ranks.join(", "), &Figure::in_full(value).signed().in_digits()]));
    }
    let groups = groups.join(BETWEEN_TAGS.get());
    let is_named = Tags::NAMED.options.iter().any(|(_, named)| *named == tags);
    if is_named { TAGS_ARE.fill(&[&system_name(tags), &groups]) } else { OWN_TAGS_ARE.fill(&[&groups]) }
}

/// Which count the system goes by.
pub fn basis(tags: Tags) -> Text {
    if tags.is_balanced() { TRUE_COUNT } else { RUNNING_COUNT }
}

/// "1, 4 from +2".
pub fn ramp_in_words(ramp: &Ramp) -> String {
    let mut steps = Vec::new();
    for (index, RampStep { from, units }) in ramp.steps().iter().enumerate() {
        let units = format::exact(*units);
        let from = Figure::fixed((*from).into(), 0).signed().in_digits();
        steps.push(if index == 0 { units } else { RAMP_STEP.fill(&[&units, &from]) });
    }
    steps.join(BETWEEN_STEPS.get())
}

pub fn condition(when: When) -> String {
    condition_in_parts(when).concat()
}

/// Its sign, and its count.
pub fn condition_in_parts(when: When) -> [String; 2] {
    match when {
        When::From(index) => ["≥".into(), count(index)],
        When::Below(index) => ["<".into(), count(index)],
    }
}

/// "Hard 16 against 10: Stand ≥0", for each.
pub fn indices_in_words<'a>(indices: impl IntoIterator<Item = &'a Index>) -> String {
    let mut all = Vec::new();
    for Index { question: Question { row, up, action }, when } in indices {
        all.push(format!(
            "{}: {} {}",
            blackjack::cell(*row, *up),
            blackjack::action(*action).0.get(),
            condition(*when)
        ));
    }
    all.join(BETWEEN_TAGS.get())
}

pub fn count(count: i32) -> String {
    format::fixed(count.into(), 0)
}

/// An end that is itself a bound, such as "> 99%", leaves the range open.
pub fn between([low, high]: [Figure; 2], show: fn(Figure) -> String) -> String {
    let is_open_below = low.relation() == Some(Relation::Under);
    let is_open_above = high.relation() == Some(Relation::Over);
    match (is_open_below, is_open_above) {
        _ if low.reads_like(high) => show(low),
        (true, false) => AT_MOST.fill(&[&show(high)]),
        (false, true) => AT_LEAST.fill(&[&show(low)]),
        _ => BETWEEN.fill(&[&show(low), &show(high)]),
    }
}
