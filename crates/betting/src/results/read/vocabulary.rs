//! What the words in a log's cells mean, as a first guess that the money can overrule.

use edgewise_sheet::{Cell, Phrases, Words};
use rustc_hash::FxHashMap;

use super::{Kind, Outcome};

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
    /// A statement's row for the money that went into a bet, one for what it paid, and one for a stake given back.
    Debit,
    Credit,
    Refund,
}

/// Words that a result's cell has in it, and words that are all of it. The first match wins.
struct Term(Outcome, Phrases, Phrases);

const fn term(outcome: Outcome, within: &'static str, whole: &'static str) -> Term {
    Term(outcome, Phrases::new(within), Phrases::new(whole))
}

static OUTCOMES: [Term; 9] = [
    term(
        Outcome::HalfWon,
        "half won|half win|won half|win half|halfwon|halfwin|meio green|meio ganha|半勝|赢半",
        "hw|½ win|½ won|½w|w/2|win push",
    ),
    term(
        Outcome::HalfLost,
        "half lost|half loss|half lose|lost half|loss half|lose half|halflost|halfloss|meio red|meio perdida|半負|输半",
        "hl|½ loss|½ lost|½l|l/2|loss push",
    ),
    term(
        Outcome::Pending,
        "pending|unsettled|not settled|in play|in progress|未確定|未決済|未精算|保留|結果待|保有中",
        "open|opened|active|running|live|accepted|matched|tbd|offen|pendiente|pendente|abierta|aberta|aperta|en cours|\
         en attente|未定",
    ),
    term(
        Outcome::Settled,
        "cash out|cashed out|cashout|cashed|キャッシュアウト|dead heat|break even|breakeven",
        "co|be|sold",
    ),
    term(
        Outcome::Lost,
        "lost|loss|lose|loser|losing|not won|no win|unplaced|verloren|perdida|perdidas|perdido|perdeu|perdu|perdant|\
         perdante|fallada|persa|perse|perdente|verlies|förlust|przegrany|przegrana|проигрыш|kaybetti|不的中|非的中|外れ|はずれ|\
         ハズレ|負け|敗|損切|输|輸",
        "l|miss|red|負|×|✗|❌",
    ),
    term(
        Outcome::Won,
        "won|win|winner|winning|gewonnen|ganada|ganado|ganha|ganhas|ganho|ganhou|gagné|gagnant|gagnante|acertada|vinta|vinte|\
         vincente|vinst|wygrany|wygrana|выигрыш|kazandı|的中|当たり|当り|あたり|アタリ|勝ち|勝利|利確|赢|贏",
        "w|hit|green|勝|○|◯|〇|✓|✔|✅",
    ),
    term(
        Outcome::Void,
        "void|voided|push|pushed|cancelled|canceled|cancel|refund|refunded|non runner|no action|postponed|abandoned|rejected|\
         unmatched|lapsed|storniert|storno|ungültig|nula|nulo|anulada|anulado|devolvida|reembolso|annulé|remboursé|annullata|\
         rimborsata|zwrot|возврат|返還|返金|無効|中止|取消|除外|キャンセル|走水",
        "p|v|nr|returned|scratched|プッシュ",
    ),
    term(Outcome::Placed, "placed", "place"),
    term(Outcome::Settled, "settled|closed|complete|completed|graded|paid|確定|決済済|精算済", ""),
];
static YES: Phrases = Phrases::new("yes|y|true|1|ja|si|sim|oui|はい|○|✓|✔");
static NO: Phrases = Phrases::new("no|n|x|false|nein|non|não|いいえ");

static LAY: Phrases = Phrases::new("lay|lay bet|against|contra|en contra|banca|レイ");
static BACK: Phrases = Phrases::new("back|back bet|for|a favor|punta|バック");
static ENTRY: Phrases = Phrases::new("entry|einstieg|entrada|entrée|エントリー|新規");
static EXIT: Phrases = Phrases::new("exit|ausstieg|salida|sortie|決済|返済|イグジット|エグジット");

static FREE: Phrases =
    Phrases::new("free bet|free bets|freebet|bonus bet|gratiswette|freiwette|pari gratuit|フリーベット");
static FREE_ALONE: Phrases = Phrases::new("free|fb|snr");
static EACH_WAY: Phrases = Phrases::new("each way|eachway|e w|ew");

static TOTAL: Phrases = Phrases::new(
    "total|totals|subtotal|sum|average|avg|mean|overall|summary|summe|gesamt|zwischensumme|totaux|suma|totale|totaal|итого|\
     合計|小計|総計|累計|月計|年計|平均|合计",
);
static SHORT_TOTAL: Phrases = Phrases::new("計|net|profit|net profit|p l|roi|yield|count|収支|回収率");
static TRANSFER: Phrases = Phrases::new(
    "deposit|deposits|deposited|withdrawal|withdrawals|withdraw|withdrew|transfer|top up|opening balance|\
     starting balance|closing balance|starting bankroll|brought forward|einzahlung|auszahlung|depósito|retiro|retirada|saque|\
     dépôt|retrait|入金|出金|振替|繰越|チャージ",
);
static SHORT_TRANSFER: Phrases = Phrases::new("balance|bonus|adjustment|rakeback|cashback|interest|残高|ボーナス");
/// These are a bet's too, so they only explain a row that lacks what the bets have.
static GIFT: Phrases = Phrases::new("credit|credits|promo|promotion|reward|rewards|rebate|incentive|referral|dividend");
static COST: Phrases = Phrases::new("commission|fee|fees|premium charge|provision|gebühr|comisión|comissão|手数料");
static DEBIT: Phrases =
    Phrases::new("bet placed|bet placement|bet stake|place bet|stake|wager|bet|buy in|buy|購入|投票");
static ENTRY_FEE: Phrases = Phrases::new("tournament registration|tournament buy in|tournament entry|table buy in");
static REFUND: Phrases = Phrases::new("unregistration|unregister|unregistered");
static CREDIT: Phrases =
    Phrases::new("payout|win|winnings|bet won|bet win|return|prize|cash out|redeem|sell|払戻|払い戻し");

/// All blank cells say the same.
pub(super) fn word_in(cell: Cell<'_>) -> &str {
    if cell.is_blank() { "" } else { cell.text }
}

pub(super) fn outcome_of(text: &str) -> Option<Outcome> {
    let words = Words::of(text);
    OUTCOMES.iter().find(|Term(_, within, whole)| words.is(whole) || words.has(within)).map(|term| term.0)
}

/// In a column that is known to hold results, also `yes` and `no`, or 1 and 0.
pub(super) fn outcome_of_flag(text: &str) -> Option<Outcome> {
    match text {
        "1" | "1.0" | "+1" => Some(Outcome::Won),
        "0" | "0.0" | "-1" | "-1.0" => Some(Outcome::Lost),
        "?" => Some(Outcome::Pending),
        _ if Words::of(text).is(&YES) => Some(Outcome::Won),
        _ if Words::of(text).is(&NO) => Some(Outcome::Lost),
        _ => outcome_of(text),
    }
}

/// By the word itself, or by a yes under a heading that names the kind.
pub(super) fn kind_of(heading: &Words, text: &str) -> Option<Kind> {
    let words = Words::of(text);
    let named = if words.is(&YES) || text.eq_ignore_ascii_case("x") { heading } else { &words };
    let is_negated = named.each().any(|word| matches!(word, "no" | "not" | "non" | "risk" | "qualifying"));
    if is_negated {
        None
    } else if named.has(&FREE) || named.is(&FREE_ALONE) {
        Some(Kind::Free)
    } else {
        named.has(&EACH_WAY).then_some(Kind::EachWay)
    }
}

/// Whether a note beside a stake says that it was not the bettor's money.
pub(super) fn is_free_stake(note: &str) -> bool {
    let words = Words::of(note);
    words.has(&FREE) || words.has(&FREE_ALONE) || words.has(&SHORT_TRANSFER)
}

/// An amount such as `£5 e/w`, without its note.
pub(super) fn each_way_stake(text: &str) -> Option<&str> {
    let (stake, note) = text.split_at(text.rfind(char::is_numeric).filter(|last| text.is_char_boundary(last + 1))? + 1);
    (note.len() > 1 && Words::of(note).is(&EACH_WAY)).then_some(stake)
}

pub(super) fn is_cost(text: &str) -> bool {
    Words::of(text).has(&COST)
}

pub(super) fn is_gift(text: &str) -> bool {
    Words::of(text).has(&GIFT)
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
        } else if words.is(&DEBIT) || words.is(&ENTRY_FEE) {
            Some(Self::Debit)
        } else if opening.has(&REFUND) || (words == opening && outcome_of(text) == Some(Outcome::Void)) {
            Some(Self::Refund)
        } else {
            words.is(&CREDIT).then_some(Self::Credit)
        }
    }
}

/// Looks each text up once, since a long column says the same few things again and again.
pub(super) struct Glossary<'a, T> {
    look_up: fn(&str) -> Option<T>,
    known: FxHashMap<&'a str, Option<T>>,
}

impl<'a, T: Copy> Glossary<'a, T> {
    /// Beyond so many texts, a column does not repeat itself.
    const MOST_KNOWN: usize = 1 << 14;

    pub fn new(look_up: fn(&str) -> Option<T>) -> Self {
        Self { look_up, known: FxHashMap::default() }
    }

    pub fn get(&mut self, cell: Cell<'a>) -> Option<T> {
        if cell.is_blank() {
            return None;
        }
        if self.known.len() == Self::MOST_KNOWN {
            self.known.clear();
        }
        *self.known.entry(cell.text).or_insert_with(|| (self.look_up)(cell.text))
    }
}
