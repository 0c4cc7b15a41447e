//! What a heading says that its column holds. It only breaks ties: the figures have the last word.

use edgewise_core::link::typed::Currency;
use edgewise_sheet::{Measure, OddsStyle, Phrases, Row, Words, fold};

use crate::results::read::Role;

/// The names of a role: clear ones, which may be part of a longer heading, and vague ones, which must be all of it.
struct Names(Role, Phrases, Phrases);

const fn names(role: Role, clear: &'static str, vague: &'static str) -> Names {
    Names(role, Phrases::new(clear), Phrases::new(vague))
}

static NAMES: [Names; 18] = [
    names(
        Role::Date,
        "date|datetime|timestamp|placed|datum|fecha|data|дата|tarih|日付|日時|年月日|開催日|購入日|投票日|約定日|取引日|決済日|日期",
        "time|day|when|settled|created|created at|settled at|start|start time|starttime|open time|close time|entry time|\
         exit time|opened|closed|tag|zeit|jour|día|日|月日",
    ),
    names(Role::Time, "time|uhrzeit|hora|heure|時刻", "zeit|時間"),
    names(
        Role::Profit,
        "profit|profits|p l|pl|pnl|PnL|p and l|net result|net win|net won|net gain|net units|units net|units won|gain loss|\
         r multiple|gewinn verlust|g v|guv|reingewinn|nettogewinn|beneficio|bénéfice|lucro|winst|zysk|прибыль|\
         損益|収支|利益|差引|盈亏|盈虧|盈利|손익",
        "net|net amount|net return|net winnings|win loss|won lost|w l|result|results|outcome|gain|r|rr|multiple|realized|\
         realised|gewinn|ergebnis|netto|ganancia|resultado|neto|résultat|risultato|resultat|resultaat|wynik|результат|gains|\
         結果|勝ち負け|勝敗",
    ),
    names(
        Role::Balance,
        "balance|bankroll|equity|cumulative|running total|saldo|kontostand|solde|残高|累計",
        "bank|total|roll",
    ),
    names(Role::Loss, "", "loss|losses|lost|amount lost|verlust|pérdida|perte|perda|損失|損失額|負け|負け額"),
    names(
        Role::Returns,
        "return|returns|returned|payout|payouts|pay out|paid out|money in|winnings|cash out|cashed out|prize|prizes|\
         auszahlung|retorno|premio|retour|vincita|uitbetaling|utbetalning|wygrana|выплата|выигрыш|払戻|払い戻し|回収|獲得|賞金|\
         配当金|換金額|キャッシュアウト|派彩",
        "won|win|amount won|win amount|paid|out|collected|credit|cashed|gain|gains|gewinn|ganancia|配当|換金|勝ち|勝ち額",
    ),
    names(
        Role::Winnings,
        "to win|potential profit|potential win",
        "won|win|amount won|win amount|gain|gains|gewinn|ganancia|勝ち額",
    ),
    names(
        Role::Stake,
        "stake|staked|wager|wagered|risk|risked|bet amount|bet size|amount bet|buy in|buyin|buy ins|entry fee|money out|\
         einsatz|importe|apostado|mise|puntata|inzet|insats|stawka|賭け金|掛け金|賭金|掛金|購入金額|購入額|投票金額|投資|ベット額|\
         バイイン|投注额|本金",
        "amount|bet|size|stakes|cost|invested|investment|in|debit|units|unit|betrag|apuesta|cantidad|monto|montant|valor|\
         aposta|importo|ставка|сумма|金額|購入|ベット",
    ),
    names(
        Role::Rebuys,
        "rebuy|rebuys|rebuy cost|re buy|re buys|add on|add ons|addon|addons|addon cost|リバイ|アドオン",
        "",
    ),
    names(Role::Liability, "liability|haftung|responsabilidad|responsabilità|ライアビリティ", "exposure"),
    names(
        Role::Commission,
        "commission|commissions|comm|fee|fees|swap|expenses|provision|wettsteuer|betting tax|gebühr|gebühren|comisión|comissão|frais|комиссия|\
         手数料|スワップ|手续费",
        "rake|tax|steuer",
    ),
    names(
        Role::Odds,
        "odds|odd|quote|quoten|gesamtquote|cuota|cote|quota|cotação|cotações|kurs|коэффициент|кф|oran|オッズ|倍率|赔率|賠率",
        "price|avg price|average price|price taken|price matched|bet price|line|ml|moneyline|sp|bsp|decimal|american|multiplicador|multiplikator",
    ),
    names(
        Role::ClosingOdds,
        "closing odds|closing line|closing price|close odds|odds close|odds closing|schlussquote|cuota de cierre|\
         cuota cierre|cote de clôture|最終オッズ|確定オッズ|締切オッズ|クロージング",
        "closing|close|sp|bsp|starting price",
    ),
    names(Role::Terms, "terms|place fraction", ""),
    names(
        Role::Result,
        "result|results|outcome|status|w l|win loss|won lost|win lose|ergebnis|resultado|estado|résultat|statut|esito|\
         stato|uitslag|wynik|результат|исход|sonuç|結果|勝敗|的中|状態|ステータス|结果",
        "won|win|hit|correct|correcto|acierto|state|grade|settlement|gewonnen|判定",
    ),
    names(Role::Side, "back lay|bid type", "side"),
    names(
        Role::Id,
        "bet id|betid|bet ref|bet reference|trade id|slip id|bet slip id|ticket id",
        "id|#|no|nr|number|ref|ticket|trade|trade #|trade no|trade number|bet #|bet no|position|番号|取引番号|トレード番号|トレード #",
    ),
    names(Role::Market, "market id", ""),
];
/// Figures that stand beside the real ones.
static DERIVED: Phrases = Phrases::new(
    "cum|cumul|cumulative|cumulated|accumulated|running|balance|bankroll|bank|equity|ytd|to date|ev|exp|expected|unrealized|\
     unrealised|mtm|mark to market|max|min|target|take profit|stop|per|hourly|hour|hr|factor|ratio|reward|run up|drawdown|value|clv|kelly|\
     kumuliert|saldo|kontostand|acumulado|cumulé|solde|累計|累積|通算|残高|期待|予想|評価|含み|時給|単価|枚数|差枚|玉数|multiplier",
);
static SHARE: Phrases =
    Phrases::new("%|pct|percent|percentage|roi|yield|rate|回収率|利益率|損益率|収支率|料率|的中率|勝率");
static UNITS: Phrases = Phrases::new("einheiten|unidades|unités|unità|ユニット|口数");
static POTENTIAL: Phrases =
    Phrases::new("potential|possible|est|estimated|to return|möglich|potencial|potentiel|potenziale|見込");
static NET: Phrases =
    Phrases::new("net|net profit|net pnl|after|with fees|netto|nettogewinn|reingewinn|neto|líquido|純|差引|净");
static GROSS: Phrases = Phrases::new("gross|gross profit|gross pnl|before|without|brutto|bruto|brut");
static SECOND_BEST: Phrases = Phrases::new("total|requested|req|opening|fair|implied|free|bonus|合計");
static FIRST_BEST: Phrases = Phrases::new("matched|taken|placed");
static EXTRA_PAYOUT: Phrases = Phrases::new("refund|refunds|refunded|bounty|bounties|返還|返金|バウンティ");
static DEPOSIT: Phrases = Phrases::new("deposit|deposits|deposited|top up|einzahlung|depósito|dépôt|入金");
static WITHDRAWAL: Phrases = Phrases::new("withdrawal|withdrawals|withdrawn|retiro|saque|retrait|出金");
static SWAP: Phrases = Phrases::new("swap|スワップ");
static ODDS_STYLES: [(OddsStyle, Phrases); 3] = [
    (OddsStyle::Decimal, Phrases::new("decimal|dec|倍")),
    (OddsStyle::American, Phrases::new("american|us|moneyline|ml")),
    (OddsStyle::Net, Phrases::new("fractional|hong kong|hk")),
];

/// How well a heading names a role.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Claim {
    Vague,
    InPart,
    Whole,
}

pub struct Heading<'a> {
    pub text: &'a str,
    pub words: Words,
    claims: Vec<(Role, Claim)>,
    pub measure: Measure,
    pub is_derived: bool,
}

impl<'a> Heading<'a> {
    /// Whether a row has headings and no figures, as where another table begins.
    pub fn are_in(row: Row<'_>) -> bool {
        let has_digits = row.cells().any(|cell| cell.text.contains(char::is_numeric));
        !has_digits && row.cells().filter(|cell| Self::is_known(cell.text)).count() > 2
    }

    pub fn of(text: &'a str) -> Self {
        let words = Words::of(text);
        let by_sign = Currency::sign_in(&fold(text)).map(|sign| Measure::Money(Some(sign)));
        let measure = match by_sign.or_else(|| words.each().find_map(Measure::named)) {
            _ if words.has(&SHARE) => Measure::Percent,
            Some(measure) => measure,
            None if words.has(&UNITS) => Measure::Units,
            None if words.each().any(|word| word == "money") => Measure::Money(None),
            None => Measure::Bare,
        };
        let mut core = words.without(|word| Measure::named(word).is_some() || word == "money");
        let is_bare_currency = core.each().next().is_none() && matches!(measure, Measure::Money(_));
        if core.each().next().is_none() {
            core = words.clone();
        }
        let claim = |Names(role, clear, vague): &Names| match () {
            () if core.is(clear) || words.is(clear) => Some((*role, Claim::Whole)),
            () if words.mentions(clear) => Some((*role, Claim::InPart)),
            () => core.is(vague).then_some((*role, Claim::Vague)),
        };
        let mut claims: Vec<_> = NAMES.iter().filter_map(claim).collect();
        if claims.is_empty() && words.mentions(&POTENTIAL) {
            claims.extend([Role::Returns, Role::Winnings].map(|role| (role, Claim::Vague)));
        }
        if is_bare_currency {
            claims.extend([Role::Profit, Role::Stake].map(|role| (role, Claim::Vague)));
        }
        Self { text, is_derived: words.has(&DERIVED), words, claims, measure }
    }

    pub fn is_known(text: &str) -> bool {
        let heading = Heading::of(text);
        heading.names_any() || heading.is_a_brokers()
    }

    pub fn claim(&self, role: Role) -> Option<Claim> {
        self.claims.iter().find(|(claimed, _)| *claimed == role).map(|(_, claim)| *claim)
    }

    pub fn names(&self, role: Role) -> bool {
        self.claim(role).is_some()
    }

    pub fn names_clearly(&self, role: Role) -> bool {
        self.claim(role) > Some(Claim::Vague)
    }

    pub fn names_any(&self) -> bool {
        !self.claims.is_empty()
    }

    pub fn is_potential(&self) -> bool {
        self.words.mentions(&POTENTIAL)
    }

    /// Interest on a position, which is negative where it is a cost.
    pub fn is_swap(&self) -> bool {
        self.words.has(&SWAP)
    }

    /// Money that is paid beside a prize.
    pub fn is_extra_payout(&self) -> bool {
        self.words.has(&EXTRA_PAYOUT)
    }

    /// What an amount in a column of transfers adds to the balance.
    pub fn transfer(&self, amount: f64) -> Option<f64> {
        match (self.words.has(&DEPOSIT), self.words.has(&WITHDRAWAL)) {
            (true, _) => Some(amount),
            (false, true) => Some(-amount.abs()),
            (false, false) => None,
        }
    }

    pub fn odds_style(&self) -> Option<OddsStyle> {
        ODDS_STYLES.iter().find(|(_, names)| self.words.has(names)).map(|(style, _)| *style)
    }

    /// Whether its amounts are before commission, if it says.
    pub fn is_gross(&self) -> Option<bool> {
        if self.words.mentions(&NET) { Some(false) } else { self.words.mentions(&GROSS).then_some(true) }
    }

    /// 1 for a heading that is taken before its like, and −1 for one that is taken after.
    pub fn preference(&self) -> f64 {
        let is_better = self.is_gross() == Some(false) || self.words.has(&FIRST_BEST);
        let is_worse = self.is_gross() == Some(true) || self.words.has(&SECOND_BEST) || self.is_potential();
        f64::from(is_better) - f64::from(is_worse)
    }
}
