//! The words of "At the table".

use edgewise::blackjack::Rank;
use edgewise::blackjack::table::{
    FEWEST_BEHIND_THE_CUT, Index, MOST_IMBALANCE, Problem, Question, Ramp, RampStep, Tags, When,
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

    VISIT = "{0} h ({1}) at {2} a unit, with {3} in hand.", "{0} 時間（{1}）、1 単位 {2}、資金 {3}。";
    COUNTING_WITH = "counting with {0}", "カウント方式は {0}";
    RAMP_IS = "units bet: {0}", "賭ける単位数は {0}";
    RAMP_STEP = "then {0} from count {1}", "カウント {1} から {0}";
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
    TRIALS_IS = "a long run of {0} hands", "長期の試行 {0} ハンド";
    VISITS_IS = "{0} visits simulated", "来店の試行 {0} 回";

    COSTS = "The visit costs about {0} on average.", "この 1 回の来店で、平均すると約 {0} の負けになります。";
    GAINS = "The visit gains about {0} on average.", "この 1 回の来店で、平均すると約 {0} の勝ちになります。";
    ABOUT_EVEN = "On average the visit is within {0} of breaking even.", "この 1 回の来店の平均損益は、ゼロから {0} 以内です。";
    ONE_VISIT = "One visit says nothing of the average.", "1 回の試行では平均は分かりません。";
    LEAVING = "You leave this visit ahead {0} of the time and broke {1}; the middle half leave with {2}.",
        "勝って帰る確率は {0}、資金が尽きる確率は {1} で、真ん中の半数の人は {2} を持って帰ります。";
    NO_PROGRESSION_HELPS = "The house has the edge here, and no progression makes the average positive.",
        "このゲームはハウスが有利で、どんなベッティングシステムでも平均はプラスになりません。";
    COUNTING_WINS = "With no mistakes and money for every bet, this wins about {0} an hour: {1} of the money bet.",
        "ミスがなく資金も尽きなければ、1 時間あたり約 {0} の勝ちです（賭けた額の {1}）。";
    HOW_LONG = "Even after {0} hours, one player in six is behind.", "{0} 時間プレイしても、6 人に 1 人は負け越しています。";
    COUNTING_LOSES = "Counting like this still loses about {0} an hour.", "このカウンティングでは、それでも 1 時間あたり約 {0} の負けです。";
    COUNTING_UNCLEAR = "The hands dealt so far cannot tell this way of counting from breaking even.",
        "ここまでの試行では、このカウンティングが損益ゼロと違うかどうか分かりません。";

    YOUR_VISIT = "Your visit", "来店の条件";
    UNIT = "Bet (one unit)", "賭け金（1 単位）";
    HOURS = "Hours", "プレイ時間";
    OTHERS = "Other players", "他のプレイヤー";
    PACE = "They set the pace, {0} hands an hour, and take no cards here.", "1 時間に {0} ハンドのペースになります。他のプレイヤーにカードは配りません。";
    COMPARE_WITH = "Compare with", "比べる賭け方";
    ONE_THREE_TWO_SIX = "1-3-2-6", "1-3-2-6 法";
    PROGRESSION_HINT = "Each starts at one unit, and never bets less unless the money runs out.", "どれも 1 単位から始め、資金が足りる限り 1 単位以上を賭けます。";
    RULES = "The rules", "ルール";
    ROUNDS = "Hands in a visit", "1 回の来店のハンド数";
    VISITS = "Visits simulated", "来店の試行回数";
    TRIALS = "Hands in the long run", "長期の試行ハンド数";

    PLAYERS = "{0} players at this table", "このテーブルのプレイヤー {0} 人";
    ONE_PLAYER = "One player at this table", "このテーブルのプレイヤー 1 人";
    SAME_SHOES = "Each way of betting starts from the same shoe.", "どの賭け方も同じシューから始めます。";
    BY_THE_COUNT = "By the count", "カウントに応じて";
    HANDS_PLAYED = "Hands played", "プレイしたハンド数";
    STANDINGS_SUBTITLE = "{0} visits; ± is the 95% error", "{0} 回の来店。± は 95% の誤差";

    COUNTING = "Counting cards", "カウンティング";
    COUNTING_HINT = "Each card seen adds its tag to a running count. A high count means that tens and aces are left.",
        "見えたカードのタグを足した値がランニングカウントです。高いほど 10 とエースが多く残っています。";
    SYSTEM = "System", "方式";
    NO_SIDE_COUNT = "{0}, no ace side count", "{0}（エースのサイドカウントなし）";
    STARTS_AT = "The count starts at {0}.", "カウントは {0} から始めます。";
    OWN_TAGS = "Your own tags", "自分のタグ";
    TAGS = "Tags, from the ace to the ten", "タグ（エースから 10 の順）";
    CORRELATIONS = "Betting correlation {0}, insurance correlation {1}; 1 is perfect. {2}", "ベッティング相関 {0}、インシュランス相関 {1}（1 が完全）。{2}";
    TRUE_COUNT = "It goes by the true count: the running count for each deck unseen, rounded down.",
        "ランニングカウントを残りデッキ数で割って切り下げた、トゥルーカウントを使います。";
    RUNNING_COUNT = "It is unbalanced, so it goes by the running count.", "アンバランス型なので、ランニングカウントをそのまま使います。";
    PENETRATION = "Penetration", "ペネトレーション";
    PENETRATION_HINT = "The share of the shoe that is dealt before the shuffle.", "シャッフルまでに配るシューの割合です。";
    INDICES = "Indices", "インデックス";
    NO_INDICES = "None", "なし";
    EVERY_INDEX = "All", "すべて";
    INDICES_HINT = "An index is the count at which a play departs from basic strategy. Then, the bet in units:",
        "インデックスとは、基本戦略からプレイを変えるカウントの値です。以下はカウントごとの賭け金（単位数）です。";
    UP_TO_COUNT = "Count {0} or less", "カウント {0} 以下";
    ANY_COUNT = "Any count", "すべてのカウント";
    FROM_COUNT = "From count {0}", "カウント {0} から";
    RAMP = "The ramp, as count:units", "ベット配分（カウント:単位数）";
    RAMP_HINT = "A bet of 0 sits the hand out.", "0 はそのハンドを見送ります。";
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
    SD = "Standard deviation", "標準偏差";
    SD_MEANING = "An ordinary hour’s swing, up or down", "1 時間のふつうの振れ幅";
    AVERAGE_BET = "Average bet", "平均賭け金";
    AVERAGE_BET_MEANING = "Over all hands, with those sat out", "見送ったハンドも含む";
    EDGE = "Edge", "エッジ";
    EDGE_MEANING = "The win over the first bets", "最初の賭け金に対する損益";
    N0 = "N0", "N0";
    N0_MEANING = "The hands until the expected win equals one standard deviation", "期待利益が標準偏差に並ぶまでのハンド数";
    SCORE = "SCORE", "SCORE";
    SCORE_MEANING = "The win in 100 hands with 10,000 at full Kelly, for comparing games", "資金 10,000 をフルケリーで 100 ハンド賭けた利益。ゲームの比較用";
    RUIN_FOR_EVER = "Ruin, playing for ever", "永久に続けて破産";
    RUIN_FOR_EVER_MEANING = "By formula, never changing the unit", "近似式による値。単位は変えない前提";
    EDGE_BY_COUNT = "Edge at each count", "カウント別のエッジ";
    HOW_OFTEN = "How often", "頻度";
    TRUE_COUNT_TITLE = "True count", "トゥルーカウント";
    RUNNING_COUNT_TITLE = "Running count", "ランニングカウント";
    COUNT = "Count", "カウント";
    BET = "Bet", "賭け金";
    BET_IN_UNITS = "Units", "単位数";
    BETWEEN = "{0} to {1}", "{0}〜{1}";
    AT_MOST = "{0} or less", "{0} 以下";
    AT_LEAST = "{0} or more", "{0} 以上";

    BEST_RAMP = "The best ramp", "最適なベット配分";
    SPREAD = "Largest bet, in units", "最大の賭け金（単位数）";
    RISK = "Chance of ever going broke", "いつか破産する確率";
    SIT_OUT = "Sitting out", "見送り";
    BEST_ADVICE = "With a unit of {0}, your bankroll keeps the chance of ever going broke to about {1} or less, and wins about {2} an hour.",
        "1 単位を {0} にすると、この資金でいつか破産する確率は約 {1} 以下で、1 時間あたり約 {2} の勝ちになります。";
    NO_RAMP_WINS = "No ramp within this spread surely wins on the hands dealt. It takes a wider spread, a deeper cut, better rules or sitting out.",
        "この範囲では、確実に勝てるベット配分は見つかりません。賭け幅を広げる、より深く配るゲームや良いルールを選ぶ、見送りを使う、のいずれかが必要です。";
    USE_RAMP = "Use this ramp and unit", "この配分と単位を使う";
    FLATTERS = "A ramp that is chosen on a run flatters itself on that run, so the unit allows for the error, and new dice give a fairer figure. A real table may not take so small a bet.",
        "ある試行で選んだ配分は、その試行では実力以上に見えます。そのため単位には誤差を見込んであり、乱数を変えるとより公平な値になります。実際のテーブルでは、これほど少額では賭けられないこともあります。";

    HOW_MANY = "How many to play", "使う個数";
    INSURE_FROM = "Your own count for insurance, or “never”", "インシュランスのカウント（「なし」も可）";
    PRACTISE = "Practise these", "練習する";
    PRINT = "Print as a card", "カードとして印刷";
    CARD_KEY = "S stand, H hit, D double, P split, R surrender. A small letter is the play where the first is not allowed, if that is not a hit. In a framed cell, make the first play that holds and is allowed, or else hit: “S≥0” stands at a count of 0 or more. A colour is the basic play.",
        "S スタンド、H ヒット、D ダブル、P スプリット、R サレンダー。小文字は、そのプレイができないときの代わり（なければヒット）です。枠のあるセルでは、上から見て条件を満たす最初の可能なプレイを選び、なければヒットします（「S≥0」はカウント 0 以上でスタンド）。色は基本戦略です。";
    INSURE_KEY = "Insure from a count of {0}.", "インシュランスはカウント {0} から。";
    NEVER_INSURE_KEY = "Never insure.", "インシュランスは取りません。";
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
    TOO_CLOSE = "Their wins an hour are too close to tell apart.", "1 時間の期待損益の差は、誤差の範囲内です。";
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
    NO_SUCH_VISIT = "There is no visit {0} among {1}.", "{1} 回の試行に {0} 番目はありません。";

    METHOD_SHOE = "Real shoes are dealt to a cut card, to one player. If a shoe runs out, the hand is finished from the discards. The player knows the full shoe’s grid by totals, and by the number of cards under a Charlie rule, and asks in turn whether to surrender, split, double or stand. An index answers in the grid’s place. The bet goes by the count before the deal, and each play by the count at that moment.",
        "実際のシューをカットカードまで、1 人のプレイヤーに配ります。カードが尽きたら、捨て札でそのハンドを終えます。プレイヤーは合計値ごと（チャーリールールでは枚数ごと）の基本戦略を使い、サレンダー、スプリット、ダブル、スタンドの順に判断します。インデックスがあればそちらを優先します。賭け金は配る前のカウントで、プレイはその時点のカウントで決めます。";
    METHOD_VISIT = "A visit starts with a fresh shoe, and ends when the hands are up or less than one unit is left. Doubles, splits and insurance need money that is not yet on the table.",
        "来店は新しいシューから始まり、予定のハンド数を終えるか、資金が 1 単位を切ると終わります。ダブル、スプリット、インシュランスには、まだ賭けていない資金が必要です。";
    METHOD_LONG_RUN = "A bet changes no card, so one run, tallied by count, values every ramp. Its errors come from whole shoes. With a win m and a standard deviation σ a hand, N0 is σ² / m², SCORE is 1,000,000 m² / σ², and a bankroll B is some day lost with a chance of about exp(−2 m B / σ²).",
        "賭け金はカードに影響しないため、カウント別に集計した 1 回の試行で、どの配分も評価できます。誤差はシュー単位で求めます。1 ハンドの期待損益を m、標準偏差を σ とすると、N0 は σ² / m²、SCORE は 1,000,000 m² / σ²、資金 B をいつか失う確率は約 exp(−2 m B / σ²) です。";
    METHOD_INDICES = "Indices come from the exact analyzer: each play’s value, moved by the effects of removal to the average shoe at each count. Real players make slips, and casinos turn counters away. This is a study tool, and reads no live game.",
        "インデックスは厳密な解析から求めます。各プレイの価値を、カードの除去効果を使ってカウントごとの平均的なシューに換算したものです。実際にはミスも起こり、カジノはカウンターのプレイを断ります。これは学習用のツールで、実際のゲームを読み取ることはありません。";
}

pub const METHOD: &[Text] = &[METHOD_SHOE, METHOD_VISIT, METHOD_LONG_RUN, METHOD_INDICES];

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

/// "1, then 4 from count 2".
pub fn ramp_in_words(ramp: &Ramp) -> String {
    let mut steps = Vec::new();
    for (index, RampStep { from, units }) in ramp.steps().iter().enumerate() {
        let units = format::exact(*units);
        steps.push(if index == 0 { units } else { RAMP_STEP.fill(&[&units, &count(*from)]) });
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
