//! Picking a spot by what happened before the flop.

use edgewise::holdem::{Position, Pot, Preflop, fields};
use edgewise_headless::format;
use leptos::prelude::*;

use crate::controls::{self, hint, labelled};
use crate::editor::Editor;
use crate::text::Text;

crate::text::texts! {
    TITLE = "Pick the spot", "状況を選ぶ";
    HINT = "For a six-handed table. It fills in the pot, the stack, the sizes and both ranges, in big blinds.",
        "6 人卓の設定です。ポット、スタック、サイズ、両者のレンジを、ビッグブラインド単位で入力します。";
    MODEL_WRITTEN = "The ranges are typical, model-written starting points, and are not solved. Edit them to suit the players.",
        "レンジは、モデルが書いた典型的な出発点で、解いて求めたものではありません。相手に合わせて編集してください。";
    CHOOSE = "Choose", "選択";
    OPENER = "Opens", "オープンする席";
    OPPONENT = "Against", "相手の席";
    KIND = "Kind of pot", "ポットの種類";
    DEPTH = "Stacks, in big blinds", "スタック（BB）";
    FILLED = "The pot, the stack, the sizes and the ranges were filled in.", "ポット、スタック、サイズ、レンジを入力しました。";

    UNDER_THE_GUN = "under the gun", "UTG";
    HIJACK = "hijack", "ハイジャック";
    CUTOFF = "cutoff", "カットオフ";
    BUTTON = "button", "ボタン";
    HEADS_UP = "heads-up button", "ヘッズアップのボタン";
    SMALL_BLIND = "small blind", "スモールブラインド";
    BIG_BLIND = "big blind", "ビッグブラインド";
    LIMPED = "limped", "リンプ";
    RAISED = "single-raised", "シングルレイズ";
    THREE_BET = "three-bet", "3 ベット";
    FOUR_BET = "four-bet", "4 ベット";
    SPOT = "{0} against {1}, {2}", "{0}対{1}、{2}";
}

const DEPTHS: [u32; 9] = [20, 25, 30, 40, 50, 75, 100, 150, 200];
const USUAL: Picked = Picked { opener: Position::Button, opponent: Position::BigBlind, pot: Pot::Raised, depth: 100.0 };

#[derive(Clone, Copy)]
struct Picked {
    opener: Position,
    opponent: Position,
    pot: Pot,
    /// In big blinds, before the flop.
    depth: f64,
}

impl Picked {
    fn of(editor: Editor) -> Option<Self> {
        let preflop: Preflop = editor.value(fields::PREFLOP)?.parse().ok()?;
        let Preflop { raiser, caller, pot } = preflop;
        let depth = editor.number(&fields::STACK).to_f64() + preflop.stake();
        Some(Self { opener: raiser.min(caller), opponent: raiser.max(caller), pot, depth })
    }

    fn write(self, editor: Editor) {
        let opponent = if self.opponent > self.opener { self.opponent } else { Position::BigBlind };
        let preflop = Preflop::between(self.opener, opponent, self.pot);
        // A short stack from a graded hand may not cover a larger pot.
        let depth = if self.depth > preflop.stake() { self.depth } else { USUAL.depth };
        editor.adjust(|link| preflop.write(depth, link));
        editor.tell_of_loss(FILLED);
    }
}

fn position(position: Position) -> Text {
    match position {
        Position::UnderTheGun => UNDER_THE_GUN,
        Position::Hijack => HIJACK,
        Position::Cutoff => CUTOFF,
        Position::Button => BUTTON,
        Position::HeadsUp => HEADS_UP,
        Position::SmallBlind => SMALL_BLIND,
        Position::BigBlind => BIG_BLIND,
    }
}

fn pot(pot: Pot) -> Text {
    match pot {
        Pot::Limped => LIMPED,
        Pot::Raised => RAISED,
        Pot::ThreeBet => THREE_BET,
        Pot::FourBet => FOUR_BET,
    }
}

/// "button against big blind, single-raised".
pub fn name(preflop: Preflop) -> String {
    SPOT.fill(&[position(preflop.raiser).get(), position(preflop.caller).get(), pot(preflop.pot).get()])
}

pub fn view() -> AnyView {
    let editor = Editor::current();
    let picked = move || Picked::of(editor);
    let base = move || picked().unwrap_or(USUAL);
    let seats_where = |is_wanted: &dyn Fn(Position) -> bool| -> Vec<_> {
        Position::SIX.into_iter().filter(|seat| is_wanted(*seat)).collect()
    };
    let opener = controls::select(
        OPENER,
        Some(CHOOSE),
        move || seats_where(&|seat| seat != Position::BigBlind),
        position,
        move || Some(picked()?.opener),
        move |opener| Picked { opener, ..base() }.write(editor),
    );
    let opponent = controls::select(
        OPPONENT,
        Some(CHOOSE),
        move || seats_where(&|seat| seat > base().opener),
        position,
        move || Some(picked()?.opponent),
        move |opponent| Picked { opponent, ..base() }.write(editor),
    );
    let kind = controls::select(
        KIND,
        Some(CHOOSE),
        || [Pot::Raised, Pot::ThreeBet],
        pot,
        move || Some(picked()?.pot),
        move |pot| Picked { pot, ..base() }.write(editor),
    );
    let depth = controls::select(
        DEPTH,
        Some(CHOOSE),
        || DEPTHS.map(f64::from),
        format::amount,
        move || Some(picked()?.depth),
        move |depth| Picked { depth, ..base() }.write(editor),
    );
    let rows = [(OPENER, opener), (OPPONENT, opponent), (KIND, kind), (DEPTH, depth)];
    (hint(HINT), rows.map(|(label, list)| labelled(label, list)), hint(MODEL_WRITTEN)).into_any()
}
