//! The players' picture, and its film.

super::texts! {
    TITLE = "{0} players each, on the same dice", "同じ出目で、各戦略 {0} 人";
    TITLE_OF_ONE = "One player each, on the same dice", "同じ出目で、各戦略 1 人";
    INVESTORS = "{0} investors each, on the same prices", "同じ値動きで、各方法 {0} 人";
    ONE_INVESTOR = "One investor each, on the same prices", "同じ値動きで、各方法 1 人";
    PLAYERS = "Players", "プレイヤー";
    MEDIANS = "Medians", "中央値";
    ONE_PLAYER = "One player", "1 人";

    TYPICAL = "typical", "中央値";
    GO_BROKE = "{0} go broke", "破産 {0}";
    LOSE_NEARLY_ALL = "{0} lose nearly all", "ほぼ全損 {0}";
    STOPPED_OUT = "{0} are stopped out", "損切り・失格 {0}";
    AHEAD_SO_FAR = "ahead so far", "人がプラス";
    BROKE = "{0} broke", "破産 {0} 人";
    ALL_BUT_BROKE = "{0} nearly broke", "ほぼ全損 {0} 人";
    AVERAGE = "average", "平均";
    NEXT_PICTURES = "Others →", "ほかの戦略 →";
    PLAYER_HAS = "no. {0}: {1}", "{0} 番：{1}";
    PICTURE_OF = "Every player’s path with {0}", "{0} の全プレイヤーの推移";
    LINES = "Each faint line is one player.", "薄い線は 1 人ずつの推移です。";
    CROSSES = "A cross is where one goes broke, or nearly.", "× は破産またはほぼ全損した時点です。";
    PAST_THE_TOP = "The luckiest rise past the top.", "上端を超える線もあります。";
    TARGET = "target {0}", "目標 {0}";
    STOP = "stop {0}", "損切り {0}";

    COLUMN_AHEAD = "{0}: ahead", "{0}：プラス";
    COLUMN_LOST = "{0}: broke, or as good as", "{0}：破産・ほぼ全損";
    COLUMN_AVERAGE = "{0}: average", "{0}：平均";
    LOST_BY_THEN = "Broke, or as good as", "破産・ほぼ全損の割合";
    WITH_RUIN = "{0} ({1} broke)", "{0}（破産 {1}）";
    WITH_LOSSES = "{0} ({1} lost)", "{0}（全損 {1}）";

    PLAY = "▶ Play", "▶ 再生";
    PAUSE = "❚❚ Pause", "❚❚ 一時停止";
    STEP_BACK = "Step back", "1 つ戻る";
    STEP_ON = "Step on", "1 つ進む";
    POSITION = "{0} {1} of {2}", "{0} {1} / {2}";
    FOLLOW = "Follow", "追跡";
    NOBODY = "Nobody", "なし";
    PLAYER = "Player {0}", "{0} 番";
}

pub fn legend(has_ruin: bool, rises_past_the_top: bool) -> String {
    let mut sentences = vec![String::from(LINES)];
    sentences.extend(has_ruin.then(|| CROSSES.into()));
    sentences.extend(rises_past_the_top.then(|| PAST_THE_TOP.into()));
    sentences.join(super::common::BETWEEN_SENTENCES.get())
}
