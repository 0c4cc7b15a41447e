//! What the headings of a broker's list say.

use edgewise_sheet::{Measure, Phrases};

use super::Heading;
use crate::results::read::Role;

pub static QUANTITY: Phrases = Phrases::new(
    "quantity|qty|shares|units|contracts|lots|volume|vol|size|executed|filled|anzahl|stück|stückzahl|stk|nominal|menge|cantidad|\
     quantité|quantità|quantidade|aantal|antal|antall|liczba|ilość|количество|adet|数量|株数|口数|수량",
);
/// An exchange of coins calls the quantity so, and a broker the money.
pub static AMOUNT: Phrases = Phrases::new("amount");
pub static PRICE: Phrases =
    Phrases::new("price|kurs|preis|precio|prix|cours|prezzo|preço|koers|cena|цена|fiyat|単価|価格|价格|均价|单价|단가");
pub static FILLED: Phrases = Phrases::new("avg|average|fill|filled|executed|trade|約定|成交");
pub static ENTERED: Phrases = Phrases::new("entry|open|buy|purchase|買");
pub static EXITED: Phrases = Phrases::new("exit|close|closing|sell|sale|決済|売");
pub static VALUE: Phrases = Phrases::new(
    "amount|value|cost|total|total amount|trade money|trade value|consideration|betrag|wert|importe|montant|importo|\
     valor|totale|totaal|gesamt|waarde|bedrag|belopp|beløp|сумма|金額|約定代金|成交金额",
);
static AFTER_FEES: Phrases = Phrases::new("total|net|netto|gesamt|totaal|totale|受渡金額|发生金额");
pub static CASH: Phrases = Phrases::new("proceeds|net amount|net cash|受渡金額|发生金额");
/// For a trade on margin, Japanese brokers put its profit in this column.
static CASH_OR_PROFIT: Phrases = Phrases::new("受渡金額");
static FEES: Phrases =
    Phrases::new("costs|charges|brokerage|courtage|kosten|spese|tax|stamp duty|税|費|费|佣金|수수료");
/// What a closing trade repeats from its opening, and a tax on dividends.
static OTHER_FEES: Phrases = Phrases::new("建|withholding");
pub static SYMBOL: Phrases =
    Phrases::new("symbol|symb|ticker|isin|wkn|instrument|pair|contract|scrip|銘柄コード|证券代码|종목코드|тикер");
pub static NAME: Phrases = Phrases::new(
    "name|security|stock|asset|coin|market|product|description|fund|wertpapier|produkt|producto|produit|titolo|ativo|\
     銘柄|銘柄名|ファンド名|证券名称|종목명",
);
pub static CATEGORY: Phrases = Phrases::new("type|category|class|currency|exchange|underlying");
pub static OPTION_TERMS: Phrases = Phrases::new("strike|expiry|expiration|exp|put call|call put");
static CONTRACTS: Phrases = Phrases::new("contract|contracts|lots|strike");
pub static DESCRIPTION: Phrases = Phrases::new("description");

impl Heading<'_> {
    pub fn is_a_brokers(&self) -> bool {
        [&SYMBOL, &QUANTITY, &PRICE].iter().any(|names| self.words.has(names)) || self.words.is(&NAME)
    }

    pub fn is_after_fees(&self) -> bool {
        self.words.has(&AFTER_FEES)
    }

    pub fn is_cash_or_profit(&self) -> bool {
        self.words.has(&CASH_OR_PROFIT)
    }

    pub fn is_of_contracts(&self) -> bool {
        self.words.has(&CONTRACTS)
    }

    pub fn names_value(&self) -> bool {
        self.words.has(&CASH) || self.words.without(|word| Measure::named(word).is_some()).is(&VALUE)
    }

    pub fn names_fees(&self) -> bool {
        let is_other = self.words.has(&OTHER_FEES) || self.names(Role::Profit) || self.measure == Measure::Percent;
        let is_run_together = self.words.each().any(|word| word.ends_with("fee") || word.ends_with("kosten"));
        (self.names(Role::Commission) || self.words.has(&FEES) || is_run_together) && !is_other && !self.is_derived
    }
}
