//! Prints how many games a file or an archive has.

use katachi::Library;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let path = std::env::args().nth(1).ok_or("usage: count FILE")?;
    println!("{}", Library::new().add(&path, &std::fs::read(&path)?).added);
    Ok(())
}
