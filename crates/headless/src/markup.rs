//! Text for other people's pages.

/// The size of a blog's column.
const FRAME: [u32; 2] = [700, 520];

/// HTML that embeds the page at this address.
pub fn iframe(address: &str, title: &str) -> String {
    let [width, height] = FRAME;
    let address = in_an_attribute(address);
    let title = in_an_attribute(title);
    format!(
        r#"<iframe src="{address}" title="{title}" width="{width}" height="{height}" style="border:0;max-width:100%"></iframe>"#
    )
}

fn in_an_attribute(text: &str) -> String {
    text.replace('&', "&amp;").replace('"', "&quot;").replace('<', "&lt;")
}

/// The first row is the head. The first column holds names, and the others figures.
pub fn markdown(premise: &str, rows: &[Vec<String>], address: &str) -> String {
    let mut lines = vec![in_markdown(premise), String::new()];
    for (index, row) in rows.iter().enumerate() {
        let cells: Vec<_> = row.iter().map(|cell| in_markdown(cell)).collect();
        lines.push(format!("| {} |", cells.join(" | ")));
        if index == 0 {
            lines.push(format!("|:--|{}", "--:|".repeat(row.len().saturating_sub(1))));
        }
    }
    lines.extend([String::new(), format!("[Edgewise](<{address}>)"), String::new()]);
    lines.join("\n")
}

/// A pair of dollar signs starts a formula in many places that take Markdown.
fn in_markdown(text: &str) -> String {
    let mut escaped = String::new();
    for letter in text.chars() {
        if r"\`*_[]<>|$~".contains(letter) {
            escaped.push('\\');
        }
        escaped.push(if letter == '\n' { ' ' } else { letter });
    }
    escaped
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_stays_text_in_a_table() {
        let rows = [["Name", "Ruin"], ["a|<b>", "$5"]].map(|row| row.map(String::from).to_vec());
        let expected = "2 \\* 3\n\n| Name | Ruin |\n|:--|--:|\n| a\\|\\<b\\> | \\$5 |\n\n[Edgewise](<https://a/#/b>)\n";
        assert_eq!(markdown("2 * 3", &rows, "https://a/#/b"), expected);
    }

    #[test]
    fn text_stays_text_in_a_frame() {
        assert!(
            iframe("#/a?b=1&c=2", "\"><i>").starts_with(r##"<iframe src="#/a?b=1&amp;c=2" title="&quot;>&lt;i>" "##)
        );
    }
}
