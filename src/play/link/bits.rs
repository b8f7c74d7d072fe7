//! Numbers packed into bytes, each in as few bits as its range needs, the highest bit first.

/// The bits that tell `range` values apart.
fn width(range: usize) -> u32 {
    usize::BITS - (range - 1).leading_zeros()
}

#[derive(Default)]
pub struct Writer {
    pub bytes: Vec<u8>,
    written: usize,
}

impl Writer {
    /// Appends a value that is below `range`.
    pub fn put(&mut self, value: usize, range: usize) {
        debug_assert!(value < range);
        for bit in (0..width(range)).rev() {
            self.bytes.resize(self.written / 8 + 1, 0);
            self.bytes[self.written / 8] |= ((value >> bit & 1) as u8) << (7 - self.written % 8);
            self.written += 1;
        }
    }

    pub fn flag(&mut self, on: bool) {
        self.put(on.into(), 2);
    }
}

pub struct Reader<'a> {
    bytes: &'a [u8],
    read: usize,
}

impl<'a> Reader<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, read: 0 }
    }

    /// The next value, unless the bytes run out or it is not below `range`.
    pub fn take(&mut self, range: usize) -> Option<usize> {
        let mut value = 0;
        for _ in 0..width(range.max(1)) {
            value = value << 1 | usize::from(self.bytes.get(self.read / 8)? >> (7 - self.read % 8) & 1);
            self.read += 1;
        }
        (value < range).then_some(value)
    }

    pub fn flag(&mut self) -> Option<bool> {
        Some(self.take(2)? == 1)
    }
}
