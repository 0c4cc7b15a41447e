//! The strategy race.

mod best;
mod casino;
mod games;
mod log;
mod need;
mod results;
mod search;
mod stakes;
mod verdict;

use edgewise::race::{EXACT_BUDGET, System};

pub use self::best::*;
pub use self::casino::*;
pub use self::games::*;
pub use self::log::*;
pub use self::need::*;
pub use self::results::*;
pub use self::search::*;
pub use self::stakes::*;
pub use self::verdict::*;
use crate::text::Text;

crate::text::texts! {

    SMALL_EDGE = "Dice with a small edge", "わずかに有利なサイコロ";
    FAIR_COIN = "A fair coin", "公平なコイン";
    EUROPEAN_ROULETTE = "European roulette, on red", "ヨーロピアンルーレット（赤）";
    AMERICAN_ROULETTE = "American roulette, on red", "アメリカンルーレット（赤）";
    SPORTS = "Sports at −110, winning 55%", "スポーツ：オッズ −110、勝率 55%";
    NOTEBOOK_48 = "The dice notebook at 48%", "サイコロ実験ノート：勝率 48%";
    NOTEBOOK_50 = "The dice notebook at 50%", "サイコロ実験ノート：勝率 50%";
    NOTEBOOK_52 = "The dice notebook at 52%", "サイコロ実験ノート：勝率 52%";
    TABLE_MAXIMUM = "Martingale at a 500-maximum roulette table", "上限 500 のルーレットでマーチンゲール法";
    SIXTY_PERCENT_COIN = "The 60% coin: $25 to $250", "勝率 60% のコイン：25 ドルを 250 ドルに";
    BOLD_AND_TIMID = "Bold against timid play at roulette", "ルーレット：大胆戦略と慎重戦略";
    SHORT_RECORD = "55–45 at −110: what should I stake?", "オッズ −110 で 55 勝 45 敗：いくら賭ける？";

    THE_BET = "The bet", "賭けの条件";
    WIN_RATE = "Win rate", "勝率";
    PAYS = "Pays", "オッズ";
    ODDS_FORMAT = "Odds format", "オッズの形式";
    DECIMAL = "decimal", "倍率";
    FRACTIONAL = "fractional", "分数";
    AMERICAN = "American", "アメリカ式";
    EDGE = "Your {0} is {1}.", "{0}は {1} です。";
    EDGE_TERM = "edge", "エッジ";
    EDGE_MEANING = "What you gain on average, as a share of what you bet. Below zero, you lose.", "賭け金に対する平均の損益です。マイナスなら、平均では負けます。";
    BREAK_EVEN = "Winning {0} breaks even.", "損益分岐の勝率は {0} です。";
    FROM_OUTCOMES = "This bet has {0} outcomes, listed under “Records and other bets”.", "この賭けには {0} 通りの結果があります（「戦績・その他の賭け」を参照）。";
    FROM_RECORD = "The win rate is a best guess from a record of {0}.", "勝率は戦績 {0} からの推定値です。";
    KELLY_STAKE = "The Kelly stake, which grows a bankroll fastest, is {0} of it.",
        "資金を最も速く増やすケリー基準の賭け金は、資金の {0} です。";
    NO_KELLY_STAKE = "The Kelly stake, which grows a bankroll fastest, is nothing at all.",
        "資金を最も速く増やすケリー基準では、賭けないのが最善です。";

    OTHER_BETS = "Records and other bets", "戦績・その他の賭け";
    RECORD = "Win-loss record", "戦績（勝-敗）";
    RECORD_HINT = "Such as 55-45, in place of a win rate. Each trial draws a true rate that could have produced it.",
        "勝率の代わりに 55-45 のように入力します。試行ごとに、その戦績からあり得る真の勝率を抽選します。";
    CHANCE = "Chance", "確率";
    NET = "Net per unit staked", "賭け金あたりの損益";
    OUTCOMES_HINT = "0 is a push and −1 loses the stake. The last row takes up what is left of 100%.",
        "0 は引き分け、−1 は賭け金の全損です。合計が 100% になるよう、最後の行が調整されます。";

    BET_SIZE = "Bet size", "賭け金";
    HOW_MUCH = "How much to bet", "いくら賭けるか";
    FIXED_SHARE = "A fixed share", "資金の一定割合";
    FIXED_AMOUNT = "A fixed amount", "一定の金額";
    KELLY_COMES_TO = "That is {0} of your money.", "資金の {0} にあたります。";
    KELLY_COMES_TO_NOTHING = "That is nothing at all.", "この場合は賭けません。";
    CHANGE_THE_RULE = "Change the rule", "ルールを変える";
    ADD_STRATEGY = "+ Add a strategy", "＋ 戦略を追加";
    REMOVE = "Remove {0}", "{0} を削除";
    FULL_FIELD = "A race holds at most {0} strategies.", "戦略は {0} 個までです。";
    KELLY = "Kelly", "ケリー";
    KELLY_RULE = "Bets the share of your money that grows it fastest in the long run. 0.5× bets half as much, for a smoother ride.",
        "長い目で見て資金が最も速く増える割合を賭けます。0.5× ならその半分で、増減が穏やかになります。";
    FRACTION = "Fraction", "定率";
    FRACTION_RULE = "Bets the same share of whatever you have.", "その時点の資金の一定割合を賭けます。";
    FLAT = "Flat", "定額";
    FLAT_RULE = "The same stake every time.", "毎回同じ額を賭けます。";
    MARTINGALE = "Martingale", "マーチンゲール法";
    MARTINGALE_RULE = "Doubles after a loss, or grows by your own factor, until it wins.", "勝つまで、負けるたびに倍（倍率は変更可）にします。";
    RECOVER = "Recovery", "回収型マーチン";
    RECOVER_RULE = "Stakes enough to win back its losses, at any odds.", "オッズに合わせて、負けを取り戻せる額を賭けます。";
    PAROLI = "Paroli", "パーレー法";
    PAROLI_RULE = "Doubles after a win, resets after a loss.", "勝ったら倍にし、負けたら元に戻します。";
    PAROLI_WINS = "Resets after this many wins", "元に戻す連勝数";
    DALEMBERT = "D’Alembert", "ダランベール法";
    DALEMBERT_RULE = "One unit up after a loss, one down after a win.", "負けたら 1 単位増やし、勝ったら 1 単位減らします。";
    FIBONACCI = "Fibonacci", "フィボナッチ法";
    FIBONACCI_RULE = "1, 1, 2, 3, 5…: one on after a loss, two back after a win.", "1, 1, 2, 3, 5… を、負けたら 1 つ進み、勝ったら 2 つ戻ります。";
    LABOUCHERE = "Labouchere", "ラブシェール法";
    LABOUCHERE_RULE = "Stakes the line’s two ends. A win strikes them out, a loss appends their sum.", "数列の両端の和を賭け、勝てば両端を消し、負ければ和を書き足します。";
    LINE = "Starting line", "最初の数列";
    OSCAR = "Oscar’s grind", "オスカーズグラインド";
    OSCAR_RULE = "One unit more after a win, until the series is one unit up.", "勝つたびに 1 単位増やし、通算で 1 単位勝てば元に戻します。";
    STEPS = "Your own steps", "自作ステップ";
    STEPS_RULE = "Each step names a stake and where to go next. The example is 1-3-2-6.", "ステップごとに賭け金と移動先を決めます。例は 1-3-2-6 法です。";
    UNITS = "Units", "単位数";
    AFTER_A_WIN = "Win: go to", "勝ち→";
    AFTER_A_LOSS = "Loss: go to", "負け→";
    BOLD = "Bold play", "大胆戦略";
    BOLD_RULE = "Stakes what would reach the target in one win.", "1 回の勝ちで目標額に届く額を賭けます。";

    LIMITS = "Limits and stops", "制限と終了条件";
    TABLE_MIN = "Table minimum", "最低賭け金";
    TABLE_MAX = "Table maximum", "最高賭け金";
    OVER = "Above the maximum", "上限を超えたら";
    CAP = "Cap", "上限で賭ける";
    RESET = "Reset", "戻す";
    QUIT = "Stop", "やめる";
    TARGET = "Target", "目標額";
    STOP_LOSS = "Stop-loss", "損切りライン";
    STOP_LOSS_MEANING = "Play ends once your money falls to this. An empty box sets no limit.", "資金がこの額まで減ったら終了します。空欄は制限なしです。";

    BANKROLL = "Bankroll", "資金";
    CHIP = "Chip size", "チップ単位";
    CHIP_MEANING = "The smallest amount of money. Stakes and wins are rounded down to it.", "お金の最小単位です。賭け金と配当は、この単位に切り捨てます。";
    ROUNDS = "Rounds", "ラウンド数";
    LUCK = "More settings", "その他の設定";
    WINS = "Wins", "勝ち数";
    INDEPENDENT = "Random", "ランダム";
    FIXED_COUNT = "Fixed", "固定";
    NUMPY = "NumPy", "NumPy";
    INDEPENDENT_RULE = "Each round is a fresh draw, as at a real table.", "実際のゲームと同じく、毎回独立に抽選します。";
    FIXED_COUNT_RULE = "Every trial has the same number of wins, in random order.", "どの試行も勝ち数は同じで、順番だけがランダムです。";
    NUMPY_RULE = "A fixed number of wins, shuffled exactly as np.random.shuffle would from this seed.",
        "勝ち数を固定し、このシードの np.random.shuffle とまったく同じ順に並べ替えます。";

    LEDGER = "Bet by bet", "1 回ごとの記録";
    LEDGER_OF = "Strategy in the ledger", "記録を表示する戦略";
    BEST_TRIAL = "Best trial", "最高の試行";
    MEDIAN_TRIAL = "Median trial", "中央の試行";
    WORST_TRIAL = "Worst trial", "最悪の試行";
    TYPED_RESULTS = "Or type LLWLW", "勝敗を入力（LLWLW）";
    LEDGER_OF_TRIAL = "Trial {0}. The chart’s “One trial” view steps through the others.", "試行 {0}。ほかの試行はグラフの「1 試行」で選べます。";
    LEDGER_OF_TYPED = "Your results: W is a win, L a loss and P a push.", "入力した勝敗：W は勝ち、L は負け、P は引き分けです。";
    PLAY_IS_OVER = "Play is over before this round.", "このラウンドより前に終了しています。";
    FROM_ROUND = "From round", "開始ラウンド";
    EARLIER = "Earlier", "前へ";
    LATER = "Later", "次へ";
    STAKE = "Stake", "賭け金";
    RESULT = "Result", "結果";
    CHANGE = "Change", "損益";
    WON = "Win", "勝ち";
    LOST = "Loss", "負け";
    PUSHED = "Push", "引き分け";

    METHOD_TRIALS = "A trial plays the chosen number of rounds from the starting bankroll, and every strategy meets the same wins and losses. The seed and the trial’s number decide them, so a link gives the same figures on any device.",
        "1 回の試行では、最初の資金から指定したラウンド数だけ賭けます。どの戦略も同じ勝ち負けの並びに出会います。並びはシードと試行番号で決まるので、同じリンクならどの端末でも同じ数値になります。";
    METHOD_MONEY = "Money is counted in whole chips, and stakes and wins are rounded down. There is no borrowing: a stake is cut to the bankroll, unless you choose to stop there, and a strategy with no chip left is ruined. After a win, Martingale adds whatever it could not afford to its next stake, unless you choose the textbook rule.",
        "お金はチップ単位で数え、賭け金と配当は切り捨てます。借金はできないため賭け金は資金が上限で（足りなければやめる設定もあります）、チップがなくなると破産です。マーチンゲール法は、資金不足で賭けられなかった分を、勝った後の賭け金に上乗せします（「基本額」を選ぶと上乗せしません）。";
    METHOD_KELLY = "With a win rate p and a net win u per unit staked, the edge is p × u − (1 − p), and the Kelly stake is the edge divided by u. It maximises the expected logarithm of the bankroll, which is its long-run growth.",
        "勝率を p、賭け金 1 あたりの純利益を u とすると、エッジは p × u − (1 − p)、ケリー基準の割合はエッジ ÷ u です。これは資金の対数の期待値、つまり長期的な成長率を最大にします。";
    METHOD_EXACT = "Exact figures follow every possible bankroll, round by round, with its chance. They leave out only states whose chances total under one in ten billion. If it is heading past 60 million steps, the work stops and the estimate stays. The pictures and the worst fall are always simulated.",
        "厳密値は、あり得るすべての資金額とその確率をラウンドごとに追って求めます。省くのは、確率の合計が 100 億分の 1 に満たない状態だけです。6,000 万ステップを超える見込みになると計算をやめ、推定値を残します。グラフと最大下落は常にシミュレーションです。";
    METHOD_ERRORS = "“Typically” means the median. The worst fall is a trial’s largest drop from a peak, and the table gives its median. Each ± is a 95% error; what never happened in n trials is shown as under 3/n. Where results spread over many numbers of wins, the pictures smooth over the gap that one more win would make, which removes a false comb; tables and readouts hold the real results.",
        "代表値には中央値を使います。最大下落は各試行での最高値からの最大の下落率で、表にはその中央値を示します。± は 95% の誤差で、n 回の試行で一度も起きなかったことは 3/n 未満と表示します。勝ち数が広くばらつく場合、グラフは見かけのギザギザを除くため 1 勝分の幅でならして描きます。表と読み取り値は実際の結果のままです。";
}

const _: () = assert!(EXACT_BUDGET == 60_000_000, "METHOD_EXACT quotes the budget");

/// What a system is called beside its slider.
pub fn label(kind: System) -> Text {
    match kind {
        System::Fraction => FIXED_SHARE,
        System::Flat => FIXED_AMOUNT,
        _ => system(kind).0,
    }
}

/// A system's name, and its rule in one line.
pub fn system(system: System) -> (Text, Text) {
    match system {
        System::Kelly => (KELLY, KELLY_RULE),
        System::Fraction => (FRACTION, FRACTION_RULE),
        System::Flat => (FLAT, FLAT_RULE),
        System::Martingale => (MARTINGALE, MARTINGALE_RULE),
        System::Recover => (RECOVER, RECOVER_RULE),
        System::Paroli => (PAROLI, PAROLI_RULE),
        System::DAlembert => (DALEMBERT, DALEMBERT_RULE),
        System::Fibonacci => (FIBONACCI, FIBONACCI_RULE),
        System::Labouchere => (LABOUCHERE, LABOUCHERE_RULE),
        System::Oscar => (OSCAR, OSCAR_RULE),
        System::Steps => (STEPS, STEPS_RULE),
        System::Bold => (BOLD, BOLD_RULE),
        System::MonteCarlo => (MONTE_CARLO, MONTE_CARLO_RULE),
        System::Cocomo => (COCOMO, COCOMO_RULE),
        System::Grand => (GRAND, GRAND_RULE),
        System::Best => (BEST, BEST_RULE),
    }
}
