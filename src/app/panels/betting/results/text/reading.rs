//! The words for what the reader makes of a file.

use edgewise::results::read::{Kind, Meaning, Outcome, Reason, Role, Setting, Topic};
use edgewise::sheet::OddsStyle;
use edgewise_headless::format;

use crate::text::{Text, files};

crate::text::texts! {
    NO_RESULTS = "No column tells how the bets went. That takes a profit, or returns and a stake, or a result and odds. If they are there, say below which columns they are.",
        "成績のわかる列が見つかりません。「損益」、「払戻と賭け金」、「結果とオッズ」のいずれかが必要です。該当する列があれば、下で指定してください。";
    NO_BETS = "No row is a settled bet.", "結果の確定した行がありません。";
    FILLS = "These rows are purchases and sales. To pair them into trades, say below which columns give the quantity and the price, or export your closed trades instead.",
        "この表は売買の記録です。取引にまとめるには、数量と単価の列を下で指定してください。決済済みの取引を書き出してもかまいません。";
    CONTRACTS = "These rows are futures or options, and do not say what a contract is worth. Export your closed trades, with their profits, instead.",
        "この表は先物かオプションの売買で、1 枚あたりの金額がわかりません。代わりに、損益のある決済済みの取引を書き出してください。";
    NOTHING_CLOSED = "These rows are purchases and sales, but nothing in them was both bought and sold. Export a longer period.",
        "この表は売買の記録ですが、買いと売りがそろった銘柄がありません。もっと長い期間を書き出してください。";
    STATEMENT = "A stake (as in row {0}) and its payout have separate rows, and no column says which belong together. Export the list of settled bets instead.",
        "賭け金（{0} 行目など）と払戻が別の行に分かれていて、対応のわかる列がありません。代わりに、確定したベットの一覧を書き出してください。";

    DATES = "Dates", "期間";
    LEFT_OUT = "Left out: {0}.", "除いた行：{0}。";
    ROWS_OF = "{0} {1}", "{1} {0} 件";
    WITH_MONEY = "{0} ({1})", "{0}（{1}）";
    STAKED = "{0} staked", "賭け金 {0}";
    AND = ", ", "、";
    SHEETS_NOT_USED = "Sheets not used: {0}.", "使っていないシート：{0}。";

    SEE_THE_ANSWER = "See the answer", "結果を見る";
    SHEETS = "Sheets", "シート";
    ANOTHER_SHEET = "Read another sheet instead", "別のシートを読む";
    ADDED = "{0}: add to the other", "{0}：ほかの列に足す";
    BLANK = "(blank)", "（空欄）";
    ITS_WORDS = "What its words mean", "値の意味";
    MEANING_OF = "Meaning of “{0}”", "「{0}」の意味";
    ROLE_OF = "What “{0}” holds", "「{0}」の用途";
    EXCHANGE_HINT = "Only if the file has not taken it off. It is charged on each market’s net gain, so say above which columns name a market.",
        "ファイルで差し引かれていない場合だけ入力します。マーケットごとの純利益にかかるので、マーケットを表す列を上で指定してください。";
}

pub fn role(role: Role) -> Text {
    match role {
        Role::Unused => Text::new("Not used", "使わない"),
        Role::Date => Text::new("Date", "日付"),
        Role::Time => Text::new("Time of day", "時刻"),
        Role::Profit => Text::new("Profit", "損益"),
        Role::Balance => Text::new("Running total or balance", "累計・残高"),
        Role::Loss => Text::new("Amount lost", "損失額"),
        Role::Returns => Text::new("Returns, with the stake", "払戻（賭け金込み）"),
        Role::Winnings => Text::new("Winnings, without the stake", "勝ち額（賭け金を除く）"),
        Role::Stake => Text::new("Stake or buy-in", "賭け金・バイイン"),
        Role::Rebuys => Text::new("Rebuys", "リバイ"),
        Role::Liability => Text::new("Liability of a lay", "レイの負担額"),
        Role::Commission => Text::new("Commission or fees", "手数料"),
        Role::Odds => Text::new("Odds", "オッズ"),
        Role::ClosingOdds => Text::new("Closing odds", "最終オッズ"),
        Role::Terms => Text::new("Each-way terms", "イーチウェイの条件"),
        Role::Result => Text::new("Result", "結果"),
        Role::Side => Text::new("Buy/sell, back/lay or entry/exit", "売買、バック／レイ、新規／決済"),
        Role::Symbol => Text::new("What was traded", "銘柄"),
        Role::Quantity => Text::new("Quantity traded", "売買の数量"),
        Role::Price => Text::new("Price of one unit", "売買の単価"),
        Role::Value => Text::new("Money paid or received", "売買の金額"),
        Role::Id => Text::new("Bet or trade number", "ベット・取引の番号"),
        Role::Market => Text::new("Market, for commission", "マーケット（手数料の単位）"),
        Role::Label => Text::new("Text to group by", "グループ分けに使う"),
    }
}

pub fn meaning(meaning: Meaning) -> Text {
    match meaning {
        Meaning::Outcome(Outcome::Won) => Text::new("Won", "勝ち"),
        Meaning::Outcome(Outcome::Lost) => Text::new("Lost", "負け"),
        Meaning::Outcome(Outcome::HalfWon) => Text::new("Half won", "半分勝ち"),
        Meaning::Outcome(Outcome::HalfLost) => Text::new("Half lost", "半分負け"),
        Meaning::Outcome(Outcome::Placed) => Text::new("Placed, each way", "イーチウェイの入着"),
        Meaning::Outcome(Outcome::Settled) => Text::new("As its amount says", "金額のとおり"),
        Meaning::Outcome(Outcome::Void) => Text::new("Void: refunded", "無効（返還）"),
        Meaning::Outcome(Outcome::Pending) => Text::new("Not settled yet", "未確定"),
        Meaning::Kind(Kind::Ordinary) => Text::new("Count them", "集計する"),
        Meaning::Kind(Kind::LeftOut) => Text::new("Leave them out", "除く"),
        Meaning::Kind(Kind::Free) => Text::new("Free bets", "フリーベット"),
        Meaning::Kind(Kind::EachWay) => Text::new("Each-way bets", "イーチウェイ"),
        Meaning::Kind(Kind::Lay) => Text::new("Lays", "レイ"),
        Meaning::Kind(Kind::Purchase) => Text::new("Purchases", "買い"),
        Meaning::Kind(Kind::Sale) => Text::new("Sales", "売り"),
    }
}

/// What settings of this kind decide, such as "Dates".
pub fn topic(topic: Topic) -> Text {
    match topic {
        Topic::Dates => files::DATES,
        Topic::Decimals => files::DECIMAL_MARK,
        Topic::Odds => Text::new("Odds format", "オッズの形式"),
        Topic::Commission => Text::new("Commission", "手数料"),
        Topic::Unstaked => Text::new("Rows with no stake", "賭け金のない行"),
        Topic::Terms => Text::new("Each-way terms", "イーチウェイの条件"),
        Topic::EachWayStake => Text::new("An each-way stake", "イーチウェイの賭け金"),
        Topic::Currency => Text::new("Rows that count", "集計する通貨"),
        Topic::Exchange => Text::new("Exchange’s commission", "取引所の手数料率"),
        Topic::Oversold => Text::new("Sales with no purchase before them", "先に買いのない売り"),
    }
}

/// Such as "Day first".
pub fn setting(setting: Setting) -> String {
    let text = match setting {
        Setting::Terms(divisor) => {
            return Text::new("Each way, at 1/{0} of the odds", "イーチウェイ（オッズの 1/{0}）")
                .fill(&[&divisor.to_string()]);
        }
        Setting::Currency(sign) => return only(&sign.to_string()),
        Setting::Exchange(rate) => return format::short_percent(rate.to_f64()),
        Setting::StakeIsPerPart(false) => Text::new("Both parts together", "2 口の合計"),
        Setting::StakeIsPerPart(true) => Text::new("Each part: 10 means 20 in all", "1 口分（10 なら計 20）"),
        Setting::Dates(order) => files::date_order(order),
        Setting::Decimals(mark) => files::mark(mark),
        Setting::Odds(OddsStyle::Decimal) => Text::new("Decimal, with the stake", "倍率（賭け金込み）"),
        Setting::Odds(OddsStyle::American) => Text::new("American: 150 is +150", "アメリカ式：150 は +150"),
        Setting::Odds(OddsStyle::Net) => Text::new("Without the stake: 2 is 2/1", "賭け金を除く：2 は 3 倍"),
        Setting::Odds(OddsStyle::Chance) => Text::new("A contract’s price: 0.4 is 2.5", "確率：0.4 は 2.5 倍"),
        Setting::DeductCommission(true) => Text::new("Take it off", "損益から差し引く"),
        Setting::DeductCommission(false) => Text::new("Already taken off", "差し引き済み"),
        Setting::SellsShort(true) => Text::new("Short sales", "空売り"),
        Setting::SellsShort(false) => Text::new("Bought earlier: leave them out", "以前に買った分（除く）"),
        Setting::KeepUnstaked(true) => Text::new("Keep them, and use no stakes", "残す（賭け金は使わない）"),
        Setting::KeepUnstaked(false) => Text::new("Leave them out", "除く"),
    };
    text.into()
}

pub fn only(name: &str) -> String {
    Text::new("Only {0}", "{0} だけ").fill(&[name])
}

pub fn reason(reason: Reason) -> Text {
    match reason {
        Reason::Title => Text::new("above the headings", "見出しより上の行"),
        Reason::Headings => Text::new("repeated headings", "見出しの繰り返し"),
        Reason::Total => Text::new("total", "合計"),
        Reason::Note => Text::new("note or footer", "注記"),
        Reason::OtherTable => Text::new("in another table", "別の表"),
        Reason::Transfer => Text::new("money in or out", "入出金"),
        Reason::Opening => Text::new("opening balance", "最初の残高"),
        Reason::Chosen => Text::new("by your choice", "指定による除外"),
        Reason::Cost => Text::new("a cost, charged to the bet beside it", "手数料（隣の取引に計上）"),
        Reason::SameBet => Text::new("same bet as another row", "別の行と同じ取引"),
        Reason::Pending => Text::new("not settled", "未確定"),
        Reason::Held => Text::new("still open", "保有中"),
        Reason::Unpaired => Text::new("with no matching purchase or sale", "対応する売買がない"),
        Reason::OtherCurrency => Text::new("in another currency", "別の通貨"),
        Reason::Void => Text::new("void or pushed", "無効・返還"),
        Reason::Shifted => Text::new("with more cells than headings", "セルが見出しより多い"),
        Reason::BadAmount => Text::new("with an unreadable amount", "金額が読めない"),
        Reason::BadResult => Text::new("with an unknown result", "結果が読めない"),
        Reason::NoAmount => Text::new("with no amount or odds", "金額やオッズがない"),
        Reason::NoStake => Text::new("with no stake", "賭け金がない"),
    }
}
