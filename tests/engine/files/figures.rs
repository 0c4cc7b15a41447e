//! Where the words and the figures differ, the figures decide. Where they cannot, there is a question.

use edgewise::results::read::{Doubt, LeftOut, Reason, Surprise, Unreadable};

use super::{answers, assert_bets, left_out, log, log_with, question_with, read_with, refusal, spelled};

#[test]
fn a_row_with_a_stake_and_an_amount_counts_whatever_its_result_is_called() {
    assert_bets(&[
        (
            "Stake,Result,Returns\n10,Won,30\n10,Lost,0\n10,Lost,0\n10,Placed,0\n10,Won,20\n10,Lost,0\n10,Lost,0",
            "20/10 -10/10 -10/10 -10/10 10/10 -10/10 -10/10",
        ),
        ("Stake,Result,Profit\n20,Won (1 leg void),18\n20,Lost (1 leg void),-20\n20,Void,0", "18/20 -20/20"),
        ("Stake,Result,Profit\n20,Partly refunded,-5\n20,Lost,-20\n20,Won,8", "-5/20 -20/20 8/20"),
        ("投資,回収\n100,420\n100,\n100,0\n100,\n100,180", "320/100 -100/100 -100/100 -100/100 80/100"),
        ("Odds,Stake,Profit\n2.2,10,12\n2.2,10,0\n2.5,10,15", "12/10@2.2 -10/10@2.2 15/10@2.5"),
        ("Odds,Stake,Return\n2.2,10,22\n2.2,10,-10\n2.5,10,25\n3,5,-5", "12/10@2.2 -10/10@2.2 15/10@2.5 -5/5@3"),
        ("Stake,Status,Profit\n10,Matched,12\n10,Matched,-10", "12/10 -10/10"),
    ]);
}

#[test]
fn of_two_likely_columns_the_one_that_fits_is_taken() {
    assert_bets(&[
        (
            "Line,Price,Risk,Result\n41.5,-110,11,Win\n42.5,-110,11,Loss\n43.5,-110,11,Win",
            "10/11@1.909 -11/11@1.909 10/11@1.909",
        ),
        (
            "Outcome,Odds,Stake,Status\nHome win,2.4,10,Lost\nDraw,2.4,10,Won\nAway win,2.4,10,Lost",
            "-10/10@2.4 14/10@2.4 -10/10@2.4",
        ),
        ("buyin,cashout,grossprofit,netprofit,expenses\n200,0,-200,-212,12\n100,300,200,195,5", "-212/200 195/100"),
        ("Stake,Odds,Profit,Result\n10,3,20,Lost\n10,2.5,15,Won\n20,2.2,24,Lost", "-10/10@3 15/10@2.5 -20/20@2.2"),
        (
            "Panos,Kerroin,Palautus\n10,2.35,23.5\n20,1.8,0\n5,3.1,15.5\n10,2.2,0",
            "13.5/10@2.35 -20/20@1.8 10.5/5@3.1 -10/10@2.2",
        ),
        (
            "a,b,c\n5,2.5,-7.5\n10,4,30\n4,6,4\n10,21,-200\n10,3,-10",
            "-7.5/7.5@1.667 30/10@4 4/20@1.2 -200/200@1.05 -10/10@3",
        ),
    ]);
    let points = log("Closing Line,Odds,Stake,Result\n45.5,-110,11,Win\n46.5,-110,11,Loss");
    assert!(points.bets.iter().all(|bet| bet.closing_odds.is_none()));
}

#[test]
fn a_payout_that_was_only_possible_is_paid_only_to_a_win() {
    let file = "Odds,Stake,Status,Potential Payout\n3,20,Won,60\n3,20,Lost,60\n3,20,Cashed Out,60\n3,20,Cashed Out,25";
    assert_eq!(spelled(&log(file)), "40/20@3 -20/20@3 5/20@3");
    assert_eq!(log(file).left_out, 1);
}

#[test]
fn credits_are_no_results() {
    let trades = "type,size,ticker,pnl\ntrade,5,A,20\ntrade,1,B,-30\ntrade,5,C,-5\ntrade,2,D,8\ntrade,2,E,-1\n";
    let with = |kind: &str| format!("{trades}{kind},0,,650\n{kind},0,,480");
    assert_eq!(spelled(&log(with("credit"))), "20 -30 -5 8 -1");
    let left_out = read_with(with("credit"), "").layout.clone().unwrap().receipt.left_out;
    assert_eq!(left_out, [LeftOut { reason: Reason::Transfer, rows: 2, staked: 0.0, profit: 1130.0 }]);
    assert_eq!(answers(with("hyvitys")), ["means=1:skip:hyvitys 5 -8.00", "means=1:count:hyvitys 7 +1122.00"]);

    let only_gains = format!("Kind,Profit\n{}", "a,-9\nb,40\na,5\na,-8\n".repeat(12));
    assert_eq!(answers(only_gains), ["means=1:skip:b 36 -144.00", "means=1:count:b 48 +336.00"]);
}

#[test]
fn a_statement_is_put_together_bet_by_bet() {
    assert_bets(&[
        (
            "Type,Event,Money In,Money Out\nBuy In,A,0,10\nFee,A,0,1\nBuy In,B,0,20\nWinnings,A,50,0\nDeposit,,100,0",
            "39/11 -20/20",
        ),
        ("Type,Ref,Amount\nBet placed,A,-10\nBet placed,B,-5\nPayout,A,25", "15/10 -5/5"),
    ]);
    assert_eq!(answers("Market,Action,Amount\nA,Buy,10\nB,Buy,5\nA,Redeem,25\nA,Buy,2"), ["3=profit 2 +8.00"]);
}

#[test]
fn a_stake_that_came_back_was_no_bet() {
    let file = "Type,Ref,Amount\nBet placed,A,-10\nBet placed,B,-5\nBet placed,C,-8\nVoid,B,5\nPayout,A,25";
    assert_eq!(spelled(&log(file)), "15/10 -8/8");
    assert_eq!(left_out(file), [(Reason::Void, 1, 5.0, 0.0)]);
    assert_bets(&[(
        "Type,Ref,Amount\nStake,A,-10\nRefund,A,10\nStake,A,-10\nPayout,A,25\nStake,B,-5\nStake,C,-4\nPayout,C,4",
        "15/10 -5/5",
    )]);
}

#[test]
fn buy_ins_and_prizes_are_put_together_by_their_number_in_any_language() {
    for [entry, prize] in [["Tournament Registration", "Tournament Won"], ["Ilmoittautuminen", "Palkinto"]] {
        let file = format!(
            "Action,Tournament,Amount\n{entry},7000001 Turbo,-5\n{entry},7000002 Deep,-11\n{entry},7000002 Deep,-11\n\
             Bounty,7000002,2\nBounty,7000002,2\n{prize},7000002,30\nChest,,1\n{entry},7000003 Turbo,-5"
        );
        assert_eq!(spelled(&log_with(&file, "3=profit")), "-5/5 12/22 -5/5", "{file}");
    }
}

#[test]
fn a_bets_own_result_comes_before_that_of_its_legs() {
    let legs = "10,lost,0,won\n10,lost,0,lost\n10,lost,0,lost\n10,won,41,won\n10,won,35,won\n10,lost,0,open\n";
    assert_eq!(log(format!("Stake,Slip status,Payout,Leg status\n{legs}")).bets.len(), 6);
}

#[test]
fn free_bets_lose_nothing_and_pay_no_stake() {
    assert_bets(&[
        ("Odds,Stake,Result,Free bet\n2.5,10,Won,Yes\n2.5,10,Lost,Yes\n2.5,10,Lost,No", "15/10 0/10 -10/10@2.5"),
        ("Type,Stake,Returns\nFree bet,10,15\nFree bet,10,0\nSingle,10,0\nSingle,10,25", "15/10 0/10 -10/10 15/10"),
        ("Odds,Stake,Profit\n3,5 (bonus),0\n3,0,8\n3,0,0\n2,5,-5\n2.5,2,3\n4,7,-7", "0/5 8/4 -5/5@2 3/2@2.5 -7/7@4"),
        ("購入金額,払戻金額,返還金額\n300／900,1230,0\n100,0,0\n200,0,100", "330/900 -100/100 -100/200"),
    ]);
}

#[test]
fn each_way_bets_are_never_paid_at_full_odds() {
    let file = "Stake,Odds,Result\n10,8/1,Won\n10,10/1,Placed\n10,5/1,Lost";
    let fifth = "terms=1/5&means=3:placed:Placed 3 +43.00";
    assert_eq!(answers(file)[..3], [fifth, "terms=1/4&means=3:placed:Placed 3 +47.50", "means=3:lost:Placed 3 +60.00"]);
    assert_eq!(question_with(file, "terms=1/5&means=3:placed:Placed").answers.len(), 2);
    assert_eq!(spelled(&log_with(file, "terms=1/5&each_way=whole")), "48/10 5/10 -10/10");
    assert_eq!(spelled(&log_with(file, "terms=1/4&each_way=part")), "100/20 15/20 -20/20");
    assert_bets(&[(
        "Stake,Odds,E/W,Result,Returns\n5,9,Yes,Won,60\n5,6,Yes,Lost,0\n5,3,No,Won,15",
        "50/10 -10/10 10/5@3",
    )]);
    let own_terms = "Stake,Odds,Terms,Result\n10,9,1/4,Placed\n10,9,,Lost\n10,3,,Won";
    assert_eq!(spelled(&log_with(own_terms, "each_way=whole")), "5/10 -10/10@9 20/10@3");
}

#[test]
fn two_readings_that_differ_in_money_get_one_question_with_each_total() {
    assert_eq!(
        answers("Entry_Fee,Winnings_Cash,Winnings_Ticket\n1,3,0\n3,0,20\n5,0,0"),
        ["2=returns&3=unused 3 -6.00", "2=unused&3=returns 3 +11.00", "2=returns&3=returns 3 +14.00"]
    );
    assert_eq!(
        answers("Stake,Profit\n10,25\n10,0\n10,0"),
        ["2=returns 3 -5.00", "2=winnings 3 +5.00", "2=profit 3 +25.00"]
    );
    assert_eq!(
        answers("Odds,Stake,Result\n2,10,Won\n2,10,Lost\n3,10,Fell")[..2],
        ["means=3:lost:Fell 3 -10.00", "means=3:won:Fell 3 +20.00"]
    );
    assert_eq!(answers("Currency,Profit\nEUR,5\nJPY,-300\nEUR,-1").len(), 3);
    assert_eq!(
        answers("Stake,Payout,Boost\n$10,$25,$2\n$10,$0,$0\n$5,$0,$0")[..2],
        ["3=unused 3 +0.00", "2=returns&3=returns 3 +2.00"]
    );
    let legs = "Schein,Einsatz,Auszahlung\nA,10,0\nA,10,0\nB,10,41\nB,10,41\nB,10,41\nC,5,0\nC,5,0\nD,10,0";
    assert_eq!(answers(legs), ["1=id 4 +6.00", "1=unused 8 +53.00"]);
    let running = "Day,Total profit\na,5\nb,9\nc,8\nd,14\ne,19\nf,17\ng,23\nh,28\ni,26";
    assert_eq!(answers(running), ["2=balance 8 +21.00", "2=profit 9 +149.00"]);
}

#[test]
fn two_readings_with_the_same_money_get_none() {
    assert_bets(&[
        ("Profit,P/L\n5,5\n-2,-2", "5 -2"),
        ("Stake,Wager,Odds,Result\n10,10,2,W\n5,5,3,L", "10/10@2 -5/5@3"),
        ("Profit,Commission\n5,0\n-2,0", "5 -2"),
    ]);
}

#[test]
fn what_is_hard_to_believe_is_asked_about_once() {
    let rich = format!("Odds,Stake,Result\n{}", "2.5,10,W\n2.4,10,W\n2.6,10,W\n2.5,10,L\n".repeat(20));
    for (file, surprise) in [
        (format!("Profit\n{}", "5\n7\n".repeat(4)), Surprise::NoLosses),
        (format!("Profit\n{}", "-5\n-7\n".repeat(10)), Surprise::NoWins),
        (rich, Surprise::Yield),
        ("Odds,Stake,Result\n2,10,L\n,10,W\n,10,W\n3,10,L".into(), Surprise::ManyLeftOut),
        ("Odds,Closing odds,Stake,Result\n1.9,3.5,10,W\n1.9,2.5,10,L".into(), Surprise::Closing),
        ("Date,Profit\n2025-01-03,5\n2025-01-04,-2\nTotal,90".into(), Surprise::Total),
    ] {
        assert_eq!(question_with(&file, "").doubt, Doubt::Surprise(surprise), "{file}");
        assert!(read_with(&file, &format!("sure={}", surprise.word())).log.is_ok(), "{file}");
    }
}

#[test]
fn costs_with_rows_of_their_own_are_borne_by_the_bets() {
    assert_bets(&[
        (
            "Date,Event,Odds,Stake,Profit\n2025-01-01,Won,3,10,20\n2025-01-01,Commission,,,-1\n2025-01-02,Lost,2,10,-10",
            "19/10@3 -10/10@2",
        ),
        ("Direction,Commission,Swap,Profit\nin,-1,0,0\nout,-1,0,30\nin,-2,0,0\nout,-2,0,-10", "28 -14"),
    ]);
}

#[test]
fn only_money_that_was_won_or_lost_counts() {
    assert_bets(&[
        (
            "Match,Odds,Stake,P/L\nA,3,10,20\nB,2,5,-5\nWeek 1,,15,15\nC,2,10,-10\nD,4,5,15\nWeek 2,,15,5\nE,2,5,5",
            "20/10@3 -5/5@2 -10/10@2 15/5@4 5/5@2",
        ),
        ("Result,P/L (pips),$\nWin,10,10\nLoss,-25,-50\nWin,20,60", "10 -50 60"),
        (
            "Stake,Odds,Bookie P/L,Exchange P/L,Profit\n20,4,-20,19,-1\n20,3,40,-41,-1\n10,5,-10,12,2",
            "-1/20@4 -1/20@3 2/10@5",
        ),
        ("Buy-in,Prize,Bounties\n10,24,3\n20,0,0\n10,0,5", "17/10 -20/20 -5/10"),
        (
            "Odds,Stake,Result,Return\n6/1,£2 e/w,Lost,0\n6/1,£5 e/w,Placed,12.5\n8/1,£10 e/w,Won,116",
            "-4/4 2.5/10 96/20",
        ),
    ]);
    let steps = super::log_with("Bankroll,Deposit\n2000,\n2074,\n2540,500\n2640,100\n2600,\n2650,", "1=balance");
    assert_eq!(steps.bets.iter().map(|bet| bet.profit).collect::<Vec<_>>(), [74.0, -34.0, -40.0, 50.0]);
    let fills = "Side,Amount\nBuy,-500\nSell,520\nBuy,-300\nSell,280\nBuy,-900\nSell,950\nBuy,-4000";
    assert_eq!(refusal(fills), Unreadable::Fills);
    let halves = super::answers("Short Term P/L,Long Term P/L\n10,\n,-30\n-5,\n,50");
    assert!(halves.iter().any(|answer| answer.ends_with("4 +25.00")), "{halves:?}");
}
