//! What a heading says that its column holds. The contents have the last word.

use super::Role;
use crate::foundation::link::normalise;
use crate::sheet::{Measure, OddsStyle, Phrases, Words};

/// The names of a role: clear ones, which may be part of a longer heading, and vague ones, which must be all of it.
struct Names(Role, Phrases, Phrases);

const fn names(role: Role, clear: &'static str, vague: &'static str) -> Names {
    Names(role, Phrases::new(clear), Phrases::new(vague))
}

static NAMES: [Names; 15] = [
    names(
        Role::Date,
        "date|datetime|timestamp|placed|datum|fecha|日付|日時|年月日|開催日|購入日|投票日|約定日|取引日|決済日",
        "time|day|when|settled|created|created at|settled at|start|start time|open time|close time|entry time|exit time|\
         opened|closed|tag|zeit|jour|día|日|月日",
    ),
    names(Role::Time, "time|uhrzeit|hora|heure|時刻", "zeit|時間"),
    names(
        Role::Profit,
        "profit|profits|p l|pl|pnl|PnL|p and l|net result|net win|net won|net gain|gain loss|r multiple|gewinn verlust|g v|guv|\
         reingewinn|nettogewinn|beneficio|beneficios|bénéfice|lucro|損益|収支|利益|差引",
        "net|net amount|net return|net winnings|win loss|won lost|w l|result|results|outcome|gain|r|rr|multiple|realized|\
         realised|gewinn|ergebnis|netto|ganancia|resultado|neto|résultat|gains|結果|勝ち負け|勝敗",
    ),
    names(Role::Loss, "", "loss|losses|lost|amount lost|verlust|pérdida|perte|損失|損失額|負け|負け額"),
    names(
        Role::Returns,
        "return|returns|returned|payout|payouts|pay out|paid out|winnings|cash out|cashout|cashed out|prize|prizes|auszahlung|\
         retorno|premio|retour|払戻|払い戻し|回収|獲得|賞金|配当金|キャッシュアウト",
        "won|win|amount won|win amount|paid|out|collected|credit|cashed|配当|換金|勝ち|勝ち額",
    ),
    names(Role::Winnings, "to win|potential profit|potential win", ""),
    names(
        Role::Stake,
        "stake|staked|wager|wagered|risk|risked|bet amount|bet size|amount bet|buy in|buyin|buy ins|einsatz|importe|apostado|\
         mise|賭け金|掛け金|賭金|掛金|購入金額|購入額|投票金額|投資|ベット額|バイイン",
        "amount|bet|size|stakes|cost|invested|investment|entry fee|in|debit|units|unit|betrag|apuesta|cantidad|monto|montant|\
         金額|購入|ベット",
    ),
    names(Role::Rebuys, "rebuy|rebuys|re buy|re buys|add on|add ons|addon|addons|リバイ|アドオン", ""),
    names(Role::Liability, "liability|haftung|responsabilidad|ライアビリティ", "exposure"),
    names(
        Role::Commission,
        "commission|commissions|comm|fee|fees|swap|provision|gebühr|gebühren|comisión|frais|手数料|スワップ",
        "",
    ),
    names(
        Role::Odds,
        "odds|odd|quote|quoten|cuota|cote|オッズ|倍率",
        "price|avg price|average price|price taken|price matched|bet price|line|ml|moneyline|sp|bsp|decimal|american",
    ),
    names(
        Role::ClosingOdds,
        "closing odds|closing line|closing price|close odds|odds close|odds closing|schlussquote|cuota de cierre|\
         cuota cierre|cote de clôture|最終オッズ|確定オッズ|締切オッズ|クロージング",
        "closing|close|sp|bsp|starting price",
    ),
    names(
        Role::Result,
        "result|results|outcome|status|w l|win loss|won lost|win lose|ergebnis|resultado|estado|résultat|statut|\
         結果|勝敗|的中|状態|ステータス",
        "won|win|hit|state|grade|settlement|gewonnen|判定",
    ),
    names(Role::Side, "back lay|bid type", "side"),
    names(
        Role::Id,
        "bet id|betid|bet ref|bet reference|trade id|slip id|bet slip id|ticket id",
        "id|#|no|nr|number|ref|ticket|trade|trade #|trade no|trade number|bet #|bet no|position|番号|取引番号|トレード番号|トレード #",
    ),
];
/// Figures that stand beside the real ones.
static DERIVED: Phrases = Phrases::new(
    "cum|cumul|cumulative|cumulated|accumulated|running|balance|bankroll|bank|equity|ytd|to date|ev|expected|unrealized|\
     unrealised|max|min|target|take profit|stop|per|hourly|hour|hr|factor|ratio|reward|run up|drawdown|value|clv|kelly|\
     kumuliert|saldo|kontostand|acumulado|cumulé|solde|累計|累積|通算|残高|期待|予想|評価|含み|時給|単価",
);
static SHARE: Phrases =
    Phrases::new("%|pct|percent|percentage|roi|yield|rate|回収率|利益率|損益率|収支率|料率|的中率|勝率");
static POTENTIAL: Phrases =
    Phrases::new("potential|possible|est|estimated|to return|möglicher|potencial|potentiel|見込");
static NET: Phrases = Phrases::new("net|after|netto|nettogewinn|reingewinn|neto|純|差引");
static GROSS: Phrases = Phrases::new("gross|before|brutto|bruto|brut");
static SECOND_BEST: Phrases = Phrases::new("total|requested|req|opening|fair|implied|free|bonus|合計");
static FIRST_BEST: Phrases = Phrases::new("matched|taken|placed");
static MONEY: Phrases = Phrases::new("money|cash|amount|金額");
static SWAP: Phrases = Phrases::new("swap|スワップ");
static ODDS_STYLES: [(OddsStyle, Phrases); 3] = [
    (OddsStyle::Decimal, Phrases::new("decimal|dec|倍")),
    (OddsStyle::American, Phrases::new("american|us|moneyline|ml")),
    (OddsStyle::Net, Phrases::new("fractional|hong kong|hk")),
];

/// How well a heading names a role.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Claim {
    Vague,
    InPart,
    Whole,
}

pub(super) struct Heading {
    words: Words,
    /// Without currencies and units.
    core: Words,
    pub measure: Measure,
}

impl Heading {
    pub fn of(text: &str) -> Self {
        let words = Words::of(text);
        let normalised = normalise(text);
        let signs = normalised.matches(['$', '€', '£', '¥', '円']);
        let measure = match signs.chain(words.each()).find_map(Measure::named) {
            _ if words.has(&SHARE) => Measure::Percent,
            Some(measure) => measure,
            None if words.each().any(|word| word == "money") => Measure::Money(None),
            None => Measure::Bare,
        };
        let mut core = words.without(|word| Measure::named(word).is_some() || word == "money");
        if core.each().next().is_none() {
            core = words.clone();
        }
        Self { words, core, measure }
    }

    pub fn is_known(text: &str) -> bool {
        let heading = Self::of(text);
        NAMES.iter().any(|names| heading.claim(names.0).is_some())
    }

    pub fn claim(&self, role: Role) -> Option<Claim> {
        let Names(_, clear, vague) = NAMES.iter().find(|names| names.0 == role)?;
        if self.core.is(clear) || self.words.is(clear) {
            Some(Claim::Whole)
        } else if self.words.has(clear) {
            Some(Claim::InPart)
        } else {
            self.core.is(vague).then_some(Claim::Vague)
        }
    }

    pub fn is_derived(&self) -> bool {
        self.words.has(&DERIVED)
    }

    pub fn is_potential(&self) -> bool {
        self.words.has(&POTENTIAL)
    }

    /// Interest on a position, which is negative where it is a cost.
    pub fn is_swap(&self) -> bool {
        self.words.has(&SWAP)
    }

    pub fn is_japanese(&self) -> bool {
        self.words.each().any(|word| word.contains(|letter| ('ぁ'..='龥').contains(&letter)))
    }

    pub fn odds_style(&self) -> Option<OddsStyle> {
        ODDS_STYLES.iter().find(|(_, names)| self.words.has(names)).map(|(style, _)| *style)
    }

    /// Whether its amounts are before commission, if it says.
    pub fn is_gross(&self) -> Option<bool> {
        if self.words.has(&NET) { Some(false) } else { self.words.has(&GROSS).then_some(true) }
    }

    /// Of two headings for one role, the higher is taken.
    pub fn preference(&self) -> i32 {
        let is_better = self.is_gross() == Some(false) || self.words.has(&FIRST_BEST);
        let is_worse = self.is_gross() == Some(true) || self.words.has(&SECOND_BEST) || self.is_potential();
        3 * (i32::from(is_better) - i32::from(is_worse)) + i32::from(self.words.has(&MONEY))
    }
}
