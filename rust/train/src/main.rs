//! Makes both engines' weights and tables from their games against themselves.

mod adam;
mod caro;
mod checkers;
mod layers;
mod spsa;
mod steps;

use std::process::ExitCode;

const USAGE: &str = "usage:
  train checkers analyst FOLDER            improve rust/draughts/data, keeping the steps in FOLDER
  train checkers bonuses ROUNDS NODES      print better weights for the plain evaluation
  train checkers closing-in ROUNDS NODES   the same for those that lead its kings to a win
  train checkers endings COUNT             play Hard in won endings, against a perfect defence
  train caro net FOLDER                    rebuild rust/caro/data, keeping the steps in FOLDER
  train caro play NET GAMES NODES SEED     print games of self-play
  train caro fit NET OUT EPOCHS FILES...   fit NET further to such games
  train caro match NET OTHER GAMES NODES   print the score of NET
  train caro windows-fit GAMES NODES       print a new eval/tuned.rs, by regression
  train caro windows-spsa GAMES NODES      the same, by matches
A NET is a file of weights, or `windows` for the window evaluation.";

type Fallible<T> = Result<T, Box<dyn std::error::Error>>;

fn main() -> ExitCode {
    let arguments = Vec::from_iter(std::env::args().skip(1));
    let result = match &Vec::from_iter(arguments.iter().map(String::as_str))[..] {
        ["checkers", command @ ..] => checkers::run(command),
        ["caro", command @ ..] => caro::run(command),
        _ => Err(USAGE.into()),
    };
    let result = result.inspect_err(|error| eprintln!("{error}"));
    if result.is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
