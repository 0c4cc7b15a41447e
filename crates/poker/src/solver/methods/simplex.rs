//! The simplex method on a dense table, which suits a few hundred rows. A general solver would add a third to the
//! size of the app, and every answer from here is checked by a best response anyway.

/// Entries smaller than this are rounding, and are never pivoted on.
const TINY: f64 = 1e-9;
/// These programs are full of ties, on which the method could circle. Loosening each row by its own small amount
/// breaks them, and the answer is then read from the unloosened constants.
const LOOSENING: f64 = 1e-9;
const MOST_PIVOTS: usize = 20_000;

/// `constant + terms · x` is zero, or else at least zero.
#[derive(Clone)]
pub(crate) struct Constraint {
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
    /// What the first phase adds to every row, then drives to zero.
    Artificial,
}

/// Each row gives one basic quantity in terms of the others. Its last two entries are its constant and a loosened copy.
struct Table {
    rows: Vec<Vec<f64>>,
    basic: Vec<Label>,
    nonbasic: Vec<Label>,
    first_free: usize,
}

impl Table {
    fn loosened(&self, row: usize) -> f64 {
        self.rows[row][self.nonbasic.len() + 1]
    }

    /// Whether a row's quantity may not go below zero. The two objectives come after the labelled rows.
    fn is_bounded(&self, row: usize) -> bool {
        self.basic.get(row).is_some_and(|label| !matches!(label, Label::Variable(index) if *index >= self.first_free))
    }

    fn pivot(&mut self, row: usize, column: usize) {
        let mut solved = std::mem::take(&mut self.rows[row]);
        let scale = -1.0 / std::mem::replace(&mut solved[column], -1.0);
        solved.iter_mut().for_each(|entry| *entry *= scale);
        for other in self.rows.iter_mut().filter(|other| other.get(column).is_some_and(|entry| *entry != 0.0)) {
            let factor = std::mem::take(&mut other[column]);
            other.iter_mut().zip(&solved).for_each(|(entry, term)| *entry += factor * term);
        }
        self.rows[row] = solved;
        std::mem::swap(&mut self.basic[row], &mut self.nonbasic[column]);
    }

    /// `None` if the objective has no bound, or the pivots run out.
    fn maximise(&mut self, objective: usize) -> Option<()> {
        for _ in 0..MOST_PIVOTS {
            let open = (0..self.nonbasic.len()).filter(|column| self.nonbasic[*column] != Label::Zero);
            let Some(column) = largest(open.map(|column| (column, self.rows[objective][column])), TINY / 100.0) else {
                return Some(());
            };
            let blocking = (0..self.basic.len()).filter(|row| self.is_bounded(*row) && self.rows[*row][column] < -TINY);
            let row = largest(
                blocking.map(|row| (row, self.loosened(row).max(0.0) / self.rows[row][column])),
                f64::NEG_INFINITY,
            )?;
            self.pivot(row, column);
        }
        None
    }
}

/// The index with the largest value above `floor`.
fn largest(values: impl Iterator<Item = (usize, f64)>, floor: f64) -> Option<usize> {
    values.fold((None, floor), |best, (index, value)| if value > best.1 { (Some(index), value) } else { best }).0
}

pub(crate) struct Optimum {
    pub variables: Vec<f64>,
    /// For each inequality, how fast the maximum would grow if it were loosened.
    pub prices: Vec<f64>,
}

/// The maximum of `objective`, where the variables before `first_free` are at least zero. `None` if there is no such
/// point, or none was found.
pub(crate) fn maximise(objective: &[f64], constraints: &[Constraint], first_free: usize) -> Option<Optimum> {
    let (artificial, count) = (objective.len(), constraints.len());
    let row = |terms: &[f64], constant: f64| [terms, &[0.0, constant, 0.0]].concat();
    let objectives = [row(objective, 0.0), vec![0.0; artificial + 3]];
    let mut table = Table {
        rows: constraints
            .iter()
            .map(|constraint| row(&constraint.terms, constraint.constant))
            .chain(objectives)
            .collect(),
        basic: constraints
            .iter()
            .enumerate()
            .map(|(index, constraint)| if constraint.is_equation { Label::Zero } else { Label::Slack(index) })
            .collect(),
        nonbasic: (0..artificial).map(Label::Variable).chain([Label::Artificial]).collect(),
        first_free,
    };

    for row in (0..count).filter(|row| constraints[*row].is_equation) {
        let sizes = (0..artificial)
            .filter(|column| table.nonbasic[*column] != Label::Zero)
            .map(|column| (column, table.rows[row][column].abs()));
        match largest(sizes, TINY) {
            Some(column) => table.pivot(row, column),
            None if table.rows[row][artificial + 1].abs() > TINY => return None,
            None => {}
        }
    }
    for column in first_free..artificial {
        let sizes = (0..count)
            .filter(|row| matches!(table.basic[*row], Label::Slack(_)))
            .map(|row| (row, table.rows[row][column].abs()));
        table.pivot(largest(sizes, TINY)?, column);
    }

    for row in (0..count).filter(|row| table.is_bounded(*row)).collect::<Vec<_>>() {
        // Multiples of the golden ratio never repeat.
        let spread = 1.0 + (row as f64 * 0.618_033_988_749_895).fract();
        table.rows[row][artificial] = 1.0;
        table.rows[row][artificial + 2] = table.rows[row][artificial + 1] + LOOSENING * spread;
    }
    if let Some(worst) =
        largest((0..count).filter(|row| table.is_bounded(*row)).map(|row| (row, -table.loosened(row))), 0.0)
    {
        table.rows[count + 1][artificial] = -1.0;
        table.pivot(worst, artificial);
        table.maximise(count + 1)?;
    }
    let helping = table.nonbasic.iter().position(|label| *label == Label::Artificial)?;
    table.nonbasic[helping] = Label::Zero;
    table.maximise(count)?;

    let mut values = vec![0.0; artificial];
    for (label, row) in table.basic.iter().zip(&table.rows) {
        if let Label::Variable(index) = label {
            values[*index] = row[artificial + 1];
        }
    }
    let mut prices = vec![0.0; count];
    for (label, cost) in table.nonbasic.iter().zip(&table.rows[count]) {
        if let Label::Slack(index) = label {
            prices[*index] = (-cost).max(0.0);
        }
    }
    Some(Optimum { variables: values, prices })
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
