//! The worker for savings, which holds the history of the markets.

mod serve;

fn main() {
    serve::serve(edgewise::job::SAVINGS);
}
