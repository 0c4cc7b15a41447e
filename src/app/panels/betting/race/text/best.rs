//! The best possible player, and the coin that is played against it.

crate::text::texts! {
    BEST = "Best possible", "最善の賭け方";
    BEST_RULE = "Works out every stake backwards from the last round. Needs a target.", "最後のラウンドから逆算して、毎回の賭け金を決めます。目標額が必要です。";
    BEST_DEED = "staking as the map below says", "下のマップどおりに賭ける方法";
    BEST_FOR = "Make largest", "最大にするもの";
    FOR_THE_TARGET = "The chance", "到達確率";
    FOR_THE_MEAN = "The average", "平均資金";
    ON_AVERAGE_DETAIL = "average", "平均";
    MONTE_CARLO = "Monte Carlo", "モンテカルロ法";
    MONTE_CARLO_RULE = "Bets both ends of the list 1, 2, 3. A loss adds that sum to it. A win strikes out one from each end, or two at 2 to 1 or more.",
        "数列 1・2・3 の両端の和を賭けます。負けたらその数を末尾に足し、勝ったら両端を 1 つずつ（配当 3 倍以上なら 2 つずつ）消します。";
    COCOMO = "Cocomo", "ココモ法";
    COCOMO_RULE = "Bets 1, 1, 2, 3, 5, … through a run of losses, and starts again after a win.", "負けるたびに 1・1・2・3・5… と進み、勝ったら最初に戻ります。";
    GRAND = "Grand Martingale", "グランマーチンゲール";
    GRAND_RULE = "Doubles after a loss and adds one unit. Starts again after a win.", "負けたら 2 倍に 1 単位を足し、勝ったら最初に戻ります。";
    GRAND_DEED = "more than doubling after each loss", "負けるたびに倍より多く賭ける方法";

    THE_BEST_PLAY = "The best possible play", "最善の賭け方";
    A_GOOD_PLAY = "The best play found", "見つかった中で最良の賭け方";
    BEST_PLAY_MEANING = "It chooses each stake from the money in hand and the bets to go, as its map below shows.",
        "手元の資金と残りの回数を見て、毎回の賭け金を決めます。下のマップがその一覧です。";
    STARTS_AND_REACHES = "{0} starts by betting {1} and reaches the target {2}", "{0}は、まず {1} を賭ける方法で、目標に届く確率は {2}";
    WAITS_AND_REACHES = "{0} reaches the target {1}", "{0}では、目標に届く確率は {1}";
    STARTS_AND_AVERAGES = "{0} starts by betting {1} and ends at {2} on average", "{0}は、まず {1} を賭ける方法で、最終資金の平均は {2} ";
    OR_LOSES_ALL = "{0} (or else usually loses all)", "{0}（届かなければ、たいてい全額を失います）";
    RIVALS_SHORT = "{0}; your best strategy gets there {1}.", "{0}です。一覧の戦略では、最高でも {1}です。";
    RIVALS_LEVEL = "{0}; one of your strategies does about as well.", "{0}です。一覧の戦略にも、ほぼ同じ確率のものがあります。";

    BEST_PENDING = "The best play for these settings is not known yet.", "この設定での最善の賭け方は、まだ求まっていません。";
    I_NOW_HAVE = "I now have", "いまの資金";
    BETS_TO_GO = "Bets to go", "残りの回数";
    HIGHEST_SO_FAR = "Highest so far", "これまでの最高額";
    DAY_BEGAN_AT = "Today began at", "今日の開始額";
    WITH_SO_MUCH = "With {0} in hand and {1} to go", "資金 {0}、残り {1}なら";
    THEN_BET = "{0}, bet {1}. You then reach the target {2}, and end at {3} on average.", "{0}、{1} を賭けます。目標に届く確率は {2}で、最終資金の平均は {3} です。";
    THEN_WAIT = "{0}, no bet helps now. You reach the target {1}, and end at {2} on average.", "{0}、いまは賭けません。目標に届く確率は {1}で、最終資金の平均は {2} です。";
    THEN_OVER = "{0}, play is over.", "{0}、すでに終了です。";
    COARSE_STAKES = "There are too many stakes to weigh them all, so it bets in steps of {0}. This can be played as shown, but finer stakes may do better.",
        "すべての賭け金は調べきれないため、{0} 刻みで賭けます。このとおりに実行できますが、より細かく賭ければ上回る可能性があります。";
    SHORT_SIGHTED = "There are too many bets to plan them all. This can be played as shown, but another way may do better.",
        "回数が多く、すべては計画しきれません。このとおりに実行できますが、ほかの方法が上回る可能性があります。";
    ON_MEAN_CHANCES = "It plans as if the average chances held for every bet, so a player who learns from the results may do better.",
        "毎回、平均の確率どおりだと仮定して計画します。結果を見て学ぶ人なら、上回る可能性があります。";
    STAKE_MAP = "What to bet, by money in hand and bets to go", "資金と残り回数ごとの賭け金";
    STAKE_MAP_HINT = "Darker is a larger bet, up to {0}. Touch the map to read it.", "色が濃いほど大きく賭けます（最大 {0}）。マップに触れると金額が出ます。";
    TO_GO = "{0} to go", "残り {0}";
    SHORTFALLS = "How far each strategy falls short", "各戦略と最善との差";
    SHORT_BY = "Points short", "差（ポイント）";
    METHOD_BEST = "The best possible play is found backwards from the last bet: for each bankroll, it tries every stake that the table allows, and keeps the smallest of the best. Where waiting costs nothing, its players wait, and its map gives the bet that they then make.",
        "最善の賭け方は、最後の 1 回から逆算して求めます。資金額ごとにテーブルで許されるすべての賭け金を試し、最良のうち最小の額を選びます。待っても損がない場面ではプレイヤーは賭けずに待ち、マップにはその後に賭ける額を示します。";
    BEST_CHANCE_QUESTION = "What is my best chance of reaching a target?", "目標額に届く確率は、最高でどれくらい？";
    BEST_CHANCE_HINT = "The best possible bet, at every bankroll", "資金ごとの最善の賭け金";

    COIN = "Play the 60% coin yourself", "勝率 60% のコインに挑戦";
    COIN_QUESTION = "Can I beat the best player at a 60% coin?", "勝率 60% のコインで、最善の賭け方に勝てる？";
    COIN_HINT = "Twenty flips by hand", "自分で 20 回賭けてみる";
    COIN_RULES = "The coin wins 60% of the time, and pays what you bet. You have {0} and {1} flips, and can take home at most {2}.",
        "コインは 60% の確率で勝ち、賭けた額と同じだけ増えます。元手は {0}、回数は {1} 回、持ち帰れるのは {2} までです。";
    COIN_WON = "Won.", "勝ち。";
    COIN_LOST = "Lost.", "負け。";
    COIN_TURN = "You have {0}, and this is flip {1}. How much do you bet?", "手持ちは {0}、次は {1} 回目です。いくら賭けますか？";
    COIN_END = "You ended with {0}. On the same flips, the best player ended with {1}.", "あなたは {0} で終えました。同じ出目で、最善の賭け方は {1} でした。";
    COIN_MORAL = "Luck decides one game. No way of betting beats the best player on average, but with so few flips it often goes broke trying.", "1 回の勝負は運しだいです。平均では、最善の賭け方を上回る方法はありませんが、回数が少ないと破産することもよくあります。";
    COIN_AGAIN = "Play again", "もう一度";
    COIN_CHART = "Your money, flip by flip", "1 回ごとの手持ち";
    FLIPS = "Flips", "回数";
    YOU = "You", "あなた";

    ROULETTE_TARGET = "Roulette: 500 to 1,000", "ルーレット：500 を 1,000 に";
    STAKE_FOR = "Find a stake for", "探す目的";
    FOR_SAFETY = "Safety", "安全";
}
