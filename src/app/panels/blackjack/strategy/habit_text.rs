//! The words for habits, and for insurance.

use edgewise::blackjack::Habit;

use crate::text::Text;

crate::text::texts! {
    TITLE = "What your habits cost", "自分の癖のコスト";
    NEVER_BUST = "Never bust", "バーストを避ける";
    MIMIC = "Mimic the dealer", "ディーラーと同じ引き方";
    NEVER_SPLIT_EIGHTS = "Never split 8s", "8 のペアを分けない";
    ALWAYS_INSURE = "Always insure", "必ずインシュランス";
    YOU_PLAY = "You play", "自分のプレイ";
    BEST = "The best play", "最善のプレイ";
    HINT = "Choose a cell of the grid to change it. The grid underlines your habits. Where the rules do not allow one, the best play stands in.",
        "変えたいセルを戦略表で選んでください。癖のあるセルには下線が付きます。ルール上できないプレイは、最善のプレイで代えます。";
    NO_HABITS = "With no habits, every hand is played best.", "癖がなければ、すべてのハンドを最善にプレイします。";
    COST = "These habits cost {0} for every 100 bet, which leaves a return of {1}. Both are exact.",
        "この癖のコストは賭け金 100 あたり {0} で、還元率は {1} になります。どちらも厳密値です。";
    GAIN = "These habits gain {0} for every 100 bet over the grid, which never insures. The return is then {1}. Both are exact.",
        "この癖は、インシュランスを取らない戦略表より賭け金 100 あたり {0} 得で、還元率は {1} になります。どちらも厳密値です。";
    CLEAR = "Drop all habits", "癖をすべて消す";
    CLEARED = "Your habits were dropped.", "癖をすべて消しました。";
    IN_THE_PREMISE = "habits of your own, priced below", "自分の癖あり（コストは下に表示）";

    INSURANCE_LOSES = "Insurance loses {0} for every 100 bet on the hand: {1} of the unseen cards are tens, and it needs a third.",
        "インシュランスは、元の賭け金 100 あたり {0} の損です。見えていないカードのうち 10 点札は {1} で、3 分の 1 に届きません。";
    INSURANCE_GAINS = "Insurance gains {0} for every 100 bet on the hand: {1} of the unseen cards are tens, and it needs a third.",
        "インシュランスは、元の賭け金 100 あたり {0} の得です。見えていないカードのうち 10 点札は {1} で、3 分の 1 以上あります。";
    EVEN_MONEY = "Even money pays a sure 100 for every 100 bet. Declining it is worth {0} on average.",
        "イーブンマネーは、賭け金 100 あたり確実に 100 です。断った場合の平均は {0} です。";
}

pub fn name(habit: Habit) -> Text {
    match habit {
        Habit::NeverBust => NEVER_BUST,
        Habit::Mimic => MIMIC,
        Habit::NeverSplitEights => NEVER_SPLIT_EIGHTS,
        Habit::AlwaysInsure => ALWAYS_INSURE,
        Habit::InCell { .. } => YOU_PLAY,
    }
}
