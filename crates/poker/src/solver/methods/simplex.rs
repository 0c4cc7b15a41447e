//! The simplex method on a dense tableau, which suits a few hundred rows. A general solver would add a third to the
//! size of the app, and every answer from here is checked by a best response anyway.

use std::mem;

/// Entries smaller than this are rounding, and are never pivoted on.
const TINY: f64 = 1e-9;
/// These programs are full of ties, on which the method could circle. Loosening each row by its own small amount
/// breaks them, and the answer is then read from the unloosened constants.
const LOOSENING: f64 = 1e-9;
const MOST_PIVOTS: usize = 20_000;

/// `constant + terms · x` is zero, or else at least zero.
#[derive(Clone)]
pub(super) struct Constraint {
    pub terms: Vec<f64>,
    pub constant: f64,
    pub is_equation: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Label {
    Variable(usize),
    /// An inequality's slack, by the index of its constraint.
    Slack(usize),
    /// An equation's slack, which must leave the basis and stay out.
    Zero,
    /// The artificial variable, which the first phase adds to every bounded row and then drives to zero.
    Artificial,
}

/// One quantity in terms of the nonbasic ones.
#[derive(Default)]
struct Row {
    /// One for each column.
    terms: Vec<f64>,
    constant: f64,
    /// The constant with this row's loosening, which decides the pivots.
    loosened: f64,
}

impl Row {
    /// The last column is the artificial variable's, and starts empty.
    fn new(terms: &[f64], constant: f64) -> Self {
        Self { terms: [terms, &[0.0]].concat(), constant, loosened: 0.0 }
    }

    fn scale(&mut self, factor: f64) {
        for term in &mut self.terms {
            *term *= factor;
        }
        self.constant *= factor;
        self.loosened *= factor;
    }

    fn add(&mut self, factor: f64, other: &Self) {
        for (term, other) in self.terms.iter_mut().zip(&other.terms) {
            *term += factor * other;
        }
        self.constant += factor * other.constant;
        self.loosened += factor * other.loosened;
    }
}

struct Tableau {
    /// One for each basic quantity, and then one for each phase's objective.
    rows: Vec<Row>,
    basic: Vec<Label>,
    nonbasic: Vec<Label>,
    first_free: usize,
}

impl Tableau {
    fn new(objective: &[f64], constraints: &[Constraint], first_free: usize) -> Self {
        let mut rows = Vec::new();
        let mut basic = Vec::new();
        for (index, constraint) in constraints.iter().enumerate() {
            rows.push(Row::new(&constraint.terms, constraint.constant));
            basic.push(if constraint.is_equation { Label::Zero } else { Label::Slack(index) });
        }
        rows.push(Row::new(objective, 0.0));
        rows.push(Row::new(&vec![0.0; objective.len()], 0.0));
        let nonbasic = (0..objective.len()).map(Label::Variable).chain([Label::Artificial]).collect();
        Self { rows, basic, nonbasic, first_free }
    }

    fn objective_row(&self) -> usize {
        self.basic.len()
    }

    /// The first phase's objective: minus the artificial variable.
    fn feasibility_row(&self) -> usize {
        self.basic.len() + 1
    }

    /// Where the artificial variable starts, after the program's own.
    fn artificial_column(&self) -> usize {
        self.nonbasic.len() - 1
    }

    /// The rows whose quantities may not go below zero.
    fn bounded_rows(&self) -> impl Iterator<Item = usize> {
        let is_free = |label| matches!(label, Label::Variable(index) if index >= self.first_free);
        (0..self.basic.len()).filter(move |row| !is_free(self.basic[*row]))
    }

    fn may_enter(&self, column: usize) -> bool {
        self.nonbasic[column] != Label::Zero
    }

    fn pivot(&mut self, row: usize, column: usize) {
        let mut solved = mem::take(&mut self.rows[row]);
        let entry = mem::replace(&mut solved.terms[column], -1.0);
        solved.scale(-1.0 / entry);
        for other in &mut self.rows {
            if let Some(entry) = other.terms.get_mut(column).filter(|entry| **entry != 0.0) {
                let factor = mem::take(entry);
                other.add(factor, &solved);
            }
        }
        self.rows[row] = solved;
        mem::swap(&mut self.basic[row], &mut self.nonbasic[column]);
    }

    /// Solves each equation for one of its variables. `None` if they contradict each other.
    fn eliminate_equations(&mut self) -> Option<()> {
        for row in 0..self.basic.len() {
            if self.basic[row] != Label::Zero {
                continue;
            }
            let open = (0..self.artificial_column()).filter(|column| self.may_enter(*column));
            let sizes = open.map(|column| (column, self.rows[row].terms[column].abs()));
            match largest(sizes, TINY) {
                Some(column) => self.pivot(row, column),
                None if self.rows[row].constant.abs() > TINY => return None,
                None => {}
            }
        }
        Some(())
    }

    /// Brings each free variable into the basis, where it then stays. `None` if no inequality holds one of them.
    fn enter_free_variables(&mut self) -> Option<()> {
        for column in self.first_free..self.artificial_column() {
            let inequalities = (0..self.basic.len()).filter(|row| matches!(self.basic[*row], Label::Slack(_)));
            let sizes = inequalities.map(|row| (row, self.rows[row].terms[column].abs()));
            self.pivot(largest(sizes, TINY)?, column);
        }
        Some(())
    }

    /// The first phase. The artificial variable is raised until every row holds, and is then driven back to zero.
    /// `None` if it cannot be.
    fn make_feasible(&mut self) -> Option<()> {
        let artificial = self.artificial_column();
        for index in self.bounded_rows().collect::<Vec<_>>() {
            // Multiples of the golden ratio never repeat.
            let spread = 1.0 + (index as f64 * 0.618_033_988_749_895).fract();
            let row = &mut self.rows[index];
            row.terms[artificial] = 1.0;
            row.loosened = row.constant + LOOSENING * spread;
        }
        let shortfalls = self.bounded_rows().map(|row| (row, -self.rows[row].loosened));
        if let Some(worst) = largest(shortfalls, 0.0) {
            let feasibility = self.feasibility_row();
            self.rows[feasibility].terms[artificial] = -1.0;
            self.pivot(worst, artificial);
            self.maximise(feasibility)?;
        }
        // Once it is out of the basis, the artificial variable must stay out.
        *self.nonbasic.iter_mut().find(|label| **label == Label::Artificial)? = Label::Zero;
        Some(())
    }

    /// `None` if that row's quantity has no bound, or the pivots run out.
    fn maximise(&mut self, objective: usize) -> Option<()> {
        for _ in 0..MOST_PIVOTS {
            let open = (0..self.nonbasic.len()).filter(|column| self.may_enter(*column));
            let gains = open.map(|column| (column, self.rows[objective].terms[column]));
            let Some(column) = largest(gains, TINY / 100.0) else { return Some(()) };
            let blocking = self.bounded_rows().filter(|row| self.rows[*row].terms[column] < -TINY);
            // The ratios are negative, so the largest is the first to block.
            let ratios = blocking.map(|row| (row, self.rows[row].loosened.max(0.0) / self.rows[row].terms[column]));
            self.pivot(largest(ratios, f64::NEG_INFINITY)?, column);
        }
        None
    }

    fn optimum(&self) -> Optimum {
        let mut variables = vec![0.0; self.artificial_column()];
        for (label, row) in self.basic.iter().zip(&self.rows) {
            if let Label::Variable(index) = label {
                variables[*index] = row.constant;
            }
        }
        let mut prices = vec![0.0; self.basic.len()];
        for (label, cost) in self.nonbasic.iter().zip(&self.rows[self.objective_row()].terms) {
            if let Label::Slack(index) = label {
                prices[*index] = (-cost).max(0.0);
            }
        }
        Optimum { variables, prices }
    }
}

/// The index with the largest value above `floor`.
fn largest(values: impl Iterator<Item = (usize, f64)>, floor: f64) -> Option<usize> {
    values.fold((None, floor), |best, (index, value)| if value > best.1 { (Some(index), value) } else { best }).0
}

pub(super) struct Optimum {
    pub variables: Vec<f64>,
    /// For each inequality, how fast the maximum would grow if it were loosened.
    pub prices: Vec<f64>,
}

/// The maximum of `objective`, where the variables before `first_free` are at least zero. `None` if there is no such
/// point, or none was found.
pub(super) fn maximise(objective: &[f64], constraints: &[Constraint], first_free: usize) -> Option<Optimum> {
    let mut tableau = Tableau::new(objective, constraints, first_free);
    tableau.eliminate_equations()?;
    tableau.enter_free_variables()?;
    tableau.make_feasible()?;
    tableau.maximise(tableau.objective_row())?;
    Some(tableau.optimum())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn constraint(terms: [f64; 3], constant: f64, is_equation: bool) -> Constraint {
        Constraint { terms: terms.into(), constant, is_equation }
    }

    #[test]
    fn finds_the_mix_of_a_matrix_game_with_a_negative_value() {
        // Against columns (−3, 1) and (0, −2), mixing evenly guarantees −1.
        let rows = [
            constraint([1.0, 1.0, 0.0], -1.0, true),
            constraint([-3.0, 1.0, -1.0], 0.0, false),
            constraint([0.0, -2.0, -1.0], 0.0, false),
        ];
        let best = maximise(&[0.0, 0.0, 1.0], &rows, 2).unwrap().variables;
        assert!(
            best.iter().zip([0.5, 0.5, -1.0]).all(|(found, expected)| (found - expected).abs() < 1e-14),
            "{best:?}"
        );
    }

    #[test]
    fn an_impossible_or_unbounded_program_has_no_answer() {
        let at_least_two = constraint([1.0, 0.0, 0.0], -2.0, false);
        assert!(maximise(&[0.0; 3], &[at_least_two.clone(), constraint([-1.0, -1.0, 0.0], 1.0, false)], 3).is_none());
        assert!(maximise(&[1.0, 0.0, 0.0], &[at_least_two], 3).is_none());
    }
}
