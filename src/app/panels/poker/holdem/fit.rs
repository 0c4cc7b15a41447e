//! The button that cuts a tree down to size.

use edgewise::holdem::{Cut, Fit};
use leptos::prelude::*;

use crate::editor::Editor;
use crate::live::{Derived, live};
use crate::panels::frame;
use crate::panels::poker::betting::Reshaper;
use crate::text::{common, premise};

crate::text::texts! {
    MAKE_IT_FIT = "Make it fit", "収まるように減らす";
    WILL_CUT = "To fit, it would keep {0}.", "次のように減らすと収まります：{0}。";
    HAS_CUT = "The tree now keeps {0}.", "ゲーム木を次のように減らしました：{0}。";
    PLAIN_LATER_STREETS = "one bet and no raise on later streets", "この先のストリートはベット 1 種類でレイズなし";
    ONE_RAISE = "one raise a street", "レイズは各ストリート 1 回まで";
    ONE_SIZE = "one size in each list for the first street", "最初のストリートのサイズは各 1 種類";
    NO_RAISES = "no raises", "レイズなし";
    SIZES_COME_BACK = "A later street gets its sizes back when you walk to it.", "この先のストリートは、そこへ進んだときに元のサイズで解き直します。";
}

/// For a link that is refused.
pub fn of_the_link(editor: Editor) -> AnyView {
    live(move || editor.problem().and_then(|_| Fit::of(&editor.link())).map(|fit| offer(editor, fit)))
}

/// Beside a box whose text was refused.
pub fn beside(reshaper: Reshaper, key: &'static str) -> AnyView {
    let editor = reshaper.editor;
    let fit = Derived::new(move || {
        let attempt = editor.has_refused_text().then(|| reshaper.attempt.get())??;
        (attempt.get(key) != editor.value(key).as_deref()).then(|| Fit::of(&attempt))?
    });
    live(move || fit.get().map(|fit| offer(editor, fit)))
}

fn offer(editor: Editor, Fit { link, cuts }: Fit) -> AnyView {
    let name = |cut: &Cut| match cut {
        Cut::PlainLaterStreets => PLAIN_LATER_STREETS.get(),
        Cut::OneRaise => ONE_RAISE.get(),
        Cut::OneSize => ONE_SIZE.get(),
        Cut::NoRaises => NO_RAISES.get(),
    };
    let listed = cuts.iter().map(name).collect::<Vec<_>>().join(premise::BETWEEN_SETTINGS.get());
    let mut promise = vec![WILL_CUT.fill(&[&listed])];
    promise.extend(cuts.contains(&Cut::PlainLaterStreets).then(|| SIZES_COME_BACK.into()));
    let cut = move |_| {
        editor.visit(&link);
        editor.tell_of_loss(HAS_CUT.fill(&[&listed]));
    };
    view! {
        {frame::note(promise.join(common::BETWEEN_SENTENCES.get()))}
        <p><button class="primary" on:click=cut>{MAKE_IT_FIT.get()}</button></p>
    }
    .into_any()
}
