//! A broker's purchases and sales, as closed trades.

use std::collections::VecDeque;

use edgewise::results::read::{Doubt, Reason, Surprise, Unreadable};
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro128PlusPlus;

use super::{answers, assert_bets, left_out, log, log_with, question_with, refusal, spelled};

#[test]
fn the_oldest_shares_are_sold_first_and_the_rest_are_left_out() {
    let file =
        "Symbol,Side,Quantity,Price,Fee\nA,Buy,10,10,1\nB,Buy,5,40,1\nA,Buy,10,20,2\nA,Sell,5,30,1\nA,Sell,10,30,1";
    assert_eq!(spelled(&log(file)), "246/202");
    assert_eq!(left_out(file), [(Reason::Held, 2, 302.0, 0.0)]);
    assert_eq!(refusal("Symbol,Side,Quantity,Price\nA,Buy,10,10\nB,Buy,5,40"), Unreadable::NothingClosed);
}

#[test]
fn fills_in_any_layout() {
    assert_bets(&[
        ("Date,Ticker,Qty,Price\n2025-01-14,A,-10,12\n2025-01-13,A,10,10", "20/100"),
        ("ISIN;Art;Stück;Kurs\nX;Kauf;2;10,5\nX;Verkauf;2;12", "3/21"),
        ("Symbol,Side,Qty,Price\nacme,Buy,2,10\nＡＣＭＥ,Sell,2,12", "4/20"),
        ("Pair,Type,Price,Amount,Total,Fee\nAB,buy,10,3,30,1\nAB,sell,12,3,36,1", "4/31"),
        ("Symbol,Action,Shares,Price,Fees,Amount\nA,Buy,3,10,1,-31\nA,Dividend,,,,2\nA,Sell,3,12,1,35", "4/31"),
        ("ISIN;Soort;Aantal;Waarde (netto)\nX;Aankoop;2;-10\n;Storting;;50\nX;Verkoop;2;10,5", "0.5/10"),
        ("Product,Aantal,Koers,Lokale waarde,Waarde,Totaal\nA,2,50,-100,-90,-91\nA,-2,60,120,110,109", "18/91"),
        (
            "銘柄,取引,数量,単価,手数料,受渡金額/決済損益\nA,信用新規売,100,500,50,--\nA,信用返済買,100,450,50,4900",
            "4900/49950",
        ),
        (
            "銘柄,取引,数量,単価,受渡金額\nA,投信金額買付,5000,20000,10000\nA,投信金額解約,5000,22000,11000",
            "1000/10000",
        ),
        (
            "Symbol,Side,Qty,Price,ECNFee,Status\nA,Buy,1,9,0,Cancelled\nA,Buy,1,10,1,Filled\nA,Sell,1,15,1,Filled",
            "3/11",
        ),
        ("Symbol,Type,Qty,Price\nA,Buy,2,10\nA,Buy,5,99\nA,Cancel buy,-5,99\nA,Sell,2,11", "2/20"),
        (
            "Date,Symbol,Side,Qty,Price\n2025-01-13,Energy Transfer,Buy,1,10\n2025-01-14,Energy Transfer,Sell,1,9",
            "-1/10",
        ),
    ]);
}

#[test]
fn a_journal_is_no_list_of_fills() {
    assert_bets(&[("Symbol,Type,Size,Price,Profit\nA,buy,1,10,5\nA,sell,1,12,-3\nA,buy,1,11,-4", "5 -3 -4")]);
    let unnamed = "Symbol,Side,Qty,Price,Tulos\nA,Buy,1,10,5\nA,Sell,1,12,-3\nA,Buy,1,11,-4";
    assert_eq!(question_with(unnamed, "").doubt, Doubt::Unconfirmed);
}

#[test]
fn a_sale_of_more_than_is_held_is_asked_about_unless_the_file_tells() {
    let file = |second: &str, last: &str| {
        format!(
            "Date,Symbol,Side,Qty,Price\n2025-01-13,A,{second},2,10\n2025-01-{last},A,Buy,2,7\n2025-01-20,B,Buy,1,5\n2025-01-21,B,Sell,1,4"
        )
    };
    assert_eq!(answers(file("Sell", "14")), ["oversold=skip 1 -1.00", "oversold=short 2 +5.00"]);
    assert_bets(&[(&file("Sell", "13"), "6/20 -1/5"), (&file("Sell short", "14"), "6/20 -1/5")]);
    let older = "Symbol,Side,Qty,Price\nA,Buy,2,10\nA,Sell,5,11";
    assert_eq!(spelled(&log(older)), "2/20");
    assert_eq!(left_out(older), [(Reason::Unpaired, 1, 0.0, 33.0)]);
}

#[test]
fn a_split_is_no_loss() {
    assert_bets(&[("Symbol,Action,Qty,Price\nA,Buy,10,400\nA,Stock Split,30,\nA,Sell,40,110", "400/4000")]);
    let unlisted = "Symbol,Action,Qty,Price\nA,Buy,10,400\nA,Sell,40,110\nB,Buy,1,5\nB,Sell,1,6";
    assert_eq!(spelled(&log_with(unlisted, "oversold=skip")), "1/5");
}

#[test]
fn an_option_is_apart_from_its_share_and_may_expire() {
    let file = "Date,Instrument,Description,Code,Quantity,Price,Amount\n2025-12-15,A,A Corp,Buy,1,50,-50\n\
        2025-12-16,A,A 1/2/2026 Put $45,BTO,1,2,-200\n2025-12-17,A,A Corp,Sell,1,55,55\n\
        2026-01-02,A,Option Expiration for A 1/2/2026 Put $45,OEXP,1S,,";
    assert_eq!(spelled(&log(file)), "5/50 -200/200");
    assert_eq!(refusal("Symbol,Side,Qty,Price\nESU6,Buy,1,5000\nESU6,Sell,1,5010"), Unreadable::Contracts);
}

#[test]
fn coins_pay_fees_in_kind_and_are_priced_in_one_currency() {
    let file = |fee: &str| {
        format!(
            "Pair,Side,Price,Executed,Amount,Fee\nSOLUSDT,BUY,10,10SOL,100USDT,1SOL\nSOLUSDT,SELL,20,9SOL,180USDT,{fee}\n\
             ETHBTC,BUY,0.05,1ETH,0.05BTC,0ETH"
        )
    };
    assert_eq!(spelled(&log(file("2USDT"))), "78/100");
    assert_eq!(left_out(file("2USDT")), [(Reason::OtherCurrency, 1, 0.0, 0.0)]);
    assert_eq!(question_with(file("0.5BNB"), "").doubt, Doubt::Surprise(Surprise::Fees));
}

#[test]
fn the_fills_that_realise_nothing_are_openings() {
    let file = "Statement,Header,Field Name,Field Value\nStatement,Data,Title,Activity\n\
        Trades,Header,Kind,Symbol,Date/Time,Quantity,T. Price,Proceeds,Comm/Fee,Realized P/L,MTM P/L,Code\n\
        Trades,Data,Order,A,2025-01-13,10,10,-100,-1,0,3,O\n\
        Trades,Data,Order,A,2025-01-14,-10,12,120,-1,18,-2,C\n\
        Trades,Data,ClosedLot,A,2025-01-13,10,10.1,,,18,,ST\n\
        Trades,SubTotal,,A,,0,,20,-2,18,1,\n\
        Trades,Data,Order,B,2025-01-15,5,20,-100,-1,0,4,O\n\
        Trades,Data,Order,C,2025-01-16,-2,30,60,-1,-7,1,C\n\
        Fees,Header,Date,Amount\n";
    let file = file.to_owned() + &"Fees,Data,2025-01-20,-1\n".repeat(9);
    assert_eq!(spelled(&log(&file)), "18 -7");
    assert_eq!(left_out(&file), [(Reason::Held, 1, 101.0, 0.0)]);
    assert_bets(&[
        ("Symbol,Side,Quantity,Price,Fee,Realized Profit\nA,BUY,1,100,1,0\nA,SELL,1,110,1,10", "8"),
        (
            "Action,Shares,Price,Currency,Result,Currency\nBuy,1,9,USD,,EUR\nSell,1,5,GBP,-3,EUR\nSell,1,5,USD,2,EUR",
            "-3 2",
        ),
    ]);
}

#[test]
fn the_visitor_can_name_the_columns_and_the_sides() {
    let choices = "1=symbol&2=side&3=quantity&4=price&means=2:buy:al&means=2:sell:sat";
    assert_eq!(spelled(&log_with("p,q,r,s\nA,al,2,10\nA,sat,2,13", choices)), "6/20");
}

/// Against a ledger that keeps every share apart.
#[test]
fn random_fills_give_what_their_single_shares_do() {
    let mut random = Xoshiro128PlusPlus::seed_from_u64(23);
    for _ in 0..40 {
        let mut file = String::from("Symbol,Side,Quantity,Price,Commission\n");
        let mut shares = [const { VecDeque::<f64>::new() }; 3];
        let mut profit = 0.0;
        for _ in 0..60 {
            let symbol = random.random_range(0..3);
            let [quantity, price, fee] = [1..9, 90..110, 0..3].map(|range| random.random_range(range));
            let (side, sign) = if random.random_bool(0.5) { ("Buy", -1.0) } else { ("Sell", 1.0) };
            file += &format!("{},{side},{quantity},{price},{fee}\n", ["A", "B", "C"][symbol]);
            let cash = sign * f64::from(price) - f64::from(fee) / f64::from(quantity);
            for _ in 0..quantity {
                match shares[symbol].pop_front_if(|oldest| *oldest * cash < 0.0) {
                    Some(oldest) => profit += oldest + cash,
                    None => shares[symbol].push_back(cash),
                }
            }
        }
        let choices = "oversold=short&sure=no-losses";
        let read: f64 = log_with(&file, choices).bets.iter().map(|bet| bet.profit).sum();
        assert!((read - profit).abs() < 1e-6, "{file}");
    }
}
