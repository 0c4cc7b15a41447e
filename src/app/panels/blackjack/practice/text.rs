//! The words of the practice panel.

use edgewise::blackjack::practice::{Card, Drill, is_bust, is_soft, total_of};
use edgewise_headless::figure::{Figure, Money};

use crate::text::Text;

crate::text::texts! {
    TITLE = "Practice", "練習";
    DRILL = "Drill", "ドリル";
    PLAY = "Play", "プレイ";
    COUNT = "Count", "カウント";
    INDICES = "Indices", "インデックス";
    LENGTH = "Cards at a time", "1 回の枚数";

    PLAY_INVITATION = "Play, and see what mistakes cost.", "ハンドをプレイしてください。ミスは金額で示します。";
    COUNT_INVITATION = "Add up the cards’ tags, and type the count.", "カードのタグを合計し、カウントを入力してください。";
    INDEX_INVITATION = "Make the best play for this count.", "このカウントでの最善手を選んでください。";
    SO_FAR = "So far you have {0} right out of {1}.", "ここまで {1} 問中 {0} 問正解です。";
    COST_SO_FAR = "At {1} a hand, your mistakes cost about {0} in all.",
        "1 ハンド {1} なら、ミスによる損失は合計で約 {0} です。";

    DEALER = "Dealer", "ディーラー";
    DEALER_HAS = "Dealer: {0}", "ディーラー：{0}";
    YOU_HAVE = "You: {0}", "あなた：{0}";
    DOUBLED = "You, doubled: {0}", "あなた（ダブル）：{0}";
    SOFT = "soft {0}", "ソフト {0}";
    NATURAL = "blackjack", "ブラックジャック";
    PUSH = "{0}, a push", "{0}（引き分け）";
    BUST = "{0}, bust", "{0}（バースト）";
    FACE_DOWN = "Face down", "伏せたカード";
    NEXT_HAND = "Next hand", "次のハンド";
    NEXT = "Next", "次へ";
    INSURANCE_OFFERED = "Insurance?", "インシュランスは？";
    NO_DECISION = "This shoe deals no hand with a choice in it.", "このシューでは、判断の要るハンドを配れません。";
    BEST_PLAY = "That was the best play with {0}.", "{0} では、それが最善です。";
    BY_THE_GRID = "That was the grid’s play with {0}. With these very cards, “{1}” is worth {2} more.",
        "{0} では、戦略表どおりのプレイです。このカードの組み合わせに限れば「{1}」が {2} 上回ります。";
    MISTAKE = "With {0}, the best play is “{1}”. Yours costs {2} on average.", "{0} の最善は「{1}」です。今のプレイは平均で {2} の損です。";
    RIGHT_ON_INSURANCE = "Right: {0} of the unseen cards are tens, and insurance needs a third.",
        "正解です。見えていないカードのうち 10 点札は {0} で、インシュランスには 3 分の 1 が必要です。";
    WRONG_ON_INSURANCE = "That costs {1} on average: {0} of the unseen cards are tens, and insurance needs a third.",
        "平均で {1} の損です。見えていないカードのうち 10 点札は {0} で、インシュランスには 3 分の 1 が必要です。";
    ROUND_RESULT = "This one hand ended at {0}.", "このハンドの結果は {0} でした。";

    RUNNING_COUNT = "Running count", "ランニングカウント";
    CHECK = "Check", "答え合わせ";
    COUNT_IS = "The count is {0}.", "カウントは {0} です。";
    NOT_A_COUNT = "Type a number, such as 3, -2 or 1.5.", "3、-2、1.5 のような数値を入力してください。";

    TRUE_COUNT_IS = "The true count is {0} ({1})", "トゥルーカウントは {0}（{1}）";
    RUNNING_COUNT_IS = "The running count is {0} ({1})", "ランニングカウントは {0}（{1}）";
    DECLINE = "No insurance", "インシュランスなし";
    INDEX_FROM_HOLDS = "“{0}” is for counts of {1} or more, as this one is.", "カウント {1} 以上なので、「{0}」です。";
    INDEX_BELOW_HOLDS = "“{0}” is for counts under {1}, as this one is.", "カウント {1} 未満なので、「{0}」です。";
    INDEX_FROM = "“{0}” is for counts of {1} or more, so here it is “{2}”.", "「{0}」はカウント {1} 以上のときなので、ここでは「{2}」です。";
    INDEX_BELOW = "“{0}” is for counts under {1}, so here it is “{2}”.", "「{0}」はカウント {1} 未満のときなので、ここでは「{2}」です。";
    TOO_CLOSE_TO_CALL = "Too close to call, so either play counts as right. We put the index for “{0}” at {1}, and a book may differ.",
        "僅差なので、どちらでも正解です。ここでの「{0}」のインデックスは {1} ですが、本によって少し異なります。";
    FINDING_INDICES = "Finding the indices…", "インデックスを計算しています…";
    NO_INDICES = "There is no index to practise. Ask for more of them.", "練習するインデックスがありません。個数を増やしてください。";

    COMING_BACK = "Mistakes that will come back", "もう一度出るハンド";
    HAND = "Hand", "ハンド";
    STILL_OWED = "Weight", "重み";
    PROGRESS_HINT = "A mistake adds its cost to a hand’s weight, and a right answer halves it.",
        "ミスをするとそのコストが重みに加わり、正解すると半分になります。";
    ON_THE_DEVICE = "Your progress stays on this device, and is in no link.", "進み具合はこの端末にだけ保存され、リンクには含まれません。";
    NOT_KEPT = "This browser will not keep your progress. It lasts until you close the page.", "ブラウザに保存できないため、進み具合はページを閉じると消えます。";
    CLEAR = "Clear my progress", "記録を消す";
    RESTORE = "Bring it back", "記録を戻す";

    METHOD_PLAY = "Each hand is dealt from a fresh shoe. An ace brings the offer of insurance; under a ten, a dealer who peeks has no natural. A decision is priced by the exact values of these very cards, and a split hand as if it had been dealt so. Following the grid is never a mistake, except under a Charlie rule. While there are mistakes to mend, two hands in five are one of them, in proportion to its weight.",
        "各ハンドは新しいシューから配ります。見せカードがエースならインシュランスを尋ね、10 でピークありならナチュラルでない場合だけを出します。判断は、そのカードの厳密な価値で評価します（スプリット後は最初からその 2 枚だったものとします）。チャーリーのルールがなければ、戦略表どおりのプレイはミスにしません。ミスが残っている間は、5 回に 2 回、重みに比例した確率でそのハンドを出します。";
    METHOD_DRILLS = "The indices are those that “A night’s cost” generates for these rules and tags, with any of your own that came from there. A generated one may be one Hi-Lo count off, so that near it either play is right. Your own are held to the count. This is a study tool, and reads no live game.",
        "インデックスは、「一晩の収支」がこのルールとタグについて求めたものと、そこから引き継いだ自分の値です。求めた値には Hi-Lo で 1 カウントほどの誤差があるため、その範囲ではどちらのプレイも正解にします。自分の値は、そのとおりに採点します。これは学習用のツールで、実際のゲームを読み取ることはありません。";
}

pub const METHOD: &[Text] = &[METHOD_PLAY, METHOD_DRILLS];

pub fn invitation(drill: Drill) -> Text {
    match drill {
        Drill::Play => PLAY_INVITATION,
        Drill::Count => COUNT_INVITATION,
        Drill::Indices => INDEX_INVITATION,
    }
}

/// Two cards that make 21 after a split are no blackjack.
pub fn total(cards: &[Card], is_split: bool) -> String {
    let total = total_of(cards).to_string();
    if total_of(cards) == 21 && cards.len() == 2 && !is_split {
        NATURAL.into()
    } else if is_bust(cards) {
        BUST.fill(&[&total])
    } else if is_soft(cards) {
        SOFT.fill(&[&total])
    } else {
        total
    }
}

/// An average, which needs no cents once it is large.
pub fn cost(amount: f64) -> Money {
    match amount {
        ..1.0 => Money::rough(amount),
        ..100.0 => Money::to_the_cent(amount),
        _ => Money::of(Figure::fixed(amount, 0)),
    }
}
