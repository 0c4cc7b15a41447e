//! Grading a hand.

use edgewise::holdem::history::{self, OtherGame, Unfit};
use edgewise::holdem::{Line, Misplay, Reason, Step};
use edgewise_headless::format;

use crate::panels::poker::solver::text as solver;
use crate::panels::poker::spoken;
use crate::text::{Shown, Text};

crate::text::texts! {
    TITLE = "Grade my hand", "ハンドを採点する";
    PASTE = "Paste a hand history", "ハンド履歴を貼り付け";
    PASTE_HINT = "From PokerStars or GGPoker, in English. It stays on this device, and no player’s name is kept.",
        "PokerStars か GGPoker の英語の履歴です。この端末の外には出ず、プレイヤー名も残りません。";
    SAMPLE = "Try a sample", "サンプルで試す";
    WHICH_HAND = "Choose a hand", "ハンドを選ぶ";
    LISTED_HAND = "{0} on {1}, {2}", "{0}（フロップ {1}）：{2}";
    SOME_FIT = "{0} of these {1} hands can be graded.", "{1} ハンドのうち {0} ハンドを採点できます。";
    NONE_FITS = "None of these {0} hands can be graded. The first: {1}", "{0} ハンドのどれも採点できません。最初のハンド：{1}";
    BY_HAND = "Or pick the spot and the flop below, and enter the hand here.", "または、下で状況とフロップを選び、ここにハンドを入力します。";
    CARDS = "Your cards", "あなたのカード";
    SEAT = "You act", "あなたの手番";
    FIRST = "First", "先手";
    SECOND = "Second", "後手";
    PLAYED = "What happened", "実際の進行";
    PLAYED_MEANING = "Both players’ actions in turn, with each new card: check, bet 1.8, call, Td, check, bet 6, raise to 18, fold. Write all-in for the whole stack.",
        "両者のアクションを順に、めくれたカードも挟んで書きます：チェック、ベット 1.8、コール、Td、チェック、ベット 6、レイズ 18、フォールド。全額はオールインと書きます。";
    PLAYED_HINT = "Such as: check, bet 1.8, call, Td, check, check", "例：チェック、ベット 1.8、コール、Td、チェック、チェック";
    STOP_GRADING = "Remove the hand", "ハンドを消す";
    REMOVED = "The hand was removed.", "ハンドを消しました。";
    HOLDING = "you hold {0}", "あなたは {0}";
    HOLDING_FIRST = "you hold {0} and act first", "あなたは {0} で先手";

    TOO_LONG = "That is over {0} MB of text. Paste fewer hands.", "テキストが {0} MB を超えています。ハンド数を減らしてください。";
    NO_HAND = "This is not a hand history from PokerStars or GGPoker. Copy it from its first line, which starts “PokerStars Hand #” or “Poker Hand #”.",
        "PokerStars または GGPoker のハンド履歴ではありません。「PokerStars Hand #」か「Poker Hand #」で始まる 1 行目からコピーしてください。";
    OTHER_GAME = "This hand is {0}, and only no-limit hold’em can be graded.", "これは{0}のハンドです。採点できるのはノーリミット・ホールデムだけです。";
    OMAHA = "Omaha", "オマハ";
    SHORT_DECK = "short deck", "ショートデッキ";
    LIMIT_HOLDEM = "hold’em with a limit or a cap", "リミット（上限）付きホールデム";
    STUD = "stud", "スタッド";
    DRAW = "draw poker", "ドローポーカー";
    UNKNOWN_GAME = "The first line does not say “Hold'em No Limit”. Only that game can be graded, from a history in English.",
        "1 行目に「Hold'em No Limit」がありません。採点できるのは、英語で書かれたこのゲームの履歴だけです。";
    NO_BLIND = "Nobody posted a big blind, as in a bomb pot, so no typical ranges fit.", "ビッグブラインドの支払いがない（ボムポットなど）ため、典型的なレンジを当てはめられません。";
    NO_CARDS = "This history does not show your cards. It needs its “Dealt to” line.", "この履歴にはあなたのカードがありません。「Dealt to」の行が必要です。";
    NO_FLOP = "You saw no flop in this hand, and grading starts at the flop.", "このハンドではフロップに進んでいません。採点はフロップからです。";
    MULTIWAY = "This hand went multiway: {0} players saw the flop. Only pots of two can be graded.",
        "このハンドはマルチウェイで、{0} 人がフロップに進みました。採点できるのは 2 人のポットだけです。";
    ALL_IN_BEFORE = "A player was all-in before the flop, so there is no play to grade.", "フロップ前にオールインしているため、採点するプレイがありません。";
    GARBLED = "Line {0} does not fit the lines before it. Copy the whole hand again, unchanged.", "{0} 行目がそれまでの内容と合いません。ハンド全体を、編集せずにもう一度コピーしてください。";

    HAND_ON_BOARD = "{0} is in your hand and on the board.", "{0} があなたのカードとボードの両方にあります。";
    MISPLAYED = "Step {0} of the hand, “{1}”, cannot be played: {2}", "進行の {0} 番目の「{1}」はできません。{2}";
    FACES_A_BET = "there is a bet to call, raise or fold to.", "ベットされているので、コール、レイズ、フォールドのどれかです。";
    NO_BET = "nobody has bet.", "誰もベットしていません。";
    TOO_SMALL = "it is too small. Give the whole amount that was bet or raised to.", "額が小さすぎます。ベットやレイズの後の合計額を書いてください。";
    CARD_DUE = "the street is over, so its next card comes first.", "このストリートは終わっているので、先に次のカードを書いてください。";
    CARD_TOO_EARLY = "a player is still to act. Write every check.", "まだ行動していないプレイヤーがいます。チェックもすべて書いてください。";
    CARD_DEALT = "that card is on the board, or in your hand.", "そのカードはボードかあなたの手にあります。";
    HAND_OVER = "the betting is over.", "ベットはすでに終わっています。";

    GRADES = "Your decisions", "あなたの判断";
    GRADES_MEANING = "A cost is what your play gives up against the best one, on average over all that your opponent may hold. A cost within the solver’s error is no mistake. Press a decision to see it on the grid.",
        "損失は、相手が持ち得るハンド全体に対する平均で、最善のプレイとの差です。計算の誤差に収まる差はミスとしません。判断を押すと、その場面を表に表示します。";
    FLOP = "flop", "フロップ";
    TURN = "turn", "ターン";
    RIVER = "river", "リバー";
    BIG_BLINDS = "{0} big blinds", "{0} BB";
    ONE_BIG_BLIND = "1 big blind", "1 BB";
    CHIPS = "{0} in chips", "{0} チップ";

    NO_DECISION = "Enter what happened, up to a decision of yours.", "あなたの判断が出てくるところまで、進行を入力してください。";
    GRADING = "Your hand is graded once this street is solved.", "このストリートが解けると、採点が始まります。";
    COSTLIEST = "Your costliest play was “{0}” on the {1}: it gave up about {2} against “{3}”.",
        "最も損をしたのは{1}の「{0}」で、「{3}」に比べて約 {2} の損です。";
    ONLY_DECISION_SOUND = "Your play was sound: it gave up nothing that the solver can be sure of.", "あなたのプレイは妥当で、誤差を超える損はありません。";
    ALL_SOUND = "You made no mistake: none of your {0} decisions gave up anything that the solver can be sure of.",
        "ミスはありません。{0} 回の判断のどれにも、誤差を超える損はありません。";
    SOUND_SO_FAR = "No mistake so far.", "ここまでミスはありません。";
    MORE_TO_COME = "Later decisions are still to be graded.", "この先の判断は、これから採点します。";
    ONLY_MISTAKE = "It was your only mistake.", "ミスはこれだけです。";
    ALL_MISTAKES = "In all, your mistakes cost about {0}.", "ミス全体では、約 {0} の損です。";
    ROUGH = "You stopped the solving, so these grades are rough.", "計算を途中で止めたため、採点は大まかです。";
    OUTSIDE_THE_RANGE = "These cards are not in your range, so your opponent does not expect them. They are valued all the same.",
        "このカードはあなたのレンジにないため、相手は想定していません。その前提で評価しています。";

    DECISION = "{0}: {1}", "{0}：{1}";
    ANSWER = "{0}: {1}, facing {2}", "{0}：{1}（相手は{2}）";
    IS_SOUND = "✓ Sound", "✓ 妥当";
    COSTS = "✗ Costs {0}", "✗ {0} の損";
    WITHIN_THE_ERROR = "It gives up about {0}, which is within the error.", "損は約 {0} で、誤差の範囲です。";
    SHARE = "{0} ({1})", "{0}（{1}）";
    MIX = "The solution, with these cards: {0}.", "このカードでの解：{0}。";
    FORCED = "The sizes on offer have no bet here, so the check is not priced.", "この場面にはベットの選択肢がないため、チェックは採点しません。";
    BLOCKED = "Your cards rule out nearly all that your opponent can hold here, so it has no price.", "あなたのカードが相手のハンドをほぼすべて除外するため、評価できません。";
    UNSURE = "The solution has not settled here, so this grade is less sure.",
        "この場面では解が収束していないため、この採点は確かさが低めです。";
    YOU_HAVE = "{0}, with {1} equity.", "{0}で、勝率は {1} です。";
    BELOW_THE_PRICE = "A call needs {0}, so fold.", "コールには {0} が必要なので、フォールドです。";
    CANNOT_KEEP_IT = "That covers the {0} that a call needs, but too much of it is lost to later bets or to rake.",
        "コールに必要な {0} には届きますが、この先のベットやレーキで失う分が大きすぎます。";
    AT_THE_PRICE = "A call needs {0}, so it is close.", "コールに必要な勝率は {0} で、際どい判断です。";
    HAS_THE_PRICE = "A call needs only {0}.", "コールに必要な勝率は {0} だけです。";
    MAY_WIN_LATER = "That is short of the {0} that a call needs, but what you win on later streets makes up for it.",
        "コールに必要な {0} には届きませんが、この先のストリートで得る分がそれを補います。";
    TRAP = "A check keeps weaker hands in.", "チェックすれば、弱いハンドを降ろさずに済みます。";
    SMALL_POT = "A check keeps the pot small for a middling hand.", "中程度のハンドなので、チェックしてポットを小さく保ちます。";
    GIVE_UP = "A check risks nothing more, and a bluff would do no better.", "チェックならこれ以上失わず、ブラフしてもそれ以上は得られません。";
    VALUE = "“{0}” gets more in while you are ahead: your opponent goes on {1} of the time.", "優勢なうちに「{0}」でポットを大きくします。相手が続行する頻度は {1} です。";
    SEMI_BLUFF = "“{0}” wins at once {1} of the time, and there are cards to come if not.", "「{0}」は {1} の頻度で相手を降ろせ、コールされてもまだカードが残っています。";
    BLUFF = "“{0}” is a bluff, and your opponent folds {1} of the time.", "「{0}」はブラフで、相手は {1} の頻度で降ります。";
}

/// By the cards on its board.
pub fn street(cards: usize) -> Text {
    match cards {
        ..=3 => FLOP,
        4 => TURN,
        _ => RIVER,
    }
}

pub fn unfit(unfit: Unfit) -> String {
    let other = |game: Text| OTHER_GAME.fill(&[game.get()]);
    match unfit {
        Unfit::TooLong => TOO_LONG.fill(&[&format::amount(history::LONGEST as f64 / 1e6)]),
        Unfit::NoHand => NO_HAND.into(),
        Unfit::OtherGame(OtherGame::Omaha) => other(OMAHA),
        Unfit::OtherGame(OtherGame::ShortDeck) => other(SHORT_DECK),
        Unfit::OtherGame(OtherGame::LimitHoldem) => other(LIMIT_HOLDEM),
        Unfit::OtherGame(OtherGame::Stud) => other(STUD),
        Unfit::OtherGame(OtherGame::Draw) => other(DRAW),
        Unfit::OtherGame(OtherGame::Unknown) => UNKNOWN_GAME.into(),
        Unfit::NoBlind => NO_BLIND.into(),
        Unfit::NoCards => NO_CARDS.into(),
        Unfit::NoFlop => NO_FLOP.into(),
        Unfit::Multiway(players) => MULTIWAY.fill(&[&players.to_string()]),
        Unfit::AllInBeforeTheFlop => ALL_IN_BEFORE.into(),
        Unfit::Garbled(line) => GARBLED.fill(&[&line.to_string()]),
    }
}

/// As it may be typed.
fn step(step: Step) -> String {
    match step {
        Step::Fold => solver::FOLD.get().to_lowercase(),
        Step::Check => solver::CHECK.get().to_lowercase(),
        Step::Call => solver::CALL.get().to_lowercase(),
        Step::Bet(amount) => solver::BET.fill(&[&amount.to_string()]).to_lowercase(),
        Step::Raise(amount) => solver::RAISE.fill(&[&amount.to_string()]).to_lowercase(),
        Step::AllIn => solver::ALL_IN.fill(&[]).trim().to_lowercase(),
        Step::Card(card) => card.to_string(),
    }
}

/// A link's line, as it may be typed.
pub fn line(spelled: &str) -> String {
    let Line(steps) = spelled.parse().unwrap_or_default();
    steps.into_iter().map(step).collect::<Vec<_>>().join(", ")
}

pub fn misplayed(number: usize, played: Step, misplay: Misplay) -> String {
    let why = match misplay {
        Misplay::FacesABet => FACES_A_BET,
        Misplay::NoBet => NO_BET,
        Misplay::TooSmall => TOO_SMALL,
        Misplay::CardDue => CARD_DUE,
        Misplay::CardTooEarly => CARD_TOO_EARLY,
        Misplay::CardDealt => CARD_DEALT,
        Misplay::HandOver => HAND_OVER,
    };
    MISPLAYED.fill(&[&number.to_string(), &step(played), why.get()])
}

/// `play` names the choice that it is the reason for.
pub fn reason(reason: Reason, play: &str) -> String {
    let priced = |words: Text, price| words.fill(&[&format::percent(price, 0)]);
    let answered = |words: Text, share| words.fill(&[play, &spoken::share(share).in_words()]);
    match reason {
        Reason::BelowThePrice(price) => priced(BELOW_THE_PRICE, price),
        Reason::CannotKeepIt(price) => priced(CANNOT_KEEP_IT, price),
        Reason::AtThePrice(price) => priced(AT_THE_PRICE, price),
        Reason::HasThePrice(price) => priced(HAS_THE_PRICE, price),
        Reason::MayWinLater(price) => priced(MAY_WIN_LATER, price),
        Reason::Trap => TRAP.into(),
        Reason::SmallPot => SMALL_POT.into(),
        Reason::GiveUp => GIVE_UP.into(),
        Reason::Value(folds) => answered(VALUE, 1.0 - folds),
        Reason::SemiBluff(folds) => answered(SEMI_BLUFF, folds),
        Reason::Bluff(folds) => answered(BLUFF, folds),
    }
}
