fn main() {
    katachi::worker::serve();
}
