//! The worker that reads the visitor's files.

mod serve;

fn main() {
    serve::serve(edgewise::job::FILES);
}
