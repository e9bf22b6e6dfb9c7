//! Builds the checkers engine's weights and tables from its own play.

mod analyst;
mod bonuses;
mod drill;
mod finishing;
mod fit;
mod play;
mod samples;
mod solve;
mod spsa;

use std::error::Error;
use std::path::Path;
use std::process::ExitCode;

const USAGE: &str = "usage:
  train analyst FOLDER            rebuild rust/draughts/data, keeping the steps in FOLDER
  train bonuses ROUNDS NODES      print better weights for the plain evaluation
  train closing-in ROUNDS NODES   the same for those that lead its kings to a win
  train endings COUNT             play Hard in won endings, against a perfect defence";

fn run(arguments: &[&str]) -> Result<(), Box<dyn Error>> {
    let data = Path::new(env!("CARGO_MANIFEST_DIR")).join("../draughts/data");
    match *arguments {
        ["analyst", folder] => analyst::build(Path::new(folder), &data)?,
        ["bonuses", rounds, nodes] => bonuses::tune(rounds.parse()?, nodes.parse()?),
        ["closing-in", rounds, nodes] => finishing::tune(rounds.parse()?, nodes.parse()?),
        ["endings", count] => finishing::measure(count.parse()?),
        _ => return Err(USAGE.into()),
    }
    Ok(())
}

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let outcome = run(&Vec::from_iter(arguments.iter().map(String::as_str)));
    outcome
        .inspect_err(|error| eprintln!("{error}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
