//! Writes a Brotli and a gzip copy beside a file, for the server to send as they are. Compressing this well takes
//! seconds, which is too long to do for each request.

use brotli::enc::BrotliEncoderParams;
use std::fs;
use std::io;
use std::num::NonZeroU64;
use std::thread;

/// Zopfli finds next to nothing after so many.
const ITERATIONS: NonZeroU64 = NonZeroU64::new(3).expect("it is not zero");

pub fn compress(path: &str) -> io::Result<()> {
    let bytes = fs::read(path)?;
    thread::scope(|scope| {
        let gzipped = scope.spawn(|| gzip(&bytes));
        fs::write(format!("{path}.br"), brotli(&bytes)?)?;
        fs::write(format!("{path}.gz"), gzipped.join().expect("compressing does not panic")?)
    })
}

fn brotli(mut bytes: &[u8]) -> io::Result<Vec<u8>> {
    let (tightest, mut packed) = (BrotliEncoderParams { quality: 11, lgwin: 22, ..Default::default() }, Vec::new());
    brotli::BrotliCompress(&mut bytes, &mut packed, &tightest).map(|_| packed)
}

fn gzip(bytes: &[u8]) -> io::Result<Vec<u8>> {
    let (options, mut packed) = (zopfli::Options { iteration_count: ITERATIONS, ..Default::default() }, Vec::new());
    zopfli::compress(options, zopfli::Format::Gzip, bytes, &mut packed).map(|()| packed)
}
