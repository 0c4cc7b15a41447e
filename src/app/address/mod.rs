//! Links are the app's only state: one for each panel, of which the address bar shows the current one.
//!
//! What the visitor makes is kept on the device as they make it. Going to a link, an example or a lesson starts a new
//! record at the next edit, so it never replaces their work.

mod bar;
mod kept;
mod veil;

use edgewise::link::{EMBED, FILE, Link, VERSUS};
use edgewise::race::fields::LOG;
use edgewise_headless::undo::{Undo, differ, takes_away};
use leptos::ev;
use leptos::prelude::*;

use self::bar::AddressBar;
pub use self::bar::absolute;
pub use self::kept::{Kept, PREFIX as KEPT_PREFIX};
pub use self::veil::{unveiled, veiled};
use crate::live::Derived;
use crate::text::Text;
use crate::{browser, storage};

/// What the address needs to know of a panel.
#[derive(Clone, Copy)]
pub struct Route {
    /// The name after `#/`.
    pub name: &'static str,
    /// Spells every setting out, so that the link means the same to whoever gets it.
    pub link_to_share: fn(&Link) -> Link,
    /// Panels with the same list keep these keys in step.
    pub shared_keys: &'static [&'static str],
    /// The query that a new visitor starts from, where the defaults of a link are a poor start.
    pub opening: &'static str,
    /// Given the link before an edit, changes whatever else must follow from that edit, and may say what that was.
    pub complete: fn(&Link, &mut Link) -> Option<Text>,
}

impl Route {
    pub fn opening_link(self) -> Link {
        Link::parse(&format!("#/{}?{}", self.name, self.opening))
    }
}

/// Whose a panel's present settings are.
#[derive(Clone, Default)]
enum Work {
    /// A link's, an example's or a lesson's.
    #[default]
    Given,
    /// The visitor's, from an earlier visit.
    Resumed,
    /// The visitor's, in this record.
    InHand(Kept),
}

/// A route, and where the visitor left it.
#[derive(Clone, Copy)]
struct Place {
    route: Route,
    link: RwSignal<Link>,
    undo: RwSignal<Undo>,
    work: StoredValue<Work>,
}

impl Place {
    fn spelled(self) -> Link {
        self.link.with_untracked(self.route.link_to_share)
    }

    fn is_usual(self, link: &Link) -> bool {
        !differ(&(self.route.link_to_share)(link), &(self.route.link_to_share)(&self.route.opening_link()))
    }

    fn has_own_settings(self) -> bool {
        !matches!(self.work.get_value(), Work::Given) && !self.is_usual(&self.spelled())
    }

    /// Keeps the present link: in the record that is in hand, or else in a new one.
    fn keep(self) {
        let link = self.spelled();
        // What someone else's page shows is not the visitor's own work.
        if is_embedded(&link) {
            return;
        }
        let link = veiled(&link.without_lesson());
        let kept = match self.work.get_value() {
            Work::InHand(kept) => kept.edited(link),
            Work::Given | Work::Resumed => {
                let kept = Kept::new(link);
                kept.displace_others();
                kept
            }
        };
        kept.store();
        self.work.set_value(Work::InHand(kept));
    }
}

/// What the last change did away with.
#[derive(Clone, PartialEq)]
pub enum Loss {
    /// A link has taken the place of the visitor's own settings.
    LastSettings,
    Told(String),
}

#[derive(Clone, Copy)]
pub struct Address {
    /// An index into the routes, or `None` if the address names no panel.
    panel: RwSignal<Option<usize>>,
    places: &'static [Place],
    bar: AddressBar,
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
            link: RwSignal::new(route.opening_link()),
            undo: RwSignal::default(),
            work: StoredValue::default(),
        };
        let address = Self {
            panel: RwSignal::new(None),
            // There is one address, for the life of the page.
            places: routes.iter().map(place).collect::<Vec<_>>().leak(),
            bar: AddressBar::new(),
            visits: RwSignal::new(0),
            loss: RwSignal::new(None),
            stand_in: StoredValue::new(None),
        };
        address.resume_work();
        address.follow_bar();
        storage::on_change_elsewhere(veil::PREFIX, move || {
            address.forget(veil::is_orphan);
            address.drop_orphan_pins();
        });
        window_event_listener(ev::hashchange, move |_| address.follow_bar());
        provide_context(address);
        address
    }

    /// Each panel starts from the visitor's latest work in it.
    fn resume_work(self) {
        for place in self.places {
            Kept::migrate(place.route.name);
        }
        let all = Kept::all();
        let latest = |place: &Place| Some((*place, all.iter().find(|kept| kept.link.panel() == place.route.name)?));
        let mut latest: Vec<_> = self.places.iter().filter_map(latest).collect();
        // The newest has the last word on the keys that panels share.
        latest.sort_by(|one, other| one.1.at.total_cmp(&other.1.at));
        for (place, kept) in latest {
            if let Some(link) = Some(unveiled(kept.link.clone())).filter(|link| link.panel() == place.route.name) {
                self.settle(place, link);
                place.work.set_value(Work::Resumed);
            }
        }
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
        let mut link = stand_in.or_else(|| self.link_to_share())?;
        if link.get(LOG).is_some() {
            link.remove(FILE);
        }
        // Any other pin stays where it is, so that the link is spelled as the native exports spell it.
        Some(if link.pinned_file().is_some() { link.without_pinned_file() } else { link })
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

    /// An edit. It changes the state within the present entry of the history.
    pub fn replace(self, link: Link) {
        let Some(place) = self.current() else { return };
        let before = place.spelled();
        let is_work = differ(&before, &link);
        if takes_away(&before, &link) {
            place.work.set_value(Work::Given);
        }
        place.undo.update(|undo| undo.note_edit(before, &link, browser::milliseconds()));
        self.bar.replace(&link);
        self.settle(place, link);
        if is_work {
            place.keep();
        }
    }

    /// Goes to another link of this panel, so that Back undoes it.
    pub fn push(self, link: Link) {
        let Some(place) = self.current() else { return };
        self.bar.push(&link);
        self.arrive(place, link);
        self.note_visit();
    }

    /// Goes to a link of any panel at once.
    pub fn go(self, link: Link) {
        self.bar.push(&link);
        self.follow(link);
    }

    /// What must follow from an edit of the present panel.
    pub fn complete(self, before: &Link, after: &mut Link) {
        if let Some(words) = self.current().and_then(|place| (place.route.complete)(before, after)) {
            self.loss.set(Some(Loss::Told(words.into())));
        }
    }

    /// Removes all that came from a file, wherever it is kept.
    pub fn forget_file(self, file: &str) {
        let is_of_file = |link: &Link| veil::file_in(link) == Some(file);
        // The one link that was once kept does not say which file its results came from.
        let may_be_of_file = |kept: &Kept| kept.is_former() && kept.link.get(LOG).is_some();
        for kept in Kept::all().iter().filter(|kept| is_of_file(&kept.link) || may_be_of_file(kept)) {
            kept.remove();
            self.forget(|link| !differ(link, &kept.link));
        }
        self.forget(is_of_file);
        veil::forget(file);
        self.drop_orphan_pins();
    }

    fn drop_orphan_pins(self) {
        for &place in self.places {
            place.undo.update(|undo| undo.forget(veil::has_orphan_pin));
            if place.link.with_untracked(veil::has_orphan_pin) {
                place.link.update(|link| link.remove(VERSUS));
                if self.is_current(place) {
                    self.bar.replace(&place.link.get_untracked());
                }
            }
        }
    }

    fn is_current(self, place: Place) -> bool {
        self.current().is_some_and(|current| current.route.name == place.route.name)
    }

    fn forget(self, is_gone: impl Fn(&Link) -> bool) {
        for &place in self.places {
            place.undo.update(|undo| undo.forget(&is_gone));
            if !place.link.with_untracked(&is_gone) {
                continue;
            }
            let bare = place.route.opening_link();
            if self.is_current(place) {
                self.bar.replace(&bare);
            }
            place.link.set(bare);
            place.work.set_value(Work::Given);
        }
    }

    pub fn opening_link(self) -> Link {
        self.current().map(|place| place.route.opening_link()).unwrap_or_default()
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
        place.work.set_value(Work::Given);
        place.keep();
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
        let is_change = differ(&before, &after);
        if is_change && place.has_own_settings() {
            self.loss.set(Some(Loss::LastSettings));
        }
        place.undo.update(|undo| undo.note_visit(before, &after));
        self.settle(place, link);
        if is_change {
            place.work.set_value(Work::Given);
            // A file is the visitor's own, even before any edit.
            if after.get(FILE).is_some() {
                place.keep();
            }
        }
    }

    fn settle(self, place: Place, link: Link) {
        self.share_keys(place.route, &link);
        place.link.set(link);
    }

    /// Panels that take the same settings keep them in step.
    fn share_keys(self, source: Route, link: &Link) {
        let keys = source.shared_keys;
        let is_sibling = |place: &&Place| place.route.shared_keys == keys && place.route.name != source.name;
        for Place { route, link: kept, .. } in self.places.iter().filter(is_sibling).filter(|_| !keys.is_empty()) {
            kept.update(|kept| {
                let before = kept.clone();
                for key in keys {
                    kept.set_all(key, link.get(key));
                }
                (route.complete)(&before, kept);
                *kept = (route.link_to_share)(kept);
            });
        }
    }
}

fn is_embedded(link: &Link) -> bool {
    link.get(EMBED.key) == Some(EMBED.word(true))
}
