//! The topics, and under them the tabs of the current one's panels.

use leptos::prelude::*;

use crate::address::{Address, veiled};
use crate::live::{Derived, effect};
use crate::panels::{Panel, Topic};
use crate::text::{Text, common, header as text};

pub fn view(address: Address) -> AnyView {
    let current = Derived::new(move || Panel::at(address).map(|panel| panel.topic));
    let tabs = move |topic: Topic| {
        let tab = move |panel: &'static Panel| {
            let name = panel.name();
            let is_current = move || Panel::at(address).map(Panel::name) == Some(name);
            link(address, panel.tab, name.into(), Derived::new(move || is_current().then_some("page")))
        };
        view! {
            <nav class="tabs" aria-label=common::PANELS.live() hidden=move || current.get() != Some(topic)>
                {topic.panels().map(tab).collect_view()}
            </nav>
        }
    };
    let topic_link = move |topic: Topic| {
        let mark = Derived::new(move || (current.get() == Some(topic)).then_some("true"));
        link(address, topic.name(), last_panel(address, topic), mark)
    };
    view! {
        <nav class="subjects" aria-label=text::SUBJECTS.live()>{Topic::ALL.map(topic_link)}</nav>
        {Topic::ALL.map(tabs)}
    }
    .into_any()
}

/// The name of the topic's panel that was open last, or else of its first.
fn last_panel(address: Address, topic: Topic) -> Derived<&'static str> {
    let last = RwSignal::new(topic.panels().next().map_or("", Panel::name));
    effect(move || {
        if let Some(panel) = Panel::at(address).filter(|panel| panel.topic == topic) {
            last.set(panel.name());
        }
    });
    Derived::new(move || last.get())
}

/// Leads to where the visitor left the panel. `mark` is its `aria-current`.
fn link(address: Address, words: Text, panel: Derived<&'static str>, mark: Derived<Option<&'static str>>) -> AnyView {
    view! {
        <a href=move || veiled(&address.resume(panel.get())).to_string() aria-current=mark.live() on:click=move |_| address.flush()>
            {words.live()}
        </a>
    }
    .into_any()
}
