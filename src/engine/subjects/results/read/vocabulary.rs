//! What the words in a log's cells mean.

use rustc_hash::FxHashMap;

use crate::sheet::{Cell, Phrases, Words};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Outcome {
    Won,
    Lost,
    HalfWon,
    HalfLost,
    Void,
    Pending,
    /// Cashed out or closed: only an amount can say how it went.
    Settled,
    /// A bet that was accepted, or a horse that came second.
    Placed,
    /// A push, or the score of a match that a bet was lost on.
    Drawn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Side {
    Back,
    Lay,
    Entry,
    Exit,
}

/// A word that marks a row as something other than a whole bet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Marker {
    Total,
    Transfer,
    /// A statement's row for the money that went into a bet.
    Debit,
}

/// Words that a result's cell has in it, and words that are all of it. The first match wins.
struct Term(Outcome, Phrases, Phrases);

const fn term(outcome: Outcome, within: &'static str, whole: &'static str) -> Term {
    Term(outcome, Phrases::new(within), Phrases::new(whole))
}

static OUTCOMES: [Term; 9] = [
    term(
        Outcome::HalfWon,
        "half won|half win|won half|win half|halfwon|halfwin|半勝",
        "hw|½ win|½ won|½w|1/2 win|w/2|win push",
    ),
    term(
        Outcome::HalfLost,
        "half lost|half loss|half lose|lost half|loss half|lose half|halflost|halfloss|半負",
        "hl|½ loss|½ lost|½l|1/2 loss|l/2|loss push",
    ),
    term(
        Outcome::Pending,
        "pending|unsettled|not settled|in play|in progress|未確定|未決済|未精算|保留|結果待|保有中",
        "open|opened|active|running|live|accepted|matched|tbd|offen|pendiente|abierta|en cours|en attente|未定",
    ),
    term(
        Outcome::Settled,
        "cash out|cashed out|cashout|cashed|キャッシュアウト|dead heat|break even|breakeven",
        "co|be|sold",
    ),
    term(
        Outcome::Void,
        "void|voided|push|pushed|cancelled|canceled|cancel|refund|refunded|non runner|no action|postponed|abandoned|rejected|\
         unmatched|lapsed|storniert|storno|ungültig|nula|nulo|anulada|anulado|annulé|remboursé|返還|返金|無効|中止|取消|除外|キャンセル",
        "p|v|nr|returned|scratched|プッシュ",
    ),
    term(
        Outcome::Lost,
        "lost|loss|lose|loser|losing|not won|no win|unplaced|verloren|perdida|perdido|perdu|perdant|fallada|\
         不的中|非的中|外れ|はずれ|ハズレ|負け|敗|損切",
        "l|miss|red|負|×|✗|❌",
    ),
    term(
        Outcome::Won,
        "won|win|winner|winning|gewonnen|ganada|ganado|gagné|gagnant|acertada|的中|当たり|当り|あたり|アタリ|勝ち|勝利|利確",
        "w|hit|green|勝|○|◯|〇|✓|✔|✅",
    ),
    term(Outcome::Placed, "placed", "place"),
    term(Outcome::Drawn, "draw|tie|tied|引き分け|引分", "d|分"),
];
static SETTLED: Phrases = Phrases::new("settled|closed|complete|completed|graded|paid|確定|決済済|精算済");
static YES: Phrases = Phrases::new("yes|y|true|ja|si|oui|はい");
static NO: Phrases = Phrases::new("no|n|x|false|nein|non|いいえ");

static LAY: Phrases = Phrases::new("lay|lay bet|against|レイ");
static BACK: Phrases = Phrases::new("back|back bet|for|バック");
static ENTRY: Phrases = Phrases::new("entry|einstieg|entrada|entrée|エントリー|新規");
static EXIT: Phrases = Phrases::new("exit|ausstieg|salida|sortie|決済|返済|イグジット|エグジット");

static TOTAL: Phrases = Phrases::new(
    "total|totals|subtotal|sum|average|avg|mean|overall|summary|summe|gesamt|zwischensumme|totaux|suma|\
     合計|小計|総計|累計|月計|年計|平均",
);
static SHORT_TOTAL: Phrases = Phrases::new("計|net|profit|net profit|p l|roi|yield|count|収支|回収率");
static TRANSFER: Phrases = Phrases::new(
    "deposit|deposits|deposited|withdrawal|withdrawals|withdraw|withdrew|transfer|top up|opening balance|\
     starting balance|closing balance|starting bankroll|brought forward|einzahlung|auszahlung|depósito|retiro|retirada|\
     dépôt|retrait|入金|出金|振替|繰越|チャージ",
);
static SHORT_TRANSFER: Phrases = Phrases::new("balance|bonus|adjustment|rakeback|cashback|interest|残高|ボーナス");
static DEBIT: Phrases = Phrases::new("bet placed|bet placement|bet stake|place bet|stake|wager|bet|buy in|購入|投票");

impl Outcome {
    pub fn of(text: &str) -> Option<Self> {
        let words = Words::of(text);
        let term = OUTCOMES.iter().find(|Term(_, within, whole)| words.is(whole) || words.has(within));
        term.map(|term| term.0).or(words.has(&SETTLED).then_some(Self::Settled))
    }

    /// In a column that is known to hold results, also `yes` and `no`, or 1 and 0.
    pub fn of_any(text: &str) -> Option<Self> {
        match text {
            "1" | "1.0" | "+1" => Some(Self::Won),
            "0" | "0.0" | "-1" | "-1.0" => Some(Self::Lost),
            "?" => Some(Self::Pending),
            _ if Words::of(text).is(&YES) => Some(Self::Won),
            _ if Words::of(text).is(&NO) => Some(Self::Lost),
            _ => Self::of(text),
        }
    }

    pub fn is_won_or_lost(self) -> bool {
        matches!(self, Self::Won | Self::Lost | Self::HalfWon | Self::HalfLost)
    }
}

impl Side {
    pub fn of(text: &str) -> Option<Self> {
        let words = Words::of(text);
        let first = words.each().next()?;
        if first == "lay" || words.is(&LAY) {
            Some(Self::Lay)
        } else if first == "back" || words.is(&BACK) {
            Some(Self::Back)
        } else if words.has(&ENTRY) || text == "in" {
            Some(Self::Entry)
        } else {
            (words.has(&EXIT) || text == "out").then_some(Self::Exit)
        }
    }
}

impl Marker {
    pub fn of(text: &str) -> Option<Self> {
        let words = Words::of(text);
        // A long note may mention a deposit in passing.
        let opening = Words::of(&words.each().take(3).collect::<Vec<_>>().join(" "));
        if opening.has(&TOTAL) || words.is(&SHORT_TOTAL) {
            Some(Self::Total)
        } else if opening.has(&TRANSFER) || words.is(&SHORT_TRANSFER) {
            Some(Self::Transfer)
        } else {
            words.is(&DEBIT).then_some(Self::Debit)
        }
    }
}

/// Looks each text up once, since a long column says the same few things again and again.
pub(super) struct Glossary<'a, T> {
    look_up: fn(&str) -> Option<T>,
    known: FxHashMap<&'a str, Option<T>>,
}

impl<'a, T: Copy> Glossary<'a, T> {
    pub fn new(look_up: fn(&str) -> Option<T>) -> Self {
        Self { look_up, known: FxHashMap::default() }
    }

    pub fn get(&mut self, cell: Cell<'a>) -> Option<T> {
        if cell.is_blank() {
            return None;
        }
        *self.known.entry(cell.text).or_insert_with(|| (self.look_up)(cell.text))
    }
}
