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
    ON_THIS_DEVICE = "Whatever you change is kept here, on this device only.", "変更した設定は、この端末だけに自動で残ります。";
}
