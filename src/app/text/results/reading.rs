//! The words for what the reader makes of a file.

use edgewise::subjects::results::read::{OddsStyle, Reason, Role, Setting, Topic, Unreadable};

use crate::text::{Text, files, format};

crate::text::texts! {
    NO_RESULTS = "No column tells how the bets went. That takes a profit, or returns and a stake, or a result and odds. If they are there, say below which columns they are.",
        "成績のわかる列が見つかりません。「損益」、「払戻と賭け金」、「結果とオッズ」のいずれかが必要です。該当する列があれば、下で指定してください。";
    NO_BETS = "No row is a settled bet.", "結果の確定した行がありません。";
    DOUBTFUL_ODDS = "In row {0}, the odds “{1}” can be read in two ways, and the other rows do not settle it. Choose their format below.",
        "{0} 行目のオッズ「{1}」は 2 通りに読め、ほかの行からも決められません。下で形式を選んでください。";
    DOUBTFUL_COMMISSION = "Row {0} has a commission of “{1}”, and the file does not show whether it is already taken off. Choose below.",
        "{0} 行目に手数料「{1}」がありますが、差し引き済みかどうかわかりません。下で選んでください。";
    DOUBTFUL_STAKE = "Row {0} has a profit of “{1}” but no stake. Choose below whether to leave such rows out, or to do without stakes.",
        "{0} 行目には損益「{1}」がありますが、賭け金がありません。こうした行を除くか、賭け金を使わずに集計するかを下で選んでください。";
    MANY_FAULTS = "{0} rows cannot be read, so the rest would mislead. The first is row {1} ({2}): “{3}”. Check the columns below, or mend the rows.",
        "読めない行が {0} 行あり、残りだけでは正しく判断できません。最初は {1} 行目（{2}）の「{3}」です。下で列の指定を確認するか、行を修正してください。";
    MIXED_CURRENCIES = "In row {0}, “{1}” is in another currency than the rows above. Convert the amounts, or split the file.",
        "{0} 行目の「{1}」は、それより上の行と通貨が違います。換算するか、ファイルを分けてください。";
    STATEMENT = "It is an account statement, where a stake (as in row {0}) and its payout have separate rows. Export the list of settled bets instead.",
        "賭け金（{0} 行目など）と払戻が別の行に分かれた入出金明細です。代わりに、確定したベットの一覧を書き出してください。";
}

pub fn role(role: Role) -> Text {
    match role {
        Role::Unused => Text::new("Not used", "使わない"),
        Role::Date => Text::new("Date", "日付"),
        Role::Time => Text::new("Time of day", "時刻"),
        Role::Profit => Text::new("Profit", "損益"),
        Role::Loss => Text::new("Amount lost", "損失額"),
        Role::Returns => Text::new("Returns, with the stake", "払戻（賭け金込み）"),
        Role::Winnings => Text::new("Winnings, without the stake", "勝ち額（賭け金を除く）"),
        Role::Stake => Text::new("Stake or buy-in", "賭け金・バイイン"),
        Role::Rebuys => Text::new("Rebuys", "リバイ"),
        Role::Liability => Text::new("Liability of a lay", "レイの負担額"),
        Role::Commission => Text::new("Commission or fees", "手数料"),
        Role::Odds => Text::new("Odds", "オッズ"),
        Role::ClosingOdds => Text::new("Closing odds", "最終オッズ"),
        Role::Result => Text::new("Result", "結果"),
        Role::Side => Text::new("Back/lay or entry/exit", "バック／レイ、新規／決済"),
        Role::Id => Text::new("Bet or trade number", "ベット・取引の番号"),
        Role::Label => Text::new("Text to group by", "グループ分けに使う"),
    }
}

/// What settings of this kind decide, such as "Dates".
pub fn setting_kind(setting: &Setting) -> Text {
    match setting.topic() {
        Topic::Sheet => files::SHEET,
        Topic::Dates => files::DATES,
        Topic::Decimals => files::DECIMAL_MARK,
        Topic::Odds => Text::new("Odds format", "オッズの形式"),
        Topic::Commission => Text::new("Commission", "手数料"),
        Topic::Unstaked => Text::new("Rows with no stake", "賭け金のない行"),
    }
}

/// Such as "Day first".
pub fn setting(setting: &Setting) -> String {
    let text = match setting {
        Setting::Sheet(name) => return name.clone(),
        Setting::Dates(order) => files::date_order(*order),
        Setting::Decimals(mark) => files::mark(*mark),
        Setting::Odds(OddsStyle::Decimal) => Text::new("Decimal, with the stake", "倍率（賭け金込み）"),
        Setting::Odds(OddsStyle::American) => Text::new("American: 150 is +150", "アメリカ式：150 は +150"),
        Setting::Odds(OddsStyle::Net) => Text::new("Without the stake: 2 is 2/1", "賭け金を除く：2 は 3 倍"),
        Setting::Odds(OddsStyle::Chance) => Text::new("A contract’s price: 0.4 is 2.5", "確率：0.4 は 2.5 倍"),
        Setting::DeductCommission(true) => Text::new("Take it off", "損益から差し引く"),
        Setting::DeductCommission(false) => Text::new("Already taken off", "差し引き済み"),
        Setting::KeepUnstaked(true) => Text::new("Keep them, and use no stakes", "残す（賭け金は使わない）"),
        Setting::KeepUnstaked(false) => Text::new("Leave them out", "除く"),
    };
    text.into()
}

pub fn reason(reason: Reason) -> Text {
    match reason {
        Reason::Title => Text::new("above the headings", "見出しより上の行"),
        Reason::Headings => Text::new("repeated headings", "見出しの繰り返し"),
        Reason::Total => Text::new("total", "合計"),
        Reason::Note => Text::new("note or footer", "注記"),
        Reason::OtherTable => Text::new("another table", "別の表"),
        Reason::Transfer => Text::new("deposit or withdrawal", "入出金"),
        Reason::SameBet => Text::new("same bet as another row", "別の行と同じ取引"),
        Reason::Pending => Text::new("not settled", "未確定"),
        Reason::Void => Text::new("void or pushed", "無効・返還"),
        Reason::Shifted => Text::new("more cells than headings", "セルが見出しより多い"),
        Reason::BadAmount => Text::new("unreadable amount", "金額が読めない"),
        Reason::BadResult => Text::new("unknown result", "結果が読めない"),
        Reason::NoAmount => Text::new("no amount or odds", "金額やオッズがない"),
        Reason::NoStake => Text::new("no stake", "賭け金がない"),
    }
}

/// The cause, and what to do about it.
pub fn unreadable(cause: &Unreadable) -> String {
    match cause {
        Unreadable::TooLarge => files::too_large(),
        Unreadable::Unopenable(cause) => files::unopenable(*cause),
        Unreadable::NoResults => NO_RESULTS.into(),
        Unreadable::NoBets => NO_BETS.into(),
        Unreadable::InDoubt { topic, row, value } => doubt(*topic).fill(&[&row.to_string(), value]),
        Unreadable::ManyFaults { count, first } => MANY_FAULTS.fill(&[
            &format::count(*count),
            &first.row.to_string(),
            reason(first.reason).get(),
            &first.excerpt,
        ]),
        Unreadable::MixedCurrencies { row, value } => MIXED_CURRENCIES.fill(&[&row.to_string(), value]),
        Unreadable::Statement { row } => STATEMENT.fill(&[&row.to_string()]),
    }
}

fn doubt(topic: Topic) -> Text {
    match topic {
        // The likeliest sheet is taken without asking.
        Topic::Sheet => NO_RESULTS,
        Topic::Dates => files::DOUBTFUL_DATE,
        Topic::Decimals => files::DOUBTFUL_NUMBER,
        Topic::Odds => DOUBTFUL_ODDS,
        Topic::Commission => DOUBTFUL_COMMISSION,
        Topic::Unstaked => DOUBTFUL_STAKE,
    }
}
