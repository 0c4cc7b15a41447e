//! The migration of a file that was stored in format 1.

/// That format left the encoding to be worked out at each reading, by two rules beside the detector's.
/// Its choices now say what those gave.
pub fn migrated_choices(bytes: &[u8], choices: &str) -> String {
    let start = &bytes[..bytes.len().min(1 << 16)];
    let is_zero_at = |offset| 4 * start.iter().skip(offset).step_by(2).filter(|byte| **byte == 0).count() > start.len();
    let has_pounds = || bytes.windows(2).any(|pair| matches!(pair, [0xA3, b'0'..=b'9' | b')' | b'-']));
    let decoding = match () {
        () if is_zero_at(1) => "encoding=UTF-16LE&",
        () if is_zero_at(0) => "encoding=UTF-16BE&",
        () if has_pounds() => "language=en&",
        () => "",
    };
    format!("{decoding}{choices}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_keeps_the_encoding_that_it_was_read_in() {
        assert_eq!(migrated_choices(b"5\0\n\0", "1=profit"), "encoding=UTF-16LE&1=profit");
        assert_eq!(migrated_choices(b"\x005\0\n", ""), "encoding=UTF-16BE&");
        assert_eq!(migrated_choices(b"Profit\n\xA35", ""), "language=en&");
        assert_eq!(migrated_choices(b"Profit\n5", "dates=dmy"), "dates=dmy");
    }
}
