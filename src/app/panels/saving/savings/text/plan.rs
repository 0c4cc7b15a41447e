//! The saver's plan.

use edgewise::savings::{Flow, Problem, Span, fields};
use edgewise_headless::figure::Money;

use crate::editor::Refusal;
use crate::panels::saving::savings::plan::{Clock, Period};
use crate::text::problems::{AnyProblem, Worded};
use crate::text::{Shown, Text};

crate::text::texts! {
    YOUR_PLAN = "Your plan", "あなたの計画";
    AGE = "Your age", "今の年齢";
    START = "You have", "今ある資産";
    ADD_MONTHLY = "You add a month", "毎月の積立額";
    ADD_YEARLY = "You add a year", "毎年の積立額";
    STOP = "You retire at", "リタイアする年齢";
    SPEND_MONTHLY = "Then spend a month", "その後の生活費（月）";
    SPEND_YEARLY = "Then spend a year", "その後の生活費（年）";
    SPEND_MEANING = "All that you live on, after tax, at today’s prices. Any pension pays part of it, and your savings the rest.",
        "税引き後の生活費の全額を、今の物価で入れます。年金で足りない分を、資産から取り崩します。";
    SPEND_AN_AMOUNT = "Say what you will spend", "生活費を金額で決める";
    UNTIL = "Until age", "何歳まで";
    SAVING = "Years of saving", "積立期間（年）";
    SPENDING = "Years of spending", "取り崩し期間（年）";
    PERIOD = "Amounts by the", "金額の単位";
    BY_MONTH = "Month", "月額";
    BY_YEAR = "Year", "年額";
    A_MONTH = "{0} a month", "毎月 {0}";
    A_YEAR = "{0} a year", "毎年 {0}";
    STOPS_NOW = "You are past the age of retiring that was set, so the plan now retires at once.",
        "設定されていたリタイア年齢を過ぎているため、今すぐリタイアする計画にしました。";

    FLOWS = "Pensions and costs", "年金・そのほかの収支";
    INCOME = "Pension or income", "年金・収入";
    COST = "Regular cost", "定期的な支出";
    ONE_OFF_COST = "One-off cost", "一時的な支出";
    WINDFALL = "One-off income", "一時的な収入";
    ADD_INCOME = "+ Pension or income", "＋ 年金・収入";
    ADD_COST = "+ Regular cost", "＋ 定期的な支出";
    ADD_ONE_OFF_COST = "+ One-off cost", "＋ 一時的な支出";
    ADD_WINDFALL = "+ One-off income", "＋ 一時的な収入";
    NAME = "Name", "名前";
    AMOUNT = "Amount", "金額";
    EACH_MONTH = "A month", "月額";
    EACH_YEAR = "A year", "年額";
    FROM_AGE = "From age", "何歳から";
    FROM_YEAR = "Starts after (years)", "開始（何年後）";
    AT_AGE = "At age", "何歳のとき";
    IN_YEAR = "After (years)", "何年後";
    TO_AGE = "Ends at age", "終わる年齢";
    TO_YEAR = "Ends after (years)", "終了（何年後）";
    TO_MEANING = "It stops as you reach this. Leave it empty for life.", "この時点で止まります。一生続くなら空欄にします。";
    REMOVED = "“{0}” was removed.", "「{0}」を削除しました。";

    AGES = "age {0} to {1}", "{0}〜{1} 歳";
    YEARS = "year {0} to {1}", "{0}〜{1} 年後";
    AGE_ON = "from age {0}", "{0} 歳から";
    YEAR_ON = "from year {0}", "{0} 年後から";
    AGE_ONCE = "at age {0}", "{0} 歳";
    YEAR_ONCE = "in year {0}", "{0} 年後";
    FLOW_IS = "{0}: {1}, {2}", "{0}：{1}（{2}）";
    AFTER_THE_END = "{0}, after the plan ends", "{0}。計画の終了後です";

    NO_YEARS = "The plan needs at least a year of saving or of spending.", "積立か取り崩しの期間が、1 年以上必要です。";
    NO_MONEY = "Nothing is ever paid in. Give what you have, or what you add before you retire.",
        "入金がありません。今ある資産か、リタイアまでの積立額を入れてください。";
    ENDS_TOO_SOON = "“{0}” must end after it starts. Change one of the two, or leave its end empty.",
        "「{0}」は、始まるより後に終わる必要があります。どちらかを直すか、終わりを空欄にしてください。";
    LONG_NAME = "A name can have at most {0} letters.", "名前は {0} 文字までです。";
    STOPS_BEFORE_TODAY = "You cannot retire before today. If you already have, type your age, {0}.",
        "今より前にはリタイアできません。すでにリタイアしているなら、今の年齢の {0} を入れてください。";
    STOPS_AFTER_THE_END = "The plan ends at {0}. Raise “Until age” to retire later.", "計画は {0} 歳までです。先に「何歳まで」を上げてください。";
    ENDS_BEFORE_THE_STOP = "The plan cannot end before you retire, at {0}.", "リタイアする {0} 歳より前には、計画を終えられません。";
    OLDER_THAN_THE_END = "The plan ends at {0}. Raise “Until age” first.", "計画は {0} 歳までです。先に「何歳まで」を上げてください。";
    BEGINS_BEFORE_TODAY = "That is before today. For something that has already begun, type your age, {0}.",
        "今より前の年齢です。すでに始まっているなら、今の年齢の {0} を入れてください。";
    ALREADY_OVER = "At that age, “{0}” is already over. Move it or remove it first.", "その年齢では「{0}」がもう終わっています。時期を変えるか、削除してください。";
}

/// What a flow is, to the saver.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Income,
    Cost,
    OneOffCost,
    Windfall,
}

impl Kind {
    pub const ALL: [Self; 4] = [Self::Income, Self::Cost, Self::Windfall, Self::OneOffCost];

    pub fn of(flow: &Flow) -> Self {
        match (flow.span.is_once(), flow.is_cost()) {
            (false, false) => Self::Income,
            (false, true) => Self::Cost,
            (true, true) => Self::OneOffCost,
            (true, false) => Self::Windfall,
        }
    }

    pub fn is_once(self) -> bool {
        matches!(self, Self::OneOffCost | Self::Windfall)
    }

    pub fn is_cost(self) -> bool {
        matches!(self, Self::Cost | Self::OneOffCost)
    }

    pub fn name(self) -> Text {
        [INCOME, COST, ONE_OFF_COST, WINDFALL][self as usize]
    }

    pub fn adding(self) -> Text {
        [ADD_INCOME, ADD_COST, ADD_ONE_OFF_COST, ADD_WINDFALL][self as usize]
    }
}

pub fn flow_name(flow: &Flow) -> String {
    if flow.name.is_empty() { Kind::of(flow).name().into() } else { flow.name.clone() }
}

/// "Pension: 130,000 a month, from age 65".
pub fn flow_in_words(flow: &Flow, clock: Clock, period: Period) -> String {
    let ([by_age, by_year], amount) = match flow.span {
        Span::Monthly { to: Some(_), .. } => ([AGES, YEARS], period.exactly(flow.amount)),
        Span::Monthly { to: None, .. } => ([AGE_ON, YEAR_ON], period.exactly(flow.amount)),
        Span::Once { .. } => ([AGE_ONCE, YEAR_ONCE], Money::to_the_cent(flow.amount.to_f64().abs()).in_words()),
    };
    let [from, to] = [flow.span.first_year(), flow.span.end().unwrap_or(0)].map(|year| clock.name(year).to_string());
    let when = if clock.age.is_some() { by_age } else { by_year }.fill(&[&from, &to]);
    let words = FLOW_IS.fill(&[&flow_name(flow), &amount, &when]);
    if flow.span.first_year() < clock.years() { words } else { AFTER_THE_END.fill(&[&words]) }
}

impl Worded for Problem {
    fn words(&self) -> String {
        match self {
            Self::NoYears => NO_YEARS.into(),
            Self::NoMoney => NO_MONEY.into(),
            Self::EndsBeforeItStarts(flow) => ENDS_TOO_SOON.fill(&[&flow_name(flow)]),
            Self::LongName => LONG_NAME.fill(&[&fields::LONGEST_NAME.to_string()]),
        }
    }
}

/// Ages that no link could hold. Each has the age that is in the way.
#[derive(Clone, PartialEq)]
pub enum Impossible {
    StopsBeforeToday(u32),
    StopsAfterTheEnd(u32),
    EndsBeforeTheStop(u32),
    OlderThanTheEnd(u32),
    BeginsBeforeToday(u32),
    AlreadyOver(Flow),
}

impl Worded for Impossible {
    fn words(&self) -> String {
        let (words, age) = match self {
            Self::StopsBeforeToday(age) => (STOPS_BEFORE_TODAY, age),
            Self::StopsAfterTheEnd(age) => (STOPS_AFTER_THE_END, age),
            Self::EndsBeforeTheStop(age) => (ENDS_BEFORE_THE_STOP, age),
            Self::OlderThanTheEnd(age) => (OLDER_THAN_THE_END, age),
            Self::BeginsBeforeToday(age) => (BEGINS_BEFORE_TODAY, age),
            Self::AlreadyOver(flow) => return ALREADY_OVER.fill(&[&flow_name(flow)]),
        };
        words.fill(&[&age.to_string()])
    }
}

impl From<Impossible> for Refusal {
    fn from(impossible: Impossible) -> Self {
        Self::Whole(AnyProblem::new(impossible))
    }
}
