//! The words for bringing in a file.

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
}
