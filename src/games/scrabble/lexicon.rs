//! Which words count: the built-in list or the GM's own, then `allow` and `deny`.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use crate::lang::{Both, Lang};
use crate::source::{self, Fields, Node, embedded};

use super::play::{Foul, Placed, letters};

/// One lower-case word a line, each between line ends.
static BUILT_IN: Both<LazyLock<String>> = Both {
    en: LazyLock::new(|| format!("\n{}", embedded::unzip(include_bytes!("words/en.txt.gz")))),
    fr: LazyLock::new(|| format!("\n{}", embedded::unzip(include_bytes!("words/fr.txt.gz")))),
};

pub struct Lexicon {
    lang: Lang,
    own: Option<BTreeSet<Vec<u8>>>,
    allow: BTreeSet<Vec<u8>>,
    deny: BTreeSet<Vec<u8>>,
}

/// The GM's list, without proper names, abbreviations and elisions.
fn own_list(path: &Node) -> Option<BTreeSet<Vec<u8>>> {
    let file = path.span.path().with_file_name("").join(path.text()?);
    let list = source::decode(&file, &source::read_bytes(&file, &path.span)?, path.span.log())?;
    // An official list is in capitals throughout, and marks no proper names.
    let all_capitals = !list.text().contains(char::is_lowercase);
    let is_common =
        |word: &&str| (all_capitals || !word.contains(char::is_uppercase)) && !word.contains(['\'', '’', '.']);
    Some(list.text().lines().filter(is_common).map(letters).collect())
}

impl Lexicon {
    pub fn read(fields: &Fields<'_>, lang: Lang) -> Lexicon {
        let given = |key: &str| {
            fields.get(key).and_then(|node| if node.is_map() { *node.by_language().get(lang) } else { Some(node) })
        };
        let words =
            |key: &str| given(key).map_or_else(Vec::new, Node::items).iter().map(|item| letters(&item.text)).collect();
        Lexicon { lang, own: given("words").and_then(own_list), allow: words("allow"), deny: words("deny") }
    }

    pub fn denies(&self, word: &str) -> bool {
        self.deny.contains(word.as_bytes())
    }

    fn has(&self, word: &str) -> bool {
        let listed = || match &self.own {
            Some(own) => own.contains(word.as_bytes()),
            None => BUILT_IN.get(self.lang).contains(&format!("\n{}\n", word.to_lowercase())),
        };
        !self.denies(word) && (self.allow.contains(word.as_bytes()) || listed())
    }

    pub fn check(&self, placed: &Placed) -> Result<(), Foul> {
        let mut words = placed.words.iter().map(|squares| placed.grid.spell(squares));
        words.find(|word| !self.has(word)).map_or(Ok(()), |word| Err(Foul::Unknown(word)))
    }
}
