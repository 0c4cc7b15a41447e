//! The words for habits, and for insurance.

use edgewise::blackjack::Habit;

use crate::panels::blackjack::text as blackjack;

crate::text::texts! {
    TITLE = "What your habits cost", "自分の癖のコスト";
    NEVER_BUST = "Never bust", "バーストを避ける";
    MIMIC = "Mimic the dealer", "ディーラーと同じ引き方";
    NEVER_SPLIT_EIGHTS = "Never split 8s", "8 のペアを分けない";
    ALWAYS_INSURE = "Always insure", "必ずインシュランス";
    YOU_PLAY = "You play", "自分のプレイ";
    YOU_PLAY_IN = "{0}: you play", "{0}：自分のプレイ";
    PLAY_OTHERWISE = "I play this another way", "自分は別のプレイをする";
    TO_THE_GRID = "Go to the grid", "戦略表へ";
    COSTS_ALONE = "costs {0} per 100", "100 あたり {0} の損";
    GAINS_ALONE = "gains {0} per 100", "100 あたり {0} の得";
    COSTS_NOTHING = "costs nothing", "損はなし";
    EACH_ALONE = "Each is priced as your only habit, for every 100 bet on all hands. Habits affect each other, so these need not add up.",
        "それぞれ、その癖だけがある場合の、全ハンドの賭け金 100 あたりの値です。癖は互いに影響するため、合計と一致するとは限りません。";
    DROP = "Drop", "消す";
    DROP_ONE = "Drop: {0}", "消す：{0}";
    HINT = "Choose a cell of the grid, and your play under it. The grid underlines your habits. Where the rules do not allow one, the best play stands in.",
        "戦略表でセルを選び、その下で自分のプレイを選んでください。癖のあるセルには下線が付きます。ルール上できないプレイは、最善のプレイで代えます。";
    NO_HABITS = "With no habits, every hand is played best.", "癖がなければ、すべてのハンドを最善にプレイします。";
    COST = "These habits cost {0} for every 100 bet, which leaves a return of {1}.",
        "この癖のコストは賭け金 100 あたり {0} で、還元率は {1} になります。";
    GAIN = "These habits gain {0} for every 100 bet over the grid, which never insures. The return is then {1}.",
        "この癖は、インシュランスを取らない戦略表より賭け金 100 あたり {0} 得で、還元率は {1} になります。";
    CLEAR = "Drop all habits", "癖をすべて消す";
    CLEARED = "Your habits were dropped.", "癖をすべて消しました。";
    NOTE_OF_COST = "Your habits ({0}) lose {1} more per 100 than the best plays.",
        "自分の癖（{0}）は、最善手より 100 あたり {1} の損です。";
    NOTE_OF_GAIN = "Your habits ({0}) gain {1} per 100 over the grid, which never insures.",
        "自分の癖（{0}）は、インシュランスを取らない戦略表より 100 あたり {1} の得です。";
    AND_MORE = "{0} more", "ほか {0} 個";
    BETWEEN_HABITS = "; ", "、";
    YOUR_HABITS = "Your habits", "自分の癖";
    WITH_HABITS = "The same with your habits", "自分の癖がある場合";

    INSURANCE_LOSES = "Insurance loses {0} for every 100 bet on the hand: {1} of the unseen cards are tens, and it needs a third.",
        "インシュランスは、元の賭け金 100 あたり {0} の損です。見えていないカードのうち 10 点札は {1} で、3 分の 1 に届きません。";
    INSURANCE_GAINS = "Insurance gains {0} for every 100 bet on the hand: {1} of the unseen cards are tens, and it needs a third.",
        "インシュランスは、元の賭け金 100 あたり {0} の得です。見えていないカードのうち 10 点札は {1} で、3 分の 1 以上あります。";
    EVEN_MONEY = "Even money pays a sure 100 for every 100 bet. Declining it is worth {0} on average.",
        "イーブンマネーは、賭け金 100 あたり確実に 100 です。断った場合の平均は {0} です。";
}

pub fn name(habit: Habit) -> String {
    match habit {
        Habit::NeverBust => NEVER_BUST.into(),
        Habit::Mimic => MIMIC.into(),
        Habit::NeverSplitEights => NEVER_SPLIT_EIGHTS.into(),
        Habit::AlwaysInsure => ALWAYS_INSURE.into(),
        Habit::InCell { row, up, action } => {
            blackjack::CHANGE.fill(&[&blackjack::cell(row, up), blackjack::action(action).0.get()])
        }
    }
}

/// The first `most` by name, and how many more there are.
pub fn names(habits: &[Habit], most: usize) -> String {
    let mut names: Vec<_> = habits.iter().copied().take(most).map(name).collect();
    if habits.len() > most {
        names.push(AND_MORE.fill(&[&(habits.len() - most).to_string()]));
    }
    names.join(BETWEEN_HABITS.get())
}
