//! Where an export gets its reports: from a pool of workers, or by computing them on the spot.

use std::any::Any;
use std::sync::Arc;

use serde::Serialize;

use super::{Plan, complete};

/// A plan whose tasks can go to a worker, and whose input and report can be shared.
pub trait SharedPlan: Plan<Input: Send + Sync, Task: Serialize, Report: Clone + Send + Sync> + 'static {}
impl<P: Plan<Input: Send + Sync, Task: Serialize, Report: Clone + Send + Sync> + 'static> SharedPlan for P {}

/// A source of reports.
pub trait Reports {
    /// The report so far on exactly this input, if there is one.
    fn of<P: SharedPlan>(&mut self, input: P::Input) -> Option<P::Report>;

    /// The same for something that may not have been asked for.
    fn if_asked<P: SharedPlan>(&mut self, input: Option<P::Input>) -> Option<P::Report> {
        self.of::<P>(input?)
    }

    /// What was read from the visitor's file, if the link points to one.
    fn data_set(&self) -> Option<DataSet> {
        None
    }
}

/// What was read from the visitor's file. A link only points to it.
pub type DataSet = Arc<dyn Any + Send + Sync>;

/// Reports, with a data set beside them.
pub struct WithDataSet<R> {
    /// Where the reports come from.
    pub reports: R,
    /// What [`Reports::data_set`] gives.
    pub data_set: Option<DataSet>,
}

impl<R: Reports> Reports for WithDataSet<R> {
    fn of<P: SharedPlan>(&mut self, input: P::Input) -> Option<P::Report> {
        self.reports.of::<P>(input)
    }

    fn data_set(&self) -> Option<DataSet> {
        self.data_set.clone()
    }
}

/// Runs each plan to its end on this thread.
pub struct OnThisThread;

impl Reports for OnThisThread {
    fn of<P: SharedPlan>(&mut self, input: P::Input) -> Option<P::Report> {
        complete::<P>(input)
    }
}
