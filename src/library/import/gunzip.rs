//! Unpacks gzip, and remembers whether it was sound. Its checksum comes last, after all that it vouches for.

use std::io::{self, BufRead, Read};

use flate2::bufread::GzDecoder;

pub const MAGIC: [u8; 2] = [0x1f, 0x8b];

pub struct Gunzip<R> {
    /// `None` after the last of the members that follow each other. What else follows is padding.
    member: Option<GzDecoder<R>>,
    /// The first, which whoever was reading may have taken for their own.
    pub failure: Option<io::ErrorKind>,
}

impl<R: BufRead> Gunzip<R> {
    pub fn new(input: R) -> Gunzip<R> {
        Gunzip { member: Some(GzDecoder::new(input)), failure: None }
    }

    fn read_on(&mut self, out: &mut [u8]) -> io::Result<usize> {
        while let Some(member) = &mut self.member {
            let read = member.read(out)?;
            if read > 0 || out.is_empty() {
                return Ok(read);
            }
            let goes_on = member.get_mut().fill_buf()?.first() == MAGIC.first();
            self.member = self.member.take().filter(|_| goes_on).map(|ended| GzDecoder::new(ended.into_inner()));
        }
        Ok(0)
    }
}

impl<R: BufRead> Read for Gunzip<R> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        self.read_on(out).inspect_err(|error| _ = self.failure.get_or_insert(error.kind()))
    }
}
