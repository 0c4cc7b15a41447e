//! The page's examples, as the part of a link after `?`.

/// What the page opens on: 40 years old, stopping at 65 with a pension.
pub const WITH_A_PENSION: &str =
    "age=40&start=3000000&monthly=40000&saving=25&spending=30&s=need:300000&flow=150000:25";
/// A saver in Japan, with half of the savings in NISA, a pension, and a child's years at university.
pub const SAVER_IN_JAPAN: &str = "age=35&start=3000000&monthly=80000&saving=25&spending=35&s=need:300000\
    &flow=160000:30&flow=-100000:15:19&tax=0.20315&sheltered=0.5&currency=jpy";
/// A retiree in the US, whose Social Security starts at 67.
pub const RETIREE_IN_THE_US: &str = "age=62&start=900000&monthly=0&saving=0&spending=33&stocks=0.6&s=need:5000\
    &flow=2400:5&once=-40000:8&tax=0.15&sheltered=0.3&currency=usd";
/// The defaults: 20 years of saving, and 30 of spending.
pub const SAVE_THEN_SPEND: &str = "";
/// A million dollars, spent at 4% a year from the age of 65.
pub const FOUR_PERCENT: &str =
    "start=1000000&monthly=0&saving=0&fee=0&currency=usd&age=65&goal=1000000&income=4000&show=rates";
/// 15 years of hard saving, to pay for 50 of spending.
pub const EARLY_RETIREMENT: &str =
    "start=50000&monthly=3000&saving=15&spending=50&stocks=0.9&currency=usd&age=30&goal=1000000&income=3000&show=need";
/// 30 years of monthly saving in stocks.
pub const SAVING_ONLY: &str = "monthly=30000&saving=30&spending=0&stocks=1&currency=jpy&age=30&show=need";
/// The defaults, with a fee of 2% a year.
pub const DEAR_FUND: &str = "fee=0.02";
/// One sum, invested at once or spread out.
pub const WINDFALL: &str = "start=5000000&monthly=0&saving=10&spending=0&stocks=1&currency=jpy&show=lump";
