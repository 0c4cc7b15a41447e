//! The words for bringing in a file.

use edgewise::subjects::results::read::{DateOrder, Format, MOST_BYTES, MOST_COLUMNS, MOST_ROWS, Mark, Unopenable};

use super::{Text, format};

super::texts! {
    CHOOSE = "Choose a file", "ファイルを選ぶ";
    OR_DROP = "or drop it on the page", "またはページにドロップ";
    PASTE = "Or paste rows from a sheet", "表計算ソフトの行を貼り付け";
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
    OLD_WORKBOOK = "It is an old Excel workbook (xls), or has a password. Save it as xlsx or CSV, with no password.",
        "古い形式（xls）か、パスワード付きのブックです。パスワードなしの xlsx か CSV で保存してください。";
    PDF = "It is a PDF. Export the table as CSV or xlsx, or paste its rows.", "PDF は読み込めません。CSV か xlsx で書き出すか、行を貼り付けてください。";
    IMAGE = "It is an image. Export the table as CSV or xlsx, or paste its rows.", "画像は読み込めません。CSV か xlsx で書き出すか、行を貼り付けてください。";
    ARCHIVE = "It is an archive, or a document other than xlsx. Unpack it, or save the table as CSV or xlsx.",
        "圧縮ファイルか、xlsx 以外の文書です。展開するか、表を CSV か xlsx で保存してください。";
    MARKUP = "It is HTML, XML or JSON. Open it in a spreadsheet and save it as CSV or xlsx, or paste its rows.",
        "HTML、XML、JSON は読み込めません。表計算ソフトで開いて CSV か xlsx で保存するか、行を貼り付けてください。";
    BINARY = "It is neither text nor an xlsx workbook. Save the table as CSV or xlsx.", "テキストでも xlsx でもありません。表を CSV か xlsx で保存してください。";
    DOUBTFUL_DATE = "In row {0}, “{1}” could be more than one date, and the other rows do not settle it. Choose the order of day and month below.",
        "{0} 行目の「{1}」は複数の日付に読め、ほかの行からも決められません。下で日付の順序を選んでください。";
    DOUBTFUL_NUMBER = "In row {0}, “{1}” could have thousands or decimals, and the other rows do not settle it. Choose the decimal mark below.",
        "{0} 行目の「{1}」は桁区切りにも小数にも読め、ほかの行からも決められません。下で小数点の記号を選んでください。";
    SHOW_IT = "Show it", "表示する";
    NOT_READ = "{0} could not be read. {1}", "{0} を読み込めませんでした。{1}";
    HOW_READ = "How the file was read", "ファイルの読み取り方";
    DISMISS = "Leave this file", "このファイルをやめる";
    PLEASE_CHOOSE = "Please choose", "選んでください";
    COLUMN_NUMBER = "Column {0}", "{0} 列目";
    NEEDS_AN_ANSWER = "{0} needs one answer from you. {1}", "{0} について、1 つ確認させてください。{1}";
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
        Unopenable::Damaged => DAMAGED.into(),
        Unopenable::OpenQuote { row } => OPEN_QUOTE.fill(&[&row.to_string()]),
        Unopenable::Unsupported(Format::OldOrLockedWorkbook) => OLD_WORKBOOK.into(),
        Unopenable::Unsupported(Format::Pdf) => PDF.into(),
        Unopenable::Unsupported(Format::Image) => IMAGE.into(),
        Unopenable::Unsupported(Format::Archive) => ARCHIVE.into(),
        Unopenable::Unsupported(Format::Markup) => MARKUP.into(),
        Unopenable::Unsupported(Format::Binary) => BINARY.into(),
    }
}
