//! Playing against a poker solution.

crate::text::texts! {
    TITLE = "Play against the solution", "解と対戦する";
    HINT = "A play is judged on average, against all the hands that your opponent may hold. So a good one can lose the pot.",
        "プレイは、相手が持ち得るすべてのハンドに対する平均で評価します。正しいプレイでも負けることはあります。";
    SEAT = "Your seat", "あなたの席";
    YOUR_HAND = "You", "あなた";
    THEIR_HAND = "Your opponent", "相手";
    NEXT_HAND = "Next hand", "次のハンド";
    WAITING = "Waiting for the solution…", "計算を待っています…";
    UNFINISHED = "Play needs the whole solution. Let the solver finish first.", "対戦には最後までの解が必要です。先に計算を終えてください。";
    YOUR_TURN = "The pot is {0}. What do you do?", "ポットは {0} です。どうしますか？";
    THEY_PLAY = "Your opponent: {0}", "相手：{0}";
    SOUND = "✓ You: {0}. That gives up next to nothing, and the solution does it {1} of the time with this hand.",
        "✓ あなた：{0}。損失はほぼなく、解はこのハンドで {1} の頻度で選びます。";
    MISTAKE = "✗ You: {0}. That costs about {1} against the best play, {2}.", "✗ あなた：{0}。最善の「{2}」に比べて、約 {1} の損です。";
    SHOWDOWN = "Showdown.", "ショーダウン。";
    YOU_WIN = "You take the pot of {0}.", "あなたがポット {0} を獲得しました。";
    THEY_WIN = "Your opponent takes the pot of {0}.", "相手がポット {0} を獲得しました。";
    SPLIT = "You split the pot of {0}.", "ポット {0} は山分けです。";
    SCORE = "Decisions: {0}. Mistakes: {1}. Their cost in chips: about {2}.", "判断 {0} 回、ミス {1} 回、そのコストは約 {2} チップです。";
}
