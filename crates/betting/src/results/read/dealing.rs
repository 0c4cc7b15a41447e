//! What the cells of a broker's list mean.

use edgewise_sheet::{Cell, Phrases, Words};

/// What a row did to a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Deal {
    Purchase,
    Sale,
    /// An option that ran out or was exercised, and so closed for nothing.
    Expiry,
    Split,
    /// A prediction market's payout. The contracts that lost have no such row.
    Redemption,
}

/// Words that a cell has in it, and codes that are all of it.
struct Term(Deal, Phrases, Phrases);

const fn term(deal: Deal, within: &'static str, whole: &'static str) -> Term {
    Term(deal, Phrases::new(within), Phrases::new(whole))
}

static DEALS: [Term; 5] = [
    term(
        Deal::Purchase,
        "buy|bought|purchase|cover|reinvest|reinvestment|kauf|sparplan|compra|achat|acquisto|koop|aankoop|köp|kjøp|køb|\
         osto|kupno|покупка|alış|買|买|再投資|매수",
        "b|bot|bto|btc|bc|savings plan",
    ),
    term(
        Deal::Sale,
        "sell|sold|sale|redemption|verkauf|venta|venda|vente|vendita|verkoop|sälj|salg|myynti|sprzedaż|продажа|satış|売|\
         卖|賣|解約|매도",
        "s|sld|sto|stc|ss",
    ),
    term(Deal::Expiry, "expired|expiration|assigned|exercised|満期", "oexp|oasgn|oexcs"),
    term(Deal::Split, "split|分割", "spl|spr"),
    term(Deal::Redemption, "redeem|redeemed", "settlement"),
];
static OPENING: Phrases = Phrases::new("to open|opening|short|bto|sto|ss|新規");
static CLOSING: Phrases = Phrases::new("to close|closing|cover|btc|stc|bc|返済|現物売");
static OPTION: Phrases = Phrases::new("call|put");
static ORDER: Phrases = Phrases::new("order");
static EXECUTION: Phrases = Phrases::new("trade|execution");
static LOT: Phrases = Phrases::new("lot|closed lot");
/// What the pairs of an exchange are priced in, with the money that each stands for.
const QUOTES: [(&str, char); 10] = [
    ("USDT", '$'),
    ("USDC", '$'),
    ("USD", '$'),
    ("EUR", '€'),
    ("GBP", '£'),
    ("JPY", '¥'),
    ("BTC", '₿'),
    ("XBT", '₿'),
    ("ETH", 'Ξ'),
    ("BNB", 'B'),
];

impl Deal {
    /// By the first word that tells, since a company may be called Best Buy.
    pub fn of(text: &str) -> Option<Self> {
        let words = Words::of(text);
        let by_code = DEALS.iter().find(|Term(_, _, whole)| words.is(whole));
        let by_word = |word| {
            let word = Words::of(word);
            DEALS.iter().find(|Term(_, within, _)| word.has(within))
        };
        by_code.or_else(|| words.each().find_map(by_word)).map(|term| term.0)
    }

    pub fn is_trade(self) -> bool {
        matches!(self, Self::Purchase | Self::Sale)
    }
}

/// Whether a trade opens a position or closes one, if its words say.
pub(super) fn opens(text: &str) -> Option<bool> {
    let words = Words::of(text);
    if words.has(&CLOSING) { Some(false) } else { words.has(&OPENING).then_some(true) }
}

/// A statement may list each order, and below it the executions and the lots that it was made of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Detail {
    Order,
    Execution,
    Lot,
}

impl Detail {
    pub fn of(text: &str) -> Option<Self> {
        let words = Words::of(text);
        let names = [(&ORDER, Self::Order), (&EXECUTION, Self::Execution), (&LOT, Self::Lot)];
        names.into_iter().find(|(phrases, _)| words.is(phrases)).map(|(_, detail)| detail)
    }
}

/// An amount and the coin after it, as in `0.5BTC`.
pub(super) fn without_coin(cell: Cell<'_>) -> (Cell<'_>, &str) {
    let text = cell.text.trim_end_matches(|letter: char| letter.is_ascii_uppercase());
    let coin = &cell.text[text.len()..];
    if coin.len() > 2 { (Cell { text: text.trim_end(), ..cell }, coin) } else { (cell, "") }
}

/// The money that a pair such as `ETHBTC` is priced in.
pub(super) fn quote_of(symbol: &str) -> Option<char> {
    let is_quote = |name: &str| symbol.strip_suffix(name).is_some_and(|base| base.len() > 2);
    QUOTES.iter().find(|(name, _)| is_quote(name)).map(|(_, sign)| *sign)
}

/// What tells an option from others on the same share: `1/2/2026 Put $145`.
pub(super) fn option_in(description: &str) -> Option<&str> {
    let terms = &description[description.find(char::is_numeric)?..];
    Words::of(description).has(&OPTION).then_some(terms)
}

/// A future such as `ESU6`, `/ESU26` or `ES1!`, or an option such as `AAPL260116C00150000`.
pub(super) fn is_contract(symbol: &str) -> bool {
    let root = symbol.trim_end_matches(|letter: char| letter.is_ascii_digit());
    match symbol.len() - root.len() {
        0 => symbol.starts_with('/') || symbol.ends_with("1!"),
        1 | 2 => root.len() > 2 && root.ends_with(['F', 'G', 'H', 'J', 'K', 'M', 'N', 'Q', 'U', 'V', 'X', 'Z']),
        digits => digits == 8 && root.ends_with(['C', 'P']),
    }
}

/// The multiple of quantity × price that an amount is, give or take the fees. An option is for 100 shares, and a
/// Japanese fund is priced by the 10,000 units.
pub(super) fn multiplier(amount: f64, at_price: f64, fees: f64) -> Option<f64> {
    let fits = |multiplier: &f64| {
        let gross = multiplier * at_price.abs();
        (amount.abs() - gross).abs() <= fees.abs() + 0.02 * gross + f64::min(0.01, 0.1 * gross)
    };
    [1.0, 100.0, 1e-4].into_iter().find(fits)
}
