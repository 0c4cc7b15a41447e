//! Settings of blackjack that do not fit together, in words.

use edgewise::blackjack;
use edgewise_headless::format;

use crate::text::problems::Worded;

crate::text::texts! {
    TOO_FEW = "That takes more cards of rank {0} than the shoe has: it holds {1}.", "{0} のカードが足りません。シューには {1} 枚しかありません。";
    SHOE_TOO_SMALL = "This shoe could run out in mid-round. Its cards add up to {0} points, and a round can take {1}. Add cards, or allow fewer splits.",
        "このシューではラウンドの途中でカードが尽きるおそれがあります。合計 {0} 点ですが、1 ラウンドで最大 {1} 点使います。カードを増やすか、スプリットの上限を下げてください。";
    DRAWS_TOO_MANY = "Under these rules the dealer stops at {0}, and draws no more. Give the cards in the order in which they came.",
        "このルールでは、ディーラーは {0} で止まり、それ以上は引きません。カードは配られた順に入力してください。";
    BUST = "Those cards add up to {0}, which is already bust.", "合計が {0} で、すでにバーストしています。";
    ONE_CARD = "A player’s hand has at least two cards.", "プレイヤーの手札は 2 枚以上必要です。";
}

impl Worded for blackjack::Problem {
    fn words(&self) -> String {
        match self {
            Self::TooFew { rank, held } => TOO_FEW.fill(&[&rank.to_string(), &format::count(*held)]),
            Self::ShoeTooSmall { points, needed } => {
                SHOE_TOO_SMALL.fill(&[&format::count(*points), &format::count(*needed)])
            }
            Self::DrawsTooMany { finished, .. } => DRAWS_TOO_MANY.fill(&[&finished.to_string()]),
            Self::Bust { total } => BUST.fill(&[&total.to_string()]),
            Self::OneCard => ONE_CARD.fill(&[]),
        }
    }
}
