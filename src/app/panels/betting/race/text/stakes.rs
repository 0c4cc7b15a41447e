//! The strategies' full names, the Martingale's variants, and what the ledger explains.

use edgewise::Number;
use edgewise::link::Unit;
use edgewise::race::{AfterWin, Endings, Progression, Strategy, System};
use edgewise_headless::figure::Money;
use edgewise_headless::format;

use super::system;
use crate::text::{Shown, Text};

crate::text::texts! {
    FACTOR = "After a loss, multiply by", "負けた後の倍率";
    ON_A_WIN = "After a win", "勝った後";
    CARRY = "Carry over", "不足分を上乗せ";
    TEXTBOOK = "Textbook", "基本額";
    CARRY_RULE = "Multiplies a lost stake, rounded down to a chip. After a win it stakes the base, plus whatever the bankroll could not cover of that bet.",
        "負けたら賭け金に倍率を掛けます（チップ単位に切り捨て）。勝ったら、基本額にその回の資金不足分を上乗せして賭けます。";
    TEXTBOOK_RULE = "Multiplies a lost stake, rounded down to a chip. After any win it goes back to the base.",
        "負けたら賭け金に倍率を掛けます（チップ単位に切り捨て）。勝ったら必ず基本額に戻します。";

    EACH_TIME = "{0} each time", "毎回 {0}";
    WITH_DETAIL = "{0} ({1})", "{0}（{1}）";
    BETWEEN_DETAILS = ", ", "・";
    TEXTBOOK_DETAIL = "textbook", "上乗せなし";
    ONE_WIN = "1 win", "1 勝";
    SOME_WINS = "{0} wins", "{0} 連勝";

    STRATEGY_REMOVED = "The strategy was removed.", "戦略を削除しました。";
    RECORD_DROPPED = "This took the place of your win-loss record.", "入力していた戦績は、この設定に置き換わりました。";
    PUSHES_DROPPED = "The record’s third figure, its pushes, is left out: every round here is won or lost.",
        "戦績の 3 つ目の数（引き分け）は除きました。ここでは毎回、勝ちか負けのどちらかになります。";
    OUTCOMES_DROPPED = "This took the place of your table of outcomes.", "入力していた結果の表は、この設定に置き換わりました。";
    RESULTS_DROPPED = "This trial took the place of your typed results.", "入力していた勝敗は、この試行に置き換わりました。";

    IF_SHORT = "Short of the stake", "資金が足りなければ";
    STAKE_THE_REST = "All in", "残りを賭ける";
    RUNS_SHORT = "Stops, short of the stake", "資金不足で終了";

    OF_WANTED = "of {0}", "予定は {0}";
    WITH_CARRIED = "with {0} carried", "うち上乗せ {0}";
    SHORTFALL_NOTE = "Where the bankroll could not cover a stake, the stake that was wanted stands beside it.",
        "資金が足りなかった回には、予定していた賭け金を併記しています。";
    CARRIED_NOTE = "When such a bet wins, this Martingale carries the shortfall into its next stake. The textbook rule, under “Change the rule”, goes straight back to the base.",
        "その回に勝つと、このマーチンゲール法は不足分を次の賭け金に上乗せします。「ルールを変える」で「基本額」を選ぶと、そのまま基本額に戻ります。";
    ENDED_AFTER = "Play ended after round {0}.", "{0} ラウンドで終了しました。";
    NEVER_STARTED = "Play is over before it starts.", "始まる前に終了しています。";
    ONE_UNPLAYED = "Your last result was not played.", "入力した最後の 1 回は使われていません。";
    SOME_UNPLAYED = "Your last {0} results were not played.", "入力した最後の {0} 回は使われていません。";
    BY_RUIN = "The bankroll cannot cover the smallest stake.", "資金が最小の賭け金に足りません。";
    BY_TARGET = "The target is reached.", "目標額に達しています。";
    BY_STOP = "The stop-loss or the trailing stop is reached.", "損切りラインまたはトレーリングストップに達しています。";
    BY_MAXIMUM = "The next stake would be above the table maximum.", "次の賭け金が最高賭け金を超えます。";
    BY_SHORTFALL = "The bankroll cannot cover the next stake.", "資金が次の賭け金に足りません。";
}

/// A name shows this many entries of a line or a table.
const MOST_ENTRIES_NAMED: usize = 5;

/// "300 each time", "Kelly 0.5×", plain "Kelly" for the whole stake, and "Paroli 100 (2 wins)" for an unusual pattern.
pub fn name(strategy: &Strategy) -> String {
    let kind = system(strategy.system()).0.get();
    let size = match (strategy.system().size_range().map(|field| field.unit), strategy.size()) {
        (None, _) | (Some(Unit::Multiple), Number::ONE) => None,
        (Some(Unit::Amount), size) => Some(Money::exact(size).in_digits()),
        (Some(unit), size) => Some(format::entry(size, unit)),
    };
    let name = match size {
        None => kind.to_owned(),
        Some(size) if matches!(strategy.system(), System::Fraction | System::Flat) => EACH_TIME.fill(&[&size]),
        Some(size) => format!("{kind} {size}"),
    };
    match detail(strategy) {
        Some(detail) => WITH_DETAIL.fill(&[&name, &detail]),
        None => name,
    }
}

fn detail(strategy: &Strategy) -> Option<String> {
    match strategy {
        _ if strategy.has_usual_pattern() => None,
        Strategy::Martingale { progression, .. } => martingale_detail(*progression),
        Strategy::Best { .. } => Some(super::ON_AVERAGE_DETAIL.into()),
        Strategy::Paroli { wins: 1, .. } => Some(ONE_WIN.fill(&[])),
        Strategy::Paroli { wins, .. } => Some(SOME_WINS.fill(&[&format::count(*wins)])),
        Strategy::Labouchere { line, .. } => Some(first_entries(line)),
        Strategy::Steps { rows, .. } => Some(first_entries(&rows.iter().map(|row| row.units).collect::<Vec<_>>())),
        _ => None,
    }
}

fn martingale_detail(progression: Progression) -> Option<String> {
    let mut details = Vec::new();
    if progression.factor != Progression::USUAL.factor {
        details.push(format!("×{}", progression.factor));
    }
    if progression.after_win == AfterWin::Base {
        details.push(TEXTBOOK_DETAIL.fill(&[]));
    }
    (!details.is_empty()).then(|| details.join(BETWEEN_DETAILS.get()))
}

fn first_entries(entries: &[u32]) -> String {
    let named: Vec<_> = entries.iter().take(MOST_ENTRIES_NAMED).map(u32::to_string).collect();
    named.join("-") + if entries.len() > named.len() { "…" } else { "" }
}

/// Numbers the names that are alike, in the link's order.
pub fn told_apart(names: Vec<String>) -> Vec<String> {
    let mut distinct = Vec::new();
    for (index, name) in names.iter().enumerate() {
        let alike = |others: &[String]| others.iter().filter(|other| *other == name).count();
        distinct.push(if alike(&names) > 1 { format!("{name} #{}", alike(&names[..=index])) } else { name.clone() });
    }
    distinct
}

pub fn why_play_ended(ending: Endings<bool>) -> Text {
    match ending {
        Endings { target: true, .. } => BY_TARGET,
        Endings { ruin: true, .. } => BY_RUIN,
        Endings { stopped: true, .. } => BY_STOP,
        Endings { over_the_max: true, .. } => BY_MAXIMUM,
        _ => BY_SHORTFALL,
    }
}
