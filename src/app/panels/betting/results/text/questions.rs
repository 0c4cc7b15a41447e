//! The questions about a log, and their answers.

use edgewise::results::read::{Answer, Correction, Doubt, Kind, Layout, Meaning, Role, Sums, Surprise, Topic};
use edgewise_headless::figure::Money;
use edgewise_headless::format;

use super::reading;
use crate::text::{Shown, Text, files};

crate::text::texts! {
    COLUMNS = "The columns can be read in more than one way. Which total is yours?", "列の読み方が複数あります。どの合計が正しいですか？";
    SCALE = "The file seems to count both in units and in money. Which do you want?", "ユニットと金額の両方の列があるようです。どちらで集計しますか？";
    UNCONFIRMED = "Nothing in the file confirms what its columns hold. Is this your total?", "列の意味をファイルから確かめられません。この合計で合っていますか？";
    UNEXPLAINED = "What is the money in “{0}”?", "「{0}」の金額は何ですか？";
    LEGS = "Rows with the same “{0}” have the same amounts. Are they one bet?", "「{0}」が同じ行は、金額も同じです。まとめて 1 件のベットですか？";
    ONE_BET = "Yes: they are its legs", "はい：1 件のベットの内訳";
    SEPARATE_BETS = "No: each row is a bet", "いいえ：1 行が 1 件";
    ODDS = "How are odds such as “{1}”, in row {0}, written?", "{0} 行目の「{1}」のようなオッズは、どの形式ですか？";
    COMMISSION = "Row {0} has costs of “{1}”. Are they already taken off?", "{0} 行目の手数料「{1}」は、差し引き済みですか？";
    UNSTAKED = "Row {0} has “{1}” but no stake. Do such rows count?", "{0} 行目には「{1}」がありますが、賭け金がありません。こうした行も集計しますか？";
    TERMS = "Row {0} is an each-way bet at “{1}”. What does a place pay?", "{0} 行目はオッズ「{1}」のイーチウェイです。入着の配当は？";
    EACH_WAY_STAKE = "Row {0} stakes “{1}” each way. Is that both parts, or each?", "{0} 行目のイーチウェイの賭け金「{1}」は、合計ですか、1 口分ですか？";
    OVERSOLD = "Row {0} sells “{1}”, which is more than the file shows you held. What are such sales?", "{0} 行目の売り「{1}」は、ファイルにある保有数を超えています。こうした売りはどちらですか？";
    CURRENCY = "Row {0} has “{1}”, in another currency. Which rows count?", "{0} 行目の「{1}」は通貨が違います。どの行を集計しますか？";
    CURRENCIES = "“{0}” names more than one currency. Which rows count?", "「{0}」に複数の通貨があります。どの行を集計しますか？";
    WORD = "“{0}” says “{1}” in {2} of the rows. How did those bets go?",
        "「{0}」が「{1}」のベット（{2} 件）は、どうなりましたか？";
    BLANK = "“{0}” is blank in {1} of the rows. How did those bets go?", "「{0}」が空欄のベット（{1} 件）は、どうなりましたか？";
    KIND = "The rows whose “{0}” is “{1}” look more like credits or transfers than bets. There are {2}. Do they count?",
        "「{0}」が「{1}」の行（{2} 件）は、ベットではなく入出金のように見えます。集計しますか？";
    MANY_LEFT_OUT = "Many rows were left out. Is that right?", "多くの行を除きました。これで合っていますか？";
    NO_LOSSES = "No bet seems to have lost. Is that right?", "負けたベットが 1 件もありません。これで合っていますか？";
    NO_WINS = "No bet seems to have won. Is that right?", "勝ったベットが 1 件もありません。これで合っていますか？";
    YIELD = "This is far more than bettors win. Is it your total?", "利益が並外れて大きくなっています。この合計で合っていますか？";
    CLOSING = "The closing odds are far from the odds taken. Are they odds at all?", "最終オッズが、取ったオッズとかけ離れています。この列は本当にオッズですか？";
    FEES = "Some fees were paid in another coin, and cannot be counted. Go on without them?", "別のコインで払った手数料は集計できません。その分を含めずに続けますか？";
    TOTAL = "The file’s own total is {0}, and its bets add up to another. Is this one right?", "ファイルの合計は {0} ですが、各行の合計と一致しません。下の合計で合っていますか？";

    YES = "Yes, that is right", "はい、合っています";
    GO_ON = "Yes, go on", "はい、続けます";
    CONVERTED = "All: the amounts are converted", "すべて（金額は換算済み）";
    HOLDS = "“{0}”: {1}", "「{0}」：{1}";
    OUTCOME = "{0} bets, {1}", "{0} 件、{1}";
    STAKED_OUTCOME = "{0} bets, {1} on {2} staked", "{0} 件、賭け金 {2} で {1}";
    BETWEEN = "{0} to {1}", "{0} 〜 {1}";
}

fn heading(layout: &Layout, column: usize) -> String {
    files::column_name(column, layout.columns.get(column).map_or("", |column| &column.heading))
}

pub fn question(doubt: &Doubt, layout: &Layout) -> String {
    match doubt {
        Doubt::Columns => COLUMNS.into(),
        Doubt::Scale => SCALE.into(),
        Doubt::Unconfirmed => UNCONFIRMED.into(),
        Doubt::Unexplained { column } => UNEXPLAINED.fill(&[&heading(layout, *column)]),
        Doubt::Legs { column } => LEGS.fill(&[&heading(layout, *column)]),
        Doubt::Cell { topic, row, text } => of_cell(*topic).fill(&[&row.to_string(), text]),
        Doubt::Word { column, text, count } if text.is_empty() => {
            BLANK.fill(&[&heading(layout, *column), &format::count(*count)])
        }
        Doubt::Word { column, text, count } => WORD.fill(&[&heading(layout, *column), text, &format::count(*count)]),
        Doubt::Kind { column, text, count } => KIND.fill(&[&heading(layout, *column), text, &format::count(*count)]),
        Doubt::Currencies { column } => CURRENCIES.fill(&[&heading(layout, *column)]),
        Doubt::Surprise(Surprise::ManyLeftOut) => MANY_LEFT_OUT.into(),
        Doubt::Surprise(Surprise::NoLosses) => NO_LOSSES.into(),
        Doubt::Surprise(Surprise::NoWins) => NO_WINS.into(),
        Doubt::Surprise(Surprise::Yield) => YIELD.into(),
        Doubt::Surprise(Surprise::Closing) => CLOSING.into(),
        Doubt::Surprise(Surprise::Fees) => FEES.into(),
        Doubt::Surprise(Surprise::Total) => {
            TOTAL.fill(&[&Money::to_the_cent(layout.receipt.own_total.unwrap_or_default()).in_digits()])
        }
    }
}

fn of_cell(topic: Topic) -> Text {
    match topic {
        Topic::Dates => files::DOUBTFUL_DATE,
        Topic::Decimals => files::DOUBTFUL_NUMBER,
        Topic::Odds => ODDS,
        Topic::Commission | Topic::Exchange => COMMISSION,
        Topic::Unstaked => UNSTAKED,
        Topic::Terms => TERMS,
        Topic::EachWayStake => EACH_WAY_STAKE,
        Topic::Currency => CURRENCY,
        Topic::Oversold => OVERSOLD,
    }
}

pub fn label(doubt: &Doubt, answer: &Answer, layout: &Layout) -> String {
    let holds = |role: Role, columns: &[usize]| {
        let headings: Vec<_> = columns.iter().map(|column| heading(layout, *column)).collect();
        HOLDS.fill(&[&headings.join(" + "), reading::role(role).get()])
    };
    let leaves_out =
        |correction: &Correction| matches!(correction, Correction::Means { meaning: Meaning::Kind(Kind::LeftOut), .. });
    match (doubt, answer.corrections.first()) {
        (Doubt::Currencies { .. }, Some(Correction::Means { text, .. }))
            if answer.corrections.iter().any(leaves_out) =>
        {
            reading::only(text)
        }
        (Doubt::Currencies { .. }, _) => CONVERTED.into(),
        (Doubt::Legs { .. }, Some(Correction::Columns(Role::Id, _))) => ONE_BET.into(),
        (Doubt::Legs { .. }, _) => SEPARATE_BETS.into(),
        (Doubt::Unconfirmed, _) => YES.into(),
        (Doubt::Surprise(Surprise::Fees), _) => GO_ON.into(),
        (_, Some(Correction::Columns(role, columns))) => holds(*role, columns),
        (_, Some(Correction::Means { meaning, .. })) => reading::meaning(*meaning).into(),
        (_, Some(Correction::Set(setting))) => reading::setting(*setting),
        (_, Some(Correction::Confirm(_) | Correction::Encoding(_) | Correction::Sheets(_)) | None) => YES.into(),
    }
}

/// What the log comes to under an answer.
pub fn outcome(doubt: &Doubt, sums: Sums) -> String {
    match (doubt, sums.dates) {
        (Doubt::Cell { topic: Topic::Dates, .. }, Some([first, last])) => {
            BETWEEN.fill(&[&files::date(first), &files::date(last)])
        }
        _ => total(sums),
    }
}

pub fn total(Sums { bets, staked, profit, .. }: Sums) -> String {
    let bets = format::count(bets);
    let profit = Money::to_the_cent(profit).signed().in_digits();
    match staked {
        Some(staked) => STAKED_OUTCOME.fill(&[&bets, &profit, &Money::to_the_cent(staked).in_digits()]),
        None => OUTCOME.fill(&[&bets, &profit]),
    }
}
