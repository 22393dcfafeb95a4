//! Real names and addresses. They reach a page only as a `Credit`.

use std::fmt;
use std::path::{Path, PathBuf};

use crate::diag::Log;
use crate::lang::{fold, words};
use crate::source::spreadsheet::{Column, Row, Spreadsheet};
use crate::source::{self, Node};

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

/// What a free issue is earned by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Merit {
    Contributor,
    Standby,
    Winner,
}

pub const COLUMNS: &[Column] = &[
    ("name", &["nom", "surname", "last name", "full name", "nom de famille"]),
    ("first-name", &["prenom", "forename", "given name"]),
    ("address", &["adresse", "street", "rue", "address line", "adresse postale"]),
    ("postcode", &["cp", "code postal", "post code", "postal code", "zip", "zip code"]),
    ("town", &["city", "ville", "commune", "localite"]),
    ("country", &["pays"]),
    ("language", &["langue", "lang", "edition"]),
    ("delivery", &["envoi", "format", "support"]),
    ("email", &["e mail", "courriel", "mail", "mel"]),
    ("zone", &["postal zone", "zone postale"]),
    ("status", &["statut", "last issue", "dernier numero"]),
    // Not "note": a column of that name holds what the editor would not say to the reader.
    ("message", &["mot", "personal message", "message personnel"]),
];

/// A row of people.csv.
pub struct Person {
    pub name: RealName,
    /// By the keys of `COLUMNS`.
    pub row: Node,
}

impl Person {
    pub fn get(&self, key: &str) -> &str {
        self.row.peek(key).and_then(Node::text).unwrap_or_default()
    }

    /// The lines of the postal address, without the name.
    pub fn address(&self) -> Vec<String> {
        let (code, town) = (self.get("postcode"), self.get("town"));
        // A code of digits goes before its town, and one with letters on a line of its own.
        let place = match code.contains(char::is_alphabetic) && !code.contains('-') {
            true => format!("{town}\n{code}"),
            false => format!("{code} {town}"),
        };
        let all = [self.get("address"), &place, self.get("country")].join("\n");
        all.lines().map(|line| line.trim().trim_end_matches(',').to_owned()).filter(|line| !line.is_empty()).collect()
    }
}

#[derive(Default)]
pub struct Roster {
    pub people: Vec<Person>,
}

impl Roster {
    /// Reads people.csv or people.xlsx, if `folder` has one.
    pub fn load(folder: &Path, encoding: Option<&Node>, log: &Log) -> Roster {
        let is_it = |path: &PathBuf| ["people.csv", "people.xlsx"].contains(&&*source::file_name(path).to_lowercase());
        let files: Vec<PathBuf> =
            source::list_optional(source::or_here(folder), log).into_iter().filter(is_it).collect();
        if let [_, second, ..] = files.as_slice() {
            log.warn(second, "there are two lists of people, and this one is not used", "move one out of the folder");
        }
        let is_header =
            |row: &Row| row.has("name", COLUMNS) && (row.has("address", COLUMNS) || row.has("email", COLUMNS));
        let sheet = files.first().and_then(|path| {
            Spreadsheet::read(path, encoding, &log.file(path, ""), "name,address,language,status", is_header)
        });
        let person = |row: Node| {
            let person = Person { name: RealName::new(""), row };
            Person {
                name: RealName::new(&format!("{} {}", person.get("first-name"), person.get("name")).replace('\n', " ")),
                ..person
            }
        };
        Roster { people: sheet.map_or_else(Vec::new, |sheet| sheet.records(COLUMNS)).into_iter().map(person).collect() }
    }

    pub fn credit(&self, name: &RealName, typed_address: Option<&str>, exposure: Exposure) -> Option<Credit> {
        let listed = match exposure {
            Exposure::Anonymous => return None,
            Exposure::Names => None,
            Exposure::Addresses => self.people.iter().find(|person| person.name == *name),
        };
        let one_line = |text: &str| text.lines().map(|l| l.trim().trim_end_matches(',')).collect::<Vec<_>>().join(", ");
        let address = typed_address.map(one_line).or(listed.map(|person| person.address().join(", ")));
        Some(Credit { name: name.0.clone(), address: address.filter(|address| !address.is_empty()) })
    }
}
