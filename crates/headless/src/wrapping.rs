//! Breaking words into lines, for a canvas, which does not do that itself.

/// Japanese starts no line with these.
const CLOSING_MARKS: &str = "、。）」・：";
/// What a figure holds besides its digits.
const PARTS_OF_A_FIGURE: &str = ",.%$¥€£−万億兆円";

/// Lines break at a space where there is one, as there is not in Japanese or in a link, and never within a figure.
pub fn wrap(words: &str, fits: impl Fn(&str) -> bool) -> Vec<String> {
    let mut lines = Vec::new();
    let mut line = String::new();
    for letter in words.chars() {
        line.push(letter);
        if fits(&line) || CLOSING_MARKS.contains(letter) {
            continue;
        }
        let last_letter = line.len() - letter.len_utf8();
        let word_start = line.rfind(' ').map(|space| space + 1).filter(|start| !line[*start..].contains(is_japanese));
        let before_figure = line.trim_end_matches(is_part_of_a_figure);
        let figure_start = Some(before_figure.len()).filter(|start| (1..last_letter).contains(start));
        let rest = line.split_off(word_start.or(figure_start).unwrap_or(last_letter));
        lines.push(std::mem::replace(&mut line, rest));
    }
    lines.push(line);
    lines
}

fn is_japanese(letter: char) -> bool {
    letter >= '\u{3000}'
}

fn is_part_of_a_figure(letter: char) -> bool {
    letter.is_ascii_digit() || PARTS_OF_A_FIGURE.contains(letter)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_width_breaks_a_figure_or_loses_a_letter() {
        for (words, figure) in [
            ("It grows fastest: typically to ¥52,700,000, with a fall on the way.", "¥52,700,000"),
            ("最も速く増え、最終資金の中央値は¥52,700,000で、途中で下落します。", "¥52,700,000"),
            ("最も速く増え、最終資金の中央値は 1億5,270万円 で、途中で下落します。", "1億5,270万円"),
        ] {
            for width in 13..70 {
                let lines = wrap(words, |line| line.chars().count() <= width);
                assert_eq!(lines.concat(), words);
                assert!(lines.iter().any(|line| line.contains(figure)), "{lines:?}");
            }
        }
    }
}
