//! The words of "Today's bets".

use edgewise::slip::{Market, Method, Problem, fields};
use edgewise_headless::figure::Figure;
use edgewise_headless::format;

use super::names::letter;
use crate::text::problems::Worded;
use crate::text::{Shown, Text};

crate::text::texts! {
    EXAMPLE_WEEKEND = "A weekend’s football", "週末のサッカー";
    EXAMPLE_EIGHT = "Eight bets at 55% and −110", "勝率 55%・−110 を 8 本";
    EXAMPLE_HEDGE = "One match, with the draw as a hedge", "1 試合：引き分けでヘッジ";
    EXAMPLE_PAIR = "Two linked bets on one match", "同じ試合の連動する 2 本";
    EXAMPLE_HORSES = "A race of 18 horses", "18 頭立ての競馬";
    EXAMPLE_ARBITRAGE = "A sure gain across two bookmakers", "2 社のオッズで確実な利益";
    EXAMPLE_HELD = "Hedging a bet that reached the final", "決勝まで残ったベットをヘッジ";
    EXAMPLE_FREE = "A free bet, laid at an exchange", "フリーベットを取引所でレイ";
    EXAMPLE_PARLAY = "A parlay of three legs", "3 レッグのパーレイ";
    EXAMPLE_NO_EDGE = "No edge anywhere", "どこにもエッジがない";

    HEDGE_QUESTION = "Should I hedge my bet?", "ヘッジすべき？";
    HEDGE_HINT = "Lock in a profit, or let it ride", "利益を確定するか、持ち続けるか";
    FREE_QUESTION = "What is my free bet worth?", "フリーベットの価値は？";
    FREE_HINT = "The lay that turns it into cash", "現金に換えるためのレイ";
    IS_PARLAY_FAIR = "Is this parlay fair?", "このパーレイは公正？";
    PARLAY_QUESTION_HINT = "Its fair odds, and the bookmaker’s cut", "公正なオッズと控除率";
    ARBITRAGE_QUESTION = "How do I split an arbitrage?", "アービトラージの配分は？";
    ARBITRAGE_HINT = "The same profit, whoever wins", "どの結果でも同じ利益に";

    IN_STEPS = "steps of {0}", "{0} 刻み";
    NONE_UNDER = "no stake under {0}", "最低 {0}";
    WITH_HELD = "a bet already placed", "購入済みのベットあり";
    WITH_MANY_HELD = "{0} bets already placed", "購入済みのベット {0} 本";
    PREMISE = "Bankroll {0}, bet size {1}.", "資金 {0}、賭ける大きさ {1}。";
    ONE_MARKET = "one market", "マーケット 1 件";
    MANY_MARKETS = "{0} markets", "マーケット {0} 件";
    CHANCES_PAST_ONE = "The chances in market {0} add up to {1}. Only one of its outcomes can happen, so they can make 100% at most.",
        "マーケット {0} の確率の合計が {1} です。同時には起こらない結果なので、合計は 100% 以下にしてください。";
    IMPOSSIBLE_CORRELATION = "The two chances in market {0} allow a correlation only from {1} to {2}.",
        "マーケット {0} の 2 つの確率では、相関係数は {1}〜{2} の範囲に限られます。";
    LONG_PARLAY = "The legs of parlay {0} multiply to odds past the limit of 1,000,001. Remove a leg.",
        "パーレイ {0} のオッズの積が、上限の 1,000,001 を超えています。レッグを減らしてください。";
    SHARED_LEG = "“{2}” is a leg of parlay {0}, and is also in market {1}. Bets that share a leg cannot be staked as separate ones: keep one, or rename it if it is another event.",
        "「{2}」はパーレイ {0} のレッグで、マーケット {1} にもあります。レッグが重なるベットは別々のものとして計算できません。どちらかを削除するか、別の試合なら名前を変えてください。";
    LONG_NAME = "A name in market {0} is longer than {1} characters.", "マーケット {0} の名前が {1} 文字を超えています。";
    HELD_PAST_LIMIT = "The bets already placed would return over {0} times the bankroll, which is the limit.",
        "購入済みのベットの払戻しが、上限（資金の {0} 倍）を超えています。";

    NO_EDGE = "Bet nothing. At these chances and odds, no way of staking gains on average.",
        "何も賭けないでください。この確率とオッズでは、どんな賭け方でも平均はプラスになりません。";
    ABSTAINS = "A bet size of 0 bets nothing. There is an edge here, so raise it to see the stakes.",
        "賭ける大きさが 0 なので、何も賭けません。エッジはあるので、上げると賭け金が出ます。";
    TOO_SMALL = "Bet nothing. There is an edge, but its stakes are smaller than can be placed.",
        "何も賭けないでください。エッジはありますが、最適額が小さすぎて賭けられません。";
    HOLDS = "Bet nothing more.", "追加では賭けないでください。";
    PUT_ON_ONE = "Put {0} on {1}.", "{1} に {0} を賭けましょう。";
    LAY_ONE = "Lay {1} for {2}, which risks {0}.", "{1} を {2} でレイしましょう（負担額 {0}）。";
    PUT_ON_TWO = "Put {0} on {1}, and {2} on {3}.", "{1} に {0}、{3} に {2} を賭けましょう。";
    PUT_ON_EACH = "Put {0} on each of these {1} bets.", "下の {1} 本に {0} ずつ賭けましょう。";
    PUT_ON_MANY = "Risk {0} as below, with {1} on {2}.", "{2} の {1} など、合計 {0} を下のとおりに賭けましょう。";
    RISK_ON_MANY = "Risk {0} in all, as below.", "合計 {0} を、下のとおりに賭けましょう。";
    LAID = "lay {0}, risking {1}", "{0} をレイ（負担額 {1}）";
    SMALLER_STAKES = "and {0} more in “The stakes”", "ほか {0} 本は「賭け金」の表に";
    BETWEEN_BETS = "; ", "、";
    GAINS_AND_LOSES = "At your chances, you gain {0} on average but lose on {1} of days.",
        "見積もりどおりなら平均 {0} の利益ですが、{1} の確率でマイナスの日になります。";
    LOSES = "At your chances, you lose {0} on average, and end down on {1} of days.",
        "見積もりどおりなら平均 {0} の損失で、{1} の確率でマイナスの日になります。";
    CANNOT_LOSE = "At your chances, you gain {0} on average and cannot lose.",
        "見積もりどおりなら平均 {0} の利益で、マイナスにはなりません。";
    RUIN = "Lower the bet size: this risks all {0}, and one bad day loses it.",
        "賭ける大きさを下げてください。全額の {0} を賭けるので、悪い日が 1 日あれば破産します。";
    SHRINKS = "Lower the bet size: risking {0} is so much that, day after day, your money shrinks.",
        "賭ける大きさを下げてください。{0} は多すぎて、毎日続けると資金は減っていきます。";
    OVERBETS = "Lower the bet size: risking {0} grows your money more slowly than less would.",
        "賭ける大きさを下げてください。{0} も賭けると、かえって資金の増え方が遅くなります。";
    TOO_BOLD = "Lower the bet size to 1× or less: above that is more risk for no more growth.",
        "賭ける大きさを 1× 以下にしてください。それを超えても、リスクが増えるだけで速くは増えません。";
    TAKES_ALL = "That is all or nearly all of your money, which is right only if your chances are.",
        "資金のほぼ全額です。確率の見積もりが正しい場合にしか勧められません。";
    WAS_CUT = "Your bankroll covers a bet size of only {0}×, so the stakes are cut to that.",
        "資金では {0}× までしか賭けられないため、そこで打ち切っています。";
    ARBITRAGE_IN = "Market {0} is an arbitrage: some stakes gain whatever happens. Check its odds, and see those stakes below.",
        "マーケット {0} は、どの結果でも利益が出る賭け方があるアービトラージです。オッズを確認してください。その賭け金は下にあります。";
    INEXACT = "The search stopped early. The best stakes may grow faster than these, by up to {0} a day.", "探索が途中で止まりました。真の最適額の成長率は、これより 1 日あたり最大 {0} 高い可能性があります。";

    SURE_GAIN = "To lock in a profit of {0}, {1}.", "{0} の利益を確定するには、{1}ましょう。";
    SURE_LOSS = "To lose at most {0}, {1}.", "損失を {0} までに抑えるには、{1}ましょう。";
    FREE_BET_IS_WORTH = "Your free bet is worth a sure {0}: {1}.", "フリーベットを確実な {0} に換えるには、{1}ましょう。";
    OR_FASTEST = "Or, to grow your money fastest, {0}.", "資金を最も速く増やしたいなら、{0}ましょう。";
    OR_AT_YOUR_SIZE = "Or, at your chances and bet size, {0}.", "見積もりと賭ける大きさに従うなら、{0}ましょう。";
    ALSO_FASTEST = "That also grows your money fastest.", "資金の増え方も、これが最速です。";
    ALSO_AT_YOUR_SIZE = "That also suits your chances and bet size.", "見積もりと賭ける大きさに従っても、同じ額です。";
    DO_PUT = "put {0} on {1}", "{1} に {0} を賭け";
    DO_LAY = "lay {1} for {0}", "{1} を {0} でレイし";
    DO_SEVERAL = "stake {0} as below", "合計 {0} を下の表のとおりに賭け";
    DO_NOTHING = "bet nothing more", "追加では賭けないでおき";
    UNCOVERED = "Nothing here locks in a profit. For that, lay the outcome that you hold, or list every outcome to back, with chances that add up to 100%.",
        "このままでは利益を確定できません。購入済みの結果をレイにするか、すべての結果をバックとして入力し、確率の合計を 100% にしてください。";
    TOO_DEAR = "The same profit whatever happens takes {0}, which is more than your bankroll.",
        "どの結果でも同じ損益にするには {0} が必要で、資金が足りません。";
    ROUNDED_AWAY = "Rounded to what can be placed, these stakes gain nothing for sure. Try a larger total.",
        "賭けられる金額に丸めると、確実な利益は残りません。合計を増やしてみてください。";
    HEDGE_TITLE = "Hedging {0}", "{0} のヘッジ";
    ARBITRAGE_TITLE = "The arbitrage in {0}", "{0} のアービトラージ";
    CHOICES = "Your choices", "選択肢の比較";
    CHOICE = "Choice", "選択肢";
    SAME_PROFIT = "Same profit", "損益を固定";
    FASTEST = "Fastest growth", "最速で増やす";
    AT_YOUR_SIZE = "Your bet size", "今の大きさ";
    LEFT_ALONE = "No hedge", "ヘッジなし";
    AT_WORST = "Worst", "最悪";
    AT_BEST = "Best", "最良";
    ON_AVERAGE = "Average", "平均";
    FREE_SHARE = "The free bet brings a sure {0}, or {1} of its stake.", "フリーベットの確実な価値は {0} で、額面の {1} です。";
    LEVEL_NEEDS = "The same profit needs {0} at the exchange.", "損益を固定するには、取引所に {0} が必要です。";
    IF_ALL_LISTED = "It is sure only if no other result is possible.", "確実なのは、ほかの結果がありえない場合だけです。";
    TOTAL_STAKE = "Total to stake", "賭け金の合計";
    SPLIT_ARBITRAGE = "Split an arbitrage", "アービトラージを配分する";
    BEST_PRICES = "The best odds of each outcome", "各結果の最も良いオッズ";
    NO_ARBITRAGE = "These odds are no arbitrage: they hold a margin of {0}, so no split gains whatever happens.",
        "このオッズはアービトラージではありません。マージンが {0} あるため、どう配分しても確実な利益は出ません。";
    IF_IT_WINS = "Profit if it wins", "的中時の損益";

    LEGS = "The odds of its legs", "各レッグのオッズ";
    LEG_MARGIN = "Margin on each leg", "各レッグのマージン";
    LEG_MARGIN_MEANING = "The bookmaker’s cut in each leg’s market. 1.91 or −110 on both sides is 4.7%. “Fair odds”, above, finds it for any market.",
        "各レッグのマーケットでのブックメーカーの控除です。両側とも 1.91（−110）なら 4.7% です。上の「公正なオッズ」で調べられます。";
    PARLAY_COSTS = "It pays {0}, and fair odds would be {1}. The bookmaker keeps {2} of every 100 you bet, against {3} on a single.",
        "オッズは {0} ですが、公正なら {1} です。賭け金 100 あたりのブックメーカーの取り分は {2} で、単独なら {3} です。";
    PARLAY_HINT = "A parlay, or accumulator, wins only if every leg does. Its legs must be on separate matches. To stake one at your own chances, press “+ Parlay”.",
        "パーレイ（マルチベット）は、すべてのレッグが当たったときだけ的中します。レッグは別々の試合とします。自分の確率で賭け金を決めるには、「＋ パーレイ」を押してください。";
    OWN_PARLAY = "It pays {0}, and is fair at {1}. Its edge is {2}, against {3} as singles.",
        "オッズは {0}、公正なら {1} です。エッジは {2} で、単独で賭ければ {3} です。";

    STEP = "Round stakes to", "賭け金の単位";
    STEP_MEANING = "Every stake is a multiple of this. For a lay, that is the backer’s stake. Leave it empty for no rounding.",
        "賭け金をこの倍数に丸めます。レイでは「相手の賭け金」を丸めます。空欄なら丸めません。";
    LEAST = "Least stake", "最低賭け金";
    YOUR_MONEY = "Your money", "資金と賭け方";
    MULTIPLE = "Bet size", "賭ける大きさ";
    MULTIPLE_HINT = "1× (the Kelly stakes) grows your money fastest, if your chances are right. 0.5× keeps about three quarters of that growth, with half the swings.",
        "1×（ケリー基準）は、確率が正しければ資金を最も速く増やします。0.5× なら、増え方は約 4 分の 3、振れ幅は半分です。";
    MARKETS = "Your bets", "賭ける候補";
    SINGLE_KIND = "one bet", "単独";
    EXCLUSIVE_KIND = "only one can happen", "起こるのは 1 つだけ";
    PAIR_KIND = "both can happen", "両方とも起こりうる";
    PARLAY_KIND = "every leg must win", "全レッグの的中が必要";
    NAME = "Name", "名前";
    NAME_WANTED = "Name ({0})", "名前（{0}）";
    NAME_OF_MARKET = "Name of market {0}", "マーケット {0} の名前";
    TOLD_APART = "{0} ({1})", "{0}（{1}）";
    LEG = "Leg", "レッグ";
    MOVE_UP = "Move market {0} up", "マーケット {0} を上へ";
    SHOW_OUTCOMES = "Show its outcomes", "結果を表示";
    HELD = "Already placed", "購入済み";
    HELD_MEANING = "A bet that you hold, at the odds that you took. Leave its stake out of the bankroll. A free bet does not return its stake.",
        "すでに持っているベットと、購入時のオッズです。その賭け金は資金に含めません。フリーベットは、的中しても賭け金の分は戻りません。";
    HELD_ON = "Outcome", "結果";
    HELD_KIND = "Cash or free", "現金かフリーか";
    PAID = "Cash", "現金";
    FREE = "Free", "フリー";
    OF_HELD = "{0}, placed bet {1}", "購入済み {1} の{0}";
    REMOVE_HELD = "Remove placed bet {0}", "購入済み {0} を削除";
    HELD_WAS_REMOVED = "A bet already placed was removed.", "購入済みのベットを削除しました。";
    ODDS_MEANING = "The odds on offer now. A parlay’s can be typed as 1.91*1.91*1.91.",
        "今、提示されているオッズです。パーレイは 1.91*1.91*1.91 のように入力できます。";
    CHANCE_MEANING = "Your own estimate that the outcome happens, even if you bet against it.",
        "その結果が起こる確率の、自分の見積もりです。レイの場合も「起こる確率」を入れます。";
    ODDS = "Odds", "オッズ";
    SIDE = "Side", "種類";
    SIDE_MEANING = "Back is an ordinary bet. Lay is a bet against the outcome, on an exchange.",
        "バックは通常のベットです。レイは、取引所で「起こらない」側に賭けることです。";
    BACK = "Back", "バック";
    LAY = "Lay", "レイ";
    REMOVE_MARKET = "Remove market {0}", "マーケット {0} を削除";
    REMOVE_OUTCOME = "Remove outcome {0}", "結果 {0} を削除";
    WAS_REMOVED = "{0} was removed.", "{0} を削除しました。";
    MARKET = "Market {0}", "マーケット {0}";
    OUTCOME = "Outcome {0}", "結果 {0}";
    COMMISSION = "Commission", "手数料";
    COMMISSION_MEANING = "The share that an exchange takes of your net gain in this market.",
        "このマーケットの純利益から、取引所が取る割合です。";
    CORRELATION = "Correlation", "相関係数";
    CORRELATION_MEANING = "How much the two go together: 0 not at all, 1 always, and below 0 if one makes the other less likely.",
        "2 つの結果が連動する度合いです。0 は無関係、1 は常に一致、負の値は一方が起こるともう一方が起こりにくいことを表します。";
    ADD_OUTCOME = "+ Outcome", "＋ 結果";
    ADD_LEG = "+ Leg", "＋ レッグ";
    ADD_HELD = "+ Placed bet", "＋ 購入済み";
    ADD_PARLAY = "+ Parlay", "＋ パーレイ";
    ADD_COMMISSION = "+ Commission", "＋ 手数料";
    ADD_SINGLE = "+ Single", "＋ 単独";
    ADD_MATCH = "+ Match or race", "＋ 試合・レース";
    ADD_PAIR = "+ Linked pair", "＋ 連動する 2 本";
    MARKETS_HINT = "Each box is a market, and has nothing to do with the others. Of a match or race, only one outcome can happen. A linked pair is two bets on one match that can both win. A parlay wins if all its legs do, and none of them may be in another box.",
        "1 つの枠が 1 つのマーケットで、ほかの枠とは無関係とします。「試合・レース」で起こる結果は 1 つだけです。「連動する 2 本」は、同じ試合で両方とも的中しうるベットです。「パーレイ」は全レッグが当たると的中し、そのレッグはほかの枠と重なってはいけません。";
    BET_THIS = "Bet {0}", "{0} を賭ける";
    LAY_THIS = "Lay {0}, risking {1}", "{0} をレイ（負担額 {1}）";
    UNITS = "Currency and odds", "通貨とオッズ";

    DIFFERING = "Bets that differ", "異なるベット";
    NAMES = "Names that differ", "異なる名前";
    AND_MORE = "and {0} more", "ほか {0} 件";
    STAKE_ON = "Stake on {0}", "{0} の賭け金";
    STAKED = "Staked in all", "賭け金の合計";
    WORST_DAY = "Worst day", "最悪の日";
    MEAN_IF_HOPEFUL = "Average if too hopeful", "甘かった場合の平均損益";
    MARKET_PRICES = "Bookmaker’s odds", "ブックメーカーのオッズ";
    DOES_BETTER = "{0} does better in the long run, if the chances in each are right.",
        "それぞれの確率が正しければ、長い目で見て{0}のほうが有利です。";
    DO_ALIKE = "In the long run, both grow at the same rate.", "長い目で見た資金の増え方は同じです。";

    STAKES = "The stakes", "賭け金";
    COLUMNS_MEANING = "The edge is a bet’s average gain, as a share of what it risks. “If alone” is its stake if it were the day’s only bet.",
        "エッジは、賭け金に対する平均の利益の割合です。「単独なら」は、その 1 本だけに賭ける場合の額です。";
    BET = "Bet", "ベット";
    AT_RISK = "Stake", "賭け金";
    ALONE = "If alone", "単独なら";
    SHARE = "Of the bankroll", "資金比";
    EDGE = "Edge", "エッジ";
    BACKER_STAKE = "Backer’s stake", "相手の賭け金";
    LAY_OF = "{0} (lay)", "{0}（レイ）";
    TOTAL = "In all", "合計";
    LAY_NOTE = "A lay’s stake here is its liability: what it can lose. An exchange asks for the backer’s stake.",
        "レイの賭け金は負担額（負けたときに失う額）です。取引所には「相手の賭け金」を入力します。";
    UNROUNDED = "Unrounded", "丸める前";
    ROUNDING_COSTS = "Rounding takes {0} off the day’s growth, which leaves {1}.", "丸めによって 1 日の成長率は {0} 下がり、{1} になります。";
    ROUNDING_IS_FREE = "Rounding takes nothing off the day’s growth.", "丸めても、1 日の成長率は下がりません。";
    SHOW_ALL = "Show every bet", "すべてのベットを表示";
    ONLY_LARGEST = "Only the largest stakes are listed.", "大きい賭け金だけを表示しています。";
    HEDGE_NOTE = "{0}: no edge alone, but worth a stake to cover the other bets in its market.",
        "{0} は単独ではエッジがありませんが、同じマーケットのほかのベットの保険になります。";

    THE_DAY = "The day’s profit", "1 日の損益";
    DAY_RANGE = "{0} to {1}", "{0} 〜 {1}";
    PROFIT = "Profit", "損益";
    FROM_UP_TO = "{0} to under {1}", "{0} 以上 {1} 未満";
    LOSING_DAYS = "A loss: {0}", "マイナス：{0}";
    RACE_IT = "See a season of such days", "1 シーズン続けた場合を見る";
    RACE_EXACT = "It repeats this day {0} times.", "この日を {0} 日繰り返します。";
    RACE_OUTLINED = "It repeats this day {0} times, simplified to {1} outcomes. The average, the swing and the worst loss are exact, and the chance of a losing day is not.",
        "この日を結果 {1} 通りにまとめて {0} 日繰り返します。平均・振れ幅・最大損失は同じですが、マイナスになる確率は近似です。";

    TOO_HOPEFUL = "If your chances are too hopeful", "見積もりが甘かったら";
    DOUBT = "Too hopeful by", "見積もりの甘さ";
    DOUBT_MEANING = "Each market shows a profit this much less often than you think: at 2%, a 55% bet wins 53% of the time.",
        "各マーケットで利益が出る確率を、これだけ下げて考えます。2% なら、55% のベットは 53% になります。";
    UNCHANGED = "Nothing changes: the doubt is 0, or no market with a stake can lose.",
        "甘さが 0 か、賭けるマーケットのどれにも損失が出ないため、結果は変わりません。";
    EDGE_GONE = "If you are {0} points too hopeful, the edge is gone: the day averages {1}, and no bet size makes that a gain.",
        "{0} ポイント甘いとエッジは消えます。1 日の損益は平均 {1} で、賭ける大きさをどう変えてもプラスにはなりません。";
    SMALLER = "If you are {0} points too hopeful, the day averages {1} in place of {2}, and a bet size of {3} grows fastest.",
        "{0} ポイント甘いと、1 日の平均損益は {2} から {1} になり、最も速く増える大きさは {3} になります。";
    LOWER = "If you are {0} points too hopeful, the day averages {1} in place of {2}.",
        "{0} ポイント甘いと、1 日の平均損益は {2} から {1} になります。";
    AS_GIVEN = "At your chances", "見積もりどおり";
    IF_HOPEFUL = "If too hopeful", "甘かった場合";
    GROWTH = "Growth a day", "1 日の成長率";
    YOURS = "Yours", "現在";
    FIGURE = "Figure", "項目";
    MEAN = "Average profit", "平均損益";
    SPREAD = "Swing (standard deviation)", "振れ幅（標準偏差）";
    LOSING = "Chance of a losing day", "マイナスで終わる確率";
    RUIN_IN_THE_END = "Ruin in the end", "いずれ破産";

    FAIR_ODDS = "Fair odds, without the bookmaker’s cut", "控除を除いた公正なオッズ";
    PRICES = "The odds of every outcome, with spaces between", "すべての結果のオッズ（スペース区切り）";
    MARGIN = "The bookmaker’s margin is {0}. Nobody knows how it is shared out, so here are four ways to remove it.",
        "ブックメーカーのマージン（控除）は {0} です。その配分は分からないため、4 通りの方法で取り除きます。";
    NO_MARGIN = "These prices hold no margin: they are fair as they stand.", "このオッズにマージンはなく、そのままで公正です。";
    ARBITRAGE = "These prices are an arbitrage, with a margin of {0}: backing every outcome gains a sure {1}. Check that no outcome is missing.",
        "このオッズはマージンが {0} のアービトラージで、すべての結果に賭けると確実に {1} の利益が出ます。結果に漏れがないか確認してください。";
    PROPORTIONAL = "Proportional", "比例法";
    ADDITIVE = "Additive", "加法";
    POWER = "Power", "べき乗法";
    SHIN = "Shin", "Shin 法";
    BELOW_ZERO = "Below zero", "負の値";
    ADDITIVE_FAILS = "The additive way fails here: an equal share of the margin is more than a long shot’s whole chance.",
        "加法はここでは使えません。マージンを等分した値が、大穴の確率そのものを上回るためです。";
    METHOD_NAME = "Way", "方法";
    FILL_IN = "Fill in the chances of…", "確率の入力先…";
    AS_OUTCOME = "Bet {0} at {1}, as the outcome priced {2}", "ベット {0}（オッズ {1}）を、オッズ {2} の結果として";
    NEW_MARKET = "A new market, at these prices", "このオッズの新しいマーケット";
    FILL_HINT = "Beside each chance are its fair odds. You have an edge only where you can get better odds than those.",
        "確率の横の数字が公正なオッズです。エッジがあるのは、それより良いオッズで賭けられる場合だけです。";
    WAS_FILLED = "The fair chances have replaced your own in market {0}.", "マーケット {0} の確率を、公正な確率で置き換えました。";
    WAS_ADDED = "Market {0} was added, with these prices and their fair chances.", "このオッズと公正な確率で、マーケット {0} を追加しました。";

    METHOD_STAKES = "Markets are independent of each other. Within one, at most one outcome happens, and any chance left over is that none does. The best stakes give the greatest expected logarithm of the bankroll after the day, which is the growth, and together they risk no more than the bankroll. They are found by Newton’s method over every joint outcome, with nothing sampled, and their growth is within 0.000000001 of the greatest.",
        "マーケットどうしは独立とします。1 つのマーケットで起こる結果は多くても 1 つで、残りの確率は「どれも起こらない」確率です。最適額は、合計が資金を超えない範囲で、1 日後の資金の対数の期待値（成長率）を最大にします。乱数は使わず、すべての結果の組み合わせについてニュートン法で求めており、成長率と真の最大値との差は 0.000000001 以内です。";
    METHOD_EXCHANGE = "As on an exchange, commission comes off a market’s net gain, and a net loss pays none. Each of a linked pair is a market of its own. Each lay’s liability is set aside in full.",
        "取引所と同じく、手数料はマーケット全体の純利益にかかり、純損失にはかかりません。連動する 2 本は、それぞれ別のマーケットとします。レイの負担額は 1 本ずつ全額を確保します。";
    METHOD_HELD = "A bet already placed adds its return to the results in which it wins, and pays no commission. Profits count its stake as spent, unless it was free. With one, a bet size of 0.5× grows half of the bankroll fastest and never loses the other half, so a smaller size hedges more. “Same profit” uses no chances: it covers every result, even one that you put at 0%. A voided bet, or odds that move, can still spoil it.",
        "購入済みのベットは、的中する結果に払戻しを加え、手数料はかかりません。損益では、フリーベット以外の賭け金を支出として数えます。購入済みのベットがあるとき、大きさ 0.5× は、資金の半分を失わないようにしながら残り半分を最も速く増やすので、小さくするほどヘッジが増えます。「損益を固定」は確率を使わず、0% とした結果も含めてすべてをカバーします。ただし、ベットの無効やオッズの変動には対応できません。";
    METHOD_DAY = "The chance of a losing day is exact unless it has a ±, which is then the most that it can be wrong by. The picture may leave out the rarest 0.05% of days at either end. “Too hopeful” takes that many points from the chance that each market shows a profit, and gives them to its other results in proportion.",
        "マイナスで終わる確率は、± がなければ厳密値で、± は誤差の上限です。グラフは両端のまれな 0.05% を省くことがあります。「甘かった場合」では、各マーケットで利益が出る確率をそのポイントだけ下げ、その分をほかの結果に比例配分します。";
    METHOD_FAIR = "With r = 1 / odds, the margin is Σr − 1. Proportional divides each r by Σr, and additive takes an equal share of the margin from each. Power raises each r to one power, and Shin supposes that some bettors are insiders. The last three take more from long shots.",
        "r = 1 / オッズ とすると、マージンは Σr − 1 です。比例法は各 r を Σr で割り、加法はマージンを等分して引きます。べき乗法は各 r を同じ指数でべき乗し、Shin 法は内部情報を持つ客がいると仮定します。後の 3 つは、大穴ほど大きく割り引きます。";
}

pub const METHOD: &[Text] = &[METHOD_STAKES, METHOD_EXCHANGE, METHOD_HELD, METHOD_DAY, METHOD_FAIR];

impl Worded for Problem {
    fn words(&self) -> String {
        match *self {
            Self::ChancesPastOne { market, total } => {
                CHANCES_PAST_ONE.fill(&[&letter(market - 1), &Figure::significant_percent(total, 12).in_digits()])
            }
            Self::ImpossibleCorrelation { market, least, most } => {
                // Towards zero, so that either end can be typed.
                let end = |end: f64| format::significant((end * (1000.0 + 1e-10)).trunc() / 1000.0, 3);
                IMPOSSIBLE_CORRELATION.fill(&[&letter(market - 1), &end(least), &end(most)])
            }
            Self::LongParlay { market } => LONG_PARLAY.fill(&[&letter(market - 1)]),
            Self::SharedLeg { market, other, ref leg } => {
                SHARED_LEG.fill(&[&letter(market - 1), &letter(other - 1), leg])
            }
            Self::LongName { market } => LONG_NAME.fill(&[&letter(market - 1), &fields::LONGEST_NAME.to_string()]),
            Self::HeldPastLimit => HELD_PAST_LIMIT.fill(&[&format::count(fields::MOST_HELD_RETURNS)]),
        }
    }
}

pub fn markets(count: usize) -> String {
    if count == 1 { ONE_MARKET.into() } else { MANY_MARKETS.fill(&[&count.to_string()]) }
}

pub fn market_kind(market: &Market) -> Text {
    match market.picks.len() {
        _ if market.is_parlay => PARLAY_KIND,
        _ if market.correlation.is_some() => PAIR_KIND,
        1 => SINGLE_KIND,
        _ => EXCLUSIVE_KIND,
    }
}

pub fn method_name(method: Method) -> Text {
    match method {
        Method::Proportional => PROPORTIONAL,
        Method::Additive => ADDITIVE,
        Method::Power => POWER,
        Method::Shin => SHIN,
    }
}
