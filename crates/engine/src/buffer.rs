//! Where encoded values are written.

/// A `Vec` doubles when it is full, and a worker's memory never shrinks. So a large piece, such as a
/// file, gets just its own room and a little more for what follows it.
#[derive(Default)]
pub struct Buffer(pub Vec<u8>);

const SPARE_BYTES: usize = 1 << 20;

impl std::io::Write for Buffer {
    #[inline]
    fn write(&mut self, piece: &[u8]) -> std::io::Result<usize> {
        self.write_all(piece).map(|()| piece.len())
    }

    #[inline]
    fn write_all(&mut self, piece: &[u8]) -> std::io::Result<()> {
        if piece.len() > SPARE_BYTES {
            self.0.reserve_exact(piece.len() + piece.len() / 16 + SPARE_BYTES);
        }
        self.0.extend_from_slice(piece);
        Ok(())
    }

    fn flush(&mut self) -> std::io::Result<()> {
        Ok(())
    }
}
