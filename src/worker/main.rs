//! The worker that the first page needs: the race.

mod serve;

fn main() {
    serve::serve(edgewise::job::RACE);
}
