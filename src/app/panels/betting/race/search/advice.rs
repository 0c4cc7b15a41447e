//! The size finder's advice in words, and the button that races it.

use edgewise::Number;
use edgewise::link::Unit;
use edgewise::race::{Advice, Search, SizeResult, Stake, System, fields, is_off_the_scale};
use edgewise_headless::figure::{Chance, Money};
use edgewise_headless::format;
use leptos::prelude::*;

use crate::controls;
use crate::data_table::Cell;
use crate::editor::Editor;
use crate::live::live;
use crate::panels::betting::race::deeds::stake_share;
use crate::panels::betting::race::{Race, standings, text, verdict};
use crate::panels::contest::edit_list;
use crate::panels::frame::figure;
use crate::panels::guide::Sight;
use crate::text::{Shown, common};

pub fn view(race: Race) -> AnyView {
    let editor = Editor::current();
    let sentences = move || {
        // An answer to other settings is no advice, so it is neither worded nor raced.
        let Some(answer) = race.sizes.current() else { return Some(text::SIZE_PENDING.weave([])) };
        let question = SizeQuestion { editor, search: &answer.input };
        let advice = Advice::new(&answer.input, &answer.report, editor.number(&fields::RISK).to_f64());
        let mut views = Vec::new();
        for sentence in question.sentences(&advice) {
            views.extend([sentence, common::BETWEEN_SENTENCES.weave([])]);
        }
        if let Advice::Stake(stake) = advice {
            views.push(offer(race, editor, answer.input.system(), stake.result.size)?);
        }
        Some(views.into_any())
    };
    let meaning = move || standings::meaning_of_lost() + common::BETWEEN_SENTENCES.get() + text::LOST_IS_DEEP.get();
    view! {
        <p class="advice">{live(sentences)}</p>
        <p class="hint">{live(meaning)}</p>
    }
    .into_any()
}

struct SizeQuestion<'a> {
    editor: Editor,
    search: &'a Search,
}

impl SizeQuestion<'_> {
    fn sentences(&self, advice: &Advice) -> Vec<AnyView> {
        let [risk, fall] = self.limits();
        match advice {
            Advice::OverAtOnce(obstacle) => vec![verdict::over_at_once(self.search.scenario(), *obstacle)],
            Advice::NothingFits => vec![text::NO_SIZE_FITS.weave([])],
            Advice::Stake(stake) => self.stake(stake),
            Advice::Unproven(result) => {
                let trials = format::count(result.danger().trials).into_any();
                vec![text::UNPROVEN_SIZE.weave([risk, fall, self.size(result.size), trials, danger(result)])]
            }
            Advice::TooRisky { safest, is_rounded } => {
                let mut sentences = vec![text::NO_SAFE_SIZE.weave([risk, fall])];
                sentences.push(text::SAFEST_SIZE.weave([self.size(safest.size), danger(safest)]));
                sentences.extend(is_rounded.then(|| text::ROUNDING_SHAPES.weave([])));
                sentences
            }
        }
    }

    fn stake(&self, Stake { result, binding_max, risky_below, past_kelly, is_rounded }: &Stake) -> Vec<AnyView> {
        let [risk, fall] = self.limits();
        let words = if risky_below.is_some() { text::LARGEST_SAFE_SIZE } else { text::SAFE_SIZE };
        let mut sentences = vec![words.weave([risk, fall, self.size(result.size)])];
        if let Some(max) = binding_max {
            sentences.push(text::MAX_BINDS.weave([Money::exact(*max).in_words().into_any()]));
        }
        if is_off_the_scale(self.search.scenario(), result.median.value) {
            sentences.push(text::AT_THAT_SIZE_OFF_THE_SCALE.weave([danger(result)]));
        } else {
            let median = Cell::worded(Money::estimate(result.median));
            sentences.push(text::AT_THAT_SIZE.weave([danger(result), median.view()]));
        }
        sentences.extend(past_kelly.map(|kelly| match kelly {
            0.0 => text::NO_STAKE_IS_BEST.weave([]),
            share => text::PAST_KELLY.weave([figure(stake_share(share).in_words())]),
        }));
        if let Some(size) = risky_below {
            sentences.push(text::RISKY_BELOW.weave([self.size(*size)]));
        }
        if *is_rounded {
            sentences.push(text::ROUNDING_SHAPES.weave([]));
        }
        sentences
    }

    /// The chance to accept, and the fall that it is of.
    fn limits(&self) -> [AnyView; 2] {
        [fields::RISK, fields::FALL].map(|field| format::entry(self.editor.number(&field), field.unit).into_any())
    }

    fn size(&self, size: Number) -> AnyView {
        match self.search.system() {
            System::Flat => figure(Money::exact(size).in_words()),
            _ => figure(format::entry(size, Unit::Percent)),
        }
    }
}

fn danger(result: &SizeResult) -> AnyView {
    Cell::worded(Chance::seen(result.danger())).view()
}

/// The button resizes the first strategy of that kind, and says so, or else adds one. A full race gets no button.
fn offer(race: Race, editor: Editor, system: System, size: Number) -> Option<AnyView> {
    let settings = race.settings.get()?;
    let strategies = settings.scenario.strategies();
    let of_its_kind = || (0..strategies.len()).filter(|index| strategies[*index].system() == system);
    let already = of_its_kind().find(|index| strategies[*index].size() == size);
    let place = already.or_else(|| of_its_kind().next());
    if place.is_none() && strategies.len() >= fields::MOST_STRATEGIES {
        return Some(text::NO_ROOM_TO_RACE.weave([fields::MOST_STRATEGIES.to_string().into_any()]));
    }

    let entry = format!("{}:{size}", System::NAMES.word(system));
    let put = move |list: &mut Vec<String>| match place.and_then(|place| list.get_mut(place)) {
        Some(old) => old.clone_from(&entry),
        None => list.push(entry.clone()),
    };
    let button = controls::button(text::RACE_IT, move || {
        editor.adjust(|link| edit_list(link, &put));
        Sight::Answer.seek();
    });
    let replaced = place.filter(|_| already.is_none()).map(|place| text::name(&strategies[place]));
    let warning = replaced.map(|name| view! { " " <small>{text::TAKES_THE_PLACE.fill(&[&name])}</small> });
    Some((button, warning).into_any())
}
