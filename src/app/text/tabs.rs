//! The topics, and each panel's tab. Where a tab is unclear away from its topic, the panel has a title too.

super::texts! {
    BETTING = "Betting", "賭け方";
    RACE = "Strategy race", "戦略レース";
    RESULTS = "My results", "自分の成績";
    SLIP = "Today’s bets", "今日のベット";

    BLACKJACK = "Blackjack", "ブラックジャック";
    STRATEGY = "Best play", "最善の打ち方";
    STRATEGY_TITLE = "Best play at blackjack", "ブラックジャックの最善の打ち方";
    TABLE = "A night’s cost", "一晩の収支";
    TABLE_TITLE = "A night’s cost at blackjack", "ブラックジャックの一晩の収支";
    PRACTICE = "Practice", "練習";
    PRACTICE_TITLE = "Blackjack practice", "ブラックジャックの練習";
    DEALER = "Dealer’s odds", "ディーラーの確率";

    POKER = "Poker", "ポーカー";
    SIZING = "Bet size (model game)", "ベット額（モデル）";
    SIZING_TITLE = "Poker bet size, in a model game", "モデルゲームでのポーカーのベット額";
    SOLVER = "Solve a toy game", "簡易ゲームを解く";
    SOLVER_TITLE = "Solve a toy poker game", "ポーカーの簡易ゲームを解く";
    HOLDEM = "Solve hold’em", "ホールデムを解く";

    SAVING = "Saving", "資産形成";
    INVEST = "Ways to buy", "買い方を比べる";
    INVEST_TITLE = "Ways to buy an investment", "投資の買い方を比べる";
    SAVINGS = "Will it last?", "資金は足りる？";
    SAVINGS_TITLE = "Will my savings last?", "老後の資金は足りる？";
}
