//! Poker as players enter it, and a trader's stops.

crate::text::texts! {
    TRADING_CHALLENGE = "A trading challenge: +10% before a 5% trailing fall", "トレードのチャレンジ：高値から 5% 下がる前に +10%";
    CASH_EXAMPLE = "Poker cash game: 5 big blinds per 100", "ポーカーのキャッシュゲーム：5 BB/100";
    TOURNAMENT_EXAMPLE = "Poker tournaments at 20% ROI", "ポーカーのトーナメント：ROI 20%";

    TRAILING_STOP = "Trailing stop", "トレーリングストップ";
    DAY_LOSS = "Daily loss limit", "1 日の損失上限";
    DAY_ROUNDS = "Rounds in a day", "1 日のラウンド数";
    MOVING_STOPS_HINT = "A trailing stop ends play that far below the highest bankroll so far.",
        "トレーリングストップは、それまでの最高値からその額だけ減ったら終了します。";
    CEILING = "Most that is paid", "受け取りの上限";
    WITH_CEILING = "nothing is paid beyond {0}", "{0} を超える分は支払われない";
    DAY_BREACH = "At the daily limit", "1 日の上限に達したら";
    SIT_OUT_THE_DAY = "Sit the day out", "その日は休む";
    FAIL = "Fail", "失格";
    WITH_FAILING_DAY = "losing {0} in a day of {1} rounds ends play", "1 日（{1} ラウンド）に {0} 負けたら失格";
    FAILS = "Is stopped out", "失格・損切り";
    SLIP_STAKES = "The slip’s share of your money", "スリップの賭け金の割合";
    MY_SLIP = "My slip", "自分のスリップ";
    TIMES_MY_SLIP = "{0} my slip", "自分のスリップの {0}";
    EVERY_DAY = "{0} every day", "毎日 {0}";
    PLAYS_SLIP = "You have {0}, and bet a slip like today’s for {1}.", "資金 {0} で、今日と同じスリップを {1}続けます。";
    BET_IS_SLIP = "A day of your slip. On average it makes {0} of what it stakes.", "自分のスリップの 1 日分です。賭けた額に対して平均 {0} になります。";
    BACK_TO_SLIP = "Back to my slip", "スリップに戻る";
    WITH_TRAIL = "play stops {0} below the peak", "最高値から {0} 減ったら終了";
    WITH_DAY_LOSS = "after losing {0} in a day of {1} rounds, the rest of it is sat out", "1 日（{1} ラウンド）に {0} 負けたらその日は休む";
    WITH_DAY_ROUNDS = "{0} rounds a day", "1 日 {0} ラウンド";
    HITS_TRAIL = "Hits the trailing stop", "トレーリングストップ";
    HITS_EITHER_STOP = "Hits the stop-loss or trailing stop", "損切り・トレーリングストップ";
    ROUNDS_WITH_SAT_OUT = "Mean rounds, with those sat out", "平均ラウンド数（休みを含む）";
    SAT_OUT = "Sat out", "休み";
    SAT_OUT_NOTE = "A round is sat out once that day’s loss limit is reached.", "その日の損失が上限に達した後のラウンドは休みます。";

    KIND_OF_GAME = "Game", "ゲーム";
    ANY_BET = "A bet", "賭け";
    BLACKJACK_GAME = "Blackjack", "ブラックジャック";
    CASH_GAME = "Cash poker", "キャッシュ";
    TOURNAMENTS = "Tournaments", "トーナメント";
    GAME_TOOK_OVER = "An example of this game took the place of your settings.", "設定を、このゲームの例に置き換えました。";
    BB_100 = "Win rate, bb/100", "ウィンレート（BB/100）";
    SD_100 = "Standard deviation, bb/100", "標準偏差（BB/100）";
    CASH_MODEL = "Both are in big blinds per 100 hands. A round is 100 hands, and the stake is the big blind. Each round ends one standard deviation above or below your win rate, which over many rounds gives the usual bell curve. The win rate is taken as known, and the same at every stake.",
        "どちらも 100 ハンドあたりのビッグブラインド（BB）数です。1 ラウンドは 100 ハンド、賭け金は 1 BB の額です。各ラウンドの収支はウィンレート ± 標準偏差のどちらかとし、ラウンドを重ねると正規分布に近づきます。ウィンレートは既知で、レートを変えても同じと仮定します。";
    FIELD = "Entrants", "参加人数";
    PAID = "Places paid", "入賞人数";
    FEE = "Fee, as a share of the buy-in", "バイインに占める手数料";
    ROI = "ROI, the mean gain on a buy-in", "ROI（バイインあたりの平均利益）";
    TOURNAMENT_MODEL = "A round is one tournament, and the stake is the buy-in with its fee. Prizes are taken to fall as 1/place, so the winner gets {0} buy-ins. Every paid place is equally likely, and your ROI then means being paid {1} of the time.",
        "1 ラウンドは 1 トーナメント、賭け金は手数料込みのバイインです。賞金は順位に反比例すると仮定し、優勝賞金はバイイン {0} 回分になります。入賞順位はどれも同じ確率とすると、この ROI では入賞率が {1} になります。";
    ROI_LOWERED = "The ROI was lowered to the most that these prizes allow.", "ROI を、この賞金であり得る上限まで下げました。";
    HANDS = "{0} hands", "{0} ハンド";
    ONE_TOURNAMENT = "one tournament", "1 トーナメント";
    SOME_TOURNAMENTS = "{0} tournaments", "{0} トーナメント";
    PLAYS_CASH = "{0} to start, {1} of poker, winning {2} big blinds per 100, with a standard deviation of {3}.",
        "資金 {0} で始め、ウィンレート {2} BB/100・標準偏差 {3} のポーカーを {1}プレイします。";
    PLAYS_TOURNAMENTS = "{0} to start, {1} of {2} entrants, with {3} paid, a fee of {4} and an ROI of {5}.",
        "資金 {0} で始め、参加 {2} 人・入賞 {3} 人・手数料 {4}・ROI {5} で {1}に出場します。";
}
