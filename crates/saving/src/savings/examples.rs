//! The page's examples, as the part of a link after `?`.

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
