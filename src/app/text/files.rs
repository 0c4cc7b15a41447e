//! The words for bringing in a file.

use edgewise::sheet::{
    Date, DateOrder, Format, MOST_BYTES, MOST_CELLS, MOST_COLUMNS, MOST_ROWS, MOST_SHEETS, Mark, Unopenable,
};
use edgewise_headless::format;

use super::Text;

super::texts! {
    MONTH_NAMES = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec", "1月 2月 3月 4月 5月 6月 7月 8月 9月 10月 11月 12月";
    CHOOSE = "Choose a file", "ファイルを選ぶ";
    OR_DROP = "or drop it here", "またはここにドロップ";
    PASTE = "Or paste rows", "または行を貼り付け";
    PASTED = "Pasted rows", "貼り付けた行";
    REMOVE = "Remove from this device", "この端末から削除";
    UNOPENED = "The browser could not open it. A folder cannot be read, nor a file that has been moved.",
        "ブラウザーで開けませんでした。フォルダーや、移動されたファイルは読み込めません。";
    NOT_KEPT = "This browser’s storage is blocked or full, so the file will be gone after a reload.",
        "ブラウザーの保存領域が使えないため、再読み込みするとファイルは消えます。";
    NOT_REMOVED = "The browser would not remove the file. Clear this site’s data in its settings.",
        "ファイルを削除できませんでした。ブラウザーの設定から、このサイトのデータを消去してください。";
    NEWER_FORMAT = "A file that a newer version of Edgewise kept is on this device. Reload the page to open it.",
        "新しいバージョンの Edgewise が保存したファイルがあります。ページを再読み込みして開いてください。";

    EMPTY = "There is nothing in it.", "中身が空です。";
    TOO_LARGE = "It holds more than {0} MB, unpacked. Save only the sheet and the columns that you need, as CSV.",
        "展開後のサイズが {0} MB を超えています。必要なシートと列だけを CSV で保存してください。";
    TOO_MANY_ROWS = "It has more than {0} rows. Split it, by year for instance.", "{0} 行を超えています。年ごとなどに分けてください。";
    TOO_MANY_COLUMNS = "Row {0} has a cell beyond column {1}. Delete it, or copy the table to a new sheet.",
        "{0} 行目に、{1} 列目より右のセルがあります。削除するか、表を新しいシートにコピーしてください。";
    DAMAGED = "The workbook is damaged or incomplete. Download or save it again.",
        "ブックが壊れているか、途中で切れています。ダウンロードまたは保存をやり直してください。";
    OPEN_QUOTE = "A quotation mark in row {0} is never closed, and swallows the rows below. Remove it or close it.",
        "{0} 行目の引用符（\"）が閉じられていないため、以降の行を区切れません。削除するか、閉じてください。";
    TOO_MANY_SHEETS = "It has more than {0} sheets. Copy those that you need to a new workbook.", "シートが {0} 枚を超えています。必要なシートを新しいブックにコピーしてください。";
    TOO_MANY_CELLS = "Its sheets span more than {0} cells, the limit for xls and ods. Save it as xlsx or CSV.",
        "シートの範囲が、xls と ods の上限（{0} セル）を超えています。xlsx か CSV で保存してください。";
    LOCKED = "It has a password. Save it with none.", "パスワード付きのブックです。パスワードなしで保存してください。";
    PDF = "It is a PDF. Export the table as CSV or xlsx, or paste its rows.", "PDF は読み込めません。CSV か xlsx で書き出すか、行を貼り付けてください。";
    IMAGE = "It is an image. Export the table as CSV or xlsx, or paste its rows.", "画像は読み込めません。CSV か xlsx で書き出すか、行を貼り付けてください。";
    ARCHIVE = "It is an archive, or a document other than a workbook. Unpack it, or save the table as CSV or xlsx.",
        "圧縮ファイルか、ブック以外の文書です。展開するか、表を CSV か xlsx で保存してください。";
    MARKUP = "It is HTML, XML or JSON. Open it in a spreadsheet and save it as CSV or xlsx, or paste its rows.",
        "HTML、XML、JSON は読み込めません。表計算ソフトで開いて CSV か xlsx で保存するか、行を貼り付けてください。";
    NOT_TEXT = "It is no workbook, and does not read as text. If it is text, choose its encoding below.",
        "ブックではなく、テキストとしても読めません。テキストなら、下で文字コードを選んでください。";
    DOUBTFUL_DATE = "Which date is “{1}”, in row {0}?", "{0} 行目の「{1}」は、どの順の日付ですか？";
    DOUBTFUL_NUMBER = "Which decimal mark has “{1}”, in row {0}?", "{0} 行目の「{1}」の小数点はどちらですか？";
    SOMETHING_ELSE = "Something else", "どれでもない";
    CORRECT_BELOW = "See how it was read, and correct it", "読み取り方を見て直す";
    CHECK_IT = "Not your total? Correct it", "合計が違うときは直す";
    ENCODING = "Encoding", "文字コード";
    SHOW_IT = "Show it", "表示する";
    NOT_READ = "{0} could not be read. {1}", "{0} を読み込めませんでした。{1}";
    HOW_READ = "How the file was read", "ファイルの読み取り方";
    DISMISS = "Leave this file", "このファイルをやめる";
    PLEASE_CHOOSE = "Please choose", "選んでください";
    COLUMN_NUMBER = "Column {0}", "{0} 列目";
    SHEET = "Sheet", "シート";
    DATES = "Dates", "日付の順序";
    DECIMAL_MARK = "Decimal mark", "小数点";
}

pub fn file_name(name: &str) -> String {
    if name.is_empty() { PASTED.into() } else { name.to_owned() }
}

pub fn column_name(index: usize, heading: &str) -> String {
    if heading.is_empty() { COLUMN_NUMBER.fill(&[&(index + 1).to_string()]) } else { heading.to_owned() }
}

/// From 1 to 12.
pub fn month_name(month: usize) -> &'static str {
    MONTH_NAMES.get().split(' ').nth(month - 1).unwrap_or_default()
}

pub fn date(Date { year, month, day }: Date) -> String {
    let name = month_name(month.into());
    Text::new("{2} {1} {0}", "{0}年{1}{2}日").fill(&[&year.to_string(), name, &day.to_string()])
}

pub fn date_order(order: DateOrder) -> Text {
    match order {
        DateOrder::DayFirst => Text::new("Day first", "日／月／年"),
        DateOrder::MonthFirst => Text::new("Month first", "月／日／年"),
        DateOrder::YearFirst => Text::new("Year first", "年／月／日"),
    }
}

pub fn mark(mark: Mark) -> Text {
    match mark {
        Mark::Point => Text::new("Point: 1,234.5", "ピリオド：1,234.5"),
        Mark::Comma => Text::new("Comma: 1.234,5", "カンマ：1.234,5"),
    }
}

pub fn too_large() -> String {
    unopenable(Unopenable::TooLarge)
}

pub fn unopenable(cause: Unopenable) -> String {
    match cause {
        Unopenable::Empty => EMPTY.into(),
        Unopenable::TooLarge => TOO_LARGE.fill(&[&(MOST_BYTES / 1_000_000).to_string()]),
        Unopenable::TooManyRows => TOO_MANY_ROWS.fill(&[&format::count(MOST_ROWS as u32)]),
        Unopenable::TooManyColumns { row } => TOO_MANY_COLUMNS.fill(&[&row.to_string(), &MOST_COLUMNS.to_string()]),
        Unopenable::TooManySheets => TOO_MANY_SHEETS.fill(&[&MOST_SHEETS.to_string()]),
        Unopenable::TooManyCells => TOO_MANY_CELLS.fill(&[&format::count(MOST_CELLS as u32)]),
        Unopenable::Damaged => DAMAGED.into(),
        Unopenable::OpenQuote { row } => OPEN_QUOTE.fill(&[&row.to_string()]),
        Unopenable::Unsupported(Format::LockedWorkbook) => LOCKED.into(),
        Unopenable::Unsupported(Format::Pdf) => PDF.into(),
        Unopenable::Unsupported(Format::Image) => IMAGE.into(),
        Unopenable::Unsupported(Format::Archive) => ARCHIVE.into(),
        Unopenable::Unsupported(Format::Markup) => MARKUP.into(),
        Unopenable::NotText => NOT_TEXT.into(),
    }
}
