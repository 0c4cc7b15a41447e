//! The worker for a log's luck, today's bets and investing.

mod serve;

fn main() {
    serve::serve(edgewise::job::SIDE);
}
