//! The engine's typed errors, in words.

use edgewise::Number;
use edgewise::link::{Fault, Field, LinkProblem, Notice, Refusal, Unit};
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

    TOO_DEEP = "The stack may be at most {0} times the pot.", "スタックはポットの {0} 倍までです。";
    CUT_TO_ONE_RAISE = "Allow only one raise a street, and it fits.", "レイズを各ストリート 1 回までにすると収まります。";
    CUT_RAISES = "Allow no raises, and it fits.", "レイズをなしにすると収まります。";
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

/// Any panel's problem, for the controls, which serve every panel.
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
