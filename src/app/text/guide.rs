//! The questions that lead into the panels, and the lessons.

super::texts! {
    NEXT_QUESTIONS = "Questions that follow from this one", "次に知りたいこと";
    WHAT_BANKROLL = "What bankroll do I need?", "資金はいくら必要？";
    WHAT_BANKROLL_HINT = "For the risk that you accept", "許容できるリスクから逆算";
    IS_EDGE_REAL = "Am I good, or just lucky?", "実力か、ただの運か？";
    IS_EDGE_REAL_HINT = "From a file of your own bets", "自分の賭けの記録から判定";
    WHAT_STAKE = "How much should I stake?", "1 回にいくら賭ける？";
    WHAT_STAKE_HINT = "The best size for this bet", "この賭けに最適な額";
    WHAT_ON_EACH = "How much on each bet?", "どのベットにいくら？";
    WHAT_ON_EACH_HINT = "Today’s bets, staked together", "今日のベットをまとめて配分";
    WHAT_PLAY = "How do I play this hand?", "このハンド、どうする？";
    WHAT_PLAY_HINT = "Blackjack, under any rules", "ブラックジャックの最善手";
    WHAT_NIGHT = "What will a night cost?", "一晩でいくら負ける？";
    WHAT_NIGHT_HINT = "Blackjack, counted or not", "ブラックジャックとカウンティング";
    WHAT_HABITS = "What do my habits cost?", "自分の癖でいくら損している？";
    WHAT_HABITS_HINT = "Mark your own plays on the grid", "戦略表に自分のプレイを記入";
    WHAT_RAMP = "What should a counter bet?", "カウンティングでいくら賭ける？";
    WHAT_RAMP_HINT = "For your table and bankroll", "テーブルと資金に合わせて";
    WHAT_CUT = "What is a deeper cut worth?", "深く配る台はどれだけ得？";
    WHAT_CUT_HINT = "A counter’s win, by how much is dealt", "配る割合ごとの勝ち額";
    WHAT_CARD = "What must a counter learn?", "カウンティングで何を覚える？";
    WHAT_CARD_HINT = "Bets and plays, on one page to print", "賭け金とプレイを 1 枚に印刷";
    CAN_I_PLAY = "Can I play without the chart?", "表を見ずに打てる？";
    CAN_I_PLAY_HINT = "Practise, and price your mistakes", "練習して、ミスの損を知る";
    DEALER_BUST = "How often does the dealer bust?", "ディーラーはどれだけバーストする？";
    DEALER_BUST_HINT = "For each card that shows", "見せカードごとの確率";
    WHEN_TO_BLUFF = "Which hands should bluff?", "どのハンドでブラフする？";
    WHEN_TO_BLUFF_HINT = "In a toy game with one card each", "手札 1 枚の簡易ゲームで";
    WHAT_POKER_BET = "How big a poker bet?", "ポーカーでいくら打つ？";
    WHAT_POKER_BET_HINT = "In a model game, from pot and stack", "モデルゲームで、ポットとスタックから";
    WHY_THIS_PLAY = "How do I play this board?", "このボード、どう打つ？";
    WHY_THIS_PLAY_HINT = "Hold’em, solved and explained", "ホールデムの解と、その理由";
    GRADE_MY_HAND = "Did I play that hand well?", "あのハンド、正しく打てた？";
    GRADE_MY_HAND_HINT = "Paste a hold’em hand, and get it graded", "ホールデムの履歴を貼って採点";
    WILL_IT_LAST = "Will my savings last?", "老後の資金は足りる？";
    WILL_IT_LAST_HINT = "From every start since 1871", "1871 年以降の全開始月で検証";
    WHAT_TO_SAVE = "How much must I save?", "毎月いくら積み立てる？";
    WHAT_TO_SAVE_HINT = "For a sum, or for an income", "目標額や受取額から逆算";
    LUMP_OR_SPREAD = "Lump sum, or spread out?", "一括投資か、分割か？";
    LUMP_OR_SPREAD_HINT = "One sum, through real history", "同じ金額を、実際の歴史で比較";
    HOW_TO_BUY = "Which way of buying does best?", "どの買い方がいちばん良い？";
    HOW_TO_BUY_HINT = "In a market that you describe", "自分で決めた相場で比較";

    LESSON = "A short lesson", "ミニレッスン";
    STEP_OF = "{0} · {1} of {2}", "{0}・{1} / {2}";
    YOUR_GUESS = "Your guess", "あなたの予想";
    GUESS_FIRST = "Guess first, and the results appear.", "予想を選ぶと、結果が表示されます。";
    RIGHT = "Right: {0}.", "正解です。答えは {0}。";
    WRONG = "In fact, {0}.", "実際の答えは {0}。";
    ABOUT = "about {0}", "約 {0}";
    NEXT_STEP = "Next step", "次へ";
    NEXT_LESSON = "Next lesson: {0}", "次のレッスン：{0}";
    SEE_IT = "See it below", "下で確かめる";
    LEAVE = "Leave the lesson", "レッスンを終える";
    STRAYED = "You have changed this step’s settings, so the figures below are your own.",
        "設定が変更されたため、下の数値はこのステップのものとは異なります。";
    BACK_TO_STEP = "Back to the step", "ステップの設定に戻す";

    MARTINGALE = "Why Martingale fails", "マーチンゲール法が破綻する理由";
    MARTINGALE_AHEAD = "You take 1,000 to roulette and bet 5 on red. You double after each loss, and start again after a win. How often are you ahead after 20 spins?",
        "資金 1,000 でルーレットの赤に 5 を賭けます。負けたら倍にし、勝ったら最初の額に戻します。20 回後に資金が増えている確率は？";
    MARTINGALE_AHEAD_WHY = "One win pays back a whole run of losses, so the system seems to work. But the gains are small, and eight losses in a row can take everything.",
        "1 回勝てば連敗分を取り戻せるので、うまくいくように見えます。しかし利益は小さく、8 連敗すれば全額を失いかねません。";
    MARTINGALE_BROKE = "It seems to work, so you stay for 200 spins. How often do you lose the whole 1,000?",
        "うまくいきそうなので、200 回続けます。資金 1,000 をすべて失う確率は？";
    MARTINGALE_BROKE_WHY = "A long losing run is rare at any one spin, but an evening gives it many chances to start.",
        "長い連敗はめったに起きませんが、回数を重ねれば、それが始まる機会も増えていきます。";
    MARTINGALE_AVERAGE = "A friend bets a flat 5 on the same 200 spins, and loses 27 on average. What is your average result?",
        "友人は同じ 200 回に毎回 5 を賭け、平均で 27 負けます。あなたの平均損益は？";
    MARTINGALE_AVERAGE_WHY = "The house keeps 2.7% of whatever is staked, in any order. Doubling stakes more, so it loses more.",
        "どんな順番で賭けても、賭け金の 2.7% は胴元のものです。倍賭けは賭ける総額が増える分、損も増えます。";
    MARTINGALE_RICHER = "You come back with ten times the money, and play ten times as long to win ten times as much. How often do you go broke now?",
        "今度は 10 倍の資金を用意し、10 倍の利益を狙って 10 倍の回数を賭けます。破産する確率は？";
    MARTINGALE_RICHER_WHY = "Ten times the money pays for only three more doublings, and the longer game uses them up. Martingale trades many small wins for one large loss.",
        "資金が 10 倍でも、倍賭けできる回数は 3 回増えるだけで、長く遊べばその余裕も消えます。マーチンゲール法は、多くの小さな勝ちと引き換えに 1 回の大負けを抱える賭け方です。";

    STAKE = "Why betting more can earn less", "賭けすぎると儲けが減る理由";
    STAKE_MODEST = "A coin wins 60% of the time at even money. You start with 1,000, and stake 10% of what you have on each of 100 tosses. Where do you typically end?",
        "勝率 60%、配当 2 倍のコイン投げです。資金 1,000 から、毎回手持ちの 10% を 100 回賭けます。最終資金の中央値は？";
    STAKE_MODEST_WHY = "The stake grows with the bankroll, so an edge compounds. Half of all players end at least this high.",
        "資金が増えると賭け金も増えるので、エッジが複利で効きます。半数の人はこの額以上で終わります。";
    STAKE_MORE = "The bet is good, so you stake four times as much: 40% each time. Where do you typically end now?",
        "有利な賭けなので、4 倍の 40% を毎回賭けます。最終資金の中央値は？";
    STAKE_MORE_WHY = "That is less than you started with. A win and a loss leave 1.4 × 0.6 = 0.84 of your money, and that drag grows faster than the edge does.",
        "元手を下回ります。1 勝 1 敗で資金は 1.4 × 0.6 = 0.84 倍になり、この目減りは賭け金を増やすほど利益より速く膨らみます。";
    STAKE_BEST = "Somewhere there is a best stake. Which of these typically ends highest?",
        "どこかに最適な割合があるはずです。最終資金の中央値が最も高いのは？";
    STAKE_BEST_WHY = "This is the Kelly stake. At even money it is the chance of winning less that of losing: 60% − 40%.",
        "これがケリー基準です。配当 2 倍なら、勝つ確率から負ける確率を引いた 60% − 40% になります。";
    STAKE_HALF = "Every toss is still in your favour if you stake half of your money. How often do you then end with less than you started?",
        "毎回手持ちの半分を賭けても、1 回ごとの賭けは有利なままです。元手を割って終わる確率は？";
    STAKE_HALF_WHY = "A few lucky players make the average huge, while most lose. Past the Kelly stake, you take more risk for a lower typical result.",
        "ごく一部の幸運な人が平均を押し上げる一方で、大半の人は負けます。ケリー基準を超えると、リスクは増え、中央値は下がります。";

    DEALER = "Why the dealer stands on 17", "ディーラーが 17 で止める理由";
    DEALER_BUSTS = "The dealer has no choices: draw up to 16, and stand on 17 or more. How often does the dealer go over 21?",
        "ディーラーに選択の余地はなく、16 以下なら引き、17 以上なら止めます。21 を超えてバーストする確率は？";
    DEALER_BUSTS_WHY = "The house can afford that because you play first: if you bust, you lose even when the dealer busts too.",
        "それでも胴元が勝てるのは、プレイヤーが先に引くからです。先にバーストすれば、ディーラーがバーストしても負けになります。";
    DEALER_SOONER = "On 17, a perfect player gets back 99.5% of each bet. A dealer who stands on 16 busts only 20% of the time. What does the player get back then?",
        "17 で止める場合、最善プレイの還元率は 99.5% です。16 で止めれば、バーストは 20% に減ります。そのときの還元率は？";
    DEALER_SOONER_WHY = "Now the house loses. The dealer busts less, but is often left on 16, which every total from 17 beats.",
        "胴元の負けです。バーストは減りますが、16 で終わることが多くなり、17 以上のどの手にも負けてしまいます。";
    DEALER_TOTALS = "The dealer could stand on any of the ten totals from 12 to 21. With how many of them does the house beat a perfect player?",
        "止める基準は、12 から 21 までの 10 通りが考えられます。そのうち、胴元が最善プレイに勝てるのは何通り？";
    DEALER_TOTALS_WHY = "Only 17 does. Any sooner leaves totals that are easy to beat, and any later busts too often.",
        "勝てるのは 17 だけです。早く止めると弱い手が残り、遅く止めるとバーストが増えすぎます。";
    DEALER_SOCIAL = "In a typical social casino you may surrender, and get back 0.5 of each chip. You hold 16 against a 10. What does hitting return on average?",
        "ゲーム内カジノの例です。サレンダーすると、チップ 1 枚につき 0.5 が戻ります。手札 16、見せカード 10 でヒットすると、平均でいくら戻る？";
    DEALER_SOCIAL_WHY = "That is less than 0.5, so give the hand up. Values here are returns, where 1 breaks even. Set your own game’s rules to get its chart.",
        "0.5 を下回るので、サレンダーが最善です。ここでは期待値を、1 が損益ゼロの払い戻しで表示しています。ルールを変えれば、お使いのゲームの戦略表になります。";

    POLAR = "Why bet big on the river", "リバーで大きく打つ理由";
    POLAR_SIZE = "The hearts have missed. You hold either a hand that beats every pair of your opponent’s, or a missed draw that beats none. They check. The pot is 100: how much do you bet?",
        "ハートは完成しませんでした。あなたの手は、相手のどのペアにも勝つ強い手か、どれにも負けるドロー崩れのどちらかです。相手はチェック。ポット 100 にいくらベットする？";
    POLAR_SIZE_WHY = "This is the AKQ game. No hand of theirs can beat your value, so the larger the bet, the more bluffs it carries. With 49% equity you win nearly 80% of the pot.",
        "これは AKQ ゲームと同じです。バリューが負けることはないので、大きく打つほど多くのブラフを混ぜられます。勝率 49% で、ポットの 8 割近くを得ます。";
    POLAR_CALL = "Now you hold the pairs, and face that bet of twice the pot. How often do you call?", "今度はあなたがペアの側で、ポットの 2 倍のベットを受けました。コールする頻度は？";
    POLAR_CALL_WHY = "A bluff risks 200 to win 100, so calling one time in three is enough to stop it. That is MDF. Blockers move the figure a little.",
        "ブラフは 100 を得るために 200 を賭けるので、3 回に 1 回のコールで防げます。これが MDF です。ブロッカーの影響で、少しだけずれます。";

    RANGE = "Why bet small on the flop", "フロップで小さく打つ理由";
    RANGE_BET = "You raised again before the flop, and were called. It comes K-8-3 in three suits, and you may check, bet a quarter of the pot, or bet the pot. How often do you bet the quarter?",
        "プリフロップで 3 ベットし、コールされました。フロップは K-8-3 のレインボー。チェック、ポットの 4 分の 1、ポットサイズから選べます。4 分の 1 をベットする頻度は？";
    RANGE_BET_WHY = "Your range has 74% equity and nearly all of the kings. It is not polar: most hands are ahead, and want a cheap call or a fold from worse. Even ace high can come along.",
        "あなたのレンジは勝率 74% で、K のほとんどを持っています。ポラライズされてはおらず、大半のハンドが優勢で、弱いハンドにコールかフォールドをさせたい状況です。A ハイも一緒に打てます。";
    RANGE_FOLD = "Now you face that small bet, and MDF says to go on 80% of the time. How often do you?", "今度はあなたがその小さいベットを受けます。MDF は 80% です。実際に続行する頻度は？";
    RANGE_FOLD_WHY = "MDF stops bluffs that are worth nothing, and this range has none. Most of your hands are far behind, with more bets to come, so a quarter of the pot makes them fold.",
        "MDF は価値のないブラフを防ぐための値ですが、このレンジにそんなハンドはありません。あなたのハンドの大半は大きく負けていて、この先もベットが続くため、4 分の 1 のベットでも降りることになります。";
}
