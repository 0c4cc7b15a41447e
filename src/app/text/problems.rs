//! The engine's typed errors, in words.

use edgewise::link::{Fault, Field, LinkProblem, Notice, Refusal, Unit};
use edgewise::{Number, blackjack, invest, race, sizing, solver};
use edgewise_headless::format;

use crate::live::Erased;

super::texts! {
    NOT_A_NUMBER = "That is not a number.", "数値として読み取れません。";
    AMBIGUOUS = "That could mean {0} or {1}. Type the one that you mean.", "{0} とも {1} とも読めます。どちらかを入力してください。";
    TOO_PRECISE = "That has more digits than can be kept exactly.", "桁数が多すぎて、正確に扱えません。";
    NOT_WHOLE = "That is not a whole number.", "整数ではありません。";
    OUT_OF_RANGE = "That is out of range.", "範囲外の値です。";
    RANGE = "It must be from {0} to {1}.", "{0}〜{1} の範囲で指定してください。";
    FOR_EXAMPLE = "For example: {0}.", "入力例：{0}。";
    BETWEEN_EXAMPLES = " or ", "、";
    NOT_AMERICAN = "American odds are +100 or more, or −100 or less.", "アメリカ式オッズは +100 以上か −100 以下です。";
    NOT_ONE_OF = "It must be one of: {0}.", "次のいずれかを指定してください：{0}。";
    NOT_LIKE = "It must look like {0}.", "{0} のような形式で指定してください。";
    STEP_TO_NOWHERE = "Step {0} points to step {1}, and there are only {2}.", "ステップ {0} の移動先が {1} ですが、ステップは {2} 個しかありません。";
    NOT_A_SCENARIO = "That pin is not a whole scenario of this panel.", "ピン留めされた設定が、このパネルの設定として成り立ちません。";
    NOT_A_CARD = "A card is A, 2 to 10, T, J, Q or K.", "カードは A、2〜10、T、J、Q、K で指定してください。";
    TAGS_RULE = "Tags are a system’s name, or ten whole or half numbers that are not all alike.", "タグは方式の名前か、0.5 刻みの 10 個の数（すべて同じは不可）で指定します。";
    RAMP_RULE = "A ramp needs rising counts, and some bet above 0.", "ベット配分は、カウントを小さい順に並べ、どこかで 0 より多く賭ける必要があります。";
    BET_RULE = "A bet is at least 1 unit, or 0 to sit the hand out.", "賭け金は 1 単位以上か、見送りの 0 です。";
    PAIR_RULE = "Only a pair can split, and it doubles or stands by its total’s row.", "スプリットはペアだけです。ペアのダブルとスタンドは、合計値の行で指定します。";
    WRONG_LENGTH = "That needs {1} entries, and has {0}.", "項目が {0} 個あります。{1} 個にしてください。";

    OVERRIDDEN = "The link’s “{0}” is not used, since it also gives “{1}”.", "リンクに「{1}」があるため、「{0}」は使いません。";
    BAD_VALUE = "The link’s “{0}={1}” was set aside. {2}", "リンクの「{0}={1}」は使いませんでした。{2}";
    REPEATED = "The link gives “{0}” more than once. The last value is used.", "リンクに「{0}」が複数あります。最後の値を使います。";
    UNKNOWN_KEYS = "These keys in the link mean nothing here: {0}.", "リンクの次のキーは使われません：{0}。";

    NEWER_VERSION = "This link has format {0}, from a newer Edgewise. Reload the page to get the latest version.",
        "このリンクは新しい Edgewise の形式（{0}）です。ページを再読み込みして最新版にしてください。";
    CUT_SHORT = "This link was cut short on its way. Ask for it again, whole.", "このリンクは途中で切れています。全体をもう一度送ってもらってください。";
    PAST_LIMIT = "That asks for {1} ({0}), and the limit is {2}.", "{1}（{0}）は上限の {2} を超えています。";
    TOO_MANY = "The link gives “{0}” {1} times. The limit is {2}.", "リンクに「{0}」が {1} 個あります。上限は {2} 個です。";

    OFF_CHIP = "{0} is not a whole number of chips of {1}. Change the amount or the chip size.",
        "{0} はチップ単位 {1} の整数倍ではありません。金額かチップ単位を変えてください。";
    TOO_MANY_CHIPS = "A bankroll of {0} is more than {2} chips of {1}. Use a larger chip.",
        "資金 {0} は、単位 {1} のチップで {2} 枚を超えます。チップ単位を大きくしてください。";
    NUMPY_NEEDS_FIXED_COUNT = "The NumPy stream (rng=numpy) needs a fixed number of wins (model=fixed-count).",
        "NumPy の乱数列（rng=numpy）は、勝ち数固定（model=fixed-count）でのみ使えます。";
    FIXED_COUNT_NEEDS_WIN_RATE = "A fixed number of wins needs a known win rate, and a bet that is simply won or lost.",
        "勝ち数の固定は、勝率が確定していて、結果が勝ちと負けだけの場合に使えます。";
    CHANCES_DO_NOT_ADD_UP = "The outcomes’ chances add up to {0}, and must make 100%.", "確率の合計が {0} です。100% になるようにしてください。";
    BOLD_NEEDS_TARGET = "Bold play needs a target. Set one under “Limits and stops”.", "大胆戦略には目標額が必要です。「制限と終了条件」で設定してください。";
    MIN_ABOVE_MAX = "The minimum bet of {0} is above the maximum of {1}.", "最低賭け金 {0} が最高賭け金 {1} を超えています。";
    STOP_NOT_BELOW_TARGET = "The stop-loss of {0} must be below the target of {1}.", "損切りライン {0} は、目標額 {1} より低くしてください。";
    NO_SUCH_TRIAL = "Trial {0} is on show, but there would be only {1} trials.", "試行 {0} を表示しようとしていますが、試行回数は {1} 回です。";

    TOO_FEW = "That takes more cards of rank {0} than the shoe has: it holds {1}.", "{0} のカードが足りません。シューには {1} 枚しかありません。";
    SHOE_TOO_SMALL = "This shoe could run out in mid-round. Its cards add up to {0} points, and a round can take {1}. Add cards, or allow fewer splits.",
        "このシューではラウンドの途中でカードが尽きるおそれがあります。合計 {0} 点ですが、1 ラウンドで最大 {1} 点使います。カードを増やすか、スプリットの上限を下げてください。";
    BUST = "Those cards add up to {0}, which is already bust.", "合計が {0} で、すでにバーストしています。";
    DRAWS_TOO_MANY = "Under these rules the dealer stops at {0}, and draws no more. Give the cards in the order in which they came.",
        "このルールでは、ディーラーは {0} で止まり、それ以上は引きません。カードは配られた順に入力してください。";
    ONE_CARD = "A player’s hand has at least two cards.", "プレイヤーの手札は 2 枚以上必要です。";

    BET_EXCEEDS_STACK = "The bet on street {0} is more than the stack, which allows {1} of the pot. Lower it, or make the bets geometric.",
        "ストリート {0} のベットがスタックを超えています（上限はポットの {1}）。ベットを下げるか、ジオメトリックに戻してください。";
    TOO_MANY_BETS = "There are {0} bet sizes, and the number of streets is {1}.", "ベットサイズが {0} 個ありますが、ストリート数は {1} です。";
    GUESS_EXCEEDS_STACK = "That bet is more than the drill’s stack of {0}.", "問題のスタック {0} を超えています。";

    TOO_EXTREME = "This market is too extreme: the price could move by a factor of 1e56. Lower the trend, the volatility or the horizon.",
        "条件が極端すぎて、価格が 1e56 倍以上動くおそれがあります。トレンド、ボラティリティ、期間のいずれかを小さくしてください。";

    NO_DEAL = "These ranges allow no deal: both players hold the same single rank. Add a rank, or allow equal ranks.",
        "両者が同じ 1 種類のランクしか持たないため、配れません。ランクを増やすか、同じランクを許可してください。";
    TOO_DEEP = "The stack may be at most {0} times the pot.", "スタックはポットの {0} 倍までです。";
    TOO_LARGE = "This tree is past the limit of {0} information sets. {1}", "ゲーム木が上限（情報集合 {0} 個）を超えています。{1}";
    CUT_TO_ONE_RAISE = "Allow only one raise a street, and it fits.", "レイズを各ストリート 1 回までにすると収まります。";
    CUT_RAISES = "Allow no raises, and it fits.", "レイズをなしにすると収まります。";
    CUT_STREETS = "Cut the streets to {0}, and it fits.", "ストリート数を {0} にすると収まります。";
    CUT_SIZES = "Cut the number of sizes, and of raises or streets too.", "サイズの数を減らし、レイズやストリートも減らしてください。";
    TOO_MANY_LISTS = "“{0}” has more lists, separated by semicolons, than the game has streets.", "「{0}」のセミコロン区切りの数が、ストリート数より多くなっています。";
    STRAY_LOCK = "The lock “{0}” would fit no decision of this game. Unlock it first.", "固定「{0}」に対応する場面がありません。先に固定を解除してください。";
}

fn sentences(first: &str, second: &str) -> String {
    [first, second].join(super::common::BETWEEN_SENTENCES.get())
}

fn range(unit: Unit, min: Number, max: Number) -> String {
    RANGE.fill(&[&format::bound(min, unit), &format::bound(max, unit)])
}

/// What a field's box takes: its range, and some examples that lie within it.
pub fn allowed(field: &Field) -> String {
    let usual: &[&str] = match field.unit {
        Unit::Chance => &["52.5%", "18/37"],
        Unit::Percent => &["5%", "1/3"],
        Unit::Amount => &["250", "6k"],
        Unit::Count | Unit::Identifier => &["200", "20k"],
        Unit::Multiple => &["0.5", "2x"],
        Unit::Odds(_) => &["2.5x", "3/2", "−110"],
    };
    let mut examples: Vec<_> =
        usual.iter().filter(|text| field.parse_typed(text).is_ok()).map(|text| (*text).to_owned()).collect();
    if examples.is_empty() {
        examples.push(format::entry(field.default, field.unit));
    }
    let examples = FOR_EXAMPLE.fill(&[&examples.join(BETWEEN_EXAMPLES.get())]);
    sentences(&range(field.unit, field.min, field.max), &examples)
}

fn with_example(rule: &str, example: &str) -> String {
    sentences(rule, &FOR_EXAMPLE.fill(&[example]))
}

pub fn fault(fault: &Fault) -> String {
    match fault {
        Fault::NotANumber => NOT_A_NUMBER.fill(&[]),
        Fault::Ambiguous(one, other) => AMBIGUOUS.fill(&[one, other]),
        Fault::TooPrecise => TOO_PRECISE.fill(&[]),
        Fault::NotWhole => NOT_WHOLE.fill(&[]),
        Fault::OutOfRange { unit, min, max } => sentences(OUT_OF_RANGE.get(), &range(*unit, *min, *max)),
        Fault::NotAmericanOdds => NOT_AMERICAN.fill(&[]),
        Fault::NotLike(example) => NOT_LIKE.fill(&[example]),
        Fault::NotTags => with_example(TAGS_RULE.get(), "hilo, -1,1,1,1,1,1,0,0,0,-1"),
        Fault::NotARamp => with_example(RAMP_RULE.get(), "0:1,2:4,4:12"),
        Fault::PartOfAUnit => with_example(BET_RULE.get(), "0, 1, 2.5"),
        Fault::NeverAsked => with_example(PAIR_RULE.get(), "5,5v6:split:3, 10v6:double:-9"),
        Fault::StepToNowhere { row, to, rows } => {
            STEP_TO_NOWHERE.fill(&[&row.to_string(), &to.to_string(), &rows.to_string()])
        }
        Fault::NotAScenario => NOT_A_SCENARIO.fill(&[]),
        Fault::NotACard => NOT_A_CARD.fill(&[]),
        Fault::WrongLength { found, min, max } => {
            let needed = if min == max {
                min.to_string()
            } else {
                super::common::SPAN.fill(&[&min.to_string(), &max.to_string()])
            };
            WRONG_LENGTH.fill(&[&found.to_string(), &needed])
        }
        Fault::NotOneOf(words) => NOT_ONE_OF.fill(&[&words.join(", ")]),
    }
}

/// `allowed` says what the box takes, for the faults that do not say so themselves.
pub fn fault_in_box(cause: &Fault, allowed: &str) -> String {
    match cause {
        Fault::NotANumber | Fault::NotWhole => sentences(&fault(cause), allowed),
        Fault::OutOfRange { .. } if !allowed.is_empty() => sentences(OUT_OF_RANGE.get(), allowed),
        _ => fault(cause),
    }
}

pub fn notice(notice: &Notice) -> String {
    match notice {
        // A link spells a chance as 0.52, so its range is given that way too.
        Notice::BadValue { key, value, fault: Fault::OutOfRange { min, max, .. } } => {
            BAD_VALUE.fill(&[key, value, &RANGE.fill(&[&format::exact(*min), &format::exact(*max)])])
        }
        Notice::BadValue { key, value, fault: cause } => BAD_VALUE.fill(&[key, value, &fault(cause)]),
        Notice::Repeated { key } => REPEATED.fill(&[key]),
        Notice::Overridden { key, by } => OVERRIDDEN.fill(&[key, by]),
        Notice::UnknownKeys(keys) => UNKNOWN_KEYS.fill(&[&keys.join(", ")]),
    }
}

/// An error that has words in each language.
pub trait Worded: Clone + PartialEq + Send + Sync + 'static {
    fn words(&self) -> String;
}

/// Any subject's problem, for the controls, which serve every subject.
#[derive(Clone)]
pub struct AnyProblem {
    problem: Erased,
    words: fn(&Erased) -> String,
}

impl AnyProblem {
    pub fn new<P: Worded>(problem: P) -> Self {
        Self { problem: Erased::new(problem), words: |problem| problem.typed::<P>().words() }
    }

    pub fn words(&self) -> String {
        (self.words)(&self.problem)
    }
}

impl PartialEq for AnyProblem {
    fn eq(&self, other: &Self) -> bool {
        self.problem == other.problem
    }
}

impl<P: Worded> Worded for Refusal<P> {
    fn words(&self) -> String {
        match self {
            Self::Link(cause) => problem(cause),
            Self::Whole(problem) => problem.words(),
        }
    }
}

fn problem(cause: &LinkProblem) -> String {
    match cause {
        LinkProblem::NewerVersion(version) => NEWER_VERSION.fill(&[version]),
        LinkProblem::CutShort => CUT_SHORT.into(),
        LinkProblem::PastLimit { key, value, limit } => {
            let asked = value.parse().map_or_else(|_| value.clone(), format::count);
            PAST_LIMIT.fill(&[key, &asked, &format::exact(*limit)])
        }
        LinkProblem::TooMany { key, count, limit } => TOO_MANY.fill(&[key, &count.to_string(), &limit.to_string()]),
    }
}

impl Worded for invest::Problem {
    fn words(&self) -> String {
        match *self {
            Self::TooExtreme => TOO_EXTREME.fill(&[]),
            Self::NoSuchTrial(stray) => race::Problem::from(stray).words(),
        }
    }
}

impl Worded for race::Problem {
    fn words(&self) -> String {
        use edgewise_headless::format::{count, exact};
        match *self {
            Self::OffChip { amount, chip } => OFF_CHIP.fill(&[&exact(amount), &exact(chip)]),
            Self::TooManyChips { bankroll, chip } => {
                TOO_MANY_CHIPS.fill(&[&exact(bankroll), &exact(chip), &exact(race::fields::MOST_CHIPS)])
            }
            Self::NumpyNeedsFixedCount => NUMPY_NEEDS_FIXED_COUNT.fill(&[]),
            Self::FixedCountNeedsWinRate => FIXED_COUNT_NEEDS_WIN_RATE.fill(&[]),
            Self::ChancesDoNotAddUp { total } => {
                CHANCES_DO_NOT_ADD_UP.fill(&[&(format::significant(100.0 * total, 15) + "%")])
            }
            Self::BoldNeedsTarget => BOLD_NEEDS_TARGET.fill(&[]),
            Self::MinAboveMax { min, max } => MIN_ABOVE_MAX.fill(&[&exact(min), &exact(max)]),
            Self::StopNotBelowTarget { stop, target } => STOP_NOT_BELOW_TARGET.fill(&[&exact(stop), &exact(target)]),
            Self::NoSuchTrial(stray) => NO_SUCH_TRIAL.fill(&[&count(stray.trial), &count(stray.trials)]),
        }
    }
}

impl Worded for blackjack::Problem {
    fn words(&self) -> String {
        use edgewise_headless::format::count;
        match self {
            Self::TooFew { rank, held } => TOO_FEW.fill(&[&rank.to_string(), &count(*held)]),
            Self::ShoeTooSmall { points, needed } => SHOE_TOO_SMALL.fill(&[&count(*points), &count(*needed)]),
            Self::DrawsTooMany { finished, .. } => DRAWS_TOO_MANY.fill(&[&finished.to_string()]),
            Self::Bust { total } => BUST.fill(&[&total.to_string()]),
            Self::OneCard => ONE_CARD.fill(&[]),
        }
    }
}

impl Worded for sizing::Problem {
    fn words(&self) -> String {
        match *self {
            Self::BetExceedsStack { street, most } => {
                BET_EXCEEDS_STACK.fill(&[&street.to_string(), &format::short_percent(most)])
            }
            Self::TooManyBets { bets, streets } => TOO_MANY_BETS.fill(&[&bets.to_string(), &streets.to_string()]),
            Self::GuessExceedsStack { stack } => GUESS_EXCEEDS_STACK.fill(&[&format::count(stack)]),
        }
    }
}

impl Worded for solver::Problem {
    fn words(&self) -> String {
        match self {
            Self::NoDeal => NO_DEAL.fill(&[]),
            Self::TooDeep => TOO_DEEP.fill(&[&format::exact(solver::fields::DEEPEST_STACK)]),
            Self::TooManyLists { key } => TOO_MANY_LISTS.fill(&[&crate::panels::poker::solver::text::setting(key)]),
            Self::StrayLock(lock) => STRAY_LOCK.fill(&[lock]),
            Self::TooLarge(cut) => {
                let advice = match cut {
                    solver::Cut::OneRaise => CUT_TO_ONE_RAISE.fill(&[]),
                    solver::Cut::NoRaises => CUT_RAISES.fill(&[]),
                    solver::Cut::Streets(streets) => CUT_STREETS.fill(&[&streets.to_string()]),
                    solver::Cut::Sizes => CUT_SIZES.fill(&[]),
                };
                TOO_LARGE.fill(&[&format::count(solver::fields::MOST_INFORMATION_SETS), &advice])
            }
        }
    }
}
