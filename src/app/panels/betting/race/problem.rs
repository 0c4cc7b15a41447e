//! Settings of the race that do not fit together, in words.

use edgewise::race;
use edgewise_headless::format;

use crate::text::problems::Worded;

crate::text::texts! {
    OFF_CHIP = "{0} is not a whole number of chips of {1}. Change the amount or the chip size.",
        "{0} はチップ単位 {1} の整数倍ではありません。金額かチップ単位を変えてください。";
    TOO_MANY_CHIPS = "A bankroll of {0} is more than {2} chips of {1}. Use a larger chip.",
        "資金 {0} は、単位 {1} のチップで {2} 枚を超えます。チップ単位を大きくしてください。";
    NUMPY_NEEDS_FIXED_COUNT = "The NumPy stream (rng=numpy) needs a fixed number of wins (model=fixed-count).",
        "NumPy の乱数列（rng=numpy）は、勝ち数固定（model=fixed-count）でのみ使えます。";
    FIXED_COUNT_NEEDS_WIN_RATE = "A fixed number of wins needs a known win rate, and a bet that is simply won or lost.",
        "勝ち数の固定は、勝率が確定していて、結果が勝ちと負けだけの場合に使えます。";
    CHANCES_DO_NOT_ADD_UP = "The outcomes’ chances add up to {0}, and must make 100%.", "確率の合計が {0} です。100% になるようにしてください。";
    BOLD_NEEDS_TARGET = "Bold play needs a target. Set one under “Limits and stops”.", "大胆戦略には目標額が必要です。「制限と終了条件」で設定してください。";
    BEST_NEEDS_TARGET = "The best possible play needs a target to aim at. Set one, or remove that strategy.", "最善の賭け方には目標額が必要です。目標額を設定するか、この戦略を削除してください。";
    BEST_NEEDS_CEILING = "The best average needs a ceiling on what is paid. Set one under “Limits and stops”.", "平均を最大にするには、支払いの上限が必要です。「制限と終了条件」で設定してください。";
    TOO_FEW_DAYS = "The challenge asks for at least {0} days, and allows only {1}.", "最低取引日数が {0} 日なのに、期限が {1} 日しかありません。";
    MIN_ABOVE_MAX = "The minimum bet of {0} is above the maximum of {1}.", "最低賭け金 {0} が最高賭け金 {1} を超えています。";
    STOP_NOT_BELOW_TARGET = "The stop-loss of {0} must be below the target of {1}.", "損切りライン {0} は、目標額 {1} より低くしてください。";
    NO_SUCH_TRIAL = "Trial {0} is on show, but there would be only {1} trials.", "試行 {0} を表示しようとしていますが、試行回数は {1} 回です。";
}

impl Worded for race::Problem {
    fn words(&self) -> String {
        match *self {
            Self::OffChip { amount, chip } => OFF_CHIP.fill(&[&format::exact(amount), &format::exact(chip)]),
            Self::TooManyChips { bankroll, chip } => TOO_MANY_CHIPS.fill(&[
                &format::exact(bankroll),
                &format::exact(chip),
                &format::exact(race::fields::MOST_CHIPS),
            ]),
            Self::NumpyNeedsFixedCount => NUMPY_NEEDS_FIXED_COUNT.fill(&[]),
            Self::FixedCountNeedsWinRate => FIXED_COUNT_NEEDS_WIN_RATE.fill(&[]),
            Self::ChancesDoNotAddUp { total } => {
                CHANCES_DO_NOT_ADD_UP.fill(&[&(format::significant(100.0 * total, 15) + "%")])
            }
            Self::BoldNeedsTarget => BOLD_NEEDS_TARGET.fill(&[]),
            Self::BestNeedsTarget => BEST_NEEDS_TARGET.fill(&[]),
            Self::BestNeedsCeiling => BEST_NEEDS_CEILING.fill(&[]),
            Self::TooFewDays { least, allowed } => TOO_FEW_DAYS.fill(&[&format::count(least), &format::count(allowed)]),
            Self::MinAboveMax { min, max } => MIN_ABOVE_MAX.fill(&[&format::exact(min), &format::exact(max)]),
            Self::StopNotBelowTarget { stop, target } => {
                STOP_NOT_BELOW_TARGET.fill(&[&format::exact(stop), &format::exact(target)])
            }
            Self::NoSuchTrial(stray) => {
                NO_SUCH_TRIAL.fill(&[&format::count(stray.trial), &format::count(stray.trials)])
            }
        }
    }
}
