//! The worker that the first page needs: the race, and whatever else is small.

mod serve;

fn main() {
    serve::serve(edgewise::job::RACES);
}
