//! The Caro engine's weights.

mod fit;
mod games;
mod model;
mod recipe;
mod samples;
mod windows;

use std::fs;
use std::path::Path;

use caro::training::net::Net;

use crate::{Fallible, USAGE};
use games::Game;

/// The file of weights with this `name`, or `None` for the window evaluation.
fn read(name: &str) -> Fallible<Option<Vec<u8>>> {
    if name == "windows" {
        return Ok(None);
    }
    let file = fs::read(name).map_err(|error| format!("{name}: {error}"))?;
    Net::read(&file).ok_or(format!("{name} is no network of this shape"))?;
    Ok(Some(file))
}

fn read_games(names: &[&str]) -> Fallible<Vec<Game>> {
    let mut games = Vec::new();
    for name in names {
        let text = fs::read_to_string(name).map_err(|error| format!("{name}: {error}"))?;
        games.extend(games::read(&text).map_err(|error| format!("{name}: {error}"))?);
    }
    Ok(games)
}

pub fn run(command: &[&str]) -> Fallible<()> {
    match *command {
        ["net", folder] => {
            let out = Path::new(env!("CARGO_MANIFEST_DIR")).join("../caro/data/net.bin");
            fs::write(out, recipe::from_nothing(Path::new(folder))?)?;
        }
        ["play", net, games, nodes, seed] => {
            let (games, nodes, seed) = (games.parse()?, nodes.parse()?, seed.parse()?);
            print!("{}", games::play(read(net)?.as_deref(), games, nodes, seed));
        }
        ["fit", net, out, epochs, ref files @ ..] if !files.is_empty() => {
            let (start, games) = (read(net)?, read_games(files)?);
            let rate = if start.is_some() { recipe::LAST_RATE } else { recipe::FIRST_RATE };
            fs::write(out, fit::fit(start.as_deref(), &games, epochs.parse()?, rate))?;
        }
        ["match", net, other, games, nodes] => {
            let nets = [read(net)?, read(other)?].map(|file| Net::read(&file?));
            games::compare(nets.each_ref().map(Option::as_deref), games.parse()?, nodes.parse()?);
        }
        ["windows-fit", games, nodes] => {
            windows::print(&windows::regression::tune(games.parse()?, nodes.parse()?));
        }
        ["windows-spsa", games, nodes] => {
            windows::print(&windows::matches::tune(games.parse()?, nodes.parse()?));
        }
        _ => return Err(USAGE.into()),
    }
    Ok(())
}
