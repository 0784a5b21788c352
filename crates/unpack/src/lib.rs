//! Undoes the base 85 and Brotli of `xtask/src/bundle.rs`. Browsers can only undo gzip, which
//! would make the page a third larger.

// Exporting a name is the only unsafe thing here.
#![allow(unsafe_code)]

use std::cell::RefCell;
use std::io::Read;

/// A browser optimises a function only between calls, so the work is done in pieces.
const PIECE_BYTES: usize = 32_768;

thread_local! {
    static BYTES: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// Where the caller is to put the letters.
#[unsafe(no_mangle)]
pub extern "C" fn room_for(letters: usize) -> *mut u8 {
    BYTES.set(vec![0; letters]);
    BYTES.with_borrow_mut(|bytes| bytes.as_mut_ptr())
}

/// Where the module of this length then lies. A damaged one fails to compile.
#[unsafe(no_mangle)]
pub extern "C" fn unpack(length: usize) -> *const u8 {
    let mut packed = Vec::new();
    BYTES.take().chunks(5 * PIECE_BYTES).for_each(|letters| from_base85(letters, &mut packed));
    let mut reader = brotli_decompressor::Decompressor::new(packed.as_slice(), PIECE_BYTES);
    let mut module = vec![0; length];
    module.chunks_mut(PIECE_BYTES).try_for_each(|piece| reader.read_exact(piece)).ok();
    BYTES.set(module);
    BYTES.with_borrow(|bytes| bytes.as_ptr())
}

#[inline(never)]
fn from_base85(letters: &[u8], bytes: &mut Vec<u8>) {
    let digit = |letter: u8| u32::from(letter - b'(' - u8::from(letter > b'<'));
    bytes.extend(letters.as_chunks::<5>().0.iter().flat_map(|five| {
        five.iter().fold(0, |word, &letter| word * 85 + digit(letter)).to_le_bytes()
    }));
}
