//! Words that more than one panel uses.

super::texts! {
    PANELS = "Panels", "パネル";
    OTHER_LANGUAGE = "日本語", "English";
    DARK_THEME = "Dark theme", "ダークテーマ";
    NO_SUCH_PANEL = "This link names no panel of Edgewise. Choose one above.",
        "このリンクに対応するパネルはありません。上のメニューから選んでください。";
    NOTICES = "Credits and licences", "クレジットとライセンス";
    FOOTER = "Edgewise is for understanding bets, not for placing them. Everything is computed on your device.",
        "Edgewise は賭けを理解するための道具で、賭けを行うものではありません。計算はすべてお使いの端末で行われます。";

    RACE_TITLE = "Edge {0}, {1} rounds", "エッジ {0}・{1} ラウンド";
    TABLE_TITLE = "Decks: {0}, blackjack pays {1}", "デッキ数 {0}・配当 {1}";
    SIZING_TITLE = "Pot {0}, stack {1}", "ポット {0}・スタック {1}";
    SOLVER_TITLE = "{0} against {1}", "{0} 対 {1}";
    SAVINGS_TITLE = "Years in: {0}, and out: {1}", "積立 {0} 年、取り崩し {1} 年";
    INVEST_TITLE = "Growth {0}, swings {1}", "成長率 {0}・値動き {1}";

    ALLOWED = "Yes", "あり";
    FORBIDDEN = "No", "なし";
    COPY_LINK = "Copy link", "リンクをコピー";
    COPIED = "Copied", "コピーしました";
    COPY_BY_HAND = "The browser refused the clipboard. Copy the link from here:",
        "クリップボードを使えませんでした。こちらからコピーしてください。";
    REMOVE = "Remove", "削除";
    ADD_ROW = "+ Add a row", "＋ 行を追加";
    REMOVE_ROW = "Remove row {0}", "{0} 行目を削除";
    CLOSE = "Close", "閉じる";
    DOWNLOAD = "Download", "ダウンロード";
    DOWNLOAD_JSON = "Download JSON", "JSON を保存";
    DOWNLOAD_CSV = "Download CSV", "CSV を保存";
    DOWNLOAD_PNG = "PNG: {0}", "PNG：{0}";
    COPY_EMBED = "Copy the code to embed this", "埋め込みコードをコピー";
    COPY_MARKDOWN = "Copy as Markdown: {0}", "Markdown でコピー：{0}";
    OPEN_WHOLE = "Open in Edgewise ↗", "Edgewise で開く ↗";
    NOT_SAVED = "There is no result to save yet.", "保存できる結果がまだありません。";

    WHAT_IT_MEANS = "What this means: {0}", "説明：{0}";
    SETTINGS = "Settings", "設定";
    PRESET = "Example", "例";
    CUSTOM = "Your own settings", "カスタム設定";
    UNDO = "Undo", "元に戻す";
    TAKE_BACK = "Take it back", "取り消す";
    RESET = "Start afresh", "初期設定に戻す";
    WAS_RESET = "Every setting is back at its default.", "すべての設定を初期値に戻しました。";
    EXAMPLE_TOOK_OVER = "The example has replaced your own settings.", "カスタム設定を例で置き換えました。";
    SETTINGS_KEPT = "Your last settings for this panel are still here.", "このパネルの前回の設定が残っています。";
    RESTORE = "Bring them back", "復元する";
    USE_SHOWN = "Go on with the settings shown", "表示中の設定で続ける";

    WORKING = "Working: {0}", "計算中：{0}";
    WORKING_UNTIL = "Working: {0}, about {1} left", "計算中：{0}、残り約 {1}";
    TRIALS_SO_FAR = "{0} of {1} ({2})", "{1} 回中 {0} 回（{2}）";
    SECONDS = "{0} s", "{0} 秒";
    MINUTES = "{0} min", "{0} 分";
    HOURS = "{0} h", "{0} 時間";
    FINISHING = "The main figures are in. Working out the rest…", "主な数値は出ました。残りを計算しています…";
    STOPPED_BEFORE_THE_REST = "Stopped. The main figures are complete.", "停止しました。主な数値は計算済みです。";
    OLD_FIGURES = "These figures are from earlier settings", "以前の設定での数値です";
    STOP = "Stop", "停止";
    STOPPED = "Stopped at {0}. The figures cover the work done so far.", "{0} で停止しました。数値はここまでの計算によるものです。";
    RESUME = "Keep going", "再開";
    NO_WORKER = "The background workers that do the computing failed. Check the connection, and try again.",
        "計算用のワーカーを動かせませんでした。接続を確認して、もう一度お試しください。";
    NO_MEMORY = "The browser ran out of memory for this. Make it smaller, or close other tabs and try again.",
        "ブラウザのメモリが足りませんでした。設定を小さくするか、ほかのタブを閉じて、もう一度お試しください。";
    LOADING = "Loading…", "読み込み中…";
    NO_CHUNK = "This part could not be loaded. Check the connection, and try again. If Edgewise has been updated since this page was opened, reload it; your settings are kept.",
        "この部分を読み込めませんでした。接続を確認して、もう一度お試しください。このページを開いた後に Edgewise が更新された場合は、再読み込みしてください。設定はそのまま残ります。";
    TRY_AGAIN = "Try again", "再試行";
    OUTDATED = "Edgewise has been updated since this page was opened. Reload it; your settings are kept.",
        "このページを開いた後に Edgewise が更新されました。再読み込みしてください。設定はそのまま残ります。";
    RELOAD = "Reload", "再読み込み";

    CHART_HELP = "{0}. Use the arrow keys to read values.", "{0}。矢印キーで値を読み取れます。";
    MORE_COLUMNS = "Scroll sideways for more →", "横にスクロールできます →";
    AS_TABLE = "Table", "表で見る";
    METHOD = "How this is computed", "計算方法";
    LOG = "Log", "対数";
    LINEAR = "Linear", "線形";
    SCALE = "Scale", "目盛り";
    SEED = "Seed", "シード";
    NEW_DICE = "New dice", "振り直す";
    TRIALS = "Trials", "試行回数";
    SPAN = "{0} to {1}", "{0}〜{1}";
    BETWEEN_SENTENCES = " ", "";
}

pub const ONE_TO_FOUR: [super::Text; 4] =
    [super::Text::same("1"), super::Text::same("2"), super::Text::same("3"), super::Text::same("4")];
