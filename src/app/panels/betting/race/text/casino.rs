//! The casino's games, and a trading challenge.

use edgewise::race::{Casino, Spot, Wager};

crate::text::texts! {
    CASINO_GAME = "Casino game", "カジノゲーム";
    PICK_A_GAME = "Pick a casino game…", "カジノゲームを選ぶ…";
    BET_REPLACED = "The game took the place of your own bet.", "入力していた賭けを、このゲームに置き換えました。";
    GAME_AND_BET = "{0}: {1}", "{0}：{1}";
    EUROPEAN_WHEEL = "European roulette", "ヨーロピアンルーレット";
    AMERICAN_WHEEL = "American roulette", "アメリカンルーレット";
    PARTAGE_WHEEL = "Roulette with la partage", "ルーレット（ラ・パルタージュ）";
    BACCARAT = "Baccarat", "バカラ";
    CRAPS = "Craps", "クラップス";
    SIC_BO = "Sic bo", "大小（シックボー）";
    ON_EVEN_CHANCE = "red or black", "赤・黒";
    ON_DOZEN = "a dozen", "ダズン";
    ON_TWO_DOZENS = "two dozens", "2 ダズン";
    ON_SINGLE = "one number", "数字 1 つ";
    ON_BANKER = "banker", "バンカー";
    ON_PLAYER = "player", "プレイヤー";
    ON_TIE = "tie", "タイ";
    ON_PASS = "pass", "パス";
    ON_PASS_WITH_ODDS = "pass, with 3-4-5× odds", "パス＋3-4-5 倍オッズ";
    ON_DONT_PASS = "don’t pass", "ドントパス";
    ON_DONT_PASS_WITH_ODDS = "don’t pass, with 3-4-5× odds", "ドントパス＋3-4-5 倍オッズ";
    ON_SMALL_OR_BIG = "small or big", "大・小";
    ON_ANY_TRIPLE = "any triple", "ゾロ目";
    PLAYS_CASINO = "{2}. {0} to start, {1}.", "{2}。元手 {0}、{1}。";

    CHALLENGE = "Trading challenge", "トレードの審査（チャレンジ）";
    CHALLENGE_QUESTION = "Will I pass a trading challenge?", "トレードの審査に合格できる？";
    CHALLENGE_HINT = "The best risk a trade, and your chance", "1 トレードの最適なリスクと合格率";
    ACCOUNT = "Account", "口座資金";
    PROFIT_TARGET = "Profit target", "利益目標";
    LARGEST_FALL = "Largest fall", "最大ドローダウン";
    ZERO_IS_NONE = "As a share of the starting account. Reaching it fails the challenge, and 0 sets no limit.", "最初の口座資金に対する割合です。達すると不合格で、0 なら制限しません。";
    FALL_FROM = "Measured from", "基準";
    FROM_THE_START = "The start", "開始時";
    FROM_THE_PEAK = "The peak", "最高値";
    DAILY_LIMIT = "Daily limit", "1 日の損失上限";
    TRADES_A_DAY = "Trades a day", "1 日のトレード数";
    DAYS_ALLOWED = "Days allowed", "期限（日数）";
    LEAST_DAYS = "Least days", "最低取引日数";
    LEAST_DAYS_MEANING = "If you reach the target sooner, you fill the other days with trades too small to matter. So this delays a pass, and does not change its chance.",
        "早く目標に届いたら、残りの日はごく小さなトレードで埋めるものとします。合格は遅れますが、確率は変わりません。";
    WITH_LEAST_DAYS = "at least {0} days of trading", "最低 {0} 日の取引";
    TAKE_THE_CHALLENGE = "Use these terms", "この条件で計算";
    CHALLENGE_SOURCE = "A stake is what a losing trade costs. Set your win rate above, or bring your own trades from “My results”.",
        "賭け金は、負けトレード 1 回の損失額です。勝率は上で設定するか、「自分の成績」から実際のトレードを持ち込めます。";
    BEST_RISK = "Risking {0} a trade is the surest fixed risk: you pass {1}", "リスクを固定するなら 1 トレード {0} が最も有利で、合格率は {1}";
    LEVEL_RISK = "Risking about {0} a trade is as sure as any fixed risk: you pass {1}", "リスクを固定するなら 1 トレード {0} 前後が有利で、合格率は {1}";
    OR_BY_THE_MAP = "{0}, or {1} if you vary it as the map below says.", "{0}です。下のマップどおりに変えれば {1} になります。";
}

/// "Baccarat: banker".
pub fn wager(wager: Wager) -> String {
    let game = match wager.casino() {
        Casino::European => EUROPEAN_WHEEL,
        Casino::American => AMERICAN_WHEEL,
        Casino::Partage => PARTAGE_WHEEL,
        Casino::Baccarat => BACCARAT,
        Casino::Craps => CRAPS,
        Casino::SicBo => SIC_BO,
    };
    let spot = match wager.spot() {
        Spot::EvenChance => ON_EVEN_CHANCE,
        Spot::Dozen => ON_DOZEN,
        Spot::TwoDozens => ON_TWO_DOZENS,
        Spot::Single => ON_SINGLE,
        Spot::Banker => ON_BANKER,
        Spot::Player => ON_PLAYER,
        Spot::Tie => ON_TIE,
        Spot::Pass => ON_PASS,
        Spot::PassWithOdds => ON_PASS_WITH_ODDS,
        Spot::DontPass => ON_DONT_PASS,
        Spot::DontPassWithOdds => ON_DONT_PASS_WITH_ODDS,
        Spot::SmallOrBig => ON_SMALL_OR_BIG,
        Spot::AnyTriple => ON_ANY_TRIPLE,
    };
    GAME_AND_BET.fill(&[game.get(), spot.get()])
}
