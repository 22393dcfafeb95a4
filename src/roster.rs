//! Real names and addresses. They reach a page only as a `Credit`.

use std::fmt;
use std::path::Path;

use crate::diag::Log;
use crate::lang::{fold, words};
use crate::source;

/// A person's name. It has no `Display`, so it cannot be printed by accident.
#[derive(Clone)]
pub struct RealName(String);

impl RealName {
    pub fn new(name: &str) -> Self {
        RealName(name.trim().to_owned())
    }

    /// For the GM's eyes: diagnostics, `private/` and the next issue's game file.
    pub fn confidential(&self) -> &str {
        &self.0
    }

    /// The part of this name that `text` gives away: all of it, or a capitalised part on its own.
    pub fn found_in(&self, text: &str) -> Option<&str> {
        let (name, said) = (words(&self.0), words(text));
        if !name.is_empty() && said.windows(name.len()).any(|run| run == name) {
            return Some(&self.0);
        }
        let apart = |c: char| !c.is_alphabetic();
        let capitalised = text.split(apart).filter(|word| word.starts_with(char::is_uppercase));
        let capitalised: Vec<String> = capitalised.map(fold).collect();
        self.0.split(apart).find(|part| part.chars().count() > 2 && capitalised.contains(&fold(part)))
    }
}

impl PartialEq for RealName {
    fn eq(&self, other: &Self) -> bool {
        words(&self.0) == words(&other.0)
    }
}

impl fmt::Debug for RealName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("RealName(..)")
    }
}

/// What a page may say about a person.
#[derive(Clone, Debug)]
pub struct Credit {
    pub name: String,
    pub address: Option<String>,
}

/// How much of its players a game or a list shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exposure {
    Anonymous,
    /// Names, and an address only where the game file spells one out.
    Names,
    /// Addresses from people.csv too.
    Addresses,
}

#[derive(Default)]
pub struct Roster {
    addresses: Vec<(RealName, String)>,
}

impl Roster {
    /// Reads names and addresses from people.csv, if the zine has one.
    pub fn load(path: &Path, log: &Log) -> Roster {
        let file = path.exists().then(|| source::read_text(path, log)).flatten();
        let Some(file) = file.filter(|file| !file.text().trim().is_empty()) else { return Roster::default() };
        let addresses = b",;\t".iter().find_map(|&separator| read_rows(file.text(), separator));
        if addresses.is_none() {
            file.at(1).error("no row names the columns", "start the file with the row `name,address,language,status`");
        }
        Roster { addresses: addresses.unwrap_or_default() }
    }

    pub fn credit(&self, name: &RealName, typed_address: Option<&str>, exposure: Exposure) -> Option<Credit> {
        let listed = match exposure {
            Exposure::Anonymous => return None,
            Exposure::Names => None,
            Exposure::Addresses => self.addresses.iter().find(|(known, _)| known == name),
        };
        let address = typed_address.or(listed.map(|(_, address)| address.as_str()));
        let one_line = |text: &str| text.lines().map(|l| l.trim().trim_end_matches(',')).collect::<Vec<_>>().join(", ");
        Some(Credit { name: name.0.clone(), address: address.map(one_line).filter(|a| !a.is_empty()) })
    }
}

/// The rows below the header, if `separator` makes a header appear.
fn read_rows(text: &str, separator: u8) -> Option<Vec<(RealName, String)>> {
    let mut reader = csv::ReaderBuilder::new();
    let reader = reader.delimiter(separator).has_headers(false).flexible(true).trim(csv::Trim::All);
    let mut rows = reader.from_reader(text.as_bytes()).into_records().flatten();
    let column = |row: &csv::StringRecord, names: [&str; 2]| row.iter().position(|cell| names.contains(&&*fold(cell)));
    let (name, address) =
        rows.find_map(|row| column(&row, ["name", "nom"]).zip(column(&row, ["address", "adresse"])))?;
    Some(rows.filter_map(|row| Some((RealName::new(row.get(name)?), row.get(address)?.to_owned()))).collect())
}
