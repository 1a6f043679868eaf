//! The lines of a certificate, decompressed as they are needed and within fixed limits.

use crate::Rejection;
use flate2::bufread::MultiGzDecoder;
use std::cell::Cell;
use std::io::{self, BufRead, BufReader, Read};
use std::rc::Rc;

const MAX_LINE_BYTES: u64 = 1 << 17;

/// Past its first mebibyte, the text may be at most this many times the size of the file.
const MAX_EXPANSION: u64 = 100;

const BATCH_BYTES: usize = 1 << 16;

struct Counted<R>(R, Rc<Cell<u64>>);

impl<R: Read> Read for Counted<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer).inspect(|&len| self.1.set(self.1.get() + len as u64))
    }
}

pub struct Lines<'a> {
    text: Box<dyn BufRead + 'a>,
    file_bytes: Rc<Cell<u64>>,
    text_bytes: u64,
    /// The number of the last line read.
    pub number: usize,
}

impl<'a> Lines<'a> {
    pub fn open(input: impl Read + 'a) -> Result<Self, Rejection> {
        let file_bytes = Rc::new(Cell::new(0));
        let mut file = BufReader::new(Counted(input, file_bytes.clone()));
        let start = file
            .fill_buf()
            .map_err(|error| Rejection::Malformed(1, format!("cannot read: {error}")))?;
        let text: Box<dyn BufRead> = match start.first() {
            Some(0x1F) => Box::new(BufReader::new(MultiGzDecoder::new(file))),
            _ => Box::new(file),
        };
        Ok(Lines { text, file_bytes, text_bytes: 0, number: 0 })
    }

    /// The next line that is not blank or a comment.
    pub fn next(&mut self) -> Result<Option<String>, Rejection> {
        loop {
            let (mut bytes, number) = (Vec::new(), self.number + 1);
            let fail = |why: String| Rejection::Malformed(number, why);
            let read = self.text.by_ref().take(MAX_LINE_BYTES + 1).read_until(b'\n', &mut bytes);
            let len = read
                .map_err(|error| fail(format!("the file is damaged or cut off: {error}")))?
                as u64;
            self.text_bytes += len;
            if len == 0 {
                return Ok(None);
            } else if len > MAX_LINE_BYTES {
                return Err(fail(format!(
                    "the line is longer than the limit of {MAX_LINE_BYTES} bytes"
                )));
            } else if self.text_bytes > (1 << 20) + MAX_EXPANSION * self.file_bytes.get() {
                return Err(fail(format!(
                    "the file expands past the limit of {MAX_EXPANSION} times its size"
                )));
            }
            self.number = number;
            let line = bytes.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(&bytes).trim_ascii();
            if line.first().is_none_or(|&first| first == b'#') {
                continue;
            }
            // Lines are echoed in messages, so nothing in them may drive a terminal.
            let plain = |byte: &&u8| byte.is_ascii_graphic() || matches!(byte, b' ' | b'\t');
            if let Some(byte) = line.iter().find(|byte| !plain(byte)) {
                let byte = byte.escape_ascii();
                return Err(fail(format!(
                    "`{byte}` is not the plain ASCII of a certificate, in lines that end with `\\n`"
                )));
            }
            return Ok(Some(String::from_utf8_lossy(line).into_owned()));
        }
    }

    /// Some more lines with their numbers; none at the end.
    pub fn batch(&mut self) -> Result<Vec<(u32, String)>, Rejection> {
        let (mut batch, mut bytes) = (Vec::new(), 0);
        while bytes < BATCH_BYTES
            && let Some(line) = self.next()?
        {
            bytes += line.len();
            let too_many =
                |_| Rejection::Malformed(self.number, "there are too many lines".to_owned());
            batch.push((self.number.try_into().map_err(too_many)?, line));
        }
        Ok(batch)
    }
}
