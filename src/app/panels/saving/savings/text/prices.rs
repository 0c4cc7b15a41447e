//! The words for what the reader makes of a price file.

use edgewise::Number;
use edgewise::savings::read::{Correction, Doubt, Figures, Layout, Move, Unreadable};
use edgewise::savings::{Prices, fields};
use edgewise_headless::figure::Figure;
use edgewise_headless::format;

use super::month;
use crate::text::{Shown, Text, files};

crate::text::texts! {
    DATE_COLUMN = "Dates in", "日付の列";
    PRICE_COLUMN = "Prices in", "価格の列";
    ADJUSTED = "Each month takes its last known price. The heading says that these are adjusted or reinvested.", "各月の最後の価格を使います。見出しによれば、調整後または分配金再投資の価格です。";
    NOT_ADJUSTED = "Each month takes its last known price. The heading does not say that dividends or splits are in it, so the growth may be too low.",
        "各月の最後の価格を使います。分配金や分割を調整済みかは見出しから分からないため、成長を低く見積もっている可能性があります。";
    UNPRICED = "Days with no price, which are skipped: {0}.", "価格のない日 {0} 件は飛ばしました。";
    UNUSED_ROWS = "Other rows that are not used, having no readable date or price: {0}.", "日付か価格を読めない {0} 行は使っていません。";
    FILLED = "Months with no price, which keep the one before: {0}.", "価格のない {0} か月は、前月の価格を使いました。";
    NO_DATES = "No column holds dates. If one does, choose it below.", "日付の列が見つかりません。該当する列があれば、下で選んでください。";
    NO_PRICES = "No column holds prices. If one does, choose it below.", "価格の列が見つかりません。該当する列があれば、下で選んでください。";
    MANY_FAULTS = "{0} rows have no readable date or price, from row {1} on. Check the columns below, or mend the rows.",
        "{1} 行目をはじめ、{0} 行の日付か価格を読めません。下で列の指定を確認するか、行を修正してください。";
    TWO_PRICES = "Row {0} gives its date a second, different price. Keep one fund to a file.", "{0} 行目は、同じ日付に別の価格があります。1 ファイルには 1 銘柄だけを入れてください。";
    LENGTH = "It needs prices for {1} to {2} months, and has {0}.", "価格のある期間は {0} か月分です。{1}〜{2} か月分が必要です。";
    SPARSE = "{0} of its {1} months have no price. It needs daily, weekly or monthly prices.", "{1} か月のうち {0} か月に価格がありません。日次、週次、月次のいずれかの価格が必要です。";
    JUMP = "In {0} the price goes from {1} to {2}, which no fund does. Mend the row, or give the split below.",
        "{0}に価格が {1} から {2} に変わっており、通常はありえません。行を直すか、下で分割比率を指定してください。";

    RECEIPT = "{0} to {1}: from {2} to {3}, or {4}.", "{0}〜{1}：{2} から {3} へ（{4}）。";
    RECEIPT_OF = "“{0}”, {1}", "「{0}」、{1}";
    GROWTH = "{0} a year", "年 {0}";
    FIGURES = "It holds", "数値の種類";
    FUND = "Fund", "銘柄";
    SHARES_IN = "{0}, from {1} to {2}: new shares for each old one", "{0}（{1} → {2}）：1 株あたりの新しい株数";

    WHICH_COLUMN = "Which column has your prices?", "どの列の価格を使いますか？";
    WHICH_FUND = "The file has several funds. Which is yours?", "複数の銘柄があります。どれを使いますか？";
    ARE_RETURNS = "These look like returns, not prices. Is that right?", "価格ではなく騰落率のようです。これで合っていますか？";
    IS_SPLIT = "In {0} the price goes from {1} to {2}, and stays there. Was that a split?", "{0}に価格が {1} から {2} に変わり、そのまま続いています。分割や併合ですか？";
    A_SPLIT = "Yes: {0} shares for {1}", "はい：{1} 株が {0} 株に";
    A_REAL_MOVE = "No: the price really moved", "いいえ：実際の値動き";
    ALL_REAL = "No, and nor is any other move", "いいえ：ほかもすべて実際の値動き";
    PRICES = "Prices", "価格";
    PERCENTS = "Returns: 1.5 is 1.5%", "騰落率（1.5 は 1.5%）";
    SHARES = "Returns: 0.015 is 1.5%", "騰落率（0.015 は 1.5%）";
}

pub fn growth(yearly: f64) -> String {
    GROWTH.fill(&[&Figure::percent(yearly, 1).signed().in_digits()])
}

fn price(price: f64) -> String {
    format::significant(price, 6)
}

pub fn receipt(prices: &Prices, layout: &Layout) -> String {
    let [first, last] = prices.span().map(month);
    let [from, to] = prices.ends().map(price);
    let words = RECEIPT.fill(&[&first, &last, &from, &to, &growth(prices.yearly_growth())]);
    match layout.in_use.price_column {
        Some(column) => RECEIPT_OF.fill(&[&heading(layout, column), &words]),
        None => words,
    }
}

fn of_move(words: Text, Move { month: when, from, to, .. }: Move) -> String {
    words.fill(&[&month(when), &price(from), &price(to)])
}

pub fn shares_in(sudden: Move) -> String {
    of_move(SHARES_IN, sudden)
}

fn heading(layout: &Layout, column: usize) -> String {
    files::column_name(column, layout.headings.get(column).map_or("", String::as_str))
}

pub fn label(correction: &Correction, layout: &Layout) -> String {
    match correction {
        Correction::Encoding(name) | Correction::Sheet(name) | Correction::Fund(_, name) => name.clone(),
        Correction::DateColumn(column) | Correction::PriceColumn(column) => heading(layout, *column),
        Correction::Dates(order) => files::date_order(*order).into(),
        Correction::Decimals(mark) => files::mark(*mark).into(),
        Correction::Figures(Figures::Prices) => PRICES.into(),
        Correction::Figures(Figures::Percents) => PERCENTS.into(),
        Correction::Figures(Figures::Shares) => SHARES.into(),
        Correction::Split(_, Number::ONE) => A_REAL_MOVE.into(),
        Correction::Split(_, ratio) => {
            A_SPLIT.fill(&[&ratio.numerator().to_string(), &ratio.denominator().to_string()])
        }
        Correction::TrustMoves => ALL_REAL.into(),
    }
}

/// The cause and what to do about it, or the question.
pub fn unreadable(cause: &Unreadable) -> String {
    let count = |count: usize| format::count(count as u32);
    match cause {
        Unreadable::Unopenable(cause) => files::unopenable(*cause),
        Unreadable::NoDates => NO_DATES.into(),
        Unreadable::NoPrices => NO_PRICES.into(),
        Unreadable::ManyFaults { count, row } => MANY_FAULTS.fill(&[&format::count(*count), &row.to_string()]),
        Unreadable::TwoPrices { row } => TWO_PRICES.fill(&[&row.to_string()]),
        Unreadable::Length(months) => {
            LENGTH.fill(&[&count(*months), &count(fields::FEWEST_MONTHS), &count(fields::MOST_MONTHS)])
        }
        Unreadable::Sparse { missing, months } => SPARSE.fill(&[&format::count(*missing), &format::count(*months)]),
        Unreadable::Jump { month: when, from, to } => JUMP.fill(&[&month(*when), &price(*from), &price(*to)]),
        Unreadable::Question(asked) => question(&asked.doubt),
    }
}

fn question(doubt: &Doubt) -> String {
    match doubt {
        Doubt::Column => WHICH_COLUMN.into(),
        Doubt::Returns => ARE_RETURNS.into(),
        Doubt::Fund => WHICH_FUND.into(),
        Doubt::Date { row, text } => files::DOUBTFUL_DATE.fill(&[&row.to_string(), text]),
        Doubt::Number { row, text } => files::DOUBTFUL_NUMBER.fill(&[&row.to_string(), text]),
        Doubt::Split(sudden) => of_move(IS_SPLIT, *sudden),
    }
}
