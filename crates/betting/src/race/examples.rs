//! The queries of the page's examples. They are here so that tests can hold each to its lesson.

macro_rules! notebook {
    ($win:literal) => {
        concat!(
            "win=",
            $win,
            "&trials=100&seed=1&model=fixed-count&rng=numpy&scale=linear&show=statistics",
            "&s=martingale:10&s=martingale:2&s=fraction:0.01&s=fraction:0.03&s=flat:100&s=flat:300"
        )
    };
}

/// The defaults: 52% at even money.
pub const SMALL_EDGE: &str = "";
/// No edge, which no system can make up for.
pub const FAIR_COIN: &str = "win=0.5&s=fraction:0.05&s=fraction:0.01&s=flat:300&s=martingale:10";
/// Red or black, with one zero.
pub const EUROPEAN_ROULETTE: &str =
    "win=18/37&bankroll=1000&rounds=200&round=spin&scale=linear&s=flat:10&s=fraction:0.05&s=martingale:5";
/// Red or black, with two zeros.
pub const AMERICAN_ROULETTE: &str =
    "win=18/38&bankroll=1000&rounds=200&round=spin&scale=linear&s=flat:10&s=fraction:0.05&s=martingale:5";
/// 55% at odds of −110.
pub const SPORTS: &str = "win=0.55&pays=10/11&odds=american&bankroll=5000&chip=0.01&rounds=500\
                &s=kelly:1&s=kelly:0.5&s=flat:110&s=martingale:11";
/// A Martingale that meets the table's maximum.
pub const TABLE_MAXIMUM: &str = "win=18/37&bankroll=2000&rounds=300&min=5&max=500&over=reset&round=spin&scale=linear&show=limits&s=martingale:5&s=flat:5";
/// A win rate that is known only from a record of 55–45.
pub const SHORT_RECORD: &str = "record=55-45&pays=10/11&odds=american&bankroll=5000&chip=0.01&rounds=500&exact=0&show=bet,size&s=kelly:1&s=kelly:0.5&s=fraction:0.01";
/// A 60% coin, from $25, with winnings capped at $250.
pub const SIXTY_PERCENT_COIN: &str = "win=0.6&chip=0.01&min=0.01&bankroll=25&currency=usd&ceiling=250&rounds=300&show=limits&s=fraction:0.2&s=fraction:0.15&s=fraction:0.5&s=flat:1";
/// Doubling a bankroll at roulette, in one bet or in many.
pub const BOLD_AND_TIMID: &str =
    "win=18/37&bankroll=100&target=200&rounds=3000&round=spin&scale=linear&show=limits&s=bold&s=flat:10&s=flat:2";
/// Doubling 500 at a table that takes 10 to 200.
pub const ROULETTE_TARGET: &str = "win=18/37&bankroll=500&chip=5&rounds=100&target=1000&min=10&max=200&round=spin&scale=linear\
                &s=best:target&s=martingale:10&s=flat:50&s=montecarlo:5";
/// The 60% coin, short enough to play by hand.
pub const COIN_BY_HAND: &str = "win=0.6&bankroll=25&currency=usd&ceiling=250&rounds=20&scale=linear&show=coin\
                &s=best:mean&s=fraction:0.2&s=fraction:0.5";
/// A target, with a trailing stop and a daily limit that ends play.
pub const TRADING_CHALLENGE: &str = "win=0.45&pays=1.5&bankroll=100000&rounds=100&max=2500&target=110000&trail=5000&day_loss=2000&day_rounds=5&day_breach=fail\
                &round=trade&scale=linear&stake=flat&show=challenge,reach&s=flat:250&s=flat:500&s=flat:1000&s=flat:2500";
/// A winner of 5 big blinds per 100 hands.
pub const CASH_GAME: &str =
    "bb100=5&sd100=90&bankroll=2500&chip=0.01&rounds=1000&exact=0&scale=linear&show=need&s=flat:1&s=flat:2";
/// A return of 20% in fields of 1,000.
pub const TOURNAMENTS: &str = "field=1000&paid=150&fee=0.1&roi=0.2&bankroll=2000&chip=0.01&rounds=1000&exact=0&show=need\
                &s=flat:10&s=flat:50";
/// A NumPy notebook's experiment, shuffle for shuffle, with 48% of the rounds won.
pub const NOTEBOOK_48: &str = notebook!("0.48");
/// The same with 50%.
pub const NOTEBOOK_50: &str = notebook!("0.5");
/// The same with 52%.
pub const NOTEBOOK_52: &str = notebook!("0.52");
