//! Columns and rows as trackers, exchanges, platforms and people lay them out.

use edgewise::results::read::{Reason, Unreadable};

use super::{assert_bets, log, refusal, skipped, spelled};

#[test]
fn a_profit_comes_first_then_returns_then_the_odds() {
    assert_bets(&[
        ("Stake,Odds,Result,Profit\n10,2.5,Won,14\n10,3,Lost,-10\n10,2,Won,", "14/10@2.5 -10/10@3 10/10@2"),
        ("購入金額,払戻金額\n\"1,000円\",\"2,500円\"\n500円,0円", "1500/1000 -500/500"),
        ("購入金額,払戻金額\n100,\n100,350\n200,", "-100/100 250/100 -200/200"),
        ("Result,Odds\nW,5/2\nL,evens\nW,1/4", "2.5/1@3.5 -1/1@2 0.25/1@1.25"),
        ("Odds,Stake,Result\n1.9,20,Half won\n2.1,20,half lost\n-110,11,WIN", "9/20@1.9 -10/20@2.1 10/11@1.909"),
        ("Odds,Stake,Status,Return\n3.5,10,Cashed Out,6\n2,10,Lost,\n2,10,Won,20", "-4/10@3.5 -10/10@2 10/10@2"),
        ("Risk,To Win,Result\n110,100,W\n55,50,L", "100/110 -55/55"),
        ("Stake,Odds,Potential payout,Status\n10,3,30,Won\n10,4,40,Lost", "20/10@3 -10/10@4"),
        ("Stake,Odds,Winnings\n10,3,20\n10,4,0", "20/10@3 -10/10@4"),
        ("Stake,Odds,Profit\n10,3,30\n10,4,0", "20/10@3 -10/10@4"),
        ("購入金額,払戻単価,払戻／返還金額\n1000,350,3500\n500,0,0", "2500/1000 -500/500"),
        ("Odds,Stake,Won,Lost\n2.5,10,15,\n2,10,,10", "15/10@2.5 -10/10@2"),
        ("Day,Profit,Loss\nMon,50,\nTue,,20", "50 -20"),
        ("Result,P/L\nWin,50\nLoss,20", "50 -20"),
        ("Odds,Stake,Won?\n2.5,10,yes\n2,10,no", "15/10@2.5 -10/10@2"),
        ("Odds,Stake,Result\n2.5,10,1\n2,10,0", "15/10@2.5 -10/10@2"),
        ("Einsatz;Quote;Ergebnis\n10;2,5;gewonnen\n5;1,8;verloren", "15/10@2.5 -5/5@1.8"),
        ("Mise;Cote;Résultat\n10;2,5;Gagné\n5;1,8;Perdu", "15/10@2.5 -5/5@1.8"),
        ("賭け金,オッズ,結果\n100,2.5倍,的中\n100,3.1倍,不的中", "150/100@2.5 -100/100@3.1"),
    ]);
}

#[test]
fn a_lay_stakes_its_liability() {
    assert_bets(&[
        (
            "Bid type,Avg. odds matched,Stake (£),Liability (£),Profit/Loss (£)\n\
             Back,3,10, -- ,20.00\nLay,5,10,40,(40.00)\nLay,3,10,20,10.00",
            "20/10@3 -40/40@1.25 10/20@1.5",
        ),
        ("Type,Odds,Stake,Result\nLay,5,10,Won\nLay,3,10,Lost\nBack,3,10,Lost", "10/40@1.25 -20/20@1.5 -10/10@3"),
        ("Side,Odds,Risk,Profit\nLay,5,40,10\nLay,3,20,-20", "10/40@1.25 -20/20@1.5"),
        ("Odds,Stake,Liability,Profit\n5,10,40,10\n3,10,10,-10", "10/40@1.25 -10/10@3"),
    ]);
}

#[test]
fn commission_is_taken_off_once() {
    assert_bets(&[
        ("Odds,Stake,Profit,Commission\n3,10,20,1\n2,10,-10,0", "19/10@3 -10/10@2"),
        ("Odds,Stake,Profit,Commission\n3,10,19,1\n2,10,-10,0", "19/10@3 -10/10@2"),
        ("Gross P&L,Fees,Net P&L\n20,1,19\n-10,1,-11", "19 -11"),
        ("Odds,Stake,Result,Commission %\n3,10,W,5\n2,10,L,5", "19/10@3 -10/10@2"),
        ("Gross profit,Commission,Swap\n20,-1,0.5\n-10,-1,-2", "19.5 -13"),
    ]);
}

#[test]
fn poker_nights_and_trades() {
    assert_bets(&[
        ("Stakes,Buy-in,Cash-out,Hours\n1/2,200,350,4\n1/2,300,0,2\n2/5,500,500,6", "150/200 -300/300 0/500"),
        ("Buy in,Rebuys,Prize\n50,1,0\n50,0,400", "-100/100 350/50"),
        ("Symbol,Risk ($),R\nES,200,-1\nNQ,250,2.5", "-1 2.5"),
        ("Symbol,Size,Price,Profit\nEURUSD,0.1,1.0832,-25\nEURUSD,0.2,1.0911,40", "-25 40"),
        ("Ticker,Entry,Exit,P&L\nA,100,105,50\nB,300,298,-20", "50 -20"),
        ("Trade #,P&L %,Cum. P&L,P&L\n1,-1,-5,-5\n1,-1,-5,-5\n2,-1,-10,-5\n2,-1,-10,-5", "-5 -5"),
        ("Type,Profit\nEntry long,\nExit long,7\nEntry short,\nExit short,-3", "7 -3"),
        ("Total profit,Result\n5,5\n2,-3\n9,7\n8,-1", "5 -3 7 -1"),
        ("Units wagered,Units net,Money wagered,Money net\n1,-1,50,-50\n2,1,100,50", "-50/50 50/100"),
    ]);
}

#[test]
fn two_bets_that_look_alike_stay_two() {
    assert_bets(&[
        ("Date,Stake,Profit\n2025-01-03,10,-10\n2025-01-03,10,-10", "-10/10 -10/10"),
        ("No,Stake,Profit\n1,10,-10\n1,10,-10\n2,10,5\n3,10,6\n4,10,7", "-10/10 -10/10 5/10 6/10 7/10"),
        ("Bet ID,Stake,Profit\na,10,-10\na,10,-10\nb,10,-10\nc,10,5\nd,10,5", "-10/10 -10/10 5/10 5/10"),
    ]);
}

#[test]
fn columns_with_no_known_headings_are_told_by_their_contents() {
    assert_bets(&[
        ("2025-01-03\tHome\t2.75\t20\tW\n2025-01-04\tAway\t1.9\t10\tL", "35/20@2.75 -10/10@1.9"),
        ("a,b,c\n2.5,10,15\n1.8,20,-20\n3.2,5,-5", "15/10@2.5 -20/20@1.8 -5/5@3.2"),
        ("2025-01-03 +50\n2025-01-04 -20", "50 -20"),
    ]);
    assert_eq!(refusal("Name,Town\nA,B"), Unreadable::NoResults);
    assert_eq!(refusal("Date,Open,Close,Volume\n2025-01-03,90,91,100\n2025-01-04,91,89,100"), Unreadable::NoResults);
}

#[test]
fn every_row_that_is_not_used_is_listed() {
    let file = "My bets\r\n\r\nDate,Market,Odds,Stake,Result,Profit\r\n\
        2025-01-03,Total,2,10,Won,10\r\n\
        2025-01-04,Deposit,,,,500\r\n\
        2025-01-05,Safe Deposit,3,10,Lost,-10\r\n\
        Date,Market,Odds,Stake,Result,Profit\r\n\
        2025-01-06,Side,2,10,Push,0\r\n\
        2025-01-07,Side,2,10,,-10\r\n\
        2025-01-08,Side,2,1,200,Lost,-1200\r\n\
        ,,,,,\r\n\
        Total,,2.2,40,,490\r\n\
        Exported by hand\r\n";
    assert_eq!(spelled(&log(file)), "10/10@2 -10/10@3");
    assert_eq!(log(file).left_out, 3);
    let reasons = [
        (1, Reason::Title),
        (5, Reason::Transfer),
        (7, Reason::Headings),
        (8, Reason::Void),
        (9, Reason::Pending),
        (10, Reason::Shifted),
        (12, Reason::Total),
        (13, Reason::Note),
    ];
    assert_eq!(skipped(file), reasons);
    assert_eq!(skipped("Date,Profit\n2025-01-03,5\n2025-01-04,-2\n,3"), [(4, Reason::Total)]);
}

#[test]
fn a_title_is_not_taken_for_the_headings() {
    for titles in ["Stake :;Profit", "Stake;Profit", "Stake;Odds\nCurrency;Local"] {
        let file = format!("{titles}\nDate;Profit\n2025-01-13;5\n2025-01-14;-2");
        assert_eq!(spelled(&log(&file)), "5 -2", "{titles}");
        assert!(skipped(&file).iter().all(|(_, reason)| *reason == Reason::Title), "{titles}");
    }
    assert_eq!(skipped("Date:;Profit:\nday;EUR\n2025-01-13;5\n2025-01-14;-2"), [(2, Reason::Note)]);
}

#[test]
fn bets_are_put_oldest_first_and_ties_keep_their_true_order() {
    assert_bets(&[
        ("Date,Profit\n2025-01-05,4\n2025-01-04,3\n2025-01-04,2\n2025-01-03,-1", "-1 2 3 4"),
        ("Date,Profit\n2025-01-03,-1\n2025-01-04,2\n,3\n2025-01-06,5\n2025-01-05,4", "-1 2 3 4 5"),
        ("Date,Time,Profit\n2025-01-03,1:00 PM,2\n2025-01-03,12:30 AM,-1", "-1 2"),
        ("Date,Profit\n2025-01-03T01:00:00Z,2\n2025-01-03T09:00:00+09:00,-1", "-1 2"),
    ]);
}

#[test]
fn labels_follow_their_bets() {
    let log = log("Date,Sport,Profit\n2025-01-05,Golf,3\n2025-01-04,Darts,2\n2025-01-03,Darts,-1");
    assert_eq!(log.labels[0].names, ["Darts", "Golf"]);
    assert_eq!(log.labels[0].of_bet, [0, 0, 1]);
}

#[test]
fn what_gives_no_bets_is_refused() {
    assert_eq!(refusal("Type,Amount\nBet placed,-10\nPayout,25\nBet placed,-10"), Unreadable::Statement { row: 2 });
    assert_eq!(refusal("Odds,Stake,Result\n2,10,Open"), Unreadable::NoBets);
}
