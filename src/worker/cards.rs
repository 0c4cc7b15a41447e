//! The worker for blackjack and poker.

mod serve;

fn main() {
    serve::serve(edgewise::job::CARDS);
}
