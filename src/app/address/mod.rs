//! Links are the app's only state: one for each panel, of which the address bar shows the current one.
//!
//! Each panel's last link is kept on the device, and its earlier ones are kept for Undo.

mod bar;
mod undo;

use bar::Bar;
pub use bar::absolute;
use edgewise::foundation::link::{EMBED, LESSON, Link};
use leptos::ev;
use leptos::prelude::*;
use undo::Undo;

use crate::browser::{self, Store};
use crate::live::Derived;

/// What the address needs to know of a panel.
#[derive(Clone, Copy)]
pub struct Route {
    /// The name after `#/`.
    pub name: &'static str,
    /// Spells every setting out, so that the link means the same to whoever gets it.
    pub link_to_share: fn(&Link) -> Link,
    /// Panels with the same list keep these keys in step.
    pub shared_keys: &'static [&'static str],
}

impl Route {
    /// The value is the link itself, which carries its own format version.
    fn storage_key(self) -> String {
        format!("edgewise.link.{}", self.name)
    }

    fn stored_link(self) -> Link {
        let stored = Store::Device.get(&self.storage_key()).map(|text| Link::parse(&text));
        stored.filter(|link| link.panel() == self.name).unwrap_or_else(|| Link::new(self.name))
    }
}

/// A route, and where the visitor left it.
#[derive(Clone, Copy)]
struct Place {
    route: Route,
    link: RwSignal<Link>,
    undo: RwSignal<Undo>,
}

impl Place {
    fn spelled(self) -> Link {
        self.link.with_untracked(self.route.link_to_share)
    }

    fn differs_from(self, link: &Link) -> bool {
        undo::differ(&self.spelled(), &(self.route.link_to_share)(link))
    }

    fn is_in_lesson(self) -> bool {
        self.spelled().get(LESSON).is_some()
    }

    fn has_own_settings(self) -> bool {
        !self.is_in_lesson() && self.differs_from(&Link::default())
    }

    fn store(self) {
        Store::Device.set(&self.route.storage_key(), &self.link.with_untracked(Link::to_string));
    }
}

/// What the last change did away with.
#[derive(Clone, PartialEq)]
pub enum Loss {
    /// A bare address has taken the place of the visitor's own settings.
    LastSettings,
    Told(String),
}

#[derive(Clone, Copy)]
pub struct Address {
    /// An index into the routes, or `None` if the address names no panel.
    panel: RwSignal<Option<usize>>,
    places: &'static [Place],
    bar: Bar,
    /// Counts the times that the visitor has gone somewhere else, as against editing.
    visits: RwSignal<u32>,
    pub loss: RwSignal<Option<Loss>>,
    stand_in: StoredValue<Option<Derived<Option<Link>>>>,
}

impl Address {
    /// The first route is the home page.
    pub fn provide(routes: &[Route]) -> Self {
        let place = |route: &Route| Place {
            route: *route,
            link: RwSignal::new(route.stored_link()),
            undo: RwSignal::default(),
        };
        let address = Self {
            panel: RwSignal::new(None),
            // There is one address, for the life of the page.
            places: routes.iter().map(place).collect::<Vec<_>>().leak(),
            bar: Bar::new(),
            visits: RwSignal::new(0),
            loss: RwSignal::new(None),
            stand_in: StoredValue::new(None),
        };
        address.follow_bar();
        window_event_listener(ev::hashchange, move |_| address.follow_bar());
        provide_context(address);
        address
    }

    pub fn panel(self) -> Option<usize> {
        self.panel.get()
    }

    /// Where the visitor left this panel.
    pub fn link_of(self, panel: usize) -> Link {
        self.places[panel].link.get()
    }

    /// The way back to a panel, by its name: the settings that it was left with, outside any lesson.
    pub fn resume(self, panel: &str) -> Link {
        let place = self.places.iter().find(|place| place.route.name == panel);
        place.map_or_else(|| Link::new(panel), |place| place.link.get().without_lesson())
    }

    /// The present link with every setting spelled out. It comes from the state, since the address bar lags behind a drag.
    pub fn link_to_share(self) -> Option<Link> {
        let place = self.places[self.panel()?];
        Some(place.link.with(place.route.link_to_share))
    }

    /// The same for someone who does not have the visitor's file.
    pub fn link_for_others(self) -> Option<Link> {
        let stand_in = self.stand_in.get_value().and_then(Derived::try_get).flatten();
        stand_in.or_else(|| self.link_to_share())
    }

    /// While the calling panel lives, others get this link, if there is one, in place of the address.
    pub fn share_in_place(self, link: Derived<Option<Link>>) {
        self.stand_in.set_value(Some(link));
    }

    pub fn is_embedded(self) -> bool {
        self.panel().is_some_and(|panel| self.places[panel].link.with(is_embedded))
    }

    pub fn visits(self) -> u32 {
        self.visits.get()
    }

    pub fn note_visit(self) {
        self.visits.update(|visits| *visits += 1);
    }

    /// Changes the state within the present entry of the history.
    pub fn replace(self, link: Link) {
        let Some(place) = self.current() else { return };
        place.undo.update(|undo| undo.note_edit(place.spelled(), &link, browser::milliseconds()));
        self.bar.replace(&link);
        self.settle(place, link);
    }

    /// Changes the state so that Back undoes it.
    pub fn push(self, link: Link) {
        let Some(place) = self.current() else { return };
        place.undo.update(|undo| undo.note_visit(place.spelled(), &link));
        self.bar.push(&link);
        self.settle(place, link);
        self.note_visit();
    }

    /// Goes to a link of any panel at once, and offers the way back to any settings of the visitor's that it replaces.
    pub fn go(self, link: Link) {
        let place = self.places.iter().find(|place| place.route.name == link.panel());
        let is_in_lesson = self.current().is_some_and(Place::is_in_lesson);
        let is_loss = !is_in_lesson && place.is_some_and(|place| place.has_own_settings() && place.differs_from(&link));
        self.bar.push(&link);
        self.follow(link);
        if is_loss {
            self.loss.set(Some(Loss::LastSettings));
        }
    }

    pub fn can_undo(self) -> bool {
        self.panel().is_some_and(|panel| self.places[panel].undo.with(Undo::has_any))
    }

    pub fn undo(self) {
        let Some(place) = self.current() else { return };
        let Some(link) = place.undo.try_update(Undo::take).flatten() else { return };
        self.loss.set(None);
        self.bar.replace(&link);
        self.settle(place, link);
        self.note_visit();
    }

    /// Brings the address bar up to date, before leaving the present entry.
    pub fn flush(self) {
        self.bar.flush();
    }

    fn current(self) -> Option<Place> {
        Some(self.places[self.panel.get_untracked()?])
    }

    fn follow_bar(self) {
        self.follow(self.bar.read());
    }

    /// A link that is followed shows just what it says, whatever is stored.
    fn follow(self, link: Link) {
        let panel = self.places.iter().position(|place| place.route.name == link.panel() || link.panel().is_empty());
        self.loss.set(None);
        if let Some(panel) = panel {
            self.arrive(self.places[panel], link);
        }
        if self.panel.get_untracked() != panel {
            self.panel.set(panel);
        }
        self.note_visit();
    }

    fn arrive(self, place: Place, link: Link) {
        let before = place.spelled();
        let after = (place.route.link_to_share)(&link);
        let is_change = undo::differ(&before, &after);
        place.undo.update(|undo| undo.note_visit(before, &after));
        if link.pairs().next().is_some() {
            return self.settle(place, link);
        }
        // A bare address is how most visits start, so it leaves the stored link alone, and offers the way back to it.
        if is_change {
            self.loss.set(Some(Loss::LastSettings));
        }
        self.share_keys(place.route, &link);
        place.link.set(link);
    }

    fn settle(self, place: Place, link: Link) {
        let siblings = self.share_keys(place.route, &link);
        // What someone else's page shows is not the visitor's own work.
        let is_kept = !is_embedded(&link);
        place.link.set(link);
        if is_kept {
            for changed in siblings.into_iter().chain([place]) {
                changed.store();
            }
        }
    }

    /// Panels that take the same settings keep them in step. This gives those that it changed.
    fn share_keys(self, source: Route, link: &Link) -> Vec<Place> {
        let keys = source.shared_keys;
        let mut siblings = Vec::new();
        for &place in self.places {
            if keys.is_empty() || place.route.shared_keys != keys || place.route.name == source.name {
                continue;
            }
            place.link.update(|kept| {
                for key in keys {
                    kept.set_all(key, link.get(key));
                }
                *kept = (place.route.link_to_share)(kept);
            });
            siblings.push(place);
        }
        siblings
    }
}

fn is_embedded(link: &Link) -> bool {
    link.get(EMBED.key) == Some(EMBED.word(true))
}
