//! "What do you want to know?": each topic's questions and lessons, and on a phone its panels too.

use leptos::prelude::*;

use super::{by_width, closing_on_a_visit};
use crate::address::Address;
use crate::live::{Derived, live_if};
use crate::menu::styled_menu;
use crate::panels::guide::{self, Sight, way};
use crate::panels::{Panel, Topic};
use crate::text::{common, header as text};

pub fn menu(address: Address) -> AnyView {
    let is_open = closing_on_a_visit(address);
    let present_tab = move || Panel::at(address).map_or(common::PANELS, |panel| panel.tab).into();
    let face = by_width(text::WHAT_TO_KNOW.into(), Derived::new(present_tab));
    styled_menu("menu guide", face, is_open, live_if(move || is_open.get(), move || list(address)))
}

fn list(address: Address) -> AnyView {
    let tabs = move |topic: Topic| {
        view! { <div class="panels"><span>{topic.name().live()}</span> {tabs_of(address, topic)}</div> }
    };
    let questions = |topic: Topic| {
        view! {
            <section>
                <h3>{topic.name().live()}</h3>
                {guide::questions_on(topic)}
            </section>
        }
    };
    view! {
        <div class="popup">
            <nav class="if-narrow" aria-label=common::PANELS.live()>{Topic::ALL.map(tabs)}</nav>
            <h2>{text::WHAT_TO_KNOW.live()}</h2>
            <div class="topics">{Topic::ALL.map(questions)}</div>
        </div>
    }
    .into_any()
}

fn tabs_of(address: Address, topic: Topic) -> AnyView {
    let tab = |panel: &'static Panel| {
        let is_present = Panel::at(address).is_some_and(|present| present.name() == panel.name());
        let words = view! { <span aria-current=is_present.then_some("page")>{panel.tab.live()}</span> };
        way("", address.resume(panel.name()).into(), Sight::Answer, words.into_any())
    };
    topic.panels().map(tab).collect_view().into_any()
}
