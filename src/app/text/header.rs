//! The header.

super::texts! {
    SUBJECTS = "Subjects", "分野";
    WHAT_TO_KNOW = "What do you want to know?", "何を知りたいですか？";
    MENU = "Menu", "メニュー";
    HELP = "Help", "ヘルプ";
    SHARE = "Share", "共有";
    COPIED = "Copied", "コピー済";
    LINK_HOLDS_SUMS = "This link holds the sums in your plan. Whoever gets it can see them.",
        "このリンクには、計画に入力した金額が含まれます。受け取った人はその金額を見られます。";
}
