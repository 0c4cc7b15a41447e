//! A box that commits on Enter or on leaving. Refused text stays as it was typed, with the reason beside it,
//! and is taken as soon as another edit makes room for it.

use leptos::ev::KeyboardEvent;
use leptos::prelude::*;

use crate::editor::{Editor, Refusal};
use crate::live::{Derived, effect, live};

/// The key code of any key that an input method has taken.
const COMPOSING: u32 = 229;

#[derive(Clone)]
pub struct TextBox {
    pub id: String,
    pub name: &'static str,
    /// The committed value.
    pub shown: Derived<String>,
    pub commit: Callback<String, Result<(), Refusal>>,
    /// What the box takes, for a message.
    pub allowed: Derived<String>,
    pub refusal: RwSignal<Option<Refusal>>,
    pub placeholder: Option<Derived<String>>,
}

impl TextBox {
    pub fn new(
        name: &'static str,
        shown: Derived<String>,
        commit: Callback<String, Result<(), Refusal>>,
        allowed: Derived<String>,
    ) -> Self {
        Self { id: super::fresh_id(), name, shown, commit, allowed, refusal: RwSignal::new(None), placeholder: None }
    }

    pub fn input(&self) -> AnyView {
        let Self { shown, commit, refusal, placeholder, .. } = *self;
        let draft = RwSignal::new(None::<String>);
        let revert = move || {
            draft.set(None);
            refusal.set(None);
        };
        let editor = Editor::current();
        effect(move || {
            shown.with(|_| ());
            editor.visits();
            revert();
        });

        // A box that is being removed still reports that it lost the focus.
        let submit = move || match draft.try_get_untracked().flatten() {
            Some(text) if text != shown.get_untracked() => match commit.run(text) {
                Ok(()) => revert(),
                Err(cause) => refusal.set(Some(cause)),
            },
            Some(_) => revert(),
            None => {}
        };
        // Only the very text that was refused is tried again, and not one that is being typed over it.
        let refused_at = StoredValue::new(None);
        effect(move || {
            if refusal.with(Option::is_some) {
                refused_at.set_value(Some((draft.get_untracked(), untrack(|| editor.visits()))));
            }
        });
        effect(move || {
            editor.link();
            let is_unchanged = refused_at.get_value() == Some((draft.get_untracked(), untrack(|| editor.visits())));
            if is_unchanged && refusal.with_untracked(Option::is_some) {
                untrack(submit);
            }
        });
        let on_key = move |event: KeyboardEvent| match event.key().as_str() {
            // While an input method is composing, Enter belongs to it. Safari has ended the composing by then.
            _ if event.is_composing() || event.key_code() == COMPOSING => {}
            "Enter" => submit(),
            "Escape" => revert(),
            _ => {}
        };
        let message_id = self.message_id();
        view! {
            <input
                type="text"
                id=self.id.clone()
                name=self.name
                placeholder=move || placeholder.map(Derived::get)
                autocomplete="off"
                autocapitalize="off"
                spellcheck="false"
                aria-invalid=move || refusal.with(Option::is_some).then_some("true")
                aria-describedby=move || refusal.with(Option::is_some).then(|| message_id.clone())
                prop:value=move || draft.get().unwrap_or_else(|| shown.get())
                on:input=move |event| draft.set(Some(event_target_value(&event)))
                on:change=move |_| submit()
                on:keydown=on_key
            />
        }
        .into_any()
    }

    pub fn message(&self) -> AnyView {
        let (Self { allowed, refusal, .. }, id) = (self.clone(), self.message_id());
        let editor = Editor::current();
        let message = move |cause: Refusal| {
            editor.note_refusal();
            view! { <p class="message" role="alert" id=id.clone()>{cause.words(&allowed.get())}</p> }
        };
        live(move || refusal.get().map(&message))
    }

    fn message_id(&self) -> String {
        format!("{}-message", self.id)
    }
}
