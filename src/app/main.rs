fn main() {
    katachi::app::start();
}
