//! The files that every panel offers, each made from the link when it is asked for.

use edgewise::link::Link;
use edgewise::plan::{DataSet, WithDataSet};
use edgewise::subjects::{self, Exportable};
use edgewise_headless::markup;
use leptos::prelude::*;

use crate::downloads::{self, Kind};
use crate::editor::Editor;
use crate::pool::Answered;
use crate::text::common as text;

type Writer = fn(&Link, Option<&Link>, &mut WithDataSet<Answered>) -> Option<String>;

/// How one panel writes its files. The open panel provides its own, so that the frame names none.
#[derive(Clone, Copy)]
pub struct Exports {
    json: Writer,
    csv: Writer,
}

impl Exports {
    pub const fn of<S: Exportable>() -> Self {
        Self {
            json: |link, cited, reports| {
                subjects::json_of::<S>(link, cited, reports).ok().map(|file| format!("{file:#}"))
            },
            csv: |link, cited, reports| subjects::csv_of::<S>(link, cited, reports).ok(),
        }
    }

    pub fn current() -> Self {
        expect_context()
    }

    /// `data_set` gives the visitor's file, in a panel that reads one.
    pub fn offer(self, editor: Editor, data_set: Option<fn() -> Option<DataSet>>) {
        let write = move |writer: Writer| {
            let mut reports = WithDataSet { reports: Answered, data_set: data_set.and_then(untrack) };
            untrack(|| writer(&editor.link(), editor.link_for_others().as_ref(), &mut reports))
        };
        downloads::offer(Kind::Embed, text::COPY_EMBED.into(), |context| {
            Some(markup::iframe(&context.embedded_address, &document().title()))
        });
        downloads::offer(Kind::Json, text::DOWNLOAD_JSON.into(), move |_| write(self.json));
        downloads::offer(Kind::Csv, text::DOWNLOAD_CSV.into(), move |_| write(self.csv));
    }
}
