//! The zine around an issue: `zine.yaml`, `people.csv`, and its own maps, fonts and templates.

use std::path::{Path, PathBuf};

use crate::board::Shelf;
use crate::diag::Log;
use crate::games::{Context, Memo};
use crate::lang::{Lang, Localized};
use crate::roster::Roster;
use crate::source::{self, Node};

use super::Masthead;

const KEYS: &[&str] =
    &["title", "subtitle", "editor", "address", "email", "colour", "language", "colophon", "zones", "house-rules"];

pub struct Zine {
    /// Holds `issues/`. For an issue that lies on its own, it is the issue's folder.
    pub root: PathBuf,
    pub file: Option<Node>,
    pub masthead: Masthead,
    /// First in the bilingual edition, and the language of its orders and maps.
    pub language: Lang,
    pub colophon: Option<Localized>,
    /// Each postal zone with its price.
    pub zones: Vec<(Localized, Localized)>,
    pub house_rules: Option<Node>,
    pub roster: Roster,
    pub shelf: Shelf,
    pub memo: Memo,
}

/// `NAME.yaml` or `NAME.yml` in a folder.
pub fn yaml_named(folder: &Path, name: &str) -> Option<PathBuf> {
    ["yaml", "yml"].iter().map(|extension| folder.join(format!("{name}.{extension}"))).find(|path| path.is_file())
}

impl Zine {
    pub fn around(issue: &Path, log: &Log) -> Zine {
        let issues = source::folder_above(issue);
        let path = yaml_named(&issues, "zine");
        let is_named_issues =
            source::or_here(&issues).canonicalize().is_ok_and(|full| source::file_name(&full) == "issues");
        let in_zine = path.is_some() || is_named_issues;
        let root = if in_zine { source::folder_above(&issues) } else { issue.to_owned() };
        let file = path.and_then(|path| source::read_yaml(&path, log));
        let nothing = Node { span: log.file(issue, ""), value: source::Value::Empty };
        let fields = file.as_ref().unwrap_or(&nothing).fields(KEYS);
        let zone = |node: &Node| {
            let fields = node.fields(&["name", "price"]);
            fields.require("name", "Europe")?.localized().zip(fields.require("price", "£1.20")?.localized())
        };
        Zine {
            masthead: Masthead::read(&fields, "Zine"),
            language: fields.get("language").and_then(Node::lang).unwrap_or(Lang::En),
            colophon: fields.localized("colophon"),
            zones: fields.members("zones").iter().filter_map(zone).collect(),
            house_rules: fields.get("house-rules").cloned(),
            roster: if in_zine || Zine::is_issue(issue) {
                Roster::load(&issues.join("people.csv"), log)
            } else {
                Roster::default()
            },
            shelf: Shelf::new(Some(root.join("maps"))),
            memo: Memo::default(),
            file: file.clone(),
            root,
        }
    }

    pub fn context<'a>(&'a self, house_rules: &'a [Node], stem: &'a str, issue: Option<&'a str>) -> Context<'a> {
        Context { shelf: &self.shelf, root: &self.root, memo: &self.memo, house_rules, stem, issue }
    }

    pub fn is_issue(folder: &Path) -> bool {
        yaml_named(folder, "issue").is_some()
    }

    /// The issue folders under `issues`, oldest first. Folder 10 comes after folder 9.
    pub fn issues(issues: &Path, log: &Log) -> Vec<PathBuf> {
        let mut folders = source::list_optional(source::or_here(issues), log);
        folders.retain(|folder| Zine::is_issue(folder));
        folders.sort_by_cached_key(|folder| {
            let name = source::file_name(folder);
            let numbers = name.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse::<u64>().ok());
            (numbers.collect::<Vec<_>>(), name.clone())
        });
        folders
    }
}
