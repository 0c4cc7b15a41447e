//! The Saved menu.

super::texts! {
    SAVED = "Saved", "保存";
    NAME = "A name for these settings", "この設定の名前";
    SAVE = "Save", "保存する";
    NAMED = "Saved", "保存した設定";
    RECENT = "Recent", "最近の設定";
    RENAME = "Rename “{0}”", "「{0}」の名前を変える";
    DELETE = "Delete “{0}”", "「{0}」を削除";
    DELETED = "Deleted.", "削除しました。";
    BRING_BACK = "Bring it back", "元に戻す";
    NOT_KEPT = "This browser would not keep it, so it lasts only until you close the page.", "ブラウザが保存を拒否したため、ページを閉じるまでしか残りません。";
    ON_THIS_DEVICE = "All this stays on this device. A backup takes it to another.", "これらはこの端末だけに残ります。別の端末へは、バックアップで移せます。";

    BACK_UP = "Back up everything", "すべてバックアップ";
    RESTORE = "Restore a backup", "バックアップを復元";
    WORKING = "One moment…", "処理しています…";
    WRITTEN = "The backup is in your downloads. It holds your files too, so keep it to yourself.",
        "バックアップをダウンロードしました。読み込んだファイルも含まれるので、人には渡さないでください。";
    WRITTEN_WITHOUT_FILES = "The backup is in your downloads, but without your files: the browser would not open its store of them.",
        "バックアップをダウンロードしましたが、読み込んだファイルは含まれていません。ブラウザがファイルの保存場所を開けませんでした。";
    NOT_WRITTEN = "The backup could not be written. Everything is still on this device.", "バックアップを作れませんでした。データはすべてこの端末に残っています。";
    TOO_MUCH = "A backup holds at most {0} MB. Remove a large file, and try again.", "バックアップの上限は {0} MB です。大きなファイルを削除してから、もう一度お試しください。";

    RESTORED = "Restored. Scenarios added: {0}. Files added: {1}.", "復元しました。設定 {0} 件、ファイル {1} 件を追加しました。";
    RESTORED_IN_PART = "This browser would not keep all of the backup: its storage is full or blocked. Keep the backup file. What was here is unchanged.",
        "ブラウザの保存領域がいっぱいか使えないため、すべては復元できませんでした。バックアップのファイルは残しておいてください。元のデータは変わっていません。";
    PRACTICE_SET_ASIDE = "You already have a practice record here. The Practice tab offers to bring the backup’s back, and add it.",
        "この端末には練習の記録がすでにあります。バックアップの記録は、「練習」タブで元に戻すと合算されます。";
    PRACTICE_LEFT_OUT = "A practice record is set aside here already. Bring it back in the Practice tab, then restore again to get the backup’s.",
        "この端末には、消去した練習の記録が残っています。「練習」タブでそれを元に戻してから、もう一度復元してください。";

    NOTHING_CHANGED = "{0} Nothing was changed.", "{0}何も変更していません。";
    UNOPENED = "The browser could not open this file.", "ブラウザがこのファイルを開けませんでした。";
    NOT_A_BACKUP = "This is not a backup. Choose the file whose name ends in .edgewise.", "これはバックアップではありません。名前が .edgewise で終わるファイルを選んでください。";
    DAMAGED = "This backup is damaged: it was cut short or altered. Copy it again, or make a new one.",
        "このバックアップは、途中で切れたか書き換えられたため壊れています。コピーし直すか、作り直してください。";
    NEWER = "A newer Edgewise made this backup. Reload the page while online, and try again.",
        "このバックアップは新しい版の Edgewise で作られています。オンラインでページを再読み込みしてから、もう一度お試しください。";
    TOO_LARGE = "This file is over {0} MB, which no backup is.", "このファイルは、バックアップの上限の {0} MB を超えています。";
}
