//! The list of strategies: a bet-size slider for each, and buttons that add and remove them.

use edgewise::link::{Link, Slider, Unit};
use edgewise::race::fields::{self, MOST_STRATEGIES, STRATEGIES};
use edgewise::race::{Strategy, System};
use leptos::prelude::*;

use crate::charts::Ink;
use crate::controls::{self, Control};
use crate::editor::Editor;
use crate::text::{common, race as text};

fn edit_list(link: &mut Link, change: impl FnOnce(&mut Vec<String>)) {
    let mut list = link.all(STRATEGIES).into_iter().map(str::to_owned).collect();
    change(&mut list);
    link.set_all(STRATEGIES, list);
}

pub fn view() -> AnyView {
    let editor = Editor::current();
    let strategies =
        Memo::new(move |_| editor.link().all(STRATEGIES).into_iter().flat_map(str::parse).collect::<Vec<Strategy>>());
    let is_full = Memo::new(move |_| strategies.with(Vec::len) >= MOST_STRATEGIES);
    let adder = move || match is_full.get() {
        true => view! { <p class="hint">{text::FULL_FIELD.fill(&[&MOST_STRATEGIES.to_string()])}</p> }.into_any(),
        false => untrack(|| add_menu(editor)),
    };
    // A row lives as long as its place holds the same system, so a drag never loses its slider.
    view! {
        <For each=move || strategies.get().into_iter().enumerate() key=|(index, strategy)| (*index, strategy.system() as u8) let:entry>
            {row(editor, strategies, entry.0, entry.1)}
        </For>
        {adder}
    }
    .into_any()
}

fn row(editor: Editor, strategies: Memo<Vec<Strategy>>, index: usize, first: Strategy) -> AnyView {
    let system = first.system();
    let (name, rule) = text::system(system);
    let strategy = Memo::new(move |_| strategies.with(|list| list.get(index).unwrap_or(&first).clone()));
    let field = Signal::derive(move || match system.size_field() {
        field if field.unit == Unit::Amount => field
            .with_slider(Slider::Round { grain: editor.number(&fields::CHIP), to: editor.number(&fields::BANKROLL) }),
        field => field,
    });
    let resize = move |link: &mut Link, size| {
        edit_list(link, |list| {
            list.iter_mut().skip(index).take(1).for_each(|entry| *entry = strategy.get_untracked().resized(size));
        });
    };
    let remove =
        move |_| editor.adjust(|link| edit_list(link, |list| _ = list.drain(index..list.len().min(index + 1))));
    let remove_label = move || text::REMOVE.fill(&[&strategy.with(text::name)]);
    let remove_button = view! {
        <button class="plain remove" aria-label=remove_label hidden=move || strategies.with(Vec::len) == 1 on:click=remove>
            {common::REMOVE.live()}
        </button>
    };
    let control =
        Control::number_within(name.into(), field, Signal::derive(move || strategy.with(Strategy::size)), resize);
    view! {
        <div class="strategy">
            {control.inked(Ink::Series(index)).view()}
            <p class="hint">{rule.live()} {remove_button}</p>
        </div>
    }
    .into_any()
}

fn add_menu(editor: Editor) -> AnyView {
    let is_open = RwSignal::new(false);
    let item = move |&(_, system): &(&str, System)| {
        let add = move |_| {
            let [bankroll, chip] = untrack(|| [fields::BANKROLL, fields::CHIP].map(|field| editor.number(&field)));
            is_open.set(false);
            editor.adjust(|link| {
                edit_list(link, |list| list.push(Strategy::typical(system, bankroll, chip).to_string()));
            });
        };
        let (name, rule) = text::system(system);
        view! { <button on:click=add>{name.live()} <small>{rule.live()}</small></button> }
    };
    controls::menu(text::ADD_STRATEGY, is_open, System::NAMES.options.iter().map(item).collect_view().into_any())
}
