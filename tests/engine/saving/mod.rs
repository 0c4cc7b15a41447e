//! Investing and savings.

mod invest;
mod invest_claims;
mod savings;
mod savings_files;
mod savings_in_money;
