//! A pinned scenario.

super::texts! {
    PIN = "Pin", "ピン留め";
    PIN_AGAIN = "Pin this instead", "これをピン留め";
    PIN_MEANING = "Keep this answer, to compare it with the next", "この結果を残して、次の結果と比べる";
    TITLE = "Pinned and now", "ピン留めと今の比較";
    SWAP = "Swap", "入れ替える";
    UNPIN = "Unpin", "ピンを外す";
    WHAT = "What", "項目";
    PINNED = "Pinned", "ピン留め";
    NOW = "Now", "今";
    THE_PINNED = "The pinned one", "ピン留めした設定";
    THE_PRESENT = "The present one", "今の設定";
    NOT_SET = "None", "なし";
    CHANGE_SOMETHING = "Change a setting, and see both here.", "設定を変えると、ここで見比べられます。";
}
