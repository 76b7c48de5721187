//! DAC files, each in a zip file with the level file that the seeds name.
#![no_main]

use std::io::{Cursor, Write};

use zip::{CompressionMethod, ZipWriter, write::SimpleFileOptions};

const DAT: &[u8] = include_bytes!("../seeds/dat/stock.dat");

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let options = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    for (name, content) in [("sets/stock.dac", bytes), ("data/stock.dat", DAT)] {
        zip.start_file(name, options).unwrap();
        zip.write_all(content).unwrap();
    }
    fuzz::files::check("stock.zip", zip.finish().unwrap().get_ref());
});
